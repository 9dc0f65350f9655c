#include "model/authority.h"
#include "output/assumptions.h"
#include "output/menu/menu.h"
#include "output/sentence.h"
#include "output/typed.h"
#include "output/values.h"
#include "output/verdict_page.h"
#include "output/view_note.h"

/* Beyond so many places, it is shorter to say where forces cannot go. */
enum { MOST_PLACES_LISTED = 44, MOST_DEEDS_LISTED = 12, LABEL_WIDTH = 10 };

static const char *printed(Vocabulary vocabulary, size_t id)
{
    return name_of(vocabulary, id).printed;
}

static void word_territory_among(const bool *places, Territory territory, Text *out)
{
    size_t count = 0, written = 0;
    EACH_PLACE_OF (place, territory) {
        count += places[place];
    }
    if (!count)
        return;
    text_format(out, "%s%s", out->length ? ", " : "", printed(VOCABULARY_TERRITORY, territory));
    if (places[whole_of(territory)] || (int)count == territory_info(territory)->sectors_count)
        return;
    text_add(out, count == 1 ? " (sector " : " (sectors ");
    EACH_PLACE_OF (place, territory) {
        if (places[place])
            text_format(out, "%s%d", list_separator(written++, count, " and "), place_info(place)->sector);
    }
    text_add_char(out, ')');
}

static void put_places(Page *page, const bool *places, int depth, const char *label)
{
    EACH_TERRITORY (territory) {
        word_territory_among(places, territory, &page->words);
    }
    if (places[PLACE_RESERVES])
        text_add(&page->words, page->words.length ? ", the reserves" : "the reserves");
    if (page->words.length)
        page_item(page, (Item){.depth = depth, .label = label});
}

static bool is_on_the_map(Place place)
{
    return is_on_map(territory_of(place)) && !lacks_sector(place);
}

static bool reaches_most_places(const Passage *passage)
{
    int count = 0;
    EACH_PLACE (place) {
        count += passage->to[place] && is_on_the_map(place);
    }
    return passage->kind == DO_SHIP && count > MOST_PLACES_LISTED;
}

/* Whether any shipment goes there: from the same origin as `like`, or with NULL from anywhere. */
static bool is_shipped_to(const Menu *menu, const Passage *like, Place place)
{
    for (const Passage *other = menu->passages; other < menu->passages + menu->passage_count; other++)
        if (other->kind == DO_SHIP && other->to[place] && (!like || passages_share_origin(like, other)))
            return true;
    return false;
}

static void put_destinations(Page *page, const Menu *menu, const Passage *passage)
{
    if (!reaches_most_places(passage)) {
        put_places(page, passage->to, 2, "to");
        return;
    }
    bool beyond[PLACE_COUNT] = {[PLACE_RESERVES] = passage->to[PLACE_RESERVES]}, barred[PLACE_COUNT] = {0};
    bool others = false;
    EACH_PLACE (place) {
        const bool elsewise = is_shipped_to(menu, passage, place);
        beyond[place] = passage->to[place] && !is_on_the_map(place);
        barred[place] = is_on_the_map(place) && !elsewise && is_shipped_to(menu, NULL, place);
        others |= is_on_the_map(place) && elsewise && !passage->to[place];
    }
    text_format(&page->words, "any %sopen place on the map", others ? "other " : "");
    page_item(page, (Item){.depth = 2, .label = "to"});
    put_places(page, barred, 2, "but not");
    put_places(page, beyond, 2, "and to");
}

static void put_closed_places(Page *page, const Menu *menu)
{
    bool needed = false, closed[PLACE_COUNT] = {0};
    for (size_t i = 0; i < menu->passage_count; i++)
        needed |= reaches_most_places(&menu->passages[i]);
    EACH_PLACE (place) {
        closed[place] = needed && is_on_the_map(place) && !is_shipped_to(menu, NULL, place);
    }
    put_places(page, closed, 1, "Not open:");
}

static void word_price(int price, Text *out)
{
    if (price)
        text_format(out, "%d spice", price);
    else
        text_add(out, "free");
}

static void word_fares(const Passage *passage, Text *out)
{
    const int most =
        group_size(passage->most) < MOST_TRAVELLERS ? group_size(passage->most) : MOST_TRAVELLERS;
    bool even = true;
    for (int count = 1; count <= most; count++)
        even &= passage->prices[count] == count * passage->prices[1];
    if (even || passage->from.count) {
        word_price(passage->prices[passage->from.count ? most : 1], out);
        text_add(out, even && most > 1 && passage->prices[1] ? " each" : "");
        return;
    }
    text_format(out, "1 to %d forces cost ", most);
    for (int count = 1; count <= most; count++)
        text_format(out, "%s%d", count > 1 ? ", " : "", passage->prices[count]);
    text_add(out, " spice");
}

static void word_travellers(Faction by, const Passage *passage, Text *out)
{
    const Group each = passage->most_of_each;
    const int size = group_size(passage->most);
    if (group_equal(passage->most, each)) {
        word_forces(by, each, out);
        return;
    }
    word_forces(by, regulars(size), out);
    text_add(out, " in all (at most ");
    word_forces(by, each.regular == size ? (Group){.elite = each.elite} : each, out);
    text_add_char(out, ')');
}

static void put_passage(Page *page, const Menu *menu, const Passage *passage)
{
    Text *words = &page->words;
    const Origin *from = &passage->from;
    text_add(words, group_size(passage->most) > 1 && !from->count ? "up to " : "");
    word_travellers(menu->by, passage, words);
    capitalise(words, 0);
    if (from->count)
        text_format(words, " together from all of %s",
                    name_of(VOCABULARY_TERRITORY, territory_of(from->parts[0].place)).called);
    else
        text_format(words, " from %s",
                    from->place ? name_of(VOCABULARY_PLACE, from->place).called : "reserves");
    if (passage->as)
        text_format(words, ", as %s", id_text(VOCABULARY_STANCE, passage->as));
    if (passage->kind == DO_SHIP) {
        text_add(words, ": ");
        word_fares(passage, words);
    }
    page_item(page, (Item){.depth = 1});
    put_destinations(page, menu, passage);
}

/* Of the groups with the same special forces and the same price, only the largest is worth a line. */
static bool is_outdone(const Menu *menu, size_t index)
{
    const RevivalOffer *offer = &menu->revivals[index], *next = offer + 1;
    return index + 1 < menu->revival_count && group_size(offer->forces) && next->price == offer->price &&
           group_contains(next->forces, offer->forces) && next->forces.elite == offer->forces.elite;
}

static void put_revivals(Page *page, const Menu *menu)
{
    for (size_t i = 0; i < menu->revival_count; i++) {
        const RevivalOffer *offer = &menu->revivals[i];
        if (is_outdone(menu, i))
            continue;
        text_add(&page->words, i && is_outdone(menu, i - 1) ? "up to " : "");
        if (group_size(offer->forces))
            word_forces(menu->by, offer->forces, &page->words);
        else
            text_add(&page->words,
                     offer->leader ? printed(VOCABULARY_LEADER, offer->leader) : "the Kwisatz Haderach");
        capitalise(&page->words, 0);
        text_add(&page->words, ": ");
        if (offer->by_agreement)
            text_add(&page->words, "if the Tleilaxu agree, at their price");
        else
            word_price(offer->price, &page->words);
        page_item(page, (Item){.depth = 1});
    }
}

static void put_part(Page *page, const char *label)
{
    text_add(&page->words, page->words.length ? "" : "none");
    page_item(page, (Item){.depth = 2, .label = label, .label_width = LABEL_WIDTH});
}

static void put_cards(Page *page, const PlanParts *parts, const Pile *cards, const char *label)
{
    for (int i = 0; i < cards->count; i++)
        text_format(&page->words, "%s%s%s", i ? ", " : "", name_of(VOCABULARY_CARD, cards->items[i]).called,
                    pile_index(&parts->paired[cards == &parts->defenses], cards->items[i]) >= 0
                        ? " (only beside another card)"
                        : "");
    put_part(page, label);
}

/* Each strength once, at the least spice that makes it, in runs of the same spice. */
static void word_dials(const PlanParts *parts, Text *out)
{
    int supported = 0;
    for (size_t i = 0; i < parts->dial_count; i++)
        supported |= parts->dials[i].spice;
    const Dial *last = NULL;
    for (const Dial *dial = parts->dials; dial < parts->dials + parts->dial_count; dial++) {
        if (last && dial->halves == last->halves)
            continue;
        if (last && dial->spice != last->spice)
            text_format(out, " with %d spice; ", last->spice);
        else if (last)
            text_add(out, ", ");
        write_halves(dial->halves, out);
        last = dial;
    }
    if (last && supported)
        text_format(out, " with %d spice", last->spice);
}

static void put_battle(Page *page, const PlanParts *parts)
{
    text_format(&page->words, "In %s, against %s", name_of(VOCABULARY_TERRITORY, parts->territory).called,
                name_of(VOCABULARY_FACTION, parts->foe).called);
    page_item(page, (Item){.depth = 1});
    if (parts->kanly_first) {
        text_format(&page->words, "comes first (`kanly in=%s`); a leader who dies in it cannot lead",
                    id_text(VOCABULARY_TERRITORY, parts->territory));
        put_part(page, "Kanly");
    }
    if (parts->voice) {
        const Terms *order = &parts->voice->terms;
        const Arg named = order->must || order->must_not ? CARD(order->must | order->must_not)
                                                         : LEADER(order->must_lead | order->must_not_lead);
        word_clause(
            NOTE(order->must || order->must_lead ? "must play {0}, if it can" : "must not play {0}", named),
            ALL_SEEING, &page->words);
        put_part(page, "Voice");
    }
    word_dials(parts, &page->words);
    put_part(page, "Dial");
    for (int i = 0; i < parts->leaders.count; i++) {
        const Leader leader = (Leader)parts->leaders.items[i];
        text_format(&page->words, "%s%s", i ? ", " : "",
                    leader ? printed(VOCABULARY_LEADER, leader) : "none");
        if (leader_info(leader)->disc && !leader_info(leader)->copies_strength)
            text_format(&page->words, " (%d)", leader_info(leader)->strength);
    }
    text_add(&page->words, parts->kwisatz_haderach ? "; the Kwisatz Haderach may join" : "");
    put_part(page, "Leader");
    put_cards(page, parts, &parts->weapons, "Weapon");
    put_cards(page, parts, &parts->defenses, "Defense");
}

void word_refusal(const Menu *menu, const MenuSection *section, Text *out)
{
    static const char *const NOTHING_TO_TRY[ACTION_KIND_COUNT] = {
        [DO_REVIVE] = "The position shows nothing of {0's} in the Tanks",
        [DO_SHIP] = "{0} [0:has|have] no forces to ship",
        [DO_MOVE] = "The position shows none of {0's} forces on the board",
        [DO_BATTLE] = "The position shows no territory that {0} [0:shares|share] with another faction",
    };
    const char *text = NOTHING_TO_TRY[section->kind];
    word_sentence(section->refusal.text
                      ? &section->refusal
                      : NOTE(text ? text : "{0} [0:has|have] not the means", FACTION(menu->by)),
                  menu->viewer, out);
}

static void put_deeds(Page *page, const Menu *menu, const MenuSection *section)
{
    size_t count = 0;
    for (const Action *deed = menu->deeds; deed && deed < menu->deeds + menu->deed_count; deed++) {
        if (deed->kind != section->kind || ++count > MOST_DEEDS_LISTED)
            continue;
        if (deed->kind == DO_BID) {
            const int lowest = deed->terms.price, highest = deed[section->offer_count - 1].terms.price;
            text_format(&page->words,
                        menu->proposal.position.factions[menu->by].spice_known
                            ? lowest == highest ? "%d spice, or pass" : "From %d to %d spice, or pass"
                            : "%d spice or more, or pass",
                        lowest, highest);
            page_item(page, (Item){.depth = 1});
            return;
        }
        write_typed_action(deed, &page->typed);
        page_item(page, (Item){.depth = 1});
    }
    if (count > MOST_DEEDS_LISTED) {
        text_format(&page->words, "and %zu more, which --json lists", count - MOST_DEEDS_LISTED);
        page_item(page, (Item){.depth = 1});
    }
}

static void put_section(Page *page, const Menu *menu, const MenuSection *section)
{
    Text heading = {0};
    text_add(&heading, id_text(VOCABULARY_ACTION_KIND, section->kind));
    capitalise(&heading, 0);
    page_heading(page, text_chars(&heading));
    text_free(&heading);
    put_deeds(page, menu, section);
    if (!section->offer_count) {
        text_add(&page->words, "Nothing. ");
        word_refusal(menu, section, &page->words);
        page_item(page, (Item){.depth = 1});
    }
    /* "Any other place" must follow the places that it leaves out. */
    for (int most = 0; most <= 1; most++)
        for (size_t i = 0; i < menu->passage_count; i++)
            if (menu->passages[i].kind == section->kind && reaches_most_places(&menu->passages[i]) == most)
                put_passage(page, menu, &menu->passages[i]);
    if (section->kind == DO_SHIP)
        put_closed_places(page, menu);
    if (section->kind == DO_REVIVE)
        put_revivals(page, menu);
    for (size_t i = 0; section->kind == DO_BATTLE && i < menu->battle_count; i++)
        put_battle(page, &menu->battles[i]);
}

static void put_grounds(Page *page, const Menu *menu)
{
    page_assumptions(page, menu->assumptions, menu->assumption_count, menu->viewer);
    bool any = false;
    EACH_ID (ruling, VOCABULARY_RULING) {
        const Reading reading = reading_in_force(&menu->proposal.readings, ruling);
        if (!menu->consulted[ruling] || follows_print(&menu->proposal.position, ruling, reading))
            continue;
        if (!any)
            page_heading(page, "Provisional rulings that bear on some of these");
        any = true;
        text_format(&page->words, "%s = %s", id_text(VOCABULARY_RULING, ruling),
                    id_text(VOCABULARY_READING, reading));
        page_item(page, (Item){.depth = 1, .bullet = true});
    }
}

void page_menu(Page *page, const Menu *menu)
{
    page_case_title(page, &menu->proposal);
    word_sentence(NOTE("what {0} may do, with no help from an ally and no card or power that must be claimed",
                       FACTION(menu->by)),
                  menu->viewer, &page->words);
    page_item(page, (Item){0});
    for (size_t i = menu->out_of_phase; i < menu->section_count; i++)
        put_section(page, menu, &menu->sections[i]);
    put_grounds(page, menu);
    page_view_note(page, menu->viewer, NULL);
}

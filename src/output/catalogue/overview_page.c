#include "output/catalogue/overview.h"

#include "analysis/components.h"
#include "model/authority.h"
#include "model/clock.h"
#include "output/catalogue/citation.h"
#include "output/sentence.h"

enum { LABEL_WIDTH = 9 };

void page_labelled(Page *page, const char *label)
{
    if (page->words.length)
        page_item(page, (Item){.depth = 1, .label = label, .label_width = LABEL_WIDTH, .ink = INK_BOLD});
}

void page_sources(Page *page)
{
    page_item(page, (Item){.depth = 1, .label = "Sources:", .label_width = LABEL_WIDTH, .faint = true});
}

void word_overview_title(const Hit *hit, Text *out)
{
    if (hit->overview == OVERVIEW_KARAMA)
        text_format(out, "What a Karama can stop%s", hit->about ? ": " : "");
    else if (hit->overview == OVERVIEW_TURN)
        text_add(out, "The order of a turn");
    else if (hit->overview == OVERVIEW_PHASE)
        text_add(out, "The order of ");
    if (hit->about) {
        const Name name = name_of(overview_names(hit->overview), hit->about);
        text_add(out, hit->overview == OVERVIEW_PHASE ? name.called : name.printed);
    }
}

static void word_leader(Leader leader, Text *out)
{
    const LeaderInfo *info = leader_info(leader);
    if (printed_strength(leader))
        text_format(out, "Strength %d.", printed_strength(leader));
    else
        text_add(out, "As strong as the opposing leader.");
    text_add(out, " A leader");
    if (info->faction)
        text_format(out, " of %s", name_of(VOCABULARY_FACTION, info->faction).called);
    if (need_of_leader(leader))
        text_format(out, " in %s", name_of(VOCABULARY_NEED, need_of_leader(leader)).called);
    text_format(out, ", revived for %d spice before any discount.", printed_revival_cost(leader));
}

static void word_territory(Territory territory, Text *out)
{
    static const char *const TERRAINS[TERRAIN_COUNT] = {[TERRAIN_SAND] = "Sand",
                                                        [TERRAIN_ROCK] = "Rock",
                                                        [TERRAIN_STRONGHOLD] = "A stronghold",
                                                        [TERRAIN_POLAR_SINK] = "In no sector"};
    static const char *const EXPOSURES[EXPOSURE_COUNT] = {
        [EXPOSURE_EXPOSED] = "The storm destroys forces here.",
        [EXPOSURE_SHELTERED] = "Sheltered from the storm.",
        [EXPOSURE_SHIELD_WALL] = "Sheltered from the storm until Family Atomics destroys the Shield Wall.",
        [EXPOSURE_NEVER] = "The storm never covers it."};
    const TerritoryInfo *info = territory_info(territory);
    const size_t count = (size_t)info->sectors_count;
    text_format(out, "%s%s", TERRAINS[info->terrain],
                count > 1 ? ", in sectors "
                : count   ? ", in sector "
                          : "");
    for (size_t i = 0; i < count; i++)
        text_format(out, "%s%d", list_separator(i, count, " and "), info->sectors[i]);
    text_format(out, ". %s", EXPOSURES[info->exposure]);
    if (info->blow_spice)
        text_format(out, " A blow puts %d spice in sector %d.", info->blow_spice, info->blow_sector);
}

static void word_faction(Faction faction, Text *out)
{
    const FactionInfo *info = faction_info(faction);
    word_forces(faction, (Group){.regular = info->forces - info->elite, .elite = info->elite}, out);
    text_format(out, " in all, and a hand limit of %d.", info->hand_limit);
}

void word_overview(const Hit *hit, Text *out)
{
    if (hit->overview == OVERVIEW_LEADER)
        word_leader((Leader)hit->about, out);
    else if (hit->overview == OVERVIEW_TERRITORY)
        word_territory((Territory)hit->about, out);
    else if (hit->overview == OVERVIEW_FACTION)
        word_faction((Faction)hit->about, out);
}

static void put_card(Page *page, Card card)
{
    const CardInfo *info = card_info(card);
    EACH_ID (other, VOCABULARY_CARD) {
        if (saves_from((Card)other, card))
            text_add_item(&page->words, ", ", name_of(VOCABULARY_CARD, other).printed);
    }
    if (info->attacks_count && !page->words.length)
        text_add(&page->words,
                 card == CARD_MIRROR_WEAPON ? "whatever stops the weapon that it copies" : "none");
    page_labelled(page, "Defense:");
    EACH_ID (other, VOCABULARY_CARD) {
        if (saves_from(card, (Card)other))
            text_add_item(&page->words, ", ", name_of(VOCABULARY_CARD, other).printed);
    }
    page_labelled(page, "Stops:");
    if (info->category == CATEGORY_SPECIAL)
        text_format(&page->words, "A Karama cannot stop this card (%s).",
                    id_text(VOCABULARY_RULE, RULE_CARD_KARAMA_LIMITS));
    page_labelled(page, "Karama:");
    const Copies copies = copies_of(card);
    for (size_t i = 0; i < copies.count; i++)
        text_format(&page->words, "%s%d in %s", i ? ", " : "", copies.sets[i].count, copies.sets[i].name);
    page_labelled(page, "Copies:");
}

static void put_borders(Page *page, Territory territory)
{
    EACH_TERRITORY (other) {
        if (other != territory && territories_adjacent(territory, other))
            text_add_item(&page->words, ", ", name_of(VOCABULARY_TERRITORY, other).printed);
    }
    page_labelled(page, "Borders:");
}

static void put_advantages(Page *page, Faction faction, bool advanced)
{
    bool any = false;
    EACH_ID (rule, VOCABULARY_RULE) {
        if (!overview_lists(OVERVIEW_FACTION, faction, (Rule)rule) ||
            is_advanced_rule((Rule)rule) != advanced)
            continue;
        if (!any)
            page_heading(page, advanced ? "In the Advanced game" : "In every game");
        any = true;
        text_format(&page->words, "%s (%s)", prose(rule_info((Rule)rule)->title),
                    id_text(VOCABULARY_RULE, rule));
        page_item(page, (Item){.depth = 1, .bullet = true});
    }
}

static void put_leaders(Page *page, Faction faction)
{
    EACH_ID (leader, VOCABULARY_LEADER) {
        if (!is_on_sheet((Leader)leader, faction))
            continue;
        text_add_item(&page->words, ", ", name_of(VOCABULARY_LEADER, leader).printed);
        if (printed_strength((Leader)leader))
            text_format(&page->words, " %d", printed_strength((Leader)leader));
        else
            text_add(&page->words, " (as strong as the opposing leader)");
        text_add(&page->words, leader_info((Leader)leader)->advanced_only ? " (Advanced)" : "");
    }
    page_labelled(page, "Leaders:");
}

static void put_start(Page *page, Rule setup)
{
    text_add(&page->words, prose(rule_info(setup)->text));
    page_labelled(page, "Start:");
    word_best_source(setup, &page->words);
    page_sources(page);
}

static void put_karama_effects(Page *page, Faction faction)
{
    EACH_ID (rule, VOCABULARY_RULE) {
        if (!overview_lists(OVERVIEW_KARAMA, faction, (Rule)rule))
            continue;
        const RuleInfo *info = rule_info((Rule)rule);
        text_format(&page->words, "%s (%s%s): %s", prose(info->title), id_text(VOCABULARY_RULE, rule),
                    is_advanced_rule((Rule)rule) ? ", Advanced" : "", prose(info->karama));
        page_item(page, (Item){.depth = 1, .bullet = true});
    }
}

static void put_karama_table(Page *page)
{
    EACH_FACTION (faction) {
        EACH_ID (rule, VOCABULARY_RULE) {
            if (overview_lists(OVERVIEW_KARAMA, faction, (Rule)rule))
                text_add_item(&page->words, "; ", prose(rule_info((Rule)rule)->title));
        }
        page_item(page, (Item){.depth = 1,
                               .label = name_of(VOCABULARY_FACTION, faction).printed,
                               .label_width = sizeof "Bene Gesserit",
                               .ink = INK_BOLD});
    }
    text_add(&page->words, "For what it does to each, name a faction: `mentat rule karama stop fremen`.");
    page_item(page, (Item){.depth = 1, .faint = true});
}

static void put_step(Page *page, size_t number)
{
    Text label = {0};
    text_format(&label, "%zu.", number);
    page_item(page, (Item){.depth = 1, .label = text_chars(&label), .label_width = sizeof "10."});
    text_free(&label);
}

static void put_turn(Page *page)
{
    EACH_ID (phase, VOCABULARY_PHASE) {
        text_add(&page->words, name_of(VOCABULARY_PHASE, phase).printed);
        put_step(page, phase);
    }
}

static void put_phase(Page *page, Phase phase)
{
    const Window window = moments_of(phase);
    size_t number = 0, round_first = 0, round_last = 0;
    for (Moment moment = window.first; moment <= window.last; moment++) {
        const MomentInfo *info = moment_info(moment);
        text_add(&page->words, name_of(VOCABULARY_MOMENT, moment).printed);
        if (info->rules[0] != RULE_TURN_SEQUENCE)
            text_format(&page->words, " (%s)", id_text(VOCABULARY_RULE, info->rules[0]));
        put_step(page, ++number);
        round_first = info->round && !round_first ? number : round_first;
        round_last = info->round ? number : round_last;
    }
    if (round_first) {
        text_format(&page->words, "Steps %zu to %zu come round again for each %s.", round_first, round_last,
                    phase == PHASE_BATTLE ? "battle" : "faction");
        page_item(page, (Item){.depth = 1});
    }
}

void page_overview(Page *page, const Hit *hit)
{
    word_overview(hit, &page->words);
    if (page->words.length)
        page_item(page, (Item){.depth = 1});
    switch (hit->overview) {
    case OVERVIEW_CARD:
        put_card(page, (Card)hit->about);
        break;
    case OVERVIEW_TERRITORY:
        put_borders(page, (Territory)hit->about);
        break;
    case OVERVIEW_FACTION:
        put_leaders(page, (Faction)hit->about);
        put_start(page, hit->rule);
        put_advantages(page, (Faction)hit->about, false);
        put_advantages(page, (Faction)hit->about, true);
        break;
    case OVERVIEW_KARAMA:
        if (hit->about)
            put_karama_effects(page, (Faction)hit->about);
        else
            put_karama_table(page);
        break;
    case OVERVIEW_TURN:
        put_turn(page);
        break;
    case OVERVIEW_PHASE:
        put_phase(page, (Phase)hit->about);
        break;
    default:
        break;
    }
}

#include "analysis/options/menu.h"

#include <string.h>

#include "base/memory.h"
#include "model/variant.h"

bool passages_share_origin(const Passage *a, const Passage *b)
{
    return a->kind == b->kind && a->token == b->token && a->from.place == b->from.place &&
           a->from.parts[0].place == b->from.parts[0].place;
}

/* The offers for one origin and destination come together, so only the last passage can be theirs. */
static void note_passage(Menu *menu, const Offer *offer)
{
    const Terms *terms = &offer->action->terms;
    Passage fresh = {.kind = offer->action->kind, .from = terms->from, .as = terms->as};
    Group forces = terms->from.count ? (Group){0} : terms->forces;
    for (int i = 0; i < terms->from.count; i++)
        forces = group_plus(forces, terms->from.parts[i].forces);
    fresh.token = terms->from.place || terms->from.count ? NO_NO_FIELD : forces.no_field;
    Passage *passage = menu->passage_count ? &menu->passages[menu->passage_count - 1] : NULL;
    if (!passage || !passages_share_origin(passage, &fresh) || !passage->to[terms->to]) {
        passage = ARENA_APPEND(&menu->arena, menu->passages, menu->passage_count);
        *passage = fresh;
        passage->to[terms->to] = true;
    }
    if (group_size(forces) >= group_size(passage->most))
        passage->most = forces;
    passage->most_of_each = group_plus(passage->most_of_each, group_minus(forces, passage->most_of_each));
    if (group_size(forces) <= MOST_TRAVELLERS)
        passage->prices[group_size(forces)] = (int16_t)offer->price;
}

static bool same_terms(const Passage *a, const Passage *b)
{
    return passages_share_origin(a, b) && a->as == b->as && group_equal(a->most, b->most) &&
           group_equal(a->most_of_each, b->most_of_each) &&
           memcmp(a->prices, b->prices, sizeof a->prices) == 0;
}

static void merge_passages(Menu *menu)
{
    size_t kept = 0;
    for (size_t i = 0; i < menu->passage_count; i++) {
        size_t like = 0;
        while (like < kept && !same_terms(&menu->passages[like], &menu->passages[i]))
            like++;
        if (like == kept)
            menu->passages[kept++] = menu->passages[i];
        EACH_ID (place, VOCABULARY_PLACE) {
            menu->passages[like].to[place] |= menu->passages[i].to[place];
        }
    }
    menu->passage_count = kept;
}

static void include(Pile *pile, Id id)
{
    if (pile_index(pile, id) < 0)
        pile_append(pile, id);
}

/* A card is tried alone before it is tried beside another. */
static void note_card(PlanParts *parts, Pile *place, Card card, Card beside)
{
    if (!card || pile_index(place, card) >= 0)
        return;
    pile_append(place, card);
    if (beside)
        include(&parts->paired[place == &parts->defenses], card);
}

static void note_plan(Menu *menu, const Action *battle)
{
    const Terms *terms = &battle->terms;
    const Faction foe = terms->with;
    PlanParts *parts = menu->battle_count ? &menu->battles[menu->battle_count - 1] : NULL;
    const bool first = !parts || parts->foe != foe || parts->territory != territory_of(terms->in);
    if (first) {
        parts = ARENA_APPEND(&menu->arena, menu->battles, menu->battle_count);
        *parts =
            (PlanParts){.territory = territory_of(terms->in), .foe = foe, .plainest = terms->plans[menu->by]};
        for (size_t i = 0; i < battle->choice_count; i++) {
            const Choice *choice = &battle->choices[i];
            if (choice->key.question == QUESTION_VOICE && !choice->answer.word &&
                choice->key.who != menu->by &&
                !are_allied(&menu->proposal.position, menu->by, choice->key.who))
                parts->voice = &choice->answer;
        }
        parts->kanly_first = is_variant(&menu->proposal.position) &&
                             !list_has(&menu->proposal.position.this_phase.kanly_fought, parts->territory);
    }
    const Plan *plan = &terms->plans[menu->by];
    include(&parts->leaders, plan->leader);
    note_card(parts, &parts->weapons, plan->weapon, plan->defense);
    note_card(parts, &parts->defenses, plan->defense, plan->weapon);
    parts->kwisatz_haderach |= plan->kwisatz_haderach;
    if (first || plan->dial)
        *ARENA_APPEND(&menu->arena, parts->dials, parts->dial_count) = (Dial){plan->dial, plan->spice};
}

static void note_assumption(Menu *menu, const Assumption *assumption)
{
    for (size_t i = 0; i < menu->assumption_count; i++)
        if (menu->assumptions[i].offset == assumption->offset)
            return;
    if (viewer_among(menu->viewer, assumption->say.audience))
        *ARENA_APPEND(&menu->arena, menu->assumptions, menu->assumption_count) = *assumption;
}

static bool is_about_means(const Assumption *assumption, Faction faction)
{
    const size_t start = offsetof(Position, factions) + faction * sizeof(FactionFacts);
    return assumption->offset == start + offsetof(FactionFacts, spice) ||
           assumption->offset == start + offsetof(FactionFacts, hand);
}

/* The rest of what a battle leans on concerns how it ends, and not what may be played. */
static void note_grounds(Menu *menu, const Outcome *outcome, bool battle)
{
    for (size_t i = 0; i < outcome->assumption_count; i++)
        if (!battle || is_about_means(&outcome->assumptions[i], menu->by))
            note_assumption(menu, &outcome->assumptions[i]);
    for (size_t i = 0; !battle && i < outcome->consulted_count; i++)
        menu->consulted[outcome->consulted[i]] = true;
}

static bool note_offer(const Offer *offer, void *context)
{
    Menu *menu = context;
    const Terms *terms = &offer->action->terms;
    menu->sections[menu->section_count].offer_count++;
    if (offer->action->kind == DO_BATTLE)
        note_plan(menu, offer->action);
    else if (offer->action->kind == DO_REVIVE)
        *ARENA_APPEND(&menu->arena, menu->revivals, menu->revival_count) = (RevivalOffer){
            terms->forces, terms->leader, terms->revive_kwisatz_haderach, terms->price_known, offer->price};
    else if (offer->action->kind == DO_SHIP || offer->action->kind == DO_MOVE)
        note_passage(menu, offer);
    else
        *ARENA_APPEND(&menu->arena, menu->deeds, menu->deed_count) = *offer->action;
    note_grounds(menu, offer->outcome, offer->action->kind == DO_BATTLE);
    return true;
}

/* Whether that group fares on this journey as the passage says. Forces that are not there say nothing. */
static bool fares_alike(Menu *menu, Action journey, const Passage *passage, Group forces, Group present)
{
    if (!group_size(forces) || !group_contains(present, forces))
        return true;
    journey.terms.forces = forces;
    journey.terms.forces_known = true;
    const bool allowed =
        group_size(forces) <= group_size(passage->most) && group_contains(passage->most_of_each, forces);
    const int price = journey_price(&menu->search, &journey);
    if (price >= 0)
        note_grounds(menu, probe_outcome(&menu->search.probe), false);
    return price == (allowed ? passage->prices[group_size(forces)] : -1);
}

/* The largest and the smallest groups of each kind, and one force more. */
static bool has_same_bounds(Menu *menu, const Action *journey, const Passage *passage, Group present)
{
    const Group most = passage->most, each = passage->most_of_each;
    const Group bounds[] = {regulars(1),
                            {.elite = 1},
                            most,
                            group_plus(most, regulars(1)),
                            {.elite = (uint8_t)(each.elite + 1)},
                            regulars(most.elite ? each.regular : 0),
                            regulars(most.elite ? each.regular + 1 : 0)};
    for (size_t i = 0; i < COUNT_OF(bounds); i++)
        if (!fares_alike(menu, *journey, passage, bounds[i], present))
            return false;
    return true;
}

/* A group may be allowed a move that a part of it is not, so moves are alike only where all may go. */
static bool may_share_terms(const Action *journey, const Passage *passage, Group present)
{
    enum { FEWEST_WORTH_IT = 4 };
    return journey->kind == DO_SHIP ||
           (passage->as == journey->terms.as && group_equal(passage->most, present) &&
            group_size(present) >= FEWEST_WORTH_IT);
}

/*
 * A hundred places have two or three sets of terms between them. One whose bounds and prices are those of a
 * passage already found joins it, and the sizes in between are not judged again.
 */
static bool joins_a_passage(const Action *journey, Group present, void *context)
{
    Menu *menu = context;
    const Passage fresh = {.kind = journey->kind, .from = journey->terms.from};
    if (present.advisors || present.no_field || group_size(present) > MOST_TRAVELLERS)
        return false;
    for (size_t i = menu->passage_count; i-- > 0 && passages_share_origin(&menu->passages[i], &fresh);) {
        if (may_share_terms(journey, &menu->passages[i], present) &&
            has_same_bounds(menu, journey, &menu->passages[i], present)) {
            menu->passages[i].to[journey->terms.to] = true;
            return true;
        }
    }
    return false;
}

static void add_section(Menu *menu, ActionKind kind)
{
    MenuSection *section = &menu->sections[menu->section_count];
    *section = (MenuSection){.kind = kind};
    find_options(&menu->search, &menu->proposal, menu->by, kind, note_offer, menu);
    if (!section->offer_count && viewer_among(menu->viewer, menu->search.refusal.audience))
        section->refusal = menu->search.refusal;
    menu->section_count++;
}

bool has_options(ActionKind kind)
{
    EACH_ID (occasion, VOCABULARY_OCCASION) {
        if (LISTS(occasion_info((Occasion)occasion), deeds, kind))
            return true;
    }
    return false;
}

/* The phase's other actions are listed only where there is one to take. */
static void add_other_sections(Menu *menu)
{
    const Phase phase = menu->proposal.position.phase;
    EACH_ID (occasion, VOCABULARY_OCCASION) {
        const OccasionInfo *info = occasion_info((Occasion)occasion);
        for (int i = 0; phase && info->phase == phase && i < info->deeds_count; i++) {
            if (IDS_HAVE(OPTION_KIND, OPTION_KINDS, info->deeds[i]))
                continue;
            add_section(menu, info->deeds[i]);
            menu->section_count -= !menu->sections[menu->section_count - 1].offer_count;
        }
    }
}

void compile_menu(Menu *menu, const Case *proposal, Faction by, ActionKind kind, Viewer viewer)
{
    arena_clear(&menu->arena);
    *menu = (Menu){.proposal = *proposal,
                   .by = by,
                   .viewer = viewer,
                   .exhaustive = menu->exhaustive,
                   .search = menu->search,
                   .arena = menu->arena};
    menu->search.shortcut = menu->exhaustive ? NULL : joins_a_passage;
    redact_position(&menu->proposal.position, viewer);
    if (kind)
        add_section(menu, kind);
    for (int i = 0; !kind && i < OPTION_KINDS; i++)
        if (action_kind_info(OPTION_KIND[i])->phase == proposal->position.phase)
            add_section(menu, OPTION_KIND[i]);
    const bool all = !menu->section_count;
    for (int i = 0; all && i < OPTION_KINDS; i++)
        add_section(menu, OPTION_KIND[i]);
    if (!kind)
        add_other_sections(menu);
    menu->out_of_phase = all && proposal->position.phase && menu->deed_count ? OPTION_KINDS : 0;
    merge_passages(menu);
}

void menu_free(Menu *menu)
{
    option_search_free(&menu->search);
    arena_free(&menu->arena);
}

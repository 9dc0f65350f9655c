/* Candidate Battle Plans. */
#include "analysis/options/candidates.h"
#include "model/variant.h"

enum { MOST_IN_A_NO_FIELD = 5 };

static Group troops_in(const Position *position, Faction faction, Territory territory)
{
    const bool at_home = faction && territory_info(territory)->native == faction;
    return at_home ? reserves_of(position, faction) : forces_in(position, faction, territory);
}

/* The discs that it holds, then a Cheap Hero, then no leader at all. */
static Pile leaders_to_try(const Position *position, Faction faction)
{
    Pile leaders = {0};
    EACH_LEADER (leader) {
        if (leader_holder(position, leader) == faction)
            pile_append(&leaders, leader);
    }
    pile_append(&leaders, LEADER_CHEAP_HERO);
    pile_append(&leaders, NO_LEADER);
    return leaders;
}

/* No card, then each in the hand; for cards not seen, each kind of card. */
static Pile cards_to_try(const FactionFacts *facts)
{
    Pile cards = {.count = 1};
    const bool unseen = !facts->hand_known || list_has(&facts->hand, CARD_UNKNOWN);
    EACH_ID (card, VOCABULARY_CARD) {
        if (card != CARD_UNKNOWN &&
            (list_has(&facts->hand, (Id)card) || (unseen && card_info((Card)card)->stand_in)))
            pile_append(&cards, (Id)card);
    }
    return cards;
}

/* Leaves in `battle` the first two leaders with which it can be fought. */
static bool find_leaders(OptionSearch *search, Action *battle, Faction foe)
{
    const Pile own = leaders_to_try(searched(search), search->by),
               theirs = battle->terms.plans_known[foe] ? leaders_to_try(searched(search), foe)
                                                       : (Pile){.count = 1};
    for (int i = 0; i < own.count; i++) {
        for (int k = 0; k < theirs.count; k++) {
            battle->terms.plans[search->by].leader = (Leader)own.items[i];
            battle->terms.plans[foe].leader = (Leader)theirs.items[k];
            if (try_candidate(search, battle))
                return true;
        }
    }
    return false;
}

/* Leaves in `battle` the plainest plan. It has a card only if the Voice demands one. */
static bool find_plainest(OptionSearch *search, Action *battle, Faction foe)
{
    const Pile cards = cards_to_try(&searched(search)->factions[search->by]);
    Plan *plan = &battle->terms.plans[search->by];
    for (int i = 1; i < (battle->choice_count ? 2 * cards.count : 2); i++) {
        plan->weapon = i % 2 ? NO_CARD : (Card)cards.items[i / 2];
        plan->defense = i % 2 ? (Card)cards.items[i / 2] : NO_CARD;
        if (find_leaders(search, battle, foe))
            return true;
    }
    return false;
}

static void vary_leader(OptionSearch *search, Action battle)
{
    const Pile leaders = leaders_to_try(searched(search), search->by);
    for (int i = 0; i < leaders.count; i++) {
        battle.terms.plans[search->by].leader = (Leader)leaders.items[i];
        offer_candidate(search, &battle);
    }
}

/* An ally's forces may be the ones dialed, and no force is worth more than 2 or takes more than 1 spice. */
static void vary_dial(OptionSearch *search, Action battle)
{
    const Position *position = searched(search);
    const Territory territory = territory_of(battle.terms.in);
    const Faction ally = ally_of(position, search->by);
    Group troops = troops_in(position, search->by, territory);
    if (ally)
        troops = group_plus(troops, troops_in(position, ally, territory));
    const int tokens = group_tokens(troops) + (troops.no_field ? MOST_IN_A_NO_FIELD : 0);
    Plan *plan = &battle.terms.plans[search->by];
    for (plan->dial = 1; plan->dial <= 4 * tokens; plan->dial++)
        for (plan->spice = 0; plan->spice <= (position->game == GAME_ADVANCED ? tokens : 0); plan->spice++)
            offer_candidate(search, &battle);
}

static void vary_cards(OptionSearch *search, Action battle)
{
    const Pile cards = cards_to_try(&searched(search)->factions[search->by]);
    Plan *plan = &battle.terms.plans[search->by];
    for (int weapon = 0; weapon < cards.count; weapon++) {
        for (int defense = !weapon; defense < cards.count; defense++) {
            plan->weapon = (Card)cards.items[weapon];
            plan->defense = (Card)cards.items[defense];
            offer_candidate(search, &battle);
        }
    }
}

/* A live battle checks one plan alone. */
static void find_plans_against(OptionSearch *search, Action battle, Faction foe)
{
    const Territory territory = territory_of(battle.terms.in);
    battle.terms.with = foe;
    battle.terms.plans_known[search->by] = true;
    battle.terms.plans_known[foe] = !search->probe.proposal.live;
    /* The plans are those open to the side if the kanly kills nobody. */
    if (is_variant(searched(search)))
        search->probe.proposal.position.this_phase.kanly_fought = (List){1, {territory}};
    if (!find_plainest(search, &battle, foe))
        return;
    vary_leader(search, battle);
    vary_dial(search, battle);
    vary_cards(search, battle);
    battle.terms.plans[search->by].kwisatz_haderach = true;
    if (searched(search)->game == GAME_ADVANCED || is_variant(searched(search)))
        offer_candidate(search, &battle);
}

typedef void (*Meeting)(OptionSearch *search, Action battle, Faction foe);

static void each_meeting(OptionSearch *search, Meeting meet)
{
    const Position *position = searched(search);
    EACH_TERRITORY (territory) {
        if (!factions_in(position, territory) || !group_size(troops_in(position, search->by, territory)))
            continue;
        EACH_PLAYER (foe, position) {
            if (foe != search->by && group_size(troops_in(position, foe, territory)))
                meet(search, (Action){DO_BATTLE, .terms.in = whole_of(territory)}, foe);
        }
    }
}

/* A live battle has only the choices that come before its plans. Of any other, the opposing Voice is kept. */
static void find_plans_in(OptionSearch *search, const Action *begun)
{
    const Faction by = search->by;
    Action battle = {DO_BATTLE, .terms.in = begun->terms.in};
    if (search->probe.proposal.live) {
        battle.choices = begun->choices;
        battle.choice_count = begun->choice_count;
    }
    for (Choice *choice = begun->choices;
         choice && !battle.choices && choice < begun->choices + begun->choice_count; choice++) {
        if (choice->key.question == QUESTION_VOICE && choice->key.who != by &&
            !are_allied(searched(search), by, choice->key.who)) {
            battle.choices = choice;
            battle.choice_count = 1;
        }
    }
    find_plans_against(search, battle, set_next(sides_named(&begun->terms) & ~set_of(by), 0));
}

void find_plans(OptionSearch *search, const Action *begun)
{
    if (begun)
        find_plans_in(search, begun);
    else
        each_meeting(search, find_plans_against);
}

/* An ally who shares the territory may be the one to fight. */
static void offer_battle(OptionSearch *search, Action battle, Faction foe)
{
    const Faction ally = ally_of(searched(search), search->by);
    battle.terms.by = search->by;
    battle.terms.with = foe;
    offer_candidate(search, &battle);
    battle.terms.by = ally;
    if (ally && ally != foe && set_has(occupants_of(searched(search), territory_of(battle.terms.in)), ally))
        offer_candidate(search, &battle);
}

void find_opponents(OptionSearch *search)
{
    each_meeting(search, offer_battle);
}

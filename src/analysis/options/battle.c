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
               theirs = leaders_to_try(searched(search), foe);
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

static void find_plans_against(OptionSearch *search, Territory territory, Faction foe)
{
    Action battle = {DO_BATTLE, .terms.in = whole_of(territory)};
    battle.terms.plans_known[search->by] = battle.terms.plans_known[foe] = true;
    /* The plans are those open to the side if the kanly kills nobody. */
    if (is_variant(searched(search)))
        search->probe.proposal.position.this_phase.kanly_fought = (List){1, {territory}};
    if (!find_leaders(search, &battle, foe))
        return;
    vary_leader(search, battle);
    vary_dial(search, battle);
    vary_cards(search, battle);
    battle.terms.plans[search->by].kwisatz_haderach = true;
    if (searched(search)->game == GAME_ADVANCED || is_variant(searched(search)))
        offer_candidate(search, &battle);
}

void find_plans(OptionSearch *search)
{
    const Position *position = searched(search);
    EACH_TERRITORY (territory) {
        if (!factions_in(position, territory) || !group_size(troops_in(position, search->by, territory)))
            continue;
        EACH_PLAYER (foe, position) {
            if (foe != search->by && group_size(troops_in(position, foe, territory)))
                find_plans_against(search, territory, foe);
        }
    }
}

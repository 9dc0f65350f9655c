/* Where the Terror tokens are, and the actions that place, move and take them back. */
#include "rules/entry/tokens.h"
#include "rules/factions/moritani/parts.h"
#include "rules/rules.h"

enum { GRUMMAN_SPICE = 4 };

/* A token on its way into a territory, from another or from the supply. */
typedef struct Placement {
    Terror token;
    Territory from;
    Place to;
} Placement;

List terror_in(const Judgment *j, Territory territory)
{
    List tokens = {0};
    EACH_PLACE_OF (place, territory) {
        const List *here = &now(j)->board[place].terror;
        for (int i = 0; i < here->count; i++)
            list_add(&tokens, here->items[i]);
    }
    return tokens;
}

bool has_aftermath(const Position *position, Territory territory)
{
    EACH_PLACE_OF (place, territory) {
        if (position->board[place].aftermath)
            return true;
    }
    return false;
}

void terror_survives(Judgment *j, Territory territory)
{
    if (terror_in(j, territory).count)
        say(j, SAY(RULE_MORITANI_TERROR_SURVIVES, "the face-down Terror in {0} stays, unrevealed",
                   TERRITORY(territory)));
}

void lift_terror(Judgment *j, Territory territory, Terror token, const Say *why)
{
    Position *position = amend(j, why);
    EACH_PLACE_OF (place, territory) {
        if (list_remove(&position->board[place].terror, token))
            return;
    }
}

void recall_terror(Judgment *j, Territory territory, Terror token, const Say *why)
{
    lift_terror(j, territory, token, why);
    if (facts_of(j, MORITANI)->terror_supply_known)
        list_add(&amend(j, UNDER(why->rules[0]))->factions[MORITANI].terror_supply, token);
}

static Territory whereabouts(const Judgment *j, Terror token)
{
    EACH_PLACE (place) {
        if (list_has(&now(j)->board[place].terror, token))
            return territory_of(place);
    }
    return NO_TERRITORY;
}

static bool is_spent(const Judgment *j, Terror token)
{
    if (token == TERROR_EXTORTION)
        return facts_of(j, MORITANI)->extortion_pending;
    bool detonated = facts_of(j, MORITANI)->atomics_known;
    EACH_PLACE (place) {
        detonated |= now(j)->board[place].aftermath;
    }
    return token == TERROR_ATOMICS && detonated;
}

bool terror_is_accounted_for(const Judgment *j, Terror token)
{
    return whereabouts(j, token) || list_has(&facts_of(j, MORITANI)->terror_supply, token) ||
           is_spent(j, token);
}

static Terror pick_among(Judgment *j, Territory territory, Faction who, Question which, const Say *text)
{
    const List tokens = terror_in(j, territory);
    if (tokens.count == 1)
        return tokens.items[0];
    Ask *q = question(j, who, which, text);
    offer_each(q, tokens.items, tokens.count);
    return ask(q)->terms.terror;
}

Terror choose_terror(Judgment *j, Territory territory, Rule rule)
{
    return pick_among(j, territory, MORITANI, QUESTION_TOKEN,
                      SAY(rule, "which of its tokens in {0} does Moritani pick?", TERRITORY(territory)));
}

/* The token that an action takes off the board; `named` may be left out. */
static Terror token_taken(Judgment *j, Territory territory, Terror named, Rule rule)
{
    const List tokens = terror_in(j, territory);
    if (!tokens.count)
        refuse(j, SAY(rule, "there is no Terror token in {0}", TERRITORY(territory)));
    if (!named || named == TERROR_UNKNOWN)
        return choose_terror(j, territory, rule);
    if (list_has(&tokens, named))
        return named;
    if (!list_has(&tokens, TERROR_UNKNOWN) || terror_is_accounted_for(j, named))
        refuse(j, SAY(rule, "{0} does not lie in {1}", HIDDEN_TERROR(named), TERRITORY(territory)));
    return TERROR_UNKNOWN;
}

static void require_moritani(Judgment *j, const Terms *terms, Rule rule)
{
    if (terms->by && terms->by != MORITANI)
        refuse(j, SAY(rule, "only Moritani has Terror tokens"));
    if (terms->in == PLACE_RESERVES)
        refuse(j, SAY(rule, "a Terror token lies in a territory, not in reserves"));
    require_token_owner(j, MORITANI, rule);
}

/* Left unnamed, it is picked from a known supply, and is otherwise a token of unknown face. */
static Terror token_from_supply(Judgment *j, Terror named, Rule rule)
{
    const FactionFacts *moritani = facts_of(j, MORITANI);
    const List *supply = &moritani->terror_supply;
    if (named && named != TERROR_UNKNOWN) {
        const bool unseen = !moritani->terror_supply_known || list_has(supply, TERROR_UNKNOWN);
        require(j, list_has(supply, named) || (unseen && !terror_is_accounted_for(j, named)),
                SAY(rule, "{0} is not in Moritani's supply", HIDDEN_TERROR(named)));
    }
    if (!moritani->terror_supply_known) {
        assume(j, supply, routine(NOTE("Moritani's supply holds the Terror token that it places")));
        return named ? named : TERROR_UNKNOWN;
    }
    if (named && named != TERROR_UNKNOWN)
        return named;
    require(j, supply->count > 0, SAY(rule, "Moritani's supply of Terror tokens is empty"));
    Ask *q =
        question(j, MORITANI, QUESTION_TOKEN, SAY(rule, "which token of its supply does Moritani place?"));
    offer_each(q, supply->items, supply->count);
    return ask(q)->terms.terror;
}

static void put_terror(Judgment *j, const Placement *placement, Rule rule)
{
    const Terror token = placement->token;
    const Territory to = territory_of(placement->to);
    if (placement->from) {
        lift_terror(j, placement->from, token,
                    SAY(rule, "Moritani moves {0} from {1} to {2}, face down", HIDDEN_TERROR(token),
                        TERRITORY(placement->from), TERRITORY(to)));
        headline(j, NOTE("Moritani moves a Terror token from {0} to {1}", TERRITORY(placement->from),
                         TERRITORY(to)));
    } else {
        List *supply = &amend(j, SAY(rule, "Moritani puts {0} from its supply face down in {1}",
                                     HIDDEN_TERROR(token), TERRITORY(to)))
                            ->factions[MORITANI]
                            .terror_supply;
        if (!list_remove(supply, token))
            list_remove(supply, TERROR_UNKNOWN);
        headline(j, NOTE("Moritani places a Terror token in {0}", TERRITORY(to)));
    }
    list_add(&amend(j, UNDER(rule))->board[placement->to].terror, token);
}

static bool is_open_to_terror(Territory territory)
{
    return is_stronghold(territory) && territory != TERRITORY_HIDDEN_MOBILE_STRONGHOLD;
}

static bool grumman_allows_a_second(Judgment *j)
{
    return homeworld_is_high(j, TERRITORY_GRUMMAN) &&
           reading(j, RULING_GRUMMAN_SECOND_TOKEN) == READING_REMOVAL_PAYS &&
           !facts_of(j, MORITANI)->this_turn.grumman_used;
}

static void check_destination(Judgment *j, const Placement *placement, bool cunning)
{
    const Rule rule = RULE_MORITANI_TERROR_PLACEMENT;
    const Rule card = cunning ? RULE_NEXUS_MORITANI_CUNNING : NO_RULE;
    const Territory to = territory_of(placement->to);
    const bool closed =
        to == TERRITORY_HIDDEN_MOBILE_STRONGHOLD &&
        (!cunning || reading(j, RULING_MORITANI_CUNNING_MOBILE_STRONGHOLD) == READING_STAYS_CLOSED);
    if (is_homeworld(to) || closed)
        violate(j, SAY(RULES(rule, is_homeworld(to) ? RULE_HOMEWORLD_NOT_TERRITORY : card,
                             is_homeworld(to) ? card : NO_RULE),
                       "{0} can never hold a Terror token", TERRITORY(to)));
    else if (require_on_map(j, to, rule))
        require(j, cunning || is_open_to_terror(to),
                SAY(rule, "a Terror token goes into a stronghold, and {0} is not one", TERRITORY(to)));
    if (placement->from == to)
        violate(j, SAY(rule, "that token is in {0} already", TERRITORY(to)));
    else if (!cunning && terror_in(j, to).count)
        require(j, grumman_allows_a_second(j),
                SAY(RULES(rule, module(j, MODULE_HOMEWORLDS) ? RULE_HOMEWORLD_GRUMMAN_HIGH : NO_RULE),
                    "{0} already holds a Terror token", TERRITORY(to)));
}

static void settle_extortion_if_first(Judgment *j, Terror wanted)
{
    const Ruling ruling = RULING_EXTORTION_PLACEMENT_ORDER;
    const Rule rule = RULE_MORITANI_EXTORTION_RETURN;
    if (!facts_of(j, MORITANI)->extortion_pending)
        return;
    if (reading(j, ruling) == READING_PLACEMENT_FIRST) {
        require(
            j, wanted != TERROR_EXTORTION,
            SAY(RULES(rule, RULE_MORITANI_TERROR_PLACEMENT),
                "Extortion is settled only after Moritani has placed, so it is not back in the supply yet"));
        return;
    }
    stop_if_illegal(j);
    say(j, resting_on(ruling, SAY(rule, "Extortion is settled before Moritani places a token")));
    if (extortion_is_bought_off(j) && wanted == TERROR_EXTORTION)
        refuse(j, SAY(RULES(rule, RULE_MORITANI_TERROR_PLACEMENT),
                      "Extortion has been bought off, and is out of the game"));
}

static Placement planned_placement(Judgment *j, const Terms *terms)
{
    Placement placement = {.token = terms->terror, .to = terms->in};
    if (terms->from.count)
        bad_case(j, &terms->from, NOTE("a Terror token is moved `from` one territory"),
                 "name the territory alone");
    if (terms->from.place && terms->from.place != PLACE_RESERVES) {
        placement.from = territory_of(terms->from.place);
        placement.token = token_taken(j, placement.from, terms->terror, RULE_MORITANI_TERROR_PLACEMENT);
    } else if (terms->terror && terms->terror != TERROR_UNKNOWN) {
        placement.from = whereabouts(j, terms->terror);
    }
    return placement;
}

static void play_cunning(Judgment *j, Territory to, bool needed)
{
    if (!nexus_played(j, MORITANI, RULE_NEXUS_MORITANI_CUNNING) && needed)
        prevent(j, NOTE("a Karama stops Moritani's Nexus Card, so no token goes into {0}", TERRITORY(to)));
}

void judge_place_terror(Judgment *j, const Terms *terms)
{
    rule_out_reactions(j, "standing where a token is placed");
    const Rule rule = RULE_MORITANI_TERROR_PLACEMENT, card = RULE_NEXUS_MORITANI_CUNNING;
    require_moritani(j, terms, rule);
    Placement placement = planned_placement(j, terms);
    const Territory to = territory_of(terms->in);
    const bool cunning = nexus_is_claimed(j, MORITANI, card), doubled = terror_in(j, to).count > 0;
    require(j, !facts_of(j, MORITANI)->this_turn.terror_placed,
            SAY(rule, "Moritani has already placed or moved a Terror token in this Mentat Pause"));
    require(j,
            !cunning || !placement.from ||
                reading(j, RULING_MORITANI_CUNNING_MOVED_TOKEN) == READING_MOVED_TOO,
            SAY(card, "the Nexus Card frees only a token from the supply, not one that is moved"));
    check_destination(j, &placement, cunning);
    settle_extortion_if_first(j, terms->terror);
    if (!placement.from)
        placement.token = token_from_supply(j, terms->terror, rule);
    if (cunning)
        play_cunning(j, to, doubled || !is_open_to_terror(to));
    advantage_required(j, MORITANI, rule);
    put_terror(j, &placement, rule);
    amend(j, UNDER(cunning ? card : rule))->factions[MORITANI].this_turn.terror_placed = true;
    if (doubled && !cunning)
        amend(j, SAY(RULE_HOMEWORLD_GRUMMAN_HIGH,
                     "High Grumman lets it join the token already there, and pays nothing for that"))
            ->factions[MORITANI]
            .this_turn.grumman_used = true;
}

static bool takes_a_second(const Judgment *j, Territory territory)
{
    return is_open_to_terror(territory) && terror_in(j, territory).count;
}

static void check_cunning_addition(Judgment *j, const Placement *placement)
{
    bool earned = false;
    EACH_TERRITORY (territory) {
        earned |= takes_a_second(j, territory);
    }
    require(j, earned || reading(j, RULING_MORITANI_CUNNING_GRUMMAN) == READING_ALWAYS,
            SAY(RULES(RULE_NEXUS_MORITANI_CUNNING, RULE_HOMEWORLD_GRUMMAN_HIGH),
                "no stronghold holds a Terror token, so High Grumman adds none for the Nexus Card to free"));
    check_destination(j, placement, true);
}

static void check_high_grumman(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_HOMEWORLD_GRUMMAN_HIGH;
    require_moritani(j, terms, rule);
    if (require_in_play(j, rule))
        require(j, homeworld_is_high(j, TERRITORY_GRUMMAN), SAY(rule, "Grumman is not High"));
    require(j, !facts_of(j, MORITANI)->this_turn.grumman_used,
            SAY(rule, "Moritani has already used High Grumman this turn"));
}

static void take_grumman_spice(Judgment *j)
{
    const Rule rule = RULE_HOMEWORLD_GRUMMAN_HIGH;
    pay(j, BANK, MORITANI, GRUMMAN_SPICE, CITE(rule));
    amend(j, UNDER(rule))->factions[MORITANI].this_turn.grumman_used = true;
    headline(j, NOTE("High Grumman pays it {0} spice", NUMBER(GRUMMAN_SPICE)));
}

void judge_remove_terror(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_HOMEWORLD_GRUMMAN_HIGH;
    check_high_grumman(j, terms);
    const Territory territory = territory_of(terms->in);
    const Terror token = token_taken(j, territory, terms->terror, rule);
    const bool kept = reading(j, RULING_GRUMMAN_REMOVED_TOKEN) == READING_TO_SUPPLY;
    (kept ? recall_terror
          : lift_terror)(j, territory, token,
                         SAY(rule, "Moritani takes {0} from {1} {2}, unrevealed", HIDDEN_TERROR(token),
                             TERRITORY(territory), WORDS(kept ? "back to its supply" : "out of the game")));
    headline(j, NOTE(kept ? "Moritani takes a Terror token back from {0}"
                          : "Moritani gives up a Terror token in {0}",
                     TERRITORY(territory)));
    take_grumman_spice(j);
}

void judge_add_terror(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_HOMEWORLD_GRUMMAN_HIGH;
    check_high_grumman(j, terms);
    const Territory territory = territory_of(terms->in);
    require(j, reading(j, RULING_GRUMMAN_SECOND_TOKEN) == READING_EITHER_PAYS,
            SAY(rule,
                "a second token is Moritani's ordinary placement in the Mentat Pause, and is placed as one"));
    const bool cunning = nexus_is_claimed(j, MORITANI, RULE_NEXUS_MORITANI_CUNNING);
    Placement placement = {.to = terms->in};
    if (cunning)
        check_cunning_addition(j, &placement);
    else
        require(j, takes_a_second(j, territory),
                SAY(rule, "{0} is not a stronghold that already holds a Terror token", TERRITORY(territory)));
    placement.token = token_from_supply(j, terms->terror, rule);
    if (cunning)
        play_cunning(j, territory, !takes_a_second(j, territory));
    put_terror(j, &placement, rule);
    take_grumman_spice(j);
}

static Territory betrayed_territory(Judgment *j, const Terms *terms)
{
    if (terms->in && terms->in != PLACE_RESERVES)
        return territory_of(terms->in);
    Territory only = NO_TERRITORY;
    EACH_TERRITORY (territory) {
        if (terror_in(j, territory).count && only)
            bad_case(j, &terms->nexus_card, NOTE("several territories hold a Terror token"),
                     "name one with `in`");
        if (terror_in(j, territory).count)
            only = territory;
    }
    if (!only)
        refuse(j, SAY(RULE_NEXUS_MORITANI_BETRAYAL, "there is no Terror token on the board"));
    return only;
}

void play_moritani_betrayal(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_NEXUS_MORITANI_BETRAYAL;
    const Territory territory = betrayed_territory(j, terms);
    require(j, terror_in(j, territory).count > 0,
            SAY(rule, "there is no Terror token in {0}", TERRITORY(territory)));
    nexus_required(j, terms->by, rule);
    const Terror token =
        pick_among(j, territory, NO_FACTION, QUESTION_TABLE_TERROR,
                   privately(set_of(MORITANI), SAY(rule, "which of the face-down tokens in {0} was picked?",
                                                   TERRITORY(territory))));
    recall_terror(j, territory, token,
                  SAY(rule, "{0} goes from {1} back to Moritani's supply, unrevealed", HIDDEN_TERROR(token),
                      TERRITORY(territory)));
    headline(j, NOTE("{0} [0:sends|send] a Terror token in {1} back to Moritani's supply", FACTION(terms->by),
                     TERRITORY(territory)));
}

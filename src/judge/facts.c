#include "judge/facts.h"

#include <string.h>

#include "judge/ask.h"
#include "judge/state.h"
#include "model/variant.h"

bool playing(const Judgment *j, Faction faction)
{
    const bool found = is_playing(now(j), faction);
    if (!found && !now(j)->players_known)
        j->out->factions_missed |= set_of(faction);
    return found;
}

bool module(const Judgment *j, Module which)
{
    const bool found = has_module(now(j), which);
    if (!found && !now(j)->modules_known)
        j->out->modules_missed |= 1U << which;
    return found;
}

void assume_absent(Judgment *j, Faction faction)
{
    if (!now(j)->players_known)
        assume_premise(j, (Premise){PREMISE_NO_FACTION, faction});
}

void assume_no_other_players(Judgment *j)
{
    const FactionSet named = players_of(now(j));
    if (!now(j)->players_known)
        assume(j, &now(j)->players,
               named ? NOTE("the only [0:faction|factions] in the game [0:is|are] {1}",
                            NUMBER(set_size(named)), FACTIONS(named))
                     : NOTE("no faction is counted, since none is named"));
}

bool taken_as_playing(Judgment *j, Faction faction)
{
    const bool found = is_playing(now(j), faction);
    if (!found && !now(j)->players_known)
        assume(j, &now(j)->players, NOTE("{0} [0:is|are] in the game", FACTION(faction)));
    return found || !now(j)->players_known;
}

bool advanced(Judgment *j)
{
    if (!now(j)->game_known)
        assume_premise(j, (Premise){PREMISE_GAME, GAME_BASIC});
    return now(j)->game == GAME_ADVANCED;
}

static bool is_met(Judgment *j, Need need)
{
    if (need == NEED_BASIC || need == NEED_ADVANCED)
        return advanced(j) == (need == NEED_ADVANCED);
    return module(j, (Module)need);
}

/* Modules are looked at first, so that `game` is assumed only where it matters. */
static Need unmet_need(Judgment *j, Rule rule)
{
    for (Need need = 1; need < NEED_COUNT; need++)
        if (LISTS(rule_info(rule), needs, need) && !is_met(j, need))
            return need;
    return NO_NEED;
}

bool applies(Judgment *j, Rule rule)
{
    return !unmet_need(j, rule);
}

bool require_in_play(Judgment *j, Rule rule)
{
    const Need need = unmet_need(j, rule);
    if (need == NEED_ADVANCED)
        return violate(j, SAY(RULES(rule, RULE_TURN_ADVANCED_GAME),
                              "the rule \"{0}\" belongs to the Advanced game",
                              WORDS(prose(rule_info(rule)->title))));
    return require(j, !need,
                   SAY(rule, "the rule \"{0}\" applies only with {1}", WORDS(prose(rule_info(rule)->title)),
                       NAMED(VOCABULARY_NEED, need)));
}

bool is_first_turn(Judgment *j)
{
    if (!now(j)->turn)
        assume(j, &now(j)->turn, routine(NOTE("it is some turn after the first and before the last")));
    return now(j)->turn == 1;
}

bool is_last_turn(Judgment *j)
{
    const int usual = usual_last_turn(now(j));
    if (is_first_turn(j) && !now(j)->last_turn)
        return false;
    if (now(j)->turn && !now(j)->last_turn)
        assume(j, &now(j)->last_turn, NOTE("the game ends after turn {0}", NUMBER(usual)));
    return now(j)->turn >= (now(j)->last_turn ? now(j)->last_turn : usual);
}

Phase current_phase(const Judgment *j)
{
    const Phase own = action_kind_info(current_action(j)->kind)->phase;
    return now(j)->phase ? now(j)->phase : own ? own : moment_info(now(j)->this_phase.moment)->phase;
}

bool during(Judgment *j, Phase phase)
{
    if (!current_phase(j))
        assume(j, &now(j)->phase, NOTE("it is not {0}", PHASE(phase)));
    return current_phase(j) == phase;
}

Place ask_sector(Judgment *j, Territory territory, const Say *text)
{
    const TerritoryInfo *info = territory_info(territory);
    Ask *q = question(j, NO_FACTION, QUESTION_TABLE_SECTOR, text);
    for (int i = 0; i < info->sectors_count; i++)
        offer_value(q, info->sectors[i]);
    return place_in(territory, ask(q)->terms.sector);
}

Place pin_sector(Judgment *j, Place place)
{
    if (!lacks_sector(place))
        return place;
    const Territory territory = territory_of(place);
    const Place pinned = ask_sector(
        j, territory, SAY(RULE_MOVEMENT_SECTORS, "which sector of {0} is meant?", TERRITORY(territory)));
    carry_atreides_tokens(supply_fact(j), place, pinned);
    PlaceFacts *from = &supply_fact(j)->board[place], *to = &supply_fact(j)->board[pinned];
    EACH_FACTION (faction) {
        to->forces[faction] = group_plus(to->forces[faction], from->forces[faction]);
        from->forces[faction] = (Group){0};
    }
    to->spice = (int16_t)(to->spice + from->spice);
    from->spice = 0;
    return pinned;
}

bool storm_touches(Judgment *j, Territory territory)
{
    if (territory_info(territory)->sectors_count == 0)
        return false;
    if (!now(j)->storm)
        assume(j, &now(j)->storm,
               routine_if(current_action(j)->kind == DO_BATTLE, NOTE("the storm is nowhere that matters")));
    return now(j)->storm && place_in(territory, now(j)->storm);
}

Place pin_sector_if_stormy(Judgment *j, Place place)
{
    return lacks_sector(place) && storm_touches(j, territory_of(place)) ? pin_sector(j, place) : place;
}

bool in_storm(Judgment *j, Place place)
{
    return storm_touches(j, territory_of(place)) && place_info(pin_sector(j, place))->sector == now(j)->storm;
}

static List only(const List *order, FactionSet factions)
{
    List among = {0};
    for (int i = 0; i < order->count; i++)
        if (set_has(factions, order->items[i]))
            list_append(&among, order->items[i]);
    return among;
}

/* Those of `factions` whose place in the order is known. */
static List known_order(const Judgment *j, FactionSet factions)
{
    const List order = storm_order_of(now(j));
    return only(&order, factions);
}

/* Each turn of the circle of those not yet placed, both behind and ahead of those that are. */
static void offer_orders(Ask *q, const List *known, FactionSet factions)
{
    const List unplaced = set_as_list(factions & (FactionSet)~set_from_list(known));
    for (int first = 0; first < unplaced.count; first++) {
        Terms behind = {.factions = *known}, ahead = {0};
        for (int i = 0; i < unplaced.count; i++) {
            list_append(&behind.factions, unplaced.items[(first + i) % unplaced.count]);
            list_append(&ahead.factions, unplaced.items[(first + i) % unplaced.count]);
        }
        for (int i = 0; i < known->count; i++)
            list_append(&ahead.factions, known->items[i]);
        offer_terms(q, &behind);
        if (known->count)
            offer_terms(q, &ahead);
    }
}

static void check_order(Judgment *j, const List *order, const List *known, FactionSet wanted)
{
    const FactionSet named = set_from_list(order), missing = wanted & (FactionSet)~named;
    const FactionSet strangers = now(j)->players_known ? named & (FactionSet)~players_of(now(j)) : 0;
    if (missing)
        bad_case(j, order, NOTE("this storm order leaves out {0}", FACTIONS(missing)),
                 "list every faction that the question names");
    if (strangers)
        bad_case(j, order, NOTE("this storm order has {0}, not among `players`", FACTIONS(strangers)),
                 "list only factions that are in the game");
    const List was = only(known, named), is = only(order, set_from_list(known));
    if (memcmp(&was, &is, sizeof was) != 0)
        bad_case(j, order,
                 NOTE("the storm order is already known to run {0}", LISTED(VOCABULARY_FACTION, was)),
                 "keep those factions in that order, or correct `order`");
}

static void ask_order(Judgment *j, FactionSet factions)
{
    const List known = storm_order_of(now(j));
    factions |= set_from_list(&known);
    Ask *q = question(j, NO_FACTION, QUESTION_TABLE_ORDER,
                      SAY(RULE_STORM_ORDER, "what is the storm order of {0}?", FACTIONS(factions)));
    offer_orders(q, &known, factions);
    accept_any(q);
    const List *order = &ask(q)->terms.factions;
    check_order(j, order, &known, factions);
    supply_fact(j)->order = *order;
    for (int i = 0; i < order->count; i++)
        list_include(&supply_fact(j)->players, order->items[i]);
}

List in_storm_order(Judgment *j, FactionSet factions)
{
    if (set_size(factions) < 2)
        return set_as_list(factions);
    if (known_order(j, factions).count < set_size(factions))
        ask_order(j, factions);
    return known_order(j, factions);
}

bool precedes(Judgment *j, Faction a, Faction b)
{
    const FactionSet pair = set_of(a) | set_of(b);
    const bool unanswered = known_order(j, pair).count < set_size(pair) &&
                            find_choice(j, NO_FACTION, QUESTION_TABLE_ORDER, NO_FACTION) < 0;
    if (unanswered && pair == (set_of(j->guess.first) | set_of(j->guess.second))) {
        assume(j, &now(j)->order,
               NOTE("{0} is before {1} in storm order; the other way round gives the same outcome",
                    FACTION(j->guess.first), FACTION(j->guess.second)));
        return a == j->guess.first;
    }
    if (unanswered && !j->guess.first)
        j->guess = (OrderGuess){a, b};
    return in_storm_order(j, pair).items[0] == a;
}

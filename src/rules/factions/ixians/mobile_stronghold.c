#include "rules/factions/ixians/mobile_stronghold.h"

#include "rules/factions/ixians/stronghold_route.h"
#include "rules/modules/discoveries/first_entry.h"
#include "rules/modules/homeworlds/state.h"
#include "rules/phases/storm/storm.h"
#include "rules/rules.h"

enum { USUAL_RANGE = 3, KARAMA_RANGE = 2, SPICE_PER_FORCE = 2 };

static const Territory STRONGHOLD = TERRITORY_HIDDEN_MOBILE_STRONGHOLD;

static Place pointed_at(const Judgment *j)
{
    return now(j)->board[whole_of(STRONGHOLD)].within;
}

static bool can_be_pointed_at(Place place)
{
    return place != PLACE_RESERVES && is_on_map(territory_of(place)) && !is_stronghold(territory_of(place));
}

static Place with_sector(Judgment *j, Place place, const char *verb)
{
    if (!lacks_sector(place))
        return place;
    return ask_sector(j, territory_of(place),
                      SAY(RULE_IXIANS_MOBILE_STRONGHOLD,
                          "which sector of {0} does the Hidden Mobile Stronghold {1}?", PLACE(place),
                          WORDS(verb)));
}

static void check_target(Judgment *j, Place to, Rule rule)
{
    require(j, can_be_pointed_at(to),
            SAY(rule,
                "the Hidden Mobile Stronghold must point at a territory of the map that is not a stronghold, "
                "so not at {0}",
                PLACE(to)));
}

static void place_stronghold(Judgment *j, Place to)
{
    const Rule rule = RULE_IXIANS_MOBILE_STRONGHOLD_PLACEMENT;
    check_target(j, to, rule);
    const Place place = with_sector(j, to, "point at");
    const Say *step = SAY(rule, "the Ixians point the Hidden Mobile Stronghold at {0}", PLACE(place));
    amend(j, step)->board[whole_of(STRONGHOLD)].within = place;
    headline(j, step);
}

void place_mobile_stronghold_if_due(Judgment *j)
{
    if (pointed_at(j) || !group_size(forces_in(now(j), IXIANS, STRONGHOLD)) || !is_first_turn(j))
        return;
    Ask *q = question(j, IXIANS, QUESTION_MOBILE_STRONGHOLD,
                      SAY(RULE_IXIANS_MOBILE_STRONGHOLD_PLACEMENT,
                          "where do the Ixians point the Hidden Mobile Stronghold?"));
    EACH_PLACE (place) {
        if (can_be_pointed_at(place) && !lacks_sector(place))
            offer_value(q, place);
    }
    accept_any(q);
    place_stronghold(j, ask(q)->terms.to);
}

static Place starting_place(Judgment *j)
{
    if (!pointed_at(j))
        bad_case(j, NULL, NOTE("the case does not say where the Hidden Mobile Stronghold is"),
                 "state `board: {hidden-mobile-stronghold: {within: PLACE}}`");
    return with_sector(j, pointed_at(j), "start from");
}

static Route checked_route(Judgment *j, const Terms *terms, int range, Rule rule)
{
    presume_forces(j, IXIANS, whole_of(STRONGHOLD), regulars(1));
    require(j, group_size(forces_in(now(j), IXIANS, STRONGHOLD)),
            SAY(rule, "the Ixians have no forces inside the Hidden Mobile Stronghold"));
    require(
        j, !homeworld_is_low(j, TERRITORY_IX),
        SAY(RULE_HOMEWORLD_IX_LOW, "with Ix at Low, the Ixians may not move the Hidden Mobile Stronghold"));
    check_target(j, terms->to, rule);
    stop_if_illegal(j);
    List stops = {0};
    list_append(&stops, starting_place(j));
    for (int i = 0; i < terms->waypoints.count; i++)
        list_append(&stops, with_sector(j, terms->waypoints.items[i], "cross"));
    if (!list_append(&stops, with_sector(j, terms->to, "stop in")))
        bad_case(j, &terms->waypoints, NOTE("this route names too many places"), NULL);
    return stronghold_route(j, &stops, range, rule);
}

/* Spice that is stated without a sector lies where it blows. */
static Place spice_under(Judgment *j, Place place)
{
    const Place whole = whole_of(territory_of(place));
    const int sector = place_info(place)->sector;
    if (whole == place || !now(j)->board[whole].spice ||
        territory_info(territory_of(place))->blow_sector != sector)
        return place;
    assume(j, &now(j)->board[whole].spice,
           NOTE("the spice in {0} lies in sector {1}, where it blows", PLACE(whole), NUMBER(sector)));
    return whole;
}

static void gather_spice(Judgment *j, const Route *route)
{
    if (withheld(j, IXIANS, QUESTION_STRONGHOLD_SPICE))
        return;
    const int crew = group_size(forces_in(now(j), IXIANS, STRONGHOLD)), most = SPICE_PER_FORCE * crew;
    for (int i = 0; i < route->places.count; i++) {
        const Place place = spice_under(j, route->places.items[i]);
        const int there = now(j)->board[place].spice, taken = there < most ? there : most;
        if (taken && pile_index(&route->places, route->places.items[i]) == i)
            take_spice(j, place, IXIANS, taken,
                       SAY(RULE_IXIANS_MOBILE_STRONGHOLD_SPICE,
                           "it gathers {0} of the {1} spice in {2}, at up to {3} for each of {4} Ixian "
                           "[4:force|forces]",
                           NUMBER(taken), NUMBER(there), PLACE(place), NUMBER(SPICE_PER_FORCE),
                           NUMBER(crew)));
    }
}

static void travel(Judgment *j, const Route *route, Rule rule)
{
    const Place from = route->places.items[0], to = route->places.items[route->places.count - 1];
    amend(j, SAY(rule, "the Hidden Mobile Stronghold moves {0} [0:territory|territories], from {1} to {2}",
                 NUMBER(route->length), PLACE(from), PLACE(to)))
        ->board[whole_of(STRONGHOLD)]
        .within = to;
    headline(j, NOTE("the Hidden Mobile Stronghold moves to {0}", PLACE(to)));
    gather_spice(j, route);
}

static bool first_entry_is_open(const Judgment *j)
{
    EACH_PLACE (place) {
        if (now(j)->board[place].newly_revealed)
            return true;
    }
    return false;
}

static void judge_placement(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_IXIANS_MOBILE_STRONGHOLD_PLACEMENT;
    require(j, !pointed_at(j),
            SAY(RULES(RULE_IXIANS_MOBILE_STRONGHOLD_MOVEMENT, rule),
                "once placed, the Hidden Mobile Stronghold cannot move before the second turn"));
    require(j, now(j)->storm || now(j)->this_phase.done || !now(j)->phase,
            SAY(rule, "the Hidden Mobile Stronghold is placed only after the first storm has moved"));
    place_stronghold(j, terms->to);
}

void judge_move_stronghold(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_IXIANS_MOBILE_STRONGHOLD_MOVEMENT;
    if (terms->by != IXIANS)
        refuse(j, SAY(rule, "only the Ixians can move the Hidden Mobile Stronghold"));
    if (is_first_turn(j)) {
        judge_placement(j, terms);
        return;
    }
    require_storm_to_come(j, rule);
    require(j, !now(j)->this_phase.stronghold_moved,
            SAY(rule, "the Hidden Mobile Stronghold has already moved in this Storm phase"));
    const Route route = checked_route(j, terms, USUAL_RANGE, rule);
    advantage_required(j, IXIANS, rule);
    advantage_required(j, IXIANS, RULE_IXIANS_MOBILE_STRONGHOLD_SPICE);
    if (first_entry_is_open(j))
        say(j, SAY(RULE_EXPANSION_TURN_STORM,
                   "free entry into a new Discovery location comes before this move"));
    close_first_entry(j);
    travel(j, &route, rule);
    amend(j, UNDER(NO_RULE))->this_phase.stronghold_moved = true;
}

void play_ixian_karama(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_IXIANS_SPECIAL_KARAMA;
    const Terms *wanted = &peek_claim(j, terms->by, QUESTION_SPECIAL_KARAMA)->terms;
    const PhaseFacts *phase = &now(j)->this_phase;
    if (!wanted->to)
        bad_case(j, &terms->card, NOTE("the Ixians' special Karama needs a destination"),
                 "answer `ixians.special_karama: {to: PLACE}`");
    if (require_phase(j, PHASE_SHIPMENT_AND_MOVEMENT, rule))
        require(j, (!phase->acting || phase->acting == IXIANS) && !list_has(&phase->finished, IXIANS),
                SAY(rule, "the Ixians can use this power only on their own turn of Shipment and Movement"));
    const Route route = checked_route(j, wanted, KARAMA_RANGE, rule);
    if (!special_karama(j, IXIANS, rule))
        prevent(j, NOTE("the Ixians' Karama is itself stopped"));
    travel(j, &route, rule);
}

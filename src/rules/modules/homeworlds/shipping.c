/* Shipping to, from and between Homeworlds. */
#include "rules/entry/powers.h"
#include "rules/modules/homeworlds/parts.h"
#include "rules/phases/movement/powers.h"
#include "rules/phases/movement/turns.h"
#include "rules/rules.h"

enum { STRONGHOLD_PLACES = 2 };

bool crowds_homeworld(Judgment *j, const Passage *passage, Say *why)
{
    const Territory world = territory_of(passage->to);
    const Faction by = passage->by, native = territory_info(world)->native;
    if (!is_homeworld(world) || allied(j, by, native))
        return false;
    const FactionSet others =
        (factions_in(now(j), world) | (group_size(natives_on(j, world)) ? set_of(native) : 0)) &
        (FactionSet)~set_of(by);
    *why = *SAY(RULE_SHIPMENT_OCCUPANCY, "{0} has no room for {1} beside {2}", TERRITORY(world), FACTION(by),
                FACTIONS(others));
    return set_size(others) >= STRONGHOLD_PLACES || set_has(others, ally(j, by));
}

bool reaches_allys_world(Judgment *j, const Passage *passage, Say *why)
{
    const Territory world = territory_of(passage->to);
    if (!is_homeworld(world) || !allied(j, passage->by, territory_info(world)->native))
        return false;
    *why = *NOTE("{0} is the Homeworld of {1's} ally, and is closed to {1}", TERRITORY(world),
                 FACTION(passage->by));
    return true;
}

bool goes_to_homeworld(Judgment *j, const Passage *passage)
{
    if (passage->to != PLACE_RESERVES)
        return is_homeworld(territory_of(passage->to));
    return way_info(passage->way)->travel == TRAVEL_SHIPMENT && module(j, MODULE_HOMEWORLDS) &&
           reading(j, RULING_SHIPMENT_HOME) == READING_TO_HOMEWORLD;
}

bool takes_advisors_off_world(Judgment *j, const Passage *passage, Say *why)
{
    if (!passage->from.forces.advisors || !goes_to_homeworld(j, passage))
        return false;
    *why = *NOTE("advisors cannot be sent to a Homeworld");
    return true;
}

void require_world_in_play(Judgment *j, const Passage *passage)
{
    const Territory world = territory_of(passage->to);
    const Faction native = territory_info(world)->native;
    require(j, taken_as_playing(j, native),
            SAY(RULE_HOMEWORLD_SHIPMENT, "{0} is not in play, since {1} [1:is|are] not in the game",
                TERRITORY(world), FACTION(native)));
    require(j, world != TERRITORY_SALUSA_SECUNDUS || advanced(j),
            SAY(RULE_HOMEWORLD_EMPEROR_BASIC, "in the Basic game the Emperor has Kaitain alone"));
}

static Rule licence_from_invaded_world(Judgment *j, const Shipment *shipment)
{
    const Rule borrowed = guild_licence(j, shipment);
    if (shipment->end == END_RESERVES) {
        require(j, borrowed,
                SAY(RULE_HOMEWORLD_OWN_WORLD, "{0} cannot ship forces back to {0:its} own Homeworld",
                    FACTION(shipment->by)));
        return borrowed == RULE_HOMEWORLD_JUNCTION_HIGH ? borrowed : RULE_HOMEWORLD_OWN_WORLD;
    }
    if (borrowed)
        return borrowed;
    require(j, reading(j, RULING_HOMEWORLD_INVADERS_TO_ARRAKIS) == READING_LIKE_RESERVES,
            SAY(RULE_HOMEWORLD_BETWEEN_WORLDS,
                "invaders come down to Arrakis only by a cross-shipment, which {0} may not make",
                FACTION(shipment->by)));
    return RULE_HOMEWORLD_BETWEEN_WORLDS;
}

static Rule licence_to_invade(Judgment *j, const Shipment *shipment)
{
    if (guild_licence(j, shipment) == RULE_HOMEWORLD_JUNCTION_HIGH)
        return RULE_HOMEWORLD_JUNCTION_HIGH;
    if (shipment->start == END_RESERVES)
        return RULE_HOMEWORLD_SHIPMENT;
    if (shipment->start == END_HOMEWORLD)
        return RULE_HOMEWORLD_BETWEEN_WORLDS;
    require(j, shipment->by == GUILD,
            SAY(RULE_HOMEWORLD_FROM_ARRAKIS,
                "only the Guild ships from Arrakis to a Homeworld, unless High Junction offers the service"));
    return RULE_HOMEWORLD_FROM_ARRAKIS;
}

bool homeworld_licence(Judgment *j, Shipment *shipment)
{
    const bool foreign = shipment->start == END_HOMEWORLD || shipment->end == END_HOMEWORLD;
    if (foreign || is_homeworld(territory_of(shipment->terms->to)) ||
        is_homeworld(territory_of(shipment->terms->from.place)))
        require_in_play(j, RULE_HOMEWORLD_SHIPMENT);
    if (!foreign)
        return false;
    stop_if_illegal(j);
    const Rule licence = shipment->end == END_HOMEWORLD ? licence_to_invade(j, shipment)
                                                        : licence_from_invaded_world(j, shipment);
    if (!shipment->licence)
        shipment->licence = licence;
    return true;
}

static bool is_imperial(Place place)
{
    return place == PLACE_KAITAIN || place == PLACE_SALUSA_SECUNDUS;
}

static void leave_world(Judgment *j, Territory world, Group forces)
{
    const Group natives = natives_on(j, world);
    require(j, group_contains(natives, forces),
            SAY(RULE_HOMEWORLD_EMPEROR_ADVANCED,
                "the Emperor has {0} on {1}, and so cannot take {2} from there", FORCES(EMPEROR, natives),
                TERRITORY(world), FORCES(EMPEROR, forces)));
    stop_if_illegal(j);
    natives_leave(j, world, forces);
}

void leave_homeworld(Judgment *j, const Passage *passage)
{
    const Origin *from = passage->named ? passage->named : &(Origin){0};
    const Group forces = passage->from.forces;
    if (passage->by != EMPEROR || passage->from.places[0] != PLACE_RESERVES ||
        !applies(j, RULE_HOMEWORLD_EMPEROR_SHIPMENT))
        return;
    /* Unless the action says otherwise, each kind comes first from the world where it is at home. */
    const Group spare = group_minus(forces, natives_on(j, TERRITORY_KAITAIN)),
                salusa = natives_on(j, TERRITORY_SALUSA_SECUNDUS);
    Group from_salusa = {.regular = spare.regular,
                         .elite = forces.elite < salusa.elite ? forces.elite : salusa.elite};
    if (is_imperial(from->place) || from->count)
        from_salusa = from->place == PLACE_SALUSA_SECUNDUS ? forces : (Group){0};
    for (int i = 0; i < from->count; i++)
        if (from->parts[i].place == PLACE_SALUSA_SECUNDUS)
            from_salusa = from->parts[i].forces;
    const Group from_kaitain = group_minus(forces, from_salusa);
    if (group_size(from_salusa) && group_size(from_kaitain))
        say(j, SAY(RULE_HOMEWORLD_EMPEROR_SHIPMENT,
                   "the shipment draws {0} from Kaitain and {1} from Salusa Secundus",
                   FORCES(EMPEROR, from_kaitain), FORCES(EMPEROR, from_salusa)));
    leave_world(j, TERRITORY_KAITAIN, from_kaitain);
    leave_world(j, TERRITORY_SALUSA_SECUNDUS, from_salusa);
}

bool emperor_changes_world(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_HOMEWORLD_EMPEROR_MOVE;
    const Place from = terms->from.count ? terms->from.parts[0].place : terms->from.place;
    if (terms->by != EMPEROR || !is_imperial(from) || !is_imperial(terms->to) || from == terms->to)
        return false;
    require_in_play(j, rule);
    stop_if_illegal(j);
    const Group natives = natives_on(j, territory_of(from));
    const Group forces = terms->forces_known ? terms->forces
                         : terms->from.count ? terms->from.parts[0].forces
                                             : natives;
    require(j, group_size(forces) && group_contains(natives, forces),
            SAY(rule, "the Emperor has {0} on {1}, and so cannot move {2}", FORCES(EMPEROR, natives),
                PLACE(from), FORCES(EMPEROR, forces)));
    take_turn(j, EMPEROR);
    const Say *step = SAY(rule, "the Emperor moves {0} from {1} to {2}", FORCES(EMPEROR, forces), PLACE(from),
                          PLACE(terms->to));
    shift_emperor_reserves(j, territory_of(terms->to), forces, step);
    count_move(j, EMPEROR, territory_of(terms->to), forces);
    headline(j, step);
    return true;
}

/* Shipping to, from and between Homeworlds. */
#include "rules/modules/homeworlds/parts.h"
#include "rules/phases/movement/powers.h"
#include "rules/phases/movement/turns.h"
#include "rules/rules.h"

enum { STRONGHOLD_PLACES = 2 };

static void check_capacity(Judgment *j, Faction by, Territory world)
{
    const Faction native = territory_info(world)->native;
    const FactionSet others =
        (factions_in(now(j), world) | (group_size(natives_on(j, world)) ? set_of(native) : 0)) &
        (FactionSet)~set_of(by);
    if (set_size(others) < STRONGHOLD_PLACES && !set_has(others, ally(j, by)))
        return;
    if (reading(j, RULING_HOMEWORLD_CAPACITY) == READING_LIKE_STRONGHOLD)
        violate(j,
                SAY(RULES(RULE_HOMEWORLD_SHIPMENT, RULE_SHIPMENT_OCCUPANCY),
                    "{0} has no room for {1} beside {2}", TERRITORY(world), FACTION(by), FACTIONS(others)));
    else
        say(j,
            SAY(RULE_HOMEWORLD_NOT_TERRITORY,
                "{0} is no territory, so any number of factions may be there, allies too", TERRITORY(world)));
}

static void check_target(Judgment *j, Faction by, Territory world)
{
    const Faction native = territory_info(world)->native;
    require(j, taken_as_playing(j, native),
            SAY(RULE_HOMEWORLD_SHIPMENT, "{0} is not in play, since {1} [1:is|are] not in the game",
                TERRITORY(world), FACTION(native)));
    require(j, world != TERRITORY_SALUSA_SECUNDUS || advanced(j),
            SAY(RULE_HOMEWORLD_EMPEROR_BASIC, "in the Basic game the Emperor has Kaitain alone"));
    if (require(j, !allied(j, by, native),
                SAY(RULE_HOMEWORLD_ALLY_WORLD, "{0} is the Homeworld of {1's} ally, and is closed to {1}",
                    TERRITORY(world), FACTION(by))))
        check_capacity(j, by, world);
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
    check_target(j, shipment->by, territory_of(shipment->to));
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

void leave_homeworld(Judgment *j, const Shipment *shipment)
{
    const Origin *from = &shipment->terms->from;
    const Group forces = shipment->from.forces;
    if (shipment->by != EMPEROR || shipment->start != END_RESERVES ||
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

bool homeworld_move(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_HOMEWORLD_EMPEROR_MOVE;
    const Place from = terms->from.count ? terms->from.parts[0].place : terms->from.place;
    if (!is_homeworld(territory_of(from)) && !is_homeworld(territory_of(terms->to)))
        return false;
    if (terms->by != EMPEROR || !is_imperial(from) || !is_imperial(terms->to) || from == terms->to)
        refuse(j, SAY(RULE_HOMEWORLD_NOT_TERRITORY,
                      "a Homeworld borders nothing, so forces reach or leave one only by shipment"));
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

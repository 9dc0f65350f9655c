/* The action `ship`: the stages and their timing windows, in the order of play. */
#include "rules/entry/passage.h"
#include "rules/phases/movement/access.h"
#include "rules/phases/movement/powers.h"
#include "rules/phases/movement/turns.h"
#include "rules/rules.h"

static End end_at(Faction faction, Place place)
{
    const Territory territory = territory_of(place);
    if (!place || place == PLACE_RESERVES || territory_info(territory)->native == faction)
        return END_RESERVES;
    return is_homeworld(territory) ? END_HOMEWORLD : END_ARRAKIS;
}

static Departure from_reserves(Judgment *j, const Terms *terms)
{
    Group forces = terms->forces;
    for (int i = 0; !terms->forces_known && i < terms->from.count; i++)
        forces = group_plus(forces, terms->from.parts[i].forces);
    if (!terms->forces_known && !terms->from.count)
        bad_case(j, NULL, NOTE("`ship` needs `forces`"), "say how many are shipped, as in `forces: 3`");
    return departure_from(PLACE_RESERVES, forces);
}

static bool is_off_planet(Judgment *j, const Shipment *shipment)
{
    return shipment->start == END_HOMEWORLD ||
           (shipment->start == END_RESERVES && !has_reserves_on_planet(now(j), shipment->by)) ||
           (shipment->end == END_HOMEWORLD && reading(j, RULING_FREMEN_INVASION) == READING_OFF_PLANET);
}

static Shipment read_shipment(Judgment *j, const Terms *terms)
{
    const Place origin = terms->from.count ? terms->from.parts[0].place : terms->from.place;
    Shipment shipment = {.by = terms->by,
                         .terms = terms,
                         .start = end_at(terms->by, origin),
                         .end = end_at(terms->by, terms->to)};
    shipment.from = shipment.start == END_RESERVES
                        ? from_reserves(j, terms)
                        : departure_of(j, terms->by, terms, RULE_SHIPMENT_RESERVES);
    shipment.to = shipment.end == END_RESERVES ? PLACE_RESERVES : landing_place(j, &terms->to);
    shipment.paid_for = group_size(shipment.from.forces);
    shipment.off_planet = is_off_planet(j, &shipment);
    return shipment;
}

static void check_shipment_left(Judgment *j, const Shipment *shipment)
{
    const TurnFacts *turn = &facts_of(j, shipment->by)->this_turn;
    if (guild_may_ship_again(j, shipment))
        return;
    if (turn->shipped && !may_ship_after_stop(j, shipment))
        violate(j,
                SAY(RULES(RULE_SHIPMENT_ONCE, turn->shipment_stopped ? RULE_GUILD_SPECIAL_KARAMA : NO_RULE),
                    "{0} [0:has|have] already had {0:its} one shipment this turn", FACTION(shipment->by)));
    require(j, !turn->moves,
            SAY(RULE_SHIPMENT_ORDER, "{0} [0:has|have] already moved, and so can no longer ship this turn",
                FACTION(shipment->by)));
}

static void check_licence(Judgment *j, Shipment *shipment)
{
    if (shipment->start == END_RESERVES && shipment->end == END_RESERVES)
        refuse(j, SAY(RULES(RULE_SHIPMENT_RESERVES,
                            module(j, MODULE_HOMEWORLDS) ? RULE_HOMEWORLD_OWN_WORLD : NO_RULE),
                      "those forces are in {0's} reserves already", FACTION(shipment->by)));
    if (homeworld_licence(j, shipment) || fremen_licence(j, shipment))
        return;
    if (shipment->start == END_RESERVES)
        shipment->licence = RULE_SHIPMENT_RESERVES;
    else
        require_guild_licence(j, shipment);
}

static void check_origin(Judgment *j, const Shipment *shipment)
{
    const Departure *from = &shipment->from;
    if (shipment->start == END_RESERVES) {
        const Group reserves = forces_at(j, shipment->by, PLACE_RESERVES);
        Group tokens = group_as(from->forces, STANCE_FIGHTERS);
        tokens.no_field = NO_NO_FIELD;
        require(j, shipment->paid_for > 0,
                SAY(RULE_SHIPMENT_RESERVES, "a shipment brings at least one force"));
        require(j, group_contains(reserves, tokens),
                SAY(RULE_SHIPMENT_RESERVES, "{0} [0:has|have] {1} in reserve, and so cannot ship {2}",
                    FACTION(shipment->by), FORCES(shipment->by, reserves), FORCES(shipment->by, tokens)));
        return;
    }
    require(j, from->territory != territory_of(shipment->to),
            SAY(RULE_GUILD_CROSS_SHIPMENT,
                "a cross-shipment goes to another territory, and these forces are in {0} already",
                TERRITORY(from->territory)));
}

static Way way_of(const Shipment *shipment)
{
    switch (shipment->licence) {
    case RULE_SHIPMENT_RESERVES:
    case RULE_HOMEWORLD_SHIPMENT:
        return WAY_SHIPMENT;
    case RULE_FREMEN_SHIPMENT:
        return WAY_FREMEN_ARRIVAL;
    case RULE_GUILD_ALLIANCE_CROSS_SHIPMENT:
        return WAY_ALLY_CROSS_SHIPMENT;
    case RULE_HOMEWORLD_JUNCTION_HIGH:
        return WAY_JUNCTION;
    case RULE_NEXUS_GUILD_SECRET_ALLY:
        return WAY_GUILD_SECRET_ALLY;
    case RULE_HOMEWORLD_BETWEEN_WORLDS:
        return WAY_BETWEEN_WORLDS;
    case RULE_RICHESE_NO_FIELD:
        return WAY_NO_FIELD;
    case RULE_RICHESE_ALLY_NO_FIELD:
        return WAY_ALLY_NO_FIELD;
    default:
        return WAY_CROSS_SHIPMENT;
    }
}

static Passage passage_of(const Shipment *shipment)
{
    return (Passage){.way = way_of(shipment),
                     .by = shipment->by,
                     .from = shipment->from,
                     .to = shipment->to,
                     .rule = shipment->start == END_RESERVES ? NO_RULE : shipment->licence,
                     .named = &shipment->terms->from,
                     .off_planet = shipment->off_planet,
                     .on_own_turn = true};
}

static void land(Judgment *j, const Shipment *shipment, Passage *passage)
{
    const Departure *from = &shipment->from;
    const Arg by = FACTION(shipment->by), forces = FORCES(shipment->by, from->forces),
              to = PLACE(shipment->to);
    const Territory territory = territory_of(shipment->to);
    const Say *step = shipment->start == END_RESERVES
                          ? SAY(shipment->licence, "{0} [0:ships|ship] {1} to {2}", by, forces, to)
                          : SAY(shipment->licence, "{0} [0:ships|ship] {1} from {3} to {2}", by, forces, to,
                                TERRITORY(from->territory));
    headline(j, step);
    passage->step = step;
    pass_forces(j, passage, STAGE_LANDED);
    if (shipment->end == END_ARRAKIS && whole_of(territory) != shipment->to)
        say(j, UNDER(RULE_SHIPMENT_SECTOR));
    if (territory == TERRITORY_HIDDEN_MOBILE_STRONGHOLD)
        say(j, UNDER(RULE_IXIANS_MOBILE_STRONGHOLD_ENTRY));
    amend(j, UNDER(RULE_SHIPMENT_ONCE))->factions[shipment->by].this_turn.shipped = true;
}

static void check_shipment(Judgment *j, Shipment *shipment)
{
    check_shipment_left(j, shipment);
    check_no_field_shipment(j, shipment);
    check_licence(j, shipment);
    check_origin(j, shipment);
}

static void price_shipment(Judgment *j, Shipment *shipment)
{
    five_for_one(j, shipment);
    smuggler_adds_one(j, shipment);
    check_fare(j, shipment);
}

bool may_retake_shipment(Judgment *j, Faction by)
{
    const bool retaken = reading(j, RULING_SHIPMENT_AFTER_KARAMA) == READING_CHOOSES_AGAIN;
    turn_notes(j, by)->shipped |= !retaken;
    return retaken;
}

/* The shipment is legal, and may yet be prevented. */
static void declare_shipment(Judgment *j, const Shipment *shipment, Passage *passage)
{
    take_turn(j, shipment->by);
    if (karama_is_aimed_at(j, shipment->licence) || karama_is_aimed_at(j, RULE_GUILD_SHIPMENT_TYPES))
        may_retake_shipment(j, shipment->by);
    use_guild_licence(j, shipment);
    use_no_field(j, shipment);
    ship_after_stop(j, shipment->by);
    if (!pass_forces(j, passage, STAGE_DECLARED))
        lose_shipment_to_guild(j, shipment);
    explain_smuggling(j, shipment);
}

static void after_landing(Judgment *j, const Shipment *shipment, Group had)
{
    no_field_landed(j, shipment);
    fremen_landed(j, shipment);
    note_visit(j, shipment->by, territory_of(shipment->to), had, RULE_ALLIANCE_SHIP_THROUGH);
}

void judge_ship(Judgment *j, const Terms *terms)
{
    check_turn(j, terms->by);
    Shipment shipment = read_shipment(j, terms);
    check_shipment(j, &shipment);
    Passage passage = passage_of(&shipment);
    pass_forces(j, &passage, STAGE_CHECKED);
    price_shipment(j, &shipment);
    declare_shipment(j, &shipment, &passage);
    pay_fare(j, &shipment);
    land(j, &shipment, &passage);
    after_landing(j, &shipment, passage.had);
    pass_forces(j, &passage, STAGE_ENTERED);
}

#include "rules/phases/movement/landing.h"

#include "rules/phases/movement/powers.h"
#include "rules/rules.h"

static void add_part(Departure *departure, Place place, Group forces)
{
    if (departure->count == ORIGIN_PARTS || !group_size(forces))
        return;
    departure->places[departure->count] = place;
    departure->parts[departure->count++] = forces;
    departure->forces = group_plus(departure->forces, forces);
}

Departure departure_from(Place place, Group forces)
{
    return (Departure){
        .territory = territory_of(place), .count = 1, .places = {place}, .parts = {forces}, .forces = forces};
}

Departure departure_by_parts(const Origin *origin)
{
    Departure departure = {0};
    for (int i = 0; i < origin->count; i++)
        add_part(&departure, origin->parts[i].place, origin->parts[i].forces);
    departure.territory = territory_of(departure.places[0]);
    return departure;
}

Departure part_in(const Departure *departure, Territory territory)
{
    Departure part = {.territory = territory};
    for (int i = 0; i < departure->count; i++)
        if (territory_of(departure->places[i]) == territory)
            add_part(&part, departure->places[i], departure->parts[i]);
    return part;
}

List territories_left(const Departure *departure)
{
    List territories = {0};
    for (int i = 0; i < departure->count; i++)
        if (!list_has(&territories, territory_of(departure->places[i])))
            list_append(&territories, territory_of(departure->places[i]));
    return territories;
}

/* A plain number of Bene Gesserit means whichever side is up. */
static Group as_they_stand(const Judgment *j, Faction faction, Place place, Group forces)
{
    const bool advisors = faction == BENE_GESSERIT && stance_in(j, territory_of(place)) == STANCE_ADVISORS;
    return advisors ? group_as(forces, STANCE_ADVISORS) : forces;
}

/* The one place of a territory that the forces are taken from, where the case has named the whole of it. */
static Place sector_left_out(Judgment *j, Faction faction, Place whole)
{
    Place found = whole;
    int holding = 0;
    EACH_PLACE_OF (place, territory_of(whole)) {
        if (group_size(forces_at(j, faction, place))) {
            found = place;
            holding++;
        }
    }
    if (holding < 2)
        return pin_sector_if_stormy(j, found);
    const Territory territory = territory_of(whole);
    return ask_sector(
        j, territory,
        SAY(RULE_MOVEMENT_SECTORS, "which sector of {0} do the forces leave?", TERRITORY(territory)));
}

static void take_from(Judgment *j, Faction faction, Place place, Group forces, Departure *departure,
                      Rule rule)
{
    presume_forces(j, faction, place, forces);
    if (lacks_sector(place))
        place = sector_left_out(j, faction, place);
    presume_sector(j, faction, place);
    const Group present = forces_at(j, faction, place);
    forces = as_they_stand(j, faction, place, forces);
    require(j, group_contains(present, forces),
            SAY(rule, "{0} [0:has|have] {1} in {2}, and so cannot take {3} from there", FACTION(faction),
                FORCES(faction, present), PLACE(place), FORCES(faction, forces)));
    add_part(departure, place, forces);
}

static bool takes_everyone(const Judgment *j, Faction faction, const Terms *terms)
{
    const Place place = terms->from.place;
    const Group all = forces_in(now(j), faction, territory_of(place));
    return lacks_sector(place) &&
           (!terms->forces_known || group_equal(all, as_they_stand(j, faction, place, terms->forces)));
}

static void read_parts(Judgment *j, Faction faction, const Terms *terms, Departure *departure, Rule rule)
{
    const Origin *from = &terms->from;
    for (int i = 0; i < from->count; i++)
        if (from->parts[i].place == PLACE_RESERVES)
            bad_case(j, from, NOTE("reserves cannot be one part of a group"), NULL);
    presume_parts(j, faction, from);
    for (int i = 0; i < from->count; i++)
        take_from(j, faction, from->parts[i].place, from->parts[i].forces, departure, rule);
    if (terms->forces_known && group_size(terms->forces) != group_size(departure->forces))
        bad_case(j, &terms->forces, NOTE("`forces` differs from the sum of the groups under `from`"),
                 "leave `forces` out");
}

Departure departure_of(Judgment *j, Faction faction, const Terms *terms, Rule rule)
{
    const Origin *from = &terms->from;
    const Place first = from->count ? from->parts[0].place : from->place;
    if (first == PLACE_RESERVES)
        refuse(j, SAY(rule, "forces leave the reserves only by a shipment"));
    Departure departure = {.territory = territory_of(first)};
    if (from->count) {
        read_parts(j, faction, terms, &departure, rule);
    } else if (takes_everyone(j, faction, terms)) {
        if (group_size(forces_at(j, faction, first)))
            pin_sector_if_stormy(j, first);
        EACH_PLACE_OF (place, departure.territory) {
            add_part(&departure, place, forces_at(j, faction, place));
        }
    } else {
        presume_sector(j, faction, first);
        take_from(j, faction, first, terms->forces_known ? terms->forces : forces_at(j, faction, first),
                  &departure, rule);
    }
    if (departure.count == 0)
        refuse(j, SAY(rule, "{0} must take at least one force from {1}", FACTION(faction),
                      TERRITORY(departure.territory)));
    name_atreides_tokens(j, faction, &departure);
    return departure;
}

Place landing_place(Judgment *j, const Place *named)
{
    const Territory territory = territory_of(*named);
    if (*named == PLACE_RESERVES || is_homeworld(territory))
        return *named;
    const bool unplaced = !is_placed(now(j), territory) && !factions_in(now(j), territory);
    if (unplaced && territory == TERRITORY_HIDDEN_MOBILE_STRONGHOLD && playing(j, IXIANS)) {
        assume(j, &now(j)->storm, NOTE("the Hidden Mobile Stronghold is on the map, clear of the storm"));
    } else if (unplaced) {
        const Rule rule = terrain_of(territory) == TERRAIN_LOCATION ? RULE_DISCOVERY_LOCATION
                                                                    : RULE_IXIANS_MOBILE_STRONGHOLD_PLACEMENT;
        refuse(j, SAY(rule,
                      rule == RULE_DISCOVERY_LOCATION
                          ? "{0} has not been revealed; if it has, state where it lies"
                          : "{0} is not on the map: the position does not say where it lies",
                      TERRITORY(territory)));
    }
    if (!lacks_sector(*named) || !storm_touches(j, territory))
        return *named;
    return ask_sector(j, territory,
                      SAY(RULE_MOVEMENT_SECTORS,
                          "the storm covers part of {0}; in which sector do the forces land?",
                          TERRITORY(territory)));
}

bool is_stormbound(Judgment *j, Place place)
{
    if (place != PLACE_HIDDEN_MOBILE_STRONGHOLD)
        return in_storm(j, place);
    return in_storm(j, now(j)->board[place].within) &&
           reading(j, RULING_MOBILE_STRONGHOLD_STORM) == READING_CLOSED_BY_STORM;
}

/* The two ends of a shipment or move: the forces that set out, and the place where they land. */
#ifndef MENTAT_RULES_PHASES_MOVEMENT_LANDING_H
#define MENTAT_RULES_PHASES_MOVEMENT_LANDING_H

#include "judge/judgment.h"

/* The forces that leave one territory, sector by sector. */
typedef struct Departure {
    Territory territory;
    int count;
    Place places[ORIGIN_PARTS];
    Group parts[ORIGIN_PARTS];
    uint8_t atreides_tokens[ORIGIN_PARTS]; /* in Dune for Three, among each part's regular forces */
    bool tokens_presumed; /* those counts are the fewest possible, and the side is yet to be asked */
    Group forces;
} Departure;

/* Reads `from` and `forces`; without `forces`, all who are there. Missing forces break `rule`. */
Departure departure_of(Judgment *j, Faction faction, const Terms *terms, Rule rule);

/* For forces that a rule has picked. The primitives refuse any that are missing. */
Departure departure_from(Place place, Group forces);
Departure departure_by_parts(const Origin *origin);

List territories_left(const Departure *departure);
Departure part_in(const Departure *departure, Territory territory);

/* The place meant by `*named`, asking for its sector if the storm makes that matter. */
Place landing_place(Judgment *j, const Place *named);

/* As in_storm(), and also for the Hidden Mobile Stronghold while it points into the storm. */
bool is_stormbound(Judgment *j, Place place);

#endif

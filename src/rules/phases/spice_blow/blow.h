/* The Spice Blow. */
#ifndef MENTAT_RULES_PHASES_SPICE_BLOW_BLOW_H
#define MENTAT_RULES_PHASES_SPICE_BLOW_BLOW_H

#include "judge/judgment.h"

/* One spice blow: Spice Cards are turned until one shows a territory. */

typedef struct Yield {
    Place place;
    int spice; /* as printed */
} Yield;

Yield yield_of(SpiceCard card);
/* Whether this phase is known to have a blow still to turn. */
bool blow_is_to_come(const Position *position);

/* The Spice Deck. Below the cards that a position lists lie all those that it does not account for. */

/* Takes the top card, which must be `stated` if that is given. */
SpiceCard turn_spice_card(Judgment *j, SpiceCard stated);

/* The top card, left in place; unknown unless the position, a choice or the seed says what it is. */
SpiceCard look_at_spice_card(Judgment *j);

void discard_spice_card(Judgment *j, SpiceCard card, SpicePile pile, const Say *why);
void set_spice_card_aside(Judgment *j, SpiceCard card, const Say *why);
void shuffle_back_spice_cards(Judgment *j);

const Pile *spice_discards(const Judgment *j, SpicePile pile);

/* The territory where the card blows; none for a worm or the Sandtrout. */
Territory territory_on(SpiceCard card);

/* The territory last turned onto the pile, asking the table if need be. */
Territory last_blow(Judgment *j, SpicePile pile);

/* The territory last turned onto the pile, without asking: none if the position does not say. */
Territory known_last_blow(const Judgment *j, SpicePile pile);

/* A sandworm on the board. */

/* It devours what it can in the territory. `rule` is what brought it. */
void worm_devours(Judgment *j, Territory territory, Rule rule);

/* The same for a worm that the Fremen may then ride. */
void worm_appears(Judgment *j, Territory territory, Rule rule);

/* Notes one more ride from the territory, if Fremen are there. */
void offer_ride(Judgment *j, Territory territory);

/* Whether a waiting Sandtrout stops this worm; it is then discarded onto the pile. */
bool sandtrout_stops_worm(Judgment *j, SpicePile pile);

/* Where a worm appears matters only if a territory with a Spice Card holds something. */
bool worm_could_find_anything(const Judgment *j);

#endif

/* Ecaz's Ambassadors. */
#ifndef MENTAT_RULES_FACTIONS_ECAZ_AMBASSADORS_H
#define MENTAT_RULES_FACTIONS_ECAZ_AMBASSADORS_H

#include "rules/entry/arrival.h"

#define AMBASSADOR(id) NAMED(VOCABULARY_AMBASSADOR, id)

/* One use of an Ambassador's effect. */
typedef struct Embassy {
    Faction entrant, beneficiary;
    Territory territory;
} Embassy;

Ambassador ambassador_in(const Judgment *j, Territory territory);

/* Sends the Ambassador there, if any, back to supply. `why` is the storm's or the explosion's rule. */
void return_ambassador(Judgment *j, Territory territory, Rule why);

/* The token that this entry lets Ecaz trigger. If one lies there and it does not, says why. */
Ambassador ambassador_set_off(Judgment *j, const Entry *entry);
void offer_ambassador(Judgment *j, const Arrival *arrival);

/* Takes a triggered token off the board, to wherever it goes next. */
void retire_ambassador(Judgment *j, Territory territory, const Say *why);
void put_ambassador(Judgment *j, Ambassador token, Territory territory, const Say *why);

/* Whether the token is known to be one of the five random ones that Ecaz last drew. */
bool is_in_current_draw(const Judgment *j, Ambassador token);

/* The first draw, at set-up; and a new one, once all five are spent. */
void fill_ambassador_supply(Judgment *j);
void refresh_ambassadors(Judgment *j);

void apply_ambassador(Judgment *j, Ambassador token, const Embassy *embassy);
void guild_ambassador(Judgment *j, Faction beneficiary);
void fremen_ambassador(Judgment *j, Faction beneficiary);

#endif

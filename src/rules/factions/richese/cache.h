/* The Richese cache. */
#ifndef MENTAT_RULES_FACTIONS_RICHESE_CACHE_H
#define MENTAT_RULES_FACTIONS_RICHESE_CACHE_H

#include "judge/judgment.h"

/* An unknown cache is assumed to hold a card. */
bool cache_has_cards(Judgment *j);

/* Takes a card out, which the caller must put somewhere: the one `named`, or else the one that `picker`
 * picks. */
Card take_from_cache(Judgment *j, Faction picker, Card named, Rule why);

#endif

/* What Ambassadors and Terror tokens have in common. */
#ifndef MENTAT_RULES_ENTRY_TOKENS_H
#define MENTAT_RULES_ENTRY_TOKENS_H

#include "rules/entry/entry.h"

/* For placing a token: its owner must be in the game, and the territory on the map. */
void require_token_owner(Judgment *j, Faction owner, Rule rule);
bool require_on_map(Judgment *j, Territory territory, Rule rule);

bool accepts_alliance(Judgment *j, Faction entrant, Faction offered_by, Rule rule);

/* Checks the forces that an effect brings from reserves. */
void require_free_shipment(Judgment *j, Faction faction, Group forces, int most, Rule rule);

/* An effect that would have brought forces has fallen away, so the reactions claimed to them are moot. */
void forgo_nested_entry(Judgment *j);

#endif

/* What the Bene Gesserit may do when another faction arrives: Intrusion, and spiritual advisors. */
#ifndef MENTAT_RULES_FACTIONS_BENE_GESSERIT_ENTRY_H
#define MENTAT_RULES_FACTIONS_BENE_GESSERIT_ENTRY_H

#include "rules/entry/arrival.h"

/* Each says why not, where a player might expect it. */
bool allows_intrusion(Judgment *j, const Entry *entry);
bool earns_advisor(Judgment *j, const Entry *entry);

void offer_intrusion(Judgment *j, const Arrival *arrival);

/* Whether a force was sent. If so it has landed, and `sent` is its entry, still to be played out. */
bool send_advisor(Judgment *j, const Arrival *arrival, Entry *sent);

#endif

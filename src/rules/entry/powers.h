/* The powers that act as forces enter a territory, by the file that holds them. */
#ifndef MENTAT_RULES_ENTRY_POWERS_H
#define MENTAT_RULES_ENTRY_POWERS_H

#include "rules/entry/entry.h"

/* factions/bene_gesserit/advisors.c */
/* Each says why not, where a player might expect it. */
bool allows_intrusion(Judgment *j, const Entry *entry);
bool earns_advisor(Judgment *j, const Entry *entry);
void offer_intrusion(Judgment *j, const Arrival *arrival);
/* Whether a force was sent. If so it has landed, and `sent` is its entry, still to be played out. */
bool send_advisor(Judgment *j, const Arrival *arrival, Entry *sent);

/* factions/ecaz/ambassadors.c */
/* The token that this entry lets Ecaz trigger. If one lies there and it does not, says why. */
Ambassador ambassador_set_off(Judgment *j, const Entry *entry);
void offer_ambassador(Judgment *j, const Arrival *arrival);

/* factions/moritani/terror_trigger.c */
/* Whether this entry lets Moritani use a token. If one lies there and it does not, says why. */
bool sets_off_terror(Judgment *j, const Entry *entry);
void offer_terror(Judgment *j, const Arrival *arrival);
/* Keeps a trigger until the entrant's turn ends, and gives the next that is kept; NO_PLACE after the last. */
void put_off_terror(Judgment *j, const Arrival *arrival);
Place take_waiting_terror(Judgment *j, Faction entrant);

/* modules/tech_tokens.c */
/* As tech_triggered(), where a ruling decides whether a spiritual advisor counts. */
void heighliners_on_advisor(Judgment *j);

#endif

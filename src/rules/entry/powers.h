/* The powers that act as forces enter a territory, by the file that holds them. */
#ifndef MENTAT_RULES_ENTRY_POWERS_H
#define MENTAT_RULES_ENTRY_POWERS_H

#include "rules/entry/passage.h"

/* factions/bene_gesserit/advisors.c */
/* Settles the sides that Bene Gesserit forces leave and land with, and checks the one that is wanted. */
void choose_stance(Judgment *j, Passage *passage);
/* Gives a Karama its chance against a side that was chosen. */
void confirm_stance(Judgment *j, Passage *passage);
/* Says why a group that has landed shows the side that it does. */
void explain_stance(Judgment *j, const Passage *passage);
/* Each says why not, where a player might expect it. */
bool allows_intrusion(Judgment *j, const Entry *entry);
bool earns_advisor(Judgment *j, const Entry *entry);
void offer_intrusion(Judgment *j, const Arrival *arrival);
/* Whether a force was sent. If so it has landed, and `sent` is its entry, still to be played out. */
bool send_advisor(Judgment *j, const Arrival *arrival, Entry *sent);

/* factions/choam/worthless.c */
bool baliset_closes(const Judgment *j, Faction faction, Territory territory);
bool is_closed_by_baliset(Judgment *j, const Passage *passage, Say *why);
/* CHOAM's answer to a declared move. */
bool baliset_stops(Judgment *j, const Passage *passage);

/* factions/ecaz/ambassadors.c */
/* The token that this entry lets Ecaz trigger. If one lies there and it does not, says why. */
Ambassador ambassador_set_off(Judgment *j, const Entry *entry);
void offer_ambassador(Judgment *j, const Arrival *arrival);

/* factions/guild.c */
/* Its special Karama power. */
bool guild_stops(Judgment *j, const Passage *passage);

/* factions/ixians/mobile_stronghold.c */
bool reaches_mobile_stronghold(Judgment *j, const Passage *passage, Say *why);

/* factions/moritani/terror_trigger.c */
/* Whether this entry lets Moritani use a token. If one lies there and it does not, says why. */
bool sets_off_terror(Judgment *j, const Entry *entry);
void offer_terror(Judgment *j, const Arrival *arrival);
/* Keeps a trigger until the entrant's turn ends, and gives the next that is kept; NO_PLACE after the last. */
void put_off_terror(Judgment *j, const Arrival *arrival);
Place take_waiting_terror(Judgment *j, Faction entrant);

/* factions/richese/no_field.c */
bool carries_grounded_no_field(Judgment *j, const Passage *passage, Say *why);
/* What the Guild Ambassador lands: what was named, or the forces that a borrowed token stands for. */
Group ambassador_cargo(Judgment *j, Faction beneficiary, const Group *named);
/* False if a Karama stops the token. */
bool use_no_field_for_ambassador(Judgment *j, Faction beneficiary, NoField token);
/* Richese's token on the board is turned over when its ally ships under another. */
void reveal_earlier_no_field(Judgment *j);
/* `paired` is the second token of the Richese Cunning, if any. */
void note_no_field_shipped(Judgment *j, NoField token, NoField paired);

/* modules/homeworlds/shipping.c */
void require_world_in_play(Judgment *j, const Passage *passage);
bool reaches_allys_world(Judgment *j, const Passage *passage, Say *why);
bool crowds_homeworld(Judgment *j, const Passage *passage, Say *why);
bool takes_advisors_off_world(Judgment *j, const Passage *passage, Say *why);
/* A ruling says whether a shipment back to reserves does. */
bool goes_to_homeworld(Judgment *j, const Passage *passage);
/* Before reserves set out: notes which of the Emperor's worlds they leave. */
void leave_homeworld(Judgment *j, const Passage *passage);

/* modules/skills/skills.c */
void sandmaster_collects(Judgment *j, const Passage *passage);
void sandmaster_aboard(Judgment *j, const Pile *route); /* of the Hidden Mobile Stronghold */

/* modules/tech_tokens.c */
void heighliners_on_passage(Judgment *j, const Passage *passage);

#endif

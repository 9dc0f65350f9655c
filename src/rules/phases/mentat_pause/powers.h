/* The powers that act in the Mentat Pause, by the file that holds them. */
#ifndef MENTAT_RULES_PHASES_MENTAT_PAUSE_POWERS_H
#define MENTAT_RULES_PHASES_MENTAT_PAUSE_POWERS_H

#include "judge/judgment.h"

/* factions/bene_gesserit/bene_gesserit.c */
/* Who wins once the prediction is opened: after a win by strongholds, and after the last turn's count. */
FactionSet prediction_overrides(Judgment *j, FactionSet winners);
FactionSet prediction_on_final_count(Judgment *j, FactionSet winners);
void prediction_fails_on_special_victory(Judgment *j, FactionSet winners);

/* factions/choam/choam.c */
/* As the Mentat Pause begins. */
void inflation_turns_over(Judgment *j);

/* factions/ecaz/ecaz.c */
bool ecaz_wins_with_ally(Judgment *j);

/* factions/fremen/fremen.c */
/* On the last turn, when nobody has won by strongholds. */
bool fremen_special_victory(Judgment *j);

/* factions/guild.c */
bool guild_special_victory(Judgment *j);

/* factions/moritani/moritani.c */
void moritani_replaces_traitor(Judgment *j);

/* factions/moritani/terror_effects.c */
/* Nothing unless Extortion is waiting. */
void settle_extortion(Judgment *j);

/* modules/nexus/effects.c */
void replace_betrayed_traitors(Judgment *j);
/* Before another draw from the Traitor Deck: those owed to Harkonnen and Moritani, where they come first. */
void draw_owed_traitors_first(Judgment *j);

/* modules/tech_tokens.c */
bool holds_all_tech(const Judgment *j, Faction faction);

/* variant/victory.c */
/* In the variant only. */
FactionSet variant_winners(Judgment *j);

#endif

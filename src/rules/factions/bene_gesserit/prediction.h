/* The Bene Gesserit prediction. */
#ifndef MENTAT_RULES_FACTIONS_BENE_GESSERIT_PREDICTION_H
#define MENTAT_RULES_FACTIONS_BENE_GESSERIT_PREDICTION_H

#include "judge/judgment.h"

/* At set-up. */
void make_prediction(Judgment *j);

/* Who wins once the prediction is opened: after a win by strongholds, and after the last turn's count. */
FactionSet prediction_overrides(Judgment *j, FactionSet winners);
FactionSet prediction_on_final_count(Judgment *j, FactionSet winners);

void prediction_fails_on_special_victory(Judgment *j, FactionSet winners);

#endif

/* An action that binds another faction, or spends what is another's, needs that faction's word. */
#ifndef MENTAT_RULES_COMMON_CONSENT_H
#define MENTAT_RULES_COMMON_CONSENT_H

#include "judge/judgment.h"

/* A case is taken to have it, unless it says otherwise; a live game asks. A refusal prevents the action. */
void seek_consent(Judgment *j, Faction who, const Say *text);

/* For all that the action's own terms ask of others. */
void seek_consents(Judgment *j, const Action *action);

#endif

/* Running a case's actions in turn. The rules are passed in, since they lie above this folder. */
#ifndef MENTAT_JUDGE_RUN_H
#define MENTAT_JUDGE_RUN_H

#include "judge/judgment.h"
#include "judge/outcome.h"

typedef void (*ActionRules)(Judgment *j, const Action *action);

/* A storm order for two factions, tried in place of asking the table. */
typedef struct OrderGuess {
    Faction first, second;
} OrderGuess;

void run_case(ActionRules rules, const Case *proposal, const Readings *readings, const Outcome *guide,
              Outcome *out);

#endif

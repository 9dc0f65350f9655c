/* Who holds each Stronghold Card for the coming turn. */
#ifndef MENTAT_RULES_MODULES_STRONGHOLD_CARDS_CLAIM_H
#define MENTAT_RULES_MODULES_STRONGHOLD_CARDS_CLAIM_H

#include "judge/judgment.h"

void claim_stronghold_cards(Judgment *j);

#endif

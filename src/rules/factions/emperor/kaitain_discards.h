/* High Kaitain lets the Emperor pay to discard. */
#ifndef MENTAT_RULES_FACTIONS_EMPEROR_KAITAIN_DISCARDS_H
#define MENTAT_RULES_FACTIONS_EMPEROR_KAITAIN_DISCARDS_H

#include "judge/judgment.h"

/* As Bidding ends. */
void emperor_discards_on_kaitain(Judgment *j);

#endif

#ifndef MENTAT_TESTS_SELFPLAY_CHECKS_DISGUISE_H
#define MENTAT_TESTS_SELFPLAY_CHECKS_DISGUISE_H

#include "selfplay/checks/checks.h"

/* Makes it another case that should look the same to the viewer, by changing each secret of the catalogue. */
void disguise(Dice *dice, Case *proposal, const Report *seen);

#endif

/* The Emperor in the Revival phase: extra revivals for its ally, and its special Karama power. */
#ifndef MENTAT_RULES_FACTIONS_EMPEROR_REVIVAL_H
#define MENTAT_RULES_FACTIONS_EMPEROR_REVIVAL_H

#include "rules/phases/revival/revival.h"

int emperor_extras_cost(const Revival *revival);
void check_emperor_extras(Judgment *j, const Revival *revival);
void karama_on_emperor_extras(Judgment *j, const Revival *revival);
void revive_emperor_extras(Judgment *j, const Revival *revival);

/* Whether the Emperor claims its special Karama power, which then is the whole of this revival. */
bool emperor_revives_by_karama(Judgment *j, const Terms *terms);

#endif

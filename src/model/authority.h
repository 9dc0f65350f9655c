/* Where a rule or a ruling applies, how sure it is, and where it is best looked up. */
#ifndef MENTAT_MODEL_AUTHORITY_H
#define MENTAT_MODEL_AUTHORITY_H

#include "model/position.h"

/* The first citation of a page or a printed card; failing that, the first of all. */
const Citation *rule_best_source(Rule rule);
const Citation *ruling_best_source(Ruling ruling);

/* Its status in this game, since the print may answer a point for only one of the two. */
Status ruling_status(const Position *position, Ruling ruling);

/* Whether this reading is the publisher's printed answer, and so not provisional. */
bool follows_print(const Position *position, Ruling ruling, Reading reading);

bool is_advanced_rule(Rule rule);

#endif

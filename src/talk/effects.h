/* Carrying out what a phrase means. */
#ifndef MENTAT_TALK_EFFECTS_H
#define MENTAT_TALK_EFFECTS_H

#include "talk/understanding.h"

/* On failure these are false, with a misfit. */
bool carry_out(Attempt *attempt, const Phrase *phrase);

/* A path takes one value. `list` adds to those that it has. */
bool make_statement(Attempt *attempt, const char *path, const char *value, Force force, bool list);

/* Whether a statement at the path has one of the values, or any if they are empty. */
bool is_stated(const Attempt *attempt, const char *path, const char *values);

/* Whether the subject is the faction that acts, if one does. */
bool subject_acts(const Attempt *attempt);

#endif

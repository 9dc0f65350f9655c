/*
 * What people type for short, spelt out as the case format has it. A word is rewritten only where it could
 * not be read as it stands and has one meaning; any other is left for the reader to refuse.
 */
#ifndef MENTAT_CLI_SHORTHAND_H
#define MENTAT_CLI_SHORTHAND_H

#include "cli/case_options.h"

/* Rewrites the action's words, the facts and the choices, and moves each word to the list where it belongs.
 */
void spell_out_shorthand(CaseOptions *options);

#endif

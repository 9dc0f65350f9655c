/* Putting a judgment's sentences into words for one viewer. Everything here appends to `out`. */
#ifndef MENTAT_OUTPUT_SENTENCE_H
#define MENTAT_OUTPUT_SENTENCE_H

#include "analysis/view.h"
#include "base/english.h"
#include "judge/outcome.h"

/* With its first capital and its full stop; and without either. Neither tests the sentence's own audience. */
void word_sentence(const Say *say, Viewer viewer, Text *out);
void word_clause(const Say *say, Viewer viewer, Text *out);

/* The one-sentence answer to a case of `action_count` actions. */
void word_summary(const Outcome *outcome, size_t action_count, Viewer viewer, Text *out);

/* "3 forces and 1 Fedaykin". */
void word_forces(Faction owner, Group group, Text *out);

/* An id or a key with spaces for its hyphens and underscores: "place terror". */
void word_id_plainly(const char *id, Text *out);

/* Makes a capital of the letter `start` bytes into the text. */
void capitalise(Text *text, size_t start);

#endif

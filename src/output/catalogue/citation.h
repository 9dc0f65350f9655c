/* Sources in words. */
#ifndef MENTAT_OUTPUT_CATALOGUE_CITATION_H
#define MENTAT_OUTPUT_CATALOGUE_CITATION_H

#include "base/text.h"
#include "catalogue/tables.h"

/* "Dune FAQ (November 2020), p. 4 (via Audit of Moritani entry timing)" */
void word_citation(const Citation *citation, Text *out);

/* "FAQ p. 4 (second hand)", "printed card or token: Lasgun" */
void word_citation_briefly(const Citation *citation, Text *out);

/* Every source of the rule, after a word on what it rests on if that is not print. */
void word_sources(Rule rule, const char *separator, Text *out);

/* The one source to look it up in, briefly; after what it rests on, if that is not print. */
void word_best_source(Rule rule, Text *out);

/* Follows a ruling's question with " This is answered in print, FAQ p. 6 (second hand)."; nothing if it is
 * open. */
void word_answered(Ruling ruling, Status status, Text *out);

/* "open", "answered by a designer" or "answered in print, ...", with any game in which it stays open. */
void word_catalogue_status(Ruling ruling, Text *out);

/* The best source, less the long heading where it is one of the three audits, each a single page. */
Citation best_source_briefly(Rule rule);

#endif

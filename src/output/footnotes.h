/* The citations of a short verdict. Rules that share their best source share a number. */
#ifndef MENTAT_OUTPUT_FOOTNOTES_H
#define MENTAT_OUTPUT_FOOTNOTES_H

#include "judge/say.h"
#include "output/markup/page.h"

/* Zero is ready for use. */
typedef struct Footnotes {
    Rule rules[RULE_COUNT];      /* in order of first use */
    uint16_t number[RULE_COUNT]; /* by rule: its note, from 1; or 0 */
    size_t rule_count, count;
} Footnotes;

/* The notes that one line points to. Zero is none. */
typedef struct References {
    bool to[RULE_COUNT + 1]; /* by note */
} References;

void refer_to(Footnotes *notes, const Say *say, References *references);

/* Appends " [1][3]". */
void word_references(const Footnotes *notes, const References *references, Text *out);

/* A line for each: "[1] Who wins; Ties: rulebook p. 10 (second hand)". The rules' titles are optional. */
void page_footnotes(Page *page, const Footnotes *notes, bool titled);

#endif

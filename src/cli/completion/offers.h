/* The ways in which a word of a command line can go on. */
#ifndef MENTAT_CLI_COMPLETION_OFFERS_H
#define MENTAT_CLI_COMPLETION_OFFERS_H

#include "model/case.h"
#include "output/markup/sheet.h"

/* Set `word` and leave the rest zero. Release it with arena_free(). */
typedef struct Offers {
    const char *word; /* as far as it has been typed */
    Cells found;      /* whole words; one that ends in `=` or `.` is to be continued */
    bool files;
    Arena arena;
} Offers;

/* In each of these `rest` is the tail of the word that is being completed. */
void offer_word(Offers *offers, const char *rest, const char *candidate, const char *ending);
void offer_ids(Offers *offers, const char *rest, Vocabulary vocabulary, const char *ending);

void offer_term_keys(Offers *offers, const char *rest, const TermKey *terms, int count);
void offer_facts(Offers *offers, const char *rest, const Record *record);
void offer_choices(Offers *offers, const char *rest);
void offer_readings(Offers *offers, const char *rest);

/* `before` are the words between `mentat` and the one in `offers`. */
void complete_line(char *const *before, size_t count, Offers *offers);

#endif

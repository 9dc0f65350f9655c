/* The catalogue's ids with their figures, and the keys of a case, as sheets. */
#ifndef MENTAT_OUTPUT_CATALOGUE_LISTINGS_H
#define MENTAT_OUTPUT_CATALOGUE_LISTINGS_H

#include "output/markup/sheet.h"

typedef struct Listing {
    const char *name;
    Vocabulary vocabulary;
    void (*put_row)(Sheet *sheet, Id id); /* for each id of the vocabulary; it may put none, or several */
    void (*put_all)(Sheet *sheet);        /* in place of those two */
} Listing;

enum { LISTING_COUNT = 11 };
extern const Listing LISTINGS[LISTING_COUNT];

void write_listing(const Listing *listing, Format format, Text *out);

/* The key under `choices`, such as `ecaz.ambassador`. `anyone` stands for the faction where any may be asked.
 */
void word_question_key(Question question, const char *anyone, Text *out);

#endif

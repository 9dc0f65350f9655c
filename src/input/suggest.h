/* "Did you mean": the known names that lie closest to one that is not known. */
#ifndef MENTAT_INPUT_SUGGEST_H
#define MENTAT_INPUT_SUGGEST_H

#include "base/diagnostic.h"
#include "base/name.h"
#include "model/vocabulary.h"

enum { MOST_SUGGESTIONS = 8 };

typedef struct Suggestions {
    NameKey typed;
    size_t remoteness; /* of those kept, which are equally close */
    const char *names[MOST_SUGGESTIONS];
    size_t count;
} Suggestions;

Suggestions suggestions_for(const char *typed);

/* Keeps `name`, which is borrowed, if its `spelling` is a slip away from what was typed, or contains it. */
void suggestions_offer(Suggestions *suggestions, const char *spelling, const char *name);
void suggestions_offer_ids(Suggestions *suggestions, Vocabulary vocabulary);

/* Both set the diagnostic's help to "did you mean ...?", or return false if nothing is close. */
bool suggestions_help(const Suggestions *suggestions, Diagnostic *error);
bool suggest_id(Vocabulary vocabulary, const char *typed, Diagnostic *error);

/* Appends the name at `index` of `count`, so that together they read "`a`, `b` or `c`". */
void add_alternative(Text *text, const char *name, size_t index, size_t count);

#endif

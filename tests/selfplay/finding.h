/* A property that did not hold. */
#ifndef MENTAT_TESTS_SELFPLAY_FINDING_H
#define MENTAT_TESTS_SELFPLAY_FINDING_H

#include "judge/outcome.h"

typedef enum Property {
    PROPERTY_CONSERVATION,
    PROPERTY_SPICE,
    PROPERTY_STANDSTILL,
    PROPERTY_PROGRESS,
    PROPERTY_QUESTIONS,
    PROPERTY_SAME_GAME,
    PROPERTY_MOOT,
    PROPERTY_ROUND_TRIP,
    PROPERTY_WORDING,
    PROPERTY_OFFERS,
    PROPERTY_OMISSION,
    PROPERTY_RULINGS,
    PROPERTY_SECRECY,
    PROPERTY_WARNINGS,
    PROPERTY_SENTENCES,
    PROPERTY_COUNT,
} Property;

extern const char *const PROPERTY_NAME[PROPERTY_COUNT];

/* Zero is nothing found. Release it with finding_free(). */
typedef struct Finding {
    bool found;
    Property property;
    Text what;
    Text example; /* a case file that shows it, headed by the command to run */
} Finding;

/* Keeps the first thing found. Gives false, for a check to return. */
bool found(Finding *finding, Property property, const Case *proposal, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Adds an outcome's verdict and summary to what was found. Gives false too. */
bool found_in(Finding *finding, const Outcome *outcome);
void finding_free(Finding *finding);

/* The position and the one action, as a JSON object or as a YAML document. */
void write_case(const Case *proposal, bool as_yaml, Text *out);

#endif

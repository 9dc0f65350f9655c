/* Reading a case from a string. What these return lasts until the next call. */
#ifndef MENTAT_TESTS_INPUT_READING_H
#define MENTAT_TESTS_INPUT_READING_H

#include <criterion/criterion.h>

#include "input/reader.h"

#define SHIPMENT "action: {do: ship, by: emperor, to: carthag, forces: 3}\n"
#define SOME_WORDS(...) \
    ((Words){(const char *[]){__VA_ARGS__}, sizeof((const char *[]){__VA_ARGS__}) / sizeof(const char *)})

/* Each fails the test if the case is refused. None needs an action. */
const Case *case_with(const char *text, Overrides overrides);
const Case *case_of(const char *text);
const Position *position_of(const char *text);
const Action *action_of(const char *text);

/* "LINE:COLUMN cause | help"; each fails the test if the case is read. */
const char *fault_with(const char *text, Overrides overrides);
const char *fault_of(const char *text);

/* "LINE:COLUMN" of a member of the case last read. */
const char *place_of(const void *member);

/* Fails the test unless the fault has these words. */
void assert_fault(const char *text, const char *words);

#endif

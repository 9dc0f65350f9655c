/* The facts of a position and their values, in words. Each `word_` function appends to `out`. */
#ifndef MENTAT_OUTPUT_FACT_WORDS_H
#define MENTAT_OUTPUT_FACT_WORDS_H

#include "analysis/changes.h"
#include "base/text.h"

/* Whether the path starts with a faction, leader, place or deck, which then heads its line. */
bool fact_has_subject(const Change *change);
const char *fact_subject(const Change *change);
Faction fact_owner(const Change *change);

/* The fact's name without its subject. */
void word_fact_label(const Change *change, Text *out);

/* Such as "lies face down"; NULL for a flag that has no phrase of its own. */
const char *flag_phrase(const Field *field, bool on);

void word_id_list(Vocabulary vocabulary, Ids ids, Text *out);

/* What the judge keeps track of for itself, such as that a faction has shipped this turn. */
bool is_bookkeeping(const Change *change);

/* The fact that changed, as in "Emperor spice"; and a value of it, in printed names. */
void word_fact(const Change *change, Text *out);
void word_fact_value(const Change *change, Held held, Text *out);

/*
 * The label of a fact in a position's list, without its subject, and set off from the `previous` fact on its
 * line, if any. True if it stands under a heading such as "this turn:", which is given only once.
 */
bool word_standing_label(const Change *fact, const Change *previous, Text *out);

/* One value of the field. Forces are named as `owner` names them. */
void word_value(const Field *field, Faction owner, const void *value, Text *out);

/* "winner Atreides, ...": what the record states. */
void word_record(const Record *record, const void *value, Text *out);

/* It says where a leader has fought: maybe a territory that only stands in for an unnamed one. */
bool ties_to_battle(const Change *change);

#endif

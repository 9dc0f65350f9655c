/*
 * A judgment in progress. Rules check, then act: require() notes a broken rule and goes on, so that all are
 * named, and the next primitive or question stops if any was noted. Stopping is a longjmp, so rules test no
 * status and must own no memory.
 */
#ifndef MENTAT_JUDGE_JUDGMENT_H
#define MENTAT_JUDGE_JUDGMENT_H

#include "judge/say.h"

typedef struct Judgment Judgment;

/* The position as it stands, and as it stood when this action began. */
const Position *now(const Judgment *j);
const Position *before_action(const Judgment *j);
const Action *current_action(const Judgment *j);
Result *result_of(Judgment *j);

/* Records a step that changes nothing. */
void say(Judgment *j, const Say *step);

/* Whether a step of this action has cited the rule. */
bool was_cited(const Judgment *j, Rule rule);

/*
 * Records the step, and lends the position for the change that it describes and no primitive makes. A step
 * that cites no rule ends the case with an error; bookkeeping is in notes.h.
 */
Position *amend(Judgment *j, const Say *why);

/*
 * Adds a clause to the one-sentence answer. The first states the action; keep to two or three. If it names a
 * rule, a one-line verdict cites that one.
 */
void headline(Judgment *j, const Say *clause);

/* Gives `holds`, and builds the sentence only if it is false. */
#define require(j, holds, broken) ((holds) ? true : violate(j, broken))
bool violate(Judgment *j, const Say *broken);
void stop_if_illegal(Judgment *j);
_Noreturn void refuse(Judgment *j, const Say *broken);

/* Ends the action as legal but prevented. What has been changed so far stays changed. */
_Noreturn void prevent(Judgment *j, const Say *clause);

/* Names what follows any change, for prevent() to run before it ends this action. */
void settle_with(Judgment *j, void (*settle)(Judgment *j));

/* Ends the case with an error. `culprit` points into the action's terms, an answer or now(); or is NULL. */
_Noreturn void bad_case(Judgment *j, const void *culprit, const Say *cause, const char *help);

/* Notes that the verdict leans on something left out; `field` points to it in now(). Repeats are dropped. */
void assume(Judgment *j, const void *field, const Say *what);

/*
 * The reading in force. Call it only where the ruling bears on the case, since it is then reported. The next
 * step that cites a rule which the ruling touches is marked as resting on it; resting_on() marks any other.
 */
Reading reading(Judgment *j, Ruling ruling);

/* Records that a way met a restriction or trigger, so that tests can tell what a case exercises. */
void note_check_met(Judgment *j, int way, int check);

#endif

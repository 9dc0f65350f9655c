/* The clock of a phase. Every action and play is timed before it is judged; its rule may narrow that. */
#ifndef MENTAT_JUDGE_CLOCK_H
#define MENTAT_JUDGE_CLOCK_H

#include "judge/judgment.h"
#include "model/clock.h"

/* How far that phase had got when this action began; NO_MOMENT if the position does not tell. */
Moment moment_before(const Judgment *j, Phase phase);
bool is_past(const Judgment *j, Moment moment);

/* Each is a violation, citing `rule`, if the case is known to be in another phase, or past the moment. */
bool require_phase(Judgment *j, Phase phase, Rule rule);
bool require_not_past(Judgment *j, Moment moment, Rule rule);
/* The last, for a deed that is done at that very moment and so closes those before it. */
bool act_at(Judgment *j, Moment moment, Rule rule);
/* Sets the clock on, or back for what comes round again. */
void set_clock(Judgment *j, Moment moment);
/* As a phase begins: nothing of it is past, though the action set out from the same phase of the last turn.
 */
void start_clock(Judgment *j, Phase phase);

/* Holds the deed to its moments, closes the earlier ones, and gives whether the phase is right. */
bool time_deed(Judgment *j, Deed deed, Rule rule);
/* Within a round, such as a battle: a violation for each claim of this action whose moment has passed. */
void time_claims(Judgment *j);

#endif

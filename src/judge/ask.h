/*
 * Questions for a player, for chance and for the table. Pose one, offer its legal answers, then ask:
 *
 *     Ask *q = question_about(j, MORITANI, QUESTION_TERROR, entrant, SAY(rule, "Does Moritani reveal it?"));
 *     offer(q, REPLY_REVEAL);
 *     offer(q, REPLY_PASS);
 *     if (ask(q)->word == REPLY_REVEAL) ...
 */
#ifndef MENTAT_JUDGE_ASK_H
#define MENTAT_JUDGE_ASK_H

#include "judge/judgment.h"

typedef struct Ask Ask;

/* `who` is NO_FACTION for chance and the table. `about` is the faction that tells repeats apart. */
Ask *question(Judgment *j, Faction who, Question which, const Say *text);
Ask *question_about(Judgment *j, Faction who, Question which, Faction about, const Say *text);

/* Offering `pass` makes a question optional. In a draw, offering a value twice doubles its odds. */
void offer(Ask *q, Reply word);
void offer_value(Ask *q, int id_or_number);
void offer_each(Ask *q, const Id *ids, int count);
void offer_terms(Ask *q, const Terms *terms);

/* The answer that the case gives to this question, before it is judged; NULL if there is none. */
const Answer *given_answer(const Ask *q);

/* Lets through any answer that is not a word, for the rule to judge. What was offered is then examples. */
void accept_any(Ask *q);

/* Has a live game put the question even where it has one answer, since skipping it would tell. */
void insist(Ask *q);

/* Why an answer that is not on offer would be illegal. */
void forbid(Ask *q, Reply word, const Say *why);
void forbid_value(Ask *q, int id_or_number, const Say *why);

/*
 * The answer. A sole option answers itself; an answer not on offer is illegal; with none the judgment stops
 * as pending. At least one option must have been offered.
 */
const Answer *ask(Ask *q);

/* Asks for `word` or `pass`; true for `word`. */
bool wishes(Judgment *j, Faction who, Question which, Faction about, Reply word, const Say *text);

/* For questions that are never raised: the next unused answer other than `pass`, or NULL. */
const Answer *claimed(Judgment *j, Faction who, Question which);
const Answer *peek_claim(const Judgment *j, Faction who, Question which);

/* Whether the case has an unused answer, be it `pass`. */
bool is_answered(const Judgment *j, Faction who, Question which);

/* For a draw that need not be named: what the case names, or NULL. Take it only after it has been seen. */
const Answer *peek_draw(const Judgment *j, Question which);
void take_draw(Judgment *j, Question which);

/* Whether the case says `pass`, which withholds a benefit that is otherwise given unasked. */
bool withheld(Judgment *j, Faction who, Question which);

/* Where the answer is a list: uses up one mention of `id` and says who made it; NO_FACTION if nobody did. */
Faction claim_naming(Judgment *j, Question which, Id id);
/* The same, passing over what `target` itself has claimed. */
Faction claim_naming_against(Judgment *j, Question which, Id id, Faction target);

/* Uses up the next mention that is left, and gives its choice and id; NULL when none is left. */
const Choice *next_unused_mention(Judgment *j, Question which, Id *id);

/* Lists a choice under `unused_choices`. */
void leave_unused(Judgment *j, const Choice *choice);

/* A reaction that does not fire: a step that says why, and the violation if the case claims it anyway. */
void decline(Judgment *j, Faction who, Question which, Faction about, const Say *why);

/* The same where a rule forbids the reaction in just this event, so that a claim is never merely moot. */
void prohibit(Judgment *j, Faction who, Question which, const Say *why);

/* As decline() without the step, where nobody would expect the reaction. */
void rule_out(Judgment *j, Faction who, Question which, Faction about, const Say *why);

/* An earlier draw or reaction removed the occasion, so a claim is merely unused. */
void moot(Judgment *j, Faction who, Question which);

/*
 * Whether a claim that was left over would have been met but for another choice of this action, or a draw.
 * For a Karama, `stopped` is the one advantage in question.
 */
bool was_made_moot(Judgment *j, const Choice *choice, Rule stopped);
/* The same for the next answer to a question that does come up, but not as that answer expected. */
bool answer_was_overtaken(Judgment *j, Faction who, Question which);

/* Notes that an advantage was passed up or lapsed, so that a Karama aimed at it is merely unused. */
void waive(Judgment *j, Rule advantage);
bool was_waived(const Judgment *j, Rule advantage);

/* Whether chance answers its own questions, so that a whole shuffle can be settled without asking anyone. */
bool is_seeded(const Judgment *j);

#endif

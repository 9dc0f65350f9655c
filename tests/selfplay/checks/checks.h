/*
 * The properties. Each takes a case of one action and what the judge made of it, and gives whether the
 * property holds; if it does not, the inspector's finding says why. The position is that of a game played
 * from `set-up`, in which nothing is unknown.
 */
#ifndef MENTAT_TESTS_SELFPLAY_CHECKS_CHECKS_H
#define MENTAT_TESTS_SELFPLAY_CHECKS_CHECKS_H

#include "analysis/draft.h"
#include "analysis/report.h"
#include "selfplay/dice.h"
#include "selfplay/finding.h"

/* Zero is ready for use. Release it with inspector_free(). */
typedef struct Inspector {
    Dice dice;
    Finding finding;
    Draft draft;    /* a variation on the case */
    Outcome second; /* and its outcome */
} Inspector;

/* Judges the draft into `second`. */
const Outcome *judge_draft(Inspector *inspector);
void inspector_free(Inspector *inspector);
bool outcome_cites(const Outcome *outcome, Rule rule);

/* Of a legal verdict: no force, card, leader or token appears, vanishes or is in two places. */
bool check_conservation(Inspector *inspector, const Case *proposal, const Outcome *outcome);

/* Of a legal verdict: the ledger accounts for every pile of spice, by steps that cite a rule. */
bool check_spice(Inspector *inspector, const Case *proposal, const Outcome *outcome);

/* Of a legal verdict: play has reached this position, so nothing may warn that no game can. */
bool check_no_warning(Inspector *inspector, const Case *proposal, const Outcome *outcome);

/* No sentence has an empty list, a negative number, a missing name or another faction's special forces. */
bool check_sentences(Inspector *inspector, const Case *proposal, const Outcome *outcome);

/* Of any other verdict: nothing has changed. */
bool check_standstill(Inspector *inspector, const Case *proposal, const Outcome *outcome);

/* Of a pending verdict: it has options, and none leads to an error, and a player is offered no illegal one.
 */
bool check_question(Inspector *inspector, const Case *proposal, const Outcome *outcome);

/* Of a pending verdict: were the game and the players left out, no option would change what they are taken to
 * be. */
bool check_same_game(Inspector *inspector, const Case *proposal, const Outcome *outcome);

/* Of a legal verdict with one more reaction: an answer that the case used is now used or unused, never
 * refused. */
bool check_moot(Inspector *inspector, const Case *proposal, const Outcome *outcome, const Choice *reaction);

/* Of a legal verdict: both positions are read back as they were written, and the case judges the same. */
bool check_round_trip(Inspector *inspector, const Case *proposal, const Outcome *outcome);

/* The sentence for `worded`, which is the case's own action, is read back as that action. */
bool check_wording(Inspector *inspector, const Case *proposal, const Action *worded);

/* A fact that a case may leave out: a field of the record that lies `record_offset` into a position. */
typedef struct Fact {
    const Field *field;
    size_t record_offset;
} Fact;

Fact pick_fact(Dice *dice, const Case *proposal);

/* Of an unseeded case: without the fact it ends the same, or asks, or names an assumption. */
bool check_omission(Inspector *inspector, const Case *proposal, const Outcome *outcome, Fact fact);

/* No other reading changes anything, of a ruling that is not decisive or that was not consulted. */
bool check_rulings(Inspector *inspector, const Report *report);

/*
 * Of a restricted report on an unseeded case: it holds no secret, and it reads the same when the secrets are
 * different, unless the action itself shows them.
 */
bool check_secrecy(Inspector *inspector, const Case *proposal, const Report *seen);

/* All that `options` offers one faction, of one kind. */
typedef struct Offers {
    Faction by;
    ActionKind kind;
    Action *items;
    size_t count;
    Arena arena;
} Offers;

enum { OFFERS_SAMPLED = 24 };

/* The caller frees the arena. */
Offers gather_offers(const Case *proposal, Faction by, ActionKind kind);

/* Samples of what is offered are legal, and samples of what is not are illegal. */
bool check_offers(Inspector *inspector, const Case *proposal, const Offers *offers);

#endif

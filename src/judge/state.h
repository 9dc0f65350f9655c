/* The inside of a judgment, for the files of this folder alone. */
#ifndef MENTAT_JUDGE_STATE_H
#define MENTAT_JUDGE_STATE_H

#include <setjmp.h>

#include "judge/outcome.h"
#include "judge/run.h"

typedef struct ChoiceUse {
    bool used;
    uint16_t mentions_used; /* a bit for each item of an answer that is a list */
} ChoiceUse;

_Static_assert(LIST_CAPACITY <= 16, "`mentions_used` needs a bit for each item of a list");

/* Why a question did not come up. */
typedef struct Excuse {
    ChoiceKey key;
    const Say *why; /* NULL where the question is moot */
    bool firm;      /* it holds even against a claim that an event has overtaken */
} Excuse;

/* What is remembered for one action only. */
typedef struct ActionState {
    ChoiceUse *uses;
    int last_used; /* the index of a choice */
    ChoiceKey *asked;
    size_t asked_count;
    Excuse *excuses;
    size_t excuse_count;
    void (*settle)(Judgment *j);
    bool waived[RULE_COUNT];
    List rulings_to_mark;
    FactionSet sealed_for[RULING_COUNT]; /* of those: who alone knows that it was consulted; 0 for all */
    Audience seal;
    Audience answerer; /* of a secret question, until the next step: a refusal would give the answer away */
    Say owed;          /* the rules of changes made AHEAD of their step */
    uint64_t luck;     /* of the seed and the position, once there has been a draw */
    bool began_phase;  /* so the clock as the action found it is that of a phase that is over */
} ActionState;

/* An answer that is taken unasked, since every other ends the same way. */
typedef struct Foregone {
    size_t action_index;
    ChoiceKey key;
    Answer answer;
    bool settled; /* every answer has been tried */
} Foregone;

struct Judgment {
    const Case *proposal;
    const Readings *readings;
    ActionRules rules;
    bool is_trial; /* only to see whether a claim is met, so none left over is judged, nor the position */
    const Outcome *guide;
    Outcome *out;
    const Position *before; /* the case's own, or what the earlier actions left */
    size_t first_choice;    /* of this action, among the outcome's `bindings` */
    ActionState action;
    OrderGuess guess;
    const Foregone *foregone; /* or NULL */
    jmp_buf stop;
};

/* Judges the whole case into `out`. */
void run_actions(Judgment *j);
_Noreturn void stop(Judgment *j, Verdict verdict);

/* Gives the audience to a sentence that has none of its own. */
static inline Say *confine(Say *sentence, Audience audience)
{
    if (!sentence->audience.limited)
        sentence->audience = audience;
    return sentence;
}

static inline void note_consulted(Outcome *out, Ruling ruling)
{
    if (!was_consulted(out, ruling))
        out->consulted[out->consulted_count++] = ruling;
}

/* As assume(). */
void assume_premise(Judgment *j, Premise premise);

/* As an action ends: the rules of changes that no step followed go to its last one. */
void cite_owed_rules(Judgment *j);

/* A lasting copy. */
Say *keep_say(Judgment *j, const Say *sentence);

/* For primitives: as amend(), with `wording` in place of a text that `why` lacks. */
Position *amend_worded(Judgment *j, const Say *why, const Say *wording);

/* For primitives: refuses with `wording`, under the rules of `why`. */
_Noreturn void refuse_under(Judgment *j, const Say *why, const Say *wording);

/* The position, for recording a fact that the table has supplied or that is assumed. No rule changes it. */
Position *supply_fact(Judgment *j);

/* The index of the unused choice that answers the question about to be asked, or -1. */
int find_choice(const Judgment *j, Faction who, Question which, Faction about);
void use_choice(Judgment *j, int index, Faction about);

/* Counts the question as having come up, and gives the key under which it would be pending. */
ChoiceKey note_asked(Judgment *j, Faction who, Question which, Faction about);

/* Refuses a claim that has been ruled out and is still unused, without waiting for the action to end. */
void audit_excused(Judgment *j);

/* Judges the choices that are left over. */
void audit_choices(Judgment *j, bool all_moot);

#endif

#include "judge/run.h"

#include <string.h>

#include "judge/state.h"
#include "model/ranges.h"
#include "model/validate.h"

static void reset(Outcome *out, const Case *proposal)
{
    Arena arena = out->arena;
    arena_clear(&arena);
    const size_t kept = offsetof(Outcome, result);
    memset((char *)out + kept, 0, sizeof *out - kept);
    out->arena = arena;
    out->verdict = VERDICT_LEGAL;
    out->position = proposal->position;

    size_t choices = 0;
    for (size_t i = proposal->first_action; i < proposal->action_count; i++)
        choices += proposal->actions[i].choice_count;
    out->bindings = arena_take(&out->arena, (choices + 1) * sizeof *out->bindings);
}

/* Of another reading only the end is shown, so a long game is not kept once for each. */
static void forget_earlier_actions(Judgment *j)
{
    Outcome *out = j->out;
    arena_clear(&out->arena);
    out->steps = out->headlines = (Steps){0};
    out->assumptions = NULL;
    out->ledger = NULL;
    out->unused = NULL;
    out->declined = NULL;
    out->drawn = NULL;
    out->drawn_count = 0;
    out->assumption_count = out->ledger_count = out->unused_count = out->declined_count = 0;
    const size_t choices = j->first_choice + current_action(j)->choice_count;
    out->bindings = arena_take(&out->arena, (choices + 1) * sizeof *out->bindings);
}

/* Rules add to lists without testing for room, so whatever they concluded after losing an item is void. */
static void void_for_overflow(Judgment *j)
{
    Outcome *out = j->out;
    out->verdict = VERDICT_ERROR;
    out->violations.count = 0;
    out->fault =
        (Fault){*NOTE("this action needs a list of more than {0} items, or a pile of more than {1}",
                      NUMBER(LIST_CAPACITY), NUMBER(PILE_CAPACITY)),
                "leave out of the position what does not bear on the action", &current_action(j)->kind};
}

/* Whatever a rule has let through, no legal action leaves a position that could not be read again. */
static void void_if_invalid(Judgment *j)
{
    Outcome *out = j->out;
    const void *culprit = NULL;
    Diagnostic why;
    if (validate_position(&out->position, &culprit, &why) && check_ranges(&out->position, j->before, &why))
        return;
    out->verdict = VERDICT_ERROR;
    out->fault = (Fault){*NOTE("this action would leave a position that cannot be: {0}",
                               WORDS(arena_copy(&out->arena, why.cause))),
                         "check the action and its choices against what the position states",
                         &current_action(j)->kind};
}

static void run_action(Judgment *j, const Position *before)
{
    const Action *action = current_action(j);
    j->before = before;
    j->action = (ActionState){.uses = arena_take(&j->out->arena, action->choice_count * sizeof(ChoiceUse))};
    memset(&j->out->result, 0, sizeof j->out->result);
    memset(j->out->totals, 0, sizeof j->out->totals);
    j->out->plans_revealed = j->out->turned_on_the_unseen = false;
    const size_t steps = j->out->steps.count;
    const unsigned long overflows = list_overflows();
    if (setjmp(j->stop) == 0) {
        j->rules(j, action);
        stop_if_illegal(j);
        audit_choices(j, j->is_trial);
        stop_if_illegal(j);
    } else if (j->out->verdict == VERDICT_LEGAL) {
        audit_choices(j, true);
    }
    if (j->out->verdict == VERDICT_LEGAL)
        cite_owed_rules(j);
    if (list_overflows() != overflows && j->out->verdict != VERDICT_ERROR)
        void_for_overflow(j);
    if (j->is_trial)
        return;
    if (j->out->verdict == VERDICT_LEGAL)
        void_if_invalid(j);
    if (j->out->verdict != VERDICT_LEGAL) {
        if (j->out->verdict == VERDICT_ILLEGAL && j->out->steps.count > steps && !j->guide)
            j->out->when_refused = memcpy(arena_take_unzeroed(&j->out->arena, sizeof(Position)),
                                          &j->out->position, sizeof(Position));
        j->out->position = *j->before;
        memset(&j->out->result, 0, sizeof j->out->result);
    }
}

static void run_later_action(Judgment *j)
{
    if (j->guide)
        forget_earlier_actions(j);
    /* What an earlier action left sealed is not this one's to reveal. */
    for (size_t i = 0; i < j->out->assumption_count; i++)
        j->out->assumptions[i].say.audience.sealed = false;
    const Position between = j->out->position;
    run_action(j, &between);
    j->before = NULL;
}

void run_actions(Judgment *j)
{
    reset(j->out, j->proposal);
    j->first_choice = 0;
    if (j->proposal->game_inferred)
        assume_premise(j, (Premise){PREMISE_GAME, GAME_ADVANCED});
    const size_t first = j->proposal->first_action;
    for (size_t i = first; i < j->proposal->action_count && j->out->verdict == VERDICT_LEGAL; i++) {
        j->out->action_index = i;
        if (i == first)
            run_action(j, &j->proposal->position);
        else
            run_later_action(j);
        j->first_choice += j->proposal->actions[i].choice_count;
    }
}

/* precedes() leaves in `guess` the two factions that it would have asked the table about. */
static void settle_order(Judgment *j)
{
    Outcome *out = j->out;
    Outcome *reversed = &(Outcome){0};
    const OrderGuess guess = j->guess;
    const size_t asked_at = out->action_index;
    j->guess = (OrderGuess){guess.second, guess.first};
    j->out = reversed;
    run_actions(j);

    j->guess = guess;
    j->out = out;
    run_actions(j);
    const bool immaterial = outcomes_agree(out, reversed);
    outcome_free(reversed);
    if (!immaterial) {
        j->guess = (OrderGuess){0};
        run_actions(j);
    }
    out->order_guessed = asked_at < out->action_index;
}

static void run_once(Judgment *j)
{
    j->guess = (OrderGuess){0};
    run_actions(j);
    if (j->out->verdict == VERDICT_PENDING && j->guess.first)
        settle_order(j);
}

/* A draw or a secret decision tells somebody something, whatever follows from it. */
static bool may_be_foregone(const Outcome *out)
{
    enum { MOST_TRIED = 6 };
    const Pending *pending = &out->pending;
    return out->verdict == VERDICT_PENDING && pending->key.question && !pending->open_ended &&
           !pending->secret && !pending->say.audience.limited && pending->option_count <= MOST_TRIED &&
           question_info(pending->key.question)->asked_of != OUTSIDER_CHANCE;
}

/* Tries each answer, and leaves the last in `taken`: `pass` comes last where it is offered. */
static bool all_end_alike(Judgment *j, Foregone *taken, bool consulted[RULING_COUNT])
{
    Outcome *const out = j->out;
    Outcome trials[2]; /* judging fills in all else */
    trials[0].arena = trials[1].arena = (Arena){0};
    bool alike = true;
    for (size_t i = 0; alike && i < out->pending.option_count; i++) {
        taken->answer = out->pending.options[i].answer;
        j->out = &trials[i > 0];
        run_once(j);
        for (size_t k = 0; k < j->out->consulted_count; k++)
            consulted[j->out->consulted[k]] = true;
        alike = outcomes_tell_the_same(&trials[0], j->out, out->steps.count);
    }
    j->out = out;
    outcome_free(&trials[0]);
    outcome_free(&trials[1]);
    return alike;
}

static void settle_question(Judgment *j)
{
    Foregone taken = {.action_index = j->out->action_index, .key = j->out->pending.key};
    j->foregone = &taken;
    bool consulted[RULING_COUNT] = {false};
    if (all_end_alike(j, &taken, consulted)) {
        taken.settled = true;
        run_once(j);
        /* Under another reading, an answer that was not taken might have ended differently. */
        EACH_ID (ruling, VOCABULARY_RULING) {
            if (consulted[ruling])
                reading(j, (Ruling)ruling);
        }
    }
    j->foregone = NULL;
}

void run_case(ActionRules rules, const Case *proposal, const Readings *readings, const Outcome *guide,
              Outcome *out)
{
    Judgment j;
    j.proposal = proposal;
    j.readings = readings;
    j.rules = rules;
    j.is_trial = false;
    j.guide = guide;
    j.out = out;
    j.foregone = NULL;
    j.action.seal = (Audience){0}; /* the game is assumed before the first action begins */
    run_once(&j);
    if (!proposal->asks_all && !proposal->live && may_be_foregone(out))
        settle_question(&j);
}

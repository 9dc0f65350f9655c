/* Whether an event made a claim moot: the action is judged again with that event left out. */
#include <string.h>

#include "base/guard.h"
#include "judge/ask.h"
#include "judge/state.h"

/* A draw may have hundreds of options, each with further questions behind it. */
enum { MOST_TRIALS = 200, MOST_ANSWERS_ADDED = 8 };

typedef struct Trial {
    Judgment j;
    Case proposal;
    Action action; /* its first choice is the claim */
    Outcome outcome;
    Arena arena;
    int left;
} Trial;

static void release(void *trial)
{
    outcome_free(&((Trial *)trial)->outcome);
    arena_free(&((Trial *)trial)->arena);
}

/* Whether the claim is met, and allowed, for some answers to the questions that are then open. */
static bool meets_claim(Trial *trial, int added)
{
    trial->left--;
    run_actions(&trial->j);
    const ActionState *state = &trial->j.action;
    if (state->uses[0].used)
        return trial->outcome.verdict != VERDICT_ILLEGAL || state->last_used != 0;
    const Pending open = trial->outcome.pending;
    if (trial->outcome.verdict != VERDICT_PENDING || added == MOST_ANSWERS_ADDED)
        return false;
    const size_t size = open.option_count * sizeof(Option);
    const Option *options = memcpy(arena_take(&trial->arena, size), open.options, size);
    bool met = false;
    for (size_t i = 0; i < open.option_count && !met && trial->left > 0; i++) {
        trial->action.choices[trial->action.choice_count++] = (Choice){open.key, options[i].answer};
        met = meets_claim(trial, added + 1);
        trial->action.choice_count--;
    }
    return met;
}

/* A reaction, a draw or another faction's decision. What the table states was so all along. */
static bool is_event(const Judgment *j, size_t index, size_t claim)
{
    const Choice *choices = current_action(j)->choices, *choice = &choices[index];
    const QuestionInfo *info = question_info(choice->key.question);
    return index != claim && j->action.uses[index].used && choice->answer.word != REPLY_PASS &&
           info->asked_of != OUTSIDER_TABLE && (info->claim || choice->key.who != choices[claim].key.who);
}

/* Leaves out the event `undone`; if that is the claim itself, every reaction and a seed's draws. */
static bool is_met_without(Trial *trial, const Judgment *j, size_t claim, size_t undone)
{
    const Action *action = current_action(j);
    trial->action.choice_count = 1;
    for (size_t i = 0; i < action->choice_count; i++) {
        const bool reaction = is_event(j, i, claim) && question_info(action->choices[i].key.question)->claim;
        if (i != claim && (undone == claim ? !reaction : i != undone))
            trial->action.choices[trial->action.choice_count++] = action->choices[i];
    }
    trial->proposal.seeded = j->proposal->seeded && undone != claim;
    trial->left = MOST_TRIALS;
    return meets_claim(trial, 0);
}

static bool find_event(Trial *trial, const Judgment *j, size_t claim)
{
    const size_t count = current_action(j)->choice_count;
    bool any = j->proposal->seeded;
    for (size_t i = 0; i < count; i++) {
        if (!is_event(j, i, claim))
            continue;
        if (is_met_without(trial, j, claim, i))
            return true;
        any = true;
    }
    return any && is_met_without(trial, j, claim, claim);
}

bool was_made_moot(Judgment *j, const Choice *choice, Rule stopped)
{
    const Action *action = current_action(j);
    Trial *trial = arena_take(&j->out->arena, sizeof *trial);
    trial->action = *action;
    trial->action.choices =
        arena_take(&j->out->arena, (action->choice_count + MOST_ANSWERS_ADDED) * sizeof(Choice));
    trial->action.choices[0] = *choice;
    if (stopped)
        trial->action.choices[0].answer.terms.rules = (List){1, {stopped}};
    trial->proposal.position = *j->before;
    trial->proposal.actions = &trial->action;
    trial->proposal.action_count = 1;
    trial->proposal.pass = true;
    trial->proposal.seed = j->proposal->seed;
    trial->j = (Judgment){.proposal = &trial->proposal,
                          .readings = j->readings,
                          .out = &trial->outcome,
                          .rules = j->rules,
                          .is_trial = true};
    Guard guard;
    guard_begin(&guard, release, trial);
    const bool moot = find_event(trial, j, (size_t)(choice - action->choices));
    guard_finish(&guard);
    return moot;
}

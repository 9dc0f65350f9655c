#include "analysis/explore/view.h"

#include "rules/judge.h"

typedef struct Veiling {
    Case *proposal;
    ChoiceKey open;
    Outcome outcome;
} Veiling;

static bool reaches_open_question(Veiling *veiling)
{
    judge(veiling->proposal, &veiling->proposal->readings, NULL, &veiling->outcome);
    return veiling->outcome.verdict == VERDICT_PENDING &&
           choice_keys_equal(&veiling->outcome.pending.key, &veiling->open);
}

/* An answer has been given ahead of time if the same steps lead to the same question without it. */
static void drop_early_answers(Veiling *veiling, Viewer viewer)
{
    Action *action = veiling->proposal->actions;
    reaches_open_question(veiling);
    const size_t steps = veiling->outcome.steps.count;
    for (size_t i = action->choice_count; i-- > 0;) {
        const Choice choice = action->choices[i];
        if (viewer_is(viewer, choice.key.who))
            continue;
        action->choices[i] = action->choices[--action->choice_count];
        if (reaches_open_question(veiling) && veiling->outcome.steps.count == steps)
            continue;
        action->choices[action->choice_count++] = action->choices[i];
        action->choices[i] = choice;
    }
}

/* If a Terror token's face is asked for on the way to the open question, it has been turned over already. */
static void restore_revealed_token(Veiling *veiling, const Position *truth)
{
    if (reaches_open_question(veiling) || veiling->outcome.pending.key.question != QUESTION_TABLE_TERROR)
        return;
    EACH_PLACE (place) {
        List *tokens = &veiling->proposal->position.board[place].terror;
        const List backs = *tokens;
        if (backs.count != 1)
            continue;
        *tokens = truth->board[place].terror;
        if (reaches_open_question(veiling))
            return;
        *tokens = backs;
    }
}

static void veil(Case *proposal, const ChoiceKey *open, Viewer viewer)
{
    Veiling veiling = {.proposal = proposal, .open = *open};
    const Position truth = proposal->position;
    drop_early_answers(&veiling, viewer);
    redact_position(&proposal->position, viewer);
    restore_revealed_token(&veiling, &truth);
    outcome_free(&veiling.outcome);
}

/* Whatever followed from another's plan, even that it had become illegal, would give it away. */
static void seal_plans(Case *proposal, Viewer viewer)
{
    proposal->plans_sealed = true;
    EACH_FACTION (faction) {
        if (!viewer_is(viewer, faction))
            proposal->actions->terms.plans[faction] = (Plan){0};
    }
}

size_t draft_as_seen(Draft *draft, const Case *proposal, Viewer viewer)
{
    Outcome truth = {0};
    judge(proposal, &proposal->readings, NULL, &truth);
    const bool waiting = truth.verdict == VERDICT_PENDING && !is_hidden_from(viewer, &truth.pending);
    const size_t index = waiting ? truth.action_index : 0;
    draft_begin(draft, proposal);
    if (waiting) {
        draft->proposal.position = truth.position;
        draft->proposal.actions += index;
        draft->proposal.action_count = 1;
        veil(&draft->proposal, &truth.pending.key, viewer);
        if (!truth.plans_revealed)
            seal_plans(&draft->proposal, viewer);
    }
    outcome_free(&truth);
    return index;
}

#include "analysis/draft.h"

void draft_begin(Draft *draft, const Case *proposal)
{
    arena_clear(&draft->arena);
    draft->proposal = *proposal;
    draft->proposal.actions = arena_take(&draft->arena, (proposal->action_count + 1) * sizeof(Action));
    for (size_t i = 0; i < proposal->action_count; i++) {
        const Action *action = &proposal->actions[i];
        draft->proposal.actions[i] = (Action){.kind = action->kind, .terms = action->terms};
        for (size_t k = 0; k < action->choice_count; k++)
            draft_answer(draft, i, &action->choices[k]);
    }
}

void draft_answer(Draft *draft, size_t action_index, const Choice *choice)
{
    Action *action = &draft->proposal.actions[action_index];
    action->choices = arena_grow(&draft->arena, action->choices, action->choice_count, sizeof(Choice));
    action->choices[action->choice_count++] = *choice;
}

void draft_retract(Draft *draft, size_t action_index)
{
    draft->proposal.actions[action_index].choice_count--;
}

void draft_free(Draft *draft)
{
    arena_free(&draft->arena);
}

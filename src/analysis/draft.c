#include "analysis/draft.h"

void draft_begin(Draft *draft, const Case *proposal)
{
    arena_clear(&draft->arena);
    draft->proposal = *proposal;
    draft->proposal.actions = arena_take(&draft->arena, (proposal->action_count + 1) * sizeof(Action));
    draft->rooms = arena_take(&draft->arena, (proposal->action_count + 1) * sizeof(ChoiceRoom));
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
    ChoiceRoom *room = &draft->rooms[action_index];
    if (action->choices != room->choices || action->choice_count == room->capacity) {
        room->capacity = 2 * action->choice_count + 2;
        room->choices = arena_take_unzeroed(&draft->arena, room->capacity * sizeof(Choice));
        for (size_t i = 0; i < action->choice_count; i++)
            room->choices[i] = action->choices[i];
        action->choices = room->choices;
    }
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

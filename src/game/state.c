#include "game/state.h"

#include "rules/judge.h"

void judge_in_game(const GameState *state, const Action *action, Outcome *out)
{
    Action copy = *action;
    Case proposal = state->game;
    proposal.actions = &copy;
    proposal.action_count = 1;
    judge(&proposal, &proposal.readings, NULL, out);
}

Action without_choice(Action action, size_t index, Arena *arena)
{
    const Choice *all = action.choices;
    const size_t count = action.choice_count;
    action.choices = arena_take(arena, (count + 1) * sizeof *all);
    action.choice_count = 0;
    for (size_t i = 0; i < count; i++)
        if (i != index)
            action.choices[action.choice_count++] = all[i];
    return action;
}

Action with_choice(Action action, const Choice *choice, Arena *arena)
{
    action = without_choice(action, action.choice_count, arena);
    action.choices[action.choice_count++] = *choice;
    return action;
}

const Response *standing_for(const GameState *state, const Subject *subject)
{
    for (size_t i = 0; i < state->standing.count; i++)
        if (subjects_alike(&state->standing.items[i].subject, subject))
            return &state->standing.items[i];
    return NULL;
}

void set_standing(GameState *state, const Response *response, Arena *arena)
{
    Responses kept = {0};
    for (size_t i = 0; i < state->standing.count; i++)
        if (!subjects_alike(&state->standing.items[i].subject, &response->subject))
            responses_add(&kept, &state->standing.items[i], arena);
    if (response->wish != WISH_ASK)
        responses_add(&kept, response, arena);
    state->standing = kept;
}

bool has_hidden_terms(const Action *action, const Position *position)
{
    const Terms *terms = &action->terms;
    return (terms->card && action->kind != DO_PLAY) || terms->gives || terms->takes || terms->terror ||
           terms->forces.no_field || action->kind == DO_SWAP_FACE_DANCER ||
           position->this_phase.auction.style == STYLE_SILENT;
}

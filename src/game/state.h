/* A game as it stands between two entries. */
#ifndef MENTAT_GAME_STATE_H
#define MENTAT_GAME_STATE_H

#include "game/response.h"
#include "judge/outcome.h"

/* An action, and a bribe or a card that has broken in on it. */
enum { MOST_IN_HAND = 2 };

/* A value: what it points to lies in an arena and is never changed, so a copy is a snapshot. */
typedef struct GameState {
    Case game;                    /* live and seeded, with no action */
    Action in_hand[MOST_IN_HAND]; /* begun on that position, with the answers so far; the last comes first */
    size_t in_hand_count;
    FactionSet passed[OCCASION_COUNT];
    Responses standing;
} GameState;

/* NULL between actions. */
static inline const Action *action_in_hand(const GameState *state)
{
    return state->in_hand_count ? &state->in_hand[state->in_hand_count - 1] : NULL;
}

static inline Arg some_players(const GameState *state, FactionSet factions)
{
    return factions == players_of(&state->game.position) ? WORDS("everyone") : FACTIONS(factions);
}

/* `out` borrows the action's choices. */
void judge_in_game(const GameState *state, const Action *action, Outcome *out);

/* Whether it has terms that carrying it out does not show to all. */
bool has_hidden_terms(const Action *action, const Position *position);

Action with_choice(Action action, const Choice *choice, Arena *arena);
Action without_choice(Action action, size_t index, Arena *arena);

/* NULL if the faction has left none for that question or occasion. */
const Response *standing_for(const GameState *state, const Subject *subject);

/* In place of any for the same subject. WISH_ASK only withdraws that. */
void set_standing(GameState *state, const Response *response, Arena *arena);

#endif

#include "analysis/new_game.h"

#include "rules/judge.h"
#include "rules/phases/setup/setup.h"

static bool is_spoken_for(const NewGame *game, int seat)
{
    for (size_t i = 0; i < game->draft.proposal.actions->choice_count; i++) {
        const Choice *choice = &game->draft.proposal.actions->choices[i];
        if (choice->key.question == QUESTION_SEAT && choice->answer.terms.sector == seat)
            return true;
    }
    return false;
}

/* The players spread as evenly as the circles, and the seats that others have chosen, allow. */
static const Option *seat_for(const NewGame *game, const List *seating)
{
    const Pending *pending = &game->outcome.pending;
    const int place = list_index(seating, pending->key.who);
    const int wanted = place < 0 ? 0 : circle_sector(place * PLAYER_CIRCLES / seating->count);
    const Option *found = NULL;
    for (size_t i = 0; i < pending->option_count; i++) {
        const int seat = pending->options[i].answer.terms.sector;
        if (!is_spoken_for(game, seat) && (!found || seat == wanted))
            found = &pending->options[i];
    }
    return found ? found : &pending->options[0];
}

/* Set-up offers a sound option first. Only a prediction would be spoilt by being the same every time. */
static const Option *sensible_option(const NewGame *game, const List *seating)
{
    const Pending *pending = &game->outcome.pending;
    const uint64_t luck =
        hash_bytes(pending->option_count, &game->draft.proposal.seed, sizeof(uint64_t)) >> 8;
    if (pending->key.question == QUESTION_SEAT)
        return seat_for(game, seating);
    return &pending->options[pending->key.question == QUESTION_PREDICTION ? luck % pending->option_count : 0];
}

void new_game_set_up(NewGame *game, const Case *proposal, const List *seating)
{
    draft_begin(&game->draft, proposal);
    judge(&game->draft.proposal, &proposal->readings, NULL, &game->outcome);
    while (game->outcome.verdict == VERDICT_PENDING) {
        draft_answer(&game->draft, 0,
                     &(Choice){game->outcome.pending.key, sensible_option(game, seating)->answer});
        judge(&game->draft.proposal, &proposal->readings, NULL, &game->outcome);
    }
}

void new_game_free(NewGame *game)
{
    outcome_free(&game->outcome);
    draft_free(&game->draft);
}

/* What an answer may not do to a case. */
#include "model/complete.h"
#include "selfplay/checks/checks.h"

/* The draft with its game and players worked out afresh. */
static const Position *inferred(Inspector *inspector, const Case *proposal, const Choice *answer)
{
    Case *partial = &inspector->draft.proposal;
    draft_begin(&inspector->draft, proposal);
    if (answer)
        draft_answer(&inspector->draft, 0, answer);
    partial->position.game_known = partial->position.players_known = false;
    complete_case(partial, players_of(&proposal->position));
    return &partial->position;
}

bool check_same_game(Inspector *inspector, const Case *proposal, const Outcome *outcome)
{
    const Pending *pending = &outcome->pending;
    const Position *before = inferred(inspector, proposal, NULL);
    const Game game = before->game;
    const FactionSet players = players_of(before);
    /* Only a question of the game that the case is taken to be would ever be put. */
    for (size_t i = 0; i < pending->option_count && game == proposal->position.game; i++) {
        const Position *after =
            inferred(inspector, proposal, &(Choice){pending->key, pending->options[i].answer});
        if (after->game != game || players_of(after) != players)
            return found(&inspector->finding, PROPERTY_SAME_GAME, &inspector->draft.proposal,
                         "answering `%s` changes the %s", id_text(VOCABULARY_QUESTION, pending->key.question),
                         after->game != game ? "game" : "players");
    }
    return true;
}

static bool was_used(const Outcome *outcome, const Choice *choice)
{
    for (size_t i = 0; i < outcome->unused_count; i++)
        if (choice_keys_equal(&outcome->unused[i], &choice->key))
            return false;
    return true;
}

/* Judges the case with the reaction in place of any answer to the same question, and without one other
 * choice. */
static const Outcome *judge_with(Inspector *inspector, const Case *proposal, const Choice *reaction,
                                 const Choice *without)
{
    const Action *action = proposal->actions;
    draft_begin(&inspector->draft, proposal);
    inspector->draft.proposal.actions[0].choice_count = 0;
    inspector->draft.proposal.pass = true;
    for (const Choice *choice = action->choices; choice < action->choices + action->choice_count; choice++)
        if (choice != without && !choice_keys_equal(&choice->key, &reaction->key))
            draft_answer(&inspector->draft, 0, choice);
    draft_answer(&inspector->draft, 0, reaction);
    return judge_draft(inspector);
}

/* The question was not passed for want of an answer, and the action went through, so it was never put. */
static bool never_came_up(const Outcome *outcome, const Choice *choice)
{
    for (size_t i = 0; i < outcome->declined_count; i++)
        if (outcome->declined[i].key.who == choice->key.who &&
            outcome->declined[i].key.question == choice->key.question)
            return false;
    return outcome->verdict == VERDICT_LEGAL;
}

/* What a rule says of a traitor's battle is a prohibition, which the event does not merely overtake. */
static bool is_prohibited(Question which, Question reaction)
{
    return reaction == QUESTION_TRAITOR &&
           (which == QUESTION_AUDIT || which == QUESTION_RIHANI || which == QUESTION_ASSASSINATE);
}

/* To revive or send something else is no further event, and a claim that followed from the first is then
 * wrong. */
static bool changes_its_terms(const Action *action, const Choice *reaction)
{
    for (size_t i = 0; i < action->choice_count; i++)
        if (choice_keys_equal(&action->choices[i].key, &reaction->key))
            return !action->choices[i].answer.word && reaction->key.question != QUESTION_KARAMA;
    return false;
}

bool check_moot(Inspector *inspector, const Case *proposal, const Outcome *outcome, const Choice *reaction)
{
    const Action *action = proposal->actions;
    if (changes_its_terms(action, reaction) ||
        judge_with(inspector, proposal, reaction, NULL)->verdict != VERDICT_ILLEGAL)
        return true;
    for (const Choice *choice = action->choices; choice < action->choices + action->choice_count; choice++) {
        const QuestionInfo *info = question_info(choice->key.question);
        const bool was_put = info->claim && !info->unraised && was_used(outcome, choice);
        /* A faction that plays a card and also names it in another answer contradicts itself. */
        const bool own_card = choice->answer.terms.card && choice->key.who == reaction->key.who;
        if (!was_put || own_card || is_prohibited(choice->key.question, reaction->key.question) ||
            choice_keys_equal(&choice->key, &reaction->key) ||
            !never_came_up(judge_with(inspector, proposal, reaction, choice), choice) ||
            !was_used(&inspector->second, reaction))
            continue;
        judge_with(inspector, proposal, reaction, NULL);
        found(&inspector->finding, PROPERTY_MOOT, &inspector->draft.proposal,
              "`%s` is refused once `%s` makes it moot", id_text(VOCABULARY_QUESTION, choice->key.question),
              id_text(VOCABULARY_QUESTION, reaction->key.question));
        return found_in(&inspector->finding, &inspector->second);
    }
    return true;
}

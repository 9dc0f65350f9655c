/* Verdicts that are not legal. */
#include <string.h>

#include "selfplay/checks/checks.h"

bool check_standstill(Inspector *inspector, const Case *proposal, const Outcome *outcome)
{
    if (memcmp((const char *)&proposal->position, (const char *)&outcome->position, sizeof(Position)) == 0 &&
        bytes_are_zero(&outcome->result, sizeof outcome->result))
        return true;
    found(&inspector->finding, PROPERTY_STANDSTILL, proposal, "the position or the result has changed");
    return found_in(&inspector->finding, outcome);
}

static bool is_claim(const Choice *choice)
{
    return question_info(choice->key.question)->unraised || choice->key.question == QUESTION_DISCARD;
}

/* A claim that lacks a term is at fault itself, whichever answer brings the judgment as far as it. */
static bool blames_a_claim(const Action *action, const Fault *fault)
{
    const size_t index = ((uintptr_t)fault->culprit - (uintptr_t)action->choices) / sizeof(Choice);
    return index < action->choice_count && is_claim(&action->choices[index]);
}

/* A proposal that names a card or a token, or claims a power, holds itself to one way for the questions to
 * go. One that is paid with a Karama binds only the holder, who cannot also spend that card in an answer.
 */
static bool leaves_answers_free(const Action *action, Faction asked)
{
    for (size_t i = 0; i < action->choice_count; i++)
        if (is_claim(&action->choices[i]))
            return false;
    return !action->terms.card && !action->terms.terror && action->terms.karama != asked;
}

static bool option_found(Inspector *inspector, const Pending *pending, const char *fault)
{
    found(&inspector->finding, PROPERTY_QUESTIONS, &inspector->draft.proposal, "an option of `%s` %s",
          id_text(VOCABULARY_QUESTION, pending->key.question), fault);
    return found_in(&inspector->finding, &inspector->second);
}

static const Outcome *judge_option(Inspector *inspector, const Pending *pending, size_t index)
{
    draft_answer(&inspector->draft, 0, &(Choice){pending->key, pending->options[index].answer});
    return judge_draft(inspector);
}

bool check_question(Inspector *inspector, const Case *proposal, const Outcome *outcome)
{
    const Pending *pending = &outcome->pending;
    if (!pending->option_count)
        return found(&inspector->finding, PROPERTY_QUESTIONS, proposal, "`%s` has no options",
                     id_text(VOCABULARY_QUESTION, pending->key.question));
    draft_begin(&inspector->draft, proposal);
    size_t refused = SIZE_MAX;
    bool any_legal = false;
    for (size_t i = 0; i < pending->option_count; i++) {
        const Outcome *answered = judge_option(inspector, pending, i);
        if (answered->verdict == VERDICT_ERROR &&
            !blames_a_claim(inspector->draft.proposal.actions, &answered->fault))
            return option_found(inspector, pending, "leads to an error");
        if (answered->verdict == VERDICT_PENDING && choice_keys_equal(&pending->key, &answered->pending.key))
            return option_found(inspector, pending, "leaves the same question open");
        any_legal |= answered->verdict == VERDICT_LEGAL;
        refused = answered->verdict == VERDICT_ILLEGAL ? i : refused;
        draft_retract(&inspector->draft, 0);
    }
    if (refused == SIZE_MAX || !any_legal || !pending->key.who ||
        !leaves_answers_free(proposal->actions, pending->key.who))
        return true;
    judge_option(inspector, pending, refused);
    return option_found(inspector, pending, "is refused, although another is legal");
}

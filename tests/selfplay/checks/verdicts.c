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

/* A claim is judged once no question is open, so any answer may bring its refusal to light. */
static bool makes_a_claim(const Action *action)
{
    for (size_t i = 0; i < action->choice_count; i++)
        if (question_info(action->choices[i].key.question)->unraised ||
            action->choices[i].key.question == QUESTION_DISCARD)
            return true;
    return false;
}

/* What is wrong with how the case ends once the option is added to it, if anything is. */
static const char *fault_of_option(const Action *action, const Outcome *asked, const Outcome *answered)
{
    if (answered->verdict == VERDICT_ERROR)
        return "leads to an error";
    if (answered->verdict == VERDICT_PENDING &&
        choice_keys_equal(&asked->pending.key, &answered->pending.key))
        return "leaves the same question open";
    return answered->verdict == VERDICT_ILLEGAL && !makes_a_claim(action) ? "is refused" : NULL;
}

bool check_question(Inspector *inspector, const Case *proposal, const Outcome *outcome)
{
    const Pending *pending = &outcome->pending;
    const char *question = id_text(VOCABULARY_QUESTION, pending->key.question);
    if (!pending->option_count)
        return found(&inspector->finding, PROPERTY_QUESTIONS, proposal, "`%s` has no options", question);
    draft_begin(&inspector->draft, proposal);
    for (size_t i = 0; i < pending->option_count; i++) {
        draft_answer(&inspector->draft, 0, &(Choice){pending->key, pending->options[i].answer});
        const char *fault = fault_of_option(&proposal->actions[0], outcome, judge_draft(inspector));
        if (fault) {
            found(&inspector->finding, PROPERTY_QUESTIONS, &inspector->draft.proposal, "an option of `%s` %s",
                  question, fault);
            return found_in(&inspector->finding, &inspector->second);
        }
        draft_retract(&inspector->draft, 0);
    }
    return true;
}

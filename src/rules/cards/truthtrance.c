/* Truthtrance: one question, answered truly and in public. */
#include "rules/phases/battle/powers.h"
#include "rules/rules.h"

static Reply answer_of(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_CARD_TRUTHTRANCE;
    Ask *q = question(
        j, terms->asks, QUESTION_ANSWER,
        SAY(rule, "what is {0's} true answer to {1's} question?", FACTION(terms->asks), FACTION(terms->by)));
    offer(q, REPLY_YES);
    offer(q, REPLY_NO);
    offer(q, REPLY_CANNOT_KNOW);
    return ask(q)->word;
}

/* The case gives no question, so all that can be judged is the card. */
static void ask_someone(Judgment *j, const Terms *terms, Spending *spending)
{
    const Rule rule = RULE_CARD_TRUTHTRANCE;
    const Say *step = SAY(rule, "{0} [0:puts|put] one yes-or-no question, which must be answered truly",
                          FACTION(terms->by));
    assume(j, &facts_of(j, terms->by)->hand, NOTE("the player who is asked knows the answer"));
    say(j, step);
    spend_card(j, spending, CITE(RULE_CARD_PLAY, rule));
    headline(j, step);
}

static bool is_about_plan(const Terms *terms)
{
    return !bytes_are_zero(&terms->plan_question, sizeof terms->plan_question);
}

static bool asks_something(const PlanQuestion *plan)
{
    return plan->leader_known || plan->weapon_known || plan->defense_known || plan->card ||
           plan->dial_known || plan->dial_at_least_known || plan->dial_at_most_known;
}

static void check_plan_question(Judgment *j, const PlanQuestion *plan)
{
    if (!asks_something(plan))
        bad_case(j, plan, NOTE("this question names no part of a Battle Plan"),
                 "give a `leader`, `weapon`, `defense`, `card`, `dial`, `dial_at_least` or `dial_at_most`");
    if (plan->leader == LEADER_UNKNOWN || plan->weapon == CARD_UNKNOWN || plan->defense == CARD_UNKNOWN ||
        plan->card == CARD_UNKNOWN)
        bad_case(j, plan, NOTE("a Truthtrance is public, so what it asks about cannot be unknown"),
                 "name the leader, or the card or its kind");
}

static void record_answer(Judgment *j, const Terms *terms, bool yes, const Say *why)
{
    if (!terms->question_text && !is_about_plan(terms)) {
        say(j, why);
        return;
    }
    if (now(j)->commitments_count == COUNT_OF(now(j)->commitments))
        bad_case(
            j, &terms->asks,
            NOTE("a position holds at most {0} Truthtrance answers", NUMBER(COUNT_OF(now(j)->commitments))),
            "take one that no longer matters out of `commitments`");
    Position *position = amend(j, why);
    position->commitments[position->commitments_count++] = (Commitment){.by = terms->asks,
                                                                        .answer = yes,
                                                                        .answer_known = true,
                                                                        .plan = terms->plan_question,
                                                                        .plan_known = is_about_plan(terms),
                                                                        .question = terms->question_text};
    say(j, UNDER(RULE_CARD_TRUTHTRANCE_COMMITMENT));
    if (is_about_plan(terms))
        announce_commitment(j, &position->commitments[position->commitments_count - 1]);
}

void recall_commitments(Judgment *j)
{
    for (size_t i = 0; i < now(j)->commitments_count; i++) {
        const Commitment *given = &now(j)->commitments[i];
        if (!given->by || (!given->plan_known && !given->question))
            bad_case(j, given, NOTE("this commitment does not say who answered what"),
                     "give `by`, and a `plan` or a `question`");
        if (given->plan_known)
            check_plan_question(j, &given->plan);
        else
            assume(j, given,
                   NOTE("this keeps to {0's} Truthtrance answer of {1} to \"{2}\", which only the table can "
                        "judge",
                        FACTION(given->by), WORDS(answered_yes(given) ? "yes" : "no"),
                        WORDS(given->question)));
    }
}

void play_truthtrance(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_CARD_TRUTHTRANCE;
    const Faction by = terms->by;
    if (is_about_plan(terms))
        check_plan_question(j, &terms->plan_question);
    if (!terms->asks && (terms->question_text || is_about_plan(terms)))
        bad_case(j, &terms->card, NOTE("this Truthtrance is put to nobody"), "add `asks: FACTION`");
    require_card(j, by, terms->card, RULE_CARD_PLAY);
    require(j, terms->asks != by && (!terms->asks || taken_as_playing(j, terms->asks)),
            SAY(rule, "the question must be put to another player"));
    if (terms->asks == RICHESE)
        check_no_field_question(j, by, &terms->plan_question);
    sapho_for_truthtrance(j, by);
    Spending spending = {.way = terms->card == CARD_TRUTHTRANCE ? WAY_PLAY : WAY_SHRINE_TRUTHTRANCE,
                         .by = by,
                         .card = terms->card};
    if (spending.way == WAY_SHRINE_TRUTHTRANCE)
        use_shrine(j, by, terms->card, CARD_TRUTHTRANCE);
    if (!declare_card(j, &spending))
        prevent(j, NOTE("Kull Wahad stops {0's} Karama, so no question is put", FACTION(by)));
    if (!terms->asks) {
        ask_someone(j, terms, &spending);
        return;
    }
    say(j, terms->question_text ? SAY(rule, "{0} [0:asks|ask] {1}, \"{2}\"", FACTION(by),
                                      FACTION(terms->asks), WORDS(terms->question_text))
                                : SAY(rule,
                                      is_about_plan(terms) ? "{0} [0:asks|ask] {1} about {1:its} Battle Plan"
                                                           : "{0} [0:puts|put] a yes-or-no question to {1}",
                                      FACTION(by), FACTION(terms->asks)));
    const Reply reply = answer_of(j, terms);
    if (reply == REPLY_CANNOT_KNOW) {
        say(j,
            SAY(rule, "the answer cannot be known, so {0} [0:keeps|keep] the card and may ask something else",
                FACTION(by)));
        headline(j, NOTE("{0} cannot know the answer, and {1} [1:keeps|keep] the card", FACTION(terms->asks),
                         FACTION(by)));
        return;
    }
    const Arg word = WORDS(reply == REPLY_YES ? "yes" : "no");
    record_answer(j, terms, reply == REPLY_YES,
                  SAY(rule, "{0} [0:answers|answer] {1} before everyone, and [0:is|are] bound by it",
                      FACTION(terms->asks), word));
    spend_card(j, &spending, CITE(RULE_CARD_PLAY, rule));
    headline(
        j, NOTE("{0} [0:answers|answer] {1} to {2's} Truthtrance", FACTION(terms->asks), word, FACTION(by)));
}

/* Truthtrance: one question, answered truly and in public. */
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

void play_truthtrance(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_CARD_TRUTHTRANCE;
    const Faction by = terms->by;
    if (!terms->asks && terms->question_text)
        bad_case(j, &terms->card, NOTE("this Truthtrance is put to nobody"), "add `asks: FACTION`");
    require_card(j, by, terms->card, RULE_CARD_PLAY);
    require(j, terms->asks != by && (!terms->asks || taken_as_playing(j, terms->asks)),
            SAY(rule, "the question must be put to another player"));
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
                                : SAY(rule, "{0} [0:puts|put] a yes-or-no question to {1}", FACTION(by),
                                      FACTION(terms->asks)));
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
    say(j, SAY(rule, "{0} [0:answers|answer] {1} before everyone, and [0:is|are] bound by it",
               FACTION(terms->asks), word));
    spend_card(j, &spending, CITE(RULE_CARD_PLAY, rule));
    headline(
        j, NOTE("{0} [0:answers|answer] {1} to {2's} Truthtrance", FACTION(terms->asks), word, FACTION(by)));
}

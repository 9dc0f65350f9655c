/* Suboids die in place of Cyborgs. */
#include "rules/phases/battle/powers.h"

Group suboid_exchange(Judgment *j, const Side *side, Group lost, Group survivors)
{
    const Rule rule = RULE_IXIANS_SUBOID_EXCHANGE;
    const int most = least(lost.elite, survivors.regular);
    if (side->faction != IXIANS || !most || stopped_unasked(j, IXIANS, rule, IXIANS, QUESTION_EXCHANGE))
        return lost;
    Ask *q = question(
        j, IXIANS, QUESTION_EXCHANGE,
        SAY(rule, "how many lost Cyborgs, up to {0}, do the Ixians save by giving up a Suboid for each?",
            NUMBER(most)));
    for (int count = 0; count <= most; count++)
        offer_value(q, count);
    offer(q, REPLY_PASS);
    const int saved = ask(q)->terms.cyborgs;
    if (!saved)
        waive(j, rule);
    if (!saved || !advantage(j, IXIANS, rule))
        return lost;
    say(j, SAY(rule, "the Ixians give up {0} in place of {1}", FORCES(IXIANS, regulars(saved)),
               FORCES(IXIANS, (Group){.elite = saved})));
    return (Group){.regular = lost.regular + saved, .elite = lost.elite - saved};
}

/* Juice of Sapho, played to go first or last. Its use as aggressor is part of a battle. */
#include "rules/phases/battle/order.h"
#include "rules/phases/movement/turns.h"
#include "rules/rules.h"

void play_juice_of_sapho(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_CARD_JUICE_OF_SAPHO;
    const Phase phase = current_phase(j);
    require_card(j, terms->by, CARD_JUICE_OF_SAPHO, rule);
    if (!phase)
        bad_case(j, &now(j)->phase,
                 NOTE("Juice of Sapho changes the order of one phase, and the case does not say which"),
                 "state `phase`");
    if (phase != PHASE_SHIPMENT_AND_MOVEMENT && phase != PHASE_BATTLE)
        refuse(j, SAY(rule,
                      "in {0} the card is not played on its own: claim it with a choice on the bid or battle "
                      "that it changes",
                      PHASE(phase)));
    Ask *q =
        question(j, terms->by, QUESTION_TURN_ORDER,
                 SAY(rule, "[0:does|do] {0} go first or last in {1}?", FACTION(terms->by), PHASE(phase)));
    offer(q, REPLY_FIRST);
    offer(q, REPLY_LAST);
    (phase == PHASE_BATTLE ? sapho_in_battles : sapho_in_movement)(j, terms->by, ask(q)->word == REPLY_LAST);
}

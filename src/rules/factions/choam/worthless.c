#include "rules/factions/choam/worthless.h"

#include "rules/common/hands.h"
#include "rules/modules/nexus/playing.h"
#include "rules/rules.h"

void require_beyond_karama(Judgment *j, Card card, const List *stopped, Rule use)
{
    const PhaseFacts *phase = &now(j)->this_phase;
    if (list_has(stopped, card))
        violate(j, SAY(RULES(use, RULE_CARD_KARAMA), "a Karama has stopped that use of {0} for this phase",
                       CARD(card)));
    else if (phase->unsellable.count || phase->unusable.count)
        require(j, reading(j, RULING_CHOAM_KARAMA_REACH) == READING_THAT_CARD,
                resting_on(RULING_CHOAM_KARAMA_REACH,
                           SAY(RULES(use, RULE_CARD_KARAMA),
                               "a Karama has stopped CHOAM's sales and Worthless effects for this phase")));
}

/* With its own Nexus Card, CHOAM may give up any card for the effect. */
static Card card_given_up(Judgment *j, Card card)
{
    const Answer *cunning = nexus_played(j, CHOAM, RULE_NEXUS_CHOAM_CUNNING);
    if (!cunning)
        return card;
    if (cunning->terms.card)
        return cunning->terms.card;
    if (!holds_any(j, CHOAM))
        refuse(j, SAY(RULE_NEXUS_CHOAM_CUNNING, "CHOAM has no card to discard"));
    Ask *q = question(
        j, CHOAM, QUESTION_DISCARD,
        SAY(RULE_NEXUS_CHOAM_CUNNING, "which card does CHOAM discard as if it were {0}?", CARD(card)));
    offer_hand(j, q, CHOAM);
    const List *cards = &ask(q)->terms.cards;
    if (cards->count != 1)
        refuse(j, SAY(RULE_NEXUS_CHOAM_CUNNING, "the Nexus Card has CHOAM discard exactly one card"));
    return cards->items[0];
}

bool choam_plays_worthless(Judgment *j, Card card, Rule effect)
{
    const Rule rule = RULE_CHOAM_WORTHLESS_EFFECTS;
    const Card spent = card_given_up(j, card);
    require_card(j, CHOAM, spent, rule);
    require_beyond_karama(j, spent, &now(j)->this_phase.unusable, rule);
    stop_if_illegal(j);
    if (!advantage(j, CHOAM, effect) || !advantage(j, CHOAM, rule)) {
        Position *position =
            amend(j, SAY(rule, "CHOAM keeps {0}, and cannot use it for its effect again in this phase",
                         CARD(spent)));
        list_include(&position->this_phase.unusable, spent);
        return false;
    }
    discard_unplayed(j, CHOAM, spent,
                     spent == card
                         ? SAY(RULES(rule, effect), "CHOAM discards {0} for its special effect", CARD(card))
                         : SAY(RULES(RULE_NEXUS_CHOAM_CUNNING, effect),
                               "CHOAM discards {0} for the effect of {1}", CARD(spent), CARD(card)));
    return true;
}

/* The CHOAM Nexus Card as a Betrayal: CHOAM loses a card at random. */
#include "rules/common/hands.h"
#include "rules/modules/nexus/playing.h"
#include "rules/rules.h"

void play_choam_betrayal(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_NEXUS_CHOAM_BETRAYAL;
    require(j, holds_any(j, CHOAM), SAY(rule, "CHOAM has no card to lose"));
    nexus_played(j, terms->by, rule);
    const Card card = random_card(j, CHOAM, SAY(rule, "which card does CHOAM lose at random?"));
    discard_unplayed(j, CHOAM, card,
                     SAY(rule, "CHOAM discards {0}, picked at random, and gets no spice for it", CARD(card)));
    headline(j, NOTE("{0} [0:makes|make] CHOAM discard {1}", FACTION(terms->by), CARD(card)));
}

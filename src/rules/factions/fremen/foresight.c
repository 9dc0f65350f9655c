#include "rules/factions/fremen/foresight.h"

#include "judge/seed.h"
#include "rules/phases/storm/distance.h"
#include "rules/rules.h"
#include "rules/variant/variant.h"

/* A card that nobody has seen is as good as undrawn, so chance is asked for it when it is turned. */
void fremen_foresee_storm(Judgment *j)
{
    const Rule rule = RULE_FREMEN_STORM_FORESIGHT;
    if (!playing(j, fremen_player(j)) || !advanced(j) || !inherits(j, rule))
        return;
    int card = 0;
    const Say *unseen = SAY(rule, "the next Storm Card is laid face down unseen");
    const bool sees = advantage(j, fremen_player(j), rule);
    if (sees && (is_seeded(j) || peek_claim(j, NO_FACTION, QUESTION_CHANCE_NEXT_STORM_CARD)))
        card = draw_storm_card(j, QUESTION_CHANCE_NEXT_STORM_CARD,
                               SAY(rule, "which Storm Card do the Fremen draw for the next storm?"));
    const Say *seen = card ? SAY(rule, "the Fremen see that the next storm will move {0} [0:sector|sectors]",
                                 secret(set_of(fremen_player(j)), NUMBER(card)))
                           : SAY(rule, "the Fremen draw the next Storm Card and look at it in secret");
    amend(j, sees ? seen : unseen)->factions[fremen_player(j)].storm_card = (int16_t)card;
}

#include "rules/factions/atreides/bidding_prescience.h"

#include "rules/modules/homeworlds/state.h"
#include "rules/rules.h"

void atreides_sees_card(Judgment *j, Card card)
{
    const Rule rule = RULE_ATREIDES_BIDDING_PRESCIENCE;
    if (!playing(j, ATREIDES))
        return;
    if (advantage(j, ATREIDES, rule))
        say(j, SAY(rule, "Atreides looks at {0} before anyone bids on it",
                   secret(set_of(ATREIDES), CARD(card))));
    else
        amend(j, UNDER(NO_RULE))->this_phase.auction.prescience_stopped = true;
    const Faction occupier = occupier_of(j, TERRITORY_CALADAN);
    if (occupier)
        say(j,
            SAY(RULE_HOMEWORLD_CALADAN_OCCUPIED, "{0} [0:occupies|occupy] Caladan, and so [0:sees|see] {1}",
                FACTION(occupier), secret(set_of(occupier), CARD(card))));
}

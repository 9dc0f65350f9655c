#include "rules/factions/atreides/spice_prescience.h"

#include "rules/modules/homeworlds/state.h"
#include "rules/phases/spice_blow/deck.h"
#include "rules/rules.h"
#include "rules/variant/variant.h"

void atreides_foresee_spice(Judgment *j)
{
    const Rule rule = rule_in_force(j, RULE_ATREIDES_SPICE_PRESCIENCE);
    if (!playing(j, ATREIDES) || !spice_seer_lives(j))
        return;
    if (homeworld_is_low(j, TERRITORY_CALADAN)) {
        say(j,
            SAY(RULE_HOMEWORLD_CALADAN_LOW, "Caladan is Low, so Atreides does not see the next Spice Card"));
        waive(j, rule);
        return;
    }
    if (!advantage(j, ATREIDES, rule))
        return;
    const SpiceCard card = look_at_spice_card(j);
    amend(j, SAY(rule, "Atreides looks in secret at the next Spice Card"))
        ->factions[ATREIDES]
        .next_spice_card = card == SPICE_CARD_UNKNOWN ? NO_SPICE_CARD : card;
    if (card != SPICE_CARD_UNKNOWN)
        say(j, privately(set_of(ATREIDES),
                         SAY(rule, "the card is {0:name}", NAMED(VOCABULARY_SPICE_CARD, card))));
}

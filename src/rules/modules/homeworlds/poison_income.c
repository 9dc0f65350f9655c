#include "rules/modules/homeworlds/poison_income.h"

#include "rules/modules/homeworlds/state.h"
#include "rules/phases/battle/arms.h"
#include "rules/rules.h"

enum { SPICE_A_POISON = 3 };

void ecaz_poison_income(Judgment *j, Card discarded, bool as_weapon)
{
    const Territory world = homeworld_of(ECAZ);
    const bool poison = is_poisonous(attacks_of(discarded)) && (discarded != CARD_CHEMISTRY || as_weapon);
    if ((!poison && discarded != CARD_UNKNOWN) || !homeworld_is_high(j, world))
        return;
    if (poison)
        pay(j, BANK, ECAZ, SPICE_A_POISON,
            SAY(RULE_HOMEWORLD_ECAZ_HIGH,
                "with its Homeworld High, Ecaz takes {0} spice for the discard of {1}",
                NUMBER(SPICE_A_POISON), CARD(discarded)));
    else
        assume(j, &now(j)->decks.treachery_discard,
               NOTE("the unknown card discarded is no poison weapon, for which High Ecaz would be paid"));
}

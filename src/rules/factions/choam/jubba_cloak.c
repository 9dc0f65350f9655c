#include "rules/factions/choam/jubba_cloak.h"

#include "rules/factions/choam/worthless.h"
#include "rules/rules.h"

Territory jubba_cloak_claimed(Judgment *j)
{
    const Answer *answer = claimed(j, CHOAM, QUESTION_JUBBA_CLOAK);
    if (!answer)
        return NO_TERRITORY;
    const Territory territory = territory_of(answer->terms.in);
    require(j, group_size(forces_in(now(j), CHOAM, territory)),
            SAY(RULE_CHOAM_JUBBA_CLOAK, "CHOAM has no forces on the board in {0}", PLACE(answer->terms.in)));
    return choam_plays_worthless(j, CARD_JUBBA_CLOAK, RULE_CHOAM_JUBBA_CLOAK) ? territory : NO_TERRITORY;
}

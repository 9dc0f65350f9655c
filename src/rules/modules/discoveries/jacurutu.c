/* The spice that Jacurutu Sietch pays a winner. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"

void note_undialed_losses(Judgment *j, const Battle *battle, Side *loser)
{
    if (battle->territory != TERRITORY_JACURUTU_SIETCH)
        return;
    EACH_IN_SET (faction, members_of(loser)) {
        loser->undialed_lost += group_tokens(undialed_forces(j, battle, loser, faction));
    }
}

void jacurutu_income(Judgment *j, const Battle *battle)
{
    if (battle->territory == TERRITORY_JACURUTU_SIETCH && battle->winner)
        pay(j, BANK, battle->winner->faction, battle->loser->undialed_lost,
            SAY(RULE_DISCOVERY_JACURUTU_SIETCH,
                "Jacurutu Sietch pays {0} {1} spice, 1 for each opposing force lost without being dialed",
                FACTION(battle->winner->faction), NUMBER(battle->loser->undialed_lost)));
}

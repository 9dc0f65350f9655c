/* What particular factions and modules start with. */
#include "rules/phases/setup/powers.h"
#include "rules/phases/setup/setup.h"
#include "rules/rules.h"

void hand_out_faction_tokens(Judgment *j)
{
    if (playing(j, ATREIDES) && advanced(j))
        note_forces_lost(j, 0);
    if (playing(j, RICHESE))
        fill_cache(j);
    if (playing(j, ECAZ))
        fill_ambassador_supply(j);
    if (playing(j, MORITANI))
        fill_terror_supply(j);
    if (playing(j, ECAZ) || playing(j, MORITANI))
        say(j, SAY(RULE_VIDAL_DISC, "Duke Vidal is set aside, under nobody's control"));
}

void set_up_modules(Judgment *j)
{
    if (module(j, MODULE_HOMEWORLDS))
        set_up_homeworlds(j);
    if (module(j, MODULE_TECH_TOKENS))
        hand_out_tech_tokens(j);
    if (module(j, MODULE_DISCOVERIES))
        say(j, SAY(RULE_DISCOVERY_SETUP,
                   "the 4 Hiereg and the 4 Smuggler tokens are mixed face down in two pools"));
    if (module(j, MODULE_STRONGHOLD_CARDS))
        say(j, SAY(RULE_STRONGHOLD_CARDS_CLAIM, "nobody holds a Stronghold Card during the first turn"));
    if (!module(j, MODULE_NEXUS_CARDS))
        return;
    Position *position =
        amend(j, SAY(RULE_NEXUS_DECK, "all twelve Nexus Cards are shuffled, and none is dealt"));
    EACH_PLAYER (faction, position) {
        position->factions[faction].nexus_card_known = true;
    }
}

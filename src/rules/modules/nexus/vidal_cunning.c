#include "rules/modules/nexus/vidal_cunning.h"

#include "rules/common/leaders.h"
#include "rules/factions/ecaz/vidal.h"
#include "rules/modules/nexus/playing.h"
#include "rules/phases/revival/returns.h"
#include "rules/rules.h"

bool ecaz_cunning(Judgment *j)
{
    const Rule rule = RULE_NEXUS_ECAZ_CUNNING;
    if (!nexus_played(j, ECAZ, rule))
        return false;
    if (is_dead(j, LEADER_DUKE_VIDAL))
        raise_from_tanks(
            j, LEADER_DUKE_VIDAL,
            SAY(rule, "Duke Vidal leaves the Tanks, for no spice and apart from Ecaz's leader revival"));
    const Faction holder = leader_facts(j, LEADER_DUKE_VIDAL)->held_by;
    hand_vidal_to(j, ECAZ, CUSTODY_NEXUS_CARD,
                  SAY(rule,
                      holder && holder != ECAZ ? "Ecaz takes Duke Vidal from {0} for the rest of this turn"
                                               : "Ecaz has Duke Vidal for the rest of this turn",
                      FACTION(holder)));
    list_include(&amend(j, UNDER(rule))->in_force, rule);
    return true;
}

void play_ecaz_cunning(Judgment *j, const Terms *terms)
{
    if (terms->forces_known || (terms->leader && terms->leader != LEADER_DUKE_VIDAL))
        refuse(j, SAY(RULE_NEXUS_ECAZ_CUNNING, "Ecaz's own Nexus Card fetches Duke Vidal, and nothing else"));
    if (!ecaz_cunning(j))
        prevent(j, NOTE("a Karama stops Ecaz's Nexus Card, and Duke Vidal stays where he is"));
    headline(j, NOTE("Ecaz takes Duke Vidal for this turn with its Nexus Card"));
}

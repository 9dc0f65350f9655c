#include "rules/modules/homeworlds/vidal_occupation.h"

#include "rules/common/leaders.h"
#include "rules/factions/ecaz/vidal.h"
#include "rules/modules/homeworlds/state.h"
#include "rules/rules.h"

Faction ecaz_occupier(Judgment *j)
{
    return occupier_of(j, TERRITORY_ECAZ);
}

bool shares_ecaz_occupation(Judgment *j, Faction faction)
{
    const Faction occupier = ecaz_occupier(j);
    return occupier && (faction == occupier || allied(j, faction, occupier));
}

static Faction chosen_holder(Judgment *j, Faction occupier)
{
    const Answer *answer = claimed(j, occupier, QUESTION_VIDAL_HOLDER);
    if (!answer)
        return occupier;
    if (!shares_ecaz_occupation(j, answer->terms.faction))
        refuse(j, SAY(RULE_HOMEWORLD_ECAZ_OCCUPIED,
                      "Duke Vidal goes to the Occupier or its ally, and {0} [0:is|are] neither",
                      FACTION(answer->terms.faction)));
    return answer->terms.faction;
}

/* An occupation takes him from anyone as it begins; later, a captor or Ecaz's Nexus Card may take him from
 * it. */
static bool is_held_apart(const Judgment *j, Faction occupier)
{
    const Custody custody = vidal_custody(j);
    const bool begins = before_action(j)->board[whole_of(TERRITORY_ECAZ)].occupier != occupier &&
                        !group_size(forces_in(before_action(j), occupier, TERRITORY_ECAZ));
    return custody == CUSTODY_NEXUS_CARD || (custody == CUSTODY_CAPTURE && !begins);
}

void vidal_follows_occupation(Judgment *j)
{
    const Rule rule = RULE_HOMEWORLD_ECAZ_OCCUPIED;
    if (!module(j, MODULE_HOMEWORLDS) || is_dead(j, LEADER_DUKE_VIDAL))
        return;
    const Faction occupier = ecaz_occupier(j), holder = leader_facts(j, LEADER_DUKE_VIDAL)->held_by;
    if (!occupier) {
        if (vidal_custody(j) == CUSTODY_OCCUPATION)
            hand_vidal_to(j, NO_FACTION, NO_CUSTODY,
                          SAY(rule, "the Ecaz Homeworld is no longer occupied, so Duke Vidal is set aside"));
        return;
    }
    if (is_held_apart(j, occupier) ||
        (vidal_custody(j) == CUSTODY_OCCUPATION && shares_ecaz_occupation(j, holder)))
        return;
    const Faction taker = chosen_holder(j, occupier);
    hand_vidal_to(j, taker, CUSTODY_OCCUPATION,
                  SAY(rule, "{0} [0:occupies|occupy] the Ecaz Homeworld, so Duke Vidal goes to {1}",
                      FACTION(occupier), FACTION(taker)));
}

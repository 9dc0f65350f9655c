#include "rules/common/devastation.h"

#include "rules/rules.h"

void destroy_forces(Judgment *j, Faction faction, Place place, Rule rule, const char *cause)
{
    if (faction == RICHESE)
        reveal_no_field(j, place, RULE_RICHESE_NO_FIELD_LOSSES);
    const Group forces = forces_at(j, faction, place);
    if (group_size(forces))
        kill_forces(j, faction, place, forces,
                    SAY(RULES(rule, forces.advisors ? RULE_BENE_GESSERIT_ADVISOR_LOSSES : NO_RULE),
                        "{0} sends {1's} {2} in {3} to the Tanks", WORDS(cause), FACTION(faction),
                        FORCES(faction, forces), PLACE(place)));
}

void destroy_forces_in(Judgment *j, Faction faction, Territory territory, Rule rule, const char *cause)
{
    EACH_PLACE_OF (place, territory) {
        destroy_forces(j, faction, place, rule, cause);
    }
}

void destroy_spice_in(Judgment *j, Territory territory, Rule rule)
{
    EACH_PLACE_OF (place, territory) {
        const int spice = now(j)->board[place].spice;
        if (spice)
            take_spice(j, place, BANK, spice,
                       SAY(rule, "the {0} spice in {1} returns to the Bank", NUMBER(spice), PLACE(place)));
    }
}

void explain_safe_within(Judgment *j, Place place, const char *cause)
{
    EACH_TERRITORY (inner) {
        if (now(j)->board[whole_of(inner)].within != place || !factions_in(now(j), inner))
            continue;
        const bool mobile = terrain_of(inner) == TERRAIN_MOBILE_STRONGHOLD;
        say(j, SAY(mobile ? RULE_IXIANS_MOBILE_STRONGHOLD : RULE_DISCOVERY_SHELTER,
                   "the forces inside {0} are safe from {1}", TERRITORY(inner), WORDS(cause)));
    }
}

/* Whether a territory is open to a faction. */
#include "rules/phases/movement/access.h"
#include "rules/rules.h"

enum { STRONGHOLD_PLACES = 2 };

bool co_occupy(const Judgment *j, Faction a, Faction b)
{
    return allied(j, a, b) && (a == ECAZ || b == ECAZ);
}

static FactionSet other_occupants(const Judgment *j, Faction faction, Territory territory)
{
    return occupants_of(now(j), territory) & (FactionSet)~set_of(faction);
}

bool is_full(const Judgment *j, Faction faction, Territory territory)
{
    if (!is_stronghold(territory) && terrain_of(territory) != TERRAIN_LOCATION)
        return false;
    FactionSet others = other_occupants(j, faction, territory);
    if (co_occupy(j, faction, ally(j, faction)))
        others &= (FactionSet)~set_of(ally(j, faction));
    if (set_has(others, ECAZ))
        others &= (FactionSet)~set_of(ally(j, ECAZ));
    return set_size(others) >= STRONGHOLD_PLACES;
}

bool meets_ally(const Judgment *j, Faction faction, Territory territory)
{
    const Faction partner = ally(j, faction);
    return partner && territory != TERRITORY_POLAR_SINK && !co_occupy(j, faction, partner) &&
           set_has(factions_in(now(j), territory), partner);
}

void explain_access(Judgment *j, Faction faction, Territory territory)
{
    const FactionSet present = factions_in(now(j), territory) & (FactionSet)~set_of(faction);
    const FactionSet occupants = other_occupants(j, faction, territory);
    const Faction partner = ally(j, faction);
    if (territory == TERRITORY_POLAR_SINK) {
        if (present)
            say(j, SAY(RULE_MOVEMENT_POLAR_SINK,
                       "any number of factions, allies too, may share the Polar Sink"));
    } else if (set_has(present, partner) && co_occupy(j, faction, partner)) {
        say(j, SAY(RULE_ECAZ_OCCUPY, "{0} may join {1} in {2}, where the two count as one faction",
                   FACTION(faction), FACTION(partner), TERRITORY(territory)));
    } else if (is_stronghold(territory) && set_size(present) >= STRONGHOLD_PLACES) {
        if (set_size(occupants) < STRONGHOLD_PLACES)
            say(j, SAY(RULE_BENE_GESSERIT_ADVISORS, "the advisors in {0} take neither of its two places",
                       TERRITORY(territory)));
        else
            say(j, routine(SAY(RULE_ECAZ_OCCUPY,
                               "Ecaz and its ally count as one faction in {0}, so there is room",
                               TERRITORY(territory))));
    }
}

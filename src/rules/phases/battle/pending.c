#include "rules/phases/battle/pending.h"

#include "rules/phases/movement/landing.h"
#include "rules/rules.h"

Front front_of(Judgment *j, Place place)
{
    if (terrain_of(territory_of(place)) == TERRAIN_MOBILE_STRONGHOLD && now(j)->board[place].within)
        return is_stormbound(j, place) ? FRONT_IN_STORM : FRONT_CLEAR;
    if (!storm_touches(j, territory_of(place)))
        return FRONT_CLEAR;
    const int ahead = (place_info(place)->sector - now(j)->storm + SECTORS) % SECTORS;
    if (ahead == 0)
        return FRONT_IN_STORM;
    return ahead < SECTORS / 2 ? FRONT_CLEAR : FRONT_BEHIND_STORM;
}

static FactionSet natives_of(Judgment *j, Territory territory)
{
    const bool at_home = is_homeworld(territory) && homeworld_in_play(j, territory);
    return at_home && group_size(natives_on(j, territory)) ? set_of(territory_info(territory)->native) : 0;
}

static FactionSet fighters_at(const Judgment *j, Place place)
{
    FactionSet present = 0;
    EACH_FACTION (faction) {
        if (group_fighters(now(j)->board[place].forces[faction]))
            present |= set_of(faction);
    }
    return present;
}

FactionSet fighters_on(Judgment *j, Territory territory, Front front)
{
    if (fighters_at(j, whole_of(territory)))
        pin_sector_if_stormy(j, whole_of(territory));
    FactionSet present = front == FRONT_CLEAR ? natives_of(j, territory) : 0;
    EACH_PLACE_OF (place, territory) {
        const FactionSet here = fighters_at(j, place);
        if (here && front_of(j, place) == front)
            present |= here;
    }
    return present;
}

FactionSet opponents_in(Judgment *j, Faction faction, Territory territory)
{
    const FactionSet friends = set_of(faction) | set_of(ally(j, faction));
    FactionSet present = occupants_of(now(j), territory), opponents = 0;
    if (present)
        present |= natives_of(j, territory);
    if (territory == TERRITORY_POLAR_SINK || !set_has(present, faction) || !(present & ~friends))
        return 0;
    for (Front front = FRONT_BEHIND_STORM; front <= FRONT_CLEAR; front++) {
        const FactionSet within_reach = fighters_on(j, territory, front);
        if (set_has(within_reach, faction))
            opponents |= within_reach & (FactionSet)~friends;
    }
    return opponents;
}

FactionSet combatants_in(Judgment *j, Territory territory)
{
    FactionSet found = 0;
    const FactionSet occupants = occupants_of(now(j), territory);
    EACH_IN_SET (faction, occupants) {
        found |= opponents_in(j, faction, territory);
        if (opponents_in(j, faction, territory))
            found |= set_of(faction);
    }
    return found;
}

FactionSet combatants(Judgment *j)
{
    FactionSet found = 0;
    EACH_TERRITORY (territory) {
        found |= combatants_in(j, territory);
    }
    return found;
}

#include "rules/factions/ecaz/victory.h"

#include "rules/modules/homeworlds/state.h"
#include "rules/rules.h"

enum { SHARED_TARGET = 3, CONQUESTS_NEEDED = 2 };

static List shared_strongholds(const Judgment *j, FactionSet allies)
{
    List shared = {0};
    EACH_TERRITORY (territory) {
        if (is_stronghold(territory) && occupants_of(now(j), territory) == allies)
            list_add(&shared, territory);
    }
    return shared;
}

static bool wins_by_conquest(Judgment *j, FactionSet allies, Territory shared)
{
    const Rule rule = RULE_HOMEWORLD_ECAZ_HIGH;
    FactionSet conquered = 0;
    EACH_HOMEWORLD (world) {
        if (set_has(allies, occupier_of(j, world)))
            conquered |= set_of(territory_info(world)->native);
    }
    if (set_size(conquered) < CONQUESTS_NEEDED)
        return false;
    const bool high = homeworld_is_high(j, TERRITORY_ECAZ);
    say(j, SAY(rule, "{0} share {1} and occupy Homeworlds of {2}, {3}", FACTIONS(allies), TERRITORY(shared),
               FACTIONS(conquered),
               WORDS(high ? "which wins while Ecaz's own is High"
                          : "but Ecaz's own is not High, so that does not win")));
    return high;
}

bool ecaz_wins_with_ally(Judgment *j)
{
    const FactionSet allies = set_of(ECAZ) | set_of(ally(j, ECAZ));
    const List shared = shared_strongholds(j, allies);
    if (!ally(j, ECAZ) || !shared.count)
        return false;
    if (shared.count < SHARED_TARGET)
        return wins_by_conquest(j, allies, shared.items[0]);
    say(j, SAY(RULES(RULE_ECAZ_OCCUPY_VICTORY, RULE_TURN_PRECEDENCE),
               "{0} both have forces in each of {1} strongholds, so {1} are enough", FACTIONS(allies),
               NUMBER(SHARED_TARGET)));
    return true;
}

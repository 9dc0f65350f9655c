#include "rules/phases/battle/options.h"

#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"
#include "rules/phases/battle/troops.h"
#include "rules/variant/battle.h"

/* The forces that the side can dial, counting those that a No-Field will bring. */
static Group dialable(Judgment *j, const Battle *battle, const Side *side)
{
    Group forces = troops_of(j, battle, side->owner);
    if (forces.no_field)
        forces.regular +=
            least(no_field_info(forces.no_field)->value, forces_at(j, side->owner, PLACE_RESERVES).regular);
    return forces;
}

static int spice_available(const Judgment *j, const Battle *battle, Faction faction)
{
    const FactionFacts *facts = facts_of(j, faction);
    const bool subsidised = battle->territory == TERRITORY_ARRAKEEN &&
                            list_has(&facts->stronghold_cards, STRONGHOLD_CARD_ARRAKEEN);
    return facts->spice_known ? facts->spice + (subsidised ? ARRAKEEN_SUPPORT : 0) : MOST_SUPPORT;
}

/* False if the two do not meet. */
static bool draw_up(Judgment *j, Battle *battle, Place in)
{
    const FactionSet pair = set_of(battle->sides[0].faction) | set_of(battle->sides[1].faction);
    const bool clear = (fighters_on(j, battle->territory, FRONT_CLEAR) & pair) == pair;
    const bool behind = (fighters_on(j, battle->territory, FRONT_BEHIND_STORM) & pair) == pair;
    const bool named_behind = !lacks_sector(in) && front_of(j, in) == FRONT_BEHIND_STORM;
    if (!set_has(opponents_in(j, battle->sides[0].faction, battle->territory), battle->sides[1].faction))
        return false;
    battle->front = behind && (named_behind || !clear) ? FRONT_BEHIND_STORM : FRONT_CLEAR;
    battle->spans_storm = storm_touches(j, battle->territory) &&
                          reading(j, RULING_FORCES_BEYOND_THE_STORM) == READING_WHOLE_TERRITORY;
    EACH_SIDE (side, battle) {
        find_partner(j, battle, side);
        const bool shared = side->faction == ECAZ && side->partner && !is_opposed(j, ECAZ, RULE_ECAZ_OCCUPY);
        side->owner = shared ? side->partner : side->faction;
    }
    return true;
}

Dials possible_dials(Judgment *j, Faction faction, Faction opponent, Place in)
{
    Dials dials = {0};
    Battle battle = {.territory = territory_of(in)};
    battle.sides[0] = (Side){.faction = faction, .foe = &battle.sides[1]};
    battle.sides[1] = (Side){.faction = opponent, .foe = &battle.sides[0]};
    if (!draw_up(j, &battle, in))
        return dials;
    if (in_variant(j))
        count_kinds(j, &battle);
    const Army army = preview_army(j, &battle.sides[0], dialable(j, &battle, &battle.sides[0]));
    const int budget = least(least(most_support(&army), MOST_SUPPORT), spice_available(j, &battle, faction));
    for (int spice = 0; spice <= budget; spice++)
        for (int dial = 0; dial <= least(highest_dial(&army, spice), MOST_DIAL_HALVES); dial++)
            if (ways_to_dial(&army, dial, spice).count)
                dials.spice[dial] |= (uint64_t)1 << spice;
    return dials;
}

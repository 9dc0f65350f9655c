#include "rules/modules/discoveries/income.h"

#include "rules/rules.h"

enum { CISTERN_INCOME = 2, ORGIZ_CUT = 1 };

static FactionSet beneficiaries(Judgment *j, Territory location, Rule rule)
{
    const FactionSet occupants = occupants_of(now(j), location);
    if (set_size(occupants) < 2 || reading(j, RULING_DISCOVERY_SHARED_LOCATION) == READING_EACH_OCCUPANT)
        return occupants;
    say(j, SAY(rule, "{0} share {1}, so neither has its benefit", FACTIONS(occupants), TERRITORY(location)));
    return 0;
}

void cistern_income(Judgment *j, Collection *collection)
{
    const Rule rule = RULE_DISCOVERY_CISTERN;
    const FactionSet paid = beneficiaries(j, TERRITORY_CISTERN, rule);
    EACH_IN_SET (faction, paid) {
        collect_income(j, collection, faction, CISTERN_INCOME,
                       SAY(RULES(rule, RULE_EXPANSION_TURN_COLLECTION),
                           "the Bank pays {0} {1} spice for the Cistern", FACTION(faction),
                           NUMBER(CISTERN_INCOME)));
    }
}

/* Those who steal under this reading. Their order matters only if there is too little for all. */
static List thieves(Judgment *j, Reading under, int available)
{
    const Territory orgiz = TERRITORY_ORGIZ_PROCESSING_STATION;
    if (!occupants_of(now(j), orgiz) || reading(j, RULING_ORGIZ_THEFT) != under)
        return (List){0};
    const FactionSet all = beneficiaries(j, orgiz, RULE_DISCOVERY_ORGIZ_PROCESSING_STATION);
    return available < set_size(all) ? in_storm_order(j, all) : set_as_list(all);
}

void orgiz_skims_ground(Judgment *j, Place place, Collection *collection)
{
    const List order = thieves(j, READING_FROM_GROUND, now(j)->board[place].spice);
    for (int i = 0; i < order.count && now(j)->board[place].spice; i++) {
        take_spice(j, place, order.items[i], ORGIZ_CUT,
                   SAY(RULE_DISCOVERY_ORGIZ_PROCESSING_STATION,
                       "from Orgiz, {0} [0:steals|steal] 1 spice off the ground in {1}",
                       FACTION(order.items[i]), PLACE(place)));
        collection->total.spice[order.items[i]] += ORGIZ_CUT;
    }
}

void orgiz_robs_collectors(Judgment *j, Place place, bool together, Takings *taken, Collection *collection)
{
    EACH_FACTION (collector) {
        if (!taken->spice[collector])
            continue;
        const FactionSet robbed =
            set_of(collector) | (together && collector == ECAZ ? set_of(ally(j, ECAZ)) : 0);
        const List order = thieves(j, READING_FROM_COLLECTOR, taken->spice[collector]);
        for (int i = 0; i < order.count && taken->spice[collector]; i++) {
            if (set_has(robbed, order.items[i]))
                continue;
            taken->spice[collector] -= ORGIZ_CUT;
            collect_income(j, collection, order.items[i], ORGIZ_CUT,
                           SAY(RULE_DISCOVERY_ORGIZ_PROCESSING_STATION,
                               "from Orgiz, {0} [0:steals|steal] 1 of the spice that {1} collected in {2}",
                               FACTION(order.items[i]), FACTIONS(robbed), PLACE(place)));
        }
    }
}

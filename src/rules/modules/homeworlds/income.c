#include "rules/modules/homeworlds/income.h"

#include "rules/modules/homeworlds/state.h"
#include "rules/rules.h"

enum { GIEDI_PRIME_BONUS = 2 };

static void collect_as_occupier(Judgment *j, Collection *collection, Territory world, Faction from,
                                int amount, const Say *why)
{
    const Faction occupier = occupier_of(j, world);
    pay_occupier(j, world, from, amount, why);
    collection->total.spice[occupier] += amount;
    collection->total.spice[from] -= amount;
    collection->from_homeworld |= amount ? set_of(occupier) : 0;
}

void occupation_income(Judgment *j, Collection *collection)
{
    EACH_HOMEWORLD (world) {
        const Faction occupier = occupier_of(j, world);
        const int income = homeworld_card(world)->occupier_income;
        if (occupier)
            collect_as_occupier(j, collection, world, BANK, income,
                                SAY(RULES(RULE_HOMEWORLD_INCOME, RULE_EXPANSION_TURN_COLLECTION),
                                    income ? "the Bank pays {0} {1} spice for occupying {2}"
                                           : "{0} [0:occupies|occupy] {2}, for which the Bank pays nothing",
                                    FACTION(occupier), NUMBER(income), TERRITORY(world)));
        else if (homeworld_in_play(j, world) && factions_in(now(j), world))
            say(j, SAY(RULES(RULE_HOMEWORLD_OCCUPIER, RULE_HOMEWORLD_INCOME),
                       "{0} has invaders but no Occupier, and pays nobody", TERRITORY(world)));
    }
}

void southern_hemisphere_tribute(Judgment *j, Collection *collection)
{
    const Territory world = TERRITORY_SOUTHERN_HEMISPHERE;
    const int collected = collection->total.spice[FREMEN];
    if (!collected || !occupier_of(j, world))
        return;
    collect_as_occupier(
        j, collection, world, FREMEN, collected / 2,
        SAY(RULES(RULE_HOMEWORLD_SOUTHERN_HEMISPHERE_OCCUPIED, RULE_HOMEWORLD_OCCUPIED_EFFECT),
            "{0} [0:occupies|occupy] the Southern Hemisphere, and [0:takes|take] {1} of the {2} spice "
            "that the Fremen collected: half, rounded down",
            FACTION(occupier_of(j, world)), NUMBER(collected / 2), NUMBER(collected)));
}

void giedi_prime_bonus(Judgment *j, Collection *collection)
{
    const Territory world = TERRITORY_GIEDI_PRIME;
    if (!set_has(collection->from_desert | collection->from_homeworld, HARKONNEN) ||
        !homeworld_in_play(j, world))
        return;
    if (homeworld_is_high(j, world))
        collect_income(
            j, collection, HARKONNEN, GIEDI_PRIME_BONUS,
            SAY(RULE_HOMEWORLD_GIEDI_PRIME_HIGH,
                "Giedi Prime is High, so the Bank pays Harkonnen {0} more spice, once in the phase",
                NUMBER(GIEDI_PRIME_BONUS)));
    else
        say(j, SAY(RULES(RULE_HOMEWORLD_GIEDI_PRIME_LOW, RULE_HOMEWORLD_THRESHOLD),
                   "Giedi Prime is Low: Harkonnen collects as usual, with no bonus"));
}

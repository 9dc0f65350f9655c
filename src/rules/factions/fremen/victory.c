#include "rules/factions/fremen/victory.h"

#include "rules/rules.h"

static bool ecaz_is_welcome(Judgment *j, Territory sietch)
{
    const FactionSet both = set_of(FREMEN) | set_of(ECAZ);
    if (!allied(j, FREMEN, ECAZ) || (occupants_of(now(j), sietch) & both) != both)
        return false;
    if (sietch == TERRITORY_HABBANYA_SIETCH &&
        reading(j, RULING_FREMEN_VICTORY_ECAZ_HABBANYA) == READING_SIETCH_TABR_ONLY)
        return false;
    say(j, SAY(RULE_ECAZ_OCCUPY_FREMEN_VICTORY,
               "Ecaz stands beside its Fremen ally in {0}, which does not spoil their victory",
               TERRITORY(sietch)));
    return true;
}

static bool richese_spoils(Judgment *j)
{
    if (!set_has(occupants_of(now(j), TERRITORY_TUEKS_SIETCH), RICHESE))
        return false;
    const Reading blocks = reading(j, RULING_FREMEN_VICTORY_RICHESE);
    return blocks == READING_BLOCKS || (blocks == READING_BLOCKS_IN_ADVANCED && advanced(j));
}

static FactionSet spoilers_in(Judgment *j, Territory sietch)
{
    const FactionSet occupants = occupants_of(now(j), sietch);
    if (sietch != TERRITORY_TUEKS_SIETCH)
        return occupants & (FactionSet) ~(set_of(FREMEN) | (ecaz_is_welcome(j, sietch) ? set_of(ECAZ) : 0));
    return occupants & (set_of(ATREIDES) | set_of(HARKONNEN) | set_of(EMPEROR) |
                        (richese_spoils(j) ? set_of(RICHESE) : 0));
}

bool fremen_special_victory(Judgment *j)
{
    static const Territory SIETCHES[] = {TERRITORY_SIETCH_TABR, TERRITORY_HABBANYA_SIETCH,
                                         TERRITORY_TUEKS_SIETCH};
    if (!playing(j, FREMEN))
        return false;
    for (size_t i = 0; i < COUNT_OF(SIETCHES); i++) {
        const Faction spoiler = set_next(spoilers_in(j, SIETCHES[i]), 0);
        if (spoiler) {
            say(j, SAY(RULE_FREMEN_SPECIAL_VICTORY,
                       "{0} [0:occupies|occupy] {1}, which spoils the Fremen special victory",
                       FACTION(spoiler), TERRITORY(SIETCHES[i])));
            return false;
        }
    }
    say(j, SAY(RULES(RULE_FREMEN_SPECIAL_VICTORY, RULE_VICTORY_LAST_TURN),
               "no outsider occupies Sietch Tabr or Habbanya Sietch, and no barred faction occupies Tuek's "
               "Sietch: "
               "the Fremen have their special victory"));
    return true;
}

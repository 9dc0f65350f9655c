/* Low Tupile: CHOAM may make each faction disclose its spice and its arms, once in the game. */
#include "rules/modules/homeworlds/state.h"
#include "rules/rules.h"

static bool is_in_contact(const Judgment *j, Faction faction)
{
    EACH_HOMEWORLD (world) {
        if (territory_info(world)->native == faction && group_size(forces_in(now(j), CHOAM, world)))
            return true;
    }
    return group_size(forces_in(now(j), faction, TERRITORY_TUPILE)) > 0;
}

static bool is_armament(Card card, Armament kind)
{
    const Category category = card_info(card)->category;
    return kind == ARMAMENT_WEAPONS
               ? category >= CATEGORY_PROJECTILE_WEAPON && category <= CATEGORY_SPECIAL_WEAPON
               : category >= CATEGORY_PROJECTILE_DEFENSE && category <= CATEGORY_SPECIAL_DEFENSE;
}

static void disclose(Judgment *j, Faction faction, Armament kind)
{
    const Rule rule = RULE_HOMEWORLD_TUPILE_LOW;
    const FactionFacts *facts = facts_of(j, faction);
    const FactionSet both = set_of(CHOAM) | set_of(faction);
    if (facts->spice_known)
        say(j,
            privately(both, SAY(rule, "{0} [0:has|have] {1} spice", FACTION(faction), NUMBER(facts->spice))));
    if (!facts->hand_known || list_has(&facts->hand, CARD_UNKNOWN))
        return;
    int count = 0;
    for (int i = 0; i < facts->hand.count; i++)
        count += is_armament(facts->hand.items[i], kind);
    say(j, privately(both, SAY(rule, "the number of {0:id} in {1's} hand is {2}",
                               NAMED(VOCABULARY_ARMAMENT, kind), FACTION(faction), NUMBER(count))));
}

void judge_question(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_HOMEWORLD_TUPILE_LOW;
    const Faction faction = terms->asks;
    require_in_play(j, rule);
    require(j, terms->by == CHOAM && faction != CHOAM,
            SAY(rule, "only CHOAM may question, and only another faction"));
    stop_if_illegal(j);
    require(j, !occupier_of(j, TERRITORY_TUPILE),
            SAY(RULE_HOMEWORLD_TUPILE_OCCUPIED, "CHOAM may question nobody while Tupile is occupied"));
    require(j, homeworld_is_low(j, TERRITORY_TUPILE),
            SAY(rule, "CHOAM may question only while Tupile is Low"));
    require(j, is_in_contact(j, faction),
            SAY(rule, "CHOAM has no forces on {0's} Homeworld, and {0} [0:has|have] none on Tupile",
                FACTION(faction)));
    require(j, !list_has(&facts_of(j, CHOAM)->questioned, faction),
            SAY(rule, "{0} [0:has|have] been questioned once already", FACTION(faction)));
    const Say *step =
        SAY(rule, "{0} must tell CHOAM how much spice and how many {1:id} {0:it} [0:holds|hold]",
            FACTION(faction), NAMED(VOCABULARY_ARMAMENT, terms->armament));
    list_include(&amend(j, step)->factions[CHOAM].questioned, faction);
    disclose(j, faction, terms->armament);
    headline(j, step);
}

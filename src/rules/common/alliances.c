#include "rules/common/alliances.h"

#include "rules/rules.h"

bool invades(const Judgment *j, Faction invader, Faction native)
{
    EACH_TERRITORY (world) {
        if (territory_info(world)->native == native && group_size(forces_in(now(j), invader, world)))
            return true;
    }
    return false;
}

bool may_ally(Judgment *j, Faction a, Faction b)
{
    return !invades(j, a, b) && !invades(j, b, a);
}

void require_may_ally(Judgment *j, Faction a, Faction b)
{
    require(j, may_ally(j, a, b),
            SAY(RULE_HOMEWORLD_ALLIANCE,
                "{0} and {1} cannot ally while one has forces on a Homeworld of the other", FACTION(a),
                FACTION(b)));
}

void end_alliance(Judgment *j, Faction faction, const Say *why)
{
    const Faction other = ally(j, faction);
    if (!other)
        return;
    Say step = *why;
    if (!step.text) {
        step.text = "the alliance of {0} and {1} ends";
        step.args[0] = FACTION(faction);
        step.args[1] = FACTION(other);
    }
    Position *position = amend(j, &step);
    position->alliances.ally[faction] = position->alliances.ally[other] = NO_FACTION;
    position->factions[faction].this_turn.allied = position->factions[other].this_turn.allied = false;
    vidal_alliance_ended(j, faction, other);
}

void give_up_nexus_card(Judgment *j, Faction faction)
{
    const FactionFacts *facts = facts_of(j, faction);
    if (facts->nexus_card_known ? !facts->nexus_card : !module(j, MODULE_NEXUS_CARDS))
        return;
    Position *position =
        amend(j, SAY(RULE_NEXUS_ALLIANCE, "on entering an alliance, {0} [0:discards|discard] {1} Nexus Card",
                     FACTION(faction), WORDS(facts->nexus_card ? "the" : "any")));
    position->factions[faction].nexus_card = NO_FACTION;
    position->factions[faction].nexus_card_known = true;
}

void form_alliance(Judgment *j, Faction a, Faction b, const Say *why)
{
    end_alliance(j, a, CITE(why->rules[0], RULE_ALLIANCE_BREAKING));
    end_alliance(j, b, CITE(why->rules[0], RULE_ALLIANCE_BREAKING));
    Position *position = amend(j, why);
    set_alliance(&position->alliances, set_of(a) | set_of(b));
    position->factions[a].this_turn.allied = position->factions[b].this_turn.allied = true;
    give_up_nexus_card(j, a);
    give_up_nexus_card(j, b);
    if (a == MORITANI || b == MORITANI)
        enforce_atomics_limit(j);
}

FactionSet side_of(const Judgment *j, Faction faction)
{
    return alliance_of(&now(j)->alliances, faction);
}

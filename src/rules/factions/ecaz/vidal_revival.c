#include "rules/factions/ecaz/vidal_revival.h"

#include "rules/common/leaders.h"
#include "rules/factions/ecaz/revival_rounds.h"
#include "rules/factions/tleilaxu/gholas.h"
#include "rules/modules/homeworlds/vidal_occupation.h"
#include "rules/phases/revival/cycle.h"
#include "rules/phases/revival/leader.h"
#include "rules/phases/revival/returns.h"
#include "rules/rules.h"

static void price_as_ordinary_leader(Revival *revival)
{
    revival->leader_rule = RULE_REVIVAL_LEADER;
    revival->leader_price = leader_info(LEADER_DUKE_VIDAL)->strength;
}

static bool is_negotiated(Judgment *j, const Revival *revival)
{
    return asks_early_revival(j, revival) && revival->terms->price != leader_cost(j, revival) &&
           !has_too_many_dead_for_early_revival(j, ECAZ) &&
           reading(j, RULING_VIDAL_NEGOTIATED_PRICE) == READING_MAY_NEGOTIATE;
}

void check_vidal_revival(Judgment *j, Revival *revival)
{
    const bool occupies = shares_ecaz_occupation(j, revival->by);
    if (occupies ? !require_dead(j, LEADER_DUKE_VIDAL, RULE_HOMEWORLD_ECAZ_OCCUPIED)
                 : !require_own_dead_leader(j, revival->by, LEADER_DUKE_VIDAL, RULE_VIDAL_REVIVAL))
        return;
    revival->leader_rule = occupies ? RULE_HOMEWORLD_ECAZ_OCCUPIED : RULE_VIDAL_REVIVAL;
    revival->leader_price = leader_info(LEADER_DUKE_VIDAL)->revival_cost;
    if (occupies)
        return;
    if (is_negotiated(j, revival)) {
        check_early_revival(j, revival);
    } else if (ecaz_revival_is_cancelled(j)) {
        price_as_ordinary_leader(revival);
        require(j, revival_is_open(j, ECAZ),
                SAY(RULES(RULE_VIDAL_REVIVAL, RULE_CARD_KARAMA),
                    "after the Karama, Duke Vidal can come back only while Ecaz's ordinary leader revival is "
                    "open"));
    }
}

bool vidal_is_an_extra_revival(Judgment *j, const Revival *revival)
{
    const TurnFacts *turn = &facts_of(j, ECAZ)->this_turn;
    return revival->by == ECAZ && turn->revived_leader &&
           turn->revived_vidal != (revival->terms->leader == LEADER_DUKE_VIDAL) &&
           reading(j, RULING_VIDAL_REVIVAL_SLOT) == READING_EXTRA_REVIVAL;
}

void note_vidal_slot(Judgment *j, const Revival *revival)
{
    if (revival->by != ECAZ)
        return;
    const bool second = facts_of(j, ECAZ)->this_turn.revived_leader;
    if (second)
        say(j, SAY(RULE_VIDAL_REVIVAL, "Duke Vidal does not use up Ecaz's one leader revival of the turn"));
    amend(j, UNDER(NO_RULE))->factions[ECAZ].this_turn.revived_vidal =
        !second && revival->terms->leader == LEADER_DUKE_VIDAL;
}

bool karama_on_ecaz_leader(Judgment *j, Revival *revival)
{
    const Leader leader = revival->terms->leader;
    if (revival->by != ECAZ ||
        (revival->leader_rule != RULE_VIDAL_REVIVAL && revival->leader_rule != RULE_REVIVAL_LEADER))
        return true;
    play_karama_on_ecaz_revival(j);
    if (!ecaz_revival_is_cancelled(j))
        return true;
    say(j, SAY(RULES(RULE_ECAZ_REVIVAL, RULE_VIDAL_REVIVAL),
               "for this phase Duke Vidal does not count among Ecaz's five dead, and has no price or timing "
               "of his own"));
    if (leader != LEADER_DUKE_VIDAL)
        return is_due_for_revival(j, leader);
    price_as_ordinary_leader(revival);
    return revival_is_open(j, ECAZ);
}

void headline_vidal(Judgment *j)
{
    const Faction holder = leader_facts(j, LEADER_DUKE_VIDAL)->held_by;
    headline(j, NOTE(holder ? "{0} [0:controls|control] him" : "he is set aside, and nobody controls him",
                     FACTION(holder)));
}

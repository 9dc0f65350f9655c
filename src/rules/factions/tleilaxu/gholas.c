#include "rules/factions/tleilaxu/gholas.h"

#include "rules/common/leaders.h"
#include "rules/factions/tleilaxu/revival.h"
#include "rules/phases/revival/cycle.h"
#include "rules/phases/revival/returns.h"
#include "rules/rules.h"

enum { FULL_ROSTER = 5 };

static bool roster_is_full(const Judgment *j)
{
    List living = living_leaders(j, TLEILAXU);
    list_remove(&living, LEADER_DUKE_VIDAL);
    return living.count >= FULL_ROSTER;
}

static void require_not_denied(Judgment *j, const Revival *revival)
{
    const TurnFacts *turn = &facts_of(j, revival->by)->this_turn;
    const Leader leader = revival->terms->leader;
    require(j, leader ? !list_has(&turn->leaders_denied, leader) : !turn->kwisatz_haderach_denied,
            SAY(RULES(revival->leader_rule, RULE_CARD_KARAMA),
                "a Karama has stopped {0} from coming back this way in this turn",
                revived_name(revival->terms)));
}

static void check_ghola(Judgment *j, Revival *revival)
{
    const Rule rule = RULE_TLEILAXU_GHOLAS;
    const Leader leader = revival->terms->leader;
    revival->leader_rule = rule;
    revival->leader_price = half_rounded_up(leader_value(leader));
    require_in_play(j, rule);
    require(j, leader != LEADER_AUDITOR,
            SAY(RULES(rule, RULE_CHOAM_AUDITOR), "the Auditor can never be made a ghola"));
    require(j, !roster_is_full(j), SAY(rule, "the Tleilaxu have five living leaders, and may take no ghola"));
    require_not_denied(j, revival);
}

void check_tleilaxu_leader(Judgment *j, Revival *revival)
{
    const Rule rule = RULE_TLEILAXU_UNLIMITED_REVIVAL;
    const Leader leader = revival->terms->leader;
    if (!require_dead(j, leader, RULE_REVIVAL_LEADER))
        return;
    if (owner_in_tanks(j, leader) != TLEILAXU) {
        check_ghola(j, revival);
        return;
    }
    revival->leader_rule = rule;
    revival->leader_price = leader_value(leader);
    if (!roster_is_full(j))
        return;
    require(j, !is_ghola(j, leader) && reading(j, RULING_TLEILAXU_SIXTH_LEADER) == READING_OWN_ALWAYS,
            SAY(RULES(rule, RULE_TLEILAXU_GHOLAS),
                "with their gholas the Tleilaxu have five living leaders, and may revive no more"));
}

bool asks_early_revival(const Judgment *j, const Revival *revival)
{
    return revival->terms->price_known && revival->by != TLEILAXU && playing(j, TLEILAXU);
}

bool has_too_many_dead_for_early_revival(const Judgment *j, Faction faction)
{
    return dead_of_five(j, faction) + (faction == ECAZ && is_dead(j, LEADER_DUKE_VIDAL)) >= FULL_ROSTER;
}

void check_early_revival(Judgment *j, Revival *revival)
{
    const Rule rule = RULE_TLEILAXU_EARLY_REVIVAL;
    const Leader leader = revival->terms->leader;
    revival->leader_rule = rule;
    revival->leader_price = revival->terms->price;
    if (!leader || owner_in_tanks(j, leader) != TLEILAXU)
        require(
            j, !has_too_many_dead_for_early_revival(j, revival->by),
            SAY(rule,
                "early revival is for a faction with fewer than five dead leaders, and {0} [0:has|have] five",
                FACTION(revival->by)));
    require_not_denied(j, revival);
}

void explain_no_early_revival(Judgment *j, const Revival *revival)
{
    const Rule rule = RULE_TLEILAXU_EARLY_REVIVAL;
    assume_no_tleilaxu(j);
    if (revival->terms->price_known)
        violate(
            j, SAY(rule,
                   "only the Tleilaxu can name a price for an early revival, and they are not in this game"));
    else if (playing(j, TLEILAXU) && !has_too_many_dead_for_early_revival(j, revival->by))
        violate(j,
                SAY(rule, "an early revival needs the Tleilaxu's consent: give the `price` that they name"));
}

void karama_on_tleilaxu_leader(Judgment *j, const Revival *revival)
{
    const Rule rule = revival->leader_rule;
    if ((rule != RULE_TLEILAXU_GHOLAS && rule != RULE_TLEILAXU_EARLY_REVIVAL) || advantage(j, TLEILAXU, rule))
        return;
    TurnFacts *turn =
        &amend(j, SAY(RULES(rule, RULE_CARD_KARAMA_RETAKE),
                      "{0} cannot come back this way in this turn, and none of the revival happens",
                      revived_name(revival->terms)))
             ->factions[revival->by]
             .this_turn;
    if (revival->terms->leader)
        list_include(&turn->leaders_denied, revival->terms->leader);
    else
        turn->kwisatz_haderach_denied = true;
    prevent(j, NOTE("a Karama keeps {0} in the Tanks, and nothing is paid", revived_name(revival->terms)));
}

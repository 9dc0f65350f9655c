#include "rules/factions/ecaz/tleilaxu_ambassador.h"

#include "rules/common/leaders.h"
#include "rules/factions/atreides/kwisatz_revival.h"
#include "rules/factions/tleilaxu/revival.h"
#include "rules/phases/revival/cycle.h"
#include "rules/phases/revival/returns.h"
#include "rules/rules.h"

enum { MOST_FORCES = 4 };

static bool has_ordinary_limits(Judgment *j)
{
    return reading(j, RULING_TLEILAXU_AMBASSADOR_LIMITS) == READING_ORDINARY_LIMITS;
}

static bool is_within_limits(Judgment *j, Faction by, Leader leader)
{
    return (!leader_facts(j, leader)->face_down && !facts_of(j, by)->this_turn.revived_leader) ||
           !has_ordinary_limits(j);
}

/* Gives how many were offered. */
static int offer_leaders(Judgment *j, Ask *q, Faction by)
{
    int offered = 0;
    EACH_LEADER (leader) {
        if (!is_dead(j, leader) || (leader_info(leader)->faction != by && by != TLEILAXU) ||
            owner_in_tanks(j, leader) != by || !is_within_limits(j, by, leader))
            continue;
        offer_terms(q, &(Terms){.leader = leader});
        offered++;
    }
    if (by == ATREIDES && facts_of(j, by)->kwisatz_haderach.in_tanks && is_within_limits(j, by, NO_LEADER)) {
        offer_terms(q, &(Terms){.revive_kwisatz_haderach = true});
        offered++;
    }
    return offered;
}

static const Answer *ask_what_returns(Judgment *j, Faction by)
{
    const Group most = revivable_forces(j, by, MOST_FORCES);
    const Answer *given = peek_claim(j, by, QUESTION_REVIVE);
    Ask *q = question(j, by, QUESTION_REVIVE,
                      SAY(RULE_ECAZ_AMBASSADOR_TLEILAXU,
                          "what [0:does|do] {0} revive: one leader, or up to {1} forces?", FACTION(by),
                          NUMBER(MOST_FORCES)));
    if (group_size(most))
        offer_terms(q, &(Terms){.forces = most});
    if (offer_leaders(j, q, by) || group_size(most) || given)
        accept_any(q);
    offer(q, REPLY_PASS);
    return ask(q);
}

static void revive_leader(Judgment *j, Faction by, const Terms *wanted)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_TLEILAXU;
    const Leader leader = wanted->leader;
    if (leader)
        require_own_dead_leader(j, by, leader, rule);
    else
        require_dead_kwisatz_haderach(j, by);
    const bool limited = has_ordinary_limits(j);
    if (limited) {
        require_leader_revival_unused(j, by, rule);
        require(
            j, !leader_facts(j, leader)->face_down,
            SAY(RULES(rule, RULE_REVIVAL_CYCLE), "{0} lies face down, and cannot come back", LEADER(leader)));
    }
    return_leader_named(j, by, wanted,
                        SAY(RULES(rule, leader == LEADER_DUKE_VIDAL ? RULE_VIDAL_REVIVAL_GHOLA : NO_RULE),
                            "{0} [0:revives|revive] {1} free, {2} {0:its} leader revival of the turn",
                            FACTION(by), revived_name(wanted), WORDS(limited ? "as" : "apart from")));
    if (limited)
        use_leader_revival(j, by);
}

static void revive_forces(Judgment *j, Faction by, Group forces)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_TLEILAXU;
    require(j, group_size(forces) <= MOST_FORCES,
            SAY(rule, "the Ambassador revives up to {0} forces, not {1}", NUMBER(MOST_FORCES),
                NUMBER(group_size(forces))));
    require_forces_revivable(j, by, forces, rule);
    revive_extra_forces(j, by, forces,
                        SAY(rule, "{0} [0:revives|revive] {1} free", FACTION(by), FORCES(by, forces)));
}

void tleilaxu_ambassador(Judgment *j, Faction beneficiary)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_TLEILAXU;
    const Terms *wanted = &ask_what_returns(j, beneficiary)->terms;
    const int kinds =
        (group_size(wanted->forces) > 0) + (wanted->leader != NO_LEADER) + wanted->revive_kwisatz_haderach;
    if (kinds > 1)
        refuse(j, SAY(rule, "the Ambassador revives either one leader or forces, and nothing besides"));
    if (!kinds) {
        say(j, SAY(RULES(rule, RULE_ECAZ_AMBASSADOR_NO_EFFECT),
                   "{0} [0:revives|revive] nothing, and the token counts as triggered all the same",
                   FACTION(beneficiary)));
        return;
    }
    if (group_size(wanted->forces))
        revive_forces(j, beneficiary, wanted->forces);
    else
        revive_leader(j, beneficiary, wanted);
    if (playing(j, TLEILAXU) && has_ordinary_limits(j))
        tleilaxu_earn_one(j, "the Ambassador's free revival");
}

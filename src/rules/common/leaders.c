#include "rules/common/leaders.h"

#include "rules/rules.h"

Leader next_of_five(Faction faction, Leader after)
{
    for (Leader leader = after + 1; leader_info(leader)->disc; leader++) {
        const LeaderInfo *info = leader_info(leader);
        if (info->faction == faction && !info->extra)
            return leader;
    }
    return NO_LEADER;
}

bool leader_is_in_game(const Judgment *j, Leader leader)
{
    const LeaderInfo *info = leader_info(leader);
    return info->disc && (!info->variant || module(j, MODULE_DUNE_FOR_THREE)) &&
           (!info->advanced_only || now(j)->game == GAME_ADVANCED);
}

List living_leaders(const Judgment *j, Faction faction)
{
    List living = {0};
    EACH_LEADER (leader) {
        if (leader_holder(now(j), leader) == faction && !is_dead(j, leader) && leader_is_in_game(j, leader))
            list_add(&living, leader);
    }
    return living;
}

int leader_value(Leader leader)
{
    const LeaderInfo *info = leader_info(leader);
    return info->copies_strength ? info->revival_cost : info->strength;
}

bool is_ghola(const Judgment *j, Leader leader)
{
    const LeaderFacts *facts = leader_facts(j, leader);
    return leader != LEADER_DUKE_VIDAL && leader_info(leader)->faction != TLEILAXU &&
           (facts->held_by == TLEILAXU || facts->previous_holder == TLEILAXU);
}

bool is_captive(const Judgment *j, Leader leader)
{
    if (leader == LEADER_DUKE_VIDAL)
        return vidal_custody(j) == CUSTODY_CAPTURE;
    return !in_variant(j) && !is_dead(j, leader) && leader_facts(j, leader)->held_by == HARKONNEN &&
           (leader_info(leader)->faction != HARKONNEN || is_ghola(j, leader));
}

bool has_returned_this_round(const Judgment *j, Leader leader)
{
    return list_has(&facts_of(j, leader_info(leader)->faction)->revival_cycle.returned, leader);
}

int deaths_of(const Judgment *j, Leader leader)
{
    const LeaderFacts *facts = leader_facts(j, leader);
    const bool came_back = facts->face_down || is_ghola(j, leader) || has_returned_this_round(j, leader);
    const int fewest = came_back + facts->in_tanks;
    return facts->deaths > fewest ? facts->deaths : fewest;
}

static void lose_skill(Judgment *j, Leader leader)
{
    const Skill skill = leader_facts(j, leader)->skill;
    spice_banker_leaves(j, leader, NO_FACTION);
    if (skill)
        amend(j, SAY(RULE_LEADER_SKILLS_DEATH, "{0's} skill, {1}, is shuffled back into the skill deck",
                     LEADER(leader), NAMED(VOCABULARY_SKILL, skill)))
            ->leaders[leader]
            .skill = NO_SKILL;
}

/* Ecaz's rounds go by its list of returns, and not by whether a disc has ever died. */
static void turn_face_down_if_due(Judgment *j, Leader leader)
{
    const bool of_ecaz = leader_info(leader)->faction == ECAZ;
    const FactionFacts *ecaz = facts_of(j, ECAZ);
    if (of_ecaz && !leader_info(leader)->extra && !ecaz->revival_cycle_known && deaths_of(j, leader) > 1)
        assume(j, &ecaz->revival_cycle,
               NOTE("{0} was last revived in an earlier round of Ecaz's revivals", LEADER(leader)));
    if (leader_info(leader)->extra ||
        !(of_ecaz ? has_returned_this_round(j, leader) : deaths_of(j, leader) > 1))
        return;
    amend(j, SAY(of_ecaz ? RULE_ECAZ_REVIVAL_CYCLE : RULE_REVIVAL_CYCLE,
                 "{0} has been revived before, and so lies face down", LEADER(leader)))
        ->leaders[leader]
        .face_down = true;
}

/* A dead ghola stays marked as the Tleilaxu's, since one reading needs to know. */
void send_to_tanks(Judgment *j, Leader leader, const Say *why)
{
    enum { MOST_DEATHS = 99 };
    const LeaderFacts was = *leader_facts(j, leader);
    const int deaths = deaths_of(j, leader) + 1;
    const Faction keeper = is_ghola(j, leader) ? TLEILAXU : NO_FACTION;
    Say step = *why;
    if (!step.text) {
        step.text = "{0} goes to the Tanks";
        step.args[0] = LEADER(leader);
    }
    LeaderFacts *facts = &amend(j, &step)->leaders[leader];
    facts->in_tanks = true;
    facts->executed = false;
    facts->deaths = (int16_t)least(deaths, MOST_DEATHS);
    facts->held_by = keeper;
    facts->on_loan = false;
    facts->gained_by = NO_CUSTODY;
    facts->previous_holder = NO_FACTION;
    if (leader == LEADER_DUKE_VIDAL && was.held_by)
        say(j, SAY(RULE_VIDAL_DEATH, "Duke Vidal lies there as an Ecaz leader, and {0's} control of him ends",
                   FACTION(was.held_by)));
    lose_skill(j, leader);
}

void kill_leader(Judgment *j, Leader leader, const Say *why)
{
    if (is_dead(j, leader))
        return;
    send_to_tanks(j, leader, why);
    if (in_variant(j))
        return;
    turn_face_down_if_due(j, leader);
    if (leader_info(leader)->faction == HARKONNEN)
        release_captives_if_leaderless(j);
}

/* What holds for every return from the Tanks, whether by the Revival phase, a card or a power. */
#include "rules/phases/revival/returns.h"
#include "rules/phases/revival/cycle.h"
#include "rules/phases/revival/powers.h"
#include "rules/rules.h"

/* In the Basic game a starred token is an ordinary force, and has no limit of its own. */
static Rule elite_limit_of(const Judgment *j, Faction faction)
{
    if (now(j)->game != GAME_ADVANCED)
        return NO_RULE;
    if (faction == EMPEROR)
        return RULE_EMPEROR_SARDAUKAR_REVIVAL;
    return faction == FREMEN ? RULE_FREMEN_FEDAYKIN_REVIVAL : NO_RULE;
}

static int elites_revived(const Judgment *j, Faction faction)
{
    const TurnFacts *turn = &facts_of(j, faction)->this_turn;
    return turn->revived.elite + turn->revived_extra.elite;
}

void require_forces_revivable(Judgment *j, Faction by, Group forces, Rule rule)
{
    const Rule limit = elite_limit_of(j, by);
    if (forces.advisors || forces.no_field)
        bad_case(j, NULL, NOTE("advisors and No-Fields exist only on the board"),
                 "give the forces to revive as a number, or as `regular` and `elite`");
    presume_in_tanks(j, by, forces);
    if (group_size(forces) && !group_size(before_action(j)->factions[by].tanks) &&
        !group_size(facts_of(j, by)->tanks))
        assume(j, &facts_of(j, by)->tanks, NOTE("{0} [0:has|have] no forces in the Tanks", FACTION(by)));
    require(j, group_contains(facts_of(j, by)->tanks, forces),
            SAY(rule, "{0} [0:has|have] {1} in the Tanks, and cannot revive {2}", FACTION(by),
                FORCES(by, facts_of(j, by)->tanks), FORCES(by, forces)));
    if (limit && forces.elite)
        require(
            j, forces.elite + elites_revived(j, by) <= 1,
            SAY(limit, "only one {0} may come back in a turn, by all means together, and this would make {1}",
                WORDS(prose(faction_info(by)->elite_name)), NUMBER(forces.elite + elites_revived(j, by))));
}

Group dearest_of(Group forces, int most)
{
    const int elite = forces.elite < most ? forces.elite : most;
    const int regular = forces.regular < most - elite ? forces.regular : most - elite;
    return (Group){.regular = (uint8_t)regular, .elite = (uint8_t)elite};
}

Group revivable_forces(Judgment *j, Faction by, int most)
{
    Group dead = facts_of(j, by)->tanks;
    if (elite_limit_of(j, by) && dead.elite)
        dead.elite = elites_revived(j, by) == 0;
    return dearest_of(dead, most);
}

void bring_back_forces(Judgment *j, Faction by, Group forces, const Say *why)
{
    const bool was_high = by == FREMEN && homeworld_is_high(j, homeworld_of(FREMEN));
    if (by == TLEILAXU && during(j, PHASE_REVIVAL))
        note_how_tleilax_began(j);
    return_from_tanks(j, by, forces, why);
    if (by == EMPEROR && forces.elite && homeworld_in_play(j, TERRITORY_SALUSA_SECUNDUS))
        say(j, SAY(RULE_HOMEWORLD_EMPEROR_ADVANCED,
                   "a revived Sardaukar goes to Salusa Secundus, and any other force to Kaitain"));
    if (forces.elite && elite_limit_of(j, by))
        say(j, SAY(elite_limit_of(j, by), "that is the one {0} who may come back in this turn",
                   WORDS(prose(faction_info(by)->elite_name))));
    southern_hemisphere_deploys(j, by, forces, was_high);
}

void revive_extra_forces(Judgment *j, Faction by, Group forces, const Say *why)
{
    bring_back_forces(j, by, forces, why);
    TurnFacts *turn = turn_notes(j, by);
    turn->revived_extra = group_plus(turn->revived_extra, forces);
}

void revive_counted_forces(Judgment *j, Faction by, Group forces, const Say *why)
{
    bring_back_forces(j, by, forces, why);
    TurnFacts *turn = turn_notes(j, by);
    turn->revived = group_plus(turn->revived, forces);
    turn->revivals_bought = (int16_t)(turn->revivals_bought + group_size(forces));
}

bool refuse_living(Judgment *j, Leader leader, Rule rule)
{
    if (!is_left_unsaid(j, leader))
        return violate(j, SAY(rule, "{0} is not in the Tanks", LEADER(leader)));
    assume(j, &leader_facts(j, leader)->in_tanks, NOTE("{0} is alive", LEADER(leader)));
    return violate(j,
                   SAY(rule, "the case does not put {0} in the Tanks, and only a dead leader can be revived",
                       LEADER(leader)));
}

bool require_dead(Judgment *j, Leader leader, Rule rule)
{
    if (!leader_info(leader)->disc)
        return violate(j, SAY(rule, "only a leader who is named, and has a disc, can be revived"));
    presume_dead(j, leader_info(leader)->faction, leader);
    return is_dead(j, leader) || (require_no_captive(j, leader, rule) && require_no_ghola(j, leader, rule) &&
                                  refuse_living(j, leader, rule));
}

bool require_own_dead_leader(Judgment *j, Faction by, Leader leader, Rule rule)
{
    const bool dead = require_dead(j, leader, rule);
    if (!leader_info(leader)->disc)
        return false;
    const Faction owner = dead ? owner_in_tanks(j, leader) : leader_info(leader)->faction;
    if (owner == by)
        return dead;
    if (leader == LEADER_DUKE_VIDAL)
        return violate(j, SAY(RULE_VIDAL_REVIVAL_ONLY_ECAZ, "only Ecaz may revive Duke Vidal"));
    if (leader_info(leader)->faction == by)
        return violate(
            j, SAY(RULE_TLEILAXU_GHOLAS_CUSTODY,
                   "{0} died as a ghola, and comes back to {1} only at a price that the Tleilaxu agree to",
                   LEADER(leader), FACTION(by)));
    return violate(j, SAY(rule, "{0} is not one of {1's} own leaders", LEADER(leader), FACTION(by)));
}

void raise_from_tanks(Judgment *j, Leader leader, const Say *why)
{
    keep_revival_open(j, leader_info(leader)->faction);
    const int deaths = deaths_of(j, leader);
    LeaderFacts *facts = &amend(j, why)->leaders[leader];
    facts->in_tanks = facts->face_down = facts->executed = false;
    facts->deaths = (int16_t)deaths;
    facts->held_by = facts->previous_holder = NO_FACTION;
}

static void place_revived_vidal(Judgment *j, Faction by)
{
    const Rule rule = RULE_VIDAL_REVIVAL;
    if (by != ECAZ)
        hand_vidal_to(j, by, CUSTODY_OCCUPATION,
                      SAY(RULE_HOMEWORLD_ECAZ_OCCUPIED,
                          "{0} [0:holds|hold] him while the Ecaz Homeworld is occupied", FACTION(by)));
    else if (ecaz_occupier(j))
        vidal_follows_occupation(j);
    else if (reading(j, RULING_VIDAL_REVIVAL_CUSTODY) == READING_SET_ASIDE)
        hand_vidal_to(j, NO_FACTION, NO_CUSTODY,
                      SAY(rule, "he is set aside: Ecaz must still gain him with its Ambassador, or Moritani "
                                "with its battles"));
    else
        hand_vidal_to(j, ECAZ, CUSTODY_AMBASSADOR,
                      SAY(rule, "Ecaz controls him at once, as if its Ambassador had gained him"));
}

/* Brings the disc back for `by`, with all that follows: rounds, Duke Vidal's custody, a new skill. */
static void return_leader(Judgment *j, Faction by, Leader leader, const Say *why)
{
    const bool own = leader_info(leader)->faction == by;
    raise_from_tanks(j, leader, why);
    LeaderFacts *facts = &amend(j, UNDER(why->rules[0]))->leaders[leader];
    facts->fought_in = NO_TERRITORY;
    if (leader == LEADER_DUKE_VIDAL) {
        place_revived_vidal(j, by);
    } else {
        facts->held_by = own ? NO_FACTION : by;
        note_return(j, leader);
    }
    offer_skill_on_revival(j, by, leader);
}

void return_leader_named(Judgment *j, Faction by, const Terms *wanted, const Say *why)
{
    if (wanted->leader)
        return_leader(j, by, wanted->leader, why);
    else
        return_kwisatz_haderach(j, why);
}

bool require_leader_revival_unused(Judgment *j, Faction by, Rule also)
{
    return require(j, !facts_of(j, by)->this_turn.revived_leader,
                   SAY(RULES(RULE_REVIVAL_LEADER, also),
                       "{0} [0:has|have] already made {0:its} one leader revival of this turn", FACTION(by)));
}

void use_leader_revival(Judgment *j, Faction by)
{
    turn_notes(j, by)->revived_leader = true;
}

#include "rules/phases/revival/cycle.h"

#include "rules/phases/revival/powers.h"
#include "rules/rules.h"

enum { OWN_LEADERS = 5 };

int dead_of_five(const Judgment *j, Faction faction)
{
    int dead = 0;
    EACH_OF_FIVE (leader, faction) {
        dead += is_dead(j, leader);
    }
    return dead;
}

bool has_none_left(const Judgment *j, Faction faction)
{
    EACH_OF_FIVE (leader, faction) {
        if (!is_dead(j, leader) && leader_holder(now(j), leader) == faction && !is_captive(j, leader))
            return false;
    }
    return true;
}

Faction owner_in_tanks(Judgment *j, Leader leader)
{
    if (is_ghola(j, leader) && reading(j, RULING_DEAD_GHOLA_OWNER) == READING_BOUGHT_BACK)
        return TLEILAXU;
    return leader_info(leader)->faction;
}

static bool waits_for_next_round(const Judgment *j, Leader leader)
{
    return leader_facts(j, leader)->face_down || has_returned_this_round(j, leader);
}

bool has_face_up_leader(Judgment *j, Faction faction)
{
    EACH_OF_FIVE (leader, faction) {
        if (is_dead(j, leader) && !waits_for_next_round(j, leader) && owner_in_tanks(j, leader) == faction)
            return true;
    }
    return false;
}

/* The sixth disc of Ecaz or CHOAM, where it is the fifth in the Tanks and counts. */
static Leader disc_that_makes_five(Judgment *j, Faction faction)
{
    if (faction == ECAZ)
        return vidal_makes_five(j) ? LEADER_DUKE_VIDAL : NO_LEADER;
    const bool auditor = faction == CHOAM && is_dead(j, LEADER_AUDITOR) &&
                         dead_of_five(j, CHOAM) == OWN_LEADERS - 1 &&
                         reading(j, RULING_AUDITOR_REVIVAL_CYCLE) == READING_ANY_FIVE;
    return auditor ? LEADER_AUDITOR : NO_LEADER;
}

static bool meets_opening(Judgment *j, Faction faction)
{
    return has_none_left(j, faction) || disc_that_makes_five(j, faction);
}

static Rule opening_rule(Faction faction)
{
    return faction == ECAZ ? RULE_ECAZ_REVIVAL : RULE_REVIVAL_LEADER_OPENING;
}

static bool stands_open(Judgment *j, Faction faction)
{
    return facts_of(j, faction)->revival_cycle_known && (faction == ECAZ || has_face_up_leader(j, faction));
}

static bool opens_by_deaths(Judgment *j, Faction faction)
{
    EACH_OF_FIVE (leader, faction) {
        if (!deaths_of(j, leader))
            return false;
    }
    return has_face_up_leader(j, faction) &&
           reading(j, RULING_LEADER_REVIVAL_AFTER_GHOLA) == READING_EACH_DIED_ONCE;
}

static bool is_shown_open(Judgment *j, Faction faction)
{
    if (faction == ECAZ && ecaz_counts_deaths(j))
        return ecaz_open_by_deaths(j);
    return stands_open(j, faction) || meets_opening(j, faction) ||
           (faction != ECAZ && opens_by_deaths(j, faction));
}

bool revival_is_open(Judgment *j, Faction faction)
{
    if (is_shown_open(j, faction))
        return true;
    if (!facts_of(j, faction)->revival_cycle_known)
        assume(j, &facts_of(j, faction)->revival_cycle,
               NOTE("no round of {0's} leader revivals is open from an earlier turn", FACTION(faction)));
    return false;
}

static bool new_round_is_due(Judgment *j, Faction faction)
{
    return dead_of_five(j, faction) && !has_face_up_leader(j, faction) && meets_opening(j, faction);
}

bool is_due_for_revival(Judgment *j, Leader leader)
{
    const Faction faction = leader_info(leader)->faction;
    if (!revival_is_open(j, faction))
        return false;
    if (faction == ECAZ && ecaz_counts_deaths(j))
        return ecaz_due_by_deaths(j, leader);
    return !waits_for_next_round(j, leader) || new_round_is_due(j, faction);
}

static List own_living(const Judgment *j, Faction faction)
{
    List living = {0};
    EACH_OF_FIVE (leader, faction) {
        if (!is_dead(j, leader) && leader_holder(now(j), leader) == faction)
            list_add(&living, leader);
    }
    return living;
}

void assume_rest_alive(Judgment *j, Faction faction)
{
    List unsaid = {0};
    EACH_OF_FIVE (leader, faction) {
        if (is_left_unsaid(j, leader))
            list_append(&unsaid, leader);
    }
    if (unsaid.count)
        assume(j, &leader_facts(j, unsaid.items[0])->in_tanks,
               NOTE("{0} [0:is|are] alive", LISTED(VOCABULARY_LEADER, unsaid)));
}

void require_revival_open(Judgment *j, Faction faction)
{
    if (revival_is_open(j, faction))
        return;
    const List living = own_living(j, faction);
    assume_rest_alive(j, faction);
    if (faction == ECAZ)
        refuse_before_opening(j);
    else
        violate(j, SAY(RULES(RULE_REVIVAL_LEADER_OPENING, RULE_REVIVAL_LEADER),
                       "{0's} leader revival is not open: {0:it} still [0:has|have] {1} to play",
                       FACTION(faction), LISTED(VOCABULARY_LEADER, living)));
}

void require_due_for_revival(Judgment *j, Leader leader)
{
    const Faction faction = leader_info(leader)->faction;
    const bool open = revival_is_open(j, faction);
    require_revival_open(j, faction);
    if (is_due_for_revival(j, leader) || (!open && !waits_for_next_round(j, leader)))
        return;
    if (faction == ECAZ)
        refuse_out_of_round(j, leader);
    else
        violate(
            j,
            SAY(RULE_REVIVAL_CYCLE,
                "{0} lies face down, and waits until {1's} other leaders have all come back and died again",
                LEADER(leader), FACTION(faction)));
}

static void start_new_round(Judgment *j, Faction faction)
{
    Position *position =
        amend(j, SAY(faction == ECAZ ? RULE_ECAZ_REVIVAL_CYCLE : RULE_REVIVAL_CYCLE,
                     "none of {0's} dead leaders is face up, so they all turn face up and a new round opens",
                     FACTION(faction)));
    EACH_OF_FIVE (leader, faction) {
        position->leaders[leader].deaths = (int16_t)deaths_of(j, leader);
        position->leaders[leader].face_down = position->leaders[leader].executed = false;
    }
    position->factions[faction].revival_cycle = (RevivalCycle){0};
    position->factions[faction].revival_cycle_known = true;
}

static void record_opening(Judgment *j, Faction faction, const Say *why)
{
    FactionFacts *facts = &amend(j, why)->factions[faction];
    facts->revival_cycle_known = true;
}

static void open_because_met(Judgment *j, Faction faction)
{
    const Rule rule = opening_rule(faction);
    Rule custody = NO_RULE;
    EACH_OF_FIVE (leader, faction) {
        if (!is_dead(j, leader))
            custody =
                is_captive(j, leader) ? RULE_HARKONNEN_CAPTIVES_AND_REVIVAL : RULE_TLEILAXU_GHOLAS_CUSTODY;
    }
    if (!has_none_left(j, faction))
        record_opening(
            j, faction,
            SAY(faction == ECAZ ? rule : RULE_CHOAM_AUDITOR,
                "with {1}, five of {0's} six discs are in the Tanks, so its leader revival is open",
                FACTION(faction), LEADER(disc_that_makes_five(j, faction))));
    else
        record_opening(j, faction,
                       SAY(RULES(rule, custody),
                           "all five of {0's} leaders are {1}, so {0:its} leader revival is open",
                           FACTION(faction), WORDS(custody ? "dead or held by others" : "in the Tanks")));
}

void keep_revival_open(Judgment *j, Faction faction)
{
    if (faction == TLEILAXU || !dead_of_five(j, faction))
        return;
    if (!stands_open(j, faction) && meets_opening(j, faction))
        open_because_met(j, faction);
    if (new_round_is_due(j, faction))
        start_new_round(j, faction);
}

void open_revival(Judgment *j, Faction faction)
{
    const Rule rule = opening_rule(faction);
    if (stands_open(j, faction) && !new_round_is_due(j, faction))
        say(j, SAY(rule, "{0's} leader revival opened earlier, and is still open", FACTION(faction)));
    else if (!meets_opening(j, faction))
        record_opening(
            j, faction,
            SAY(rule, "five of {0's} leaders have each died at least once, so {0:its} leader revival is open",
                FACTION(faction)));
    keep_revival_open(j, faction);
}

void note_return(Judgment *j, Leader leader)
{
    const Faction faction = leader_info(leader)->faction;
    if (leader_info(leader)->extra || !facts_of(j, faction)->revival_cycle_known)
        return;
    if (faction == ECAZ) {
        note_ecaz_return(j, leader);
    } else if (has_face_up_leader(j, faction)) {
        list_include(&amend(j, UNDER(RULE_REVIVAL_CYCLE))->factions[faction].revival_cycle.returned, leader);
    } else {
        FactionFacts *facts =
            &amend(j, SAY(RULE_REVIVAL_LEADER_OPENING,
                          "no face-up leader of {0} is left, so {0:its} leader revival closes",
                          FACTION(faction)))
                 ->factions[faction];
        facts->revival_cycle = (RevivalCycle){0};
        facts->revival_cycle_known = false;
    }
}

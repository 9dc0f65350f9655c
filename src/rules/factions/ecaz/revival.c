/* Ecaz in the Revival phase. */
#include "rules/phases/revival/cycle.h"
#include "rules/phases/revival/powers.h"
#include "rules/phases/revival/returns.h"
#include "rules/rules.h"

/* Where Ecaz's six discs make its rounds of leader revival differ from other factions'. */

enum { THRESHOLD = 5 };

/* A Karama on either Vidal's revival or his counting takes both, where it works at all. */
static bool ecaz_revival_is_cancelled(Judgment *j)
{
    return (is_cancelled(j, ECAZ, RULE_ECAZ_REVIVAL) || is_cancelled(j, ECAZ, RULE_VIDAL_REVIVAL)) &&
           reading(j, RULING_ECAZ_REVIVAL_KARAMA) == READING_CANCELABLE;
}

static void play_karama_on(Judgment *j, Rule rule)
{
    if (!karama_is_aimed_at(j, rule))
        return;
    if (reading(j, RULING_ECAZ_REVIVAL_KARAMA) == READING_NOT_CANCELABLE)
        refuse(j,
               SAY(RULES(RULE_CARD_KARAMA_LIMITS, rule), "a Karama can stop neither Ecaz's revival of Duke "
                                                         "Vidal nor his counting among its five dead"));
    if (karama_stops(j, ECAZ, rule))
        remember_cancelled(j, ECAZ, rule, SPAN_PHASE);
}

static void play_karama_on_ecaz_revival(Judgment *j)
{
    play_karama_on(j, RULE_VIDAL_REVIVAL);
    play_karama_on(j, RULE_ECAZ_REVIVAL);
}

bool vidal_makes_five(Judgment *j)
{
    return is_dead(j, LEADER_DUKE_VIDAL) && dead_of_five(j, ECAZ) == THRESHOLD - 1 &&
           !ecaz_revival_is_cancelled(j);
}

/* The two readings agree until some disc has left the Tanks. */
bool ecaz_counts_deaths(Judgment *j)
{
    bool any_came_back = facts_of(j, ECAZ)->revival_cycle_known;
    EACH_LEADER (leader) {
        any_came_back |= leader_info(leader)->faction == ECAZ && deaths_of(j, leader) > is_dead(j, leader);
    }
    return any_came_back && reading(j, RULING_ECAZ_REVIVAL_COHORT) == READING_DEATH_COUNT;
}

bool ecaz_open_by_deaths(Judgment *j)
{
    int have_died = deaths_of(j, LEADER_DUKE_VIDAL) && !ecaz_revival_is_cancelled(j);
    EACH_OF_FIVE (leader, ECAZ) {
        have_died += deaths_of(j, leader) > 0;
    }
    return have_died >= THRESHOLD || has_none_left(j, ECAZ) || facts_of(j, ECAZ)->revival_cycle_known;
}

static int ecaz_fewest_deaths(const Judgment *j)
{
    int fewest = 0;
    EACH_OF_FIVE (leader, ECAZ) {
        const int deaths = deaths_of(j, leader);
        if (deaths && (!fewest || deaths < fewest))
            fewest = deaths;
    }
    return fewest;
}

bool ecaz_due_by_deaths(const Judgment *j, Leader leader)
{
    return deaths_of(j, leader) == ecaz_fewest_deaths(j);
}

void refuse_before_opening(Judgment *j)
{
    const int dead = dead_of_five(j, ECAZ) + (is_dead(j, LEADER_DUKE_VIDAL) && !ecaz_revival_is_cancelled(j));
    violate(j, SAY(RULE_ECAZ_REVIVAL,
                   "Ecaz's leader revival is not open: {0} of its six discs [0:counts|count] as being in the "
                   "Tanks, and it takes five",
                   NUMBER(dead)));
}

void refuse_out_of_round(Judgment *j, Leader leader)
{
    const Rule rule = RULE_ECAZ_REVIVAL_CYCLE;
    if (ecaz_counts_deaths(j))
        require(j, ecaz_due_by_deaths(j, leader),
                SAY(rule,
                    "{0} has died {1} times, and waits while another of Ecaz's five has died only {2} "
                    "[2:time|times]",
                    LEADER(leader), NUMBER(deaths_of(j, leader)), NUMBER(ecaz_fewest_deaths(j))));
    else if (!has_returned_this_round(j, leader))
        violate(j,
                SAY(rule, "{0} lies face down after an execution, and sits out this round of Ecaz's revivals",
                    LEADER(leader)));
    else
        violate(j,
                SAY(rule, "{0} has already come back in this round, and the next opens only when {1}",
                    LEADER(leader),
                    WORDS(has_face_up_leader(j, ECAZ) ? "Ecaz's face-up leaders have come back too"
                                                      : "five of Ecaz's six discs are in the Tanks again")));
}

void note_ecaz_return(Judgment *j, Leader leader)
{
    Position *position =
        amend(j, SAY(RULE_ECAZ_REVIVAL_CYCLE, "{0} has now had a return in this round of Ecaz's revivals",
                     LEADER(leader)));
    list_include(&position->factions[ECAZ].revival_cycle.returned, leader);
}

/* Paying for Duke Vidal in the Revival phase. */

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
    turn_notes(j, ECAZ)->revived_vidal = !second && revival->terms->leader == LEADER_DUKE_VIDAL;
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

/* Paul's powers in a battle. `side` is the Atreides side, or NULL if it does not fight. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"
#include "rules/variant/parts.h"

#define PAUL LEADER_PAUL_MUADDIB
#define PRESCIENCE RULE_DUNE_FOR_THREE_PRESCIENCE
#define KWISATZ RULE_DUNE_FOR_THREE_KWISATZ_HADERACH
#define SILENCE RULE_DUNE_FOR_THREE_KARAMA_AGAINST_PAUL

enum { USUAL_LOSSES = 7, MORE_LOSSES = 14, KWISATZ_STRENGTH = 2 };

bool karama_silences_paul(Judgment *j, const Side *side)
{
    if (!side || (side->leader != PAUL && !side->plan->kwisatz_haderach))
        return false;
    if (!karama_stops(j, ATREIDES, SILENCE) && (side->leader != PAUL || advantage(j, ATREIDES, PRESCIENCE)))
        return false;
    say(j,
        SAY(RULES(SILENCE, RULE_CARD_KARAMA_TIMING),
            "Paul has none of his powers in this battle: no Voice, no Prescience and no Kwisatz Haderach"));
    return true;
}

static bool has_prescience(Judgment *j, const Side *side)
{
    if (side->leader == PAUL)
        return true;
    const Reading holder = reading(j, RULING_THREE_PRESCIENCE_HOLDER);
    return holder == READING_EVERY_BATTLE ||
           (holder == READING_PAUL_OR_JESSICA && side->leader == LEADER_LADY_JESSICA);
}

void variant_prescience(Judgment *j, const Battle *battle, Side *side, bool silenced)
{
    if (side && !side->planned && !silenced && has_prescience(j, side)) {
        end_seal(j);
        hold_prescience_window(j, battle, side);
    }
    if (!side || (!peek_claim(j, ATREIDES, QUESTION_PRESCIENCE) && !karama_is_aimed_at(j, PRESCIENCE)))
        return;
    if (!has_prescience(j, side))
        refuse(j, SAY(PRESCIENCE, "the Atreides side has no Prescience in a battle led by {0}",
                      side->leader ? LEADER(side->leader) : WORDS("nobody")));
    if (side->leader == PAUL ? silenced : !battle_advantage(j, ATREIDES, PRESCIENCE))
        moot(j, ATREIDES, QUESTION_PRESCIENCE);
    else
        put_prescience_questions(j, battle, side->foe, ATREIDES, 1, PRESCIENCE);
}

void paul_sees_whole_plan(Judgment *j, Side *side)
{
    const Rule rule = RULE_DUNE_FOR_THREE_KARAMA_PAUL;
    const Answer *answer = claimed(j, ATREIDES, QUESTION_SPECIAL_KARAMA);
    if (!answer)
        return;
    if (!side || side->leader != PAUL)
        refuse(j, SAY(rule, "a Karama shows the whole plan only in a battle that Paul leads"));
    const Faction foe = side->foe->faction;
    require(j, !answer->terms.faction || answer->terms.faction == foe,
            SAY(rule, "Paul sees the plan of his opponent, {0}", FACTION(foe)));
    spend_variant_karama(
        j, ATREIDES,
        SAY(rule, "Atreides spends a Karama, and Paul sees {0's} whole plan, which must be played as shown",
            FACTION(foe)));
    side->foe->seers |= set_of(ATREIDES);
    side->foe->shows_all = true;
    side->foe->foreseen_plan = answer->terms.plans_known[foe] ? &answer->terms.plans[foe] : NULL;
}

static int losses_needed(Judgment *j)
{
    const Reading threshold = reading(j, RULING_THREE_KWISATZ_THRESHOLD);
    return threshold == READING_FROM_THE_START ? 0
           : threshold == READING_AFTER_SEVEN  ? USUAL_LOSSES
                                               : MORE_LOSSES;
}

/* With the losses left out, it is active if the plan says that it is played. */
static bool is_active(Judgment *j, bool played)
{
    const FactionFacts *facts = facts_of(j, ATREIDES);
    if (facts->forces_lost_known)
        return facts->forces_lost >= MORE_LOSSES || facts->forces_lost >= losses_needed(j);
    if (!played && !losses_needed(j))
        return true;
    assume(j, &facts->forces_lost,
           NOTE(played ? "the Kwisatz Haderach is active" : "the Kwisatz Haderach is not yet active"));
    return played;
}

int duel_strength(Judgment *j, Leader leader)
{
    if (leader != PAUL || !is_active(j, current_action(j)->terms.plans[ATREIDES].kwisatz_haderach))
        return leader_value(leader);
    const int strength = leader_value(leader) + KWISATZ_STRENGTH;
    say(j, SAY(KWISATZ, "as the Kwisatz Haderach, Paul has strength {0}", NUMBER(strength)));
    return strength;
}

static bool check_escort(Judgment *j, const Battle *battle, const Side *side)
{
    const Territory served = facts_of(j, ATREIDES)->kwisatz_haderach.fought_in;
    return require(j, side->leader != NO_LEADER,
                   SAY(KWISATZ, "the Kwisatz Haderach needs a leader or a Cheap Hero to join")) &&
           require(j, !is_dead(j, PAUL), SAY(KWISATZ, "Paul is dead, and the Kwisatz Haderach with him")) &&
           require(j, !served || served == battle->territory,
                   SAY(RULES(KWISATZ, RULE_ATREIDES_KWISATZ_HADERACH),
                       "the Kwisatz Haderach has already served in {0} this turn", TERRITORY(served)));
}

void variant_kwisatz_haderach(Judgment *j, const Battle *battle, Side *side, bool silenced)
{
    const bool asked = side->plan->kwisatz_haderach;
    if (side->faction != ATREIDES) {
        require(j, !asked, SAY(KWISATZ, "the Kwisatz Haderach serves only the Atreides side"));
        return;
    }
    if (side->leader != PAUL && !(asked && check_escort(j, battle, side)))
        return;
    if (!is_active(j, asked)) {
        require(j, !asked,
                SAY(KWISATZ, "the Kwisatz Haderach is active after {0} forces are lost in battle, not {1}",
                    NUMBER(losses_needed(j)), NUMBER(facts_of(j, ATREIDES)->forces_lost)));
        say(j, SAY(KWISATZ, "the Kwisatz Haderach is not yet active, so Paul has strength {0}",
                   NUMBER(side->leader_value)));
        waive(j, KWISATZ);
    } else if (silenced || !battle_advantage(j, ATREIDES, KWISATZ)) {
        waive(j, KWISATZ);
    } else if (side->leader == PAUL) {
        side->leader_value += KWISATZ_STRENGTH;
        say(j, SAY(KWISATZ, "as the Kwisatz Haderach, Paul has strength {0}", NUMBER(side->leader_value)));
    } else {
        side->safe_from_treason = KWISATZ;
        say(j, SAY(KWISATZ, "the Kwisatz Haderach adds nothing to {0}, but bars a traitor call",
                   LEADER(side->leader)));
    }
}

void kwisatz_haderach_afterwards(Judgment *j, const Battle *battle, const Side *side)
{
    const FactionFacts *facts = facts_of(j, ATREIDES);
    const int lost_before = before_action(j)->factions[ATREIDES].forces_lost;
    if (side && side->safe_from_treason == KWISATZ)
        amend(j, battle->ending == ENDING_EXPLOSION
                     ? SAY(KWISATZ, "the Kwisatz Haderach outlasts the explosion, since Paul lives")
                     : UNDER(KWISATZ))
            ->factions[ATREIDES]
            .kwisatz_haderach.fought_in = battle->territory;
    if (facts->forces_lost > lost_before && lost_before < MORE_LOSSES)
        say(j, SAY(KWISATZ, "the Atreides side has now lost {0} [0:force|forces] in battle",
                   NUMBER(facts->forces_lost)));
}

#include "rules/modules/nexus/revival_allies.h"

#include "rules/common/leaders.h"
#include "rules/factions/atreides/kwisatz_revival.h"
#include "rules/modules/nexus/playing.h"
#include "rules/phases/revival/allowance.h"
#include "rules/phases/revival/cycle.h"
#include "rules/phases/revival/returns.h"
#include "rules/rules.h"

enum { EMPEROR_CARD_FORCES = 3, TLEILAXU_CARD_FORCES = 5, TLEILAXU_CARD_PRICE = 1 };

static bool shares_allowance(Judgment *j)
{
    return reading(j, RULING_NEXUS_TLEILAXU_REVIVAL_ALLOWANCE) == READING_SHARED;
}

/* Only the Tleilaxu card revives a leader, which tells an unstated card from the others. */
static Rule claimed_effect(Judgment *j, const Revival *revival)
{
    static const Rule EFFECTS[] = {RULE_NEXUS_TLEILAXU_SECRET_ALLY, RULE_NEXUS_FREMEN_SECRET_ALLY,
                                   RULE_NEXUS_EMPEROR_SECRET_ALLY};
    const Terms *terms = revival->terms;
    if (terms->nexus_card)
        return nexus_effect(j, terms->by, terms->nexus_card);
    Rule found = NO_RULE;
    for (size_t i = 0; i < COUNT_OF(EFFECTS); i++) {
        if (!nexus_is_claimed(j, terms->by, EFFECTS[i]))
            continue;
        if (i == 0 && revives_leader(revival))
            return EFFECTS[i];
        if (found)
            bad_case(j, &facts_of(j, terms->by)->nexus_card,
                     NOTE("more than one Nexus Card could be meant here"),
                     "state the faction's `nexus_card`");
        found = EFFECTS[i];
    }
    return found;
}

static void set_apart(Judgment *j, Revival *revival, int most)
{
    revival->by_nexus = dearest_of(revival->forces, most);
    revival->forces = group_minus(revival->forces, revival->by_nexus);
    require(j, current_action(j)->kind != DO_PLAY || !group_size(revival->forces),
            SAY(revival->nexus, "the card revives up to {0} forces, not {1}", NUMBER(most),
                NUMBER(group_size(revival->terms->forces))));
}

/* Under the shared reading the card's forces are counted at once, so that ordinary ones come on top of them.
 */
static void share_the_limit(Judgment *j, const Revival *revival)
{
    const int wanted = group_size(revival->by_nexus);
    amend(j, UNDER(NO_RULE))->factions[revival->by].this_turn.revival_limit_raised = true;
    const Allowance allowance = allowance_of(j, revival->by, group_size(revival->terms->forces));
    const int total = allowance.used + group_size(revival->terms->forces);
    require(j, !wanted || total <= allowance.limit,
            SAY(RULES(revival->nexus, RULE_REVIVAL_FORCES),
                "the card's forces count toward {0's} limit of {1} for the turn, and this would make {2}",
                FACTION(revival->by), NUMBER(allowance.limit), NUMBER(total)));
}

void play_revival_secret_ally(Judgment *j, Revival *revival)
{
    const Rule effect = claimed_effect(j, revival);
    if (!effect || !nexus_played(j, revival->by, effect))
        return;
    revival->nexus = effect;
    settle_revivals_bought(j, revival->by);
    if (effect == RULE_NEXUS_FREMEN_SECRET_ALLY) {
        amend(j, UNDER(effect))->factions[revival->by].this_turn.free_revival_granted = true;
    } else if (effect == RULE_NEXUS_EMPEROR_SECRET_ALLY) {
        set_apart(j, revival, EMPEROR_CARD_FORCES);
    } else {
        set_apart(j, revival, TLEILAXU_CARD_FORCES);
        if (shares_allowance(j))
            share_the_limit(j, revival);
    }
}

int secret_ally_cost(const Revival *revival)
{
    return revival->nexus == RULE_NEXUS_TLEILAXU_SECRET_ALLY
               ? TLEILAXU_CARD_PRICE * group_size(revival->by_nexus)
               : 0;
}

void revive_secret_ally_forces(Judgment *j, const Revival *revival)
{
    const Faction by = revival->by;
    const Group forces = revival->by_nexus;
    if (!group_size(forces))
        return;
    const int cost = secret_ally_cost(revival);
    const bool counted = cost && shares_allowance(j);
    const Say *why =
        SAY(revival->nexus, "the card revives {1} {2}, {3} {0's} limit", FACTION(by), FORCES(by, forces),
            WORDS(cost ? "at 1 spice a force" : "free"), WORDS(counted ? "within" : "beyond"));
    if (counted) {
        bring_back_forces(j, by, forces, why);
        TurnFacts *turn = &amend(j, UNDER(NO_RULE))->factions[by].this_turn;
        turn->revived = group_plus(turn->revived, forces);
        turn->revivals_bought = (int16_t)(turn->revivals_bought + group_size(forces));
    } else {
        revive_extra_forces(j, by, forces, why);
    }
    pay_for_revival(j, revival, by, cost, revival->nexus);
}

static bool had_its_return(Judgment *j, Leader leader)
{
    return leader_info(leader)->faction == ECAZ && has_returned_this_round(j, leader) &&
           !is_due_for_revival(j, leader);
}

void check_secret_ally_leader(Judgment *j, Revival *revival)
{
    const Rule rule = revival->nexus;
    const Leader leader = revival->terms->leader;
    revival->leader_rule = rule;
    if (revival->terms->price_known)
        bad_case(j, &revival->terms->price, NOTE("the Tleilaxu Nexus Card's leader is free"),
                 "leave `price` out");
    if (shares_allowance(j))
        require_leader_revival_unused(j, revival->by, rule);
    if (!leader)
        require_dead_kwisatz_haderach(j, revival->by);
    else if (require_own_dead_leader(j, revival->by, leader, rule))
        require(j, !had_its_return(j, leader),
                SAY(RULES(rule, RULE_ECAZ_REVIVAL_CYCLE),
                    "{0} has already come back in this round of Ecaz's revivals", LEADER(leader)));
}

void revive_secret_ally_leader(Judgment *j, const Revival *revival)
{
    const bool counted = shares_allowance(j);
    const Say *why =
        SAY(revival->nexus, "the card revives {1} free, {2} {0's} leader revival of the turn",
            FACTION(revival->by), revived_name(revival->terms), WORDS(counted ? "as" : "apart from"));
    return_leader_named(j, revival->by, revival->terms, why);
    if (counted)
        use_leader_revival(j, revival->by);
}

void play_reviving_secret_ally(Judgment *j, const Terms *terms)
{
    const Rule effect = nexus_effect(j, terms->by, terms->nexus_card);
    if (effect != RULE_NEXUS_TLEILAXU_SECRET_ALLY && !group_size(terms->forces))
        bad_case(
            j, &terms->nexus_card, NOTE("played on its own, this card revives `forces`, and none are named"),
            "for its other effect, claim it on the action that it answers, with the choice `WHO.nexus_card`");
    require_phase(j, PHASE_REVIVAL, effect);
    require(j,
            effect == RULE_NEXUS_TLEILAXU_SECRET_ALLY || (!terms->leader && !terms->revive_kwisatz_haderach),
            SAY(effect, "this card revives forces, and no leader"));
    judge_revive(j, terms);
}

/* When an advantage is used, and so when a Karama has something to stop. */
#include "rules/phases/battle/pending.h"
#include "rules/phases/movement/powers.h"
#include "rules/phases/movement/turns.h"
#include "rules/rules.h"

static const FactionSet EVERYONE = (FactionSet)~0U;

/* Whose deeds the advantage serves at that moment: everyone's, if it is a reaction. */
static FactionSet users_of(const Judgment *j, Faction owner, Rule rule, Moment moment)
{
    const MomentInfo *info = moment_info(moment);
    const FactionSet users =
        (LISTS(info, own, rule) ? set_of(owner) : 0) | (LISTS(info, lent, rule) ? set_of(ally(j, owner)) : 0);
    return users | (LISTS(info, reactions, rule) ? EVERYONE : 0);
}

/* Hajr is played before its move, and so shows; the Guild's Nexus Card is claimed on the second shipment
 * itself. */
static FactionSet still_to_travel(Judgment *j, Moment moment)
{
    FactionSet waiting = EVERYONE & (FactionSet)~set_from_list(&now(j)->this_phase.finished);
    EACH_PLAYER (faction, now(j)) {
        const FactionFacts *facts = facts_of(j, faction);
        const bool is_over =
            moment == MOMENT_MOVEMENT_MOVE
                ? !has_move_left(j, faction)
                : has_begun_turn(j, faction) &&
                      !(faction == GUILD && (facts->nexus_card || module(j, MODULE_NEXUS_CARDS)));
        if (is_over)
            waiting &= (FactionSet)~set_of(faction);
    }
    return waiting;
}

/* Whether one of them has a turn, an auction or a battle left in which to use an advantage. */
static bool has_deed_left(Judgment *j, FactionSet users, Moment moment)
{
    const PhaseFacts *phase = &now(j)->this_phase;
    if (!moment_info(moment)->round)
        return moment != MOMENT_BIDDING_AUCTIONS || !phase->done;
    if (moment_info(moment)->phase != PHASE_BATTLE)
        return users == EVERYONE || (users & still_to_travel(j, moment));
    const FactionSet fighters = combatants(j);
    bool placed = fighters;
    EACH_PLAYER (faction, now(j)) {
        placed |= set_has(users, faction) && group_size(forces_on_board(now(j), faction));
    }
    return !placed || (users & fighters);
}

void require_occasion(Judgment *j, Faction owner, Rule rule)
{
    const Deed deed = {DEED_ADVANTAGE, rule};
    const Phase phase = now(j)->phase;
    const Arg title = WORDS(prose(rule_info(rule)->title));
    const bool timeless = moment_lists(MOMENT_ANY_TIME, deed);
    const Moment last = timeless ? MOMENT_ANY_TIME : window_of(deed, phase).last;
    const Say *idle =
        SAY(RULES(RULE_CARD_KARAMA, RULE_CARD_KARAMA_TIMING, rule),
            last ? "the Karama has nothing to stop: {0} [0:has|have] no occasion left to use \"{1}\""
                 : "the Karama has nothing to stop: \"{1}\" is not used in {2}",
            FACTION(owner), title, PHASE(phase));
    const FactionSet users = users_of(j, owner, rule, last);
    if (last && !timeless && !require_not_past(j, last, RULE_CARD_KARAMA_TIMING))
        return;
    if (require(j, users && has_deed_left(j, users, last), idle))
        assume(j, phase ? (const void *)&now(j)->this_phase.moment : &now(j)->phase,
               NOTE("{0} [0:is|are] about to use \"{1}\"", FACTION(owner), title));
}

bool occasion_is_over(const Judgment *j, Faction owner, Rule rule)
{
    const Action *action = current_action(j);
    const Phase phase = action_kind_info(action->kind)->phase;
    const Moment done = window_of((Deed){DEED_ACTION, action->kind}, phase).last;
    const Moment used = window_of((Deed){DEED_ADVANTAGE, rule}, phase).last;
    const FactionSet users = users_of(j, owner, rule, used);
    FactionSet doers = set_of(action->terms.by);
    EACH_FACTION (faction) {
        doers |= action->terms.plans_known[faction] ? set_of(faction) : 0;
    }
    return moment_info(done)->round && (used <= done || action->kind == DO_BATTLE) && (users & doers) &&
           users != EVERYONE;
}

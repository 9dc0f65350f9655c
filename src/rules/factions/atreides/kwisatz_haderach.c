/* The Kwisatz Haderach in battle. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"
#include "rules/variant/variant.h"

enum { LOSSES_TO_AWAKEN = 7, KWISATZ_STRENGTH = 2, MOST_LOSSES_RECORDED = 999 };

static const KwisatzHaderach *state_of(const Judgment *j)
{
    return &facts_of(j, ATREIDES)->kwisatz_haderach;
}

void summon_kwisatz_haderach(Judgment *j, Side *side)
{
    const bool allowed = side->faction == ATREIDES && now(j)->game == GAME_ADVANCED &&
                         battle_advantage(j, ATREIDES, RULE_ATREIDES_KWISATZ_HADERACH);
    side->kwisatz_haderach = allowed && side->plan->kwisatz_haderach;
    seal(j, set_of(side->faction));
    if (!allowed && side->plan->kwisatz_haderach && side->faction == ATREIDES &&
        now(j)->game == GAME_ADVANCED)
        say(j, SAY(RULE_ATREIDES_KWISATZ_HADERACH,
                   "the Kwisatz Haderach is left out of the plan, and the rest of it stands"));
    end_seal(j);
}

void check_kwisatz_haderach(Judgment *j, const Battle *battle, const Side *side)
{
    const Rule rule = RULE_ATREIDES_KWISATZ_HADERACH;
    const FactionFacts *facts = facts_of(j, ATREIDES);
    if (!side->plan->kwisatz_haderach || in_variant(j))
        return;
    if (side->faction != ATREIDES) {
        violate(j, SAY(RULES(rule, allied(j, side->faction, ATREIDES) ? RULE_ATREIDES_ALLIANCE : NO_RULE),
                       "the Kwisatz Haderach serves only Atreides, not {0}", FACTION(side->faction)));
        return;
    }
    require_in_play(j, rule);
    if (!facts->forces_lost_known)
        assume(j, &facts->forces_lost, NOTE("the Kwisatz Haderach has awakened"));
    require(j, !facts->forces_lost_known || facts->forces_lost >= LOSSES_TO_AWAKEN,
            SAY(RULE_ATREIDES_KWISATZ_HADERACH_AWAKENS,
                "the Kwisatz Haderach awakens after {0} forces are lost in battle, and Atreides has lost {1}",
                NUMBER(LOSSES_TO_AWAKEN), NUMBER(facts->forces_lost)));
    require(j, side->leader != NO_LEADER,
            SAY(rule, "the Kwisatz Haderach needs a leader or a Cheap Hero to join"));
    require(j, !state_of(j)->in_tanks,
            SAY(RULE_ATREIDES_KWISATZ_HADERACH_DEATH, "the Kwisatz Haderach is in the Tanks"));
    require(j, !state_of(j)->fought_in || state_of(j)->fought_in == battle->territory,
            SAY(rule, "the Kwisatz Haderach has already served in {0} this turn",
                TERRITORY(state_of(j)->fought_in)));
}

void kwisatz_haderach_bonus(Judgment *j, Side *side)
{
    const Rule rule = RULE_ATREIDES_KWISATZ_HADERACH;
    if (side->kwisatz_haderach && side->leader_died)
        say(j, SAY(RULES(rule, RULE_ATREIDES_KWISATZ_HADERACH_DEATH),
                   "the Kwisatz Haderach outlives {0}, but adds nothing", LEADER(side->leader)));
    else if (side->kwisatz_haderach)
        add_bonus(j, side, KWISATZ_STRENGTH * WHOLE,
                  SAY(rule, "the Kwisatz Haderach adds {0} to {1}", NUMBER(KWISATZ_STRENGTH),
                      LEADER(side->leader)));
}

void kwisatz_haderach_after_battle(Judgment *j, const Battle *battle, const Side *side, bool tied)
{
    if (!side->kwisatz_haderach)
        return;
    if (battle->ending == ENDING_EXPLOSION)
        amend(j, SAY(RULE_ATREIDES_KWISATZ_HADERACH_DEATH, "the explosion kills the Kwisatz Haderach"))
            ->factions[ATREIDES]
            .kwisatz_haderach = (KwisatzHaderach){.in_tanks = true};
    else if (tied && !state_of(j)->fought_in)
        amend(j, SAY(RULE_ATREIDES_KWISATZ_HADERACH,
                     "the Kwisatz Haderach can serve in no other territory this turn"))
            ->factions[ATREIDES]
            .kwisatz_haderach.fought_in = battle->territory;
}

void count_atreides_losses(Judgment *j, Faction faction, int forces)
{
    const Rule rule = RULE_ATREIDES_KWISATZ_HADERACH_AWAKENS;
    const FactionFacts *facts = facts_of(j, ATREIDES);
    if (faction != ATREIDES || !forces || !facts->forces_lost_known)
        return;
    const int total = least(facts->forces_lost + forces, MOST_LOSSES_RECORDED);
    const Say *step =
        SAY(rule,
            total < LOSSES_TO_AWAKEN
                ? "Atreides has now lost {0} of the {1} forces that awaken the Kwisatz Haderach"
                : "Atreides has now lost {0} forces in battle, and the Kwisatz Haderach awakens",
            NUMBER(total), NUMBER(LOSSES_TO_AWAKEN));
    const bool is_news = facts->forces_lost < LOSSES_TO_AWAKEN && !in_variant(j) && advanced(j);
    amend(j, is_news ? step : UNDER(NO_RULE))->factions[ATREIDES].forces_lost = total;
}

void free_kwisatz_haderach(Judgment *j)
{
    if (state_of(j)->fought_in)
        amend(j,
              SAY(RULE_ATREIDES_KWISATZ_HADERACH, "the Kwisatz Haderach is free to serve anywhere next turn"))
            ->factions[ATREIDES]
            .kwisatz_haderach.fought_in = NO_TERRITORY;
}

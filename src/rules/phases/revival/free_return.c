/* A card's free revival of one leader or of some forces, apart from the turn's ordinary revivals. */
#include "rules/phases/revival/powers.h"
#include "rules/phases/revival/returns.h"
#include "rules/rules.h"

void check_free_return(Judgment *j, const FreeReturn *offer)
{
    const Terms *wanted = offer->wanted;
    const int forces = group_size(wanted->forces);
    const int kinds = (forces > 0) + (wanted->leader != NO_LEADER) + wanted->revive_kwisatz_haderach;
    if (!kinds)
        bad_case(j, NULL, NOTE("the action names nothing to revive {0}", WORDS(offer->means)),
                 "add `forces` or `leader`");
    require(j, kinds == 1,
            SAY(offer->rule, "either one leader or forces may be revived {0}, and not both",
                WORDS(offer->means)));
    require(j, forces <= offer->most_forces,
            SAY(offer->rule, "up to {0} forces may be revived {1}, not {2}", NUMBER(offer->most_forces),
                WORDS(offer->means), NUMBER(forces)));
    require_forces_revivable(j, offer->by, wanted->forces, offer->rule);
    if (wanted->leader)
        require_own_dead_leader(j, offer->by, wanted->leader, offer->rule);
    if (wanted->revive_kwisatz_haderach)
        require_dead_kwisatz_haderach(j, offer->by);
}

static Rule special_rule(const Terms *wanted)
{
    if (wanted->revive_kwisatz_haderach)
        return RULE_ATREIDES_KWISATZ_HADERACH_REVIVAL;
    return wanted->leader == LEADER_DUKE_VIDAL ? RULE_VIDAL_REVIVAL_GHOLA : NO_RULE;
}

void make_free_return(Judgment *j, const FreeReturn *offer)
{
    const Terms *wanted = offer->wanted;
    const bool forces = group_size(wanted->forces) > 0;
    const Arg what = forces ? FORCES(offer->by, wanted->forces) : revived_name(wanted);
    const Say *why = SAY(RULES(offer->rule, special_rule(wanted)),
                         "{0} [0:revives|revive] {1} free, apart from {0:its} ordinary revivals",
                         FACTION(offer->by), what);
    if (forces) {
        const bool was_high = offer->by == TLEILAXU && homeworld_is_high(j, TERRITORY_TLEILAX);
        revive_extra_forces(j, offer->by, wanted->forces, why);
        tleilax_deploys_gift(j, offer->by, wanted->forces, was_high);
    } else {
        return_leader_named(j, offer->by, wanted, why);
    }
    headline(j, NOTE("{0} [0:revives|revive] {1} free {2}", FACTION(offer->by), what, WORDS(offer->means)));
    if (wanted->leader == LEADER_DUKE_VIDAL)
        headline_vidal(j);
    if (forces)
        axlotl_on_card_revival(j, offer->by);
}

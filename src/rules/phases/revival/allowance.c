/* How many forces a faction may revive this turn, and how many of them are free. */
#include "rules/phases/revival/powers.h"
#include "rules/rules.h"

enum { RECRUITS_LIMIT = 7 };

static int larger(int a, int b)
{
    return a > b ? a : b;
}

static int doubled(int rate)
{
    return 2 * rate < RECRUITS_LIMIT ? 2 * rate : RECRUITS_LIMIT;
}

static int free_rate(Judgment *j, Faction faction, const Allowance *allowance)
{
    const int own = faction_info(faction)->free_revival + allowance->low;
    const int granted = allowance->grant ? GRANTED_FREE_REVIVALS + allowance->low : 0;
    if (allowance->denied)
        return 0;
    if (!allowance->recruits)
        return larger(own, granted);
    const Reading order = granted ? reading(j, RULING_RECRUITS_GRANTED_RATE) : READING_DOUBLE_FIRST;
    if (order == READING_DOUBLE_FIRST)
        return larger(doubled(own), granted);
    return order == READING_GRANT_UNCAPPED ? 2 * granted : doubled(granted);
}

static void set_limit(Allowance *allowance, int limit, Rule rule)
{
    allowance->limit = limit;
    allowance->limit_rule = rule;
}

/* For a faction that would have no limit, but for a Karama. */
static bool karama_outlasts_recruits(Judgment *j, Faction faction, int total)
{
    return (faction == TLEILAXU || faction == CHOAM) && total > USUAL_REVIVAL_LIMIT &&
           reading(j, RULING_RECRUITS_KARAMA_LIMIT) == READING_THREE;
}

static void find_limit(Judgment *j, Faction faction, Allowance *allowance, int total)
{
    set_limit(allowance, USUAL_REVIVAL_LIMIT, NO_RULE);
    if (faction == TLEILAXU && !tleilaxu_limits_cancelled(j)) {
        set_limit(allowance, NO_LIMIT, RULE_TLEILAXU_UNLIMITED_REVIVAL);
    } else if (choam_revives_cheaply(j, faction)) {
        set_limit(allowance, NO_LIMIT, RULE_CHOAM_REVIVAL);
    } else if (allowance->recruits && !karama_outlasts_recruits(j, faction, total)) {
        set_limit(allowance, RECRUITS_LIMIT, RULE_CARD_RECRUITS);
    } else if (total > larger(allowance->limit, allowance->free)) {
        const Rule raised = rule_raising_limit(j, faction);
        if (raised)
            set_limit(allowance, RAISED_REVIVAL_LIMIT, raised);
        allowance->low_raises_limit =
            allowance->low && total > allowance->limit && fremen_may_buy(j, faction) &&
            reading(j, RULING_HOMEWORLD_LOW_REVIVAL_LIMIT) == READING_LIMIT_PLUS_ONE;
        allowance->limit += allowance->low_raises_limit;
    }
    if (allowance->limit != NO_LIMIT)
        allowance->free = least(allowance->free, RECRUITS_LIMIT);
    allowance->limit = larger(allowance->limit, allowance->free);
}

Allowance allowance_of(Judgment *j, Faction faction, int wanted)
{
    const TurnFacts *turn = &facts_of(j, faction)->this_turn;
    Allowance allowance = {
        .used = group_tokens(turn->revived),
        .low = has_low_bonuses(j, faction) ? homeworld_card(homeworld_of(faction))->low_free_revival : 0,
        .recruits = list_has(&now(j)->in_force, RULE_CARD_RECRUITS),
        .denied = turn->free_revival_denied,
        .grant = rule_granting_free_revivals(j, faction),
    };
    allowance.free = free_rate(j, faction, &allowance);
    find_limit(j, faction, &allowance, allowance.used + wanted);
    allowance.free_used = least(larger(allowance.used - turn->revivals_bought, 0), allowance.free);
    return allowance;
}

static void explain_free_rate(Judgment *j, Faction faction, const Allowance *allowance)
{
    const Arg who = FACTION(faction);
    if (allowance->denied) {
        say(j, SAY(RULE_CHOAM_LA_LA_LA, "La, La, La leaves {0} no free revival in this phase", who));
        return;
    }
    if (allowance->grant)
        say(j, SAY(allowance->grant,
                   "{0} [0:has|have] {1} free revivals from the Fremen{2}, in place of {0:its} own {3}", who,
                   NUMBER(GRANTED_FREE_REVIVALS),
                   WORDS(allowance->grant == RULE_FREMEN_ALLIANCE_REVIVAL ? "" : " Nexus Card"),
                   NUMBER(faction_info(faction)->free_revival)));
    if (allowance->low)
        say(j, SAY(RULE_HOMEWORLD_LOW_REVIVAL, "{0} is Low, which gives {1} one more free revival{2}",
                   TERRITORY(homeworld_of(faction)), who,
                   WORDS(allowance->low_raises_limit ? " and raises the limit by 1" : "")));
    if (allowance->recruits)
        say(j, SAY(RULE_CARD_RECRUITS,
                   "Recruits doubles free revivals, which leaves {0} with {1}, and makes the usual limit {2}",
                   who, NUMBER(allowance->free), NUMBER(RECRUITS_LIMIT)));
}

void explain_allowance(Judgment *j, Faction faction, const Allowance *allowance, int wanted)
{
    explain_free_rate(j, faction, allowance);
    const Rule rule = allowance->limit_rule;
    if (!rule || rule == RULE_CARD_RECRUITS || allowance->used + wanted <= USUAL_REVIVAL_LIMIT)
        return;
    if (allowance->limit == NO_LIMIT)
        say(j, SAY(rule, "{0} may revive any number of forces", FACTION(faction)));
    else
        say(j, SAY(rule, "{0} may revive up to {1} forces this turn", FACTION(faction),
                   NUMBER(allowance->limit)));
}

void settle_revivals_bought(Judgment *j, Faction faction)
{
    if (!group_size(facts_of(j, faction)->this_turn.revived))
        return;
    const Allowance allowance = allowance_of(j, faction, 0);
    turn_notes(j, faction)->revivals_bought = (int16_t)(allowance.used - allowance.free_used);
}

/* The revival of a leader, or of the Kwisatz Haderach, in the Revival phase. */
#include "rules/phases/revival/cycle.h"
#include "rules/phases/revival/powers.h"
#include "rules/phases/revival/returns.h"
#include "rules/rules.h"

static void check_kwisatz_haderach(Judgment *j, Revival *revival)
{
    if (!require_dead_kwisatz_haderach(j, revival->by))
        return;
    if (asks_early_revival(j, revival) && !revival_is_open(j, ATREIDES)) {
        check_early_revival(j, revival);
        return;
    }
    require_revival_open(j, ATREIDES);
    revival->leader_rule = RULE_ATREIDES_KWISATZ_HADERACH_REVIVAL;
    revival->leader_price = KWISATZ_HADERACH_PRICE;
}

static void check_own_leader(Judgment *j, Revival *revival)
{
    const Leader leader = revival->terms->leader;
    const bool buys_back = asks_early_revival(j, revival) && is_dead(j, leader) &&
                           leader_info(leader)->faction == revival->by &&
                           owner_in_tanks(j, leader) == TLEILAXU;
    if (!buys_back && !require_own_dead_leader(j, revival->by, leader, RULE_REVIVAL_LEADER))
        return;
    revival->leader_price = leader_value(leader);
    if (revives_auditor(j, revival))
        return;
    if (!buys_back && is_due_for_revival(j, leader)) {
        revival->leader_rule = RULE_REVIVAL_LEADER;
    } else if (asks_early_revival(j, revival)) {
        check_early_revival(j, revival);
    } else {
        require_due_for_revival(j, leader);
        explain_no_early_revival(j, revival);
    }
}

static void check_stated_price(Judgment *j, const Revival *revival)
{
    const Terms *terms = revival->terms;
    if (!terms->price_known || !revival->leader_rule)
        return;
    require(j, terms->price == revival->leader_price || terms->price == leader_cost(j, revival),
            SAY(RULES(revival->leader_rule, playing(j, TLEILAXU) ? RULE_TLEILAXU_EARLY_REVIVAL : NO_RULE),
                "{0} needs nobody's consent to come back, and costs the set price of {1} spice, not {2}",
                revived_name(terms), NUMBER(leader_cost(j, revival)), NUMBER(terms->price)));
}

void check_leader_revival(Judgment *j, Revival *revival)
{
    const Leader leader = revival->terms->leader;
    if (revival->nexus == RULE_NEXUS_TLEILAXU_SECRET_ALLY) {
        check_secret_ally_leader(j, revival);
        return;
    }
    if (revival->by != TLEILAXU && !vidal_is_an_extra_revival(j, revival))
        require_leader_revival_unused(j, revival->by,
                                      asks_early_revival(j, revival) ? RULE_TLEILAXU_EARLY_REVIVAL : NO_RULE);
    if (!leader)
        check_kwisatz_haderach(j, revival);
    else if (leader == LEADER_DUKE_VIDAL)
        check_vidal_revival(j, revival);
    else if (revival->by == TLEILAXU)
        check_tleilaxu_leader(j, revival);
    else
        check_own_leader(j, revival);
    check_stated_price(j, revival);
}

bool leader_is_discountable(const Revival *revival)
{
    return revival->leader_price && revival->leader_rule != RULE_TLEILAXU_EARLY_REVIVAL;
}

int leader_cost(Judgment *j, const Revival *revival)
{
    if (!revival->discount || !leader_is_discountable(revival) ||
        (revival->terms->leader == LEADER_ZOAL && reading(j, RULING_ZOAL_REVIVAL_PRICE) == READING_FLAT))
        return revival->leader_price;
    const bool together = revival->rounded_up && revival->leader_price % 2 &&
                          reading(j, RULING_REVIVAL_DISCOUNT_ROUNDING) == READING_WHOLE_PRICE;
    return half_rounded_up(revival->leader_price) - together;
}

static const char *wording(const Revival *revival)
{
    switch (revival->leader_rule) {
    case RULE_VIDAL_REVIVAL:
    case RULE_CHOAM_AUDITOR:
        return "{0} revives {1} for {2} spice, however many of its leaders are dead";
    case RULE_HOMEWORLD_ECAZ_OCCUPIED:
        return "by right of the occupation of the Ecaz Homeworld, {0} [0:revives|revive] {1} for {2} spice";
    case RULE_TLEILAXU_EARLY_REVIVAL:
        return "the Tleilaxu agree to return {1} to {0} for {2} spice";
    case RULE_TLEILAXU_GHOLAS:
        return "{0} take {1} as a ghola; the usual price is {2} spice";
    case RULE_TLEILAXU_UNLIMITED_REVIVAL:
        return "{0} revive {1}, however few of their leaders are dead; the usual price is {2} spice";
    case RULE_ATREIDES_KWISATZ_HADERACH_REVIVAL:
        return "{0} revives {1} for {2} spice, as its leader revival of the turn";
    default:
        return "{0} [0:revives|revive] {1} for {2} spice, the strength on the disc";
    }
}

void revive_declared_leader(Judgment *j, const Revival *revival)
{
    const Leader leader = revival->terms->leader;
    const Rule rule = revival->leader_rule;
    if (rule == RULE_NEXUS_TLEILAXU_SECRET_ALLY) {
        revive_secret_ally_leader(j, revival);
        return;
    }
    if (rule == RULE_REVIVAL_LEADER || rule == RULE_ATREIDES_KWISATZ_HADERACH_REVIVAL)
        open_revival(j, revival->by);
    note_vidal_slot(j, revival);
    const Say *why = SAY(RULES(rule, leader == LEADER_ZOAL ? RULE_TLEILAXU_ZOAL : NO_RULE), wording(revival),
                         FACTION(revival->by), revived_name(revival->terms), NUMBER(revival->leader_price));
    return_leader_named(j, revival->by, revival->terms, why);
    use_leader_revival(j, revival->by);
    const int cost = leader_cost(j, revival);
    if (2 * cost < revival->leader_price)
        say(j,
            SAY(revival->discount,
                "the total is halved and rounded once, which leaves {0} spice for the leader", NUMBER(cost)));
    else if (cost != revival->leader_price)
        explain_discount(j, revival, revival->leader_price);
    pay_for_revival(j, revival->payment, revival->payee, cost,
                    leader == LEADER_ZOAL ? RULE_TLEILAXU_ZOAL : rule);
}

/* The ordinary revival of forces: free ones first, then paid ones, up to the limit. */
#include "rules/phases/revival/powers.h"
#include "rules/phases/revival/returns.h"
#include "rules/rules.h"

int price_of_forces(Faction faction, Group forces, int each)
{
    return forces.regular * each + forces.elite * cyborg_price_or(faction, each);
}

static int price_of_one(const Judgment *j, Faction faction)
{
    return choam_revives_cheaply(j, faction) ? CHOAM_FORCE_PRICE : USUAL_FORCE_PRICE;
}

static int free_left(const Allowance *allowance)
{
    return allowance->free - allowance->free_used;
}

/* Those that could be free: the ones named, or all but a Sardaukar that must be paid for. */
static Group free_candidates(Judgment *j, const Revival *revival)
{
    const Group named = revival->terms->free_forces_known ? revival->terms->free_forces : revival->forces;
    const Group present = group_minus(named, group_minus(named, revival->forces));
    return sardaukar_must_be_paid(j, revival->by, present) ? regulars(present.regular) : present;
}

ForceBill force_bill(Judgment *j, const Revival *revival)
{
    ForceBill bill = {0};
    if (!group_size(revival->forces))
        return bill;
    bill.allowance = allowance_of(j, revival->by, group_size(revival->forces));
    bill.free = dearest_of(free_candidates(j, revival), free_left(&bill.allowance));
    bill.paid = group_minus(revival->forces, bill.free);
    bill.full_price = price_of_forces(revival->by, bill.paid, price_of_one(j, revival->by));
    bill.price = revival->discount ? half_rounded_up(bill.full_price) : bill.full_price;
    return bill;
}

static bool keeps_to_limit(const Revival *revival, const ForceBill *bill)
{
    return bill->allowance.used + group_size(revival->forces) <= bill->allowance.limit;
}

bool is_within_allowance(Judgment *j, const Revival *revival, const ForceBill *bill)
{
    return keeps_to_limit(revival, bill) && (!group_size(bill->paid) || fremen_may_buy(j, revival->by));
}

static void refuse_over_limit(Judgment *j, const Revival *revival, const Allowance *allowance)
{
    const int total = allowance->used + group_size(revival->forces);
    const bool could_raise =
        playing(j, TLEILAXU) && total <= RAISED_REVIVAL_LIMIT && !tleilaxu_limits_cancelled(j);
    const char *hint = could_raise ? "; the Tleilaxu could raise the limit to 5"
                       : allied(j, revival->by, EMPEROR)
                           ? "; forces that the Emperor pays for are stated as extra"
                           : "";
    violate(
        j,
        SAY(RULES(RULE_REVIVAL_FORCES, could_raise ? RULE_TLEILAXU_REVIVAL_LIMIT : allowance->limit_rule),
            allowance->used
                ? "{0} may revive {1} forces in this turn, and with the {3} already revived this makes {2}{4}"
                : "{0} may revive {1} forces in this turn, not {2}{4}",
            FACTION(revival->by), NUMBER(allowance->limit), NUMBER(total), NUMBER(allowance->used),
            WORDS(hint)));
}

void require_within_allowance(Judgment *j, const Revival *revival, const ForceBill *bill)
{
    const Terms *terms = revival->terms;
    require(j, group_contains(revival->forces, terms->free_forces),
            SAY(RULES(RULE_REVIVAL_FORCES, revival->nexus),
                "the Nexus Card revives {0}, which cannot also be among the free revivals",
                FORCES(revival->by, revival->by_nexus)));
    if (!is_within_allowance(j, revival, bill))
        assume_no_tleilaxu(j);
    if (!keeps_to_limit(revival, bill))
        refuse_over_limit(j, revival, &bill->allowance);
    if (group_size(bill->paid))
        require_fremen_may_buy(j, revival->by, free_left(&bill->allowance));
    require(j, group_size(terms->free_forces) <= free_left(&bill->allowance),
            SAY(RULE_REVIVAL_FORCES, "{0} [0:has|have] {1} free [1:revival|revivals] left, not {2}",
                FACTION(revival->by), NUMBER(free_left(&bill->allowance)),
                NUMBER(group_size(terms->free_forces))));
    require(j, !sardaukar_must_be_paid(j, revival->by, terms->free_forces),
            SAY(RULE_HOMEWORLD_SALUSA_SECUNDUS_LOW,
                "while Salusa Secundus is Low, no Sardaukar is a free revival"));
}

static Rule price_rule(const Judgment *j, Faction by, Group forces)
{
    return choam_revives_cheaply(j, by) ? RULE_CHOAM_REVIVAL : cyborg_price_rule(by, forces);
}

static void return_forces(Judgment *j, const Revival *revival, const ForceBill *bill)
{
    const Faction by = revival->by;
    const char *text = "{0} [0:revives|revive] {1} free";
    if (!group_size(bill->free))
        text = "{0} [0:revives|revive] {1} at {3} spice a force{4}, which comes to {5} spice";
    else if (group_size(bill->paid))
        text = "{0} [0:revives|revive] {1}: {2} free, and the rest at {3} spice a force{4}, which comes to "
               "{5} spice";
    bring_back_forces(j, by, revival->forces,
                      SAY(RULES(RULE_REVIVAL_FORCES, price_rule(j, by, revival->forces)), text, FACTION(by),
                          FORCES(by, revival->forces), FORCES(by, bill->free), NUMBER(price_of_one(j, by)),
                          WORDS(by == IXIANS && bill->paid.elite ? " (3 for a Cyborg)" : ""),
                          NUMBER(bill->full_price)));
    TurnFacts *turn = turn_notes(j, by);
    turn->revived = group_plus(turn->revived, revival->forces);
    turn->revivals_bought =
        (int16_t)(bill->allowance.used - bill->allowance.free_used + group_size(bill->paid));
}

void revive_ordinary_forces(Judgment *j, const Revival *revival, const ForceBill *bill)
{
    const Faction by = revival->by;
    if (!group_size(revival->forces))
        return;
    const bool was_high = homeworld_is_high(j, homeworld_of(by));
    explain_allowance(j, by, &bill->allowance, group_size(revival->forces));
    if (sardaukar_must_be_paid(j, by, bill->paid) && group_size(bill->free) < free_left(&bill->allowance))
        say(j, SAY(RULE_HOMEWORLD_SALUSA_SECUNDUS_LOW,
                   "Salusa Secundus is Low, so the Sardaukar cannot be a free revival"));
    return_forces(j, revival, bill);
    explain_discount(j, revival, bill->full_price);
    pay_for_revival(j, revival->payment, revival->payee, bill->price, RULE_REVIVAL_FORCES);
    if (group_size(bill->free) && !bill->allowance.free_used)
        tleilaxu_earn_from_free_revival(j, revival);
    if (group_size(bill->free))
        tech_triggered(j, TECH_AXLOTL_TANKS, by);
    ix_adds_suboids(j, by, bill->paid, was_high);
    tleilax_deploys(j, by, bill->free, was_high);
}

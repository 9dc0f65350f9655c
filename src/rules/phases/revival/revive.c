/* The action `revive`: what is declared, what may interfere with it, and then what comes back. */
#include "rules/phases/revival/powers.h"
#include "rules/phases/revival/returns.h"
#include "rules/rules.h"

void pay_for_revival(Judgment *j, Payment *payment, Faction payee, int amount, Rule rule)
{
    const Faction to = payment->by == TLEILAXU ? BANK : payee;
    if (amount)
        pay_part(j, payment, payment->by, to, amount,
                 CITE(rule, to ? RULE_TLEILAXU_REVIVAL_INCOME : NO_RULE));
}

static Group all_forces(const Revival *revival)
{
    return group_plus(revival->terms->forces, revival->terms->extra_forces);
}

static ForceBill draw_up_bill(Judgment *j, Revival *revival)
{
    const ForceBill bill = force_bill(j, revival);
    revival->rounded_up = revival->discount && bill.full_price % 2;
    return bill;
}

static int total_cost(Judgment *j, const Revival *revival, const ForceBill *bill)
{
    return bill->price + leader_cost(j, revival) + secret_ally_cost(revival);
}

static void check_terms(Judgment *j, const Terms *terms)
{
    const bool leader = terms->leader || terms->revive_kwisatz_haderach;
    if (!terms->forces_known && !leader && !group_size(terms->extra_forces))
        bad_case(j, NULL, NOTE("the action names nothing to revive"), "add `forces`, `leader` or both");
    if (terms->price_known && !leader)
        bad_case(j, &terms->price, NOTE("`price` is what the Tleilaxu ask for a leader, and none is named"),
                 "add `leader`, or leave `price` out: forces have set prices");
    if (!group_contains(terms->forces, terms->free_forces))
        bad_case(j, &terms->free_forces, NOTE("`free` must be among the `forces` revived"), NULL);
    require(j, !terms->leader || !terms->revive_kwisatz_haderach,
            SAY(RULES(RULE_ATREIDES_KWISATZ_HADERACH_REVIVAL, RULE_REVIVAL_LEADER),
                "the Kwisatz Haderach is the turn's one leader revival, so no leader comes back with it"));
}

static void check_revival(Judgment *j, Revival *revival)
{
    require_not_barred(j, revival);
    require_forces_revivable(j, revival->by, all_forces(revival), RULE_REVIVAL_FORCES);
    check_emperor_extras(j, revival);
    const ForceBill bill = draw_up_bill(j, revival);
    require_within_allowance(j, revival, &bill);
    if (revives_leader(revival))
        check_leader_revival(j, revival);
    const Rule for_forces = secret_ally_cost(revival) ? revival->nexus : RULE_REVIVAL_FORCES;
    const Rule charged = leader_cost(j, revival) ? revival->leader_rule : for_forces;
    const int cost = total_cost(j, revival, &bill);
    if (charged && is_within_allowance(j, revival, &bill) && !require_spice(j, revival->by, cost, charged) &&
        allied(j, revival->by, TLEILAXU))
        violate(j, privately(set_of(revival->by), SAY(RULE_TLEILAXU_ALLY_DISCOUNT,
                                                      "the Tleilaxu may not pay for their ally's revival")));
    stop_if_illegal(j);
}

/* The cards that others may play once the revival is declared. */
static void interfere(Judgment *j, Revival *revival)
{
    const ForceBill declared = force_bill(j, revival);
    tleilaxu_bar_revival(j, revival);
    choam_answers_revival(j, revival,
                          group_size(declared.free) || (peek_claim(j, CHOAM, QUESTION_LA_LA_LA) &&
                                                        secret_ally_revives_free(j, revival)));
    karama_on_fremen_grant(j, revival);
    karama_on_revival_limits(j, revival);
    karama_on_emperor_extras(j, revival);
    karama_on_tleilaxu_leader(j, revival);
    const bool leader_stands = karama_on_ecaz_leader(j, revival);
    const Rule discount = revival->discount;
    if (force_bill(j, revival).full_price || leader_is_discountable(revival))
        karama_on_discount(j, revival);

    const ForceBill bill = draw_up_bill(j, revival);
    const bool allowed =
        leader_stands && is_within_allowance(j, revival, &bill) && !secret_ally_is_denied(j, revival);
    if (allowed && can_afford(j, revival->by, total_cost(j, revival, &bill)))
        return;
    if (discount && !revival->discount)
        remember_cancelled(j, TLEILAXU, discount, SPAN_PHASE);
    say(j, SAY(RULE_CARD_KARAMA_RETAKE,
               "the revival as declared is no longer {1}, so none of it happens; {0} may declare another",
               FACTION(revival->by), WORDS(allowed ? "affordable" : "allowed")));
    prevent(j, NOTE("{0's} revival is stopped, and nothing is paid", FACTION(revival->by)));
}

static const char *summary_text(const Revival *revival, bool any_forces, int cost)
{
    if (revival->leader_rule == RULE_TLEILAXU_GHOLAS && !any_forces)
        return "{0} take {2} as a ghola for {3} spice";
    if (!revives_leader(revival) && !any_forces)
        return "{0} [0:revives|revive] nothing";
    if (!revives_leader(revival))
        return cost ? "{0} [0:revives|revive] {1} for {3} spice" : "{0} [0:revives|revive] {1} free";
    if (!any_forces)
        return cost ? "{0} [0:revives|revive] {2} for {3} spice" : "{0} [0:revives|revive] {2} free";
    return cost ? "{0} [0:revives|revive] {1} and {2} for {3} spice"
                : "{0} [0:revives|revive] {1} and {2} free";
}

/* `own` is what came back at the faction's own expense, or free. */
static void sum_up(Judgment *j, const Revival *revival, Group own, int cost)
{
    const Faction by = revival->by;
    const Group extra = revival->terms->extra_forces;
    const bool anything = group_size(own) || revives_leader(revival);
    if (!anything && !group_size(extra))
        say(j, SAY(RULE_REVIVAL_FORCES, "{0} [0:chooses|choose] to revive nothing", FACTION(by)));
    if (anything || !group_size(extra))
        headline(j, NOTE(summary_text(revival, group_size(own) > 0, cost), FACTION(by), FORCES(by, own),
                         revived_name(revival->terms), NUMBER(cost)));
    if (revival->terms->leader == LEADER_DUKE_VIDAL)
        headline_vidal(j);
    if (group_size(extra))
        headline(j, NOTE("the Emperor pays {0} spice to revive {1} beyond {2's} limit",
                         NUMBER(emperor_extras_cost(j, revival)), FORCES(by, extra), FACTION(by)));
}

static void carry_out(Judgment *j, Revival *revival)
{
    const ForceBill bill = draw_up_bill(j, revival);
    const int cost = total_cost(j, revival, &bill);
    const Group dead = facts_of(j, revival->by)->tanks;
    revival->payee = revival_payee(j, (revival->by != TLEILAXU && cost) || emperor_extras_cost(j, revival));
    revive_ordinary_forces(j, revival, &bill);
    revive_secret_ally_forces(j, revival);
    const Group own = group_minus(dead, facts_of(j, revival->by)->tanks);
    revive_emperor_extras(j, revival);
    if (revives_leader(revival))
        revive_declared_leader(j, revival);
    close_payment(j, revival->payment);
    sum_up(j, revival, own, cost);
}

void judge_revive(Judgment *j, const Terms *terms)
{
    check_terms(j, terms);
    if (emperor_revives_by_karama(j, terms))
        return;
    Revival revival = {.by = terms->by,
                       .terms = terms,
                       .forces = terms->forces,
                       .payment = &(Payment){.way = WAY_REVIVAL, .by = terms->by}};
    play_revival_secret_ally(j, &revival);
    fremen_grant_free_revivals(j, &revival);
    tleilaxu_raise_limit(j, &revival);
    revival.discount = discount_for(j, revival.by);
    check_revival(j, &revival);
    interfere(j, &revival);
    carry_out(j, &revival);
}

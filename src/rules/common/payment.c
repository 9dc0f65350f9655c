#include "rules/common/payment.h"

#include <assert.h>

#include "rules/rules.h"

static void add_part(Payment *payment, Remittance part)
{
    assert(payment->count < MOST_PARTS);
    if (part.amount)
        payment->parts[payment->count++] = part;
}

static void hand_over(Judgment *j, const Payment *payment, Faction from, Faction to, int amount,
                      const Say *why)
{
    (payment->side == IN_FRONT_OF_SHIELD ? pay_in_front_of_shield : pay)(j, from, to, amount, why);
}

void pay_part(Judgment *j, Payment *payment, Faction from, Faction to, int amount, const Say *why)
{
    hand_over(j, payment, from, to, amount, why);
    add_part(payment, (Remittance){from, to, amount});
}

static void join_part(Payment *payment, Remittance part)
{
    for (Remittance *each = payment->parts; each < payment->parts + payment->count; each++) {
        if (each->from == part.from && each->to == part.to) {
            each->amount += part.amount;
            return;
        }
    }
    add_part(payment, part);
}

void hand_on(Judgment *j, Payment *payment, Faction from, Faction to, int amount, const Say *why)
{
    if (from != BANK)
        return_to_bank(j, from, payment->side, amount, why);
    if (to != BANK)
        hand_over(j, payment, BANK, to, amount, from == BANK ? why : UNDER(why->rules[0]));
    for (int i = 0, count = payment->count; i < count; i++) {
        Remittance *part = &payment->parts[i];
        const int taken = part->to == from ? least(part->amount, amount) : 0;
        part->amount -= taken;
        amount -= taken;
        join_part(payment, (Remittance){part->from, to, taken});
    }
}

int received_by(const Payment *payment, Faction to)
{
    int sum = 0;
    for (int i = 0; i < payment->count; i++)
        sum += payment->parts[i].to == to ? payment->parts[i].amount : 0;
    return sum;
}

/* One payer has several parts only in a revival, where forces and a leader have a price each. */
static bool counts_as_one(Judgment *j, const Payment *payment, Faction to)
{
    int parts = 0;
    for (const Remittance *part = payment->parts; part < payment->parts + payment->count; part++) {
        if (part->to != to || !part->amount)
            continue;
        if (part->from != payment->by)
            return reading(j, RULING_ALLIES_ONE_PAYMENT) == READING_ONE_PAYMENT;
        parts++;
    }
    return parts < 2 || reading(j, RULING_REVIVAL_ONE_PAYMENT) == READING_ONE_PAYMENT;
}

Remittance large_payment(Judgment *j, const Payment *payment, Faction to, int minimum, Faction apart)
{
    const Remittance whole = {payment->by, to, received_by(payment, to)};
    if (whole.amount < minimum)
        return (Remittance){0};
    const bool one = counts_as_one(j, payment, to);
    const Remittance *parts = one ? &whole : payment->parts;
    for (int i = 0; i < (one ? 1 : payment->count); i++)
        if (parts[i].to == to && parts[i].amount >= minimum && parts[i].from != apart && parts[i].from != to)
            return parts[i];
    return (Remittance){0};
}

Arg amount_of(const Payment *payment, int amount)
{
    return payment->seen_by ? secret(payment->seen_by, NUMBER(amount)) : NUMBER(amount);
}

void close_payment(Judgment *j, Payment *payment)
{
    if (!payment->count)
        return;
    const bool bureaucrat_first = bureaucrat_precedes_cut(j, payment);
    if (bureaucrat_first)
        bureaucrat_diverts(j, payment);
    homeworlds_take_cuts(j, payment);
    if (!bureaucrat_first)
        bureaucrat_diverts(j, payment);
    spice_banker_earns(j, payment);
    if (payment->occupied && payment->side == BEHIND_SHIELD)
        occupier_may_share(j, payment);
}

void make_payment(Judgment *j, Way way, Faction from, Faction to, int amount, const Say *why)
{
    Payment payment = {.way = way, .by = from};
    pay_part(j, &payment, from, to, amount, why);
    close_payment(j, &payment);
}

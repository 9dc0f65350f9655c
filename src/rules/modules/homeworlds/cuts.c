/* The half of a faction's income that a Low or occupied Homeworld costs it. */
#include "rules/rules.h"

typedef struct Cut {
    Check check;
    Territory world;
    Rule low, occupied;
} Cut;

static const Cut CUTS[] = {
    {CHECK_KAITAIN, TERRITORY_KAITAIN, RULE_HOMEWORLD_KAITAIN_LOW, RULE_HOMEWORLD_KAITAIN_OCCUPIED},
    {CHECK_JUNCTION, TERRITORY_JUNCTION, RULE_HOMEWORLD_JUNCTION_LOW, RULE_HOMEWORLD_JUNCTION_OCCUPIED},
    {CHECK_RICHESE_OCCUPIER, TERRITORY_RICHESE, NO_RULE, RULE_HOMEWORLD_RICHESE_OCCUPIED},
};

/* What the native faction loses of the `amount` that it has received. */
static int half_lost(Judgment *j, const Payment *payment, Faction native, int amount)
{
    int by_shares = 0;
    for (int i = 0; i < payment->count; i++)
        by_shares += payment->parts[i].to == native ? payment->parts[i].amount / 2 : 0;
    const bool apart =
        by_shares != amount / 2 && reading(j, RULING_HOMEWORLD_HALF_ROUNDING) == READING_EACH_SHARE;
    return apart ? by_shares : amount / 2;
}

/* The first only: an Occupier's half is not cut again. */
static const Cut *cut_on(Judgment *j, const Payment *payment)
{
    for (const Cut *cut = CUTS; cut < CUTS + COUNT_OF(CUTS); cut++)
        if (received_by(payment, territory_info(cut->world)->native) &&
            (occupier_of(j, cut->world) || (cut->low && homeworld_is_low(j, cut->world))) &&
            binds(j, payment->way, cut->check))
            return cut;
    return NULL;
}

bool homeworld_will_cut(Judgment *j, const Payment *payment)
{
    return cut_on(j, payment) != NULL;
}

void homeworlds_take_cuts(Judgment *j, Payment *payment)
{
    const Cut *cut = cut_on(j, payment);
    if (!cut)
        return;
    const Faction native = territory_info(cut->world)->native, occupier = occupier_of(j, cut->world);
    const int amount = received_by(payment, native);
    const int half = half_lost(j, payment, native, amount);
    if (occupier) {
        payment->occupied = cut->world;
        hand_on(j, payment, native, occupier, half,
                SAY(cut->occupied,
                    "{0} [0:occupies|occupy] {1} and [0:takes|take] {2} of the {3}, half rounded down",
                    FACTION(occupier), TERRITORY(cut->world), NUMBER(half), NUMBER(amount)));
    } else {
        hand_on(j, payment, native, BANK, half,
                SAY(cut->low,
                    "{0} is Low, so {1} keeps only {2} of the {3}, half rounded up, and the Bank has {4}",
                    TERRITORY(cut->world), FACTION(native), NUMBER(amount - half), NUMBER(amount),
                    NUMBER(half)));
    }
}

void occupier_after_karama(Judgment *j, Territory world, int price)
{
    const Faction occupier = price > 1 ? occupier_of(j, world) : NO_FACTION;
    if (!occupier)
        return;
    if (reading(j, RULING_KARAMA_OCCUPIERS_HALF) == READING_ALL_TO_BANK) {
        say(j, SAY(RULE_HOMEWORLD_KARAMA, "the Karama leaves no income for the Occupier of {0} to halve",
                   TERRITORY(world)));
        return;
    }
    Payment half = {.way = WAY_TRIBUTE, .occupied = world};
    pay_part(j, &half, BANK, occupier, price / 2,
             SAY(RULE_HOMEWORLD_KARAMA,
                 "the Karama does not touch the Occupier of {0}, so {1} still [1:has|have] {2} of the {3}",
                 TERRITORY(world), FACTION(occupier), NUMBER(price / 2), NUMBER(price)));
    occupier_may_share(j, &half);
}

void occupier_may_share(Judgment *j, Payment *payment)
{
    const Rule rule = RULE_HOMEWORLD_INCOME_SHARING;
    const Territory world = payment->occupied;
    const Faction occupier = occupier_of(j, world);
    const int amount = received_by(payment, occupier);
    if (!amount)
        return;
    const Answer *share = claimed(j, occupier, QUESTION_SHARE);
    if (!share) {
        withheld(j, occupier,
                 QUESTION_SHARE); /* a `pass` skips this payment, and a later claim meets the next */
        return;
    }
    require(j, ally(j, occupier), SAY(rule, "{0} [0:has|have] no ally to share with", FACTION(occupier)));
    require(j, share->terms.spice <= amount,
            SAY(rule, "{0} can share only the {1} spice just received for {2}", FACTION(occupier),
                NUMBER(amount), TERRITORY(world)));
    payment->shared = share->terms.spice;
    make_payment(j, WAY_OCCUPIERS_SHARE, occupier, ally(j, occupier), share->terms.spice,
                 SAY(rule, "{0} [0:hands|hand] {1} of it to {2}, who may spend it at once", FACTION(occupier),
                     NUMBER(share->terms.spice), FACTION(ally(j, occupier))));
}

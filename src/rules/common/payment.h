/* The one door through which a faction pays spice. What each way is spared is in ways.c. */
#ifndef MENTAT_RULES_COMMON_PAYMENT_H
#define MENTAT_RULES_COMMON_PAYMENT_H

#include "judge/spice.h"
#include "rules/common/ways.h"

/* Spice from one payer, and where it has ended up. */
typedef struct Remittance {
    Faction from, to;
    int amount;
} Remittance;

enum { MOST_PARTS = 8 };

/* One price, which an ally may share and which may be divided among several who receive it. */
typedef struct Payment {
    Way way;
    Faction by;
    ShieldSide side;    /* where the receiver puts it */
    FactionSet seen_by; /* who may know the amount, if not everyone */
    Territory occupied; /* the Homeworld whose Occupier is paid, and may share with its ally */
    int shared;         /* how much it did share */
    int count;
    Remittance parts[MOST_PARTS];
} Payment;

/* Hands over one part. `to` may be the BANK. */
void pay_part(Judgment *j, Payment *payment, Faction from, Faction to, int amount, const Say *why);

/* Sends on some of what `from`, who may be the BANK, has received. */
void hand_on(Judgment *j, Payment *payment, Faction from, Faction to, int amount, const Say *why);

/* Once every part is paid: whoever takes a cut of it, or earns by it, does so. */
void close_payment(Judgment *j, Payment *payment);

/* All of that, for a payment of one part. */
void make_payment(Judgment *j, Way way, Faction from, Faction to, int amount, const Say *why);

/* What `to` has of the payment so far. */
int received_by(const Payment *payment, Faction to);

/* The first that counts as a single payment of `minimum` or more to `to`, by anyone but `apart`; else zero.
 */
Remittance large_payment(Judgment *j, const Payment *payment, Faction to, int minimum, Faction apart);

/* An amount of this payment, in a sentence. */
Arg amount_of(const Payment *payment, int amount);

#endif

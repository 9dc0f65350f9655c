/* The Revival phase. */
#ifndef MENTAT_RULES_PHASES_REVIVAL_REVIVAL_H
#define MENTAT_RULES_PHASES_REVIVAL_REVIVAL_H

#include "judge/judgment.h"
#include "rules/common/payment.h"

/* One faction's revival, as it is declared in the Revival phase. */

enum { USUAL_REVIVAL_LIMIT = 3, RAISED_REVIVAL_LIMIT = 5, GRANTED_FREE_REVIVALS = 3, USUAL_FORCE_PRICE = 2 };

typedef struct Revival {
    Faction by;
    const Terms *terms;
    Group forces;     /* within the faction's own limit */
    Rule nexus;       /* the Secret Ally that it plays, if any */
    Group by_nexus;   /* the forces which that card revives */
    Rule leader_rule; /* the rule that lets the leader, or the Kwisatz Haderach, come back */
    int leader_price; /* before any discount */
    Rule discount;    /* the Tleilaxu advantage that halves the prices, if any */
    bool rounded_up;  /* halving the price of the forces left half a spice */
    Faction payee;
    Payment *payment; /* all that the faction itself pays */
} Revival;

static inline bool revives_leader(const Revival *revival)
{
    return revival->terms->leader || revival->terms->revive_kwisatz_haderach;
}

static inline Arg revived_name(const Terms *terms)
{
    return terms->leader ? LEADER(terms->leader) : WORDS("the Kwisatz Haderach");
}

static inline int half_rounded_up(int price)
{
    return (price + 1) / 2;
}

/* Pays for part of a revival, in a step of its own. */
void pay_for_revival(Judgment *j, Payment *payment, Faction payee, int amount, Rule rule);

/* How many forces a faction may revive this turn, and how many of them are free. */

enum { NO_LIMIT = 999 };

typedef struct Allowance {
    int free, limit;
    int free_used, used;
    int low;               /* the free revivals that a Low Homeworld adds */
    bool recruits, denied; /* what else went into `free` */
    Rule grant;
    Rule limit_rule; /* what sets the limit, if it is not the usual one */
    bool low_raises_limit;
} Allowance;

/* `wanted` is how many more it asks for: a ruling is consulted only if that many would feel it. */
Allowance allowance_of(Judgment *j, Faction faction, int wanted);

/* A step for each thing that makes it differ from the faction's printed rate and the usual limit. */
void explain_allowance(Judgment *j, Faction faction, const Allowance *allowance, int wanted);

/* Before the free rate rises: writes down that what was revived beyond the old rate was paid for. */
void settle_revivals_bought(Judgment *j, Faction faction);

/* The ordinary revival of forces: free ones first, then paid ones, up to the limit. */

typedef struct ForceBill {
    Allowance allowance;
    Group free, paid;
    int full_price, price; /* before and after the discount */
} ForceBill;

/* What the faction's forces cost to revive, before any discount. */
int price_of_forces(Faction faction, Group forces, int each);

ForceBill force_bill(Judgment *j, const Revival *revival);
bool is_within_allowance(Judgment *j, const Revival *revival, const ForceBill *bill);
void require_within_allowance(Judgment *j, const Revival *revival, const ForceBill *bill);
void revive_ordinary_forces(Judgment *j, const Revival *revival, const ForceBill *bill);

/* The revival of a leader, or of the Kwisatz Haderach, in the Revival phase. */

/* Finds the rule under which it may come back and its price, or notes why it may not. */
void check_leader_revival(Judgment *j, Revival *revival);

/* After the discount, which an agreed price and a ghola's do not get. */
bool leader_is_discountable(const Revival *revival);
int leader_cost(Judgment *j, const Revival *revival);

void revive_declared_leader(Judgment *j, const Revival *revival);

#endif

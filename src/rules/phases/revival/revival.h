/* One faction's revival, as it is declared in the Revival phase. */
#ifndef MENTAT_RULES_PHASES_REVIVAL_REVIVAL_H
#define MENTAT_RULES_PHASES_REVIVAL_REVIVAL_H

#include "judge/judgment.h"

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
    Faction payee;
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
void pay_for_revival(Judgment *j, const Revival *revival, Faction payer, int amount, Rule rule);

#endif

/* The ordinary revival of forces: free ones first, then paid ones, up to the limit. */
#ifndef MENTAT_RULES_PHASES_REVIVAL_FORCES_H
#define MENTAT_RULES_PHASES_REVIVAL_FORCES_H

#include "rules/phases/revival/allowance.h"
#include "rules/phases/revival/revival.h"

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

#endif

/* The one door through which a Treachery Card is played, cashed or discarded. See ways.c for each way. */
#ifndef MENTAT_RULES_COMMON_SPENDING_H
#define MENTAT_RULES_COMMON_SPENDING_H

#include "rules/common/ways.h"

typedef struct Spending {
    Way way;
    Faction by;
    Card card;
    bool as_weapon;               /* it was the weapon of a Battle Plan */
    bool copied_poison;           /* it was a Mirror Weapon that acted as a poison weapon */
    Threshold ecaz_before_losses; /* for a loser's weapon: the side that Ecaz showed before the winner paid */
    bool declared;                /* the door's own */
} Spending;

/* The first half of spend_card(), for a way that has business between: the restrictions and any answer. */
bool declare_card(Judgment *j, Spending *spending);

/* Discards the card, with the step `why`. False if another faction stops it, and it then stays in hand. */
bool spend_card(Judgment *j, Spending *spending, const Say *why);

/* For the ways that nobody can stop: a card played for its own effect, and one that goes unplayed. */
void discard(Judgment *j, Faction faction, Card card, const Say *why);
void discard_unplayed(Judgment *j, Faction faction, Card card, const Say *why);

#endif

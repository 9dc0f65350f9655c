/* What a Treachery Card is in a Battle Plan. */
#ifndef MENTAT_RULES_PHASES_BATTLE_ARMS_H
#define MENTAT_RULES_PHASES_BATTLE_ARMS_H

#include "model/position.h"

typedef unsigned Attacks;

static inline Attacks attack_bit(Attack attack)
{
    return 1U << attack;
}

static inline bool has_attack(Attacks attacks, Attack attack)
{
    return (attacks & attack_bit(attack)) != 0;
}

/* What it does in the weapon place, and in the defense place. Both are empty for no card. */
Attacks attacks_of(Card card);
Attacks stops_of(Card card);

/* Whether a weapon with these attacks counts as a poison weapon. */
bool is_poisonous(Attacks attacks);

bool fits_slot(Card card, Slot slot);
/* Whether the card, in that place, does the work of the kind that the stand-in `kind` names. */
bool acts_as(Card card, Slot slot, Card kind);
bool is_worthless(Card card);

/* Reinforcements and Harass & Withdraw, which fill a place and are neither weapon nor defense. */
bool is_slot_filler(Card card);

/* The rule that says what the card does in a battle. */
Rule battle_rule_of(Card card);

/* Whether they are one card, given that either may be named by its kind alone. */
bool cards_match(Card a, Card b);

/* The entry of `cards` that is `card`, an exact name first; none if there is none. */
Card matching_card(const List *cards, Card card);

#endif

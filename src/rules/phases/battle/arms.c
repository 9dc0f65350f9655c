#include "rules/phases/battle/arms.h"

#include "rules/rules.h"

static Attacks as_bits(const Attack *attacks, int count)
{
    Attacks bits = 0;
    for (int i = 0; i < count; i++)
        bits |= attack_bit(attacks[i]);
    return bits;
}

Attacks attacks_of(Card card)
{
    return as_bits(card_info(card)->attacks, card_info(card)->attacks_count);
}

Attacks stops_of(Card card)
{
    return as_bits(card_info(card)->stops, card_info(card)->stops_count);
}

bool is_poisonous(Attacks attacks)
{
    return has_attack(attacks, ATTACK_POISON) || has_attack(attacks, ATTACK_POISON_TOOTH);
}

bool fits_slot(Card card, Slot slot)
{
    return LISTS(card_info(card), slots, slot);
}

bool acts_as(Card card, Slot slot, Card kind)
{
    const Attacks attacks =
        attacks_of(card) | (is_poisonous(attacks_of(card)) ? attack_bit(ATTACK_POISON) : 0);
    return slot == SLOT_WEAPON ? attacks & attacks_of(kind) : stops_of(card) & stops_of(kind);
}

bool is_worthless(Card card)
{
    return card_info(card)->category == CATEGORY_WORTHLESS;
}

bool is_slot_filler(Card card)
{
    return card_info(card)->category == CATEGORY_SPECIAL && fits_slot(card, SLOT_WEAPON);
}

Rule battle_rule_of(Card card)
{
    static const Rule BY_NAME[CARD_COUNT] = {
        [CARD_LASGUN] = RULE_CARD_LASGUN,
        [CARD_HUNTER_SEEKER] = RULE_CARD_HUNTER_SEEKER,
        [CARD_BASILIA_WEAPON] = RULE_CARD_BASILIA_WEAPON,
        [CARD_POISON_BLADE] = RULE_CARD_POISON_BLADE,
        [CARD_POISON_TOOTH] = RULE_CARD_POISON_TOOTH,
        [CARD_ARTILLERY_STRIKE] = RULE_CARD_ARTILLERY_STRIKE,
        [CARD_WEIRDING_WAY] = RULE_CARD_WEIRDING_WAY,
        [CARD_CHEMISTRY] = RULE_CARD_CHEMISTRY,
        [CARD_SHIELD_SNOOPER] = RULE_CARD_SHIELD_SNOOPER,
        [CARD_KULL_WAHAD] = RULE_CARD_KULL_WAHAD,
        [CARD_MIRROR_WEAPON] = RULE_CARD_MIRROR_WEAPON,
        [CARD_STONE_BURNER] = RULE_CARD_STONE_BURNER,
        [CARD_PORTABLE_SNOOPER] = RULE_CARD_PORTABLE_SNOOPER,
        [CARD_HARASS_AND_WITHDRAW] = RULE_CARD_HARASS_AND_WITHDRAW,
        [CARD_REINFORCEMENTS] = RULE_CARD_REINFORCEMENTS,
    };
    static const Rule BY_CATEGORY[CATEGORY_COUNT] = {
        [CATEGORY_PROJECTILE_WEAPON] = RULE_CARD_PROJECTILE_WEAPON,
        [CATEGORY_POISON_WEAPON] = RULE_CARD_POISON_WEAPON,
        [CATEGORY_PROJECTILE_DEFENSE] = RULE_CARD_PROJECTILE_DEFENSE,
        [CATEGORY_POISON_DEFENSE] = RULE_CARD_POISON_DEFENSE,
        [CATEGORY_WORTHLESS] = RULE_CARD_WORTHLESS,
        [CATEGORY_LEADER] = RULE_CARD_CHEAP_HERO,
        [CATEGORY_SPECIAL] = RULE_SKILL_PLANETOLOGIST,
    };
    return BY_NAME[card] ? BY_NAME[card] : BY_CATEGORY[card_info(card)->category];
}

bool cards_match(Card a, Card b)
{
    const CardInfo *first = card_info(a), *second = card_info(b);
    return a == b || (a && b && (first->stand_in || second->stand_in) && first->category == second->category);
}

Card matching_card(const List *cards, Card card)
{
    if (list_has(cards, card))
        return card;
    for (int i = 0; i < cards->count; i++)
        if (cards_match(cards->items[i], card))
            return cards->items[i];
    return NO_CARD;
}

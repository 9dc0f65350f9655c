#include "selfplay/dice.h"

#include <string.h>

/* SplitMix64. */
int roll(Dice *dice, int sides)
{
    uint64_t bits = dice->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return sides > 0 ? (int)((bits ^ bits >> 31) % (uint64_t)sides) : 0;
}

bool one_in(Dice *dice, int times)
{
    return times > 0 && roll(dice, times) == 0;
}

Id pick_listed(Dice *dice, const List *list)
{
    return list->items[roll(dice, list->count)];
}

Id pick_piled(Dice *dice, const Pile *pile)
{
    return pile->count ? pile->items[roll(dice, pile->count)] : 0;
}

Faction pick_faction(Dice *dice, FactionSet factions)
{
    const List list = set_as_list(factions);
    return (Faction)pick_listed(dice, &list);
}

Id pick_id(Dice *dice, Vocabulary vocabulary)
{
    int ids = (int)VOCABULARY_TABLE[vocabulary].count - 1;
    ids -= strcmp(id_text(vocabulary, (size_t)ids), "unknown") == 0;
    return (Id)(1 + roll(dice, ids));
}

Reading pick_reading(Dice *dice, Ruling ruling)
{
    const RulingInfo *info = ruling_info(ruling);
    return info->readings[roll(dice, info->readings_count)].id;
}

Group pick_part(Dice *dice, Group whole)
{
    const Group part = {
        .regular = (uint8_t)roll(dice, whole.regular + 1),
        .elite = (uint8_t)roll(dice, whole.elite + 1),
        .advisors = (uint8_t)roll(dice, whole.advisors + 1),
        .no_field = one_in(dice, 2) ? whole.no_field : NO_NO_FIELD,
    };
    return group_size(part) ? part : whole;
}

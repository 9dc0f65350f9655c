#include "model/case.h"

FactionSet sides_named(const Terms *battle)
{
    FactionSet named = 0;
    EACH_FACTION (faction) {
        if (battle->plans_known[faction])
            named |= set_of(faction);
    }
    return set_size(named) < 2 ? named | set_of(battle->by) | set_of(battle->with) : named;
}

void choice_key_text(const ChoiceKey *key, Text *out)
{
    if (key->who)
        text_format(out, "%s.", id_text(VOCABULARY_FACTION, key->who));
    text_add(out, id_text(VOCABULARY_QUESTION, key->question));
    if (key->about)
        text_format(out, ".%s", id_text(VOCABULARY_FACTION, key->about));
    if (key->occurrence > 1)
        text_format(out, ".%d", key->occurrence);
}

bool choice_keys_equal(const ChoiceKey *a, const ChoiceKey *b)
{
    return a->who == b->who && a->question == b->question && a->about == b->about &&
           a->occurrence == b->occurrence;
}

size_t choice_index(const Action *action, const ChoiceKey *key)
{
    size_t index = 0;
    while (index < action->choice_count && !choice_keys_equal(&action->choices[index].key, key))
        index++;
    return index;
}

Reading reading_in_force(const Readings *readings, Ruling ruling)
{
    return readings->chosen[ruling] ? readings->chosen[ruling] : ruling_info(ruling)->by_default;
}

const ReadingInfo *ruling_reading(Ruling ruling, Reading reading)
{
    const RulingInfo *info = ruling_info(ruling);
    for (int i = 0; i < info->readings_count; i++)
        if (info->readings[i].id == reading)
            return &info->readings[i];
    return NULL;
}

void readings_set(Readings *readings, Ruling ruling, Reading reading, Setter setter)
{
    if (setter >= readings->set_by[ruling]) {
        readings->chosen[ruling] = reading;
        readings->set_by[ruling] = setter;
    }
}

void keep_readings(const Readings *readings, Position *position)
{
    EACH_ID (ruling, VOCABULARY_RULING) {
        if (readings->set_by[ruling] != SET_BY_DEFAULT)
            position->rulings[ruling] = readings->chosen[ruling];
    }
}

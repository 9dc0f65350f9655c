#include "model/case.h"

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

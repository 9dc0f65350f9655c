#include "cli/completion/offers.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/name.h"
#include "output/catalogue/listings.h"

void offer_word(Offers *offers, const char *rest, const char *candidate, const char *ending)
{
    const char *whole =
        arena_format(&offers->arena, "%.*s%s%s", (int)(rest - offers->word), offers->word, candidate, ending);
    bool wanted = starts_with(whole, offers->word);
    for (size_t i = 0; wanted && i < offers->found.count; i++)
        wanted = strcmp(offers->found.items[i], whole) != 0;
    if (wanted)
        cells_add(&offers->found, &offers->arena, whole);
}

void offer_ids(Offers *offers, const char *rest, Vocabulary vocabulary, const char *ending)
{
    EACH_ID (id, vocabulary) {
        offer_word(offers, rest, id_text(vocabulary, id), ending);
    }
}

/* What follows `step` at the start of `rest`, if a dot or an equals sign does; otherwise NULL. */
static const char *after_step(const char *rest, const char *step)
{
    const size_t length = strlen(step);
    return strncmp(rest, step, length) == 0 && rest[length] && strchr(".=", rest[length]) ? rest + length
                                                                                          : NULL;
}

static void offer_values(Offers *offers, const char *rest, const Field *field)
{
    if (field->type == FIELD_FLAG) {
        offer_word(offers, rest, "true", "");
        offer_word(offers, rest, "false", "");
    } else if (field->type == FIELD_ORIGIN) {
        offer_ids(offers, rest, VOCABULARY_PLACE, "");
    } else if (field->type == FIELD_ID) {
        offer_ids(offers, rest, field->of, "");
    } else if (field->type == FIELD_LIST || field->type == FIELD_PILE) {
        offer_ids(offers, strchr(rest, ',') ? strrchr(rest, ',') + 1 : rest, field->of, "");
    }
    for (size_t i = 0; field->record && i < field->record->count; i++)
        if (field->record->fields[i].word)
            offer_word(offers, rest, field->record->fields[i].word, "");
}

/* `rest` starts with the dot or the equals sign after one value's key. */
static void offer_within(Offers *offers, const char *rest, const Field *field)
{
    static const char *const KINDS[] = {"regular", "elite", "advisors", "no_field"};
    if (*rest == '=')
        offer_values(offers, rest + 1, field);
    else if (field->record)
        offer_facts(offers, rest + 1, field->record);
    for (size_t i = 0; *rest == '.' && field->type == FIELD_GROUP && i < COUNT_OF(KINDS); i++)
        offer_word(offers, rest + 1, KINDS[i], "=");
}

static void offer_field(Offers *offers, const char *rest, const Field *field)
{
    const char *ending = field->record && !field->rows ? "." : "=", *after = after_step(rest, field->key);
    if (!after) {
        offer_word(offers, rest, field->key, field->by ? "." : ending);
    } else if (!field->by) {
        offer_within(offers, after, field);
    } else if (*after == '.' && field->by == VOCABULARY_RULING) {
        offer_readings(offers, after + 1);
    } else if (*after == '.') {
        const char *end = strpbrk(after + 1, ".=");
        if (end)
            offer_within(offers, end, field);
        else
            offer_ids(offers, after + 1, field->by, ending);
    }
}

void offer_term_keys(Offers *offers, const char *rest, const TermKey *terms, int count)
{
    for (int i = 0; i < count; i++)
        offer_field(offers, rest, term_field(terms[i]));
}

void offer_facts(Offers *offers, const char *rest, const Record *record)
{
    for (const Field *field = record->fields; field < record->fields + record->count; field++)
        if (!field->only || strstr(offers->word, id_text(VOCABULARY_FACTION, field->only)))
            offer_field(offers, rest, field);
}

static void offer_answers(Offers *offers, const char *rest, const QuestionInfo *info)
{
    for (int i = 0; i < info->words_count; i++)
        offer_word(offers, rest, id_text(VOCABULARY_REPLY, info->words[i]), "");
    if (info->value && !term_field(info->value)->by)
        offer_values(offers, rest, term_field(info->value));
}

void offer_choices(Offers *offers, const char *rest)
{
    const char *dot = strchr(rest, '.'), *equals = strchr(rest, '=');
    if (!dot) {
        offer_ids(offers, rest, VOCABULARY_FACTION, ".");
        offer_ids(offers, rest, VOCABULARY_OUTSIDER, ".");
        return;
    }
    char who[NAME_KEY_SIZE];
    snprintf(who, sizeof who, "%.*s", (int)(dot - rest), rest);
    Text key = {0};
    EACH_ID (question, VOCABULARY_QUESTION) {
        text_cut(&key, 0);
        word_question_key((Question)question, vocabulary_find(VOCABULARY_FACTION, who) ? who : "WHO", &key);
        if (!equals)
            offer_word(offers, rest, text_chars(&key), "=");
        else if (after_step(rest, text_chars(&key)))
            offer_answers(offers, equals + 1, question_info((Question)question));
    }
    text_free(&key);
}

void offer_readings(Offers *offers, const char *rest)
{
    EACH_ID (ruling, VOCABULARY_RULING) {
        const RulingInfo *info = ruling_info((Ruling)ruling);
        const char *after = after_step(rest, id_text(VOCABULARY_RULING, ruling));
        if (!after)
            offer_word(offers, rest, id_text(VOCABULARY_RULING, ruling), "=");
        for (int i = 0; after && *after == '=' && i < info->readings_count; i++)
            offer_word(offers, after + 1, id_text(VOCABULARY_READING, info->readings[i].id), "");
    }
}

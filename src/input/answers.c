/* The answer to one question: a word, a value, or a map of terms. */
#include "input/choices.h"

#include "base/english.h"
#include "input/names.h"
#include "input/record.h"
#include "input/scalars.h"
#include "input/suggest.h"

static Reply word_of(const QuestionInfo *info, const char *text)
{
    for (int i = 0; i < info->words_count; i++)
        if (name_means(VOCABULARY_REPLY, text, info->words[i]))
            return info->words[i];
    return NO_REPLY;
}

static void add_kind_of_value(const Field *field, Text *text)
{
    const char *noun = field->of ? VOCABULARY_TABLE[field->of].noun : "number";
    if (field->by || field->record)
        text_add(text, "a map");
    else if (field->type == FIELD_GROUP)
        text_add(text, "a group of forces");
    else if (field->type == FIELD_FLAG)
        text_add(text, "`true` or `false`");
    else
        text_format(text, "%s %s%s", article_for(noun), noun,
                    field->type == FIELD_LIST ? " or a list of them" : "");
}

static void help_with_answers(const QuestionInfo *info, Diagnostic *error)
{
    const size_t count = (size_t)info->words_count + (info->value != 0) + (info->fields_count > 0);
    Text all = {0};
    for (int i = 0; i < info->words_count; i++)
        add_alternative(&all, id_text(VOCABULARY_REPLY, info->words[i]), (size_t)i, count);
    if (info->value) {
        text_add(&all, all.length ? " or " : "");
        add_kind_of_value(term_field(info->value), &all);
    }
    if (info->fields_count)
        text_add(&all, all.length ? " or a map of " : "a map of ");
    for (int i = 0; i < info->fields_count; i++)
        text_format(&all, "%s`%s`", i ? ", " : "", term_field(info->fields[i])->key);
    diagnostic_help(error, "the answer is %s", text_chars(&all));
    text_free(&all);
}

/* Adds to a fault in an answer the word that was probably meant, or else what the answers are. */
static bool explain(const QuestionInfo *info, const Node *value, Diagnostic *error)
{
    Suggestions close = suggestions_for(value->text);
    for (int i = 0; i < info->words_count; i++) {
        const char *word = id_text(VOCABULARY_REPLY, info->words[i]);
        suggestions_offer(&close, word, word);
    }
    if (info->value && term_field(info->value)->of)
        suggestions_offer_ids(&close, term_field(info->value)->of);
    if (!suggestions_help(&close, error) && !error->help[0])
        help_with_answers(info, error);
    return false;
}

static bool no_such_answer(Intake *in, Entry entry, const QuestionInfo *info)
{
    if (entry.value->kind == NODE_SCALAR)
        node_fault(entry.value, in->error, "`%.80s` is not an answer to `%.80s`", entry.value->text,
                   entry.key->text);
    else
        node_fault(entry.value, in->error, "a %s is not an answer to `%.80s`",
                   entry.value->kind == NODE_LIST ? "list" : "map", entry.key->text);
    return explain(info, entry.value, in->error);
}

static bool read_answer_value(Intake *in, Entry entry, const QuestionInfo *info, Answer *answer)
{
    const Field *field = term_field(info->value);
    if (!read_field(in, entry, field, &answer->terms))
        return entry.value->kind == NODE_SCALAR && explain(info, entry.value, in->error);
    const bool blank = !field->by && !field_is_stated(field, &answer->terms, 0);
    if (!blank || in->postponed || (field->type != FIELD_ID && !field->unknown))
        return true;
    answer->word = says_none(entry.value) ? word_of(info, "pass") : NO_REPLY;
    return answer->word || no_such_answer(in, entry, info);
}

bool read_answer(Intake *in, Entry entry, Question question, Answer *answer)
{
    const QuestionInfo *info = question_info(question);
    const Node *value = entry.value;
    intake_mark(in, answer, sizeof *answer, entry);
    answer->word = word_of(info, value->text);
    if (answer->word)
        return true;
    const Keys keys = {.terms = info->fields,
                       .term_count = (size_t)info->fields_count,
                       .kind = "the answer to",
                       .name = entry.key->text};
    if (value->kind == NODE_MAP && info->fields_count) {
        const bool of_fields = value->count == 0 || keys_field_named(&keys, value->keys[0]->text);
        if (of_fields || !info->value || term_field(info->value)->of)
            return read_fields(in, &keys, entry, &answer->terms, NULL);
    }
    return info->value ? read_answer_value(in, entry, info, answer) : no_such_answer(in, entry, info);
}

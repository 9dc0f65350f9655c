#include "output/typed.h"

#include "output/markup/json.h"
#include "output/values.h"

void write_choice_word(const Choice *choice, size_t action_index, size_t action_count, Text *out)
{
    if (action_index + 1 < action_count)
        text_format(out, "%zu:", action_index);
    choice_key_text(&choice->key, out);
    text_add_char(out, '=');
    write_answer(choice->key.question, &choice->answer, out);
}

void write_typed_choice(const Choice *choice, size_t action_index, size_t action_count, Text *out)
{
    text_add(out, "--choose ");
    const size_t start = out->length;
    write_choice_word(choice, action_index, action_count, out);
    shell_quote_from(out, start);
}

void write_typed_action(const Action *action, Text *out)
{
    const ActionKindInfo *info = action_kind_info(action->kind);
    text_add(out, id_text(VOCABULARY_ACTION_KIND, action->kind));
    for (int i = 0; i < info->fields_count; i++) {
        const Field *field = term_field(info->fields[i]);
        if (!record_has_field(field, &action->terms))
            continue;
        text_add_char(out, ' ');
        const size_t start = out->length;
        text_format(out, "%s=", field->key);
        write_field(field, &action->terms, out);
        shell_quote_from(out, start);
    }
    for (size_t i = 0; i < action->choice_count; i++) {
        text_add_char(out, ' ');
        write_typed_choice(&action->choices[i], 0, 1, out);
    }
}

void write_action_flow(const Action *action, Text *out)
{
    const ActionKindInfo *info = action_kind_info(action->kind);
    text_format(out, "{do: %s", id_text(VOCABULARY_ACTION_KIND, action->kind));
    for (int i = 0; i < info->fields_count; i++) {
        const Field *field = term_field(info->fields[i]);
        if (record_has_field(field, &action->terms)) {
            text_format(out, ", %s: ", field->key);
            write_field(field, &action->terms, out);
        }
    }
    for (size_t i = 0; i < action->choice_count; i++) {
        text_add(out, i ? ", " : ", choices: {");
        choice_key_text(&action->choices[i].key, out);
        text_add(out, ": ");
        write_answer(action->choices[i].key.question, &action->choices[i].answer, out);
    }
    text_add(out, action->choice_count ? "}}" : "}");
}

/* A member of an open map of choices. */
static void put_json_choice(json_t *parent, const Choice *choice)
{
    Text key = {0};
    choice_key_text(&choice->key, &key);
    put_json_answer(parent, text_chars(&key), choice->key.question, &choice->answer);
    text_free(&key);
}

void put_json_action(json_t *parent, const char *key, const Action *action)
{
    const ActionKindInfo *info = action_kind_info(action->kind);
    json_t *object = put_json_object(parent, key);
    put_json_id(object, "do", VOCABULARY_ACTION_KIND, action->kind);
    for (int i = 0; i < info->fields_count; i++) {
        const Field *field = term_field(info->fields[i]);
        if (record_has_field(field, &action->terms)) {
            put_json_field(object, field->key, field, &action->terms);
        }
    }
    if (action->choice_count) {
        json_t *choices = put_json_object(object, "choices");
        for (size_t i = 0; i < action->choice_count; i++)
            put_json_choice(choices, &action->choices[i]);
    }
}

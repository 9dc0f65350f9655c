#include "output/typed.h"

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

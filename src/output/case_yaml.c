/* A whole case as YAML that reads back the same: its position, the readings that it was given, and its
 * actions. */
#include "output/case_file.h"

#include "base/memory.h"
#include "output/values.h"

static void write_term(const Field *field, const Terms *terms, int indent, Text *out)
{
    text_format(out, "%*s%s:", indent, "", field->key);
    for (size_t i = 0; field->by && i < field_extent(field); i++) {
        if (!field_is_stated(field, terms, i))
            continue;
        text_format(out, "\n%*s  %s: ", indent, "", id_text(field->by, i));
        write_value(field, field_value(field, terms, i), out);
    }
    if (!field->by) {
        text_add_char(out, ' ');
        write_field(field, terms, out);
    }
    text_add_char(out, '\n');
}

static void write_action(const Action *action, bool listed, Text *out)
{
    const ActionKindInfo *info = action_kind_info(action->kind);
    const int indent = listed ? 4 : 2;
    text_format(out, "  %sdo: %s\n", listed ? "- " : "", id_text(VOCABULARY_ACTION_KIND, action->kind));
    for (int i = 0; i < info->fields_count; i++)
        if (record_has_field(term_field(info->fields[i]), &action->terms))
            write_term(term_field(info->fields[i]), &action->terms, indent, out);
    if (action->choice_count)
        text_format(out, "%*schoices:\n", indent, "");
    for (const Choice *choice = action->choices; choice && choice < action->choices + action->choice_count;
         choice++) {
        text_add_spaces(out, (size_t)indent + 2);
        choice_key_text(&choice->key, out);
        text_add(out, ": ");
        write_answer(choice->key.question, &choice->answer, out);
        text_add_char(out, '\n');
    }
}

void write_case_yaml(const Case *proposal, Text *out)
{
    Case *kept = memory_zeroed(sizeof *kept);
    *kept = *proposal;
    kept->comments = proposal->understood ? proposal->understood : proposal->comments;
    kept->unanswered = proposal->pass ? "pass" : proposal->unanswered;
    /* A game that was only inferred is left to be inferred again, as the case is edited. */
    if (proposal->game_inferred)
        kept->position.game_known = false;
    EACH_ID (ruling, VOCABULARY_RULING) {
        if (proposal->readings.set_by[ruling] == SET_BY_FLAG)
            kept->position.rulings[ruling] = proposal->readings.chosen[ruling];
    }
    write_case_file_yaml(kept, &kept->position, out);
    memory_free(kept);
    text_add(out, proposal->action_count > 1 ? "actions:\n" : "action:\n");
    for (size_t i = 0; i < proposal->action_count; i++)
        write_action(&proposal->actions[i], proposal->action_count > 1, out);
}

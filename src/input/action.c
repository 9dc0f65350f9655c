#include "input/action.h"

#include <string.h>

#include "input/choices.h"
#include "input/names.h"
#include "input/record.h"

typedef enum ActionWord { WORD_DO, WORD_CHOICES, ACTION_WORDS } ActionWord;

static const char *const WORDS[ACTION_WORDS] = {"do", "choices"};

/* A number may be given as 0; a name cannot be given as none. */
static bool has_term(const Node *map, const Field *field, const Terms *terms)
{
    for (size_t i = 0; i < field_extent(field); i++)
        if (field_is_stated(field, terms, i))
            return true;
    if (field->type == FIELD_ID || field->type == FIELD_ORIGIN || field->unknown)
        return false;
    for (size_t i = 0; i < map->count; i++)
        if (field_is_named(field, map->keys[i]->text))
            return map->items[i]->kind != NODE_EMPTY;
    return false;
}

static bool check_required(Intake *in, const Node *map, const Node *kind, const Action *action)
{
    const ActionKindInfo *info = action_kind_info(action->kind);
    for (int i = 0; i < info->required_count && !in->postponed; i++) {
        const Field *field = term_field(info->required[i]);
        if (has_term(map, field, &action->terms))
            continue;
        node_fault(kind, in->error, "the action `%s` needs `%s`",
                   id_text(VOCABULARY_ACTION_KIND, action->kind), field->key);
        diagnostic_help(in->error, "add `%s`: %c%.*s", field->key, prose(field->doc)[0] | 0x20,
                        (int)strlen(prose(field->doc)) - 2, prose(field->doc) + 1);
        return false;
    }
    return true;
}

static bool read_kind(Intake *in, Entry entry, const Node *name, Action *action)
{
    if (!name || name->kind == NODE_EMPTY) {
        node_fault(entry.key, in->error, "the action does not say what is done");
        diagnostic_help(in->error, "add `do`, as in `do: ship`");
        return false;
    }
    Node key = *entry.key;
    key.text = WORDS[WORD_DO];
    Id kind = 0;
    if (!read_id(in, (Entry){&key, name, NO_FACTION}, VOCABULARY_ACTION_KIND, NULL, &kind))
        return false;
    action->kind = (ActionKind)kind;
    intake_mark(in, action, sizeof *action, (Entry){.value = name});
    return true;
}

bool read_action(Intake *in, Entry entry, Action *action)
{
    const Node *map = entry.value;
    if (map->kind == NODE_SCALAR && is_name_in(VOCABULARY_ACTION_KIND, map))
        return read_kind(in, entry, map, action) && check_required(in, map, map, action);
    if (map->kind != NODE_MAP)
        return wrong_kind(in, entry, "a map, such as {do: ship, by: emperor, to: carthag, forces: 3}");
    const Node *kind = node_get(map, WORDS[WORD_DO]), *by = node_get(map, "by");
    if (!read_kind(in, entry, kind, action))
        return false;
    const ActionKindInfo *info = action_kind_info(action->kind);
    const Keys keys = {.words = WORDS,
                       .word_count = ACTION_WORDS,
                       .terms = info->fields,
                       .term_count = (size_t)info->fields_count,
                       .kind = "the action",
                       .name = id_text(VOCABULARY_ACTION_KIND, action->kind)};
    Entry words[ACTION_WORDS] = {0};
    entry.owner = by ? (Faction)vocabulary_find(VOCABULARY_FACTION, by->text) : NO_FACTION;
    return read_fields(in, &keys, entry, &action->terms, words) && check_required(in, map, kind, action) &&
           (!is_given(words[WORD_CHOICES]) || read_choices(in, words[WORD_CHOICES], action));
}

Node *actions_in(const Node *root)
{
    Node *single = node_get(root, "action");
    return single && !is_hollow(single) ? single : node_get(root, "actions");
}

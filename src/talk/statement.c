#include "talk/statement.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "model/grammar.h"

typedef struct Stater {
    Statements *out;
    Arena *arena;
} Stater;

void statements_add(Statements *statements, Statement statement, Arena *arena)
{
    *ARENA_APPEND(arena, statements->items, statements->count) = statement;
}

int statement_action(const Statement *statement, const char **path)
{
    char *rest = NULL;
    const long index = strtol(statement->path, &rest, 10);
    *path = rest;
    return isdigit((unsigned char)*statement->path) ? (int)index : -1;
}

void write_statement_value(const Statement *statement, Text *out)
{
    text_add(out, statement->list ? "[" : "");
    for (const char *at = statement->value; *at; at++)
        text_add_bytes(out, *at == VALUE_SEPARATOR ? ", " : at, *at == VALUE_SEPARATOR ? 2 : 1);
    text_add(out, statement->list ? "]" : "");
}

const char *group_as_value(Group group, Arena *arena)
{
    if (group_size(group) == group.regular)
        return arena_format(arena, "%d", group.regular);
    return arena_format(arena, "{regular: %d, elite: %d, advisors: %d, no_field: %s}", group.regular,
                        group.elite, group.advisors,
                        group.no_field ? id_text(VOCABULARY_NO_FIELD, group.no_field) : "none");
}

static uint8_t count_after(const char *value, const char *key)
{
    return (uint8_t)strtol(strstr(value, key) + strlen(key), NULL, 10);
}

Group group_in_value(const char *value)
{
    const char *no_field = strstr(value, "no_field: ");
    if (!no_field)
        return regulars(count_after(value, ""));
    return (Group){count_after(value, "regular: "), count_after(value, "elite: "),
                   count_after(value, "advisors: "),
                   (NoField)vocabulary_find(VOCABULARY_NO_FIELD, no_field + strlen("no_field: "))};
}

static void state(Stater stater, const char *path, const char *value)
{
    statements_add(stater.out, (Statement){.path = path, .value = value}, stater.arena);
}

static void state_ids(Stater stater, const char *path, const Field *field, Ids ids)
{
    const char *items = ids.count ? id_text(field->of, ids.items[0]) : "[]";
    for (int i = 1; i < ids.count; i++)
        items =
            arena_format(stater.arena, "%s%c%s", items, VALUE_SEPARATOR, id_text(field->of, ids.items[i]));
    statements_add(stater.out, (Statement){.path = path, .value = items, .list = ids.count > 0},
                   stater.arena);
}

static void state_origin(Stater stater, const char *path, const Origin *origin)
{
    if (origin->place)
        state(stater, path, id_text(VOCABULARY_PLACE, origin->place));
    for (int i = 0; i < origin->count; i++)
        state(stater,
              arena_format(stater.arena, "%s.%s", path, id_text(VOCABULARY_PLACE, origin->parts[i].place)),
              group_as_value(origin->parts[i].forces, stater.arena));
}

static void state_alliances(Stater stater, const char *path, const Alliances *alliances)
{
    EACH_FACTION (faction) {
        if (alliances->ally[faction])
            state(stater, arena_format(stater.arena, "%s.%s", path, id_text(VOCABULARY_FACTION, faction)),
                  id_text(VOCABULARY_FACTION, alliances->ally[faction]));
    }
}

static const char *number_as_value(const Field *field, int number, Arena *arena)
{
    if (field->type == FIELD_ID)
        return number ? id_text(field->of, (size_t)number) : "none";
    if (field->type == FIELD_FLAG)
        return number ? "true" : "false";
    if (field->type == FIELD_HALVES)
        return arena_format(arena, "%d%s", number / 2, number % 2 ? ".5" : "");
    return arena_format(arena, "%d", number);
}

static void state_field(Stater stater, const char *path, const Field *field, const void *record);

/* A record states its first number even if that is 0, so that a plan with nothing in it is still a plan. */
static void state_record(Stater stater, const char *path, const Record *record, const void *value)
{
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        const char *inner = arena_format(stater.arena, "%s.%s", path, field->key);
        if (field->type == FIELD_HALVES && !field->unknown && !field_is_stated(field, value, 0))
            state(stater, inner, "0");
        state_field(stater, inner, field, value);
    }
}

static void state_value(Stater stater, const char *path, const Field *field, const void *value)
{
    if (field->record)
        state_record(stater, path, field->record, value);
    else if (field->type == FIELD_LIST || field->type == FIELD_PILE)
        state_ids(stater, path, field, field_ids(field, value));
    else if (field->type == FIELD_GROUP)
        state(stater, path, group_as_value(*(const Group *)value, stater.arena));
    else if (field->type == FIELD_ALLIANCES)
        state_alliances(stater, path, value);
    else if (field->type == FIELD_ORIGIN)
        state_origin(stater, path, value);
    else if (field->type == FIELD_TEXT)
        state(stater, path, arena_format(stater.arena, "\"%s\"", *(const char *const *)value));
    else
        state(stater, path, number_as_value(field, field_number(field, value), stater.arena));
}

static void state_field(Stater stater, const char *path, const Field *field, const void *record)
{
    for (size_t i = 0; i < field_extent(field); i++) {
        if (!field_is_stated(field, record, i))
            continue;
        const char *own = field->by ? arena_format(stater.arena, "%s.%s", path, id_text(field->by, i)) : path;
        const size_t before = stater.out->count;
        state_value(stater, own, field, field_value(field, record, i));
        if (field->record && stater.out->count == before)
            state(stater, own, "{}");
    }
}

static void state_terms(Stater stater, const char *path, const TermKey *keys, int count, const Terms *terms)
{
    for (int i = 0; i < count; i++)
        state_field(stater, arena_format(stater.arena, "%s.%s", path, term_field(keys[i])->key),
                    term_field(keys[i]), terms);
}

bool lies_at(const Statement *statement, const char *path, bool within)
{
    const char *own = statement->path;
    for (; *path && *path == *own; path++)
        own++;
    return !*path && (!*own || (within && *own == '.'));
}

const char *fact_at(const Position *position, const char *path, Arena *arena)
{
    Statements all = {0};
    const char *key = arena_text(arena, path, strcspn(path, ".")), *rest = path + strlen(key);
    const Field *field = POSITION_RECORD.fields, *end = field + POSITION_RECORD.count;
    while (field < end && strcmp(field->key, key) != 0)
        field++;
    const char *step = *rest ? arena_text(arena, rest + 1, strcspn(rest + 1, ".")) : NULL;
    const Id entry = field < end && field->by && step ? vocabulary_find(field->by, step) : 0;
    if (entry)
        state_value((Stater){&all, arena}, arena_format(arena, "%s.%s", key, step), field,
                    field_value(field, position, entry));
    else if (field < end)
        state_field((Stater){&all, arena}, key, field, position);
    for (size_t i = 0; i < all.count; i++)
        if (lies_at(&all.items[i], path, true))
            return all.items[i].value;
    return NULL;
}

const char *choice_key_in_path(const ChoiceKey *key, Arena *arena)
{
    Text text = {0};
    choice_key_text(key, &text);
    char *kept = arena_keep(arena, &text);
    for (char *dot = kept; (dot = strchr(dot, '.'));)
        *dot = ':';
    return kept;
}

void state_choice(Statements *statements, const Choice *choice, size_t index, Arena *arena)
{
    const Stater stater = {statements, arena};
    const QuestionInfo *question = question_info(choice->key.question);
    const char *path = arena_format(arena, "%zu.choices.%s", index, choice_key_in_path(&choice->key, arena));
    const size_t before = statements->count;
    const Field *value = question->value ? term_field(question->value) : NULL;
    if (choice->answer.word) {
        state(stater, path, id_text(VOCABULARY_REPLY, choice->answer.word));
        return;
    }
    state_terms(stater, path, question->fields, question->fields_count, &choice->answer.terms);
    if (value && statements->count == before)
        state_value(stater, path, value, field_value(value, &choice->answer.terms, 0));
    if (statements->count == before)
        state(stater, path, "{}");
}

void state_action(Statements *statements, const Action *action, size_t index, Arena *arena)
{
    const Stater stater = {statements, arena};
    const ActionKindInfo *info = action_kind_info(action->kind);
    state(stater, arena_format(arena, "%zu.do", index), id_text(VOCABULARY_ACTION_KIND, action->kind));
    state_terms(stater, arena_format(arena, "%zu", index), info->fields, info->fields_count, &action->terms);
    for (size_t i = 0; i < action->choice_count; i++)
        state_choice(statements, &action->choices[i], index, arena);
}

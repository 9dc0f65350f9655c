#include "output/values.h"

#include "output/markup/json.h"

typedef struct Style {
    bool short_groups;
    bool none_is_null;        /* a known id that is none; otherwise it is false */
    const Position *position; /* the one being written, if it is a whole position */
} Style;

/* Where a value goes, as put_json() takes it. */
typedef struct Target {
    json_t *parent;
    const char *key;
} Target;

static void put_value(Style style, Target at, const Field *field, const void *value);

void put_json_halves(json_t *parent, const char *key, int halves)
{
    put_json(parent, key, halves % 2 ? json_real(halves / 2.0) : json_integer(halves / 2));
}

static void put_id(Style style, Target at, Vocabulary vocabulary, size_t id)
{
    if (!id && !style.none_is_null)
        put_json_flag(at.parent, at.key, false);
    else if (id && vocabulary == VOCABULARY_NO_FIELD && id != NO_FIELD_UNKNOWN)
        put_json_number(at.parent, at.key, no_field_info((NoField)id)->value);
    else
        put_json_id(at.parent, at.key, vocabulary, id);
}

static void put_ids(Style style, Target at, Vocabulary vocabulary, Ids ids)
{
    json_t *list = put_json_array(at.parent, at.key);
    for (int i = 0; i < ids.count; i++)
        put_id(style, (Target){list, NULL}, vocabulary, ids.items[i]);
}

static void put_group(Style style, Target at, Group group)
{
    if (style.short_groups && group_size(group) == group.regular) {
        put_json_number(at.parent, at.key, group.regular);
        return;
    }
    json_t *map = put_json_object(at.parent, at.key);
    if (group.regular)
        put_json_number(map, "regular", group.regular);
    if (group.elite)
        put_json_number(map, "elite", group.elite);
    if (group.advisors)
        put_json_number(map, "advisors", group.advisors);
    if (group.no_field)
        put_id(style, (Target){map, "no_field"}, VOCABULARY_NO_FIELD, group.no_field);
}

static void put_origin(Style style, Target at, const Origin *origin)
{
    if (!origin->count) {
        put_id(style, at, VOCABULARY_PLACE, origin->place);
        return;
    }
    json_t *map = put_json_object(at.parent, at.key);
    for (int i = 0; i < origin->count; i++)
        put_group(style, (Target){map, id_text(VOCABULARY_PLACE, origin->parts[i].place)},
                  origin->parts[i].forces);
}

static void put_alliances(Style style, Target at, const Alliances *alliances)
{
    json_t *list = put_json_array(at.parent, at.key);
    EACH_FACTION (faction) {
        const List members = set_as_list(alliance_led_by(alliances, faction));
        if (members.count)
            put_ids(style, (Target){list, NULL}, VOCABULARY_FACTION, (Ids){members.items, members.count});
    }
}

static void put_rows(Style style, Target at, const Field *field, Held held)
{
    json_t *list = put_json_array(at.parent, at.key);
    for (size_t i = 0; i < held.rows; i++)
        put_value(style, (Target){list, NULL}, field, (const char *)held.value + i * field->size);
}

bool record_has_field(const Field *field, const void *record)
{
    if (!field->by)
        return field_is_stated(field, record, 0);
    if (field->unknown)
        return !bytes_are_zero((const char *)record + field->known_offset, field_extent(field));
    return !bytes_are_zero(field_value(field, record, 0), field->size * field_extent(field));
}

/* Without `players`, it is the entries under `factions` that say who plays. */
static bool names_players(const Position *position, const Field *field)
{
    return field->offset == offsetof(Position, factions) && !position->players_known;
}

bool position_has_field(const Position *position, const Field *field)
{
    return record_has_field(field, position) || (names_players(position, field) && position->players.count);
}

bool position_has_entry(const Position *position, const Field *field, size_t index)
{
    return field_is_stated(field, position, index) ||
           (names_players(position, field) && is_playing(position, (Faction)index));
}

static size_t next_entry(Style style, const Field *field, const void *record, size_t from)
{
    if (record != style.position || !names_players(style.position, field))
        return next_stated(field, record, from);
    while (from < field_extent(field) && !position_has_entry(style.position, field, from))
        from++;
    return from;
}

static void put_map(Style style, Target at, const Field *field, const void *record)
{
    json_t *map = put_json_object(at.parent, at.key);
    for (size_t id = next_entry(style, field, record, 1); id < field_extent(field);
         id = next_entry(style, field, record, id + 1))
        put_value(style, (Target){map, id_text(field->by, id)}, field, field_value(field, record, id));
}

static void put_field(Style style, Target at, const Field *field, const void *record)
{
    if (field->by)
        put_map(style, at, field, record);
    else if (field->rows)
        put_rows(style, at, field, (Held){field_value(field, record, 0), field_row_count(field, record)});
    else
        put_value(style, at, field, field_value(field, record, 0));
}

static void put_members(Style style, json_t *map, const Record *record, const void *value)
{
    if (record != &POSITION_RECORD)
        style.position = NULL;
    for (const Field *field = record->fields; field < record->fields + record->count; field++)
        if (style.position ? position_has_field(style.position, field) : record_has_field(field, value))
            put_field(style, (Target){map, field->key}, field, value);
}

static void put_value(Style style, Target at, const Field *field, const void *value)
{
    switch (field->type) {
    case FIELD_FLAG:
        put_json_flag(at.parent, at.key, field_number(field, value));
        break;
    case FIELD_NUMBER:
        put_json_number(at.parent, at.key, field_number(field, value));
        break;
    case FIELD_HALVES:
        put_json_halves(at.parent, at.key, field_number(field, value));
        break;
    case FIELD_ID:
        put_id(style, at, field->of, (size_t)field_number(field, value));
        break;
    case FIELD_LIST:
    case FIELD_PILE:
        put_ids(style, at, field->of, field_ids(field, value));
        break;
    case FIELD_GROUP:
        put_group(style, at, *(const Group *)value);
        break;
    case FIELD_ORIGIN:
        put_origin(style, at, value);
        break;
    case FIELD_ALLIANCES:
        put_alliances(style, at, value);
        break;
    case FIELD_TEXT:
        put_json_string(at.parent, at.key, *(const char *const *)value);
        break;
    case FIELD_RECORD:
        put_members(style, put_json_object(at.parent, at.key), field->record, value);
        break;
    }
}

bool held_is_absent(const Field *field, Held held)
{
    if (!held.value)
        return true;
    const bool zero_is_absent = field->type == FIELD_ID || (field->type == FIELD_NUMBER && field->min > 0);
    return zero_is_absent && !field->unknown && !field->rows && !field_number(field, held.value);
}

static void put_held(Style style, Target at, const Field *field, Held held)
{
    if (held_is_absent(field, held))
        put_json_string(at.parent, at.key, NULL);
    else if (field->rows)
        put_rows(style, at, field, held);
    else
        put_value(style, at, field, held.value);
}

void put_json_value(json_t *parent, const char *key, const Field *field, const void *value)
{
    put_value((Style){0}, (Target){parent, key}, field, value);
}

void put_json_held(json_t *parent, const char *key, const Field *field, Held held)
{
    put_held((Style){0}, (Target){parent, key}, field, held);
}

void put_json_result(json_t *parent, const char *key, const Result *result)
{
    put_members((Style){.none_is_null = true}, put_json_object(parent, key), &RESULT_RECORD, result);
}

void put_json_position(json_t *object, const Position *position)
{
    put_members((Style){.position = position}, object, &POSITION_RECORD, position);
}

static bool is_one_value(const QuestionInfo *question, const Terms *terms)
{
    for (int i = 0; i < question->fields_count; i++)
        if (question->fields[i] != question->value &&
            record_has_field(term_field(question->fields[i]), terms))
            return false;
    return question->value != 0;
}

static const Style TYPED = {.short_groups = true};

void put_json_answer(json_t *parent, const char *key, Question question, const Answer *answer)
{
    const QuestionInfo *info = question_info(question);
    if (answer->word)
        put_json_id(parent, key, VOCABULARY_REPLY, answer->word);
    else if (is_one_value(info, &answer->terms))
        put_field(TYPED, (Target){parent, key}, term_field(info->value), &answer->terms);
    else
        put_members(TYPED, put_json_object(parent, key), &TERMS_RECORD, &answer->terms);
}

static void put_action(Style style, Target at, const Action *action)
{
    const ActionKindInfo *info = action_kind_info(action->kind);
    json_t *object = put_json_object(at.parent, at.key);
    put_json_id(object, "do", VOCABULARY_ACTION_KIND, action->kind);
    for (int i = 0; i < info->fields_count; i++) {
        const Field *field = term_field(info->fields[i]);
        if (record_has_field(field, &action->terms))
            put_field(style, (Target){object, field->key}, field, &action->terms);
    }
    json_t *choices = action->choice_count ? put_json_object(object, "choices") : NULL;
    for (size_t i = 0; i < action->choice_count; i++) {
        const Choice *choice = &action->choices[i];
        Text key = {0};
        choice_key_text(&choice->key, &key);
        put_json_answer(choices, text_chars(&key), choice->key.question, &choice->answer);
        text_free(&key);
    }
}

void put_json_action(json_t *parent, const char *key, const Action *action)
{
    put_action((Style){0}, (Target){parent, key}, action);
}

/* A value to be typed is built as JSON is, in a holder of its own. */
static Target begin_typed(Guard *holder)
{
    return (Target){begin_json_line(holder), ""};
}

static void end_typed(const Guard *holder, Text *out)
{
    write_flow(json_object_get(holder->state, ""), out);
    guard_finish(holder);
}

void write_value(const Field *field, const void *value, Text *out)
{
    Guard holder;
    put_value(TYPED, begin_typed(&holder), field, value);
    end_typed(&holder, out);
}

void write_held(const Field *field, Held held, Text *out)
{
    Guard holder;
    put_held(TYPED, begin_typed(&holder), field, held);
    end_typed(&holder, out);
}

void write_field(const Field *field, const void *record, Text *out)
{
    Guard holder;
    put_field(TYPED, begin_typed(&holder), field, record);
    end_typed(&holder, out);
}

void write_answer(Question question, const Answer *answer, Text *out)
{
    Guard holder;
    const Target at = begin_typed(&holder);
    put_json_answer(at.parent, at.key, question, answer);
    end_typed(&holder, out);
}

void write_action_flow(const Action *action, Text *out)
{
    Guard holder;
    put_action(TYPED, begin_typed(&holder), action);
    end_typed(&holder, out);
}

void write_halves(int halves, Text *out)
{
    text_format(out, "%s%d%s", halves == -1 ? "-" : "", halves / 2, halves % 2 ? ".5" : "");
}

#include "output/values.h"

#include <string.h>

#include "base/memory.h"
#include "output/markup/escape.h"

typedef struct Writer {
    Text *out;
    bool json;
    bool short_groups;
    const char *no_id;        /* a known id that is none */
    const Position *position; /* the one being written, if it is a whole position */
} Writer;

static void put_value(const Writer *w, const Field *field, const void *value);

static Writer writer(Notation notation, Text *out)
{
    return (Writer){out, notation == NOTATION_JSON, notation == NOTATION_TYPED, "false", NULL};
}

void write_string(const char *string, Text *out)
{
    if (!string) {
        text_add(out, "null");
        return;
    }
    text_add_char(out, '"');
    add_escaped(out, string, FOR_JSON);
    text_add_char(out, '"');
}

void write_halves(int halves, Text *out)
{
    if (halves == -1)
        text_add_char(out, '-');
    text_add_number(out, halves / 2);
    if (halves % 2)
        text_add(out, ".5");
}

/* Before each item: a comma unless a bracket has just been opened. */
static void put_comma(const Writer *w)
{
    const char last = w->out->bytes[w->out->length - 1];
    if (last != '{' && last != '[')
        text_add_bytes(w->out, ", ", w->json ? 1 : 2);
}

static bool yaml_would_misread(const char *name)
{
    static const char *const WORDS[] = {"yes", "no", "on", "off", "true", "false", "null"};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        if (strcmp(name, WORDS[i]) == 0)
            return true;
    return false;
}

static void put_name(const Writer *w, const char *name)
{
    const bool quoted = w->json || yaml_would_misread(name);
    text_add_bytes(w->out, "\"", quoted);
    text_add(w->out, name);
    text_add_bytes(w->out, "\"", quoted);
}

static void put_key(const Writer *w, const char *key)
{
    put_comma(w);
    put_name(w, key);
    text_add_bytes(w->out, ": ", w->json ? 1 : 2);
}

static void put_id(const Writer *w, Vocabulary vocabulary, size_t id)
{
    if (!id)
        text_add(w->out, w->no_id);
    else if (vocabulary == VOCABULARY_NO_FIELD && id != NO_FIELD_UNKNOWN)
        text_add_number(w->out, no_field_info((NoField)id)->value);
    else
        put_name(w, id_text(vocabulary, id));
}

static void put_ids(const Writer *w, Vocabulary vocabulary, Ids ids)
{
    text_add_char(w->out, '[');
    for (int i = 0; i < ids.count; i++) {
        put_comma(w);
        put_id(w, vocabulary, ids.items[i]);
    }
    text_add_char(w->out, ']');
}

static void put_count(const Writer *w, const char *key, int count)
{
    if (count) {
        put_key(w, key);
        text_add_number(w->out, count);
    }
}

static void put_group(const Writer *w, Group group)
{
    if (w->short_groups && group_size(group) == group.regular) {
        text_add_number(w->out, group.regular);
        return;
    }
    text_add_char(w->out, '{');
    put_count(w, "regular", group.regular);
    put_count(w, "elite", group.elite);
    put_count(w, "advisors", group.advisors);
    if (group.no_field) {
        put_key(w, "no_field");
        put_id(w, VOCABULARY_NO_FIELD, group.no_field);
    }
    text_add_char(w->out, '}');
}

static void put_origin(const Writer *w, const Origin *origin)
{
    if (!origin->count) {
        put_id(w, VOCABULARY_PLACE, origin->place);
        return;
    }
    text_add_char(w->out, '{');
    for (int i = 0; i < origin->count; i++) {
        put_key(w, id_text(VOCABULARY_PLACE, origin->parts[i].place));
        put_group(w, origin->parts[i].forces);
    }
    text_add_char(w->out, '}');
}

static void put_alliances(const Writer *w, const Alliances *alliances)
{
    text_add_char(w->out, '[');
    EACH_FACTION (faction) {
        if (alliances->ally[faction] > faction) {
            put_comma(w);
            put_ids(w, VOCABULARY_FACTION, (Ids){(Id[]){faction, alliances->ally[faction]}, 2});
        }
    }
    text_add_char(w->out, ']');
}

static void put_rows(const Writer *w, const Field *field, Held held)
{
    text_add_char(w->out, '[');
    for (size_t i = 0; i < held.rows; i++) {
        put_comma(w);
        put_value(w, field, (const char *)held.value + i * field->size);
    }
    text_add_char(w->out, ']');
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

static void put_map(const Writer *w, const Field *field, const void *record, bool top)
{
    text_add_char(w->out, '{');
    EACH_ID (id, field->by) {
        if (top ? position_has_entry(w->position, field, id) : field_is_stated(field, record, id)) {
            put_key(w, id_text(field->by, id));
            put_value(w, field, field_value(field, record, id));
        }
    }
    text_add_char(w->out, '}');
}

static void put_field(const Writer *w, const Field *field, const void *record, bool top)
{
    if (field->by)
        put_map(w, field, record, top);
    else if (field->rows)
        put_rows(w, field, (Held){field_value(field, record, 0), field_row_count(field, record)});
    else
        put_value(w, field, field_value(field, record, 0));
}

static void put_record(const Writer *w, const Record *record, const void *value)
{
    const bool top = w->position && record == &POSITION_RECORD;
    text_add_char(w->out, '{');
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        if (top ? position_has_field(w->position, field) : record_has_field(field, value)) {
            put_key(w, field->key);
            put_field(w, field, value, top);
        }
    }
    text_add_char(w->out, '}');
}

static void put_value(const Writer *w, const Field *field, const void *value)
{
    switch (field->type) {
    case FIELD_FLAG:
        text_add(w->out, field_number(field, value) ? "true" : "false");
        break;
    case FIELD_NUMBER:
        text_add_number(w->out, field_number(field, value));
        break;
    case FIELD_HALVES:
        write_halves(field_number(field, value), w->out);
        break;
    case FIELD_ID:
        put_id(w, field->of, (size_t)field_number(field, value));
        break;
    case FIELD_LIST:
    case FIELD_PILE:
        put_ids(w, field->of, field_ids(field, value));
        break;
    case FIELD_GROUP:
        put_group(w, *(const Group *)value);
        break;
    case FIELD_ORIGIN:
        put_origin(w, value);
        break;
    case FIELD_ALLIANCES:
        put_alliances(w, value);
        break;
    case FIELD_TEXT:
        write_string(*(const char *const *)value, w->out);
        break;
    case FIELD_RECORD:
        put_record(w, field->record, value);
        break;
    }
}

void write_value(const Field *field, const void *value, Notation notation, Text *out)
{
    const Writer w = writer(notation, out);
    put_value(&w, field, value);
}

bool held_is_absent(const Field *field, Held held)
{
    if (!held.value)
        return true;
    const bool zero_is_absent = field->type == FIELD_ID || (field->type == FIELD_NUMBER && field->min > 0);
    return zero_is_absent && !field->unknown && !field->rows && !field_number(field, held.value);
}

void write_held(const Field *field, Held held, Notation notation, Text *out)
{
    const Writer w = writer(notation, out);
    if (held_is_absent(field, held))
        text_add(out, "null");
    else if (field->rows)
        put_rows(&w, field, held);
    else
        put_value(&w, field, held.value);
}

void write_field(const Field *field, const void *record, Notation notation, Text *out)
{
    const Writer w = writer(notation, out);
    put_field(&w, field, record, false);
}

void write_record(const Record *record, const void *value, Notation notation, Text *out)
{
    const Writer w = writer(notation, out);
    put_record(&w, record, value);
}

void write_result(const Result *result, Notation notation, Text *out)
{
    Writer w = writer(notation, out);
    w.no_id = "null";
    put_record(&w, &RESULT_RECORD, result);
}

void write_position(const Position *position, Notation notation, Text *out)
{
    Writer w = writer(notation, out);
    w.position = position;
    put_record(&w, &POSITION_RECORD, position);
}

static bool is_one_value(const QuestionInfo *question, const Terms *terms)
{
    for (int i = 0; i < question->fields_count; i++)
        if (question->fields[i] != question->value &&
            record_has_field(term_field(question->fields[i]), terms))
            return false;
    return question->value != 0;
}

void write_answer(Question question, const Answer *answer, Notation notation, Text *out)
{
    const QuestionInfo *info = question_info(question);
    Writer w = writer(notation, out);
    w.short_groups = true;
    if (answer->word)
        put_id(&w, VOCABULARY_REPLY, answer->word);
    else if (is_one_value(info, &answer->terms))
        put_field(&w, term_field(info->value), &answer->terms, false);
    else
        put_record(&w, &TERMS_RECORD, &answer->terms);
}

#include "game/file/facts.h"

#include <string.h>

#include "input/game_head.h"
#include "output/typed.h"
#include "output/values.h"

typedef struct Gathering {
    Facts facts;
    Text path, value;
    Arena *arena;
} Gathering;

const char **value_at_path(Facts *facts, const char *path, size_t length, Arena *arena)
{
    size_t low = 0, high = facts->count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        const char *other = facts->items[middle].path;
        const int order = strncmp(other, path, length);
        if (order == 0 && !other[length])
            return &facts->items[middle].value;
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    facts->items = arena_grow(arena, facts->items, facts->count, sizeof(Fact));
    memmove(facts->items + low + 1, facts->items + low, (facts->count++ - low) * sizeof(Fact));
    facts->items[low] = (Fact){arena_text(arena, path, length), NULL};
    return &facts->items[low].value;
}

/* Takes the value that has been written, if any has. */
static void note(Gathering *all, const char *key)
{
    const size_t start = all->path.length;
    text_add(&all->path, key);
    if (all->value.length)
        *value_at_path(&all->facts, all->path.bytes, all->path.length, all->arena) =
            arena_text(all->arena, all->value.bytes, all->value.length);
    text_cut(&all->path, start);
    text_cut(&all->value, 0);
}

static void note_members(Gathering *all, const char *key, const Record *record, const void *value)
{
    const size_t start = all->path.length, count = all->facts.count;
    text_format(&all->path, "%s.", key);
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        if (record_has_field(field, value))
            write_field(field, value, &all->value);
        note(all, field->key);
    }
    text_cut(&all->path, start);
    if (all->facts.count == count) {
        text_add(&all->value, "{}");
        note(all, key);
    }
}

static void note_map(Gathering *all, const Position *position, const Field *field)
{
    text_format(&all->path, "%s.", field->key);
    for (size_t id = 1; id < field_extent(field); id++) {
        if (!position_has_entry(position, field, id))
            continue;
        if (field->record == &FACTION_FACTS_RECORD) {
            note_members(all, id_text(field->by, id), field->record, field_value(field, position, id));
        } else {
            write_value(field, field_value(field, position, id), &all->value);
            note(all, id_text(field->by, id));
        }
    }
    text_cut(&all->path, 0);
}

static void note_position(Gathering *all, const Position *position)
{
    for (const Field *field = POSITION_RECORD.fields; field < POSITION_RECORD.fields + POSITION_RECORD.count;
         field++) {
        if (!position_has_field(position, field))
            continue;
        if (field->record && field->by) {
            note_map(all, position, field);
        } else if (field->record && !field->rows && !field->unknown) {
            note_members(all, field->key, field->record, field_value(field, position, 0));
        } else {
            write_field(field, position, &all->value);
            note(all, field->key);
        }
    }
}

static void note_play(Gathering *all, const GameState *state)
{
    Text *value = &all->value;
    for (size_t i = 0; i < state->in_hand_count; i++) {
        text_add(value, i ? ", " : "[");
        write_action_flow(&state->in_hand[i], value);
    }
    text_add(value, value->length ? "]" : "");
    note(all, GAME_RECORD "." GAME_IN_HAND);
    EACH_ID (occasion, VOCABULARY_OCCASION) {
        const List passed = set_as_list(state->passed[occasion]);
        if (!passed.count)
            continue;
        text_format(value, "%s%s: ", value->length ? ", " : "{", id_text(VOCABULARY_OCCASION, occasion));
        write_value(term_field(TERM_FACTIONS), &passed, value);
    }
    text_add(value, value->length ? "}" : "");
    note(all, GAME_RECORD ".passed");
    for (size_t i = 0; i < state->standing.count; i++) {
        text_add(value, i ? ", " : "{");
        write_subject(&state->standing.items[i].subject, value);
        text_add(value, ": ");
        write_response(&state->standing.items[i], value);
    }
    text_add(value, value->length ? "}" : "");
    note(all, GAME_RECORD ".standing");
}

Facts facts_of_state(const GameState *state, Arena *arena)
{
    Gathering all = {.arena = arena};
    note_position(&all, &state->game.position);
    note_play(&all, state);
    text_free(&all.path);
    text_free(&all.value);
    return all.facts;
}

Facts facts_changed(const Facts *before, const Facts *after, Arena *arena)
{
    Facts changed = {0};
    for (size_t i = 0, k = 0; i < before->count || k < after->count;) {
        const int order = i == before->count  ? 1
                          : k == after->count ? -1
                                              : strcmp(before->items[i].path, after->items[k].path);
        const Fact old = order > 0 ? (Fact){after->items[k].path, NO_VALUE} : before->items[i];
        if (order || strcmp(old.value, after->items[k].value) != 0)
            *value_at_path(&changed, old.path, strlen(old.path), arena) = old.value;
        i += order <= 0;
        k += order >= 0;
    }
    return changed;
}

void write_facts(const Facts *facts, const char *under, Text *out)
{
    const size_t skipped = under ? strlen(under) + 1 : 0;
    const char *last = "";
    for (const Fact *fact = facts->items; fact && fact < facts->items + facts->count; fact++) {
        if (strcmp(fact->value, NO_VALUE) == 0 || (under && strncmp(fact->path, under, skipped - 1) != 0))
            continue;
        const char *step = fact->path + skipped;
        int depth = under != NULL;
        for (const char *dot; (dot = strchr(step, '.')); step = dot + 1, depth++)
            if (strncmp(fact->path, last, (size_t)(dot + 1 - fact->path)) != 0)
                text_format(out, "%*s%.*s:\n", 2 * depth, "", (int)(dot - step), step);
        text_format(out, "%*s%s: %s\n", 2 * depth, "", step, fact->value);
        last = fact->path;
    }
}

#include "game/file/entry.h"

#include <stdlib.h>
#include <string.h>

#include "input/syntax/stream.h"
#include "output/markup/json.h"

#define ACTION "\naction: "
#define WAS "\nwas:\n"

static void write_quoted(const char *text, Text *out)
{
    Guard holder;
    json_t *object = begin_json_line(&holder);
    put_json_string(object, "text", text);
    write_json(json_object_get(object, "text"), JSON_ENCODE_ANY, out);
    guard_finish(&holder);
}

static void write_step(const Line *line, Text *out)
{
    text_add(out, "  - {to: ");
    write_hearers(line->to, out);
    text_add(out, ", text: ");
    write_quoted(line->text, out);
    if (line->rules)
        text_format(out, ", rules: [%s]", line->rules);
    if (line->ruling)
        text_format(out, ", ruling: %s", line->ruling);
    text_add(out, "}\n");
}

void write_entry(const LogEntry *entry, Text *out)
{
    text_format(out, "---\nentry: %zu\n", entry->number);
    if (entry->turn)
        text_format(out, "turn: %d\n", entry->turn);
    if (*entry->phase)
        text_format(out, "phase: %s\n", entry->phase);
    if (*entry->verdict)
        text_format(out, "verdict: %s\n", entry->verdict);
    if (entry->takes_back)
        text_format(out, "takes_back: %zu\n", entry->takes_back);
    text_add(out, entry->follows ? "follows: true\nsummary:\n" : "summary:\n");
    for (size_t i = 0; i < entry->summary.count; i++) {
        text_add(out, "  ");
        write_hearers(entry->summary.items[i].to, out);
        text_add(out, ": ");
        write_quoted(entry->summary.items[i].text, out);
        text_add_char(out, '\n');
    }
    text_add(out, entry->steps.count ? "steps:\n" : "");
    for (size_t i = 0; i < entry->steps.count; i++)
        write_step(&entry->steps.items[i], out);
    if (entry->action)
        text_format(out, "%s%s\n", &ACTION[1], entry->action);
    text_add(out, entry->was.count ? &WAS[1] : "was: {}\n");
    for (size_t i = 0; i < entry->was.count; i++)
        text_format(out, "  %s: %s\n", entry->was.items[i].path, entry->was.items[i].value);
}

/* A line, cut at its first colon and space. */
typedef struct Pair {
    Leaf key, value;
} Pair;

static bool next_pair(Leaf *rest, Pair *pair)
{
    const char *end = memchr(rest->text, '\n', rest->length);
    const char *colon = end ? memchr(rest->text, ':', (size_t)(end - rest->text)) : NULL;
    if (!colon)
        return false;
    const char *value = colon + 1 + (colon[1] == ' ');
    *pair = (Pair){{rest->text, (size_t)(colon - rest->text)}, {value, (size_t)(end - value)}};
    rest->length -= (size_t)(end + 1 - rest->text);
    rest->text = end + 1;
    return true;
}

static bool is_key(const Pair *pair, const char *key)
{
    return pair->key.length == strlen(key) && memcmp(pair->key.text, key, pair->key.length) == 0;
}

static Line *add_line(Lines *lines, Leaf hearers, Leaf text, Arena *arena)
{
    const Hearers to = read_hearers(hearers.text, hearers.length);
    Line *line = ARENA_APPEND(arena, lines->items, lines->count);
    *line = (Line){.text = arena_text(arena, text.text, text.length), .to = to, .news = to};
    return line;
}

static bool take_heading(const Pair *pair, LogEntry *entry, Arena *arena)
{
    const Leaf value = pair->value;
    if (is_key(pair, "entry"))
        entry->number = strtoul(value.text, NULL, 10);
    else if (is_key(pair, "turn"))
        entry->turn = (int)strtol(value.text, NULL, 10);
    else if (is_key(pair, "phase"))
        entry->phase = arena_text(arena, value.text, value.length);
    else if (is_key(pair, "verdict"))
        entry->verdict = arena_text(arena, value.text, value.length);
    else if (is_key(pair, "takes_back"))
        entry->takes_back = strtoul(value.text, NULL, 10);
    else if (is_key(pair, "follows"))
        entry->follows = true;
    else
        return false;
    return true;
}

/* A log of thousands of entries has no time for the parser, which is left what is not plain. */
bool skim_entry(Leaf leaf, LogEntry *entry, Arena *arena)
{
    *entry = (LogEntry){.phase = "", .verdict = ""};
    Leaf rest = leaf;
    Pair pair = {0};
    while (next_pair(&rest, &pair) && take_heading(&pair, entry, arena))
        continue;
    bool plain = is_key(&pair, "summary");
    while (plain && rest.length && *rest.text == ' ') {
        plain = next_pair(&rest, &pair) && pair.key.length > 2 && pair.value.length > 1 &&
                *pair.value.text == '"' && pair.value.text[pair.value.length - 1] == '"' &&
                !memchr(pair.value.text, '\\', pair.value.length);
        if (plain)
            add_line(&entry->summary, (Leaf){pair.key.text + 2, pair.key.length - 2},
                     (Leaf){pair.value.text + 1, pair.value.length - 2}, arena);
    }
    return plain && entry->summary.count ? entry->takes_back < entry->number : read_entry(leaf, entry, arena);
}

static Leaf leaf_of(const Node *scalar)
{
    return scalar ? (Leaf){scalar->text, strlen(scalar->text)} : (Leaf){"", 0};
}

static void take_step(const Node *step, Lines *steps, Arena *arena)
{
    Line *line = add_line(steps, leaf_of(node_get(step, "to")), leaf_of(node_get(step, "text")), arena);
    const Node *rules = node_get(step, "rules"), *ruling = node_get(step, "ruling");
    Text ids = {0};
    for (size_t i = 0; rules && i < rules->count; i++)
        text_add_item(&ids, ", ", rules->items[i]->text);
    line->rules = ids.length ? arena_keep(arena, &ids) : NULL;
    line->ruling = ruling ? ruling->text : NULL;
    text_free(&ids);
}

bool read_entry(Leaf leaf, LogEntry *entry, Arena *arena)
{
    *entry = (LogEntry){.phase = "", .verdict = ""};
    Stream *stream = stream_of_bytes("", leaf.text, leaf.length);
    Node *root = NULL;
    Diagnostic unused;
    const bool parsed = stream_next(stream, arena, &root, &unused) == STREAM_DOCUMENT;
    stream_close(stream);
    const Node *summary = parsed ? node_get(root, "summary") : NULL;
    if (!summary || summary->kind != NODE_MAP)
        return false;
    for (size_t i = 0; i < root->count; i++)
        take_heading(&(Pair){leaf_of(root->keys[i]), leaf_of(root->items[i])}, entry, arena);
    for (size_t i = 0; i < summary->count; i++)
        add_line(&entry->summary, leaf_of(summary->keys[i]), leaf_of(summary->items[i]), arena);
    const Node *steps = node_get(root, "steps");
    for (size_t i = 0; steps && i < steps->count; i++)
        take_step(steps->items[i], &entry->steps, arena);
    const char *action = memmem(leaf.text, leaf.length, ACTION, strlen(ACTION));
    if (action)
        entry->action = arena_text(arena, action + strlen(ACTION), strcspn(action + strlen(ACTION), "\n"));
    return entry->takes_back < entry->number;
}

/* The values point into the file, up to the ends of their lines: see game_file_rewind(). */
bool restore_facts(Leaf leaf, Facts *facts, Arena *arena)
{
    const char *was = memmem(leaf.text, leaf.length, WAS, strlen(WAS));
    if (!was)
        return memmem(leaf.text, leaf.length, "\nwas: {}\n", strlen("\nwas: {}\n")) != NULL;
    Leaf rest = {was + strlen(WAS), leaf.length - (size_t)(was - leaf.text) - strlen(WAS)};
    for (Pair pair; rest.length;) {
        if (!next_pair(&rest, &pair) || pair.key.length <= 2 || strncmp(pair.key.text, "  ", 2) != 0 ||
            pair.key.text[2] == ' ' || !pair.value.length)
            return false;
        *value_at_path(facts, pair.key.text + 2, pair.key.length - 2, arena) = pair.value.text;
    }
    return true;
}

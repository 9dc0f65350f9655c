#include "input/document.h"

#include <string.h>

#include "base/name.h"
#include "input/action.h"
#include "input/overrides.h"
#include "input/paths.h"
#include "input/record.h"
#include "input/scalars.h"

enum { FORMAT = 1, LONGEST_NOTE = 1 << 20 };

#define WORD(name, key, value, about) key,
static const char *const WORDS[] = {EACH_CASE_KEY(WORD)};
static const Keys CASE_KEYS = {
    .words = WORDS, .word_count = CASE_KEY_COUNT, .record = &POSITION_RECORD, .kind = "a case"};

static bool refuse_verdict(Intake *in, const Node *verdict)
{
    if (says(verdict, "illegal") || says(verdict, "pending") || says(verdict, "error")) {
        node_fault(verdict, in->error,
                   "this is a verdict of `%s`, and only a legal one can be played on from", verdict->text);
        diagnostic_help(in->error, "settle the earlier action first");
    } else {
        node_fault(verdict, in->error,
                   "a `verdict` can be read only if it is `legal` and has its `position`");
        diagnostic_help(in->error, "the verdict that a case should get belongs under `expect`");
    }
    return false;
}

bool unwrap_verdict(Intake *in, Node **root)
{
    const Node *printed = *root, *verdict = node_get(printed, "verdict");
    if (!verdict)
        return true;
    Node *position = node_get(printed, "position");
    if (!says(verdict, "legal") || !position || position->kind != NODE_MAP)
        return refuse_verdict(in, verdict);
    bool seen[CASE_KEY_COUNT] = {0};
    for (size_t i = 0; i < printed->count; i++) {
        Node *key = printed->keys[i];
        size_t index = keys_find(&CASE_KEYS, key->text);
        if (index < CASE_KEY_COUNT && !keys_match(in, &CASE_KEYS, key, seen, &index))
            return false;
        if (index < CASE_KEY_COUNT)
            node_put(in->arena, position, key, printed->items[i], name_equal);
        else if (index < keys_count(&CASE_KEYS) && !name_equal(key->text, "rulings"))
            return node_fault(key, in->error, "in a verdict, `%.80s` belongs under `position`", key->text);
    }
    *root = position;
    return true;
}

static bool check_format(Intake *in, const Node *format)
{
    if (!format || format->kind == NODE_EMPTY || strcmp(format->text, "1") == 0 ||
        strcmp(format->text, "1.0") == 0)
        return true;
    node_fault(format, in->error, "this mentat reads format %d, not format `%.40s`", FORMAT, format->text);
    diagnostic_help(in->error, "a case in a later format needs a later mentat");
    return false;
}

static bool read_line(Intake *in, Entry entry, const char **text)
{
    if (!is_given(entry))
        return true;
    *text = entry.value->text;
    if (entry.value->kind == NODE_SCALAR)
        return true;
    wrong_kind(in, entry, "text");
    diagnostic_help(in->error, "put it in quotes");
    return false;
}

static void add_prose(const Node *node, Text *text)
{
    text_add(text, node->text);
    for (size_t i = 0; i < node->count && text->length < LONGEST_NOTE; i++) {
        text_add(text, i ? "; " : "");
        if (node->kind == NODE_MAP)
            text_format(text, "%s: ", node->keys[i]->text);
        add_prose(node->items[i], text);
    }
}

/* A note or a source may be a list, or have a colon that made it a map. */
static const char *prose_of(Intake *in, Entry entry)
{
    if (!is_given(entry) || entry.value->kind == NODE_SCALAR)
        return is_given(entry) ? entry.value->text : NULL;
    Text text = {0};
    add_prose(entry.value, &text);
    return arena_keep(in->arena, &text);
}

static bool read_unanswered(Intake *in, Entry entry, Case *proposal)
{
    if (!is_given(entry))
        return true;
    proposal->unanswered = entry.value->text;
    proposal->pass = says(entry.value, "pass");
    return proposal->pass || says(entry.value, "ask") || wrong_kind(in, entry, "`pass` or `ask`");
}

static bool read_actions(Intake *in, const Entry *words, Case *proposal)
{
    const bool single = is_given(words[CASE_KEY_ACTION]);
    const Entry entry = words[single ? CASE_KEY_ACTION : CASE_KEY_ACTIONS];
    if (single && is_given(words[CASE_KEY_ACTIONS])) {
        node_fault(words[CASE_KEY_ACTIONS].key, in->error, "a case has `action` or `actions`, not both");
        diagnostic_help(in->error, "put them all in the list under `actions`");
        return false;
    }
    const size_t count = is_given(entry) ? item_count(entry.value) : 0;
    if (count > MOST_ACTIONS)
        return node_fault(entry.key, in->error, "a case takes at most %d actions", MOST_ACTIONS);
    proposal->actions = arena_take(in->arena, count * sizeof(Action));
    proposal->action_count = count;
    for (size_t i = 0; i < count; i++)
        if (!read_action(in, item_at(entry, i), &proposal->actions[i]))
            return false;
    return true;
}

static void settle_readings(const Readings *house, Case *proposal)
{
    proposal->readings = *house;
    if (bytes_are_zero(proposal->position.rulings, sizeof proposal->position.rulings))
        return;
    EACH_ID (ruling, VOCABULARY_RULING) {
        if (proposal->position.rulings[ruling])
            readings_set(&proposal->readings, (Ruling)ruling, proposal->position.rulings[ruling],
                         SET_BY_CASE);
    }
}

bool read_document(Intake *in, const Node *root, const Overrides *overrides, Case *proposal)
{
    Entry words[CASE_KEY_COUNT] = {0};
    memset(proposal, 0, sizeof *proposal);
    if (!read_fields(in, &CASE_KEYS, (Entry){.value = root}, &proposal->position, words)) {
        /* A later format explains any key that this one does not know. */
        check_format(in, node_get(root, WORDS[CASE_KEY_FORMAT]));
        return false;
    }
    proposal->note = prose_of(in, words[CASE_KEY_NOTE]);
    proposal->source = prose_of(in, words[CASE_KEY_SOURCE]);
    proposal->comments = prose_of(in, words[CASE_KEY_COMMENTS]);
    settle_readings(&overrides->house, proposal);
    return check_format(in, words[CASE_KEY_FORMAT].value) &&
           read_line(in, words[CASE_KEY_ID], &proposal->id) &&
           read_line(in, words[CASE_KEY_TITLE], &proposal->title) &&
           read_unanswered(in, words[CASE_KEY_UNANSWERED], proposal) &&
           read_line(in, words[CASE_KEY_VIEW], &proposal->viewed) && read_actions(in, words, proposal) &&
           override_case(in, overrides, proposal);
}

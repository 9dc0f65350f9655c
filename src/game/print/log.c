/* A game's history, as it was played. Nothing here judges. */
#include <string.h>

#include "game/file/head.h"
#include "game/print/print.h"
#include "input/action.h"
#include "input/oddities.h"
#include "output/case_file.h"
#include "output/typed.h"
#include "output/verdict_json.h"
#include "output/view_note.h"

static void put_json_step(json_t *object, const Line *line)
{
    put_json_string(object, "text", line->text);
    json_t *rules = put_json_array(object, "rules");
    for (const char *rule = line->rules; rule && *rule; rule += strspn(rule, ", ")) {
        Text id = {0};
        text_add_bytes(&id, rule, strcspn(rule, ","));
        rule += id.length;
        put_json_words(rules, NULL, &id);
    }
    if (line->ruling)
        put_json_string(object, "ruling", line->ruling);
}

static void put_json_line(json_t *object, const LogEntry *entry, Viewer viewer)
{
    put_json_number(object, "entry", (long)entry->number);
    put_json_number(object, "turn", entry->turn);
    put_json_string(object, "phase", *entry->phase ? entry->phase : NULL);
    put_json_string(object, "verdict", *entry->verdict ? entry->verdict : NULL);
    put_json_string(object, "summary", line_for(&entry->summary, viewer));
}

void put_json_entry(json_t *object, const LogEntry *entry, Viewer viewer)
{
    put_json_line(object, entry, viewer);
    json_t *steps = put_json_array(object, "steps");
    for (size_t i = 0; i < entry->steps.count; i++)
        if (entry->steps.items[i].to & hearer_of(viewer))
            put_json_step(put_json_object(steps, NULL), &entry->steps.items[i]);
}

typedef struct Log {
    LogEntry *entries; /* by number */
    bool *undone;
} Log;

/* From that entry to the last. */
static bool read_log(Referee *referee, size_t first, Log *log)
{
    const size_t count = referee->file.entry_count;
    *log = (Log){arena_take(&referee->arena, (count + 1) * sizeof(LogEntry)),
                 arena_take(&referee->arena, count + 1)};
    size_t undone_from = count + 1;
    for (size_t number = count; number >= first; number--) {
        LogEntry *entry = &log->entries[number];
        if (!game_file_entry(&referee->file, number, false, entry, &referee->arena,
                             &referee->objection.error))
            return false;
        log->undone[number] = number >= undone_from && !entry->takes_back;
        if (entry->takes_back && entry->takes_back < undone_from)
            undone_from = entry->takes_back;
    }
    return true;
}

static void word_when(const LogEntry *entry, Text *out)
{
    const Id phase = vocabulary_find(VOCABULARY_PHASE, entry->phase);
    if (entry->turn)
        text_format(out, "Turn %d%s", entry->turn, *entry->phase ? ", " : "");
    text_add(out, phase                          ? name_of(VOCABULARY_PHASE, phase).printed
                  : entry->turn || *entry->phase ? entry->phase
                                                 : "Start");
}

static void write_log_line(const Printing *printing, const LogEntry *entry, bool undone)
{
    const bool markdown = printing->format == FORMAT_MARKDOWN;
    Text *out = printing->out;
    text_format(out, markdown ? "- **%zu** " : "%4zu  ", entry->number);
    const size_t start = out->length;
    word_when(entry, out);
    text_add(out, undone ? " (taken back): " : ": ");
    text_add(out, line_for(&entry->summary, printing->viewer));
    escape_from(out, start, markdown ? FOR_MARKDOWN : FOR_TERMINAL);
    text_add_char(out, '\n');
}

static void write_log_json(const Printing *printing, const LogEntry *entry, bool undone, bool whole)
{
    Guard line;
    json_t *root = begin_json_line(&line);
    if (whole || printing->viewer.limited)
        put_json_heading(root, NULL, printing->viewer);
    (whole ? put_json_entry : put_json_line)(root, entry, printing->viewer);
    put_json_flag(root, "undone", undone);
    end_json_line(&line, printing->out);
}

bool print_log(const Printing *printing)
{
    Log log;
    if (!read_log(printing->referee, 1, &log))
        return false;
    for (size_t number = 1; number <= printing->referee->file.entry_count; number++) {
        if (printing->format == FORMAT_JSON)
            write_log_json(printing, &log.entries[number], log.undone[number], false);
        else
            write_log_line(printing, &log.entries[number], log.undone[number]);
    }
    Page page = page_for(printing);
    page.started = true;
    if (printing->format != FORMAT_JSON)
        page_view_note(&page, printing->viewer, NULL);
    page_free(&page);
    return true;
}

static bool find_entry(Referee *referee, size_t number, LogEntry *entry)
{
    Diagnostic *error = &referee->objection.error;
    if (number <= referee->file.entry_count)
        return game_file_entry(&referee->file, number, true, entry, &referee->arena, error);
    diagnose(error, "there is no entry %zu: the last is %zu", number, referee->file.entry_count);
    return false;
}

bool print_entry(const Printing *printing, size_t number)
{
    LogEntry entry;
    Log log;
    if (!find_entry(printing->referee, number, &entry) || !read_log(printing->referee, number, &log))
        return false;
    if (printing->format == FORMAT_JSON) {
        write_log_json(printing, &entry, log.undone[number], true);
        return true;
    }
    write_log_line(printing, &entry, log.undone[number]);
    Page page = page_for(printing);
    page.started = true;
    page_gap(&page);
    for (size_t i = 0; i < entry.steps.count; i++)
        if (entry.steps.items[i].to & hearer_of(printing->viewer))
            page_line(&page, &entry.steps.items[i], true);
    page_view_note(&page, printing->viewer, NULL);
    page_free(&page);
    return true;
}

/* Harkonnen's call for an ally may have been made in vain, and then nobody heard it. */
static bool is_moot_call(const Action *action, size_t index)
{
    const ChoiceKey *key = &action->choices[index].key;
    return key->question == QUESTION_TRAITOR && !set_has(sides_named(&action->terms), key->who);
}

/* Of an action that is over, others' plain words such as `call` have shown in what they did. */
static bool restrict_action(Action *action, const LogEntry *entry, const Position *position, Viewer viewer)
{
    size_t kept = 0;
    for (size_t i = 0; i < action->choice_count; i++) {
        const Choice *choice = &action->choices[i];
        const Question which = choice->key.question;
        const bool spoken =
            which == QUESTION_VOICE || which == QUESTION_PRESCIENCE || which == QUESTION_KARAMA;
        if (viewer_is(viewer, choice->key.who) || spoken ||
            (choice->answer.word && !question_info(which)->unraised && !is_moot_call(action, i)))
            action->choices[kept++] = *choice;
    }
    action->choice_count = kept;
    return strcmp(entry->verdict, "legal") == 0 &&
           (viewer_is(viewer, action->terms.by) || !has_hidden_terms(action, position));
}

static bool write_action_seen(const Printing *printing, const LogEntry *entry)
{
    Referee *referee = printing->referee;
    const char *word = arena_format(&referee->arena, "action=%s", entry->action);
    Intake in = intake_for(&referee->state, &referee->arena, &referee->objection.error);
    Node *key = NULL, *value = NULL;
    Action action = {0};
    if (!read_word(&in, word, &key, &value) || !read_action(&in, (Entry){key, value, NO_FACTION}, &action)) {
        restrict_error(in.error);
        return false;
    }
    if (restrict_action(&action, entry, &referee->state.game.position, printing->viewer)) {
        text_add(printing->out, "action: ");
        write_action_flow(&action, printing->out);
        text_add_char(printing->out, '\n');
    }
    return true;
}

bool print_entry_case(const Printing *printing, size_t number)
{
    Referee *referee = printing->referee;
    LogEntry entry;
    if (!find_entry(referee, number, &entry) ||
        !game_file_rewind(&referee->file, number, &referee->state, &referee->objection.error))
        return false;
    Position seen = referee->state.game.position;
    redact_position(&seen, printing->viewer);
    text_format(printing->out, "# The position before entry %zu.\n", number);
    write_case_file_yaml(&(Case){.viewed = view_id(NULL, printing->viewer)}, &seen, printing->out);
    if (entry.action && printing->viewer.limited)
        return write_action_seen(printing, &entry);
    if (entry.action)
        text_format(printing->out, "action: %s\n", entry.action);
    return true;
}

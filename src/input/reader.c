#include "input/reader.h"

#include <string.h>

#include "base/memory.h"
#include "input/document.h"
#include "input/game_head.h"
#include "input/oddities.h"
#include "input/overrides.h"
#include "input/record.h"
#include "input/spoken.h"
#include "input/syntax/stream.h"
#include "input/syntax/words.h"
#include "model/complete.h"
#include "model/validate.h"
#include "rules/judge.h"

struct CaseReader {
    Stream *stream; /* NULL for the one case that the overrides make */
    const char *name;
    Overrides overrides;
    bool started;
    bool past_the_words; /* the case in hand has taken the overrides' action */
    Arena arena;
    Marks marks;
    Node *root;
    const Node *record; /* of a game, whose later documents are no cases */
    Case proposal;
};

static CaseReader *reader_new(Stream *stream, const char *name, const Overrides *overrides)
{
    CaseReader *reader = memory_zeroed(sizeof *reader + strlen(name) + 1);
    reader->stream = stream;
    reader->name = memcpy(reader + 1, name, strlen(name) + 1);
    if (overrides)
        reader->overrides = *overrides;
    return reader;
}

CaseReader *case_reader_open(const char *path, const Overrides *overrides, Diagnostic *error)
{
    if (!path)
        return reader_new(NULL, "", overrides);
    Stream *stream = stream_open(path, error);
    return stream ? reader_new(stream, strcmp(path, "-") == 0 ? "<stdin>" : path, overrides) : NULL;
}

CaseReader *case_reader_of_bytes(const char *name, const char *bytes, size_t length,
                                 const Overrides *overrides)
{
    return reader_new(stream_of_bytes(name, bytes, length), name, overrides);
}

void case_reader_close(CaseReader *reader)
{
    if (!reader)
        return;
    if (reader->stream)
        stream_close(reader->stream);
    arena_free(&reader->arena);
    memory_free(reader->marks.items);
    memory_free(reader);
}

const Node *case_reader_document(const CaseReader *reader)
{
    return reader->root;
}

const Node *case_reader_record(const CaseReader *reader)
{
    return reader->record;
}

/* A map is shown by its first key, so that the caret marks one line. */
static const Node *start_of(const Node *root)
{
    return root && root->kind == NODE_MAP && root->count ? root->keys[0] : root;
}

void case_reader_locate(const CaseReader *reader, const void *culprit, Diagnostic *error)
{
    const Node *node = culprit ? marks_find(&reader->marks, culprit) : NULL;
    if (!node && reader->proposal.action_count)
        node = marks_find(&reader->marks, &reader->proposal.actions[reader->proposal.action_count - 1]);
    node_locate(node ? node : start_of(reader->root), error);
}

static bool not_a_case(const Node *root, Diagnostic *error)
{
    node_fault(root, error, "a case is a map of keys such as `board` and `action`, not %s",
               root->kind == NODE_LIST ? "a list" : "plain text");
    diagnostic_help(
        error, root->kind == NODE_LIST
                   ? "separate several cases with a line of `---`, or in JSON put one object after another"
                   : "put a colon and a space after each key");
    return false;
}

static bool check_has_action(const CaseReader *reader, Diagnostic *error)
{
    if (reader->proposal.action_count || reader->overrides.action_optional)
        return true;
    if (reader->overrides.sentences.count) {
        diagnose(error, "the sentence states facts, and no action to judge");
        diagnostic_help(error, "say who does what, as in: %s", example_sentence(DO_SHIP));
        return false;
    }
    node_fault(start_of(reader->root), error, "the case has no action to judge");
    diagnostic_help(error,
                    "add `action: {do: ship, by: emperor, to: carthag, forces: 3}`, or give the action as "
                    "words after the file");
    return false;
}

static bool read_complete_case(CaseReader *reader, Intake *in, const Overrides *overrides)
{
    reader->marks.count = 0;
    if (!read_document(in, reader->root, overrides, &reader->proposal))
        return false;
    complete_case(&reader->proposal, in->named);
    if (!in->postponed)
        return true;
    in->players = players_of(&reader->proposal.position);
    in->players_settled = true;
    in->postponed = false;
    return read_complete_case(reader, in, overrides);
}

static ChoiceKey open_question(const Case *proposal)
{
    const void *culprit = NULL;
    Diagnostic unused;
    if (!proposal->action_count || !validate_case(proposal, &culprit, &unused))
        return (ChoiceKey){0};
    Outcome *outcome = memory_zeroed(sizeof *outcome);
    judge(proposal, &proposal->readings, NULL, outcome);
    const bool open =
        outcome->verdict == VERDICT_PENDING && outcome->action_index + 1 == proposal->action_count;
    const ChoiceKey key = open ? outcome->pending.key : (ChoiceKey){0};
    outcome_free(outcome);
    memory_free(outcome);
    return key;
}

/* Reads the case as it stands, for a sentence to be read against. */
static bool set_the_scene(CaseReader *reader, Intake in, bool with_actions, Setting *setting)
{
    const Overrides *given = &reader->overrides;
    Overrides overrides = {.rulings = given->rulings,
                           .house = given->house,
                           .pass = given->pass,
                           .seeded = given->seeded,
                           .seed = given->seed};
    if (!reader->root->count)
        return true;
    if (reader->past_the_words)
        overrides.choices = given->choices;
    if (!read_complete_case(reader, &in, &overrides))
        return false;
    reader->proposal.action_count *= with_actions;
    setting->before = &reader->proposal;
    setting->open = given->open ? *given->open : open_question(&reader->proposal);
    return true;
}

/* A battle's other plan may be in what follows. */
static bool take_in_turn(CaseReader *reader, Intake *in, Speech *speech, const char *sentence, bool more)
{
    speech->setting.in_parts = more || reader->overrides.in_parts;
    return set_the_scene(reader, *in, true, &speech->setting) &&
           take_sentence(in, speech, word_scalar(in->arena, sentence));
}

/* Those among the case's actions, then those of the command line. */
static bool take_sentences(CaseReader *reader, Intake *in, Speech *speech)
{
    const Node *actions = take_out_spoken_actions(in, reader->root);
    if (actions && !set_the_scene(reader, *in, false, &speech->setting))
        return false;
    for (size_t i = 0; actions && i < actions->count; i++)
        if (!put_back_action(in, speech, actions->items[i]))
            return false;
    const Words sentences = reader->overrides.sentences;
    for (size_t i = 0; i < sentences.count; i++)
        if (!take_in_turn(reader, in, speech, sentences.items[i],
                          i + 1 < sentences.count || reader->overrides.afterwards.count))
            return false;
    return true;
}

static bool take_afterwards(CaseReader *reader, Intake *in, Speech *speech)
{
    const Words words = reader->overrides.afterwards;
    reader->past_the_words = true;
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        const bool is_fact = word[strcspn(word, " =")] == '=';
        /* It may overturn a fact that was said, which is then not to be told as understood. */
        speech->facts.count *= !is_fact;
        if (is_fact ? !override_document(in, &(Overrides){.sets = {words.items + i, 1}}, reader->root)
                    : !take_in_turn(reader, in, speech, word, i + 1 < words.count))
            return false;
    }
    return true;
}

static void note_stated_leaders(CaseReader *reader)
{
    Case *proposal = &reader->proposal;
    for (size_t i = 0; i < reader->marks.count; i++) {
        const uintptr_t offset =
            (uintptr_t)reader->marks.items[i].address - (uintptr_t)proposal->position.leaders;
        if (offset < sizeof proposal->position.leaders)
            proposal->leader_stated[offset / sizeof(LeaderFacts)] = true;
    }
}

static bool read_case(CaseReader *reader, Diagnostic *error)
{
    Intake in = {.arena = &reader->arena, .error = error, .marks = &reader->marks};
    if (reader->root->kind != NODE_MAP)
        return not_a_case(reader->root, error);
    if (!check_ordinary(reader->root, error) || !unwrap_game(&in, reader->root, &reader->record) ||
        !unwrap_verdict(&in, &reader->root))
        return false;
    Speech speech = {
        .root = reader->root,
        .setting = {.speaker = reader->overrides.speaker, .in_parts = reader->overrides.in_parts}};
    if (!take_sentences(reader, &in, &speech) || !override_document(&in, &reader->overrides, reader->root) ||
        !take_afterwards(reader, &in, &speech) || !read_complete_case(reader, &in, &reader->overrides))
        return false;
    reader->proposal.understood = word_understood(&speech, &reader->proposal, in.arena);
    if (reader->record && reader->overrides.with_battle &&
        !read_battle_in_hand(&in, reader->record, &reader->proposal))
        return false;
    note_stated_leaders(reader);
    const void *culprit = NULL;
    if (validate_case(&reader->proposal, &culprit, error))
        return check_has_action(reader, error);
    case_reader_locate(reader, culprit, error);
    return false;
}

static StreamResult next_document(CaseReader *reader, Diagnostic *error)
{
    const bool first = !reader->started;
    reader->started = true;
    if (reader->record)
        return STREAM_END;
    if (!reader->stream) {
        reader->root = word_map(&reader->arena);
        return first ? STREAM_DOCUMENT : STREAM_END;
    }
    Node *root = NULL;
    const StreamResult result = stream_next(reader->stream, &reader->arena, &root, error);
    reader->root = result == STREAM_DOCUMENT ? root : NULL;
    if (result != STREAM_END || !first)
        return result;
    diagnose(error, "there is no case here: the input is empty");
    diagnostic_file(error, reader->name);
    return STREAM_FAULT;
}

static const char *text_under(const Node *root, const char *key)
{
    const Node *value = node_get(root, key);
    return value && value->kind == NODE_SCALAR ? value->text : NULL;
}

ReadResult case_reader_next(CaseReader *reader, const Case **proposal, Diagnostic *error)
{
    arena_clear(&reader->arena);
    reader->marks.count = 0;
    reader->proposal.action_count = 0;
    reader->past_the_words = false;
    *proposal = &reader->proposal;
    const StreamResult result = next_document(reader, error);
    if (result == STREAM_END)
        return READ_END;
    if (result == STREAM_DOCUMENT && read_case(reader, error))
        return READ_CASE;
    memset(&reader->proposal, 0, sizeof reader->proposal);
    reader->proposal.id = text_under(reader->root, "id");
    reader->proposal.title = text_under(reader->root, "title");
    return READ_FAULT;
}

/* The map of rulings stands alone, or under `rulings` as it does in a case. */
static bool read_house_document(Intake *in, const Node *root, Position *scratch)
{
    const Field *rulings = keys_field_named(&(Keys){.record = &POSITION_RECORD}, "rulings");
    const Node *inner = root->count == 1 ? node_get(root, rulings->key) : NULL;
    return check_ordinary(root, in->error) &&
           read_field(in, (Entry){word_scalar(in->arena, rulings->key), inner ? inner : root, NO_FACTION},
                      rulings, scratch);
}

bool read_house_rulings(const char *path, Readings *house, Diagnostic *error)
{
    CaseReader *reader = case_reader_open(path, NULL, error);
    if (!reader)
        return false;
    Intake in = {.arena = &reader->arena, .error = error};
    Position *scratch = &reader->proposal.position;
    StreamResult result = STREAM_DOCUMENT;
    while (result == STREAM_DOCUMENT) {
        result = stream_next(reader->stream, &reader->arena, &reader->root, error);
        if (result == STREAM_DOCUMENT && !read_house_document(&in, reader->root, scratch))
            result = STREAM_FAULT;
    }
    EACH_ID (ruling, VOCABULARY_RULING) {
        if (result == STREAM_END && scratch->rulings[ruling])
            readings_set(house, (Ruling)ruling, scratch->rulings[ruling], SET_BY_HOUSE);
    }
    case_reader_close(reader);
    return result == STREAM_END;
}

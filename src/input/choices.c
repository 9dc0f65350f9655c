#include "input/choices.h"

#include <string.h>

#include "input/names.h"
#include "input/scalars.h"
#include "input/suggest.h"

enum { MOST_CHOICES = 200, MOST_OCCURRENCES = 99, LONGEST_LISTING = 240 };

/* As much of a key as has been read. Its occurrence is 0 until one is given. */
typedef struct KeySoFar {
    ChoiceKey key;
    Outsider outsider;
} KeySoFar;

typedef struct Chooser {
    Intake *in;
    Action *action;
    bool overriding;
} Chooser;

/* The key by which a question is answered, for this faction if several may be asked. */
static const char *usual_key(Intake *in, Question question, Faction who)
{
    const QuestionInfo *info = question_info(question);
    const char *id = id_text(VOCABULARY_QUESTION, question);
    if (info->asked_of)
        return id;
    const Faction asked = info->only ? info->only : who;
    return arena_format(in->arena, "%s.%s", asked ? id_text(VOCABULARY_FACTION, asked) : "FACTION", id);
}

static bool unknown_question(Intake *in, const Node *step, const KeySoFar *so_far)
{
    const Faction who = so_far->key.who;
    node_fault(step, in->error, "unknown question `%.80s` for `%s`", step->text,
               who ? id_text(VOCABULARY_FACTION, who) : id_text(VOCABULARY_OUTSIDER, so_far->outsider));
    Suggestions own = suggestions_for(step->text), any = own;
    Text all = {0};
    EACH_ID (question, VOCABULARY_QUESTION) {
        const QuestionInfo *info = question_info((Question)question);
        const char *key = usual_key(in, (Question)question, who), *name = strchr(key, '.');
        name = name ? name + 1 : key;
        suggestions_offer(&any, name, key);
        if (info->asked_of != so_far->outsider || (info->only && info->only != who))
            continue;
        suggestions_offer(&own, name, key);
        text_add_item(&all, ", ", name);
    }
    if (all.length < LONGEST_LISTING)
        diagnostic_help(in->error, "its questions are %s", text_chars(&all));
    else
        diagnostic_help(in->error,
                        "judge the case without this choice: a pending verdict names the key that it needs");
    if (!suggestions_help(&own, in->error))
        suggestions_help(&any, in->error);
    text_free(&all);
    return false;
}

static bool read_who(Intake *in, const Node *step, KeySoFar *so_far)
{
    so_far->key.who = (Faction)vocabulary_find(VOCABULARY_FACTION, step->text);
    if (so_far->key.who)
        return true;
    so_far->outsider = (Outsider)vocabulary_find(VOCABULARY_OUTSIDER, step->text);
    if (so_far->outsider)
        return true;
    node_fault(step, in->error, "a choice's key starts with a faction, `chance` or `table`, not `%.80s`",
               step->text);
    Suggestions close = suggestions_for(step->text);
    suggestions_offer_ids(&close, VOCABULARY_FACTION);
    suggestions_offer_ids(&close, VOCABULARY_OUTSIDER);
    EACH_ID (question, VOCABULARY_QUESTION) {
        const char *key = usual_key(in, (Question)question, NO_FACTION);
        suggestions_offer(&close, id_text(VOCABULARY_QUESTION, question), key);
        suggestions_offer(&close, key, key);
    }
    if (!suggestions_help(&close, in->error))
        diagnostic_help(in->error, "write WHO.QUESTION, as in `moritani.terror`");
    return false;
}

static bool read_question(Intake *in, const Node *step, KeySoFar *so_far)
{
    const char *id = step->text;
    if (so_far->outsider)
        id = arena_format(in->arena, "%s.%s", id_text(VOCABULARY_OUTSIDER, so_far->outsider), id);
    const Question question = (Question)vocabulary_find(VOCABULARY_QUESTION, id);
    const QuestionInfo *info = question_info(question);
    if (!question || info->asked_of != so_far->outsider)
        return unknown_question(in, step, so_far);
    if (info->only && info->only != so_far->key.who) {
        node_fault(step, in->error, "`%s` is a question for %s alone, not for %s",
                   id_text(VOCABULARY_QUESTION, question), name_of(VOCABULARY_FACTION, info->only).called,
                   name_of(VOCABULARY_FACTION, so_far->key.who).called);
        diagnostic_help(in->error, "did you mean `%s`?", usual_key(in, question, NO_FACTION));
        return false;
    }
    so_far->key.question = question;
    return true;
}

static bool read_qualifier(Intake *in, const Node *step, ChoiceKey *key)
{
    if (!key->occurrence && is_digits(step->text)) {
        int number = 0;
        if (!read_number(in, (Entry){step, step, NO_FACTION}, 1, MOST_OCCURRENCES, &number))
            return node_fault(step, in->error, "the count in a choice's key must be from 1 to %d",
                              MOST_OCCURRENCES);
        key->occurrence = (uint8_t)number;
        return true;
    }
    const bool open = !key->about && !key->occurrence;
    if (open)
        key->about = (Faction)vocabulary_find(VOCABULARY_FACTION, step->text);
    if (open && key->about)
        return true;
    node_fault(step, in->error, "`%.80s` cannot follow `%s` in a choice's key", step->text,
               usual_key(in, key->question, key->who));
    if (!open || !suggest_id(VOCABULARY_FACTION, step->text, in->error))
        diagnostic_help(in->error,
                        "only the entrant and then a count may follow; an answer with several parts "
                        "is a map, such as {to: carthag, forces: 2}");
    return false;
}

static bool read_steps(Intake *in, const Node *path, KeySoFar *so_far)
{
    for (const char *at = path->text;; at++) {
        const size_t length = strcspn(at, ".");
        const Node *step = scalar_part(in, path, at, length);
        bool read = false;
        if (!so_far->key.who && !so_far->outsider)
            read = read_who(in, step, so_far);
        else
            read = so_far->key.question ? read_qualifier(in, step, &so_far->key)
                                        : read_question(in, step, so_far);
        at += length;
        if (!read || !*at)
            return read;
    }
}

static bool finish_key(Intake *in, const Node *path, KeySoFar so_far, ChoiceKey *key)
{
    *key = so_far.key;
    key->occurrence = key->occurrence ? key->occurrence : 1;
    if (key->question)
        return true;
    node_fault(path, in->error, "`%.80s` names no question", path->text);
    diagnostic_help(in->error, "write WHO.QUESTION, as in `moritani.terror`");
    return false;
}

bool read_choice_key(Intake *in, const Node *text, ChoiceKey *key)
{
    KeySoFar so_far = {0};
    return read_steps(in, text, &so_far) && finish_key(in, text, so_far, key);
}

static bool answered_twice(Intake *in, const Node *node, const ChoiceKey *key)
{
    Text text = {0};
    choice_key_text(key, &text);
    node_fault(node, in->error, "`%s` is answered twice", text_chars(&text));
    diagnostic_help(in->error, "for the second time that it is asked, end the key with `.2`");
    text_free(&text);
    return false;
}

/* Marks hold the addresses of choices, so they follow when the array moves. */
static void make_room(Intake *in, Action *action)
{
    const Choice *old = action->choices;
    action->choices = arena_grow(in->arena, action->choices, action->choice_count, sizeof(Choice));
    for (size_t i = 0; old && old != action->choices && in->marks && i < in->marks->count; i++) {
        Mark *mark = &in->marks->items[i];
        const uintptr_t offset = (uintptr_t)mark->address - (uintptr_t)old;
        if (offset < action->choice_count * sizeof(Choice))
            mark->address = (const char *)action->choices + offset;
    }
}

static bool put_choice(Chooser chooser, Entry entry, ChoiceKey key)
{
    Action *action = chooser.action;
    const size_t index = choice_index(action, &key);
    const bool known = index < action->choice_count;
    if (known && !chooser.overriding)
        return answered_twice(chooser.in, entry.key, &key);
    if (!is_given(entry)) {
        if (known)
            action->choices[index] = action->choices[--action->choice_count];
        return true;
    }
    if (index == MOST_CHOICES)
        return node_fault(entry.key, chooser.in->error, "an action takes at most %d choices", MOST_CHOICES);
    if (!known) {
        make_room(chooser.in, action);
        action->choice_count++;
    }
    Choice *choice = memset(&action->choices[index], 0, sizeof *choice);
    choice->key = key;
    intake_mark(chooser.in, choice, sizeof *choice, (Entry){.value = entry.key});
    entry.owner = key.who;
    return read_answer(chooser.in, entry, key.question, &choice->answer);
}

/* Whether a map goes on with the key, as `terror: {emperor: reveal}` does, and is not the answer. */
static bool continues_key(const Node *value, const ChoiceKey *key)
{
    if (value->kind != NODE_MAP || !key->question)
        return value->kind == NODE_MAP;
    if (value->count == 0)
        return false;
    const TermKey term = question_info(key->question)->value;
    const bool answered_by_map = term && (term_field(term)->by || term_field(term)->type == FIELD_ORIGIN);
    return is_digits(value->keys[0]->text) ||
           (!answered_by_map && is_name_in(VOCABULARY_FACTION, value->keys[0]));
}

static bool read_choice(Chooser chooser, Entry entry, KeySoFar so_far)
{
    if (!read_steps(chooser.in, entry.key, &so_far))
        return false;
    if (!is_given(entry) && !so_far.key.question)
        return true;
    ChoiceKey key;
    if (!continues_key(entry.value, &so_far.key))
        return finish_key(chooser.in, entry.key, so_far, &key) && put_choice(chooser, entry, key);
    for (size_t i = 0; i < entry.value->count; i++)
        if (!read_choice(chooser, entry_at(entry.value, i, NO_FACTION), so_far))
            return false;
    return true;
}

bool read_choices(Intake *in, Entry entry, Action *action)
{
    if (!need_map(in, entry, "a map, such as {moritani.terror: reveal}"))
        return false;
    for (size_t i = 0; i < entry.value->count; i++)
        if (!read_choice((Chooser){in, action, false}, entry_at(entry.value, i, NO_FACTION), (KeySoFar){0}))
            return false;
    return true;
}

bool read_overriding_choice(Intake *in, Entry entry, Action *action)
{
    return read_choice((Chooser){in, action, true}, entry, (KeySoFar){0});
}

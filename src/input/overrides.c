#include "input/overrides.h"

#include <stdlib.h>
#include <string.h>

#include "base/name.h"
#include "input/action.h"
#include "input/alliances.h"
#include "input/choices.h"
#include "input/names.h"
#include "input/oddities.h"
#include "input/paths.h"
#include "input/scalars.h"
#include "input/signed_numbers.h"
#include "input/synonyms.h"

/* PATH=VALUE. */
typedef struct Statement {
    Node *path, *steps, *value;
    size_t index;
} Statement;

typedef struct Statements {
    Statement *items;
    size_t count;
} Statements;

static int wholes_first(const void *one, const void *other)
{
    const Statement *a = one, *b = other;
    if (a->steps->count != b->steps->count)
        return a->steps->count < b->steps->count ? -1 : 1;
    return a->index < b->index ? -1 : 1;
}

/* A whole comes before its parts, so that no word wipes out another, in whatever order they were typed. */
static bool read_statements(Intake *in, Words words, Statements *read)
{
    *read = (Statements){arena_take(in->arena, (words.count + 1) * sizeof(Statement)), words.count};
    for (size_t i = 0; i < words.count; i++) {
        Statement *statement = &read->items[i];
        statement->index = i;
        if (!read_word(in, words.items[i], &statement->path, &statement->value))
            return false;
        statement->steps = path_steps(in, statement->path);
        if (!statement->steps)
            return false;
    }
    qsort(read->items, read->count, sizeof(Statement), wholes_first);
    return true;
}

static bool contradiction(Intake *in, const Node *key, const Node *earlier, const Node *later)
{
    if (earlier && earlier->kind == NODE_SCALAR && later->kind == NODE_SCALAR)
        node_fault(key, in->error, "`%.80s` is given twice, as `%.80s` and as `%.80s`", key->text,
                   earlier->text, later->text);
    else
        node_fault(key, in->error, "`%.80s` is given twice, with different values", key->text);
    diagnostic_help(in->error, "keep one of the two");
    return false;
}

/* Enters the words in `said`, a map of all that the command line has stated, unless they contradict it. */
static bool note_words(Intake *in, Node *said, Words words)
{
    Statements read;
    if (!read_statements(in, words, &read))
        return false;
    for (const Statement *each = read.items; each < read.items + read.count; each++) {
        const Node *earlier = said;
        for (size_t i = 0; i < each->steps->count; i++)
            earlier = part_under(earlier, each->steps->items[i]->text);
        if (earlier && (is_signed(earlier) || is_signed(each->value) || !same_value(earlier, each->value)))
            return contradiction(in, each->path, earlier, each->value);
        if (!node_put_path(in, said, each->steps, each->value))
            return false;
    }
    return true;
}

static Node *map_within(Intake *in, const Node *said, const char *key)
{
    Node *map = node_get(said, key);
    return map && map->kind == NODE_MAP ? map : word_map(in->arena);
}

static bool check_words(Intake *in, const Overrides *overrides, Words terms)
{
    Node *said = word_map(in->arena);
    if (!note_words(in, said, overrides->sets) || !note_words(in, map_within(in, said, "action"), terms) ||
        !note_words(in, map_within(in, said, "rulings"), overrides->rulings))
        return false;
    const Node *view = node_get(said, "view");
    if (!view)
        return true;
    node_fault(view, in->error, "`view` is not a fact, and stating it would hide nothing");
    diagnostic_help(in->error, "write `--view %.40s`", view->text);
    return false;
}

static bool names_an_ally(const Statement *statement)
{
    return statement->steps->count == 2 && name_equal(statement->steps->items[0]->text, "alliances");
}

/* `alliances.guild=fremen` keeps the file's other alliances. `said` has the factions of earlier such words.
 */
static bool put_ally(Intake *in, Node *root, const Statement *statement, FactionSet *said)
{
    Node *key = statement->steps->items[0];
    const Entry old = {key, node_get(root, key->text), NO_FACTION};
    const Entry pair = {statement->steps->items[1], statement->value, NO_FACTION};
    Alliances alliances = {0};
    Id one = 0, other = 0;
    if ((is_given(old) && !read_alliances(in, old, &alliances)) ||
        !read_key_id(in, pair, VOCABULARY_FACTION, &one) ||
        (!says_none(pair.value) && !read_id(in, pair, VOCABULARY_FACTION, NULL, &other)))
        return false;
    if (one == other)
        return refuse_own_ally(in, pair.value, (Faction)one);
    const Alliances before = alliances;
    change_alliance(&alliances, (Faction)one, (Faction)other);
    EACH_IN_SET (faction, *said) {
        if (alliance_of(&before, faction) != alliance_of(&alliances, faction))
            return node_fault(pair.value, in->error, "the ally of `%s` is given twice, with different values",
                              id_text(VOCABULARY_FACTION, faction));
    }
    *said |= set_of((Faction)one) | set_of((Faction)other);
    node_put(in->arena, root, key, list_of_alliances(in->arena, pair.value, &alliances), same_key);
    return true;
}

/* `map` is read as a `record`; that is NULL where the map is new, so that a sign has nothing to add to. */
static bool put_words(Intake *in, const Record *record, Node *map, Words words)
{
    Statements read;
    if (!read_statements(in, words, &read))
        return false;
    FactionSet allied = 0;
    for (const Statement *each = read.items; each < read.items + read.count; each++) {
        const bool put = record == &POSITION_RECORD && names_an_ally(each)
                             ? put_ally(in, map, each, &allied)
                             : add_signed_numbers(in, record, map, each->steps, each->value) &&
                                   node_put_path(in, map, each->steps, each->value);
        if (!put)
            return false;
    }
    return true;
}

static Node *replace_action(Intake *in, Node *root, const char *name)
{
    Node *action = word_map(in->arena), *kind = word_scalar(in->arena, name);
    node_put(in->arena, action, word_scalar(in->arena, "do"), kind, name_equal);
    node_put(in->arena, root, word_scalar(in->arena, "action"), action, name_equal);
    if (node_get(root, "actions"))
        node_put(in->arena, root, word_scalar(in->arena, "actions"),
                 node_at(in->arena, action, NODE_EMPTY, ""), name_equal);
    return action;
}

static Node *last_action(const Node *root)
{
    Node *actions = actions_in(root);
    if (actions && actions->kind == NODE_LIST && actions->count)
        actions = actions->items[actions->count - 1];
    return actions && actions->kind == NODE_MAP ? actions : NULL;
}

bool override_document(Intake *in, const Overrides *overrides, Node *root)
{
    const Words words = overrides->action;
    const bool named = words.count && !strchr(words.items[0], '=');
    const Words terms = named ? (Words){words.items + 1, words.count - 1} : words;
    if (!words.count && !overrides->sets.count && !overrides->rulings.count)
        return true;
    if (!check_words(in, overrides, terms) || !put_words(in, &POSITION_RECORD, root, overrides->sets))
        return false;
    if (words.count == 0)
        return true;
    if (named)
        return put_words(in, NULL, replace_action(in, root, words.items[0]), terms);
    Node *action = last_action(root);
    if (action)
        return put_words(in, &TERMS_RECORD, action, terms);
    node_fault(word_scalar(in->arena, words.items[0]), in->error, "there is no action for `%.80s` to amend",
               words.items[0]);
    diagnostic_help(in->error, "name the action first, as in `ship by=emperor`; state a fact with --set");
    return false;
}

/* Enters the choice in `said`, which holds those that the command line has given for the same action. */
static bool note_choice(Intake *in, Entry entry, Action *said)
{
    Action given = {0};
    if (!read_overriding_choice(in, entry, &given))
        return false;
    for (size_t i = 0; i < given.choice_count; i++) {
        const Choice *new = &given.choices[i];
        const size_t index = choice_index(said, &new->key);
        const Answer *old = index < said->choice_count ? &said->choices[index].answer : &new->answer;
        if (old->word != new->answer.word || !records_equal(&TERMS_RECORD, &old->terms, &new->answer.terms))
            return contradiction(in, entry.key, NULL, entry.value);
    }
    return read_overriding_choice(in, entry, said);
}

/* `said` has an item for each action; it is NULL where there is only one word. */
static bool override_choice(Intake *in, const char *word, Case *proposal, Action *said)
{
    Node *key = NULL, *value = NULL;
    if (!read_word(in, word, &key, &value))
        return false;
    if (proposal->action_count == 0)
        return node_fault(key, in->error, "there is no action for the choice `%.80s`", key->text);
    size_t index = proposal->action_count - 1;
    const size_t digits = strspn(key->text, "0123456789");
    if (digits && key->text[digits] == ':') {
        index = strtoul(key->text, NULL, 10);
        if (index >= proposal->action_count)
            return node_fault(key, in->error, "there is no action %.*s: they are numbered from 0 to %zu",
                              (int)digits, key->text, proposal->action_count - 1);
        key->text += digits + 1;
    }
    const Entry entry = {key, value, NO_FACTION};
    return (!said || note_choice(in, entry, &said[index])) &&
           read_overriding_choice(in, entry, &proposal->actions[index]);
}

static bool override_ruling(Intake *in, const char *word, Readings *readings)
{
    Node *key = NULL, *value = NULL;
    if (!read_word(in, word, &key, &value))
        return false;
    const Entry entry = {key, value, NO_FACTION};
    Id ruling = 0;
    Reading reading = NO_READING;
    if (!read_key_id(in, entry, VOCABULARY_RULING, &ruling) ||
        !read_reading(in, entry, (Ruling)ruling, &reading))
        return false;
    readings_set(readings, (Ruling)ruling, reading, SET_BY_FLAG);
    return true;
}

bool override_case(Intake *in, const Overrides *overrides, Case *proposal)
{
    proposal->pass = proposal->pass || overrides->pass;
    proposal->seeded = overrides->seeded;
    proposal->seed = overrides->seed;
    Action *said = overrides->choices.count > 1
                       ? arena_take(in->arena, (proposal->action_count + 1) * sizeof *said)
                       : NULL;
    for (size_t i = 0; i < overrides->choices.count; i++)
        if (!override_choice(in, overrides->choices.items[i], proposal, said))
            return false;
    for (size_t i = 0; i < overrides->rulings.count; i++)
        if (!override_ruling(in, overrides->rulings.items[i], &proposal->readings))
            return false;
    return true;
}

#include "input/spoken.h"

#include <string.h>

#include "base/name.h"
#include "base/utf8.h"
#include "input/action.h"
#include "input/alliances.h"
#include "input/names.h"
#include "input/oddities.h"
#include "input/paths.h"
#include "input/synonyms.h"
#include "talk/wording.h"

#define ALLIANCES "alliances."

/* A sentence that has been read, on its way into the document. */
typedef struct Taking {
    Intake *in;
    Speech *speech;
    const Node *sentence;
    Heard heard;
    Node here; /* at the words of the statement in hand, so that a fault in a value is shown there */
} Taking;

static Node words_of(const Node *sentence, Stretch said)
{
    return (Node){.source = sentence->source,
                  .start = (uint32_t)utf8_count(sentence->text, said.start),
                  .length = (uint32_t)utf8_count(sentence->text + said.start, said.end - said.start)};
}

bool refuse_sentence(const Node *sentence, const Refusal *refusal, Diagnostic *error)
{
    const Node words = words_of(sentence, refusal->said);
    node_fault(&words, error, "%s", refusal->cause);
    diagnostic_help(error, "%s", refusal->help);
    return false;
}

static Node *node_here(Taking *taking, NodeKind kind, const char *text)
{
    return node_at(taking->in->arena, &taking->here, kind, text);
}

static void move_here(Taking *taking, Node *node)
{
    node->source = taking->sentence->source;
    node->start = taking->here.start;
    node->length = taking->here.length;
    for (size_t i = 0; i < node->count; i++) {
        move_here(taking, node->items[i]);
        if (node->kind == NODE_MAP)
            move_here(taking, node->keys[i]);
    }
}

/* The place of the key's value in the map, made if need be. A file may spell the key in another way. */
static Node **place_under(Taking *taking, Node *map, const char *key)
{
    for (size_t i = 0; i < map->count; i++)
        if (strcmp(map->keys[i]->text, key) == 0 ||
            (map->keys[i]->source != taking->sentence->source && same_key(map->keys[i]->text, key)))
            return &map->items[i];
    node_put(taking->in->arena, map, node_here(taking, NODE_SCALAR, key), node_here(taking, NODE_EMPTY, ""),
             name_equal);
    return &map->items[map->count - 1];
}

static Node *value_of(Taking *taking, const Statement *statement)
{
    if (*statement->value == '"')
        return node_here(taking, NODE_SCALAR,
                         arena_text(taking->in->arena, statement->value + 1, strlen(statement->value) - 2));
    Text word = {0};
    text_add(&word, "value=");
    write_statement_value(statement, &word);
    Node *key = NULL, *value = NULL;
    const bool read = read_word(taking->in, text_chars(&word), &key, &value);
    text_free(&word);
    if (read)
        move_here(taking, value);
    else
        node_locate(&taking->here, taking->in->error);
    return read ? value : NULL;
}

/* Whatever lies in the way of the path is replaced. An empty map only says that there is one. */
static void put_at(Taking *taking, Node *map, const char *path, Node *value)
{
    Arena *arena = taking->in->arena;
    const size_t length = strcspn(path, ".");
    char *key = arena_text(arena, path, length);
    for (char *colon = key; (colon = strchr(colon, ':'));)
        *colon = '.';
    Node **place = place_under(taking, map, key);
    const bool reaches_in = path[length] || (value->kind == NODE_MAP && !value->count);
    if (!reaches_in)
        *place = value;
    else if ((*place)->kind != NODE_MAP)
        *place = node_here(taking, NODE_MAP, "");
    if (path[length])
        put_at(taking, *place, path + length + 1, value);
}

/* The sentence's modules join the case's. */
static Node *with_modules_before(Taking *taking, const Node *said)
{
    const Case *before = taking->speech->setting.before;
    Node *modules = node_here(taking, NODE_LIST, "");
    for (size_t i = 0; i < said->count; i++)
        node_append(taking->in->arena, modules, said->items[i]);
    for (int i = 0; before && i < before->position.modules.count; i++) {
        const char *module = id_text(VOCABULARY_MODULE, before->position.modules.items[i]);
        bool listed = false;
        for (size_t k = 0; k < said->count; k++)
            listed |= strcmp(said->items[k]->text, module) == 0;
        if (!listed)
            node_append(taking->in->arena, modules, node_here(taking, NODE_SCALAR, module));
    }
    return modules;
}

/* Puts the facts into the case, and the terms into `actions`, whose item `first` is the sentence's first. */
static bool put_statements(Taking *taking, Node *actions, size_t first)
{
    const Case *before = taking->speech->setting.before;
    Alliances alliances = before ? before->position.alliances : (Alliances){0};
    const Statements *statements = &taking->heard.statements;
    for (const Statement *statement = statements->items;
         statement && statement < statements->items + statements->count; statement++) {
        taking->here = words_of(taking->sentence, statement->said);
        const char *path = NULL;
        const int action = statement_action(statement, &path);
        if (starts_with(path, ALLIANCES)) {
            change_alliance(&alliances,
                            (Faction)vocabulary_find(VOCABULARY_FACTION, path + strlen(ALLIANCES)),
                            (Faction)vocabulary_find(VOCABULARY_FACTION, statement->value));
            put_at(taking, taking->speech->root, "alliances",
                   list_of_alliances(taking->in->arena, &taking->here, &alliances));
            continue;
        }
        Node *value = value_of(taking, statement);
        if (!value)
            return false;
        if (statement->list && strcmp(path, "modules") == 0)
            value = with_modules_before(taking, value);
        while (action >= 0 && actions->count <= first + (size_t)action)
            node_append(taking->in->arena, actions, node_here(taking, NODE_MAP, ""));
        put_at(taking, action < 0 ? taking->speech->root : actions->items[first + (size_t)action],
               path + (action >= 0), value);
    }
    return true;
}

/* The case's actions as a list of their own, which the case has under `action` from now on. */
static Node *own_actions(Intake *in, Node *root)
{
    Node *given = actions_in(root), *list = node_at(in->arena, word_map(in->arena), NODE_LIST, "");
    for (size_t i = 0; given && i < item_count(given); i++)
        node_append(in->arena, list, given->kind == NODE_LIST ? given->items[i] : given);
    if (given && given == node_get(root, "actions"))
        node_put(in->arena, root, word_scalar(in->arena, "actions"), node_at(in->arena, list, NODE_EMPTY, ""),
                 name_equal);
    node_put(in->arena, root, word_scalar(in->arena, "action"), list, name_equal);
    return list;
}

/* An action that is only its name becomes a map, so that it can be amended. */
static void spell_out_last(Taking *taking, Node *actions)
{
    Node **last = &actions->items[actions->count - 1], *name = *last;
    if (name->kind != NODE_SCALAR)
        return;
    *last = node_here(taking, NODE_MAP, "");
    put_at(taking, *last, "do", name);
}

/* A later sentence's fact takes the place of an earlier one's. */
static void note_facts(Taking *taking)
{
    Statements *facts = &taking->speech->facts;
    const Statements *said = &taking->heard.statements;
    for (const Statement *fact = said->items; fact && fact < said->items + said->count; fact++) {
        const char *path = NULL;
        size_t at = 0;
        if (statement_action(fact, &path) >= 0)
            continue;
        while (at < facts->count && strcmp(facts->items[at].path, path) != 0)
            at++;
        if (at == facts->count)
            statements_add(facts, *fact, taking->in->arena);
        facts->items[at] = *fact;
    }
}

const char *word_understood(const Speech *speech, const Case *proposal, Arena *arena)
{
    if (!speech->has_actions && !speech->facts.count)
        return NULL;
    Statements all = {0};
    for (size_t i = 0; speech->has_actions && i < proposal->action_count; i++)
        state_action(&all, &proposal->actions[i], i, arena);
    for (size_t i = 0; i < speech->facts.count; i++)
        statements_add(&all, speech->facts.items[i], arena);
    Text words = {0};
    word_statements(&all, &words);
    return arena_keep(arena, &words);
}

static bool take(Intake *in, Speech *speech, const Node *sentence, bool appends)
{
    Taking taking = {.in = in, .speech = speech, .sentence = scalar_alone(in->arena, sentence)};
    const Heard *heard = &taking.heard;
    if (!read_sentence(sentence->text, &speech->setting, in->arena, &taking.heard))
        return refuse_sentence(taking.sentence, &heard->refusal, in->error);
    Node *actions = own_actions(in, speech->root);
    if (heard->amends)
        spell_out_last(&taking, actions);
    else if (heard->action_count && !appends)
        actions->count = 0;
    note_facts(&taking);
    speech->has_actions |= heard->action_count > 0;
    speech->setting.speaker = heard->speaker;
    return put_statements(&taking, actions, actions->count - heard->amends);
}

bool take_sentence(Intake *in, Speech *speech, const Node *sentence)
{
    return take(in, speech, sentence, false);
}

static bool is_sentence(const Node *action)
{
    return action->kind == NODE_SCALAR && strpbrk(action->text, " \n") &&
           !is_name_in(VOCABULARY_ACTION_KIND, action);
}

const Node *take_out_spoken_actions(Intake *in, Node *root)
{
    const Node *given = actions_in(root);
    bool spoken = given && is_sentence(given);
    for (size_t i = 0; given && given->kind == NODE_LIST && i < given->count; i++)
        spoken |= is_sentence(given->items[i]);
    /* The reader refuses a longer list, and putting each back would take time and memory first. */
    if (!spoken || given->count > MOST_ACTIONS)
        return NULL;
    Node *kept = own_actions(in, root), *taken = arena_take(in->arena, sizeof *taken);
    *taken = *kept;
    kept->count = 0;
    return taken;
}

bool put_back_action(Intake *in, Speech *speech, Node *action)
{
    if (is_sentence(action))
        return take(in, speech, action, true);
    node_append(in->arena, own_actions(in, speech->root), action);
    return true;
}

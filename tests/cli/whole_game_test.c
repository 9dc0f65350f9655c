/* A game judged as one list of actions, and the same game piped from verdict to verdict. */
#include <stdio.h>
#include <yaml.h>

#include "support/run.h"

#define GAME "positions/games/advanced.yaml"

enum { MOST_WORDS = 40, WORD_SIZE = 120 };

typedef struct Call {
    const char *arguments[MOST_WORDS + 1];
    char words[MOST_WORDS][WORD_SIZE];
    int count;
} Call;

static const char *scalar(yaml_document_t *document, int index)
{
    const yaml_node_t *node = yaml_document_get_node(document, index);
    return node->type == YAML_SCALAR_NODE ? (const char *)node->data.scalar.value : NULL;
}

static void add_word(Call *call, const char *path, const char *key, const char *value)
{
    cr_assert_lt(call->count, MOST_WORDS);
    snprintf(call->words[call->count], WORD_SIZE, "%s%s%s%s", path, key, *key ? "=" : "", value);
    call->arguments[call->count] = call->words[call->count];
    call->count++;
}

/* An action as a user types it: `ship by=emperor forces.elite=5 --choose=bene-gesserit.advisor=pass`. */
static void add_fields(Call *call, yaml_document_t *document, int index, const char *path)
{
    const yaml_node_t *map = yaml_document_get_node(document, index);
    cr_assert_eq(map->type, YAML_MAPPING_NODE);
    for (const yaml_node_pair_t *pair = map->data.mapping.pairs.start; pair < map->data.mapping.pairs.top;
         pair++) {
        const char *key = scalar(document, pair->key), *value = scalar(document, pair->value);
        char inner[WORD_SIZE];
        snprintf(inner, sizeof inner, "%s%s.", path, key);
        if (value)
            add_word(call, path, strcmp(key, "do") == 0 ? "" : key, value);
        else
            add_fields(call, document, pair->value, strcmp(key, "choices") == 0 ? "--choose=" : inner);
    }
}

static const yaml_node_t *load_actions(yaml_document_t *document)
{
    const char *text = file_contents(GAME);
    yaml_parser_t parser;
    cr_assert(yaml_parser_initialize(&parser));
    yaml_parser_set_input_string(&parser, (const unsigned char *)text, strlen(text));
    cr_assert(yaml_parser_load(&parser, document));
    yaml_parser_delete(&parser);
    const yaml_node_t *root = yaml_document_get_root_node(document);
    for (const yaml_node_pair_t *pair = root->data.mapping.pairs.start; pair < root->data.mapping.pairs.top;
         pair++)
        if (strcmp(scalar(document, pair->key), "actions") == 0)
            return yaml_document_get_node(document, pair->value);
    return NULL;
}

Test(whole_game, piping_each_verdict_into_the_next_action_ends_where_the_list_does)
{
    const Run whole = MENTAT(NULL, "judge", GAME, "--json");
    assert_status(whole, 0);
    assert_json(run_json(&whole, 0), "position.winners", "[\"emperor\",\"harkonnen\"]");

    yaml_document_t document;
    const yaml_node_t *actions = load_actions(&document);
    cr_assert(actions);
    Run step = {.out = file_contents(GAME)};
    for (const yaml_node_item_t *item = actions->data.sequence.items.start;
         item < actions->data.sequence.items.top; item++) {
        Call call = {.arguments = {"judge", "--json", "--pass", "-"}, .count = 4};
        add_fields(&call, &document, *item, "");
        step = run_mentat(step.out, call.arguments);
        assert_status(step, 0);
    }
    yaml_document_delete(&document);
    assert_json(run_json(&step, 0), "position", json_text_at(run_json(&whole, 0), "position"));
}

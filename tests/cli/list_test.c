#include "input/keys.h"
#include "model/case.h"
#include "support/run.h"

Test(list, ids_come_with_their_figures)
{
    assert_has(MENTAT(NULL, "list", "factions", "--json").out,
               "{\"id\":\"harkonnen\",\"name\":\"Harkonnen\",\"spice\":10,\"forces\":20,\"elite\":0,"
               "\"free_revival\":2,\"hand_limit\":8,\"elite_name\":null,\"colour\":\"#");
    assert_has(MENTAT(NULL, "list", "leaders", "--json").out,
               "\"name\":\"Stilgar\",\"faction\":\"fremen\",\"strength\":7");
    assert_has(MENTAT(NULL, "list", "cards", "--json").out,
               "\"name\":\"Karama\",\"category\":\"special\",\"base\":2");
    assert_has(
        MENTAT(NULL, "list", "places", "--json").out,
        "\"name\":\"Red Chasm\",\"kind\":\"sand\",\"sectors\":[7],\"storm\":\"exposed\",\"spice_blow\":8,"
        "\"blow_sector\":7,\"borders\":[\"pasty-mesa\",\"south-mesa\"]");
}

Test(list, gives_a_picker_its_names_and_each_card_its_places_in_a_plan)
{
    const Run names = MENTAT(NULL, "list", "names", "--json");
    assert_has(names.out, "{\"kind\":\"module\",\"id\":\"tech-tokens\",\"name\":\"Tech Tokens\"}");
    assert_has(names.out, "{\"kind\":\"place\",\"id\":\"old-gap/10\",");
    assert_has(MENTAT(NULL, "list", "factions", "--json").out, "\"elite_name\":\"Sardaukar\"");
    const Run slots = run_shell(NULL, "\"$MENTAT\" list cards --json | jq -c '[.id, .slots]'");
    assert_has(slots.out, "[\"lasgun\",[\"weapon\"]]");
    assert_has(slots.out, "[\"baliset\",[\"weapon\",\"defense\"]]");
    assert_has(slots.out, "[\"karama\",[]]");
}

Test(list, every_action_and_question_has_a_row)
{
    const Run actions = MENTAT(NULL, "list", "actions", "--json"),
              questions = MENTAT(NULL, "list", "questions", "--json");
    EACH_ID (id, VOCABULARY_ACTION_KIND) {
        cr_assert_str_eq(json_string_value(json_at(run_json(&actions, id - 1), "id")),
                         id_text(VOCABULARY_ACTION_KIND, id));
    }
    EACH_ID (id, VOCABULARY_QUESTION) {
        assert_has(json_string_value(json_at(run_json(&questions, id - 1), "key")),
                   id_text(VOCABULARY_QUESTION, id));
    }
    assert_has(questions.out, "{\"key\":\"ecaz.ambassador\",\"words\":[\"trigger\",\"pass\"]");
    assert_has(questions.out, "{\"key\":\"WHO.karama\"");
}

Test(list, keys_are_whole_paths)
{
    const Run keys = MENTAT(NULL, "list", "keys", "--json");
    assert_has(keys.out, "{\"in\":\"position\",\"key\":\"storm\",\"value\":\"number, 1 to 18\"");
    assert_has(keys.out, "\"key\":\"board.PLACE.forces.FACTION\",\"value\":\"group\"");
    assert_has(keys.out, "{\"in\":\"action\",\"key\":\"plans.FACTION.dial\"");
}

Test(list, markdown_is_a_table_and_a_slip_is_named)
{
    assert_has(MENTAT(NULL, "list", "actions", "--format", "markdown").out,
               "| id | phase | required | fields | about |\n| --- | --- | --- | --- | --- |\n| ship |");
    assert_has(MENTAT(NULL, "list", "leadres").err, "did you mean `leaders`?");
}

Test(list, keys_has_every_key_that_the_schema_allows_in_a_case)
{
    const Run keys = MENTAT(NULL, "list", "keys", "--json"), schema = MENTAT(NULL, "schema", "case");
    json_t *root = json_loads(schema.out, 0, NULL), *properties = json_object_get(root, "properties");
    cr_assert(json_object_get(properties, "expect"));
    for (void *at = json_object_iter(properties); at; at = json_object_iter_next(properties, at)) {
        const char *key = json_object_iter_key(at);
        const Keys position = {.record = &POSITION_RECORD};
        if (keys_find(&position, key) < keys_count(&position))
            continue;
        char row[80];
        snprintf(row, sizeof row, "{\"in\":\"case\",\"key\":\"%s\"", key);
        assert_has(keys.out, row);
    }
    json_decref(root);
}

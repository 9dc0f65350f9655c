#include <string.h>

#include "input/reading.h"

#define ORDER RULING_AMBASSADOR_TERROR_ORDER

Test(input_reader, words_replace_or_amend_the_action)
{
    const Case *proposal =
        case_with("actions: [{do: collect}, {do: victory}]",
                  (Overrides){.action = SOME_WORDS("Ship", "by=Emp", "to=Tuek's Sietch", "forces=2")});
    cr_assert(proposal->action_count == 1 && proposal->actions[0].terms.to == PLACE_TUEKS_SIETCH);
    proposal = case_with(SHIPMENT, (Overrides){.action = SOME_WORDS("troops.sardaukar=2")});
    cr_assert(group_equal(proposal->actions[0].terms.forces, (Group){.regular = 3, .elite = 2}));
    cr_assert(strstr(fault_with("storm: 1", (Overrides){.action = SOME_WORDS("by=guild")}), "no action"));
}

Test(input_reader, a_fact_is_set_under_any_spelling)
{
    const Position *p =
        &case_with("factions: {BG: {spice: 1, cards: shield}}\nstorm: 3",
                   (Overrides){.sets = SOME_WORDS("factions.bene-gesserit.hand=lasgun,kulon", "storm=")})
             ->position;
    cr_assert(p->factions[BENE_GESSERIT].spice == 1 && p->factions[BENE_GESSERIT].hand.count == 2);
    cr_assert_eq(p->storm, 0);
}

Test(input_reader, a_choice_goes_to_its_action)
{
    static const char TEXT[] = "actions: [{do: collect, choices: {moritani: {terror: pass}}}, {do: victory}]";
    const Case *proposal = case_with(
        TEXT, (Overrides){.choices = SOME_WORDS("0:moritani.terror=reveal", "ecaz.ambassador=trigger")});
    cr_assert(proposal->actions[0].choice_count == 1 &&
              proposal->actions[0].choices[0].answer.word == REPLY_REVEAL);
    cr_assert_eq(proposal->actions[1].choices[0].key.question, QUESTION_AMBASSADOR);
    cr_assert(strstr(fault_with(TEXT, (Overrides){.choices = SOME_WORDS("2:moritani.terror=pass")}),
                     "no action 2"));
}

Test(input_reader, a_flag_outranks_the_case_and_the_case_the_house)
{
    static const char TEXT[] = "rulings: {ambassador-terror-order: terror-first}";
    Overrides overrides = {0};
    readings_set(&overrides.house, ORDER, READING_AMBASSADOR_FIRST, SET_BY_HOUSE);
    cr_assert_eq(case_with("storm: 1", overrides)->readings.chosen[ORDER], READING_AMBASSADOR_FIRST);
    const Case *proposal = case_with(TEXT, overrides);
    cr_assert(proposal->readings.chosen[ORDER] == READING_TERROR_FIRST &&
              proposal->readings.set_by[ORDER] == SET_BY_CASE);
    cr_assert_eq(proposal->position.rulings[ORDER], READING_TERROR_FIRST);
    overrides.rulings = SOME_WORDS("ambassador-terror-order=storm-order");
    proposal = case_with(TEXT, overrides);
    cr_assert(proposal->readings.chosen[ORDER] == READING_STORM_ORDER &&
              proposal->readings.set_by[ORDER] == SET_BY_FLAG);
}

Test(input_reader, a_legal_verdict_stands_for_its_position)
{
    const Case *proposal =
        case_with("{\"format\": 1, \"id\": \"a\", \"title\": null, \"verdict\": \"legal\", "
                  "\"rulings\": [], \"steps\": [], \"position\": {\"storm\": 4}}",
                  (Overrides){.action = SOME_WORDS("collect")});
    cr_assert_str_eq(proposal->id, "a");
    cr_assert(proposal->position.storm == 4 && proposal->actions[0].kind == DO_COLLECT);
    assert_fault("{\"verdict\": \"pending\", \"position\": {}}", "a verdict of `pending`");
    assert_fault("verdict: legal\n" SHIPMENT, "belongs under `expect`");
    assert_fault("verdict: legal\nposition: {}\nstorm: 3", "`storm` belongs under `position`");
}

Test(input_reader, a_later_format_explains_its_unknown_keys)
{
    assert_fault("weather: fine\nformat: 2", "2:9 this mentat reads format 1, not format `2`");
}

Test(input_reader, a_fault_keeps_its_id_and_reading_goes_on)
{
    static const char TEXT[] = "storm: 0\nid: first\n---\nstorm: 2\n---\n" SHIPMENT;
    CaseReader *reader = case_reader_of_bytes("games.yaml", TEXT, strlen(TEXT), &(Overrides){0});
    const Case *proposal = NULL;
    Diagnostic error;
    cr_assert_eq(case_reader_next(reader, &proposal, &error), READ_FAULT);
    cr_assert_str_eq(proposal->id, "first");
    cr_assert_eq(case_reader_next(reader, &proposal, &error), READ_FAULT);
    cr_assert(error.line == 4 && strstr(error.cause, "no action"));
    cr_assert_eq(case_reader_next(reader, &proposal, &error), READ_CASE);
    cr_assert(!proposal->id && proposal->position.storm == 0);
    cr_assert_eq(case_reader_next(reader, &proposal, &error), READ_END);
    case_reader_close(reader);
}

Test(input_reader, what_yaml_allows_and_a_case_has_no_use_for)
{
    assert_fault("title: !urgent game", "1:8 `!` starts a YAML tag");
    assert_fault("factions: {emperor: {hand: [!lasgun ]}}", "1:29 `!` starts a YAML tag");
    assert_fault("<<: !x {storm: 3}", "starts a YAML tag");
    assert_fault("!x storm: 1", "1:1 `!` starts a YAML tag");
    assert_fault("factions: {[emperor]: {spice: 1}}", "1:12 a key must be a name, not a list");
    assert_fault("factions: {{emperor: {spice: 1}}}", "1:12 a key must be a name, not a map");
    assert_fault("factions: {emperor: {spice:10}}",
                 "1:22 a space is missing after the colon | write `spice: 10`");
    assert_fault("board: {arrakeen:10}", "write `arrakeen: 10`");
    cr_assert(strstr(fault_with("storm: 1", (Overrides){.sets = SOME_WORDS("board={arrakeen:10}")}),
                     "1:8 a space is missing"));
}

Test(input_reader, what_is_not_a_case)
{
    assert_fault("# nothing\n", "empty");
    assert_fault("- storm: 1", "not a list");
}

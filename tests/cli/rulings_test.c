#include <stdlib.h>

#include "model/case.h"
#include "support/cases.h"
#include "support/run.h"

#define CHOSEN(reading, setter) \
    "\"id\":\"ambassador-terror-order\",\"reading\":\"" reading "\",\"set_by\":\"" setter "\""
#define CASE_RULING "rulings: {ambassador-terror-order: terror-first}\n"

Test(rulings, a_flag_outranks_the_case_and_the_case_the_house)
{
    const char *house = scratch_file("house.yaml", "ambassador-terror-order: ambassador-first\n");
    assert_has(MENTAT(ATOMICS_CASE, "judge", "-", "--json", "--rulings", house).out,
               CHOSEN("ambassador-first", "house"));
    setenv("MENTAT_RULINGS", house, 1);
    assert_has(MENTAT(ATOMICS_CASE, "judge", "-", "--json").out, CHOSEN("ambassador-first", "house"));
    assert_has(MENTAT(ATOMICS_CASE CASE_RULING, "judge", "-", "--json").out, CHOSEN("terror-first", "case"));
    assert_has(MENTAT(ATOMICS_CASE CASE_RULING, "judge", "-", "--json", "--ruling",
                      "ambassador-terror-order=storm-order")
                   .out,
               CHOSEN("storm-order", "flag"));
}

Test(rulings, faulty_house_rulings_stop_the_judgment)
{
    const Run run = MENTAT(LEGAL_CASE, "judge", "-", "--rulings",
                           scratch_file("house.yaml", "ambassador-terror-order: frist\n"));
    assert_status(run, 2);
    assert_has(run.err, "house.yaml:1:");
    cr_assert_str_empty(run.out);
}

Test(rulings, one_ruling_is_explained_with_a_position_that_shows_the_difference)
{
    const Run run = MENTAT(NULL, "rulings", "ambassador-terror-order");
    assert_status(run, 0);
    assert_has(run.out, "Who goes first?");
    assert_has(run.out, "storm-order (the default)");
    assert_has(run.out, "Held by: treachery.online.");
    assert_has(run.out, "A position that shows the difference");
    assert_has(run.out, "Ecaz: spice  ");
    assert_has(MENTAT(NULL, "rulings", "ambasador-terror-order").err,
               "did you mean `ambassador-terror-order`?");
}

Test(rulings, a_source_narrows_the_list)
{
    assert_has(MENTAT(NULL, "rulings", "--source", "audit-entry-timing").out, "ambassador-terror-order");
    assert_lacks(MENTAT(NULL, "rulings", "--source", "audit-revival").out, "ambassador-terror-order");
    assert_status(MENTAT(NULL, "rulings", "--source", "nowhere"), 2);
}

Test(rulings, every_format_has_every_ruling)
{
    const Run json = MENTAT(NULL, "rulings", "--json"), list = MENTAT(NULL, "list", "rulings", "--json");
    const Run markdown = MENTAT(NULL, "rulings", "--format", "markdown");
    assert_has(markdown.out, "# Rulings\n");
    EACH_ID (ruling, VOCABULARY_RULING) {
        const char *id = id_text(VOCABULARY_RULING, ruling);
        cr_assert_str_eq(json_string_value(json_at(run_json(&json, ruling - 1), "id")), id);
        cr_assert_str_eq(json_string_value(json_at(run_json(&list, ruling - 1), "id")), id);
        assert_has(markdown.out, id);
    }
}

Test(rulings, a_word_lists_every_ruling_about_it)
{
    const Run run = MENTAT(NULL, "rulings", "Vidal");
    assert_status(run, 0);
    assert_has(run.out, "vidal-revival-custody\n");
    assert_lacks(run.out, "ambassador-terror-order");
    cr_assert_str_eq(run_shell(NULL, "\"$MENTAT\" rulings vidal --json | wc -l").out,
                     run_shell(NULL, "\"$MENTAT\" list rulings | grep -c '^[a-z-]*vidal'").out);
}

#include "base/utf8.h"
#include "support/cases.h"
#include "support/run.h"

Test(formats, text_gives_the_answer_first_and_fits_80_columns)
{
    const Run run = MENTAT(ATOMICS_CASE, "judge", "-", BOTH_REACT, "--full");
    cr_assert_eq(strncmp(run.out, "LEGAL  Harkonnen ", 17), 0, "%s", run.out);
    assert_has(run.out, "DECISIVE ambassador-terror-order = storm-order (the default)");
    assert_has(run.out, "spice 3 → 8");
    assert_has(run.out, "Not needed: Ecaz's answer to the ambassador question.  ecaz.ambassador\n");
    assert_has(run.out, "(via Audit of Moritani entry timing)");
    assert_lacks(run.out, "\033");
    for (const char *line = run.out; *line; line += strcspn(line, "\n") + 1)
        cr_assert_leq(utf8_count(line, strcspn(line, "\n")), 80, "%s", line);
}

Test(formats, a_ruling_that_changes_nothing_says_so)
{
    const Run run =
        MENTAT(ROBBERY_CASE, "judge", "-", BOTH_REACT, "--choose", "moritani.robbery=spice", "--full");
    assert_has(run.out, "It makes no difference here: under ambassador-first or terror-first");
    assert_has(run.out, "spice 1 → 5");
}

Test(formats, brief_is_one_line_a_case)
{
    const Run run = MENTAT(LEGAL_CASE "---\n" ILLEGAL_CASE, "judge", "-", "--format", "brief");
    cr_assert_eq(strncmp(run.out, "LEGAL  ", 7), 0);
    const char *second = strchr(run.out, '\n') + 1;
    cr_assert_eq(strncmp(second, "ILLEGAL  ", 9), 0);
    cr_assert_str_eq(strchr(second, '\n'), "\n");
}

Test(formats, a_title_stays_text_in_every_format)
{
    const char *input = "title: \"*a* <b> \\e[2J\\nc\"\nid: \"x\\nstorm: 9\"\n" LEGAL_CASE;
    assert_lacks(MENTAT(input, "judge", "-").out, "\033");
    assert_has(MENTAT(input, "judge", "-", "--format", "markdown").out, "### \\*a\\* \\<b\\> \uFFFD\\[2J c");
    assert_lacks(MENTAT(input, "judge", "-", "--format", "yaml").out, "\nstorm: 9");
    const Run json = MENTAT(input, "judge", "-", "--json");
    cr_assert_str_eq(json_string_value(json_at(run_json(&json, 0), "title")), "*a* <b> \033[2J\nc");
}

Test(formats, yaml_and_json_lead_on_to_the_same_verdict)
{
    const Run yaml = MENTAT(ATOMICS_CASE, "judge", "-", BOTH_REACT, "--format", "yaml");
    const Run json = MENTAT(ATOMICS_CASE, "judge", "-", BOTH_REACT, "--json");
    const Run from_yaml = MENTAT(yaml.out, "judge", "-", "finish", "by=harkonnen", "--json");
    assert_status(from_yaml, 0);
    cr_assert_str_eq(from_yaml.out, MENTAT(json.out, "judge", "-", "finish", "by=harkonnen", "--json").out);
}

Test(formats, yaml_of_an_illegal_verdict_stops_a_chain)
{
    const Run yaml = MENTAT(ILLEGAL_CASE, "judge", "-", "--format", "yaml");
    assert_status(yaml, 1);
    assert_status(MENTAT(yaml.out, "judge", "-", "finish", "by=emperor"), 2);
}

#define FEYD_AND_DUNCAN                                                                \
    "judge", "battle", "--json", "game=advanced", "hark.leader=feyd", "hark.dial=2.5", \
        "atreides.leader=duncan", "atreides.dial=1", "--pass"

Test(formats, json_gives_the_totals_of_a_battle_that_came_to_a_count)
{
    const Run counted = MENTAT(NULL, FEYD_AND_DUNCAN);
    assert_json(run_json(&counted, 0), "totals.harkonnen", "8.5");
    assert_json(run_json(&counted, 0), "totals.atreides", "3");
    const Run killed = MENTAT(NULL, FEYD_AND_DUNCAN, "atreides.weapon=chaumas");
    assert_json(run_json(&killed, 0), "totals.harkonnen", "2.5");
    assert_lacks(MENTAT(NULL, FEYD_AND_DUNCAN, "--choose", "atreides.traitor=call").out, "\"totals\"");
    assert_lacks(MENTAT(NULL, FEYD_AND_DUNCAN, "--view", "public").out, "\"totals\"");
}

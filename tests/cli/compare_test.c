#include "support/cases.h"
#include "support/run.h"

Test(compare, a_column_a_reading_shows_only_what_differs)
{
    const Run run = MENTAT(ATOMICS_CASE, "compare", "-", "ambassador-terror-order", BOTH_REACT, "--json");
    assert_status(run, 0);
    json_t *contrast = json_at(run_json(&run, 0), "comparisons.0");
    assert_json(contrast, "rulings", "[\"ambassador-terror-order\"]");
    assert_json(contrast, "columns.1.readings", "{\"ambassador-terror-order\":\"ambassador-first\"}");
    assert_json(contrast, "differences.0", "{\"path\":\"factions.ecaz.spice\",\"values\":[3,8,3]}");
    assert_lacks(json_text_at(contrast, "differences"), "harkonnen");
    assert_has(MENTAT(ATOMICS_CASE, "compare", "-", BOTH_REACT, "--format", "markdown").out, "\n```\n");
}

/* While Terror waits for the end of the turn, nothing ranks it against the Ambassador. */
Test(compare, it_finds_a_ruling_that_matters_only_under_another_reading)
{
    const Run run = MENTAT("storm: 4\norder: [harkonnen, ecaz, moritani]\n"
                           "rulings: {terror-interrupts-turn: after-turn}\n"
                           "factions: {harkonnen: {spice: 12}, ecaz: {spice: 3}}\n"
                           "board: {carthag: {ambassador: emperor, terror: [atomics]}}\n"
                           "actions:\n"
                           "- {do: ship, by: harkonnen, to: carthag, forces: 5}\n",
                           "compare", "-", "ambassador-terror-order", "--json");
    assert_status(run, 0);
    json_t *verdict = run_json(&run, 0);
    assert_json(verdict, "comparisons.0.decisive", "false");
    assert_json(verdict, "comparisons.1.rulings", "[\"terror-interrupts-turn\",\"ambassador-terror-order\"]");
    assert_json(verdict, "comparisons.1.columns.0.pending.key", "\"ecaz.ambassador\"");
    assert_json(verdict, "comparisons.1.columns.2.readings",
                "{\"terror-interrupts-turn\":\"interrupts\",\"ambassador-terror-order\":\"terror-first\"}");
    assert_json(verdict, "comparisons.1.columns.2.pending.key", "\"moritani.terror\"");
}

Test(compare, it_says_when_nothing_turns_on_a_ruling)
{
    assert_has(MENTAT(LEGAL_CASE, "compare", "-").out, "rests on no provisional ruling");
    assert_has(MENTAT(LEGAL_CASE, "compare", "-", "ambassador-terror-order").out,
               "does not raise this point");
    assert_has(MENTAT(ROBBERY_CASE, "compare", "-", "ambassador-terror-order", "--pass").out,
               "makes no difference");
}

Test(compare, a_mistyped_ruling_is_an_error)
{
    const Run run = MENTAT(LEGAL_CASE, "compare", "-", "ambassador-teror-order");
    assert_status(run, 2);
    assert_has(run.err, "did you mean `ambassador-terror-order`?");
}

Test(compare, a_name_that_fits_several_rulings_brings_them_all)
{
    const Run run = MENTAT(LEGAL_CASE, "compare", "-", "vidal-loan");
    assert_status(run, 2);
    assert_has(run.err, "`vidal-loan-origin`");
    assert_has(run.err, "`vidal-loan-expiry`");
}

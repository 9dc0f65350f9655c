#include "support/cases.h"
#include "support/run.h"

Test(judge_command, a_legal_verdict_has_its_position_changes_and_citations)
{
    const Run run = MENTAT("id: one\ntitle: A shipment\n" LEGAL_CASE, "judge", "--json", "-");
    assert_status(run, 0);
    json_t *verdict = run_json(&run, 0);
    assert_json(verdict, "format", "1");
    assert_json(verdict, "id", "\"one\"");
    assert_json(verdict, "verdict", "\"legal\"");
    assert_json(verdict, "position.factions.emperor.spice", "7");
    assert_json(verdict, "position.board.carthag.forces.emperor", "{\"regular\":5}");
    assert_has(json_text_at(verdict, "changes"),
               "{\"path\":\"factions.emperor.spice\",\"from\":12,\"to\":7}");
    cr_assert(json_array_size(
        json_object_get(json_object_get(json_at(verdict, "citations"), "shipment.cost"), "sources")));
}

Test(judge_command, the_action_may_be_words_with_no_file_and_standard_input_is_left_alone)
{
    const Run run = MENTAT("not: [a case", "judge", "ship", "by=emperor", "to=carthag", "forces=5", "--set",
                           "storm=4", "--json");
    assert_status(run, 0);
    assert_has(json_text_at(run_json(&run, 0), "changes"), "{\"path\":\"factions.emperor.spice\",\"by\":-5}");
    assert_has(json_text_at(run_json(&run, 0), "assumptions"), "factions.emperor.spice");
    assert_status(MENTAT(LEGAL_CASE, "judge"), 2);
}

Test(judge_command, words_amend_the_action_of_a_file)
{
    const Run run = MENTAT(NULL, "judge", scratch_file("a=b.yaml", LEGAL_CASE), "forces=2", "--json");
    assert_json(run_json(&run, 0), "position.factions.emperor.spice", "10");
}

Test(judge_command, an_illegal_verdict_changes_nothing)
{
    const Run run = MENTAT(ILLEGAL_CASE, "judge", "--json", "-");
    assert_status(run, 1);
    json_t *verdict = run_json(&run, 0);
    assert_json(verdict, "changes", "[]");
    assert_json(verdict, "summary", json_text_at(verdict, "violations.0.text"));
    assert_json(verdict, "position.factions.emperor.spice", "4");
}

Test(judge_command, a_refused_action_keeps_the_changes_of_those_before_it)
{
    const Run run = MENTAT("storm: 4\nfactions: {emperor: {spice: 12}}\nactions:\n"
                           "- {do: ship, by: emperor, to: carthag, forces: 5}\n"
                           "- {do: ship, by: emperor, to: arrakeen, forces: 1}\n",
                           "judge", "--json", "-");
    assert_status(run, 1);
    assert_json(run_json(&run, 0), "action_index", "1");
    assert_has(json_text_at(run_json(&run, 0), "changes"), "\"from\":12,\"to\":7");
}

Test(judge_command, a_pending_verdict_says_who_answers_and_how)
{
    const Run run = MENTAT(ROBBERY_CASE, "judge", "--json", "-");
    assert_status(run, 3);
    json_t *verdict = run_json(&run, 0);
    assert_json(verdict, "pending.key", "\"moritani.terror\"");
    assert_json(verdict, "pending.who", "\"moritani\"");
    assert_json(verdict, "pending.open_ended", "false");
    assert_has(json_text_at(verdict, "pending.options"), "\"reveal\"");
    assert_has(MENTAT(ROBBERY_CASE, "judge", "-").out, "--choose moritani.terror=reveal\n");
    assert_status(MENTAT(ROBBERY_CASE, "judge", "-", "--pass"), 0);
}

Test(judge_command, another_reading_is_judged_and_its_difference_given)
{
    const Run run = MENTAT(ATOMICS_CASE, "judge", "--json", "-", BOTH_REACT);
    assert_status(run, 0);
    json_t *verdict = run_json(&run, 0);
    assert_json(verdict, "unused_choices", "[\"ecaz.ambassador\"]");
    assert_has(json_text_at(verdict, "rulings"), "{\"id\":\"ambassador-terror-order\",\"reading\":\"storm-"
                                                 "order\",\"set_by\":\"default\",\"decisive\":true");
    assert_has(json_text_at(verdict, "rulings"), "{\"path\":\"factions.ecaz.spice\",\"from\":3,\"to\":8}");
}

Test(judge_command, strict_fails_only_where_a_default_decided)
{
    assert_status(MENTAT(ATOMICS_CASE, "judge", "-", "--strict", BOTH_REACT), 4);
    assert_status(MENTAT(LEGAL_CASE, "judge", "-", "--strict"), 0);
}

Test(judge_command, a_stream_goes_on_past_an_error_which_outranks_the_rest)
{
    assert_status(MENTAT(ROBBERY_CASE "---\n" ILLEGAL_CASE "---\n" LEGAL_CASE, "judge", "-"), 3);
    const Run run = MENTAT(ROBBERY_CASE "---\nstrom: 4\n---\n" LEGAL_CASE, "judge", "--json", "-");
    assert_status(run, 2);
    assert_json(run_json(&run, 1), "error.line", "7");
    assert_has(json_text_at(run_json(&run, 1), "error.text"), "`storm`");
    assert_json(run_json(&run, 2), "verdict", "\"legal\"");
}

Test(judge_command, a_missing_file_is_an_error_verdict_only_in_json)
{
    const Run json = MENTAT(NULL, "judge", "--json", "missing.yaml"),
              text = MENTAT(NULL, "judge", "missing.yaml");
    assert_status(json, 2);
    assert_json(run_json(&json, 0), "error.file", "\"missing.yaml\"");
    assert_status(text, 2);
    cr_assert_str_empty(text.out);
    assert_has(text.err, "missing.yaml");
}

Test(judge_command, verdicts_chain_through_a_pipe)
{
    const Run run =
        run_shell(LEGAL_CASE, "\"$MENTAT\" judge --json - | "
                              "\"$MENTAT\" judge --json - move by=emperor from=carthag to=arrakeen forces=2");
    assert_status(run, 0);
    assert_json(run_json(&run, 0), "position.board.carthag.forces.emperor.regular", "3");
}

Test(judge_command, a_wrong_call_exits_with_2_and_suggests_the_fix)
{
    const Run command = MENTAT(NULL, "jugde"), format = MENTAT(NULL, "judge", "-", "--format", "yml");
    assert_status(command, 2);
    assert_has(command.err, "did you mean `judge`?");
    assert_status(format, 2);
    assert_has(format.err, "did you mean `yaml`?");
    assert_status(MENTAT(LEGAL_CASE, "judge", "-", "--seed", "-1"), 2);
    assert_status(MENTAT(LEGAL_CASE, "judge", "-", "--frobnicate"), 2);
    assert_status(run_shell(NULL, "\"$MENTAT\""), 2);
}

Test(judge_command, help_and_version_go_to_standard_output)
{
    assert_has(MENTAT(NULL, "--help").out, "Judge an action in a position");
    assert_has(MENTAT(NULL, "judge", "--help").out, "Examples:");
    assert_has(MENTAT(NULL, "help", "judge").out, "--strict");
    cr_assert_str_eq(MENTAT(NULL, "--version").out, "mentat " MENTAT_VERSION "\n");
}

Test(judge_command, a_failed_write_is_an_error_and_a_closed_pipe_is_quiet)
{
    const Run full = run_shell(LEGAL_CASE, "\"$MENTAT\" judge - > /dev/full");
    assert_status(full, 2);
    assert_has(full.err, "cannot write");
    assert_status(run_shell(NULL, "\"$MENTAT\" --help > /dev/full"), 2);
    cr_assert_str_empty(run_shell(NULL, "trap '' PIPE; \"$MENTAT\" list rules --json | head -c 1").err);
}

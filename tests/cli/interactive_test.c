#include "support/cases.h"
#include "support/run.h"

static Run answering(const char *answers)
{
    return MENTAT(answers, "judge", "-i", scratch_file("case.yaml", ROBBERY_CASE));
}

Test(interactive, asks_each_question_and_prints_a_command_that_repeats_the_verdict)
{
    const Run run = answering("1\nspice\npass\n");
    assert_status(run, 0);
    assert_has(run.err, "  1. Reveal\n");
    assert_has(run.out, "case.yaml --choose moritani.terror=reveal --choose moritani.robbery=spice "
                        "--choose ecaz.ambassador=pass\n");
    const Run again =
        run_shell(strstr(run.out, "mentat judge /"), "mentat() { \"$MENTAT\" \"$@\"; }; eval \"$(cat)\"");
    assert_has(again.out, "LEGAL");
    assert_has(run.out, again.out);
}

Test(interactive, back_takes_back_one_answer)
{
    const Run run = answering("back\nreveal\nback\npass\npass\n");
    assert_has(run.err, "no answer to take back");
    assert_has(run.out, "case.yaml --choose moritani.terror=pass --choose ecaz.ambassador=pass\n");
}

Test(interactive, a_wrong_answer_is_asked_for_again)
{
    const Run run = answering("9\nrevael\n\npass\npass\n");
    assert_status(run, 0);
    assert_has(run.err, "numbered from 1 to 3");
    assert_has(run.err, "did you mean `reveal`");
}

Test(interactive, the_end_of_the_answers_leaves_the_case_pending)
{
    const Run run = answering("pass\n");
    assert_status(run, 3);
    assert_has(run.out, "case.yaml --choose moritani.terror=pass\n");
}

Test(interactive, builds_a_shipment_from_nothing)
{
    const Run run =
        MENTAT("ship\nemperor\ncartag\nset factions.emperor.spice=4\ncarthag\n5\n", "judge", "-i", "--json");
    assert_status(run, 1);
    assert_json(run_json(&run, 0), "suggestion.action.forces", "{\"regular\":4}");
    assert_has(run.err,
               "mentat judge --set factions.emperor.spice=4 ship by=emperor to=carthag forces=5 --json\n");
}

/* Feyd's 6 and 3 tie with Duncan's 2 and 7, and the aggressor wins a tie. */
Test(interactive, builds_a_battle)
{
    const Run run = MENTAT("\nharkonnen\nfeyd\n3\n\n\n\natreides\nduncan\n7\n\n\n\n", "judge", "-i", "battle",
                           "--pass", "--json");
    assert_status(run, 0);
    assert_json(run_json(&run, 0), "result.winner", "\"harkonnen\"");
}

Test(interactive, a_view_hides_the_options_of_others)
{
    const char *path = scratch_file("case.yaml", "storm: 4\nfactions: {guild: {hand: [shield, lasgun]}}\n"
                                                 "board: {carthag: {terror: [sabotage]}}\n"
                                                 "action: {do: ship, by: guild, to: carthag, forces: 1}\n");
    const Run run = MENTAT("reveal\n", "judge", "-i", path, "--view", "public");
    assert_status(run, 3);
    assert_lacks(run.err, "lasgun");
}

Test(interactive, needs_one_case_in_a_file_and_prompts_only_when_asked)
{
    assert_has(MENTAT(ROBBERY_CASE, "judge", "-i", "-").err, "one ordinary file");
    assert_has(MENTAT("", "judge", "-i", scratch_file("two.yaml", LEGAL_CASE "---\n" LEGAL_CASE)).err,
               "holds several");
    const Run plain = MENTAT("pass\npass\n", "judge", scratch_file("case.yaml", ROBBERY_CASE));
    assert_status(plain, 3);
    cr_assert_str_empty(plain.err);
}

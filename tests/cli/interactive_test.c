#include "support/cases.h"
#include "support/run.h"

static Run answering(const char *answers)
{
    return MENTAT(answers, "judge", "-i", scratch_file("case.yaml", ROBBERY_CASE));
}

/* Feyd's 6 and 3 beat Duncan's 2 and 6. */
#define BATTLE "Hark attacks with Feyd, dial 3; Atreides has Duncan, 6\n"

static Run saying(const char *lines)
{
    return MENTAT(lines, "judge", "-i", "--json");
}

static void assert_winner(const char *lines, const char *winner)
{
    const Run run = saying(lines);
    assert_status(run, 0);
    assert_json(run_json(&run, 0), "result.winner", winner);
}

static void assert_repeats(Run run)
{
    const Run again =
        run_shell(strstr(run.out, "\n  mentat judge "), "mentat() { \"$MENTAT\" \"$@\"; }; eval \"$(cat)\"");
    assert_has(again.out, "LEGAL");
    assert_has(run.out, again.out);
}

Test(interactive, asks_each_question_and_prints_a_command_that_repeats_the_verdict)
{
    const Run run = answering("1\nspice\npass\n");
    assert_status(run, 0);
    assert_has(run.err, "  1. Reveal\n");
    assert_lacks(run.err, "--choose");
    assert_has(run.out, "case.yaml 'Moritani reveals the Terror token.' ");
    assert_repeats(run);
}

Test(interactive, a_question_is_answered_in_words)
{
    const Run run = answering("Moritani reveals it\nspice\nno thanks\n");
    assert_status(run, 0);
    assert_has(run.out, "Moritani robs spice");
    assert_repeats(run);
}

Test(interactive, back_takes_back_one_line)
{
    const Run run = answering("back\nreveal\nback\npass\npass\n");
    assert_status(run, 0);
    assert_has(run.err, "nothing to take back");
    assert_has(run.out, "case.yaml 'Moritani does not reveal the Terror token.' ");
    assert_winner(BATTLE "Atreides dials 8\nback\n", "\"harkonnen\"");
}

Test(interactive, a_wrong_answer_is_asked_for_again)
{
    const Run run = answering("9\nrevael\n\npass\npass\n");
    assert_status(run, 0);
    assert_has(run.err, "numbered from 1 to 3");
    assert_has(run.err, "did you mean `reveal`");
    assert_lacks(run.err, "moritani.terror");
}

/* Old Gap lies in sectors 9 to 11. */
Test(interactive, a_number_that_cannot_be_the_answer_is_asked_for_again)
{
    const Run run = saying("Emperor ships 5 to Old Gap, storm is in 11\n2\n10\n");
    assert_has(run.err, "Refused:");
    assert_status(run, 0);
    assert_lacks(strstr(run.err, "To repeat"), "be 2");
}

Test(interactive, the_end_of_the_answers_leaves_the_case_pending)
{
    assert_status(answering("pass\n"), 3);
}

Test(interactive, piped_answers_to_spare_are_not_read)
{
    const Run run = answering("pass\npass\npass\nthe rest is never read\n");
    assert_status(run, 0);
    assert_lacks(run.err, "never read");
    assert_has(answering("pass\npass\nadvanced\n").out, "It is the Advanced game.");
}

Test(interactive, a_sentence_amends_the_case)
{
    assert_winner(BATTLE, "\"harkonnen\"");
    assert_winner(BATTLE "Atreides dials 8\n", "\"atreides\"");
    assert_winner(BATTLE "what if Atreides calls traitor\n", "\"atreides\"");
}

Test(interactive, a_battle_may_come_one_plan_at_a_time)
{
    const Run run = MENTAT("Hark attacks with Feyd, dial 3\nAtreides has Duncan, 8\n", "judge", "-i");
    assert_has(run.out, "Atreides beats Harkonnen");
    assert_repeats(run);
}

/* Carthag is in sector 11. */
Test(interactive, a_sentence_overrules_the_command_line)
{
    const Run run = MENTAT("what if the storm is in 11\n", "judge", "-i", "ship", "by=emperor", "to=carthag",
                           "forces=5", "storm=7");
    assert_status(run, 1);
    assert_repeats(run);
    const Run chosen = MENTAT("what if Moritani reveals it\n", "judge", "-i",
                              scratch_file("case.yaml", ROBBERY_CASE), "--choose", "moritani.terror=pass");
    assert_has(chosen.out, "PENDING  Does Moritani take half");
}

Test(interactive, the_later_of_two_facts_counts)
{
    assert_status(saying("Emperor ships 5 to Carthag\nset storm=7\nstorm is in 11\n"), 1);
    const Run run = saying("Emperor ships 5 to Carthag\nstorm is in 11\nset storm=7\n");
    assert_status(run, 0);
    assert_lacks(run.out, "The storm is in sector 11");
}

Test(interactive, new_forgets_what_was_said)
{
    assert_status(saying("storm is in 11\nEmperor ships 5 to Carthag\n"), 1);
    assert_status(saying("storm is in 11\nnew\nEmperor ships 5 to Carthag\n"), 0);
}

Test(interactive, a_rules_question_leaves_the_case_alone)
{
    const Run run =
        saying(BATTLE "who wins a tie?\nDoes the storm kill Fremen?\nCan Hark use a Karama?\nwho wins\n");
    assert_has(run.err, "A tie goes to the aggressor");
    cr_assert_str_eq(run.out, saying(BATTLE).out);
}

Test(interactive, a_refused_sentence_shows_its_caret_and_loses_nothing)
{
    assert_winner(BATTLE "Atreides dials lots\nAtreides dials 8\n", "\"atreides\"");
    const Run run = saying(BATTLE "Atreides dials lots\n");
    assert_has(run.err, "| Atreides dials lots\n  |          ^^^^^^^^^^\n");
    assert_status(run, 2);
    cr_assert_str_empty(run.out);
}

Test(interactive, saves_the_case_as_it_is_left)
{
    const char *path = scratch_file("game.yaml", "storm: 4\nfactions: {emperor: {spice: 9}}\n");
    assert_status(
        MENTAT("Emperor ships 5 to Carthag\nwhat if he ships 2\n", "judge", "-i", path, "--save", path), 0);
    const Run run = MENTAT("", "judge", path, "Emperor ships 1 to Carthag", "--json");
    assert_json(run_json(&run, 0), "position.factions.emperor.spice", "7");
}

Test(interactive, a_view_hides_the_options_of_others)
{
    const char *path = scratch_file("case.yaml", "storm: 4\nfactions: {guild: {hand: [shield, lasgun]}}\n"
                                                 "board: {carthag: {terror: [sabotage]}}\n"
                                                 "action: {do: ship, by: guild, to: carthag, forces: 1}\n");
    const Run run = MENTAT("reveal\n", "judge", "-i", path, "--view", "public");
    assert_status(run, 3);
    assert_lacks(run.err, "lasgun");
    assert_lacks(run.err, "Lasgun");
    const Run told = MENTAT("Atreides holds the Lasgun\n", "judge", "-i", path, "--view", "public");
    assert_has(told.err, "error:");
    assert_lacks(strstr(told.err, "error:"), "Lasgun");
}

Test(interactive, the_closing_command_quotes_nothing_from_the_file)
{
    const Run run =
        MENTAT("", "judge", "-i", scratch_file("case.yaml", ROBBERY_CASE), "--choose",
               "moritani.terror=reveal", "--choose", "moritani.robbery=spice", "--view", "public");
    assert_has(run.err,
               "case.yaml 'Moritani reveals the Terror token. Moritani robs spice.' --view public\n");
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

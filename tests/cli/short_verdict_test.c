#include "base/utf8.h"
#include "support/cases.h"
#include "support/run.h"

#define TIE                                                                                           \
    "judge", "battle", "aggressor=hark", "hark.leader=Feyd", "hark.dial=3", "atreides.leader=Duncan", \
        "atreides.dial=7"
#define INTRUSION                                                           \
    "game: advanced\nboard: {tueks-sietch: {forces: {bene-gesserit: 2}}}\n" \
    "action: {do: ship, by: atreides, to: tueks-sietch, forces: 2,\n"       \
    "  choices: {bene-gesserit.advisor: pass}}\n"

Test(short_verdict, gives_what_decided_it_with_its_page_and_leaves_the_routine_to_full)
{
    const Run run = MENTAT(NULL, TIE);
    assert_has(run.out, "3 dialed + 6 for Feyd-Rautha = 9");
    assert_has(run.out, "which Harkonnen wins as the aggressor");
    assert_has(run.out, "pp. 10-11 (second hand)");
    assert_has(run.out, "Atreides and Harkonnen call no traitor");
    assert_lacks(run.out, "can fight in no other territory");
    assert_has(MENTAT(NULL, TIE, "--full").out, "can fight in no other territory");
    assert_has(MENTAT(NULL, TIE, "--format", "brief").out, "[A tie goes to the aggressor: rulebook");
}

Test(short_verdict, json_marks_each_step_and_labels_each_option)
{
    const Run run = MENTAT(LEGAL_CASE, "judge", "-", "--json");
    assert_json(run_json(&run, 0), "steps.0.mark", "\"key\"");
    assert_json(run_json(&run, 0), "steps.2.mark", "\"headline\"");
    const Run open = MENTAT(ROBBERY_CASE, "judge", "-", "--json");
    assert_json(run_json(&open, 0), "steps.2.mark", "\"key\"");
    assert_json(run_json(&open, 0), "steps.3.mark", "\"routine\"");
    assert_json(run_json(&open, 0), "pending.labels", "[\"Reveal\",\"Offer an alliance\",\"Pass\"]");
}

Test(short_verdict, a_decisive_ruling_comes_with_its_other_outcome_and_no_other_ruling_does)
{
    const Run run = MENTAT(ATOMICS_CASE, "judge", "-", BOTH_REACT);
    assert_has(run.out, "--ruling ambassador-terror-order=ambassador-first");
    assert_has(run.out, "the Emperor Ambassador pays Ecaz 5 spice");
    assert_lacks(run.out, "=terror-first");
    assert_lacks(MENTAT(ROBBERY_CASE, "judge", "-", BOTH_REACT, "--choose", "moritani.robbery=spice").out,
                 "Who goes first?");
}

Test(short_verdict, the_headline_says_that_forces_shipped_onto_an_ally_must_move_on)
{
    const char *input = "alliances: [[harkonnen, emperor]]\nboard: {carthag: {forces: {emperor: 3}}}\n"
                        "action: {do: ship, by: harkonnen, to: carthag, forces: 2}\n";
    assert_has(MENTAT(input, "judge", "-", "--format", "brief").out, "must move on");
}

Test(short_verdict, many_options_are_summed_up)
{
    const Run run = MENTAT(NULL, "judge", "spice-blow");
    assert_status(run, 3);
    assert_has(run.out, " more.");
    assert_lacks(run.out, "=red-chasm");
    assert_has(MENTAT(NULL, "judge", "spice-blow", "--full").out, "=red-chasm");
}

Test(short_verdict, a_question_whose_answers_all_end_alike_is_not_asked)
{
    assert_status(MENTAT(INTRUSION, "judge", "-"), 3);
    const Run run = MENTAT(INTRUSION, "judge", "-", "--choose", "atreides.karama=bene-gesserit.intrusion");
    assert_status(run, 0);
    assert_has(run.out, "Every answer to the intrusion question ends the same way");
    assert_lacks(MENTAT(INTRUSION, "judge", "-", "--choose", "atreides.karama=bene-gesserit.intrusion",
                        "--view", "public", "--full")
                     .out,
                 "ends the same way");
}

Test(short_verdict, a_post_fits_discord_however_long_the_title_and_the_steps)
{
    const Run run = run_shell(NULL, "\"$MENTAT\" judge set-up --set game=advanced --seed 1 --format markdown "
                                    "--set players=atreides,harkonnen,emperor,guild,fremen,ecaz "
                                    "--set title=$(printf '%03000d' 7)x");
    cr_assert_neq(run.status, 2, "%s", run.err);
    cr_assert_leq(utf8_count(run.out, strlen(run.out)), 2000);
    assert_has(run.out, "rulebook p");
}

Test(short_verdict, a_post_keeps_a_file_name_and_a_mention_as_text)
{
    const char *file = scratch_file("a`b@everyone.yaml", "title: \"@here\"\n" ILLEGAL_CASE);
    const Run run = MENTAT(NULL, "judge", file, "--format", "markdown");
    assert_has(run.out, "a\\`b");
    assert_lacks(run.out, "@everyone");
    assert_lacks(run.out, "@here");
}

Test(short_verdict, another_reading_is_told_by_what_differs_and_an_audit_by_its_name)
{
    const Run run = MENTAT(ROBBERY_CASE, "judge", "-", BOTH_REACT, "--choose", "moritani.robbery=spice",
                           "--format", "markdown");
    assert_has(run.out, "Another reading drops \"Moritani robs");
    assert_lacks(run.out, "Selected bounded overlap order");
}

Test(short_verdict, a_reading_that_the_table_chose_is_marked)
{
    assert_lacks(MENTAT(ATOMICS_CASE, "judge", "-", BOTH_REACT, "--format", "brief").out, "as chosen");
    const char *chosen = "--ruling=ambassador-terror-order=ambassador-first";
    assert_has(MENTAT(ATOMICS_CASE, "judge", "-", BOTH_REACT, chosen, "--format", "brief").out,
               "=ambassador-first] [as chosen]");
    assert_has(MENTAT(ATOMICS_CASE, "judge", "-", BOTH_REACT, chosen).out, "Provisional, as chosen:");
}

Test(short_verdict, a_question_is_not_left_to_stand_for_what_is_known)
{
    assert_has(
        MENTAT(NULL, "A worm appears in the Great Flat where Harkonnen has 6", "--format", "markdown").out,
        "So far: Shai-Hulud appears in the Great Flat; the worm devours Harkonnen's forces.");
    const Run tie = MENTAT(NULL, "judge", "battle", "hark.leader=Feyd", "hark.dial=3",
                           "atreides.leader=Duncan", "atreides.dial=7");
    assert_status(tie, 3);
    assert_has(tie.out, "A tie goes to the aggressor, who");
}

Test(short_verdict, a_battle_in_no_named_place_is_given_none)
{
    const char *battle = "Hark attacks with Feyd, dial 4; Atreides has Gurney, 2. Atreides calls traitor";
    assert_lacks(MENTAT(NULL, "judge", battle).out, "Basin");
    const Run run = MENTAT(NULL, "compare", battle);
    assert_has(run.out, "traitor-caller-leader");
    assert_lacks(run.out, "Basin");
}

/* Sentences on the command line and in files. tests/talk has what they mean. */
#include "support/cases.h"
#include "support/run.h"
#include "talk/reader.h"

#define BATTLE "Hark attacks with Feyd, dial 3; Atreides has Duncan and dials 7"

static json_t *verdict_of(Run run)
{
    return run_json(&run, 0);
}

Test(front_door, an_action_is_judged_and_says_what_was_understood)
{
    const Run run = MENTAT(NULL, "Emp ships 5 to Carthag, storm is in 11");
    assert_status(run, 1);
    cr_assert_eq(strstr(run.out, "Understood: The Emperor ships 5 forces to Carthag."), run.out);
    assert_status(MENTAT(NULL, "emperor", "ships", "5", "to", "carthag", "--json"), 0);
    assert_status(MENTAT(NULL, "judge", "Bene Gesserit", "ships", "5", "to", "carthag"), 0);
}

Test(front_door, a_question_about_a_rule_is_looked_up)
{
    const Run run = MENTAT(NULL, "can karama stop a terror token");
    assert_status(run, 0);
    assert_has(run.err, "looked up in the rules");
    assert_has(run.out, "Terror");
    assert_has(MENTAT(NULL, "who", "wins", "a", "tie").out, "aggressor");
}

Test(front_door, a_case_that_is_not_understood_is_not_looked_up)
{
    const Run run = MENTAT(NULL, "Emperor ships 5 to Carthag unless it rains");
    assert_status(run, 2);
    assert_has(run.err, "\n  |                            ^^^^^^^^^^^^^^^\n");
    assert_has(run.err, "a form that works: Emperor ships 5");
}

Test(front_door, a_mistyped_command_is_still_an_error)
{
    assert_has(MENTAT(NULL, "whow").err, "did you mean `show`?");
    assert_has(MENTAT(NULL, "jugde", "Emperor ships 5 to Carthag").err, "did you mean `judge`?");
    assert_has(MENTAT(NULL, "rul", "karama", "terror").err, "did you mean `rule`?");
}

Test(front_door, both_meanings_are_named)
{
    assert_has(MENTAT(NULL, "judge", "Guild plays Tuek, dial 1; Fremen Chani, dial 3").err,
               "Staban Tuek or Esmar Tuek");
    assert_has(MENTAT(NULL, "judge", "Guild ships 3 to Wind").err, "Wind Pass or Wind Pass North");
}

Test(front_door, a_sentence_replaces_the_action_of_a_file_or_amends_it)
{
    assert_status(MENTAT(ILLEGAL_CASE, "judge", "-", "Emperor ships 4 to Arrakeen"), 0);
    assert_status(MENTAT(ILLEGAL_CASE, "judge", "-", "what if he ships 4"), 0);
    assert_status(MENTAT(ILLEGAL_CASE, "judge", "-", "he has 5 spice"), 0);
    assert_status(MENTAT(LEGAL_CASE, "judge", "-", "the storm is in 11"), 1);
    assert_json(verdict_of(MENTAT(NULL, "judge", "--json", BATTLE)), "result.winner", "\"harkonnen\"");
    assert_json(verdict_of(MENTAT(NULL, "judge", "--json", BATTLE, "Atreides dials 8")), "result.winner",
                "\"atreides\"");
}

Test(front_door, each_option_of_a_question_is_a_sentence_that_answers_it)
{
    json_t *pending = verdict_of(MENTAT(ROBBERY_CASE, "judge", "-", "--json"));
    const char *reveal = json_string_value(json_at(pending, "pending.sentences.0"));
    cr_assert_str_eq(reveal, "Moritani reveals the Terror token.");
    assert_json(verdict_of(MENTAT(ROBBERY_CASE, "judge", "-", "--json", reveal)), "pending.key",
                "\"moritani.robbery\"");
    assert_json(verdict_of(MENTAT(ROBBERY_CASE, "judge", "-", "--json", "no thanks")), "pending.key",
                "\"ecaz.ambassador\"");
}

Test(front_door, the_action_of_a_case_may_be_a_sentence)
{
    assert_status(MENTAT("storm: 11\naction: Emperor ships 5 to Carthag\n", "judge", "-"), 1);
    json_t *verdict = verdict_of(MENTAT("actions:\n- Guild ships 3 to Carthag\n- {do: finish, by: guild}\n"
                                        "- Guild moves 3 from Carthag to Arsunt\n",
                                        "judge", "-", "--json"));
    assert_json(verdict, "action_index", "2");
    json_t *error = json_at(
        verdict_of(MENTAT("turn: 2\naction: \"Guild ships 3 to Mars\"\n", "judge", "-", "--json")), "error");
    assert_json(error, "line", "2");
    assert_json(error, "column", "24");
    assert_json(error, "length", "7");
}

Test(front_door, the_case_that_was_read_is_judged_the_same)
{
    const Run kept = MENTAT(NULL, "judge", BATTLE, "Hark calls traitor", "--format", "case");
    assert_status(kept, 0);
    assert_has(kept.out, "    harkonnen.traitor: call\n");
    assert_json(verdict_of(MENTAT(kept.out, "judge", "-", "--json")), "result.winner", "\"harkonnen\"");
    assert_status(MENTAT(NULL, "judge", BATTLE, "--format", "case", "--view", "public"), 2);
}

Test(front_door, a_view_does_not_repeat_the_secrets_of_a_sentence)
{
    const char *sentence = "Guild holds a Lasgun and ships 2 to Carthag";
    assert_has(MENTAT(NULL, "judge", sentence).out, "Lasgun");
    assert_lacks(MENTAT(NULL, "judge", sentence, "--view", "public").out, "Lasgun");
    assert_lacks(MENTAT(NULL, "judge", sentence, "--view", "public", "--json").out, "asgun");
}

Test(front_door, the_other_commands_take_sentences)
{
    const char *entry = "Guild ships 2 to Carthag, where Moritani has Robbery. Guild has 9 spice";
    assert_has(MENTAT(NULL, "explore", entry).out, "Understood: The Guild ships");
    assert_has(MENTAT(NULL, "compare", "Guild", "ships", "2", "to", "Carthag").out,
               "Understood: The Guild ships");
    json_t *menu = verdict_of(MENTAT(NULL, "where can the Guild ship with 3 spice?", "--json"));
    assert_json(menu, "by", "\"guild\"");
    cr_assert(json_at(menu, "ship") && !json_at(menu, "move"));
    assert_status(MENTAT(NULL, "options", "by=emperor", "revive", "I have 2 spice and 5 in the tanks"), 0);
}

Test(front_door, a_sentence_has_a_limit_of_length)
{
    static char sentence[LONGEST_SENTENCE + 2];
    memset(sentence, ' ', LONGEST_SENTENCE);
    memcpy(sentence, BATTLE, sizeof BATTLE - 1);
    assert_status(MENTAT(NULL, "judge", sentence), 0);
    sentence[LONGEST_SENTENCE] = ' ';
    assert_has(MENTAT(NULL, "judge", sentence).err, "at most 10000 bytes");
}

Test(front_door, a_leader_named_for_revival_is_taken_to_be_dead_unless_said_to_live)
{
    const Run run = MENTAT(NULL, "Atreides wants to revive Duncan but Thufir is still alive");
    assert_status(run, 1);
    assert_has(run.out, "When leader revival opens");
    assert_has(run.out, "Assumed: Duncan Idaho is in the Tanks");
    assert_has(MENTAT(NULL, "Duncan is alive. Atreides revives Duncan").out,
               "ILLEGAL  Duncan Idaho is not in");
    assert_status(MENTAT(NULL, "Ecaz revives Vidal"), 0);
    assert_has(MENTAT(NULL, "Tleilaxu revive Duncan as a ghola", "--json").out,
               "Duncan Idaho is in the Tanks");
}

Test(front_door, a_voice_dispute_with_one_plan_is_told_what_it_lacks)
{
    const Run run =
        MENTAT(NULL, "BG voices Harkonnen not to play a poison weapon, but Harkonnen plays Chaumas anyway");
    assert_has(run.err, "add a leader and a dial for each side");
    assert_lacks(run.err, "describes no action");
}

/* A battle on record, stage by stage. */
#include <stdio.h>

#include "game/games.h"

/* That side against Harkonnen, who holds those traitors. */
static void start_battle(const char *side, const char *traitors)
{
    char position[1024];
    snprintf(
        position, sizeof position,
        "players: [%s, harkonnen]\nturn: 2\nstorm: 3\nphase: battle\nmodules: []\norder: [%s, harkonnen]\n"
        "this_phase: {acting: %s}\nboard: {carthag: {forces: {%s: 5, harkonnen: 4}}}\nfactions:\n"
        "  %s: {spice: 5, hand: [snooper, truthtrance], traitors: []}\n"
        "  harkonnen: {spice: 5, hand: [chaumas, crysknife, karama], traitors: [%s]}\n",
        side, side, side, side, side, traitors);
    start_from(position);
}

Test(game_battle, a_plan_is_checked_alone_and_can_change_until_both_are_in)
{
    start_battle("guild", "");
    cr_assert_str_eq(waiting_keys("public"), "guild.plan harkonnen.plan");
    assert_refused(GAME("do", "Harkonnen plays Feyd, dial 5"), "cannot dial 5");
    assert_lacks(GAME("do", "Harkonnen plays Feyd, dial 5", "--view", "guild").out, "dial 5");
    assert_lacks(GAME("do", "Harkonnen plays Feyd, xyzzy", "--view", "guild").err, "Feyd");
    assert_status(GAME("do", "Harkonnen plays Feyd, dial 4, Chaumas"), 3);
    assert_status(GAME("answer", "harkonnen.plan={leader: Rabban, dial: 1, weapon: Crysknife}"), 3);
    assert_has(GAME("status", "--view", "harkonnen").out, "crysknife");
    const Run seen = run_shell(
        NULL, "for words in 'game status' 'game log' 'game log --entry 4' 'options by=guild' show "
              "'game log --entry 4 --format case'; do \"$MENTAT\" $words game.yaml --view guild; done");
    cr_assert_str_empty(seen.err);
    assert_lacks(seen.out, "rysknife");
    const Run reveal = GAME("answer", "guild.leader=Staban", "guild.dial=1", "--json");
    assert_has(post_to(&reveal, "public"), "Beast Rabban with Crysknife");
    assert_has(post_to(&reveal, "public"), "Staban Tuek");
    assert_refused(GAME("answer", "guild.plan={leader: Esmar, dial: 5}"), "not open");
}

static const char *public_after_plans(const char *traitors)
{
    remove(game_path());
    start_battle("guild", traitors);
    GAME("answer", "harkonnen.plan={leader: Feyd, dial: 1}");
    return GAME("answer", "guild.plan={leader: Staban, dial: 5}", "--view", "public", "--json").out;
}

Test(game_battle, the_wait_for_a_traitor_is_the_same_whether_or_not_one_is_held)
{
    const char *without = public_after_plans("Esmar");
    assert_refused(GAME("answer", "harkonnen.traitor=call"), "does not hold");
    cr_assert_str_eq(public_after_plans("Staban"), without);
    cr_assert_str_eq(waiting_keys("public"), "guild.traitor harkonnen.traitor");
    assert_status(GAME("answer", "harkonnen.traitor=call"), 3);
    assert_has(GAME("answer", "guild.traitor=pass").out, "because Staban Tuek is a traitor");
}

Test(game_battle, a_standing_call_is_a_pass_without_the_card)
{
    start_battle("guild", "Esmar");
    GAME("answer", "harkonnen.traitor=call", "guild.traitor=pass", "--standing");
    GAME("answer", "harkonnen.plan={leader: Feyd, dial: 1}");
    assert_has(GAME("answer", "guild.plan={leader: Staban, dial: 5}").out, "The Guild beats Harkonnen");
    GAME("undo");
    assert_has(GAME("answer", "guild.plan={leader: Esmar, dial: 5}").out, "is a traitor");
}

Test(game_battle, prescience_shows_the_seer_its_part_before_it_plans)
{
    start_battle("atreides", "");
    assert_refused(GAME("answer", "harkonnen.plan={leader: Feyd}"), "not open");
    GAME("answer", "atreides.prescience=weapon");
    cr_assert_str_eq(waiting_keys("public"), "harkonnen.plan");
    const Run sealed = GAME("do", "Harkonnen plays Feyd, dial 2, Chaumas", "--json");
    assert_has(post_to(&sealed, "atreides"), "Chaumas");
    assert_lacks(post_to(&sealed, "atreides"), "Feyd");
    assert_lacks(post_to(&sealed, "public"), "Chaumas");
    assert_refused(GAME("do", "Harkonnen plays Feyd, dial 2, Crysknife"), "as it was shown");
    assert_status(GAME("do", "Harkonnen plays Rabban, dial 4, Chaumas"), 3);
    cr_assert_str_eq(waiting_keys("public"), "atreides.plan");
}

Test(game_battle, the_voice_binds_the_options_and_the_plan_unless_a_karama_stops_it)
{
    start_battle("bene-gesserit", "");
    GAME("answer", "bene-gesserit.voice={must: poison-weapon}");
    const Run options = MENTAT(NULL, "options", game_path(), "by=harkonnen", "--json");
    assert_json(run_json(&options, 0), "battle.0.weapons", "[\"chaumas\"]");
    assert_refused(GAME("answer", "harkonnen.plan={leader: Feyd, weapon: Crysknife}"), "Voice");
    assert_status(GAME("answer", "harkonnen.karama=bene-gesserit.voice"), 3);
    assert_status(GAME("answer", "harkonnen.plan={leader: Feyd, weapon: Crysknife}"), 3);
}

Test(game_battle, a_claim_that_comes_after_the_reveal_cannot_change_what_went_before)
{
    start_battle("bene-gesserit", "");
    GAME("answer", "bene-gesserit.voice={must_not: poison-weapon}");
    GAME("answer", "harkonnen.plan={leader: Feyd}", "bene-gesserit.plan={leader: Alia}");
    assert_refused(GAME("answer", "harkonnen.karama=bene-gesserit.voice"), "has passed");
}

Test(game_battle, a_truthtrance_breaks_in_and_the_sealed_plan_stays)
{
    start_battle("guild", "");
    GAME("answer", "harkonnen.plan={leader: Feyd, dial: 1}");
    assert_status(
        GAME("do", "play", "card=truthtrance", "asks=harkonnen", "question=Poison?", "--by", "guild"), 3);
    assert_status(GAME("answer", "no"), 0);
    cr_assert_str_eq(waiting_keys("public"), "guild.plan");
}

Test(game_battle, the_winner_chooses_what_to_discard)
{
    start_battle("guild", "");
    GAME("answer", "harkonnen.plan={leader: Umman}", "guild.plan={leader: Staban, defense: Snooper}");
    GAME("do", "pass");
    assert_status(GAME("answer", "guild.discard=snooper"), 0);
    assert_has(shown(), "\"hand\":[\"truthtrance\"]");
}

Test(game_battle, a_question_takes_no_answer_from_one_who_is_not_asked)
{
    start_battle("atreides", "");
    assert_refused(GAME("do", "Harkonnen passes"), "waits for `atreides.prescience`");
    assert_refused(GAME("answer", "harkonnen.prescience=leader"), "not open");
    assert_refused(GAME("answer", "harkonnen.karama=pass"), "not open");
    assert_has(GAME("do", "Atreides frobs").err, "waits for `atreides.prescience`");
    GAME("do", "pass");
    GAME("answer", "harkonnen.plan={leader: Feyd}", "atreides.plan={leader: Thufir}");
    assert_status(GAME("answer", "harkonnen.prescience=leader"), 1);
}

Test(game_battle, status_repeats_to_the_seer_alone_what_it_was_shown)
{
    start_battle("atreides", "");
    GAME("answer", "atreides.prescience=weapon");
    GAME("do", "Harkonnen plays Feyd, dial 2, Chaumas");
    assert_has(GAME("status", "--view", "atreides").out, "shows its weapon: Chaumas");
    assert_json(status_json("atreides"), "shown", "[\"Harkonnen shows its weapon: Chaumas.\"]");
    assert_json(status_json("public"), "shown", "[]");
}

Test(game_battle, the_last_post_tells_what_was_paid_and_discarded)
{
    start_battle("guild", "");
    GAME("correct", "game=advanced", "--why", "to pay for support");
    GAME("answer", "harkonnen.plan={leader: Umman, dial: 1, spice: 1, weapon: Chaumas}",
         "guild.plan={leader: Staban, dial: 3, spice: 3, defense: Snooper}");
    const Run fought = GAME("do", "pass", "--json");
    assert_has(post_to(&fought, "public"), "Harkonnen pays the Bank 1 spice");
    const Run over = GAME("do", "Guild keeps Snooper", "--json");
    assert_status(over, 0);
    assert_has(post_to(&over, "public"), "The Guild keeps Snooper");

    GAME("undo", "3");
    GAME("answer", "harkonnen.plan={leader: Umman, dial: 1, spice: 1, weapon: Crysknife}",
         "guild.plan={leader: Staban, dial: 5, spice: 5}");
    const Run at_once = GAME("do", "pass", "--json");
    assert_has(post_to(&at_once, "public"), "The Guild pays the Bank 5 spice");
    assert_has(post_to(&at_once, "public"), "Harkonnen discards Crysknife");
}

Test(game_battle, a_reply_may_name_what_the_question_names_and_nothing_else)
{
    start_battle("guild", "");
    GAME("correct", "game=advanced", "leaders.staban-tuek=tanks", "leaders.master-bewt=tanks",
         "leaders.esmar-tuek=tanks", "leaders.soo-soo-sook=tanks", "--why", "one leader is left");
    GAME("answer", "harkonnen.plan={leader: Feyd, weapon: Chaumas}",
         "guild.plan={leader: guild-rep, defense: Snooper}");
    GAME("do", "pass");
    cr_assert_str_eq(waiting_keys("public"), "harkonnen.discard");
    assert_status(GAME("do", "Harkonnen keeps Crysknife"), 2);
    assert_status(GAME("do", "Harkonnen keeps Chaumas"), 3);
    GAME("answer", "harkonnen.capture=draw");
    assert_status(GAME("do", "Harkonnen keeps Staban"), 2);
    assert_has(GAME("do", "Harkonnen keeps the Guild Rep.").out, "to use in one battle");
}

Test(game_battle, the_log_and_what_was_understood_are_in_words)
{
    start_battle("atreides", "");
    GAME("answer", "atreides.prescience=dial");
    assert_has(GAME("do", "Harkonnen plays Feyd, dial 2").out,
               "Understood: Harkonnen's plan is: leader Feyd-Rautha, dial 2.");
    GAME("answer", "atreides.plan={leader: Thufir}");
    GAME("do", "pass");
    assert_lacks(GAME("log").out, "`");
    assert_lacks(GAME("log", "--view", "public").out, "`");
}

static const char *waits_after_a_worthless_karama(const char *hand)
{
    char position[512];
    snprintf(
        position, sizeof position,
        "game: advanced\nplayers: [atreides, harkonnen, bene-gesserit]\nturn: 2\nstorm: 3\nphase: battle\n"
        "modules: []\norder: [atreides, harkonnen, bene-gesserit]\nthis_phase: {acting: atreides}\n"
        "board: {carthag: {forces: {atreides: 5, harkonnen: 4}}}\nfactions: {bene-gesserit: {hand: [%s]}}\n",
        hand);
    remove(game_path());
    start_from(position);
    GAME("answer", "bene-gesserit.karama=atreides.prescience");
    GAME("answer", "atreides.prescience=weapon");
    return waiting_keys("public");
}

Test(game_battle, the_wait_for_a_worthless_karama_does_not_count_the_cards)
{
    assert_has(waits_after_a_worthless_karama("kulon"), "bene-gesserit");
    assert_has(waits_after_a_worthless_karama("kulon, baliset"), "bene-gesserit");
}

static const char *revivers_after_the_killing_of(const char *captive)
{
    char position[512];
    snprintf(position, sizeof position,
             "game: advanced\nplayers: [atreides, harkonnen, guild]\nturn: 2\nstorm: 3\nphase: "
             "revival\nmodules: []\n"
             "order: [atreides, harkonnen, guild]\nfactions: {atreides: {spice: 9}, guild: {spice: 9}}\n"
             "leaders: {thufir: tanks, gurney: tanks, duncan: tanks, yueh: tanks,\n"
             "  %s: {in_tanks: true, executed: true}}\n",
             captive);
    remove(game_path());
    start_from(position);
    return waiting_keys("public");
}

Test(game_battle, the_wait_for_revivals_does_not_tell_which_captive_was_killed)
{
    char last_of_five[256];
    snprintf(last_of_five, sizeof last_of_five, "%s", revivers_after_the_killing_of("jessica"));
    assert_has(last_of_five, "atreides.revival");
    cr_assert_str_eq(last_of_five, revivers_after_the_killing_of("staban"));
}

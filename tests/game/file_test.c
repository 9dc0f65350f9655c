/* A game's file: whole after any mishap, and never judged again. */
#include "game/games.h"

#define BRIBE "\"$MENTAT\" game do game.yaml bribe by=guild to=atreides spice=1"

static const char *const RICH = "players: [atreides, guild]\nturn: 2\nstorm: 3\nphase: charity\n"
                                "factions: {atreides: {spice: 0}, guild: {spice: 900}}\n";

static long bribes_paid(void)
{
    const Run run = MENTAT(NULL, "show", game_path(), "--json");
    const long paid = 900 - (long)json_integer_value(json_at(run_json(&run, 0), "factions.guild.spice"));
    cr_assert_eq(json_integer_value(json_at(status_json("public"), "entry")), 1 + paid);
    assert_status(GAME("log"), 0);
    return paid;
}

Test(game_file, eight_writers_all_take_effect)
{
    start_from(RICH);
    assert_status(run_shell(NULL, "for i in 1 2 3 4 5 6 7 8; do (for k in 1 2 3; do " BRIBE
                                  " >/dev/null; done) & done; wait"),
                  0);
    cr_assert_eq(bribes_paid(), 24);
}

Test(game_file, of_eight_orders_for_one_moment_one_is_taken)
{
    start_from(RICH);
    run_shell(NULL, "for i in 1 2 3 4 5 6 7 8; do " BRIBE " --after 1 >/dev/null & done; wait");
    cr_assert_eq(bribes_paid(), 1);
}

Test(game_file, a_kill_at_any_moment_loses_no_acknowledged_entry)
{
    start_from(RICH);
    const Run run =
        run_shell(NULL, "for i in $(seq 40); do timeout -s KILL $(printf 0.%04d $((i * 5))) " BRIBE
                        "; done 2>/dev/null | grep -c ^LEGAL");
    const long paid = bribes_paid();
    cr_assert_geq(paid, strtol(run.out, NULL, 10));
    cr_assert_lt(strtol(run.out, NULL, 10), 40, "no run was killed");
    assert_status(run_shell(NULL, BRIBE), 0);
    cr_assert_eq(bribes_paid(), paid + 1);
}

/* The signal for a file that grows too large kills the program in the middle of its write. */
Test(game_file, a_full_disk_or_a_kill_in_the_write_leaves_the_file_as_it_was)
{
    start_from(RICH);
    run_shell(NULL, BRIBE "; " BRIBE "; " BRIBE);
    const char *before = file_contents(game_path());
    const Run full = run_shell(NULL, "(trap '' XFSZ; ulimit -f 1; " BRIBE "; echo $?) 2>&1 | cat; ls -A");
    assert_has(full.out, "nothing of this order was recorded");
    assert_has(full.out, "\n2\n");
    assert_lacks(full.out, ".mentat-");
    assert_lacks(run_shell(NULL, "(ulimit -c 0; ulimit -f 1; " BRIBE ") 2>&1 | cat").out, "LEGAL");
    cr_assert_str_eq(file_contents(game_path()), before);
}

Test(game_file, history_is_not_judged_again)
{
    start_from(RICH);
    run_shell(NULL,
              BRIBE "; sed -i 's/^action: .*/action: {do: teleport}/; s/deals.bribe/deals.gone/' game.yaml");
    assert_has(GAME("log", "--entry", "2").out, "deals.gone");
    assert_status(GAME("undo"), 0);
    assert_has(shown(), "\"spice\":900");
}

Test(game_file, an_action_in_hand_that_is_no_longer_legal_can_be_dropped)
{
    start_from(RICH);
    run_shell(NULL, "sed -i 's/^  entries: 1/&\\n  in_hand: [{do: charity, by: guild}]/' game.yaml");
    cr_assert_str_eq(waiting_keys("public"), "table.go_on");
    assert_has(GAME("do", "pass").out, "no longer legal");
}

Test(game_file, other_line_ends_are_the_same_game)
{
    start_from(RICH);
    run_shell(NULL, BRIBE "; sed -i '1s/^/\\xEF\\xBB\\xBF/; s/$/\\r/' game.yaml; echo >> game.yaml; " BRIBE);
    cr_assert_eq(bribes_paid(), 2);
}

Test(game_file, one_that_is_cut_short_is_refused_and_left_alone)
{
    start_from(RICH);
    run_shell(NULL, BRIBE "; truncate -s -20 game.yaml");
    const char *before = file_contents(game_path());
    const Run run = run_shell(NULL, BRIBE);
    assert_status(run, 2);
    assert_has(run.err, "cut short");
    cr_assert_str_eq(file_contents(game_path()), before);
    assert_status(MENTAT(NULL, "game", "start", scratch_path("next.yaml"), "--from", game_path()), 0);
}

Test(game_file, a_position_is_no_game)
{
    const Run run = MENTAT(NULL, "game", "do", scratch_file("position.yaml", RICH), "pass");
    assert_status(run, 2);
    assert_has(run.err, "--from");
}

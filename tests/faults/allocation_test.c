/* Each allocation fails in turn, whether it is ours, libyaml's, jansson's or the C library's. */
#include "faults/rigged.h"

#define ENTRY                                                        \
    "order: [moritani, ecaz, emperor]\n"                             \
    "factions: {emperor: &poor {spice: 12}, ecaz: {<<: *poor}}\n"    \
    "board:\n  carthag: {ambassador: atreides, terror: [robbery]}\n" \
    "action: {do: ship, by: emperor, to: carthag, forces: 5}\n"
#define ORDER_UNKNOWN                                                                 \
    "board: {carthag: {ambassador: atreides, terror: [robbery]}}\nunanswered: pass\n" \
    "action: {do: ship, by: emperor, to: carthag, forces: 5}\n"
#define BATTLE                                                                                             \
    "{\"title\": \"\\ud83d\\udc1b\", \"board\": {\"carthag\": {\"forces\": {\"emperor\": 5, \"fremen\": "  \
    "3}}},"                                                                                                \
    " \"action\": {\"do\": \"battle\", \"in\": \"carthag\", \"aggressor\": \"fremen\", \"plans\":"         \
    " {\"emperor\": {\"leader\": \"bashar\", \"dial\": 4}, \"fremen\": {\"leader\": \"jamis\", \"dial\": " \
    "1}}}}\n"
#define TOO_DEAR "factions: {emperor: {spice: 1}}\naction: {do: ship, by: emperor, to: carthag, forces: 5}\n"
#define MISTAKES "bord: {}\n---\nboard: {carthog: {}}\n---\n{\"a\": [1,}\n---\na: [\n"

/* What it printed before it stopped must be whole lines of the right answer. */
static void assert_clean_stop(const Run *run, const Run *right, long doomed)
{
    const size_t length = strlen(run->out);
    cr_assert(run->status == 2 && strstr(run->err, "memory"), "allocation %ld: status %d:\n%s%s", doomed,
              run->status, run->out, run->err);
    cr_assert(strncmp(run->out, right->out, length) == 0 && (!length || run->out[length - 1] == '\n'),
              "allocation %ld: a wrong answer:\n%s", doomed, run->out);
}

/* `whole` forbids even that, where the output is one answer. */
static void starve(const char *input, const char *line, int status, bool whole)
{
    const Measured right = run_measured(input, line);
    assert_status(right.run, status);
    long stops = 0;
    for (long doomed = 1; doomed <= right.allocations; doomed++) {
        const Run run = run_starved(input, line, doomed);
        if (run.status == status && !strcmp(run.out, right.run.out) && !strcmp(run.err, right.run.err))
            continue;
        assert_clean_stop(&run, &right.run, doomed);
        cr_assert(!whole || !*run.out, "allocation %ld: half an answer:\n%s", doomed, run.out);
        stops++;
    }
    cr_assert_gt(stops, 0, "the rig failed no allocation");
}

Test(starved_program, a_pending_case_in_yaml)
{
    starve(ENTRY, "mentat judge -", 3, true);
}

Test(starved_program, a_battle_in_json)
{
    starve(BATTLE, "mentat judge --json -", 0, true);
}

Test(starved_program, words_that_are_illegal)
{
    starve(NULL, "mentat judge ship by=emperor to=carthag forces=5 --set 'factions.emperor={spice: 1}'", 1,
           true);
}

Test(starved_program, a_stream_of_mistakes)
{
    starve(MISTAKES, "mentat judge --json -", 2, false);
}

Test(starved_program, a_saved_game_is_the_old_or_the_new)
{
    static const char LINE[] =
        "echo 'storm: 1' > game.yaml; mentat judge game.yaml storm sectors=2 --save game.yaml";
    const Measured right = run_measured(NULL, LINE);
    const char *saved = file_contents(scratch_path("game.yaml"));
    assert_has(saved, "storm: 3");
    for (long doomed = 1; doomed <= right.allocations; doomed++) {
        const Run run = run_starved(NULL, LINE, doomed);
        if (run.status != 0)
            assert_clean_stop(&run, &right.run, doomed);
        cr_assert_str_eq(file_contents(scratch_path("game.yaml")), run.status ? "storm: 1\n" : saved);
    }
    cr_assert_str_eq(run_shell(NULL, "ls -A | grep -v '^.std'").out, "game.yaml\nreport\n");
}

Test(starved_program, check)
{
    starve(TOO_DEAR "expect: {verdict: illegal}\n", "mentat check -", 0, true);
}

Test(starved_program, a_folder_is_never_passed_unread)
{
    static const char LINE[] =
        "mkdir -p in/deep; cat > in/a.yaml; cp in/a.yaml in/deep; mentat check in 2>&1";
    static const char CASE[] = TOO_DEAR "expect: {verdict: illegal}\n";
    const long allocations = run_measured(CASE, LINE).allocations;
    for (long doomed = 1; doomed <= allocations; doomed++) {
        const Run run = run_starved(CASE, LINE, doomed);
        assert_has(run.out, run.status ? "memory" : "2 passed");
    }
}

Test(starved_program, explore)
{
    starve(ENTRY, "mentat explore -", 0, true);
}

Test(starved_program, compare)
{
    starve(ORDER_UNKNOWN, "mentat compare -", 0, true);
}

Test(starved_program, commands_that_read_no_case)
{
    starve(NULL, "mentat list factions --json", 0, false);
    starve(NULL, "mentat rulings ambassador-terror-order", 0, true);
}

Test(starved_library, answers_rightly_or_not_at_all_and_leaks_nothing)
{
    static const char *const CASES[] = {ENTRY, ORDER_UNKNOWN, BATTLE, TOO_DEAR, MISTAKES};
    need_rig();
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        assert_status(run_shell(CASES[i], "\"$MENTAT_RIG/starve-library\""), 0);
}

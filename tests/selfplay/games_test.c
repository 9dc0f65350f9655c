/* Whole random games, with every property checked. `make soak` plays many more. */
#include <criterion/criterion.h>

#include "selfplay/selfplay.h"

#if defined(__SANITIZE_ADDRESS__) || !defined(__OPTIMIZE__)
enum { GAMES_IN_A_BATCH = 10 };
#else
enum { GAMES_IN_A_BATCH = 150 };
#endif

static Tally play(uint64_t first_seed, int games, const Sampling *sampling)
{
    Tally tally = {0};
    for (uint64_t seed = first_seed; seed < first_seed + (uint64_t)games; seed++) {
        Finding finding = play_game(seed, sampling, &tally);
        cr_expect(!finding.found, "seed %d: %s: %s\n%s", (int)seed, PROPERTY_NAME[finding.property],
                  text_chars(&finding.what), text_chars(&finding.example));
        finding_free(&finding);
    }
    return tally;
}

static void play_batch(uint64_t first_seed)
{
    const Tally tally = play(first_seed, GAMES_IN_A_BATCH, &USUAL_SAMPLING);
    cr_expect_eq(tally.games_won, GAMES_IN_A_BATCH);
    cr_expect_gt(tally.played[DO_BATTLE], GAMES_IN_A_BATCH);
    for (int property = 0; property < PROPERTY_COUNT; property++)
        cr_expect_gt(tally.checked[property], 0, "%s was never checked", PROPERTY_NAME[property]);
}

Test(selfplay, random_games_keep_every_property)
{
    play_batch(1);
}

Test(selfplay, so_do_as_many_again)
{
    play_batch(1001);
}

Test(selfplay, the_seed_alone_decides_a_game)
{
    const Tally checked = play(7, 2, &USUAL_SAMPLING), unchecked = play(7, 2, &(Sampling){0});
    cr_expect_arr_eq(checked.played, unchecked.played, sizeof checked.played);
    cr_expect_arr_eq(checked.cited, unchecked.cited, sizeof checked.cited);
}

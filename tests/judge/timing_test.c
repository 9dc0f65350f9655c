/* Actions and the phase that the position is in. */
#include "support/run.h"

Test(judge_timing, what_another_phase_has_done_is_not_held_against_an_action)
{
    const Run run =
        MENTAT("phase: storm\nthis_phase: {done: true}\naction: {do: collect}\n", "judge", "--json", "-");
    assert_json(run_json(&run, 0), "violations.0.rules", "[\"turn.sequence\"]");
    cr_assert_null(json_at(run_json(&run, 0), "violations.1"));
}

Test(judge_timing, the_answer_itself_says_that_a_storm_was_skipped)
{
    const Run run = MENTAT("phase: storm\naction: {do: end-phase, until: spice-blow}\n", "judge", "--format",
                           "brief", "-");
    assert_has(run.out, "the Storm phase is skipped");
}

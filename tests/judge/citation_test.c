/* Every change is cited: to the step before it, to the step after it, or not at all and then it is refused.
 */
#include <criterion/criterion.h>

#include "judge/judgment.h"
#include "judge/notes.h"
#include "judge/run.h"

static Outcome outcome;

static void run(ActionRules rules)
{
    static Action action;
    static Case proposal = {.actions = &action, .action_count = 1};
    run_case(rules, &proposal, &(Readings){0}, NULL, &outcome);
}

static void forget(void)
{
    outcome_free(&outcome);
}

TestSuite(citation, .fini = forget);

static bool step_cites(size_t step, Rule rule)
{
    return say_cites(&outcome.steps.items[step].say, rule);
}

static void change_under_no_rule(Judgment *j, const Action *action)
{
    (void)action;
    say(j, SAY(RULE_TURN_SEQUENCE, "a step"));
    amend(j, UNDER(NO_RULE))->turn = 3;
}

Test(citation, a_change_that_names_no_rule_is_an_error_and_is_not_made)
{
    run(change_under_no_rule);
    cr_assert_eq(outcome.verdict, VERDICT_ERROR);
    cr_assert_eq(outcome.position.turn, 0);
}

static void change_between_steps(Judgment *j, const Action *action)
{
    (void)action;
    say(j, SAY(RULE_TURN_SEQUENCE, "first"));
    amend(j, AHEAD(RULE_TURN_LENGTH))->turn = 3;
    amend(j, UNDER(RULE_STORM_MOVEMENT))->storm = 2;
    say(j, SAY(RULE_TURN_SEQUENCE, "second"));
    amend(j, AHEAD(RULE_STORM_FIRST))->storm = 4;
}

Test(citation, a_silent_change_is_cited_on_the_step_that_it_belongs_to)
{
    run(change_between_steps);
    cr_assert_eq(outcome.verdict, VERDICT_LEGAL);
    cr_assert_eq(outcome.steps.count, 2);
    cr_assert(step_cites(0, RULE_STORM_MOVEMENT) && !step_cites(1, RULE_STORM_MOVEMENT));
    cr_assert(step_cites(1, RULE_TURN_LENGTH) && !step_cites(0, RULE_TURN_LENGTH));
    cr_assert(step_cites(1, RULE_STORM_FIRST), "with no step to follow, the last one has it");
}

static int reach;

static void take_notes(Judgment *j, const Action *action)
{
    (void)action;
    PHASE_NOTE(j, auction.prescience_stopped) = PHASE_NOTE(j, row_shuffled) = true;
    if (reach == 1)
        PHASE_NOTE(j, row).count = 1;
    else if (reach == 2)
        PHASE_NOTE(j, auction.card) = CARD_LASGUN;
    else if (reach == 3)
        PHASE_NOTE(j, auction).face_up = CARD_LASGUN;
}

Test(citation, bookkeeping_cannot_reach_the_cards_of_an_auction)
{
    for (reach = 0; reach <= 3; reach++) {
        run(take_notes);
        cr_expect_eq(outcome.verdict, reach ? VERDICT_ERROR : VERDICT_LEGAL, "reach %d", reach);
        cr_expect_eq(outcome.position.this_phase.row_shuffled, !reach, "reach %d", reach);
    }
}

#include <criterion/criterion.h>

#include "model/clock.h"

static void expect_timed(Deed deed, Vocabulary vocabulary)
{
    cr_expect(moment_lists(MOMENT_ANY_TIME, deed) || window_of(deed, NO_PHASE).first,
              "add `%s` to its moment in rulings/components/moments.yaml", id_text(vocabulary, deed.id));
}

Test(clock, every_action_play_claim_and_advantage_has_its_moment)
{
    EACH_ID (kind, VOCABULARY_ACTION_KIND)
        expect_timed((Deed){DEED_ACTION, (int)kind}, VOCABULARY_ACTION_KIND);
    EACH_ID (play, VOCABULARY_PLAY)
        expect_timed((Deed){DEED_PLAY, (int)play}, VOCABULARY_PLAY);
    EACH_ID (question, VOCABULARY_QUESTION)
        if (question_info(question)->claim)
            expect_timed((Deed){DEED_CLAIM, (int)question}, VOCABULARY_QUESTION);
    EACH_ID (rule, VOCABULARY_RULE)
        if (rule_info(rule)->karama_stops)
            expect_timed((Deed){DEED_ADVANTAGE, (int)rule}, VOCABULARY_RULE);
}

Test(clock, the_moments_run_through_the_phases_in_order)
{
    Moment next = 1;
    EACH_ID (phase, VOCABULARY_PHASE) {
        const Window window = moments_of(phase);
        cr_assert_eq(window.first, next);
        for (; next <= window.last; next++)
            cr_expect_eq(moment_info(next)->phase, phase);
    }
    cr_expect_eq(next, MOMENT_ANY_TIME);
    cr_expect_eq(next + 1, MOMENT_COUNT);
}

Test(clock, an_action_is_timed_in_its_own_phase_or_in_every_one)
{
    EACH_ID (kind, VOCABULARY_ACTION_KIND) {
        const Deed deed = {DEED_ACTION, (int)kind};
        const Phase own = action_kind_info(kind)->phase;
        EACH_ID (phase, VOCABULARY_PHASE)
            if (!moment_lists(MOMENT_ANY_TIME, deed))
                cr_expect_eq(window_of(deed, phase).first != NO_MOMENT, !own || own == phase, "%s",
                             id_text(VOCABULARY_ACTION_KIND, kind));
    }
}

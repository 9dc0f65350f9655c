/* The arithmetic of dials. Strengths are in halves. */
#include <criterion/criterion.h>

#include "rules/phases/battle/army.h"

/* The example in the rule battle.choosing-losses: 4 ordinary forces and 2 Sardaukar. */
static const Army EMPEROR_ARMY = {.ordinary = {4, HALF, WHOLE}, .special = {2, WHOLE, 2 * WHOLE}};

Test(army, a_dial_of_two_with_one_spice_can_be_paid_in_three_ways)
{
    const Ways ways = ways_to_dial(&EMPEROR_ARMY, 2 * WHOLE, 1);
    cr_assert_eq(ways.count, 3);
    cr_assert(ways_include(&ways, (Group){.elite = 1}));
    cr_assert(ways_include(&ways, (Group){.regular = 1, .elite = 1}));
    cr_assert(ways_include(&ways, (Group){.regular = 3}));
    cr_assert_eq(fewest_tokens(&ways), 1);
}

Test(army, spice_goes_furthest_on_special_forces)
{
    cr_assert_eq(highest_dial(&EMPEROR_ARMY, 0), 4 * WHOLE);
    cr_assert_eq(highest_dial(&EMPEROR_ARMY, 2), 6 * WHOLE);
    cr_assert_eq(highest_dial(&EMPEROR_ARMY, 99), 8 * WHOLE);
}

Test(army, spice_that_supports_nothing_makes_no_dial)
{
    const Army suboids = {.ordinary = {.count = 4, .bare = HALF}};
    cr_assert_eq(most_support(&suboids), 0);
    cr_assert_eq(ways_to_dial(&suboids, WHOLE, 1).count, 0);
    cr_assert_eq(ways_to_dial(&EMPEROR_ARMY, 0, 1).count, 0);
}

Test(army, forces_that_pose_as_sardaukar_die_as_ordinary_tokens)
{
    const Army army = {.ordinary = {1, HALF, WHOLE}, .special = {5, WHOLE, 2 * WHOLE}, .posing = true};
    const Ways ways = ways_to_dial(&army, 2 * WHOLE, 1);
    cr_assert_eq(ways.count, 2);
    cr_assert(ways_include(&ways, regulars(1)) && ways_include(&ways, regulars(2)));
}

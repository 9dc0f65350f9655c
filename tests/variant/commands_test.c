/* The commands, in a game of Dune for Three. */
#include <string.h>

#include "support/run.h"

static const char SKIRMISH[] =
    "modules: [dune-for-three]\n"
    "factions: {harkonnen: {traitors: [gurney-halleck]}}\n"
    "leaders: {jamis: {at: red-chasm}, chani: {at: south},\n"
    "          stilgar: {held_by: harkonnen, at: red-chasm}}\n"
    "board: {red-chasm: {forces: {atreides: 5, harkonnen: 4}, atreides_tokens: 2}}\n";

Test(variant, new_sets_up_the_three_sides)
{
    const Run run = MENTAT(NULL, "new", "--module", "dune-for-three", "--json");
    assert_status(run, 0);
    json_t *position = run_json(&run, 0);
    assert_json(position, "players", "[\"atreides\",\"guild\",\"harkonnen\"]");
    assert_json(position, "last_turn", "15");
    cr_expect_eq(json_array_size(json_at(position, "factions.harkonnen.traitors")), 5);
    /* The 28 who are not loyal, less 2, 2 and 5. */
    cr_expect_eq(json_array_size(json_at(position, "decks.traitor")), 19);
    /* The base game's 33 and Residual Poison, less 2, 1 and 3. */
    cr_expect_eq(json_array_size(json_at(position, "decks.treachery")), 28);
    assert_status(MENTAT(run.out, "judge", "-", "storm", "sectors=3"), 0);
}

Test(variant, new_refuses_another_faction)
{
    const Run run = MENTAT(NULL, "new", "--module", "dune-for-three", "atreides", "guild", "fremen");
    assert_status(run, 2);
    cr_expect(strstr(run.err, "`fremen` is not a side"), "%s", run.err);
}

Test(variant, show_gives_the_kinds_and_the_leaders_but_no_secret)
{
    const Run run = MENTAT(SKIRMISH, "show", "-", "--view", "guild");
    assert_status(run, 0);
    cr_expect(strstr(run.out, "2 Atreides and 3 Fremen"), "%s", run.out);
    cr_expect(strstr(run.out, "Stilgar (prisoner)"), "%s", run.out);
    cr_expect(!strstr(run.out, "Gurney"), "%s", run.out);
}

Test(variant, options_put_the_kanly_first_and_leave_out_absent_leaders)
{
    const Run run = MENTAT(SKIRMISH, "options", "-", "by=atreides", "battle");
    assert_status(run, 0);
    cr_expect(strstr(run.out, "`kanly in=red-chasm`") && strstr(run.out, "Jamis"), "%s", run.out);
    cr_expect(!strstr(run.out, "Chani") && !strstr(run.out, "Stilgar"), "%s", run.out);
}

Test(variant, explore_gives_each_end_of_a_kanly)
{
    const Run run = MENTAT(SKIRMISH, "explore", "-", "kanly", "in=red-chasm", "--choose",
                           "atreides.duelist=jamis", "--choose", "harkonnen.duelist=caid");
    cr_expect(strstr(run.out, "Jamis dies") && strstr(run.out, "Caid dies") && strstr(run.out, "nobody dies"),
              "%s", run.out);
}

/* The dials that are offered for a Battle Plan. */
#include "rules/phases/battle/options.h"

#include <criterion/criterion.h>

#include "judge/run.h"

static Dials found;

static void list_dials(Judgment *j, const Action *action)
{
    found = possible_dials(j, action->terms.by, action->terms.with, action->terms.in);
}

static int count_dials(const Position *position, Faction by, Faction with)
{
    Action action = {.kind = DO_BATTLE, .terms = {.by = by, .with = with, .in = PLACE_CARTHAG}};
    const Case proposal = {.position = *position, .actions = &action, .action_count = 1};
    Outcome out = {0};
    run_case(list_dials, &proposal, &proposal.readings, NULL, &out);
    cr_assert_eq(out.verdict, VERDICT_LEGAL);
    cr_assert_eq(out.steps.count, 0);
    outcome_free(&out);
    int count = 0;
    for (int halves = 0; halves <= MOST_DIAL_HALVES; halves++)
        count += __builtin_popcountll(found.spice[halves]);
    return count;
}

static Position in_carthag(Game game, Faction faction, Group forces)
{
    Position position = {.game = game, .game_known = true};
    position.players = set_as_list(set_of(faction) | set_of(GUILD) | set_of(ECAZ));
    position.board[PLACE_CARTHAG].forces[faction] = forces;
    position.board[PLACE_CARTHAG].forces[GUILD] = regulars(1);
    return position;
}

Test(battle_options, three_forces_dial_nought_to_three_in_the_basic_game)
{
    const Position position = in_carthag(GAME_BASIC, ATREIDES, regulars(3));
    cr_assert_eq(count_dials(&position, ATREIDES, GUILD), 4);
    cr_assert(can_dial(&found, 6, 0) && !can_dial(&found, 5, 0));
}

Test(battle_options, support_is_limited_by_the_spice_in_hand)
{
    Position position = in_carthag(GAME_ADVANCED, ATREIDES, regulars(2));
    position.factions[ATREIDES].spice = 1;
    position.factions[ATREIDES].spice_known = true;
    /* 0, a half and 1 without spice; 1 and 1.5 with it. */
    cr_assert_eq(count_dials(&position, ATREIDES, GUILD), 5);
    cr_assert(can_dial(&found, 3, 1) && !can_dial(&found, 4, 2));
}

Test(battle_options, a_no_field_counts_the_forces_that_it_will_bring)
{
    const Position position = in_carthag(GAME_BASIC, RICHESE, (Group){.regular = 1, .no_field = NO_FIELD_3});
    cr_assert_eq(count_dials(&position, RICHESE, GUILD), 5);
}

Test(battle_options, ecaz_dials_its_allys_forces_and_never_fights_the_ally)
{
    Position position = in_carthag(GAME_BASIC, ATREIDES, regulars(2));
    position.board[PLACE_CARTHAG].forces[ECAZ] = regulars(9);
    position.alliances.ally[ECAZ] = ATREIDES;
    position.alliances.ally[ATREIDES] = ECAZ;
    cr_assert_eq(count_dials(&position, ECAZ, GUILD), 3);
    cr_assert_eq(count_dials(&position, ECAZ, ATREIDES), 0);
}

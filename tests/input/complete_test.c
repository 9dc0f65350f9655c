#include "input/reading.h"

static FactionSet players_in(const char *text)
{
    return players_of(position_of(text));
}

static bool implies_advanced(const char *text)
{
    const Case *proposal = case_of(text);
    cr_assert_eq(proposal->position.game, proposal->game_inferred ? GAME_ADVANCED : GAME_BASIC);
    cr_assert_eq(proposal->position.game_known, proposal->game_inferred);
    return proposal->game_inferred;
}

Test(input_complete, players_are_those_that_the_case_needs)
{
    cr_assert_eq(players_in("factions: {guild: {}, fremen: }"), set_of(GUILD) | set_of(FREMEN));
    cr_assert_eq(players_in("order: [choam]\nalliances: [ixians, guild]"),
                 set_of(CHOAM) | set_of(IXIANS) | set_of(GUILD));
    cr_assert_eq(players_in("leaders: {stilgar: {held_by: harkonnen}}"), set_of(HARKONNEN));
    cr_assert_eq(players_in("action: {do: ally, by: guild, with: fremen}"), set_of(GUILD) | set_of(FREMEN));
    cr_assert_eq(players_in("action: {do: battle, plans: {ecaz: {}}}"), set_of(ECAZ));
    cr_assert_not(position_of(SHIPMENT)->players_known);
}

Test(input_complete, a_face_a_traitor_or_a_pass_adds_no_player)
{
    cr_assert_eq(players_in("board: {carthag: {ambassador: guild, terror: robbery}}"),
                 set_of(ECAZ) | set_of(MORITANI));
    cr_assert_eq(players_in("factions: {guild: {traitors: stilgar, nexus_card: ecaz}}"), set_of(GUILD));
    cr_assert_eq(players_in("action: {do: play, by: guild, nexus_card: ecaz}"), set_of(GUILD));
    cr_assert_eq(
        players_in("action: {do: collect, choices: {BG.advisor: pass, choam.karama: guild.payment}}"),
        set_of(CHOAM));
}

Test(input_complete, the_advanced_game_is_inferred_from_what_only_it_has)
{
    cr_assert(implies_advanced("action: {do: battle, plans: {guild: {spice: 1}}}"));
    cr_assert(implies_advanced("board: {carthag: {forces: {BG: {advisors: 1}}}}"));
    cr_assert(implies_advanced("action: {do: ship, by: emperor, to: carthag, forces: {elite: 1}}"));
    cr_assert(implies_advanced("action: {do: collect, choices: {BG.advisor: accompany}}"));
    cr_assert(implies_advanced("action: {do: collect, choices: {BG.intrusion: flip}}"));
    cr_assert(implies_advanced("modules: stronghold-cards"));
    cr_assert(implies_advanced("action: {do: ship, by: guild, to: salusa-secundus}"));
}

Test(input_complete, otherwise_it_is_the_basic_game)
{
    cr_assert_not(implies_advanced("action: {do: battle, plans: {guild: {spice: 0}}}"));
    cr_assert_not(implies_advanced("factions: {ixians: {tanks: {elite: 1}}}"));
    cr_assert_not(
        implies_advanced("action: {do: collect, choices: {BG.intrusion: pass, BG.advisor: polar-sink}}"));
    const Case *stated = case_of("game: basic\naction: {do: battle, plans: {guild: {spice: 1}}}");
    cr_assert(stated->position.game == GAME_BASIC && !stated->game_inferred);
}

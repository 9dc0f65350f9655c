#include "input/reading.h"
#include "model/validate.h"

Test(input_validate, no_more_forces_than_are_owned)
{
    assert_fault("factions: {guild: {reserves: 12, tanks: 4}}\nboard: {carthag: {forces: {guild: 5}}}",
                 "2:35 21 forces of the Guild are stated, and there are only 20");
    assert_fault("factions: {fremen: {tanks: {elite: 4}}}",
                 "4 elite forces of the Fremen are stated, and there are only 3");
    cr_assert_eq(position_of("game: advanced\nfactions: {emperor: {reserves: 20}}")
                     ->factions[EMPEROR]
                     .reserves.regular,
                 20);
    cr_assert_eq(position_of("modules: dune-for-three\nfactions: {atreides: {tanks: 40}}")
                     ->factions[ATREIDES]
                     .tanks.regular,
                 40);
}

Test(input_validate, only_a_factions_own_kinds_of_force)
{
    assert_fault("factions: {guild: {tanks: {elite: 1}}}", "no elite forces of the Guild");
    assert_fault("board: {carthag: {forces: {guild: {advisors: 1}}}}",
                 "only the Bene Gesserit have advisors");
    assert_fault("board: {carthag: {forces: {guild: {no_field: 3}}}}", "only Richese");
    assert_fault("factions: {BG: {tanks: {advisors: 1}}}", "only on the board");
    assert_fault("game: basic\nboard: {carthag: {forces: {BG: {advisors: 1}}}}",
                 "the Basic game has no advisors");
    assert_fault(
        "board: {imperial-basin/9: {forces: {BG: 1}}, imperial-basin/10: {forces: {BG: {advisors: 1}}}}",
        "both advisors and fighters");
}

Test(input_validate, no_more_pieces_than_exist)
{
    assert_fault("factions: {guild: {hand: lasgun}}\ndecks: {treachery_discard: [lasgun]}",
                 "2:9 there is only 1");
    assert_fault("factions: {guild: {traitors: stilgar}, tleilaxu: {face_dancers: stilgar}}",
                 "in two places");
    assert_fault("board: {carthag: {terror: robbery}, arrakeen: {terror: robbery}}",
                 "`robbery` is in two places");
    assert_fault("factions: {ecaz: {ambassadors: {used: guild}}}\nboard: {carthag: {ambassador: guild}}",
                 "in two places");
    assert_fault("factions: {guild: {nexus_card: ecaz}, fremen: {nexus_card: ecaz}}", "in two hands");
    cr_assert_eq(position_of("factions: {guild: {hand: [unknown, unknown, worthless, worthless]}}")
                     ->factions[GUILD]
                     .hand.count,
                 4);
}

Test(input_validate, things_where_they_cannot_be)
{
    assert_fault("board: {caladan: {forces: {atreides: 3}}}", "are the reserves");
    assert_fault("board: {reserves: {forces: {atreides: 3}}}", "not a place on the board");
    assert_fault("board: {carthag: {within: arrakeen}}", "cannot lie within");
    assert_fault("board: {cistern: {within: caladan}}", "within a territory of the map");
    assert_fault("board: {carthag: {occupier: guild}}", "not a Homeworld");
    assert_fault("board: {basin: {ambassador: guild}}", "only in a stronghold");
    assert_fault("leaders: {stilgar: {face_down: true}}", "only in the Tanks");
}

Test(input_validate, a_card_is_not_both_held_and_for_sale)
{
    assert_fault("factions: {guild: {hand: [distrans]}, richese: {cache: [distrans]}}", "only 1 of the card");
    assert_fault("factions: {guild: {hand: [lasgun]}}\nthis_phase: {row: [lasgun]}", "only 1 of the card");
    assert_fault("factions: {guild: {hand: [lasgun]}}\nthis_phase: {auction: {card: lasgun}}",
                 "only 1 of the card");
}

Test(input_validate, the_table)
{
    assert_fault("cancelled:\n  - {faction: guild}", "needs its `rule`");
    assert_fault("factions: {guild: {seat: 2}, fremen: {seat: 2}}", "cannot both sit at sector 2");
    assert_fault("players: [guild]\n" SHIPMENT, "2:24 this needs `emperor`, which is not among `players`");
    assert_fault("players: [guild]\nboard: {carthag: {terror: robbery}}", "needs `moritani`");
}

Test(input_validate, a_position_that_was_never_written)
{
    static Position position;
    const void *culprit = NULL;
    Diagnostic error;
    cr_assert(validate_position(&position, &culprit, &error));
    position.alliances.ally[GUILD] = FREMEN;
    cr_assert_not(validate_position(&position, &culprit, &error));
    cr_assert_eq(culprit, &position.alliances.ally[GUILD]);
}

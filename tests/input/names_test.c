#include "input/reading.h"
#include "input/suggest.h"

Test(input_names, the_faction_decides_a_short_name)
{
    const Terms *terms =
        &action_of("action: {do: battle, plans: {emperor: {leader: Fenring}, BG: {leader: Fenring}}}")->terms;
    cr_assert_eq(terms->plans[EMPEROR].leader, LEADER_HASIMIR_FENRING);
    cr_assert_eq(terms->plans[BENE_GESSERIT].leader, LEADER_MARGOT_LADY_FENRING);
    cr_assert_eq(
        action_of("players: [emperor, BG]\naction: {leader: Fenring, do: revive, by: BG}")->terms.leader,
        LEADER_MARGOT_LADY_FENRING);
}

Test(input_names, who_is_playing_decides_a_short_name)
{
    cr_assert(position_of("leaders: {Fenring: tanks}\n" SHIPMENT)->leaders[LEADER_HASIMIR_FENRING].in_tanks);
    cr_assert_eq(
        position_of("factions: {guild: {traitors: Fenring}, BG: {}}")->factions[GUILD].traitors.items[0],
        LEADER_MARGOT_LADY_FENRING);
    assert_fault("leaders: {Fenring: tanks}", "could be `margot-lady-fenring` or `hasimir-fenring`");
}

Test(input_names, the_holder_does_not_decide_a_traitor)
{
    assert_fault("factions: {emperor: {traitors: [Fenring]}, BG: {}}", "1:33 `Fenring` could be");
}

Test(input_names, the_slot_decides_a_kind_of_card)
{
    const Plan *plan = &action_of("action: {do: battle, plans: {guild: {weapon: poison, defence: poison}}}")
                            ->terms.plans[GUILD];
    cr_assert(plan->weapon == CARD_POISON_WEAPON && plan->defense == CARD_POISON_DEFENSE);
    assert_fault("factions: {guild: {hand: [poison]}}", "could be `poison-weapon` or `poison-defense`");
}

Test(input_names, a_slip_gets_a_suggestion)
{
    cr_assert_str_eq(fault_of("board:\n  arakeen: {spice: 1}"),
                     "2:3 unknown place `arakeen` | did you mean `arrakeen`?");
    assert_fault("factions: {guild: {spise: 1}}",
                 "1:20 unknown key `spise` under `guild` | did you mean `spice`?");
    assert_fault("board: {Cielago: {}}", "`cielago-east`, `cielago-north`");
    assert_fault("rulings: {ambassador-terror-order: terror-frist}", "did you mean `terror-first`?");
}

Test(input_names, nothing_remote_is_suggested)
{
    Diagnostic error = {0};
    cr_assert_not(suggest_id(VOCABULARY_FACTION, "crisps", &error));
    cr_assert(suggest_id(VOCABULARY_FACTION, "Harkonen", &error));
    cr_assert_str_eq(error.help, "did you mean `harkonnen`?");
}

Test(input_names, a_name_out_of_its_place)
{
    assert_fault("factions: {guild: {hand: [stilgar]}}",
                 "`stilgar` is a leader, and a Treachery Card is needed");
    assert_fault("hand: [shield]", "it belongs at `factions.<faction>.hand`");
    assert_fault("arrakeen: {spice: 1}", "a place belongs under `board`");
    assert_fault("do: ship", "it belongs under `action`");
    assert_fault("action: {do: finish, by: guild, storm: 3}", "a fact of the position");
}

Test(input_names, a_sector_outside_the_territory)
{
    cr_assert_str_eq(fault_of("board: {Imperial Basin 12: {}}"),
                     "1:9 `imperial-basin` has no part in sector 12 | it lies in sectors 9, 10 and 11");
    assert_fault("board: {arrakeen/9: {}}", "it lies in sector 10");
    assert_fault("board: {polar-sink/9: {}}", "it has no sectors");
}

Test(input_names, a_key_given_twice)
{
    assert_fault("shield_wall: standing\nShield Wall: destroyed", "2:1 `shield_wall` is given twice");
    assert_fault("board: {arrakeen: {}, arrakeen/10: {}}",
                 "`arrakeen` is given twice, here as `arrakeen/10`");
}

Test(input_names, a_reading_of_another_ruling)
{
    assert_fault("rulings: {ambassador-terror-order: after-turn}",
                 "is not a reading of `ambassador-terror-order`");
}

Test(names, a_wrong_guess_is_told_where_to_look)
{
    assert_fault("action: {do: zzzzzz}", "`mentat list actions`");
    assert_fault("leaders: {zzzzzz: tanks}", "`mentat list leaders`");
    assert_fault("factions: {richese: {cache: 4}}", "[unknown, unknown]");
    assert_fault("factions: {guild: {traitors: true}}", "FACTION.traitor=call");
    assert_fault("action: {do: battle, voice: shield}", "`FACTION.voice`");
    assert_fault("action: {do: battle, plans: {guild: {traitor: true}}}", "`FACTION.traitor`");
    assert_fault("action: {do: battle, plans: {guild: {troops: 3}}}", "it takes `leader`, `dial`");
}

#include "support/run.h"

static size_t size_at(json_t *position, const char *path)
{
    return json_array_size(json_at(position, path));
}

Test(new, the_position_is_ready_for_the_first_storm)
{
    const Run start = MENTAT(NULL, "new", "harkonnen", "fremen", "atreides");
    assert_status(start, 0);
    const Run storm = MENTAT(start.out, "judge", "-", "storm", "sectors=3", "--json");
    assert_status(storm, 0);
    assert_json(run_json(&storm, 0), "position.order", "[\"fremen\",\"atreides\",\"harkonnen\"]");
}

Test(new, every_card_is_in_a_hand_or_a_deck)
{
    const Run run =
        MENTAT(NULL, "new", "ecaz", "harkonnen", "richese", "--advanced", "--module", "discoveries",
               "--module", "ix-tleilaxu-cards", "--module", "ecaz-moritani-cards", "--json");
    assert_status(run, 0);
    json_t *position = run_json(&run, 0);
    cr_assert_eq(size_at(position, "decks.treachery"), 50 - 4);
    cr_assert_eq(size_at(position, "factions.richese.cache"), 10);
    cr_assert_eq(size_at(position, "decks.spice"), 21 + 1 + 7);
    /* Three factions' leaders and the Cheap Hero, less Loyalty and the six that are kept. */
    cr_assert_eq(size_at(position, "decks.traitor"), 15 + 1 - 1 - 6);
}

Test(new, a_seed_repeats_its_game_and_another_seed_does_not)
{
    const char *first = MENTAT(NULL, "new", "guild", "emperor", "--seed", "5", "--json").out;
    cr_assert_str_eq(first, MENTAT(NULL, "new", "guild", "emperor", "--seed", "5", "--json").out);
    cr_assert_str_neq(first, MENTAT(NULL, "new", "guild", "emperor", "--seed", "6", "--json").out);
}

Test(new, a_lineup_brings_its_factions_and_modules)
{
    const Run run = MENTAT(NULL, "new", "--lineup", "War of Assassins", "--json");
    assert_status(run, 0);
    json_t *position = run_json(&run, 0);
    assert_json(position, "players",
                "[\"atreides\",\"emperor\",\"guild\",\"harkonnen\",\"ecaz\",\"moritani\"]");
    assert_json(position, "modules", "[\"stronghold-cards\"]");
    assert_json(position, "game", "\"advanced\"");
}

Test(new, the_intrigue_deal_seats_as_many_as_asked)
{
    const Run run = MENTAT(NULL, "new", "--intrigue", "5", "--json");
    assert_status(run, 0);
    cr_assert_eq(size_at(run_json(&run, 0), "players"), 5);
}

Test(new, a_choice_is_followed_if_legal_and_otherwise_prints_no_position)
{
    const Run legal =
        MENTAT(NULL, "new", "moritani", "atreides", "--choose", "moritani.start=carthag", "--json");
    assert_json(run_json(&legal, 0), "board.carthag.forces.moritani.regular", "6");
    const Run illegal = MENTAT(NULL, "new", "moritani", "atreides", "--choose", "moritani.start=arrakeen");
    assert_status(illegal, 1);
    cr_assert_str_empty(illegal.out);
    assert_has(illegal.err, "holds no forces");
}

Test(new, a_wrong_call_is_explained)
{
    assert_status(MENTAT(NULL, "new"), 2);
    assert_has(MENTAT(NULL, "new", "fremen", "fremen").err, "named twice");
    assert_has(MENTAT(NULL, "new", "fremen", "harkonen", "atriedes").err, "atreides");
    assert_has(MENTAT(NULL, "new", "fremen").err, "2 to 6 players");
}

Test(new, a_seat_that_one_faction_chooses_is_left_free_by_the_others)
{
    const Run run = MENTAT(NULL, "new", "fremen", "guild", "--choose", "guild.seat=2", "--json");
    assert_status(run, 0);
    assert_json(run_json(&run, 0), "factions.guild.seat", "2");
}

Test(new, each_deal_is_fresh_and_its_noted_seed_repeats_it)
{
    const char *first = MENTAT(NULL, "new", "guild", "emperor").out;
    cr_assert_str_neq(strchr(first, '\n'), strchr(MENTAT(NULL, "new", "guild", "emperor").out, '\n'));
    char seed[21];
    cr_assert_eq(sscanf(strstr(first, "--seed "), "--seed %20[0-9]", seed), 1);
    cr_assert_str_eq(first, MENTAT(NULL, "new", "guild", "emperor", "--seed", seed).out);
    assert_has(MENTAT(NULL, "new", "guild", "emperor", "--json").out, "--seed ");
}

Test(new, the_game_keeps_the_readings_of_flags_and_of_the_house)
{
    const char *house = scratch_file("house.yaml", "ambassador-terror-order: terror-first");
    const Run run = MENTAT(NULL, "new", "ecaz", "moritani", "--rulings", house, "--ruling",
                           "terror-interrupts-turn=after-turn", "--json");
    assert_json(run_json(&run, 0), "rulings.ambassador-terror-order", "\"terror-first\"");
    assert_json(run_json(&run, 0), "rulings.terror-interrupts-turn", "\"after-turn\"");
}

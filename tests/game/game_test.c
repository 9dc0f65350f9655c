/* mentat game: orders, answers, stages of a battle, and taking things back. */
#include <stdio.h>

#include "game/games.h"

static const char *const SHIPPING =
    "game: advanced\nplayers: [bene-gesserit, ecaz, emperor]\nturn: 2\nstorm: 3\n"
    "phase: shipment-and-movement\norder: [emperor, ecaz, bene-gesserit]\n"
    "this_phase: {acting: emperor}\n"
    "factions: {emperor: {spice: 10}, ecaz: {spice: 5}, bene-gesserit: {spice: 5}}\n"
    "board: {carthag: {ambassador: ecaz}}\n";

static const char *const NEXUS =
    "players: [atreides, fremen, guild]\nturn: 2\nstorm: 3\nphase: spice-blow\nmodules: []\n"
    "this_phase: {done: true, nexus: true, worms: []}\n";

static const char *const BIDDING =
    "players: [atreides, guild]\nturn: 2\nstorm: 3\nphase: bidding\norder: [guild, atreides]\n"
    "this_phase: {cards_left: 2, row: [lasgun, shield]}\n"
    "factions: {atreides: {spice: 9, hand: []}, guild: {spice: 5, hand: []}}\n";

Test(game, starts_private_and_never_replaces_a_file)
{
    assert_status(GAME("start", "atreides", "fremen", "--ruling", "dual-card-partner=any-card"), 0);
    assert_has(run_shell(NULL, "stat -c %a game.yaml").out, "600");
    const char *before = file_contents(game_path());
    assert_has(before, "dual-card-partner: any-card");
    assert_status(GAME("start", "guild", "emperor"), 2);
    cr_assert_str_eq(file_contents(game_path()), before);
    cr_assert_str_eq(waiting_keys("public"), "atreides.starting_traitor fremen.starting_traitor");
}

Test(game, a_set_up_that_is_illegal_makes_no_file)
{
    assert_status(GAME("start", "atreides"), 1);
    assert_status(GAME("status"), 2);
}

Test(game, an_illegal_order_changes_nothing)
{
    start_from(SHIPPING);
    assert_refused(GAME("do", "Emperor ships 11 to Arrakeen"), "spice");
    assert_refused(GAME("do", "Ecaz ships 1 to Arrakeen"), "turn");
    assert_refused(GAME("do", "end-phase", "--by", "emperor"), "not the time");
    assert_status(GAME("do", "ship", "by=emperor", "to=arrakeen", "forces=11", "--set", "emperor.spice=20"),
                  2);
    assert_status(GAME("do", "Emperor has 20 spice and ships 11 to Arrakeen"), 2);
}

/* The audit of the Ecaz alliance asks for exactly this. */
Test(game, a_pending_consent_is_kept_and_answered_once_by_the_entrant)
{
    start_from(SHIPPING);
    GAME("answer", "bene-gesserit.advisor=pass", "--standing");
    assert_status(GAME("do", "Emperor ships 2 to Carthag"), 3);
    assert_status(GAME("answer", "ecaz.ambassador=trigger", "ecaz.offer=alliance"), 3);
    cr_assert_str_eq(waiting_keys("public"), "emperor.alliance");
    assert_refused(GAME("answer", "emperor.alliance=accept", "--by", "ecaz"), "cannot speak for");
    assert_refused(GAME("answer", "ecaz.offer=vidal"), "not open");
    assert_refused(GAME("do", "Emperor ships 2 to Carthag"), "begun already");
    assert_lacks(shown(), "\"alliances\"");
    GAME("answer", "emperor.alliance=accept", "--by", "emperor");
    GAME("answer", "ecaz.loan=pass");
    assert_has(shown(), "\"alliances\":[[\"emperor\",\"ecaz\"]]");
    assert_refused(GAME("answer", "emperor.alliance=refuse"), "not open");
}

Test(game, a_sector_is_asked_for_at_the_move)
{
    start_from(SHIPPING);
    assert_status(GAME("do", "Emperor ships 2 to Imperial Basin"), 3);
    assert_json(status_json("emperor"), "waiting.0.options", "[\"9\",\"10\",\"11\"]");
    assert_refused(GAME("answer", "4"), "sector 4");
    GAME("answer", "10", "--by", "emperor");
    assert_status(GAME("do", "pass"), 0);
    assert_has(shown(), "imperial-basin/10");
}

Test(game, an_alliance_needs_the_word_of_both)
{
    start_from(NEXUS);
    assert_has(MENTAT(NULL, "options", game_path(), "by=guild").out, "ally by=guild with=fremen");
    assert_status(GAME("do", "ally", "with=fremen", "--by", "atreides"), 3);
    assert_status(GAME("answer", "fremen.consent=refuse"), 0);
    assert_lacks(shown(), "\"alliances\"");
    assert_status(GAME("do", "The Guild and the Fremen ally"), 0);
    assert_has(shown(), "\"alliances\":[[\"fremen\",\"guild\"]]");
}

Test(game, one_word_passes_and_the_game_moves_on)
{
    start_from(NEXUS);
    GAME("do", "pass", "--by", "guild");
    cr_assert_str_eq(waiting_keys("public"), "atreides.nexus fremen.nexus");
    assert_refused(GAME("do", "pass", "--by", "guild"), "nothing to pass on");
    GAME("do", "pass");
    assert_json(status_json("public"), "phase", "\"charity\"");
}

Test(game, a_stale_or_double_order_is_refused)
{
    start_from(BIDDING);
    const char *last = json_text_at(status_json("public"), "entry");
    assert_status(GAME("do", "Guild bids 1", "--after", last), 0);
    const Run again = GAME("do", "pass", "--after", last, "--json");
    assert_refused(again, "the last entry is");
    assert_json(run_json(&again, 0), "stale", "true");
    assert_refused(GAME("undo", "--after", last), "the last entry is");
    assert_refused(GAME("answer", "guild.bid=2"), "not open");
}

Test(game, a_card_bought_is_posted_to_its_buyer_alone)
{
    start_from(BIDDING);
    assert_has(MENTAT(NULL, "options", game_path(), "by=guild").out, "From 1 to 5 spice");
    GAME("do", "Guild bids 2");
    const Run sale = GAME("do", "pass", "--json");
    assert_has(post_to(&sale, "guild"), "Lasgun");
    assert_has(post_to(&sale, "atreides"), "Shield");
    assert_lacks(post_to(&sale, "guild"), "Shield");
    assert_lacks(post_to(&sale, "public"), "Lasgun");
    assert_lacks(GAME("log", "--view", "atreides").out, "Lasgun");
    assert_has(GAME("log", "--view", "guild").out, "Lasgun");
}

Test(game, a_standing_bid_rises_to_its_limit_and_lapses_with_the_card)
{
    start_from(BIDDING);
    const Run left = GAME("answer", "atreides.bid=3", "--standing", "--view", "guild");
    assert_lacks(left.out, "atreides.bid");
    assert_has(GAME("do", "Guild bids 2").out, "Atreides bids 3");
    assert_has(GAME("do", "Guild bids 4").out, "for 4 spice");
    assert_json(status_json("atreides"), "standing", "{}");
}

Test(game, terms_stay_on_record_as_text)
{
    start_from(BIDDING);
    assert_status(GAME("do", "bribe", "by=atreides", "to=guild", "spice=1", "terms='\"Pass\": @all *now*'"),
                  0);
    assert_has(GAME("log", "--view", "public").out, "\"Pass\": @all *now*");
    assert_has(GAME("log", "--format", "markdown").out, "\\*now\\*");
    assert_status(GAME("do", "deal", "with=guild", "terms=peace", "--by", "atreides"), 3);
    assert_has(GAME("do", "Guild agrees").out, "peace");
}

Test(game, undo_keeps_the_entries_and_restores_the_rest)
{
    start_from(BIDDING);
    const char *before = shown();
    GAME("do", "Guild bids 2");
    GAME("do", "pass");
    const char *after = shown();
    assert_status(GAME("undo", "2"), 0);
    cr_assert_str_eq(shown(), before);
    assert_has(GAME("log").out, "(taken back): The Guild bids 2");
    assert_refused(GAME("undo"), "no order");
    GAME("do", "Guild bids 2");
    GAME("do", "pass");
    cr_assert_str_eq(shown(), after);
}

Test(game, a_correction_is_validated_and_told_to_those_who_may_see_it)
{
    start_from(BIDDING);
    assert_status(GAME("correct", "guild.spice=+2"), 2);
    assert_status(GAME("correct", "carthag.guild=21", "--why", "too many"), 2);
    const Run run = GAME("correct", "guild.spice=+2", "--why", "a missed fare", "--json");
    assert_has(post_to(&run, "guild"), "Guild: spice was 5, and is now 7");
    assert_has(post_to(&run, "public"), "a missed fare");
    assert_lacks(post_to(&run, "public"), "now 7");
    GAME("undo");
    assert_has(shown(), "\"spice\":5");
}

Test(game, other_commands_take_the_file_as_its_position_and_never_change_it)
{
    start_from(BIDDING);
    const char *before = file_contents(game_path());
    assert_status(MENTAT(NULL, "judge", game_path(), "Guild bids 6"), 1);
    assert_status(MENTAT(before, "explore", "-", "Guild bids 5"), 0);
    assert_status(MENTAT(NULL, "compare", game_path(), "Guild bids 5"), 0);
    assert_status(MENTAT(NULL, "judge", game_path(), "Guild bids 5", "--save", game_path()), 2);
    cr_assert_str_eq(file_contents(game_path()), before);
}

#define BEFORE_THE_BLOW                                                                                \
    "game: advanced\nplayers: [atreides, fremen, guild]\nturn: 2\nstorm: 3\nmodules: []\n"             \
    "factions: {fremen: {special_karama_used: true}}\nboard: {funeral-plain: {forces: {fremen: 3}}}\n" \
    "decks: {spice: [red-chasm, old-gap], spice_discard: [habbanya-erg], spice_discard_b: [south-mesa]}\n"

Test(game, no_nexus_or_ride_comes_before_the_blow)
{
    const char *const positions[] = {BEFORE_THE_BLOW "phase: storm\nthis_phase: {done: true}\n",
                                     BEFORE_THE_BLOW "phase: spice-blow\n"};
    for (int i = 0; i < 2; i++) {
        remove(game_path());
        start_from(positions[i]);
        assert_json(status_json("public"), "phase", "\"charity\"");
        assert_has(shown(), "\"spice_discard\":[\"habbanya-erg\",\"red-chasm\"]");
        assert_has(shown(), "\"spice_discard_b\":[\"south-mesa\",\"old-gap\"]");
    }
}

Test(game, the_judge_grants_no_worm_while_the_clock_is_before_the_blow)
{
    const char *early = BEFORE_THE_BLOW "phase: spice-blow\nthis_phase: {moment: spice-blow.start}\n";
    assert_refused(MENTAT(early, "judge", "-", "ally", "by=atreides", "with=guild"), "no Spice Card");
    assert_refused(MENTAT(early, "judge", "-", "break-alliance", "by=guild", "alliances=[[guild, fremen]]"),
                   "no Spice Card");
    assert_refused(
        MENTAT(early, "judge", "-", "ride", "by=fremen", "from=funeral-plain", "to=carthag", "forces=3"),
        "no Spice Card");
}

Test(game, advisors_are_asked_once_a_turn_whether_they_fight)
{
    start_from("game: advanced\nplayers: [bene-gesserit, guild]\nturn: 2\nstorm: 3\nphase: bidding\n"
               "order: [guild, bene-gesserit]\nthis_phase: {cards_left: 1, row: [lasgun]}\nmodules: []\n"
               "factions: {bene-gesserit: {seat: 8, spice: 9, hand: []}, guild: {seat: 5, hand: []}}\n"
               "board: {carthag: {forces: {guild: 2, bene-gesserit: {advisors: 1}}}}\n");
    cr_assert_str_eq(waiting_keys("public"), "guild.bid");
    GAME("do", "Guild bids 1");
    cr_assert_str_eq(waiting_keys("public"), "bene-gesserit.bid");
    GAME("do", "pass");
    cr_assert_str_eq(waiting_keys("public"), "bene-gesserit.stance");
    GAME("do", "pass");
    cr_assert_str_eq(waiting_keys("public"), "guild.movement");
    GAME("do", "pass");
    cr_assert_str_eq(waiting_keys("public"), "bene-gesserit.movement");
}

Test(game, what_is_open_is_headed_for_its_reader_and_the_table_is_told_what_comes_next)
{
    start_from(BIDDING);
    const char *out = GAME("do", "Guild bids 2").out;
    assert_has(out, "Next: Atreides bids or passes.\n\nFor the moderator alone: Turn 2, Bidding");
    assert_has(GAME("status", "--view", "atreides").out, "For Atreides alone: Turn 2");
    assert_lacks(GAME("status", "--view", "public").out, "alone");
    assert_json(status_json("atreides"), "shown", "[\"The card up for bid is Lasgun.\"]");
    assert_json(status_json("guild"), "shown", "[]");
}

Test(game, a_faction_may_say_that_it_waits_or_is_done)
{
    start_from("game: advanced\nplayers: [guild, emperor]\nturn: 2\nstorm: 3\nphase: shipment-and-movement\n"
               "order: [guild, emperor]\nthis_phase: {acting: guild}\n"
               "factions: {emperor: {spice: 10}, guild: {spice: 5}}\n");
    assert_status(GAME("do", "Emperor waits"), 1);
    assert_status(GAME("do", "The Guild waits."), 0);
    cr_assert_str_eq(waiting_keys("public"), "emperor.movement");
    assert_status(GAME("do", "I am done", "--by", "emperor"), 0);
    cr_assert_str_eq(waiting_keys("public"), "guild.movement");
    assert_has(GAME("do", "Guild is done").out, "phase ends");
}

Test(game, the_first_advisor_is_placed_in_a_sentence)
{
    GAME("start", "bene-gesserit", "harkonnen", "--advanced", "--seed", "1");
    GAME("do", "BG predict Harkonnen on turn 4");
    GAME("do", json_string_value(json_at(status_json("bene-gesserit"), "waiting.0.options.0")));
    assert_status(GAME("do", "BG places an advisor in Carthag"), 0);
}

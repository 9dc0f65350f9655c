#include "support/run.h"

#define WITH_SPICE(faction, spice) "storm: 9\nfactions: {" faction ": {spice: " #spice "}}\n"
#define BATTLE(game)                                                                     \
    "game: " game "\nstorm: 4\norder: [emperor, guild]\nleaders: {bashar: tanks}\n"      \
    "factions: {emperor: {spice: 1, hand: [shield, lasgun, hajr]}, guild: {spice: 5}}\n" \
    "board: {carthag: {forces: {emperor: 2, guild: 2}}}\n"

static json_t *options_of(const char *position, const char *by, const char *kind)
{
    const Run run = MENTAT(position, "options", "-", by, kind, "--json");
    assert_status(run, 0);
    return run_json(&run, 0);
}

Test(options, shipping_costs_one_into_a_stronghold_and_two_elsewhere_outside_the_storm)
{
    json_t *menu = options_of(WITH_SPICE("atreides", 5), "by=atreides", "ship");
    assert_json(menu, "ship.0.prices", "[1,2,3,4,5]");
    assert_json(menu, "ship.0.to",
                "[\"arrakeen\",\"carthag\",\"habbanya-sietch\",\"sietch-tabr\",\"tueks-sietch\"]");
    assert_json(menu, "ship.1.prices", "[2,4]");
    assert_has(json_text_at(menu, "ship.1.to"), "imperial-basin/10");
    assert_lacks(json_text_at(menu, "ship.1.to"), "imperial-basin/9");
    assert_has(MENTAT(WITH_SPICE("atreides", 5), "options", "-", "by=atreides", "ship").out,
               "Up to 2 forces from reserves: 2 spice each");
}

Test(options, special_forces_share_what_can_be_afforded)
{
    assert_has(MENTAT("game: advanced\n" WITH_SPICE("emperor", 7), "options", "-", "by=emperor", "ship").out,
               "Up to 7 forces in all (at most 5 Sardaukar) from reserves: 1 spice each");
}

Test(options, the_guild_pays_half_and_may_ship_off_the_board)
{
    json_t *menu =
        options_of(WITH_SPICE("guild", 2) "board: {carthag: {forces: {guild: 3}}}", "by=guild", "ship");
    assert_json(menu, "ship.0.prices", "[1,1,2,2]");
    assert_json(menu, "ship.2.from", "\"carthag\"");
    assert_has(json_text_at(menu, "ship.2.to"), "reserves");
}

Test(options, the_fremen_arrive_free_near_the_great_flat)
{
    json_t *menu = options_of(WITH_SPICE("fremen", 0), "by=fremen", "ship");
    cr_assert_eq(json_array_size(json_at(menu, "ship")), 1);
    assert_json(menu, "ship.0.prices.19", "0");
    assert_has(json_text_at(menu, "ship.0.to"), "sietch-tabr");
    assert_lacks(json_text_at(menu, "ship.0.to"), "arrakeen");
}

Test(options, a_place_is_offered_although_a_reaction_would_be_asked_there)
{
    json_t *menu =
        options_of(WITH_SPICE("atreides", 1) "board: {carthag: {terror: [atomics]}}", "by=atreides", "ship");
    assert_has(json_text_at(menu, "ship.0.to"), "carthag");
}

Test(options, a_group_without_ornithopters_goes_one_territory)
{
    json_t *menu = options_of("storm: 4\nboard: {habbanya-sietch: {forces: {guild: 3}}}", "by=guild", "move");
    assert_json(menu, "move.0.to", "[\"habbanya-ridge-flat/17\",\"habbanya-ridge-flat/18\"]");
    assert_json(menu, "move.0.most", "{\"regular\":3}");
}

Test(options, the_emperor_revives_one_free_and_pays_two_for_each_of_two_more)
{
    json_t *menu = options_of("factions: {emperor: {spice: 9, tanks: 6}}", "by=emperor", "revive");
    assert_json(menu, "revive",
                "[{\"forces\":{\"regular\":1},\"price\":0},{\"forces\":{\"regular\":2},\"price\":2},"
                "{\"forces\":{\"regular\":3},\"price\":4}]");
}

Test(options, a_plan_takes_living_leaders_and_the_cards_held)
{
    json_t *battle = json_at(options_of(BATTLE("basic"), "by=emperor", "battle"), "battle.0");
    assert_json(battle, "against", "\"guild\"");
    assert_json(battle, "leaders", "[\"hasimir-fenring\",\"captain-aramsham\",\"caid\",\"burseg\"]");
    assert_json(battle, "weapons", "[\"lasgun\"]");
    assert_json(battle, "defenses", "[\"shield\"]");
    assert_json(battle, "dials",
                "[{\"dial\":0,\"spice\":0},{\"dial\":1,\"spice\":0},{\"dial\":2,\"spice\":0}]");
}

Test(options, an_advanced_dial_is_limited_by_spice)
{
    assert_has(MENTAT(BATTLE("advanced"), "options", "-", "by=emperor", "battle").out,
               "0, 0.5, 1 with 0 spice; 1.5 with 1 spice\n");
}

Test(options, the_phase_picks_the_kinds_and_an_empty_kind_says_why)
{
    const Run run =
        MENTAT("phase: revival\n" WITH_SPICE("atreides", 5), "options", "-", "by=atreides", "--json");
    cr_assert_not_null(json_at(run_json(&run, 0), "revive"));
    cr_assert_null(json_at(run_json(&run, 0), "ship"));
    json_t *menu = options_of("phase: revival\n" WITH_SPICE("atreides", 5), "by=atreides", "ship");
    assert_json(menu, "ship", "[]");
    assert_has(json_text_at(menu, "why_none.ship"), "belongs to the Shipment and Movement phase");
}

Test(options, a_view_shows_spice_only_to_its_owner)
{
    const Run poor = MENTAT(WITH_SPICE("atreides", 1), "options", "-", "by=atreides", "--view", "guild");
    const Run rich = MENTAT(WITH_SPICE("atreides", 9), "options", "-", "by=atreides", "--view", "guild");
    cr_assert_str_eq(poor.out, rich.out);
    assert_has(MENTAT(WITH_SPICE("atreides", 9), "options", "-", "by=atreides", "--view", "atreides").out,
               "Up to 9 forces");
    assert_lacks(MENTAT(BATTLE("basic"), "options", "-", "by=emperor", "--view", "public").out, "Lasgun");
}

Test(options, a_wrong_call_is_refused)
{
    assert_has(MENTAT("storm: 4", "options", "-").err, "by=emperor");
    assert_has(MENTAT("storm: 4", "options", "-", "by=guild", "shp").err, "did you mean `ship`");
    assert_has(MENTAT("players: [ecaz]", "options", "-", "by=guild").err, "not among the `players`");
}

Test(options, any_other_place_comes_after_the_places_named)
{
    const Run run =
        MENTAT("factions: {emperor: {spice: 40}}\nboard: {arrakeen: {forces: {guild: 1, fremen: 1}}}\n",
               "options", "-", "by=emperor", "ship");
    assert_has(run.out, "Carthag");
    assert_has(strstr(run.out, "Carthag"), "any other");
}

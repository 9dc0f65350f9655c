/* Positions that no game can reach, and sentences about odd cases. */
#include <stdio.h>

#include "support/run.h"

#define SIX_CARDS "factions: {emperor: {hand: [shield, snooper, kulon, hajr, baliset, lasgun]}}\n"
#define WEATHER_CONTROL_PLAYED "decks: {treachery_discard: [weather-control]}"
#define ANY_ACTION "\naction: {do: bribe, by: emperor, to: guild, spice: 1}\n"

static Run judged(const char *position)
{
    char proposal[512];
    snprintf(proposal, sizeof proposal, "%s" ANY_ACTION, position);
    const Run run = MENTAT(proposal, "judge", "-", "--json");
    cr_assert_neq(run.status, 2, "%s", run.out);
    return run;
}

static const struct {
    const char *position, *warning;
} OUT_OF_REACH[] = {
    {"turn: 15\nlast_turn: 10", "turn 15, but the game ends after turn 10"},
    {"turn: 11", "turn 11, but the game ends after turn 10"},
    {"players: [emperor, guild, atreides, harkonnen, fremen, ixians, ecaz]", "2 to 6 players, not 7"},
    {"storm: 1\norder: [guild, emperor]\nfactions: {emperor: {seat: 2}, guild: {seat: 5}}", "storm order"},
    {"turn: 1\nalliances: [[atreides, fremen]]", "the first turn has no Nexus"},
    {"turn: 1\nthis_phase: {nexus: true}", "Nexus is open"},
    {"turn: 1\nshield_wall: destroyed", "Shield Wall"},
    {"turn: 1\nfactions: {guild: {stronghold_cards: [carthag]}}", "Stronghold Card on the first turn"},
    {"phase: bidding\nfactions: {guild: {this_turn: {shipped: true}}}", "has shipped this turn"},
    {"modules: []\nfactions: {guild: {tech: [heighliners]}}", "uses Tech Tokens"},
    {"modules: [tech-tokens]\nboard: {kaitain: {forces: {guild: 1}}}", "uses Homeworlds"},
    {"game: basic\nleaders: {caid: {held_by: harkonnen}}", "only the Advanced game"},
    {"board: {polar-sink: {spice: 7}}", "no spice ever blows"},
    {"board: {arrakeen: {spice: 1}}", "no spice ever blows"},
    {"storm: 7\nboard: {red-chasm: {spice: 8}}", "under the storm"},
    {"storm: 7\nboard: {red-chasm: {forces: {guild: 2}}}", "the storm would have destroyed them"},
    {"turn: 2\nstorm: 7\nboard: {red-chasm: {forces: {guild: 2}}}", "the storm would have"},
    {"turn: 3\nstorm: 7\nboard: {red-chasm: {forces: {guild: 2}}}\n" WEATHER_CONTROL_PLAYED,
     "the storm would"},
    {"board: {carthag: {forces: {guild: 1, emperor: 1, fremen: 1}}}", "room for two"},
    {"modules: []\nboard: {red-chasm: {terror: [robbery]}}", "none may be placed"},
    {"modules: []\nboard: {carthag: {terror: [robbery, sabotage]}}", "more than one Terror token"},
    {SIX_CARDS, "6 cards, and its hand limit is 4"},
    {"factions: {guild: {traitors: [caid, feyd]}}", "2 Traitor Cards, but keeps 1"},
    {"factions: {tleilaxu: {face_dancers: [caid, feyd, alia, stilgar]}}", "4 Face Dancers"},
    {"players: [emperor, guild]\nfactions: {guild: {traitors: [feyd]}}", "no Traitor Card for Feyd"},
    {"alliances: [[atreides, fremen]]\nfactions: {fremen: {nexus_card: guild}}", "an ally and a Nexus Card"},
    {"factions: {bene-gesserit: {prediction: {faction: bene-gesserit, turn: 3}}}", "another faction"},
    {"factions: {bene-gesserit: {prediction: {faction: guild, turn: 12}}}", "names turn 12"},
    {"players: [emperor, guild]\nleaders: {feyd: tanks}", "not in the game"},
    {"leaders: {feyd: {held_by: guild}}", "only Harkonnen and the Tleilaxu"},
    {"players: [emperor, guild]\nmodules: []\nfactions: {guild: {hand: [distrans]}}",
     "not among this game's"},
    {"decks: {spice: [red-chasm], spice_discard: [red-chasm]}", "listed 2 times"},
    {"modules: []\ndecks: {sandtrout_waiting: true}", "Sandtrout"},
};

Test(warnings, each_kind_opens_and_is_told_once)
{
    for (size_t i = 0; i < sizeof OUT_OF_REACH / sizeof *OUT_OF_REACH; i++) {
        const Run run = judged(OUT_OF_REACH[i].position);
        json_t *warnings = json_at(run_json(&run, 0), "warnings");
        cr_assert_eq(json_array_size(warnings), 1, "%s", OUT_OF_REACH[i].position);
        assert_has(json_text_at(warnings, "0.text"), OUT_OF_REACH[i].warning);
    }
}

Test(warnings, what_a_game_can_reach_draws_none)
{
    static const char *const REACHABLE[] = {
        "turn: 15\nlast_turn: 15",
        "turn: 1\nalliances: [[ecaz, fremen]]",
        "turn: 1\nalliances: [[guild, fremen]]\nrulings: {thumper-worm: appears}",
        "turn: 1\nthis_phase: {nexus: true}\nrulings: {great-maker-first-turn: appears}",
        "factions: {harkonnen: {hand: [shield, snooper, kulon, hajr, baliset, lasgun]}}",
        "factions: {harkonnen: {traitors: [caid, alia]}}",
        "storm: 7\nboard: {red-chasm: {forces: {fremen: 2}}}",
        ("turn: 2\nstorm: 7\nboard: {red-chasm: {forces: {guild: 2}}}\n" WEATHER_CONTROL_PLAYED),
        "storm: 10\nboard: {arrakeen: {forces: {guild: 2}}}",
        "board: {carthag: {forces: {guild: 1, emperor: 1, bene-gesserit: {advisors: 1}}}}",
        "board: {red-chasm: {spice: 8, terror: [robbery]}}\nfactions: {guild: {tech: [heighliners]}}",
    };
    for (size_t i = 0; i < sizeof REACHABLE / sizeof *REACHABLE; i++) {
        const Run run = judged(REACHABLE[i]);
        assert_json(run_json(&run, 0), "warnings", "[]");
    }
}

Test(warnings, they_are_told_in_every_format_and_by_show)
{
    static const char *const FORMATS[] = {"text", "markdown", "brief", "yaml"};
    for (size_t i = 0; i < sizeof FORMATS / sizeof *FORMATS; i++) {
        const Run run = MENTAT(SIX_CARDS ANY_ACTION, "judge", "-", "--format", FORMATS[i]);
        assert_status(run, 0);
        assert_has(run.out, "no game can reach this position");
    }
    const Run shown = MENTAT("turn: 15\nlast_turn: 10\n", "show", "-");
    assert_status(shown, 0);
    assert_has(shown.out, "no game can reach this position");
}

Test(warnings, none_tells_a_secret)
{
    static const char PROPOSAL[] =
        "players: [emperor, guild]\nfactions: {guild: {traitors: [feyd]}}" ANY_ACTION;
    const Run others = MENTAT(PROPOSAL, "judge", "-", "--view", "emperor");
    const Run own = MENTAT(PROPOSAL, "judge", "-", "--view", "guild");
    assert_lacks(others.out, "Feyd");
    assert_has(own.out, "Feyd");
}

Test(sentences, no_faction_is_given_the_special_forces_of_another)
{
    const Run shipped = MENTAT(NULL, "judge", "ship", "by=atreides", "to=carthag", "forces.elite=2");
    const Run revived = MENTAT(NULL, "judge", "revive", "by=harkonnen", "forces.elite=1");
    assert_status(shipped, 1);
    assert_status(revived, 1);
    assert_lacks(shipped.out, "Fedaykin");
    assert_lacks(revived.out, "Sardaukar");
}

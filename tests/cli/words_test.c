/* No word on the command line is ignored, overruled or read as something else. */
#include "support/run.h"

#define SHIP "judge ship by=emperor to=carthag forces=2 "

static Run typed(const char *words)
{
    scratch_file("game.yaml", "turn: 3\nfactions: {emperor: {spice: 26, hand: [lasgun]}, guild: {}}\n"
                              "board: {arrakeen: {forces: {emperor: {regular: 3, elite: 1}}}}\n");
    char line[400];
    snprintf(line, sizeof line, "\"$MENTAT\" %s", words);
    return run_shell(NULL, line);
}

static void assert_refused(const char *words, const char *cause)
{
    const Run run = typed(words);
    assert_status(run, 2);
    assert_has(run.err, cause);
    cr_assert_str_empty(run.out, "%s printed:\n%s", words, run.out);
}

static void assert_gives(const char *words, const char *path, const char *expected)
{
    const Run run = typed(words);
    assert_status(run, 0);
    assert_json(run_json(&run, 0), path, expected);
}

Test(words, a_stray_word_stops_every_command)
{
    assert_refused("show game.yaml public", "`public`");
    assert_refused("show game.yaml view=public", "--view public");
    assert_refused("show game.yaml --set view=public", "--view public");
    assert_refused("show game.yaml missing.yaml", "missing.yaml");
    assert_refused("show game.yaml .", "`.`");
    assert_refused("judge game.yaml victory public.", "public.");
    assert_refused("explore game.yaml victory public", "public`");
    assert_refused("compare game.yaml victory view.public", "view.public");
    assert_refused("options game.yaml by=emperor ./public", "./public");
}

Test(words, the_stray_word_is_blamed_and_not_the_action)
{
    assert_refused("judge ship by=emperor to=Habbanya Sietch forces=2", "\"to=Habbanya Sietch\"");
    assert_refused("judge ship by=emperor move to=carthag forces=2", "`move` is not a file");
}

Test(words, a_dash_for_hyphens_is_named)
{
    assert_refused("show game.yaml —view public", "type `--view`");
    assert_refused("judge game.yaml victory –view=public", "type `--view=public`");
    assert_refused("new guild fremen −−seed 3", "type `--seed`");
    assert_refused("—help", "type `--help`");
}

Test(words, a_fact_given_twice_is_refused_by_any_spelling_or_route)
{
    static const char *const LINES[] = {
        SHIP "storm=3 --set storm=11",
        SHIP "troops=3",
        SHIP "forces.regular=3",
        SHIP "--set action.forces=3",
        SHIP "bg.spice=3 --set factions.bene-gesserit.spice=4",
        SHIP "emperor.spice=4 --set 'factions={emperor: {spice: 3}}'",
        SHIP "arrakeen.guild=1 board.arrakeen.troops.guild=2",
        SHIP "emperor.spice=3 emperor.spice=",
        SHIP "game.yaml emperor.spice=+2 emperor.spice=2",
        SHIP "game.yaml emperor.spice=+2 emperor.spice=+2",
        SHIP "bg.advisor=pass --choose bene-gesserit.advisor=polar-sink",
        SHIP
        "--ruling ambassador-terror-order=terror-first --ruling ambassador-terror-order=ambassador-first",
        SHIP "choices.bg.advisor=pass --choose bg.advisor=polar-sink",
        "judge ship by=emperor to=carthag forces.elite=1 forces.sardaukar=2",
        SHIP "--seed 1 --seed 2",
        "judge battle hark.dial=2.5 plans.harkonnen.dial=25",
        "new guild fremen --advanced --set game=basic",
    };
    for (size_t i = 0; i < sizeof LINES / sizeof *LINES; i++)
        assert_refused(LINES[i], "is given twice");
}

Test(words, the_same_fact_twice_is_no_fault)
{
    assert_status(typed(SHIP "storm=3 --set storm=03 to=Carthag by=Emperor"), 0);
    assert_status(typed(SHIP "arrakeen.occupier=none arrakeen.occupier=no"), 0);
}

Test(words, a_whole_and_its_parts_join_in_any_order)
{
    assert_gives("judge ship by=emperor to=carthag forces.elite=1 forces=2 --json",
                 "position.board.carthag.forces.emperor", "{\"regular\":2,\"elite\":1}");
    assert_gives("show --set guild.spice=4 --set 'factions={emperor: {spice: 3}}' --json",
                 "factions.guild.spice", "4");
}

Test(words, a_signed_number_changes_what_is_stated)
{
    assert_gives("show game.yaml --json --set emperor.spice=+2", "factions.emperor.spice", "28");
    assert_gives("show game.yaml --json --set emperor.spice=-26", "factions.emperor.spice", "0");
    assert_gives("show game.yaml --json --set 'factions.emperor={spice: +1}'", "factions.emperor.spice",
                 "27");
    assert_gives("show game.yaml --json --set turn=+1", "turn", "4");
    assert_gives("show game.yaml --json --set arrakeen.emperor=-1", "board.arrakeen.forces.emperor",
                 "{\"regular\":2,\"elite\":1}");
    assert_gives("show game.yaml --json --set arrakeen.emperor.sardaukar=+1", "board.arrakeen.forces.emperor",
                 "{\"regular\":3,\"elite\":2}");
    assert_gives("show game.yaml --json --set guild.tanks=+2", "factions.guild.tanks.regular", "2");
    const Run amended =
        MENTAT("action: {do: ship, by: guild, to: carthag, forces: 2}", "judge", "-", "forces=+1");
    assert_has(amended.out, "ships 3 forces");
}

Test(words, a_sign_guesses_nothing)
{
    assert_refused("show game.yaml --set guild.spice=+2", "does not say what `spice` is");
    assert_refused("show game.yaml --set guild.reserves.regular=-2", "does not say");
    assert_refused("show game.yaml --set storm=+2", "does not say what `storm` is");
    assert_refused("show game.yaml --set emperor.spice=-27", "is 26, so -27");
    assert_refused("show game.yaml --set emperor.hand=-lasgun", "not a number");
}

#define DUEL                                                                                           \
    "judge battle aggressor=hark hark.leader=Feyd hark.dial=3 atreides.leader=Duncan atreides.dial=1 " \
    "atreides.traitor=feyd --pass "

Test(words, pass_names_what_it_declined_to_those_who_may_know)
{
    assert_has(typed(DUEL).out, "Declined for want of an answer: Does Atreides call");
    assert_has(typed(DUEL).out, "atreides.traitor");
    assert_has(typed(DUEL "--format brief").out, "[declined: atreides.traitor]");
    assert_gives(DUEL "--json", "declined_choices", "[\"atreides.traitor\"]");
    assert_gives(DUEL "--json --view atreides", "declined_choices", "[\"atreides.traitor\"]");
    assert_gives(DUEL "--json --view public", "declined_choices", "[]");
    assert_lacks(typed(DUEL "--view harkonnen").out, "atreides.traitor");
}

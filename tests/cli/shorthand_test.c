#include <stdio.h>

#include "base/memory.h"
#include "support/run.h"

#define BATTLE                                                                              \
    "battle aggressor=bg plans.bg.leader=alia plans.bg.dial=2 plans.emperor.leader=bashar " \
    "plans.emperor.dial=3 "
#define SHIP "ship by=emperor to=carthag forces=4 "

static Run judged(const char *words)
{
    char line[512];
    snprintf(line, sizeof line, "\"$MENTAT\" judge %s", words);
    return run_shell(NULL, line);
}

Test(shorthand, a_short_form_is_judged_as_its_long_form)
{
    static const char *const PAIRS[][2] = {
        {SHIP "storm=11", SHIP "--set storm=11"},
        {SHIP "emperor.spice=9", SHIP "--set factions.emperor.spice=9"},
        {SHIP "--set emperor.spice=9", SHIP "--set factions.emperor.spice=9"},
        {SHIP "carthag.guild=2", SHIP "--set board.carthag.forces.guild=2"},
        {SHIP "board.carthag.fremen=2", SHIP "--set board.carthag.forces.fremen=2"},
        {SHIP "old-gap/10.spice=6", SHIP "--set board.old-gap/10.spice=6"},
        {SHIP "carthag.terror=robbery moritani.terror=pass",
         SHIP "--set board.carthag.terror=robbery --choose moritani.terror=pass"},
        {"revive by=ecaz leader=vidal vidal=tanks", "revive by=ecaz leader=vidal --set leaders.vidal=tanks"},
        {"fight attacker=bg bg.leader=alia bg.dial=2 emperor.leader=bashar emperor.dial=3", BATTLE},
        {BATTLE "emperor.traitor=alia", BATTLE "--set factions.emperor.traitors=alia"},
        {BATTLE "bg.voice.must_not=shield", BATTLE "--choose 'bg.voice={must_not: shield}'"},
        {SHIP "carthag.terror=sneak-attack moritani.terror=reveal storm=3",
         SHIP "--set board.carthag.terror=sneak-attack --set storm=3 --choose moritani.terror=reveal"},
        {"storm sectors=2 storm=8", "storm sectors=2 --set storm=8"},
        {"bid by=hark amount=5", "bid by=hark price=5"},
        {SHIP "ally=guild", SHIP "--set 'alliances=[[emperor, guild]]'"},
        {SHIP "emperor.ally=guild guild.ally=emperor", SHIP "--set 'alliances=[[emperor, guild]]'"},
        {SHIP "alliances=emperor,guild", SHIP "--set 'alliances=[[emperor, guild]]'"},
        {"charity by=bg spice=8 --advanced", "charity by=bg bg.spice=8 --set game=advanced"},
        {SHIP "spice=3", SHIP "--set factions.emperor.spice=3"},
        {"buy by=guild price=2 hand=4", "buy by=guild price=2 guild.hand=unknown,unknown,unknown,unknown"},
    };
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++) {
        const Run brief = judged(PAIRS[i][0]), full = judged(PAIRS[i][1]);
        cr_expect_neq(brief.status, 2, "%s: %s", PAIRS[i][0], brief.err);
        cr_expect_str_eq(brief.out, full.out, "%s", PAIRS[i][0]);
    }
}

Test(shorthand, the_parts_of_an_answer_are_gathered_however_the_faction_is_spelt)
{
    const Run run = judged(BATTLE "bg.voice.must=shield bene-gesserit.voice.must_not=lasgun");
    const Run full = judged(BATTLE "--choose 'bg.voice={must: shield, must_not: lasgun}'");
    cr_assert_eq(run.status, full.status);
    cr_assert_str_eq(run.out, full.out);
}

Test(shorthand, a_word_with_two_meanings_or_none_is_refused)
{
    assert_status(judged(BATTLE "emperor.spice=3"), 2);
    assert_has(judged(BATTLE "emperor.spice=3").err, "`plans.emperor.spice=3` or `factions.emperor.spice=3`");
    assert_has(judged(SHIP "arakeen.guild=3").err, "did you mean `arrakeen`?");
    assert_status(judged(SHIP "emperor.mood=3"), 2);
    assert_status(judged(SHIP "emperor.dial=3"), 2);
    assert_status(judged(BATTLE "'bg.voice.must=shield, must_not: lasgun'"), 2);
}

Test(shorthand, naming_an_ally_keeps_the_other_alliances)
{
    scratch_file("game.yaml", "alliances: [[atreides, fremen], [emperor, harkonnen]]\n");
    assert_has(judged("game.yaml " SHIP "ally=guild --json").out,
               "\"alliances\":[[\"atreides\",\"fremen\"],[\"emperor\",\"guild\"]]");
    assert_has(judged("game.yaml " SHIP "ally=none --json").out, "\"alliances\":[[\"atreides\",\"fremen\"]]");
    assert_has(judged(SHIP "ally=guild fremen.ally=guild").err, "given twice");
    assert_has(judged(SHIP "ally=guild emperor.ally=fremen").err, "given twice");
    assert_has(judged(SHIP "ally=emperor").err, "its own ally");
    assert_has(judged(SHIP "ally=giuld").err, "did you mean `guild`?");
}

/* Three unsupported Sardaukar and four ordinary forces are worth 5, and 10 with 7 spice. */
Test(shorthand, a_side_may_give_its_forces_without_a_territory)
{
#define SARDAUKAR                                                                          \
    "battle aggressor=emperor emperor.forces=4 emperor.sardaukar=3 emperor.leader=bashar " \
    "guild.leader=staban guild.dial=0 "
    assert_status(judged(SARDAUKAR "emperor.dial=5"), 0);
    assert_status(judged(SARDAUKAR "emperor.dial=5.5"), 1);
    assert_status(judged(SARDAUKAR "emperor.dial=10 plans.emperor.spice=7 in=carthag"), 0);
    assert_has(judged(SARDAUKAR "emperor.dial=1 carthag.emperor=2").err, "other forces in Carthag");
}

Test(shorthand, a_bare_word_gets_one_error)
{
    const Run run = judged("revive by=emperor 4 forces");
    assert_status(run, 2);
    assert_has(run.err, "`4` is not a file, and has no key");
    assert_lacks(run.err, "`forces`");
    assert_has(judged("vicotry").err, "did you mean `victory`?");
    assert_has(judged("duel").err, "mentat list actions");
}

Test(shorthand, who_dials_the_next_storm_is_not_among_a_battles_changes)
{
    assert_lacks(judged(BATTLE).out, "dialers");
    assert_has(judged(BATTLE "--json").out, "storm_dialers");
}

#include "base/memory.h"
#include "model/case.h"
#include "support/run.h"

static const char *first_for(const char *query)
{
    const Run run = MENTAT(NULL, "rule", "--json", query);
    assert_status(run, 0);
    return json_string_value(json_at(run_json(&run, 0), "id"));
}

Test(rule, plain_words_put_the_right_rule_first)
{
    static const char *const QUERIES[][2] = {
        {"karama terror", "moritani.terror.trigger"},
        {"advisors trigger ambassador", "ecaz.ambassador.trigger"},
        {"lasgun sheild", "battle.lasgun-shield"},
        {"who wins a tie", "battle.tie"},
        {"how much does shipping cost", "shipment.cost"},
        {"what does it cost to revive Vidal, and who gets him?", "vidal.revival"},
        {"hand limit", "bidding.hand-limit"},
        {"can I move through the storm", "movement.storm"},
        {"how many strongholds to win", "victory.strongholds"},
        {"both call traitor", "battle.two-traitors"},
        {"HMS storm", "ixians.mobile-stronghold.storm"},
        {"harkonen capture", "harkonnen.capture"},
        {"how far can fremen move", "fremen.movement"},
        {"sardaukar vs fremen", "emperor.sardaukar-against-fremen"},
        {"can karama cancel prescience", "atreides.prescience"},
        {"can guild ship back to reserves", "guild.return-shipment"},
        {"can allies share a territory", "alliance.constraint"},
        {"how many cards can harkonnen hold", "harkonnen.hand-limit"},
        {"a worm eats my troops", "spice-blow.shai-hulud"},
        {"does a worm eat fremen", "fremen.shai-hulud"},
        {"who goes first", "storm.order"},
        {"how far can I move", "movement.range"},
        {"how far does the storm move", "storm.movement"},
        {"does the storm kill fremen", "fremen.storm-losses"},
        {"do I get spice for killing a leader", "battle.leader-bounty"},
        {"is arrakeen safe from the storm", "storm.shelter"},
        {"can a third faction ship into a stronghold", "shipment.occupancy"},
        {"can karama stop the voice", "bene-gesserit.voice"},
    };
    for (size_t i = 0; i < COUNT_OF(QUERIES); i++)
        cr_expect_str_eq(first_for(QUERIES[i][0]), QUERIES[i][1], "for `%s`", QUERIES[i][0]);
}

Test(rule, a_question_about_karama_is_answered_at_the_top)
{
    const Run run = MENTAT(NULL, "rule", "can", "karama", "stop", "a", "terror", "token");
    cr_assert(strstr(run.out, "Karama:  No effect.") == strchr(run.out, '\n') + 3, "%s", run.out);
    assert_has(run.out, "Rulings: ambassador-terror-order");
    assert_has(run.out, "Sources:");
}

Test(rule, an_id_finds_only_what_it_names)
{
    assert_lacks(MENTAT(NULL, "rule", "battle.tie").out, "See also");
    cr_assert_str_eq(first_for("battle.tie"), "battle.tie");
    assert_has(MENTAT(NULL, "rule", "ambassador-terror-order").out, "Default: storm-order:");
}

Test(rule, it_says_how_it_read_a_word_that_no_rule_has)
{
    const Run run = MENTAT(NULL, "rule", "lasgun", "sheild", "xylophone");
    assert_has(run.out, "Reading `sheild` as `shield`.");
    assert_has(run.out, "No rule has the word `xylophone`.");
}

Test(rule, nothing_found_and_a_wrong_call_differ)
{
    assert_status(MENTAT(NULL, "rule", "xylophone"), 1);
    assert_status(MENTAT(NULL, "rule", ""), 1);
    assert_status(MENTAT(NULL, "rule"), 2);
    assert_status(MENTAT(NULL, "rule", "storm", "--limit", "0"), 2);
    cr_assert_str_eq(run_shell(NULL, "\"$MENTAT\" rule storm -n 7 --json | wc -l").out, "7\n");
}

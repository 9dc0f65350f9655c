#include <stdio.h>

#include "analysis/search/query.h"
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

Test(rule, one_entry_is_given_and_the_next_two_are_named)
{
    const Run run = MENTAT(NULL, "rule", "we both scored seven in the fight, so who wins the tie?");
    assert_has(run.out, "A tie goes to the aggressor (battle.tie)\n  Rule:");
    const char *rest = strstr(run.out, "See also\n");
    cr_assert_not_null(rest);
    assert_lacks(rest, "Rule:");
    size_t named = 0;
    for (const char *at = rest; (at = strstr(at + 1, "\n  - "));)
        named++;
    cr_assert_eq(named, 2);
}

Test(rule, a_limit_prints_that_many_in_full)
{
    cr_assert_str_eq(run_shell(NULL, "\"$MENTAT\" rule storm losses -n 4 | grep -c Sources:").out, "4\n");
    assert_lacks(MENTAT(NULL, "rule", "how far can fremen move").out, "Karama:");
    assert_has(MENTAT(NULL, "rule", "how far can fremen move", "-n", "1").out, "Karama:");
}

Test(rule, a_general_rule_outranks_its_exceptions)
{
    static const char *const QUERIES[][2] = {
        {"how many cards may I have in hand", "bidding.hand-limit"},
        {"how many cards may CHOAM have in hand", "choam.hand-limit"},
        {"price of bringing back dead troops", "revival.forces"},
        {"price of bringing back dead cyborgs", "ixians.revival"},
        {"lasgun hits a shield", "battle.lasgun-shield"},
        {"lasgun hits a shield on my homeworld", "homeworld.lasgun-shield"},
    };
    for (size_t i = 0; i < COUNT_OF(QUERIES); i++)
        cr_expect_str_eq(first_for(QUERIES[i][0]), QUERIES[i][1], "for `%s`", QUERIES[i][0]);
}

Test(rule, dune_for_three_appears_only_when_asked_for)
{
    const Run run = MENTAT(NULL, "rule", "--json", "-n", "999", "who is the aggressor with three factions");
    assert_lacks(run.out, "\"id\":\"dune-for-three");
    assert_lacks(run.out, "\"id\":\"three-");
    assert_lacks(run.out, "\"id\":\"kanly");
    cr_assert_str_eq(first_for("who is the aggressor in Dune for Three"), "dune-for-three.aggressor");
    cr_assert_str_eq(first_for("what is kanly"), "kanly.duel");
}

Test(rule, it_says_how_it_read_a_slip)
{
    assert_has(MENTAT(NULL, "rule", "lasgun", "sheild").out, "Reading `sheild` as `shield`.");
    const Run run = MENTAT(NULL, "rule", "--json", "who triggers an ambasador");
    assert_json(run_json(&run, 0), "corrected", "{\"ambasador\":\"ambassador\"}");
    assert_json(run_json(&run, 0), "id", "\"ecaz.ambassador.trigger\"");
}

Test(rule, no_english_word_is_corrected)
{
    FILE *list = fopen(WORD_LIST, "r");
    cr_assert_not_null(list);
    Arena arena = {0};
    size_t tried = 0;
    for (char word[100]; fgets(word, sizeof word, list); arena_clear(&arena)) {
        if (word[strspn(word, "abcdefghijklmnopqrstuvwxyz")] != '\n')
            continue;
        Search search = {0};
        read_query(word, &search, &arena);
        tried++;
        if (search.correction_count)
            cr_assert_fail("`%s` is read as `%s`", word, search.corrections[0].meant.chars);
    }
    arena_free(&arena);
    fclose(list);
    cr_assert_gt(tried, 10000);
}

Test(rule, a_question_that_no_rule_answers_is_admitted)
{
    static const char *const QUESTIONS[] = {
        "which faction is the most fun",       "who directed the second movie",
        "how do I roll for initiative",        "can a bishop jump over a pawn",
        "what glue holds the wheels together", "a strategy for the Guild",
    };
    for (size_t i = 0; i < COUNT_OF(QUESTIONS); i++) {
        const Run run = MENTAT(NULL, "rule", QUESTIONS[i]);
        cr_expect(run.status == 1 && !*run.out, "`%s` gave:\n%s", QUESTIONS[i], run.out);
        assert_has(run.err, "no rule or ruling answers that");
    }
}

Test(rule, nothing_found_and_a_wrong_call_differ)
{
    assert_status(MENTAT(NULL, "rule", "xylophone"), 1);
    assert_status(MENTAT(NULL, "rule", ""), 1);
    assert_status(MENTAT(NULL, "rule"), 2);
    assert_status(MENTAT(NULL, "rule", "storm", "--limit", "0"), 2);
    cr_assert_str_eq(run_shell(NULL, "\"$MENTAT\" rule storm -n 7 --json | wc -l").out, "7\n");
}

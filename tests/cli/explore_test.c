#include "support/cases.h"
#include "support/run.h"

#define SABOTAGE_WITH(hand, terror)                                                        \
    "storm: 4\nfactions: {harkonnen: {spice: 12, hand: " hand "}, moritani: {hand: []}}\n" \
    "board: {carthag: {terror: [" terror "]}}\n"                                           \
    "action: {do: ship, by: harkonnen, to: carthag, forces: 5}\n"
#define SABOTAGE SABOTAGE_WITH("[shield, shield, lasgun]", "sabotage")
#define REVEAL "--choose", "moritani.terror=reveal"

static json_t *only_line(Run run)
{
    assert_status(run, 0);
    return run_json(&run, 0);
}

static json_t *ending_reached_by(json_t *survey, const char *choice)
{
    json_t *endings = json_at(survey, "endings");
    for (size_t i = 0; i < json_array_size(endings); i++)
        if (strstr(json_text_at(json_array_get(endings, i), "ways"), choice))
            return json_array_get(endings, i);
    cr_assert_fail("no ending is reached by %s", choice);
    return NULL;
}

Test(explore, each_of_five_leaders_is_as_likely_to_be_assassinated)
{
    json_t *survey =
        only_line(MENTAT(SABOTAGE_WITH("[]", "assassination"), "explore", "-", REVEAL, "--json"));
    cr_assert_eq(json_array_size(json_at(survey, "endings")), 5);
    assert_json(ending_reached_by(survey, "feyd-rautha"), "odds", "\"1/5\"");
    assert_json(ending_reached_by(survey, "umman-kudu"), "odds", "\"1/5\"");
    assert_json(survey, "capped", "false");
}

Test(explore, two_copies_of_a_card_double_its_odds)
{
    const Run run = MENTAT(SABOTAGE, "explore", "-", REVEAL);
    assert_has(run.out, "2 endings, by 2 paths. Only chance decides.");
    json_t *survey = only_line(MENTAT(SABOTAGE, "explore", "-", REVEAL, "--json"));
    assert_json(ending_reached_by(survey, "chance.card=shield"), "odds", "\"2/3\"");
    assert_json(ending_reached_by(survey, "chance.card=lasgun"), "odds", "\"1/3\"");
}

/* A refused offer of alliance forces the reveal, so it ends as a plain reveal does. */
Test(explore, equal_endings_merge_and_keep_the_odds_of_each_branch)
{
    json_t *survey = only_line(MENTAT(SABOTAGE, "explore", "-", "--json"));
    assert_json(survey, "paths", "6");
    assert_has(json_text_at(survey, "assumptions"), "factions.harkonnen.reserves");
    cr_assert_eq(json_array_size(json_at(survey, "endings")), 4);
    json_t *ending = ending_reached_by(survey, "chance.card=shield");
    assert_json(ending, "odds", "null");
    assert_json(ending, "ways.0",
                "{\"choose\":[\"moritani.terror=reveal\",\"chance.card=shield\"],\"odds\":\"2/3\"}");
    assert_json(ending, "ways.1.choose.1", "\"harkonnen.alliance=refuse\"");
    assert_json(ending, "ways.1.odds", "\"2/3\"");
}

Test(explore, each_printed_line_reaches_its_ending)
{
    scratch_file("case.yaml", ROBBERY_CASE);
    const Run run = run_shell(
        NULL, "\"$MENTAT\" explore case.yaml | grep '^ *--choose' | while read -r line; do "
              "eval \"\\\"$MENTAT\\\" judge case.yaml --format brief $line\"; done | cut -c1-5 | uniq");
    cr_assert_str_eq(run.out, "LEGAL\n");
}

Test(explore, says_when_it_hits_the_limit_and_then_gives_no_odds)
{
    json_t *survey = only_line(MENTAT(SABOTAGE, "explore", "-", REVEAL, "--limit", "1", "--json"));
    assert_json(survey, "capped", "true");
    assert_json(survey, "endings.0.odds", "null");
    assert_has(MENTAT(SABOTAGE, "explore", "-", "--limit", "5").out, "Stopped at the limit of 5 paths");
    assert_lacks(MENTAT(SABOTAGE, "explore", "-", "--limit", "6").out, "Stopped");
    assert_status(MENTAT(SABOTAGE, "explore", "-", "--limit", "0"), 2);
}

Test(explore, names_an_open_ended_question)
{
    json_t *survey = only_line(MENTAT(TOKENS_CASE("guild", "robbery"), "explore", "-", "--json"));
    assert_has(json_text_at(survey, "open_ended"), "ecaz.send");
}

Test(explore, a_settled_case_has_one_certain_ending)
{
    json_t *survey = only_line(MENTAT(ILLEGAL_CASE, "explore", "-", "--json"));
    cr_assert_eq(json_array_size(json_at(survey, "endings")), 1);
    assert_json(survey, "endings.0.verdict", "\"illegal\"");
    assert_json(survey, "endings.0.odds", "\"1/1\"");
}

Test(explore, a_view_is_the_same_whatever_the_secrets_and_the_answers_given_ahead)
{
    const Run first = MENTAT(SABOTAGE, "explore", "-", "--view", "public", "--choose", "chance.card=lasgun");
    const Run second = MENTAT(SABOTAGE_WITH("[kulon]", "robbery"), "explore", "-", "--view", "public",
                              "--choose", "moritani.robbery=card");
    assert_has(first.out, "Atomics");
    cr_assert_str_eq(first.out, second.out);
}

Test(explore, a_view_knows_a_token_that_has_been_revealed)
{
    json_t *survey = only_line(
        MENTAT(SABOTAGE_WITH("[]", "assassination"), "explore", "-", REVEAL, "--view", "public", "--json"));
    cr_assert_eq(json_array_size(json_at(survey, "endings")), 5);
    assert_json(survey, "endings.0.odds", "\"1/5\"");
}

#define TWO_SABOTAGES                                                                                 \
    "storm: 4\nfactions: {harkonnen: {spice: 12, hand: [shield, lasgun]}, emperor: {spice: 9, hand: " \
    "[karama, "                                                                                       \
    "snooper, snooper]}, moritani: {hand: []}}\n"                                                     \
    "board: {carthag: {terror: [sabotage]}, arrakeen: {terror: [assassination]}}\nunanswered: "       \
    "pass\nactions:\n"                                                                                \
    "- {do: bribe, by: emperor, to: harkonnen, spice: 2}\n"                                           \
    "- {do: ship, by: harkonnen, to: carthag, forces: 5, choices: {moritani.terror: reveal}}\n"       \
    "- {do: ship, by: emperor, to: arrakeen, forces: 1, choices: {moritani.terror: reveal}}\n"

/* One of two cards is lost, then one of five leaders. */
Test(explore, questions_of_several_actions_multiply)
{
    json_t *survey = only_line(MENTAT(TWO_SABOTAGES, "explore", "-", "--json"));
    cr_assert_eq(json_array_size(json_at(survey, "endings")), 10);
    assert_json(survey, "endings.9.odds", "\"1/10\"");
    assert_has(json_text_at(survey, "assumptions"), "factions.harkonnen.reserves");
}

/* The earlier actions are judged once, and each ending must still tell of them. */
static void assert_endings_match_verdicts(const char *text)
{
    json_t *endings = json_at(only_line(MENTAT(text, "explore", "-", "--json")), "endings");
    cr_assert_gt(json_array_size(endings), 1);
    for (size_t i = 0; i < json_array_size(endings); i++) {
        json_t *ending = json_array_get(endings, i), *choose = json_at(ending, "ways.0.choose");
        const char *words[16] = {"judge", "-", "--json"};
        for (size_t k = 0; k < json_array_size(choose); k++) {
            words[3 + 2 * k] = "--choose";
            words[4 + 2 * k] = json_string_value(json_array_get(choose, k));
        }
        const Run run = run_mentat(text, words);
        json_t *verdict = run_json(&run, 0), *rulings = json_at(verdict, "rulings");
        static const char *const SAME[] = {"verdict", "summary", "changes", "declined_choices"};
        for (size_t k = 0; k < sizeof SAME / sizeof *SAME; k++)
            assert_json(ending, SAME[k], json_text_at(verdict, SAME[k]));
        cr_assert_eq(json_array_size(json_at(ending, "rulings")), json_array_size(rulings));
        for (size_t k = 0; k < json_array_size(rulings); k++) {
            json_t *own = json_array_get(json_at(ending, "rulings"), k);
            assert_json(own, "id", json_text_at(json_array_get(rulings, k), "id"));
            assert_json(own, "decisive", json_text_at(json_array_get(rulings, k), "decisive"));
        }
    }
}

Test(explore, an_ending_tells_of_the_earlier_actions_as_its_verdict_does)
{
    assert_endings_match_verdicts(TWO_SABOTAGES);
    assert_endings_match_verdicts(
        "storm: 4\norder: [moritani, ecaz, harkonnen, emperor]\nunanswered: pass\n"
        "factions: {harkonnen: {spice: 12}, ecaz: {spice: 3}, moritani: {spice: 1}}\n"
        "board: {carthag: {ambassador: emperor, terror: [atomics]}, arrakeen: {terror: "
        "[assassination]}}\nactions:\n"
        "- {do: ship, by: harkonnen, to: carthag, forces: 5, choices: {moritani.terror: reveal, "
        "ecaz.ambassador: trigger}}\n"
        "- {do: ship, by: emperor, to: arrakeen, forces: 1, choices: {moritani.terror: reveal}}\n");
}

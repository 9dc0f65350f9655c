/* How answers meet questions, as the format promises. */
#include "support/cases.h"
#include "support/run.h"

static json_t *verdict(const Run run)
{
    return run_json(&run, 0);
}

Test(judge_choices, a_pass_or_a_plain_answer_that_is_not_needed_is_only_listed)
{
    json_t *out = verdict(MENTAT(ROBBERY_CASE, "judge", "--json", "-", "--pass", "--choose",
                                 "moritani.robbery=spice", "--choose", "bene-gesserit.advisor=pass"));
    assert_json(out, "verdict", "\"legal\"");
    assert_json(out, "unused_choices", "[\"moritani.robbery\",\"bene-gesserit.advisor\"]");
}

Test(judge_choices, a_claim_with_no_occasion_is_illegal)
{
    json_t *out = verdict(MENTAT(LEGAL_CASE, "judge", "--json", "-", "--choose", "moritani.terror=reveal"));
    assert_json(out, "verdict", "\"illegal\"");
    assert_has(json_text_at(out, "violations.0.rules"), "moritani.terror.trigger");
    assert_json(out, "position.factions.emperor.spice", "12");
}

Test(judge_choices, a_claim_that_an_earlier_reaction_made_moot_is_only_listed)
{
    json_t *out = verdict(MENTAT(ATOMICS_CASE, "judge", "--json", "-", BOTH_REACT));
    assert_json(out, "verdict", "\"legal\"");
    assert_json(out, "unused_choices", "[\"ecaz.ambassador\"]");
}

#define NO_ORDER(terror)                                              \
    "factions: {harkonnen: {spice: 12}, ecaz: {spice: 3}}\n"          \
    "board: {carthag: {ambassador: emperor, terror: [" terror "]}}\n" \
    "action: {do: ship, by: harkonnen, to: carthag, forces: 5, choices: {moritani.robbery: spice}}\n"

Test(judge_choices, the_table_is_asked_for_the_storm_order_only_where_it_matters)
{
    assert_json(verdict(MENTAT(NO_ORDER("atomics"), "judge", "--json", "-", BOTH_REACT)), "pending.key",
                "\"table.order\"");
    json_t *out = verdict(MENTAT(NO_ORDER("robbery"), "judge", "--json", "-", BOTH_REACT));
    assert_json(out, "verdict", "\"legal\"");
    assert_has(json_text_at(out, "assumptions"), "\"path\":\"order\"");
}

Test(judge_choices, the_tables_storm_order_must_fit_the_position)
{
    const Run stranger = MENTAT("players: [harkonnen, ecaz, moritani]\n" NO_ORDER("atomics"), "judge", "-",
                                BOTH_REACT, "--choose", "table.order=[fremen, ecaz, moritani]");
    assert_status(stranger, 2);
    assert_has(stranger.err, "not among `players`");
    const Run reversed = MENTAT("order: [harkonnen, ecaz]\n" NO_ORDER("atomics"), "judge", "-", BOTH_REACT,
                                "--choose", "table.order=[moritani, ecaz, harkonnen]");
    assert_status(reversed, 2);
    assert_has(reversed.err, "already known");
    assert_status(MENTAT("order: [harkonnen, ecaz]\n" NO_ORDER("atomics"), "judge", "-", BOTH_REACT,
                         "--choose", "table.order=[harkonnen, moritani, ecaz]"),
                  0);
}

Test(judge_choices, unknown_spice_stays_unknown_and_changes_by_a_difference)
{
    json_t *out = verdict(MENTAT(NULL, "judge", "--json", "ship", "by=emperor", "to=basin", "forces=2"));
    cr_assert_null(json_at(out, "position.factions.emperor.spice"));
    assert_has(json_text_at(out, "changes"), "{\"path\":\"factions.emperor.spice\",\"by\":-4}");
}

#define SABOTAGE                                                                     \
    "factions: {harkonnen: {hand: [lasgun, shield, kulon]}, moritani: {hand: []}}\n" \
    "board: {carthag: {terror: [sabotage]}}\n"                                       \
    "action: {do: ship, by: harkonnen, to: carthag, forces: 1, choices: {moritani.terror: reveal}}\n"

Test(judge_choices, nothing_is_random_without_a_seed_and_a_seed_repeats)
{
    assert_json(verdict(MENTAT(SABOTAGE, "judge", "--json", "-")), "pending.key", "\"chance.card\"");
    const Run first = MENTAT(SABOTAGE, "judge", "--json", "--seed", "7", "-");
    assert_status(first, 0);
    cr_assert_str_eq(first.out, MENTAT(SABOTAGE, "judge", "--json", "--seed", "7", "-").out);
    cr_assert_eq(json_array_size(json_at(verdict(first), "position.factions.harkonnen.hand")), 2);
}

Test(judge_choices, luck_alone_does_not_make_a_ruling_decisive)
{
    static const char *const SEEDS[] = {"1", "2", "3", "4", "5", "6"};
    for (size_t i = 0; i < sizeof SEEDS / sizeof *SEEDS; i++) {
        json_t *out = verdict(MENTAT(TOKENS_CASE("emperor", "assassination"), "judge", "--json", "--seed",
                                     SEEDS[i], "-", BOTH_REACT));
        assert_has(json_text_at(out, "rulings"), "\"ambassador-terror-order\",\"reading\":\"storm-order\","
                                                 "\"set_by\":\"default\",\"decisive\":false");
    }
}

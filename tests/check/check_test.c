#include <stdio.h>
#include <sys/stat.h>

#include "support/run.h"

/* Three forces into a stronghold cost 3 spice. */
#define SHIPMENT                                                                                          \
    "factions: {emperor: {spice: 10}, fremen: {}}\naction: {do: ship, by: emperor, to: carthag, forces: " \
    "3}\n"

/* Terror is asked about first, unless the reading is ambassador-first. */
#define ENTRY                                                                                         \
    "order: [moritani, ecaz, emperor]\nboard: {carthag: {ambassador: atreides, terror: [robbery]}}\n" \
    "action: {do: ship, by: emperor, to: carthag, forces: 5}\n"

static Run expecting(const char *expectation)
{
    char text[1000];
    snprintf(text, sizeof text, SHIPMENT "expect: %s\n", expectation);
    return MENTAT(text, "check", "-");
}

static void assert_passes(const char *expectation)
{
    const Run run = expecting(expectation);
    assert_status(run, 0);
    cr_assert_str_eq(run.out, "1 passed, 0 failed\n");
}

static void assert_fails(const char *expectation, int status, const char *words)
{
    const Run run = expecting(expectation);
    assert_status(run, status);
    assert_has(run.out, words);
    assert_has(run.out, "0 passed, 1 failed\n");
}

Test(check_expect, a_map_checks_only_its_keys)
{
    assert_passes("{position: {Factions: {Emp: {spice: 7}}, board: {Carthag: {forces: {emperor: 3}}}}}");
    assert_fails("{position: {factions: {emperor: {spice: 8}}}}", 1,
                 ":3: position.factions.emperor.spice: expected 8, got 7");
}

Test(check_expect, a_group_compares_whole)
{
    assert_passes("{position: {board: {carthag: {forces: {emperor: {regular: 3, elite: 0}}}}}}");
    assert_fails("{position: {board: {carthag: {forces: {emperor: {elite: 0}}}}}}", 1, "got 3");
}

Test(check_expect, nothing_matches_what_is_absent)
{
    assert_passes(
        "{position: {storm: null, alliances: [], leaders: {stilgar: false}, board: {arrakeen: {forces: 0},"
        " carthag: {spice: 0, terror: [], ambassador: false, forces: {fremen: 0}}}}, result: {winner: "
        "null}}");
    assert_fails("{position: {board: {carthag: null}}}", 1, "position.board.carthag: expected none");
    assert_fails("{position: {board: {carthag: {forces: 0}}}}", 1, "got entries for emperor");
    assert_fails("{position: {leaders: {stilgar: tanks}}}", 1, "stilgar.in_tanks: expected true, got false");
}

Test(check_expect, spice_and_hand_must_be_known)
{
    assert_fails("{position: {factions: {fremen: {spice: 0}}}}", 1, "expected 0, got unknown");
    assert_fails("{position: {factions: {fremen: {hand: []}}}}", 1, "expected [], got unknown");
    assert_passes("{position: {factions: {fremen: {spice: null, traitors: []}}}}");
}

Test(check_expect, only_order_and_decks_keep_their_order)
{
    const Run run = MENTAT("order: [emperor, guild]\nplayers: [emperor, guild]\n"
                           "action: {do: ship, by: emperor, to: carthag, forces: 1}\n"
                           "expect: {position: {order: [guild, emperor], players: [guild, emperor]}}",
                           "check", "-");
    assert_has(run.out, "position.order: expected [guild, emperor], got [emperor, guild]");
    assert_lacks(run.out, "position.players");
}

Test(check_expect, verdict_and_rules)
{
    assert_passes("{cites: shipment.cost}");
    assert_fails("{verdict: illegal}", 1, "verdict: expected illegal, got legal");
    assert_fails("{cites: [ecaz.occupy]}", 1, "ecaz.occupy is not cited");
    assert_fails("{violates: [shipment.cost]}", 1, "shipment.cost is not named as broken");
    assert_fails("{rulings: [ambassador-terror-order]}", 1, "is not consulted");
    assert_fails("{pending: moritani.terror}", 1, "no question is open");
}

Test(check_expect, assumptions_and_what_is_never_named)
{
    assert_passes("{assumes: shipment and movement phase}");
    assert_fails("{assumes: [Bidding phase]}", 1, "no assumption says \"Bidding phase\"");
    assert_passes(
        "{never: {cites: ecaz.occupy, rulings: [ambassador-terror-order], assumes: [Bidding phase]}}");
    assert_fails("{never: {cites: shipment.cost}}", 1, "shipment.cost should not be cited");
    assert_fails("{never: {assumes: Movement phase}}", 1, "no assumption should say");
    assert_fails("{never: {verdict: legal}}", 2, "verdict");
    assert_fails("{assumes: [{a: b}]}", 2, "some words of an assumption");
    const Run run = MENTAT("action: {do: bribe, by: emperor, to: guild, spice: 1}\n"
                           "expect: {never: {rulings: basic-game-bribes}}",
                           "check", "-");
    assert_has(run.out, "basic-game-bribes should not be consulted");
}

Test(check_expect, the_options_of_the_open_question)
{
#define TERROR                                                                                      \
    "board: {carthag: {terror: [atomics]}}\naction: {do: ship, by: ecaz, to: carthag, forces: 1}\n" \
    "expect: {verdict: pending, pending: moritani.terror, options: "
    cr_assert_eq(MENTAT(TERROR "[pass, reveal]}", "check", "-").status, 0);
    const Run run = MENTAT(TERROR "[reveal, offer-alliance]}", "check", "-");
    cr_assert_eq(run.status, 1);
    assert_has(run.out, "offer-alliance is not offered");
    assert_has(run.out, "pass should not be offered");
    assert_fails("{options: [pass]}", 2, "unless `pending` names the question");
    assert_fails("{pending: moritani.terror, options: [revael]}", 2, "reveal");
}

Test(check_expect, is_read_strictly)
{
    assert_fails("{verdcit: legal}", 2, "did you mean `verdict`?");
    assert_fails("{position: {factions: {emperor: {spise: 0}}}}", 2, "did you mean `spice`?");
    assert_fails("{cites: [shipment.cots]}", 2, "did you mean `shipment.cost`?");
}

Test(check_expect, an_error_must_have_its_cause)
{
    const char *const cases[] = {"action: {do: bid, by: guild}\n",
                                 "action: {do: bid, by: guild, prise: 2}\n"};
    const char *const causes[] = {"no `price`", "`prise`"};
    for (int which = 0; which < 2; which++)
        for (int cause = 0; cause < 2; cause++) {
            char text[200];
            snprintf(text, sizeof text, "%sexpect: {error: \"%s\"}\n", cases[which], causes[cause]);
            assert_status(MENTAT(text, "check", "-"), which == cause ? 0 : 1);
        }
    assert_fails("{error: storm}", 1, "expected error, got legal");
    assert_fails("{verdict: legal, error: storm}", 2, "unless the verdict is `error`");
}

Test(check_expect, other_readings)
{
    Run run =
        MENTAT(ENTRY "expect: {verdict: pending, pending: moritani.terror,\n"
                     "  decisive: {ambassador-terror-order: true}, readings: {ambassador-terror-order: {\n"
                     "    ambassador-first: {verdict: pending, pending: ecaz.ambassador}}}}",
               "check", "-");
    assert_status(run, 0);
    run = MENTAT(ENTRY "expect: {verdict: pending, decisive: {ambassador-terror-order: false},\n"
                       "  readings: {ambassador-terror-order: {terror-first: {verdict: pending, pending: "
                       "ecaz.ambassador}}}}",
                 "check", "-");
    assert_has(run.out, "ambassador-terror-order should not be decisive");
    assert_has(run.out,
               ":5: under ambassador-terror-order=terror-first, pending: expected ecaz.ambassador, got "
               "moritani.terror");
}

Test(check_command, an_error_may_be_expected)
{
    assert_status(MENTAT("storm: 19\n" SHIPMENT "expect: {verdict: error}", "check", "-"), 0);
    assert_status(MENTAT("storm: 19\n" SHIPMENT "expect: {verdict: legal}", "check", "-"), 2);
    assert_status(MENTAT("storm: 1\nexpect: {verdict: legal}", "check", "-"), 2);
}

Test(check_command, fails_if_nothing_ran)
{
    const Run run = MENTAT(SHIPMENT, "check", "-");
    assert_status(run, 2);
    assert_has(run.out, "1 skipped: it has no `expect`\n0 passed, 0 failed\n");
    assert_has(run.err, "nothing was checked");
}

Test(check_command, folders_in_order_as_json)
{
    cr_assert_eq(mkdir(scratch_path("b"), 0700), 0);
    scratch_file("c.yml", "id: c\n" SHIPMENT);
    scratch_file("b/inner.yaml", "id: b\n" SHIPMENT "expect: {verdict: illegal}");
    scratch_file("a.jsonl",
                 "{\"id\": \"a\", \"action\": {\"do\": \"finish\", \"by\": \"guild\"}, \"expect\": {}}\n");
    scratch_file("notes.txt", "not a case");
    const Run run = MENTAT(NULL, "check", "--json", scratch_path(""));
    assert_status(run, 1);
    assert_json(run_json(&run, 0), "status", "\"passed\"");
    assert_json(run_json(&run, 1), "id", "\"b\"");
    assert_json(run_json(&run, 1), "differences.0.line", "4");
    assert_json(run_json(&run, 2), "status", "\"skipped\"");
    assert_has(run.out, "{\"passed\":1,\"failed\":1,\"skipped\":1}\n");
}

Test(check_command, coverage_counts_only_passing_cases)
{
    Run run = MENTAT(ENTRY "expect: {verdict: pending}", "check", "--coverage", "-");
    assert_lacks(run.out, "  shipment.cost\n");
    assert_has(run.out, "  ecaz.occupy\n");
    assert_lacks(run.out, "  ambassador-terror-order=storm-order\n");
    assert_has(run.out, "  ambassador-terror-order=terror-first\n");
    run = MENTAT(ENTRY "expect: {verdict: pending, pending: ecaz.ambassador}", "check", "--coverage", "-");
    assert_has(run.out, "  shipment.cost\n");
}

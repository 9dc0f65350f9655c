#include "base/memory.h"
#include "support/cases.h"
#include "support/run.h"

#define ENTRY(spice, card, terror, choices)                                               \
    "storm: 4\norder: [moritani, ecaz, emperor]\n"                                        \
    "factions: {emperor: {spice: " spice ", hand: [" card "]}, ecaz: {}, moritani: {}}\n" \
    "board: {carthag: {ambassador: atreides, terror: [" terror "]}}\n"                    \
    "action: {do: ship, by: emperor, to: carthag, forces: 5, choices: {" choices "}}\n"

static void assert_alike(const char *one, const char *other, const char *viewer)
{
    static const char *const FORMATS[] = {"text", "brief", "markdown", "json", "yaml"};
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        const Run a = MENTAT(one, "judge", "-", "--view", viewer, "--format", FORMATS[i]);
        const Run b = MENTAT(other, "judge", "-", "--view", viewer, "--format", FORMATS[i]);
        cr_assert_neq(a.status, 2, "%s", a.err);
        cr_assert_eq(a.status, b.status);
        cr_assert_str_eq(a.out, b.out);
    }
    cr_assert_str_eq(MENTAT(one, "compare", "-", "--view", viewer).out,
                     MENTAT(other, "compare", "-", "--view", viewer).out);
}

#define ONLOOKER_HOLDS(card)                                                               \
    "factions: {guild: {hand: [" card "]}, richese: {}}\ndecks: {treachery_discard: []}\n" \
    "action: {do: ship, by: emperor, to: carthag, forces: 1}\n"

Test(view, nothing_shows_that_someone_holds_the_semuta_drug)
{
    assert_alike(ONLOOKER_HOLDS("semuta-drug"), ONLOOKER_HOLDS("kulon"), "emperor");
}

Test(view, secrets_do_not_show_while_a_question_is_open)
{
    assert_alike(ENTRY("12", "lasgun", "robbery", ""), ENTRY("7", "shield, kulon", "atomics", ""), "public");
    assert_alike(ENTRY("12", "lasgun", "robbery", ""), ENTRY("7", "shield", "atomics", ""), "ecaz");
}

Test(view, a_token_that_is_not_revealed_stays_hidden)
{
    assert_alike(ENTRY("12", "lasgun", "robbery",
                       "moritani.terror: pass, ecaz.ambassador: pass, moritani.robbery: spice"),
                 ENTRY("12", "lasgun", "atomics", "moritani.terror: pass, ecaz.ambassador: pass"), "emperor");
}

Test(view, a_hand_that_an_ambassador_shows_is_seen_by_ecaz_alone)
{
    const char *lasgun = ENTRY("12", "lasgun", "robbery", "moritani.terror: pass, ecaz.ambassador: trigger");
    assert_alike(lasgun, ENTRY("12", "shield", "robbery", "moritani.terror: pass, ecaz.ambassador: trigger"),
                 "moritani");
    assert_has(MENTAT(lasgun, "judge", "-", "--view", "ecaz", "--json").out, "Lasgun");
}

Test(view, a_faction_sees_its_own_secrets_and_options)
{
    const Run run = MENTAT(ROBBERY_CASE, "judge", "-", "--view", "moritani", "--json");
    json_t *verdict = run_json(&run, 0);
    assert_json(verdict, "position.board.carthag.terror", "[\"robbery\"]");
    assert_json(verdict, "position.factions.moritani.spice", "1");
    assert_json(verdict, "position.factions.harkonnen.spice", "(absent)");
    assert_has(json_text_at(verdict, "pending.options"), "reveal");
}

Test(view, the_public_position_is_valid_input)
{
    const Run public = MENTAT(ROBBERY_CASE, "judge", "-", "--pass", "--view", "public", "--json");
    assert_json(run_json(&public, 0), "position.board.carthag.terror", "[\"unknown\"]");
    assert_status(MENTAT(public.out, "judge", "-", "finish", "by=harkonnen"), 0);
}

Test(view, an_error_does_not_quote_the_case_on_standard_output)
{
    const Run run =
        MENTAT("factions: {emperor: {hand: [lasgn]}}\n", "judge", "-", "--view", "public", "--json");
    assert_status(run, 2);
    assert_lacks(run.out, "lasg");
    assert_has(run.err, "lasgun");
}

#define ROBBED_OF_A_CARD(hand)                                                            \
    "storm: 4\nfactions: {moritani: {hand: [" hand "]}}\ndecks: {treachery: [stunner]}\n" \
    "board: {carthag: {terror: [robbery]}}\n"                                             \
    "action: {do: ship, by: emperor, to: carthag, forces: 1,\n"                           \
    "         choices: {moritani.terror: reveal, moritani.robbery: card}}\n"

Test(view, a_secret_question_that_cannot_be_passed_is_not_named)
{
    const char *full = ROBBED_OF_A_CARD("lasgun, shield, snooper, kulon");
    assert_alike(full, ROBBED_OF_A_CARD("karama, hajr, baliset, chaumas"), "emperor");
    const Run run = MENTAT(full, "judge", "-", "--view", "emperor", "--json");
    assert_json(run_json(&run, 0), "pending.key", "null");
    assert_has(MENTAT(full, "judge", "-", "--view", "moritani").out, "--choose 'moritani.discard=[stunner]'");
}

#define BATTLE(traitor)                                                 \
    "factions: {atreides: {traitors: [" traitor "]}, harkonnen: {}}\n"  \
    "board: {carthag: {forces: {atreides: 4, harkonnen: 4}}}\n"         \
    "action: {do: battle, in: carthag, aggressor: atreides, plans: {\n" \
    "  atreides: {leader: duncan-idaho, dial: 1}, harkonnen: {leader: feyd-rautha, dial: 2}}}\n"

Test(view, that_a_traitor_could_be_called_does_not_show)
{
    assert_status(MENTAT(BATTLE("feyd-rautha"), "judge", "-"), 3);
    assert_alike(BATTLE("feyd-rautha"), BATTLE("duncan-idaho"), "public");
    assert_status(MENTAT(BATTLE("feyd-rautha"), "judge", "-", "--view", "atreides"), 3);
}

Test(view, the_size_of_a_hand_is_public_during_bidding_alone)
{
    const char *game =
        "factions: {guild: {hand: [lasgun, kulon]}}\naction: {do: bribe, by: guild, to: emperor, spice: 1}\n";
    const Run bidding = MENTAT(game, "judge", "-", "--set", "phase=bidding", "--view", "public", "--json");
    assert_json(run_json(&bidding, 0), "position.factions.guild.hand", "[\"unknown\",\"unknown\"]");
    const Run revival = MENTAT(game, "judge", "-", "--set", "phase=revival", "--view", "public", "--json");
    cr_assert_null(json_at(run_json(&revival, 0), "position.factions.guild.hand"));
}

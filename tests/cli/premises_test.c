/* Assumptions about the game that decide a verdict. */
#include "support/run.h"

#define RICH_SISTERS "factions: {bene-gesserit: {spice: 8}}\naction: {do: charity, by: bene-gesserit}\n"
#define LAST_TURN "turn: 10\nboard: {arrakeen: {forces: {atreides: 2}}}\naction: {do: victory}\n"
#define INVASION "action: {do: ship, by: guild, to: kaitain, forces: 2}\n"

static json_t *verdict_on(const char *proposal)
{
    const Run run = MENTAT(proposal, "judge", "-", "--json");
    return run_json(&run, 0);
}

/* NULL unless that fact overturns the verdict. */
static json_t *alternative_with(json_t *verdict, const char *fact)
{
    json_t *assumptions = json_at(verdict, "assumptions");
    for (size_t i = 0; i < json_array_size(assumptions); i++) {
        json_t *alternative = json_at(json_array_get(assumptions, i), "alternative");
        if (alternative && strcmp(json_string_value(json_at(alternative, "fact")), fact) == 0)
            return alternative;
    }
    return NULL;
}

Test(premises, the_words_that_state_the_contrary_give_the_other_verdict)
{
    static const struct {
        const char *proposal, *fact, *verdict;
    } DECIDED[] = {
        {RICH_SISTERS, "game=advanced", "\"legal\""},
        {"action: {do: spice-blow, pile: b, cards: [red-chasm]}", "game=basic", "\"illegal\""},
        {INVASION, "modules=homeworlds", "\"legal\""},
        {LAST_TURN, "factions.guild={}", "\"legal\""},
        {LAST_TURN, "factions.fremen={}", "\"legal\""},
    };
    for (size_t i = 0; i < sizeof DECIDED / sizeof *DECIDED; i++) {
        json_t *verdict = verdict_on(DECIDED[i].proposal);
        json_t *alternative = alternative_with(verdict, DECIDED[i].fact);
        cr_assert_not_null(alternative, "%s", DECIDED[i].fact);
        assert_json(verdict, "assumptions.0.decisive", "true");
        assert_json(alternative, "verdict", DECIDED[i].verdict);
        const Run stated = MENTAT(DECIDED[i].proposal, "judge", "-", "--json", "--set", DECIDED[i].fact);
        cr_assert(json_equal(json_at(run_json(&stated, 0), "summary"), json_at(alternative, "summary")));
    }
}

Test(premises, it_is_told_under_the_headline_in_every_format)
{
    static const char *const FORMATS[] = {"text", "markdown", "brief", "yaml"};
    for (size_t i = 0; i < sizeof FORMATS / sizeof *FORMATS; i++) {
        const Run run = MENTAT(RICH_SISTERS, "judge", "-", "--format", FORMATS[i]);
        const char *assumed = strstr(run.out, "Assumed");
        assert_status(run, 1);
        assert_has(run.out, "game=advanced");
        cr_assert(!assumed || strstr(run.out, "game=advanced") < assumed);
    }
}

Test(premises, another_winner_is_named)
{
    const Run run = MENTAT(LAST_TURN, "judge", "-", "--format", "markdown");
    assert_has(run.out, "the winner changes. The Guild wins the game.");
}

Test(premises, what_is_stated_or_decides_nothing_is_not_told)
{
    static const char *const UNDECIDED[] = {
        "game: basic\n" RICH_SISTERS,
        "modules: []\n" INVASION,
        "players: [atreides, emperor]\n" LAST_TURN,
        /* The Guild would be paid, and the Bene Gesserit could send an advisor. */
        "action: {do: ship, by: emperor, to: carthag, forces: 2}",
        /* Any newcomer would leave the order of turns unknown, which makes nothing legal. */
        ("phase: revival\nstorm: 1\nfactions: {emperor: {seat: 2}, fremen: {seat: 5}}\n"
         "actions: [{do: end-phase}, {do: ship, by: emperor, to: carthag, forces: 1}, "
         "{do: ship, by: fremen, to: sietch-tabr, forces: 1}]"),
        /* Harkonnen could capture a leader. */
        ("action: {do: battle, aggressor: harkonnen, plans: {harkonnen: {leader: feyd, dial: 3}, "
         "atreides: {leader: duncan, dial: 1}}}"),
    };
    for (size_t i = 0; i < sizeof UNDECIDED / sizeof *UNDECIDED; i++) {
        const Run run = MENTAT(UNDECIDED[i], "judge", "-", "--json");
        cr_assert_lt(run.status, 2, "%s", run.out);
        assert_lacks(run.out, "\"alternative\"");
    }
}

Test(premises, a_view_shows_only_an_alternative_that_turns_on_no_secret)
{
    assert_has(MENTAT(RICH_SISTERS, "judge", "-", "--view", "public").out, "Advanced game, it is LEGAL");

    /* With Homeworlds the shipment is legal only if the Guild can pay, which is its secret. */
    const char *input = "factions: {guild: {spice: 9}}\n" INVASION;
    assert_has(MENTAT(input, "judge", "-", "--view", "guild").out, "modules=homeworlds");
    const Run run = MENTAT(input, "judge", "-", "--json", "--view", "public");
    assert_lacks(run.out, "\"alternative\"");
    assert_lacks(run.out, "\"decisive\":true");
}

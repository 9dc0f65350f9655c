/* Every output says how sure a point is, and what a rule rests on. */
#include "support/run.h"

#define ZOAL                                                                                                \
    "factions: {tleilaxu: {spice: 5}}\nleaders: {zoal: tanks}\naction: {do: revive, by: tleilaxu, leader: " \
    "zoal}\n"
#define RICHESE_IN_TUEKS                                                                                   \
    "turn: 10\nplayers: [fremen, guild, richese]\nboard: {tueks-sietch: {forces: {richese: 2}}}\naction: " \
    "{do: victory}\n"
#define VIDAL                                                                                             \
    "factions: {ecaz: {spice: 7}}\nleaders: {duke-vidal: tanks}\naction: {do: revive, by: ecaz, leader: " \
    "duke-vidal}\n"
#define ROBBERY                                                                                      \
    "factions: {harkonnen: {spice: 12}, moritani: {}}\nboard: {arrakeen: {terror: robbery}}\n"       \
    "action: {do: ship, by: harkonnen, to: arrakeen, forces: 4, choices: {moritani.terror: reveal, " \
    "moritani.robbery: spice}}\n"

static void assert_never_provisional(const char *position)
{
    static const char *const FORMATS[] = {"text", "markdown", "brief"};
    for (size_t i = 0; i < sizeof FORMATS / sizeof *FORMATS; i++) {
        const Run runs[] = {MENTAT(position, "judge", "-", "--strict", "--format", FORMATS[i]),
                            MENTAT(position, "judge", "-", "--view", "public", "--format", FORMATS[i])};
        for (size_t k = 0; k < 2; k++) {
            assert_status(runs[k], 0);
            assert_lacks(runs[k].out, "rovisional");
        }
    }
}

Test(authority, a_printed_answer_is_not_provisional)
{
    assert_never_provisional(ZOAL);
    const Run run = MENTAT(ZOAL, "judge", "-", "--json");
    assert_json(run_json(&run, 0), "rulings.0.status", "\"print\"");
    assert_json(run_json(&run, 0), "rulings.0.decisive", "false");
    assert_json(run_json(&run, 0), "rulings.0.alternatives.0.differs", "true");
}

Test(authority, another_reading_of_a_printed_answer_is_a_house_rule)
{
    assert_never_provisional(ZOAL "rulings: {zoal-revival-price: halved}\n");
    const Run run = MENTAT(ZOAL, "judge", "-", "--ruling", "zoal-revival-price=halved", "--format", "brief");
    assert_has(run.out, "for 2 spice. [");
    assert_has(run.out, "] [house rule: zoal-revival-price=halved]");
    assert_has(MENTAT(NULL, "rulings", "zoal-revival-price").out, "halved (a house rule)");
}

Test(authority, a_point_printed_for_one_game_stays_open_in_the_other)
{
    assert_never_provisional("game: advanced\n" RICHESE_IN_TUEKS);
    assert_status(MENTAT("game: basic\n" RICHESE_IN_TUEKS, "judge", "-", "--strict"), 4);
    assert_status(MENTAT(RICHESE_IN_TUEKS, "judge", "-", "--strict"), 4);
}

Test(authority, a_designers_answer_is_named_and_still_provisional)
{
    const Run run = MENTAT(VIDAL, "judge", "-", "--strict", "--format", "markdown");
    assert_status(run, 4);
    assert_has(run.out, "This is answered by a designer.");
}

Test(authority, a_rule_that_is_inferred_says_so_where_it_is_cited)
{
    assert_has(MENTAT(ROBBERY, "judge", "-", "--full").out, "not in print; our inference");
    assert_has(MENTAT(ROBBERY, "judge", "-", "--format", "markdown", "--full").out,
               "not in print; our inference");
    assert_has(MENTAT(NULL, "rule", "entry.payment").out, "not in print; our inference");
    const Run run = MENTAT(ROBBERY, "judge", "-", "--json");
    json_t *citations = json_at(run_json(&run, 0), "citations");
    assert_json(json_object_get(citations, "entry.payment"), "rests_on", "\"inference\"");
    cr_assert_null(json_at(json_object_get(citations, "shipment.cost"), "rests_on"));
}

static void assert_best_source(const char *rule, const char *expected)
{
    const Run run = MENTAT(NULL, "rule", rule, "--json");
    cr_assert_str_eq(json_string_value(json_at(run_json(&run, 0), "best_source")), expected);
}

Test(authority, the_best_source_is_a_page_or_a_card_and_says_if_it_is_second_hand)
{
    assert_best_source("shipment.cost", "rulebook p. 9 (second hand)");
    assert_best_source("ecaz.occupy.spice", "Ecaz & Moritani rulebook p. 8 (second hand)");
    assert_best_source("card.lasgun", "printed card or token: Lasgun");
    assert_best_source("card.distrans", "printed card or token: Distrans (second hand)");
    assert_best_source("ecaz.ambassador.no-effect",
                       "no page found; rests on an engine; see Rules audits of Quintine/Dune: Richese "
                       "Ambassador; Fremen Ambassador rules");
}

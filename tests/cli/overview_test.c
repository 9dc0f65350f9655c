/* `mentat rule` about a component, a faction, Karama or the order of play. The figures are the printed ones.
 */
#include "base/memory.h"
#include "support/run.h"

static json_t *overview_for(const char *question)
{
    const Run run = MENTAT(NULL, "rule", "--json", question);
    assert_status(run, 0);
    json_t *overview = json_at(run_json(&run, 0), "overview");
    cr_assert_not_null(overview, "no overview for `%s`:\n%s", question, run.out);
    return overview;
}

/* The ids of a list, each followed by a space. */
static const char *ids_at(json_t *root, const char *path)
{
    static char ids[2000];
    char *end = ids;
    *end = '\0';
    for (size_t i = 0; i < json_array_size(json_at(root, path)); i++)
        end = stpcpy(stpcpy(end, json_string_value(json_at(json_array_get(json_at(root, path), i), "id"))),
                     " ");
    return ids;
}

Test(overview, a_leader_has_its_strength)
{
    assert_json(overview_for("how strong is Stilgar?"), "strength", "7");
    assert_json(overview_for("feyd"), "faction", "\"harkonnen\"");
    assert_json(overview_for("what does it cost to revive Gurney"), "revival_cost", "4");
    assert_json(overview_for("zoal"), "strength", "null");
    assert_json(overview_for("strength of Stillgar"), "id", "\"stilgar\"");
    assert_has(MENTAT(NULL, "rule", "Duncan Idaho").out, "Strength 2. A leader of Atreides");
}

Test(overview, a_name_that_two_leaders_share_gives_both)
{
    const Run run = MENTAT(NULL, "rule", "how strong is Fenring");
    assert_has(run.out, "Margot Lady Fenring\n  Strength 5.");
    assert_has(run.out, "Hasimir Fenring\n  Strength 6.");
}

Test(overview, a_weapon_has_what_stops_it)
{
    static const char *const WEAPONS[][2] = {
        {"what stops a crysknife", "shield weirding-way shield-snooper "},
        {"defense against gom jabbar", "snooper chemistry shield-snooper portable-snooper "},
        {"poison blade", "shield-snooper "},
        {"what protects from the poison tooth", "chemistry "},
        {"artillery", "shield shield-snooper "},
        {"lasgun", ""},
        {"stone burner", ""},
    };
    for (size_t i = 0; i < COUNT_OF(WEAPONS); i++)
        cr_expect_str_eq(ids_at(overview_for(WEAPONS[i][0]), "stopped_by"), WEAPONS[i][1]);
    assert_json(overview_for("how many shields are in the deck"), "copies.0.count", "4");
    cr_assert_str_eq(ids_at(overview_for("snooper"), "stops"),
                     "chaumas chaumurky ellaca-drug gom-jabbar basilia-weapon chemistry ");
}

Test(overview, every_card_leader_territory_and_faction_answers_to_its_name)
{
    const Run run = run_shell(
        NULL,
        "{ for list in cards leaders factions; do \"$MENTAT\" list $list --json; done; "
        "\"$MENTAT\" list places --json | jq 'select(.sectors != [])'; } | jq -r '.id + \" \" + .name' | "
        "while read -r id name; do \"$MENTAT\" rule \"$name\" --json -n 1 | "
        "grep -q \"\\\"overview\\\":{\\\"kind\\\":\\\"[a-z]*\\\",\\\"id\\\":\\\"$id\\\"\" && echo ok || echo "
        "\"$id\"; "
        "done | sort -u");
    cr_assert_str_eq(run.out, "ok\n");
}

Test(overview, a_territory_has_its_neighbours)
{
    json_t *carthag = overview_for("what is next to Carthag");
    cr_assert_str_eq(ids_at(carthag, "borders"), "arsunt hagga-basin imperial-basin tsimpo ");
    assert_json(carthag, "storm", "\"shield-wall\"");
    assert_json(overview_for("how much spice blows in Cielago South"), "spice_blow", "12");
    assert_has(MENTAT(NULL, "rule", "is Pasty Mesa rock or sand").out, "Pasty Mesa\n  Rock, in sectors");
}

Test(overview, a_faction_has_its_sheet)
{
    json_t *sheet = overview_for("atreides");
    assert_json(sheet, "spice", "10");
    assert_json(sheet, "free_revival", "2");
    cr_assert_str_eq(ids_at(sheet, "leaders"),
                     "thufir-hawat lady-jessica gurney-halleck duncan-idaho dr-wellington-yueh ");
    assert_has(ids_at(sheet, "rules"), " atreides.prescience ");
    const char *text = MENTAT(NULL, "rule", "what are BG's powers").out;
    cr_assert(strstr(text, "(bene-gesserit.voice)") < strstr(text, "In the Advanced game\n"));
    assert_has(strstr(text, "In the Advanced game\n"), "(bene-gesserit.intrusion)");
}

Test(overview, the_karama_table_has_only_what_can_be_stopped)
{
    json_t *table = overview_for("what can a karama stop?");
    cr_assert_eq(json_array_size(json_at(table, "factions")), 12);
    assert_has(ids_at(table, "factions.1.rules"), "bene-gesserit.voice ");
    assert_lacks(ids_at(table, "factions.1.rules"), "bene-gesserit.prediction");
    const Run run =
        MENTAT(NULL, "rule", "which Moritani abilities can karama cancel", "--format", "markdown");
    assert_has(run.out, "## What a Karama can stop: Moritani");
    assert_has(run.out, "vidal.moritani");
    assert_lacks(run.out, "guild.");
}

Test(overview, a_turn_has_its_phases_in_order)
{
    cr_assert_str_eq(
        ids_at(overview_for("order of the phases"), "steps"),
        "storm spice-blow charity bidding revival shipment-and-movement battle collection mentat-pause ");
}

Test(overview, a_phase_and_a_battle_have_their_steps_in_order)
{
    const char *text = MENTAT(NULL, "rule", "what are the steps of a battle?").out;
    static const char *const STEPS[] = {"Voice",   "Prescience",  "revealed",       "Traitors",
                                        "Weapons", "Face Dancer", "for each battle"};
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        assert_has(text, STEPS[i]);
        text = strstr(text, STEPS[i]);
    }
    assert_has(ids_at(overview_for("order of shipment and movement"), "steps"),
               "movement.shipment movement.move ");
    assert_json(overview_for("spice blow phase"), "id", "\"spice-blow\"");
}

Test(overview, a_question_that_goes_further_gets_a_rule)
{
    static const char *const QUESTIONS[] = {"can karama stop a karama", "turn order",
                                            "lasgun and shield",        "is carthag safe from the storm",
                                            "can Stilgar fight twice",  "harkonnen hand limit"};
    for (size_t i = 0; i < COUNT_OF(QUESTIONS); i++)
        assert_lacks(MENTAT(NULL, "rule", "--json", QUESTIONS[i]).out, "\"overview\"");
}

Test(overview, every_line_has_an_id_a_title_a_text_and_sources)
{
    const Run run = MENTAT(NULL, "rule", "--json", "chani");
    json_t *line = run_json(&run, 0);
    assert_json(line, "kind", "\"overview\"");
    assert_json(line, "id", "\"chani\"");
    assert_json(line, "title", "\"Chani\"");
    assert_has(json_text_at(line, "text"), "Strength 6.");
    cr_assert_not_null(json_at(line, "sources.0.title"));
}

#include "support/cases.h"
#include "support/run.h"

static json_t *suggestion_for(const char *proposal)
{
    const Run run = MENTAT(proposal, "judge", "-", "--json");
    assert_status(run, 1);
    return json_at(run_json(&run, 0), "suggestion");
}

Test(nearest, the_most_forces_that_it_can_afford)
{
    json_t *suggestion = suggestion_for(ILLEGAL_CASE);
    assert_json(suggestion, "command", "\"ship by=emperor to=carthag forces=4\"");
    assert_json(suggestion, "action",
                "{\"do\":\"ship\",\"by\":\"emperor\",\"to\":\"carthag\",\"forces\":{\"regular\":4}}");
}

Test(nearest, the_most_forces_of_each_kind_that_it_has)
{
    json_t *suggestion =
        suggestion_for("game: advanced\nfactions: {emperor: {reserves: {regular: 6, elite: 1}}}\n"
                       "action: {do: ship, by: emperor, to: carthag, forces: {regular: 2, elite: 3}}");
    assert_json(suggestion, "action.forces", "{\"regular\":2,\"elite\":1}");
}

Test(nearest, an_open_sector_of_the_same_territory)
{
    json_t *suggestion =
        suggestion_for("storm: 9\naction: {do: ship, by: guild, to: imperial-basin/9, forces: 2}");
    assert_json(suggestion, "action.to", "\"imperial-basin/10\"");
}

Test(nearest, the_highest_dial)
{
    json_t *suggestion = suggestion_for("board: {carthag: {forces: {atreides: 4, harkonnen: 3}}}\n"
                                        "action: {do: battle, aggressor: atreides, plans: {atreides: "
                                        "{leader: duncan, dial: 2}, harkonnen: {leader: feyd, dial: 7}}}");
    assert_json(suggestion, "action.plans.harkonnen.dial", "3");
    assert_json(suggestion, "action.plans.atreides.dial", "2");
}

Test(nearest, ending_the_phase)
{
    assert_json(suggestion_for("phase: revival\n" LEGAL_CASE), "command",
                "\"end-phase until=shipment-and-movement\"");
}

Test(nearest, none_where_nothing_plain_would_do)
{
    cr_assert_null(suggestion_for(SHIPMENT_WITH(0)));
    assert_lacks(MENTAT(LEGAL_CASE, "judge", "-", "--json").out, "suggestion");
}

Test(nearest, the_printed_command_is_legal)
{
    scratch_file("my game.yaml", LEGAL_CASE);
    const Run run =
        run_shell(NULL, "mentat() { \"$MENTAT\" \"$@\" --format brief; }; eval \"$(\"$MENTAT\" judge "
                        "'my game.yaml' --set factions.emperor.spice=3 | grep 'mentat judge')\"");
    assert_has(run.out, "LEGAL  The Emperor ships 3 forces to Carthag");
    assert_has(MENTAT(ILLEGAL_CASE, "judge", "-", "--format", "markdown").out, "to=carthag forces=4`");
}

Test(nearest, only_its_owner_learns_what_a_faction_can_afford)
{
    const Run two = MENTAT(SHIPMENT_WITH(2), "judge", "-", "--view", "public");
    cr_assert_str_eq(two.out, MENTAT(SHIPMENT_WITH(4), "judge", "-", "--view", "public").out);
    assert_has(MENTAT(SHIPMENT_WITH(2), "judge", "-", "--view", "emperor").out, "forces=2");
}

Test(nearest, the_event_that_keeps_a_phase_from_ending)
{
    assert_json(suggestion_for("phase: storm\naction: {do: end-phase}"), "command", "\"storm\"");
    assert_json(suggestion_for("phase: spice-blow\nturn: 2\naction: {do: end-phase}"), "command",
                "\"spice-blow\"");
    assert_json(suggestion_for("phase: collection\nboard: {red-chasm: {spice: 8, forces: {emperor: 1}}}\n"
                               "action: {do: end-phase}"),
                "command", "\"collect\"");
}

Test(nearest, nothing_leads_into_the_next_turn)
{
    static const char *const TOO_LATE[] = {
        "phase: bidding\naction: {do: charity, by: emperor}",
        "phase: mentat-pause\naction: {do: storm, sectors: 3}",
        "phase: battle\naction: {do: revive, by: emperor, forces: 1}",
    };
    for (size_t i = 0; i < sizeof TOO_LATE / sizeof *TOO_LATE; i++) {
        cr_assert_null(suggestion_for(TOO_LATE[i]));
        const Run run = MENTAT(TOO_LATE[i], "judge", "-");
        assert_lacks(run.out, "end-phase");
    }
}

#include "model/case.h"
#include "output/svg/layout.h"
#include "support/cases.h"
#include "support/run.h"

#define SECRETS(spice, card, terror, no_field, discovery)                                      \
    "modules: [discoveries]\nfactions: {emperor: {spice: " spice ", hand: [" card "]}}\n"      \
    "board:\n  carthag: {terror: [" terror "], forces: {richese: {no_field: " no_field "}}}\n" \
    "  gara-kulon: {discovery: " discovery "}\n"                                               \
    "action: {do: ship, by: emperor, to: arrakeen, forces: 2}\n"

#define OFF_THE_MAP                                                                               \
    "game: advanced\nmodules: [homeworlds, discoveries]\n"                                        \
    "factions: {emperor: {reserves: {regular: 9, elite: 4}}}\n"                                   \
    "board: {kaitain: {forces: {guild: 2}}, cistern: {within: gara-kulon, forces: {guild: 3}},\n" \
    "  hidden-mobile-stronghold: {within: meridian/1, forces: {ixians: {elite: 3}}}}\n"

static const char *squeezed(const char *input)
{
    return run_shell(input, "\"$MENTAT\" show - | tr -s ' '").out;
}

Test(show, the_table_has_homeworlds_and_locations)
{
    const char *table = squeezed(OFF_THE_MAP);
    assert_has(table, "Kaitain Emperor 9, Spacing Guild 2\n");
    assert_has(table, "Salusa Secundus Emperor 4★\n");
    assert_has(table, "Cistern, in Gara Kulon Spacing Guild 3\n");
    assert_has(table, "Hidden Mobile Stronghold, in Meridian 1 Ixians 3★\n");
    assert_has(squeezed("leaders: {stilgar: tanks}\n"), "In the Tanks: Stilgar\n");
}

Test(show, json_and_yaml_are_cases_again)
{
    const Run direct = MENTAT(OFF_THE_MAP, "show", "-");
    cr_assert_str_eq(MENTAT(MENTAT(OFF_THE_MAP, "show", "-", "--json").out, "show", "-").out, direct.out);
    cr_assert_str_eq(MENTAT(MENTAT(OFF_THE_MAP, "show", "-", "--format", "yaml").out, "show", "-").out,
                     direct.out);
}

Test(show, a_view_gives_the_same_bytes_whatever_the_secrets)
{
    const char *one = SECRETS("9", "lasgun", "robbery", "3", "cistern"),
               *other = SECRETS("14", "shield", "atomics", "5", "shrine");
    const char *const calls[][2] = {
        {"show", "--format=text"}, {"show", "--json"}, {"show", "--svg"}, {"judge", "--svg"}};
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++) {
        const Run run = MENTAT(one, calls[i][0], "-", calls[i][1], "--view", "public");
        assert_status(run, 0);
        cr_assert_str_eq(run.out, MENTAT(other, calls[i][0], "-", calls[i][1], "--view", "public").out);
        cr_assert_str_neq(MENTAT(one, calls[i][0], "-", calls[i][1]).out,
                          MENTAT(other, calls[i][0], "-", calls[i][1]).out);
    }
}

Test(show, a_title_stays_text_in_well_formed_xml)
{
    const Run run = run_shell("title: \"<b>&\\\"\\e\\uFFFF</title>\"\n" OFF_THE_MAP,
                              "\"$MENTAT\" show - --svg | /usr/bin/python3 -c "
                              "'import sys, xml.etree.ElementTree as x; "
                              "print(ascii(x.parse(sys.stdin.buffer).getroot()[0].text))'");
    assert_status(run, 0);
    assert_has(run.out, "<b>&\"");
    assert_has(run.out, "</title>");
}

Test(show, the_picture_has_every_piece_in_letters)
{
    const Run run = MENTAT(OFF_THE_MAP, "show", "-", "--svg");
    assert_has(run.out, "<g data-place=\"meridian/1\">");
    assert_has(run.out, ">Ix 3★<");
    assert_has(run.out, ">Gu 3<");
    assert_has(run.out, ">Salusa Secundus<");
}

Test(show, a_verdict_marks_what_changed)
{
    const Run run =
        MENTAT("board: {arrakeen: {forces: {atreides: 4}}, carthag: {forces: {atreides: 1}}}\n", "judge", "-",
               "move", "by=atreides", "from=arrakeen", "to=carthag", "forces=4", "--svg");
    assert_status(run, 0);
    assert_has(run.out, ">At 5<");
    assert_has(run.out, ">+4<");
    assert_has(run.out, ">At 4<");
    assert_status(MENTAT(ILLEGAL_CASE, "judge", "-", "--svg"), 1);
    assert_status(MENTAT(LEGAL_CASE, "judge", "-", "--svg", "--json"), 2);
}

Test(show, pieces_that_do_not_fit_their_place_are_listed_too)
{
    const Run run = MENTAT("board: {false-wall-east/9: {forces: {guild: 1, fremen: 2, emperor: 3}}}\n",
                           "show", "-", "--svg");
    assert_has(run.out, ">False Wall East 9<");
    assert_lacks(MENTAT("board: {carthag: {forces: {guild: 1}}}\n", "show", "-", "--svg").out, "tight");
}

Test(show, a_picture_is_of_one_position)
{
    assert_status(MENTAT(LEGAL_CASE "---\n" LEGAL_CASE, "show", "-", "--svg"), 2);
    assert_status(MENTAT(LEGAL_CASE, "show", "-", "--svg", "--json"), 2);
    assert_status(MENTAT(NULL, "show"), 2);
}

Test(show, the_picture_in_the_docs_is_current)
{
    const Run run = MENTAT(NULL, "show", "positions/examples/board.yaml", "--svg");
    cr_assert(strcmp(run.out, file_contents("docs/board.svg")) == 0,
              "run: mentat show positions/examples/board.yaml --svg > docs/board.svg");
}

static bool drawn_adjacent(Territory a, Territory b)
{
    Border border;
    EACH_PLOT(plot)
    {
        if (territory_of(plot->place) != a)
            continue;
        if (b == TERRITORY_POLAR_SINK && plot->radii.from == SINK_RADIUS)
            return true;
        EACH_PLOT(other)
        {
            if (territory_of(other->place) == b && plots_touch(plot, other, &border))
                return true;
        }
    }
    return false;
}

Test(show, territories_touch_in_the_drawing_exactly_where_they_do_in_the_game)
{
    EACH_TERRITORY (a) {
        EACH_TERRITORY (b) {
            if (a != b && a != TERRITORY_POLAR_SINK && is_on_map(a) && is_on_map(b))
                cr_expect_eq(drawn_adjacent(a, b), territories_adjacent(a, b), "%s and %s",
                             id_text(VOCABULARY_TERRITORY, a), id_text(VOCABULARY_TERRITORY, b));
        }
    }
}

Test(show, every_place_is_drawn_and_the_plots_fill_each_sector)
{
    int area[SECTORS + 1] = {0};
    bool drawn[PLACE_COUNT] = {false};
    EACH_PLOT(plot)
    {
        drawn[plot->place] = true;
        area[place_info(plot->place)->sector] +=
            (plot->radii.to - plot->radii.from) * (plot->across.to - plot->across.from);
    }
    EACH_PLACE (place) {
        cr_expect_eq(drawn[place], place_info(place)->sector != 0, "%s", id_text(VOCABULARY_PLACE, place));
    }
    for (int sector = 1; sector <= SECTORS; sector++)
        cr_expect_eq(area[sector], (MAP_RADIUS - SINK_RADIUS) * SECTOR_SPAN, "sector %d", sector);
}

Test(show, other_facts_read_as_a_player_would_say_them)
{
    const char *table = squeezed("factions:\n  emperor: {this_turn: {shipped: true, moves: 1}}\n"
                                 "  guild: {traitors: [alia]}\n"
                                 "  bene-gesserit: {prediction: {faction: guild, turn: 3}}\n"
                                 "decks: {spice: [old-gap]}\n");
    assert_has(table, "Emperor: this turn: shipped, moves made 1\n");
    assert_has(table, "Guild: traitors: Alia\n");
    assert_has(table, "prediction: faction Spacing Guild, turn 3\n");
    assert_has(table, "Decks: Spice Deck: Old Gap\n");
}

Test(show, the_picture_has_a_size_and_a_shape_for_each_place)
{
    const Run run = MENTAT("storm: 3\n", "show", "-", "--svg");
    assert_has(run.out, " width=\"1200\" height=\"");
    assert_has(run.out, "<circle data-place=\"polar-sink\" r=\"");
    assert_has(run.out, "<path data-place=\"arrakeen\" d=\"M");
    assert_has(run.out, "<path data-place=\"old-gap/9\" d=\"M");
    assert_lacks(run.out, "data-place=\"old-gap\"");
    assert_lacks(run.out, "d=\"\"");
}

/* A menu judges only the bounds of a shipment that is like another. It must list what judging them all would.
 */
#include <criterion/criterion.h>
#include <string.h>

#include "input/reader.h"
#include "output/menu/menu.h"

static void assert_menus_agree(const char *text, Faction by, ActionKind kind)
{
    static Menu quick, whole = {.exhaustive = true};
    Diagnostic error;
    const Case *proposal = NULL;
    CaseReader *reader =
        case_reader_of_bytes("case", text, strlen(text), &(Overrides){.action_optional = true});
    cr_assert_eq(case_reader_next(reader, &proposal, &error), READ_CASE, "%s", error.cause);
    Text listed[2] = {0};
    Menu *menus[] = {&quick, &whole};
    for (int i = 0; i < 2; i++) {
        compile_menu(menus[i], proposal, by, kind, ALL_SEEING);
        write_menu_json(menus[i], &listed[i]);
    }
    cr_assert_str_eq(text_chars(&listed[0]), text_chars(&listed[1]));
    cr_assert_lt(quick.sections[0].offer_count, whole.sections[0].offer_count);
    for (int i = 0; i < 2; i++) {
        text_free(&listed[i]);
        menu_free(menus[i]);
    }
    case_reader_close(reader);
}

Test(menu, agrees_with_special_forces_and_too_little_spice)
{
    assert_menus_agree("game: advanced\nstorm: 11\nfactions: {emperor: {spice: 7}}\n", EMPEROR, DO_SHIP);
}

Test(menu, agrees_at_half_price_and_across_the_planet)
{
    assert_menus_agree("factions: {guild: {spice: 3}}\nboard: {tueks-sietch: {forces: {guild: 5}}}\n", GUILD,
                       DO_SHIP);
}

Test(menu, agrees_where_a_smuggler_adds_one)
{
    assert_menus_agree("modules: [leader-skills]\nfactions: {atreides: {spice: 4}}\nleaders: {duncan-idaho: "
                       "{skill: smuggler}}\n"
                       "board: {carthag: {forces: {harkonnen: 1}}, basin: {forces: {harkonnen: 1}}}\n",
                       ATREIDES, DO_SHIP);
}

Test(menu, agrees_on_the_moves_of_a_large_group)
{
    assert_menus_agree(
        "game: advanced\nstorm: 15\nboard: {sietch-tabr: {forces: {fremen: {regular: 8, elite: 2}}},\n"
        "  carthag: {forces: {harkonnen: 2, guild: 1}}}\n",
        FREMEN, DO_MOVE);
}

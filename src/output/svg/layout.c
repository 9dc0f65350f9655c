#include "output/svg/layout.h"

const Plot PLOTS[] = {
    /* Sector 1 */
    {PLACE_CIELAGO_NORTH_1, {18, 52}, {0, 100}},
    {PLACE_CIELAGO_WEST_1, {52, 78}, {0, 50}},
    {PLACE_CIELAGO_DEPRESSION_1, {52, 78}, {50, 100}},
    {PLACE_MERIDIAN_1, {78, 100}, {0, 100}},
    /* Sector 2 */
    {PLACE_CIELAGO_NORTH_2, {18, 52}, {0, 100}},
    {PLACE_CIELAGO_DEPRESSION_2, {52, 78}, {0, 100}},
    {PLACE_MERIDIAN_2, {78, 100}, {0, 40}},
    {PLACE_CIELAGO_SOUTH_2, {78, 100}, {40, 100}},
    /* Sector 3 */
    {PLACE_CIELAGO_NORTH_3, {18, 52}, {0, 100}},
    {PLACE_CIELAGO_DEPRESSION_3, {52, 78}, {0, 50}},
    {PLACE_CIELAGO_SOUTH_3, {78, 100}, {0, 50}},
    {PLACE_CIELAGO_EAST_3, {52, 100}, {50, 100}},
    /* Sector 4 */
    {PLACE_HARG_PASS_4, {18, 44}, {0, 100}},
    {PLACE_FALSE_WALL_SOUTH_4, {44, 72}, {0, 100}},
    {PLACE_CIELAGO_EAST_4, {72, 100}, {0, 50}},
    {PLACE_SOUTH_MESA_4, {72, 100}, {50, 100}},
    /* Sector 5 */
    {PLACE_FALSE_WALL_EAST_5, {18, 30}, {0, 100}},
    {PLACE_HARG_PASS_5, {30, 44}, {0, 50}},
    {PLACE_THE_MINOR_ERG_5, {30, 50}, {50, 100}},
    {PLACE_FALSE_WALL_SOUTH_5, {44, 66}, {0, 50}},
    {PLACE_PASTY_MESA_5, {50, 66}, {50, 100}},
    {PLACE_TUEKS_SIETCH, {66, 89}, {0, 100}},
    {PLACE_SOUTH_MESA_5, {89, 100}, {0, 100}},
    /* Sector 6 */
    {PLACE_FALSE_WALL_EAST_6, {18, 30}, {0, 100}},
    {PLACE_THE_MINOR_ERG_6, {30, 50}, {0, 100}},
    {PLACE_PASTY_MESA_6, {50, 82}, {0, 100}},
    {PLACE_SOUTH_MESA_6, {82, 100}, {0, 100}},
    /* Sector 7 */
    {PLACE_FALSE_WALL_EAST_7, {18, 30}, {0, 100}},
    {PLACE_THE_MINOR_ERG_7, {30, 50}, {0, 100}},
    {PLACE_PASTY_MESA_7, {50, 82}, {0, 100}},
    {PLACE_RED_CHASM, {82, 100}, {0, 100}},
    /* Sector 8 */
    {PLACE_FALSE_WALL_EAST_8, {18, 30}, {0, 100}},
    {PLACE_THE_MINOR_ERG_8, {30, 50}, {0, 55}},
    {PLACE_SHIELD_WALL_8, {30, 82}, {55, 100}},
    {PLACE_PASTY_MESA_8, {50, 82}, {0, 55}},
    {PLACE_PASTY_MESA_8, {82, 100}, {0, 12}},
    {PLACE_GARA_KULON, {82, 100}, {12, 100}},
    /* Sector 9 */
    {PLACE_FALSE_WALL_EAST_9, {18, 30}, {0, 50}},
    {PLACE_IMPERIAL_BASIN_9, {18, 50}, {50, 100}},
    {PLACE_SHIELD_WALL_9, {30, 50}, {0, 50}},
    {PLACE_HOLE_IN_THE_ROCK, {50, 73}, {0, 62}},
    {PLACE_RIM_WALL_WEST, {50, 88}, {62, 100}},
    {PLACE_SIHAYA_RIDGE, {73, 100}, {0, 33}},
    {PLACE_BASIN, {73, 100}, {33, 62}},
    {PLACE_OLD_GAP_9, {88, 100}, {62, 100}},
    /* Sector 10 */
    {PLACE_IMPERIAL_BASIN_10, {18, 62}, {0, 100}},
    {PLACE_ARRAKEEN, {62, 88}, {0, 100}},
    {PLACE_OLD_GAP_10, {88, 100}, {0, 100}},
    /* Sector 11 */
    {PLACE_ARSUNT_11, {18, 48}, {0, 100}},
    {PLACE_IMPERIAL_BASIN_11, {48, 88}, {0, 10}},
    {PLACE_CARTHAG, {48, 82}, {10, 100}},
    {PLACE_TSIMPO_11, {82, 88}, {10, 100}},
    {PLACE_OLD_GAP_11, {88, 100}, {0, 45}},
    {PLACE_BROKEN_LAND_11, {88, 100}, {45, 100}},
    /* Sector 12 */
    {PLACE_ARSUNT_12, {18, 38}, {0, 100}},
    {PLACE_HAGGA_BASIN_12, {38, 62}, {0, 100}},
    {PLACE_TSIMPO_12, {62, 76}, {0, 100}},
    {PLACE_TSIMPO_12, {76, 88}, {0, 45}},
    {PLACE_PLASTIC_BASIN_12, {76, 88}, {45, 100}},
    {PLACE_BROKEN_LAND_12, {88, 100}, {0, 100}},
    /* Sector 13 */
    {PLACE_HAGGA_BASIN_13, {18, 56}, {0, 100}},
    {PLACE_TSIMPO_13, {56, 76}, {0, 45}},
    {PLACE_PLASTIC_BASIN_13, {76, 88}, {0, 100}},
    {PLACE_PLASTIC_BASIN_13, {56, 76}, {45, 100}},
    {PLACE_ROCK_OUTCROPPINGS_13, {88, 100}, {0, 100}},
    /* Sector 14 */
    {PLACE_WIND_PASS_14, {18, 40}, {0, 100}},
    {PLACE_PLASTIC_BASIN_14, {40, 60}, {0, 100}},
    {PLACE_SIETCH_TABR, {60, 90}, {0, 82}},
    {PLACE_BIGHT_OF_THE_CLIFF_14, {60, 100}, {82, 100}},
    {PLACE_ROCK_OUTCROPPINGS_14, {90, 100}, {0, 82}},
    /* Sector 15 */
    {PLACE_WIND_PASS_15, {18, 40}, {0, 100}},
    {PLACE_THE_GREAT_FLAT, {54, 100}, {48, 100}},
    {PLACE_THE_GREAT_FLAT, {40, 54}, {0, 100}},
    {PLACE_FUNERAL_PLAIN, {54, 82}, {0, 48}},
    {PLACE_BIGHT_OF_THE_CLIFF_15, {82, 100}, {0, 38}},
    {PLACE_FUNERAL_PLAIN, {82, 100}, {38, 48}},
    /* Sector 16 */
    {PLACE_WIND_PASS_16, {18, 40}, {0, 100}},
    {PLACE_THE_GREATER_FLAT, {40, 100}, {0, 50}},
    {PLACE_FALSE_WALL_WEST_16, {40, 60}, {50, 100}},
    {PLACE_HABBANYA_ERG_16, {60, 100}, {50, 100}},
    /* Sector 17 */
    {PLACE_WIND_PASS_NORTH_17, {18, 32}, {0, 100}},
    {PLACE_WIND_PASS_17, {32, 42}, {0, 100}},
    {PLACE_FALSE_WALL_WEST_17, {42, 54}, {0, 100}},
    {PLACE_HABBANYA_ERG_17, {54, 60}, {0, 50}},
    {PLACE_HABBANYA_RIDGE_FLAT_17, {92, 100}, {0, 100}},
    {PLACE_HABBANYA_RIDGE_FLAT_17, {54, 60}, {50, 100}},
    {PLACE_HABBANYA_RIDGE_FLAT_17, {60, 63}, {0, 100}},
    {PLACE_HABBANYA_RIDGE_FLAT_17, {63, 92}, {0, 8}},
    {PLACE_HABBANYA_SIETCH, {63, 92}, {8, 100}},
    /* Sector 18 */
    {PLACE_WIND_PASS_NORTH_18, {18, 32}, {0, 100}},
    {PLACE_CIELAGO_WEST_18, {42, 62}, {50, 100}},
    {PLACE_CIELAGO_WEST_18, {32, 42}, {0, 100}},
    {PLACE_FALSE_WALL_WEST_18, {42, 62}, {0, 50}},
    {PLACE_HABBANYA_RIDGE_FLAT_18, {62, 100}, {0, 100}},
    {0},
};

static const Caption CAPTIONS[TERRITORY_COUNT] = {
    [TERRITORY_ARRAKEEN] = {950, 84, SLANT_AROUND, 0},
    [TERRITORY_ARSUNT] = {1095, 34, SLANT_AROUND, 0},
    [TERRITORY_BASIN] = {847, 93, SLANT_OUTWARD, 0},
    [TERRITORY_BIGHT_OF_THE_CLIFF] = {1410, 94, SLANT_AROUND, 2},
    [TERRITORY_BROKEN_LAND] = {1125, 97, SLANT_AROUND, 0},
    [TERRITORY_CARTHAG] = {1055, 79, SLANT_AROUND, 0},
    [TERRITORY_CIELAGO_DEPRESSION] = {150, 74, SLANT_AROUND, 0},
    [TERRITORY_CIELAGO_EAST] = {300, 94, SLANT_AROUND, 1},
    [TERRITORY_CIELAGO_NORTH] = {150, 48, SLANT_AROUND, 0},
    [TERRITORY_CIELAGO_SOUTH] = {195, 97, SLANT_AROUND, 0},
    [TERRITORY_CIELAGO_WEST] = {1806, 58, SLANT_AROUND, 1},
    [TERRITORY_FALSE_WALL_EAST] = {630, 26, SLANT_AROUND, 0},
    [TERRITORY_FALSE_WALL_SOUTH] = {365, 60, SLANT_AROUND, 2},
    [TERRITORY_FALSE_WALL_WEST] = {1668, 48, SLANT_AROUND, 0},
    [TERRITORY_FUNERAL_PLAIN] = {1424, 62, SLANT_OUTWARD, 1},
    [TERRITORY_GARA_KULON] = {756, 97, SLANT_AROUND, 0},
    [TERRITORY_HABBANYA_ERG] = {1575, 87, SLANT_OUTWARD, 0},
    [TERRITORY_HABBANYA_RIDGE_FLAT] = {1750, 94, SLANT_AROUND, 1},
    [TERRITORY_HABBANYA_SIETCH] = {1654, 87, SLANT_AROUND, 1},
    [TERRITORY_HAGGA_BASIN] = {1200, 52, SLANT_AROUND, 0},
    [TERRITORY_HARG_PASS] = {362, 38, SLANT_AROUND, 1},
    [TERRITORY_HOLE_IN_THE_ROCK] = {831, 67, SLANT_AROUND, 2},
    [TERRITORY_IMPERIAL_BASIN] = {950, 56, SLANT_AROUND, 1},
    [TERRITORY_MERIDIAN] = {65, 97, SLANT_AROUND, 0},
    [TERRITORY_OLD_GAP] = {960, 97, SLANT_AROUND, 0},
    [TERRITORY_PASTY_MESA] = {620, 78, SLANT_AROUND, 0},
    [TERRITORY_PLASTIC_BASIN] = {1350, 55, SLANT_AROUND, 1},
    [TERRITORY_POLAR_SINK] = {1050, 11, SLANT_LEVEL, 0},
    [TERRITORY_RED_CHASM] = {650, 97, SLANT_AROUND, 0},
    [TERRITORY_RIM_WALL_WEST] = {881, 76, SLANT_OUTWARD, 0},
    [TERRITORY_ROCK_OUTCROPPINGS] = {1270, 97, SLANT_AROUND, 0},
    [TERRITORY_SHIELD_WALL] = {778, 71, SLANT_OUTWARD, 0},
    [TERRITORY_SIETCH_TABR] = {1341, 87, SLANT_AROUND, 0},
    [TERRITORY_SIHAYA_RIDGE] = {816, 89, SLANT_OUTWARD, 0},
    [TERRITORY_SOUTH_MESA] = {470, 97, SLANT_AROUND, 0},
    [TERRITORY_THE_GREAT_FLAT] = {1464, 88, SLANT_OUTWARD, 0},
    [TERRITORY_THE_GREATER_FLAT] = {1525, 86, SLANT_OUTWARD, 0},
    [TERRITORY_THE_MINOR_ERG] = {610, 46, SLANT_AROUND, 0},
    [TERRITORY_TSIMPO] = {1160, 72, SLANT_AROUND, 0},
    [TERRITORY_TUEKS_SIETCH] = {450, 86, SLANT_AROUND, 0},
    [TERRITORY_WIND_PASS] = {1450, 36, SLANT_AROUND, 0},
    [TERRITORY_WIND_PASS_NORTH] = {1700, 26, SLANT_AROUND, 2},
};

Caption caption_of(Territory territory)
{
    return CAPTIONS[territory];
}

Range plot_bearings(const Plot *plot)
{
    const int start = (place_info(plot->place)->sector - 1) * SECTOR_SPAN;
    return (Range){start + plot->across.from, start + plot->across.to};
}

static Range overlap(Range a, Range b)
{
    return (Range){a.from > b.from ? a.from : b.from, a.to < b.to ? a.to : b.to};
}

bool plots_touch(const Plot *a, const Plot *b, Border *border)
{
    const Range one = plot_bearings(a), other = plot_bearings(b);
    *border = (Border){overlap(a->radii, b->radii), overlap(one, other)};
    if (one.to - other.from == FULL_CIRCLE || other.to - one.from == FULL_CIRCLE)
        border->bearings = (Range){0, 0};
    const int depth = border->radii.to - border->radii.from,
              width = border->bearings.to - border->bearings.from;
    return (depth == 0 && width > 0) || (width == 0 && depth > 0);
}

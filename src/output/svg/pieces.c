/* Finds each piece a spot: clear of the others, within its place if it can be, and off the names. */
#include <limits.h>
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "output/svg/map.h"

enum { STEP = 6, NEAR = 132, FAR = 540, EDGE = PICTURE_WIDTH / 2 - 4 };

/* What a spot is marked down for, in pixels of distance from the middle of the place. */
enum { COST_ASTRAY = 150, COST_OVERHANG = 9, COST_ON_NAME = 22 };

typedef struct Standing {
    Chip chip;
    Place place;
    Point centre;
    int half_width;
} Standing;

typedef struct Stage {
    Standing *pieces;
    size_t count, capacity;
    NameBox names[TERRITORY_COUNT];
} Stage;

static bool belongs(const Plot *plot, Place place)
{
    return plot->place == place || whole_of(territory_of(plot->place)) == place;
}

static bool lies_in(Place place, Point point)
{
    if (place == PLACE_POLAR_SINK)
        return grid_holds((Range){0, SINK_RADIUS}, (Range){0, FULL_CIRCLE}, point);
    EACH_PLOT(plot)
    {
        if (belongs(plot, place) && grid_holds(plot->radii, plot_bearings(plot), point))
            return true;
    }
    return false;
}

static Point middle_of(Place place)
{
    if (lacks_sector(place)) {
        const TerritoryInfo *info = territory_info(territory_of(place));
        place = place_in(territory_of(place), info->sectors[info->sectors_count / 2]);
    }
    EACH_PLOT(plot)
    {
        const Range bearings = plot_bearings(plot);
        if (plot->place == place)
            return point_at((bearings.from + bearings.to) / 2.0, (plot->radii.from + plot->radii.to) / 2.0);
    }
    return (Point){0, 0};
}

static bool is_clear(const Stage *stage, const Standing *piece, Point at)
{
    for (const Standing *other = stage->pieces; other < piece; other++)
        if (abs(other->centre.y - at.y) < CHIP_HEIGHT + CHIP_GAP / 2 &&
            abs(other->centre.x - at.x) < other->half_width + piece->half_width + CHIP_GAP)
            return false;
    return abs(at.x) + piece->half_width < EDGE && abs(at.y) + CHIP_HEIGHT / 2 < EDGE;
}

static bool is_on_name(const Stage *stage, Point point)
{
    for (const NameBox *name = stage->names; name < stage->names + TERRITORY_COUNT; name++) {
        const int x = point.x - name->centre.x, y = point.y - name->centre.y;
        if (fabs(x * name->cosine + y * name->sine) < name->half_width &&
            fabs(y * name->cosine - x * name->sine) < name->half_height + 2)
            return true;
    }
    return false;
}

/* Tries points over the chip's face, and gives up once the cost reaches `limit`. */
static int cost_of(const Stage *stage, const Standing *piece, Point at, int cost, int limit)
{
    cost += lies_in(piece->place, at) ? 0 : COST_ASTRAY;
    for (int across = -2; across <= 2; across++) {
        for (int down = -1; down <= 1 && cost < limit; down++) {
            const Point point = {at.x + across * piece->half_width / 2, at.y + down * CHIP_HEIGHT / 2};
            cost += (lies_in(piece->place, point) ? 0 : COST_OVERHANG) +
                    (is_on_name(stage, point) ? COST_ON_NAME : 0);
        }
    }
    return cost;
}

static bool find_spot(const Stage *stage, Standing *piece, int reach)
{
    const Point middle = middle_of(piece->place);
    int least = INT_MAX;
    piece->centre = middle;
    for (int ring = 0; ring <= reach && ring / 2 < least; ring += STEP) {
        for (int y = -ring; y <= ring; y += STEP) {
            for (int x = -ring; x <= ring; x += abs(y) == ring ? STEP : 2 * ring) {
                const Point at = {middle.x + x, middle.y + y};
                if (!is_clear(stage, piece, at))
                    continue;
                const int cost = cost_of(stage, piece, at, (int)sqrt(x * x + y * y) / 2, least);
                piece->centre = cost < least ? at : piece->centre;
                least = cost < least ? cost : least;
            }
        }
    }
    return least < INT_MAX;
}

/* Every place's first piece goes down before any place's second, so that a crowd pushes out only its own. */
static void set_stage(Stage *stage, const Scene *scene)
{
    Chips *chips = memory_zeroed(PLACE_COUNT * sizeof *chips);
    EACH_PLACE (place) {
        if (is_on_map(territory_of(place)))
            chips_in(scene, place, &chips[place]);
    }
    for (size_t round = 0; round < MOST_CHIPS; round++) {
        EACH_PLACE (place) {
            if (round >= chips[place].count)
                continue;
            const Chip *chip = &chips[place].items[round];
            stage->pieces = memory_grow(stage->pieces, stage->count, &stage->capacity, sizeof(Standing));
            Standing *piece = &stage->pieces[stage->count++];
            *piece = (Standing){*chip, place, .half_width = chip_width(chip) / 2};
            if (!find_spot(stage, piece, NEAR))
                find_spot(stage, piece, FAR);
        }
    }
    memory_free(chips);
}

static void draw_tether(Text *out, const Standing *piece)
{
    const Point home = middle_of(piece->place);
    if (!lies_in(piece->place, piece->centre))
        text_format(out,
                    "<path d=\"M%d %dL%d %d\" stroke=\"" INK
                    "\" stroke-width=\"4\"/><circle cx=\"%d\" cy=\"%d\" r=\"6\"/>\n",
                    home.x, home.y, piece->centre.x, piece->centre.y, home.x, home.y);
}

/* Whether a point halfway from its centre to any side lies outside its place. */
static bool spills(const Standing *piece)
{
    const Point at = piece->centre;
    const int across = piece->half_width / 2, down = CHIP_HEIGHT / 4;
    return !lies_in(piece->place, (Point){at.x - across, at.y}) ||
           !lies_in(piece->place, (Point){at.x + across, at.y}) ||
           !lies_in(piece->place, (Point){at.x, at.y - down}) ||
           !lies_in(piece->place, (Point){at.x, at.y + down});
}

void draw_pieces(Text *out, const Scene *scene, bool *crowded)
{
    Stage stage = {0};
    EACH_TERRITORY (territory) {
        if (is_on_map(territory))
            stage.names[territory] = name_box(territory);
    }
    set_stage(&stage, scene);
    for (size_t i = 0; i < stage.count; i++)
        draw_tether(out, &stage.pieces[i]);
    for (size_t i = 0; i < stage.count; i++) {
        text_format(out, "<g data-place=\"%s\">\n", id_text(VOCABULARY_PLACE, stage.pieces[i].place));
        crowded[stage.pieces[i].place] |= spills(&stage.pieces[i]);
        draw_chip(out, &stage.pieces[i].chip, stage.pieces[i].centre);
        text_add(out, "</g>\n");
    }
    memory_free(stage.pieces);
}

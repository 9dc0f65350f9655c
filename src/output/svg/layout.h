/*
 * A schematic map of Arrakis. Each place is one or more plots of a polar grid, laid out so that two
 * territories share a border in the drawing exactly when they are adjacent in the game.
 */
#ifndef MENTAT_OUTPUT_SVG_LAYOUT_H
#define MENTAT_OUTPUT_SVG_LAYOUT_H

#include "model/board.h"

/* A bearing counts hundredths of a sector from the start of sector 1; a radius, hundredths of the map's. */
enum { SECTOR_SPAN = 100, FULL_CIRCLE = SECTORS * SECTOR_SPAN, SINK_RADIUS = 18, MAP_RADIUS = 100 };

typedef struct Range {
    int from, to;
} Range;

typedef struct Plot {
    Place place;
    Range radii, across; /* `across` is within the place's sector */
} Plot;

/* A place's first plot is where its pieces stand. The Polar Sink has none. Ends with no place. */
extern const Plot PLOTS[];

#define EACH_PLOT(plot) for (const Plot *(plot) = PLOTS; (plot)->place; (plot)++)

Range plot_bearings(const Plot *plot);

/* A stretch of border: one of its ranges has no length. */
typedef struct Border {
    Range radii, bearings;
} Border;

bool plots_touch(const Plot *a, const Plot *b, Border *border);

typedef enum Slant { SLANT_AROUND, SLANT_OUTWARD, SLANT_LEVEL } Slant;

/* Where a territory's name is written. */
typedef struct Caption {
    int bearing, radius;
    Slant slant;
    int first_line; /* how many of its words stand on the first of two lines; 0 for one line */
} Caption;

Caption caption_of(Territory territory);

#endif

/* The geometry of the picture, and the few SVG shapes that it is made of. All append to `out`. */
#ifndef MENTAT_OUTPUT_SVG_CANVAS_H
#define MENTAT_OUTPUT_SVG_CANVAS_H

#include "base/text.h"
#include "output/svg/layout.h"

enum { PICTURE_WIDTH = 1200, MARGIN = 24, RIM_RADIUS = 109 };

#define INK "#241a10"
#define PAPER "#fbf7ee"
#define CHANGE_INK "#d4006a"

/* In whole pixels, so that the picture is the same on every machine. On the map, from its centre. */
typedef struct Point {
    int x, y;
} Point;

Point point_at(double bearing, double radius);

/* Counterclockwise from the east, as the sectors run. */
int degrees_of(int bearing);

/* Whether the point lies in that part of the polar grid. */
bool grid_holds(Range radii, Range bearings, Point point);

/* Path data: a closed piece of a ring, and one border. */
void trace_plot(Text *out, Range radii, Range bearings);
void trace_border(Text *out, Border border);

void add_xml_text(Text *out, const char *words);

/* `style` is a string of attributes. */
void draw_text(Text *out, Point baseline, int size, const char *style, const char *words);

/* An estimate that errs on the wide side, for bold type. */
int text_width(const char *words, int size);

#endif

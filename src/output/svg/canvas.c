#include "output/svg/canvas.h"

#include <math.h>
#include <string.h>

#include "output/markup/escape.h"

/* Sector 2 is at the bottom, which puts Arrakeen and Carthag at the top, where players look for them. */
enum { START_DEGREES = 240 };

static const double PIXELS_PER_UNIT = 5.4;

Point point_at(double bearing, double radius)
{
    const double angle = (START_DEGREES / 360.0 + bearing / FULL_CIRCLE) * 2 * M_PI;
    /* The nudge keeps exact halves from rounding by the last bit of a sine. */
    return (Point){(int)lround(radius * PIXELS_PER_UNIT * cos(angle) + 1e-6),
                   (int)lround(-radius * PIXELS_PER_UNIT * sin(angle) + 1e-6)};
}

int degrees_of(int bearing)
{
    return (START_DEGREES + bearing * 360 / FULL_CIRCLE) % 360;
}

bool grid_holds(Range radii, Range bearings, Point point)
{
    const double radius = hypot(point.x, point.y) / PIXELS_PER_UNIT;
    if (radius < radii.from || radius > radii.to)
        return false;
    const double turns = atan2(-point.y, point.x) / (2 * M_PI) - START_DEGREES / 360.0;
    const double bearing = (turns - floor(turns)) * FULL_CIRCLE;
    return bearing >= bearings.from && bearing <= bearings.to;
}

static void trace_to(Text *out, char command, int bearing, int radius)
{
    const Point point = point_at(bearing, radius);
    text_format(out, "%c%d %d", command, point.x, point.y);
}

static void trace_arc(Text *out, int radius, int bearing, bool clockwise)
{
    const int pixels = (int)lround(radius * PIXELS_PER_UNIT);
    text_format(out, "A%d %d 0 0 %d", pixels, pixels, clockwise);
    trace_to(out, ' ', bearing, radius);
}

void trace_plot(Text *out, Range radii, Range bearings)
{
    trace_to(out, 'M', bearings.from, radii.from);
    trace_arc(out, radii.from, bearings.to, false);
    trace_to(out, 'L', bearings.to, radii.to);
    trace_arc(out, radii.to, bearings.from, true);
    text_add_char(out, 'Z');
}

void trace_border(Text *out, Border border)
{
    trace_to(out, 'M', border.bearings.from, border.radii.from);
    if (border.radii.from == border.radii.to)
        trace_arc(out, border.radii.to, border.bearings.to, false);
    else
        trace_to(out, 'L', border.bearings.to, border.radii.to);
}

void add_xml_text(Text *out, const char *words)
{
    Text plain = {0};
    add_escaped(&plain, words, FOR_TERMINAL);
    for (const char *at = text_chars(&plain); *at; at++) {
        if (strchr("&<>\"", *at))
            text_format(out, "&#%d;", *at);
        else
            text_add_char(out, *at);
    }
    text_free(&plain);
}

void draw_text(Text *out, Point baseline, int size, const char *style, const char *words)
{
    text_format(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\"%s%s>", baseline.x, baseline.y, size,
                *style ? " " : "", style);
    add_xml_text(out, words);
    text_add(out, "</text>\n");
}

int text_width(const char *words, int size)
{
    int hundredths = 0;
    for (const char *at = words; *at; at++) {
        if (strchr(" iljtfrIJ.,'", *at))
            hundredths += 39;
        else if (strchr("mwMW", *at) || (*at & 0xC0) == 0xC0)
            hundredths += 100;
        else if ((*at & 0xC0) != 0x80)
            hundredths += *at >= 'A' && *at <= 'Z' ? 76 : 68;
    }
    return hundredths * size / 100;
}

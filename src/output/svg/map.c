#include "output/svg/map.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { NAME_TYPE = 16, STRONGHOLD_TYPE = 19, RIM_TYPE = 26, RIM_MIDDLE = 104 };

#define STORM_INK "#27496d"

typedef struct Lines {
    char first[32], second[32];
} Lines;

static const char *ground_of(Territory territory)
{
    switch (terrain_of(territory)) {
    case TERRAIN_ROCK:
        return "#c4ab8c";
    case TERRAIN_STRONGHOLD:
        return "#e2937a";
    default:
        return "#f4e3b5";
    }
}

static void draw_ground(Text *out)
{
    text_format(out, "<circle r=\"%d\" fill=\"#3b2f25\"/>\n", -point_at(1050, RIM_RADIUS).y);
    EACH_TERRITORY (territory) {
        if (!territory_info(territory)->sectors_count)
            continue;
        text_format(out, "<path id=\"%s\" fill=\"%s\" stroke=\"%s\" stroke-width=\"2\" d=\"",
                    id_text(VOCABULARY_TERRITORY, territory), ground_of(territory), ground_of(territory));
        EACH_PLOT(plot)
        {
            if (territory_of(plot->place) == territory)
                trace_plot(out, plot->radii, plot_bearings(plot));
        }
        text_add(out, "\"/>\n");
    }
}

static void draw_borders(Text *out)
{
    text_add(out,
             "<path fill=\"none\" stroke=\"#8a7558\" stroke-dasharray=\"3 6\" stroke-width=\"1.5\" d=\"");
    for (int bearing = 0; bearing < FULL_CIRCLE; bearing += SECTOR_SPAN)
        trace_border(out, (Border){{SINK_RADIUS, RIM_RADIUS}, {bearing, bearing}});
    text_add(
        out,
        "\"/>\n<path fill=\"none\" stroke=\"#5a4631\" stroke-linecap=\"round\" stroke-width=\"2.5\" d=\"");
    EACH_PLOT(plot)
    {
        Border border;
        for (const Plot *other = PLOTS; other < plot; other++)
            if (territory_of(plot->place) != territory_of(other->place) && plots_touch(plot, other, &border))
                trace_border(out, border);
    }
    text_format(out,
                "\"/>\n<circle id=\"polar-sink\" r=\"%d\" fill=\"#e4f0f4\" stroke=\"#5a4631\" "
                "stroke-width=\"2.5\"/>\n",
                -point_at(1050, SINK_RADIUS).y);
}

static Lines lines_of(Territory territory)
{
    Lines lines = {"", ""};
    const char *name = name_of(VOCABULARY_TERRITORY, territory).printed, *rest = name;
    for (int i = 0; i < caption_of(territory).first_line && strchr(rest, ' '); i++)
        rest = strchr(rest, ' ') + 1;
    snprintf(lines.first, sizeof lines.first, "%.*s",
             rest > name ? (int)(rest - name - 1) : (int)strlen(name), name);
    snprintf(lines.second, sizeof lines.second, "%s", rest > name ? rest : "");
    return lines;
}

/* Clockwise, as SVG turns, and never upside down. */
static int slant_of(Caption caption)
{
    if (caption.slant == SLANT_LEVEL)
        return 0;
    const int turn = (caption.slant == SLANT_AROUND ? 90 : 0) - degrees_of(caption.bearing);
    return (turn + 450) % 180 - 90;
}

static int type_of(Territory territory)
{
    return terrain_of(territory) == TERRAIN_STRONGHOLD ? STRONGHOLD_TYPE : NAME_TYPE;
}

NameBox name_box(Territory territory)
{
    const Caption caption = caption_of(territory);
    const Lines lines = lines_of(territory);
    const int size = type_of(territory), first = text_width(lines.first, size),
              second = text_width(lines.second, size);
    const double angle = slant_of(caption) * M_PI / 180;
    return (NameBox){point_at(caption.bearing, caption.radius), (first > second ? first : second) * 9 / 20,
                     second ? size : size / 2, cos(angle), sin(angle)};
}

static void draw_name(Text *out, Territory territory)
{
    const Point centre = name_box(territory).centre;
    const Lines lines = lines_of(territory);
    const int size = type_of(territory), baseline = size / 3 - (*lines.second ? size / 2 : 0);
    const char *style = size == STRONGHOLD_TYPE ? "font-weight=\"bold\"" : "";
    text_format(out, "<g transform=\"translate(%d %d) rotate(%d)\" text-anchor=\"middle\">\n", centre.x,
                centre.y, slant_of(caption_of(territory)));
    draw_text(out, (Point){0, baseline}, size, style, lines.first);
    if (*lines.second)
        draw_text(out, (Point){0, baseline + size}, size, style, lines.second);
    text_add(out, "</g>\n");
}

static Range sector_bearings(int sector)
{
    return (Range){(sector - 1) * SECTOR_SPAN, sector * SECTOR_SPAN};
}

static void outline_sector(Text *out, int sector, Range radii, const char *style)
{
    text_format(out, "<path %s d=\"", style);
    trace_plot(out, radii, sector_bearings(sector));
    text_add(out, "\"/>\n");
}

static void draw_storm(Text *out, const Scene *scene)
{
    const Range whole = {SINK_RADIUS, RIM_RADIUS};
    const int sector = scene->position->storm, was = scene->before ? scene->before->storm : sector;
    if (was && was != sector)
        outline_sector(out, was, whole,
                       "fill=\"none\" stroke=\"" CHANGE_INK
                       "\" stroke-width=\"4\" stroke-dasharray=\"12 8\"");
    if (!sector)
        return;
    text_add(out, "<pattern id=\"gale\" width=\"14\" height=\"14\" patternUnits=\"userSpaceOnUse\" "
                  "patternTransform=\"rotate(35)\">"
                  "<rect width=\"14\" height=\"14\" fill=\"#7fa8d1\" opacity=\".4\"/>"
                  "<rect width=\"4\" height=\"14\" fill=\"" STORM_INK "\" opacity=\".25\"/></pattern>\n");
    outline_sector(out, sector, (Range){MAP_RADIUS, RIM_RADIUS}, "fill=\"" STORM_INK "\"");
    outline_sector(out, sector, whole,
                   was == sector
                       ? "id=\"storm\" fill=\"url(#gale)\" stroke=\"" STORM_INK "\" stroke-width=\"5\""
                       : "id=\"storm\" fill=\"url(#gale)\" stroke=\"" CHANGE_INK "\" stroke-width=\"6\"");
}

static void draw_rim(Text *out, const Position *position)
{
    for (int sector = 1; sector <= SECTORS; sector++) {
        const Caption caption = {sector_bearings(sector).from + SECTOR_SPAN / 2, 0, SLANT_AROUND, 0};
        const Point centre = point_at(caption.bearing, RIM_MIDDLE + 0.5);
        const bool stormy = sector == position->storm;
        char words[16];
        snprintf(words, sizeof words, "%s%d", stormy ? "STORM " : "", sector);
        text_format(out, "<g transform=\"translate(%d %d) rotate(%d)\">", centre.x, centre.y,
                    stormy ? slant_of(caption) : 0);
        draw_text(out, (Point){0, RIM_TYPE / 3}, RIM_TYPE,
                  "font-weight=\"bold\" text-anchor=\"middle\" fill=\"#fff\"", words);
        text_add(out, "</g>\n");
    }
    EACH_PLAYER (faction, position) {
        const int seat = position->factions[faction].seat;
        const Chip chip = faction_chip(faction);
        if (seat)
            draw_chip(
                out, &chip,
                point_at(sector_bearings(seat).to - (seat == position->storm ? -2 : 23), RIM_MIDDLE + 0.5));
    }
}

/* Unseen, but it names the place under a pointer, and lets a page that holds the picture take a tap. */
static void draw_places(Text *out)
{
    text_add(out, "<g id=\"places\" fill=\"none\" pointer-events=\"all\">\n");
    EACH_PLACE (place) {
        if (!is_on_map(territory_of(place)) || lacks_sector(place))
            continue;
        const bool round = place == PLACE_POLAR_SINK;
        text_format(out, "<%s data-place=\"%s\" ", round ? "circle" : "path",
                    id_text(VOCABULARY_PLACE, place));
        if (round)
            text_format(out, "r=\"%d", -point_at(1050, SINK_RADIUS).y);
        else
            text_add(out, "d=\"");
        EACH_PLOT(plot)
        {
            if (plot->place == place)
                trace_plot(out, plot->radii, plot_bearings(plot));
        }
        text_add(out, "\"><title>");
        add_xml_text(out, name_of(VOCABULARY_PLACE, place).printed);
        text_format(out, "</title></%s>\n", round ? "circle" : "path");
    }
    text_add(out, "</g>\n");
}

void draw_map(Text *out, const Scene *scene)
{
    draw_ground(out);
    draw_borders(out);
    draw_storm(out, scene);
    EACH_TERRITORY (territory) {
        if (is_on_map(territory))
            draw_name(out, territory);
    }
    draw_rim(out, scene->position);
    draw_places(out);
}

#include "output/svg/picture.h"

#include <string.h>

#include "base/memory.h"
#include "output/board/holdings.h"
#include "output/change_words.h"
#include "output/sentence.h"
#include "output/svg/map.h"
#include "output/verdict_page.h"
#include "output/view_note.h"

enum {
    TITLE_TYPE = 34,
    BODY_TYPE = 26,
    KEY_TYPE = 22,
    ROW = 46,
    SECOND_COLUMN = 440,
    RIGHT = PICTURE_WIDTH - MARGIN
};

#define BOLD "font-weight=\"bold\""

/* It is filled from the top down. */
typedef struct Picture {
    Text body;
    Text words; /* the next paragraph */
    int y;
    Scene scene;
    bool crowded[PLACE_COUNT];
} Picture;

/* The bytes that fit: up to a space, or failing that, to the end of a character. */
static size_t fitting(const char *words, int size, int width)
{
    size_t at = 0, space = 0;
    for (int used = 0; words[at]; at++) {
        used += text_width((char[]){words[at], '\0'}, size);
        space = words[at] == ' ' ? at : space;
        if (used > width && (words[at] & 0xC0) != 0x80)
            return space ? space : at;
    }
    return at;
}

static void put_paragraph(Picture *picture, int left, int size, const char *style)
{
    Text line = {0};
    /* Light type is about a tenth narrower than bold. */
    const int width = (RIGHT - left) * (*style ? 100 : 108) / 100;
    for (const char *rest = text_chars(&picture->words); *rest; rest += strspn(rest, " ")) {
        text_cut(&line, 0);
        text_add_bytes(&line, rest, fitting(rest, size, width));
        rest += line.length;
        picture->y += size * 13 / 10;
        draw_text(&picture->body, (Point){left, picture->y}, size, style, text_chars(&line));
    }
    text_free(&line);
    text_cut(&picture->words, 0);
}

static void put_heading(Picture *picture, const char *heading)
{
    picture->y += MARGIN;
    text_format(&picture->body, "<path d=\"M%d %dH%d\" stroke=\"#c4ab8c\" stroke-width=\"2\"/>\n", MARGIN,
                picture->y, RIGHT);
    picture->y += 6;
    text_add(&picture->words, heading);
    put_paragraph(picture, MARGIN, BODY_TYPE, BOLD);
}

/* Sets a chip on the current row, with words after it, and returns where the next may start. */
static int put_chip(Picture *picture, int x, int left, const Chip *chip, const char *words)
{
    const int width = chip_width(chip), whole = width + (*words ? text_width(words, KEY_TYPE) + 16 : 0);
    if (x + whole > RIGHT) {
        x = left;
        picture->y += ROW;
    }
    draw_chip(&picture->body, chip, (Point){x + width / 2, picture->y - 9});
    if (*words)
        draw_text(&picture->body, (Point){x + width + 8, picture->y - 1}, KEY_TYPE, "", words);
    return x + whole + 2 * CHIP_GAP;
}

static void put_map(Picture *picture)
{
    picture->y += MARGIN / 2;
    text_format(&picture->body, "<g id=\"map\" transform=\"translate(%d %d)\">\n", PICTURE_WIDTH / 2,
                picture->y + PICTURE_WIDTH / 2);
    draw_map(&picture->body, &picture->scene);
    draw_pieces(&picture->body, &picture->scene, picture->crowded);
    text_add(&picture->body, "</g>\n");
    picture->y += PICTURE_WIDTH - MARGIN / 2;
}

static void put_place(Picture *picture, Place place, const Chips *chips)
{
    picture->y += ROW - BODY_TYPE * 13 / 10;
    word_place_and_setting(picture->scene.position, place, &picture->words);
    int x = MARGIN + text_width(text_chars(&picture->words), BODY_TYPE);
    put_paragraph(picture, MARGIN, BODY_TYPE, "");
    x = x > SECOND_COLUMN ? x : SECOND_COLUMN;
    for (size_t i = 0; i < chips->count; i++)
        x = put_chip(picture, x, SECOND_COLUMN, &chips->items[i], "");
}

static void put_crowded(Picture *picture)
{
    if (!bytes_are_zero(picture->crowded, sizeof picture->crowded))
        put_heading(picture, "Where the map is tight");
    EACH_PLACE (place) {
        if (!picture->crowded[place])
            continue;
        Chips chips;
        chips_in(&picture->scene, place, &chips);
        put_place(picture, place, &chips);
    }
}

static void put_off_map(Picture *picture)
{
    bool any = false;
    EACH_PLACE (place) {
        Chips chips;
        chips_in(&picture->scene, place, &chips);
        if (is_on_map(territory_of(place)) ||
            (!chips.count && !is_worth_listing(picture->scene.position, place)))
            continue;
        if (!any)
            put_heading(picture, has_module(picture->scene.position, MODULE_HOMEWORLDS)
                                     ? "Homeworlds and other places"
                                     : "Other places");
        any = true;
        put_place(picture, place, &chips);
    }
}

static void put_unsectored(Picture *picture)
{
    EACH_PLACE (place) {
        if (lacks_sector(place) && is_worth_listing(picture->scene.position, place))
            text_format(&picture->words, "%s%s",
                        picture->words.length ? ", " : "No sector is stated for pieces in: ",
                        name_of(VOCABULARY_TERRITORY, territory_of(place)).printed);
    }
    picture->y += picture->words.length ? MARGIN / 2 : 0;
    put_paragraph(picture, MARGIN, KEY_TYPE, "");
}

static void word_holdings(const Position *position, Faction faction, Text *out)
{
    const FactionFacts *facts = &position->factions[faction];
    if (facts->spice_known)
        text_format(out, "%d spice · ", facts->spice);
    word_group_briefly(reserves_of(position, faction), out);
    text_add(out, " in reserve");
    if (group_size(facts->tanks)) {
        text_add(out, " · ");
        word_group_briefly(facts->tanks, out);
        text_add(out, " in Tanks");
    }
    if (facts->hand_known)
        text_format(out, " · %d card%s", facts->hand.count, facts->hand.count == 1 ? "" : "s");
    EACH_IN_SET (ally, alliance_of(&position->alliances, faction) & ~set_of(faction)) {
        text_format(out, " · ally %s", faction_chip(ally).words);
    }
}

static void put_factions(Picture *picture)
{
    enum { NAME_COLUMN = 96, HOLDINGS_COLUMN = 310 };
    const Position *position = picture->scene.position;
    if (players_of(position))
        put_heading(picture, "Factions");
    EACH_PLAYER (faction, position) {
        const Chip chip = faction_chip(faction);
        picture->y += ROW;
        draw_chip(&picture->body, &chip, (Point){MARGIN + 30, picture->y - 9});
        draw_text(&picture->body, (Point){NAME_COLUMN, picture->y}, BODY_TYPE, "",
                  name_of(VOCABULARY_FACTION, faction).printed);
        picture->y -= BODY_TYPE * 13 / 10;
        word_holdings(position, faction, &picture->words);
        put_paragraph(picture, HOLDINGS_COLUMN, BODY_TYPE, "");
    }
}

static void put_tanks(Picture *picture)
{
    word_leaders_in_tanks(picture->scene.position, "Leaders in the Tanks: ", &picture->words);
    picture->y += picture->words.length ? MARGIN / 2 : 0;
    put_paragraph(picture, MARGIN, BODY_TYPE, "");
}

static void put_key(Picture *picture)
{
    static const struct {
        Chip chip;
        const char *meaning;
    } KEY[] = {
        {{CHIP_FIGHTERS, .words = "2★"}, "elite"},
        {{CHIP_ADVISORS, .words = "2 adv"}, "advisors"},
        {{CHIP_FIGHTERS, .words = "NF"}, "No-Field"},
        {{CHIP_SPICE, .words = "6"}, "spice"},
        {{CHIP_TOKEN, ECAZ, .words = "Amb"}, "Ambassador"},
        {{CHIP_TOKEN, MORITANI, .words = "Terror"}, "Terror token"},
        {{CHIP_TOKEN, .words = "?"}, "face-down Discovery"},
        {{CHIP_SITE, .words = "HMS"}, "a place within another"},
        {{CHIP_FIGHTERS, .words = "5", .changed = true, .difference = 2}, "changed"},
        {{CHIP_FIGHTERS, .words = "5", .changed = true, .gone = true}, "gone"},
    };
    put_heading(picture, "Key");
    picture->y += ROW;
    int x = MARGIN;
    for (size_t i = 0; i < COUNT_OF(KEY); i++) {
        const Chip *chip = &KEY[i].chip;
        if ((!chip->changed || picture->scene.before) &&
            (!chip->faction || is_playing(picture->scene.position, chip->faction)))
            x = put_chip(picture, x, MARGIN, chip, KEY[i].meaning);
    }
}

static void put_changes(Picture *picture, const Changes *changes)
{
    Text lines = {0};
    Page page = {.out = &lines};
    if (page_changes(&page, changes, 0, false))
        put_heading(picture, "Changes");
    page_free(&page);
    for (const char *line = text_chars(&lines); *line; line += strcspn(line, "\n") + 1) {
        text_add_bytes(&picture->words, line, strcspn(line, "\n"));
        picture->y += 34;
        draw_text(&picture->body, (Point){MARGIN, picture->y}, 24,
                  "font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" xml:space=\"preserve\"",
                  text_chars(&picture->words));
        text_cut(&picture->words, 0);
    }
    text_free(&lines);
}

static void put_top(Picture *picture, const char *title, Viewer viewer)
{
    picture->y = MARGIN / 2;
    text_add(&picture->words, title ? title : "");
    put_paragraph(picture, MARGIN, TITLE_TYPE, BOLD);
    word_moment(picture->scene.position, &picture->words);
    put_paragraph(picture, MARGIN, BODY_TYPE, "");
    word_view_note(viewer, NULL, &picture->words);
    put_paragraph(picture, MARGIN, BODY_TYPE, "");
}

static void finish(Picture *picture, const char *title, Text *out)
{
    put_crowded(picture);
    put_off_map(picture);
    put_factions(picture);
    put_tanks(picture);
    put_key(picture);
    put_unsectored(picture);
    const int height = picture->y + MARGIN + 8;
    text_format(out,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                "viewBox=\"0 0 %d %d\" role=\"img\" fill=\"" INK "\" "
                "font-family=\"DejaVu Sans, Verdana, Helvetica, Arial, sans-serif\">\n<title>",
                PICTURE_WIDTH, height, PICTURE_WIDTH, height);
    add_xml_text(out, title ? title : "A Dune position");
    text_format(out, "</title>\n<rect width=\"%d\" height=\"%d\" fill=\"" PAPER "\"/>\n%s</svg>\n",
                PICTURE_WIDTH, height, text_chars(&picture->body));
    text_free(&picture->body);
    text_free(&picture->words);
}

void write_position_svg(const Position *position, const char *title, Viewer viewer, Text *out)
{
    Picture picture = {.scene = {position, NULL}};
    put_top(&picture, title, viewer);
    put_map(&picture);
    finish(&picture, title, out);
}

static void put_answer(Picture *picture, const Report *report)
{
    text_format(&picture->words, "%s: ", verdict_id(report->outcome.verdict));
    capitalise(&picture->words, 0);
    word_summary(&report->outcome, report->proposal->action_count, report->viewer, &picture->words);
    picture->y += MARGIN / 2;
    put_paragraph(picture, MARGIN, BODY_TYPE, BOLD);
    for (size_t i = 0; i < report->consultation_count; i++) {
        const Consultation *consulted = &report->consultations[i];
        if (report_turns_on(report, consulted))
            text_format(&picture->words, "%s%s %s = %s", picture->words.length ? ". " : "",
                        reading_label(consulted), id_text(VOCABULARY_RULING, consulted->ruling),
                        id_text(VOCABULARY_READING, consulted->reading));
    }
    put_paragraph(picture, MARGIN, BODY_TYPE, "");
}

void write_verdict_svg(const Report *report, Text *out)
{
    Position before = report->proposal->position;
    redact_position(&before, report->viewer);
    Picture picture = {.scene = {&report->outcome.position, &before}};
    put_top(&picture, report->proposal->title, report->viewer);
    put_answer(&picture, report);
    put_map(&picture);
    put_changes(&picture, &report->changes);
    finish(&picture, report->proposal->title, out);
}

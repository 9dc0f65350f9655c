/* Every way against every check of its door: a position that raises the cell, or the reason why none can. */
#include <criterion/criterion.h>
#include <glob.h>
#include <stdio.h>
#include <string.h>

#include "input/reader.h"
#include "rules/common/ways.h"
#include "rules/judge.h"

typedef struct Cell {
    int positions, reasons;
    char met_in[120]; /* a case, of any folder, in which the two meet */
} Cell;

static Cell table[WAY_COUNT][CHECK_COUNT];

static Way way_named(const char *id)
{
    for (Way way = 0; way < WAY_COUNT; way++)
        if (strcmp(way_info(way)->id, id) == 0)
            return way;
    cr_assert_fail("there is no way called `%s`", id);
    return WAY_COUNT;
}

static Check check_named(Way way, const char *id)
{
    for (Check check = 0; check < CHECK_COUNT; check++)
        if (check_info(check)->door == way_info(way)->door && strcmp(check_info(check)->id, id) == 0)
            return check;
    cr_assert_fail("`%s` has no check called `%s`", way_info(way)->id, id);
    return CHECK_COUNT;
}

static void read_reasons(void)
{
    FILE *file = fopen("tests/doors/cannot-arise.txt", "r");
    cr_assert_not_null(file);
    for (char line[400]; fgets(line, sizeof line, file);) {
        char way[40], checks[300], reason[300];
        if (line[0] == '#' || line[0] == '\n')
            continue;
        cr_assert_eq(sscanf(line, "%39s / %299[^:]: %299[^\n]", way, checks, reason), 3, "unreadable: %s",
                     line);
        for (const char *check = strtok(checks, " "); check; check = strtok(NULL, " "))
            table[way_named(way)][check_named(way_named(way), check)].reasons++;
    }
    fclose(file);
}

static bool has_met(const Outcome *outcome, Way way, Check check)
{
    return outcome->checks_met[way] >> check & 1U;
}

/* `mentat check` holds the position to its expectation. This holds it to its cell. */
static void fill_cell(const char *id, const Outcome *outcome)
{
    char way_id[40], check_id[40];
    cr_assert(id && sscanf(id, "%39[^/]/%39s", way_id, check_id) == 2, "a cell's id is WAY/CHECK");
    const Way way = way_named(way_id);
    const Check check = check_named(way, check_id);
    const Ruling ruling = way_info(way)->exempt[check].ruling;
    cr_expect(has_met(outcome, way, check), "%s: the way and the check do not meet in this position", id);
    cr_expect(!ruling || was_consulted(outcome, ruling), "%s: its ruling is not consulted", id);
    table[way][check].positions++;
}

static void note_meetings(const Case *proposal, const char *path, const Outcome *outcome)
{
    for (Way way = 0; way < WAY_COUNT; way++)
        for (Check check = 0; check < CHECK_COUNT; check++)
            if (has_met(outcome, way, check))
                snprintf(table[way][check].met_in, sizeof table[way][check].met_in, "%s: %s", path,
                         proposal->title ? proposal->title : "");
}

static void judge_file(const char *path)
{
    static Outcome outcome;
    static const Overrides none = {0};
    Diagnostic error;
    CaseReader *reader = case_reader_open(path, &none, &error);
    cr_assert_not_null(reader, "%s cannot be read", path);
    const Case *proposal;
    for (ReadResult read; (read = case_reader_next(reader, &proposal, &error)) != READ_END;) {
        if (read != READ_CASE)
            continue;
        judge(proposal, &proposal->readings, NULL, &outcome);
        note_meetings(proposal, path, &outcome);
        if (strstr(path, "/doors/"))
            fill_cell(proposal->id, &outcome);
    }
    case_reader_close(reader);
    outcome_free(&outcome);
}

static void expect_filled(Way way, Check check)
{
    const Cell *cell = &table[way][check];
    const char *row = way_info(way)->id, *column = check_info(check)->id;
    cr_expect_eq(cell->positions + cell->reasons, 1,
                 "%s/%s needs one position in positions/doors, or one reason in tests/doors/cannot-arise.txt",
                 row, column);
    cr_expect(!cell->reasons || !cell->met_in[0], "%s/%s is said not to arise, but does in %s", row, column,
              cell->met_in);
}

Test(doors, every_way_meets_every_check)
{
    for (Way way = 0; way < WAY_COUNT; way++)
        cr_assert_str_not_empty(way_info(way)->id, "way %d has no row in ways.c", way);
    for (Check check = 0; check < CHECK_COUNT; check++)
        cr_assert_not_null(check_info(check)->id, "check %d has no row in ways.c", check);
    read_reasons();
    glob_t files;
    cr_assert_eq(glob("positions/*/*.yaml", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++)
        judge_file(files.gl_pathv[i]);
    globfree(&files);
    for (Way way = 0; way < WAY_COUNT; way++)
        for (Check check = 0; check < CHECK_COUNT; check++)
            if (check_info(check)->door == way_info(way)->door)
                expect_filled(way, check);
}

static void flood(bool reached[PLACE_COUNT], Place place, int storm)
{
    if (reached[place] || place_info(place)->sector == storm)
        return;
    reached[place] = true;
    for (int i = 0; i < place_info(place)->neighbours_count; i++)
        flood(reached, place_info(place)->neighbours[i], storm);
}

/* So a way of unlimited range needs no check on what lies between its ends. */
Test(doors, the_storm_cuts_no_place_off)
{
    for (int storm = 1; storm <= SECTORS; storm++) {
        bool reached[PLACE_COUNT] = {0};
        flood(reached, PLACE_POLAR_SINK, storm);
        EACH_PLACE (place) {
            const bool clear =
                is_on_map(territory_of(place)) && !lacks_sector(place) && place_info(place)->sector != storm;
            cr_expect(!clear || reached[place], "a storm in %d cuts off %s", storm,
                      id_text(VOCABULARY_PLACE, place));
        }
    }
}

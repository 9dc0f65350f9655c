/* Resident memory stays under 16 MB. */
#include <stdlib.h>

#include "base/text.h"
#include "faults/rigged.h"

enum { BUDGET_KIB = 16 * 1000 * 1000 / 1024, DRIFT_KIB = 512 };

#define SHIP_JSON "\"action\": {\"do\": \"ship\", \"by\": \"emperor\", \"to\": \"carthag\", \"forces\": 5}"
#define SHIP_YAML "action: {do: ship, by: emperor, to: carthag, forces: 5}\n"

/* Writes the file `in`. A `%d` in `piece` is its number. */
static void write_input(const char *start, const char *piece, int count, const char *end)
{
    const char *hole = strstr(piece, "%d");
    Text text = {0};
    text_add(&text, start);
    for (int i = 0; i < count; i++) {
        if (hole)
            text_format(&text, "%.*s%d%s", (int)(hole - piece), piece, i, hole + 2);
        else
            text_add(&text, piece);
    }
    text_add(&text, end);
    scratch_file("in", text_chars(&text));
    text_free(&text);
}

/* Judges `in`, and gives the peak once `count` of its verdicts have proved to be `verdict`. */
static long peak_for(const char *verdict, int count)
{
    setenv("WANTED", verdict, 1);
    const Measured measured = run_measured(
        NULL, "mentat judge --json - < in | cut -d, -f2-3 | grep -c \"verdict\\\":\\\"$WANTED\"");
    cr_assert_eq(strtol(measured.run.out, NULL, 10), count, "%s were %s", measured.run.out, verdict);
    cr_assert_lt(measured.peak_kib, BUDGET_KIB, "it took %ld KiB", measured.peak_kib);
    return measured.peak_kib;
}

/* A leak of 32 bytes a case would show. */
static void assert_flat(const char *piece, const char *verdict)
{
    write_input("", piece, 200, "");
    const long early = peak_for(verdict, 200);
    write_input("", piece, 20000, "");
    const long late = peak_for(verdict, 20000);
    cr_assert_lt(late, early + DRIFT_KIB, "it grew from %ld KiB to %ld", early, late);
}

Test(memory, is_flat_over_a_stream_of_json)
{
    assert_flat("{\"id\": \"%d\", " SHIP_JSON "}\n", "legal");
}

Test(memory, is_flat_over_a_stream_of_yaml_with_anchors_and_rulings)
{
    assert_flat("---\nboard: &a%d {carthag: {ambassador: atreides, terror: [robbery]}}\n" SHIP_YAML,
                "pending");
}

Test(memory, is_flat_over_a_stream_of_mistakes)
{
    assert_flat("{\"id\": %d, \"board\": [}\n", "error");
}

Test(memory, holds_for_json_with_nearly_too_many_nodes)
{
    write_input("{\"note\": [", "{},", 99000, "{}], " SHIP_JSON "}");
    peak_for("legal", 1);
    write_input("{\"note\": {", "\"%d\": \"sand\",", 49000, "\"a\": 1}, " SHIP_JSON "}");
    peak_for("legal", 1);
    write_input("{\"note\": [", "{},", 99000, "{}}, " SHIP_JSON "}");
    peak_for("error", 1);
}

Test(memory, holds_for_the_most_that_jansson_is_given)
{
    write_input("{\"note\": [", "{},", 21000, "{}], " SHIP_JSON "}");
    peak_for("legal", 1);
}

Test(memory, holds_for_yaml_with_nearly_too_many_nodes)
{
    write_input(SHIP_YAML "note:\n", "- {a: b}\n", 33000, "");
    peak_for("legal", 1);
    write_input(SHIP_YAML "note:\n", "- sand%d\n", 80000, "");
    peak_for("legal", 1);
}

Test(memory, holds_for_the_longest_text_and_past_it)
{
    write_input("{" SHIP_JSON ", \"title\": \"", "sand", 262000, "\"}");
    peak_for("legal", 1);
    write_input("{" SHIP_JSON ", \"title\": \"", "sand", 8 << 20, "\"}");
    peak_for("error", 1);
}

Test(memory, holds_for_the_most_actions)
{
    write_input("factions: {emperor: {spice: 900}, fremen: {spice: 900}}\nactions:\n",
                "- {do: bribe, by: emperor, to: fremen, spice: 1}\n- {do: bribe, by: fremen, to: emperor, "
                "spice: 1}\n",
                500, "");
    peak_for("legal", 1);
}

Test(memory, holds_for_too_many_actions_with_a_sentence_among_them)
{
    write_input("actions:\n- Emperor ships 1 to Carthag\n", "- end-phase\n", 5000, "");
    peak_for("error", 1);
}

Test(memory, holds_for_whole_games)
{
    char *games = realpath("positions/games", NULL);
    setenv("GAMES", games, 1);
    free(games);
    const Measured measured = run_measured(NULL, "mentat judge \"$GAMES\"/*.yaml > /dev/null");
    assert_status(measured.run, 0);
    cr_assert_lt(measured.peak_kib, BUDGET_KIB, "it took %ld KiB", measured.peak_kib);
}

Test(memory, holds_for_the_largest_json_with_a_surrogate_pair)
{
    write_input("{\"note\": [\"\\ud83d\\udc1b\", ", "{},", 99000, "{}], " SHIP_JSON "}");
    peak_for("legal", 1);
    write_input("{\"note\": [\"\\ud83d\\udc1b\", ", "{},", 340000, "{}], " SHIP_JSON "}");
    peak_for("error", 1);
}

Test(memory, explore_takes_under_32_mb_at_its_default_limit)
{
    const Measured measured =
        run_measured("game: advanced\nplayers: [atreides, bene-gesserit, emperor, fremen, guild, harkonnen]\n"
                     "action: {do: set-up}\n",
                     "mentat explore --json - | cut -c1-80");
    assert_has(measured.run.out, "\"paths\":1000,");
    cr_assert_lt(measured.peak_kib, 2 * BUDGET_KIB, "it took %ld KiB", measured.peak_kib);
}

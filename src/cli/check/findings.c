#include "cli/check/findings.h"

#include "cli/check/coverage.h"
#include "output/diagnostic.h"
#include "output/markup/colour.h"
#include "output/markup/json.h"

static const char *const STANDING_IDS[STANDINGS] = {"passed", "failed", "skipped"};

/* Where the case begins; failing that, where its fault is. */
static void locate_case(const Finding *finding, Diagnostic *place)
{
    const Node *document = finding->document;
    *place = finding->differences.count && !document ? finding->differences.items[0] : (Diagnostic){0};
    node_locate(document && document->kind == NODE_MAP && document->count ? document->keys[0] : document,
                place);
    if (!place->file[0])
        diagnostic_file(place, finding->path);
}

static void add_place(const Diagnostic *place, Text *out)
{
    add_escaped(out, place->file, FOR_TERMINAL);
    if (place->line)
        text_format(out, ":%d", place->line);
}

static void add_label(const char *label, Text *out)
{
    if (!label)
        return;
    text_add(out, "  ");
    add_escaped(out, label, FOR_TERMINAL);
}

void write_finding(const Finding *finding, bool colour, Text *out)
{
    if (finding->standing == CASE_PASSED)
        return;
    const bool failed = finding->standing == CASE_FAILED;
    Diagnostic place;
    locate_case(finding, &place);
    add_inked(out, colour, failed ? INK_RED : INK_YELLOW, failed ? "FAIL  " : "SKIP  ");
    add_place(&place, out);
    add_label(finding->proposal ? finding->proposal->id : NULL, out);
    add_label(finding->proposal ? finding->proposal->title : NULL, out);
    text_add_char(out, '\n');
    for (size_t i = 0; i < finding->differences.count; i++) {
        const Diagnostic *difference = &finding->differences.items[i];
        if (finding->unreadable) {
            write_diagnostic(difference, colour, out);
            continue;
        }
        text_add(out, "  ");
        add_place(difference, out);
        text_add(out, ": ");
        add_escaped(out, difference->cause, FOR_TERMINAL);
        text_add_char(out, '\n');
    }
    text_add(out, failed ? "\n" : "");
}

static void put_place(const Diagnostic *place, json_t *parent)
{
    put_json_string(parent, "file", place->file);
    if (place->line)
        put_json_number(parent, "line", place->line);
}

void write_finding_json(const Finding *finding, Text *out)
{
    Diagnostic place;
    locate_case(finding, &place);
    Guard line;
    json_t *root = begin_json_line(&line);
    put_json_string(root, "status", STANDING_IDS[finding->standing]);
    put_json_string(root, "id", finding->proposal ? finding->proposal->id : NULL);
    put_json_string(root, "title", finding->proposal ? finding->proposal->title : NULL);
    put_place(&place, root);
    json_t *differences = put_json_array(root, "differences");
    for (size_t i = 0; i < finding->differences.count; i++) {
        const Diagnostic *difference = &finding->differences.items[i];
        json_t *object = put_json_object(differences, NULL);
        put_json_string(object, "text", difference->cause);
        if (difference->help[0])
            put_json_string(object, "help", difference->help);
        put_place(difference, object);
        if (difference->column)
            put_json_number(object, "column", difference->column);
    }
    end_json_line(&line, out);
}

void write_tally(const Tally *tally, Text *out)
{
    const size_t skipped = tally->cases[CASE_SKIPPED];
    if (tally->coverage)
        write_coverage(tally->coverage, out);
    if (skipped)
        text_format(out, "%zu skipped: %s no `expect`\n", skipped, skipped == 1 ? "it has" : "they have");
    text_format(out, "%zu passed, %zu failed\n", tally->cases[CASE_PASSED], tally->cases[CASE_FAILED]);
}

void write_tally_json(const Tally *tally, Text *out)
{
    Guard line;
    json_t *root = begin_json_line(&line);
    for (int standing = 0; standing < STANDINGS; standing++)
        put_json_number(root, STANDING_IDS[standing], (long)tally->cases[standing]);
    if (tally->coverage)
        put_json_coverage(tally->coverage, root);
    end_json_line(&line, out);
}

#include "output/verdict.h"

#include "output/case_file.h"
#include "output/catalogue/citation.h"
#include "output/declined.h"
#include "output/marks.h"
#include "output/markup/escape.h"
#include "output/sentence.h"
#include "output/verdict_json.h"
#include "output/verdict_page.h"
#include "output/view_note.h"
#include "output/warnings.h"

static void word_deciding_rule(const Report *report, Text *out)
{
    const Rule rule = deciding_rule(report);
    if (!rule)
        return;
    text_format(out, " [%s: ", prose(rule_info(rule)->title));
    word_best_source(rule, out);
    text_add_char(out, ']');
}

static void word_notes(const Report *report, Text *out)
{
    if (report->outcome.verdict == VERDICT_PENDING && report->outcome.pending.key.question) {
        text_add(out, " [");
        choice_key_text(&report->outcome.pending.key, out);
        text_add_char(out, ']');
    }
    if (word_declined(&report->outcome, report->viewer, " [declined: ", out))
        text_add_char(out, ']');
    for (size_t i = 0; i < report->consultation_count; i++) {
        const Consultation *consultation = &report->consultations[i];
        if (report_turns_on(report, consultation))
            text_format(out, " [%s: %s=%s]%s",
                        consultation->status == STATUS_PRINT ? "house rule" : "provisional",
                        id_text(VOCABULARY_RULING, consultation->ruling),
                        id_text(VOCABULARY_READING, consultation->reading),
                        consultation->set_by ? " [as chosen]" : "");
    }
}

static void word_cautions(const Report *report, Text *out)
{
    for (size_t i = 0; i < report->reversal_count; i++) {
        const Reversal *reversal = &report->reversals[i];
        const Verdict other = reversal->alternative.outcome->verdict;
        const Say typed = contrary_typed(reversal->premise);
        text_format(out, " [%s with ",
                    other == report->outcome.verdict ? "another winner" : verdict_id(other));
        word_clause(&typed, ALL_SEEING, out);
        text_add_char(out, ']');
    }
    if (report->outcome.verdict != VERDICT_ERROR && report->proposal)
        word_warnings(&report->proposal->position, &report->proposal->readings, report->viewer, out);
}

static void write_brief(const Report *report, bool colour, Text *out)
{
    const Item item = verdict_item(report->outcome.verdict, 0);
    add_inked(out, colour, item.ink, item.label);
    const size_t start = out->length;
    text_add(out, "  ");
    if (report->proposal && report->proposal->id)
        text_format(out, "%s: ", report->proposal->id);
    if (report->outcome.verdict == VERDICT_ERROR || !report->proposal)
        text_add(out, report->error.cause);
    else
        word_summary(&report->outcome, report->proposal->action_count, report->viewer, out);
    word_deciding_rule(report, out);
    word_notes(report, out);
    word_cautions(report, out);
    if (report->viewer.limited)
        text_format(out, " [view: %s]", view_id(report->proposal, report->viewer));
    escape_from(out, start, FOR_TERMINAL);
    text_add_char(out, '\n');
}

static void write_yaml(const Report *report, Text *out)
{
    const char *view = view_id(report->proposal, report->viewer);
    text_add(out, "# ");
    write_brief(report, false, out);
    if (report->outcome.verdict == VERDICT_LEGAL)
        write_case_file_yaml(&(Case){.viewed = view}, &report->outcome.position, out);
    else if (report->viewer.limited)
        text_format(out, "view: \"%s\"\n", view);
}

void write_verdict(const Report *report, Format format, bool colour, Text *out)
{
    if (format == FORMAT_JSON) {
        write_verdict_json(report, out);
    } else if (format == FORMAT_YAML) {
        write_yaml(report, out);
    } else if (format == FORMAT_BRIEF) {
        write_brief(report, colour, out);
    } else {
        Page page = {.out = out, .markdown = format == FORMAT_MARKDOWN, .colour = colour};
        if (report->full || report->outcome.verdict == VERDICT_ERROR)
            page_verdict(&page, report);
        else
            page_short_verdict(&page, report);
        page_free(&page);
    }
}

const char *verdict_separator(Format format)
{
    static const char *const SEPARATORS[FORMAT_COUNT] = {
        [FORMAT_TEXT] = "\n", [FORMAT_BRIEF] = "",     [FORMAT_MARKDOWN] = "\n",
        [FORMAT_JSON] = "",   [FORMAT_YAML] = "---\n", [FORMAT_CASE] = "---\n",
    };
    return SEPARATORS[format];
}

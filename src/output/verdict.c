#include "output/verdict.h"

#include "output/escape.h"
#include "output/position_yaml.h"
#include "output/sentence.h"
#include "output/verdict_json.h"

static void write_brief(const Report *report, Text *out)
{
    const size_t start = out->length;
    text_format(out, "%s  ", verdict_id(report->outcome.verdict));
    if (report->outcome.verdict == VERDICT_ERROR)
        text_add(out, report->error.cause);
    else
        word_summary(&report->outcome, report->proposal->action_count, report->viewer, out);
    escape_from(out, start, FOR_TERMINAL);
    text_add_char(out, '\n');
}

void write_verdict(const Report *report, Format format, bool colour, Text *out)
{
    (void)colour;
    if (format == FORMAT_JSON)
        write_verdict_json(report, out);
    else if (format == FORMAT_YAML && report->outcome.verdict == VERDICT_LEGAL)
        write_position_yaml(&report->outcome.position, out);
    else
        write_brief(report, out);
}

const char *verdict_separator(Format format)
{
    static const char *const SEPARATORS[FORMAT_COUNT] = {
        [FORMAT_TEXT] = "\n", [FORMAT_BRIEF] = "",     [FORMAT_MARKDOWN] = "\n---\n\n",
        [FORMAT_JSON] = "",   [FORMAT_YAML] = "---\n",
    };
    return SEPARATORS[format];
}

/* What must be true of the output, whatever the input. */
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "output/diagnostic.h"
#include "output/verdict.h"

static void require(bool holds, const char *what, const Text *output)
{
    if (holds)
        return;
    printf("%s\nBROKEN: %s\n", text_chars(output), what);
    fflush(stdout);
    abort();
}

static void inspect_text(const Text *output)
{
    require(output->length && output->bytes[output->length - 1] == '\n', "whole lines", output);
    for (size_t i = 0; i < output->length; i++)
        require((unsigned char)output->bytes[i] >= ' ' || output->bytes[i] == '\n', "no controls", output);
    json_t *valid = json_stringn(output->bytes, output->length);
    require(valid != NULL, "valid UTF-8", output);
    json_decref(valid);
}

static void inspect_json(const Text *output)
{
    require(strchr(output->bytes, '\n') == output->bytes + output->length - 1, "one line of JSON", output);
    json_t *verdict = json_loadb(output->bytes, output->length, JSON_REJECT_DUPLICATES, NULL);
    require(json_string_length(json_object_get(verdict, "summary")) > 0, "JSON with a summary", output);
    json_decref(verdict);
}

/* A check of the rules rather than of safety, so it is made only on request. */
static void inspect_as_input(const Text *output)
{
    if (!getenv("FUZZ_READ_BACK"))
        return;
    const Overrides overrides = {.action_optional = true};
    CaseReader *reader = case_reader_of_bytes("verdict", output->bytes, output->length, &overrides);
    const Case *again = NULL;
    Diagnostic error = {0};
    require(case_reader_next(reader, &again, &error) == READ_CASE, error.cause, output);
    case_reader_close(reader);
}

static void inspect(const Report *report)
{
    Text output = {0};
    for (Format format = FORMAT_TEXT; format < FORMAT_COUNT; format++) {
        text_cut(&output, 0);
        write_verdict(report, format, false, &output);
        inspect_text(&output);
        if (format == FORMAT_JSON)
            inspect_json(&output);
        if (format == FORMAT_YAML && report->outcome.verdict == VERDICT_LEGAL)
            inspect_as_input(&output);
    }
    if (report->outcome.verdict == VERDICT_ERROR) {
        text_cut(&output, 0);
        write_diagnostic(&report->error, false, &output);
        inspect_text(&output);
    }
    text_free(&output);
}

void judge_and_inspect(CaseReader *reader, Viewer viewer)
{
    Report report = {0};
    const Case *proposal = NULL;
    Diagnostic error;
    for (ReadResult read; (read = case_reader_next(reader, &proposal, &error)) != READ_END;) {
        if (read == READ_FAULT)
            report_error(&report, proposal, &error);
        else
            report_judge(&report, proposal);
        if (read == READ_CASE && report.outcome.verdict == VERDICT_ERROR) {
            diagnose_fault(&report.outcome.fault, &report.error);
            case_reader_locate(reader, report.outcome.fault.culprit, &report.error);
        }
        report_restrict(&report, viewer);
        inspect(&report);
    }
    report_free(&report);
    case_reader_close(reader);
}

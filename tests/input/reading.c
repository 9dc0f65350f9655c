#include "input/reading.h"

#include <stdio.h>
#include <string.h>

static CaseReader *reader;
static char said[1200];

static ReadResult read_first(const char *text, Overrides overrides, const Case **proposal)
{
    Diagnostic error;
    overrides.action_optional = true;
    case_reader_close(reader);
    reader = case_reader_of_bytes("game.yaml", text, strlen(text), &overrides);
    const ReadResult result = case_reader_next(reader, proposal, &error);
    if (result == READ_FAULT)
        snprintf(said, sizeof said, "%d:%d %s | %s", error.line, error.column, error.cause, error.help);
    return result;
}

const Case *case_with(const char *text, Overrides overrides)
{
    const Case *proposal = NULL;
    const ReadResult result = read_first(text, overrides, &proposal);
    cr_assert_eq(result, READ_CASE, "%s\n%s", text, said);
    return proposal;
}

const Case *case_of(const char *text)
{
    return case_with(text, (Overrides){0});
}

const Position *position_of(const char *text)
{
    return &case_of(text)->position;
}

const Action *action_of(const char *text)
{
    return &case_of(text)->actions[0];
}

const char *fault_with(const char *text, Overrides overrides)
{
    const Case *proposal = NULL;
    const ReadResult result = read_first(text, overrides, &proposal);
    cr_assert_eq(result, READ_FAULT, "this was not refused:\n%s", text);
    return said;
}

const char *fault_of(const char *text)
{
    return fault_with(text, (Overrides){0});
}

const char *place_of(const void *member)
{
    Diagnostic error = {0};
    case_reader_locate(reader, member, &error);
    snprintf(said, sizeof said, "%d:%d", error.line, error.column);
    return said;
}

void assert_fault(const char *text, const char *words)
{
    const char *fault = fault_of(text);
    cr_assert(strstr(fault, words), "%s\nno \"%s\" in: %s", text, words, fault);
}

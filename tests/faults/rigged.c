#include "faults/rigged.h"

#include <stdlib.h>

#include "base/text.h"

void need_rig(void)
{
    if (!getenv("MENTAT_RIG"))
        cr_skip_test("it needs the rig, which a sanitized build lacks");
}

Run run_starved(const char *input, const char *line, long doomed)
{
    need_rig();
    Text script = {0};
    text_format(&script,
                "mentat() { RIG_FAIL=%ld RIG_REPORT=%s LD_PRELOAD=\"$MENTAT_RIG/preload.so\" \"$MENTAT\" "
                "\"$@\"; }\n%s",
                doomed, doomed ? "" : "report", line);
    const Run run = run_shell(input, text_chars(&script));
    text_free(&script);
    return run;
}

Measured run_measured(const char *input, const char *line)
{
    Measured measured = {run_starved(input, line, 0), 0, 0};
    char *rest = NULL;
    measured.allocations = strtol(file_contents(scratch_path("report")), &rest, 10);
    measured.peak_kib = strtol(rest, NULL, 10);
    cr_assert(measured.allocations > 0 && measured.peak_kib > 0, "the rig measured nothing");
    return measured;
}

/*
 * Prints how many judgments, or endings of `explore`, the engine reaches in a second of processor time on
 * cases that are already read. Usage: rates judge|report|explore FILE...
 */
#include <stdio.h>
#include <string.h>

#include "analysis/explore.h"
#include "analysis/report.h"
#include "cpu_time.h"
#include "input/reader.h"
#include "rules/judge.h"

enum { REPEATS = 20 };

/* Returns how many judgments or endings it reached. */
typedef size_t (*Work)(const Case *proposal);

static Report report;
static Explorer explorer = {.limit = 1000};

static size_t judge_once(const Case *proposal)
{
    judge(proposal, &proposal->readings, NULL, &report.outcome);
    return 1;
}

static size_t judge_every_reading(const Case *proposal)
{
    report_judge(&report, proposal);
    return 1;
}

static bool go_on(const Path *path, void *context)
{
    (void)path;
    (void)context;
    return true;
}

/* With its choices taken away, so that there is something to follow. */
static size_t explore_unanswered(const Case *proposal)
{
    Case open = *proposal;
    Action action = proposal->actions[0];
    action.choice_count = 0;
    open.actions = &action;
    open.action_count = 1;
    open.pass = false;
    explore(&explorer, &open, go_on, NULL);
    return explorer.path_count;
}

typedef struct Tally {
    size_t count;
    double seconds;
} Tally;

static bool measure(const char *path, Work work, Tally *tally)
{
    Diagnostic error;
    CaseReader *reader = case_reader_open(path, NULL, &error);
    if (!reader)
        return false;
    const Case *proposal = NULL;
    for (ReadResult read; (read = case_reader_next(reader, &proposal, &error)) != READ_END;) {
        const double start = cpu_seconds();
        for (int i = 0; read == READ_CASE && i < REPEATS; i++)
            tally->count += work(proposal);
        tally->seconds += cpu_seconds() - start;
    }
    case_reader_close(reader);
    return true;
}

int main(int argc, char **argv)
{
    if (argc < 3)
        return 1;
    Work work = strcmp(argv[1], "report") == 0 ? judge_every_reading : judge_once;
    if (strcmp(argv[1], "explore") == 0)
        work = explore_unanswered;
    Tally tally = {0};
    for (int i = 2; i < argc; i++)
        if (!measure(argv[i], work, &tally))
            return 1;
    printf("%.0f\n", (double)tally.count / tally.seconds);
    report_free(&report);
    explorer_free(&explorer);
    return tally.count == 0;
}

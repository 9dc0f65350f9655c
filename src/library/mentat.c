#include "mentat/mentat.h"

#include <setjmp.h>

#include "base/guard.h"
#include "base/name.h"
#include "input/reader.h"
#include "output/diagnostic.h"
#include "output/verdict_json.h"

typedef struct Call {
    Overrides overrides;
    Viewer viewer;
    CaseReader *reader;
    Report *report;
    Text verdicts;
    MentatStatus status;
} Call;

static _Thread_local jmp_buf way_out;

static void give_up(void)
{
    longjmp(way_out, 1);
}

static void add_verdict(Call *call)
{
    report_restrict(call->report, call->viewer);
    report_suggest(call->report);
    write_verdict_json(call->report, &call->verdicts);
    const MentatStatus status = (MentatStatus)call->report->outcome.verdict;
    if (call->status != MENTAT_ERROR && (status == MENTAT_ERROR || status > call->status))
        call->status = status;
}

static void judge_each(Call *call)
{
    Report *report = call->report;
    const Case *proposal = NULL;
    Diagnostic error;
    for (ReadResult read; (read = case_reader_next(call->reader, &proposal, &error)) != READ_END;) {
        if (read == READ_FAULT)
            report_error(report, proposal, &error);
        else
            report_judge(report, proposal);
        if (read == READ_CASE && report->outcome.verdict == VERDICT_ERROR) {
            diagnose_fault(&report->outcome.fault, &report->error);
            case_reader_locate(call->reader, report->outcome.fault.culprit, &report->error);
        }
        add_verdict(call);
    }
}

static void close_reader(void *reader)
{
    case_reader_close(reader);
}

static void run(Call *call, const char *text, size_t length, const MentatOptions *options)
{
    const Faction faction = options->view ? vocabulary_find(VOCABULARY_FACTION, options->view) : NO_FACTION;
    if (options->view && !faction && !name_equal(options->view, "public")) {
        Diagnostic error;
        diagnose(&error, "unknown viewer `%s`", options->view);
        diagnostic_help(&error, "use `public` or a faction");
        report_error(call->report, NULL, &error);
        add_verdict(call);
        return;
    }
    call->viewer = (Viewer){options->view != NULL, faction};
    call->overrides = (Overrides){.pass = options->pass, .seeded = options->seeded, .seed = options->seed};
    call->reader =
        case_reader_of_bytes(options->name ? options->name : "<text>", text, length, &call->overrides);
    Guard guard;
    guard_begin(&guard, close_reader, call->reader);
    judge_each(call);
    guard_finish(&guard);
}

/* Returns false if memory ran out. `call` lives in the caller, so the jump leaves its members intact. */
static bool run_guarded(Call *call, const char *text, size_t length, const MentatOptions *options)
{
    if (setjmp(way_out))
        return false;
    call->report = memory_zeroed(sizeof *call->report);
    run(call, text, length, options);
    report_free(call->report);
    memory_free(call->report);
    return true;
}

MentatStatus mentat_judge(const char *text, size_t length, const MentatOptions *options, char **verdicts)
{
    static const MentatOptions DEFAULTS = {0};
    Call call = {0};
    Inventory inventory = {0};
    const ExhaustionHandler before = memory_on_exhaustion(give_up);
    memory_open_inventory(&inventory);
    const bool answered =
        run_guarded(&call, text ? text : "", text ? length : 0, options ? options : &DEFAULTS);
    memory_close_inventory(!answered);
    memory_on_exhaustion(before);
    *verdicts = answered ? call.verdicts.bytes : NULL;
    return answered ? call.status : MENTAT_OUT_OF_MEMORY;
}

void mentat_free(char *verdicts)
{
    memory_free(verdicts);
}

const char *mentat_version(void)
{
    return MENTAT_VERSION;
}

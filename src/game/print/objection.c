/* Why an order was refused. */
#include "game/print/print.h"
#include "output/diagnostic.h"
#include "output/sentence.h"
#include "output/verdict_json.h"
#include "output/verdict_page.h"
#include "output/view_note.h"
#include "rules/judge.h"

/* A cause that the viewer could have found from its own view is no secret. */
static void explain_fault(Referee *referee, Viewer viewer)
{
    Objection *objection = &referee->objection;
    Outcome *outcome = &referee->outcome;
    redact_position(&objection->proposal->position, viewer);
    judge(objection->proposal, &objection->proposal->readings, NULL, outcome);
    if (outcome->verdict == VERDICT_ERROR)
        diagnose_fault(&outcome->fault, &objection->error);
    else
        restrict_error(&objection->error);
}

/* The steps of an action in hand have been told, and those of any other never happened. */
static void prepare_report(Referee *referee, Viewer viewer)
{
    Report *report = &referee->report;
    report->outcome.steps.count = report->outcome.declined_count = report->outcome.unused_count = 0;
    report->outcome.plans_revealed &= !referee->objection.plans_revealed;
    report_restrict(report, viewer);
    if (!referee->state.in_hand_count)
        report_suggest(report);
}

static void write_objection_json(const Printing *printing, const Waiting *waiting)
{
    Referee *referee = printing->referee;
    Guard line;
    json_t *root = begin_json_line(&line);
    put_json_heading(root, &referee->state.game, printing->viewer);
    if (referee->objection.proposal) {
        put_json_judgment(root, &referee->report);
        json_object_del(root, "position");
    } else {
        put_json_string(root, "verdict", verdict_id(VERDICT_ILLEGAL));
        put_json_string(root, "summary", referee->objection.reason);
    }
    put_json_flag(root, "stale", referee->objection.stale);
    put_json_array(root, "entries");
    put_json_array(root, "posts");
    put_json_status(root, referee, waiting, printing->viewer);
    end_json_line(&line, printing->out);
}

void print_objection(const Printing *printing)
{
    Referee *referee = printing->referee;
    const Objection *objection = &referee->objection;
    if (referee->verdict == VERDICT_ERROR) {
        if (objection->proposal)
            explain_fault(referee, printing->viewer);
        return;
    }
    if (objection->proposal)
        prepare_report(referee, printing->viewer);
    if (printing->format == FORMAT_JSON) {
        const Waiting waiting = waiting_for_word(&referee->lookout, &referee->state);
        write_objection_json(printing, &waiting);
    } else if (objection->proposal) {
        write_verdict(&referee->report, printing->format, printing->colour, printing->out);
    } else {
        Page page = page_for(printing);
        text_add(&page.words, objection->reason);
        page_item(&page, verdict_item(VERDICT_ILLEGAL, 0));
        page_view_note(&page, printing->viewer, NULL);
        page_free(&page);
    }
}

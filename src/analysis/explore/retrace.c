#include "analysis/explore/retrace.h"

void retrace_begin(Retracer *retracer, const Case *proposal)
{
    draft_begin(&retracer->draft, proposal);
    retracer->opening_end = retracer->middle_end = 0;
}

/* Gives the path's first fork. */
static const Fork *answer_along(Draft *draft, const Fork *last)
{
    const Fork *first = last->before ? answer_along(draft, last->before) : last;
    draft_answer(draft, last->action_index, &last->choice);
    return first;
}

/* From where `earlier` ended, or the start, up to the action `end`. */
static Report *judge_stretch(Stretch *stretch, const Case *whole, const Report *earlier, size_t end)
{
    stretch->proposal = *whole;
    stretch->proposal.action_count = end;
    if (earlier) {
        stretch->proposal.position = earlier->outcome.position;
        stretch->proposal.first_action = earlier->proposal->action_count;
    }
    report_stretch(&stretch->report, &stretch->proposal, earlier);
    return &stretch->report;
}

static const Report *report_on_opening(Retracer *retracer, size_t end)
{
    if (end != retracer->opening_end)
        judge_stretch(&retracer->opening, &retracer->draft.proposal, NULL, end);
    retracer->opening_end = end;
    return end ? &retracer->opening.report : NULL;
}

/* Paths come depth first, so those that share the middle come together. */
static const Report *report_on_middle(Retracer *retracer, const Report *opening, const Fork *last)
{
    const size_t end = last->first_action;
    if (end == retracer->opening_end)
        return opening;
    const Fork *fork = last;
    while (fork->first_action == end)
        fork = fork->before;
    if (end != retracer->middle_end || fork != retracer->middle_fork)
        judge_stretch(&retracer->middle, &retracer->draft.proposal, opening, end);
    retracer->middle_end = end;
    retracer->middle_fork = fork;
    return &retracer->middle.report;
}

Report *retrace(Retracer *retracer, const Fork *last)
{
    Draft *draft = &retracer->draft;
    const Report *earlier = NULL;
    if (last) {
        const Fork *first = answer_along(draft, last);
        earlier = report_on_middle(retracer, report_on_opening(retracer, first->first_action), last);
    }
    Report *report =
        judge_stretch(&retracer->ending, &draft->proposal, earlier, draft->proposal.action_count);
    for (const Fork *fork = last; fork; fork = fork->before)
        draft_retract(draft, fork->action_index);
    return report;
}

void retracer_free(Retracer *retracer)
{
    draft_free(&retracer->draft);
    report_free(&retracer->opening.report);
    report_free(&retracer->middle.report);
    report_free(&retracer->ending.report);
}

#include "output/marks.h"

#include <string.h>

#include "output/sentence.h"

static bool read_the_same(const Say *a, const Say *b, Viewer viewer)
{
    if (strcmp(a->text, b->text) != 0)
        return false;
    Text first = {0}, second = {0};
    word_clause(a, viewer, &first);
    word_clause(b, viewer, &second);
    const bool same = strcmp(text_chars(&first), text_chars(&second)) == 0;
    text_free(&first);
    text_free(&second);
    return same;
}

static bool is_in_headline(const Report *report, const Step *step)
{
    const Outcome *outcome = &report->outcome;
    if (outcome->verdict != VERDICT_LEGAL || step->action_index != outcome->action_index)
        return false;
    for (size_t i = 0; i < outcome->headlines.count; i++) {
        const Step *clause = &outcome->headlines.items[i];
        if (clause->action_index == step->action_index &&
            ((step->say.mark == MARK_HEADLINE && !outcome->result.prevented) ||
             read_the_same(&clause->say, &step->say, report->viewer)))
            return true;
    }
    return false;
}

StepMark step_mark(const Report *report, const Step *step)
{
    if (is_in_headline(report, step))
        return MARK_HEADLINE;
    const Consultation *consultation = report_consultation(report, step->say.ruling);
    const bool disputed = consultation && (consultation->decisive || report->viewer.limited);
    return step->say.mark == MARK_ROUTINE && !disputed ? MARK_ROUTINE : MARK_KEY;
}

const char *mark_id(StepMark mark)
{
    static const char *const IDS[] = {"key", "headline", "routine"};
    return IDS[mark];
}

#include "output/marks.h"

#include <string.h>

#include "base/memory.h"
#include "output/sentence.h"

bool read_the_same(const Say *a, const Say *b, Viewer viewer)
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
    if (step->say.mark != MARK_ROUTINE && is_in_headline(report, step))
        return MARK_HEADLINE;
    const Consultation *consultation = report_consultation(report, step->say.ruling);
    const bool disputed = consultation && (consultation->decisive || report->viewer.limited);
    return step->say.mark == MARK_ROUTINE && !disputed ? MARK_ROUTINE : MARK_KEY;
}

static Rule first_rule(const Say *say)
{
    for (int i = 0; i < SAY_RULES; i++)
        if (say->rules[i])
            return say->rules[i];
    return NO_RULE;
}

static Rule first_of_last_action(const Report *report, const Steps *steps, StepMark mark)
{
    for (size_t i = 0; i < steps->count; i++) {
        const Step *step = &steps->items[i];
        if (step->action_index == report->outcome.action_index && step_mark(report, step) == mark &&
            first_rule(&step->say))
            return first_rule(&step->say);
    }
    return NO_RULE;
}

Rule deciding_rule(const Report *report)
{
    static const StepMark BY_WEIGHT[] = {MARK_HEADLINE, MARK_KEY, MARK_ROUTINE};
    const Outcome *outcome = &report->outcome;
    if (outcome->verdict == VERDICT_PENDING)
        return first_rule(&outcome->pending.say);
    if (outcome->verdict != VERDICT_LEGAL)
        return outcome->violations.count ? first_rule(&outcome->violations.items[0].say) : NO_RULE;
    Rule rule = first_of_last_action(report, &outcome->headlines, MARK_HEADLINE);
    for (size_t i = 0; !rule && i < COUNT_OF(BY_WEIGHT); i++)
        rule = first_of_last_action(report, &outcome->steps, BY_WEIGHT[i]);
    return rule;
}

const char *mark_id(StepMark mark)
{
    static const char *const IDS[] = {"key", "headline", "routine"};
    return IDS[mark];
}

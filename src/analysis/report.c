#include "analysis/report.h"

#include <string.h>

#include "base/memory.h"
#include "rules/judge.h"

struct Replay {
    Outcome outcome;
    Replay *next;
};

/* Takes the outcome that `*link` leads to, making it on first use, and moves the link on. */
static Outcome *next_replay(Replay ***link)
{
    if (!**link)
        **link = memory_zeroed(sizeof(Replay));
    Replay *replay = **link;
    *link = &replay->next;
    return &replay->outcome;
}

static Alternative try_reading(Report *report, Ruling ruling, Reading reading, Outcome *outcome)
{
    Readings readings = report->proposal->readings;
    readings.chosen[ruling] = reading;
    judge(report->proposal, &readings, &report->outcome, outcome);
    Alternative alternative = {reading, outcome, !outcomes_agree(&report->outcome, outcome), {0}};
    if (alternative.differs && outcome->verdict != VERDICT_ERROR)
        alternative.changes = changes_between(&report->outcome.position, &outcome->position, &report->arena);
    return alternative;
}

static Consultation consult(Report *report, Ruling ruling, Replay ***link)
{
    const Readings *readings = &report->proposal->readings;
    const RulingInfo *info = ruling_info(ruling);
    Consultation consultation = {
        .ruling = ruling,
        .reading = reading_in_force(readings, ruling),
        .set_by = readings->set_by[ruling],
        .alternatives = arena_take(&report->arena, (size_t)info->readings_count * sizeof(Alternative)),
    };
    for (int i = 0; i < info->readings_count; i++) {
        if (info->readings[i].id == consultation.reading)
            continue;
        const Alternative alternative = try_reading(report, ruling, info->readings[i].id, next_replay(link));
        consultation.alternatives[consultation.alternative_count++] = alternative;
        consultation.decisive |= alternative.differs;
    }
    return consultation;
}

static void begin(Report *report, const Case *proposal)
{
    arena_clear(&report->arena);
    report->proposal = proposal;
    report->viewer = ALL_SEEING;
    report->changes = (Changes){0};
    report->suggestion.kind = SUGGEST_NOTHING;
    report->consultation_count = 0;
}

void report_judge(Report *report, const Case *proposal)
{
    begin(report, proposal);
    judge(proposal, &proposal->readings, NULL, &report->outcome);
    if (report->outcome.verdict == VERDICT_ERROR)
        return;
    report->changes = changes_between(&proposal->position, &report->outcome.position, &report->arena);
    Replay **link = &report->replays;
    for (size_t i = 0; i < report->outcome.consulted_count; i++)
        report->consultations[i] = consult(report, report->outcome.consulted[i], &link);
    report->consultation_count = report->outcome.consulted_count;
}

void report_error(Report *report, const Case *proposal, const Diagnostic *error)
{
    begin(report, proposal);
    report->outcome = (Outcome){.verdict = VERDICT_ERROR, .arena = report->outcome.arena};
    report->error = *error;
}

void report_suggest(Report *report)
{
    if (report->outcome.verdict != VERDICT_ILLEGAL)
        return;
    if (!report->probe)
        report->probe = memory_zeroed(sizeof(Probe));
    find_nearest(report->probe, report->proposal, &report->outcome, report->viewer, &report->suggestion);
}

const Consultation *report_consultation(const Report *report, Ruling ruling)
{
    for (size_t i = 0; i < report->consultation_count; i++)
        if (report->consultations[i].ruling == ruling)
            return &report->consultations[i];
    return NULL;
}

bool report_rests_on_default(const Report *report)
{
    for (size_t i = 0; i < report->consultation_count; i++)
        if (report->consultations[i].decisive && report->consultations[i].set_by == SET_BY_DEFAULT)
            return true;
    return false;
}

static void cite(Cited *cited, const Say *say)
{
    for (int i = 0; i < SAY_RULES; i++) {
        const Rule rule = say->rules[i];
        if (rule && !cited->number[rule]) {
            cited->rules[cited->count++] = rule;
            cited->number[rule] = (uint16_t)cited->count;
        }
    }
}

void outcome_citations(const Outcome *outcome, Cited *cited)
{
    memset(cited->number, 0, sizeof cited->number);
    cited->count = 0;
    if (outcome->verdict == VERDICT_PENDING)
        cite(cited, &outcome->pending.say);
    for (size_t i = 0; i < outcome->violations.count; i++)
        cite(cited, &outcome->violations.items[i].say);
    for (size_t i = 0; i < outcome->steps.count; i++)
        cite(cited, &outcome->steps.items[i].say);
}

void report_free(Report *report)
{
    while (report->replays) {
        Replay *replay = report->replays;
        report->replays = replay->next;
        outcome_free(&replay->outcome);
        memory_free(replay);
    }
    if (report->probe)
        probe_free(report->probe);
    memory_free(report->probe);
    report->probe = NULL;
    outcome_free(&report->outcome);
    arena_free(&report->arena);
}

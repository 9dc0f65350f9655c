#include "analysis/compare.h"

#include "rules/judge.h"

typedef struct Setting {
    Ruling ruling;
    Reading reading;
} Setting;

static Reading in_force(const Comparison *comparison, Ruling ruling)
{
    return reading_in_force(&comparison->report.proposal->readings, ruling);
}

static Outcome *new_outcome(Comparison *comparison)
{
    Outcome *outcome = arena_take(&comparison->arena, sizeof *outcome);
    *ARENA_APPEND(&comparison->arena, comparison->kept, comparison->kept_count) = outcome;
    return outcome;
}

static Outcome *judge_under(Comparison *comparison, Setting first, Setting second)
{
    const Report *report = &comparison->report;
    Readings readings = report->proposal->readings;
    readings.chosen[first.ruling] = first.reading;
    readings.chosen[second.ruling] = second.reading;
    Outcome *outcome = new_outcome(comparison);
    judge(report->proposal, &readings, &report->outcome, outcome);
    return outcome;
}

static void add_trial(Comparison *comparison, Contrast *contrast, Reading first, Reading second,
                      Outcome *outcome)
{
    for (size_t i = 0; i < contrast->trial_count; i++)
        if (contrast->trials[i].readings[0] == first && contrast->trials[i].readings[1] == second)
            return;
    const Trial trial = {{first, second}, outcome, !outcomes_agree(&comparison->report.outcome, outcome)};
    *ARENA_APPEND(&comparison->arena, contrast->trials, contrast->trial_count) = trial;
    contrast->decisive |= trial.differs;
}

static Contrast *add_contrast(Comparison *comparison, Ruling first, Ruling second)
{
    Contrast *contrast = ARENA_APPEND(&comparison->arena, comparison->contrasts, comparison->count);
    *contrast = (Contrast){.rulings = {first, second}, .ruling_count = second ? 2 : 1, .consulted = true};
    add_trial(comparison, contrast, in_force(comparison, first),
              second ? in_force(comparison, second) : NO_READING, &comparison->report.outcome);
    return contrast;
}

static Contrast *find_contrast(const Comparison *comparison, Ruling first, Ruling second)
{
    for (size_t i = 0; i < comparison->count; i++)
        if (comparison->contrasts[i].rulings[0] == first && comparison->contrasts[i].rulings[1] == second)
            return &comparison->contrasts[i];
    return NULL;
}

static bool matters_alone(const Report *report, Setting setting)
{
    const Consultation *consultation = report_consultation(report, setting.ruling);
    for (size_t i = 0; consultation && i < consultation->alternative_count; i++)
        if (consultation->alternatives[i].reading == setting.reading)
            return consultation->alternatives[i].differs;
    return false;
}

/* Tries a reading that changes nothing alone on top of `first`, under which the case ends as `alone`. */
static void try_pair(Comparison *comparison, Setting first, Outcome *alone, Setting second)
{
    Outcome *together = judge_under(comparison, first, second);
    if (outcomes_agree(alone, together))
        return;
    Contrast *mirror = find_contrast(comparison, second.ruling, first.ruling);
    if (mirror && !matters_alone(&comparison->report, first)) {
        add_trial(comparison, mirror, second.reading, first.reading, together);
        return;
    }
    Contrast *contrast = find_contrast(comparison, first.ruling, second.ruling);
    if (!contrast)
        contrast = add_contrast(comparison, first.ruling, second.ruling);
    add_trial(comparison, contrast, first.reading, in_force(comparison, second.ruling), alone);
    add_trial(comparison, contrast, first.reading, second.reading, together);
}

/* The partners are those consulted under `first`, which the case as it stands may never reach. */
static void try_partners(Comparison *comparison, Setting first, Outcome *alone, const bool *wanted)
{
    for (size_t i = 0; i < alone->consulted_count; i++) {
        const Ruling partner = alone->consulted[i];
        if (partner == first.ruling || (wanted && !wanted[first.ruling] && !wanted[partner]))
            continue;
        for (int k = 0; k < ruling_info(partner)->readings_count; k++) {
            const Setting second = {partner, ruling_info(partner)->readings[k].id};
            if (second.reading != in_force(comparison, partner) &&
                !matters_alone(&comparison->report, second))
                try_pair(comparison, first, alone, second);
        }
    }
}

static void try_ruling(Comparison *comparison, const Consultation *consultation, const bool *wanted)
{
    for (size_t i = 0; i < consultation->alternative_count; i++) {
        const Setting setting = {consultation->ruling, consultation->alternatives[i].reading};
        Outcome *alone = judge_under(comparison, setting, (Setting){0});
        Contrast *single = find_contrast(comparison, setting.ruling, NO_RULING);
        if (single)
            add_trial(comparison, single, setting.reading, NO_READING, alone);
        try_partners(comparison, setting, alone, wanted);
    }
}

static void include_facts(Changes *facts, Changes more, Arena *arena)
{
    for (size_t i = 0; i < more.count; i++) {
        size_t at = 0;
        while (at < facts->count && change_order(&facts->items[at], &more.items[i]) < 0)
            at++;
        if (at < facts->count && change_order(&facts->items[at], &more.items[i]) == 0)
            continue;
        facts->items = arena_grow(arena, facts->items, facts->count, sizeof(Change));
        memmove(facts->items + at + 1, facts->items + at, (facts->count++ - at) * sizeof(Change));
        facts->items[at] = more.items[i];
    }
}

static void find_facts(Contrast *contrast, Arena *arena)
{
    Outcome *base = contrast->trials[0].outcome;
    /* The first pass gathers in the base all the reserves that any trial states; the second hands them out.
     */
    for (size_t i = 0; i < 2 * contrast->trial_count; i++)
        positions_align(&base->position, &contrast->trials[i % contrast->trial_count].outcome->position);
    for (size_t i = 1; i < contrast->trial_count; i++) {
        const Outcome *other = contrast->trials[i].outcome;
        if (!contrast->trials[i].differs || other->verdict == VERDICT_ERROR)
            continue;
        include_facts(&contrast->result_facts, result_changes(&base->result, &other->result, arena), arena);
        include_facts(&contrast->position_facts, changes_between(&base->position, &other->position, arena),
                      arena);
    }
}

static void release_outcomes(Comparison *comparison)
{
    for (size_t i = 0; i < comparison->kept_count; i++)
        outcome_free(comparison->kept[i]);
    comparison->kept = NULL;
    comparison->contrasts = NULL;
    comparison->kept_count = comparison->count = 0;
    arena_clear(&comparison->arena);
}

void compare_readings(Comparison *comparison, const Case *proposal, const bool *wanted, Viewer viewer)
{
    Report *report = &comparison->report;
    release_outcomes(comparison);
    report_judge(report, proposal);
    if (report->outcome.verdict == VERDICT_ERROR)
        return;
    report_restrict(report, viewer);
    for (size_t i = 0; i < report->consultation_count; i++)
        if (!wanted || wanted[report->consultations[i].ruling])
            add_contrast(comparison, report->consultations[i].ruling, NO_RULING);
    for (size_t ruling = 1; wanted && !viewer.limited && ruling < RULING_COUNT; ruling++)
        if (wanted[ruling] && !report_consultation(report, ruling))
            add_contrast(comparison, ruling, NO_RULING)->consulted = false;
    for (size_t i = 0; i < report->consultation_count; i++)
        try_ruling(comparison, &report->consultations[i], wanted);
    for (size_t i = 0; i < comparison->count; i++)
        find_facts(&comparison->contrasts[i], &comparison->arena);
}

void comparison_free(Comparison *comparison)
{
    release_outcomes(comparison);
    arena_free(&comparison->arena);
    report_free(&comparison->report);
}

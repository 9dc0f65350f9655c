/* Cutting a report down to what one viewer may know. */
#include <string.h>

#include "analysis/report.h"
#include "rules/judge.h"

/* No action raises nearly so many secret questions. */
enum { MOST_PASSES = 64 };

static bool can_be_passed(const Pending *pending)
{
    for (size_t i = 0; i < pending->option_count; i++)
        if (pending->options[i].answer.word == REPLY_PASS)
            return true;
    return false;
}

static void *copy_with_room(Arena *arena, const void *items, size_t count, size_t size)
{
    void *copy = arena_take(arena, (count + 1) * size);
    return count ? memcpy(copy, items, count * size) : copy;
}

static void pass_open_question(Report *report)
{
    Arena *arena = &report->arena;
    Case *passed = memcpy(arena_take(arena, sizeof *passed), report->proposal, sizeof *passed);
    passed->actions = copy_with_room(arena, passed->actions, passed->action_count, sizeof(Action));
    Action *action = &passed->actions[report->outcome.action_index];
    action->choices = copy_with_room(arena, action->choices, action->choice_count, sizeof(Choice));
    action->choices[action->choice_count++] = (Choice){report->outcome.pending.key, {.word = REPLY_PASS}};
    report->proposal = passed;
    judge(passed, &passed->readings, NULL, &report->outcome);
}

static void pass_hidden_questions(Report *report)
{
    const Outcome *outcome = &report->outcome;
    for (int i = 0; i < MOST_PASSES && outcome->verdict == VERDICT_PENDING; i++) {
        if (!is_hidden_from(report->viewer, &outcome->pending) || !can_be_passed(&outcome->pending))
            return;
        pass_open_question(report);
    }
}

/* The options are drawn from what the one asked holds, so nobody else is shown them. */
static void restrict_pending(Pending *pending, Viewer viewer)
{
    if (is_hidden_from(viewer, pending))
        *pending = (Pending){.say = {.text = "play waits for a private decision"}, .secret = true};
    if (!viewer_is(viewer, pending->key.who)) {
        pending->option_count = 0;
        pending->open_ended = true;
    }
}

static void restrict_steps(Steps *steps, Viewer viewer)
{
    size_t kept = 0;
    for (size_t i = 0; i < steps->count; i++)
        if (viewer_among(viewer, steps->items[i].say.audience))
            steps->items[kept++] = steps->items[i];
    steps->count = kept;
}

static void restrict_violations(Outcome *outcome, Viewer viewer)
{
    const bool any = outcome->violations.count > 0;
    restrict_steps(&outcome->violations, viewer);
    if (any && !outcome->violations.count) {
        const Say why = {{RULE_SECRECY_HOLDINGS}, .text = "it is refused for a reason that is private"};
        outcome->violations.items[outcome->violations.count++] = (Step){why, outcome->action_index};
    }
}

static void restrict_assumptions(Outcome *outcome, Viewer viewer)
{
    size_t kept = 0;
    for (size_t i = 0; i < outcome->assumption_count; i++) {
        const Assumption *assumption = &outcome->assumptions[i];
        if (viewer_among(viewer, assumption->say.audience) && viewer_sees_member(viewer, assumption->offset))
            outcome->assumptions[kept++] = *assumption;
    }
    outcome->assumption_count = kept;
}

static void restrict_unused(Outcome *outcome, Viewer viewer)
{
    size_t kept = 0;
    for (size_t i = 0; i < outcome->unused_count; i++)
        if (viewer_is(viewer, outcome->unused[i].who))
            outcome->unused[kept++] = outcome->unused[i];
    outcome->unused_count = kept;
}

static bool any_rests_on(const Steps *steps, Ruling ruling)
{
    for (size_t i = 0; i < steps->count; i++)
        if (steps->items[i].say.ruling == ruling)
            return true;
    return false;
}

/* That a ruling was consulted at all is known only from a sentence that rests on it. */
static void restrict_consultations(Report *report)
{
    const Outcome *outcome = &report->outcome;
    const Readings *readings = &report->proposal->readings;
    report->consultation_count = 0;
    for (Ruling ruling = 1; ruling < RULING_COUNT; ruling++) {
        if (any_rests_on(&outcome->steps, ruling) || any_rests_on(&outcome->violations, ruling) ||
            (outcome->verdict == VERDICT_PENDING && outcome->pending.say.ruling == ruling))
            report->consultations[report->consultation_count++] = (Consultation){
                .ruling = ruling, .reading = reading_in_force(readings, ruling), readings->set_by[ruling]};
    }
}

static void restrict_position(Report *report)
{
    Position before = report->proposal->position;
    redact_position(&before, report->viewer);
    redact_position(&report->outcome.position, report->viewer);
    redact_result(&report->outcome.result, report->viewer);
    report->changes = changes_between(&before, &report->outcome.position, &report->arena);
}

void report_restrict(Report *report, Viewer viewer)
{
    if (!viewer.limited)
        return;
    Outcome *outcome = &report->outcome;
    report->viewer = viewer;
    pass_hidden_questions(report);
    if (outcome->verdict == VERDICT_ERROR) {
        diagnose(&report->error, "the case cannot be judged as it is written");
        diagnostic_help(&report->error, "judge it without --view to see why");
        return;
    }
    if (outcome->verdict == VERDICT_PENDING)
        restrict_pending(&outcome->pending, viewer);
    restrict_steps(&outcome->steps, viewer);
    restrict_steps(&outcome->headlines, viewer);
    restrict_violations(outcome, viewer);
    restrict_assumptions(outcome, viewer);
    restrict_unused(outcome, viewer);
    restrict_consultations(report);
    restrict_position(report);
}

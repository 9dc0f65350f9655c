/* Cutting a report down to what one viewer may know. */
#include "analysis/report.h"
#include "analysis/uncovered.h"
#include "base/memory.h"
#include "model/authority.h"
#include "model/variant.h"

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

/* Which leaders a faction has, or lacks, would tell who the captive is. */
static bool hints_at_captive(const Say *reason, const Position *position, Viewer viewer)
{
    bool names_leader = false;
    for (int i = 0; i < SAY_ARGS; i++)
        names_leader |= reason->args[i].vocabulary == VOCABULARY_LEADER;
    EACH_LEADER (leader) {
        if (names_leader && !reason->audience.limited &&
            !viewer_sees_member(position, viewer, offsetof(Position, leaders) + leader * sizeof(LeaderFacts)))
            return true;
    }
    return false;
}

/* In Dune for Three, whether a prisoner serves its captor turns on the captor's Traitor Cards. */
static bool hints_at_traitor(const Say *reason, const Position *position, Viewer viewer)
{
    for (const Arg *arg = reason->args; is_variant(position) && arg < reason->args + SAY_ARGS; arg++)
        if (arg->kind == ARG_ID && arg->vocabulary == VOCABULARY_LEADER &&
            is_prisoner(position, (Leader)arg->number) &&
            !viewer_is(viewer, leader_holder(position, (Leader)arg->number)))
            return true;
    return false;
}

/* A reason that turns on a secret, such as too little spice, tells of it even with the figure left out. */
static void restrict_violations(Outcome *outcome, Viewer viewer)
{
    Steps *violations = &outcome->violations;
    size_t kept = 0;
    for (size_t i = 0; i < violations->count; i++) {
        const Say *reason = &violations->items[i].say;
        if (viewer_knows_all(viewer, reason) && !hints_at_captive(reason, &outcome->position, viewer) &&
            !hints_at_traitor(reason, &outcome->position, viewer))
            violations->items[kept++] = violations->items[i];
    }
    violations->count = kept;
}

/* A refused action never happened, so nothing that it would have turned up is told: not even the plans. */
static void restrict_refusal(Outcome *outcome, const Case *proposal, Viewer viewer)
{
    const Action *refused = &proposal->actions[outcome->action_index];
    Steps *steps = &outcome->steps;
    while (steps->count && steps->items[steps->count - 1].action_index == outcome->action_index)
        steps->count--;
    while (outcome->declined_count &&
           outcome->declined[outcome->declined_count - 1].action_index == outcome->action_index)
        outcome->declined_count--;
    const Faction maker = refused->terms.terror && !refused->terms.by ? MORITANI : refused->terms.by;
    if (outcome->plans_revealed || refusal_uncovers_a_secret(proposal, outcome, viewer) ||
        (stakes_a_secret(refused, &outcome->position) && !viewer_is(viewer, maker)))
        outcome->violations.count = 0;
    restrict_violations(outcome, viewer);
    if (!outcome->violations.count) {
        outcome->assumption_count = 0; /* they would show how far the action got */
        const Say why = {{RULE_SECRECY_HOLDINGS}, .text = "it is refused for a reason that is private"};
        outcome->violations.items[outcome->violations.count++] = (Step){why, outcome->action_index};
    }
}

static void restrict_assumptions(Outcome *outcome, Viewer viewer)
{
    size_t kept = 0;
    for (size_t i = 0; i < outcome->assumption_count; i++) {
        const Assumption *assumption = &outcome->assumptions[i];
        if (viewer_among(viewer, assumption->say.audience) &&
            !hints_at_captive(&assumption->say, &outcome->position, viewer) &&
            viewer_sees_member(&outcome->position, viewer, assumption->offset))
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
    EACH_ID (ruling, VOCABULARY_RULING) {
        if (any_rests_on(&outcome->steps, ruling) || any_rests_on(&outcome->violations, ruling) ||
            (outcome->verdict == VERDICT_PENDING && outcome->pending.say.ruling == ruling))
            report->consultations[report->consultation_count++] =
                (Consultation){.ruling = ruling,
                               .reading = reading_in_force(readings, ruling),
                               .set_by = readings->set_by[ruling],
                               .status = ruling_status(&report->proposal->position, ruling)};
    }
}

static void restrict_position(Report *report)
{
    Position before = report->proposal->position;
    redact_position(&before, report->viewer);
    redact_position(&report->outcome.position, report->viewer);
    report->changes = changes_between(&before, &report->outcome.position, &report->arena);
}

/* Whether all that the case proposes is known to the table by the end of this outcome. */
static bool is_in_the_open(const Case *proposal, const Outcome *outcome)
{
    const Action *action = proposal->actions;
    if (proposal->action_count != 1 || stakes_a_secret(action, &proposal->position))
        return false;
    for (size_t i = 0; i < action->choice_count; i++)
        if (action->choices[i].answer.word != REPLY_PASS)
            return false;
    return action->kind != DO_BATTLE || outcome->verdict == VERDICT_LEGAL;
}

/* A refusal stands whatever was assumed. A legal outcome may not, unless the true one has passed that test.
 */
static bool holds_whatever_is_hidden(const Outcome *other, const Outcome *truth, Viewer viewer)
{
    if (other->verdict == VERDICT_ILLEGAL)
        return viewer_knows_all(viewer, &other->violations.items[0].say);
    for (size_t i = 0; truth->verdict != VERDICT_LEGAL && i < other->assumption_count; i++)
        if (!viewer_sees_member(&other->position, viewer, other->assumptions[i].offset))
            return false;
    return other->verdict == VERDICT_LEGAL;
}

/* The true reversals may turn on a secret, so they are worked out afresh from what the viewer knows. */
static void restrict_reversals(Report *report)
{
    report->reversal_count = 0;
    if (!is_in_the_open(report->proposal, &report->outcome))
        return;
    Case *known = arena_take(&report->arena, sizeof *known);
    *known = *report->proposal;
    known->seeded = false;
    redact_position(&known->position, report->viewer);
    if (!report->blind)
        report->blind = memory_zeroed(sizeof *report->blind);
    report_judge(report->blind, known);
    report->reversals = report->blind->reversals;
    for (size_t i = 0; i < report->blind->reversal_count; i++) {
        const Outcome *other = report->reversals[i].alternative.outcome;
        if (is_overturned(&report->outcome, other) &&
            holds_whatever_is_hidden(other, &report->outcome, report->viewer))
            report->reversals[report->reversal_count++] = report->reversals[i];
    }
}

void restrict_error(Diagnostic *error)
{
    const Diagnostic whole = *error;
    diagnose(error, "the case cannot be judged as it is written");
    diagnostic_help(error, "the cause may name a secret, so run this without --view to see it");
    diagnostic_file(error, whole.file);
    error->line = whole.line;
}

void report_restrict(Report *report, Viewer viewer)
{
    if (!viewer.limited)
        return;
    Outcome *outcome = &report->outcome;
    report->viewer = viewer;
    report->suggestion.kind = SUGGEST_NOTHING;
    if (outcome->verdict == VERDICT_ERROR) {
        restrict_error(&report->error);
        return;
    }
    restrict_reversals(report);
    if (outcome->verdict == VERDICT_PENDING)
        restrict_pending(&outcome->pending, viewer);
    if (outcome->verdict == VERDICT_ILLEGAL)
        restrict_refusal(outcome, report->proposal, viewer);
    restrict_steps(&outcome->steps, viewer);
    restrict_steps(&outcome->headlines, viewer);
    restrict_assumptions(outcome, viewer);
    restrict_unused(outcome, viewer);
    restrict_consultations(report);
    restrict_position(report);
}

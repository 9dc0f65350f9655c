#include "analysis/report.h"

#include <string.h>

#include "base/memory.h"
#include "model/authority.h"
#include "model/validate.h"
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

static Alternative alternative_of(Report *report, Reading reading, const Outcome *outcome)
{
    Alternative alternative = {reading, outcome, !outcomes_agree(&report->outcome, outcome), {0}};
    if (alternative.differs && outcome->verdict != VERDICT_ERROR)
        alternative.changes = changes_between(&report->outcome.position, &outcome->position, &report->arena);
    return alternative;
}

/* How the earlier actions ended under that reading; NULL if it made no difference to them. */
static const Outcome *earlier_under(const Report *report, Ruling ruling, Reading reading)
{
    const Consultation *consultation = report->earlier ? report_consultation(report->earlier, ruling) : NULL;
    for (size_t i = 0; consultation && i < consultation->alternative_count; i++)
        if (consultation->alternatives[i].reading == reading && consultation->alternatives[i].differs)
            return consultation->alternatives[i].outcome;
    return NULL;
}

static Alternative try_reading(Report *report, Ruling ruling, Reading reading, Replay ***link)
{
    const Outcome *so_far = earlier_under(report, ruling, reading);
    if (!so_far && !was_consulted(&report->outcome, ruling))
        return (Alternative){reading, &report->outcome, false, {0}};
    if (so_far && so_far->verdict != VERDICT_LEGAL)
        return (Alternative){reading, so_far, true, {0}};
    const Case *proposal = report->proposal;
    if (so_far) {
        Case *resumed = memcpy(arena_take(&report->arena, sizeof *resumed), proposal, sizeof *resumed);
        resumed->position = so_far->position;
        proposal = resumed;
    }
    Readings readings = proposal->readings;
    readings.chosen[ruling] = reading;
    Replay **after = *link;
    Outcome *outcome = next_replay(&after);
    judge(proposal, &readings, &report->outcome, outcome);
    Alternative alternative = alternative_of(report, reading, outcome);
    /* Most readings change nothing that is shown, and so leave their room to the next. */
    if (!alternative.differs && summaries_are_identical(outcome, &report->outcome))
        alternative.outcome = &report->outcome;
    else
        *link = after;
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
        .status = ruling_status(&report->proposal->position, ruling),
        .settled = follows_print(&report->proposal->position, ruling, reading_in_force(readings, ruling)),
        .alternatives = arena_take(&report->arena, (size_t)info->readings_count * sizeof(Alternative)),
    };
    for (int i = 0; i < info->readings_count; i++) {
        if (info->readings[i].id == consultation.reading)
            continue;
        const Alternative alternative = try_reading(report, ruling, info->readings[i].id, link);
        consultation.alternatives[consultation.alternative_count++] = alternative;
        consultation.decisive |= alternative.differs && !consultation.settled;
    }
    return consultation;
}

static Probe *probe_of(Report *report)
{
    if (!report->probe)
        report->probe = memory_zeroed(sizeof(Probe));
    return report->probe;
}

bool is_overturned(const Outcome *outcome, const Outcome *other)
{
    if (other->verdict == VERDICT_ERROR)
        return false;
    return other->verdict != outcome->verdict || other->result.winner != outcome->result.winner ||
           set_from_list(&other->result.winners) != set_from_list(&outcome->result.winners);
}

/* Goes on for as long as each ending overturns the verdict. */
static bool ending_overturns(const Path *path, void *report)
{
    return path->outcome->verdict != VERDICT_PENDING &&
           is_overturned(&((const Report *)report)->outcome, path->outcome);
}

/* One more question overturns nothing, unless its answers all do. */
static bool overturns(Report *report, const Case *contrary, const Outcome *other)
{
    enum { MOST_ENDINGS = 4 };
    if (!is_overturned(&report->outcome, other))
        return false;
    if (other->verdict != VERDICT_PENDING)
        return true;
    Explorer *explorer = &probe_of(report)->explorer;
    explorer->limit = MOST_ENDINGS;
    explore(explorer, contrary, ending_overturns, report);
    return ending_overturns(&(Path){.outcome = &explorer->outcome}, report);
}

/* Whichever faction joins an auction, the same question follows. Once is enough. */
static bool asks_the_same_again(const Report *report, const Outcome *other)
{
    for (size_t i = 0; other->verdict == VERDICT_PENDING && i < report->reversal_count; i++) {
        const Outcome *earlier = report->reversals[i].alternative.outcome;
        if (earlier->verdict == VERDICT_PENDING &&
            choice_keys_equal(&earlier->pending.key, &other->pending.key))
            return true;
    }
    return false;
}

static void judge_contrary(const Report *report, Premise premise, Case *contrary, Outcome *outcome)
{
    *contrary = *report->proposal;
    state_contrary(premise, contrary);
    /* A reaction that only the other game offers is declined. A pending verdict keeps its own question. */
    contrary->pass |= report->outcome.verdict != VERDICT_PENDING;
    judge(contrary, &contrary->readings, &report->outcome, outcome);
}

/* Any newcomer leaves the order of turns unknown, and so unchecked. That is not the doing of one faction. */
static bool any_faction_would_do(const Report *report, Premise premise, const Outcome *other,
                                 Outcome *scratch)
{
    const FactionSet involved = players_of(&report->proposal->position) | report->outcome.factions_missed;
    const Faction bystander = set_next((FactionSet)~involved, 0);
    if (premise.kind != PREMISE_NO_FACTION || other->verdict == VERDICT_PENDING || bystander >= FACTION_COUNT)
        return false;
    Case control;
    judge_contrary(report, (Premise){PREMISE_NO_FACTION, bystander}, &control, scratch);
    return scratch->verdict == other->verdict && is_overturned(&report->outcome, scratch);
}

static void try_contrary(Report *report, Premise premise, Replay ***link)
{
    Replay **after = *link;
    Outcome *outcome = next_replay(&after);
    Case contrary;
    judge_contrary(report, premise, &contrary, outcome);
    if (asks_the_same_again(report, outcome) || !overturns(report, &contrary, outcome))
        return;
    Replay **spare = after;
    const void *culprit = NULL;
    Diagnostic error;
    if (!validate_case(&contrary, &culprit, &error) ||
        any_faction_would_do(report, premise, outcome, next_replay(&spare)))
        return;
    *link = after;
    *ARENA_APPEND(&report->arena, report->reversals, report->reversal_count) =
        (Reversal){premise, alternative_of(report, NO_READING, outcome)};
}

/* Dune for Three is another game altogether, and Stronghold Cards are no part of the Basic one. */
static bool could_be_added(const Position *position, Module module)
{
    return module != MODULE_DUNE_FOR_THREE &&
           (module != MODULE_STRONGHOLD_CARDS || position->game == GAME_ADVANCED);
}

/* The model reads the game without a word, so that is always tried; the rest, only if they were looked for.
 */
static void try_premises(Report *report, Replay ***link)
{
    const Position *position = &report->proposal->position;
    /* A set-up makes the game what the case says, and so assumes nothing of it. */
    if (report->proposal->action_count && report->proposal->actions[0].kind == DO_SET_UP)
        return;
    /* Special forces are ordinary ones in the Basic game, where to name them would merely be refused. */
    const bool names_elite =
        report->proposal->action_count && report->proposal->actions[0].terms.forces.elite;
    if (report->proposal->game_inferred ? !names_elite : !position->game_known)
        try_contrary(report, (Premise){PREMISE_GAME, position->game}, link);
    for (Module module = 1; module < MODULE_COUNT; module++)
        if (report->outcome.modules_missed >> module & 1 && could_be_added(position, module))
            try_contrary(report, (Premise){PREMISE_NO_MODULE, module}, link);
    EACH_IN_SET (faction, report->outcome.factions_missed) {
        try_contrary(report, (Premise){PREMISE_NO_FACTION, faction}, link);
    }
}

static void begin(Report *report, const Case *proposal)
{
    arena_clear(&report->arena);
    report->proposal = proposal;
    report->earlier = NULL;
    report->viewer = ALL_SEEING;
    report->changes = (Changes){0};
    report->suggestion.kind = SUGGEST_NOTHING;
    report->consultation_count = report->reversal_count = 0;
    report->reversals = NULL;
}

static const Position *first_position(const Report *report)
{
    return report->earlier ? first_position(report->earlier) : &report->proposal->position;
}

static void take_over_declined(Outcome *outcome, const Outcome *earlier)
{
    const size_t count = earlier->declined_count + outcome->declined_count;
    Declined *all = arena_take_unzeroed(&outcome->arena, count * sizeof *all);
    for (size_t i = 0; i < count; i++) {
        const bool own = i >= earlier->declined_count;
        all[i] = own ? outcome->declined[i - earlier->declined_count] : earlier->declined[i];
        all[i].in_last_action &= own;
    }
    outcome->declined = all;
    outcome->declined_count = count;
}

static void add_consultation(Report *report, Ruling ruling, Replay ***link)
{
    if (report_consultation(report, ruling))
        return;
    report->consultations[report->consultation_count] = consult(report, ruling, link);
    report->consultation_count++;
}

/* Gives the link to the first replay that it has not used. */
static Replay **judge_every_reading(Report *report, const Case *proposal, const Report *earlier)
{
    begin(report, proposal);
    report->earlier = earlier;
    judge(proposal, &proposal->readings, NULL, &report->outcome);
    if (earlier)
        take_over_declined(&report->outcome, &earlier->outcome);
    Replay **link = &report->replays;
    if (report->outcome.verdict == VERDICT_ERROR)
        return link;
    report->changes = changes_between(first_position(report), &report->outcome.position, &report->arena);
    for (size_t i = 0; earlier && i < earlier->consultation_count; i++)
        add_consultation(report, earlier->consultations[i].ruling, &link);
    for (size_t i = 0; i < report->outcome.consulted_count; i++)
        add_consultation(report, report->outcome.consulted[i], &link);
    return link;
}

void report_judge(Report *report, const Case *proposal)
{
    Replay **link = judge_every_reading(report, proposal, NULL);
    if (report->outcome.verdict != VERDICT_ERROR)
        try_premises(report, &link);
}

void report_stretch(Report *report, const Case *proposal, const Report *earlier)
{
    judge_every_reading(report, proposal, earlier);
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
    find_nearest(probe_of(report), report->proposal, &report->outcome, report->viewer, &report->suggestion);
}

const Consultation *report_consultation(const Report *report, Ruling ruling)
{
    for (size_t i = 0; i < report->consultation_count; i++)
        if (report->consultations[i].ruling == ruling)
            return &report->consultations[i];
    return NULL;
}

bool report_reverses(const Report *report, Premise premise)
{
    for (size_t i = 0; i < report->reversal_count; i++)
        if (premises_equal(report->reversals[i].premise, premise))
            return true;
    return false;
}

bool report_turns_on(const Report *report, const Consultation *consultation)
{
    return consultation->decisive || report->viewer.limited;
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
    if (report->blind)
        report_free(report->blind);
    memory_free(report->blind);
    report->blind = NULL;
    if (report->probe)
        probe_free(report->probe);
    memory_free(report->probe);
    report->probe = NULL;
    outcome_free(&report->outcome);
    arena_free(&report->arena);
}

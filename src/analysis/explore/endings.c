#include "analysis/explore/endings.h"

#include "analysis/explore/view.h"

const Report *survey_report(Survey *survey, const Fork *last)
{
    Report *report = retrace(&survey->retracer, last);
    report_restrict(report, survey->explorer.viewer);
    return report;
}

/* Equal for positions that agree, which may differ in whether they state the reserves. */
static uint64_t ending_hash(const Position *position)
{
    Position stated = *position;
    EACH_FACTION (faction) {
        stated.factions[faction].reserves = (Group){0};
        stated.factions[faction].reserves_known = false;
    }
    return record_hash(&POSITION_RECORD, &stated);
}

static uint64_t hash_arg(uint64_t hash, const Arg *arg)
{
    switch (arg->kind) {
    case ARG_WORDS:
        return hash_bytes(hash, arg->words, strlen(arg->words));
    case ARG_IDS:
        return hash_bytes(hash, arg->ids.items, arg->ids.count * sizeof(Id));
    case ARG_FORCES:
        return hash_bytes(hash, &arg->forces, sizeof arg->forces);
    case ARG_CHOICE:
        return hash;
    default:
        return hash_bytes(hash, &arg->number, sizeof arg->number);
    }
}

/*
 * Of the steps that a limited viewer is told, in any order. Its position leaves out hands and spice, so these
 * alone tell some endings apart.
 */
static uint64_t events_hash(const Outcome *outcome, Viewer viewer)
{
    uint64_t sum = 0;
    for (size_t i = 0; viewer.limited && outcome->verdict != VERDICT_ILLEGAL && i < outcome->steps.count;
         i++) {
        const Say *step = &outcome->steps.items[i].say;
        if (!viewer_among(viewer, step->audience))
            continue;
        uint64_t hash = hash_bytes(0, step->text, strlen(step->text));
        for (int k = 0; k < SAY_ARGS && step->args[k].kind; k++)
            if (viewer_among(viewer, step->args[k].audience))
                hash = hash_arg(hash, &step->args[k]);
        sum += hash;
    }
    return sum;
}

static bool ends_as(const Survey *survey, const Ending *ending, const Outcome *seen)
{
    Outcome outcome = *survey->first_outcome;
    patch_apply(ending->outcome, &outcome);
    return outcomes_agree(&outcome, seen);
}

static Ending *ending_of(Survey *survey, const Outcome *outcome)
{
    Outcome seen = {.verdict = outcome->verdict,
                    .position = outcome->position,
                    .result = outcome->result,
                    .action_index = outcome->action_index,
                    .pending.key = outcome->pending.key};
    redact_position(&seen.position, survey->explorer.viewer);
    if (is_hidden_from(survey->explorer.viewer, &outcome->pending))
        seen.pending.key = (ChoiceKey){0};
    const uint64_t hash = ending_hash(&seen.position) + events_hash(outcome, survey->explorer.viewer);
    size_t *bucket = &survey->buckets[(hash >> 32) % ENDING_BUCKETS];
    for (size_t number = *bucket; number; number = survey->endings[number - 1].next_in_bucket)
        if (survey->endings[number - 1].hash == hash && ends_as(survey, &survey->endings[number - 1], &seen))
            return &survey->endings[number - 1];
    if (!survey->ending_count)
        survey->first_outcome = memcpy(arena_take(&survey->arena, sizeof seen), &seen, sizeof seen);
    Ending *ending = ARENA_APPEND(&survey->arena, survey->endings, survey->ending_count);
    *ending = (Ending){.outcome = patch_between(survey->first_outcome, &seen, sizeof seen, &survey->arena),
                       .hash = hash,
                       .next_in_bucket = *bucket};
    *bucket = survey->ending_count;
    return ending;
}

static void note_open_ended(Survey *survey, const ChoiceKey *key)
{
    for (size_t i = 0; i < survey->open_ended_count; i++)
        if (choice_keys_equal(&survey->open_ended[i], key))
            return;
    *ARENA_APPEND(&survey->arena, survey->open_ended, survey->open_ended_count) = *key;
}

static void note_assumption(Survey *survey, const Assumption *assumption)
{
    const Viewer viewer = survey->explorer.viewer;
    if (!viewer_among(viewer, assumption->say.audience) ||
        !viewer_sees_member(&survey->start.proposal.position, viewer, assumption->offset))
        return;
    for (size_t i = 0; i < survey->assumption_count; i++)
        if (survey->assumptions[i].offset == assumption->offset &&
            survey->assumptions[i].say.text == assumption->say.text)
            return;
    *ARENA_APPEND(&survey->arena, survey->assumptions, survey->assumption_count) = *assumption;
}

static void note_assumptions(const Outcome *outcome, void *survey)
{
    for (size_t i = 0; i < outcome->assumption_count; i++)
        note_assumption(survey, &outcome->assumptions[i]);
}

static bool note_path(const Path *path, void *context)
{
    Survey *survey = context;
    Ending *ending = ending_of(survey, path->outcome);
    *ARENA_APPEND(&survey->arena, ending->paths, ending->path_count) = (Way){path->last, path->odds};
    if (!survey->explorer.viewer.limited || path->outcome->verdict != VERDICT_ILLEGAL)
        note_assumptions(path->outcome, survey);
    for (const Fork *fork = path->last; fork; fork = fork->before) {
        survey->any_draw |= fork->drawn;
        survey->any_decision |= !fork->drawn;
        if (fork->open_ended)
            note_open_ended(survey, &fork->choice.key);
    }
    return true;
}

static bool same_answer(const Fork *a, const Fork *b)
{
    return a == b ||
           (a->action_index == b->action_index && choice_keys_equal(&a->choice.key, &b->choice.key) &&
            a->choice.answer.word == b->choice.answer.word &&
            (a->choice.answer.word ||
             records_equal(&TERMS_RECORD, &a->choice.answer.terms, &b->choice.answer.terms)));
}

/* Whether every decision on the path is also made on the other. */
static bool decided_within(const Fork *path, const Fork *other)
{
    for (; path; path = path->before) {
        const Fork *match = other;
        while (!path->drawn && match && !same_answer(path, match))
            match = match->before;
        if (!path->drawn && !match)
            return false;
    }
    return true;
}

static bool is_listed(const Ending *ending, const Fork *path)
{
    for (size_t i = 0; i < ending->way_count; i++)
        if (decided_within(path, ending->ways[i].last))
            return true;
    return false;
}

/* Paths that make the same decisions can part only at a draw, so their odds add up. */
static Odds odds_once_decided(const Ending *ending, const Fork *decisions)
{
    Odds sum = IMPOSSIBLE;
    for (size_t i = 0; i < ending->path_count; i++)
        if (decided_within(ending->paths[i].last, decisions))
            sum = odds_plus(sum, ending->paths[i].odds);
    return sum;
}

static bool has_draw(const Fork *path)
{
    return path && (path->drawn || has_draw(path->before));
}

static void find_ways(Survey *survey, Ending *ending)
{
    ending->ways = arena_take(&survey->arena, ending->path_count * sizeof(Way));
    for (size_t i = 0; i < ending->path_count; i++) {
        const Fork *path = ending->paths[i].last;
        if (!has_draw(path))
            ending->ways[ending->way_count++] = (Way){path, CERTAIN};
        else if (!is_listed(ending, path))
            ending->ways[ending->way_count++] =
                (Way){path, survey->explorer.capped ? (Odds){0} : odds_once_decided(ending, path)};
    }
}

void survey_endings(Survey *survey, const Case *proposal, size_t limit, Viewer viewer)
{
    arena_clear(&survey->arena);
    survey->endings = NULL;
    memset(survey->buckets, 0, sizeof survey->buckets);
    survey->open_ended = NULL;
    survey->assumptions = NULL;
    survey->assumption_count = 0;
    survey->ending_count = survey->open_ended_count = survey->first_action = 0;
    survey->any_decision = survey->any_draw = false;
    survey->action_count = proposal->action_count;
    survey->explorer.limit = limit;
    survey->explorer.viewer = viewer;
    survey->explorer.leap = note_assumptions;
    if (viewer.limited)
        survey->first_action = draft_as_seen(&survey->start, proposal, viewer);
    else
        draft_begin(&survey->start, proposal);
    retrace_begin(&survey->retracer, &survey->start.proposal);
    explore(&survey->explorer, &survey->start.proposal, note_path, survey);
    for (size_t i = 0; i < survey->ending_count; i++)
        find_ways(survey, &survey->endings[i]);
}

void survey_free(Survey *survey)
{
    explorer_free(&survey->explorer);
    draft_free(&survey->start);
    retracer_free(&survey->retracer);
    arena_free(&survey->arena);
}

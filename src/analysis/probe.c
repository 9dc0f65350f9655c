#include "analysis/probe.h"

#include "rules/judge.h"

/* Enough to try every sector or storm order that the table might name. */
enum { MOST_PATHS = 24 };

void probe_begin(Probe *probe, const Case *proposal, const Position *position)
{
    probe->proposal = (Case){.position = *position,
                             .action_count = 1,
                             .readings = proposal->readings,
                             .pass = true,
                             .live = proposal->live,
                             .seeded = proposal->live && proposal->seeded,
                             .seed = proposal->seed,
                             .asks_all = true,
                             .game_inferred = proposal->game_inferred};
    probe->explorer.limit = MOST_PATHS;
}

static bool is_carried_out(const Outcome *outcome)
{
    if (outcome->verdict == VERDICT_PENDING)
        return outcome->pending.plans != 0;
    return outcome->verdict == VERDICT_LEGAL && !outcome->result.prevented;
}

static bool look_further(const Path *path, void *context)
{
    (void)context;
    return !is_carried_out(path->outcome);
}

bool probe_allows(Probe *probe, const Action *candidate)
{
    probe->candidate = *candidate;
    probe->proposal.actions = &probe->candidate;
    /* Most ask nothing, and need no draft. */
    judge(&probe->proposal, &probe->proposal.readings, NULL, &probe->explorer.outcome);
    if (probe_outcome(probe)->verdict == VERDICT_PENDING)
        explore(&probe->explorer, &probe->proposal, look_further, NULL);
    probe->proposal.actions = NULL;
    return is_carried_out(probe_outcome(probe));
}

void probe_free(Probe *probe)
{
    explorer_free(&probe->explorer);
}

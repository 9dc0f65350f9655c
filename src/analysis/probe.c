#include "analysis/probe.h"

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
    Action action = *candidate;
    probe->proposal.actions = &action;
    explore(&probe->explorer, &probe->proposal, look_further, NULL);
    probe->proposal.actions = NULL;
    return is_carried_out(probe_outcome(probe));
}

void probe_free(Probe *probe)
{
    explorer_free(&probe->explorer);
}

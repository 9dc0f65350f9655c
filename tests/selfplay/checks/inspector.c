#include "rules/judge.h"
#include "selfplay/checks/checks.h"

const Outcome *judge_draft(Inspector *inspector)
{
    const Case *proposal = &inspector->draft.proposal;
    judge(proposal, &proposal->readings, NULL, &inspector->second);
    return &inspector->second;
}

void inspector_free(Inspector *inspector)
{
    finding_free(&inspector->finding);
    draft_free(&inspector->draft);
    outcome_free(&inspector->second);
}

bool outcome_cites(const Outcome *outcome, Rule rule)
{
    for (size_t i = 0; i < outcome->steps.count; i++)
        if (say_cites(&outcome->steps.items[i].say, rule))
            return true;
    return false;
}

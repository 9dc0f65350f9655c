/* What is the same for every action: whether it may be taken at all, and what follows any change. */
#include "rules/judge.h"

#include "judge/run.h"
#include "rules/common/consent.h"
#include "rules/common/in_force.h"
#include "rules/common/large_alliances.h"
#include "rules/rules.h"

#define BY_KIND(id, function) [id] = (function),

static void (*const JUDGED_BY[ACTION_KIND_COUNT])(Judgment *,
                                                  const Terms *) = {ACTION_KIND_JUDGED_BY(BY_KIND)};

static void check_timing(Judgment *j, ActionKind kind)
{
    require(j, now(j)->winners.count == 0,
            SAY(RULE_TURN_LENGTH, "the game is over: {0} won", LISTED(VOCABULARY_FACTION, now(j)->winners)));
    /* What `this_phase` says of another phase would only be misread. */
    if (!time_deed(j, (Deed){DEED_ACTION, kind}, NO_RULE) &&
        !bytes_are_zero(&now(j)->this_phase, sizeof(PhaseFacts)))
        stop_if_illegal(j);
    time_claims(j);
}

static void judge_action(Judgment *j, const Action *action)
{
    settle_with(j, settle);
    check_in_force(j);
    check_large_alliances(j, action->kind);
    note_unstated_nexus_cards(j);
    recall_commitments(j);
    check_timing(j, action->kind);
    seek_consents(j, action);
    if (in_variant(j))
        judge_in_variant(j, action, JUDGED_BY[action->kind]);
    else
        JUDGED_BY[action->kind](j, &action->terms);
    keep_bids_covered(j);
    stop_if_illegal(j);
    settle(j);
    audit_karama(j);
    lapse_karamas_on_one_use(j);
    audit_nexus_cards(j);
}

void judge(const Case *proposal, const Readings *readings, const Outcome *guide, Outcome *out)
{
    run_case(judge_action, proposal, readings, guide, out);
}

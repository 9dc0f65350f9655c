/* What happens as the Mentat Pause begins and ends. */
#include "rules/phases/mentat_pause/powers.h"
#include "rules/phases/mentat_pause/victory.h"
#include "rules/rules.h"

/* Each faction takes the spice that waits in front of its shield. */
static void collect_pending_spice(Judgment *j)
{
    EACH_PLAYER (faction, now(j)) {
        const int waiting = facts_of(j, faction)->spice_pending;
        if (!waiting)
            continue;
        pay(j, BANK, faction, waiting,
            SAY(RULE_MENTAT_PAUSE_SEQUENCE,
                "{0} [0:takes|take] the {1} spice in front of {0:its} shield behind it", FACTION(faction),
                NUMBER(waiting)));
        return_to_bank(j, faction, IN_FRONT_OF_SHIELD, waiting, UNDER(RULE_MENTAT_PAUSE_SEQUENCE));
    }
}

void begin_mentat_pause(Judgment *j)
{
    collect_pending_spice(j);
    inflation_turns_over(j);
}

void end_mentat_pause(Judgment *j)
{
    collect_pending_spice(j);
    settle_extortion(j);
    if (facts_of(j, HARKONNEN)->traitors_due && facts_of(j, MORITANI)->traitor_owed)
        draw_owed_traitors_first(j);
    moritani_replaces_traitor(j);
    replace_betrayed_traitors(j);
    check_victory(j);
}

void judge_victory(Judgment *j, const Terms *terms)
{
    (void)terms;
    if (!check_victory(j))
        headline(j, NOTE("nobody has won, and the game goes on"));
    if (now(j)->phase)
        PHASE_NOTE(j, done) = true;
}

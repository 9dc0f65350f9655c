/* The beginning and the end of the Revival phase. */
#include "rules/phases/revival/cycle.h"
#include "rules/phases/revival/powers.h"
#include "rules/rules.h"

void revival_begins(Judgment *j)
{
    note_how_tleilax_began(j);
}

/* A round that Duke Vidal has opened is written down now, since a later Karama on him cannot close it. */
void revival_ends(Judgment *j)
{
    if (!playing(j, ECAZ))
        return;
    if (!has_none_left(j, ECAZ))
        keep_revival_open(j, ECAZ);
    if (!facts_of(j, ECAZ)->this_turn.ambassadors_placed &&
        !is_cancelled(j, ECAZ, RULE_ECAZ_AMBASSADOR_PLACEMENT))
        say(j,
            SAY(RULE_EXPANSION_TURN_REVIVAL, "Ecaz's chance to place Ambassadors this turn passes unused"));
}

/* What every file of rules works with. */
#ifndef MENTAT_RULES_RULES_H
#define MENTAT_RULES_RULES_H

#include "base/memory.h"
#include "judge/ask.h"
#include "judge/cards.h"
#include "judge/clock.h"
#include "judge/facts.h"
#include "judge/forces.h"
#include "judge/live.h"
#include "judge/notes.h"
#include "judge/seal.h"
#include "judge/spice.h"
#include "rules/common/alliances.h"
#include "rules/common/devastation.h"
#include "rules/common/hands.h"
#include "rules/common/karama.h"
#include "rules/common/leaders.h"
#include "rules/common/payment.h"
#include "rules/common/settle.h"
#include "rules/common/spending.h"
#include "rules/common/traitors.h"
#include "rules/common/treachery_deck.h"
#include "rules/queries.h"

/* The functions that model/fields/ names: one for each action, each play, and each end of a phase. */
#define DECLARE_ACTION(id, function) void function(Judgment *j, const Terms *terms);
#define DECLARE_WINDOW(id, function) void function(Judgment *j);
ACTION_KIND_JUDGED_BY(DECLARE_ACTION)
PLAY_JUDGED_BY(DECLARE_ACTION)
PHASE_BEGINS(DECLARE_WINDOW)
PHASE_ENDS(DECLARE_WINDOW)

static inline int least(int a, int b)
{
    return a < b ? a : b;
}

#endif

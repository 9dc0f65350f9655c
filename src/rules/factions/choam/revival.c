#include "rules/factions/choam/revival.h"

#include "rules/factions/choam/worthless.h"
#include "rules/phases/revival/allowance.h"
#include "rules/rules.h"

bool choam_revives_cheaply(const Judgment *j, Faction faction)
{
    return faction == CHOAM && !is_cancelled(j, CHOAM, RULE_CHOAM_REVIVAL);
}

static bool deny_free_revival(Judgment *j, Faction target)
{
    const Rule rule = RULE_CHOAM_LA_LA_LA;
    if (!choam_plays_worthless(j, CARD_LA_LA_LA, rule))
        return false;
    settle_revivals_bought(j, target);
    amend(j, SAY(rule, "{0} [0:loses|lose] {0:its} free revival for this phase", FACTION(target)))
        ->factions[target]
        .this_turn.free_revival_denied = true;
    return true;
}

void choam_answers_revival(Judgment *j, const Revival *revival, bool takes_free)
{
    if (revival->by == CHOAM && group_size(revival->forces))
        advantage(j, CHOAM, RULE_CHOAM_REVIVAL);
    if (!takes_free)
        rule_out(j, CHOAM, QUESTION_LA_LA_LA, NO_FACTION,
                 SAY(RULE_CHOAM_LA_LA_LA, "{0} [0:takes|take] no free revival here for La, La, La to deny",
                     FACTION(revival->by)));
    else if (claimed(j, CHOAM, QUESTION_LA_LA_LA))
        deny_free_revival(j, revival->by);
}

void play_la_la_la(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_CHOAM_LA_LA_LA;
    if (terms->by != CHOAM)
        refuse(j, SAY(rule, "La, La, La is a Worthless Card, with a special effect only for CHOAM"));
    if (!terms->faction)
        bad_case(j, &terms->card, NOTE("La, La, La is not aimed at anyone"), "add `faction: WHO`");
    require_phase(j, PHASE_REVIVAL, rule);
    if (!deny_free_revival(j, terms->faction))
        prevent(j, NOTE("a Karama stops La, La, La, and CHOAM keeps the card"));
    headline(j, NOTE("CHOAM denies {0} {0:its} free revival with La, La, La", FACTION(terms->faction)));
}

#include "rules/factions/moritani/new_traitor.h"

#include "rules/common/traitors.h"
#include "rules/rules.h"

/* Where the position does not say which card was shown, it is one of a faction that has been hit. */
static Leader card_shown(const Judgment *j)
{
    const FactionFacts *facts = facts_of(j, MORITANI);
    Leader likely = facts->traitors.count == 1 ? facts->traitors.items[0] : NO_LEADER;
    for (int i = 0; i < facts->traitors.count; i++) {
        const Leader card = facts->traitors.items[i];
        if (list_has(&facts->traitors_set_aside, card))
            return card;
        if (list_has(&facts->assassinated, leader_info(card)->faction))
            likely = card;
    }
    return likely;
}

void moritani_replaces_traitor(Judgment *j)
{
    const Rule rule = RULE_MORITANI_ASSASSINATE_REPLACEMENT;
    if (!facts_of(j, MORITANI)->traitor_owed)
        return;
    const Leader shown = card_shown(j);
    FactionFacts *facts = &amend(j, SAY(RULES(rule, RULE_EXPANSION_TURN_MENTAT_PAUSE),
                                        "Moritani lays the Traitor Card that it showed face up, out of play"))
                               ->factions[MORITANI];
    facts->traitor_owed = false;
    if (list_remove(&facts->traitors, shown) && shown != LEADER_UNKNOWN)
        list_include(&facts->traitors_set_aside, shown);
    deal_traitor(j, MORITANI, rule);
}

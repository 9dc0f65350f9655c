#include "rules/modules/discoveries/ornithopter.h"

#include "rules/rules.h"

void ornithopter_token_range(const Judgment *j, const Move *move, Range *range)
{
    if (peek_claim(j, move->by, QUESTION_ORNITHOPTER))
        *range = (Range){RANGE_BY_AIR, RULE_DISCOVERY_ORNITHOPTER, NO_FACTION, NO_RULE};
}

void use_ornithopter_token(Judgment *j, const Move *move)
{
    const Rule rule = RULE_DISCOVERY_ORNITHOPTER;
    if (!claimed(j, move->by, QUESTION_ORNITHOPTER))
        return;
    require(j, facts_of(j, move->by)->ornithopter_token,
            SAY(rule, "{0} [0:does|do] not hold the Ornithopter token", FACTION(move->by)));
    amend(j, SAY(rule, "{0} [0:gives|give] up the Ornithopter token to move up to {1} territories",
                 FACTION(move->by), NUMBER(RANGE_BY_AIR)))
        ->factions[move->by]
        .ornithopter_token = false;
    list_include(&amend(j, UNDER(rule))->decks.discoveries_spent, DISCOVERY_ORNITHOPTER);
}

/* How far a group may move. */
#include "rules/phases/movement/access.h"
#include "rules/phases/movement/powers.h"
#include "rules/rules.h"

static Territory city_held(const Judgment *j, Faction faction)
{
    if (set_has(occupants_of(now(j), TERRITORY_ARRAKEEN), faction))
        return TERRITORY_ARRAKEEN;
    return set_has(occupants_of(now(j), TERRITORY_CARTHAG), faction) ? TERRITORY_CARTHAG : NO_TERRITORY;
}

static Range usual_range(Judgment *j, const Move *move)
{
    Range range = {RANGE_ON_FOOT, RULE_MOVEMENT_RANGE, NO_FACTION, NO_RULE};
    if (move->leaving == STANCE_ADVISORS)
        return range;
    if (city_held(j, move->by))
        return (Range){RANGE_BY_AIR, RULE_MOVEMENT_ORNITHOPTERS, NO_FACTION, NO_RULE};
    fremen_range(j, move, &range);
    ixian_range(move, &range);
    variant_range(j, move, &range);
    return range;
}

static bool may_fly(Judgment *j, const Move *move)
{
    return move->leaving != STANCE_ADVISORS ||
           reading(j, RULING_ADVISORS_ORNITHOPTER_CARD) == READING_MAY_FLY;
}

static Range extended(Judgment *j, const Move *move, int needed, Range range)
{
    const TurnFacts *turn = &facts_of(j, move->by)->this_turn;
    if (needed > range.territories && may_fly_far(turn) && !move->on_foot &&
        range.territories < RANGE_BY_AIR && may_fly(j, move))
        range = (Range){RANGE_BY_AIR, RULE_CARD_ORNITHOPTER, NO_FACTION, NO_RULE};
    if (ornithopter_token_is_claimed(j, move->by) && may_fly(j, move))
        range = (Range){RANGE_BY_AIR, RULE_DISCOVERY_ORNITHOPTER, NO_FACTION, NO_RULE};
    kulon_range(j, move, needed, &range);
    planetologist_range(j, move, needed, &range);
    return range;
}

Range range_of(Judgment *j, const Move *move, int needed)
{
    const Range usual = usual_range(j, move);
    if (usual.advantage_of && (is_cancelled(j, usual.advantage_of, usual.rule) ||
                               karama_is_aimed_at(j, usual.rule) || fremen_betrayal_is_claimed(j, move))) {
        /* A card or a skill may still carry the group as far as the stopped advantage would have. */
        const Range unaided =
            extended(j, move, needed, (Range){RANGE_ON_FOOT, usual.rule, usual.advantage_of, NO_RULE});
        if (needed <= unaided.territories)
            return unaided;
    }
    return extended(j, move, needed, usual);
}

static void explain_ornithopters(Judgment *j, Faction faction)
{
    const Territory city = city_held(j, faction);
    const bool shared =
        co_occupy(j, faction, ally(j, faction)) && set_has(occupants_of(now(j), city), ally(j, faction));
    say(j, SAY(RULES(RULE_MOVEMENT_ORNITHOPTERS, shared ? RULE_ECAZ_OCCUPY_CITIES : NO_RULE),
               "with forces in {0}, {1} [1:has|have] ornithopters and may move up to {2} territories",
               TERRITORY(city), FACTION(faction), NUMBER(RANGE_BY_AIR)));
}

static bool relies_on_advantage(const Move *move, Range range)
{
    return range.advantage_of && move->route.length > RANGE_ON_FOOT + (range.extended_by != NO_RULE);
}

static void use_advantage(Judgment *j, const Move *move, Range range)
{
    if (relies_on_advantage(move, range)) {
        advantage_required(j, range.advantage_of, range.rule);
        say(j, SAY(range.rule, "on foot, {0} may move this group {1} territories", FACTION(move->by),
                   NUMBER(range.territories - (range.extended_by != NO_RULE))));
    } else if (karama_is_aimed_at(j, range.rule)) {
        advantage(j, range.advantage_of, range.rule);
    }
}

void use_range(Judgment *j, const Move *move, Range range)
{
    fremen_range_betrayed(j, move, relies_on_advantage(move, range));
    use_ornithopter_token(j, move);
    if (range.advantage_of)
        use_advantage(j, move, range);
    else if (range.rule == RULE_MOVEMENT_ORNITHOPTERS && move->route.length > RANGE_ON_FOOT)
        explain_ornithopters(j, move->by);
    if (range.extended_by)
        say(j, SAY(range.extended_by, "\"{0}\" adds one territory to the range",
                   WORDS(prose(rule_info(range.extended_by)->title))));
    if (range.rule == RULE_CARD_ORNITHOPTER)
        amend(j, SAY(range.rule, "the Ornithopter card carries this group up to {0} territories",
                     NUMBER(RANGE_BY_AIR)))
            ->factions[move->by]
            .this_turn.flight = NO_FLIGHT;
}

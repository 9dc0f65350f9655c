#include "rules/modules/skills/movement.h"

#include "rules/modules/skills/skills.h"
#include "rules/rules.h"

bool smuggler_applies(Judgment *j, const Shipment *shipment)
{
    return shipment->off_planet && shipment->end == END_ARRAKIS && shipment->paid_for > 1 &&
           !factions_in(now(j), territory_of(shipment->to)) && has_skill(j, shipment->by, SKILL_SMUGGLER);
}

bool smuggler_adds_one(Judgment *j, Shipment *shipment)
{
    const bool smuggling = smuggler_applies(j, shipment);
    shipment->paid_for -= smuggling;
    return smuggling;
}

static int territories_left(const Move *move)
{
    List territories = {0};
    for (int i = 0; i < move->from.count; i++)
        list_include(&territories, territory_of(move->from.places[i]));
    return territories.count;
}

bool planetologist_joins(Judgment *j, const Move *move)
{
    return territories_left(move) == 2 && has_skill(j, move->by, SKILL_PLANETOLOGIST);
}

void planetologist_range(Judgment *j, const Move *move, int needed, Range *range)
{
    if (needed <= range->territories || range->territories >= RANGE_BY_AIR || territories_left(move) > 1 ||
        !has_skill(j, move->by, SKILL_PLANETOLOGIST))
        return;
    range->territories++;
    range->extended_by = RULE_SKILL_PLANETOLOGIST;
}

static void take_one_spice(Judgment *j, Faction faction, Territory territory)
{
    EACH_PLACE_OF (place, territory) {
        if (now(j)->board[place].spice) {
            take_spice(j, place, faction, 1,
                       SAY(RULE_SKILL_SANDMASTER, "{0's} Sandmaster takes 1 spice from {1}", FACTION(faction),
                           TERRITORY(territory)));
            return;
        }
    }
}

static bool sandmaster_collects(Judgment *j, Faction faction)
{
    return has_skill(j, faction, SKILL_SANDMASTER) && !withheld(j, faction, QUESTION_SANDMASTER);
}

void skills_after_move(Judgment *j, const Move *move)
{
    if (planetologist_joins(j, move))
        say(j, SAY(RULE_SKILL_PLANETOLOGIST, "{0's} Planetologist lets one move draw on two territories",
                   FACTION(move->by)));
    if (!sandmaster_collects(j, move->by))
        return;
    for (int i = 0; i < move->route.crossed.count; i++)
        take_one_spice(j, move->by, move->route.crossed.items[i]);
    take_one_spice(j, move->by, territory_of(move->to));
}

void sandmaster_at_destination(Judgment *j, Faction faction, Territory territory)
{
    if (!spice_in(now(j), territory) || !sandmaster_collects(j, faction))
        return;
    if (reading(j, RULING_SANDMASTER_WORM_RIDE) == READING_ANY_MOVE)
        take_one_spice(j, faction, territory);
    else
        say(j, SAY(RULE_SKILL_SANDMASTER, "a Sandmaster collects only on an ordinary move"));
}

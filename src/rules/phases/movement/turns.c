#include "rules/phases/movement/turns.h"

#include "rules/entry/entry.h"
#include "rules/phases/movement/access.h"
#include "rules/phases/movement/powers.h"
#include "rules/rules.h"

bool has_begun_turn(const Judgment *j, Faction faction)
{
    return facts_of(j, faction)->this_turn.shipped || facts_of(j, faction)->this_turn.moves;
}

bool turns_are_tracked(const Judgment *j)
{
    const PhaseFacts *phase = &now(j)->this_phase;
    return !phase->unordered && (phase->acting || phase->finished.count);
}

Faction next_to_ship(const Judgment *j, FactionSet skipped)
{
    const PhaseFacts *phase = &now(j)->this_phase;
    const List order = storm_order_of(now(j));
    skipped |= set_from_list(&phase->finished);
    if (players_of(now(j)) & ~(skipped | set_from_list(&order) | set_of(phase->going_last)))
        return NO_FACTION;
    for (int i = 0; i < order.count; i++)
        if (!set_has(skipped, order.items[i]) && order.items[i] != phase->going_last)
            return order.items[i];
    return set_has(skipped, phase->going_last) ? NO_FACTION : phase->going_last;
}

Faction whose_turn_to_ship(const Judgment *j)
{
    if (!turns_are_tracked(j))
        return NO_FACTION;
    return now(j)->this_phase.acting ? now(j)->this_phase.acting : next_to_ship(j, 0);
}

void check_turn(Judgment *j, Faction faction)
{
    const Faction due = whose_turn_to_ship(j);
    if (list_has(&now(j)->this_phase.finished, faction))
        violate(j, SAY(RULE_SHIPMENT_ORDER, "{0} [0:has|have] finished shipping and moving for this turn",
                       FACTION(faction)));
    else if (due && due != faction && !guild_changes_order(j, faction, due))
        violate(j,
                SAY(RULES(RULE_SHIPMENT_ORDER, faction == GUILD ? RULE_GUILD_TURN_ORDER : NO_RULE),
                    "it is {0's} turn to ship and move, until {0:it} [0:has|have] finished", FACTION(due)));
    else if (!due && players_of(now(j)) != set_of(faction) && current_action(j)->kind != DO_FINISH)
        assume(j, &now(j)->this_phase.acting,
               routine(NOTE("each faction ships and moves in its proper turn")));
}

void take_turn(Judgment *j, Faction faction)
{
    stop_if_illegal(j);
    guild_chooses_turn(j, faction, whose_turn_to_ship(j));
}

static void end_turn(Judgment *j, Faction faction)
{
    raise_waiting_reactions(j, faction);
    part_from_ally(j, faction);
    settle(j);
}

void judge_finish(Judgment *j, const Terms *terms)
{
    const Faction faction = terms->by;
    check_turn(j, faction);
    take_turn(j, faction);
    const Say *step =
        SAY(RULE_SHIPMENT_ORDER, "{0} [0:finishes|finish] shipping and moving", FACTION(faction));
    headline(j, step);
    say(j, step);
    end_turn(j, faction);

    const bool tracked = turns_are_tracked(j);
    PhaseFacts *phase = &amend(j, UNDER(RULE_SHIPMENT_ORDER))->this_phase;
    list_add(&phase->finished, faction);
    phase->moment = MOMENT_MOVEMENT_SHIPMENT;
    phase->unordered = !tracked;
    phase->acting = tracked ? next_to_ship(j, 0) : NO_FACTION;
}

/* A position that gives every seat is a whole game, so its turns are checked from here on. */
void movement_begins(Judgment *j)
{
    const Faction first = next_to_ship(j, 0);
    if (first && order_by_seats(now(j)).count)
        amend(j, SAY(RULE_SHIPMENT_ORDER, "{0} [0:is|are] first to ship and move", FACTION(first)))
            ->this_phase.acting = first;
    atreides_foresee_spice(j);
}

void movement_ends(Judgment *j)
{
    const FactionSet waiting = players_of(now(j)) & (FactionSet)~set_from_list(&now(j)->this_phase.finished);
    const List order = storm_order_of(now(j));
    FactionSet left = waiting;
    for (int i = 0; left; i++) {
        const Faction faction = i < order.count ? order.items[i] : set_next(left, 0);
        if (!set_has(left, faction))
            continue;
        left &= (FactionSet)~set_of(faction);
        end_turn(j, faction);
    }
    if (playing(j, MORITANI))
        say(j, SAY(RULE_EXPANSION_TURN_SHIPMENT,
                   "everyone has finished, so Moritani's claim to Duke Vidal is checked"));
    moritani_gains_vidal(j);
}

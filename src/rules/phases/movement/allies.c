/* Allies who find themselves in one territory. */
#include "rules/phases/movement/access.h"
#include "rules/phases/movement/turns.h"
#include "rules/rules.h"

bool may_stop_over(Judgment *j, Faction faction, Territory territory)
{
    const TurnFacts *turn = &facts_of(j, faction)->this_turn;
    if (!meets_ally(j, faction, territory) || turn->moves > 0)
        return false;
    if (turn->hajr || known_to_hold(j, faction, CARD_HAJR))
        return reading(j, RULING_HAJR_ALLY_STOPOVER) == READING_ALLOWED;
    if (!facts_of(j, faction)->hand_known)
        assume(j, &facts_of(j, faction)->hand,
               NOTE("{0} [0:holds|hold] no Hajr with which to move on", FACTION(faction)));
    return false;
}

static const Visit *visit_to(const Judgment *j, Faction faction, Territory territory)
{
    const TurnFacts *turn = &facts_of(j, faction)->this_turn;
    for (int i = 0; i < turn->visits_count; i++)
        if (turn->visits[i].territory == territory)
            return &turn->visits[i];
    return NULL;
}

void note_visit(Judgment *j, Faction faction, Territory territory, Group had, Rule rule)
{
    if (!meets_ally(j, faction, territory) || is_homeworld(territory))
        return;
    const bool known = visit_to(j, faction, territory);
    TurnFacts *turn =
        &amend(j, headlined(SAY(rule,
                                "{0's} ally {1} [1:is|are] in {2}, so these forces must move on before "
                                "{0} [0:finishes|finish]",
                                FACTION(faction), FACTION(ally(j, faction)), TERRITORY(territory))))
             ->factions[faction]
             .this_turn;
    headline(j, NOTE("these forces must move on this turn, as {0's} ally is there", FACTION(faction)));
    if (!known && turn->visits_count < COUNT_OF(turn->visits))
        turn->visits[turn->visits_count++] = (Visit){territory, had};
}

static void lose_all(Judgment *j, Faction faction, Territory territory, const Say *why)
{
    if (faction == RICHESE)
        reveal_no_field_in(j, territory, RULE_RICHESE_NO_FIELD_LOSSES);
    say(j, why);
    kill_all_forces(j, faction, territory, CITE(why->rules[0]));
    headline(j, NOTE("{0} [0:loses|lose] {0:its} forces in {1} for staying with {0:its} ally",
                     FACTION(faction), TERRITORY(territory)));
}

static void lose_arrivals(Judgment *j, Faction faction, Territory territory, Group had)
{
    if (faction == RICHESE && !had.no_field)
        reveal_no_field_in(j, territory, RULE_RICHESE_NO_FIELD_LOSSES);
    const Group all = forces_in(now(j), faction, territory);
    Group excess =
        group_minus(all, all.advisors ? group_as(had, STANCE_ADVISORS) : group_as(had, STANCE_FIGHTERS));
    say(j, SAY(RULE_ALLIANCE_SHIP_THROUGH,
               "{0} did not move on from {0:its} ally in {1}, and [0:loses|lose] those who came this turn",
               FACTION(faction), TERRITORY(territory)));
    EACH_PLACE_OF (place, territory) {
        const Group here = forces_at(j, faction, place), lost = group_minus(here, group_minus(here, excess));
        if (group_size(lost))
            kill_forces(j, faction, place, lost, CITE(RULE_ALLIANCE_SHIP_THROUGH));
        excess = group_minus(excess, lost);
    }
}

static void end_visit(Judgment *j, Faction faction, Territory territory)
{
    const Visit *visit = visit_to(j, faction, territory);
    if (!visit || group_size(forces_in(now(j), faction, territory)) <= group_size(visit->had))
        return;
    if (reading(j, RULING_ALLY_VISITOR_STAYS) == READING_ARRIVALS_LOST)
        lose_arrivals(j, faction, territory, visit->had);
    else
        lose_all(j, faction, territory,
                 SAY(RULE_ALLIANCE_SHIP_THROUGH, "{0} came to {0:its} ally in {1} and did not move on",
                     FACTION(faction), TERRITORY(territory)));
}

static bool acts_second(Judgment *j, Faction faction)
{
    const Faction partner = ally(j, faction);
    if (list_has(&now(j)->this_phase.finished, partner))
        return true;
    return !(turns_are_tracked(j) && current_action(j)->kind == DO_FINISH) && precedes(j, partner, faction);
}

static void separate(Judgment *j, Faction faction, Territory territory)
{
    const Faction partner = ally(j, faction);
    const bool new_allies = facts_of(j, faction)->this_turn.allied || facts_of(j, partner)->this_turn.allied;
    const Reading deadline = new_allies ? reading(j, RULING_NEW_ALLIES_DEADLINE) : NO_READING;
    if (deadline == READING_NEXT_TURN) {
        say(j, SAY(RULE_ALLIANCE_SEPARATION,
                   "{0} and {1} allied only this turn, and have until the next to part in {2}",
                   FACTION(faction), FACTION(partner), TERRITORY(territory)));
    } else if (deadline == READING_EACH_OWN_TURN || acts_second(j, faction) ||
               reading(j, RULING_NEW_ALLIES_DEADLINE) == READING_EACH_OWN_TURN) {
        lose_all(j, faction, territory,
                 SAY(RULE_ALLIANCE_SEPARATION,
                     "{0} [0:has|have] finished moving and still [0:shares|share] {1} with {0:its} ally {2}",
                     FACTION(faction), TERRITORY(territory), FACTION(partner)));
    } else {
        say(j, SAY(RULE_ALLIANCE_SEPARATION,
                   "{0} [0:acts|act] first and may stay in {1}; it is for {2} to leave", FACTION(faction),
                   TERRITORY(territory), FACTION(partner)));
    }
}

void part_from_ally(Judgment *j, Faction faction)
{
    const Faction partner = ally(j, faction);
    EACH_TERRITORY (territory) {
        if (is_homeworld(territory) || !group_size(forces_in(now(j), faction, territory)))
            continue;
        if (co_occupy(j, faction, partner) && territory != TERRITORY_POLAR_SINK &&
            set_has(factions_in(now(j), territory), partner))
            say(j, SAY(RULE_ECAZ_OCCUPY, "{0} may stay with {1} in {2}, and loses nothing", FACTION(faction),
                       FACTION(partner), TERRITORY(territory)));
        if (!meets_ally(j, faction, territory))
            continue;
        end_visit(j, faction, territory);
        if (group_size(forces_in(now(j), faction, territory)))
            separate(j, faction, territory);
    }
}

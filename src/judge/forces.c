#include "judge/forces.h"

#include "judge/facts.h"
#include "judge/state.h"
#include "model/variant.h"

Group forces_at(Judgment *j, Faction faction, Place place)
{
    if (place != PLACE_RESERVES)
        return now(j)->board[place].forces[faction];
    const FactionFacts *facts = facts_of(j, faction);
    if (!facts->reserves_known)
        assume(j, &facts->reserves,
               routine(NOTE("all {0's} forces that are not on the board or in the Tanks are in reserve",
                            FACTION(faction))));
    return reserves_of(now(j), faction);
}

static void check_kinds(Judgment *j, Faction faction, Group forces)
{
    if (forces.advisors && faction != BENE_GESSERIT)
        refuse(j, SAY(RULE_BENE_GESSERIT_ADVISORS, "only the Bene Gesserit have advisors"));
    if (forces.no_field && faction != RICHESE)
        refuse(j, SAY(RULE_RICHESE_NO_FIELD, "only Richese has No-Field tokens"));
}

static bool is_unaccounted_for(const Judgment *j, Faction faction, Group wanted)
{
    return !facts_of(j, faction)->reserves_known && !group_size(forces_on_board(now(j), faction)) &&
           group_tokens(wanted) <= group_tokens(reserves_of(now(j), faction)) &&
           wanted.elite <= reserves_of(now(j), faction).elite;
}

static void suppose_forces(Judgment *j, Faction faction, Place place, Group forces)
{
    check_kinds(j, faction, forces);
    const bool battle = current_action(j)->kind == DO_BATTLE;
    const char *text = battle && !current_action(j)->terms.in ? "{0} [0:has|have] {1} in the battle"
                                                              : "{0} [0:has|have] {1} in {2}";
    assume(j, &now(j)->board[place].forces[faction],
           routine_if(!battle, NOTE(text, FACTION(faction), FORCES(faction, forces), PLACE(place))));
    supply_fact(j)->board[place].forces[faction] = forces;
}

void presume_forces(Judgment *j, Faction faction, Place place, Group forces)
{
    if (place != PLACE_RESERVES && group_size(forces) && is_unaccounted_for(j, faction, forces))
        suppose_forces(j, faction, place, forces);
}

void presume_parts(Judgment *j, Faction faction, const Origin *origin)
{
    Group all = {0};
    for (int i = 0; i < origin->count; i++)
        all = group_plus(all, origin->parts[i].forces);
    const bool unaccounted = is_unaccounted_for(j, faction, all);
    for (int i = 0; unaccounted && i < origin->count; i++)
        suppose_forces(j, faction, origin->parts[i].place, origin->parts[i].forces);
}

void presume_sector(Judgment *j, Faction faction, Place place)
{
    const Place whole = whole_of(territory_of(place));
    const Group unplaced = now(j)->board[whole].forces[faction];
    if (place == whole || !group_size(unplaced) || group_size(now(j)->board[place].forces[faction]))
        return;
    if (faction == ATREIDES)
        carry_atreides_tokens(supply_fact(j), whole, place);
    supply_fact(j)->board[whole].forces[faction] = (Group){0};
    suppose_forces(j, faction, place, unplaced);
}

void presume_in_tanks(Judgment *j, Faction faction, Group forces)
{
    const FactionFacts *facts = facts_of(j, faction);
    if (!group_size(forces) || group_size(facts->tanks) || !is_unaccounted_for(j, faction, forces))
        return;
    assume(j, &facts->tanks,
           routine(NOTE("{0} [0:has|have] {1} in the Tanks", FACTION(faction), FORCES(faction, forces))));
    supply_fact(j)->factions[faction].tanks = forces;
}

bool is_left_unsaid(const Judgment *j, Leader leader)
{
    return !j->proposal->live && !j->proposal->leader_stated[leader] &&
           bytes_are_zero(&now(j)->leaders[leader], sizeof(LeaderFacts));
}

void presume_dead(Judgment *j, Faction home, Leader leader)
{
    if (!is_left_unsaid(j, leader) || !is_unaccounted_for(j, home, (Group){0}))
        return;
    EACH_LEADER (other) {
        if (now(j)->leaders[other].in_tanks && leader_info(other)->faction == leader_info(leader)->faction)
            return;
    }
    if (!taken_as_playing(j, home))
        return;
    assume(j, &now(j)->leaders[leader].in_tanks, NOTE("{0} is in the Tanks", LEADER(leader)));
    supply_fact(j)->leaders[leader].in_tanks = true;
}

static Group off_the_board(Group forces)
{
    forces.no_field = NO_NO_FIELD;
    return group_as(forces, STANCE_FIGHTERS);
}

/* Reserves that were left out are worked out and stated before they first change. */
static Group *pool(Judgment *j, Faction faction, Place place)
{
    Position *position = supply_fact(j);
    if (place != PLACE_RESERVES)
        return &position->board[place].forces[faction];
    position->factions[faction].reserves = forces_at(j, faction, place);
    position->factions[faction].reserves_known = true;
    return &position->factions[faction].reserves;
}

static void check_present(Judgment *j, Faction faction, Place place, Group forces, const Say *why)
{
    check_kinds(j, faction, forces);
    const Group present = forces_at(j, faction, place);
    if (!group_contains(present, place == PLACE_RESERVES ? off_the_board(forces) : forces))
        refuse_under(j, why,
                     NOTE("{0} [0:has|have] {1} in {2}, not {3}", FACTION(faction), FORCES(faction, present),
                          PLACE(place), FORCES(faction, forces)));
}

void move_forces(Judgment *j, Faction faction, Place from, Place to, Group forces, Stance stance,
                 const Say *why)
{
    check_present(j, faction, from, forces, why);
    amend_worded(j, why,
                 NOTE("{0} [0:takes|take] {1} from {2} to {3}", FACTION(faction), FORCES(faction, forces),
                      PLACE(from), PLACE(to)));
    Group *source = pool(j, faction, from), *target = pool(j, faction, to);
    if (from != PLACE_RESERVES && forces.no_field)
        forces.no_field = source->no_field;
    *source = group_minus(*source, from == PLACE_RESERVES ? off_the_board(forces) : forces);
    const Group landed = stance ? group_as(forces, stance) : forces;
    *target = group_plus(*target, to == PLACE_RESERVES ? off_the_board(forces) : landed);
}

static void put_in_tanks(Judgment *j, Faction faction, Place place, Group forces)
{
    Group *source = pool(j, faction, place), *tanks = &supply_fact(j)->factions[faction].tanks;
    *source = group_minus(*source, forces);
    *tanks = group_plus(*tanks, off_the_board(forces));
}

void kill_forces(Judgment *j, Faction faction, Place place, Group forces, const Say *why)
{
    check_present(j, faction, place, forces, why);
    amend_worded(j, why,
                 NOTE("{0} [0:loses|lose] {1} in {2} to the Tanks", FACTION(faction), FORCES(faction, forces),
                      PLACE(place)));
    put_in_tanks(j, faction, place, forces);
}

Group kill_all_forces(Judgment *j, Faction faction, Territory territory, const Say *why)
{
    const Group all = forces_in(now(j), faction, territory);
    if (!group_size(all))
        return all;
    amend_worded(j, why,
                 NOTE("{0} [0:loses|lose] {1} in {2} to the Tanks", FACTION(faction), FORCES(faction, all),
                      TERRITORY(territory)));
    EACH_PLACE_OF (place, territory) {
        put_in_tanks(j, faction, place, forces_at(j, faction, place));
    }
    return all;
}

void return_from_tanks(Judgment *j, Faction faction, Group forces, const Say *why)
{
    const Group dead = facts_of(j, faction)->tanks;
    if (!group_contains(dead, forces))
        refuse_under(j, why,
                     NOTE("{0} [0:has|have] {1} in the Tanks, not {2}", FACTION(faction),
                          FORCES(faction, dead), FORCES(faction, forces)));
    Position *position =
        amend_worded(j, why, NOTE("{0} [0:revives|revive] {1}", FACTION(faction), FORCES(faction, forces)));
    Group *reserves = pool(j, faction, PLACE_RESERVES);
    *reserves = group_plus(*reserves, forces);
    position->factions[faction].tanks = group_minus(dead, forces);
}

void set_stance(Judgment *j, Territory territory, Stance stance, const Say *why)
{
    Position *position = amend_worded(
        j, why,
        NOTE("the Bene Gesserit in {0} become {1}", TERRITORY(territory), NAMED(VOCABULARY_STANCE, stance)));
    EACH_PLACE_OF (place, territory) {
        Group *forces = &position->board[place].forces[BENE_GESSERIT];
        *forces = group_as(*forces, stance);
    }
}

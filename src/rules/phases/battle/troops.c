/* A faction's forces in a battle, which may lie in several sectors or be a Homeworld's natives. */
#include "rules/entry/passage.h"
#include "rules/phases/battle/stages.h"

static Group troops_at(Judgment *j, const Battle *battle, Faction faction, Place place)
{
    const Group forces = forces_at(j, faction, place);
    const bool take_part = territory_of(place) == battle->territory && group_fighters(forces) &&
                           (battle->spans_storm || front_of(j, place) == battle->front);
    return take_part ? forces : (Group){0};
}

Group troops_of(Judgment *j, const Battle *battle, Faction faction)
{
    if (is_native(battle, faction))
        return natives_on(j, battle->territory);
    Group all = {0};
    EACH_PLACE_OF (place, battle->territory) {
        all = group_plus(all, troops_at(j, battle, faction, place));
    }
    return all;
}

Place foothold_of(Judgment *j, const Battle *battle, Faction faction)
{
    EACH_PLACE_OF (place, battle->territory) {
        if (group_size(troops_at(j, battle, faction, place)))
            return place;
    }
    return NO_PLACE;
}

/* An Origin has a part for each place of the widest territory. */
static void take_from(Origin *taken, Group *wanted, Place place, Group present)
{
    const Group part = group_minus(*wanted, group_minus(*wanted, present));
    if (!group_size(part))
        return;
    taken->parts[taken->count].place = place;
    taken->parts[taken->count++].forces = part;
    *wanted = group_minus(*wanted, part);
}

/* From `first`, if given; then in sector order, leaving until last those that stand on spice. */
static Origin take_in_order(Judgment *j, const Battle *battle, Faction faction, Group wanted, Place first)
{
    Origin taken = {0};
    if (first)
        take_from(&taken, &wanted, first, troops_at(j, battle, faction, first));
    for (int on_spice = 0; on_spice <= 1; on_spice++) {
        EACH_PLACE_OF (place, battle->territory) {
            if (place != first && (now(j)->board[place].spice > 0) == on_spice)
                take_from(&taken, &wanted, place, troops_at(j, battle, faction, place));
        }
    }
    return taken;
}

static bool has_choice_of_sectors(Judgment *j, const Battle *battle, Faction faction, Group forces)
{
    const Group all = troops_of(j, battle, faction);
    EACH_PLACE_OF (place, battle->territory) {
        const Group here = troops_at(j, battle, faction, place);
        if (here.regular && here.regular < all.regular && forces.regular && forces.regular < all.regular)
            return true;
        if (here.elite && here.elite < all.elite && forces.elite && forces.elite < all.elite)
            return true;
    }
    return false;
}

static Origin checked_sectors(Judgment *j, const Battle *battle, Faction faction, Group forces, Origin named)
{
    if (named.place) {
        named.parts[0].place = named.place;
        named.parts[named.count++].forces = forces;
    }
    Group sum = {0};
    for (int i = 0; i < named.count; i++) {
        const Place place = named.parts[i].place;
        sum = group_plus(sum, named.parts[i].forces);
        require(j, group_contains(troops_at(j, battle, faction, place), named.parts[i].forces),
                SAY(RULE_BATTLE_CHOOSING_LOSSES, "{0} [0:does|do] not have {1} fighting in {2}",
                    FACTION(faction), FORCES(faction, named.parts[i].forces), PLACE(place)));
    }
    require(j, group_equal(sum, forces),
            SAY(RULE_BATTLE_CHOOSING_LOSSES, "the sectors named give up {0}, not {1}", FORCES(faction, sum),
                FORCES(faction, forces)));
    return named;
}

static Origin choose_sectors(Judgment *j, const Battle *battle, Faction faction, Group forces)
{
    const Origin usual = take_in_order(j, battle, faction, forces, NO_PLACE);
    if (!has_choice_of_sectors(j, battle, faction, forces))
        return usual;
    Ask *q = question(j, faction, QUESTION_LOSS_SECTORS,
                      SAY(RULE_BATTLE_CHOOSING_LOSSES, "from which sectors of {0} [1:does|do] {1} take {2}?",
                          TERRITORY(battle->territory), FACTION(faction), FORCES(faction, forces)));
    EACH_PLACE_OF (place, battle->territory) {
        if (group_size(troops_at(j, battle, faction, place)))
            offer_terms(q, &(Terms){.from = take_in_order(j, battle, faction, forces, place)});
    }
    offer(q, REPLY_PASS);
    accept_any(q);
    const Answer *answer = ask(q);
    if (!answer->word)
        return checked_sectors(j, battle, faction, forces, answer->terms.from);
    assume(j, &now(j)->board[usual.parts[0].place].forces[faction],
           NOTE("{0} [0:takes|take] forces from {1} first", FACTION(faction), PLACE(usual.parts[0].place)));
    return usual;
}

void kill_troops(Judgment *j, const Battle *battle, Faction faction, Group forces, const Say *why)
{
    if (is_native(battle, faction)) {
        amend(j, why);
        natives_leave(j, battle->territory, forces);
        kill_forces(j, faction, PLACE_RESERVES, forces, UNDER(RULE_HOMEWORLD_BATTLE));
        return;
    }
    const Origin from = choose_sectors(j, battle, faction, forces);
    amend(j, why);
    for (int i = 0; i < from.count; i++)
        kill_forces(j, faction, from.parts[i].place, from.parts[i].forces, UNDER(why->rules[0]));
}

void move_troops(Judgment *j, const Battle *battle, Faction faction, Group forces, Place to, const Say *why)
{
    /* Natives are reserves already, and have nowhere else to go. */
    const Origin from = is_native(battle, faction) ? (Origin){0} : choose_sectors(j, battle, faction, forces);
    amend(j, why);
    Passage passage = {.way = to == PLACE_RESERVES ? WAY_SENT_HOME : WAY_RETREAT,
                       .by = faction,
                       .from = departure_by_parts(&from),
                       .to = to,
                       .rule = why->rules[0],
                       .step = UNDER(why->rules[0])};
    if (passage.from.count)
        pass_forces(j, &passage, STAGE_ENTERED);
}

Group ordinary_first(Group forces, int count)
{
    const int ordinary = least(count, forces.regular);
    return (Group){.regular = ordinary, .elite = least(count - ordinary, forces.elite)};
}

void offer_mixes(Ask *q, Group forces, int count)
{
    for (int elite = 0; elite <= least(count, forces.elite); elite++)
        if (count - elite <= forces.regular)
            offer_terms(q,
                        &(Terms){.forces = {.regular = count - elite, .elite = elite}, .forces_known = true});
}

/* Weather Control and Family Atomics, claimed by a choice on the storm that they affect. */
#include "rules/phases/storm/powers.h"
#include "rules/phases/storm/storm.h"
#include "rules/rules.h"

enum { WEATHER_CONTROL_MOST = 10 };

static void check_storm_card(Judgment *j, Faction by, Card card, Rule rule)
{
    require(j, !is_first_turn(j), SAY(rule, "{0} cannot be played on the first turn", CARD(card)));
    require_card(j, by, card, rule);
}

static void control_weather(Judgment *j, Faction by, int distance)
{
    const Rule rule = RULE_CARD_WEATHER_CONTROL;
    check_storm_card(j, by, CARD_WEATHER_CONTROL, rule);
    require(j, distance <= WEATHER_CONTROL_MOST,
            SAY(rule, "Weather Control moves the storm 0 to {0} sectors, not {1}",
                NUMBER(WEATHER_CONTROL_MOST), NUMBER(distance)));
    discard(j, by, CARD_WEATHER_CONTROL,
            SAY(rule, "{0} [0:plays|play] Weather Control and [0:chooses|choose] a distance of {1}",
                FACTION(by), NUMBER(distance)));
    headline(j, NOTE("{0} [0:plays|play] Weather Control", FACTION(by)));
    testing_station_is_overruled(j);
}

bool weather_control_claimed(Judgment *j, int *distance)
{
    EACH_PLAYER (faction, now(j)) {
        const Answer *answer = claimed(j, faction, QUESTION_WEATHER_CONTROL);
        if (answer) {
            *distance = answer->terms.sectors;
            control_weather(j, faction, *distance);
            return true;
        }
    }
    return false;
}

void play_weather_control(Judgment *j, const Terms *terms)
{
    if (!terms->sectors_known)
        bad_case(j, &terms->card, NOTE("Weather Control needs a distance"), "add `sectors: N`, from 0 to 10");
    control_weather(j, terms->by, terms->sectors);
    move_storm(j, terms->sectors);
}

/* The Wall and its neighbours lie well clear of sector 18, so sectors compare as plain numbers. */
static bool storm_lies_between(const Judgment *j, int sector)
{
    const TerritoryInfo *wall = territory_info(TERRITORY_SHIELD_WALL);
    const int storm = now(j)->storm;
    for (int i = 0; i < wall->sectors_count; i++)
        if ((sector - storm) * (wall->sectors[i] - storm) >= 0)
            return false;
    return true;
}

static bool is_cut_off(Judgment *j, Place place)
{
    const TerritoryInfo *info = territory_info(territory_of(place));
    if (!now(j)->storm)
        assume(j, &now(j)->storm, NOTE("the storm is nowhere that matters"));
    bool in_doubt = false;
    for (int i = 0; lacks_sector(place) && i < info->sectors_count; i++)
        in_doubt |= storm_lies_between(j, info->sectors[i]);
    if (lacks_sector(place) && !in_doubt)
        return false;
    return storm_lies_between(j, place_info(pin_sector(j, place))->sector);
}

static bool stands_by_wall(Judgment *j, Faction faction, Place place)
{
    const Territory territory = territory_of(place);
    return group_fighters(forces_at(j, faction, place)) &&
           (territory == TERRITORY_SHIELD_WALL || territories_adjacent(territory, TERRITORY_SHIELD_WALL));
}

static void check_reach(Judgment *j, Faction by)
{
    const Rule rule = RULE_CARD_FAMILY_ATOMICS_POSITION;
    Territory cut_off = NO_TERRITORY;
    EACH_PLACE (place) {
        const Territory territory = territory_of(place);
        if (!stands_by_wall(j, by, place))
            continue;
        if (!is_cut_off(j, place)) {
            say(j, SAY(rule, "{0} [0:has|have] forces in {1}, near enough to set off Family Atomics",
                       FACTION(by), TERRITORY(territory)));
            return;
        }
        cut_off = territory;
    }
    if (cut_off)
        violate(j, SAY(rule, "the storm lies between the Shield Wall and {0's} forces in {1}", FACTION(by),
                       TERRITORY(cut_off)));
    else if (!group_size(forces_on_board(now(j), by)) && !facts_of(j, by)->reserves_known)
        assume(j, &facts_of(j, by)->reserves,
               NOTE("{0} [0:has|have] a force in a territory next to the Shield Wall", FACTION(by)));
    else
        violate(j, SAY(rule,
                       "{0} [0:has|have] no fighting force on the Shield Wall or in a territory next to it",
                       FACTION(by)));
}

static void detonate(Judgment *j, Faction by)
{
    const Rule rule = RULE_CARD_FAMILY_ATOMICS;
    check_storm_card(j, by, CARD_FAMILY_ATOMICS, rule);
    require(j, now(j)->shield_wall != WALL_DESTROYED,
            SAY(rule, "the Shield Wall has been destroyed already"));
    check_reach(j, by);
    remove_card(j, by, CARD_FAMILY_ATOMICS,
                SAY(rule, "{0} [0:plays|play] Family Atomics, and the card leaves the game", FACTION(by)));
    EACH_IN_SET (faction, factions_in(now(j), TERRITORY_SHIELD_WALL))
        destroy_forces_in(j, faction, TERRITORY_SHIELD_WALL, rule, "the blast");
    Position *position =
        amend(j, SAY(RULES(rule, RULE_STORM_SHELTER),
                     "the Shield Wall is destroyed: Arrakeen, Carthag and the Imperial Basin "
                     "are open to the storm from now on"));
    position->shield_wall = WALL_DESTROYED;
    list_include(&position->in_force, rule);
    headline(j, NOTE("{0} [0:destroys|destroy] the Shield Wall with Family Atomics", FACTION(by)));
}

static bool is_near_wall(Judgment *j, Faction faction)
{
    EACH_PLACE (place) {
        if (stands_by_wall(j, faction, place) && !is_cut_off(j, place))
            return true;
    }
    return false;
}

void family_atomics_claimed(Judgment *j, int distance)
{
    EACH_PLAYER (faction, now(j)) {
        if (is_live(j) && !is_first_turn(j) && now(j)->shield_wall != WALL_DESTROYED &&
            is_near_wall(j, faction))
            hold_card_window(j, faction, QUESTION_FAMILY_ATOMICS, CARD_FAMILY_ATOMICS,
                             SAY(RULE_CARD_FAMILY_ATOMICS,
                                 "the storm is to move {1}: [0:does|do] {0} play Family Atomics?",
                                 FACTION(faction), NUMBER(distance)));
        if (claimed(j, faction, QUESTION_FAMILY_ATOMICS))
            detonate(j, faction);
    }
}

void play_family_atomics(Judgment *j, const Terms *terms)
{
    detonate(j, terms->by);
}

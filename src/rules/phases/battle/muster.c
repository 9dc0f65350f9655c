/* Who fights, where, and whether they may. */
#include "rules/common/consent.h"
#include "rules/phases/battle/stages.h"
#include "rules/phases/movement/access.h"

static void name_sides(Judgment *j, Battle *battle, const Terms *terms)
{
    const FactionSet named = sides_named(terms);
    int plans = 0;
    EACH_IN_SET (faction, named) {
        plans += terms->plans_known[faction];
    }
    if (is_live(j) && set_size(named) < 2)
        bad_case(j, NULL, NOTE("a battle needs two sides"), "name them with `by` and `with`");
    if (!is_live(j) && plans < 2)
        bad_case(j, NULL, NOTE("a battle needs a plan for each of its two sides"),
                 "give both under `plans`, such as `plans.atreides.leader=Duncan plans.atreides.dial=3`");
    if (set_size(named) > 2) {
        const bool shared = set_has(named, ECAZ) && set_has(named, ally(j, ECAZ));
        refuse(j, SAY(RULES(RULE_BATTLE_SEVERAL_FACTIONS, shared ? RULE_ECAZ_OCCUPY_FIGHTER : NO_RULE),
                      "a battle has two sides with one plan each, but {0} have all made plans",
                      FACTIONS(named)));
    }
    const Faction first = set_has(named, terms->aggressor) ? terms->aggressor : set_next(named, 0);
    battle->sides[0] = (Side){.faction = first, .foe = &battle->sides[1]};
    battle->sides[1] = (Side){.faction = set_next(named & ~set_of(first), 0), .foe = &battle->sides[0]};
    EACH_SIDE (side, battle) {
        side->plan = &terms->plans[side->faction];
        side->planned = terms->plans_known[side->faction];
        side->owner = side->faction;
    }
}

static bool is_empty_sand(const Judgment *j, Territory territory)
{
    const TerritoryInfo *info = territory_info(territory);
    return info->terrain == TERRAIN_SAND && info->sectors_count == 1 && info->sectors[0] != now(j)->storm &&
           !factions_in(now(j), territory) && !spice_in(now(j), territory);
}

/* Where both have forces; a faction that is nowhere on the board could be anywhere. */
static List meeting_places(Judgment *j, const Battle *battle, FactionSet placed)
{
    List found = {0};
    const Faction a = battle->sides[0].faction, b = battle->sides[1].faction;
    EACH_TERRITORY (territory) {
        const FactionSet present = occupants_of(now(j), territory);
        const bool at_home =
            present && territory_info(territory)->native && set_has(opponents_in(j, a, territory), b);
        if (at_home || (placed && territory != TERRITORY_POLAR_SINK && (present & placed) == placed))
            list_add(&found, territory);
    }
    return found;
}

static Place find_ground(Judgment *j, Battle *battle)
{
    FactionSet placed = 0;
    EACH_SIDE (side, battle) {
        if (group_size(forces_on_board(now(j), side->faction)))
            placed |= set_of(side->faction);
    }
    const List found = meeting_places(j, battle, placed);
    if (found.count > 1)
        bad_case(j, NULL, NOTE("this battle could be in any of {0}", LISTED(VOCABULARY_TERRITORY, found)),
                 "say which with `in`");
    Territory ground = found.items[0];
    battle->anywhere = !ground;
    EACH_TERRITORY (territory) {
        if (!placed && !ground && is_empty_sand(j, territory))
            ground = territory;
    }
    if (!ground)
        refuse(j, SAY(RULE_BATTLE_REQUIRED, "{0} and {1} have no territory to fight over",
                      FACTION(battle->sides[0].faction), FACTION(battle->sides[1].faction)));
    assume(j, &now(j)->board[whole_of(ground)],
           found.count
               ? routine(NOTE("the battle is in {0}, the only place where it could be", TERRITORY(ground)))
               : routine(NOTE("the battle is in an ordinary territory; {0} stands in for it",
                              TERRITORY(ground))));
    return whole_of(ground);
}

/* The losses that it names, else the forces that its dial takes, special ones last; always at least one. */
static Group forces_named(Judgment *j, const Side *side)
{
    const Group reserves = reserves_of(now(j), side->faction);
    const Answer *losses = peek_claim(j, side->faction, QUESTION_LOSSES);
    if (losses && group_tokens(losses->terms.forces))
        return losses->terms.forces;
    const Army army = preview_army(j, side, reserves);
    const Ways ways = ways_to_dial(&army, side->plan->dial, side->plan->spice);
    if (!ways.count)
        return reserves;
    return group_size(ways.groups[0]) ? ways.groups[0] : ordinary_first(reserves, 1);
}

static Group forces_present(Judgment *j, const Battle *battle, Faction faction)
{
    return is_native(battle, faction) ? troops_of(j, battle, faction)
                                      : forces_in(now(j), faction, battle->territory);
}

/* A plan may give its side's forces, which spares a sketch from naming a territory. */
static void place_stated_forces(Judgment *j, const Battle *battle, const Side *side, Place place)
{
    const Group stated = side->plan->forces;
    if (!group_size(stated))
        return;
    if (!is_native(battle, side->faction))
        presume_forces(j, side->faction, place, stated);
    if (!group_equal(forces_present(j, battle, side->faction), stated))
        bad_case(j, &side->plan->forces,
                 NOTE("the position gives {0} other forces in {1} than these", FACTION(side->faction),
                      TERRITORY(battle->territory)),
                 "leave them out of the plan, and state them in the position");
}

/* Those that no plan gives are sealed, since they follow the dial. */
static void presume_troops(Judgment *j, Battle *battle, Place place)
{
    EACH_SIDE (side, battle) {
        place_stated_forces(j, battle, side, place);
    }
    EACH_SIDE (side, battle) {
        seal(j, set_of(side->faction));
        side->forces_presumed = !is_native(battle, side->faction) &&
                                !facts_of(j, side->faction)->reserves_known &&
                                !group_size(forces_on_board(now(j), side->faction));
        if (side->forces_presumed)
            presume_forces(j, side->faction, place, forces_named(j, side));
    }
    end_seal(j);
}

static void check_presence(Judgment *j, const Battle *battle, Faction faction)
{
    const Group forces = forces_present(j, battle, faction);
    if (forces.advisors)
        violate(j, SAY(RULES(RULE_BATTLE_REQUIRED, RULE_BENE_GESSERIT_ADVISORS),
                       "the Bene Gesserit have only advisors in {0}, and advisors never fight",
                       TERRITORY(battle->territory)));
    else
        require(j, group_size(forces) > 0,
                SAY(RULE_BATTLE_REQUIRED, "{0} [0:has|have] no forces in {1}", FACTION(faction),
                    TERRITORY(battle->territory)));
}

static void check_enmity(Judgment *j, const Battle *battle)
{
    const Faction a = battle->sides[0].faction, b = battle->sides[1].faction;
    require(j, battle->territory != TERRITORY_POLAR_SINK,
            SAY(RULE_BATTLE_POLAR_SINK, "no battle is ever fought in the Polar Sink"));
    require(j, !allied(j, a, b),
            SAY(RULE_BATTLE_REQUIRED, "{0} and {1} are allies, and never fight each other", FACTION(a),
                FACTION(b)));
    check_presence(j, battle, a);
    check_presence(j, battle, b);
    stop_if_illegal(j);
}

static Front find_front(Judgment *j, const Battle *battle, Place named)
{
    const Territory territory = battle->territory;
    const FactionSet pair = set_of(battle->sides[0].faction) | set_of(battle->sides[1].faction);
    const bool clear = (fighters_on(j, territory, FRONT_CLEAR) & pair) == pair;
    const bool behind = (fighters_on(j, territory, FRONT_BEHIND_STORM) & pair) == pair;
    if (clear && behind && lacks_sector(named))
        named = ask_sector(j, territory,
                           SAY(RULE_BATTLE_STORM,
                               "they meet on both sides of the storm in {0}: in which "
                               "sector is this battle?",
                               TERRITORY(territory)));
    const Front front = clear && behind ? front_of(j, named) : clear ? FRONT_CLEAR : FRONT_BEHIND_STORM;
    const bool mobile = terrain_of(territory) == TERRAIN_MOBILE_STRONGHOLD;
    if (front == FRONT_IN_STORM || (!clear && !behind))
        refuse(j, SAY(RULES(RULE_BATTLE_STORM, mobile ? RULE_IXIANS_MOBILE_STRONGHOLD_STORM : NO_RULE),
                      "the storm in sector {0} keeps {1} from fighting in {2}", NUMBER(now(j)->storm),
                      FACTIONS(pair), TERRITORY(territory)));
    return front;
}

static void find_partner(Judgment *j, const Battle *battle, Side *side)
{
    const Faction friend = ally(j, side->faction);
    if (co_occupy(j, side->faction, friend) && !is_homeworld(battle->territory) &&
        set_has(fighters_on(j, battle->territory, battle->front), friend))
        side->partner = friend;
}

static void count_forces_beyond_storm(Judgment *j, Battle *battle)
{
    const Front other = battle->front == FRONT_CLEAR ? FRONT_BEHIND_STORM : FRONT_CLEAR;
    const FactionSet split =
        (members_of(&battle->sides[0]) | members_of(&battle->sides[1])) &
        (fighters_on(j, battle->territory, other) | fighters_on(j, battle->territory, FRONT_IN_STORM));
    if (!split)
        return;
    battle->spans_storm = reading(j, RULING_FORCES_BEYOND_THE_STORM) == READING_WHOLE_TERRITORY;
    say(j, SAY(RULE_BATTLE_STORM, "{0} [0:has|have] forces under or beyond the storm, which {1}",
               FACTIONS(split), WORDS(battle->spans_storm ? "take part all the same" : "take no part")));
}

/* A case about two invaders need not name the natives. */
static bool is_left_out(const Judgment *j, Faction faction)
{
    return !now(j)->players_known && !playing(j, faction);
}

void muster(Judgment *j, Battle *battle, const Terms *terms)
{
    name_sides(j, battle, terms);
    if (terms->in == PLACE_RESERVES)
        bad_case(j, &terms->in, NOTE("no battle is fought in the reserves"),
                 "name a territory or a Homeworld");
    const Place named = terms->in ? terms->in : find_ground(j, battle);
    battle->territory = territory_of(named);
    if (is_homeworld(battle->territory) && require_in_play(j, RULE_HOMEWORLD_BATTLE))
        require(j,
                homeworld_in_play(j, battle->territory) ||
                    is_left_out(j, territory_info(battle->territory)->native),
                SAY(RULE_HOMEWORLD_BATTLE, "{0} is not in this game", TERRITORY(battle->territory)));
    presume_troops(j, battle, named);
    check_enmity(j, battle);
    battle->front = find_front(j, battle, named);
    EACH_SIDE (side, battle) {
        find_partner(j, battle, side);
    }
    check_battle_order(j, battle, terms);
    EACH_SIDE (side, battle) {
        if (side->partner)
            seek_consent(j, ECAZ,
                         SAY(RULE_ECAZ_OCCUPY_FIGHTER,
                             "does Ecaz agree that {0} [0:makes|make] the plan in {1}?",
                             FACTION(side->faction), TERRITORY(battle->territory)));
    }
    say(j, routine(SAY(
               RULES(RULE_BATTLE_REQUIRED, is_homeworld(battle->territory) ? RULE_HOMEWORLD_BATTLE : NO_RULE),
               "{0} and {1} fight {3} {2}", FACTION(battle->sides[0].faction),
               FACTION(battle->sides[1].faction), TERRITORY(battle->territory), in_or_on(battle))));
    count_forces_beyond_storm(j, battle);
}

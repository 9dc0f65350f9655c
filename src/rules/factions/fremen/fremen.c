/* The Fremen, but for storms and sandworms. */
#include "rules/factions/fremen/parts.h"
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"
#include "rules/phases/mentat_pause/powers.h"
#include "rules/phases/movement/powers.h"
#include "rules/phases/revival/powers.h"
#include "rules/phases/setup/powers.h"
#include "rules/phases/setup/setup.h"

/* Where the Fremen start. */

static const Territory FREMEN_HOMES[] = {TERRITORY_SIETCH_TABR, TERRITORY_FALSE_WALL_SOUTH,
                                         TERRITORY_FALSE_WALL_WEST};

bool is_fremen_home(Territory territory)
{
    return IDS_HAVE(FREMEN_HOMES, COUNT_OF(FREMEN_HOMES), territory);
}

static const Terms *ask_deployment(Judgment *j, int left)
{
    const int elite = least(forces_at(j, FREMEN, PLACE_RESERVES).elite, left);
    Ask *q = question(j, FREMEN, QUESTION_DEPLOY,
                      SAY(RULE_FREMEN_SETUP,
                          "the Fremen have {0} [0:force|forces] still to place: how many go where?",
                          NUMBER(left)));
    for (size_t i = 0; i < COUNT_OF(FREMEN_HOMES); i++) {
        const Place place = place_in(FREMEN_HOMES[i], territory_info(FREMEN_HOMES[i])->sectors[0]);
        offer_terms(q, &(Terms){.to = place,
                                .forces = {.regular = (uint8_t)(left - elite), .elite = (uint8_t)elite}});
        offer_terms(q, &(Terms){.to = place, .forces = regulars((left + 1) / 2)});
    }
    accept_any(q);
    return &ask(q)->terms;
}

void deploy_fremen(Judgment *j)
{
    const Rule rule = RULE_FREMEN_SETUP;
    for (int left = faction_info(FREMEN)->forces_to_place; left > 0;) {
        const Terms *answer = ask_deployment(j, left);
        const Group forces = answer->forces_known ? answer->forces : regulars(left);
        require(j, is_fremen_home(territory_of(answer->to)),
                SAY(RULES(rule, RULE_SETUP_SEQUENCE),
                    "the Fremen start only in Sietch Tabr, False Wall South and False Wall West"));
        require(j,
                group_size(forces) && group_size(forces) <= left &&
                    group_size(forces) == forces.regular + forces.elite,
                SAY(RULES(rule, RULE_SETUP_SEQUENCE), "the Fremen must place from 1 to {0} of their forces",
                    NUMBER(left)));
        start_in(j, FREMEN, starting_sector(j, answer->to), forces, rule);
        if (forces.elite)
            say(j, UNDER(RULE_FREMEN_FEDAYKIN));
        left -= group_size(forces);
    }
}

/* The Fremen's free revivals: all that they may have, and a gift to their ally. */

bool fremen_may_buy(const Judgment *j, Faction faction)
{
    return faction != FREMEN || playing(j, TLEILAXU);
}

static bool ally_was_granted(const Judgment *j, Faction faction)
{
    return allied(j, faction, FREMEN) && (facts_of(j, faction)->this_turn.free_revival_granted ||
                                          list_has(&now(j)->in_force, RULE_FREMEN_ALLIANCE_REVIVAL));
}

Rule rule_granting_free_revivals(const Judgment *j, Faction faction)
{
    if (!playing(j, FREMEN))
        return facts_of(j, faction)->this_turn.free_revival_granted ? RULE_NEXUS_FREMEN_SECRET_ALLY : NO_RULE;
    const Rule rule = RULE_FREMEN_ALLIANCE_REVIVAL;
    return ally_was_granted(j, faction) && !is_cancelled(j, FREMEN, rule) ? rule : NO_RULE;
}

static void grant(Judgment *j, Faction to)
{
    settle_revivals_bought(j, to);
    amend(j, SAY(RULE_FREMEN_ALLIANCE_REVIVAL, "the Fremen extend their free revival to {0} for this turn",
                 FACTION(to)))
        ->factions[to]
        .this_turn.free_revival_granted = true;
}

void fremen_grant_free_revivals(Judgment *j, const Revival *revival)
{
    const Rule rule = RULE_FREMEN_ALLIANCE_REVIVAL;
    const Faction by = revival->by;
    const TurnFacts *turn = &facts_of(j, by)->this_turn;
    if (!allied(j, by, FREMEN)) {
        rule_out(j, FREMEN, QUESTION_FREE_REVIVAL, NO_FACTION,
                 SAY(rule, "the Fremen give free revivals only to their ally, which {0} [0:is|are] not",
                     FACTION(by)));
    } else if (claimed(j, FREMEN, QUESTION_FREE_REVIVAL)) {
        grant(j, by);
    } else if (withheld(j, FREMEN, QUESTION_FREE_REVIVAL) && !ally_was_granted(j, by)) {
        say(j, SAY(rule, "the Fremen choose not to extend their free revival to {0}", FACTION(by)));
        waive(j, rule);
    } else if (!ally_was_granted(j, by) && !is_cancelled(j, FREMEN, rule) &&
               group_size(revival->forces) + group_size(turn->revived) > faction_info(by)->free_revival) {
        assume(j, &turn->free_revival_granted,
               NOTE("the Fremen let {0} revive 3 forces free, as they have not withheld it", FACTION(by)));
        grant(j, by);
    } else if (!ally_was_granted(j, by)) {
        waive(j, rule);
    }
}

void karama_on_fremen_grant(Judgment *j, const Revival *revival)
{
    if (ally_was_granted(j, revival->by))
        advantage(j, FREMEN, RULE_FREMEN_ALLIANCE_REVIVAL);
}

void require_fremen_may_buy(Judgment *j, Faction faction, int free_left)
{
    require(j, fremen_may_buy(j, faction),
            SAY(RULE_FREMEN_REVIVAL,
                "the Fremen cannot pay for forces, and have only {0} free [0:revival|revivals] left",
                NUMBER(free_left)));
}

/* How the Fremen arrive and move. */

enum { REACH_FROM_GREAT_FLAT = 2, FREMEN_RANGE = 2 };

static int distance_from_great_flat(const Judgment *j, Place place)
{
    return find_route(j, &(Traveller){.faction = FREMEN}, PLACE_THE_GREAT_FLAT, place).length;
}

bool fremen_licence(Judgment *j, Shipment *shipment)
{
    if (shipment->by != fremen_player(j) || shipment->start != END_RESERVES || shipment->licence)
        return shipment->licence;
    const int distance = distance_from_great_flat(j, shipment->to);
    if (distance > REACH_FROM_GREAT_FLAT && five_for_one_carries_fremen(j))
        return false;
    shipment->licence = distance <= REACH_FROM_GREAT_FLAT ? RULE_FREMEN_SHIPMENT : guild_licence(j, shipment);
    if (!shipment->licence) {
        shipment->licence = RULE_FREMEN_SHIPMENT;
        violate(j,
                SAY(RULES(RULE_FREMEN_SHIPMENT, RULE_FREMEN_RESERVES),
                    "Fremen reserves arrive within {0} territories of the Great Flat and cannot pay to go "
                    "further; {1} is {2} away",
                    NUMBER(REACH_FROM_GREAT_FLAT), TERRITORY(territory_of(shipment->to)), NUMBER(distance)));
    }
    return true;
}

void fremen_landed(Judgment *j, const Shipment *shipment)
{
    if (shipment->licence != RULE_FREMEN_SHIPMENT)
        return;
    say(j, SAY(RULES(RULE_FREMEN_SHIPMENT, RULE_FREMEN_RESERVES),
               "they come from the far side of Arrakis, and pay nothing"));
    if (in_storm(j, shipment->to))
        fremen_arrive_in_storm(j, shipment->to, shipment->from.forces);
}

void fremen_range(Judgment *j, const Move *move, Range *range)
{
    if (move->by == FREMEN && !list_has(&now(j)->in_force, RULE_NEXUS_FREMEN_BETRAYAL))
        *range = (Range){FREMEN_RANGE, RULE_FREMEN_MOVEMENT, FREMEN, NO_RULE};
}

static void hold_to_one_territory(Judgment *j)
{
    const Rule rule = RULE_NEXUS_FREMEN_BETRAYAL;
    list_include(
        &amend(j, SAY(rule, "without ornithopters the Fremen move only one territory this turn"))->in_force,
        rule);
}

void play_fremen_betrayal(Judgment *j, const Terms *terms)
{
    const bool moving = during(j, PHASE_SHIPMENT_AND_MOVEMENT);
    nexus_required(j, terms->by, RULE_NEXUS_FREMEN_BETRAYAL);
    if (moving)
        hold_to_one_territory(j);
    else
        forbid_rides(j);
    headline(j, NOTE("{0's} Betrayal costs the Fremen {1} this turn", FACTION(terms->by),
                     WORDS(moving ? "their two-territory move" : "their worm rides")));
}

bool fremen_betrayal_is_claimed(const Judgment *j, const Move *move)
{
    EACH_PLAYER (holder, now(j)) {
        if (move->by == FREMEN && nexus_is_claimed(j, holder, RULE_NEXUS_FREMEN_BETRAYAL))
            return true;
    }
    return false;
}

void fremen_range_betrayed(Judgment *j, const Move *move, bool relied_on)
{
    if (move->by == FREMEN && nexus_betrayal(j, RULE_NEXUS_FREMEN_BETRAYAL))
        hold_to_one_territory(j);
    if (move->by == FREMEN && relied_on && list_has(&now(j)->in_force, RULE_NEXUS_FREMEN_BETRAYAL))
        prevent(j, NOTE("a Betrayal holds the Fremen to one territory, so they may choose another move"));
}

/* The Fremen and their Fedaykin in battle. */

void raise_fedaykin(Levy *levy)
{
    Army *army = &levy->army;
    if (!advanced(levy->j))
        return;
    if (army->special.count && levy_advantage(levy, RULE_FREMEN_FEDAYKIN)) {
        double_strength(&army->special);
        explain_strength(levy, SAY(RULE_FREMEN_FEDAYKIN, "each Fedaykin counts as two forces"));
    }
    if (levy_advantage(levy, RULE_FREMEN_FULL_STRENGTH)) {
        needs_no_spice(&army->ordinary);
        needs_no_spice(&army->special);
        explain_strength(
            levy, SAY(RULE_FREMEN_FULL_STRENGTH, "Fremen forces fight at full strength without spice"));
    }
}

/* The Fremen special victory. */

static bool ecaz_is_welcome(Judgment *j, Territory sietch)
{
    const FactionSet both = set_of(FREMEN) | set_of(ECAZ);
    if (!allied(j, FREMEN, ECAZ) || (occupants_of(now(j), sietch) & both) != both)
        return false;
    if (sietch == TERRITORY_HABBANYA_SIETCH &&
        reading(j, RULING_FREMEN_VICTORY_ECAZ_HABBANYA) == READING_SIETCH_TABR_ONLY)
        return false;
    say(j, SAY(RULE_ECAZ_OCCUPY_FREMEN_VICTORY,
               "Ecaz stands beside its Fremen ally in {0}, which does not spoil their victory",
               TERRITORY(sietch)));
    return true;
}

static bool richese_spoils(Judgment *j)
{
    if (!set_has(occupants_of(now(j), TERRITORY_TUEKS_SIETCH), RICHESE))
        return false;
    const Reading blocks = reading(j, RULING_FREMEN_VICTORY_RICHESE);
    return blocks == READING_BLOCKS || (blocks == READING_BLOCKS_IN_ADVANCED && advanced(j));
}

static FactionSet spoilers_in(Judgment *j, Territory sietch)
{
    const FactionSet occupants = occupants_of(now(j), sietch);
    if (sietch != TERRITORY_TUEKS_SIETCH)
        return occupants & (FactionSet) ~(set_of(FREMEN) | (ecaz_is_welcome(j, sietch) ? set_of(ECAZ) : 0));
    return occupants & (set_of(ATREIDES) | set_of(HARKONNEN) | set_of(EMPEROR) |
                        (richese_spoils(j) ? set_of(RICHESE) : 0));
}

bool fremen_special_victory(Judgment *j)
{
    static const Territory SIETCHES[] = {TERRITORY_SIETCH_TABR, TERRITORY_HABBANYA_SIETCH,
                                         TERRITORY_TUEKS_SIETCH};
    if (!playing(j, FREMEN))
        return false;
    for (size_t i = 0; i < COUNT_OF(SIETCHES); i++) {
        const Faction spoiler = set_next(spoilers_in(j, SIETCHES[i]), 0);
        if (spoiler) {
            say(j, SAY(RULE_FREMEN_SPECIAL_VICTORY,
                       "{0} [0:occupies|occupy] {1}, which spoils the Fremen special victory",
                       FACTION(spoiler), TERRITORY(SIETCHES[i])));
            return false;
        }
    }
    say(j, SAY(RULES(RULE_FREMEN_SPECIAL_VICTORY, RULE_VICTORY_LAST_TURN),
               "no outsider occupies Sietch Tabr or Habbanya Sietch, and no barred faction occupies Tuek's "
               "Sietch: "
               "the Fremen have their special victory"));
    return true;
}

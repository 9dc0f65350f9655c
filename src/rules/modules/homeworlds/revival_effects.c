#include "rules/modules/homeworlds/revival_effects.h"

#include "rules/modules/homeworlds/state.h"
#include "rules/phases/movement/access.h"
#include "rules/phases/revival/returns.h"
#include "rules/rules.h"

enum { SUBOIDS_A_CYBORG = 2 };

bool sardaukar_must_be_paid(Judgment *j, Faction by, Group forces)
{
    return by == EMPEROR && forces.elite && homeworld_is_low(j, TERRITORY_SALUSA_SECUNDUS);
}

static bool high_effect_applies(Judgment *j, Faction by, bool was_high)
{
    return was_high || (homeworld_is_high(j, homeworld_of(by)) &&
                        reading(j, RULING_HOMEWORLD_REVIVAL_CROSSING) == READING_COUNT_AFTER);
}

/* The claim to send forces straight to the board, once it is checked that the world is High; else NULL. */
static const Terms *deployment(Judgment *j, Faction by, bool was_high, Rule rule)
{
    const Answer *claim = claimed(j, by, QUESTION_SEND_REVIVED);
    if (!claim)
        return NULL;
    if (!claim->terms.to || claim->terms.to == PLACE_RESERVES)
        bad_case(j, &claim->terms.to,
                 NOTE("`{0:id}.send_revived` must say where on the board the forces go", FACTION(by)),
                 "write it as `{to: PLACE}`");
    if (require_in_play(j, rule))
        require(j, high_effect_applies(j, by, was_high),
                SAY(rule, "{0} was not High before this revival, so the forces go to reserves",
                    TERRITORY(homeworld_of(by))));
    return &claim->terms;
}

static void deploy(Judgment *j, Faction by, Place to, Group forces, Rule rule)
{
    move_forces(j, by, PLACE_RESERVES, to, forces, NO_STANCE,
                SAY(RULES(rule, RULE_ENTRY_NOT_AN_ENTRY),
                    "{0} is High, so {1} [1:goes|go] straight to {2}; that is neither a shipment nor a move, "
                    "and nothing reacts",
                    TERRITORY(homeworld_of(by)), FORCES(by, forces), PLACE(to)));
}

/* A place given without its sector means the one where the Fremen are. */
static Place beside_fremen(const Judgment *j, Place wanted)
{
    if (!lacks_sector(wanted))
        return wanted;
    EACH_PLACE_OF (place, territory_of(wanted)) {
        if (group_size(now(j)->board[place].forces[FREMEN]))
            return place;
    }
    return wanted;
}

/* A Basic position does not tell starred tokens from the rest, so the claim is taken on trust. */
static Group starred_among(Judgment *j, Group revived, const Terms *claim)
{
    if (now(j)->game == GAME_ADVANCED)
        return (Group){.elite = revived.elite};
    assume(j, &facts_of(j, FREMEN)->tanks,
           NOTE("the revived forces that the Fremen send to the board are starred tokens"));
    return dearest_of(revived, claim->forces_known ? faction_info(FREMEN)->elite : 1);
}

void southern_hemisphere_deploys(Judgment *j, Faction by, Group revived, bool was_high)
{
    const Rule rule = RULE_HOMEWORLD_SOUTHERN_HEMISPHERE_HIGH;
    if (by != FREMEN)
        return;
    if (now(j)->game == GAME_ADVANCED && !revived.elite) {
        rule_out(j, FREMEN, QUESTION_SEND_REVIVED, NO_FACTION,
                 SAY(rule, "only a revived Fedaykin may go straight to the board"));
        return;
    }
    const Terms *claim = deployment(j, by, was_high, rule);
    if (!claim)
        return;
    const Territory territory = territory_of(claim->to);
    const Group starred = starred_among(j, revived, claim),
                sent = claim->forces_known ? claim->forces : starred;
    require(j, group_contains(starred, sent),
            SAY(rule, "only the starred forces just revived may go straight to the board: {0}",
                FORCES(by, starred)));
    if (require(j, !is_homeworld(territory), SAY(rule, "a revived starred force cannot go to a Homeworld")))
        require(j, group_size(forces_in(now(j), by, territory)),
                SAY(rule, "the Fremen have no forces in {0} for it to join", TERRITORY(territory)));
    deploy(j, by, beside_fremen(j, claim->to), sent, rule);
}

void ix_adds_suboids(Judgment *j, Faction by, Group paid_for, bool was_high)
{
    const Rule rule = RULE_HOMEWORLD_IX_HIGH;
    const int dead = facts_of(j, IXIANS)->tanks.regular;
    if (by != IXIANS || !paid_for.elite || !dead || !high_effect_applies(j, by, was_high))
        return;
    if (!claimed(j, by, QUESTION_FREE_SUBOIDS) && withheld(j, by, QUESTION_FREE_SUBOIDS))
        return;
    const bool for_each = paid_for.elite > 1 && dead > SUBOIDS_A_CYBORG &&
                          reading(j, RULING_IX_FREE_SUBOIDS) == READING_EACH_CYBORG;
    const int due = SUBOIDS_A_CYBORG * (for_each ? paid_for.elite : 1);
    const Group suboids = regulars(due < dead ? due : dead);
    revive_extra_forces(j, by, suboids,
                        SAY(rule,
                            "Ix is High, so paying for {0} also brings back {1} free, outside the limit",
                            FORCES(by, ((Group){.elite = paid_for.elite})), FORCES(by, suboids)));
}

static void check_world_to_enter(Judgment *j, Territory world, Rule rule)
{
    const Faction native = territory_info(world)->native;
    const FactionSet invaders = factions_in(now(j), world) & ~set_of(TLEILAXU);
    require(j, homeworld_in_play(j, world) && native != TLEILAXU,
            SAY(rule, "{0} is not the Homeworld of another faction in this game", TERRITORY(world)));
    require(j, !allied(j, native, TLEILAXU),
            SAY(RULE_HOMEWORLD_ALLY_WORLD, "the Tleilaxu cannot send forces to their ally's Homeworld"));
    if (set_has(invaders, ally(j, TLEILAXU)) ||
        set_size(invaders) + (group_size(natives_on(j, world)) > 0) > 1)
        require(j, reading(j, RULING_HOMEWORLD_CAPACITY) == READING_NO_LIMIT,
                resting_on(RULING_HOMEWORLD_CAPACITY,
                           SAY(rule, "{0} has no room for the Tleilaxu", TERRITORY(world))));
}

static Place check_place_to_enter(Judgment *j, Place wanted, Rule rule)
{
    const Territory territory = territory_of(wanted);
    if (is_homeworld(territory)) {
        check_world_to_enter(j, territory, rule);
        return wanted;
    }
    const Place place =
        lacks_sector(wanted) && storm_touches(j, territory)
            ? ask_sector(j, territory,
                         SAY(rule, "which sector of {0} do the forces go to?", TERRITORY(territory)))
            : wanted;
    require(j, is_placed(now(j), territory), SAY(rule, "{0} is not on the map", TERRITORY(territory)));
    require(j, !in_storm(j, place), SAY(rule, "{0} is in the storm", PLACE(place)));
    require_room(j, TLEILAXU, territory, rule);
    require_no_ally(j, TLEILAXU, territory, rule);
    return place;
}

void tleilax_deploys(Judgment *j, Faction by, Group revived_free, bool was_high)
{
    const Rule rule = RULE_HOMEWORLD_TLEILAX_HIGH;
    const Terms *claim = by == TLEILAXU ? deployment(j, by, was_high, rule) : NULL;
    if (!claim)
        return;
    const Group sent = claim->forces_known ? claim->forces : revived_free;
    require(j, group_size(revived_free) && group_contains(revived_free, sent),
            SAY(rule, "only the free revivals may go straight to the board, and those are {0}",
                FORCES(by, revived_free)));
    deploy(j, by, check_place_to_enter(j, claim->to, rule), sent, rule);
}

bool tleilax_began_low(Judgment *j)
{
    const Territory tleilax = homeworld_of(TLEILAXU);
    const int revived = group_size(facts_of(j, TLEILAXU)->this_turn.revived);
    if (!homeworld_in_play(j, tleilax))
        return false;
    if (now(j)->this_phase.tleilax_began)
        return now(j)->this_phase.tleilax_began == THRESHOLD_LOW;
    if (homeworld_is_low(j, tleilax))
        return true;
    if (!revived || group_size(natives_on(j, tleilax)) - revived >= homeworld_card(tleilax)->threshold)
        return false;
    assume(j, &now(j)->this_phase.tleilax_began,
           NOTE("Tleilax was Low until the Tleilaxu revived in this phase"));
    return true;
}

void note_how_tleilax_began(Judgment *j)
{
    if (!homeworld_in_play(j, homeworld_of(TLEILAXU)))
        return;
    const Threshold side = tleilax_began_low(j) ? THRESHOLD_LOW : THRESHOLD_HIGH;
    amend(j, UNDER(NO_RULE))->this_phase.tleilax_began = side;
}

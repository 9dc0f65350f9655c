/*
 * The state of a Homeworld: who is on it, which side its card shows, and who occupies it. All of it follows
 * the forces as they stand, so it is right in mid-action too.
 */
#include "rules/modules/homeworlds/parts.h"
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"
#include "rules/phases/setup/powers.h"
#include "rules/phases/turn/powers.h"

static const PlaceFacts *disc(const Position *position, Territory world)
{
    return &position->board[whole_of(world)];
}

static Faction native_of(Territory world)
{
    return territory_info(world)->native;
}

Territory next_homeworld(int after)
{
    for (int territory = after + 1; territory < TERRITORY_COUNT; territory++)
        if (is_homeworld((Territory)territory))
            return (Territory)territory;
    return NO_TERRITORY;
}

const HomeworldInfo *homeworld_card(Territory world)
{
    EACH_ID (card, VOCABULARY_HOMEWORLD) {
        if (homeworld_info(card)->territory == world)
            return homeworld_info(card);
    }
    return homeworld_info(NO_HOMEWORLD);
}

Territory homeworld_of(Faction faction)
{
    EACH_HOMEWORLD (world) {
        if (native_of(world) == faction)
            return world;
    }
    return NO_TERRITORY;
}

bool homeworld_in_play(const Judgment *j, Territory world)
{
    return module(j, MODULE_HOMEWORLDS) && is_homeworld(world) && playing(j, native_of(world)) &&
           (world != TERRITORY_SALUSA_SECUNDUS || now(j)->game == GAME_ADVANCED);
}

Group natives_on(Judgment *j, Territory world)
{
    forces_at(j, native_of(world), PLACE_RESERVES); /* notes the assumption, if they were left out */
    return natives_in(now(j), world);
}

static int population(const Position *position, Territory world)
{
    const Group natives = natives_in(position, world);
    return world == TERRITORY_SALUSA_SECUNDUS ? natives.elite : group_tokens(natives);
}

/* NO_THRESHOLD in Salusa Secundus's overlap. A stated side outranks reserves that were left out. */
static Threshold side_by_count(const Position *position, Territory world)
{
    const HomeworldInfo *card = homeworld_card(world);
    const int count = population(position, world);
    if (!position->factions[native_of(world)].reserves_known && disc(position, world)->threshold)
        return disc(position, world)->threshold;
    if (count < card->threshold)
        return THRESHOLD_LOW;
    return count >= card->returns_at ? THRESHOLD_HIGH : NO_THRESHOLD;
}

/* The side as last settled; NO_THRESHOLD if nothing tells. */
static Threshold earlier_side(const Judgment *j, Territory world)
{
    const Threshold stated = disc(now(j), world)->threshold, counted = side_by_count(before_action(j), world);
    return stated == disc(before_action(j), world)->threshold && counted ? counted : stated;
}

static Threshold side_by_natives(Judgment *j, Territory world)
{
    const Threshold side = side_by_count(now(j), world);
    if (side || earlier_side(j, world))
        return side ? side : earlier_side(j, world);
    assume(j, &disc(now(j), world)->threshold,
           NOTE("Salusa Secundus, with exactly 2 Sardaukar, is still High"));
    return THRESHOLD_HIGH;
}

static Faction lone_invader(const Position *position, Territory world)
{
    const FactionSet invaders = factions_in(position, world);
    return set_size(invaders) == 1 && !group_tokens(natives_in(position, world)) ? set_next(invaders, 0)
                                                                                 : NO_FACTION;
}

Faction earlier_occupier(const Judgment *j, Territory world)
{
    const Faction stated = disc(now(j), world)->occupier;
    return stated || disc(before_action(j), world)->occupier ? stated : lone_invader(before_action(j), world);
}

/* A case may name an Occupier without giving its forces. */
static bool forces_left_out(const Judgment *j, Territory world, Faction occupier)
{
    const Position *before = before_action(j);
    return occupier && disc(before, world)->occupier == occupier &&
           !set_has(factions_in(before, world), occupier) && !before->factions[occupier].reserves_known;
}

static bool occupation_lasts_the_turn(Judgment *j)
{
    return reading(j, RULING_HOMEWORLD_OCCUPIER_TIMING) != READING_WHILE_FORCES_REMAIN;
}

Faction occupier_of(Judgment *j, Territory world)
{
    if (!homeworld_in_play(j, world))
        return NO_FACTION;
    const Faction alone = lone_invader(now(j), world), earlier = earlier_occupier(j, world);
    if (alone || !earlier || set_has(factions_in(now(j), world), earlier))
        return alone ? alone : earlier;
    if (!forces_left_out(j, world, earlier))
        return occupation_lasts_the_turn(j) ? earlier : NO_FACTION;
    assume(j, &disc(now(j), world)->forces[earlier],
           NOTE("{0} [0:has|have] forces on {1}", FACTION(earlier), TERRITORY(world)));
    return earlier;
}

static Threshold side_up(Judgment *j, Territory world)
{
    if (side_by_natives(j, world) == THRESHOLD_LOW)
        return THRESHOLD_LOW;
    const bool held_down =
        occupier_of(j, world) && reading(j, RULING_HOMEWORLD_HIGH_WHILE_OCCUPIED) == READING_STAYS_LOW;
    return held_down ? THRESHOLD_LOW : THRESHOLD_HIGH;
}

static void note_population(Judgment *j, Territory world)
{
    if (!disc(now(j), world)->threshold)
        natives_on(j, world);
}

bool homeworld_is_high(Judgment *j, Territory world)
{
    if (!homeworld_in_play(j, world))
        return false;
    note_population(j, world);
    return side_up(j, world) == THRESHOLD_HIGH;
}

bool homeworld_is_low(Judgment *j, Territory world)
{
    if (!homeworld_in_play(j, world))
        return false;
    note_population(j, world);
    return occupier_of(j, world) || side_by_natives(j, world) == THRESHOLD_LOW;
}

bool has_low_bonuses(Judgment *j, Faction faction)
{
    return homeworld_in_play(j, homeworld_of(faction)) && !homeworld_is_high(j, homeworld_of(faction));
}

void shift_emperor_reserves(Judgment *j, Territory to, Group forces, const Say *why)
{
    const bool outward = to == TERRITORY_SALUSA_SECUNDUS;
    const Territory from = outward ? TERRITORY_KAITAIN : TERRITORY_SALUSA_SECUNDUS;
    const Group there = natives_on(j, from), ordinary = regulars(forces.regular),
                elite = {.elite = forces.elite};
    require(j, group_contains(there, forces),
            SAY(RULE_HOMEWORLD_EMPEROR_MOVE, "the Emperor has {0} on {1}, not {2}", FORCES(EMPEROR, there),
                TERRITORY(from), FORCES(EMPEROR, forces)));
    Group *shifted = &amend(j, why)->factions[EMPEROR].shifted_reserves;
    *shifted = group_minus(group_plus(*shifted, outward ? ordinary : elite), outward ? elite : ordinary);
}

void house_emperor_forces(Judgment *j, Faction faction, Group returned)
{
    const Rule rule = RULE_HOMEWORLD_EMPEROR_ADVANCED;
    if (faction != EMPEROR || !homeworld_in_play(j, TERRITORY_SALUSA_SECUNDUS) ||
        reading(j, RULING_EMPEROR_FORCES_SENT_HOME) == READING_BY_KIND)
        return;
    Ask *q =
        question(j, EMPEROR, QUESTION_SALUSA,
                 SAY(rule, "which of the returning {0} go to Salusa Secundus?", FORCES(EMPEROR, returned)));
    for (int count = 0; count <= group_tokens(returned); count++)
        offer_mixes(q, returned, count);
    const Group chosen = ask(q)->terms.forces;
    const Group astray = {.regular = chosen.regular, .elite = returned.elite - chosen.elite};
    Group *shifted = &amend(j, SAY(rule, "the Emperor puts {0} on Salusa Secundus, and the rest on Kaitain",
                                   FORCES(EMPEROR, chosen)))
                          ->factions[EMPEROR]
                          .shifted_reserves;
    *shifted = group_plus(*shifted, astray);
}

void natives_leave(Judgment *j, Territory world, Group forces)
{
    if (native_of(world) != EMPEROR)
        return;
    const Group gone = world == TERRITORY_KAITAIN ? (Group){.elite = forces.elite} : regulars(forces.regular);
    note_shifted_reserves(j, group_minus(facts_of(j, EMPEROR)->shifted_reserves, gone));
}

static void change_occupier(Judgment *j, Territory world, Faction occupier, const Say *why)
{
    amend(j, why)->board[whole_of(world)].occupier = occupier;
}

void homeworld_conquered(Judgment *j, Territory world, Faction winner)
{
    const Faction earlier = earlier_occupier(j, world);
    if (earlier == winner || set_has(factions_in(now(j), world), earlier))
        return;
    if (!set_has(factions_in(now(j), world), winner)) {
        if (!factions_in(now(j), world) && !population(now(j), world) &&
            reading(j, RULING_HOMEWORLD_OCCUPIER_TIMING) == READING_BEFORE_LOSSES)
            change_occupier(
                j, world, winner,
                SAY(RULE_HOMEWORLD_OCCUPIER,
                    "{0} [0:was|were] alone on {1} before {0:its} own losses, and [0:occupies|occupy] it",
                    FACTION(winner), TERRITORY(world)));
        return;
    }
    if (!lone_invader(now(j), world) && occupation_lasts_the_turn(j))
        return;
    change_occupier(j, world, winner,
                    SAY(RULE_HOMEWORLD_OCCUPIER,
                        "{0} [0:has|have] beaten the natives with a force left, and [0:occupies|occupy] {1}",
                        FACTION(winner), TERRITORY(world)));
}

static void settle_occupier(Judgment *j, Territory world)
{
    const Rule rule = RULE_HOMEWORLD_OCCUPIER;
    const Faction earlier = earlier_occupier(j, world), occupier = occupier_of(j, world);
    if (occupier == earlier)
        note_occupier(j, world, occupier);
    else if (occupier)
        change_occupier(j, world, occupier,
                        SAY(rule, "{0} [0:is|are] alone on {1}, and so [0:becomes|become] its Occupier",
                            FACTION(occupier), TERRITORY(world)));
    else
        change_occupier(j, world, NO_FACTION,
                        SAY(RULES(rule, RULE_HOMEWORLD_OCCUPIED_EFFECT),
                            "{0} [0:has|have] no force left on {1}, so the occupation ends", FACTION(earlier),
                            TERRITORY(world)));
}

static void turn_card(Judgment *j, Territory world, Threshold side)
{
    const int count = population(now(j), world);
    const Arg named = NAMED(VOCABULARY_THRESHOLD, side);
    Position *position =
        world == TERRITORY_SALUSA_SECUNDUS
            ? amend(j, SAY(RULE_HOMEWORLD_SALUSA_THRESHOLD,
                           "with {0} Sardaukar on it, Salusa Secundus turns {1}", NUMBER(count), named))
            : amend(j, SAY(RULE_HOMEWORLD_THRESHOLD,
                           "{0} has {1} native [1:force|forces] against a threshold of {2}, and turns {3}",
                           TERRITORY(world), NUMBER(count), NUMBER(homeworld_card(world)->threshold), named));
    position->board[whole_of(world)].threshold = side;
    if (world == TERRITORY_SOUTHERN_HEMISPHERE && side == THRESHOLD_LOW)
        say(j, SAY(RULE_HOMEWORLD_SOUTHERN_HEMISPHERE_LOW,
                   "that brings the Fremen the Low bonuses, and no penalty"));
}

/* The side is written down once the natives have changed; it is that of their count, occupied or not. */
static void settle_side(Judgment *j, Territory world)
{
    const Threshold stated = disc(now(j), world)->threshold;
    if (!stated && population(now(j), world) == population(before_action(j), world))
        return;
    const FactionFacts *natives = facts_of(j, native_of(world));
    if (stated == THRESHOLD_LOW && !natives->reserves_known && disc(before_action(j), world)->occupier &&
        !disc(now(j), world)->occupier)
        assume(j, &natives->reserves,
               NOTE("{0} is Low for want of natives, and not only for its occupation", TERRITORY(world)));
    const Threshold earlier = earlier_side(j, world), side = side_by_natives(j, world);
    if (side == THRESHOLD_HIGH && side_up(j, world) == THRESHOLD_LOW) {
        if (earlier == THRESHOLD_LOW && population(now(j), world) != population(before_action(j), world))
            say(j, SAY(RULES(RULE_HOMEWORLD_OCCUPIED_EFFECT, RULE_HOMEWORLD_THRESHOLD),
                       "{0} is back at its threshold, but stays Low while it is occupied", TERRITORY(world)));
        note_threshold(j, world, THRESHOLD_LOW);
    } else if (side != (stated ? stated : earlier) && (earlier || side == THRESHOLD_LOW)) {
        turn_card(j, world, side);
    } else if (!side_by_count(now(j), world) && side_by_count(before_action(j), world)) {
        amend(j, SAY(RULE_HOMEWORLD_SALUSA_THRESHOLD, "with exactly 2 Sardaukar, Salusa Secundus stays {0}",
                     NAMED(VOCABULARY_THRESHOLD, side)))
            ->board[whole_of(world)]
            .threshold = side;
    } else {
        note_threshold(j, world, side);
    }
}

void settle_homeworlds(Judgment *j)
{
    if (!module(j, MODULE_HOMEWORLDS))
        return;
    const Group shifted = facts_of(j, EMPEROR)->shifted_reserves;
    const Group gone = group_minus(shifted, reserves_of(now(j), EMPEROR));
    note_shifted_reserves(j, group_minus(shifted, gone));
    EACH_HOMEWORLD (world) {
        if (!homeworld_in_play(j, world))
            continue;
        settle_occupier(j, world);
        settle_side(j, world);
    }
}

static void review_occupier(Judgment *j, Territory world)
{
    const FactionSet invaders = factions_in(now(j), world);
    const Faction earlier = occupier_of(j, world);
    if (set_has(invaders, earlier) || (!invaders && !earlier) || forces_left_out(j, world, earlier) ||
        !occupation_lasts_the_turn(j))
        return;
    if (!invaders) {
        change_occupier(j, world, NO_FACTION,
                        SAY(RULE_HOMEWORLD_OCCUPIER, "{0's} occupation of {1} ends with the turn",
                            FACTION(earlier), TERRITORY(world)));
        return;
    }
    const Faction first = in_storm_order(j, invaders).items[0];
    change_occupier(j, world, first,
                    SAY(RULE_HOMEWORLD_OCCUPIER,
                        "{0} [0:is|are] on {1} as the turn ends, and [0:occupies|occupy] it", FACTION(first),
                        TERRITORY(world)));
}

void homeworlds_at_turn_end(Judgment *j)
{
    EACH_HOMEWORLD (world) {
        if (homeworld_in_play(j, world))
            review_occupier(j, world);
    }
}

void set_up_homeworlds(Judgment *j)
{
    Position *position =
        amend(j, SAY(RULE_HOMEWORLD_SETUP,
                     "each faction's reserves go onto its Homeworld, whose card starts High side up"));
    EACH_HOMEWORLD (world) {
        if (homeworld_in_play(j, world))
            position->board[whole_of(world)].threshold = THRESHOLD_HIGH;
    }
    if (playing(j, EMPEROR))
        say(j, advanced(j)
                   ? SAY(RULE_HOMEWORLD_EMPEROR_ADVANCED,
                         "the Sardaukar start on Salusa Secundus, and the Emperor's other forces on Kaitain")
                   : SAY(RULE_HOMEWORLD_EMPEROR_BASIC, "the Emperor has Kaitain alone, with all its forces"));
}

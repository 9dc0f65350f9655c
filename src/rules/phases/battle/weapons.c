/* Weapons strike, and defenses stop them. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"

static void mirror(Judgment *j, Side *side)
{
    if (side->weapon != CARD_MIRROR_WEAPON)
        return;
    side->attacks = side->foe->attacks;
    say(j, side->attacks
               ? SAY(RULE_CARD_MIRROR_WEAPON, "the Mirror Weapon copies {0}", CARD(side->foe->weapon))
               : SAY(RULE_CARD_MIRROR_WEAPON, "the Mirror Weapon has no weapon to copy"));
}

void ready_weapons(Judgment *j, Battle *battle)
{
    EACH_SIDE (side, battle) {
        mirror(j, side);
        add_portable_snooper(j, battle, side);
    }
    EACH_SIDE (side, battle) {
        diplomat_defense(j, side);
    }
}

/* The card whose work the side's weapon does. */
static Card acting_weapon(const Side *side)
{
    return side->weapon == CARD_MIRROR_WEAPON ? side->foe->weapon : side->weapon;
}

/* A defense is in the plan, or is a copy of the opposing one. */
static Card acting_defense(const Side *side)
{
    return side->stops && !stops_of(side->defense) ? side->foe->defense : side->defense;
}

static void strike_opponent(Judgment *j, Side *side)
{
    Side *target = side->foe;
    const Rule rule = battle_rule_of(acting_weapon(side));
    const Arg who = FACTION(side->faction), weapon = CARD(side->weapon), leader = LEADER(target->leader);
    const Card defense = acting_defense(target);
    const Attacks unstopped = side->attacks & ~target->stops;
    if (!target->leader)
        say(j, SAY(RULE_BATTLE_WEAPONS, "{0} finds no leader to strike", weapon));
    else if (!unstopped)
        say(j, SAY(RULES(RULE_BATTLE_WEAPONS, rule, battle_rule_of(defense)),
                   "{0} [0:strikes|strike] with {1}, but {3} saves {2}", who, weapon, leader, CARD(defense)));
    else if (unstopped == attack_bit(ATTACK_POISON) && carthag_stops_poison(j, target))
        say(j, SAY(RULES(RULE_STRONGHOLD_CARDS_CARTHAG, rule),
                   "{0} [0:strikes|strike] with {1}, but with the Carthag card {3} stops poison too, and "
                   "saves {2}",
                   who, weapon, leader, CARD(defense)));
    else if (target->stops)
        slay_leader(j, target,
                    SAY(RULES(RULE_BATTLE_WEAPONS, rule, battle_rule_of(defense)),
                        "{0} [0:strikes|strike] with {1}, which {3} does not stop, and [0:kills|kill] {2}",
                        who, weapon, leader, CARD(defense)));
    else
        slay_leader(j, target,
                    SAY(RULES(RULE_BATTLE_WEAPONS, rule),
                        "{0} [0:strikes|strike] with {1} and [0:kills|kill] {2}, who has no defense", who,
                        weapon, leader));
}

static bool is_sheltered(const Side *side, Attack attack)
{
    return attack == ATTACK_ARTILLERY ? card_info(acting_defense(side))->is_shield
                                      : has_attack(side->stops, attack);
}

static void strike_both(Judgment *j, Battle *battle, Card weapon, Attack attack)
{
    const Rule rule = battle_rule_of(weapon);
    EACH_SIDE (side, battle) {
        if (!leader_survived(side))
            continue;
        if (is_sheltered(side, attack))
            say(j, SAY(RULES(rule, battle_rule_of(acting_defense(side))), "{0} saves {1} from {2}",
                       CARD(acting_defense(side)), LEADER(side->leader), CARD(weapon)));
        else
            slay_leader(j, side, SAY(rule, "{0} kills {1}", CARD(weapon), LEADER(side->leader)));
    }
}

static void poison_tooth(Judgment *j, Battle *battle, Side *side)
{
    const Rule rule = RULE_CARD_POISON_TOOTH;
    const Arg who = FACTION(side->faction), weapon = CARD(side->weapon);
    if (!wishes(j, side->faction, QUESTION_POISON_TOOTH, NO_FACTION, REPLY_USE,
                SAY(rule, "[0:does|do] {0} use {1}, which strikes both leaders?", who, weapon))) {
        say(j, SAY(rule, "{0} [0:leaves|leave] {1} unused", who, weapon));
        return;
    }
    say(j, SAY(rule, "{0} [0:uses|use] {1}, which strikes both leaders", who, weapon));
    if (side->weapon == CARD_POISON_TOOTH)
        list_add(&side->spent, side->weapon);
    strike_both(j, battle, CARD_POISON_TOOTH, ATTACK_POISON_TOOTH);
}

static void stone_burner(Judgment *j, Battle *battle, const Side *side)
{
    const Rule rule = RULE_CARD_STONE_BURNER;
    const Arg who = FACTION(side->faction), weapon = CARD(side->weapon);
    Ask *q = question(j, side->faction, QUESTION_STONE_BURNER,
                      SAY(rule, "[0:does|do] {0} kill both leaders with {1}, or spare them?", who, weapon));
    offer(q, REPLY_KILL);
    offer(q, REPLY_SPARE);
    const bool kills = ask(q)->word == REPLY_KILL;
    say(j, SAY(rule, "{0} [0:chooses|choose] that {1} {2} the leaders", who, weapon,
               WORDS(kills ? "kills" : "spares")));
    if (kills)
        strike_both(j, battle, CARD_STONE_BURNER, ATTACK_STONE_BURNER);
}

static void use_weapon(Judgment *j, Battle *battle, Side *side)
{
    if (has_attack(side->attacks, ATTACK_POISON_TOOTH))
        poison_tooth(j, battle, side);
    else if (has_attack(side->attacks, ATTACK_STONE_BURNER))
        stone_burner(j, battle, side);
    else if (has_attack(side->attacks, ATTACK_ARTILLERY))
        strike_both(j, battle, CARD_ARTILLERY_STRIKE, ATTACK_ARTILLERY);
    else if (side->attacks)
        strike_opponent(j, side);
}

/* Both strike at once. The order matters only where both owners have a choice to make. */
static Side *first_to_choose(Judgment *j, Battle *battle)
{
    EACH_SIDE (side, battle) {
        if (side->weapon == CARD_MIRROR_WEAPON)
            return side;
        if (side->weapon != CARD_STONE_BURNER || side->foe->weapon != CARD_POISON_TOOTH)
            continue;
        const bool both_chosen = is_answered(j, side->faction, QUESTION_STONE_BURNER) &&
                                 is_answered(j, side->foe->faction, QUESTION_POISON_TOOTH);
        return both_chosen || reading(j, RULING_STONE_BURNER_POISON_TOOTH) == READING_BURNER_FIRST
                   ? side
                   : aggressor_of(j, battle);
    }
    return battle->sides;
}

void strike(Judgment *j, Battle *battle)
{
    Side *first = first_to_choose(j, battle);
    use_weapon(j, battle, first);
    use_weapon(j, battle, first->foe);
}

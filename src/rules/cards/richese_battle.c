/* The cards of Richese's cache that change how a battle goes. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"

/* Duke Vidal and a skilled leader were seen to be taken. That some captive dies is public in either reading.
 */
static bool dies_unnamed(Judgment *j, Leader victim)
{
    return is_captive(j, victim) && victim != LEADER_DUKE_VIDAL && !leader_facts(j, victim)->skill &&
           reading(j, RULING_POISONED_CAPTIVE) == READING_UNNAMED;
}

/* Gives the victim's name, for those who may know it. */
static Arg poison_a_leader(Judgment *j, Faction by, Faction target, Territory territory)
{
    const Rule rule = RULE_CARD_RESIDUAL_POISON;
    const List leaders = available_leaders(j, target, territory);
    require(j, leaders.count > 0,
            SAY(rule, "{0} [0:has|have] no leader available in {1} to poison", FACTION(target),
                TERRITORY(territory)));
    discard(j, by, CARD_RESIDUAL_POISON,
            SAY(rule, "{0} [0:plays|play] Residual Poison before leaders are chosen", FACTION(by)));
    Ask *q = question(j, NO_FACTION, QUESTION_CHANCE_LEADER,
                      SAY(rule, "which of {0's} leaders is poisoned?", FACTION(target)));
    offer_each(q, leaders.items, leaders.count);
    const Leader victim = ask(q)->terms.leader;
    if (!dies_unnamed(j, victim)) {
        kill_leader(j, victim,
                    SAY(rule, "{0} is drawn and goes to the Tanks; nobody is paid", LEADER(victim)));
        return LEADER(victim);
    }
    const Arg name = secret(captive_known_to(now(j), victim), LEADER(victim));
    send_to_tanks(j, victim, SAY(rule, "{0} is drawn and goes face down to the Tanks; nobody is paid", name));
    LeaderFacts *facts = &amend(j, UNDER(rule))->leaders[victim];
    facts->executed = facts->face_down = true;
    return name;
}

void residual_poison(Judgment *j, const Battle *battle, const Side *side)
{
    if (claimed(j, side->faction, QUESTION_RESIDUAL_POISON))
        poison_a_leader(j, side->faction, side->foe->faction, battle->territory);
}

/* `in` may be left out by a faction that has only one place to fight. */
static Territory battlefield_meant(Judgment *j, const Terms *terms)
{
    if (terms->in && terms->in != PLACE_RESERVES)
        return territory_of(terms->in);
    List fields = {0};
    EACH_TERRITORY (territory) {
        if (opponents_in(j, terms->by, territory))
            list_append(&fields, territory);
    }
    if (terms->in || fields.count != 1)
        bad_case(j, &terms->card, NOTE("Residual Poison is played for a battle"), "say where with `in`");
    return fields.items[0];
}

void play_residual_poison(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_CARD_RESIDUAL_POISON;
    const Territory territory = battlefield_meant(j, terms);
    const FactionSet opponents = opponents_in(j, terms->by, territory);
    if (!terms->with && set_size(opponents) > 1)
        bad_case(j, &terms->in, NOTE("the opponent there could be any of {0}", FACTIONS(opponents)),
                 "say which with `with`");
    const Faction target = terms->with ? terms->with : set_next(opponents, 0);
    if (!set_has(opponents, target))
        refuse(j, SAY(rule, "{0} [0:has|have] no such battle to fight in {1}", FACTION(terms->by),
                      TERRITORY(territory)));
    const Arg victim = poison_a_leader(j, terms->by, target, territory);
    headline(j, NOTE("{0} [0:kills|kill] {1} with Residual Poison", FACTION(terms->by), victim));
}

/* A card that the plan holds cannot be played again for its own effect. */
static void require_spare(Judgment *j, const Side *side, Card card, Rule rule)
{
    require(j,
            holds(j, side->faction, card) && !list_has(&side->cards, card) &&
                !list_has(&side->foe->cards, card),
            SAY(rule, "{0} [0:does|do] not have {1} in hand", FACTION(side->faction), CARD(card)));
}

void juice_of_sapho(Judgment *j, Battle *battle)
{
    const Rule rule = RULE_CARD_JUICE_OF_SAPHO;
    bool played = false;
    EACH_SIDE (side, battle) {
        if (played || !claimed(j, side->faction, QUESTION_AGGRESSOR))
            continue;
        require_spare(j, side, CARD_JUICE_OF_SAPHO, rule);
        discard(j, side->faction, CARD_JUICE_OF_SAPHO,
                SAY(rule, "{0} [0:plays|play] Juice of Sapho, and [0:is|are] the aggressor",
                    FACTION(side->faction)));
        battle->aggressor = side->faction;
        played = true;
    }
}

bool weapon_counts_by_attack(Judgment *j, const Side *side)
{
    return side->weapon != CARD_MIRROR_WEAPON || reading(j, RULING_MIRROR_WEAPON_KIND) == READING_AS_COPIED;
}

void add_portable_snooper(Judgment *j, const Battle *battle, Side *side)
{
    const Rule rule = RULE_CARD_PORTABLE_SNOOPER;
    const Card card = CARD_PORTABLE_SNOOPER;
    const Arg who = FACTION(side->faction);
    const bool has_room = !side->stops && !(side->weapon && side->defense);
    if (side->leader && has_room)
        hold_card_window(j, side->faction, QUESTION_PORTABLE_SNOOPER, card,
                         SAY(rule, "[0:does|do] {0} add a Portable Snooper?", who));
    if (!claimed(j, side->faction, QUESTION_PORTABLE_SNOOPER))
        return;
    require_spare(j, side, card, rule);
    require(j, side->leader != NO_LEADER,
            SAY(rule, "{0} [0:has|have] no leader to carry the Portable Snooper", who));
    require(j, has_room,
            SAY(rule, "{0's} plan already holds {1}", who, WORDS(side->stops ? "a defense" : "two cards")));
    require(j, !voice_forbids(j, side, card, SLOT_DEFENSE),
            SAY(RULES(rule, RULE_BENE_GESSERIT_VOICE_OBEDIENCE), "the Voice forbade {0} the Portable Snooper",
                who));
    check_late_defense(j, battle, side, card);
    stop_if_illegal(j);
    say(j, SAY(rule, "with the plans revealed, {0} [0:adds|add] the Portable Snooper", who));
    /* A card that only filled the defense place stays in the plan, in the place that was empty. */
    if (side->defense)
        side->weapon = side->defense;
    side->defense = card;
    side->defense_is_late = true;
    side->stops = stops_of(card);
    list_append(&side->cards, card);
}

static int dialed_tokens(Judgment *j, Side *side)
{
    const Ways ways = ways_to_dial(&side->army, side->plan->dial, side->plan->spice);
    const bool differ = differ_in_tokens(&ways);
    if (differ && reading(j, RULING_STONE_BURNER_TOKEN_COUNT) == READING_NAMED_BY_EACH)
        return group_tokens(dialed_forces(j, side));
    side->dials_fewest = differ ? RULE_CARD_STONE_BURNER : NO_RULE;
    return fewest_tokens(&ways);
}

static int undialed_ecaz(Judgment *j, const Battle *battle, const Side *side)
{
    if (!side->partner || side->occupy_stopped)
        return 0;
    const int forces = group_tokens(troops_of(j, battle, ECAZ));
    const Reading counted = reading(j, RULING_STONE_BURNER_ECAZ);
    const int count = counted == READING_NONE ? 0 : (forces + (counted == READING_FIGHTING_HALF)) / 2;
    say(j, SAY(RULE_CARD_STONE_BURNER, "{0} of Ecaz's {1} [0:counts|count] as undialed", NUMBER(count),
               NUMBER(forces)));
    return count;
}

void count_undialed_tokens(Judgment *j, Battle *battle)
{
    EACH_SIDE (side, battle) {
        const Faction gone = withdraws_before_count(j, side) ? side->faction : NO_FACTION;
        const int ecaz = gone == ECAZ ? 0 : undialed_ecaz(j, battle, side), dialed = dialed_tokens(j, side);
        const int tokens = gone == side->owner ? dialed : group_tokens(troops_of(j, battle, side->owner));
        side->total = (tokens - dialed + ecaz) * WHOLE;
        say(j,
            SAY(RULE_CARD_STONE_BURNER,
                ecaz ? "{0's} total is {1} tokens - {2} dialed + {4} of Ecaz's = {3}"
                     : "{0's} total is {1} [1:token|tokens] - {2} dialed = {3}",
                FACTION(side->faction), NUMBER(tokens), NUMBER(dialed), HALVES(side->total), NUMBER(ecaz)));
    }
    rule_out(j, ECAZ, QUESTION_SPECIAL_KARAMA, NO_FACTION,
             SAY(RULES(RULE_CARD_STONE_BURNER, RULE_ECAZ_SPECIAL_KARAMA),
                 "under a Stone Burner no dial can be raised"));
}

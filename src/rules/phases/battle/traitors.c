/* Calling a traitor. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"

/* Gives true, and excuses the call, if something bars it. Only the holder of the card expects to call. */
static bool barred(Judgment *j, Faction caller, const Side *target, bool bar, Say *why)
{
    if (bar && caller != TLEILAXU && is_known_traitor(j, caller, target->leader))
        say(j, privately(set_of(caller), &(Say){.rules = {why->rules[0]},
                                                .text = why->text,
                                                .args = {why->args[0], why->args[1]}}));
    if (bar)
        rule_out(j, caller, QUESTION_TRAITOR, NO_FACTION, why);
    return bar;
}

static bool may_call(Judgment *j, const Battle *battle, Faction caller, const Side *target)
{
    const Arg who = FACTION(caller), leader = LEADER(target->leader);
    return !barred(
               j, caller, target, !target->leader,
               SAY(RULE_BATTLE_TRAITOR, "{0} played no leader to be a traitor", FACTION(target->faction))) &&
           !barred(
               j, caller, target, caller == TLEILAXU,
               SAY(RULE_TLEILAXU_FACE_DANCERS_CARDS, "the Tleilaxu have Face Dancers, and no traitors")) &&
           !barred(j, caller, target, !leader_info(target->leader)->traitor_card,
                   SAY(RULE_VIDAL_DISC, "{0} has no Traitor Card", leader)) &&
           !barred(j, caller, target, is_homeworld(battle->territory) && !is_native(battle, caller),
                   SAY(RULE_HOMEWORLD_TRAITORS,
                       "{0} cannot call a traitor on {1}, another faction's Homeworld", who,
                       TERRITORY(battle->territory))) &&
           !barred(j, caller, target, target->safe_from_treason != NO_RULE,
                   SAY(target->safe_from_treason,
                       is_loyal(target->leader)
                           ? "{0} is loyal, and can never be a traitor"
                           : "{0} has the Kwisatz Haderach, and cannot be called traitor",
                       leader)) &&
           !barred(j, caller, target, target->kwisatz_haderach,
                   SAY(RULE_ATREIDES_KWISATZ_HADERACH,
                       "{0} has the Kwisatz Haderach, and cannot be called traitor", leader));
}

static bool wants_to_call(Judgment *j, Faction caller, Leader leader)
{
    const List *cards = &facts_of(j, caller)->traitors;
    const Say *text =
        SAY(RULE_BATTLE_TRAITOR, "[0:does|do] {0} call {1} as a traitor?", FACTION(caller), LEADER(leader));
    if (!might_hold_traitor(j, caller, leader)) {
        rule_out(j, caller, QUESTION_TRAITOR, NO_FACTION,
                 SAY(RULES(RULE_BATTLE_TRAITOR_CARD, RULE_BATTLE_TRAITOR),
                     "{0} [0:does|do] not hold the Traitor Card for {1}", FACTION(caller), LEADER(leader)));
        feign_question(j, caller, QUESTION_TRAITOR, text);
        return false;
    }
    if (is_known_traitor(j, caller, leader) || is_awaited(j, caller, QUESTION_TRAITOR))
        return wishes(j, caller, QUESTION_TRAITOR, NO_FACTION, REPLY_CALL, text);
    if (!claimed(j, caller, QUESTION_TRAITOR)) {
        if (!withheld(j, caller, QUESTION_TRAITOR))
            assume(j, cards, NOTE("{0} [0:calls|call] no traitor", FACTION(caller)));
        return false;
    }
    assume(j, cards, NOTE("{0} [0:holds|hold] the Traitor Card for {1}", FACTION(caller), LEADER(leader)));
    if (traitor_cards(j, caller))
        swap_traitor_card(j, caller, LEADER_UNKNOWN, leader, AHEAD(RULE_BATTLE_TRAITOR_CARD));
    return true;
}

static bool calls(Judgment *j, const Battle *battle, const Side *side, Faction caller)
{
    const Leader leader = side->foe->leader;
    if (!may_call(j, battle, caller, side->foe) || !wants_to_call(j, caller, leader))
        return false;
    Position *position =
        amend(j, SAY(RULES(RULE_BATTLE_TRAITOR, RULE_BATTLE_TRAITOR_CARD),
                     "{0} [0:calls|call] {1} as a traitor", FACTION(caller), LEADER(leader)));
    list_include(&position->factions[caller].called_traitors, leader);
    cite_harkonnen_call(j, side, caller);
    if (leader == LEADER_CHEAP_HERO)
        say(j, UNDER(RULE_CARD_CHEAP_HERO_TRAITOR));
    else if (!in_variant(j) && leader_info(leader)->faction != side->foe->faction)
        say(j, UNDER(side->foe->faction == HARKONNEN ? RULE_HARKONNEN_CAPTIVE_TRAITOR
                                                     : RULE_TLEILAXU_GHOLAS_CUSTODY));
    moritani_calls_traitor(j, caller);
    return caller != HARKONNEN || harkonnen_call_stands(j, side);
}

static Faction find_caller(Judgment *j, const Battle *battle, const Side *side)
{
    const Faction friend = ally(j, side->faction);
    if (friend)
        rule_out(j, friend, QUESTION_TRAITOR, NO_FACTION,
                 SAY(RULE_BATTLE_TRAITOR_CARD,
                     friend == HARKONNEN ? "{0} cannot call a traitor whose card its ally holds"
                                         : "{0} cannot call a traitor in a battle that {0:its} ally fights",
                     FACTION(friend)));
    if (calls(j, battle, side, side->faction))
        return side->faction;
    if (friend != HARKONNEN)
        return NO_FACTION;
    if (calls(j, battle, side, friend))
        return friend;
    waive(j, RULE_HARKONNEN_ALLIANCE);
    return NO_FACTION;
}

static void both_betrayed(Judgment *j, Battle *battle)
{
    battle->ending = ENDING_TWO_TRAITORS;
    say(j, SAY(RULE_BATTLE_TWO_TRAITORS, "both leaders are traitors, so nobody wins and nobody is paid"));
    EACH_SIDE (side, battle) {
        if (has_disc(side))
            slay_leader(j, side,
                        SAY(RULE_BATTLE_TWO_TRAITORS, "{0} goes to the Tanks", LEADER(side->leader)));
        side->leader_died = true;
    }
    headline(j, SAY(RULE_BATTLE_TWO_TRAITORS, "both leaders are traitors: {0} and {1} both lose {3} {2}",
                    FACTION(battle->sides[0].faction), FACTION(battle->sides[1].faction), ground_of(battle),
                    in_or_on(battle)));
}

static void win_by_traitor(Judgment *j, Battle *battle, Side *winner)
{
    Side *loser = winner->foe;
    battle->ending = ENDING_TRAITOR;
    battle->winner = winner;
    battle->loser = loser;
    say(j, SAY(RULES(RULE_BATTLE_TRAITOR, RULE_BATTLE_RESOLUTION_ORDER),
               explodes(battle) ? "{0} [0:wins|win] at once, before the Lasgun and Shield can explode"
                                : "{0} [0:wins|win] at once, and no weapon takes effect",
               FACTION(winner->faction)));
    if (has_disc(loser))
        slay_leader(j, loser, SAY(RULE_BATTLE_TRAITOR, "{0} goes to the Tanks", LEADER(loser->leader)));
    loser->leader_died = true;
    headline(j, SAY(RULE_BATTLE_TRAITOR, "{0} [0:beats|beat] {1} {4} {2}, because {3} is a traitor",
                    FACTION(winner->faction), FACTION(loser->faction), ground_of(battle),
                    LEADER(loser->leader), in_or_on(battle)));
}

void call_traitors(Judgment *j, Battle *battle)
{
    Side *first = &battle->sides[0], *second = &battle->sides[1];
    EACH_SIDE (side, battle) {
        side->caller = find_caller(j, battle, side);
    }
    if (first->caller && second->caller)
        both_betrayed(j, battle);
    else if (first->caller || second->caller)
        win_by_traitor(j, battle, first->caller ? first : second);
}

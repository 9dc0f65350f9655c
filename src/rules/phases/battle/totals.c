/* Adding up each side, and naming the winner. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"

void add_bonus(Judgment *j, Side *side, int halves, const Say *why)
{
    side->bonus += halves;
    say(j, why);
}

static void dial_bonuses(Judgment *j, const Battle *battle, Side *side)
{
    if (side->ecaz_half)
        add_bonus(j, side, side->ecaz_half * WHOLE,
                  SAY(RULE_ECAZ_OCCUPY_DIAL, "Ecaz's half adds {0} to the dial", NUMBER(side->ecaz_half)));
    native_bonus(j, battle, side);
    reinforcements_bonus(j, side);
    side->bonus += ecaz_special_karama(j, side);
}

static void say_total(Judgment *j, const Side *side, bool leader_counts)
{
    /* By whether the leader counts, and whether there is a bonus, a penalty or neither. */
    static const char *const WORDING[2][3] = {
        {"{0's} total is {1} dialed + 0 for {5} - {3} in penalties = {4}",
         "{0's} total is {1} dialed + 0 for {5} = {4}",
         "{0's} total is {1} dialed + 0 for {5} + {3} in bonuses = {4}"},
        {"{0's} total is {1} dialed + {2} for {6} - {3} in penalties = {4}",
         "{0's} total is {1} dialed + {2} for {6} = {4}",
         "{0's} total is {1} dialed + {2} for {6} + {3} in bonuses = {4}"},
    };
    const char *idle = !side->leader       ? "no leader"
                       : side->leader_died ? "a dead leader"
                                           : "a leader under fire";
    say(j, SAY(RULE_BATTLE_WINNER, WORDING[leader_counts][1 + (side->bonus > 0) - (side->bonus < 0)],
               FACTION(side->faction), HALVES(side->plan->dial), NUMBER(side->leader_value),
               HALVES(side->bonus < 0 ? -side->bonus : side->bonus), HALVES(side->total), WORDS(idle),
               LEADER(side->leader)));
}

static void add_up(Judgment *j, Battle *battle, bool leaders_count)
{
    EACH_SIDE (side, battle) {
        dial_bonuses(j, battle, side);
        if (leaders_count) {
            kwisatz_haderach_bonus(j, side);
            skill_bonuses(j, side);
        }
    }
    EACH_SIDE (side, battle) {
        const bool counts = leaders_count && leader_survived(side);
        side->total = side->plan->dial + (counts ? side->leader_value * WHOLE : 0) + side->bonus;
        say_total(j, side, counts);
    }
}

static bool tokens_decide(Judgment *j, Battle *battle)
{
    if (!either_attacks(battle, ATTACK_STONE_BURNER) || !either_attacks(battle, ATTACK_ARTILLERY))
        return either_attacks(battle, ATTACK_STONE_BURNER);
    return reading(j, RULING_STONE_BURNER_ARTILLERY) == READING_STONE_BURNER ||
           has_attack(aggressor_of(j, battle)->attacks, ATTACK_STONE_BURNER);
}

static Side *break_tie(Judgment *j, Battle *battle)
{
    EACH_SIDE (side, battle) {
        if (side->stronghold != STRONGHOLD_CARD_HABBANYA_SIETCH)
            continue;
        say(j, SAY(RULE_STRONGHOLD_CARDS_HABBANYA_SIETCH,
                   "it is a tie at {0}, which the Habbanya Sietch card gives to {1}", HALVES(side->total),
                   FACTION(side->faction)));
        return side;
    }
    if (!battle->aggressor && !in_variant(j) && !storm_order_of(now(j)).count)
        say(j, SAY(RULES(RULE_BATTLE_TIE, RULE_BATTLE_AGGRESSOR),
                   "a tie goes to the aggressor, who is the earlier in storm order"));
    Side *aggressor = aggressor_of(j, battle);
    say(j, SAY(RULES(RULE_BATTLE_TIE, rule_in_force(j, RULE_BATTLE_AGGRESSOR)),
               "it is a tie at {0}, which {1} [1:wins|win] as the aggressor", HALVES(aggressor->total),
               FACTION(aggressor->faction)));
    return aggressor;
}

static void announce(Judgment *j, Battle *battle, bool by_tokens)
{
    const Side *winner = battle->winner, *loser = battle->loser;
    const char *text = by_tokens ? "{0} [0:beats|beat] {1} {5} {2} by {3} undialed forces to {4}"
                                 : "{0} [0:beats|beat] {1} {5} {2}, {3} to {4}";
    if (winner->total == loser->total)
        text = "{0} [0:beats|beat] {1} {5} {2} on a tie at {3}";
    headline(j, SAY(was_cited(j, RULE_BATTLE_TIE) ? RULE_BATTLE_TIE : NO_RULE, text, FACTION(winner->faction),
                    FACTION(loser->faction), ground_of(battle), HALVES(winner->total), HALVES(loser->total),
                    in_or_on(battle)));
    List dead = {0};
    EACH_SIDE (side, battle) {
        if (has_disc(side) && side->leader_died)
            list_append(&dead, side->leader);
    }
    if (dead.count)
        headline(j, NOTE("{0} [0:dies|die]", LISTED(VOCABULARY_LEADER, dead)));
}

void decide_winner(Judgment *j, Battle *battle)
{
    Side *first = &battle->sides[0], *second = &battle->sides[1];
    const bool by_tokens = tokens_decide(j, battle), artillery = either_attacks(battle, ATTACK_ARTILLERY);
    const bool skilled = first->skill || first->standing_skill || second->skill || second->standing_skill;
    if (by_tokens || artillery)
        say(j, SAY(RULES(by_tokens ? RULE_CARD_STONE_BURNER : RULE_CARD_ARTILLERY_STRIKE,
                         skilled ? RULE_LEADER_SKILLS_STRENGTH : NO_RULE),
                   by_tokens ? "under a Stone Burner only undialed forces count, at 1 a token"
                             : "under an Artillery Strike no leader adds anything, living or dead"));
    if (by_tokens)
        count_undialed_tokens(j, battle);
    else
        add_up(j, battle, !artillery);
    note_total(j, first->faction, first->total);
    note_total(j, second->faction, second->total);
    if (first->total == second->total) {
        battle->winner = break_tie(j, battle);
    } else {
        battle->winner = first->total > second->total ? first : second;
        say(j, headlined(SAY(by_tokens ? RULE_CARD_STONE_BURNER : RULE_BATTLE_WINNER,
                             "{0} [0:wins|win], {1} to {2}", FACTION(battle->winner->faction),
                             HALVES(battle->winner->total), HALVES(battle->winner->foe->total))));
    }
    battle->loser = battle->winner->foe;
    announce(j, battle, by_tokens);
}

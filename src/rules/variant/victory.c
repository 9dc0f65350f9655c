/* Who wins Dune for Three, and who may be put out of it. */
#include "rules/phases/mentat_pause/victory.h"
#include "rules/phases/battle/stages.h"
#include "rules/phases/mentat_pause/powers.h"
#include "rules/variant/parts.h"

#define VICTORY RULE_DUNE_FOR_THREE_VICTORY

Leader main_leader(Faction side)
{
    return side_info(side)->leaders[0];
}

bool is_eliminated(Judgment *j, Faction side)
{
    return facts_of(j, side)->eliminated ||
           (is_dead(j, main_leader(side)) &&
            reading(j, RULING_KANLY_MAIN_LEADER_DEATH) == READING_ELIMINATED);
}

static void eliminate(Judgment *j, Faction side)
{
    const Rule rule = RULE_KANLY_MAIN_LEADERS;
    amend(j, SAY(rule, "with {0} dead, {1} is out of the game", LEADER(main_leader(side)), FACTION(side)))
        ->factions[side]
        .eliminated = true;
    EACH_TERRITORY (territory) {
        kill_all_forces(j, side, territory, CITE(rule));
    }
    if (current_phase(j) == PHASE_BATTLE)
        pass_battle_turn(j);
}

void mourn_main_leaders(Judgment *j)
{
    EACH_LEADER (leader) {
        if (!leader_info(leader)->variant || !has_just_died(j, leader))
            continue;
        const Faction side = leader_home(now(j), leader);
        if (facts_of(j, side)->eliminated)
            continue;
        if (leader == main_leader(side) && is_eliminated(j, side))
            eliminate(j, side);
        else
            say(j, SAY(RULE_KANLY_MAIN_LEADERS, "{0} has lost {1}, and plays on", FACTION(side),
                       LEADER(leader)));
    }
}

static bool holds_enough(Judgment *j, Faction side)
{
    List held = {0};
    EACH_TERRITORY (territory) {
        if (is_stronghold(territory) && controller_of(j, territory) == side)
            list_add(&held, territory);
    }
    const int needed = side_info(side)->strongholds_to_win;
    if (held.count)
        say(j, SAY(RULES(VICTORY, RULE_VICTORY_CONTROL),
                   "{0} holds {1}: {2} of the {3} strongholds that it needs", FACTION(side),
                   LISTED(VOCABULARY_TERRITORY, held), NUMBER(held.count), NUMBER(needed)));
    return held.count >= needed && !is_eliminated(j, side);
}

/* With the Guild out, the ordinary game gives the last turn to the Fremen. */
static FactionSet last_turn_winner(Judgment *j)
{
    if (!is_eliminated(j, GUILD)) {
        say(j, SAY(VICTORY, "the last turn ends with no winner, which is the Guild's victory"));
        return set_of(GUILD);
    }
    const Faction heir = is_eliminated(j, ATREIDES) ? HARKONNEN : ATREIDES;
    say(j, SAY(RULES(VICTORY, RULE_VICTORY_LAST_TURN),
               "the last turn ends with no winner and the Guild is out, so the game goes to {0}",
               FACTION(heir)));
    return set_of(heir);
}

FactionSet variant_winners(Judgment *j)
{
    FactionSet winners = 0;
    EACH_TERRITORY (territory) {
        if (is_stronghold(territory) && set_size(occupants_of(now(j), territory)) > 1)
            say(j, SAY(RULE_VICTORY_CONTROL, "{0} share {1}, so it counts for nobody",
                       FACTIONS(occupants_of(now(j), territory)), TERRITORY(territory)));
    }
    EACH_PLAYER (side, now(j)) {
        winners |= holds_enough(j, side) ? set_of(side) : 0;
    }
    if (winners)
        return winners;
    say(j, SAY(VICTORY, "no side holds all the strongholds that it needs"));
    return is_last_turn(j) ? last_turn_winner(j) : 0;
}

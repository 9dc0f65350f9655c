/* The Battle phase: whose turn it is to fight, who is the aggressor, and when the phase may end. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"

/* Empty if the storm order is not known. */
static List fighting_order(const Judgment *j)
{
    const PhaseFacts *phase = &now(j)->this_phase;
    const List storm = storm_order_of(now(j));
    List order = {0};
    if (!storm.count)
        return order;
    if (phase->fights_first)
        list_append(&order, phase->fights_first);
    for (int i = 0; i < storm.count; i++)
        if (storm.items[i] != phase->fights_first && storm.items[i] != phase->fights_last)
            list_append(&order, storm.items[i]);
    if (phase->fights_last)
        list_append(&order, phase->fights_last);
    return order;
}

/* Of the two, the one that Juice of Sapho has put ahead of the other, if either. */
static Faction earlier_by_sapho(const Judgment *j, Faction a, Faction b)
{
    const PhaseFacts *phase = &now(j)->this_phase;
    if (phase->fights_first == a || phase->fights_last == b)
        return a;
    return phase->fights_first == b || phase->fights_last == a ? b : NO_FACTION;
}

/* None unless the order tells the two apart. */
static Faction earlier_of(Judgment *j, Faction a, Faction b)
{
    const Faction by_sapho = earlier_by_sapho(j, a, b);
    if (by_sapho && reading(j, RULING_SAPHO_BATTLE_ORDER) == READING_AGGRESSOR_TOO)
        return by_sapho;
    const List order = storm_order_of(now(j));
    if (!list_has(&order, a) || !list_has(&order, b))
        return NO_FACTION;
    return list_index(&order, a) < list_index(&order, b) ? a : b;
}

static void check_named_side(Judgment *j, Battle *battle, const Faction *named)
{
    if (*named && !side_led_by(battle, *named))
        bad_case(j, named, NOTE("{0} [0:has|have] no plan in this battle", FACTION(*named)),
                 "name one of the two factions under `plans`");
}

/* Without `acting`, a faction earlier in the order may yet have a battle waiting. */
static void assume_turn(Judgment *j, FactionSet involved)
{
    const List order = fighting_order(j);
    for (int i = 0; i < order.count && !set_has(involved, order.items[i]); i++) {
        if (set_has(combatants(j), order.items[i])) {
            assume(j, &now(j)->this_phase.acting,
                   NOTE("it is this battle's turn, although {0} [0:comes|come] earlier in the order and "
                        "[0:has|have] a battle to fight",
                        FACTION(order.items[i])));
            return;
        }
    }
}

void check_battle_order(Judgment *j, Battle *battle, const Terms *terms)
{
    const Side *a = &battle->sides[0], *b = &battle->sides[1];
    const FactionSet involved = members_of(a) | members_of(b);
    const Faction acting = now(j)->this_phase.acting, earlier = earlier_of(j, a->faction, b->faction);
    check_named_side(j, battle, &terms->aggressor);
    check_named_side(j, battle, &terms->with);
    if (!set_has(involved, terms->by))
        check_named_side(j, battle, &terms->by);
    if (!acting)
        assume_turn(j, involved);
    else if (!set_has(involved, acting))
        require(j, !set_has(combatants(j), acting),
                SAY(RULE_BATTLE_AGGRESSOR, "{0} must fight all {0:its} battles before this one is fought",
                    FACTION(acting)));
    if (in_variant(j))
        return;
    if (terms->aggressor && earlier && !peek_claim(j, terms->aggressor, QUESTION_AGGRESSOR))
        require(j, terms->aggressor == earlier,
                SAY(RULE_BATTLE_AGGRESSOR,
                    "{0} [0:is|are] earlier in the order of battles, so {1} cannot be the aggressor",
                    FACTION(earlier), FACTION(terms->aggressor)));
    battle->aggressor = earlier ? earlier : terms->aggressor;
    if (!battle->aggressor && !a->partner && !b->partner && side_led_by(battle, acting) &&
        !earlier_by_sapho(j, a->faction, b->faction))
        battle->aggressor = acting;
}

Side *aggressor_of(Judgment *j, Battle *battle)
{
    const Faction a = battle->sides[0].faction, b = battle->sides[1].faction;
    if (!battle->aggressor)
        battle->aggressor = in_variant(j) ? ask_last_to_enter(j, battle) : precedes(j, a, b) ? a : b;
    return side_led_by(battle, battle->aggressor);
}

Faction next_to_fight(Judgment *j)
{
    const List order = fighting_order(j);
    const FactionSet waiting = order.count ? combatants(j) : 0;
    for (int i = 0; i < order.count && !(waiting & ~set_from_list(&order)); i++)
        if (set_has(waiting, order.items[i]))
            return order.items[i];
    return NO_FACTION;
}

void give_battle_turn(Judgment *j, Faction next)
{
    if (next == now(j)->this_phase.acting)
        return;
    PHASE_NOTE(j, acting) = next;
    if (next)
        say(j,
            SAY(RULE_BATTLE_AGGRESSOR, "{0} [0:is|are] next in order with a battle to fight", FACTION(next)));
}

void pass_battle_turn(Judgment *j)
{
    const Faction acting = now(j)->this_phase.acting;
    if (acting && !set_has(combatants(j), acting))
        give_battle_turn(j, next_to_fight(j));
}

void begin_battles(Judgment *j)
{
    give_battle_turn(j, next_to_fight(j));
}

void end_battles(Judgment *j)
{
    EACH_TERRITORY (territory) {
        const FactionSet waiting = combatants_in(j, territory);
        require(j, !waiting,
                SAY(RULE_BATTLE_REQUIRED, "{0} have still to fight in {1}", FACTIONS(waiting),
                    TERRITORY(territory)));
    }
    const Say *why = SAY(RULE_BATTLE_LEADER_ONE_TERRITORY, "the leaders who fought go back to their owners");
    const Say *again = UNDER(RULE_BATTLE_LEADER_ONE_TERRITORY);
    EACH_LEADER (leader) {
        if (now(j)->leaders[leader].fought_in) {
            amend(j, why)->leaders[leader].fought_in = NO_TERRITORY;
            why = again;
        }
    }
    free_kwisatz_haderach(j);
}

/* Finding a battle, and a plan for each side. */
#include "model/variant.h"
#include "selfplay/player/propose.h"

static Group troops_in(const Position *position, Faction faction, Territory territory)
{
    return territory_info(territory)->native == faction ? reserves_of(position, faction)
                                                        : forces_in(position, faction, territory);
}

static FactionSet foes_in(const Player *player, Territory territory)
{
    const Position *position = player->position;
    const Faction native = territory_info(territory)->native;
    if (territory == TERRITORY_POLAR_SINK || !group_fighters(troops_in(position, player->faction, territory)))
        return 0;
    FactionSet present = occupants_of(position, territory);
    if (native && group_size(reserves_of(position, native)))
        present |= set_of(native);
    return present & players_of(position) & ~set_of(player->faction) &
           ~set_of(ally_of(position, player->faction));
}

/* In Dune for Three. A prisoner fights only under one reading. */
static bool is_at_hand(const Player *player, Leader leader, Territory territory)
{
    const LeaderFacts *facts = &player->position->leaders[leader];
    const Post post = facts->guard ? player->position->leaders[facts->guard].at : facts->at;
    return (!post || post == post_in(territory) || player->faction == GUILD) &&
           (!is_prisoner(player->position, leader) || one_in(player->dice, 3));
}

static Leader choose_leader(const Player *player, Territory territory)
{
    const Position *position = player->position;
    Pile free = {0};
    EACH_LEADER (leader) {
        const LeaderFacts *facts = &position->leaders[leader];
        const LeaderInfo *info = leader_info(leader);
        if (leader_holder(position, leader) == player->faction && !facts->in_tanks &&
            (!facts->fought_in || facts->fought_in == territory) &&
            (is_variant(position) ? is_at_hand(player, leader, territory) : !info->variant) &&
            (!info->advanced_only || position->game == GAME_ADVANCED))
            pile_append(&free, leader);
    }
    if (list_has(&own_facts(player)->hand, CARD_CHEAP_HERO))
        pile_append(&free, LEADER_CHEAP_HERO);
    return one_in(player->dice, 30) ? NO_LEADER : (Leader)pick_piled(player->dice, &free);
}

static Card choose_card(const Player *player, Slot slot, Card taken)
{
    const List *hand = &own_facts(player)->hand;
    List fitting = {0};
    for (int i = 0; i < hand->count; i++) {
        const CardInfo *info = card_info((Card)hand->items[i]);
        for (int k = 0; k < info->slots_count; k++)
            if (info->slots[k] == slot && hand->items[i] != taken)
                list_add(&fitting, hand->items[i]);
    }
    if (one_in(player->dice, 20))
        return (Card)pick_listed(player->dice, hand);
    return one_in(player->dice, 4) ? NO_CARD : (Card)pick_listed(player->dice, &fitting);
}

static void choose_dial(const Player *player, Territory territory, Plan *plan)
{
    Dice *dice = player->dice;
    const int forces = roll(dice, group_tokens(troops_in(player->position, player->faction, territory)) + 1);
    plan->dial = (int16_t)(2 * forces);
    if (player->position->game == GAME_ADVANCED && player->faction != FREMEN) {
        const int spice = own_facts(player)->spice;
        plan->spice = (int16_t)roll(dice, (forces < spice ? forces : spice) + 1);
        plan->dial = (int16_t)(forces + plan->spice);
        plan->ally_pays =
            (int16_t)(plan->spice && ally_of(player->position, player->faction) && one_in(dice, 3));
    }
    if (one_in(dice, 8))
        plan->dial = (int16_t)(plan->dial + 1 + roll(dice, 3));
}

static Plan choose_plan(const Player *player, Territory territory, bool timid)
{
    Dice *dice = player->dice;
    Plan plan = {.leader = choose_leader(player, territory)};
    if (timid)
        return plan;
    choose_dial(player, territory, &plan);
    if (!plan.leader)
        return plan;
    const Skill skill = player->position->leaders[plan.leader].skill;
    plan.weapon = choose_card(player, SLOT_WEAPON, NO_CARD);
    plan.defense = choose_card(player, SLOT_DEFENSE, plan.weapon);
    plan.kwisatz_haderach = own_facts(player)->forces_lost > 5 && one_in(dice, 2);
    plan.banker_spice = (int16_t)(skill == SKILL_SPICE_BANKER ? roll(dice, 4) : 0);
    plan.skill_hidden = has_module(player->position, MODULE_LEADER_SKILLS) && one_in(dice, 8);
    return plan;
}

bool propose_battle(const Player *player, bool timid, Action *battle)
{
    Dice *dice = player->dice;
    Pile fields = {0};
    EACH_TERRITORY (territory) {
        if (foes_in(player, territory))
            pile_append(&fields, territory);
    }
    if (!fields.count)
        return false;
    const Territory territory = (Territory)pick_piled(dice, &fields);
    const FactionSet sides = set_of(player->faction) | set_of(pick_faction(dice, foes_in(player, territory)));
    *battle = (Action){DO_BATTLE, .terms.in = whole_of(territory)};
    EACH_IN_SET (side, sides) {
        battle->terms.plans[side] = choose_plan(&(Player){dice, player->position, side}, territory, timid);
        battle->terms.plans_known[side] = true;
    }
    return true;
}

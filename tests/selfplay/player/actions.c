/* A tactic for each kind of action whose terms must fit together. */
#include "model/variant.h"
#include "selfplay/player/propose.h"

typedef void (*Tactic)(const Player *player, Terms *terms);

enum { MOST_SHIPPED = 7, MOST_REVIVED = 4, LONGEST_MOVE = 3, MOST_ASSIGNED = 6, RARELY = 14 };

static void set_forces(Terms *terms, Group forces)
{
    terms->forces = forces;
    terms->forces_known = true;
}

static void leave(const Player *player, Place from, Terms *terms)
{
    const Group present = player->position->board[from].forces[player->faction];
    terms->from = (Origin){.place = from};
    set_forces(terms, one_in(player->dice, 2) ? present : pick_part(player->dice, present));
}

static void ship(const Player *player, Terms *terms)
{
    Dice *dice = player->dice;
    terms->to = has_reserves_on_planet(player->position, player->faction) && !one_in(dice, 4)
                    ? guess_place_near(player, whole_of(TERRITORY_THE_GREAT_FLAT), 2)
                    : guess_place(player);
    set_forces(terms, guess_few(player, own_facts(player)->reserves,
                                one_in(dice, 4) ? 3 * MOST_SHIPPED : MOST_SHIPPED));
    if (player->faction == RICHESE && one_in(dice, 2))
        set_forces(terms, (Group){.no_field = (NoField)pick_id(dice, VOCABULARY_NO_FIELD)});
    if (terms->from.place || (player->faction == GUILD && one_in(dice, 3))) {
        leave(player, guess_own_place(player), terms);
        terms->to = one_in(dice, 3) ? PLACE_RESERVES : terms->to;
    }
}

static void gather_sectors(const Player *player, Territory territory, Terms *terms)
{
    Origin all = {0};
    EACH_PLACE_OF (place, territory) {
        const Group present = player->position->board[place].forces[player->faction];
        if (group_size(present) && all.count < ORIGIN_PARTS) {
            all.parts[all.count].place = place;
            all.parts[all.count++].forces = pick_part(player->dice, present);
        }
    }
    if (all.count < 2)
        return;
    terms->from = all;
    terms->forces = (Group){0};
    terms->forces_known = false;
}

static void move(const Player *player, Terms *terms)
{
    const Place from = guess_own_place(player);
    leave(player, from, terms);
    terms->to = one_in(player->dice, 6)
                    ? guess_place(player)
                    : guess_place_near(player, from, 1 + roll(player->dice, LONGEST_MOVE));
    if (one_in(player->dice, 2))
        gather_sectors(player, territory_of(from), terms);
    if (player->faction == EMPEROR && has_module(player->position, MODULE_HOMEWORLDS) &&
        one_in(player->dice, 4)) {
        const bool outward = one_in(player->dice, 2);
        terms->from = (Origin){.place = whole_of(outward ? TERRITORY_KAITAIN : TERRITORY_SALUSA_SECUNDUS)};
        terms->to = whole_of(outward ? TERRITORY_SALUSA_SECUNDUS : TERRITORY_KAITAIN);
        set_forces(terms, guess_few(player, own_facts(player)->reserves, MOST_SHIPPED));
    }
}

static void ride(const Player *player, Terms *terms)
{
    const Territory worm = (Territory)pick_listed(player->dice, &player->position->this_phase.worms);
    leave(player, guess_own_place(player), terms);
    EACH_PLACE_OF (place, worm) {
        if (group_size(player->position->board[place].forces[player->faction]))
            leave(player, place, terms);
    }
}

static void revive(const Player *player, Terms *terms)
{
    Dice *dice = player->dice;
    if (one_in(dice, 3))
        terms->leader = guess_own_leader(player, true);
    if (player->faction == ECAZ && player->position->leaders[LEADER_DUKE_VIDAL].in_tanks && one_in(dice, 2))
        terms->leader = LEADER_DUKE_VIDAL;
    if (player->faction == TLEILAXU && one_in(dice, 3))
        terms->leader = guess_own_leader(
            &(Player){dice, player->position, pick_listed(dice, &player->position->players)}, true);
    if (terms->leader && one_in(dice, 2))
        guess_term(player, TERM_PRICE, terms);
    if (!terms->leader || one_in(dice, 3))
        set_forces(terms, guess_few(player, own_facts(player)->tanks, MOST_REVIVED));
}

static void bid(const Player *player, Terms *terms)
{
    terms->price = (int16_t)(player->position->this_phase.auction.highest.price + 1 + roll(player->dice, 2));
    terms->price_known = true;
}

static void play(const Player *player, Terms *terms)
{
    const ActionKindInfo *info = action_kind_info(DO_PLAY);
    for (int i = 0; i < info->fields_count; i++)
        if (info->fields[i] != TERM_BY && info->fields[i] != TERM_CANCELS && one_in(player->dice, 4))
            guess_term(player, info->fields[i], terms);
    guess_term(player, TERM_CARD, terms);
    terms->nexus_card = one_in(player->dice, 3) ? own_facts(player)->nexus_card : NO_FACTION;
    if (terms->nexus_card)
        terms->card = NO_CARD;
    if (terms->card == CARD_KARAMA && one_in(player->dice, 4))
        guess_term(player, TERM_CANCELS, terms);
}

static void give(const Player *player, Terms *terms)
{
    guess_term(player, player->faction == RICHESE ? TERM_CARD : TERM_SPICE, terms);
}

static void trade(const Player *player, Terms *terms)
{
    guess_term(player, TERM_GIVES, terms);
    guess_term(player, TERM_TAKES, terms);
}

static void place_ambassador(const Player *player, Terms *terms)
{
    if (own_facts(player)->ambassadors.supply.count)
        terms->ambassador = (Ambassador)pick_listed(player->dice, &own_facts(player)->ambassadors.supply);
}

static void place_terror(const Player *player, Terms *terms)
{
    guess_term(player, TERM_TERROR, terms);
}

static void move_stronghold(const Player *player, Terms *terms)
{
    terms->to = guess_place_near(player, whole_of(TERRITORY_HIDDEN_MOBILE_STRONGHOLD), LONGEST_MOVE);
}

static void swap_face_dancer(const Player *player, Terms *terms)
{
    if (own_facts(player)->face_dancers.count)
        terms->leader = (Leader)pick_listed(player->dice, &own_facts(player)->face_dancers);
}

static void enter(const Player *player, Terms *terms)
{
    EACH_PLACE (place) {
        const PlaceFacts *facts = &player->position->board[place];
        if (facts->newly_revealed && facts->within) {
            terms->in = place;
            set_forces(terms, pick_part(player->dice, forces_in(player->position, player->faction,
                                                                territory_of(facts->within))));
        }
    }
}

static void assign(const Player *player, Terms *terms)
{
    Dice *dice = player->dice;
    for (int left = 1 + roll(dice, MOST_ASSIGNED); left; left--) {
        const Leader leader = guess_own_leader(player, false);
        const Territory territory = territory_of(guess_own_place(player));
        if (!leader || terms->posts[leader] || terms->guards[leader])
            continue;
        if (is_prisoner(player->position, leader) && one_in(dice, 2))
            terms->guards[leader] = guess_own_leader(player, false);
        else if (!is_on_map(territory) || one_in(dice, RARELY))
            terms->posts[leader] = one_in(dice, 2) ? POST_SOUTH : POST_OFF_PLANET;
        else
            terms->posts[leader] = post_in(territory);
    }
}

static void end_phase(const Player *player, Terms *terms)
{
    if (!one_in(player->dice, RARELY) || player->position->turn == 1)
        terms->until = NO_PHASE;
}

static const Tactic TACTICS[ACTION_KIND_COUNT] = {
    [DO_SHIP] = ship,
    [DO_MOVE] = move,
    [DO_RIDE] = ride,
    [DO_REVIVE] = revive,
    [DO_BID] = bid,
    [DO_BUY] = bid,
    [DO_PLAY] = play,
    [DO_GIVE] = give,
    [DO_TRADE] = trade,
    [DO_PLACE_AMBASSADOR] = place_ambassador,
    [DO_PLACE_TERROR] = place_terror,
    [DO_ADD_TERROR] = place_terror,
    [DO_MOVE_STRONGHOLD] = move_stronghold,
    [DO_SWAP_FACE_DANCER] = swap_face_dancer,
    [DO_ENTER] = enter,
    [DO_ASSIGN] = assign,
    [DO_END_PHASE] = end_phase,
};

Action propose_action(const Player *player, ActionKind kind)
{
    const ActionKindInfo *info = action_kind_info(kind);
    Action action = {.kind = kind};
    for (int i = 0; i < info->required_count; i++)
        guess_term(player, info->required[i], &action.terms);
    for (int i = 0; i < info->fields_count; i++) {
        if (info->fields[i] == TERM_BY)
            action.terms.by = player->faction;
        else if (one_in(player->dice, RARELY))
            guess_term(player, info->fields[i], &action.terms);
    }
    if (TACTICS[kind])
        TACTICS[kind](player, &action.terms);
    return action;
}

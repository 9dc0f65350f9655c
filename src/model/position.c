#include "model/position.h"

#include "model/variant.h"

List set_as_list(FactionSet set)
{
    List list = {0};
    EACH_IN_SET (faction, set) {
        list_append(&list, faction);
    }
    return list;
}

FactionSet set_from_list(const List *factions)
{
    FactionSet set = 0;
    for (int i = 0; i < factions->count; i++)
        set |= set_of(factions->items[i]);
    return set;
}

FactionSet players_of(const Position *position)
{
    return set_from_list(&position->players);
}

FactionSet alliance_of(const Alliances *alliances, Faction faction)
{
    FactionSet members = set_of(faction) | set_of(alliances->ally[faction]);
    for (Faction other = alliances->first[faction]; other && other < FACTION_COUNT; other++)
        if (alliances->first[other] == alliances->first[faction])
            members |= set_of(other);
    return members;
}

void set_alliance(Alliances *alliances, FactionSet members)
{
    EACH_IN_SET (faction, members) {
        alliances->ally[faction] =
            set_size(members) == 2 ? set_next(members & ~set_of(faction), 0) : NO_FACTION;
        alliances->first[faction] = set_size(members) > 2 ? set_next(members, 0) : NO_FACTION;
    }
}

FactionSet alliance_led_by(const Alliances *alliances, Faction faction)
{
    const FactionSet members = alliance_of(alliances, faction);
    return set_size(members) > 1 && set_next(members, 0) == faction ? members : 0;
}

bool are_allied(const Position *position, Faction a, Faction b)
{
    return b != NO_FACTION && ally_of(position, a) == b;
}

Group forces_in(const Position *position, Faction faction, Territory territory)
{
    Group all = {0};
    EACH_PLACE_OF (place, territory) {
        all = group_plus(all, position->board[place].forces[faction]);
    }
    return all;
}

Group forces_on_board(const Position *position, Faction faction)
{
    Group all = {0};
    EACH_PLACE (place) {
        if (!group_is_empty(&position->board[place].forces[faction]))
            all = group_plus(all, position->board[place].forces[faction]);
    }
    return all;
}

Place no_field_place(const Position *position)
{
    EACH_PLACE (place) {
        if (position->board[place].forces[RICHESE].no_field)
            return place;
    }
    return NO_PLACE;
}

int spice_in(const Position *position, Territory territory)
{
    int spice = 0;
    EACH_PLACE_OF (place, territory) {
        spice += position->board[place].spice;
    }
    return spice;
}

static FactionSet factions_counted(const Position *position, Territory territory, int (*count)(Group))
{
    FactionSet present = 0;
    EACH_PLACE_OF (place, territory) {
        if (bytes_are_zero(position->board[place].forces, sizeof position->board[place].forces))
            continue;
        EACH_FACTION (faction) {
            if (count(position->board[place].forces[faction]))
                present |= set_of(faction);
        }
    }
    return present;
}

FactionSet factions_in(const Position *position, Territory territory)
{
    return factions_counted(position, territory, group_size);
}

FactionSet occupants_of(const Position *position, Territory territory)
{
    return factions_counted(position, territory, group_fighters);
}

Group forces_owned(const Position *position, Faction faction)
{
    const FactionInfo *info = faction_info(faction);
    if (is_variant(position)) {
        const VariantSideInfo *side = side_info(faction);
        return (Group){.regular = (uint8_t)(side->forces - side->elite), .elite = (uint8_t)side->elite};
    }
    const int elite = info->elite_advanced_only && position->game != GAME_ADVANCED ? 0 : info->elite;
    return (Group){.regular = (uint8_t)(info->forces - elite), .elite = (uint8_t)elite};
}

Group reserves_of(const Position *position, Faction faction)
{
    const FactionFacts *facts = &position->factions[faction];
    if (facts->reserves_known)
        return facts->reserves;
    const Group owned = forces_owned(position, faction);
    const Group away =
        group_as(group_plus(forces_on_board(position, faction), facts->tanks), STANCE_FIGHTERS);
    Group rest = group_minus(owned, away);
    /* A table that wrote plain numbers has counted its special forces among them. */
    const int left = group_tokens(owned) - group_tokens(away);
    if (rest.elite > left)
        rest.elite = (uint8_t)(left > 0 ? left : 0);
    /* And one that names them in a Basic game has taken them from the plain ones. */
    if (rest.regular > left)
        rest.regular = (uint8_t)(left > 0 ? left : 0);
    return rest;
}

Group natives_in(const Position *position, Territory world)
{
    const Faction native = territory_info(world)->native;
    const Group reserves = reserves_of(position, native);
    if (native != EMPEROR || position->game != GAME_ADVANCED)
        return world == TERRITORY_SALUSA_SECUNDUS ? (Group){0} : reserves;
    const Group at_home = group_minus(reserves, position->factions[EMPEROR].shifted_reserves);
    const Group salusa = {.regular = (uint8_t)(reserves.regular - at_home.regular), .elite = at_home.elite};
    return world == TERRITORY_SALUSA_SECUNDUS ? salusa : group_minus(reserves, salusa);
}

Faction leader_holder(const Position *position, Leader leader)
{
    const Faction held_by = position->leaders[leader].held_by;
    return held_by || leader == LEADER_DUKE_VIDAL ? held_by : leader_home(position, leader);
}

bool is_placed(const Position *position, Territory territory)
{
    return is_on_map(territory) || position->board[whole_of(territory)].within != NO_PLACE;
}

Module spice_card_module(SpiceCard card)
{
    if (card == SPICE_CARD_SANDTROUT)
        return MODULE_IX_TLEILAXU_CARDS;
    return card == SPICE_CARD_GREAT_MAKER || spice_card_info(card)->discovery_blow ? MODULE_DISCOVERIES
                                                                                   : NO_MODULE;
}

int spice_card_copies(SpiceCard card)
{
    enum { SHAI_HULUD_CARDS = 6 };
    return card == SPICE_CARD_SHAI_HULUD ? SHAI_HULUD_CARDS : 1;
}

int card_copies(Card card)
{
    const CardInfo *info = card_info(card);
    return info->base_copies + info->ix_tleilaxu_copies + info->richese_copies + info->ecaz_moritani_copies;
}

int card_copies_in(const Position *position, Card card)
{
    const CardInfo *info = card_info(card);
    return info->base_copies + (card == CARD_RESIDUAL_POISON && is_variant(position)) +
           (has_module(position, MODULE_IX_TLEILAXU_CARDS) ? info->ix_tleilaxu_copies : 0) +
           (is_playing(position, RICHESE) ? info->richese_copies : 0) +
           (has_module(position, MODULE_ECAZ_MORITANI_CARDS) ? info->ecaz_moritani_copies : 0);
}

int copies_located(const Position *position, Card card)
{
    const Decks *decks = &position->decks;
    const PhaseFacts *phase = &position->this_phase;
    int copies = pile_copies(&decks->treachery, card) + pile_copies(&decks->treachery_discard, card) +
                 list_copies(&decks->treachery_removed, card) + list_copies(&phase->row, card) +
                 list_copies(&position->factions[RICHESE].cache, card) + (phase->auction.card == card) +
                 (phase->auction.face_up == card);
    EACH_FACTION (faction) {
        copies += list_copies(&position->factions[faction].hand, card);
    }
    /* Once played, Family Atomics is out of the game. */
    return copies ? copies : card == CARD_FAMILY_ATOMICS && position->shield_wall == WALL_DESTROYED;
}

List order_by_seats(const Position *position)
{
    FactionSet seated[SECTORS + 1] = {0};
    EACH_PLAYER (faction, position) {
        const int seat = position->factions[faction].seat;
        if (seat < 1 || seat > SECTORS)
            return (List){0};
        seated[seat] |= set_of(faction);
    }
    List order = {0};
    for (int distance = 1; position->storm && distance <= SECTORS; distance++) {
        EACH_IN_SET (faction, seated[sector_after(position->storm, distance)]) {
            list_append(&order, faction);
        }
    }
    return order.count == position->players.count ? order : (List){0};
}

List storm_order_of(const Position *position)
{
    return position->order.count ? position->order : order_by_seats(position);
}

static bool lacks_reserves_of(const Position *position, const Position *other, Faction faction)
{
    return !position->factions[faction].reserves_known && other->factions[faction].reserves_known;
}

static void state_reserves_as(Position *position, const Position *other)
{
    EACH_FACTION (faction) {
        if (lacks_reserves_of(position, other, faction)) {
            position->factions[faction].reserves = reserves_of(position, faction);
            position->factions[faction].reserves_known = true;
        }
    }
}

void positions_align(Position *a, Position *b)
{
    state_reserves_as(a, b);
    state_reserves_as(b, a);
}

const Position *aligned_with(const Position *position, const Position *other, Position *room)
{
    EACH_FACTION (faction) {
        if (lacks_reserves_of(position, other, faction)) {
            *room = *position;
            state_reserves_as(room, other);
            return room;
        }
    }
    return position;
}

FactionSet captive_known_to(const Position *position, Leader leader)
{
    const LeaderFacts *facts = &position->leaders[leader];
    const bool ghola = facts->held_by == TLEILAXU || facts->previous_holder == TLEILAXU;
    return set_of(HARKONNEN) | set_of(ghola ? TLEILAXU : leader_info(leader)->faction);
}

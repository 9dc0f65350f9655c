/*
 * What can be read off a position without assuming anything. The struct itself is generated from fields/.
 * Where spice is unknown, its member holds the change since the case began.
 */
#ifndef MENTAT_MODEL_POSITION_H
#define MENTAT_MODEL_POSITION_H

#include "catalogue/records.h"
#include "model/board.h"

typedef uint16_t FactionSet;

_Static_assert(FACTION_COUNT <= 16, "a FactionSet needs a bit for each faction");
_Static_assert(FACTION_COUNT - 1 <= LIST_CAPACITY && AMBASSADOR_COUNT - 1 <= LIST_CAPACITY &&
                   SKILL_COUNT - 1 <= LIST_CAPACITY,
               "the rules put every faction, Ambassador or skill into one List");

#define EACH_FACTION(faction) for (Faction faction = 1; (faction) < FACTION_COUNT; (faction)++)
#define EACH_IN_SET(faction, set) \
    for (Faction faction = set_next(set, 0); faction; (faction) = set_next(set, faction))
#define EACH_PLAYER(faction, position) EACH_IN_SET (faction, players_of(position))
#define EACH_LEADER(leader) for (Leader leader = 1; leader_info(leader)->disc; (leader)++)

static inline FactionSet set_of(Faction faction)
{
    return faction ? (FactionSet)(1U << faction) : 0;
}

static inline bool set_has(FactionSet set, Faction faction)
{
    return (set & set_of(faction)) != 0;
}

static inline int set_size(FactionSet set)
{
    int size = 0;
    for (; set; set &= (FactionSet)(set - 1))
        size++;
    return size;
}

/* The first member after `faction`; NO_FACTION when there is none. */
static inline Faction set_next(FactionSet set, int faction)
{
    const unsigned later = (unsigned)set >> (faction + 1) << (faction + 1);
    return later ? (Faction)__builtin_ctz(later) : NO_FACTION;
}

List set_as_list(FactionSet set);
FactionSet set_from_list(const List *factions);

/* The faction and all its allies. */
FactionSet alliance_of(const Alliances *alliances, Faction faction);

/* Allies these to each other and to nobody else; one faction is left without an ally. */
void set_alliance(Alliances *alliances, FactionSet members);

/* The alliance whose first member this is; 0 if there is none. */
FactionSet alliance_led_by(const Alliances *alliances, Faction faction);

/* `players` is filled in even where it was not stated. */
FactionSet players_of(const Position *position);

static inline bool is_playing(const Position *position, Faction faction)
{
    return list_has(&position->players, faction);
}

static inline bool has_module(const Position *position, Module module)
{
    return list_has(&position->modules, module);
}

static inline Faction ally_of(const Position *position, Faction faction)
{
    return position->alliances.ally[faction];
}

bool are_allied(const Position *position, Faction a, Faction b);

/* Over all the territory's sectors. */
Group forces_in(const Position *position, Faction faction, Territory territory);
Group forces_on_board(const Position *position, Faction faction);
Place no_field_place(const Position *position); /* where the token that lies face down is, if one does */
int spice_in(const Position *position, Territory territory);

/* The factions with any force there, and those with a force that is not an advisor. */
FactionSet factions_in(const Position *position, Territory territory);
FactionSet occupants_of(const Position *position, Territory territory);

/* All the tokens that the faction has in this game; `elite` is 0 where its special forces are ordinary. */
Group forces_owned(const Position *position, Faction faction);

/* As stated, or else all that is neither on the board nor in the Tanks. */
Group reserves_of(const Position *position, Faction faction);

/* The reserves on that Homeworld. Only the Advanced Emperor has two: Sardaukar are on Salusa Secundus and the
 * rest on Kaitain, unless shifted. */
Group natives_in(const Position *position, Territory world);

/* Who has the disc: its holder, else its own faction; nobody for Duke Vidal set aside. */
Faction leader_holder(const Position *position, Leader leader);

/* Of a leader that Harkonnen has captured: they, and the faction that it was taken from. */
FactionSet captive_known_to(const Position *position, Leader leader);

/* Whether it lies on the map: a location once revealed, the Mobile Stronghold once placed. */
bool is_placed(const Position *position, Territory territory);

/* The module that brings the card, if it is not in the base game's deck. */
Module spice_card_module(SpiceCard card);
int spice_card_copies(SpiceCard card);

/* The most copies of the card that any game can have, and those in this game's deck and cache. */
int card_copies(Card card);
int card_copies_in(const Position *position, Card card);

/* The copies known to lie somewhere: in a hand, a pile, the row or the cache, or out of the game. */
int copies_located(const Position *position, Card card);

/* The storm order by `seat`s. Empty unless the storm and every player's seat are known. */
List order_by_seats(const Position *position);

/* As stated, or else by seats. It may be empty, or leave players out. */
List storm_order_of(const Position *position);

/* States in each position the reserves that only the other states, so that the two compare fairly. */
void positions_align(Position *a, Position *b);

/* As that would leave `position`, which is copied into `room` only if it must change. */
const Position *aligned_with(const Position *position, const Position *other, Position *room);

#endif

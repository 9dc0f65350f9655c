/* What can be read off a position of Dune for Three. In any other game these give the printed answer. */
#ifndef MENTAT_MODEL_VARIANT_H
#define MENTAT_MODEL_VARIANT_H

#include "base/diagnostic.h"
#include "model/complete.h"

#define VARIANT_FIGURES (variant_info(VARIANT_DUNE_FOR_THREE))

static inline bool is_variant(const Position *position)
{
    return has_module(position, MODULE_DUNE_FOR_THREE);
}

FactionSet variant_sides(void);

/* The figures of the side that has this faction's pieces; all zero if no side has. */
const VariantSideInfo *side_info(Faction faction);

/* Who plays the faction's pieces: itself, or the side that it is part of. */
Faction player_of(const Position *position, Faction faction);

/* The faction, or the side, that the leader starts the game with; none if the variant has no such leader. */
Faction leader_home(const Position *position, Leader leader);

int usual_last_turn(const Position *position);
int usual_hand_limit(const Position *position, Faction faction);
int starting_hand(const Position *position, Faction faction);
bool has_reserves_on_planet(const Position *position, Faction faction);

/* The faction whose name its special forces go by: Fedaykin for the Atreides side, for one. */
Faction elite_namesake(Faction faction);

bool is_loyal(Leader leader);
bool is_listed_sister(Leader leader);
Post starting_post(Leader leader);
bool is_prisoner(const Position *position, Leader leader);

static inline Territory territory_at(Post post)
{
    return post < POST_SOUTH ? (Territory)post : NO_TERRITORY;
}

static inline Post post_in(Territory territory)
{
    return (Post)territory;
}

/* Among the Atreides side's regular forces there. Left unstated, they all are, as far as the tokens go. */
int atreides_tokens_at(const Position *position, Place place);

/* Those that no place is stated to have. */
int atreides_tokens_unplaced(const Position *position);

/* Call it just before all the Atreides side's forces in `from` are found to stand in `to`. */
void carry_atreides_tokens(Position *position, Place from, Place to);

/* Fills in the three sides and the game. */
void complete_variant_case(Case *proposal);

#endif

/* The parts of find_warnings(). */
#ifndef MENTAT_ANALYSIS_WARNINGS_CHECKS_H
#define MENTAT_ANALYSIS_WARNINGS_CHECKS_H

#include "analysis/warnings.h"
#include "model/variant.h"

void add_warning(Warnings *warnings, const Say *warning);

/* Builds the sentence only if it is needed. */
#define warn_if(warnings, odd, warning) ((odd) ? add_warning(warnings, warning) : (void)0)

static inline bool is_ruled_out(const Position *position, Module module)
{
    return position->modules_known && !has_module(position, module);
}

static inline bool is_known_absent(const Position *position, Faction faction)
{
    return faction && position->players_known && !is_playing(position, faction);
}

static inline int last_turn_of(const Position *position)
{
    return position->last_turn ? position->last_turn : usual_last_turn(position);
}

void warn_of_game(const Position *position, const Readings *readings, Warnings *warnings);
void warn_of_board(const Position *position, Warnings *warnings);
void warn_of_holdings(const Position *position, Warnings *warnings);

#endif

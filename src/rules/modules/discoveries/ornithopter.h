/* The Ornithopter token, which a move claims with a choice. */
#ifndef MENTAT_RULES_MODULES_DISCOVERIES_ORNITHOPTER_H
#define MENTAT_RULES_MODULES_DISCOVERIES_ORNITHOPTER_H

#include "rules/phases/movement/move.h"

void ornithopter_token_range(const Judgment *j, const Move *move, Range *range);
void use_ornithopter_token(Judgment *j, const Move *move);

#endif

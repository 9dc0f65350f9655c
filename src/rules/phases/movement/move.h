/* The group that a move takes from one territory. */
#ifndef MENTAT_RULES_PHASES_MOVEMENT_MOVE_H
#define MENTAT_RULES_PHASES_MOVEMENT_MOVE_H

#include "rules/phases/movement/landing.h"
#include "rules/phases/movement/route.h"

typedef struct Move {
    Faction by;
    const Terms *terms;
    Departure from;
    Place to;
    Stance leaving; /* NO_STANCE for all but the Bene Gesserit */
    bool joins;     /* it is one of a Planetologist's two groups */
    bool on_foot;   /* the other of those has the Ornithopter card */
    Route route;    /* the longest that any part takes */
} Move;

/* How far a group may go, and why. */
typedef struct Range {
    int territories;
    Rule rule;
    Faction advantage_of; /* set where `rule` is an advantage that a Karama can stop */
    Rule extended_by;     /* a card or skill that adds a territory */
} Range;

enum { RANGE_ON_FOOT = 1, RANGE_BY_AIR = 3 };

/* Draws on no card or power that a move of `needed` territories can do without. */
Range range_of(Judgment *j, const Move *move, int needed);

/* Gives its due to whatever the move relies on for its range. That may prevent the move. */
void use_range(Judgment *j, const Move *move, Range range);

#endif

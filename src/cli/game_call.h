/* What `mentat game` is told. */
#ifndef MENTAT_CLI_GAME_CALL_H
#define MENTAT_CLI_GAME_CALL_H

#include "cli/output_options.h"
#include "cli/set_up_options.h"
#include "game/referee.h"

typedef enum Errand {
    GAME_START,
    GAME_DO,
    GAME_ANSWER,
    GAME_STATUS,
    GAME_LOG,
    GAME_UNDO,
    GAME_CORRECT,
    ERRANDS
} Errand;

/* Starts as zero. Release its `cases`. */
typedef struct GameCall {
    bool named; /* the errand has been */
    Errand errand;
    const char *path;
    CaseOptions cases; /* the game to start, the order, or the facts to correct */
    SetUpOptions set_up;
    OutputOptions output;
    Order order; /* as far as the flags say */
    const char *from, *why;
    size_t after, entry, orders; /* 0 where not given */
} GameCall;

extern const struct argp GAME_SYNTAX;

#endif

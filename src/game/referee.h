/*
 * One command's work on a game. Orders change the state and add entries in memory, and nothing reaches the
 * file until referee_save(), so an order that is refused part of the way through has changed nothing.
 */
#ifndef MENTAT_GAME_REFEREE_H
#define MENTAT_GAME_REFEREE_H

#include "analysis/report.h"
#include "game/file/game_file.h"
#include "game/waiting.h"

/* An action, or answers, or a pass for all that `speaker` may pass on. */
typedef struct Order {
    Faction speaker; /* none for the moderator, who may speak for anyone */
    const Action *actions;
    size_t action_count;
    Responses responses;
    const char *word; /* all that was typed, where that is one word; or NULL */
    bool passes, standing;
} Order;

/* Why an order was refused: the game's own `reason`, or a `case` that is illegal, or an `error`. */
typedef struct Objection {
    const char *reason; /* tells no secret */
    bool stale;
    Case *proposal;
    bool plans_revealed; /* before this order */
    Diagnostic error;
} Objection;

/* Make it with referee_new(), and release it with referee_free(). */
typedef struct Referee {
    GameFile file;
    GameState state;
    Facts recorded;  /* the state, as of the last entry */
    GameState found; /* the state, as the command found it */
    LogEntry *made;
    size_t made_count;
    Verdict verdict; /* of the order itself, and not of what followed it */
    size_t judged;   /* the index in `made` of the entry that has that verdict */
    Objection objection;
    const char *understood; /* what a sentence was taken to say; or NULL */
    Faction speaker;        /* whose it was */
    Outcome outcome, earlier;
    Report report;
    Lookout lookout;
    Arena arena;
} Referee;

Referee *referee_new(const char *path);
void referee_free(Referee *referee);

static inline size_t last_entry(const Referee *referee)
{
    return referee->file.entry_count + referee->made_count;
}

/* All of these return false with `verdict` and `objection` filled. */
bool referee_open(Referee *referee, bool to_write);
bool referee_save(Referee *referee);

/* `proposal` is seeded, and its action, if it has one, is `set-up`. */
bool start_game(Referee *referee, const Case *proposal);
bool require_last_entry(Referee *referee, size_t number);
bool obey(Referee *referee, const Order *order);
bool undo_orders(Referee *referee, size_t orders);
bool correct_game(Referee *referee, Words facts, const char *why);

/* For the files of this folder. */

/* Refuses the order, with a sentence of the game's own. */
bool object(Referee *referee, const Say *reason);

/* Refuses it as an error, which is in `objection`. */
bool object_to_error(Referee *referee);

/* Refuses it for what judging this action finds. */
bool object_to_action(Referee *referee, const Action *action);

/* Records the state as it now is, under the turn and phase of `before`. The caller fills in the rest. */
LogEntry *add_entry(Referee *referee, const Position *before);

/* The same, for an entry that is one sentence. */
LogEntry *add_note(Referee *referee, const Say *note);

/* Makes words last as long as the referee, and empties them. */
Arg kept_words(Referee *referee, Text *words);

#endif

/* Short replies that mean something only by what the game has just asked, and so are in no grammar. */
#ifndef MENTAT_GAME_REPLIES_H
#define MENTAT_GAME_REPLIES_H

#include "game/referee.h"

/* "Guild waits", "BG keep Stunner". `order` comes with its speaker, and is untouched if this is no such
 * reply. */
bool hear_reply(const char *text, const Waiting *waiting, Order *order, Arena *arena);

#endif

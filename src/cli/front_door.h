/* `mentat TEXT`: which command a text is for, when it names none. */
#ifndef MENTAT_CLI_FRONT_DOOR_H
#define MENTAT_CLI_FRONT_DOOR_H

#include "cli/command.h"

/* `words` ends with NULL. Gives NULL if they look more like a mistyped command than like a text. */
const Command *command_for_text(char *const *words);

#endif

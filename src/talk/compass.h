/* Sectors as players name them, by where they lie on the printed board: "Old Gap (East Sector)". */
#ifndef MENTAT_TALK_COMPASS_H
#define MENTAT_TALK_COMPASS_H

#include "model/board.h"

/* `way` is `north`, `east`, `south`, `west` or `middle`. 0 unless that plainly picks out one of two or three.
 */
int sector_towards(Territory territory, const char *way);

#endif

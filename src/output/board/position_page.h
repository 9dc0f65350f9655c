/* A position for people: a table of the factions, one of the board, and then every other fact. */
#ifndef MENTAT_OUTPUT_BOARD_POSITION_PAGE_H
#define MENTAT_OUTPUT_BOARD_POSITION_PAGE_H

#include "model/position.h"
#include "output/markup/page.h"

/* The position is shown as it is: redact it first. */
void page_position(Page *page, const Position *position);

#endif

/* The catalogue's sources and rulings, for people. */
#ifndef MENTAT_OUTPUT_CATALOGUE_CATALOGUE_PAGE_H
#define MENTAT_OUTPUT_CATALOGUE_CATALOGUE_PAGE_H

#include "model/case.h"
#include "output/markup/page.h"

/* Whether the print answers it in every game, so that any reading but the default is a house rule. */
bool only_house_rules(const RulingInfo *ruling);

/* Its id, its question and the ids of its readings. */
void page_ruling_briefly(Page *page, Ruling ruling);

/* The question, what is left unsaid, each reading and who holds it, the default and why, and the sources. */
void page_ruling(Page *page, Ruling ruling, int title_level);

#endif

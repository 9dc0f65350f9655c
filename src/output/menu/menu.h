/* What a faction may do. */
#ifndef MENTAT_OUTPUT_MENU_MENU_H
#define MENTAT_OUTPUT_MENU_MENU_H

#include "analysis/options/menu.h"
#include "output/markup/page.h"

void page_menu(Page *page, const Menu *menu);

/* Appends one object and a newline. */
void write_menu_json(const Menu *menu, Text *out);

/* Appends the sentence that says why a section is empty. */
void word_refusal(const Menu *menu, const MenuSection *section, Text *out);

#endif

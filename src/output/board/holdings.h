/* What the table and the picture of a position both say, in few words. */
#ifndef MENTAT_OUTPUT_BOARD_HOLDINGS_H
#define MENTAT_OUTPUT_BOARD_HOLDINGS_H

#include "base/name.h"
#include "model/position.h"

/* As stated; but on its own Homeworld, in a game that has them, a faction's forces are its reserves. */
Group forces_shown(const Position *position, Faction faction, Place place);
bool is_worth_listing(const Position *position, Place place);

/* The printed name, or where that is long, its initials or first word. */
NameKey short_name(Vocabulary vocabulary, size_t id);

/* These append: "5+2★", "3 adv" or "NF3"; "Cistern, in Meridian 1"; "Advanced game · turn 4 · ...". */
void word_group_briefly(Group group, Text *out);
void word_place_and_setting(const Position *position, Place place, Text *out);
void word_moment(const Position *position, Text *out);

/* The `lead` and their names; nothing if there are none. */
void word_leaders_in_tanks(const Position *position, const char *lead, Text *out);

#endif

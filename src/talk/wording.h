/* The grammar run backwards: statements as sentences that read back the same. Each appends to `out`. */
#ifndef MENTAT_TALK_WORDING_H
#define MENTAT_TALK_WORDING_H

#include "talk/statement.h"

/* The actions, then the facts. */
void word_statements(const Statements *statements, Text *out);

/* "The Emperor ships 5 forces to Carthag. Moritani reveals the Terror token." */
void word_action(const Action *action, Text *out);

/* One answer, as it would be said while its question is open: "Moritani reveals the Terror token." */
void word_choice(const Choice *choice, Text *out);

#endif

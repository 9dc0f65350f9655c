/* Finding a word in the grammar, in spite of a slip in a name. */
#ifndef MENTAT_TALK_SPELLING_H
#define MENTAT_TALK_SPELLING_H

#include "model/grammar.h"

/* `letters` are in lower case. Both give 0 for a word that the grammar lacks. */
WordId word_spelt(const char *letters);

/*
 * The same, or else the word of the one name that it is a slip away from. The grammar lists the English words
 * that lie as near to a name, so those stay as they are.
 */
WordId word_meant(const char *letters);

#endif

/* How phrases hang together: who is being spoken of, which action is being described, and when all is said.
 */
#ifndef MENTAT_TALK_DISCOURSE_H
#define MENTAT_TALK_DISCOURSE_H

#include "talk/understanding.h"

/* Each moves `attempt->now` on, or is false with a misfit. */
bool take_phrase(Attempt *attempt, const Match *match);
bool take_end(Attempt *attempt, Heard *heard);

#endif

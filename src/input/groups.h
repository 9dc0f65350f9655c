/* Groups of forces, and the places that they set out from. */
#ifndef MENTAT_INPUT_GROUPS_H
#define MENTAT_INPUT_GROUPS_H

#include "input/intake.h"

bool read_group(Intake *in, Entry entry, Group *group);
bool read_origin(Intake *in, Entry entry, Origin *origin);

/* `elite` for Sardaukar and the like, `regular` for Suboids; otherwise the name itself. */
const char *group_key_for(const char *name);

#endif

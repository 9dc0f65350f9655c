/* A position as YAML that is fit to edit and to judge again. */
#ifndef MENTAT_OUTPUT_POSITION_YAML_H
#define MENTAT_OUTPUT_POSITION_YAML_H

#include "model/position.h"

/* Appends whole lines: a field a line, and a map's entries each on their own. */
void write_position_yaml(const Position *position, Text *out);

#endif

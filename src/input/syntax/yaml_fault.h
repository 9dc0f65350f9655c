/* Looks in the text, where libyaml stopped, for the slip behind it. Failing that, libyaml's own words stand.
 */
#ifndef MENTAT_INPUT_SYNTAX_YAML_FAULT_H
#define MENTAT_INPUT_SYNTAX_YAML_FAULT_H

#include <yaml.h>

#include "input/syntax/source.h"

/* Where in its source the parser began. */
typedef struct YamlOrigin {
    size_t bytes, characters;
} YamlOrigin;

void yaml_fault(const NodeSource *source, YamlOrigin origin, const yaml_parser_t *parser, Diagnostic *error);

/* Starts a diagnostic, with no place, about a `pair` such as `spice:10`. It must hold a colon. */
void diagnose_unspaced_colon(Diagnostic *error, const char *pair, size_t length);

#endif

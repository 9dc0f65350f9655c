/* The catalogue's rules, rulings and sources as JSON. */
#ifndef MENTAT_OUTPUT_CATALOGUE_CATALOGUE_JSON_H
#define MENTAT_OUTPUT_CATALOGUE_CATALOGUE_JSON_H

#include "base/text.h"
#include "catalogue/tables.h"

/* Each adds members to the open object. */
void put_json_rule(Text *out, Rule rule);
void put_json_ruling(Text *out, Ruling ruling);
void put_json_sources(Text *out, const Citation *sources, int count);

#endif

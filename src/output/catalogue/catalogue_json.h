/* The catalogue's rules, rulings and sources as JSON. */
#ifndef MENTAT_OUTPUT_CATALOGUE_CATALOGUE_JSON_H
#define MENTAT_OUTPUT_CATALOGUE_CATALOGUE_JSON_H

#include "base/text.h"
#include "catalogue/tables.h"
#include "output/markup/json.h"

/* Each adds members to the object. */
void put_json_rule(json_t *parent, Rule rule);
void put_json_sources(json_t *parent, const Citation *sources, int count);
void put_json_ruling(json_t *parent, Ruling ruling);
void put_json_rule_sources(json_t *parent, Rule rule);

#endif

/* A component's figures or an overview as JSON. */
#ifndef MENTAT_OUTPUT_CATALOGUE_OVERVIEW_JSON_H
#define MENTAT_OUTPUT_CATALOGUE_OVERVIEW_JSON_H

#include "analysis/search.h"
#include "output/markup/json.h"

/* Adds members to the object. */
void put_json_overview(json_t *parent, const Hit *hit);

#endif

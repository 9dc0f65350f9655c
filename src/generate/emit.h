/* The parts of the generated code. Each appends to the texts of the files that it has a share in. */
#ifndef MENTAT_GENERATE_EMIT_H
#define MENTAT_GENERATE_EMIT_H

#include "generate/vocabulary.h"

typedef struct Generated {
    Text ids;     /* ids.h: an enum for each vocabulary */
    Text tables;  /* tables.h: a struct and an accessor for each vocabulary that has columns */
    Text records; /* records.h: a struct for each record of fields */
    Text source;  /* tables.c: the contents of them all */
    Text prose;   /* the pool of model/prose.h */
} Generated;

/* Appends to `source` the Prose of a text. */
void emit_prose(Generated *out, const char *text);

void emit_names(const Catalogue *catalogue, Generated *out);
void emit_columns(const Catalogue *catalogue, Generated *out);
void emit_records(const Catalogue *catalogue, Generated *out);
void emit_search(const Catalogue *catalogue, Generated *out);
void emit_grammar(const Catalogue *catalogue, Generated *out);

/* Refuses a rule or a ruling that claims more than its citations bear out. */
void check_citations(const Catalogue *catalogue);

/* Appends the two tables of cli/ruling_example.c. */
void emit_examples(char *const *paths, size_t count, Text *out);

#endif

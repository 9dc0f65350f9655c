/* The lists of ids that the catalogue declares under `vocabularies`, each with its rows. */
#ifndef MENTAT_GENERATE_VOCABULARY_H
#define MENTAT_GENERATE_VOCABULARY_H

#include "generate/data.h"

typedef struct Vocabulary {
    const char *name;   /* the C type: `ActionKind` */
    const char *upper;  /* `ACTION_KIND` */
    const char *prefix; /* of its constants */
    const Data *declaration;
    Data *rows; /* a map from each id to its row, in order */
} Vocabulary;

typedef struct Catalogue {
    const Data *files;
    Vocabulary *vocabularies;
    size_t count;
} Catalogue;

Catalogue catalogue_load(char *const *paths, size_t count);

/* The vocabulary that `declaration` names under `key`. */
const Vocabulary *vocabulary_named(const Catalogue *catalogue, const Data *declaration, const char *key);
const Data *vocabulary_row(const Vocabulary *vocabulary, const char *id);

/* The C constant for the id that `reference` holds. An unknown id is refused. */
const char *vocabulary_constant(const Vocabulary *vocabulary, const Data *reference);

/* The rows of the Place vocabulary: each territory, followed by its sectors if it has several. */
const Data *place_rows(const Data *territories, const Data *adjacency);

#endif

/* The catalogue's YAML as a tree. It lives until the generator exits, and any fault in it ends the run. */
#ifndef MENTAT_GENERATE_DATA_H
#define MENTAT_GENERATE_DATA_H

#include <stdbool.h>

#include "base/arena.h"
#include "base/text.h"

typedef enum DataKind { DATA_SCALAR, DATA_LIST, DATA_MAP } DataKind;

typedef struct Data Data;

struct Data {
    DataKind kind;
    const char *text;
    size_t count;
    const Data **items;
    const char **keys;
    const Data *owner; /* the nearest map that holds this */
    const char *file;
    size_t line;
};

extern Arena data_arena;

const Data *data_load(const char *path);
_Noreturn void data_refuse(const Data *where, const char *format, ...) PRINTF_LIKE(2, 3);

/* New data, faulted as if it stood at `like`. */
Data *data_new(DataKind kind, const Data *like);
const Data *data_scalar(const Data *like, const char *format, ...) PRINTF_LIKE(2, 3);

/* Appends to a list (`key` NULL) or a map. */
void data_add(Data *collection, const char *key, const Data *item);

/* Follows a path such as `forces/total` or `../id`. NULL where there is nothing. */
const Data *data_at(const Data *map, const char *path);
const char *data_text(const Data *map, const char *path, const char *otherwise);
const char *data_required(const Data *map, const char *path);
bool data_flag(const Data *map, const char *path);

/* Appends to `found` all that `path` leads to, going into every item of each list on the way. */
void data_gather(const Data *from, const char *path, Data *found);
const Data *data_list(const Data *from, const char *path);
bool data_has(const Data *list, const char *text);

/* Refuses a key of `map` that is not among the space-separated `keys`. */
void data_allow_keys(const Data *map, const char *keys);

#endif

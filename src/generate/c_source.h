/* Writing C. */
#ifndef MENTAT_GENERATE_C_SOURCE_H
#define MENTAT_GENERATE_C_SOURCE_H

#include "generate/data.h"

/* `card.karama` is CARD_KARAMA, and `ActionKind` is ACTION_KIND or action_kind. */
const char *c_upper(const char *id);
const char *c_lower(const char *id);

/* A string literal; NULL for NULL. */
void c_string(Text *out, const char *text);

/* The offset of `text` in a pool of texts that each end with a NUL. It is added unless it is there. */
size_t c_pooled(Text *pool, const char *text);

/* Defines such a pool as an array of that name. */
void c_pool(Text *out, const char *name, const Text *pool);

/* The whole number that `value` holds. Anything else is refused. */
long c_number(const Data *value);

/* Leaves the file alone if it already has this content, so that make rebuilds nothing for it. */
void c_save(const char *folder, const char *name, const Text *content);

#endif

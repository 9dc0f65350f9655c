/* The tree that YAML, JSON and command-line words are all parsed into. It knows nothing of the game. */
#ifndef MENTAT_INPUT_SYNTAX_NODE_H
#define MENTAT_INPUT_SYNTAX_NODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/arena.h"
#include "base/diagnostic.h"

/* NODE_EMPTY is a value left blank, `~` or `null`. Numbers and truth values are scalars. */
typedef enum __attribute__((packed)) NodeKind { NODE_EMPTY, NODE_SCALAR, NODE_LIST, NODE_MAP } NodeKind;

/* The text that a node came from. */
typedef struct NodeSource NodeSource;

typedef struct Node Node;

struct Node {
    NodeKind kind;
    bool tagged;      /* with a tag that is not one of YAML's own */
    uint32_t count;   /* a list's items or a map's pairs */
    const char *text; /* a scalar's, in UTF-8; "" for the other kinds */
    Node **keys;      /* a map's, in order, perhaps repeated */
    Node **items;     /* a list's items or a map's values */
    const NodeSource *source;
    uint32_t start, length; /* where in `source`; only node_locate() interprets them */
};

/* The value under the first key that is the same name as `key`; NULL if none, or if `map` is no map. */
Node *node_get(const Node *map, const char *key);

/* Adds the node's file, line, column and excerpt to a diagnostic that already has its cause. */
void node_locate(const Node *node, Diagnostic *diagnostic);

/* Starts a diagnostic about `node`. Returns false, for the caller to return. */
bool node_fault(const Node *node, Diagnostic *error, const char *format, ...) PRINTF_LIKE(3, 4);

/* Starts a diagnostic, with no place, about a `pair` such as `spice:10`. It must hold a colon. */
void diagnose_unspaced_colon(Diagnostic *error, const char *pair, size_t length);

/* A new node with no items, at the same place as `place`. */
Node *node_at(Arena *arena, const Node *place, NodeKind kind, const char *text);

/* Gives it new arrays, and a `count`, for the caller to fill. */
void node_make_room(Arena *arena, Node *node, size_t count);

/* Only for a list that has had all its items in this way. */
void node_append(Arena *arena, Node *list, Node *item);

#endif

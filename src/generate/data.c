#include "generate/data.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

Arena data_arena;

_Noreturn void data_refuse(const Data *where, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s:%zu: error: ", where->file, where->line);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    _Exit(EXIT_FAILURE);
}

Data *data_new(DataKind kind, const Data *like)
{
    Data *data = arena_take(&data_arena, sizeof *data);
    *data = (Data){.kind = kind, .text = "", .file = like->file, .line = like->line};
    return data;
}

const Data *data_scalar(const Data *like, const char *format, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&text, format, arguments);
    va_end(arguments);
    Data *scalar = data_new(DATA_SCALAR, like);
    scalar->text = arena_keep(&data_arena, &text);
    return scalar;
}

void data_add(Data *collection, const char *key, const Data *item)
{
    collection->items = arena_grow(&data_arena, collection->items, collection->count, sizeof(void *));
    collection->keys = arena_grow(&data_arena, collection->keys, collection->count, sizeof(void *));
    collection->items[collection->count] = item;
    collection->keys[collection->count++] = key;
}

static const Data *child(const Data *map, const char *key, size_t length)
{
    if (length == 2 && strncmp(key, "..", 2) == 0)
        return map->owner;
    for (size_t i = 0; map->kind == DATA_MAP && i < map->count; i++)
        if (strncmp(map->keys[i], key, length) == 0 && map->keys[i][length] == '\0')
            return map->items[i];
    return NULL;
}

static const Data *convert(yaml_document_t *document, const yaml_node_t *node, const Data *like,
                           const Data *owner)
{
    Data *data = data_new(DATA_SCALAR, like);
    data->line = node->start_mark.line + 1;
    data->owner = owner;
    if (node->type == YAML_SCALAR_NODE) {
        data->text = arena_text(&data_arena, (const char *)node->data.scalar.value, node->data.scalar.length);
    } else if (node->type == YAML_SEQUENCE_NODE) {
        data->kind = DATA_LIST;
        for (const int *at = node->data.sequence.items.start; at < node->data.sequence.items.top; at++)
            data_add(data, NULL, convert(document, yaml_document_get_node(document, *at), like, owner));
    } else {
        data->kind = DATA_MAP;
        for (const yaml_node_pair_t *at = node->data.mapping.pairs.start; at < node->data.mapping.pairs.top;
             at++) {
            const Data *key = convert(document, yaml_document_get_node(document, at->key), like, data);
            if (child(data, key->text, strlen(key->text)))
                data_refuse(key, "duplicate key `%s`", key->text);
            data_add(data, key->text,
                     convert(document, yaml_document_get_node(document, at->value), like, data));
        }
    }
    return data;
}

const Data *data_load(const char *path)
{
    Data place = {.file = path, .line = 1};
    FILE *file = fopen(path, "rb");
    yaml_parser_t parser;
    yaml_document_t document;
    if (!file || !yaml_parser_initialize(&parser))
        data_refuse(&place, "cannot read the file: %s", strerror(errno));
    yaml_parser_set_input_file(&parser, file);
    if (!yaml_parser_load(&parser, &document)) {
        place.line = parser.problem_mark.line + 1;
        data_refuse(&place, "%s", parser.problem ? parser.problem : "not YAML");
    }
    const yaml_node_t *root = yaml_document_get_root_node(&document);
    const Data *data = root ? convert(&document, root, &place, NULL) : data_new(DATA_MAP, &place);
    yaml_document_delete(&document);
    yaml_parser_delete(&parser);
    fclose(file);
    return data;
}

const Data *data_at(const Data *map, const char *path)
{
    while (map && *path) {
        const size_t length = strcspn(path, "/");
        map = child(map, path, length);
        path += length + (path[length] == '/');
    }
    return map;
}

const char *data_text(const Data *map, const char *path, const char *otherwise)
{
    const Data *found = data_at(map, path);
    if (found && found->kind != DATA_SCALAR)
        data_refuse(found, "`%s` takes a single value", path);
    return found ? found->text : otherwise;
}

const char *data_required(const Data *map, const char *path)
{
    const char *text = data_text(map, path, NULL);
    if (!text)
        data_refuse(map, "`%s` is missing", path);
    return text;
}

bool data_flag(const Data *map, const char *path)
{
    return strcmp(data_text(map, path, "false"), "true") == 0;
}

void data_gather(const Data *from, const char *path, Data *found)
{
    if (!from)
        return;
    if (from->kind == DATA_LIST) {
        for (size_t i = 0; i < from->count; i++)
            data_gather(from->items[i], path, found);
    } else if (*path) {
        const size_t length = strcspn(path, "/");
        data_gather(child(from, path, length), path + length + (path[length] == '/'), found);
    } else {
        data_add(found, NULL, from);
    }
}

const Data *data_list(const Data *from, const char *path)
{
    Data *found = data_new(DATA_LIST, from);
    data_gather(from, path, found);
    return found;
}

void data_allow_keys(const Data *map, const char *keys)
{
    const char *spaced = data_scalar(map, " %s ", keys)->text;
    for (size_t i = 0; map->kind == DATA_MAP && i < map->count; i++)
        if (!strstr(spaced, data_scalar(map, " %s ", map->keys[i])->text))
            data_refuse(map->items[i], "unknown key `%s`; the keys here are: %s", map->keys[i], keys);
}

bool data_has(const Data *list, const char *text)
{
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->items[i]->text, text) == 0)
            return true;
    return false;
}

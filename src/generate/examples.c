/* The cases that are compiled into the program, for `mentat example` and `mentat rulings`. */
/* Copies cases out of positions/ as they are written, each without its `expect`. */
#include "generate/emit.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <yaml.h>

#include "generate/c_source.h"

typedef struct Examples {
    Text topics;
    Data *shortest; /* by ruling, the shortest case that expects it to be decisive */
} Examples;

typedef struct CaseFile {
    Data place;
    const Data *lines;
    yaml_document_t document;
} CaseFile;

static const Data *lines_of(FILE *file, const Data *place)
{
    Data *lines = data_new(DATA_LIST, place);
    Text line = {0};
    for (int byte; (byte = getc(file)) != EOF || line.length; text_cut(&line, 0)) {
        for (; byte != EOF && byte != '\n'; byte = getc(file))
            text_add_char(&line, (char)byte);
        data_add(lines, NULL, data_scalar(place, "%s\n", text_chars(&line)));
    }
    text_free(&line);
    return lines;
}

static void add_lines(Text *out, const CaseFile *file, size_t from, size_t to)
{
    for (size_t line = from; line < to && line < file->lines->count; line++)
        text_add(out, file->lines->items[line]->text);
}

static const yaml_node_t *node_at(CaseFile *file, int index)
{
    return yaml_document_get_node(&file->document, index);
}

static const char *text_at(CaseFile *file, int index)
{
    const yaml_node_t *node = node_at(file, index);
    return node->type == YAML_SCALAR_NODE ? (const char *)node->data.scalar.value : "";
}

/* NULL if there is none. */
static const yaml_node_pair_t *pair_named(CaseFile *file, const yaml_node_t *map, const char *key)
{
    if (map->type != YAML_MAPPING_NODE)
        return NULL;
    for (const yaml_node_pair_t *pair = map->data.mapping.pairs.start; pair < map->data.mapping.pairs.top;
         pair++)
        if (strcmp(text_at(file, pair->key), key) == 0)
            return pair;
    return NULL;
}

/* From the line `from` to the end of the case. */
static const Data *case_text(CaseFile *file, const yaml_node_t *root, size_t from)
{
    const yaml_node_pair_t *expect = pair_named(file, root, "expect");
    const size_t end = file->document.end_mark.line;
    Text text = {0};
    add_lines(&text, file, from, expect ? node_at(file, expect->key)->start_mark.line : end);
    if (expect && expect + 1 < root->data.mapping.pairs.top)
        add_lines(&text, file, node_at(file, expect[1].key)->start_mark.line, end);
    while (text.length > 1 && text.bytes[text.length - 2] == '\n')
        text_cut(&text, text.length - 1);
    const Data *whole = data_scalar(&file->place, "%s", text_chars(&text));
    text_free(&text);
    return whole;
}

static void offer(Data *shortest, const char *ruling, const Data *text)
{
    size_t i = 0;
    while (i < shortest->count && strcmp(shortest->keys[i], ruling) != 0)
        i++;
    if (i == shortest->count)
        data_add(shortest, arena_copy(&data_arena, ruling), text);
    else if (strlen(text->text) < strlen(shortest->items[i]->text))
        shortest->items[i] = text;
}

static void offer_to_rulings(Examples *examples, CaseFile *file, const yaml_node_t *root)
{
    const yaml_node_pair_t *expect = pair_named(file, root, "expect");
    const yaml_node_pair_t *decisive =
        expect ? pair_named(file, node_at(file, expect->value), "decisive") : NULL;
    const yaml_node_t *map = decisive ? node_at(file, decisive->value) : NULL;
    if (!map || map->type != YAML_MAPPING_NODE)
        return;
    for (const yaml_node_pair_t *pair = map->data.mapping.pairs.start; pair < map->data.mapping.pairs.top;
         pair++)
        if (strcmp(text_at(file, pair->value), "true") == 0)
            offer(examples->shortest, text_at(file, pair->key), case_text(file, root, root->start_mark.line));
}

static void add_example(Text *out, const char *name, size_t name_length, const Data *text)
{
    text_format(out, "    {\"%.*s\", ", (int)name_length, name);
    c_string(out, text->text);
    text_add(out, "},\n");
}

/* A file in examples/ is a topic: its first case, with the comments above it. */
static void read_file(Examples *examples, const char *path)
{
    CaseFile file = {.place = {.file = path, .line = 1}};
    FILE *stream = fopen(path, "rb");
    yaml_parser_t parser;
    if (stream)
        file.lines = lines_of(stream, &file.place);
    if (!stream || fseek(stream, 0, SEEK_SET) != 0 || !yaml_parser_initialize(&parser))
        data_refuse(&file.place, "cannot read the file: %s", strerror(errno));
    yaml_parser_set_input_file(&parser, stream);
    const char *topic = strstr(path, "/examples/") ? strrchr(path, '/') + 1 : NULL;
    /* A file that is not YAML is for `mentat check` to report, which it can only once it is built. */
    for (bool more = true; more && yaml_parser_load(&parser, &file.document); topic = NULL) {
        const yaml_node_t *root = yaml_document_get_root_node(&file.document);
        more = root != NULL;
        if (root && topic)
            add_example(&examples->topics, topic, strcspn(topic, "."), case_text(&file, root, 0));
        if (root)
            offer_to_rulings(examples, &file, root);
        yaml_document_delete(&file.document);
    }
    yaml_parser_delete(&parser);
    fclose(stream);
}

void emit_examples(char *const *paths, size_t count, Text *out)
{
    Examples examples = {.shortest = data_new(DATA_MAP, &(Data){0})};
    for (size_t i = 0; i < count; i++)
        read_file(&examples, paths[i]);
    text_format(out, "const Example TOPIC_EXAMPLES[] = {\n%s    {0},\n};\n\n", text_chars(&examples.topics));
    text_add(out, "static const Example RULING_EXAMPLES[] = {\n");
    const Data *shortest = examples.shortest;
    for (size_t i = 0; i < shortest->count; i++)
        add_example(out, shortest->keys[i], strlen(shortest->keys[i]), shortest->items[i]);
    text_add(out, "    {0},\n};\n");
    text_free(&examples.topics);
}

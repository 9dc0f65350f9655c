#include "generate/c_source.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *identifier(const char *id, int (*convert)(int))
{
    char *name = arena_take(&data_arena, 2 * strlen(id) + 1);
    size_t length = 0;
    for (const unsigned char *at = (const unsigned char *)id; *at; at++) {
        if (length && isupper(*at) && islower(at[-1]))
            name[length++] = '_';
        name[length++] = (char)(isalnum(*at) ? convert(*at) : '_');
    }
    return name;
}

const char *c_upper(const char *id)
{
    return identifier(id, toupper);
}

const char *c_lower(const char *id)
{
    return identifier(id, tolower);
}

void c_string(Text *out, const char *text)
{
    if (!text) {
        text_add(out, "NULL");
        return;
    }
    text_add_char(out, '"');
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at < ' ' || *at >= 0x7F || strchr("\"\\?", *at))
            text_format(out, "\\%03o", *at);
        else
            text_add_char(out, (char)*at);
    }
    text_add_char(out, '"');
}

size_t c_pooled(Text *pool, const char *text)
{
    const size_t size = strlen(text) + 1;
    const char *found = memmem(text_chars(pool), pool->length, text, size);
    if (found)
        return (size_t)(found - pool->bytes);
    text_add_bytes(pool, text, size);
    return pool->length - size;
}

void c_pool(Text *out, const char *name, const Text *pool)
{
    text_format(out, "__extension__ const char %s[] =\n", name);
    for (size_t at = 0; at < pool->length; at += strlen(pool->bytes + at) + 1) {
        c_string(out, pool->bytes + at);
        text_add(out, " \"\\0\"\n");
    }
    text_add(out, "\"\";\n\n");
}

long c_number(const Data *value)
{
    char *end = NULL;
    const long number = strtol(value->text, &end, 10);
    if (end == value->text || *end)
        data_refuse(value, "`%s` is not a whole number", value->text);
    return number;
}

static bool holds(const char *path, const Text *content)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    char *old = arena_take(&data_arena, content->length + 1);
    const size_t length = fread(old, 1, content->length + 1, file);
    fclose(file);
    return length == content->length && memcmp(old, text_chars(content), length) == 0;
}

void c_save(const char *folder, const char *name, const Text *content)
{
    const Data place = {.file = arena_format(&data_arena, "%s/%s", folder, name)};
    if (holds(place.file, content))
        return;
    FILE *file = fopen(place.file, "wb");
    if (!file || fputs(text_chars(content), file) == EOF || fclose(file) != 0)
        data_refuse(&place, "cannot write the file: %s", strerror(errno));
}

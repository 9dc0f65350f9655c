#include "output/markup/json.h"

#include <string.h>

#include "base/utf8.h"

enum { USUAL_LINE = 16 * 1024, USUAL_SCALAR = 32 };

static void release(void *value)
{
    json_decref(value);
}

json_t *begin_json_line(Guard *line)
{
    guard_begin(line, release, json_object());
    if (!line->state)
        memory_exhausted();
    return line->state;
}

void end_json_line(const Guard *line, Text *out)
{
    write_json(line->state, JSON_COMPACT, out);
    text_add_char(out, '\n');
    guard_finish(line);
}

void end_json_line_with_list(const Guard *line, const char *key, size_t count, JsonFiller fill, void *context,
                             Text *out)
{
    static const char CLOSING[] = "]}\n";
    put_json_array(line->state, key);
    end_json_line(line, out);
    text_cut(out, out->length - strlen(CLOSING));
    for (size_t i = 0; i < count; i++) {
        Guard item;
        fill(begin_json_line(&item), i, context);
        text_add(out, i ? "," : "");
        write_json(item.state, JSON_COMPACT, out);
        guard_finish(&item);
    }
    text_add(out, CLOSING);
}

/* Into room made beforehand, since running out of memory within jansson would leave it untidy. */
void write_json(const json_t *value, size_t flags, Text *out)
{
    const size_t start = out->length;
    size_t length = json_is_object(value) ? USUAL_LINE : USUAL_SCALAR;
    do {
        text_make_room(out, length);
        length = json_dumpb(value, out->bytes + start, out->capacity - start, flags | JSON_ENCODE_ANY);
    } while (length >= out->capacity - start);
    if (length == 0)
        memory_exhausted();
    out->length += length;
    out->bytes[out->length] = '\0';
    escape_from(out, start, FOR_JSON);
}

json_t *put_json(json_t *parent, const char *key, json_t *value)
{
    if (key ? json_object_set_new_nocheck(parent, key, value) : json_array_append_new(parent, value))
        memory_exhausted();
    return value;
}

json_t *put_json_object(json_t *parent, const char *key)
{
    return put_json(parent, key, json_object());
}

json_t *put_json_array(json_t *parent, const char *key)
{
    return put_json(parent, key, json_array());
}

void put_json_string(json_t *parent, const char *key, const char *value)
{
    json_t *string = value ? json_string(value) : json_null();
    if (string) {
        put_json(parent, key, string);
        return;
    }
    /* Such as a file's name in another encoding. */
    Text mended = {0};
    text_add(&mended, value);
    utf8_mend(mended.bytes);
    put_json(parent, key, json_string(mended.bytes));
    text_free(&mended);
}

void put_json_words(json_t *parent, const char *key, Text *words)
{
    put_json_string(parent, key, text_chars(words));
    text_free(words);
}

void put_json_number(json_t *parent, const char *key, long value)
{
    put_json(parent, key, json_integer(value));
}

void put_json_flag(json_t *parent, const char *key, bool value)
{
    put_json(parent, key, json_boolean(value));
}

void put_json_id(json_t *parent, const char *key, Vocabulary vocabulary, size_t id)
{
    put_json(parent, key, id ? json_string_nocheck(id_text(vocabulary, id)) : json_null());
}

void put_json_figure(json_t *parent, const char *key, long value)
{
    put_json(parent, key, value ? json_integer(value) : json_null());
}

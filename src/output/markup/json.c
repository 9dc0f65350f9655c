#include "output/markup/json.h"

#include "output/values.h"

void put_json_key(Text *out, const char *key)
{
    const int last = out->length ? out->bytes[out->length - 1] : '\n';
    if (last != '{' && last != '[' && last != '\n')
        text_add_char(out, ',');
    if (key) {
        text_add_char(out, '"');
        text_add(out, key);
        text_add_bytes(out, "\":", 2);
    }
}

void put_json_open(Text *out, const char *key, char bracket)
{
    put_json_key(out, key);
    text_add_char(out, bracket);
}

void put_json_string(Text *out, const char *key, const char *value)
{
    put_json_key(out, key);
    write_string(value, out);
}

void put_json_number(Text *out, const char *key, long value)
{
    put_json_key(out, key);
    text_add_number(out, value);
}

void put_json_flag(Text *out, const char *key, bool value)
{
    put_json_key(out, key);
    text_add(out, value ? "true" : "false");
}

void put_json_id(Text *out, const char *key, Vocabulary vocabulary, size_t id)
{
    put_json_string(out, key, id ? id_text(vocabulary, id) : NULL);
}

size_t begin_json_string(Text *out, const char *key)
{
    put_json_open(out, key, '"');
    return out->length;
}

void end_json_string(Text *out, size_t start)
{
    escape_from(out, start, FOR_JSON);
    text_add_char(out, '"');
}

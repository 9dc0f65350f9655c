/* YAML in flow style, as people type it. */
#include "output/markup/json.h"

#include <string.h>

static bool is_id(const char *text)
{
    return *text >= 'a' && *text <= 'z' && !text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-_./")];
}

static void write_name(const char *name, Text *out)
{
    static const char *const NOT_TEXT[] = {"yes", "no", "on", "off", "true", "false", "null"};
    const char *quote = "";
    for (size_t i = 0; i < COUNT_OF(NOT_TEXT); i++)
        if (strcmp(name, NOT_TEXT[i]) == 0)
            quote = "\"";
    text_format(out, "%s%s%s", quote, name, quote);
}

void write_flow(json_t *value, Text *out)
{
    if (json_is_object(value)) {
        text_add_char(out, '{');
        for (void *pair = json_object_iter(value); pair; pair = json_object_iter_next(value, pair)) {
            text_add(out, pair == json_object_iter(value) ? "" : ", ");
            write_name(json_object_iter_key(pair), out);
            text_add(out, ": ");
            write_flow(json_object_iter_value(pair), out);
        }
        text_add_char(out, '}');
    } else if (json_is_array(value)) {
        text_add_char(out, '[');
        for (size_t i = 0; i < json_array_size(value); i++) {
            text_add(out, i ? ", " : "");
            write_flow(json_array_get(value, i), out);
        }
        text_add_char(out, ']');
    } else if (json_is_string(value) && is_id(json_string_value(value))) {
        write_name(json_string_value(value), out);
    } else {
        write_json(value, 0, out);
    }
}

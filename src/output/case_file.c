#include "output/case_file.h"

#include "output/markup/json.h"
#include "output/position_yaml.h"
#include "output/values.h"

typedef void (*PutText)(Text *out, const char *key, const char *text);

static void put_papers(const Case *papers, PutText put, Text *out)
{
    const char *const entries[][2] = {{"view", papers->viewed},   {"id", papers->id},
                                      {"title", papers->title},   {"note", papers->note},
                                      {"source", papers->source}, {"unanswered", papers->unanswered}};
    for (size_t i = 0; i < sizeof entries / sizeof *entries; i++)
        if (entries[i][1])
            put(out, entries[i][0], entries[i][1]);
}

static void put_yaml_string(Text *out, const char *key, const char *text)
{
    text_format(out, "%s: ", key);
    write_string(text, out);
    text_add_char(out, '\n');
}

static void put_comments(const char *comments, Text *out)
{
    for (const char *line = comments; line && *line; line += *line == '\n') {
        const size_t length = strcspn(line, "\n");
        text_add(out, *line == '#' ? "" : "# ");
        for (const char *end = line + length; line < end; line += *line == '\t') {
            const size_t start = out->length, part = strcspn(line, "\t\n");
            text_add_bytes(out, line, part);
            escape_from(out, start, FOR_TERMINAL);
            line += part;
            text_add(out, *line == '\t' ? "\t" : "");
        }
        text_add_char(out, '\n');
    }
}

void write_case_file_yaml(const Case *papers, const Position *position, Text *out)
{
    put_comments(papers->comments, out);
    put_papers(papers, put_yaml_string, out);
    write_position_yaml(position, out);
}

void write_case_file_json(const Case *papers, const Position *position, Text *out)
{
    Text members = {0};
    write_position(position, NOTATION_JSON, &members);
    text_add_char(out, '{');
    if (papers->comments && *papers->comments)
        put_json_string(out, "comments", papers->comments);
    put_papers(papers, put_json_string, out);
    if (members.length > strlen("{}"))
        put_json_key(out, NULL);
    text_format(out, "%s\n", text_chars(&members) + 1);
    text_free(&members);
}

#include "output/case_file.h"

#include "output/markup/json.h"
#include "output/position_yaml.h"
#include "output/values.h"

static void put_papers(json_t *object, const Case *papers)
{
    const char *const entries[][2] = {{"view", papers->viewed},   {"id", papers->id},
                                      {"title", papers->title},   {"note", papers->note},
                                      {"source", papers->source}, {"unanswered", papers->unanswered}};
    for (size_t i = 0; i < COUNT_OF(entries); i++)
        if (entries[i][1])
            put_json_string(object, entries[i][0], entries[i][1]);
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
    Guard holder;
    json_t *object = begin_json_line(&holder);
    put_papers(object, papers);
    for (void *pair = json_object_iter(object); pair; pair = json_object_iter_next(object, pair)) {
        text_format(out, "%s: ", json_object_iter_key(pair));
        write_json(json_object_iter_value(pair), 0, out);
        text_add_char(out, '\n');
    }
    guard_finish(&holder);
    write_position_yaml(position, out);
}

void write_case_file_json(const Case *papers, const Position *position, Text *out)
{
    Guard line;
    json_t *object = begin_json_line(&line);
    if (papers->comments && *papers->comments)
        put_json_string(object, "comments", papers->comments);
    put_papers(object, papers);
    put_json_position(object, position);
    end_json_line(&line, out);
}

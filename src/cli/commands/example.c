/* mentat example: a short commented case to start from. */
#include <string.h>

#include "cli/command.h"
#include "cli/output_options.h"
#include "cli/print.h"
#include "cli/ruling_example.h"
#include "output/markup/sheet.h"

enum { MOST_TOPICS = 256 };

typedef struct Request {
    OutputOptions output;
    Example example;
} Request;

static Example example_named(const struct argp_state *state, const char *word)
{
    const Id action = vocabulary_find(VOCABULARY_ACTION_KIND, word);
    const Ruling ruling = (Ruling)vocabulary_find(VOCABULARY_RULING, word);
    if (!action && ruling && ruling_example(ruling))
        return (Example){id_text(VOCABULARY_RULING, ruling), ruling_example(ruling)};
    const char *names[MOST_TOPICS];
    size_t count = 0;
    for (; TOPIC_EXAMPLES[count].name && count < MOST_TOPICS; count++)
        names[count] = TOPIC_EXAMPLES[count].name;
    word = action ? id_text(VOCABULARY_ACTION_KIND, action) : word;
    return TOPIC_EXAMPLES[name_argument(state, "topic", word, names, count)];
}

static void put_example(Sheet *sheet, const Example *example)
{
    const char *title = strstr(example->text, "title: ");
    title = title ? title + strlen("title: ") : "";
    sheet_text(sheet, "topic", example->name);
    sheet_text(sheet, "title", arena_text(&sheet->arena, title, strcspn(title, "\n")));
    if (sheet->format == FORMAT_JSON)
        sheet_text(sheet, "yaml", example->text);
    sheet_end_row(sheet);
}

static void write_examples(const Request *request, Text *out)
{
    Sheet sheet = {.out = out, .format = request->output.format};
    if (!request->example.name)
        for (const Example *example = TOPIC_EXAMPLES; example->name; example++)
            put_example(&sheet, example);
    else if (sheet.format == FORMAT_JSON)
        put_example(&sheet, &request->example);
    else
        text_add(out, request->example.text);
    sheet_finish(&sheet);
}

static error_t parse(int key, char *argument, struct argp_state *state)
{
    Request *request = state->input;
    if (key != ARGP_KEY_ARG)
        return ARGP_ERR_UNKNOWN;
    if (request->example.name)
        usage_error(state, "one topic at a time: `%s` is one too many", argument);
    request->example = example_named(state, argument);
    return 0;
}

static const struct argp SYNTAX = {
    .parser = parse,
    .args_doc = "[TOPIC]",
    .doc =
        "Print a short commented case to start from. TOPIC is an action, or the id of a ruling; without one, "
        "list the topics.\v"
        "Examples:\n"
        "  mentat example\n"
        "  mentat example battle > battle.yaml\n"
        "  mentat example ship | mentat judge -",
    .children = FORMAT_ALONE,
};

static ExitStatus run(int argc, char **argv)
{
    Request request = {0};
    parse_call(&SYNTAX, argc, argv, 0, (void *[]){&request, &request.output});
    Text out = {0};
    write_examples(&request, &out);
    print_text(&out);
    return EXIT_LEGAL;
}

const Command example_command = {"example", "Print a case to start from", &SYNTAX, run, 0};

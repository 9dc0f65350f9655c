/* mentat rulings: the points that the published rules leave open. */
#include <string.h>

#include "base/english.h"
#include "base/name.h"
#include "cli/command.h"
#include "cli/output_options.h"
#include "cli/print.h"
#include "cli/ruling_example.h"
#include "input/reader.h"
#include "output/catalogue/catalogue_json.h"
#include "output/catalogue/catalogue_page.h"
#include "output/comparison/comparison.h"
#include "output/markup/json.h"

enum { OPTION_SOURCE = 0x300 };

typedef struct Request {
    OutputOptions output;
    bool named[RULING_COUNT], any_named;
    bool any_topic; /* some were chosen by a word of their id, and so are only listed */
    Source source;
} Request;

static bool draws_on(Ruling ruling, Source source)
{
    const RulingInfo *info = ruling_info(ruling);
    for (int i = 0; i < info->sources_count; i++)
        if (info->sources[i].source == source || info->sources[i].via == source)
            return true;
    for (int i = 0; i < info->readings_count; i++)
        if (LISTS(&info->readings[i], held_by, source))
            return true;
    return false;
}

static bool is_selected(const Request *request, size_t ruling)
{
    return (!request->any_named || request->named[ruling]) &&
           (!request->source || draws_on((Ruling)ruling, request->source));
}

/* The outcomes are judged afresh, so that they cannot fall behind the rules. */
static void put_example(Page *page, Ruling ruling)
{
    const char *example = ruling_example(ruling);
    if (!example)
        return;
    page_heading(page, "A position that shows the difference");
    page_block(page, "yaml", example);
    const Overrides none = {0};
    CaseReader *reader = case_reader_of_bytes("example", example, strlen(example), &none);
    const Case *proposal;
    Diagnostic error;
    if (case_reader_next(reader, &proposal, &error) == READ_CASE) {
        bool wanted[RULING_COUNT] = {false};
        wanted[ruling] = true;
        Comparison comparison = {0};
        compare_readings(&comparison, proposal, wanted, ALL_SEEING);
        for (size_t i = 0; i < comparison.count; i++)
            if (comparison.contrasts[i].decisive)
                page_contrast(page, &comparison, &comparison.contrasts[i]);
        comparison_free(&comparison);
    }
    case_reader_close(reader);
}

static void put_introduction(Page *page)
{
    text_add(&page->words, "Rulings");
    page_title(page, 1);
    text_add(&page->words,
             "On each of these points the published rules are silent or unclear, or tables differ. The judge "
             "follows the default "
             "reading unless a case, a file of house rulings or the command line chooses another, and every "
             "verdict names the rulings that it consulted. A ruling is provisional unless it is answered in "
             "print, and then its other readings are house rules.");
    page_item(page, (Item){0});
}

static void write_page(const Request *request, Text *out)
{
    Page page = {.out = out, request->output.format == FORMAT_MARKDOWN, stdout_wants_colour()};
    const bool in_full = (request->any_named && !request->any_topic) || page.markdown;
    if (page.markdown && !request->any_named)
        put_introduction(&page);
    size_t count = 0;
    EACH_ID (ruling, VOCABULARY_RULING) {
        if (!is_selected(request, ruling))
            continue;
        count++;
        if (in_full) {
            page_ruling(&page, (Ruling)ruling, 2);
            put_example(&page, (Ruling)ruling);
        } else {
            page_ruling_briefly(&page, (Ruling)ruling);
        }
    }
    if (!count)
        text_format(&page.words, "No such ruling draws on %s.", prose(source_info(request->source)->title));
    else if (!in_full)
        text_format(&page.words, "%zu in all. For one in full: mentat rulings ID", count);
    if (page.words.length) {
        page_gap(&page);
        page_item(&page, (Item){0});
    }
    page_free(&page);
}

static void write_objects(const Request *request, Text *out)
{
    EACH_ID (ruling, VOCABULARY_RULING) {
        if (is_selected(request, ruling)) {
            Guard line;
            json_t *root = begin_json_line(&line);
            put_json_ruling(root, (Ruling)ruling);
            put_json_string(root, "example", ruling_example((Ruling)ruling));
            end_json_line(&line, out);
        }
    }
}

static Source source_argument(const struct argp_state *state, const char *word)
{
    const char *names[SOURCE_COUNT];
    EACH_ID (source, VOCABULARY_SOURCE) {
        names[source] = id_text(VOCABULARY_SOURCE, source);
    }
    return (Source)(1 + name_argument(state, "source", word, names + 1, SOURCE_COUNT - 1));
}

/* Names every ruling that has the word in its id. False if none has. */
static bool name_topic(Request *request, const char *topic)
{
    bool found = false;
    EACH_ID (ruling, VOCABULARY_RULING) {
        const char *id = id_text(VOCABULARY_RULING, ruling);
        for (Word word; next_word(&id, &word);)
            if (name_equal(word.chars, topic))
                found = request->named[ruling] = true;
    }
    return found;
}

static error_t parse(int key, char *argument, struct argp_state *state)
{
    Request *request = state->input;
    switch (key) {
    case OPTION_SOURCE:
        request->source = source_argument(state, argument);
        return 0;
    case ARGP_KEY_ARG:
        if (!vocabulary_find(VOCABULARY_RULING, argument) && name_topic(request, argument))
            request->any_topic = true;
        else
            request->named[id_argument(state, VOCABULARY_RULING, argument)] = true;
        request->any_named = true;
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp_option FLAGS[] = {
    {"source", OPTION_SOURCE, "SOURCE", 0, "Only the rulings that draw on this document", 0},
    {0},
};

static const struct argp SYNTAX = {
    .options = FLAGS,
    .parser = parse,
    .args_doc = "[ID|WORD...]",
    .doc = "List the rulings. With an ID, print its question, whether it has been answered, what the sources "
           "leave unsaid, each "
           "reading and who holds it, and the default and why. With a WORD, list those whose id has it.\v"
           "Examples:\n"
           "  mentat rulings\n"
           "  mentat rulings vidal\n"
           "  mentat rulings ambassador-terror-order\n"
           "  mentat rulings --source audit-alliance\n"
           "  mentat rulings --format markdown > rulings.md",
    .children = FORMAT_UNDER_A_HEADING,
};

static ExitStatus run(int argc, char **argv)
{
    Request request = {0};
    parse_call(&SYNTAX, argc, argv, 0, (void *[]){&request, &request.output});
    Text out = {0};
    if (request.output.format == FORMAT_JSON)
        write_objects(&request, &out);
    else
        write_page(&request, &out);
    print_text(&out);
    return EXIT_LEGAL;
}

const Command rulings_command = {"rulings", "Explain the points that the rules leave open", &SYNTAX, run,
                                 FORMAT_BIT(FORMAT_MARKDOWN)};

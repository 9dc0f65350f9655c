/* mentat list: the ids of the catalogue. */
#include <string.h>

#include "base/memory.h"
#include "cli/command.h"
#include "cli/output_options.h"
#include "cli/print.h"
#include "output/catalogue_json.h"
#include "output/json.h"

typedef struct Listing {
    const char *name;
    Vocabulary vocabulary;
    void (*describe)(Text *out, Id id);    /* the rest of its line, after the id */
    void (*put_members)(Text *out, Id id); /* of its JSON object */
} Listing;

static void describe_rule(Text *out, Id id)
{
    text_add(out, rule_info((Rule)id)->title);
}

static void put_rule(Text *out, Id id)
{
    put_json_rule(out, (Rule)id);
}

static void describe_ruling(Text *out, Id id)
{
    text_add(out, ruling_info((Ruling)id)->question);
}

static void put_ruling(Text *out, Id id)
{
    put_json_ruling(out, (Ruling)id);
}

static const Listing LISTINGS[] = {
    {"rules", VOCABULARY_RULE, describe_rule, put_rule},
    {"rulings", VOCABULARY_RULING, describe_ruling, put_ruling},
};

typedef struct Request {
    OutputOptions output;
    const Listing *listing;
} Request;

static void write_lines(const Listing *listing, Text *out)
{
    size_t widest = 0;
    EACH_ID (id, listing->vocabulary) {
        const size_t width = strlen(id_text(listing->vocabulary, id));
        widest = width > widest ? width : widest;
    }
    EACH_ID (id, listing->vocabulary) {
        text_format(out, "%-*s  ", (int)widest, id_text(listing->vocabulary, id));
        listing->describe(out, (Id)id);
        text_add_char(out, '\n');
    }
}

static void write_objects(const Listing *listing, Text *out)
{
    EACH_ID (id, listing->vocabulary) {
        put_json_open(out, NULL, '{');
        listing->put_members(out, (Id)id);
        text_add(out, "}\n");
    }
}

static const Listing *listing_named(const struct argp_state *state, const char *word)
{
    const char *names[COUNT_OF(LISTINGS)];
    for (size_t i = 0; i < COUNT_OF(LISTINGS); i++)
        names[i] = LISTINGS[i].name;
    return &LISTINGS[name_argument(state, "list", word, names, COUNT_OF(LISTINGS))];
}

static error_t parse(int key, char *argument, struct argp_state *state)
{
    Request *request = state->input;
    switch (key) {
    case ARGP_KEY_INIT:
        state->child_inputs[0] = &request->output;
        return 0;
    case ARGP_KEY_ARG:
        if (request->listing)
            usage_error(state, "one list at a time: `%s` is one too many", argument);
        request->listing = listing_named(state, argument);
        return 0;
    case ARGP_KEY_NO_ARGS:
        usage_error(state, "say what to list, as in `mentat list rules`");
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp_child CHILDREN[] = {{.argp = &FORMAT_OPTIONS}, {0}};

static const struct argp SYNTAX = {
    .parser = parse,
    .args_doc = "rules|rulings",
    .doc = "List the ids that cases and verdicts use, one a line.\v"
           "Examples:\n"
           "  mentat list rules | grep -i terror\n"
           "  mentat list rulings --json | jq -r .id",
    .children = CHILDREN,
};

static ExitStatus run(int argc, char **argv)
{
    Request request = {0};
    if (argp_parse(&SYNTAX, argc, argv, 0, NULL, &request) != 0 || !request.listing)
        return EXIT_ERROR;
    Text out = {0};
    if (request.output.format == FORMAT_JSON)
        write_objects(request.listing, &out);
    else
        write_lines(request.listing, &out);
    print_text(&out);
    text_free(&out);
    return EXIT_LEGAL;
}

const Command list_command = {"list", "List the ids of rules and rulings", &SYNTAX, run};

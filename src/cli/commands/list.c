/* mentat list: the ids of the catalogue. */
#include "cli/command.h"
#include "cli/output_options.h"
#include "cli/print.h"
#include "output/catalogue/listings.h"

static const Listing *listing_named(const struct argp_state *state, const char *word)
{
    const char *names[LISTING_COUNT];
    for (size_t i = 0; i < LISTING_COUNT; i++)
        names[i] = LISTINGS[i].name;
    return &LISTINGS[name_argument(state, "list", word, names, LISTING_COUNT)];
}

static error_t parse(int key, char *argument, struct argp_state *state)
{
    const Listing **listing = state->input;
    switch (key) {
    case ARGP_KEY_ARG:
        if (*listing)
            usage_error(state, "one list at a time: `%s` is one too many", argument);
        *listing = listing_named(state, argument);
        return 0;
    case ARGP_KEY_NO_ARGS:
        usage_error(state, "say what to list, as in `mentat list rules`");
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp SYNTAX = {
    .parser = parse,
    .args_doc = "factions|leaders|cards|places|names\nactions|questions|keys\nrules|rulings|secrets",
    .doc = "List the ids that cases and verdicts use, one a line, with their figures. `keys` are those of a "
           "position, a case, an action and a result; `questions` are what `choices` can answer.\v"
           "Examples:\n"
           "  mentat list leaders | grep harkonnen\n"
           "  mentat list actions --format markdown\n"
           "  mentat list rules | grep -i terror\n"
           "  mentat list rulings --json | jq -r .id",
    .children = FORMAT_UNDER_A_HEADING,
};

static ExitStatus run(int argc, char **argv)
{
    const Listing *listing = NULL;
    OutputOptions output = {0};
    parse_call(&SYNTAX, argc, argv, 0, (void *[]){(void *)&listing, &output});

    Text out = {0};
    write_listing(listing, output.format, &out);
    print_text(&out);
    return EXIT_LEGAL;
}

const Command list_command = {"list", "List ids and their figures", &SYNTAX, run,
                              FORMAT_BIT(FORMAT_MARKDOWN)};

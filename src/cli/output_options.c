#include "cli/output_options.h"

#include <string.h>

#include "cli/command.h"
#include "cli/print.h"

enum { OPTION_JSON = 0x200, OPTION_FORMAT, OPTION_VIEW };

static Format format_argument(const struct argp_state *state, const char *word)
{
    const char *names[FORMAT_COUNT];
    Format offered[FORMAT_COUNT];
    size_t count = 0;
    for (Format format = 0; format < FORMAT_COUNT; format++) {
        if (has_format(called_command->formats, format)) {
            names[count] = format_id(format);
            offered[count++] = format;
        }
    }
    return offered[name_argument(state, "format", word, names, count)];
}

static error_t parse_format(int key, char *argument, struct argp_state *state)
{
    OutputOptions *options = state->input;
    if (key == OPTION_JSON)
        options->format = FORMAT_JSON;
    else if (key == OPTION_FORMAT)
        options->format = format_argument(state, argument);
    else
        return ARGP_ERR_UNKNOWN;
    return 0;
}

/* argp frees what it is given back. */
static char *list_formats(int key, const char *help, void *input)
{
    (void)input;
    if (!help)
        return NULL;
    Text words = {0};
    text_add(&words, help);
    if (key == OPTION_FORMAT) {
        text_add_char(&words, ' ');
        word_formats(called_command->formats, &words);
    }
    char *copy = strdup(text_chars(&words));
    text_free(&words);
    return copy;
}

static Viewer viewer_argument(const struct argp_state *state, const char *word)
{
    const Faction faction = vocabulary_find(VOCABULARY_FACTION, word);
    if (faction)
        return (Viewer){true, faction};
    const char *names[FACTION_COUNT] = {"public"};
    EACH_FACTION (each) {
        names[each] = id_text(VOCABULARY_FACTION, each);
    }
    return (Viewer){true, (Faction)name_argument(state, "viewer", word, names, FACTION_COUNT)};
}

static error_t parse_view(int key, char *argument, struct argp_state *state)
{
    OutputOptions *options = state->input;
    if (key == ARGP_KEY_INIT)
        state->child_inputs[0] = options;
    else if (key == OPTION_VIEW)
        options->viewer = viewer_argument(state, argument);
    else
        return ARGP_ERR_UNKNOWN;
    return 0;
}

static const struct argp_option FORMAT_FLAGS[] = {
    {"json", OPTION_JSON, NULL, 0, "Print JSON, one object a line", 0},
    {"format", OPTION_FORMAT, "FORMAT", 0, "Print in one of these formats:", 0},
    {0},
};

static const struct argp_option VIEW_FLAGS[] = {
    {"view", OPTION_VIEW, "VIEWER", 0, "Show only what `public`, or one faction, may know", 0},
    {0},
};

const struct argp_child FORMAT_ALONE[] = {{.argp = &FORMAT_OPTIONS}, {0}};
const struct argp_child FORMAT_UNDER_A_HEADING[] = {{&FORMAT_OPTIONS, 0, "The output:", 1}, {0}};

const struct argp FORMAT_OPTIONS = {
    .options = FORMAT_FLAGS, .parser = parse_format, .help_filter = list_formats};
const struct argp OUTPUT_OPTIONS = {.options = VIEW_FLAGS, .parser = parse_view, .children = FORMAT_ALONE};

void refuse_other_format(const struct argp_state *state, const OutputOptions *output)
{
    if (output->format != FORMAT_TEXT)
        usage_error(state, "--svg is a format of its own: leave out --json and --format");
}

/* mentat show: a position as a table or a picture. */
#include "cli/cases.h"
#include "cli/print.h"
#include "cli/shorthand.h"
#include "output/board/position_page.h"
#include "output/case_file.h"
#include "output/markup/json.h"
#include "output/svg/picture.h"
#include "output/values.h"
#include "output/verdict_json.h"
#include "output/verdict_page.h"
#include "output/view_note.h"
#include "output/warnings.h"

enum { OPTION_SVG = 0x300, OPTION_SET };

typedef struct Showing {
    CaseOptions cases;
    OutputOptions output;
    bool svg;
    size_t shown;
} Showing;

/* One object with the position's own keys, so that it is a case again. */
static void write_case_json(const Case *proposal, const Position *position, Viewer viewer, Text *out)
{
    Guard line;
    json_t *object = begin_json_line(&line);
    put_json_heading(object, proposal, viewer);
    put_json_position(object, position);
    end_json_line(&line, out);
}

static ExitStatus show_case(const Hearing *hearing, void *context)
{
    Showing *showing = context;
    const Format format = hearing->output->format;
    if (showing->svg && showing->shown++)
        return reject_second_picture(hearing);
    Position position = hearing->proposal->position;
    const Viewer viewer = hearing->output->viewer;
    redact_position(&position, viewer);
    if (showing->svg) {
        write_position_svg(&position, hearing->proposal->title, viewer, hearing->out);
    } else if (format == FORMAT_JSON) {
        write_case_json(hearing->proposal, &position, viewer, hearing->out);
    } else if (format == FORMAT_YAML) {
        write_case_file_yaml(&(Case){.viewed = view_id(hearing->proposal, viewer)}, &position, hearing->out);
    } else {
        Page page = {.out = hearing->out, format == FORMAT_MARKDOWN, hearing->colour};
        page_case_title(&page, hearing->proposal);
        if (page_warnings(&page, &position, &hearing->proposal->readings, ALL_SEEING, 0))
            page_gap(&page);
        page_position(&page, &position);
        page_view_note(&page, viewer, NULL);
        page_free(&page);
    }
    return EXIT_LEGAL;
}

static error_t parse(int key, char *argument, struct argp_state *state)
{
    Showing *showing = state->input;
    CaseOptions *cases = &showing->cases;
    switch (key) {
    case OPTION_SVG:
        showing->svg = true;
        return 0;
    case OPTION_SET:
        case_options_add(cases, &cases->overrides.sets, argument);
        return 0;
    case ARGP_KEY_ARG:
        case_options_add(cases, &cases->files, argument);
        return 0;
    case ARGP_KEY_END:
        if (!cases->files.count && !cases->overrides.sets.count)
            usage_error(state, "name a file to show, or `-` to read standard input");
        spell_out_shorthand(cases);
        if (showing->svg)
            refuse_other_format(state, &showing->output);
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp_option FLAGS[] = {
    {"svg", OPTION_SVG, NULL, 0, "Draw the board, as SVG", 0},
    {"set", OPTION_SET, "PATH=VALUE", 0, "State a fact of the position, such as storm=7", 0},
    {0},
};

static const struct argp_child CHILDREN[] = {
    {&OUTPUT_OPTIONS, 0, "The output:", 1},
    {0},
};

static const struct argp SYNTAX = {
    .options = FLAGS,
    .parser = parse,
    .args_doc = "FILE...",
    .doc = "Print the position of each case in each FILE, as it stands before any action; `-` is standard "
           "input. "
           "A legal verdict stands for the position afterwards.\v"
           "Examples:\n"
           "  mentat show game.yaml\n"
           "  mentat show game.yaml --view public --svg > board.svg\n"
           "  mentat judge game.yaml --json | mentat show -",
    .children = CHILDREN,
};

static ExitStatus run(int argc, char **argv)
{
    Showing showing = {.cases.overrides.action_optional = true};
    parse_call(&SYNTAX, argc, argv, 0, (void *[]){&showing, &showing.output});
    const ExitStatus status = hear_cases(&showing.cases, &showing.output, show_case, &showing);
    case_options_free(&showing.cases);
    return status;
}

const Command show_command = {"show", "Print a position as a table, or draw the board", &SYNTAX, run,
                              FORMAT_BIT(FORMAT_MARKDOWN) | FORMAT_BIT(FORMAT_YAML)};

#include "cli/interactive/interview.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/interactive/dialogue.h"
#include "output/diagnostic.h"
#include "output/sentence.h"

typedef struct Interview {
    CaseOptions *options;
    Viewer viewer;
    bool building; /* the action is being asked for */
    Terminal *terminal;
    Exchanges past;
    CaseReader *reader;
    const Case *proposal; /* NULL if the case cannot be read as it stands, and then `error` says why */
    Diagnostic error;
    Report report;
    size_t steps_told;
} Interview;

/* The case is read afresh after each answer, so that the last command line is sure to repeat it. */
static void read_case(Interview *interview)
{
    const CaseOptions *options = interview->options;
    Overrides overrides = options->overrides;
    overrides.action_optional = true;
    if (interview->reader)
        case_reader_close(interview->reader);
    interview->reader = case_reader_open(options->files.count ? options->files.items[0] : NULL, &overrides,
                                         &interview->error);
    if (!interview->reader ||
        case_reader_next(interview->reader, &interview->proposal, &interview->error) != READ_CASE)
        interview->proposal = NULL;
}

/* The reader checks every term that it is given before it misses one. */
static bool is_only_unfinished(const Diagnostic *error)
{
    static const char START[] = "the action `";
    return strncmp(error->cause, START, strlen(START)) == 0 && strstr(error->cause, "` needs `");
}

static void judge_as_it_stands(Interview *interview)
{
    Report *report = &interview->report;
    report_judge(report, interview->proposal);
    if (report->outcome.verdict != VERDICT_ERROR)
        report_restrict(report, interview->viewer);
}

static void take_back(Interview *interview)
{
    if (!interview->past.count) {
        tell(NULL, "There is no answer to take back.");
        return;
    }
    Words *list = interview->past.items[--interview->past.count].list;
    if (list)
        list->count--;
    read_case(interview);
}

static void add_answer(Interview *interview, Words *list, const char *key, const char *answer)
{
    CaseOptions *options = interview->options;
    Exchanges *past = &interview->past;
    past->items = arena_grow(&options->arena, past->items, past->count, sizeof(Exchange));
    past->items[past->count++] =
        (Exchange){key, arena_text(&options->arena, answer, strlen(answer)), *answer ? list : NULL};
    if (!list || !*answer)
        return;
    Text word = {0};
    text_format(&word, "%s%s%s", key, *key ? "=" : "", answer);
    case_options_add(options, list, keep_text(options, &word));
    read_case(interview);
    if (!interview->proposal && !is_only_unfinished(&interview->error)) {
        tell("error:", interview->error.cause);
        if (interview->error.help[0])
            tell("help:", interview->error.help);
        take_back(interview);
    }
}

static void tell_summary(const Interview *interview, const char *label)
{
    Text words = {0};
    word_summary(&interview->report.outcome, 1, interview->viewer, &words);
    tell(label, text_chars(&words));
    text_free(&words);
}

static void tell_new_steps(Interview *interview)
{
    const Steps *steps = &interview->report.outcome.steps;
    for (size_t i = interview->steps_told; i < steps->count; i++) {
        Text words = {0};
        word_sentence(&steps->items[i].say, interview->viewer, &words);
        tell("*", text_chars(&words));
        text_free(&words);
    }
    interview->steps_told = steps->count;
}

static bool last_was_choice(const Interview *interview)
{
    const Exchanges *past = &interview->past;
    return past->count && past->items[past->count - 1].list == &interview->options->overrides.choices;
}

/* An answer that the judge refuses is asked for again; a term that it misses is asked for by name. */
static Prompt next_prompt(Interview *interview)
{
    CaseOptions *options = interview->options;
    const Prompt term = prompt_for_action(options, &interview->past, interview->building);
    if (term.text || !interview->proposal)
        return term;
    const Outcome *outcome = &interview->report.outcome;
    judge_as_it_stands(interview);
    if ((outcome->verdict == VERDICT_ILLEGAL || outcome->verdict == VERDICT_ERROR) &&
        last_was_choice(interview)) {
        if (outcome->verdict == VERDICT_ILLEGAL || !interview->viewer.limited)
            tell_summary(interview, "Refused:");
        take_back(interview);
        return next_prompt(interview);
    }
    if (outcome->verdict == VERDICT_ERROR && options->overrides.action.count && !interview->viewer.limited) {
        tell_summary(interview, "error:");
        if (outcome->fault.help)
            tell("help:", outcome->fault.help);
        return (Prompt){"What is to be added to the action? Type it as a command line has it.",
                        &options->overrides.action, "", .optional = false};
    }
    if (outcome->verdict != VERDICT_PENDING || !outcome->pending.key.question)
        return (Prompt){0};
    return prompt_for_question(options, &interview->report);
}

static void converse(Interview *interview)
{
    bool greeted = false;
    for (Prompt prompt; (prompt = next_prompt(interview)).text;) {
        if (!greeted)
            tell(NULL, "Tab completes, `back` takes back an answer, `set storm=7` states a fact, and `stop` "
                       "judges the case as it stands.");
        greeted = true;
        if (prompt.list == &interview->options->overrides.choices)
            tell_new_steps(interview);
        const Response response = put_prompt(interview->terminal, &prompt);
        if (response.intent == INTENT_STOP)
            break;
        if (response.intent == INTENT_BACK)
            take_back(interview);
        else if (response.intent == INTENT_FACT)
            add_answer(interview, &interview->options->overrides.sets, "", response.text);
        else
            add_answer(interview, prompt.list, prompt.key, response.text);
    }
    if (greeted)
        fputc('\n', stderr);
}

static bool check_source(const CaseOptions *options, Diagnostic *error)
{
    struct stat status;
    const char *file = options->files.count ? options->files.items[0] : NULL;
    if (options->files.count > 1 ||
        (file && (strcmp(file, "-") == 0 || (stat(file, &status) == 0 && !S_ISREG(status.st_mode))))) {
        diagnose(error, "-i takes its case from one ordinary file, as the answers come on standard input");
        diagnostic_help(error,
                        "save the case to a file and name that, or name none to be asked for the action");
        return false;
    }
    return true;
}

static bool begin(Interview *interview)
{
    CaseOptions *options = interview->options;
    Diagnostic *error = &interview->error;
    if (!check_source(options, error) ||
        (options->house_file && !read_house_rulings(options->house_file, &options->overrides.house, error)))
        return false;
    read_case(interview);
    const size_t typed = options->overrides.action.count;
    if (!interview->proposal && !(typed && is_only_unfinished(error)))
        return false;
    interview->building = !interview->proposal || !interview->proposal->action_count ||
                          (typed == 1 && !strchr(options->overrides.action.items[0], '='));
    const Case *second = NULL;
    if (case_reader_next(interview->reader, &second, error) != READ_END) {
        diagnose(error, "-i takes one case, and this file holds several");
        diagnostic_file(error, options->files.items[0]);
        diagnostic_help(error, "put the case in a file of its own");
        return false;
    }
    read_case(interview);
    return true;
}

bool hold_interview(CaseOptions *options, Viewer viewer)
{
    Interview state = {.options = options, .viewer = viewer};
    const bool begun = begin(&state);
    if (begun) {
        state.terminal = terminal_open();
        converse(&state);
        terminal_close(state.terminal);
        options->arguments = options->overrides.action;
    } else {
        print_diagnostic(&state.error);
    }
    if (state.reader)
        case_reader_close(state.reader);
    report_free(&state.report);
    return begun;
}

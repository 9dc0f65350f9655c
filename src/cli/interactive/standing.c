#include "cli/interactive/standing.h"

#include <string.h>
#include <sys/stat.h>

#include "cli/interactive/telling.h"
#include "cli/sentence_words.h"
#include "talk/wording.h"

/* The case before a line changed it. The lists only grow, so their counts are enough to go back by. */
typedef struct Earlier {
    Overrides overrides;
    Faction speaker;
    const struct Earlier *before;
} Earlier;

bool has_action(const Conversation *talk)
{
    return talk->proposal && talk->proposal->action_count;
}

bool has_verdict(const Conversation *talk)
{
    return has_action(talk) && talk->report.outcome.verdict != VERDICT_ERROR;
}

const Pending *open_question(const Conversation *talk)
{
    const Outcome *outcome = &talk->report.outcome;
    return has_action(talk) && outcome->verdict == VERDICT_PENDING && outcome->pending.key.question
               ? &outcome->pending
               : NULL;
}

/* The case is read afresh after each line, so that the last command line is sure to repeat it. */
static bool judge_afresh(Conversation *talk)
{
    const CaseOptions *options = talk->options;
    Overrides overrides = options->overrides;
    overrides.action_optional = overrides.in_parts = true;
    case_reader_close(talk->reader);
    talk->reader =
        case_reader_open(options->files.count ? options->files.items[0] : NULL, &overrides, &talk->error);
    if (!talk->reader || case_reader_next(talk->reader, &talk->proposal, &talk->error) != READ_CASE)
        talk->proposal = NULL;
    if (has_action(talk))
        report_judge(&talk->report, talk->proposal);
    if (has_verdict(talk))
        report_restrict(&talk->report, talk->viewer);
    else if (has_action(talk))
        diagnose_in_words(&talk->report, &talk->error);
    return talk->proposal != NULL;
}

static void remember(Conversation *talk)
{
    Earlier *earlier = arena_take(&talk->options->arena, sizeof *earlier);
    *earlier = (Earlier){talk->options->overrides, talk->speaker, talk->earlier};
    talk->earlier = earlier;
}

void take_back(Conversation *talk)
{
    talk->options->overrides = talk->earlier->overrides;
    talk->speaker = talk->earlier->speaker;
    talk->earlier = talk->earlier->before;
    judge_afresh(talk);
}

bool add_word(Conversation *talk, Words *list, const char *word, Diagnostic *error)
{
    remember(talk);
    case_options_add(talk->options, list, arena_copy(&talk->options->arena, word));
    if (judge_afresh(talk))
        return true;
    *error = talk->error;
    take_back(talk);
    return false;
}

Words *list_for(Overrides *overrides, const char *sentence)
{
    const bool last = !overrides->action.count && !overrides->sets.count && !overrides->choices.count &&
                      !overrides->afterwards.count;
    const bool plain = strchr(sentence, ' ') && *sentence != '-' && is_loose(sentence) &&
                       !is_file(sentence) && !vocabulary_find(VOCABULARY_ACTION_KIND, sentence);
    return last && plain ? &overrides->sentences : &overrides->afterwards;
}

void reword_choices(Conversation *talk, size_t kept, Text *sentence)
{
    Overrides *overrides = &talk->options->overrides;
    const Overrides chosen = *overrides;
    overrides->choices.count = kept;
    const char *said = arena_keep(&talk->options->arena, sentence);
    case_options_add(talk->options, list_for(overrides, said), said);
    if (judge_afresh(talk))
        return;
    *overrides = chosen;
    judge_afresh(talk);
}

static bool check_source(const CaseOptions *options, Diagnostic *error)
{
    struct stat status;
    const char *file = options->files.count ? options->files.items[0] : NULL;
    if (options->files.count > 1 ||
        (file && (strcmp(file, "-") == 0 || (stat(file, &status) == 0 && !S_ISREG(status.st_mode))))) {
        diagnose(error, "-i takes its case from one ordinary file, as the answers come on standard input");
        diagnostic_help(error, "save the case to a file and name that, or name none and say what happens");
        return false;
    }
    return true;
}

static Statements choices_stated(const Conversation *talk)
{
    Statements stated = {0};
    const Action *action = has_action(talk) ? talk->proposal->actions : &(Action){0};
    for (size_t i = 0; i < action->choice_count; i++)
        state_choice(&stated, &action->choices[i], 0, &talk->options->arena);
    return stated;
}

static bool is_among(const Statement *one, Statements all)
{
    for (size_t i = 0; i < all.count; i++)
        if (strcmp(all.items[i].path, one->path) == 0 && strcmp(all.items[i].value, one->value) == 0)
            return true;
    return false;
}

/* The file's own choices are left out, as they may be secret. */
static void reword_given_choices(Conversation *talk)
{
    Words *given = &talk->options->overrides.choices;
    const size_t count = given->count;
    const Statements all = choices_stated(talk);
    given->count = 0;
    judge_afresh(talk);
    const Statements filed = choices_stated(talk);
    given->count = count;
    Statements added = {0};
    for (size_t i = 0; i < all.count; i++)
        if (!is_among(&all.items[i], filed))
            statements_add(&added, all.items[i], &talk->options->arena);
    Text sentence = {0};
    word_statements(&added, &sentence);
    reword_choices(talk, 0, &sentence);
}

bool take_up_case(Conversation *talk)
{
    CaseOptions *options = talk->options;
    Diagnostic *error = &talk->error;
    if (!check_source(options, error) ||
        (options->house_file && !read_house_rulings(options->house_file, &options->overrides.house, error)))
        return false;
    if (!judge_afresh(talk)) {
        if (talk->viewer.limited && talk->reader)
            restrict_error(error);
        return false;
    }
    if (options->overrides.choices.count && talk->proposal->action_count == 1)
        reword_given_choices(talk);
    const Case *second = NULL;
    if (case_reader_next(talk->reader, &second, error) == READ_END)
        return judge_afresh(talk);
    diagnose(error, "-i takes one case, and this file holds several");
    diagnostic_file(error, options->files.items[0]);
    diagnostic_help(error, "put the case in a file of its own");
    return false;
}

void forget_all_said(Conversation *talk)
{
    Overrides *overrides = &talk->options->overrides;
    remember(talk);
    overrides->sentences = overrides->action = overrides->sets = overrides->choices = overrides->afterwards =
        (Words){0};
    talk->speaker = NO_FACTION;
    judge_afresh(talk);
}

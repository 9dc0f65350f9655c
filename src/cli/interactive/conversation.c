#include "cli/interactive/conversation.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "cli/interactive/answers.h"
#include "cli/interactive/standing.h"
#include "cli/interactive/telling.h"
#include "cli/interactive/terminal.h"
#include "cli/sentence_words.h"
#include "cli/shorthand.h"
#include "input/spoken.h"
#include "input/syntax/words.h"
#include "output/diagnostic.h"
#include "talk/reader.h"
#include "talk/wording.h"

/* Any error but the grammar's may tell of a secret. */
static void tell_guarded_error(const Conversation *talk, Diagnostic error)
{
    if (talk->viewer.limited)
        restrict_error(&error);
    tell_error(error);
}

static void tell_the_case(Conversation *talk, bool full)
{
    if (has_verdict(talk)) {
        report_suggest(&talk->report);
        tell_verdict(&talk->report, full);
        return;
    }
    if (talk->proposal)
        tell_understood(talk->proposal, talk->viewer);
    if (talk->proposal && !has_action(talk)) {
        tell(NULL, "Say who does what, as in: Emperor ships 5 to Carthag.");
        return;
    }
    tell_guarded_error(talk, talk->error);
    tell(NULL, "Say what is missing or different, or go back.");
}

/* `answer` is as --choose has it. One that the judge refuses is told of, and taken back. */
static bool take_answer(Conversation *talk, const char *answer, Diagnostic *error)
{
    Words *choices = &talk->options->overrides.choices;
    const ChoiceKey key = open_question(talk)->key;
    const size_t index = talk->report.outcome.action_index;
    const bool of_last = index + 1 == talk->proposal->action_count;
    Text word = {0};
    if (!of_last)
        text_format(&word, "%zu:", index);
    choice_key_text(&key, &word);
    text_format(&word, "=%s", answer);
    const bool read = add_word(talk, choices, text_chars(&word), error);
    char *key_named = read ? NULL : strstr(error->cause, " to `");
    if (key_named)
        *key_named = '\0';
    text_free(&word);
    if (!read)
        return false;
    if (!has_verdict(talk) || talk->report.outcome.verdict == VERDICT_ILLEGAL) {
        if (has_verdict(talk))
            tell_refusal(&talk->report);
        else
            tell_guarded_error(talk, talk->error);
        take_back(talk);
        return true;
    }
    const Action *action = &talk->proposal->actions[index];
    Text sentence = {0};
    if (of_last && choice_index(action, &key) < action->choice_count)
        word_choice(&action->choices[choice_index(action, &key)], &sentence);
    if (sentence.length)
        reword_choices(talk, choices->count - 1, &sentence);
    talk->refused = false;
    tell_the_case(talk, talk->full);
    return true;
}

/* `set storm=7`, for a fact that has no phrase. */
static void take_fact(Conversation *talk, const char *word)
{
    CaseOptions spelled = {0};
    Diagnostic error;
    case_options_add(&spelled, &spelled.overrides.sets, word);
    spell_out_shorthand(&spelled);
    talk->refused =
        !add_word(talk, &talk->options->overrides.afterwards, spelled.overrides.sets.items[0], &error);
    if (talk->refused)
        tell_guarded_error(talk, error);
    else
        tell_the_case(talk, talk->full);
    case_options_free(&spelled);
}

/* The line is in no phrase of the grammar: a question about the rules, a bare answer, or a mistake. */
static void take_unread(Conversation *talk, const char *line, Diagnostic error)
{
    Diagnostic as_answer = error;
    if (open_question(talk) && take_answer(talk, line, &as_answer))
        return;
    if (asks_about_rules(line, LIKE_EITHER) && tell_rule(line))
        return;
    talk->refused = true;
    tell_error(strchr(line, ' ') ? error : as_answer);
}

/* What the grammar makes of the line. Only the counts and flags of `heard` outlast the call. */
static bool hear(const Conversation *talk, const char *line, Heard *heard, Diagnostic *error)
{
    const Pending *open = open_question(talk);
    const Setting setting = {talk->proposal, talk->speaker, open ? open->key : (ChoiceKey){0}, true};
    Arena arena = {0};
    const bool read = read_sentence(line, &setting, &arena, heard);
    if (!read)
        refuse_sentence(word_scalar(&arena, line), &heard->refusal, error);
    arena_free(&arena);
    return read;
}

/* A question changes the case only if it puts an action that can be judged. */
static void take_as_sentence(Conversation *talk, const char *line)
{
    Heard heard;
    Diagnostic error;
    if (!hear(talk, line, &heard, &error)) {
        take_unread(talk, line, error);
    } else if (heard.wants_options) {
        tell(NULL, "That is a question for `mentat options`. Here, say one thing that they try.");
    } else if (!add_word(talk, list_for(&talk->options->overrides, line), line, &error)) {
        talk->refused = true;
        tell_guarded_error(talk, error);
    } else if (!(heard.action_count && has_verdict(talk)) && asks_about_rules(line, LIKE_EITHER) &&
               tell_rule(line)) {
        take_back(talk);
    } else {
        talk->speaker = heard.speaker;
        talk->spoken = true;
        talk->refused = false;
        tell_the_case(talk, talk->full);
    }
}

static void take_words(Conversation *talk, const char *line)
{
    const Pending *open = open_question(talk);
    Text answer = {0};
    Diagnostic error;
    if (open && answer_in(open, line, &answer)) {
        if (answer.length && !take_answer(talk, text_chars(&answer), &error))
            tell_guarded_error(talk, error);
    } else if (!asks_about_rules(line, LIKE_NO_CASE) || !tell_rule(line)) {
        take_as_sentence(talk, line);
    }
    text_free(&answer);
}

static void go_back(Conversation *talk)
{
    if (!talk->earlier) {
        tell(NULL, "There is nothing to take back.");
        return;
    }
    take_back(talk);
    talk->refused = false;
    tell_the_case(talk, talk->full);
}

static void start_anew(Conversation *talk)
{
    forget_all_said(talk);
    talk->refused = false;
    tell_the_case(talk, talk->full);
}

static void look_up(const char *question)
{
    if (!tell_rule(question))
        tell(NULL, "No rule or ruling answers that; try other words.");
}

static bool is(const char *line, const char *command)
{
    return strcasecmp(line, command) == 0;
}

/* What follows the command and a space; NULL if the line is another. */
static const char *after(const char *line, const char *command)
{
    const size_t length = strlen(command);
    return strncasecmp(line, command, length) == 0 && line[length] == ' ' ? line + length + 1 : NULL;
}

/* A script may pipe in more answers than there are questions, as `yes pass` does. */
static bool is_spare_answer(const Conversation *talk, const char *line)
{
    Heard heard;
    Diagnostic unused;
    return !isatty(STDIN_FILENO) && !talk->spoken && has_verdict(talk) && !open_question(talk) &&
           !strchr(line, ' ') && (!hear(talk, line, &heard, &unused) || heard.action_count);
}

/* False if the line ends the conversation. */
static bool take_line(Conversation *talk, const char *line)
{
    if (is(line, "back") || is(line, "undo"))
        go_back(talk);
    else if (is(line, "new"))
        start_anew(talk);
    else if (is(line, "full") || is(line, "why") || is(line, "why?"))
        tell_the_case(talk, true);
    else if (is(line, "help") || is(line, "?"))
        tell_help();
    else if (is(line, "stop") || is(line, "quit") || is(line, "exit") || is_spare_answer(talk, line))
        return false;
    else if (after(line, "set") && is_term(after(line, "set")))
        take_fact(talk, after(line, "set"));
    else if (after(line, "rule"))
        look_up(after(line, "rule"));
    else if (*line)
        take_words(talk, line);
    return true;
}

static void converse(Conversation *talk)
{
    Terminal terminal = terminal_open();
    tell(NULL,
         "Say what happens, change it, or ask about a rule. Tab completes a name; `back` undoes a line, "
         "`stop` ends, and `help` tells more.");
    if (has_action(talk) || talk->proposal->understood)
        tell_the_case(talk, talk->full);
    for (bool going = true; going;) {
        Arena arena = {0};
        if (open_question(talk))
            tell_question(open_question(talk), talk->viewer);
        fputc('\n', stderr);
        const char *line = terminal_read(&terminal, completions_for(open_question(talk), &arena));
        arena_free(&arena);
        going = line && take_line(talk, line);
    }
    terminal_close(&terminal);
}

/* A script cannot see that its last sentence was refused, and would take the verdict to be on that. */
static Parting part(const Conversation *talk)
{
    if (!talk->refused || isatty(STDIN_FILENO) || open_question(talk))
        return has_verdict(talk) ? PARTING_JUDGED : PARTING_UNJUDGED;
    tell("error:", "the last sentence was refused, so nothing is judged");
    return PARTING_FAILED;
}

Parting hold_conversation(CaseOptions *options, Viewer viewer, bool full)
{
    Conversation talk = {.options = options, .viewer = viewer, .full = full};
    Parting parting = PARTING_FAILED;
    if (take_up_case(&talk)) {
        converse(&talk);
        parting = part(&talk);
        options->arguments = options->overrides.action;
    } else {
        print_diagnostic(&talk.error);
    }
    case_reader_close(talk.reader);
    report_free(&talk.report);
    return parting;
}

/* `mentat TEXT`: which command a text is for, when it names none. */
#include "cli/command.h"

#include <stdio.h>
#include <string.h>

#include "cli/sentence_words.h"
#include "input/suggest.h"
#include "talk/reader.h"

extern const Command judge_command, options_command, rule_command;

static bool is_near_a_command(const char *word)
{
    Suggestions close = suggestions_for(word);
    for (const Command *const *command = COMMANDS; *command; command++)
        suggestions_offer(&close, (*command)->name, (*command)->name);
    return close.count && !strchr(word, ' ');
}

/* A text without any of these need not be read twice. */
static bool may_ask_for_options(const char *text)
{
    return strcasestr(text, "wh") || strcasestr(text, "how");
}

/* `more` says that files or KEY=VALUE follow the text, which only a case can take. */
static const Command *command_for(const char *text, const char *first, bool more, Arena *arena)
{
    const Likeness likeness = likeness_to_a_case(text, arena);
    if (likeness == LIKE_A_CASE && !is_near_a_command(first) && !may_ask_for_options(text))
        return &judge_command;
    Heard heard;
    const bool read = read_sentence(text, &(Setting){0}, arena, &heard);
    if (read && heard.wants_options)
        return &options_command;
    if (read && heard.action_count && likeness != LIKE_NO_CASE)
        return &judge_command;
    if (is_near_a_command(first))
        return NULL;
    if (likeness == LIKE_A_CASE)
        return &judge_command;
    if (more)
        return NULL;
    if (!read && heard.refusal.unfinished && likeness != LIKE_NO_CASE)
        fprintf(stderr, "note: that is looked up in the rules, not judged, as %s\n  = help: %s\n",
                heard.refusal.cause, heard.refusal.help);
    else
        fputs("note: that describes no action, so it is looked up in the rules\n", stderr);
    return &rule_command;
}

const Command *command_for_text(char *const *words)
{
    Text text = {0};
    Arena arena = {0};
    size_t count = 0;
    for (; words[count] && !(words[count][0] == '-' && words[count][1]) && is_loose(words[count]); count++)
        text_format(&text, "%s%s", count ? " " : "", words[count]);
    const bool more = words[count] && words[count][0] != '-';
    const Command *command = strpbrk(text_chars(&text), " \n") && !is_file(words[0])
                                 ? command_for(text_chars(&text), words[0], more, &arena)
                                 : NULL;
    text_free(&text);
    arena_free(&arena);
    return command;
}

#include "cli/interactive/dialogue.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "output/markup/page.h"

/* A longer list is set in columns. */
enum { MOST_IN_ONE_COLUMN = 12, COLUMNS = 3, COLUMN_WIDTH = 20 };

void tell(const char *label, const char *words)
{
    Text out = {0};
    Page page = {.out = &out, .colour = wants_colour(STDERR_FILENO)};
    text_add(&page.words, words);
    page_item(&page, (Item){.label = label, .ink = INK_YELLOW});
    fputs(text_chars(&out), stderr);
    page_free(&page);
    text_free(&out);
}

static bool is_number(const char *word)
{
    return *word && !word[strspn(word, "0123456789")];
}

/* Where an answer is itself a number, numbering the options would make `2` mean two things. */
static bool picks_by_number(const Prompt *prompt)
{
    for (size_t i = 0; i < prompt->answers.count; i++)
        if (is_number(prompt->answers.items[i]))
            return false;
    return prompt->labels.count > 0;
}

static void show(const Prompt *prompt)
{
    const size_t count = prompt->labels.count;
    bool narrow = count > MOST_IN_ONE_COLUMN;
    for (size_t i = 0; i < count; i++)
        narrow &= strlen(prompt->labels.items[i]) <= COLUMN_WIDTH;
    fputc('\n', stderr);
    tell(NULL, prompt->text);
    for (size_t i = 0; i < count; i++) {
        const bool ends_line = !narrow || i % COLUMNS == COLUMNS - 1 || i + 1 == count;
        if (picks_by_number(prompt))
            fprintf(stderr, "%3zu. ", i + 1);
        else
            fputs("  - ", stderr);
        fprintf(stderr, "%-*s%s", ends_line ? 0 : COLUMN_WIDTH, prompt->labels.items[i],
                ends_line ? "\n" : "");
    }
    if (prompt->optional)
        tell(NULL, "(Enter leaves it out.)");
}

/* NULL, with the reason told, if the line is no answer. */
static const char *answer_in(const Prompt *prompt, const char *line)
{
    if (!*line && prompt->optional)
        return line;
    if (!*line) {
        tell(NULL, "This needs an answer; or type `back` or `stop`.");
        return NULL;
    }
    if (is_number(line) && picks_by_number(prompt)) {
        const unsigned long number = strtoul(line, NULL, 10);
        if (number >= 1 && number <= prompt->answers.count)
            return prompt->answers.items[number - 1];
        fprintf(stderr, "The options are numbered from 1 to %zu.\n", prompt->answers.count);
        return NULL;
    }
    for (size_t i = 0; i < prompt->labels.count; i++)
        if (strcasecmp(line, prompt->labels.items[i]) == 0)
            return prompt->answers.items[i];
    if (!prompt->of)
        return line;
    const Id id = vocabulary_find(prompt->of, line);
    if (!id)
        fprintf(stderr, "There is no such %s; type one of those listed, or its number.\n",
                VOCABULARY_TABLE[prompt->of].noun);
    return id ? id_text(prompt->of, id) : NULL;
}

Response put_prompt(Terminal *terminal, const Prompt *prompt)
{
    static const char SET[] = "set ";
    show(prompt);
    for (;;) {
        const char *line = terminal_read(terminal, prompt->answers);
        if (!line || strcmp(line, "stop") == 0 || strcmp(line, "quit") == 0)
            return (Response){INTENT_STOP, NULL};
        if (strcmp(line, "back") == 0)
            return (Response){INTENT_BACK, NULL};
        if (strncmp(line, SET, strlen(SET)) == 0)
            return (Response){INTENT_FACT, line + strlen(SET)};
        const char *answer = answer_in(prompt, line);
        if (answer)
            return (Response){INTENT_ANSWER, answer};
    }
}

#include "cli/interactive/answers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "cli/interactive/telling.h"
#include "output/answer_words.h"
#include "output/question_page.h"
#include "output/sentence.h"
#include "output/values.h"

enum { MOST_NUMBERED = 16 };

/* Where an answer is itself a number, numbering the options would make `2` mean two things. */
static bool is_numbered(const Pending *pending)
{
    bool numbered = pending->option_count && pending->option_count <= MOST_NUMBERED;
    for (size_t i = 0; numbered && i < pending->option_count; i++) {
        Text answer = {0};
        write_answer(pending->key.question, &pending->options[i].answer, &answer);
        numbered = !is_digits(text_chars(&answer));
        text_free(&answer);
    }
    return numbered;
}

void tell_question(const Pending *pending, Viewer viewer)
{
    const bool numbered = is_numbered(pending);
    Text text = {0};
    word_sentence(&pending->say, viewer, &text);
    text_add(&text, pending->secret ? " This is decided in private." : "");
    if (pending->option_count && !numbered) {
        text_add(&text, pending->open_ended ? " For example: " : " Answer with: ");
        word_options_briefly(pending, &text);
        text_add_char(&text, '.');
    }
    if (pending->open_ended && numbered)
        text_add(&text, " These are examples; other answers may be legal.");
    fputc('\n', stderr);
    tell(NULL, text_chars(&text));
    for (size_t i = 0; numbered && i < pending->option_count; i++) {
        text_cut(&text, 0);
        word_label(&pending->key, &pending->options[i].answer, &text);
        fprintf(stderr, "%3zu. %s\n", i + 1, text_chars(&text));
    }
    text_free(&text);
}

bool answer_in(const Pending *pending, const char *line, Text *answer)
{
    const bool by_number = is_digits(line) && is_numbered(pending);
    for (size_t i = 0; i < pending->option_count; i++) {
        Text label = {0};
        word_label(&pending->key, &pending->options[i].answer, &label);
        write_answer(pending->key.question, &pending->options[i].answer, answer);
        const bool named = by_number ? strtoul(line, NULL, 10) == i + 1
                                     : strcasecmp(line, text_chars(&label)) == 0 ||
                                           strcasecmp(line, text_chars(answer)) == 0;
        text_free(&label);
        if (named)
            return true;
        text_cut(answer, 0);
    }
    if (by_number)
        fprintf(stderr, "The options are numbered from 1 to %zu.\n", pending->option_count);
    else if (is_digits(line))
        text_add(answer, line);
    return is_digits(line);
}

static void offer(Words *words, const char *name, Arena *arena)
{
    static const char ARTICLE[] = "the ";
    name += strncasecmp(name, ARTICLE, strlen(ARTICLE)) == 0 ? strlen(ARTICLE) : 0;
    for (size_t i = 0; i < words->count; i++)
        if (strcasecmp(words->items[i], name) == 0)
            return;
    *ARENA_APPEND(arena, words->items, words->count) = arena_copy(arena, name);
}

Words completions_for(const Pending *pending, Arena *arena)
{
    static const Vocabulary NAMED[] = {VOCABULARY_FACTION, VOCABULARY_TERRITORY, VOCABULARY_LEADER,
                                       VOCABULARY_CARD, VOCABULARY_TERROR};
    Words words = {0};
    for (size_t i = 0; i < COUNT_OF(NAMED); i++) {
        EACH_ID (id, NAMED[i]) {
            offer(&words, name_of(NAMED[i], id).printed, arena);
            if (NAMED[i] == VOCABULARY_FACTION)
                offer(&words, name_of(NAMED[i], id).called, arena);
        }
    }
    for (size_t i = 0; pending && i < pending->option_count; i++) {
        Text label = {0};
        word_label(&pending->key, &pending->options[i].answer, &label);
        offer(&words, text_chars(&label), arena);
        text_free(&label);
    }
    return words;
}

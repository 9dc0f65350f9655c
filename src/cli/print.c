#include "cli/print.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "cli/command.h"
#include "input/suggest.h"
#include "output/diagnostic.h"
#include "output/markup/colour.h"

enum { MOST_NAMES_LISTED = 20 };

static _Noreturn void fail_to_print(int cause)
{
    if (cause != EPIPE)
        fprintf(stderr, "error: cannot write to standard output: %s\n", strerror(cause ? cause : EIO));
    _exit(EXIT_ERROR);
}

void finish_printing(void)
{
    if (fflush(stdout) != 0 || ferror(stdout))
        fail_to_print(errno);
}

void print_and_keep(const Text *text)
{
    if (fwrite(text_chars(text), 1, text->length, stdout) != text->length)
        fail_to_print(errno);
    finish_printing();
}

void print_text(Text *text)
{
    print_and_keep(text);
    text_free(text);
}

bool stdout_wants_colour(void)
{
    return wants_colour(STDOUT_FILENO);
}

typedef struct Wiring {
    const struct argp *syntax;
    void *const *inputs;
} Wiring;

/* argp leaves it to each parser to hand its children their inputs. */
static error_t parse_wired(int key, char *argument, struct argp_state *state)
{
    const Wiring *wiring = state->input;
    const struct argp_child *children = wiring->syntax->children;
    for (size_t i = 0; key == ARGP_KEY_INIT && children && children[i].argp; i++)
        state->child_inputs[i] = wiring->inputs[i + 1];
    state->input = wiring->inputs[0];
    return wiring->syntax->parser(key, argument, state);
}

void parse_call(const struct argp *syntax, int argc, char **argv, unsigned flags, void *const *inputs)
{
    struct argp wired = *syntax;
    wired.parser = parse_wired;
    const error_t failure = argp_parse(&wired, argc, argv, flags, NULL, &(Wiring){syntax, inputs});
    if (failure == ENOMEM)
        memory_exhausted();
    if (failure)
        exit(EXIT_ERROR);
}

void refuse_call(const struct argp_state *state, Diagnostic *error)
{
    if (!error->help[0])
        diagnostic_help(error, "see `%s --help`", state->name);
    print_diagnostic(error);
    exit(EXIT_ERROR);
}

void usage_error(const struct argp_state *state, const char *format, ...)
{
    Diagnostic error;
    va_list arguments;
    va_start(arguments, format);
    diagnose_list(&error, format, arguments);
    va_end(arguments);
    refuse_call(state, &error);
}

size_t name_argument(const struct argp_state *state, const char *noun, const char *word,
                     const char *const *names, size_t count)
{
    Suggestions nearest = suggestions_for(word);
    for (size_t i = 0; i < count; i++) {
        if (name_equal(word, names[i]))
            return i;
        suggestions_offer(&nearest, names[i], names[i]);
    }
    Diagnostic error;
    diagnose(&error, "unknown %s `%s`", noun, word);
    if (!suggestions_help(&nearest, &error) && count <= MOST_NAMES_LISTED) {
        Text all = {0};
        for (size_t i = 0; i < count; i++)
            add_alternative(&all, names[i], i, count);
        diagnostic_help(&error, "use %s", text_chars(&all));
        text_free(&all);
    }
    refuse_call(state, &error);
}

Id id_argument(const struct argp_state *state, Vocabulary vocabulary, const char *word)
{
    const Id found = vocabulary_find(vocabulary, word);
    if (found)
        return found;
    Diagnostic error;
    diagnose(&error, "unknown %s `%s`", VOCABULARY_TABLE[vocabulary].noun, word);
    suggest_id(vocabulary, word, &error);
    refuse_call(state, &error);
}

size_t count_argument(const struct argp_state *state, const char *what, const char *word, size_t highest)
{
    const unsigned long count = strtoul(word, NULL, 10);
    if (!is_digits(word) || count < 1 || count > highest)
        usage_error(state, "%s takes a whole number from 1 to %zu, not `%s`", what, highest, word);
    return count;
}

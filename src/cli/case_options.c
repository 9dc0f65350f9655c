#include "cli/case_options.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/print.h"
#include "cli/sentence_words.h"
#include "cli/shorthand.h"

enum {
    OPTION_SET = 0x100,
    OPTION_ADVANCED,
    OPTION_CHOOSE,
    OPTION_RULING,
    OPTION_RULINGS,
    OPTION_PASS,
    OPTION_THEN,
    OPTION_SEED
};

void case_options_add(CaseOptions *options, Words *words, const char *word)
{
    *ARENA_APPEND(&options->arena, words->items, words->count) = word;
}

void case_options_free(CaseOptions *options)
{
    arena_free(&options->arena);
}

static uint64_t seed_argument(const struct argp_state *state, const char *word)
{
    errno = 0;
    const unsigned long long seed = strtoull(word, NULL, 10);
    if (!is_digits(word) || errno)
        usage_error(state, "--seed takes a whole number from 0 to %llu, not `%s`", ~0ULL, word);
    return seed;
}

/* A bare word just before KEY=VALUE is taken for an action even if it is none, so that the error says so. */
static bool names_action(const Words *arguments, size_t index)
{
    const char *word = arguments->items[index];
    if (strpbrk(word, "./="))
        return false;
    const bool before_term = index + 1 < arguments->count && is_term(arguments->items[index + 1]);
    if (vocabulary_find(VOCABULARY_ACTION_KIND, word))
        return before_term || index > 0 || !is_file(word);
    return before_term && !is_file(word);
}

/* The first word that can only be an action; failing that, the first that may be one. */
static size_t find_action(const Words *arguments)
{
    size_t found = arguments->count;
    for (size_t i = 0; i < arguments->count; i++) {
        if (!names_action(arguments, i))
            continue;
        if (vocabulary_find(VOCABULARY_ACTION_KIND, arguments->items[i]) && !is_file(arguments->items[i]))
            return i;
        found = found < i ? found : i;
    }
    return found;
}

static void sort_arguments(CaseOptions *options)
{
    const Words rest = take_sentences(options), *arguments = &rest;
    const size_t name = find_action(arguments);
    if (name < arguments->count)
        case_options_add(options, &options->overrides.action, arguments->items[name]);
    for (size_t i = 0; i < arguments->count; i++) {
        const char *word = arguments->items[i];
        if (i != name)
            case_options_add(options, is_term(word) ? &options->overrides.action : &options->files, word);
    }
}

static error_t parse(int key, char *argument, struct argp_state *state)
{
    CaseOptions *options = state->input;
    Overrides *overrides = &options->overrides;
    switch (key) {
    case OPTION_SET:
        case_options_add(options, &overrides->sets, argument);
        return 0;
    case OPTION_ADVANCED:
        case_options_add(options, &overrides->sets, "game=advanced");
        return 0;
    case OPTION_CHOOSE:
        case_options_add(options, &overrides->choices, argument);
        return 0;
    case OPTION_THEN:
        case_options_add(options, &overrides->afterwards, argument);
        return 0;
    case OPTION_RULING:
        case_options_add(options, &overrides->rulings, argument);
        return 0;
    case OPTION_RULINGS:
        if (options->house_file && strcmp(options->house_file, argument) != 0)
            usage_error(state, "--rulings is given twice: put the house rulings in one file");
        options->house_file = argument;
        return 0;
    case OPTION_PASS:
        overrides->pass = true;
        return 0;
    case OPTION_SEED:
        if (overrides->seeded && overrides->seed != seed_argument(state, argument))
            usage_error(state, "--seed is given twice, with different values");
        overrides->seed = seed_argument(state, argument);
        overrides->seeded = true;
        return 0;
    case ARGP_KEY_ARG:
        case_options_add(options, &options->arguments, argument);
        return 0;
    case ARGP_KEY_END:
        sort_arguments(options);
        spell_out_shorthand(options);
        if (!options->house_file)
            options->house_file = getenv("MENTAT_RULINGS");
        if (options->house_file && !*options->house_file)
            options->house_file = NULL;
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp_option FLAGS[] = {
    {"set", OPTION_SET, "PATH=VALUE", 0, "State a fact of the position, such as storm=7", 0},
    {"advanced", OPTION_ADVANCED, NULL, 0, "Play the Advanced game", 0},
    {"choose", OPTION_CHOOSE, "KEY=ANSWER", 0,
     "Answer a question of the last action; N:KEY=ANSWER is for the action with index N", 0},
    {"then", OPTION_THEN, "SENTENCE", 0, "Amend the case, after its KEY=VALUE words and --set", 0},
    {"pass", OPTION_PASS, NULL, 0, "Decline every optional reaction that has no answer", 0},
    {"seed", OPTION_SEED, "N", 0, "Make the random draws that have no answer, repeatably", 0},
    {"ruling", OPTION_RULING, "ID=READING", 0, "Use this reading of a provisional ruling", 0},
    {"rulings", OPTION_RULINGS, "FILE", 0, "Read house rulings from FILE, in place of $MENTAT_RULINGS", 0},
    {0},
};

const struct argp CASE_OPTIONS = {.options = FLAGS, .parser = parse};

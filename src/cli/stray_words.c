#include "cli/stray_words.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "cli/sentence_words.h"
#include "input/suggest.h"
#include "output/markup/escape.h"

static size_t dash_length(const char *at)
{
    static const char *const DASHES[] = {"-", "‐", "‑", "‒", "–", "—", "―", "−"};
    for (size_t i = 0; i < COUNT_OF(DASHES); i++)
        if (starts_with(at, DASHES[i]))
            return strlen(DASHES[i]);
    return 0;
}

/* argp echoes an option that it does not know byte for byte, its value too, and a terminal would obey it. */
static bool check_printable(const char *word, Diagnostic *error)
{
    Text shown = {0};
    add_escaped(&shown, word, FOR_TERMINAL);
    const bool printable = !strstr(text_chars(&shown), "\uFFFD");
    text_free(&shown);
    if (!printable) {
        diagnose(error, "the option `%.80s` holds a character that is not text", word);
        diagnostic_help(error, "remove it, or give the option's value as a word of its own");
    }
    return printable;
}

bool check_dash(const char *word, Diagnostic *error)
{
    if (word[0] == '-' && !check_printable(word, error))
        return false;
    const char *name = word;
    while (dash_length(name))
        name += dash_length(name);
    if (name == word + strspn(word, "-") || !isalpha((unsigned char)*name) || strchr(word, ' ') ||
        access(word, F_OK) == 0)
        return true;
    diagnose(error, "`%.80s` starts with a dash, where an option has hyphens", word);
    diagnostic_help(error, "type `%s%.80s`", name[1] ? "--" : "-", name);
    return false;
}

static void help_with_fields(ActionKind kind, Diagnostic *error)
{
    const ActionKindInfo *info = action_kind_info(kind);
    const char *id = id_text(VOCABULARY_ACTION_KIND, kind);
    Text keys = {0};
    for (int i = 0; i < info->fields_count; i++)
        add_alternative(&keys, term_field(info->fields[i])->key, (size_t)i, (size_t)info->fields_count);
    diagnostic_help(error, "write KEY=VALUE, where `%s` takes %s; see `mentat example %s`", id,
                    text_chars(&keys), id);
    text_free(&keys);
}

/* The KEY=VALUE just before a word, which may be the rest of its value; or NULL. */
static const char *term_before(Words arguments, const char *word)
{
    for (size_t i = 1; i < arguments.count; i++)
        if (arguments.items[i] == word && strchr(arguments.items[i - 1], '='))
            return arguments.items[i - 1];
    return NULL;
}

static void name_stray(const CaseOptions *options, const char *word, Diagnostic *error)
{
    const Words action = options->overrides.action;
    const ActionKind kind = action.count ? vocabulary_find(VOCABULARY_ACTION_KIND, action.items[0]) : 0;
    const char *term = term_before(options->arguments, word);
    if (strchr(word, '=')) {
        diagnose(error, "`%.80s` is not a file", word);
        diagnostic_help(error, "an option starts with two hyphens, as in `--view public`, and a fact follows "
                               "--set");
    } else if (term) {
        diagnose(error, "`%.80s` is not a file, and has no key", word);
        diagnostic_help(error, "write KEY=VALUE, and quote a value that has spaces: \"%.80s %.80s\"", term,
                        word);
    } else if (kind) {
        diagnose(error, "`%.80s` is not a file, and has no key", word);
        help_with_fields(kind, error);
    } else {
        diagnose(error, "`%.80s` is neither a file nor an action", word);
        if (!suggest_id(VOCABULARY_ACTION_KIND, word, error))
            diagnostic_help(error,
                            "`mentat list actions` names the actions, and `mentat rule WORDS` finds a rule");
    }
}

/* The reader says best what is wrong with something that was meant as a file's name. */
static bool can_open(const char *path, Diagnostic *error)
{
    CaseReader *reader = case_reader_open(path, NULL, error);
    const bool opened = reader != NULL;
    case_reader_close(reader);
    return opened;
}

bool check_files(const CaseOptions *options, Diagnostic *error)
{
    for (size_t i = 0; i < options->files.count; i++) {
        const char *word = options->files.items[i];
        if (is_file(word))
            continue;
        if (access(word, F_OK) != 0 && (strchr(word, '=') || !strpbrk(word, "./"))) {
            name_stray(options, word, error);
            return false;
        }
        if (!can_open(word, error))
            return false;
    }
    return true;
}

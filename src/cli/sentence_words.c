#include "cli/sentence_words.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#define SPACES " \t\n"

bool is_file(const char *word)
{
    struct stat status;
    return strcmp(word, "-") == 0 || (stat(word, &status) == 0 && !S_ISDIR(status.st_mode));
}

/* A key has a space or two at most, as in `Hole in the Rock.spice=3`, and then it has a dot or a short value.
 */
bool is_term(const char *word)
{
    const char *equals = strchr(word, '=');
    if (!equals || is_file(word))
        return false;
    return strcspn(word, SPACES) >= (size_t)(equals - word) || !strpbrk(equals, SPACES);
}

bool has_extension(const char *name, const char *extensions)
{
    const char *dot = strrchr(name, '.');
    for (const char *at = extensions; dot && at; at = strchr(at + 1, '.'))
        if (strlen(dot) == strcspn(at, " ") && strncasecmp(dot, at, strlen(dot)) == 0)
            return true;
    return false;
}

static bool is_meant_as_file(const char *word)
{
    if (has_extension(word, ".yaml .yml .json .jsonl .txt .md"))
        return true;
    return !strpbrk(word, SPACES) &&
           (*word == '/' || strncmp(word, "./", 2) == 0 || strncmp(word, "../", 3) == 0);
}

bool is_loose(const char *word)
{
    return !is_term(word) && !is_meant_as_file(word);
}

bool is_action(const char *word)
{
    return vocabulary_find(VOCABULARY_ACTION_KIND, word) != 0;
}

static void add_joined(CaseOptions *options, Words words)
{
    Text text = {0};
    for (size_t i = 0; i < words.count; i++)
        text_format(&text, "%s%s", i ? " " : "", words.items[i]);
    case_options_add(options, &options->overrides.sentences, arena_keep(&options->arena, &text));
}

/* Quoted sentences are taken one by one, and may have an action after them. Other words make one sentence. */
static size_t add_sentences(CaseOptions *options, Words loose)
{
    size_t quoted = 0;
    while (quoted < loose.count && strpbrk(loose.items[quoted], SPACES) && !is_action(loose.items[quoted]))
        quoted++;
    if (quoted == loose.count || (quoted + 1 == loose.count && is_action(loose.items[quoted]))) {
        for (size_t i = 0; i < quoted; i++)
            case_options_add(options, &options->overrides.sentences, loose.items[i]);
        return quoted;
    }
    if (loose.count == 1 || (loose.count == 2 && is_file(loose.items[1])))
        return 0;
    add_joined(options, loose);
    return loose.count;
}

Words take_sentences(CaseOptions *options)
{
    const Words all = options->arguments;
    size_t first = 0, count = 0;
    while (first < all.count && (is_file(all.items[first]) || is_meant_as_file(all.items[first])))
        first++;
    while (first + count < all.count && is_loose(all.items[first + count]))
        count++;
    count = count ? add_sentences(options, (Words){all.items + first, count}) : 0;
    Words rest = {0};
    for (size_t i = 0; i < all.count; i++)
        if (i < first || i >= first + count)
            case_options_add(options, &rest, all.items[i]);
    return rest;
}

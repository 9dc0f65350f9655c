#include "generate/grammar.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "base/name.h"
#include "generate/c_source.h"
#include "generate/english_words.h"

void numbers_add(Numbers *numbers, size_t number)
{
    *ARENA_APPEND(&data_arena, numbers->items, numbers->count) = number;
}

bool numbers_have(const Numbers *numbers, size_t number)
{
    for (size_t i = 0; i < numbers->count; i++)
        if (numbers->items[i] == number)
            return true;
    return false;
}

size_t grammar_add_text(Grammar *grammar, const char *text)
{
    return c_pooled(&grammar->texts, text);
}

size_t grammar_add_list(Grammar *grammar, const Numbers *list)
{
    Numbers *lists = &grammar->lists;
    for (size_t at = 0; at + list->count < lists->count; at++)
        if (!lists->items[at + list->count] &&
            (!list->count || memcmp(lists->items + at, list->items, list->count * sizeof at) == 0))
            return at;
    for (size_t i = 0; i <= list->count; i++)
        numbers_add(lists, i < list->count ? list->items[i] : 0);
    return lists->count - list->count - 1;
}

size_t grammar_add_word(Grammar *grammar, const char *word)
{
    for (size_t i = 0; i < grammar->word_count; i++)
        if (grammar->words[i].text[0] == word[0] && strcmp(grammar->words[i].text, word) == 0)
            return i;
    ARENA_APPEND(&data_arena, grammar->words, grammar->word_count)->text = arena_copy(&data_arena, word);
    return grammar->word_count - 1;
}

/* Adds each word of each text under `path`, with these marks. */
static void add_words(Grammar *grammar, const Data *from, const char *path, GrammarWord marks)
{
    const Data *texts = data_list(from, path);
    for (size_t i = 0; i < texts->count; i++) {
        for (const char *at = texts->items[i]->text; *at; at += strspn(at, " -\n")) {
            const size_t length = strcspn(at, " -\n");
            const size_t index =
                grammar_add_word(grammar, name_key(arena_text(&data_arena, at, length)).chars);
            GrammarWord *word = &grammar->words[index];
            word->name = word->name || !index ? word->name : marks.name;
            Word letters;
            word->letters = next_word(&(const char *){word->text}, &letters) ? letters_of(&letters) : 0;
            word->ignored |= marks.ignored;
            at += length;
        }
    }
}

static void add_names(Grammar *grammar)
{
    const Data *misspelt = data_list(grammar->speech, "misspelt");
    size_t name = 0;
    for (size_t i = 0; i < misspelt->count; i++) {
        const Data *rows = vocabulary_named(grammar->catalogue, misspelt->items[i], "")->rows;
        for (size_t row = 0; row < rows->count; row++) {
            const GrammarWord marks = {.name = ++name};
            add_words(grammar, rows->items[row], "name", marks);
            add_words(grammar, rows->items[row], "aliases", marks);
        }
    }
    const Data *others = data_list(grammar->speech, "misspelt_words");
    for (size_t i = 0; i < others->count; i++)
        add_words(grammar, others->items[i], "", (GrammarWord){.name = ++name});
}

static void add_variables(Grammar *grammar, const Data *from, const char *path)
{
    const Data *declarations = data_list(from, path);
    for (size_t i = 0; i < declarations->count; i++) {
        const char *id = data_required(declarations->items[i], "id");
        if (!data_at(grammar->variables, id))
            data_add(grammar->variables, id, declarations->items[i]);
    }
}

typedef struct Sieve {
    Grammar *grammar;
    Numbers names[UCHAR_MAX + 1]; /* the words of names, by their first letter */
} Sieve;

/* An English word is put in the grammar if it would otherwise be taken for a slip in a name. */
static void keep_if_near_a_name(const Word *word, void *context)
{
    const Sieve *sieve = context;
    const Numbers *names = &sieve->names[(unsigned char)*word->chars];
    enum { MOST_LETTERS_CHANGED = 4 };
    const uint32_t letters = letters_of(word), consonants = ~letters_of(&(Word){"aeiouy"});
    for (size_t i = 0; i < names->count; i++) {
        const GrammarWord *name = &sieve->grammar->words[names->items[i]];
        if (__builtin_popcount((letters ^ name->letters) & consonants) <= MOST_LETTERS_CHANGED &&
            slips_between(word->chars, name->text) != SIZE_MAX) {
            grammar_add_word(sieve->grammar, word->chars);
            return;
        }
    }
}

Grammar grammar_start(const Catalogue *catalogue)
{
    Grammar grammar = {.catalogue = catalogue, .speech = data_list(catalogue->files, "speech")};
    grammar.variables = data_new(DATA_MAP, grammar.speech);
    grammar.routines = data_new(DATA_MAP, grammar.speech);
    grammar_add_text(&grammar, "");
    grammar_add_word(&grammar, "");
    numbers_add(&grammar.lists, 0);
    add_variables(&grammar, grammar.speech, "remembered");
    add_variables(&grammar, grammar.speech, "variables");
    add_variables(&grammar, catalogue->files, "fields/Terms");
    add_variables(&grammar, catalogue->files, "fields/Plan");
    add_names(&grammar);
    add_words(&grammar, grammar.speech, "ignored", (GrammarWord){.ignored = true});
    Sieve sieve = {.grammar = &grammar};
    for (size_t i = 0; i < grammar.word_count; i++)
        if (grammar.words[i].name)
            numbers_add(&sieve.names[(unsigned char)*grammar.words[i].text], i);
    each_english_word(keep_if_near_a_name, &sieve);
    return grammar;
}

static size_t number_in(const Data *map, const Data *where, const char *name, size_t length)
{
    for (size_t i = 0; i < map->count; i++)
        if (strncmp(map->keys[i], name, length) == 0 && !map->keys[i][length])
            return i + 1;
    data_refuse(where, "`%.*s` is not a variable or a trait", (int)length, name);
}

size_t grammar_variable(const Grammar *grammar, const Data *where, const char *name, size_t length)
{
    return number_in(grammar->variables, where, name, length);
}

static size_t name_length(const char *name)
{
    size_t length = 0;
    while (islower((unsigned char)name[length]) || name[length] == '_')
        length++;
    return length;
}

const char *grammar_encode(const Grammar *grammar, const Data *where, const char *text, Numbers *used)
{
    const Data *traits = vocabulary_named(grammar->catalogue, data_scalar(where, "Trait"), "")->rows;
    char *encoded = arena_take(&data_arena, strlen(text) + 1), *out = encoded;
    while (*text) {
        const bool variable = *text == '$';
        if (!variable && strncmp(text, "->", 2) != 0) {
            *out++ = (char)(*text == '|' ? '\37' : *text);
            text++;
            continue;
        }
        text += variable ? 1 : 2;
        const size_t number =
            number_in(variable ? grammar->variables : traits, where, text, name_length(text));
        *out++ = variable ? '\1' : '\2';
        *out++ = (char)(number + ' ');
        if (variable)
            numbers_add(used, number);
        text += name_length(text);
    }
    return encoded;
}

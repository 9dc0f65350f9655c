#include "talk/tokens.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "base/name.h"
#include "base/utf8.h"
#include "talk/spelling.h"

#define DIGITS "0123456789"
#define HALF "\xC2\xBD"

typedef struct Scanner {
    const char *text, *at;
    Tokens tokens;
} Scanner;

static size_t prefix_length(const char *at, const char *prefix)
{
    return *at == *prefix && starts_with(at, prefix) ? strlen(prefix) : 0;
}

static size_t apostrophe_length(const char *at)
{
    return prefix_length(at, "'") + prefix_length(at, "\xE2\x80\x99") + prefix_length(at, "\xE2\x80\x98");
}

static bool is_letter(char character)
{
    return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
}

static Token *add(Scanner *scanner, TokenKind kind, const char *key, size_t length)
{
    Tokens *tokens = &scanner->tokens;
    const size_t start = (size_t)(scanner->at - scanner->text);
    Token *token = ARENA_APPEND(tokens->arena, tokens->items, tokens->count);
    *token = (Token){.kind = kind, .key = key, .said = {start, start + length}};
    scanner->at += length;
    return token;
}

static const char *digits_for(const char *word, Arena *arena)
{
    static const char NUMBERS[][10] = {"zero",     "one",      "two",      "three",   "four",    "five",
                                       "six",      "seven",    "eight",    "nine",    "ten",     "eleven",
                                       "twelve",   "thirteen", "fourteen", "fifteen", "sixteen", "seventeen",
                                       "eighteen", "nineteen", "twenty"};
    for (size_t i = 0; i < COUNT_OF(NUMBERS); i++)
        if (NUMBERS[i][0] == word[0] && strcmp(NUMBERS[i], word) == 0)
            return arena_format(arena, "%zu", i);
    return NULL;
}

/* "Guild Rep." may also end a sentence. */
static bool is_abbreviation(const char *key, const char *after)
{
    if (strcmp(key, "rep") == 0)
        return *after == ',' || (*after == ' ' && islower((unsigned char)after[1]));
    static const char SHORT[][5] = {"dr", "cpt", "capt", "vs", "v", "sec", "def"};
    for (size_t i = 0; i < COUNT_OF(SHORT); i++)
        if (strcmp(SHORT[i], key) == 0)
            return true;
    return false;
}

static void scan_word(Scanner *scanner)
{
    char letters[NAME_KEY_SIZE] = {0};
    size_t count = 0;
    const char *end = scanner->at;
    for (; is_letter(*end) || apostrophe_length(end); end += is_letter(*end) ? 1 : apostrophe_length(end))
        if (is_letter(*end) && count < sizeof letters - 1)
            letters[count++] = (char)(*end | 0x20);
    if (strcmp(letters, "w") == 0 && *end == '/') {
        const bool without = (end[1] | 0x20) == 'o' && !is_letter(end[2]);
        memcpy(letters, "without", count = without ? strlen("without") : strlen("with"));
        end += 1 + without;
    }
    end += *end == '.' && is_abbreviation(letters, end + 1);
    const char *number = digits_for(letters, scanner->tokens.arena);
    const WordId word = number ? word_spelt(letters) : word_meant(letters);
    if (GRAMMAR_WORDS[word].ignored) {
        scanner->at = end;
        return;
    }
    const char *key =
        word ? grammar_text(GRAMMAR_WORDS[word].text) : arena_text(scanner->tokens.arena, letters, count);
    Token *token = add(scanner, TOKEN_WORD, key, (size_t)(end - scanner->at));
    token->word = word;
    token->number = number;
}

/* `3`, `3.5` or `3½`. Anything else that starts with a digit, such as `1,000`, `2-3` or `3/4`, is a stray. */
static void scan_number(Scanner *scanner)
{
    enum { MOST_DIGITS = 4 };
    const char *at = scanner->at;
    const size_t digits = strspn(at, DIGITS);
    const size_t half = prefix_length(at + digits, HALF) + prefix_length(at + digits, ".5");
    const size_t length = digits + half + prefix_length(at + digits, ".0");
    const bool runs_on = isdigit((unsigned char)at[length]) ||
                         (at[length] && strchr(".-/", at[length]) && isdigit((unsigned char)at[length + 1]));
    if (runs_on || digits > MOST_DIGITS || (digits > 1 && *at == '0')) {
        add(scanner, TOKEN_STRAY, "", length + strspn(at + length, DIGITS ".-/"));
        return;
    }
    const char *number = arena_format(scanner->tokens.arena, "%.*s%s", digits ? (int)digits : 1,
                                      digits ? at : "0", half ? ".5" : "");
    add(scanner, TOKEN_NUMBER, number, length)->number = number;
}

/* Quoted text, or in braces a term that has no phrase. */
static bool scan_text(Scanner *scanner)
{
    static const char PAIRS[][2][4] = {{"\"", "\""}, {"\xE2\x80\x9C", "\xE2\x80\x9D"}, {"{{", "}}"}};
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++) {
        const size_t open = prefix_length(scanner->at, PAIRS[i][0]);
        const char *inside = scanner->at + open, *end = open ? strstr(inside, PAIRS[i][1]) : NULL;
        if (!open)
            continue;
        const size_t length = end ? (size_t)(end - inside) : 0;
        char *text = arena_text(scanner->tokens.arena, inside, length);
        for (char *at = text; *at; at++)
            *at = iscntrl((unsigned char)*at) ? ' ' : *at;
        add(scanner, end ? TOKEN_TEXT : TOKEN_STRAY,
            *PAIRS[i][0] == '{' ? text : arena_format(scanner->tokens.arena, "\"%s\"", text),
            end ? length + 2 * open : strlen(scanner->at));
        return true;
    }
    return false;
}

static bool scan_mark(Scanner *scanner)
{
    static const char MARKS[][2][4] = {{"-->", ">"},
                                       {"->", ">"},
                                       {"=>", ">"},
                                       {">", ">"},
                                       {"\xE2\x86\x92", ">"},
                                       {",", ","},
                                       {".", "."},
                                       {"!", "."},
                                       {"?", "?"},
                                       {":", ":"},
                                       {"=", ":"},
                                       {";", ";"},
                                       {"\n", ";"},
                                       {"|", ";"},
                                       {"/ ", ";"},
                                       {"/", "/"},
                                       {"- ", "-"},
                                       {"-\n", ";"},
                                       {"--", "-"},
                                       {"+", "+"},
                                       {"&", "+"},
                                       {"*", "*"},
                                       {"(", "("},
                                       {"[", "("},
                                       {")", ")"},
                                       {"]", ")"},
                                       {"@", "at"},
                                       {"#", ":"},
                                       {"\xE2\x80\x93", "-"},
                                       {"\xE2\x80\x94", "-"},
                                       {"\xE2\x80\xA2", ";"},
                                       {"\xE2\x80\xA6", "."},
                                       {"\xE2\x98\x85", "*"},
                                       {"\xC3\x97", "x"}};
    for (size_t i = 0; i < COUNT_OF(MARKS); i++) {
        const size_t length = prefix_length(scanner->at, MARKS[i][0]);
        if (length) {
            add(scanner, TOKEN_MARK, MARKS[i][1], length)->word = word_spelt(MARKS[i][1]);
            return true;
        }
    }
    return false;
}

/* A hyphen joins words, but before a number it could be a minus. */
static size_t gap_length(const Scanner *scanner)
{
    const char *at = scanner->at;
    const bool joins = at > scanner->text && isalnum((unsigned char)at[-1]);
    if (*at == '-' || *at == '_')
        return is_letter(at[1]) || (joins && isdigit((unsigned char)at[1]));
    return (*at != '\n' && isspace((unsigned char)*at)) + prefix_length(at, "\xC2\xA0") +
           prefix_length(at, "\xEF\xBB\xBF") + apostrophe_length(at);
}

Tokens tokens_of(const char *text, Arena *arena)
{
    Scanner scanner = {text, text, {.arena = arena}};
    while (*scanner.at) {
        const size_t gap = gap_length(&scanner);
        if (gap) {
            scanner.at += gap;
        } else if (is_letter(*scanner.at)) {
            scan_word(&scanner);
        } else if (isdigit((unsigned char)*scanner.at) || prefix_length(scanner.at, HALF)) {
            scan_number(&scanner);
        } else if (!scan_text(&scanner) && !scan_mark(&scanner)) {
            const size_t length = utf8_character_length(scanner.at, strnlen(scanner.at, 4));
            add(&scanner, TOKEN_STRAY, "", length ? length : 1);
        }
    }
    add(&scanner, TOKEN_END, "", 0)->word = word_spelt("$");
    scanner.tokens.count--;
    return scanner.tokens;
}

bool opens_clause(const Tokens *tokens, size_t index)
{
    return index == 0 ||
           (tokens->items[index - 1].kind == TOKEN_MARK && !strchr("*+/", *tokens->items[index - 1].key));
}

static bool starts_a_name(Vocabulary vocabulary, Meanings meanings, const char *key)
{
    const VocabularyInfo *info = &VOCABULARY_TABLE[vocabulary];
    return meanings.first < info->spellings + info->spelling_count &&
           starts_with(spelling_key(meanings.first), key);
}

/* Adds the word to `key`, after the `the` that was left out if that fits a name. */
static Meanings spell_on(Vocabulary vocabulary, char *key, const char *word)
{
    const size_t length = strlen(key);
    if (length) {
        stpcpy(stpcpy(key + length, "the"), word);
        const Meanings meanings = vocabulary_meanings(vocabulary, key);
        if (starts_a_name(vocabulary, meanings, key))
            return meanings;
    }
    stpcpy(key + length, word);
    return vocabulary_meanings(vocabulary, key);
}

/* A plural or a possessive. */
static Meanings without_s(Vocabulary vocabulary, char *key)
{
    char *last = key + strlen(key) - 1;
    if (*last != 's' || last == key)
        return (Meanings){0};
    *last = '\0';
    const Meanings meanings = vocabulary_meanings(vocabulary, key);
    *last = 's';
    return meanings;
}

/* A name runs over a mark only if it is written with one: La, La, La, but not `shield, snooper`. */
static bool is_written_with(Vocabulary vocabulary, Meanings meanings, char mark)
{
    return !mark || strchr(name_of(vocabulary, meanings.first->id).printed, mark == '+' ? '&' : mark);
}

static Mention longest_name(const Tokens *tokens, size_t index, Vocabulary vocabulary)
{
    Mention found = {.vocabulary = vocabulary};
    char key[3 * NAME_KEY_SIZE] = "", mark = '\0';
    for (const Token *token = &tokens->items[index];; token++) {
        if (*key && token->kind == TOKEN_MARK && strchr(",.+", *token->key) && token[1].kind == TOKEN_WORD) {
            mark = *token->key;
            continue;
        }
        if (token->kind != TOKEN_WORD && (token->kind != TOKEN_NUMBER || *key))
            return found;
        const Meanings spelt = spell_on(vocabulary, key, token->key);
        const Meanings meanings = spelt.count ? spelt : without_s(vocabulary, key);
        if (meanings.count && is_written_with(vocabulary, meanings, mark))
            found = (Mention){vocabulary, meanings, (size_t)(token - tokens->items) + 1, NULL};
        if (!starts_a_name(vocabulary, spelt, key))
            return found;
    }
}

const Mention *mention_at(const Tokens *tokens, size_t index, Vocabulary vocabulary)
{
    Token *token = &tokens->items[index];
    for (const Mention *known = token->mentions; known; known = known->next)
        if (known->vocabulary == vocabulary)
            return known;
    Mention *mention = arena_take(tokens->arena, sizeof *mention);
    *mention = longest_name(tokens, index, vocabulary);
    mention->next = token->mentions;
    return token->mentions = mention;
}

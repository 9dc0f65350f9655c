#include "base/english.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "base/name.h"

enum { SHORTEST_STEM = 3, SHORTEST_MENDED = 4, MOST_STRAY_LETTERS = 2 };

static const struct {
    const char *ending, *becomes;
} ENDINGS[] = {{"ies", "y"}, {"ied", "y"},    {"ss", "ss"},    {"us", "us"}, {"s", ""},      {"ment", ""},
               {"ing", ""},  {"ation", "at"}, {"ction", "ct"}, {"ed", ""},   {"ival", "iv"}, {"e", ""}};

bool next_word(const char **text, Word *word)
{
    const unsigned char *at = (const unsigned char *)*text;
    size_t length = 0;
    while (*at && !isalnum(*at))
        at++;
    for (; isalnum(*at); at++)
        if (length < WORD_SIZE - 1)
            word->chars[length++] = (char)tolower(*at);
    word->chars[length] = '\0';
    *text = (const char *)at;
    return length > 0;
}

static bool is_vowel(char letter)
{
    return strchr("aeiou", letter) != NULL;
}

/* So that `note` is not `not`, nor `fare` `far`, and `moving` is `move`. */
static bool needs_silent_e(const char *stem, const char *cut)
{
    return strlen(stem) == SHORTEST_STEM && (*cut == 'e' || *cut == 'i') && !is_vowel(stem[0]) &&
           is_vowel(stem[1]) && !is_vowel(stem[2]) && !strchr("wxy", stem[2]);
}

Word stem_of(Word word)
{
    char *chars = word.chars;
    size_t length = strlen(chars);
    if (length == 4 && (strcmp(chars + 1, "ied") == 0 || strcmp(chars + 1, "ies") == 0)) {
        chars[3] = '\0';
        return word;
    }
    const char *last_cut = "";
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        const size_t cut = strlen(ENDINGS[i].ending), added = strlen(ENDINGS[i].becomes);
        if (length < SHORTEST_STEM + cut || strcmp(chars + length - cut, ENDINGS[i].ending) != 0)
            continue;
        if (strcmp(ENDINGS[i].ending, ENDINGS[i].becomes) == 0)
            return word;
        memcpy(chars + length - cut, ENDINGS[i].becomes, added + 1);
        length += added - cut;
        last_cut = ENDINGS[i].ending;
    }
    if (needs_silent_e(chars, last_cut))
        memcpy(chars + length, "e", sizeof "e");
    /* shipp(ing) and cancell(ed), but not kill. */
    const char last = chars[length - 1];
    if (length > SHORTEST_STEM && last == chars[length - 2] && last != 's' && (last != 'l' || length > 5))
        chars[length - 1] = '\0';
    return word;
}

uint32_t letters_of(const Word *word)
{
    uint32_t letters = 0;
    for (const char *at = word->chars; *at; at++)
        letters |= 1U << (*at & 31);
    return letters;
}

/* In half slips, so that the start of a word ranks between one slip and two. */
static size_t remoteness(const KnownWord *typed, size_t length, const KnownWord *known)
{
    if (__builtin_popcount(typed->letters & ~known->letters) > MOST_STRAY_LETTERS)
        return SIZE_MAX;
    if (strlen(known->word.chars) > length + 1 && strncmp(typed->word.chars, known->word.chars, length) == 0)
        return 3;
    const size_t slips = slips_between(typed->word.chars, known->word.chars);
    return slips == SIZE_MAX ? slips : 2 * slips;
}

/* People seldom get the first letter wrong, so only the words that share it are tried. */
const Word *nearest_word(const Word *typed, const KnownWord *known, size_t count)
{
    const KnownWord sought = {*typed, letters_of(typed)};
    const size_t length = strlen(typed->chars);
    size_t first = 0, least = SIZE_MAX;
    for (size_t last = count; first < last;) {
        const size_t middle = (first + last) / 2;
        if (known[middle].word.chars[0] < typed->chars[0])
            first = middle + 1;
        else
            last = middle;
    }
    const Word *nearest = NULL;
    for (size_t i = first; length >= SHORTEST_MENDED && i < count && *known[i].word.chars == *typed->chars;
         i++) {
        const size_t far = remoteness(&sought, length, &known[i]);
        if (far < least) {
            nearest = &known[i].word;
            least = far;
        }
    }
    return nearest;
}

const char *list_separator(size_t index, size_t count, const char *last)
{
    if (index == 0)
        return "";
    return index + 1 == count ? last : ", ";
}

const char *article_for(const char *noun)
{
    return strchr("aeiouAEIOU", noun[0]) ? "an" : "a";
}

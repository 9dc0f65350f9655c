#include "analysis/search_words.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"

enum { SHORTEST_STEM = 3 };

static const char FILLERS[] =
    " far he her him his she vs "
    " a about an and any are as at be been by can could did do does for from get gets happen happens has "
    "have "
    "how i if in into is it its many may me much my of on onto or our rule rules s should so t than that the "
    "their them then there they this to us was we were what when where whether which who why will with work "
    "works would you your ";

/* Irregular forms, and players' words for what the rules call something else. */
static const struct {
    const char *said, *meant;
} SYNONYMS[] = {
    {"troop", "forc"},       {"unit", "forc"},       {"army", "forc"},       {"soldier", "forc"},
    {"worm", "sandworm"},    {"adviser", "advisor"}, {"defenc", "defens"},   {"cancel", "stop"},
    {"prevent", "stop"},     {"block", "stop"},      {"negat", "stop"},      {"combat", "battl"},
    {"fought", "fight"},     {"paid", "cost"},       {"pay", "cost"},        {"shai", "sandworm"},
    {"hulud", "sandworm"},   {"kh", "kwisatz"},      {"bought", "buy"},      {"purchas", "buy"},
    {"pric", "cost"},        {"money", "spic"},      {"won", "win"},         {"winner", "win"},
    {"lost", "los"},         {"loss", "los"},        {"loser", "los"},       {"dead", "die"},
    {"death", "die"},        {"dying", "die"},       {"allianc", "ally"},    {"thopter", "ornithopter"},
    {"explosion", "explod"}, {"captiv", "captur"},   {"resurrect", "reviv"}, {"held", "hold"},
    {"nuk", "atomic"},       {"eat", "devour"},      {"eaten", "devour"},    {"maximum", "limit"},
};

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

bool is_filler(const Word *word)
{
    char spaced[WORD_SIZE + 2];
    snprintf(spaced, sizeof spaced, " %s ", word->chars);
    return strstr(FILLERS, spaced) != NULL;
}

static void cut_endings(char *chars)
{
    size_t length = strlen(chars);
    if (length == 4 && (strcmp(chars + 1, "ied") == 0 || strcmp(chars + 1, "ies") == 0)) {
        chars[3] = '\0';
        return;
    }
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        const size_t cut = strlen(ENDINGS[i].ending), added = strlen(ENDINGS[i].becomes);
        if (length < SHORTEST_STEM + cut || strcmp(chars + length - cut, ENDINGS[i].ending) != 0)
            continue;
        if (strcmp(ENDINGS[i].ending, ENDINGS[i].becomes) == 0)
            return;
        memcpy(chars + length - cut, ENDINGS[i].becomes, added + 1);
        length += added - cut;
    }
    /* shipp(ing) and cancell(ed), but not kill. */
    const char last = chars[length - 1];
    if (length > SHORTEST_STEM && last == chars[length - 2] && last != 's' && (last != 'l' || length > 5))
        chars[length - 1] = '\0';
}

Word stem_of(Word word)
{
    cut_endings(word.chars);
    for (size_t i = 0; i < COUNT_OF(SYNONYMS); i++)
        if (word.chars[0] == SYNONYMS[i].said[0] && strcmp(word.chars, SYNONYMS[i].said) == 0)
            snprintf(word.chars, sizeof word.chars, "%s", SYNONYMS[i].meant);
    return word;
}

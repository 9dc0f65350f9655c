#include "analysis/search/words.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"

enum { SHORTEST_STEM = 3 };

static const char FILLERS[] =
    " he her him his she vs "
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
    {"far", "rang"},
};

/* Matched stem by stem, whatever fillers stand between. */
static const struct {
    const char *said, *meant;
} PHRASES[] = {
    {"share territory", "stay same territory"},
    {"share stronghold", "stay same territory stronghold"},
    {"go first", "storm order"},
    {"goes first", "storm order"},
    {"turn order", "storm order"},
    {"first player", "storm order"},
    {"three factions", "full occupancy"},
    {"third faction", "full occupancy"},
    {"safe storm", "shelter storm"},
    {"protected storm", "shelter storm"},
    {"storm kill", "storm losses"},
    {"kill leader", "dead leader"},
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

static bool next_stem(const char **text, Word *stem)
{
    while (next_word(text, stem)) {
        if (!is_filler(stem)) {
            *stem = stem_of(*stem);
            return true;
        }
    }
    return false;
}

/* Moves `*text` past the phrase, if it begins with it. */
static bool skip_phrase(const char **text, const char *phrase)
{
    const char *at = *text;
    for (Word wanted, found; next_stem(&phrase, &wanted);)
        if (!next_stem(&at, &found) || strcmp(wanted.chars, found.chars) != 0)
            return false;
    *text = at;
    return true;
}

void reword_phrases(const char *question, Text *out)
{
    for (Word word; *question;) {
        size_t i = 0;
        while (i < COUNT_OF(PHRASES) && !skip_phrase(&question, PHRASES[i].said))
            i++;
        if (i < COUNT_OF(PHRASES))
            text_format(out, "%s ", PHRASES[i].meant);
        else if (next_word(&question, &word))
            text_format(out, "%s ", word.chars);
    }
}

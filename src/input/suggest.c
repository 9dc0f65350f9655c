#include "input/suggest.h"

#include <stdint.h>
#include <string.h>

#include "base/english.h"

/* A part of a name ranks between one slip and two. */
enum { PER_SLIP = 2, PART_OF_A_NAME = 3, MOST_SLIPS = 4, SHORTEST_PREFIX = 3, SHORTEST_PART = 4 };

Suggestions suggestions_for(const char *typed)
{
    return (Suggestions){.typed = name_key(typed), .remoteness = SIZE_MAX};
}

static size_t remoteness(const char *typed, const char *known)
{
    const size_t length = strlen(typed), known_length = strlen(known);
    const size_t third = length / 3, allowed = third > MOST_SLIPS ? MOST_SLIPS : third;
    size_t found = SIZE_MAX;
    if (length <= known_length + allowed && known_length <= length + allowed) {
        const size_t slips = name_distance(typed, known);
        if (slips <= allowed && slips * 2 <= known_length)
            found = slips * PER_SLIP;
    }
    const char *part = strstr(known, typed);
    if (part && length >= (part == known ? SHORTEST_PREFIX : SHORTEST_PART) && found > PART_OF_A_NAME)
        found = PART_OF_A_NAME;
    return found;
}

void suggestions_offer(Suggestions *suggestions, const char *spelling, const char *name)
{
    const NameKey known = name_key(spelling);
    const size_t distance = remoteness(suggestions->typed.chars, known.chars);
    if (distance == SIZE_MAX || distance > suggestions->remoteness)
        return;
    if (distance < suggestions->remoteness)
        suggestions->count = 0;
    suggestions->remoteness = distance;
    for (size_t i = 0; i < suggestions->count; i++)
        if (strcmp(suggestions->names[i], name) == 0)
            return;
    if (suggestions->count < MOST_SUGGESTIONS)
        suggestions->names[suggestions->count++] = name;
}

void suggestions_offer_ids(Suggestions *suggestions, Vocabulary vocabulary)
{
    const VocabularyInfo *info = &VOCABULARY_TABLE[vocabulary];
    const bool has_sector = strpbrk(suggestions->typed.chars, "0123456789") != NULL;
    for (size_t i = 0; i < info->spelling_count; i++) {
        const char *id = id_text(vocabulary, info->spellings[i].id);
        if (has_sector || !strchr(id, '/'))
            suggestions_offer(suggestions, spelling_key(&info->spellings[i]), id);
    }
}

void add_alternative(Text *text, const char *name, size_t index, size_t count)
{
    text_format(text, "%s`%s`", list_separator(index, count, " or "), name);
}

bool suggestions_help(const Suggestions *suggestions, Diagnostic *error)
{
    if (suggestions->count == 0)
        return false;
    Text names = {0};
    for (size_t i = 0; i < suggestions->count; i++)
        add_alternative(&names, suggestions->names[i], i, suggestions->count);
    diagnostic_help(error, "did you mean %s?", text_chars(&names));
    text_free(&names);
    return true;
}

bool suggest_id(Vocabulary vocabulary, const char *typed, Diagnostic *error)
{
    Suggestions suggestions = suggestions_for(typed);
    suggestions_offer_ids(&suggestions, vocabulary);
    return suggestions_help(&suggestions, error);
}

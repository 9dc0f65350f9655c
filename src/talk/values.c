#include "talk/values.h"

#include <stdlib.h>
#include <string.h>

bool could_be(Attempt *attempt, Vocabulary vocabulary, const char *meanings)
{
    Arena *arena = attempt->tokens->arena;
    const char *cause = NULL;
    for (Values each = {.rest = meanings}; next_value(&each);) {
        const char *called = name_of(vocabulary, vocabulary_find(vocabulary, each.value)).called;
        cause = cause ? arena_format(arena, "%s%s%s", cause, each.rest ? ", " : " or ", called)
                      : arena_format(arena, "could be about %s", called);
    }
    return misfit(attempt, MISFIT_AMBIGUOUS, cause,
                  arena_format(arena, "name the %s in full", VOCABULARY_TABLE[vocabulary].noun));
}

static bool is_preferred(const Attempt *attempt, const VariableInfo *info, Id id)
{
    const char *subject = attempt->values[VARIABLE_WHO];
    if (info->of == VOCABULARY_LEADER)
        return subject && strcmp(id_text(VOCABULARY_FACTION, leader_info((Leader)id)->faction), subject) == 0;
    return id == info->prefer[0] || id == info->prefer[1];
}

/* A short name that fits two is settled by the slot, or by the faction that is being spoken of. */
static Id meaning_of(Attempt *attempt, const VariableInfo *info, Meanings meanings)
{
    const char *all = NULL;
    size_t preferred = 0;
    Id id = meanings.first->id;
    for (size_t i = 0; meanings.count > 1 && i < meanings.count; i++) {
        all = values_plus(all, id_text(info->of, meanings.first[i].id), attempt->tokens->arena);
        if (is_preferred(attempt, info, meanings.first[i].id)) {
            id = meanings.first[i].id;
            preferred++;
        }
    }
    return !all || preferred == 1 || could_be(attempt, info->of, all) ? id : 0;
}

/* A sector that the territory lacks is kept as it was said, for the reader of cases to explain. */
static const char *in_sector(Attempt *attempt, Place place, Capture sector)
{
    const Territory territory = territory_of(place);
    const char *said = sector.set ? grammar_text(sector.at) : attempt->tokens->items[sector.at].number;
    const int number = sector.set ? sector_towards(territory, said) : (int)strtol(said, NULL, 10);
    const Place part = territory && number ? place_in(territory, number) : NO_PLACE;
    if (part)
        return id_text(VOCABULARY_PLACE, part);
    if (!sector.set)
        return arena_format(attempt->tokens->arena, "%s/%s", id_text(VOCABULARY_PLACE, place), said);
    misfit(attempt, MISFIT_FINAL, "does not pick out one sector",
           "give the sector's number, as in `Old Gap (10)`");
    return NULL;
}

/* "There", "him", "it" and "who" stand for the last of their kind to be named. */
static void remember_mention(Attempt *attempt, Variable variable, const char *value)
{
    const char **values = attempt->values;
    const Vocabulary of = GRAMMAR_VARIABLES[variable].denied ? NO_VOCABULARY : GRAMMAR_VARIABLES[variable].of;
    if (of == VOCABULARY_PLACE || of == VOCABULARY_TERRITORY) {
        values[VARIABLE_THERE] = value;
        if (variable != VARIABLE_PLACE && !values_have(values[VARIABLE_PLACE], value))
            values[VARIABLE_PLACE] = NULL;
    }
    if (of == VOCABULARY_LEADER)
        values[VARIABLE_HIM] = value;
    if (of == VOCABULARY_CARD)
        values[VARIABLE_IT] = value;
    if (of == VOCABULARY_FACTION)
        values[VARIABLE_LATEST] = value;
}

/* `after` is the next capture, if any: a place may have its sector after it, and a leader its strength. */
static const char *name_captured(Attempt *attempt, Capture capture, const Capture *after)
{
    const VariableInfo *info = &GRAMMAR_VARIABLES[capture.variable];
    const Id id = meaning_of(attempt, info, mention_at(attempt->tokens, capture.at, info->of)->meanings);
    const Variable next = after ? after->variable : NO_VARIABLE;
    if (!id)
        return NULL;
    if (next == VARIABLE_STRENGTH &&
        strtol(attempt->tokens->items[after->at].number, NULL, 10) != leader_info((Leader)id)->strength) {
        misfit(attempt, MISFIT_FINAL, "gives a number in brackets that is not the leader's strength",
               "leave the number out, or write `dial` before it");
        return NULL;
    }
    const char *value = next == VARIABLE_PART ? in_sector(attempt, (Place)id, *after) : id_text(info->of, id);
    if (value)
        remember_mention(attempt, capture.variable, value);
    return value;
}

static const char *captured(Attempt *attempt, const Match *match, size_t index)
{
    const Capture capture = match->captures[index];
    if (capture.set)
        return expand(attempt, grammar_text(capture.at));
    const Token *token = &attempt->tokens->items[capture.at];
    if (GRAMMAR_VARIABLES[capture.variable].takes != TAKES_NAME)
        return token->number ? token->number : token->key;
    return name_captured(attempt, capture,
                         index + 1 < match->capture_count ? &match->captures[index + 1] : NULL);
}

bool bind_captures(Attempt *attempt, const Match *match)
{
    bool bound[VARIABLE_COUNT] = {0};
    for (size_t i = 0; i < match->capture_count; i++) {
        const Variable variable = match->captures[i].variable;
        const char *value = captured(attempt, match, i);
        if (!value)
            return false;
        /* A variable that has gone into another starts afresh if its slot comes again. */
        const char *source = match->captures[i].set ? grammar_text(match->captures[i].at) : "";
        if (*source == VARIABLE_MARK)
            bound[marked_at(source)] = false;
        if (variable == VARIABLE_WHOSE && values_have(attempt->values[variable], value))
            continue;
        attempt->values[variable] =
            values_plus(bound[variable] ? attempt->values[variable] : NULL, value, attempt->tokens->arena);
        bound[variable] = true;
    }
    return true;
}

/* Reads a variable and its traits off the front of `text`. */
static const char *term_value(Attempt *attempt, const char **text)
{
    const char *value = "";
    if (**text == VARIABLE_MARK) {
        const Variable variable = (Variable)marked_at(*text);
        value = attempt->values[variable];
        attempt->missing = value ? NO_VARIABLE : variable;
        if (variable < REMEMBERED_COUNT)
            attempt->read[variable] = true;
        *text += 2;
    }
    for (; value && **text == TRAIT_MARK; *text += 2)
        value = trait_of(attempt, (Trait)marked_at(*text), value);
    return value;
}

const char *expand(Attempt *attempt, const char *text)
{
    const char *separator = strchr(text, VALUE_SEPARATOR);
    if (separator) {
        const char *first =
            expand(attempt, arena_text(attempt->tokens->arena, text, (size_t)(separator - text)));
        const char *rest = first ? expand(attempt, separator + 1) : NULL;
        return rest ? values_plus(first, rest, attempt->tokens->arena) : NULL;
    }
    const size_t plain = strcspn(text, (char[]){VARIABLE_MARK, TRAIT_MARK, 0});
    const char *after = text + plain;
    if (!*after)
        return text;
    const char *values = term_value(attempt, &after), *endings = values ? expand(attempt, after) : NULL,
               *all = NULL;
    if (!endings || (!plain && !*endings))
        return endings ? values : NULL;
    Arena *arena = attempt->tokens->arena;
    for (Values value = {.rest = values}; next_value(&value);)
        for (Values ending = {.rest = endings}; next_value(&ending);)
            all = values_plus(
                all, arena_format(arena, "%.*s%s%s", (int)plain, text, value.value, ending.value), arena);
    return all;
}

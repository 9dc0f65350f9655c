#include "talk/understanding.h"

#include <ctype.h>
#include <string.h>

bool misfit(Attempt *attempt, Gravity gravity, const char *cause, const char *help)
{
    attempt->misfit = (Misfit){gravity, cause, help, attempt->misfit.said};
    return false;
}

bool is_unused(const Understanding *now, size_t variable)
{
    return now->unused[variable].end != 0;
}

bool goes_unused(Attempt *attempt, size_t variable)
{
    attempt->misfit.said = attempt->now.unused[variable];
    return misfit(attempt, MISFIT_VAGUE, "is named, but nothing is said of it", NULL);
}

const Note *note_at(const Note *notes, const char *path, bool within)
{
    while (notes && (notes->force >= FORCE_NEEDED || !lies_at(&notes->statement, path, within)))
        notes = notes->before;
    return notes;
}

const char *full_path(const Attempt *attempt, const char *path)
{
    if (*path != '.')
        return path;
    /* An action's index is one digit. */
    char *full = arena_take_unzeroed(attempt->tokens->arena, strlen(path) + 2);
    *full = (char)('0' + attempt->now.action);
    stpcpy(full + 1, path);
    return full;
}

const char *value_at(const Attempt *attempt, const char *path)
{
    path = full_path(attempt, path);
    const Note *note = note_at(attempt->now.notes, path, true);
    if (note)
        return note->statement.value;
    const Case *before = attempt->setting->before;
    if (before && islower((unsigned char)*path))
        return fact_at(&before->position, path, attempt->tokens->arena);
    const Statements *earlier = attempt->earlier;
    const bool amends = earlier->count && attempt->now.kind == setting_action(attempt->setting)->kind;
    for (size_t i = 0; amends && i < earlier->count; i++)
        if (lies_at(&earlier->items[i], path, true))
            return earlier->items[i].value;
    return NULL;
}

bool next_value(Values *values)
{
    if (!values->rest)
        return false;
    const char *end = strchrnul(values->rest, VALUE_SEPARATOR);
    size_t length = (size_t)(end - values->rest);
    length = length < sizeof values->value ? length : sizeof values->value - 1;
    *(char *)mempcpy(values->value, values->rest, length) = '\0';
    values->rest = *end ? end + 1 : NULL;
    return true;
}

bool values_have(const char *values, const char *value)
{
    const size_t length = strlen(value);
    for (const char *at = values; at; at = is_several(at) ? strchr(at, VALUE_SEPARATOR) + 1 : NULL)
        if (strncmp(at, value, length) == 0 && (!at[length] || at[length] == VALUE_SEPARATOR))
            return true;
    return false;
}

bool is_several(const char *values)
{
    return values && strchr(values, VALUE_SEPARATOR);
}

Faction faction_in(const char *value)
{
    return value && !is_several(value) ? (Faction)vocabulary_find(VOCABULARY_FACTION, value) : NO_FACTION;
}

const char *values_plus(const char *values, const char *more, Arena *arena)
{
    return values ? arena_format(arena, "%s%c%s", values, VALUE_SEPARATOR, more) : more;
}

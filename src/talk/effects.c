#include "talk/effects.h"

#include <ctype.h>
#include <string.h>

#include "talk/values.h"

enum { MOST_NOTES = 400 };

#define CHOICES ".choices."
#define ALLIANCES "alliances."

static bool said_twice(Attempt *attempt, const Note *earlier)
{
    const Stretch said = earlier->statement.said;
    const char *words = attempt->text + said.start;
    return misfit(attempt, MISFIT_TWICE,
                  arena_format(attempt->tokens->arena, "does not agree with `%.*s`",
                               (int)(said.end - said.start), words),
                  "say which is meant, or whose each is; put `then` between two actions");
}

static bool add_note(Attempt *attempt, Statement statement, Force force)
{
    Understanding *now = &attempt->now;
    if (++now->note_count > MOST_NOTES)
        return misfit(attempt, MISFIT_FINAL, "is more than one sentence can hold",
                      "put the position in a file");
    Note *note = arena_take_unzeroed(attempt->tokens->arena, sizeof *note);
    *note = (Note){statement, force, now->notes};
    now->notes = note;
    now->hash += hash_bytes(hash_bytes(force, statement.path, strlen(statement.path) + 1), statement.value,
                            strlen(statement.value));
    return true;
}

/* An answer is to the question that is open, or to the one that the words before it picked out. */
static const char *qualified(Attempt *attempt, const char *path)
{
    Arena *arena = attempt->tokens->arena;
    const char *key = path + strlen(CHOICES), *rest = strchrnul(key, '.');
    const char *about = attempt->values[VARIABLE_ABOUT], *nth = attempt->values[VARIABLE_NTH];
    attempt->read[VARIABLE_ABOUT] = attempt->read[VARIABLE_NTH] = true;
    const size_t length = (size_t)(rest - key);
    if (!about && !nth && attempt->open_key && strncmp(attempt->open_key, key, length) == 0 &&
        attempt->open_key[length] == ':')
        return arena_format(arena, CHOICES "%s%s", attempt->open_key, rest);
    return arena_format(arena, "%.*s%s%s%s%s%s", (int)(rest - path), path, about ? ":" : "",
                        about ? about : "", nth ? ":" : "", nth ? nth : "", rest);
}

/* A word, such as `use`, and the terms of the same answer cannot both stand. */
static const Note *clashing(const Note *notes, const char *path)
{
    for (; notes; notes = notes->before) {
        const char *other = notes->statement.path;
        size_t same = 0;
        while (path[same] && path[same] == other[same])
            same++;
        if (notes->force == FORCE_STATED &&
            ((!path[same] && other[same] == '.') || (!other[same] && path[same] == '.')))
            return notes;
    }
    return NULL;
}

/* "Ships 3 to Carthag, and ships 3 to Carthag" is two shipments, and not one that is said twice. */
static bool counts_again(const Attempt *attempt, const Statement *statement)
{
    return attempt->role == ROLE_OPENS && isdigit((unsigned char)*statement->path) &&
           (isdigit((unsigned char)*statement->value) || *statement->value == '{');
}

bool make_statement(Attempt *attempt, const char *path, const char *value, Force force, bool list)
{
    path = full_path(attempt,
                     starts_with(path, CHOICES) && force < FORCE_NEEDED ? qualified(attempt, path) : path);
    Statement statement = {path, value, list, attempt->misfit.said};
    if (force >= FORCE_NEEDED)
        return add_note(attempt, statement, force);
    if (force == FORCE_DEFAULT)
        return note_at(attempt->now.notes, path, true) || add_note(attempt, statement, force);
    const Note *earlier = note_at(attempt->now.notes, path, false),
               *clash = clashing(attempt->now.notes, path);
    if (clash)
        return said_twice(attempt, clash);
    if (!list && is_several(value))
        return misfit(attempt, MISFIT_VAGUE, "is said of several, and can be of only one", NULL);
    if (earlier && earlier->force == FORCE_STATED) {
        if (!list || !earlier->statement.list)
            return (strcmp(earlier->statement.value, value) == 0 && !counts_again(attempt, &statement)) ||
                   said_twice(attempt, earlier);
        statement.value = values_plus(earlier->statement.value, value, attempt->tokens->arena);
    }
    if (!add_note(attempt, statement, force))
        return false;
    if (!starts_with(path, ALLIANCES) || strcmp(value, "none") == 0 || strchr(path, '*'))
        return true;
    return make_statement(attempt, arena_format(attempt->tokens->arena, ALLIANCES "%s", value),
                          path + strlen(ALLIANCES), force, false);
}

static bool share_a_value(const char *some, const char *others)
{
    if (!some || !*others)
        return some != NULL;
    for (Values each = {.rest = others}; next_value(&each);)
        if (values_have(some, each.value))
            return true;
    return false;
}

bool is_stated(const Attempt *attempt, const char *path, const char *values)
{
    return share_a_value(value_at(attempt, path), values);
}

bool subject_acts(const Attempt *attempt)
{
    const Note *actor = note_at(attempt->now.notes, full_path(attempt, ".by"), false);
    const char *who = attempt->values[VARIABLE_WHO];
    return !actor || !who || strcmp(actor->statement.value, who) == 0;
}

static bool include(Attempt *attempt, const char *path, const char *values)
{
    for (Values each = {.rest = values}; next_value(&each);) {
        const Note *note = note_at(attempt->now.notes, full_path(attempt, path), false);
        const char *value = arena_copy(attempt->tokens->arena, each.value);
        if (!(note && note->force == FORCE_STATED && values_have(note->statement.value, value)) &&
            !make_statement(attempt, path, value, FORCE_STATED, true))
            return false;
    }
    return true;
}

static bool affect_path(Attempt *attempt, EffectKind kind, const char *path, const char *value)
{
    const Note *own = NULL;
    switch (kind) {
    case EFFECT_IF:
        return is_stated(attempt, path, value);
    case EFFECT_UNLESS:
        own = note_at(attempt->now.notes, full_path(attempt, path), true);
        return !own || own->force == FORCE_DEFAULT || !share_a_value(own->statement.value, value);
    case EFFECT_REPLACE:
        return add_note(attempt, (Statement){full_path(attempt, path), value, false, attempt->misfit.said},
                        FORCE_STATED);
    case EFFECT_INCLUDE:
        return include(attempt, path, value);
    case EFFECT_NEEDS:
    case EFFECT_NEVER:
        return make_statement(attempt, path, value, kind == EFFECT_NEEDS ? FORCE_NEEDED : FORCE_BARRED,
                              false);
    default:
        return make_statement(attempt, path, value, kind == EFFECT_DEFAULT ? FORCE_DEFAULT : FORCE_STATED,
                              kind == EFFECT_ADD);
    }
}

static bool lacks_value(Attempt *attempt)
{
    const VariableInfo *info = &GRAMMAR_VARIABLES[attempt->missing];
    if (attempt->misfit.gravity || !info->of)
        return false;
    const char *noun = VOCABULARY_TABLE[info->of].noun;
    return misfit(attempt, MISFIT_VAGUE, arena_format(attempt->tokens->arena, "does not say which %s", noun),
                  NULL);
}

static bool is_skipped(const Attempt *attempt, const Effect *effect)
{
    return effect->maybe || (effect->optional && attempt->missing >= REMEMBERED_COUNT);
}

/* A test is no use of a variable: a faction that is only tested has still not been spoken of. */
static bool compares(Attempt *attempt, const Effect *effect)
{
    bool read[REMEMBERED_COUNT];
    memcpy(read, attempt->read, sizeof read);
    const char *left = expand(attempt, grammar_text(effect->left));
    const char *right = left ? expand(attempt, grammar_text(effect->right)) : NULL;
    if (effect->kind == EFFECT_DIFFERENT)
        memcpy(attempt->read, read, sizeof read);
    if (!left || !right)
        return is_skipped(attempt, effect) || effect->kind == EFFECT_DIFFERENT;
    return share_a_value(left, right) == (effect->kind == EFFECT_SAME);
}

/* One that was named and has had no use yet cannot be written over. */
static bool assign(Attempt *attempt, Variable variable, const char *value)
{
    if (variable < REMEMBERED_COUNT && is_unused(&attempt->now, variable) && !attempt->read[variable] &&
        !values_have(attempt->values[variable], value))
        return goes_unused(attempt, variable);
    attempt->values[variable] = *value ? value : NULL;
    return true;
}

static bool affect(Attempt *attempt, const Effect *effect)
{
    const char *left = grammar_text(effect->left);
    attempt->missing = NO_VARIABLE;
    if (effect->kind == EFFECT_SAME || effect->kind == EFFECT_DIFFERENT)
        return compares(attempt, effect);
    if (effect->kind == EFFECT_LACKS && attempt->setting->in_parts)
        return true;
    if (effect->kind == EFFECT_ACTING)
        return subject_acts(attempt);
    const char *value = expand(attempt, grammar_text(effect->right));
    if (value && effect->kind == EFFECT_ASSIGN && (*value == '.' || *value == '~'))
        value = value_at(attempt, value);
    const char *paths = value && effect->kind != EFFECT_ASSIGN ? expand(attempt, left) : value;
    if (!paths)
        return is_skipped(attempt, effect) || lacks_value(attempt);
    if (effect->kind == EFFECT_DOUBT || effect->kind == EFFECT_LACKS) {
        const char *cause = arena_text(attempt->tokens->arena, value, strcspn(value, ";"));
        return misfit(attempt, effect->kind == EFFECT_DOUBT ? MISFIT_FINAL : MISFIT_AMBIGUOUS, cause,
                      strchr(value, ';') ? strchr(value, ';') + 2 : NULL);
    }
    if (effect->kind == EFFECT_ASSIGN)
        return assign(attempt, (Variable)marked_at(left), value);
    for (Values each = {.rest = paths}; next_value(&each);)
        if (!affect_path(attempt, (EffectKind)effect->kind, arena_copy(attempt->tokens->arena, each.value),
                         value))
            return false;
    return true;
}

bool carry_out(Attempt *attempt, const Phrase *phrase)
{
    attempt->role = phrase->role;
    for (size_t i = 0; i < phrase->effect_count; i++)
        if (!affect(attempt, &GRAMMAR_EFFECTS[phrase->effects + i]))
            return false;
    return true;
}

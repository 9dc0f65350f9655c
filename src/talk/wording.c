#include "talk/wording.h"

#include <ctype.h>
#include <string.h>

#include "talk/filling.h"
#include "talk/understanding.h"

enum { MOST_USED = 8 };

typedef struct Worder {
    Statement *statements; /* those of one action, from its dot on, or the facts; a used one has no path */
    size_t count;
    ActionKind kind;
    Question question;   /* that the statements answer, if any */
    const char *subject; /* of the sentence being written */
    bool started;
    const char *opening; /* what the next sentence starts with */
    Arena *arena;
    Text *out;
} Worder;

/* A phrase, with values for its variables under which it makes some of the statements. */
typedef struct Fit {
    const Phrase *phrase;
    const char *values[VARIABLE_COUNT];
    Statement *used[MOST_USED];
    size_t used_count;
} Fit;

static bool bind(const Worder *worder, Fit *fit, Variable variable, const char *text, size_t length)
{
    const char *known = fit->values[variable];
    if (known)
        return strlen(known) == length && strncmp(known, text, length) == 0;
    fit->values[variable] = arena_text(worder->arena, text, length);
    return is_value_for(variable, fit->values[variable]);
}

/* In a path a variable stands for one step, and in a value for all of it. */
static bool unify(const Worder *worder, Fit *fit, const char *pattern, const char *text, const char *stops)
{
    while (*pattern) {
        if (*pattern != VARIABLE_MARK) {
            if (*pattern++ != *text++)
                return false;
            continue;
        }
        const size_t length = strcspn(text, stops);
        if (!bind(worder, fit, (Variable)marked_at(pattern), text, length))
            return false;
        pattern += 2;
        text += length;
    }
    return !*text;
}

/* Settles most comparisons before a fit is copied. */
static bool could_unify(const char *pattern, const char *path)
{
    const char *last = strrchr(pattern, VARIABLE_MARK);
    if (!last)
        return strcmp(pattern, path) == 0;
    const size_t ending = strlen(last + 2), length = strlen(path);
    return strncmp(pattern, path, strcspn(pattern, "\1")) == 0 && length >= ending &&
           strcmp(last + 2, path + length - ending) == 0;
}

static bool find_statement(const Worder *worder, Fit *fit, const Effect *effect)
{
    const char *path = grammar_text(effect->left);
    for (Statement *statement = worder->statements;
         statement && statement < worder->statements + worder->count; statement++) {
        if (!statement->path || !could_unify(path, statement->path))
            continue;
        Fit trial = *fit;
        if (unify(worder, &trial, path, statement->path, ".:") &&
            unify(worder, &trial, grammar_text(effect->right), statement->value, "")) {
            *fit = trial;
            fit->used[fit->used_count++] = statement;
            return true;
        }
    }
    return false;
}

static bool states(const Effect *effect)
{
    return effect->kind == EFFECT_STATE || effect->kind == EFFECT_ADD || effect->kind == EFFECT_INCLUDE ||
           effect->kind == EFFECT_DEFAULT;
}

static bool might_fit(const Worder *worder, const Phrase *phrase)
{
    if (!phrase->wording || phrase->question != worder->question ||
        (phrase->action && phrase->action != worder->kind))
        return false;
    for (const Effect *effect = &GRAMMAR_EFFECTS[phrase->effects];
         effect < &GRAMMAR_EFFECTS[phrase->effects + phrase->effect_count]; effect++)
        for (size_t i = 0; states(effect) && i < worder->count; i++)
            if (worder->statements[i].path &&
                could_unify(grammar_text(effect->left), worder->statements[i].path))
                return true;
    return phrase->role == ROLE_OPENS;
}

/* With a `subject`, only what is said of that faction, or of none, will do. */
static bool fits(const Worder *worder, const Phrase *phrase, const char *subject, Fit *fit)
{
    *fit = (Fit){.phrase = phrase, .values[VARIABLE_WHO] = subject};
    for (size_t i = 0; i < phrase->effect_count; i++) {
        const Effect *effect = &GRAMMAR_EFFECTS[phrase->effects + i];
        const bool room = fit->used_count < MOST_USED;
        if (states(effect) && *grammar_text(effect->left) != '~' &&
            !(room && find_statement(worder, fit, effect)) && !effect->optional && !effect->maybe &&
            effect->kind != EFFECT_DEFAULT)
            return false;
    }
    return (fit->used_count || phrase->role == ROLE_OPENS) &&
           can_fill(grammar_text(phrase->wording), fit->values);
}

static bool has_subject(const Fit *fit)
{
    static const char WHO[] = {VARIABLE_MARK, MARK_BYTE(VARIABLE_WHO), 0};
    for (size_t i = 0; fit->values[VARIABLE_WHO] && i < fit->phrase->effect_count; i++) {
        const Effect *effect = &GRAMMAR_EFFECTS[fit->phrase->effects + i];
        if (states(effect) &&
            (strstr(grammar_text(effect->left), WHO) || strstr(grammar_text(effect->right), WHO)))
            return true;
    }
    return false;
}

static void end_sentence(Worder *worder)
{
    if (worder->started && worder->out->bytes[worder->out->length - 1] != '.')
        text_add_char(worder->out, '.');
    worder->started = false;
    worder->subject = NULL;
}

static size_t start_sentence(Worder *worder)
{
    Text *out = worder->out;
    end_sentence(worder);
    if (out->length && out->bytes[out->length - 1] == '.')
        text_add_char(out, ' ');
    const size_t start = out->length;
    text_add(out, worder->opening);
    /* An answer may take several sentences, and each must say which occasion it is for. */
    worder->opening = worder->question ? worder->opening : "";
    worder->started = true;
    return start;
}

static void write_clause(Worder *worder, Fit *fit)
{
    Text *out = worder->out;
    const char *wording = grammar_text(fit->phrase->wording),
               *who = has_subject(fit) ? fit->values[VARIABLE_WHO] : NULL;
    const bool same_subject = who && worder->subject && strcmp(who, worder->subject) == 0;
    const bool names_subject = strstr(wording, (char[]){VARIABLE_MARK, MARK_BYTE(VARIABLE_WHO), 0});
    const bool goes_on =
        worder->started && fit->phrase->role == ROLE_CONTINUES && (!who || same_subject || names_subject);
    size_t start = SIZE_MAX;
    if (goes_on) {
        text_add(out, *wording == ',' ? "" : " ");
        worder->subject = fit->values[VARIABLE_WHO] = who ? who : worder->subject;
    } else if (same_subject && !names_subject && !fit->phrase->question && fit->phrase->action) {
        text_add(out, ", ");
    } else {
        start = start_sentence(worder);
        worder->subject = who;
        wording += strspn(wording, ", ");
        if (who && !names_subject)
            text_format(out, "%s ", name_of(VOCABULARY_FACTION, faction_in(who)).called);
    }
    fill_wording(wording, fit->values, worder->arena, out);
    if (start < out->length)
        out->bytes[start] = (char)toupper((unsigned char)out->bytes[start]);
    for (size_t i = 0; i < fit->used_count; i++)
        fit->used[i]->path = NULL;
}

/* Of the phrases that can start a sentence here, the one that says the most. */
static bool best_fit(const Worder *worder, bool opening, Fit *best)
{
    Fit fit;
    best->phrase = NULL;
    for (const Phrase *phrase = GRAMMAR_PHRASES + 1; phrase < GRAMMAR_PHRASES + GRAMMAR_PHRASE_COUNT;
         phrase++) {
        if ((phrase->role == ROLE_OPENS) != opening || !might_fit(worder, phrase) ||
            !fits(worder, phrase, NULL, &fit))
            continue;
        if (!best->phrase || fit.used_count > best->used_count)
            *best = fit;
        if (!opening)
            break;
    }
    return best->phrase != NULL;
}

/* Goes on with the action's phrases, in their order, for as long as the subject stays the same. */
static void write_rest(Worder *worder)
{
    Fit fit;
    for (const Phrase *phrase = GRAMMAR_PHRASES + 1;
         worder->kind && !worder->question && phrase < GRAMMAR_PHRASES + GRAMMAR_PHRASE_COUNT; phrase++)
        while (phrase->action && phrase->role != ROLE_OPENS && might_fit(worder, phrase) &&
               fits(worder, phrase, worder->subject ? worder->subject : "", &fit))
            write_clause(worder, &fit);
}

/* Words all of the statements. One that has no phrase is written as it stands, which the reader also takes.
 */
static void write_all(Worder *worder)
{
    Fit fit;
    while (best_fit(worder, false, &fit)) {
        write_clause(worder, &fit);
        write_rest(worder);
    }
    for (Statement *left = worder->statements; left && left < worder->statements + worder->count; left++) {
        if (!left->path)
            continue;
        start_sentence(worder);
        text_format(worder->out, "{{%s=", left->path + (*left->path == '.'));
        write_statement_value(left, worder->out);
        text_add(worder->out, " }}");
    }
}

static const char *take_value(Worder *worder, const char *path)
{
    for (Statement *statement = worder->statements;
         statement && statement < worder->statements + worder->count; statement++) {
        if (statement->path && strcmp(statement->path, path) == 0) {
            statement->path = NULL;
            return statement->value;
        }
    }
    return NULL;
}

/* The length of `.choices.KEY` at the start of the path; 0 if it is no choice. */
static size_t choice_length(const char *path)
{
    const size_t prefix = strlen(".choices.");
    return path && strncmp(path, ".choices.", prefix) == 0 ? prefix + strcspn(path + prefix, ".") : 0;
}

/* The entrant and the count in a choice's key are worded before the answer. */
static const char *word_occasion(const char *qualifiers, Arena *arena)
{
    const char *words = "";
    for (const char *at = qualifiers; *at; at += strcspn(at + 1, ":") + 1) {
        const char *step = arena_text(arena, at + 1, strcspn(at + 1, ":"));
        const Id faction = vocabulary_find(VOCABULARY_FACTION, step);
        words = faction
                    ? arena_format(arena, "%sas to %s, ", words, name_of(VOCABULARY_FACTION, faction).called)
                    : arena_format(arena, "%son occasion %s, ", words, step);
    }
    return words;
}

static void write_choice(Worder *worder, const Statements *choices, const char *path)
{
    const size_t length = choice_length(path);
    const char *key = arena_text(worder->arena, path, length), *colon = strchr(key, ':');
    const char *qualifiers = colon ? strchrnul(colon + 1, ':') : key + length;
    Statements parts = {0};
    for (Statement *part = choices->items; part && part < choices->items + choices->count; part++) {
        if (choice_length(part->path) != length || strncmp(part->path, key, length) != 0)
            continue;
        part->path = arena_format(worder->arena, "%.*s%s", (int)(qualifiers - key), key, part->path + length);
        statements_add(&parts, *part, worder->arena);
        part->path = NULL;
    }
    end_sentence(worder);
    worder->statements = parts.items;
    worder->count = parts.count;
    worder->opening = word_occasion(qualifiers, worder->arena);
    const char *whole = arena_text(worder->arena, key + strlen(".choices."),
                                   (size_t)(qualifiers - key) - strlen(".choices."));
    const Id question = vocabulary_find(VOCABULARY_QUESTION, whole);
    worder->question =
        (Question)(question || !colon ? question : vocabulary_find(VOCABULARY_QUESTION, strchr(whole, ':')));
    write_all(worder);
    worder->question = NO_QUESTION;
    worder->opening = "";
}

static void write_action(Worder *worder, const Statements *choices)
{
    const char *kind = take_value(worder, ".do");
    Fit fit;
    if (kind) {
        worder->kind = (ActionKind)vocabulary_find(VOCABULARY_ACTION_KIND, kind);
        if (best_fit(worder, true, &fit)) {
            write_clause(worder, &fit);
        } else {
            start_sentence(worder);
            text_format(worder->out, "{{do=%s }}", kind);
        }
        write_rest(worder);
    }
    write_all(worder);
    for (size_t i = 0; i < choices->count; i++)
        if (choices->items[i].path)
            write_choice(worder, choices, choices->items[i].path);
}

/* An alliance is stated from both sides, and worded once. */
static bool repeats_alliance(const Statement *statement)
{
    return starts_with(statement->path, "alliances.") && strcmp(statement->value, "none") != 0 &&
           strcmp(statement->path + strlen("alliances."), statement->value) > 0;
}

static bool write_part(Worder *worder, const Statements *all, int action)
{
    Statements own = {0}, choices = {0};
    for (size_t i = 0; i < all->count; i++) {
        Statement statement = all->items[i];
        if (statement_action(&all->items[i], &statement.path) == action && !repeats_alliance(&statement))
            statements_add(choice_length(statement.path) ? &choices : &own, statement, worder->arena);
    }
    worder->statements = own.items;
    worder->count = own.count;
    worder->opening = action > 0 ? "then " : "";
    end_sentence(worder);
    write_action(worder, &choices);
    return own.count || choices.count;
}

void word_statements(const Statements *statements, Text *out)
{
    Arena arena = {0};
    Worder worder = {.arena = &arena, .out = out};
    for (int action = 0; write_part(&worder, statements, action);)
        action++;
    worder.kind = NO_ACTION_KIND;
    write_part(&worder, statements, -1);
    end_sentence(&worder);
    arena_free(&arena);
}

void word_action(const Action *action, Text *out)
{
    Arena arena = {0};
    Statements statements = {0};
    state_action(&statements, action, 0, &arena);
    word_statements(&statements, out);
    arena_free(&arena);
}

void word_choice(const Choice *choice, Text *out)
{
    Arena arena = {0};
    Statements statements = {0};
    Choice plain = *choice;
    plain.key = (ChoiceKey){choice->key.who, choice->key.question, NO_FACTION, 1};
    state_choice(&statements, &plain, 0, &arena);
    word_statements(&statements, out);
    arena_free(&arena);
}

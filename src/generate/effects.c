/* What a phrase means: the part of its line after `=>`, and what its topic adds to that. */
#include "generate/grammar.h"

#include <string.h>

typedef struct Meaning {
    Grammar *grammar;
    Topic topic;
    const Data *text;
    const Numbers *slots;
    Text *out;
    size_t count;
    Numbers used, stated; /* the variables in any effect, and those that one gives to the action */
} Meaning;

static bool take(const char **text, const char *prefix)
{
    const bool found = starts_with(*text, prefix);
    *text += found ? strlen(prefix) : 0;
    return found;
}

/* In the path of a choice, colons stand for the dots of its key. */
static const char *spelled_out(const Meaning *meaning, const char *path)
{
    const Data *question = meaning->topic.question;
    if (!question || !take(&path, "answer"))
        return path;
    const char *id = data_required(question, "id"), *dot = strchr(id, '.');
    if (dot)
        return data_scalar(question, ".choices.%.*s:%s%s", (int)(dot - id), id, dot + 1, path)->text;
    return data_scalar(question, ".choices.$who:%s%s", id, path)->text;
}

static bool has_optional_slot(const Meaning *meaning, const Numbers *used)
{
    const size_t remembered = data_list(meaning->grammar->speech, "remembered")->count;
    for (size_t i = 0; i < used->count; i++)
        if (used->items[i] > remembered && numbers_have(meaning->slots, used->items[i]))
            return true;
    return false;
}

static void emit_row(Meaning *meaning, const char *kind, const char *left, const char *right, bool maybe)
{
    Grammar *grammar = meaning->grammar;
    Numbers used = {0};
    left = grammar_encode(grammar, meaning->text, spelled_out(meaning, left), &used);
    const size_t in_path = used.count;
    right = grammar_encode(grammar, meaning->text, right, &used);
    const bool states = *left == '.' && (strcmp(kind, "STATE") == 0 || strcmp(kind, "REPLACE") == 0 ||
                                         strcmp(kind, "ADD") == 0);
    for (size_t i = 0; i < used.count; i++) {
        numbers_add(&meaning->used, used.items[i]);
        if (states && i >= in_path)
            numbers_add(&meaning->stated, used.items[i]);
    }
    text_format(meaning->out, "{%zu, %zu, EFFECT_%s, %d, %d},\n", grammar_add_text(grammar, left),
                grammar_add_text(grammar, right), kind, has_optional_slot(meaning, &used), maybe);
    meaning->count++;
}

static void emit_effect(Meaning *meaning, const char *text)
{
    const bool maybe = take(&text, "maybe ");
    const char *kind = NULL;
    if (take(&text, "if "))
        kind = strchr("$-", *text) ? "SAME" : "IF";
    else if (take(&text, "unless "))
        kind = strchr("$-", *text) ? "DIFFERENT" : "UNLESS";
    else if (take(&text, "needs "))
        kind = "NEEDS";
    else if (take(&text, "never "))
        kind = "NEVER";
    else if (take(&text, "acting"))
        kind = "ACTING";
    size_t length = strcspn(text, "=");
    if (!kind && !text[length]) {
        if (!meaning->topic.question)
            data_refuse(meaning->text, "`%s` is not an effect", text);
        emit_row(meaning, "STATE", "answer", text, maybe);
        return;
    }
    const char *right = text + length + (text[length] != '\0');
    static const char SIGNS[] = "+|?:", *const SIGNED[] = {"ADD", "INCLUDE", "DEFAULT", "REPLACE"};
    if (!kind && strchr(SIGNS, text[length - 1]))
        kind = SIGNED[strchr(SIGNS, text[--length]) - SIGNS];
    if (!kind)
        kind = *text == '$' ? "ASSIGN" : "STATE";
    emit_row(meaning, kind, arena_text(&data_arena, text, length), right, maybe);
}

/* A slot that is named for one of the topic's terms states it, unless an effect gives it to another. */
static void emit_terms(Meaning *meaning, const Data *terms, const char *prefix, bool keyed)
{
    const Data *fields = data_list(meaning->grammar->catalogue->files, "fields/Terms");
    for (size_t i = 0; i < fields->count; i++) {
        const Data *field = fields->items[i];
        const char *id = data_required(field, "id");
        const size_t variable = grammar_variable(meaning->grammar, field, id, strlen(id));
        if (!data_has(terms, id) || !numbers_have(meaning->slots, variable) ||
            numbers_have(&meaning->stated, variable))
            continue;
        const bool list = strcmp(data_required(field, "type"), "list") == 0;
        emit_row(meaning, list ? "ADD" : "STATE",
                 data_scalar(field, "%s%s", prefix, keyed ? data_text(field, "key", id) : "")->text,
                 data_scalar(field, "$%s", id)->text, false);
    }
}

/* Words that fill a slot and then have no effect would be dropped in silence. */
static void refuse_idle_slots(const Meaning *meaning)
{
    const Grammar *grammar = meaning->grammar;
    const size_t remembered = data_list(grammar->speech, "remembered")->count;
    for (size_t i = 0; i < meaning->slots->count; i++) {
        const size_t slot = meaning->slots->items[i];
        const Data *variable = grammar->variables->items[slot - 1];
        if (slot > remembered && !numbers_have(&meaning->used, slot) && !data_flag(variable, "denied") &&
            !data_flag(variable, "inner"))
            data_refuse(meaning->text, "the phrase has no use for `{%s}`",
                        grammar->variables->keys[slot - 1]);
    }
}

size_t emit_effects(Grammar *grammar, Topic topic, bool opens, const Data *text, const Numbers *slots,
                    Text *out)
{
    Meaning meaning = {.grammar = grammar, .topic = topic, .text = text, .slots = slots, .out = out};
    if (topic.question && data_at(topic.question, "only"))
        emit_row(&meaning, "SAME", "$who", data_required(topic.question, "only"), false);
    if (opens && data_has(data_list(topic.action, "required"), "by") && !strstr(text->text, ".by="))
        emit_row(&meaning, "STATE", ".by", "$who", true);
    for (size_t i = 0; i < slots->count; i++) {
        const char *implied = data_text(grammar->variables->items[slots->items[i] - 1], "implies", NULL);
        if (implied)
            emit_effect(&meaning, implied);
    }
    const char *at = text->text;
    while (*at && strncmp(at, "doubt ", 6) != 0 && strncmp(at, "lacks ", 6) != 0) {
        const size_t length = strcspn(at, ",");
        emit_effect(&meaning, arena_text(&data_arena, at, length));
        at += length + strspn(at + length, ", ");
    }
    if (*at)
        emit_row(&meaning, *at == 'd' ? "DOUBT" : "LACKS", "", strchr(at, ' ') + 1, false);
    if (topic.action)
        emit_terms(&meaning, data_list(topic.action, "fields"), ".", true);
    if (topic.question) {
        emit_terms(&meaning, data_list(topic.question, "value"), "answer", false);
        emit_terms(&meaning, data_list(topic.question, "fields"), "answer.", true);
        /* So that a phrase whose slots are all left out still makes its claim. */
        if (data_at(topic.question, "fields"))
            emit_row(&meaning, "DEFAULT", "answer", "{}", false);
    }
    if (!*at)
        refuse_idle_slots(&meaning);
    return meaning.count;
}

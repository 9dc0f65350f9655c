/* Compiles the words of a phrase into instructions for talk/match.c. */
#include <ctype.h>
#include <string.h>

#include "base/name.h"
#include "generate/grammar.h"

typedef struct Parser {
    Grammar *grammar;
    const Data *pattern;
    const char *at;
} Parser;

static void parse_choice(Parser *parser, char closer);

static size_t emit(Grammar *grammar, const char *opcode, size_t variable, size_t operand)
{
    *ARENA_APPEND(&data_arena, grammar->code, grammar->code_count) = (Code){opcode, variable, operand};
    return grammar->code_count - 1;
}

static void aim_here(Grammar *grammar, size_t instruction)
{
    grammar->code[instruction].operand = grammar->code_count;
}

static bool is(const Code *code, const char *opcode)
{
    return strcmp(code->opcode, opcode) == 0;
}

const Data *pattern_filled(const Data *pattern, const char *word)
{
    Text text = {0};
    for (const char *at = pattern->text; *at; at++)
        text_add_bytes(&text, *at == '%' ? word : at, *at == '%' ? strlen(word) : 1);
    const Data *filled = data_scalar(pattern, "%s", text_chars(&text));
    text_free(&text);
    return filled;
}

/* Until its routine has been compiled, a call holds the routine's index. */
static void emit_call(Grammar *grammar, const char *name, const Data *pattern)
{
    size_t index = 0;
    while (index < grammar->routines->count && strcmp(grammar->routines->keys[index], name) != 0)
        index++;
    if (index == grammar->routines->count)
        data_add(grammar->routines, name, pattern);
    emit(grammar, "CALL", 0, index);
}

static const Data *up_to(Parser *parser, char closer)
{
    const char *start = parser->at + 1, *end = strchr(start, closer);
    if (!end)
        data_refuse(parser->pattern, "a `%c` is missing", closer);
    parser->at = end + 1;
    return data_scalar(parser->pattern, "%.*s", (int)(end - start), start);
}

static void parse_part(Parser *parser)
{
    const Data *name = up_to(parser, '>');
    const Data *found =
        data_list(parser->grammar->catalogue->files, data_scalar(name, "phrases/parts/%s", name->text)->text);
    if (found->count != 1)
        data_refuse(name, "%zu parts are called `%s`", found->count, name->text);
    emit_call(parser->grammar, name->text, found->items[0]);
}

/* `{to}` goes through the form that `speech.values` gives to its kind, in which `{@to}` is the bare value. */
static void emit_slot(Parser *parser, const char *name)
{
    Grammar *grammar = parser->grammar;
    const bool bare = name[0] == '@';
    const size_t variable = grammar_variable(grammar, parser->pattern, name + bare, strlen(name + bare));
    const Data *declaration = grammar->variables->items[variable - 1];
    const char *kind = data_text(declaration, "of", data_text(declaration, "type", "none"));
    const Data *forms = data_list(grammar->speech, data_scalar(declaration, "values/%s", kind)->text);
    if (bare || !forms->count)
        emit(grammar, "SLOT", variable, 0);
    else
        emit_call(grammar, data_scalar(declaration, "{%s}", name)->text,
                  pattern_filled(forms->items[0], name));
}

static void parse_slot(Parser *parser)
{
    const Data *inside = up_to(parser, '}');
    const char *name = inside->text, *equals = strchr(name, '='), *dots = strstr(name, "...");
    if (equals) {
        Numbers used = {0};
        const char *value = grammar_encode(parser->grammar, inside, equals + 1, &used);
        emit(parser->grammar, "SET", grammar_variable(parser->grammar, inside, name, (size_t)(equals - name)),
             grammar_add_text(parser->grammar, value));
    } else if (dots) {
        const Data *list = data_list(parser->grammar->speech, "values/several")->items[0];
        emit_call(parser->grammar, name,
                  pattern_filled(list, arena_text(&data_arena, name, (size_t)(dots - name))));
    } else {
        emit_slot(parser, name);
    }
}

static void add_form(Grammar *grammar, Numbers *words, const char *stem, size_t length, const char *ending)
{
    const size_t word =
        grammar_add_word(grammar, data_scalar(grammar->speech, "%.*s%s", (int)length, stem, ending)->text);
    grammar->words[word].in_phrase = true;
    numbers_add(words, word);
}

/* The regular endings of a verb. A few forms that nobody writes do no harm. */
static void add_inflections(Grammar *grammar, Numbers *words, const char *verb)
{
    const size_t length = strlen(verb);
    const char last = verb[length - 1];
    add_form(grammar, words, verb, length, strchr("sh", last) ? "es" : "s");
    add_form(grammar, words, verb, length - (last == 'e'), "ed");
    add_form(grammar, words, verb, length - (last == 'e'), "ing");
    if (strchr("dlnpt", last) && strchr("aeiou", verb[length - 2])) {
        add_form(grammar, words, verb, length, (char[]){last, 'e', 'd', 0});
        add_form(grammar, words, verb, length, (char[]){last, 'i', 'n', 'g', 0});
    }
}

/* `a/b/c` is any one of them, `ship~` any form of the verb, and `\(` the mark itself. */
static void parse_words(Parser *parser, const char *opcode)
{
    Numbers words = {0};
    do {
        parser->at += words.count > 0;
        parser->at += *parser->at == '\\';
        const char *start = parser->at++;
        while (isalpha((unsigned char)*start) && (isalpha((unsigned char)*parser->at) || *parser->at == '\''))
            parser->at++;
        const char *typed = arena_text(&data_arena, start, (size_t)(parser->at - start));
        const NameKey key = name_key(typed);
        const char *word = *key.chars ? key.chars : typed;
        add_form(parser->grammar, &words, word, strlen(word), "");
        if (*parser->at == '~')
            add_inflections(parser->grammar, &words, word);
        parser->at += *parser->at == '~';
    } while (*parser->at == '/');
    if (words.count > 1 || !parser->grammar->words[words.items[0]].ignored)
        emit(parser->grammar, opcode, 0, grammar_add_list(parser->grammar, &words));
}

static void parse_group(Parser *parser)
{
    Grammar *grammar = parser->grammar;
    const bool optional = *parser->at++ == '[';
    const size_t start = grammar->code_count;
    if (optional)
        emit(grammar, "FORK", 0, 0);
    parse_choice(parser, optional ? ']' : ')');
    if (optional && strncmp(parser->at, "...", 3) == 0) {
        parser->at += 3;
        emit(grammar, "JUMP", 0, start);
    }
    if (optional)
        aim_here(grammar, start);
}

/* Where `/` joins more than plain words, as in `<unit>/amount`, it is a `|` in brackets. */
static bool parse_mixture(Parser *parser)
{
    size_t length = 0;
    while (parser->at[length] && !strchr(" |)]\n", parser->at[length]))
        length += parser->at[length] == '\\' ? 2 : 1;
    char *mixture = arena_text(&data_arena, parser->at, length);
    if (strchr("([&!", *mixture) ||
        !(strstr(mixture, "/<") || strstr(mixture, "/{") || (strchr("<{", *mixture) && strchr(mixture, '/'))))
        return false;
    for (char *at = mixture; *at; at += *at == '\\' ? 2 : 1)
        *at = *at == '/' ? '|' : *at;
    parse_choice(&(Parser){parser->grammar, parser->pattern, mixture}, '\0');
    parser->at += length;
    return true;
}

static void parse_item(Parser *parser)
{
    const char first = *parser->at;
    if (parse_mixture(parser))
        return;
    if (first == '(' || first == '[') {
        parse_group(parser);
    } else if (first == '<') {
        parse_part(parser);
    } else if (first == '{') {
        parse_slot(parser);
    } else if (first == '&' || first == '!') {
        const size_t test = emit(parser->grammar, first == '&' ? "AHEAD" : "NOT_AHEAD", 0, 0);
        parser->at++;
        parse_item(parser);
        emit(parser->grammar, "RETURN", 0, 0);
        aim_here(parser->grammar, test);
    } else if (first == '^') {
        if (*++parser->at == ' ')
            emit(parser->grammar, "OPENING", 0, 0);
        else
            parse_words(parser, "AFTER");
    } else if (first == ')' || first == ']' || !first) {
        data_refuse(parser->pattern, "the brackets of `%s` do not match", parser->pattern->text);
    } else {
        parse_words(parser, "WORD");
    }
}

static bool has_alternative(const char *at)
{
    for (int depth = 0; *at && depth >= 0; at++) {
        if (*at == '\\')
            at++;
        else if (*at == '|' && depth == 0)
            return true;
        else
            depth += (strchr("([{", *at) != NULL) - (strchr(")]}", *at) != NULL);
    }
    return false;
}

static void parse_choice(Parser *parser, char closer)
{
    Grammar *grammar = parser->grammar;
    const bool forks = has_alternative(parser->at);
    const size_t fork = forks ? emit(grammar, "FORK", 0, 0) : 0;
    while (parser->at += strspn(parser->at, " -\n"), *parser->at != '|' && *parser->at != closer)
        parse_item(parser);
    parser->at++;
    if (!forks)
        return;
    const size_t jump = emit(grammar, "JUMP", 0, 0);
    aim_here(grammar, fork);
    parse_choice(parser, closer);
    aim_here(grammar, jump);
}

static size_t compile_routine(Grammar *grammar, const Data *pattern)
{
    const size_t start = grammar->code_count;
    parse_choice(&(Parser){grammar, pattern, pattern->text}, '\0');
    emit(grammar, "RETURN", 0, 0);
    return start;
}

size_t pattern_compile(Grammar *grammar, const Data *pattern)
{
    const size_t start = compile_routine(grammar, pattern);
    Numbers *starts = &grammar->routine_starts;
    while (starts->count < grammar->routines->count)
        numbers_add(starts, compile_routine(grammar, grammar->routines->items[starts->count]));
    for (size_t i = start; i < grammar->code_count; i++)
        if (is(&grammar->code[i], "CALL"))
            grammar->code[i].operand = starts->items[grammar->code[i].operand];
    return start;
}

static void include(Numbers *numbers, size_t number)
{
    if (!numbers_have(numbers, number))
        numbers_add(numbers, number);
}

void pattern_variables(const Grammar *grammar, size_t start, Numbers *variables)
{
    for (const Code *code = &grammar->code[start]; !is(code, "RETURN"); code++) {
        if (is(code, "AHEAD") || is(code, "NOT_AHEAD"))
            code = &grammar->code[code->operand - 1];
        else if (is(code, "CALL"))
            pattern_variables(grammar, code->operand, variables);
        else if (code->variable)
            include(variables, code->variable);
    }
}

bool pattern_firsts(const Grammar *grammar, size_t start, Numbers *words, Numbers *variables)
{
    const Code *code = &grammar->code[start];
    if (is(code, "WORD")) {
        for (const size_t *word = &grammar->lists.items[code->operand]; *word; word++)
            include(words, *word);
        return false;
    }
    if (is(code, "SLOT"))
        include(variables, code->variable);
    if (is(code, "SLOT") || is(code, "RETURN"))
        return is(code, "RETURN");
    if (is(code, "SET") || is(code, "OPENING") || is(code, "AFTER"))
        return pattern_firsts(grammar, start + 1, words, variables);
    const bool empty = pattern_firsts(grammar, code->operand, words, variables);
    if (is(code, "CALL"))
        return empty && pattern_firsts(grammar, start + 1, words, variables);
    return (is(code, "FORK") && pattern_firsts(grammar, start + 1, words, variables)) || empty;
}

/* The tables of model/grammar.h, from the lines under `phrases`. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "generate/c_source.h"
#include "generate/emit.h"
#include "generate/grammar.h"

enum { MOST_VARIABLES = 255 - ' ' };

typedef struct Compiler {
    Grammar grammar;
    Text phrases, effects, examples;
    size_t phrase_count, effect_count;
    Numbers slot_starts[MOST_VARIABLES + 1];
} Compiler;

static void compile_lines(Compiler *compiler, Topic topic, const Data *lines);

static const Vocabulary *vocabulary_called(const Grammar *grammar, const char *name)
{
    return vocabulary_named(grammar->catalogue, data_scalar(grammar->speech, "%s", name), "");
}

static const char *constant_of(const Grammar *grammar, const char *vocabulary, const Data *row)
{
    return row ? vocabulary_constant(vocabulary_called(grammar, vocabulary), data_at(row, "id")) : "0";
}

static void index_phrase(Compiler *compiler, const Data *pattern, size_t start)
{
    Numbers words = {0}, variables = {0};
    if (pattern_firsts(&compiler->grammar, start, &words, &variables) && *pattern->text)
        data_refuse(pattern, "`%s` needs at least one word", pattern->text);
    for (size_t i = 0; i < words.count; i++)
        numbers_add(&compiler->grammar.words[words.items[i]].starts, compiler->phrase_count);
    for (size_t i = 0; i < variables.count; i++)
        numbers_add(&compiler->slot_starts[variables.items[i]], compiler->phrase_count);
}

/* A wording keeps its text, with a mark and a byte in place of each slot. */
static size_t add_wording(Grammar *grammar, const Data *pattern)
{
    Text text = {0};
    for (const char *at = pattern->text; *at; at++) {
        if (*at == '{') {
            text_format(&text, "\1%c",
                        ' ' + (int)grammar_variable(grammar, pattern, at + 1, strcspn(at + 1, ".}")));
            at = strchr(at, '}');
        } else {
            text_add_char(&text, *at);
        }
    }
    const size_t offset = grammar_add_text(grammar, text_chars(&text));
    text_free(&text);
    return offset;
}

static void compile_phrase(Compiler *compiler, Topic topic, const char *role, bool said, const Data *line)
{
    Grammar *grammar = &compiler->grammar;
    const char *arrow = strstr(line->text, "=> ");
    const size_t length = arrow ? (size_t)(arrow - line->text) : strlen(line->text);
    const Data *pattern = data_scalar(line, "%.*s", (int)(length - (arrow && length)), line->text);
    const size_t start = pattern_compile(grammar, pattern);
    Numbers slots = {0};
    pattern_variables(grammar, start, &slots);
    const size_t count =
        emit_effects(grammar, topic, strcmp(role, "OPENS") == 0,
                     data_scalar(line, "%s", arrow ? arrow + 3 : ""), &slots, &compiler->effects);
    compiler->phrase_count++;
    index_phrase(compiler, pattern, start);
    text_format(&compiler->phrases, "{%zu, %zu, %zu, %zu, ROLE_%s, %s, %s},\n", start,
                said ? add_wording(grammar, pattern) : 0, compiler->effect_count, count, role,
                constant_of(grammar, "ActionKind", topic.action),
                constant_of(grammar, "Question", topic.question));
    compiler->effect_count += count;
}

static void compile_line(Compiler *compiler, Topic topic, const Data *line)
{
    static const struct {
        const char *word, *role;
    } KINDS[] = {{"say", "OPENS"},      {"hear", "OPENS"},      {"say*", "IMPLIES"}, {"hear*", "IMPLIES"},
                 {"say+", "CONTINUES"}, {"hear+", "CONTINUES"}, {"last", "CLOSES"},  {"reply", "ANSWERS"}};
    const size_t length = strcspn(line->text, " ");
    const char *word = arena_text(&data_arena, line->text, length);
    const Data *rest = data_scalar(line, "%s", line->text + length + strspn(line->text + length, " "));
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        if (strcmp(word, KINDS[i].word) != 0)
            continue;
        const bool plain = !topic.action && strcmp(KINDS[i].role, "OPENS") == 0;
        compile_phrase(compiler, topic, plain ? "FREE" : KINDS[i].role, word[0] == 's', rest);
        return;
    }
    const Data *forms = data_list(compiler->grammar.speech, data_scalar(line, "forms/%s", word)->text);
    if (forms->count)
        compile_lines(compiler, topic, pattern_filled(forms->items[0], rest->text));
    else if (topic.action && strcmp(word, "example") == 0)
        text_format(&compiler->examples, "[%s] = %zu,\n",
                    constant_of(&compiler->grammar, "ActionKind", topic.action),
                    grammar_add_text(&compiler->grammar, rest->text));
    else
        data_refuse(line, "a phrase cannot start with `%s`", word);
}

static void compile_lines(Compiler *compiler, Topic topic, const Data *lines)
{
    Data place = *lines;
    for (const char *at = lines->text; *at; at += *at == '\n') {
        const size_t length = strcspn(at, "\n");
        place.line++;
        if (length && *at != '#')
            compile_line(compiler, topic, data_scalar(&place, "%.*s", (int)length, at));
        at += length;
    }
}

static const Data *row_for(const Grammar *grammar, const char *vocabulary, const Data *section, size_t index)
{
    const Data *row = vocabulary_row(vocabulary_called(grammar, vocabulary), section->keys[index]);
    if (!row)
        data_refuse(section->items[index], "there are phrases for `%s`, which is not declared",
                    section->keys[index]);
    return row;
}

static void compile_section(Compiler *compiler, const char *name)
{
    const Grammar *grammar = &compiler->grammar;
    const Data *sections =
        data_list(grammar->catalogue->files, data_scalar(grammar->speech, "phrases/%s", name)->text);
    for (size_t i = 0; i < sections->count; i++) {
        const Data *section = sections->items[i];
        for (size_t k = 0; k < section->count; k++) {
            const Topic topic = {
                strcmp(name, "actions") == 0 ? row_for(grammar, "ActionKind", section, k) : NULL,
                strcmp(name, "questions") == 0 ? row_for(grammar, "Question", section, k) : NULL};
            compile_lines(compiler, topic, section->items[k]);
        }
    }
}

/* While a question is open, each of its words or its value is an answer by itself. */
static void compile_replies(Compiler *compiler)
{
    const Data *questions = vocabulary_called(&compiler->grammar, "Question")->rows;
    for (size_t i = 0; i < questions->count; i++) {
        const Topic topic = {.question = questions->items[i]};
        const Data *words = data_list(topic.question, "words"), *value = data_at(topic.question, "value");
        for (size_t k = 0; k < words->count; k++) {
            const bool passes = strcmp(words->items[k]->text, "pass") == 0;
            compile_line(
                compiler, topic,
                data_scalar(words->items[k], "%s %s", passes ? "no" : "word", words->items[k]->text));
            if (passes && k == 1 && words->count == 2)
                compile_line(compiler, topic, data_scalar(words->items[0], "yes %s", words->items[0]->text));
        }
        if (!value)
            continue;
        const char *type = data_required(data_at(compiler->grammar.variables, value->text), "type");
        compile_line(compiler, topic,
                     data_scalar(value, "reply {%s%s}", value->text, strcmp(type, "list") == 0 ? "..." : ""));
    }
}

static void emit_variable(const Grammar *grammar, const Data *variable, Text *out)
{
    static const char *const TAKES[][2] = {{"id", "NAME"},       {"list", "NAME"}, {"number", "NUMBER"},
                                           {"halves", "HALVES"}, {"text", "TEXT"}, {"group", "GROUP"}};
    const char *type = data_text(variable, "type", ""), *takes = "NOTHING";
    for (size_t i = 0; i < COUNT_OF(TAKES); i++)
        takes = strcmp(type, TAKES[i][0]) == 0 ? TAKES[i][1] : takes;
    text_format(out, "{.takes = TAKES_%s, .denied = %d", takes, data_flag(variable, "denied"));
    if (strcmp(takes, "NAME") == 0) {
        const Vocabulary *of = vocabulary_named(grammar->catalogue, variable, "of");
        const Data *prefer = data_list(variable, "prefer");
        text_format(out, ", .of = VOCABULARY_%s", of->upper);
        for (size_t i = 0; i < prefer->count; i++)
            text_format(out, ", .prefer[%zu] = %s", i, vocabulary_constant(of, prefer->items[i]));
    }
    text_add(out, "},\n");
}

static void emit_variables(Compiler *compiler, Generated *out)
{
    const Data *variables = compiler->grammar.variables;
    text_add(&out->tables, "typedef enum __attribute__((packed)) Variable {\n    NO_VARIABLE,\n");
    text_add(&out->source, "const VariableInfo GRAMMAR_VARIABLES[] = {\n{0},\n");
    for (size_t i = 0; i < variables->count; i++) {
        text_format(&out->tables, "    VARIABLE_%s,\n", c_upper(variables->keys[i]));
        emit_variable(&compiler->grammar, variables->items[i], &out->source);
    }
    text_format(&out->tables, "} Variable;\n#define VARIABLE_COUNT %zu\n#define REMEMBERED_COUNT %zu\n\n",
                variables->count + 1, data_list(compiler->grammar.speech, "remembered")->count + 1);
    text_add(&out->source, "};\nconst uint16_t GRAMMAR_SLOT_STARTS[] = {");
    for (size_t i = 0; i <= variables->count; i++)
        text_format(&out->source, "%zu,", grammar_add_list(&compiler->grammar, &compiler->slot_starts[i]));
    text_add(&out->source, "};\n");
}

static int compare_words(const void *left, const void *right)
{
    return strcmp((*(const GrammarWord *const *)left)->text, (*(const GrammarWord *const *)right)->text);
}

static void emit_words(Grammar *grammar, Text *out)
{
    const GrammarWord **sorted =
        (const GrammarWord **)arena_take(&data_arena, grammar->word_count * sizeof(void *));
    text_add(out, "const WordInfo GRAMMAR_WORDS[] = {\n");
    for (size_t i = 0; i < grammar->word_count; i++) {
        const GrammarWord *word = sorted[i] = &grammar->words[i];
        text_format(out, "{%zu, %zu, %zu, %d, %d},\n", grammar_add_text(grammar, word->text),
                    grammar_add_list(grammar, &word->starts), word->name, word->in_phrase, word->ignored);
    }
    qsort((void *)sorted, grammar->word_count, sizeof(void *), compare_words);
    text_add(out, "};\nconst WordId GRAMMAR_SORTED_WORDS[] = {");
    for (size_t i = 0; i < grammar->word_count; i++)
        text_format(out, "%td,", sorted[i] - grammar->words);
    text_format(out, "};\nconst uint16_t GRAMMAR_WORD_COUNT = %zu;\n", grammar->word_count);
}

static void emit_pools(const Grammar *grammar, Text *out)
{
    if (grammar->lists.count > UINT16_MAX)
        data_refuse(grammar->speech, "the grammar's lists have outgrown their 16-bit offsets");
    text_add(out, "const Instruction GRAMMAR_CODE[] = {\n");
    for (const Code *code = grammar->code; code < grammar->code + grammar->code_count; code++)
        text_format(out, "{OP_%s, %zu, %zu},\n", code->opcode, code->variable, code->operand);
    text_add(out, "};\nconst uint16_t GRAMMAR_LISTS[] = {");
    for (size_t i = 0; i < grammar->lists.count; i++)
        text_format(out, grammar->lists.items[i] ? "%zu," : "%zu,\n", grammar->lists.items[i]);
    text_add(out, "};\n");
    c_pool(out, "GRAMMAR_TEXT", &grammar->texts);
}

void emit_grammar(const Catalogue *catalogue, Generated *out)
{
    if (!data_list(catalogue->files, "speech")->count)
        return;
    Compiler compiler = {.grammar = grammar_start(catalogue)};
    if (compiler.grammar.variables->count > MOST_VARIABLES)
        data_refuse(compiler.grammar.speech, "there is room for %d terms and variables", MOST_VARIABLES);
    /* Of two phrases that cover the same words, the earlier is tried first. */
    compile_replies(&compiler);
    compile_section(&compiler, "questions");
    compile_section(&compiler, "actions");
    compile_section(&compiler, "facts");
    compile_section(&compiler, "joints");
    text_format(&out->source,
                "#include \"model/grammar.h\"\n\nconst Phrase GRAMMAR_PHRASES[] = {\n{0},\n%s};\n"
                "const uint16_t GRAMMAR_PHRASE_COUNT = %zu;\nconst Effect GRAMMAR_EFFECTS[] = {\n%s};\n"
                "const uint32_t GRAMMAR_EXAMPLES[ACTION_KIND_COUNT] = {\n%s};\n",
                text_chars(&compiler.phrases), compiler.phrase_count + 1, text_chars(&compiler.effects),
                text_chars(&compiler.examples));
    /* Rounded up, so that a new phrase seldom recompiles all that includes the header. */
    text_format(&out->tables, "#define MOST_PHRASES %zu\n\n", (compiler.phrase_count | 1023) + 1);
    emit_variables(&compiler, out);
    emit_words(&compiler.grammar, &out->source);
    emit_pools(&compiler.grammar, &out->source);
    text_free(&compiler.phrases);
    text_free(&compiler.effects);
    text_free(&compiler.examples);
    text_free(&compiler.grammar.texts);
}

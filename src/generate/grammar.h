/* The grammar as it is being compiled: its texts, words and variables, and the code of its patterns. */
#ifndef MENTAT_GENERATE_GRAMMAR_H
#define MENTAT_GENERATE_GRAMMAR_H

#include <stdint.h>

#include "generate/vocabulary.h"

typedef struct Numbers {
    size_t *items;
    size_t count;
} Numbers;

typedef struct GrammarWord {
    const char *text;
    size_t name;
    uint32_t letters; /* letters_of() it, if it is part of a name */
    bool in_phrase, ignored;
    Numbers starts;
} GrammarWord;

typedef struct Code {
    const char *opcode;
    size_t variable, operand;
} Code;

typedef struct Grammar {
    const Catalogue *catalogue;
    const Data *speech; /* the section of that name */
    Data *variables;    /* a map from each name to its declaration; a variable's number is its index + 1 */
    Data *routines;     /* a map from each name that is called to its pattern */
    Numbers routine_starts;
    Text texts;
    Numbers lists;
    GrammarWord *words;
    size_t word_count;
    Code *code;
    size_t code_count;
} Grammar;

void numbers_add(Numbers *numbers, size_t number);
bool numbers_have(const Numbers *numbers, size_t number);

/* Each gives the place of its argument in the grammar's table, and adds it if need be. */
size_t grammar_add_text(Grammar *grammar, const char *text);
size_t grammar_add_list(Grammar *grammar, const Numbers *list);
size_t grammar_add_word(Grammar *grammar, const char *word);

/* Starts a grammar with its variables, the ignored words, and the words of every name. */
Grammar grammar_start(const Catalogue *catalogue);
size_t grammar_variable(const Grammar *grammar, const Data *where, const char *name, size_t length);

/* `text` with each `$variable` and `->trait` as a mark and a byte. The variables are added to `used`. */
const char *grammar_encode(const Grammar *grammar, const Data *where, const char *text, Numbers *used);

/* `pattern` with `word` in place of each `%`. */
const Data *pattern_filled(const Data *pattern, const char *word);

/* Compiles a pattern and all that it calls, and gives its first instruction. */
size_t pattern_compile(Grammar *grammar, const Data *pattern);

/* Adds each variable that the pattern at `start` can give a value. */
void pattern_variables(const Grammar *grammar, size_t start, Numbers *variables);

/* Adds the words and the variables that it can start with. Returns whether it can match no words at all. */
bool pattern_firsts(const Grammar *grammar, size_t start, Numbers *words, Numbers *variables);

/* The row of the action or the question that a phrase is declared for; neither for a fact. */
typedef struct Topic {
    const Data *action, *question;
} Topic;

/* Appends the rows of GRAMMAR_EFFECTS for a phrase that fills `slots`, and returns how many they are. */
size_t emit_effects(Grammar *grammar, Topic topic, bool opens, const Data *text, const Numbers *slots,
                    Text *out);

#endif

/*
 * The tables that the generator makes of the `phrases` in fields/. They hold offsets in place of pointers, so
 * that they cost nothing at start-up. docs/architecture.md explains how phrases are written.
 */
#ifndef MENTAT_MODEL_GRAMMAR_H
#define MENTAT_MODEL_GRAMMAR_H

#include <stdint.h>

#include "catalogue/tables.h"

/* An index in GRAMMAR_WORDS. 0 is a word that the grammar does not have. */
typedef uint16_t WordId;

typedef struct WordInfo {
    uint32_t text;
    uint16_t starts; /* in GRAMMAR_LISTS, the phrases that can start with it */
    uint16_t name;   /* if it is part of a name, a number that the name's other words share */
    bool in_phrase, ignored;
} WordInfo;

typedef enum Opcode {
    OP_WORD,      /* any word of the list at `operand` */
    OP_SLOT,      /* a value for `variable` */
    OP_SET,       /* gives `variable` the text at `operand` */
    OP_FORK,      /* goes on, and also goes to `operand` */
    OP_JUMP,      /* goes to `operand` */
    OP_CALL,      /* the same, and comes back at OP_RETURN */
    OP_RETURN,    /* with nowhere to go back to, the phrase has matched */
    OP_AHEAD,     /* the steps up to an OP_RETURN must match here; goes on at `operand` */
    OP_NOT_AHEAD, /* they must not */
    OP_AFTER,     /* the word before must be in the list at `operand` */
    OP_OPENING,   /* a clause must start here */
} Opcode;

typedef struct Instruction {
    unsigned opcode : 4, variable : 8, operand : 20;
} Instruction;

typedef enum SlotKind {
    TAKES_NOTHING,
    TAKES_NAME,
    TAKES_NUMBER,
    TAKES_HALVES,
    TAKES_TEXT,
    TAKES_GROUP
} SlotKind;

typedef struct VariableInfo {
    SlotKind takes;
    Vocabulary of;
    bool denied;        /* it is named only to say that it is not meant */
    uint16_t prefer[2]; /* the ids that an ambiguous name means here */
} VariableInfo;

/* In the texts of effects a mark is followed by one byte, for the Variable or the Trait. */
#define VARIABLE_MARK '\1'
#define TRAIT_MARK '\2'
#define VALUE_SEPARATOR '\37'

/* The byte is raised past the marks, so that it is never taken for one. */
#define MARK_BYTE(number) ((char)((number) + ' '))

static inline int marked_at(const char *mark)
{
    return (unsigned char)mark[1] - ' ';
}

typedef enum EffectKind {
    EFFECT_STATE,     /* path=value */
    EFFECT_ADD,       /* path+=value */
    EFFECT_INCLUDE,   /* path|=value */
    EFFECT_REPLACE,   /* path:=value */
    EFFECT_DEFAULT,   /* path?=value */
    EFFECT_ASSIGN,    /* $variable=value */
    EFFECT_IF,        /* if path=value */
    EFFECT_UNLESS,    /* unless path=value */
    EFFECT_SAME,      /* if $variable=value */
    EFFECT_DIFFERENT, /* unless $variable=value */
    EFFECT_NEEDS,     /* needs path=value */
    EFFECT_NEVER,     /* never path=value */
    EFFECT_ACTING,    /* acting */
    EFFECT_LACKS,     /* lacks TEXT */
    EFFECT_DOUBT,     /* doubt TEXT */
} EffectKind;

typedef struct Effect {
    uint32_t left, right;
    uint8_t kind;
    bool optional; /* it is skipped if one of its slots was left out */
    bool maybe;    /* or if a remembered variable has no value */
} Effect;

/* What a phrase has to do with its `action`. */
typedef enum __attribute__((packed)) Role {
    ROLE_FREE,      /* nothing: it is a fact, an answer or a joining word */
    ROLE_OPENS,     /* it starts the action, after another if need be */
    ROLE_IMPLIES,   /* it starts the action only if none has been started */
    ROLE_CONTINUES, /* it is understood only once the action has been started */
    ROLE_CLOSES,    /* it has no words, and applies as the action ends */
    ROLE_ANSWERS,   /* it is understood only while its `question` is open */
} Role;

typedef struct Phrase {
    uint32_t start;   /* in GRAMMAR_CODE */
    uint32_t wording; /* if the phrase is also used to word a case, its text */
    uint16_t effects, effect_count;
    Role role;
    ActionKind action;
    Question question;
} Phrase;

extern const char GRAMMAR_TEXT[];
extern const uint16_t GRAMMAR_LISTS[]; /* of words or phrases, each ended by 0 */
extern const WordInfo GRAMMAR_WORDS[];
extern const WordId GRAMMAR_SORTED_WORDS[];
extern const Instruction GRAMMAR_CODE[];
extern const VariableInfo GRAMMAR_VARIABLES[];
extern const Effect GRAMMAR_EFFECTS[];
extern const Phrase GRAMMAR_PHRASES[]; /* from 1 */
extern const uint16_t GRAMMAR_WORD_COUNT, GRAMMAR_PHRASE_COUNT;

/* For each variable, the list of phrases that can start with a value for it. */
extern const uint16_t GRAMMAR_SLOT_STARTS[];

/* For each action, the text of a sentence that shows how it is said. */
extern const uint32_t GRAMMAR_EXAMPLES[];

static inline const char *grammar_text(uint32_t offset)
{
    return GRAMMAR_TEXT + offset;
}

#endif

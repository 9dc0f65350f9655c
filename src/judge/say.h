/*
 * A sentence as data: the rules that it cites, a template and typed arguments. It becomes words only when
 * it is printed, so each viewer can be shown what that viewer may know.
 *
 *     SAY(RULE_SHIPMENT_COST, "{0} [0:pays|pay] {1} spice for {0:its} shipment", FACTION(by), NUMBER(price))
 *
 * {0} is an argument as a sentence names it, {0's} its possessive, {0:name} its bare printed name and {0:id}
 * its id. {0:it} and {0:its} are a faction's pronouns as a subject and a possessive. [0:one|many] agrees
 * with a faction, number, list or group. The first capital and the full stop are added on printing.
 */
#ifndef MENTAT_JUDGE_SAY_H
#define MENTAT_JUDGE_SAY_H

#include <string.h>

#include "model/case.h"

typedef enum __attribute__((packed)) ArgKind {
    ARG_NONE,
    ARG_NUMBER,
    ARG_HALVES,
    ARG_WORDS,  /* a string that outlives the judgment */
    ARG_ID,     /* of `vocabulary`; no faction at all is the Bank */
    ARG_IDS,    /* "a, b and c", or "nothing" */
    ARG_FORCES, /* "3 forces and 1 Fedaykin", in the terms of `faction` */
    ARG_CHOICE, /* its answer, in quotes */
} ArgKind;

/* Zero is public. Otherwise only the factions in `seen_by` may know. */
typedef struct Audience {
    bool limited;
    bool sealed; /* only until break_seals() */
    FactionSet seen_by;
} Audience;

typedef struct Arg {
    ArgKind kind;
    Vocabulary vocabulary;
    Faction faction;
    Audience audience; /* to others it reads as "a card", "some" and the like */
    union {
        int number;
        const char *words;
        List ids;
        Group forces;
        const Choice *choice;
    };
} Arg;

/* What a short verdict does with a step or an assumption. One that nobody has marked is shown. */
typedef enum __attribute__((packed)) StepMark {
    MARK_KEY,
    MARK_HEADLINE, /* the headline says as much, and takes over its citations */
    MARK_ROUTINE,  /* no table would dispute it */
} StepMark;

enum { SAY_RULES = 6, SAY_ARGS = 10 };

typedef struct Say {
    Rule rules[SAY_RULES]; /* the unused ones are 0 */
    Ruling ruling;         /* the provisional ruling that it rests on, if any */
    Audience audience;     /* others are not shown the sentence at all */
    StepMark mark;
    bool silent;
    bool ahead; /* a silent one whose rules go to the next step */
    const char *text;
    Arg args[SAY_ARGS];
} Say;

#define SAY_TEXT(words, ...) .text = (words), .args = {__VA_ARGS__}

/*
 * These give a pointer that lasts to the end of the enclosing block, and the body of an `if` is a block even
 * without braces. Cite several rules with RULES().
 */
#define SAY(rule, ...) (&(Say){.rules = {rule}, SAY_TEXT(__VA_ARGS__, {0})})
#define NOTE(...) SAY(NO_RULE, __VA_ARGS__)
#define RULES(...) __VA_ARGS__

/*
 * For a change: CITE has a primitive word the step itself, UNDER adds the rule to the step before, and AHEAD
 * to the step that follows. Each must name a rule.
 */
#define CITE(...) (&(Say){.rules = {__VA_ARGS__}})
#define UNDER(...) (&(Say){.rules = {__VA_ARGS__}, .silent = true})
#define AHEAD(...) (&(Say){.rules = {__VA_ARGS__}, .silent = true, .ahead = true})

/* The catalogue and the case both give NULL for a text that they lack. */
static inline const char *words_or_none(const char *text)
{
    return text ? text : "";
}

#define NUMBER(value) ((Arg){.kind = ARG_NUMBER, .number = (value)})
#define HALVES(value) ((Arg){.kind = ARG_HALVES, .number = (value)})
#define WORDS(text) ((Arg){.kind = ARG_WORDS, .words = words_or_none(text)})
#define NAMED(of, id) ((Arg){.kind = ARG_ID, .vocabulary = (of), .number = (id)})
#define LISTED(of, list) ((Arg){.kind = ARG_IDS, .vocabulary = (of), .ids = (list)})
#define FORCES(owner, group) ((Arg){.kind = ARG_FORCES, .faction = (owner), .forces = (group)})
#define CHOICE(pointer) ((Arg){.kind = ARG_CHOICE, .choice = (pointer)})
#define FACTION(id) NAMED(VOCABULARY_FACTION, id)
#define FACTIONS(set) LISTED(VOCABULARY_FACTION, set_as_list(set))
#define PLACE(id) NAMED(VOCABULARY_PLACE, id)
#define TERRITORY(id) NAMED(VOCABULARY_TERRITORY, id)
#define LEADER(id) NAMED(VOCABULARY_LEADER, id)
#define CARD(id) NAMED(VOCABULARY_CARD, id)
#define CARDS(list) LISTED(VOCABULARY_CARD, list)
#define PHASE(id) NAMED(VOCABULARY_PHASE, id)

static inline bool say_cites(const Say *sentence, Rule rule)
{
    return IDS_HAVE(sentence->rules, SAY_RULES, rule);
}

/* The same template about the same things, whatever the amounts. */
static inline bool says_name_the_same(const Say *a, const Say *b)
{
    if (strcmp(a->text, b->text) != 0)
        return false;
    for (const Arg *x = a->args, *y = b->args; x < a->args + SAY_ARGS; x++, y++)
        if ((x->kind == ARG_ID && x->number != y->number) ||
            (x->kind == ARG_WORDS && y->kind == ARG_WORDS && strcmp(x->words, y->words) != 0))
            return false;
    return true;
}

static inline Arg secret(FactionSet seen_by, Arg arg)
{
    arg.audience = (Audience){.limited = true, .seen_by = seen_by};
    return arg;
}

static inline Say *privately(FactionSet seen_by, Say *sentence)
{
    sentence->audience = (Audience){.limited = true, .seen_by = seen_by};
    return sentence;
}

static inline Say *marked(StepMark mark, Say *sentence)
{
    sentence->mark = mark;
    return sentence;
}

#define routine(sentence) marked(MARK_ROUTINE, sentence)
#define headlined(sentence) marked(MARK_HEADLINE, sentence)

/* Routine only in the ordinary case. The condition must be public wherever the sentence is. */
#define routine_if(ordinary, sentence) marked((ordinary) ? MARK_ROUTINE : MARK_KEY, sentence)

static inline Say *resting_on(Ruling ruling, Say *sentence)
{
    sentence->ruling = ruling;
    return sentence;
}

#endif

/* What a case says that its verdict should be: its `expect`. */
#ifndef MENTAT_INPUT_EXPECTATION_H
#define MENTAT_INPUT_EXPECTATION_H

#include "input/intake.h"
#include "judge/outcome.h"

/* A value that a position or a result should hold. */
typedef struct ExpectedFact ExpectedFact;

struct ExpectedFact {
    const ExpectedFact *parent; /* the record that it is in; NULL at the top */
    const Field *field;
    size_t index;         /* the id within a map; 0 for the whole field */
    size_t record_offset; /* from the top, of the record that has the field */
    bool absent;          /* written as null, false, 0 or [], where that is not simply a value */
    const Node *node;
    ExpectedFact *next;
};

typedef struct ExpectedFacts {
    void *values; /* a Position or a Result that holds what is expected */
    ExpectedFact *first, *last;
} ExpectedFacts;

typedef struct ExpectedId {
    Id id;
    bool flag; /* under `decisive` */
    const Node *node;
} ExpectedId;

typedef struct ExpectedIds {
    ExpectedId *items;
    size_t count;
} ExpectedIds;

/* What a verdict should name, or should not. */
typedef struct ExpectedGrounds {
    ExpectedIds cites, rulings;
    ExpectedIds assumes; /* with no ids: each node has some words of an assumption */
} ExpectedGrounds;

/* All the answers that the open question should offer. */
typedef struct ExpectedOptions {
    Answer *items;
    size_t count;
    const Node *node; /* NULL where any will do */
} ExpectedOptions;

typedef struct Expectation Expectation;

struct Expectation {
    Verdict verdict;
    const Node *verdict_node; /* never NULL */
    ExpectedFacts position, result;
    ChoiceKey pending;
    const Node *pending_node; /* NULL where none is expected */
    const Node *cause;        /* words that an error's text must have; NULL where any will do */
    ExpectedOptions options;
    ExpectedIds violates, decisive;
    ExpectedGrounds named, never;

    /* Those under `readings`, each with the reading that it is for. */
    Expectation *first_other, *next;
    Ruling ruling;
    Reading reading;
};

/*
 * Reads the `expect` of a document into the intake's arena; `*expectation` is NULL if there is none. Short
 * names are decided by the intake's `players`.
 */
bool read_expectation(Intake *in, const Node *document, Expectation **expectation);

#endif

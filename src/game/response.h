/* What a game can wait for, and what is said to it: the two sides of KEY=ANSWER. */
#ifndef MENTAT_GAME_RESPONSE_H
#define MENTAT_GAME_RESPONSE_H

#include "input/intake.h"

typedef enum SubjectKind {
    ABOUT_QUESTION, /* of the action in hand */
    ABOUT_PLAN,     /* `atreides.plan` */
    ABOUT_OCCASION, /* `emperor.bid` */
    ABOUT_GOING_ON, /* `table.go_on`, where the game could not go on by itself */
} SubjectKind;

typedef struct Subject {
    SubjectKind kind;
    ChoiceKey key; /* its `who` for every kind */
    Occasion occasion;
} Subject;

typedef enum Wish {
    WISH_ANSWER, /* the `answer`, the `plan` or the `deed` */
    WISH_PASS,
    WISH_WAIT, /* let the next faction go first */
    WISH_TAKE, /* the first thing that the occasion offers */
    WISH_BID,  /* the answer's `price`; as a standing answer, the most to bid on this card */
    WISH_ASK,  /* no standing answer any more */
} Wish;

typedef struct Response {
    Subject subject;
    Wish wish;
    Answer answer;
    Plan plan;
    const Action *deed;
    bool any_time; /* it does not say which time of asking it is for, as a sentence does not */
} Response;

typedef struct Responses {
    Response *items;
    size_t count;
} Responses;

void responses_add(Responses *responses, const Response *response, Arena *arena);

/* The first ignores which time of asking it is. */
bool subjects_alike(const Subject *a, const Subject *b);
bool subjects_equal(const Subject *a, const Subject *b);

void write_subject(const Subject *subject, Text *out);
void write_response(const Response *response, Text *out);

/* An answer to a question, or a plan, as a sentence. */
void word_answer_given(const Response *response, Text *out);

bool read_response(Intake *in, Entry entry, Response *response);

#endif

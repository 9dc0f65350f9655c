/* A sentence as changes to a case's document, which is then read like any other. */
#ifndef MENTAT_INPUT_SPOKEN_H
#define MENTAT_INPUT_SPOKEN_H

#include "input/intake.h"
#include "talk/reader.h"

/* The sentences of one case, as they are taken in turn. */
typedef struct Speech {
    Node *root;
    Setting setting;
    Statements facts; /* all that they have stated */
    bool has_actions; /* they have stated or amended one */
} Speech;

/* Takes the sentence's facts. Its actions replace the case's, or amend the last. */
bool take_sentence(Intake *in, Speech *speech, const Node *sentence);

/* Takes the case's actions out of it if a sentence is among them, and gives them as a list; otherwise NULL.
 */
const Node *take_out_spoken_actions(Intake *in, Node *root);

/* Puts one of them back, after the others. */
bool put_back_action(Intake *in, Speech *speech, Node *action);

/* Their facts, and the actions as they have been read, in the grammar's own words; NULL if there are none. */
const char *word_understood(const Speech *speech, const Case *proposal, Arena *arena);

/* Fills `error`, with the place of the refused words in a scalar that is its source's whole text. Returns
 * false. */
bool refuse_sentence(const Node *sentence, const Refusal *refusal, Diagnostic *error);

#endif

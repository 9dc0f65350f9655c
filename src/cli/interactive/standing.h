/* The case as it stands in a conversation, and as it stood before each line. */
#ifndef MENTAT_CLI_INTERACTIVE_STANDING_H
#define MENTAT_CLI_INTERACTIVE_STANDING_H

#include "analysis/report.h"
#include "cli/case_options.h"

/* Set the first three. Afterwards close `reader` and free `report`. */
typedef struct Conversation {
    CaseOptions *options;
    Viewer viewer;
    bool full;
    Faction speaker;
    const struct Earlier *earlier; /* NULL if there is nothing to take back */
    bool spoken;                   /* some line has been a sentence */
    bool refused;                  /* the last sentence was */
    CaseReader *reader;
    const Case *proposal; /* NULL if the case cannot be read as it stands, and then `error` says why */
    Diagnostic error;
    Report report; /* of the proposal, if that has an action */
} Conversation;

/* Reads and judges what the command line gives. On failure: false, `error` filled. */
bool take_up_case(Conversation *talk);

bool has_action(const Conversation *talk);

bool has_verdict(const Conversation *talk);

/* NULL unless a question is open that the viewer may know. */
const Pending *open_question(const Conversation *talk);

/* If the case cannot be read with the word: false, `error` filled, and nothing changed. */
bool add_word(Conversation *talk, Words *list, const char *word, Diagnostic *error);

/* A sentence needs no --then where a command line would take it for one, and apply nothing after it. */
Words *list_for(Overrides *overrides, const char *sentence);

/* A --choose outranks every sentence, so it is said as one, which a later line can change. */
void reword_choices(Conversation *talk, size_t kept, Text *sentence);

void take_back(Conversation *talk);

/* The file and the table's rulings stay. */
void forget_all_said(Conversation *talk);

#endif

/*
 * The rule on lines that cuts cases apart, since neither library can go on after a broken one. A case ends
 * before a `---`, a `...` or a Markdown fence that is indented no further than the case. One in brackets ends
 * where its parser says; if that fails, before the next line that starts with `{`.
 */
#ifndef MENTAT_INPUT_SYNTAX_CUT_H
#define MENTAT_INPUT_SYNTAX_CUT_H

#include "input/syntax/input.h"

typedef struct Cutter {
    Input input;
    size_t indent;    /* of the line on which the case starts */
    bool bracketed;   /* the case starts with a bracket */
    bool among_json;  /* so has one since the last separator */
    size_t at, lines; /* how far into the case cut_serve() has come */
} Cutter;

/* Passes blank lines, comments and separators. Returns whether a case follows. */
bool cut_find_case(Cutter *cutter);

/* Gives a parser the next bytes of a case in brackets, and none past a separator. Zero `at` to start over. */
size_t cut_serve(Cutter *cutter, char *into, size_t room);

/* Whether all that has been served is one line, on which the braces close. */
bool cut_served_whole_line(const Cutter *cutter);

/* Whether a case may end after the bracket that closes at `length`: any other text means one too many. */
bool cut_may_end(Cutter *cutter, size_t length);

/* The length of the case by its lines alone, or some length past the limit. */
size_t cut_by_lines(Cutter *cutter);

#endif

/* Sentences in their final words, each with those who are told it. That is how history keeps them. */
#ifndef MENTAT_GAME_TELLING_H
#define MENTAT_GAME_TELLING_H

#include "analysis/view.h"

/* A FactionSet, with a bit for the public and one for the moderator. */
typedef uint32_t Hearers;

enum { THE_PUBLIC = 1, THE_MODERATOR = 1 << FACTION_COUNT, EVERYONE = 2 * THE_MODERATOR - 1 };

#define EACH_HEARER(bit) for (Hearers bit = 1; (bit) <= THE_MODERATOR; (bit) <<= 1)

static inline Hearers hearer_of(Viewer viewer)
{
    return viewer.limited ? 1U << viewer.faction : THE_MODERATOR;
}

static inline Viewer viewer_of(Hearers bit)
{
    return bit == THE_MODERATOR ? ALL_SEEING : (Viewer){true, (Faction)__builtin_ctz(bit)};
}

typedef struct Line {
    const char *text;
    Hearers to;
    Hearers news;       /* those of them who had not been told before */
    bool minor;         /* a post leaves it out */
    const char *rules;  /* ids, with ", " between; may be NULL */
    const char *ruling; /* RULING=READING, if it rests on a provisional one */
} Line;

typedef struct Lines {
    Line *items;
    size_t count;
} Lines;

/* Empties `words`. Joins a line from `first` on that has the same words; adds nothing if there are none. */
void tell_words(Lines *lines, size_t first, Hearers to, Text *words, Arena *arena);

/* In as many wordings as its secrets need, to those among `to` who may hear it. */
void tell_say(Lines *lines, Hearers to, const Say *say, Arena *arena);

/* `earlier` is NULL, or the same action before its last answer. */
Lines tell_steps(const Outcome *outcome, const Outcome *earlier, const Readings *readings, Arena *arena);
Lines tell_headlines(Outcome *outcome, Arena *arena);

/* Whether all that was told of `earlier` is still so. Once plans are revealed, nothing may come before it. */
bool bears_out(const Outcome *outcome, const Outcome *earlier, Arena *arena);

/* The first that this viewer is told; empty if there is none. */
const char *line_for(const Lines *lines, Viewer viewer);

const char *hearer_name(Hearers bit);

/* `all`, `all but atreides moderator`, or `atreides moderator`; and back. */
void write_hearers(Hearers hearers, Text *out);
Hearers read_hearers(const char *text, size_t length);

#endif

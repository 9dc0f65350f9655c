#include "talk/match.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CAPTURES = 40 };

/* Where to go on when a called part has matched. */
typedef struct Return {
    uint32_t instruction;
    const struct Return *outer;
} Return;

typedef struct Matcher {
    const Tokens *tokens;
    long *budget;
    Match match;
    Capture captures[MOST_CAPTURES];
    Matches *found; /* NULL while looking ahead */
} Matcher;

static bool list_holds(const uint16_t *list, uint16_t item)
{
    while (*list && *list != item)
        list++;
    return *list != 0;
}

/* The token after a value for the variable; 0 if there is none here. */
static size_t slot_end(const Tokens *tokens, size_t index, Variable variable)
{
    const VariableInfo *info = &GRAMMAR_VARIABLES[variable];
    const Token *token = &tokens->items[index];
    if (info->takes == TAKES_NAME)
        return token->kind == TOKEN_WORD || token->kind == TOKEN_NUMBER
                   ? mention_at(tokens, index, info->of)->end
                   : 0;
    if (info->takes == TAKES_TEXT)
        return token->kind == TOKEN_TEXT ? index + 1 : 0;
    return token->number && (info->takes == TAKES_HALVES || !strchr(token->number, '.')) ? index + 1 : 0;
}

static void keep(Matcher *matcher, size_t end, size_t capture_count)
{
    Arena *arena = matcher->tokens->arena;
    Matches *found = matcher->found;
    Match match = matcher->match;
    match.end = end;
    match.capture_count = capture_count;
    match.captures = memcpy(arena_take_unzeroed(arena, (capture_count + 1) * sizeof(Capture)),
                            matcher->captures, capture_count * sizeof(Capture));
    found->items = arena_grow(arena, found->items, found->count, sizeof match);
    size_t at = found->count++;
    for (; at && (found->items[at - 1].end < end ||
                  (found->items[at - 1].end == end && found->items[at - 1].phrase > match.phrase));
         at--, --*matcher->budget)
        found->items[at] = found->items[at - 1];
    found->items[at] = match;
}

static bool run(Matcher *matcher, uint32_t next, size_t index, size_t captured, const Return *back);

static bool lies_ahead(Matcher *matcher, uint32_t next, size_t index, size_t captured)
{
    Matches *found = matcher->found;
    matcher->found = NULL;
    const bool matched = run(matcher, next, index, captured, NULL);
    matcher->found = found;
    return matched;
}

/* Tries every way through the code, and keeps each that gets to the end. Returns whether any did. */
static bool run(Matcher *matcher, uint32_t next, size_t index, size_t captured, const Return *back)
{
    const Tokens *tokens = matcher->tokens;
    bool matched = false, going = true;
    while (going && --*matcher->budget > 0 && captured < MOST_CAPTURES &&
           index <= tokens->count + !matcher->found) {
        const Instruction step = GRAMMAR_CODE[next++];
        const size_t here = index < tokens->count ? index : tokens->count;
        switch ((Opcode)step.opcode) {
        case OP_WORD:
            going = list_holds(&GRAMMAR_LISTS[step.operand], tokens->items[here].word);
            index++;
            break;
        case OP_SLOT:
            matcher->captures[captured++] = (Capture){step.variable, false, (uint32_t)here};
            going = (index = slot_end(tokens, here, step.variable)) != 0;
            break;
        case OP_SET:
            matcher->captures[captured++] = (Capture){step.variable, true, step.operand};
            break;
        case OP_FORK:
            matched |= run(matcher, next, index, captured, back);
            next = step.operand;
            break;
        case OP_JUMP:
            next = step.operand;
            break;
        case OP_CALL:
            return run(matcher, step.operand, index, captured, &(Return){next, back}) || matched;
        case OP_RETURN:
            if (!back && matcher->found)
                keep(matcher, index, captured);
            if (!back)
                return true;
            next = back->instruction;
            back = back->outer;
            break;
        case OP_AHEAD:
        case OP_NOT_AHEAD:
            going = lies_ahead(matcher, next, index, captured) == (step.opcode == OP_AHEAD);
            next = step.operand;
            break;
        case OP_AFTER:
            going = here && list_holds(&GRAMMAR_LISTS[step.operand], tokens->items[here - 1].word);
            break;
        case OP_OPENING:
            going = opens_clause(tokens, here);
            break;
        }
    }
    return matched;
}

static void try_phrases(Matcher *matcher, const uint16_t *phrases, bool *tried)
{
    for (; *phrases; phrases++) {
        if (tried[*phrases])
            continue;
        tried[*phrases] = true;
        matcher->match.phrase = &GRAMMAR_PHRASES[*phrases];
        run(matcher, matcher->match.phrase->start, matcher->match.start, 0, NULL);
    }
}

Matches matches_at(const Tokens *tokens, size_t index, long *budget)
{
    Matches found = {0};
    Matcher matcher = {.tokens = tokens, .match.start = index, .found = &found};
    matcher.budget = budget;
    bool tried[MOST_PHRASES] = {0};
    try_phrases(&matcher, &GRAMMAR_LISTS[GRAMMAR_WORDS[tokens->items[index].word].starts], tried);
    for (int variable = 1; variable < VARIABLE_COUNT; variable++) {
        const uint16_t *phrases = &GRAMMAR_LISTS[GRAMMAR_SLOT_STARTS[variable]];
        if (*phrases && slot_end(tokens, index, (Variable)variable))
            try_phrases(&matcher, phrases, tried);
    }
    return found;
}

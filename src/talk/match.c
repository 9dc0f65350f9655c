#include "talk/match.h"

#include <string.h>

enum { MOST_CAPTURES = 40 };

/* Each way in which the code from `start` fits at one token. Phrases share parts, so it is worked out once.
 */
struct Fitting {
    uint32_t start;
    Matches matches;
    const Fitting *next;
};

typedef struct Matcher {
    const Tokens *tokens;
    long *budget;
    size_t start;
    Capture captures[MOST_CAPTURES];
    Matches found;
} Matcher;

static Matches fits_at(const Tokens *tokens, uint32_t start, size_t index, long *budget);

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

static bool is_kept(const Matcher *matcher, size_t end, size_t captured)
{
    for (size_t i = 0; i < matcher->found.count; i++, --*matcher->budget) {
        const Match *kept = &matcher->found.items[i];
        size_t same = 0;
        if (kept->end != end || kept->capture_count != captured)
            continue;
        while (same < captured && kept->captures[same].variable == matcher->captures[same].variable &&
               kept->captures[same].at == matcher->captures[same].at)
            same++;
        if (same == captured)
            return true;
    }
    return false;
}

/* What is kept is charged to the budget by its size, which bounds the memory too. */
static void keep(Matcher *matcher, size_t end, size_t captured)
{
    if (is_kept(matcher, end, captured))
        return;
    Arena *arena = matcher->tokens->arena;
    Matches *found = &matcher->found;
    Capture *captures = arena_take_unzeroed(arena, (captured + 1) * sizeof(Capture));
    memcpy(captures, matcher->captures, captured * sizeof(Capture));
    *ARENA_APPEND(arena, found->items, found->count) = (Match){NULL, matcher->start, end, captures, captured};
    *matcher->budget -= (long)(sizeof(Match) + captured * sizeof(Capture));
}

static void run(Matcher *matcher, uint32_t next, size_t index, size_t captured);

static void run_after_each(Matcher *matcher, Matches parts, uint32_t next, size_t captured)
{
    for (size_t i = 0; i < parts.count; i++) {
        const Match *part = &parts.items[i];
        if (captured + part->capture_count >= MOST_CAPTURES)
            continue;
        memcpy(matcher->captures + captured, part->captures, part->capture_count * sizeof(Capture));
        run(matcher, next, part->end, captured + part->capture_count);
    }
}

/* Tries every way through the code, and keeps each that gets to the end. The last token can be looked at. */
static void run(Matcher *matcher, uint32_t next, size_t index, size_t captured)
{
    const Tokens *tokens = matcher->tokens;
    for (bool going = true; going && --*matcher->budget > 0 && captured < MOST_CAPTURES;) {
        const Instruction step = GRAMMAR_CODE[next++];
        const size_t here = index < tokens->count ? index : tokens->count;
        switch ((Opcode)step.opcode) {
        case OP_WORD:
            going = run_has(&GRAMMAR_LISTS[step.operand], tokens->items[here].word);
            index++;
            break;
        case OP_SLOT:
            matcher->captures[captured++] = (Capture){step.variable, false, (uint32_t)here};
            index = slot_end(tokens, here, step.variable);
            going = index != 0;
            break;
        case OP_SET:
            matcher->captures[captured++] = (Capture){step.variable, true, step.operand};
            break;
        case OP_FORK:
            run(matcher, next, index, captured);
            next = step.operand;
            break;
        case OP_JUMP:
            next = step.operand;
            break;
        case OP_CALL:
            run_after_each(matcher, fits_at(tokens, step.operand, here, matcher->budget), next, captured);
            return;
        case OP_RETURN:
            keep(matcher, index, captured);
            return;
        case OP_AHEAD:
        case OP_NOT_AHEAD:
            going = (fits_at(tokens, next, here, matcher->budget).count > 0) == (step.opcode == OP_AHEAD);
            next = step.operand;
            break;
        case OP_AFTER:
            going = here && run_has(&GRAMMAR_LISTS[step.operand], tokens->items[here - 1].word);
            break;
        case OP_OPENING:
            going = opens_clause(tokens, here);
            break;
        }
    }
}

static Matches all_fits(const Tokens *tokens, uint32_t start, size_t index, long *budget)
{
    Matcher matcher;
    matcher.tokens = tokens;
    matcher.budget = budget;
    matcher.start = index;
    matcher.found = (Matches){0};
    run(&matcher, start, index, 0);
    return matcher.found;
}

static Matches fits_at(const Tokens *tokens, uint32_t start, size_t index, long *budget)
{
    const Fitting **known = &tokens->items[index].fittings[start % FITTING_LISTS];
    for (const Fitting *fitting = *known; fitting; fitting = fitting->next)
        if (fitting->start == start)
            return fitting->matches;
    const Matches matches = all_fits(tokens, start, index, budget);
    Fitting *fitting = arena_take_unzeroed(tokens->arena, sizeof *fitting);
    *fitting = (Fitting){start, matches, *known};
    *known = fitting;
    return matches;
}

static void insert(Matches *matches, Match match, Arena *arena, long *budget)
{
    Match *at = ARENA_APPEND(arena, matches->items, matches->count);
    for (; at > matches->items &&
           (at[-1].end < match.end || (at[-1].end == match.end && at[-1].phrase > match.phrase));
         at--) {
        *at = at[-1];
        --*budget;
    }
    *at = match;
}

Matches matches_at(const Tokens *tokens, size_t index, long *budget)
{
    Matches found = {0};
    bool tried[MOST_PHRASES] = {0};
    for (int variable = NO_VARIABLE; variable < VARIABLE_COUNT; variable++) {
        const uint16_t *phrase = &GRAMMAR_LISTS[variable ? GRAMMAR_SLOT_STARTS[variable]
                                                         : GRAMMAR_WORDS[tokens->items[index].word].starts];
        if (!*phrase || (variable && !slot_end(tokens, index, (Variable)variable)))
            continue;
        for (; *phrase; tried[*phrase++] = true) {
            const Matches fits = tried[*phrase]
                                     ? (Matches){0}
                                     : all_fits(tokens, GRAMMAR_PHRASES[*phrase].start, index, budget);
            for (size_t i = 0; i < fits.count; i++) {
                fits.items[i].phrase = &GRAMMAR_PHRASES[*phrase];
                if (fits.items[i].end <= tokens->count)
                    insert(&found, fits.items[i], tokens->arena, budget);
            }
        }
    }
    return found;
}

#include "talk/refusal.h"

#include <string.h>

#include "talk/values.h"

enum { MOST_QUOTED = 80, SHORTEST_PART = 4 };

static bool ends_clause(const Token *token)
{
    return token->kind == TOKEN_END || (token->kind == TOKEN_MARK && strchr(",;.?-", *token->key));
}

static Stretch rest_of_clause(const Tokens *tokens, size_t index)
{
    const Token *first = &tokens->items[index], *last = first;
    while (last->kind != TOKEN_END && !ends_clause(last + 1))
        last++;
    return (Stretch){first->said.start, last->said.end};
}

/* The places whose names start with the words from `index` on, as three do with "False Wall". */
static const char *places_begun(const Tokens *tokens, size_t index, Stretch *said)
{
    const VocabularyInfo *places = &VOCABULARY_TABLE[VOCABULARY_TERRITORY];
    const char *key = "", *found = NULL;
    for (const Token *token = &tokens->items[index]; token->kind == TOKEN_WORD; token++) {
        key = arena_format(tokens->arena, "%s%s", key, token->key);
        const Meanings whole = vocabulary_meanings(VOCABULARY_TERRITORY, key);
        const char *begun = NULL;
        for (const Spelling *at = whole.first;
             at < places->spellings + places->spelling_count && starts_with(spelling_key(at), key); at++)
            if (!values_have(begun, id_text(VOCABULARY_TERRITORY, at->id)))
                begun = values_plus(begun, id_text(VOCABULARY_TERRITORY, at->id), tokens->arena);
        if (whole.count || !begun)
            return whole.count ? NULL : found;
        found = strlen(key) >= SHORTEST_PART && GRAMMAR_WORDS[token->word].name ? begun : NULL;
        *said = (Stretch){tokens->items[index].said.start, token->said.end};
    }
    return found;
}

/* Looks in the clause where reading stopped for half the name of a place. */
static bool find_half_name(const Tokens *tokens, size_t index, Misfit *misfit)
{
    Attempt attempt = {.tokens = tokens};
    for (; !ends_clause(&tokens->items[index]); index++) {
        const size_t end = mention_at(tokens, index, VOCABULARY_TERRITORY)->end;
        const char *places = end ? NULL : places_begun(tokens, index, &attempt.misfit.said);
        index = end ? end - 1 : index;
        if (is_several(places)) {
            could_be(&attempt, VOCABULARY_TERRITORY, places);
            *misfit = attempt.misfit;
            return true;
        }
    }
    return false;
}

const char *example_sentence(ActionKind kind)
{
    return grammar_text(GRAMMAR_EXAMPLES[kind]);
}

static const char *example_for(ActionKind kind, Arena *arena)
{
    if (*example_sentence(kind))
        return arena_format(arena, "a form that works: %s", example_sentence(kind));
    return arena_format(arena, "say who does what, as in: %s", example_sentence(DO_SHIP));
}

Refusal refusal_for(const char *text, const Tokens *tokens, const Impasse *impasse)
{
    Misfit misfit = impasse->misfit;
    if (!misfit.cause && !find_half_name(tokens, impasse->token, &misfit))
        misfit = (Misfit){.cause = "was not understood", .said = rest_of_clause(tokens, impasse->token)};
    size_t length = misfit.said.end - misfit.said.start;
    length = length < MOST_QUOTED ? length : MOST_QUOTED;
    const char *cause =
        length ? arena_format(tokens->arena, "`%.*s` %s", (int)length, text + misfit.said.start, misfit.cause)
               : arena_format(tokens->arena, "the sentence %s", misfit.cause);
    return (Refusal){cause, misfit.help ? misfit.help : example_for(impasse->kind, tokens->arena),
                     misfit.said, misfit.gravity == MISFIT_AMBIGUOUS};
}

/* What a verdict says, apart from whether it is right. */
#include <string.h>

#include "analysis/warnings.h"
#include "model/variant.h"
#include "output/sentence.h"
#include "selfplay/checks/checks.h"

static bool sentence_found(Inspector *inspector, Property property, const Case *proposal, const Say *say)
{
    Text words = {0};
    word_sentence(say, ALL_SEEING, &words);
    found(&inspector->finding, property, proposal, "it says: %s", text_chars(&words));
    text_free(&words);
    return false;
}

/* A player may name a card of a module that is not in play. The game is then out of reach from there on. */
static bool has_strayed(const Case *proposal, const Outcome *outcome)
{
    Warnings before = find_warnings(&proposal->position, &proposal->readings, ALL_SEEING);
    bool strayed = before.count > 0;
    warnings_free(&before);
    for (size_t i = 0; i < outcome->assumption_count; i++)
        strayed |= outcome->assumptions[i].offset == offsetof(Position, modules);
    return strayed;
}

bool check_no_warning(Inspector *inspector, const Case *proposal, const Outcome *outcome)
{
    Warnings warnings = find_warnings(&outcome->position, &proposal->readings, ALL_SEEING);
    const bool holds = !warnings.count || has_strayed(proposal, outcome) ||
                       sentence_found(inspector, PROPERTY_WARNINGS, proposal, warnings.items);
    warnings_free(&warnings);
    return holds;
}

/* A battle total, which is in halves, can be below zero, and a hand of cards or traitors can be empty. */
static bool is_garbled(const Arg *arg, const Position *position)
{
    switch (arg->kind) {
    case ARG_NUMBER:
        return arg->number < 0;
    case ARG_ID:
        return !arg->number && arg->vocabulary != VOCABULARY_FACTION;
    case ARG_IDS:
        return !arg->ids.count && arg->vocabulary != VOCABULARY_LEADER && arg->vocabulary != VOCABULARY_CARD;
    case ARG_FORCES:
        return arg->forces.elite && !is_variant(position) && elite_namesake(arg->faction) != arg->faction;
    default:
        return arg->kind == ARG_NONE;
    }
}

static bool check_sentence(Inspector *inspector, const Case *proposal, const Say *say)
{
    for (const char *at = say->text; at && (at = strchr(at, '{')); at++)
        if (at[1] >= '0' && at[1] <= '9' && is_garbled(&say->args[at[1] - '0'], &proposal->position))
            return sentence_found(inspector, PROPERTY_SENTENCES, proposal, say);
    return true;
}

bool check_sentences(Inspector *inspector, const Case *proposal, const Outcome *outcome)
{
    const Steps *const all[] = {&outcome->steps, &outcome->violations, &outcome->headlines};
    bool holds =
        outcome->verdict != VERDICT_PENDING || check_sentence(inspector, proposal, &outcome->pending.say);
    for (size_t k = 0; k < sizeof all / sizeof all[0]; k++)
        for (size_t i = 0; i < all[k]->count; i++)
            holds = holds && check_sentence(inspector, proposal, &all[k]->items[i].say);
    for (size_t i = 0; i < outcome->assumption_count; i++)
        holds = holds && check_sentence(inspector, proposal, &outcome->assumptions[i].say);
    return holds;
}

/* Which of the Atreides side's forces that set out are Atreides tokens, and which are Fremen. */
#include "rules/phases/movement/powers.h"
#include "rules/variant/parts.h"

#define KINDS RULE_DUNE_FOR_THREE_ATREIDES_BECOME_FREMEN

/* Riders whose kind was left out are taken to be what the action needs. */
static void check_riders(Judgment *j, Place place, int riders)
{
    const PlaceFacts *facts = &now(j)->board[place];
    const int regular = facts->forces[ATREIDES].regular;
    if (!facts->atreides_tokens_known && riders && riders <= regular) {
        assume(j, &facts->atreides_tokens, NOTE("the riders in {0} are Fremen", PLACE(place)));
        note_atreides_tokens(j, place, least(atreides_tokens_at(now(j), place), regular - riders), true);
    }
    require(j, riders <= regular - atreides_tokens_at(now(j), place),
            SAY(RULES(RULE_FREMEN_WORM_RIDE, RULE_DUNE_FOR_THREE_BASE_RULES),
                "only Fremen ride, and {0} of the regular forces in {1} [0:is|are] Fremen",
                NUMBER(regular - atreides_tokens_at(now(j), place)), PLACE(place)));
}

typedef struct TokenSpan {
    int fewest, most;
} TokenSpan;

/* How many Atreides tokens there can be in one part of the group. */
static TokenSpan tokens_in_part(Judgment *j, const Departure *departure, int part)
{
    const Place place = departure->places[part];
    const int leaving = departure->parts[part].regular, tokens = atreides_tokens_at(now(j), place);
    const int fremen = forces_at(j, ATREIDES, place).regular - tokens;
    return (TokenSpan){least(tokens, leaving - least(leaving, fremen)), least(tokens, leaving)};
}

/* The same for all the parts from `first` on. */
static TokenSpan tokens_from_part(Judgment *j, const Departure *departure, int first)
{
    TokenSpan span = {0};
    for (int i = first; i < departure->count; i++) {
        const TokenSpan part = tokens_in_part(j, departure, i);
        span.fewest += part.fewest;
        span.most += part.most;
    }
    return span;
}

static int choose_within(Judgment *j, TokenSpan span, const Say *text)
{
    bool possible[UINT8_MAX] = {false};
    for (int count = span.fewest; count <= span.most; count++)
        possible[count] = true;
    const int chosen = choose_tokens(j, possible, false, text);
    return chosen > span.fewest ? chosen : span.fewest;
}

/* A sector is asked about only where the group's total leaves its share open. */
static void share_among_sectors(Judgment *j, Departure *departure, int tokens)
{
    for (int i = 0; i < departure->count; i++) {
        const TokenSpan own = tokens_in_part(j, departure, i), rest = tokens_from_part(j, departure, i + 1);
        const int needed = tokens - rest.most;
        const TokenSpan here = {needed > own.fewest ? needed : own.fewest,
                                least(own.most, tokens - rest.fewest)};
        int share = here.fewest;
        if (here.fewest < here.most)
            share = choose_within(j, here,
                                  SAY(KINDS, "how many of the group's Atreides tokens come from {0}?",
                                      PLACE(departure->places[i])));
        departure->atreides_tokens[i] = (uint8_t)share;
        tokens -= share;
    }
}

static void choose_tokens_leaving(Judgment *j, Departure *departure, bool at_fremen_pace)
{
    TokenSpan span = tokens_from_part(j, departure, 0);
    if (at_fremen_pace && span.most)
        span.most = reading(j, RULING_THREE_MIXED_GROUP_RANGE) == READING_FREMEN_LEAD
                        ? least(span.most, group_size(departure->forces) - 1)
                        : 0;
    const int tokens =
        choose_within(j, span,
                      SAY(KINDS, "how many of the {0} regular forces that leave {1} are Atreides tokens?",
                          NUMBER(departure->forces.regular), TERRITORY(departure->territory)));
    share_among_sectors(j, departure, tokens);
}

void name_atreides_tokens(Judgment *j, Faction faction, Departure *departure)
{
    if (faction != ATREIDES || !in_variant(j))
        return;
    const bool rides = current_action(j)->kind == DO_RIDE;
    departure->tokens_presumed = !rides && !peek_claim(j, ATREIDES, QUESTION_TOKENS);
    if (!rides && !departure->tokens_presumed) {
        choose_tokens_leaving(j, departure, false);
        return;
    }
    for (int i = 0; i < departure->count; i++) {
        if (rides)
            check_riders(j, departure->places[i], departure->parts[i].regular);
        else
            departure->atreides_tokens[i] = (uint8_t)tokens_in_part(j, departure, i).fewest;
    }
}

int atreides_among(const Departure *departure)
{
    int count = 0;
    for (int i = 0; i < departure->count; i++)
        count += departure->atreides_tokens[i];
    return count;
}

bool ask_which_tokens_leave(Judgment *j, Departure *departure, bool at_fremen_pace)
{
    if (!departure->tokens_presumed)
        return false;
    stop_if_illegal(j);
    choose_tokens_leaving(j, departure, at_fremen_pace);
    departure->tokens_presumed = false;
    return true;
}

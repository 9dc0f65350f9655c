/*
 * The Atreides side's two kinds of force. Reserves are always Fremen and the dead come back as Fremen, so
 * only the board needs to tell them apart: each place counts its Atreides tokens, and the rest are Fremen.
 */
#include "rules/phases/spice_blow/powers.h"
#include "rules/phases/storm/powers.h"
#include "rules/variant/parts.h"

#define SHELTER RULE_DUNE_FOR_THREE_WORM_PROTECTION

void assume_kinds(Judgment *j, Place place)
{
    const PlaceFacts *facts = &now(j)->board[place];
    const int tokens = atreides_tokens_at(now(j), place);
    if (tokens && !facts->atreides_tokens_known)
        assume(
            j, &facts->atreides_tokens,
            NOTE("{0} of the side's forces in {1} [0:is an Atreides token|are Atreides tokens], not Fremen",
                 NUMBER(tokens), PLACE(place)));
}

/* `possible` has a flag for each count, up to all the Atreides tokens. */
int choose_tokens(Judgment *j, const bool *possible, bool most_by_default, const Say *text)
{
    int fewest = -1, most = 0;
    for (int count = 0; count <= side_info(ATREIDES)->atreides_tokens; count++) {
        fewest = possible[count] && fewest < 0 ? count : fewest;
        most = possible[count] ? count : most;
    }
    const Answer *named = peek_claim(j, ATREIDES, QUESTION_TOKENS);
    if (fewest == most && named && named->terms.token_count != most)
        rule_out(j, ATREIDES, QUESTION_TOKENS, NO_FACTION,
                 SAY(text->rules[0],
                     "exactly {0} of these forces [0:is an Atreides token|are Atreides tokens]",
                     NUMBER(most)));
    if (fewest < 0 || fewest == most)
        return most;
    Ask *q = question(j, ATREIDES, QUESTION_TOKENS, text);
    for (int count = fewest; count <= most; count++)
        if (possible[count])
            offer_terms(q, &(Terms){.token_count = (int16_t)count, .token_count_known = true});
    offer(q, REPLY_PASS);
    const Answer *answer = ask(q);
    return !answer->word ? answer->terms.token_count : most_by_default ? most : fewest;
}

void settle_tokens(Judgment *j)
{
    EACH_PLACE (place) {
        if (!now(j)->board[place].atreides_tokens_known)
            continue;
        note_atreides_tokens(j, place, atreides_tokens_at(now(j), place),
                             now(j)->board[place].forces[ATREIDES].regular > 0);
    }
}

int fremen_in(const Judgment *j, Territory territory)
{
    int count = group_size(forces_in(now(j), fremen_player(j), territory));
    EACH_PLACE_OF (place, territory) {
        count -= in_variant(j) ? atreides_tokens_at(now(j), place) : 0;
    }
    return count;
}

static void kill_atreides_tokens(Judgment *j, Place place, int count, Rule rule, const char *cause)
{
    const int left = atreides_tokens_at(now(j), place) - count;
    if (!count)
        return;
    kill_forces(j, ATREIDES, place, regulars(count),
                SAY(rule, "{0} sends {1} Atreides [1:token|tokens] in {2} to the Tanks", WORDS(cause),
                    NUMBER(count), PLACE(place)));
    note_atreides_tokens(j, place, left, true);
}

static void devour_fremen(Judgment *j, Territory territory, Rule rule)
{
    EACH_PLACE_OF (place, territory) {
        const int spared = atreides_tokens_at(now(j), place);
        const Group fremen = group_minus(forces_at(j, ATREIDES, place), regulars(spared));
        if (group_size(fremen))
            kill_forces(j, ATREIDES, place, fremen,
                        SAY(rule, "the worm devours the {0} Fremen in {1}", NUMBER(group_size(fremen)),
                            PLACE(place)));
    }
}

bool variant_meets_worm(Judgment *j, Faction faction, Territory territory, Rule rule)
{
    if (faction != ATREIDES || !in_variant(j))
        return false;
    const int fremen = fremen_in(j, territory);
    const int atreides = group_size(forces_in(now(j), ATREIDES, territory)) - fremen;
    const int saved = fremen && atreides && advantage(j, ATREIDES, SHELTER) ? least(fremen, atreides) : 0;
    if (atreides)
        say(j, SAY(SHELTER,
                   "with {0} Fremen in {1}, {2} of the {3} Atreides [3:token|tokens] there [2:is|are] saved",
                   NUMBER(fremen), TERRITORY(territory), NUMBER(saved), NUMBER(atreides)));
    int doomed = atreides - saved;
    EACH_PLACE_OF (place, territory) {
        const int here = least(doomed, atreides_tokens_at(now(j), place));
        assume_kinds(j, place);
        kill_atreides_tokens(j, place, here, rule, "the worm");
        doomed -= here;
    }
    if (fremen && advantage(j, ATREIDES, RULE_FREMEN_SHAI_HULUD))
        say(j,
            SAY(RULE_FREMEN_SHAI_HULUD, "the worm does not devour the Fremen in {0}", TERRITORY(territory)));
    else
        devour_fremen(j, territory, rule);
    return true;
}

bool fremen_outlast_atreides(Judgment *j, Faction faction, List *places)
{
    List with_fremen = {0};
    if (faction != ATREIDES || !in_variant(j) || !advanced(j))
        return false;
    for (int i = 0; i < places->count; i++) {
        const Place place = places->items[i];
        assume_kinds(j, place);
        if (group_size(forces_at(j, ATREIDES, place)) > atreides_tokens_at(now(j), place))
            list_append(&with_fremen, place);
    }
    if (!with_fremen.count || !inherits(j, RULE_FREMEN_STORM_LOSSES))
        return false;
    for (int i = 0; i < places->count; i++)
        kill_atreides_tokens(j, places->items[i], atreides_tokens_at(now(j), places->items[i]),
                             RULE_STORM_LOSSES, "the storm");
    *places = with_fremen;
    return true;
}

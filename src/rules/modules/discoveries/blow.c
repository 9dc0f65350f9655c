#include "rules/modules/discoveries/blow.h"

#include "rules/common/devastation.h"
#include "rules/modules/discoveries/reveal.h"
#include "rules/rules.h"

void discovery_destroys(Judgment *j, Territory territory)
{
    const Rule rule = RULE_DISCOVERY_BLOW;
    say(j, UNDER(RULE_EXPANSION_TURN_SPICE_BLOW));
    EACH_IN_SET (faction, factions_in(now(j), territory))
        destroy_forces_in(j, faction, territory, rule, "the Discovery blow");
    destroy_spice_in(j, territory, rule);
}

/* A token of unknown face belongs to the pool of the card that puts tokens where it lies. */
static int unseen_on_board(const Judgment *j, DiscoveryPool pool)
{
    int count = 0;
    EACH_ID (card, VOCABULARY_SPICE_CARD) {
        const SpiceCardInfo *info = spice_card_info(card);
        if (info->found_pool != pool)
            continue;
        EACH_PLACE_OF (place, territory_of(info->found_in)) {
            const PlaceFacts *facts = &now(j)->board[place];
            count += (facts->discovery == DISCOVERY_UNKNOWN) +
                     list_copies(&facts->later_discoveries, DISCOVERY_UNKNOWN);
        }
    }
    return count;
}

/* None if the pool is empty. */
static Discovery draw_token(Judgment *j, DiscoveryPool pool)
{
    const Arg name = NAMED(VOCABULARY_DISCOVERY_POOL, pool);
    const List left = discovery_pool(j, pool);
    if (left.count <= unseen_on_board(j, pool))
        return NO_DISCOVERY;
    const Answer *given = peek_claim(j, NO_FACTION, QUESTION_CHANCE_DISCOVERY);
    Ask *q = question(j, NO_FACTION, QUESTION_CHANCE_DISCOVERY,
                      SAY(RULE_DISCOVERY_PLACEMENT,
                          "which {0:name} token is drawn (`unknown` if nobody has looked)?", name));
    for (int i = 0; i < left.count; i++)
        offer_value(q, left.items[i]);
    if (given && given->terms.discovery == DISCOVERY_UNKNOWN)
        offer_value(q, DISCOVERY_UNKNOWN);
    else if (given && !list_has(&left, given->terms.discovery))
        forbid_value(q, given->terms.discovery,
                     SAY(RULES(RULE_DISCOVERY_PLACEMENT, RULE_DISCOVERY_SETUP),
                         "that token is not in the {0:name} pool", name));
    return ask(q)->terms.discovery;
}

void place_discovery_token(Judgment *j, SpiceCard card)
{
    const Rule rule = RULE_DISCOVERY_PLACEMENT;
    const SpiceCardInfo *info = spice_card_info(card);
    const Arg pool = NAMED(VOCABULARY_DISCOVERY_POOL, info->found_pool);
    const Discovery token = draw_token(j, info->found_pool);
    if (!token) {
        say(j, SAY(rule, "the {0:name} pool is empty, so no token is placed", pool));
        return;
    }
    Position *position =
        amend(j, SAY(rule, "a {0:name} token is laid face down in {1}", pool, PLACE(info->found_in)));
    PlaceFacts *facts = &position->board[info->found_in];
    if (facts->discovery)
        list_add(&facts->later_discoveries, token);
    else
        facts->discovery = token;
}

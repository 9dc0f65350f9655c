/* Harkonnen's free card with each purchase. */
#include "rules/common/hands.h"
#include "rules/modules/homeworlds/state.h"
#include "rules/phases/bidding/purchase.h"
#include "rules/rules.h"
#include "rules/variant/variant.h"

static void occupier_draws(Judgment *j, Faction occupier)
{
    const Rule rule = RULE_HOMEWORLD_GIEDI_PRIME_OCCUPIED;
    Ask *q =
        question(j, occupier, QUESTION_EXTRA_CARD,
                 SAY(rule, "[0:does|do] {0} or {0:its} ally take Harkonnen's free card?", FACTION(occupier)));
    bool has_room = false;
    EACH_IN_SET (faction, set_of(occupier) | set_of(ally(j, occupier))) {
        if (hand_is_full(j, faction))
            continue;
        offer_value(q, faction);
        has_room = true;
    }
    if (!has_room) {
        say(j,
            SAY(rule,
                "{0} [0:occupies|occupy] Giedi Prime, but nobody on {0:its} side has room for the free card",
                FACTION(occupier)));
        waive(j, RULE_HARKONNEN_EXTRA_CARD);
        return;
    }
    if (!advantage(j, HARKONNEN, RULE_HARKONNEN_EXTRA_CARD))
        return;
    const Faction receiver = ask(q)->terms.faction;
    say(j, SAY(RULES(rule, RULE_HARKONNEN_EXTRA_CARD),
               "{0} [0:occupies|occupy] Giedi Prime, so Harkonnen's free card goes to {1}", FACTION(occupier),
               FACTION(receiver)));
    draw_card(j, receiver, rule);
}

void harkonnen_extra_card(Judgment *j, Faction buyer)
{
    const Rule rule = rule_in_force(j, RULE_HARKONNEN_EXTRA_CARD);
    if (buyer != HARKONNEN)
        return;
    const Faction occupier = occupier_of(j, TERRITORY_GIEDI_PRIME);
    if (occupier) {
        occupier_draws(j, occupier);
    } else if (hand_is_full(j, HARKONNEN)) {
        say(j, SAY(RULES(rule, in_variant(j) ? setup_rule(buyer) : RULE_HARKONNEN_HAND_LIMIT),
                   "that purchase has filled Harkonnen's hand, so no free card comes with it"));
        waive(j, rule);
    } else if (advantage(j, HARKONNEN, rule)) {
        say(j, SAY(rule, "a free card comes with each of Harkonnen's purchases"));
        draw_card(j, HARKONNEN, rule);
    }
}

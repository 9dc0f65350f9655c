#include "rules/modules/nexus/collection.h"

#include "rules/modules/nexus/playing.h"
#include "rules/rules.h"

enum { WORTHLESS_PRICE = 2 };

static Card card_to_sell(Judgment *j, Faction holder, Card named)
{
    const Rule rule = RULE_NEXUS_CHOAM_SECRET_ALLY;
    const List *hand = &facts_of(j, holder)->hand;
    Ask *q = NULL;
    for (int i = 0; !named && i < hand->count; i++) {
        if (card_info(hand->items[i])->category != CATEGORY_WORTHLESS)
            continue;
        if (!q)
            q = question(j, holder, QUESTION_DISCARD,
                         SAY(rule, "which Worthless Card [0:does|do] {0} discard?", FACTION(holder)));
        offer_value(q, hand->items[i]);
    }
    const Card card = q ? ask(q)->terms.cards.items[0] : named ? named : CARD_WORTHLESS;
    require(j, card_info(card)->category == CATEGORY_WORTHLESS,
            SAY(rule, "{0} is not a Worthless Card", CARD(card)));
    return card;
}

static bool sell_worthless(Judgment *j, Faction holder, Collection *collection)
{
    const Rule rule = RULE_NEXUS_CHOAM_SECRET_ALLY;
    const Answer *answer = nexus_played(j, holder, rule);
    if (!answer)
        return false;
    discard(j, holder, card_to_sell(j, holder, answer->terms.card), CITE(rule));
    collect_income(j, collection, holder, WORTHLESS_PRICE, CITE(rule));
    return true;
}

void sell_worthless_by_nexus_card(Judgment *j, Collection *collection)
{
    EACH_PLAYER (holder, now(j)) {
        sell_worthless(j, holder, collection);
    }
}

void play_choam_secret_ally(Judgment *j, const Terms *terms)
{
    require_phase(j, PHASE_COLLECTION, RULE_NEXUS_CHOAM_SECRET_ALLY);
    sell_worthless(j, terms->by, &(Collection){0});
    headline(j, NOTE("{0} [0:discards|discard] a Worthless Card for {1} spice", FACTION(terms->by),
                     NUMBER(WORTHLESS_PRICE)));
}

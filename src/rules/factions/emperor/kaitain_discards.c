#include "rules/factions/emperor/kaitain_discards.h"

#include "rules/common/hands.h"
#include "rules/modules/homeworlds/state.h"
#include "rules/modules/skills/spice_banker.h"
#include "rules/rules.h"

enum { PRICE_A_CARD = 2 };

static List cards_to_discard(Judgment *j)
{
    const Answer *claim = claimed(j, EMPEROR, QUESTION_DISCARD);
    if (claim)
        return claim->terms.cards;
    if (!facts_of(j, EMPEROR)->hand.count || !can_afford(j, EMPEROR, PRICE_A_CARD))
        return (List){0};
    Ask *q = question(j, EMPEROR, QUESTION_DISCARD,
                      SAY(RULE_HOMEWORLD_KAITAIN_HIGH,
                          "Kaitain is High: which cards does the Emperor discard, at 2 spice each?"));
    offer_hand(j, q, EMPEROR);
    offer(q, REPLY_PASS);
    accept_any(q);
    return ask(q)->terms.cards;
}

void emperor_discards_on_kaitain(Judgment *j)
{
    const Rule rule = RULE_HOMEWORLD_KAITAIN_HIGH;
    if (!homeworld_in_play(j, TERRITORY_KAITAIN) ||
        (!facts_of(j, EMPEROR)->hand.count && !peek_claim(j, EMPEROR, QUESTION_DISCARD)))
        return;
    if (!homeworld_is_high(j, TERRITORY_KAITAIN)) {
        rule_out(j, EMPEROR, QUESTION_DISCARD, NO_FACTION,
                 SAY(rule, "the Emperor may pay to discard only while Kaitain is High"));
        return;
    }
    const List cards = cards_to_discard(j);
    if (!cards.count)
        return;
    pay(j, EMPEROR, BANK, PRICE_A_CARD * cards.count,
        SAY(rule, "Kaitain is High, and the Emperor pays the Bank {0} spice to discard {1}",
            NUMBER(PRICE_A_CARD * cards.count), CARDS(cards)));
    spice_banker_earns(j, EMPEROR, BANK, PRICE_A_CARD * cards.count);
    for (int i = 0; i < cards.count; i++)
        discard_unplayed(j, EMPEROR, cards.items[i], UNDER(rule));
}

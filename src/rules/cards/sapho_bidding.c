#include "rules/cards/sapho_bidding.h"

#include "rules/phases/bidding/auction.h"
#include "rules/rules.h"

static List moved(List order, Faction faction, bool to_last)
{
    if (!faction || !list_remove(&order, faction))
        return order;
    List result = {0};
    if (!to_last)
        list_append(&result, faction);
    for (int i = 0; i < order.count; i++)
        list_append(&result, order.items[i]);
    if (to_last)
        list_append(&result, faction);
    return result;
}

List order_after_sapho(const Judgment *j, List order)
{
    const PhaseFacts *phase = &now(j)->this_phase;
    return moved(moved(order, phase->bids_first, false), phase->bids_last, true);
}

static PhaseFacts *drink(Judgment *j, Faction faction, bool to_last, const char *span)
{
    discard(j, faction, CARD_JUICE_OF_SAPHO,
            SAY(RULE_CARD_JUICE_OF_SAPHO, "{0} [0:plays|play] Juice of Sapho to go {1} {2}", FACTION(faction),
                WORDS(to_last ? "last" : "first"), WORDS(span)));
    return &amend(j, UNDER(NO_RULE))->this_phase;
}

void sapho_for_bidding_phase(Judgment *j)
{
    EACH_PLAYER (faction, now(j)) {
        const Answer *claim = claimed(j, faction, QUESTION_TURN_ORDER);
        if (claim && claim->word == REPLY_LAST)
            drink(j, faction, true, "in each auction of this phase")->bids_last = faction;
        else if (claim)
            drink(j, faction, false, "in each auction of this phase")->bids_first = faction;
    }
}

void sapho_for_auction(Judgment *j)
{
    EACH_PLAYER (faction, now(j)) {
        const Answer *claim = claimed(j, faction, QUESTION_TURN_ORDER);
        if (!claim)
            continue;
        const bool to_last = claim->word == REPLY_LAST;
        const bool too_late = style_of_sale(j) == STYLE_ONCE_AROUND && to_last
                                  ? list_has(&auction(j)->spoken, faction)
                              : style_of_sale(j) == STYLE_SILENT ? false
                                                                 : bids_are_being_made(j);
        require(j, !too_late,
                SAY(RULE_CARD_JUICE_OF_SAPHO, "the turn that {0} would change has already been taken",
                    FACTION(faction)));
        Auction *sale = &drink(j, faction, to_last, "in this auction")->auction;
        sale->order = moved(sale->order, faction, to_last);
    }
}

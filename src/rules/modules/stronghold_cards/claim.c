#include "rules/modules/stronghold_cards/claim.h"

#include "rules/phases/mentat_pause/victory.h"
#include "rules/rules.h"

static void claim(Judgment *j, StrongholdCard card)
{
    const Rule rule = RULE_STRONGHOLD_CARDS_CLAIM;
    const Territory stronghold = stronghold_card_info(card)->territory;
    const Faction controller = controller_of(j, stronghold);
    EACH_PLAYER (holder, now(j)) {
        if (holder != controller && list_has(&facts_of(j, holder)->stronghold_cards, card))
            list_remove(
                &amend(j, SAY(rule, "{0} no longer [0:controls|control] {1}, and [0:gives|give] up its card",
                              FACTION(holder), TERRITORY(stronghold)))
                     ->factions[holder]
                     .stronghold_cards,
                card);
    }
    if (controller)
        list_include(
            &amend(j, SAY(rule, "{0} [0:controls|control] {1}, and [0:holds|hold] its card for the next turn",
                          FACTION(controller), TERRITORY(stronghold)))
                 ->factions[controller]
                 .stronghold_cards,
            card);
}

void claim_stronghold_cards(Judgment *j)
{
    if (!applies(j, RULE_STRONGHOLD_CARDS_CLAIM))
        return;
    EACH_ID (card, VOCABULARY_STRONGHOLD_CARD) {
        claim(j, card);
    }
}

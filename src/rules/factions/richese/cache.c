#include "rules/factions/richese/cache.h"

#include "rules/common/treachery_deck.h"
#include "rules/phases/bidding/purchase.h"
#include "rules/rules.h"

enum { SPECIAL_KARAMA_PRICE = 3 };

static bool may_be_in_cache(const Judgment *j, Card card)
{
    const FactionFacts *richese = facts_of(j, RICHESE);
    if (richese->cache_known)
        return list_has(&richese->cache, card);
    return card_info(card)->richese_copies && !card_is_located(j, card);
}

bool cache_has_cards(Judgment *j)
{
    const FactionFacts *richese = facts_of(j, RICHESE);
    if (!richese->cache_known)
        assume(j, &richese->cache, NOTE("the Richese cache is not empty, and holds any card taken from it"));
    EACH_ID (card, VOCABULARY_CARD) {
        if (may_be_in_cache(j, card))
            return true;
    }
    return false;
}

static Card pick_from_cache(Judgment *j, Faction picker, Rule why)
{
    Ask *q = question(j, picker, QUESTION_CACHE_CARD,
                      SAY(why, "which card of the cache [0:does|do] {0} pick?", FACTION(picker)));
    EACH_ID (card, VOCABULARY_CARD) {
        if (may_be_in_cache(j, card))
            offer_value(q, (int)card);
    }
    return ask(q)->terms.card;
}

Card take_from_cache(Judgment *j, Faction picker, Card named, Rule why)
{
    if (!cache_has_cards(j))
        refuse(j, SAY(RULES(RULE_RICHESE_CACHE, why), "the Richese cache is empty"));
    const Card card = named && named != CARD_UNKNOWN ? named : pick_from_cache(j, picker, why);
    require(j, may_be_in_cache(j, card),
            SAY(RULES(RULE_RICHESE_CACHE, why), "{0} is not in the Richese cache", CARD(card)));
    list_remove(&amend(j, UNDER(NO_RULE))->factions[RICHESE].cache, card);
    return card;
}

void play_richese_special_karama(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_RICHESE_SPECIAL_KARAMA;
    require_spice(j, terms->by, SPECIAL_KARAMA_PRICE, rule);
    const Answer *answer = special_karama_required(j, RICHESE, rule);
    const bool to_emperor =
        playing(j, EMPEROR) && reading(j, RULING_RICHESE_SPECIAL_KARAMA_PAYEE) == READING_EMPEROR;
    const Faction payee = to_emperor ? card_payee(j, RICHESE) : BANK;
    pay(j, RICHESE, payee, SPECIAL_KARAMA_PRICE, CITE(rule));
    if (payee)
        emperor_was_paid(j, RICHESE, SPECIAL_KARAMA_PRICE);
    const Card card = take_from_cache(j, RICHESE, answer->terms.card, rule);
    const Arg unseen = secret(set_of(RICHESE), CARD(card));
    gain_card(
        j, RICHESE, card,
        SAY(RULES(rule, RULE_RICHESE_CACHE), "Richese takes {0} from its cache without showing it", unseen));
    headline(j, NOTE("Richese spends a Karama and {0} spice to take {1} from its cache",
                     NUMBER(SPECIAL_KARAMA_PRICE), unseen));
}

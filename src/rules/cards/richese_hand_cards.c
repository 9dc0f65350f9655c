/* The Richese cards that move other cards: Distrans, the Nullentropy Box and the Semuta Drug. */
#include "rules/phases/bidding/bidding.h"
#include "rules/rules.h"

enum { BOX_PRICE = 2 };

void play_distrans(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_CARD_DISTRANS;
    const Faction by = terms->by;
    const Faction to = terms->faction;
    if (!to || !terms->gives)
        bad_case(j, &terms->card, NOTE("Distrans needs a card and a receiver"),
                 "add `gives: CARD` and `faction: FACTION`");
    require_card(j, by, CARD_DISTRANS, RULE_CARD_PLAY);
    require_card(j, by, terms->gives, rule);
    require(j, terms->gives != CARD_DISTRANS, SAY(rule, "Distrans hands over another card, not itself"));
    require(j, to != by && taken_as_playing(j, to),
            SAY(rule, "the card must go to another faction in the game"));
    require(j, !bids_are_being_made(j) || reading(j, RULING_DISTRANS_DURING_BID) == READING_SINGLE_BID,
            SAY(rule, "Distrans cannot be played while bids are being made on a card"));
    require_hand_room(j, to, rule);
    give_card(j, by, to, terms->gives, CITE(rule));
    discard(j, by, CARD_DISTRANS, CITE(RULE_CARD_PLAY, rule));
    headline(j, NOTE("{0} [0:hands|hand] {1} to {2} with Distrans", FACTION(by),
                     secret(set_of(by) | set_of(to), CARD(terms->gives)), FACTION(to)));
}

/* Where the pile holds the card, or an unseen one that may be it; -1 if nowhere. */
static int place_in_discards(const Judgment *j, Card card)
{
    const Pile *pile = &now(j)->decks.treachery_discard;
    for (int i = pile->count - 1; i >= 0; i--)
        if (pile->items[i] == card)
            return i;
    return card_is_located(j, card) ? -1 : pile_index(pile, CARD_UNKNOWN);
}

static void take_discard(Judgment *j, Faction by, Card card, const Say *why)
{
    const Decks *decks = &now(j)->decks;
    const int index = place_in_discards(j, card);
    require(j, decks->treachery_discard_known ? index >= 0 : !card_is_located(j, card),
            SAY(why->rules[0], "{0} is not in the discard pile", CARD(card)));
    if (!decks->treachery_discard_known)
        assume(j, &decks->treachery_discard, NOTE("the card taken is in the discard pile"));
    gain_card(j, by, card, why);
    if (index >= 0)
        pile_take(&amend(j, UNDER(why->rules[0]))->decks.treachery_discard, index);
}

/* The card that `terms` names, or else the player's pick among `cards`: any, where those are not `known`. */
static Card card_to_take(Judgment *j, const Terms *terms, Ids cards, bool known, Rule rule)
{
    if (terms->takes)
        return terms->takes;
    Ask *q = question(j, terms->by, QUESTION_TAKE,
                      SAY(rule, "which card [0:does|do] {0} take?", FACTION(terms->by)));
    offer_each(q, cards.items, cards.count);
    if (known && !cards.count)
        refuse(j, SAY(rule, "there is no card for {0} to take", CARD(terms->card)));
    if (!known) {
        offer_value(q, CARD_UNKNOWN);
        accept_any(q);
    }
    return ask(q)->terms.card;
}

static void open_box_in_vain(Judgment *j, Faction by)
{
    const Rule rule = RULE_CARD_NULLENTROPY_BOX;
    make_payment(j, WAY_BANK_FEE, by, BANK, BOX_PRICE, CITE(rule));
    discard(j, by, CARD_NULLENTROPY_BOX,
            SAY(rule, "the pile is empty, and the Nullentropy Box is discarded"));
    headline(j, NOTE("{0} [0:pays|pay] {1} spice, and [0:finds|find] no card to take", FACTION(by),
                     NUMBER(BOX_PRICE)));
}

void play_nullentropy_box(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_CARD_NULLENTROPY_BOX;
    const Faction by = terms->by;
    const Decks *decks = &now(j)->decks;
    require_card(j, by, CARD_NULLENTROPY_BOX, RULE_CARD_PLAY);
    require_spice(j, by, BOX_PRICE, rule);
    if (!terms->takes && decks->treachery_discard_known && !decks->treachery_discard.count &&
        reading(j, RULING_BOX_EMPTY_PILE) == READING_SPENT_FOR_NOTHING) {
        open_box_in_vain(j, by);
        return;
    }
    if (!terms->takes && !decks->treachery_discard_known)
        assume(j, &decks->treachery_discard, routine(NOTE("the discard pile is not empty")));
    require_room_to_exchange(j, by, rule);
    const Card card =
        card_to_take(j, terms, (Ids){decks->treachery_discard.items, decks->treachery_discard.count},
                     decks->treachery_discard_known, rule);
    require(j, card != CARD_NULLENTROPY_BOX, SAY(rule, "the Box cannot take a Nullentropy Box"));
    make_payment(j, WAY_BANK_FEE, by, BANK, BOX_PRICE, CITE(rule));
    const Arg unseen = secret(set_of(by), CARD(card));
    take_discard(
        j, by, card,
        SAY(rule, "{0} [0:searches|search] the discard pile and [0:takes|take] {1}", FACTION(by), unseen));
    discard(j, by, CARD_NULLENTROPY_BOX,
            SAY(rule, "the pile is shuffled, and the Nullentropy Box is discarded on top"));
    headline(j, NOTE("{0} [0:pays|pay] {1} spice to take {2} from the discard pile", FACTION(by),
                     NUMBER(BOX_PRICE), unseen));
}

void play_semuta_drug(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_CARD_SEMUTA_DRUG;
    const Faction by = terms->by;
    const Decks *decks = &now(j)->decks;
    const Pile *pile = &decks->treachery_discard;
    require_card(j, by, CARD_SEMUTA_DRUG, RULE_CARD_PLAY);
    require_room_to_exchange(j, by, rule);
    const int newest = pile->count > 0;
    const Ids offered = decks->just_discarded_known
                            ? (Ids){decks->just_discarded.items, decks->just_discarded.count}
                            : (Ids){pile->items + pile->count - newest, newest};
    if (!decks->just_discarded_known && pile->count > 1)
        assume(j, &decks->just_discarded, NOTE("only the last of the discards is new"));
    const Card card =
        card_to_take(j, terms, offered, decks->just_discarded_known || decks->treachery_discard_known, rule);
    if (decks->just_discarded_known)
        require(j, list_has(&decks->just_discarded, card) || list_has(&decks->just_discarded, CARD_UNKNOWN),
                SAY(rule, "{0} has not just been discarded by another faction", CARD(card)));
    else
        assume(j, &decks->just_discarded, NOTE("another faction has just discarded the card taken"));
    require(j, card != CARD_SEMUTA_DRUG, SAY(rule, "the Semuta Drug cannot take itself"));
    take_discard(j, by, card,
                 SAY(rule, "{0} [0:takes|take] {1}, which has just been discarded", FACTION(by), CARD(card)));
    discard(j, by, CARD_SEMUTA_DRUG, CITE(RULE_CARD_PLAY, rule));
    headline(j, NOTE("{0} [0:takes|take] {1} with the Semuta Drug", FACTION(by), CARD(card)));
}

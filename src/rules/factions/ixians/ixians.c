/* The Ixians, but for the Hidden Mobile Stronghold. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"
#include "rules/phases/bidding/bidding.h"
#include "rules/phases/bidding/powers.h"
#include "rules/phases/collection/powers.h"
#include "rules/phases/movement/powers.h"
#include "rules/phases/revival/powers.h"
#include "rules/phases/setup/powers.h"
#include "rules/phases/setup/setup.h"

/* The Ixians choose their card from the opening deal. */

void ixians_deal(Judgment *j)
{
    const Rule rule = RULE_IXIANS_STARTING_CARD;
    Pile seen = {0};
    Ask *q = question(j, IXIANS, QUESTION_STARTING_CARD,
                      SAY(rule, "which card of the opening deal do the Ixians keep?"));
    for (int i = 0; i < now(j)->players.count; i++) {
        pile_append(&seen, take_top_card(j, rule));
        offer_value(q, seen.items[i]);
    }
    const Card kept = pile_take(&seen, pile_index(&seen, ask(q)->terms.card));
    gain_card(j, IXIANS, kept,
              SAY(rule, "the Ixians look at {0} cards, one for each faction, and keep {1}",
                  NUMBER(now(j)->players.count), secret(set_of(IXIANS), CARD(kept))));
    EACH_IN_SET (faction, players_of(now(j)) & ~set_of(IXIANS)) {
        const Card card =
            deal_from(j, &seen, QUESTION_CHANCE_CARD,
                      SAY(rule, "which of the remaining cards [0:is|are] {0} dealt?", FACTION(faction)));
        gain_card(j, faction, card, CITE(rule));
    }
}

/* The Ixians' advantages in Bidding. */

/* The Betrayal stops the first of the two advantages to come up, unless its `cancels` names the other. */
static bool is_betrayed(Judgment *j, Rule advantage)
{
    EACH_PLAYER (holder, now(j)) {
        const Answer *claim = peek_claim(j, holder, QUESTION_NEXUS_CARD);
        if (claim && (!claim->terms.cancels || claim->terms.cancels == advantage) &&
            nexus_played(j, holder, RULE_NEXUS_IXIANS_BETRAYAL)) {
            say(j,
                SAY(RULES(RULE_NEXUS_IXIANS_BETRAYAL, advantage), "that stops the Ixians' advantage \"{0}\"",
                    WORDS(prose(rule_info(advantage)->title))));
            return true;
        }
    }
    return false;
}

Faction ixian_inspector(Judgment *j)
{
    const Rule rule = RULE_IXIANS_BIDDING;
    if (!playing(j, IXIANS))
        return NO_FACTION;
    const Faction occupier = occupier_of(j, TERRITORY_IX);
    if (occupier)
        return occupier;
    if (!is_betrayed(j, rule) && advantage(j, IXIANS, rule))
        return IXIANS;
    moot(j, IXIANS, QUESTION_PUT_BACK);
    return NO_FACTION;
}

static const Answer *ask_what_goes_back(Judgment *j, Faction inspector, Rule rule)
{
    const List *row = &now(j)->this_phase.row;
    Ask *q = question(j, inspector, QUESTION_PUT_BACK,
                      SAY(rule, "which card [0:does|do] {0} take out, for the top or the bottom of the deck?",
                          FACTION(inspector)));
    for (int i = 0; i < row->count; i++) {
        offer_terms(q, &(Terms){.card = row->items[i], .deck_end = DECK_TOP});
        offer_terms(q, &(Terms){.card = row->items[i], .deck_end = DECK_BOTTOM});
    }
    offer(q, REPLY_PASS);
    if (list_has(row, CARD_UNKNOWN))
        accept_any(q);
    return ask(q);
}

static void put_back(Judgment *j, Faction inspector, Card card, DeckEnd end, Rule rule)
{
    PhaseFacts *phase = &amend(j, AHEAD(rule))->this_phase;
    if (!list_remove(&phase->row, card) &&
        (card_is_located(j, card) || !list_remove(&phase->row, CARD_UNKNOWN)))
        refuse(j, SAY(rule, "{0} is not among the cards drawn", CARD(card)));
    phase->row_shuffled = list_copies(&phase->row, phase->row.items[0]) < phase->row.count;
    put_on_deck(j, card, end,
                SAY(rule, "{0} [0:puts|put] {1} back on the deck, and the rest are shuffled",
                    FACTION(inspector), secret(set_of(inspector), CARD(card))));
    say(j, privately(set_of(inspector), SAY(rule, "it lies at the {0:id}", NAMED(VOCABULARY_DECK_END, end))));
}

void ixians_take_one_out(Judgment *j, Faction inspector)
{
    const Rule rule = inspector == IXIANS ? RULE_IXIANS_BIDDING : RULE_HOMEWORLD_IX_OCCUPIED;
    const List *row = &now(j)->this_phase.row;
    const bool all_unknown = list_copies(row, CARD_UNKNOWN) == row->count;
    if (all_unknown && !now(j)->decks.treachery_known && !peek_claim(j, inspector, QUESTION_PUT_BACK)) {
        list_remove(
            &amend(j, SAY(rule,
                          "one card more is drawn; {0} [0:looks|look] at them all and [0:puts|put] one back",
                          FACTION(inspector)))
                 ->this_phase.row,
            CARD_UNKNOWN);
        return;
    }
    say(j, SAY(rule, "one card more is drawn, and {0} [0:is|are] shown {1}", FACTION(inspector),
               secret(set_of(inspector), CARDS(*row))));
    const Answer *answer = ask_what_goes_back(j, inspector, rule);
    if (answer->word != REPLY_PASS) {
        put_back(j, inspector, answer->terms.card ? answer->terms.card : CARD_UNKNOWN,
                 answer->terms.deck_end ? answer->terms.deck_end : DECK_TOP, rule);
        return;
    }
    List *dealt = &amend(j, AHEAD(rule))->this_phase.row;
    const Card last = dealt->items[--dealt->count];
    dealt->items[dealt->count] = NO_CARD;
    put_on_deck(j, last, DECK_TOP,
                SAY(rule, "{0} [0:makes|make] no use of that, and the extra card goes back on top",
                    FACTION(inspector)));
}

static const char *technology_obstacle(Judgment *j)
{
    if (!applies(j, RULE_IXIANS_TECHNOLOGY))
        return "belongs to the Advanced game";
    if (now(j)->this_phase.technology_used)
        return "works once in a Bidding phase, and the Ixians have had their attempt";
    if (lot_on_sale(j) != LOT_ROW && reading(j, RULING_TECHNOLOGY_RICHESE_AUCTIONS) == READING_ORDINARY_ONLY)
        return "works only on cards of the ordinary auction";
    return holds_any(j, IXIANS) ? NULL : "needs a card in the Ixians' hand";
}

static void swap_card_on_sale(Judgment *j, Card offered)
{
    const Rule rule = RULE_IXIANS_TECHNOLOGY;
    const Card taken = card_on_sale(j);
    remove_card(j, IXIANS, offered,
                SAY(rule, "the Ixians take {0} off the table, and put up {1} from their hand in its place",
                    secret(set_of(IXIANS), CARD(taken)), secret(set_of(IXIANS), CARD(offered))));
    gain_card(j, IXIANS, taken, UNDER(rule));
    put_up(j, lot_on_sale(j), offered, UNDER(rule));
}

void ixian_technology(Judgment *j, bool raised)
{
    const Rule rule = RULE_IXIANS_TECHNOLOGY;
    if (!playing(j, IXIANS))
        return;
    if (!peek_claim(j, IXIANS, QUESTION_TECHNOLOGY) && (!raised || !facts_of(j, IXIANS)->hand.count))
        return;
    const char *obstacle = technology_obstacle(j);
    if (obstacle) {
        rule_out(j, IXIANS, QUESTION_TECHNOLOGY, NO_FACTION, SAY(rule, "Technology {0}", WORDS(obstacle)));
        return;
    }
    Ask *q = question(j, IXIANS, QUESTION_TECHNOLOGY,
                      SAY(rule, "do the Ixians swap a card of their own for the one about to be auctioned?"));
    offer_hand(j, q, IXIANS);
    offer(q, REPLY_PASS);
    const Answer *answer = ask(q);
    if (answer->word == REPLY_PASS) {
        waive(j, rule);
        return;
    }
    PHASE_NOTE(j, technology_used) = true;
    if (!is_betrayed(j, rule) && advantage(j, IXIANS, rule))
        swap_card_on_sale(j, answer->terms.card);
}

static bool ally_redraws(Judgment *j, Faction buyer, Card card, Lot lot)
{
    const Rule rule = RULE_IXIANS_ALLY_REDRAW;
    if (!allied(j, buyer, IXIANS))
        return false;
    if (lot == LOT_CACHE) {
        decline(j, buyer, QUESTION_REDRAW, NO_FACTION,
                SAY(rule, "the Ixians' ally cannot exchange a card sold from the Richese cache"));
        return false;
    }
    if (stopped_unasked(j, IXIANS, rule, buyer, QUESTION_REDRAW))
        return false;
    if (wishes(j, buyer, QUESTION_REDRAW, NO_FACTION, REPLY_USE,
               SAY(rule, "[0:does|do] {0}, as the Ixians' ally, discard {1} and draw another?",
                   FACTION(buyer), secret(set_of(buyer), CARD(card)))))
        return advantage(j, IXIANS, rule);
    waive(j, rule);
    return false;
}

static Rule nexus_redraw(Judgment *j, Faction buyer)
{
    const Rule richese = RULE_NEXUS_RICHESE_SECRET_ALLY;
    if (nexus_played(j, buyer, RULE_NEXUS_IXIANS_SECRET_ALLY))
        return RULE_NEXUS_IXIANS_SECRET_ALLY;
    if (!nexus_is_claimed(j, buyer, richese))
        return NO_RULE;
    if (reading(j, RULING_NEXUS_RICHESE_SECRET_ALLY) != READING_REPLACE_CARD)
        refuse(j, SAY(richese, "the Richese Nexus Card gives a cheap shipment, and does nothing in Bidding"));
    return nexus_played(j, buyer, richese) ? richese : NO_RULE;
}

bool may_redraw(const Judgment *j, Faction buyer, Lot lot)
{
    return (allied(j, buyer, IXIANS) && lot != LOT_CACHE) ||
           nexus_is_claimed(j, buyer, RULE_NEXUS_IXIANS_SECRET_ALLY) ||
           nexus_is_claimed(j, buyer, RULE_NEXUS_RICHESE_SECRET_ALLY);
}

void redraw_purchase(Judgment *j, Faction buyer, Card card, Lot lot)
{
    const Rule rule = ally_redraws(j, buyer, card, lot) ? RULE_IXIANS_ALLY_REDRAW : nexus_redraw(j, buyer);
    if (!rule)
        return;
    if (lot == LOT_CACHE && reading(j, RULING_IXIANS_SECRET_ALLY_CACHE) == READING_BARRED)
        refuse(j, SAY(rule, "a card sold from the Richese cache cannot be exchanged"));
    discard_unplayed(j, buyer, card,
                     SAY(rule, "{0} [0:discards|discard] {1} at once, and the price stays paid",
                         FACTION(buyer), CARD(card)));
    draw_card(j, buyer, rule);
}

/* A Cyborg costs more to revive. */

enum { CYBORG_PRICE = 3 };

int cyborg_price_or(Faction faction, int usual)
{
    return faction == IXIANS ? CYBORG_PRICE : usual;
}

Rule cyborg_price_rule(Faction faction, Group forces)
{
    return faction == IXIANS && forces.elite ? RULE_IXIANS_REVIVAL : NO_RULE;
}

/* How the Ixians move. */

enum { CYBORG_RANGE = 2 };

void ixian_range(const Move *move, Range *range)
{
    if (move->by == IXIANS && move->from.forces.elite)
        *range = (Range){CYBORG_RANGE, RULE_IXIANS_MOVEMENT, IXIANS, NO_RULE};
}

/* Cyborgs and Suboids in battle. */

Group suboid_exchange(Judgment *j, const Side *side, Faction faction, Group lost, Group survivors)
{
    const Rule rule = RULE_IXIANS_SUBOID_EXCHANGE;
    const int most = least(lost.elite, survivors.regular);
    if (faction != IXIANS || !most ||
        (side->faction != IXIANS && reading(j, RULING_OCCUPY_SUBOID_EXCHANGE) == READING_ONLY_WHEN_LEADING) ||
        stopped_unasked(j, IXIANS, rule, IXIANS, QUESTION_EXCHANGE))
        return lost;
    Ask *q = question(
        j, IXIANS, QUESTION_EXCHANGE,
        SAY(rule, "how many lost Cyborgs, up to {0}, do the Ixians save by giving up a Suboid for each?",
            NUMBER(most)));
    for (int count = 0; count <= most; count++)
        offer_value(q, count);
    offer(q, REPLY_PASS);
    const int saved = ask(q)->terms.cyborgs;
    if (!saved)
        waive(j, rule);
    if (!saved || !advantage(j, IXIANS, rule))
        return lost;
    say(j, SAY(rule, "the Ixians give up {0} in place of {1}", FORCES(IXIANS, regulars(saved)),
               FORCES(IXIANS, (Group){.elite = saved})));
    return (Group){.regular = lost.regular + saved, .elite = lost.elite - saved};
}

static bool suboids_at_full_strength(const Levy *levy)
{
    const Rule rule = RULE_NEXUS_IXIANS_CUNNING;
    if (list_has(&now(levy->j)->in_force, rule))
        return true;
    if (!levy_cunning(levy, rule))
        return false;
    if (!is_preview(levy))
        list_include(&amend(levy->j, UNDER(rule))->in_force, rule);
    return true;
}

void raise_cyborgs(Levy *levy)
{
    const Rule rule = RULE_IXIANS_CYBORG_STRENGTH;
    Judgment *j = levy->j;
    Army *army = &levy->army;
    const bool full = suboids_at_full_strength(levy);
    army->ordinary = (Rank){.count = army->ordinary.count, .bare = full ? WHOLE : HALF};
    if (army->ordinary.count)
        explain_strength(levy, SAY(full ? RULE_NEXUS_IXIANS_CUNNING : RULE_IXIANS_SUBOID_STRENGTH,
                                   "each Suboid adds {0}, and needs no spice", HALVES(army->ordinary.bare)));
    if (!army->special.count)
        return;
    if (!is_preview(levy) && is_opposed(j, IXIANS, rule) && advanced(j) &&
        reading(j, RULING_CYBORG_KARAMA_ADVANCED) == READING_BASIC_ONLY)
        refuse(j, SAY(RULES(RULE_CARD_KARAMA_LIMITS, rule),
                      "in the Advanced game a Karama cannot be played against the strength of Cyborgs"));
    if (levy_advantage(levy, rule)) {
        double_strength(&army->special);
        explain_strength(levy, SAY(rule, "each Cyborg counts as two forces"));
    }
}

/* Cyborgs in Spice Collection. */

void explain_cyborg_harvest(Judgment *j, Faction faction, Group forces)
{
    if (faction == IXIANS && forces.elite)
        say(j, SAY(RULE_IXIANS_COLLECTION, "a Cyborg carries 3 spice, with a city or without"));
}

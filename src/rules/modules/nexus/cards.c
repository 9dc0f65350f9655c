/* Drawing and playing Nexus Cards. */
#include "rules/phases/spice_blow/powers.h"
#include "rules/rules.h"

/* Drawing Nexus Cards. */

/* A Nexus Card is known by its faction, so a set of cards is a FactionSet. */
static FactionSet cards_not_held(const Judgment *j)
{
    FactionSet cards = 0;
    EACH_ID (card, VOCABULARY_NEXUS_CARD)
        cards |= set_of(nexus_card_info(card)->faction);
    EACH_PLAYER (holder, now(j))
        cards &= (FactionSet)~set_of(facts_of(j, holder)->nexus_card);
    return cards;
}

static void set_deck(Position *position, FactionSet cards)
{
    position->decks.nexus_deck = set_as_list(cards);
    position->decks.nexus_deck_known = true;
}

static void state_deck(Judgment *j)
{
    if (now(j)->decks.nexus_deck_known)
        return;
    assume(j, &now(j)->decks.nexus_deck,
           NOTE("every Nexus Card that nobody is known to hold is in the deck"));
    set_deck(amend(j, AHEAD(RULE_NEXUS_DECK)), cards_not_held(j));
}

static void assume_none_held_unseen(Judgment *j)
{
    EACH_PLAYER (holder, now(j))
        if (!facts_of(j, holder)->nexus_card_known)
            assume(j, &facts_of(j, holder)->nexus_card,
                   NOTE("{0} [0:holds|hold] none of the Nexus Cards that are shuffled", FACTION(holder)));
}

static Faction draw_one(Judgment *j, Faction who, Rule rule)
{
    FactionSet deck = set_from_list(&now(j)->decks.nexus_deck) & cards_not_held(j);
    if (!deck) {
        say(j,
            SAY(RULE_NEXUS_DECK, "the Nexus Deck is empty, and its discards are shuffled to make a new one"));
        assume_none_held_unseen(j);
        deck = cards_not_held(j);
    }
    Ask *q = question_about(j, NO_FACTION, QUESTION_CHANCE_NEXUS_CARD, who,
                            SAY(RULE_NEXUS_DECK, "which Nexus Card [0:does|do] {0} draw?", FACTION(who)));
    EACH_IN_SET (card, deck)
        offer_value(q, card);
    const Faction card = ask(q)->terms.nexus_card;
    Position *position =
        amend(j, SAY(RULES(rule, RULE_NEXUS_DECK), "{0} [0:draws|draw] a Nexus Card", FACTION(who)));
    set_deck(position, deck & (FactionSet)~set_of(card));
    position->factions[who].nexus_card = card;
    position->factions[who].nexus_card_known = true;
    say(j, privately(set_of(who), SAY(RULE_NEXUS_HOLDING, "it is the {0:name} card, which is kept secret",
                                      FACTION(card))));
    return card;
}

static void discard_held(Judgment *j, Faction who, Rule rule)
{
    amend(j, SAY(rule, "{0} [0:discards|discard] {0:its} Nexus Card to draw another", FACTION(who)))
        ->factions[who]
        .nexus_card = NO_FACTION;
}

/* From a deck that is unknown, unless a choice or the seed says what comes up. */
static bool draws_unseen(Judgment *j, Faction who)
{
    if (now(j)->decks.nexus_deck_known || is_seeded(j) ||
        peek_claim(j, NO_FACTION, QUESTION_CHANCE_NEXUS_CARD) || peek_claim(j, who, QUESTION_NEXUS_REDRAW))
        return false;
    if (facts_of(j, who)->nexus_card)
        discard_held(j, who, RULE_NEXUS_HOLDING);
    amend(j, SAY(RULES(RULE_NEXUS_DRAW, RULE_NEXUS_HOLDING),
                 "{0} [0:draws|draw] a Nexus Card, and [0:keeps|keep] it secret", FACTION(who)))
        ->factions[who]
        .nexus_card_known = false;
    return true;
}

static void offer_draw(Judgment *j, Faction who)
{
    if (!wishes(j, who, QUESTION_NEXUS_DRAW, NO_FACTION, REPLY_DRAW,
                SAY(RULE_NEXUS_DRAW, "[0:does|do] {0} draw a Nexus Card, giving up any already held?",
                    FACTION(who))))
        return;
    if (draws_unseen(j, who))
        return;
    state_deck(j);
    if (facts_of(j, who)->nexus_card)
        discard_held(j, who, RULE_NEXUS_HOLDING);
    if (draw_one(j, who, RULE_NEXUS_DRAW) != who) {
        feign_question(
            j, who, QUESTION_NEXUS_REDRAW,
            SAY(RULE_NEXUS_REDRAW, "the card is not {0's} own, so {0:it} can only pass", FACTION(who)));
        moot(j, who, QUESTION_NEXUS_REDRAW);
    } else if (wishes(j, who, QUESTION_NEXUS_REDRAW, NO_FACTION, REPLY_DRAW,
                      SAY(RULE_NEXUS_REDRAW, "[0:does|do] {0} exchange {0:its} own card for the next?",
                          FACTION(who)))) {
        discard_held(j, who, RULE_NEXUS_REDRAW);
        draw_one(j, who, RULE_NEXUS_REDRAW);
    }
}

static bool there_was_a_nexus(Judgment *j)
{
    const PhaseFacts *phase = &now(j)->this_phase;
    if (phase->nexus_known || phase->earlier_nexus)
        return phase->nexus || phase->earlier_nexus;
    bool wanted = false;
    EACH_PLAYER (faction, now(j))
        wanted |= peek_claim(j, faction, QUESTION_NEXUS_DRAW) && !is_first_turn(j);
    assume(j, &phase->nexus, NOTE("there was {0} Nexus in this phase", WORDS(wanted ? "a" : "no")));
    return wanted;
}

static FactionSet unallied_players(const Judgment *j)
{
    FactionSet unallied = 0;
    EACH_PLAYER (faction, now(j))
        if (!ally(j, faction))
            unallied |= set_of(faction);
    return unallied;
}

static void rule_out_draws(Judgment *j, FactionSet factions, const Say *why)
{
    EACH_IN_SET (faction, factions)
        rule_out(j, faction, QUESTION_NEXUS_DRAW, NO_FACTION, why);
}

/* No rule orders the draws, and the odds are the same in any order. */
void draw_nexus_cards(Judgment *j)
{
    const Rule rule = RULE_NEXUS_DRAW;
    if (!module(j, MODULE_NEXUS_CARDS))
        return;
    const FactionSet players = players_of(now(j)), unallied = unallied_players(j);
    if (!there_was_a_nexus(j)) {
        rule_out_draws(j, players, SAY(rule, "Nexus Cards are drawn only after a Nexus, and there was none"));
    } else if (unallied == players) {
        const Say *why = SAY(rule, "no alliance exists, so nobody draws a Nexus Card");
        say(j, why);
        rule_out_draws(j, players, why);
    } else {
        rule_out_draws(j, players & (FactionSet)~unallied,
                       SAY(rule, "a faction that has an ally draws no Nexus Card"));
        if (unallied)
            say(j, SAY(RULES(rule, RULE_EXPANSION_TURN_SPICE_BLOW),
                       "with the alliances settled, {0} may draw a Nexus Card", FACTIONS(unallied)));
        EACH_IN_SET (faction, unallied)
            offer_draw(j, faction);
    }
}

/* Playing a Nexus Card. Each effect lives with the phase in which it is used. */

/* NULL for a faction that has no Nexus Card. */
static const NexusCardInfo *card_of(Faction faction)
{
    EACH_ID (card, VOCABULARY_NEXUS_CARD) {
        if (nexus_card_info(card)->faction == faction)
            return nexus_card_info(card);
    }
    return NULL;
}

static Faction card_with(Rule effect)
{
    EACH_ID (card, VOCABULARY_NEXUS_CARD) {
        const NexusCardInfo *info = nexus_card_info(card);
        if (effect == info->betrayal || effect == info->cunning || effect == info->secret_ally)
            return info->faction;
    }
    return NO_FACTION;
}

static Rule effect_in_hand(const Judgment *j, Faction holder, Faction card)
{
    const NexusCardInfo *info = card_of(card);
    if (!info)
        return NO_RULE;
    return holder == card ? info->cunning : playing(j, card) ? info->betrayal : info->secret_ally;
}

Rule nexus_effect(Judgment *j, Faction holder, Faction card)
{
    const Rule effect = effect_in_hand(j, holder, card);
    if (!effect)
        bad_case(j, NULL, NOTE("the game has no {0:name} Nexus Card", FACTION(card)), NULL);
    return effect;
}

static bool is_played_alone(const Judgment *j, Faction holder, Faction card)
{
    const Action *action = current_action(j);
    return action->kind == DO_PLAY && action->terms.by == holder && action->terms.nexus_card == card;
}

/* Each field of a claim belongs to one card, and so tells which an unstated one is. */
static bool terms_fit(const Terms *terms, Faction card)
{
    return (!terms->no_field || card == RICHESE) && (!terms->card || card == CHOAM) &&
           (!terms->cancels || card == IXIANS);
}

bool nexus_is_claimed(const Judgment *j, Faction holder, Rule effect)
{
    if (current_action(j)->kind != DO_PLAY && !peek_claim(j, holder, QUESTION_NEXUS_CARD))
        return false;
    const Faction card = card_with(effect);
    const FactionFacts *facts = facts_of(j, holder);
    if (effect_in_hand(j, holder, card) != effect)
        return false;
    const Answer *claim = peek_claim(j, holder, QUESTION_NEXUS_CARD);
    return is_played_alone(j, holder, card) ||
           (claim && (facts->nexus_card_known ? facts->nexus_card == card : terms_fit(&claim->terms, card)));
}

static void check_holding(Judgment *j, Faction holder, Faction card)
{
    const FactionFacts *facts = facts_of(j, holder);
    if (!module(j, MODULE_NEXUS_CARDS))
        assume(j, &now(j)->modules, NOTE("Nexus Cards are in play, since the case uses one"));
    if (!facts->nexus_card_known)
        assume(j, &facts->nexus_card,
               NOTE("{0} [0:holds|hold] the {1:name} Nexus Card", FACTION(holder), FACTION(card)));
    require(j, !facts->nexus_card_known || facts->nexus_card == card,
            SAY(RULE_NEXUS_HOLDING, "{0} [0:does|do] not hold the {1:name} Nexus Card", FACTION(holder),
                FACTION(card)));
    require(j, !ally(j, holder),
            SAY(RULE_NEXUS_ALLIANCE, "{0} [0:has|have] an ally, and so no Nexus Card", FACTION(holder)));
}

bool karama_may_stop_nexus_card(Judgment *j, Rule effect)
{
    const Faction card = card_with(effect);
    if (!card)
        return false;
    const bool like_advantage = effect == RULE_NEXUS_BENE_GESSERIT_SECRET_ALLY ||
                                (effect == card_of(card)->cunning && card != TLEILAXU);
    const Reading reach = reading(j, RULING_NEXUS_CARD_KARAMA);
    return reach == READING_ANY_EFFECT || (reach == READING_CUNNING_AND_VOICE && like_advantage);
}

static bool is_stopped(Judgment *j, Faction holder, Rule effect)
{
    if (is_cancelled(j, holder, effect))
        return !advantage(j, holder, effect);
    if (!karama_is_aimed_at(j, effect))
        return false;
    if (!karama_may_stop_nexus_card(j, effect))
        refuse(j, SAY(RULES(RULE_CARD_KARAMA_LIMITS, RULE_NEXUS_USE),
                      "a Karama cannot stop this effect of a Nexus Card"));
    return karama_stops(j, holder, effect);
}

const Answer *nexus_played(Judgment *j, Faction holder, Rule effect)
{
    static const Answer USE = {.word = REPLY_USE};
    if (!nexus_is_claimed(j, holder, effect))
        return NULL;
    const Faction card = card_with(effect);
    const Answer *answer = claimed(j, holder, QUESTION_NEXUS_CARD);
    const char *role = holder == card ? "Cunning" : playing(j, card) ? "Betrayal" : "Secret Ally";
    check_holding(j, holder, card);
    FactionFacts *facts =
        &amend(j, SAY(RULES(effect, RULE_NEXUS_USE, RULE_NEXUS_ROLE),
                      "{0} [0:plays|play] the {1:name} Nexus Card as {2}, and [0:discards|discard] it",
                      FACTION(holder), FACTION(card), WORDS(role)))
             ->factions[holder];
    facts->nexus_card = NO_FACTION;
    facts->nexus_card_known = true;
    if (holder != card && !playing(j, card))
        say(j,
            routine(SAY(RULE_NEXUS_SECRET_ALLY,
                        "that is no alliance: {0} [0:gains|gain] only what the card says", FACTION(holder))));
    if (is_stopped(j, holder, effect))
        return NULL;
    return answer ? answer : &USE;
}

void nexus_required(Judgment *j, Faction holder, Rule effect)
{
    if (nexus_is_claimed(j, holder, effect) && !nexus_played(j, holder, effect))
        prevent(j, NOTE("a Karama stops {0's} Nexus Card", FACTION(holder)));
}

Faction nexus_betrayal(Judgment *j, Rule effect)
{
    EACH_PLAYER (holder, now(j)) {
        if (nexus_played(j, holder, effect))
            return holder;
    }
    return NO_FACTION;
}

void note_unstated_nexus_cards(Judgment *j)
{
    const Action *action = current_action(j);
    for (size_t i = 0; i < action->choice_count; i++) {
        const Choice *choice = &action->choices[i];
        const FactionFacts *facts = facts_of(j, choice->key.who);
        if (choice->key.question == QUESTION_NEXUS_CARD && choice->answer.word != REPLY_PASS &&
            !facts->nexus_card_known)
            assume(
                j, &facts->nexus_card,
                NOTE("{0's} Nexus Card is the first whose effect fits the action", FACTION(choice->key.who)));
    }
}

void audit_nexus_cards(Judgment *j)
{
    EACH_PLAYER (holder, now(j)) {
        const FactionFacts *facts = facts_of(j, holder);
        if (!peek_claim(j, holder, QUESTION_NEXUS_CARD))
            continue;
        if (!facts->nexus_card_known) {
            assume(j, &facts->nexus_card,
                   NOTE("{0's} Nexus Card is not one that does anything in this action", FACTION(holder)));
            continue;
        }
        if (!facts->nexus_card) {
            rule_out(j, holder, QUESTION_NEXUS_CARD, NO_FACTION,
                     SAY(RULES(RULE_NEXUS_HOLDING, RULE_NEXUS_USE), "{0} [0:holds|hold] no Nexus Card",
                         FACTION(holder)));
            continue;
        }
        const Rule effect = nexus_effect(j, holder, facts->nexus_card);
        rule_out(j, holder, QUESTION_NEXUS_CARD, NO_FACTION,
                 SAY(RULES(RULE_NEXUS_ROLE, effect),
                     "in {0's} hands the card is \"{1}\", which does nothing in this action", FACTION(holder),
                     secret(set_of(holder), WORDS(prose(rule_info(effect)->title)))));
    }
}

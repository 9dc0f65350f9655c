#include "rules/common/karama.h"

#include <string.h>

#include "rules/rules.h"

static Arg title_of(Rule rule)
{
    return WORDS(prose(rule_info(rule)->title));
}

List karama_cards(Judgment *j, Faction who)
{
    const List *hand = &facts_of(j, who)->hand;
    List cards = {0};
    for (int i = 0; i < hand->count; i++) {
        const Card card = hand->items[i];
        if (card == CARD_KARAMA || (card == CARD_TRUTHTRANCE && occupies_shrine(j, who)) ||
            (who == BENE_GESSERIT && card_info(card)->category == CATEGORY_WORTHLESS && advanced(j)))
            list_add(&cards, card);
    }
    return cards;
}

bool known_to_hold_karama(Judgment *j, Faction who)
{
    return karama_cards(j, who).count > 0 && !list_has(&now(j)->this_phase.karama_barred, who);
}

/* From a hand that shows none: a Karama, or what stands in for one once every Karama is known to be
 * elsewhere. */
static Card unseen_karama(Judgment *j, Faction who)
{
    const FactionFacts *facts = facts_of(j, who);
    if ((facts->hand_known && !list_has(&facts->hand, CARD_UNKNOWN)) || !card_is_located(j, CARD_KARAMA))
        return CARD_KARAMA;
    if (who == BENE_GESSERIT && advanced(j))
        return CARD_WORTHLESS;
    return occupies_shrine(j, who) ? CARD_TRUTHTRANCE : CARD_KARAMA;
}

/* Unless the case names another card, a real Karama is spent before anything that stands in for one. */
static Card card_for_karama(Judgment *j, Faction who)
{
    const Answer *named = claimed(j, who, QUESTION_KARAMA_CARD);
    if (named)
        return named->terms.card;
    const List cards = karama_cards(j, who);
    if (!cards.count)
        return unseen_karama(j, who);
    if (list_has(&cards, CARD_KARAMA))
        return CARD_KARAMA;
    Ask *q = question(j, who, QUESTION_KARAMA_CARD,
                      SAY(RULE_CARD_KARAMA, "which card [0:does|do] {0} play as a Karama?", FACTION(who)));
    offer_each(q, cards.items, cards.count);
    /* Asking only where there is a choice would tell the table of a second such card. */
    if (is_live(j))
        insist(q);
    return ask(q)->terms.card;
}

/* The card that a faction goes to play, as far as can be told without asking. */
static Card likely_karama(Judgment *j, Faction who)
{
    const Answer *named = peek_claim(j, who, QUESTION_KARAMA_CARD);
    const List cards = karama_cards(j, who);
    if (named)
        return named->terms.card;
    if (!cards.count)
        return unseen_karama(j, who);
    return list_has(&cards, CARD_KARAMA) ? CARD_KARAMA : cards.items[0];
}

static Way way_as_karama(Card card)
{
    return card == CARD_KARAMA        ? WAY_KARAMA
           : card == CARD_TRUTHTRANCE ? WAY_SHRINE_KARAMA
                                      : WAY_WORTHLESS_KARAMA;
}

/* After Kull Wahad. Which card it was matters only if it may have been a Worthless one. */
static void keep_stopped_card(Judgment *j, const Spending *spending, Card card)
{
    const Faction who = spending->by;
    if (who == BENE_GESSERIT && card_info(spending->card)->category == CATEGORY_WORTHLESS &&
        reading(j, RULING_KULL_WAHAD_WORTHLESS) == READING_DISCARDED)
        discard_unplayed(j, who, card ? card : card_for_karama(j, who),
                         SAY(RULES(RULE_CHOAM_KULL_WAHAD, RULE_BENE_GESSERIT_WORTHLESS_KARAMA),
                             "the Worthless Card is discarded all the same"));
    else
        say(j, SAY(RULE_CHOAM_KULL_WAHAD, "{0} [0:keeps|keep] the card", FACTION(who)));
}

/* `card` is NO_CARD where the case leaves it to the hand. */
static bool spend_as_karama(Judgment *j, Faction who, Card card, const Say *why)
{
    const Card likely = card ? card : likely_karama(j, who);
    Spending spending = {.way = way_as_karama(likely), .by = who, .card = likely};
    if (card || !karama_cards(j, who).count)
        require_card(j, who, likely, RULE_CARD_KARAMA);
    if (!declare_card(j, &spending)) {
        keep_stopped_card(j, &spending, card);
        return false;
    }
    spending.card = card ? card : card_for_karama(j, who);
    spending.way = way_as_karama(spending.card);
    if (spending.way == WAY_SHRINE_KARAMA)
        use_shrine(j, who, spending.card, CARD_KARAMA);
    if (spending.way != WAY_WORTHLESS_KARAMA)
        return spend_card(j, &spending, why);
    if (!spend_worthless_as_karama(j, &spending))
        return false;
    say(j, why);
    return true;
}

bool spend_karama(Judgment *j, Faction who, const Say *why)
{
    return spend_as_karama(j, who, NO_CARD, why);
}

static int cancellation_index(const Judgment *j, Faction owner, Rule rule)
{
    for (int i = 0; i < now(j)->cancelled_count; i++) {
        const Cancellation *entry = &now(j)->cancelled[i];
        if (entry->rule == rule && (!entry->faction || entry->faction == owner))
            return i;
    }
    return -1;
}

bool is_cancelled(const Judgment *j, Faction owner, Rule rule)
{
    return cancellation_index(j, owner, rule) >= 0;
}

void remember_cancelled(Judgment *j, Faction owner, Rule rule, Span until)
{
    if (is_cancelled(j, owner, rule))
        return;
    if (now(j)->cancelled_count == COUNT_OF(now(j)->cancelled))
        bad_case(j, now(j)->cancelled, NOTE("too many advantages are cancelled at once"), NULL);
    Position *position = amend(j, UNDER(rule));
    position->cancelled[position->cancelled_count++] = (Cancellation){rule, owner, until};
}

static void forget_cancellation(Position *position, int index)
{
    const int later = --position->cancelled_count - index;
    memmove(&position->cancelled[index], &position->cancelled[index + 1],
            (size_t)later * sizeof(Cancellation));
    memset(&position->cancelled[position->cancelled_count], 0, sizeof(Cancellation));
}

void restore_advantages(Judgment *j, Span ended)
{
    for (int i = now(j)->cancelled_count - 1; i >= 0; i--) {
        const Cancellation entry = now(j)->cancelled[i];
        if (ended == SPAN_TURN || entry.until != SPAN_TURN)
            forget_cancellation(
                amend(j, SAY(RULE_CARD_KARAMA, "the Karama against \"{0}\" runs out", title_of(entry.rule))),
                i);
    }
}

bool karama_is_aimed_at(const Judgment *j, Rule rule)
{
    const Action *action = current_action(j);
    for (size_t i = 0; i < action->choice_count; i++)
        if (action->choices[i].key.question == QUESTION_KARAMA &&
            (list_has(&action->choices[i].answer.terms.rules, rule) ||
             list_has(&action->choices[i].answer.terms.rules, printed_rule(j, rule))))
            return true;
    return false;
}

static bool play_against(Judgment *j, Faction who, Card card, Faction owner, Rule rule)
{
    require(j, who != owner,
            SAY(RULE_CARD_KARAMA, "a Karama stops another faction's advantage, not {0's} own", FACTION(who)));
    return spend_as_karama(j, who, card,
                           SAY(RULES(RULE_CARD_KARAMA, rule),
                               "{0} [0:plays|play] a Karama against {1's} advantage \"{2}\"", FACTION(who),
                               FACTION(owner), title_of(rule)));
}

static Faction next_karama_against(Judgment *j, Rule rule, Faction passed_over)
{
    const Faction who = claim_naming_against(j, QUESTION_KARAMA, rule, passed_over);
    return who ? who : claim_naming_against(j, QUESTION_KARAMA, printed_rule(j, rule), passed_over);
}

/* The owner's own Karama comes last, since it may be meant for an opponent who has the same advantage. */
static Faction next_karama_player(Judgment *j, Faction owner, Rule rule)
{
    const Faction other = next_karama_against(j, rule, owner);
    return other ? other : next_karama_against(j, rule, NO_FACTION);
}

bool karama_stops(Judgment *j, Faction owner, Rule rule)
{
    for (Faction who; (who = next_karama_player(j, owner, rule));)
        if (play_against(j, who, NO_CARD, owner, rule))
            return true;
    return false;
}

static Span span_of(Rule rule)
{
    return rule_info(rule)->karama_stops == STOPPED_TURN ? SPAN_TURN : SPAN_PHASE;
}

bool advantage(Judgment *j, Faction owner, Rule rule)
{
    const Stopped stopped = rule_info(rule)->karama_stops;
    const int earlier = cancellation_index(j, owner, rule);
    if (!inherits(j, rule))
        return false;
    if (earlier >= 0) {
        Position *position = amend(j, SAY(RULES(RULE_CARD_KARAMA, rule),
                                          "an earlier Karama has stopped {0's} advantage \"{1}\"",
                                          FACTION(owner), title_of(rule)));
        if (stopped == STOPPED_USE && position->cancelled[earlier].until != SPAN_TURN)
            forget_cancellation(position, earlier);
        waive(j, rule);
        return false;
    }
    if (!stopped || !karama_stops(j, owner, rule))
        return true;
    if (stopped != STOPPED_USE)
        remember_cancelled(j, owner, rule, span_of(rule));
    return false;
}

bool stopped_unasked(Judgment *j, Faction owner, Rule rule, Faction who, Question which)
{
    const Action *action = current_action(j);
    for (size_t i = 0; i < action->choice_count; i++)
        if (action->choices[i].key.who == who && action->choices[i].key.question == which)
            return false;
    return karama_is_aimed_at(j, rule) && !advantage(j, owner, rule);
}

void advantage_required(Judgment *j, Faction owner, Rule rule)
{
    require_inherited(j, rule);
    if (is_cancelled(j, owner, rule))
        refuse(j, SAY(RULES(rule, RULE_CARD_KARAMA), "a Karama has stopped {0's} advantage \"{1}\"",
                      FACTION(owner), title_of(rule)));
    if (!karama_stops(j, owner, rule))
        return;
    say(j, SAY(RULE_CARD_KARAMA_RETAKE, "nothing of the action happens, and the Karama stays spent"));
    remember_cancelled(j, owner, rule, span_of(rule));
    prevent(j, NOTE("a Karama stops {0's} advantage \"{1}\", so nothing happens", FACTION(owner),
                    title_of(rule)));
}

bool is_played_for_special_karama(const Judgment *j, const Terms *terms)
{
    const bool may_serve =
        terms->card == CARD_KARAMA || (terms->card == CARD_TRUTHTRANCE && !terms->asks && !terms->cancels);
    return may_serve && peek_claim(j, terms->by, QUESTION_SPECIAL_KARAMA);
}

const Answer *special_karama(Judgment *j, Faction who, Rule rule)
{
    /* Only a `play` both names a card and claims a special power. */
    const Card stand_in = current_action(j)->terms.card == CARD_TRUTHTRANCE ? CARD_TRUTHTRANCE : NO_CARD;
    const Answer *answer = claimed(j, who, QUESTION_SPECIAL_KARAMA);
    if (!answer)
        return NULL;
    require_inherited(j, rule);
    require(j, advanced(j),
            SAY(RULES(RULE_CARD_KARAMA_SPECIAL, rule, RULE_TURN_ADVANCED_GAME),
                "special Karama powers belong to the Advanced game"));
    require(j, !facts_of(j, who)->special_karama_used && !variant_karama_is_spent(j, who),
            SAY(RULES(RULE_CARD_KARAMA_SPECIAL, rule),
                "{0} [0:has|have] already used {0:its} special Karama power", FACTION(who)));
    require(j, stand_in || karama_cards(j, who).count || holds(j, who, likely_karama(j, who)),
            privately(set_of(who), SAY(RULES(RULE_CARD_KARAMA_SPECIAL, rule), "{0} [0:holds|hold] no Karama",
                                       FACTION(who))));
    if (!spend_as_karama(j, who, stand_in,
                         SAY(RULES(RULE_CARD_KARAMA_SPECIAL, rule),
                             "{0} [0:spends|spend] a Karama on {0:its} once-a-game power", FACTION(who))))
        return NULL;
    amend(j, UNDER(RULE_CARD_KARAMA_SPECIAL))->factions[who].special_karama_used = true;
    return answer;
}

const Answer *special_karama_required(Judgment *j, Faction who, Rule rule)
{
    const Answer *answer = special_karama(j, who, rule);
    if (!answer)
        prevent(j, NOTE("{0's} Karama is stopped, and {0:its} special power is not used up", FACTION(who)));
    return answer;
}

static void require_stoppable(Judgment *j, Rule rule)
{
    if ((rule == RULE_VIDAL_REVIVAL || rule == RULE_ECAZ_REVIVAL) &&
        reading(j, RULING_ECAZ_REVIVAL_KARAMA) == READING_CANCELABLE)
        return;
    if (rule == RULE_RICHESE_AUCTION_PAYMENT &&
        reading(j, RULING_RICHESE_INCOME_KARAMA) == READING_CANCELABLE)
        return;
    const bool of_homeworld =
        strncmp(id_text(VOCABULARY_RULE, rule), "homeworld.", strlen("homeworld.")) == 0;
    const char *instead = prose(rule_info(rule)->karama);
    const bool points_elsewhere = instead && strncmp(instead, "No effect", strlen("No effect")) != 0;
    if (!rule_info(rule)->karama_stops)
        refuse(j, SAY(RULES(RULE_CARD_KARAMA_LIMITS, rule, of_homeworld ? RULE_HOMEWORLD_KARAMA : NO_RULE),
                      points_elsewhere ? "a Karama cannot be aimed at \"{0}\" itself. {1}"
                                       : "a Karama cannot stop \"{0}\"",
                      title_of(rule), WORDS(instead)));
}

void audit_karama(Judgment *j)
{
    Id rule = 0;
    for (const Choice *choice; (choice = next_unused_mention(j, QUESTION_KARAMA, &rule));) {
        if (was_waived(j, rule) || was_made_moot(j, choice, rule)) {
            leave_unused(j, choice);
            continue;
        }
        rule = rule_in_force(j, rule);
        require_stoppable(j, rule);
        refuse(j, SAY(RULES(RULE_CARD_KARAMA, RULE_CARD_KARAMA_TIMING, rule),
                      "{0's} Karama has nothing to stop: \"{1}\" is not used in this action",
                      FACTION(choice->key.who), secret(set_of(choice->key.who), title_of(rule))));
    }
}

/* A rule's id begins with that of its faction, if it has one. */
Faction advantage_owner(Rule rule)
{
    const char *id = id_text(VOCABULARY_RULE, rule);
    EACH_FACTION (faction) {
        const char *name = id_text(VOCABULARY_FACTION, faction);
        if (strncmp(id, name, strlen(name)) == 0 && id[strlen(name)] == '.')
            return faction;
    }
    return rule == RULE_VIDAL_MORITANI ? MORITANI : rule == RULE_VIDAL_REVIVAL ? ECAZ : NO_FACTION;
}

void lapse_karamas_on_one_use(Judgment *j)
{
    for (int i = now(j)->cancelled_count - 1; i >= 0; i--) {
        const Cancellation entry = now(j)->cancelled[i];
        if (rule_info(entry.rule)->karama_stops == STOPPED_USE && entry.until != SPAN_TURN &&
            occasion_is_over(j, entry.faction ? entry.faction : advantage_owner(entry.rule), entry.rule))
            forget_cancellation(amend(j, SAY(RULES(RULE_CARD_KARAMA, entry.rule),
                                             "the Karama against \"{0}\" stopped one use, and now runs out",
                                             title_of(entry.rule))),
                                i);
    }
}

/* Who holds the card may be a secret, so the Karama waits for whoever plays it. */
static void await_nexus_card(Judgment *j, Faction by, Card card, Rule effect)
{
    const Say *step = SAY(RULES(RULE_CARD_KARAMA, effect), "{0} [0:plays|play] a Karama against \"{1}\"",
                          FACTION(by), title_of(effect));
    require_in_play(j, effect);
    if (!spend_as_karama(j, by, card, step))
        prevent(j, NOTE("{0's} Karama is itself stopped", FACTION(by)));
    remember_cancelled(j, NO_FACTION, effect, SPAN_PHASE);
    headline(j, step);
}

/* Played ahead of the advantage, a Karama waits in `cancelled` for its next use. */
void play_karama(Judgment *j, const Terms *terms)
{
    const Rule rule = terms->cancels;
    if (!rule && terms->asks) {
        play_truthtrance(j, terms);
        return;
    }
    if (!rule)
        bad_case(j, &terms->card, NOTE("this Karama is not aimed at anything"),
                 "add `cancels: RULE`, or claim a special power with the choice `WHO.special_karama`");
    const Card card = terms->card == CARD_KARAMA ? NO_CARD : terms->card;
    if (karama_may_stop_nexus_card(j, rule)) {
        await_nexus_card(j, terms->by, card, rule);
        return;
    }
    require_stoppable(j, rule);
    const Faction owner =
        variant_owner(j, rule) ? variant_owner(j, rule) : player_of(now(j), advantage_owner(rule));
    require(
        j, owner && taken_as_playing(j, owner),
        SAY(RULES(RULE_CARD_KARAMA, rule), "nobody in this game has the advantage \"{0}\"", title_of(rule)));
    if (!is_variant_power(j, rule))
        require_in_play(j, rule);
    require_occasion(j, owner, rule);
    require(j, !is_cancelled(j, owner, rule),
            SAY(RULE_CARD_KARAMA, "a Karama has stopped \"{0}\" already", title_of(rule)));
    if (!play_against(j, terms->by, card, owner, rule))
        prevent(j, NOTE("{0's} Karama is itself stopped", FACTION(terms->by)));
    remember_cancelled(j, owner, rule, span_of(rule));
    headline(j, NOTE("{0} [0:stops|stop] {1's} advantage \"{2}\" with a Karama", FACTION(terms->by),
                     FACTION(owner), title_of(rule)));
}

/* The Voice. An order names a stand-in card for a kind, or one special card. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"

static bool is_kind(Card card)
{
    return card_info(card)->stand_in;
}

/* The cards that do the work of a kind and also have a name that the Voice can use. */
static bool is_combined(Card card)
{
    return card == CARD_POISON_BLADE || card == CARD_POISON_TOOTH || card == CARD_SHIELD_SNOOPER ||
           card == CARD_PORTABLE_SNOOPER || card == CARD_WEIRDING_WAY || card == CARD_CHEMISTRY;
}

/* Whether the order reaches the card, played in that place. */
static bool answers_to(Judgment *j, Card card, Slot slot, Card kind)
{
    if (!card || !is_kind(kind) || is_worthless(kind))
        return is_worthless(kind) ? is_worthless(card) : card == kind;
    return acts_as(card, slot, kind) &&
           (!is_combined(card) || reading(j, RULING_VOICE_AND_COMBINED_CARDS) == READING_BY_KIND);
}

/* An order to play a kind knows Weirding Way only as a weapon, and Chemistry only as a defense. */
static bool fulfils(Judgment *j, Card card, Slot slot, Card kind)
{
    const bool second_role = card == (slot == SLOT_WEAPON ? CARD_CHEMISTRY : CARD_WEIRDING_WAY);
    return !(second_role && is_kind(kind)) && answers_to(j, card, slot, kind);
}

static bool is_nameable(Card card)
{
    const Category category = card_info(card)->category;
    return (is_kind(card) && category) || is_combined(card) || category == CATEGORY_LEADER ||
           category == CATEGORY_SPECIAL_WEAPON;
}

static Card kind_named(Judgment *j, Card card)
{
    if (card == CARD_SHIELD || card == CARD_SNOOPER)
        return card == CARD_SHIELD ? CARD_PROJECTILE_DEFENSE : CARD_POISON_DEFENSE;
    if (!is_nameable(card))
        refuse(j,
               SAY(RULES(RULE_BENE_GESSERIT_VOICE, is_slot_filler(card) ? RULE_CARD_SLOT_FILLERS : NO_RULE),
                   "the Voice cannot name {0}: only a kind of card, or a special weapon or defense",
                   CARD(card)));
    return card;
}

void hold_voice_window(Judgment *j, const Side *target, Faction speaker)
{
    if (target->foe->planned || !is_awaited(j, speaker, QUESTION_VOICE))
        return;
    Ask *q = question(j, speaker, QUESTION_VOICE,
                      SAY(RULE_BENE_GESSERIT_VOICE, "what [0:does|do] {0} tell {1} to play, or not to play?",
                          FACTION(speaker), FACTION(target->faction)));
    for (int kinds = 1; kinds >= 0; kinds--) {
        EACH_ID (card, VOCABULARY_CARD) {
            if (is_kind(card) != kinds || !is_nameable(card) || (!kinds && !card_copies_in(now(j), card)))
                continue;
            offer_terms(q, &(Terms){.must_not = card});
            offer_terms(q, &(Terms){.must = card});
        }
    }
    hold_window(q);
}

void give_voice_order(Judgment *j, Side *target, Faction speaker, Rule rule)
{
    const Answer *answer = claimed(j, speaker, QUESTION_VOICE);
    if (!answer)
        return;
    const Terms *terms = &answer->terms;
    if (!terms->must && !terms->must_not)
        bad_case(j, answer, NOTE("this Voice gives no order"), "write `{must: KIND}` or `{must_not: KIND}`");
    if (terms->must && terms->must_not)
        refuse(j, SAY(RULE_BENE_GESSERIT_VOICE, "the Voice gives one order in a battle, not two"));
    if (is_occupying_side(j, TERRITORY_WALLACH_IX, target->faction))
        refuse(j, SAY(RULE_HOMEWORLD_WALLACH_IX_OCCUPIED,
                      "the Voice cannot be used on {0} while {1} [1:occupies|occupy] Wallach IX",
                      FACTION(target->faction), FACTION(occupier_of(j, TERRITORY_WALLACH_IX))));
    target->voice =
        (VoiceOrder){kind_named(j, terms->must ? terms->must : terms->must_not), terms->must != NO_CARD};
    say(j, SAY(RULES(rule, rule == RULE_BENE_GESSERIT_VOICE ? NO_RULE : RULE_BENE_GESSERIT_VOICE),
               "{0} [0:uses|use] the Voice: {1} {2} play {3}", FACTION(speaker), FACTION(target->faction),
               WORDS(terms->must ? "must" : "must not"), CARD(target->voice.kind)));
}

static bool sisters_may_speak(Judgment *j, const Side *side)
{
    const Rule own = RULE_BENE_GESSERIT_VOICE, lent = RULE_BENE_GESSERIT_ALLIANCE;
    const bool spoken = peek_claim(j, BENE_GESSERIT, QUESTION_VOICE);
    if (betrayed(j, RULE_NEXUS_BENE_GESSERIT_BETRAYAL, spoken)) {
        say(j, SAY(RULE_NEXUS_BENE_GESSERIT_BETRAYAL, "there is no Voice in this battle"));
        return false;
    }
    if (!spoken && withheld(j, BENE_GESSERIT, QUESTION_VOICE)) {
        waive(j, own);
        waive(j, lent);
        return false;
    }
    return serves(j, side, BENE_GESSERIT, own, lent);
}

void use_voice(Judgment *j, Side *side)
{
    const Rule by_card = RULE_NEXUS_BENE_GESSERIT_SECRET_ALLY;
    const bool sisters = may_serve(j, side, BENE_GESSERIT);
    rule_out(
        j, BENE_GESSERIT, QUESTION_VOICE, NO_FACTION,
        SAY(RULE_BENE_GESSERIT_VOICE,
            "the Voice gives one order, and only in a battle that the Bene Gesserit or their ally fight"));
    const Faction speaker = sisters ? BENE_GESSERIT : side->faction;
    if (!sisters && (!peek_claim(j, speaker, QUESTION_VOICE) || !nexus_is_claimed(j, speaker, by_card)))
        return;
    if (sisters && !is_occupying_side(j, TERRITORY_WALLACH_IX, side->foe->faction))
        hold_voice_window(j, side->foe, speaker);
    const Rule own = side->faction == BENE_GESSERIT ? RULE_BENE_GESSERIT_VOICE : RULE_BENE_GESSERIT_ALLIANCE;
    if (sisters ? sisters_may_speak(j, side) : nexus_played(j, speaker, by_card) != NULL)
        give_voice_order(j, side->foe, speaker, sisters ? own : by_card);
    else
        moot(j, speaker, QUESTION_VOICE);
}

bool voice_forbids(Judgment *j, const Side *side, Card card, Slot slot)
{
    return side->voice.kind && !side->voice.must && answers_to(j, card, slot, side->voice.kind);
}

static Rule special_rule(Card card)
{
    const bool special = is_combined(card) || card_info(card)->category == CATEGORY_SPECIAL_WEAPON;
    return special ? RULE_BENE_GESSERIT_VOICE_SPECIAL_CARDS : NO_RULE;
}

static Card card_in(const Side *side, Slot slot)
{
    if (slot == SLOT_LEADER)
        return side->leader == LEADER_CHEAP_HERO ? CARD_CHEAP_HERO : NO_CARD;
    return slot == SLOT_WEAPON ? side->weapon : side->defense;
}

/* One of these cards that the side could have played to obey. */
static Card card_withheld(Judgment *j, const Side *side, const List *hand)
{
    for (int i = 0; i < hand->count; i++)
        EACH_ID (slot, VOCABULARY_SLOT)
            if (fits_slot(hand->items[i], slot) && fulfils(j, hand->items[i], slot, side->voice.kind))
                return hand->items[i];
    return NO_CARD;
}

bool voice_allows(Judgment *j, const Side *side, const List *hand)
{
    EACH_ID (slot, VOCABULARY_SLOT) {
        if (voice_forbids(j, side, card_in(side, slot), slot))
            return false;
        if (side->voice.must && fulfils(j, card_in(side, slot), slot, side->voice.kind))
            return true;
    }
    return !side->voice.must || !side->leader || !card_withheld(j, side, hand);
}

static void check_command(Judgment *j, const Side *side)
{
    const Rule rule = RULE_BENE_GESSERIT_VOICE_OBEDIENCE;
    const FactionFacts *facts = facts_of(j, side->faction);
    const Arg who = FACTION(side->faction), kind = CARD(side->voice.kind);
    EACH_ID (slot, VOCABULARY_SLOT) {
        if (fulfils(j, card_in(side, slot), slot, side->voice.kind)) {
            say(j, SAY(RULES(rule, special_rule(card_in(side, slot))), "{0} [0:obeys|obey] with {1}", who,
                       CARD(card_in(side, slot))));
            return;
        }
    }
    if (!side->leader && side->voice.kind != CARD_CHEAP_HERO) {
        say(j, SAY(rule, "with no leader to carry a card, {0} cannot obey", who));
        return;
    }
    EACH_ID (slot, VOCABULARY_SLOT) {
        if (is_slot_filler(card_in(side, slot)))
            say(j, SAY(RULE_CARD_SLOT_FILLERS, "{0} only fills a slot, and does not satisfy the Voice",
                       CARD(card_in(side, slot))));
    }
    const Card held = card_withheld(j, side, &facts->hand);
    if (held) {
        violate(j, SAY(RULES(rule, special_rule(held)),
                       "{0} [0:was|were] told to play {1}, and [0:holds|hold] back {2}", who, kind,
                       secret(set_of(side->faction), CARD(held))));
        return;
    }
    if (!facts->hand_known || list_has(&facts->hand, CARD_UNKNOWN))
        assume(j, &facts->hand, NOTE("{0} [0:does|do] not hold {1}", who, kind));
    say(j, SAY(rule, "{0} [0:has|have] no such card, and may plan freely", who));
}

static void check_prohibition(Judgment *j, const Side *side)
{
    const Rule rule = RULE_BENE_GESSERIT_VOICE_OBEDIENCE;
    EACH_ID (slot, VOCABULARY_SLOT) {
        const Card card = card_in(side, slot);
        require(j, !voice_forbids(j, side, card, slot),
                SAY(RULES(rule, special_rule(card)),
                    "{0} [0:was|were] told not to play {1}, and [0:plays|play] {2}", FACTION(side->faction),
                    CARD(side->voice.kind), CARD(card)));
    }
    say(j, UNDER(rule));
}

void check_obedience(Judgment *j, const Side *side)
{
    if (side->voice.must)
        check_command(j, side);
    else if (side->voice.kind)
        check_prohibition(j, side);
}

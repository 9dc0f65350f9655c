#include "rules/modules/nexus/playing.h"

#include "rules/rules.h"

static const NexusCardInfo *card_of(Faction faction)
{
    NexusCard card = 1;
    while (card < NEXUS_CARD_COUNT - 1 && nexus_card_info(card)->faction != faction)
        card++;
    return nexus_card_info(card);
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

Rule nexus_effect(const Judgment *j, Faction holder, Faction card)
{
    if (holder == card)
        return card_of(card)->cunning;
    return playing(j, card) ? card_of(card)->betrayal : card_of(card)->secret_ally;
}

static bool is_played_alone(const Judgment *j, Faction holder, Faction card)
{
    const Action *action = current_action(j);
    return action->kind == DO_PLAY && action->terms.by == holder && action->terms.nexus_card == card;
}

bool nexus_is_claimed(const Judgment *j, Faction holder, Rule effect)
{
    if (current_action(j)->kind != DO_PLAY && !peek_claim(j, holder, QUESTION_NEXUS_CARD))
        return false;
    const Faction card = card_with(effect);
    const FactionFacts *facts = facts_of(j, holder);
    if (nexus_effect(j, holder, card) != effect)
        return false;
    return is_played_alone(j, holder, card) || (peek_claim(j, holder, QUESTION_NEXUS_CARD) &&
                                                (!facts->nexus_card_known || facts->nexus_card == card));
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

static bool is_stopped(Judgment *j, Faction holder, Faction card, Rule effect)
{
    if (!karama_is_aimed_at(j, effect))
        return false;
    const bool open = effect == RULE_NEXUS_BENE_GESSERIT_SECRET_ALLY || (holder == card && card != TLEILAXU);
    if (!open || reading(j, RULING_NEXUS_CARD_KARAMA) == READING_IMMUNE)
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
    if (effect == card_of(card)->secret_ally)
        say(j, SAY(RULE_NEXUS_SECRET_ALLY, "that is no alliance: {0} [0:gains|gain] only what the card says",
                   FACTION(holder)));
    if (is_stopped(j, holder, card, effect))
        return NULL;
    return answer ? answer : &USE;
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
                     WORDS(rule_info(effect)->title)));
    }
}

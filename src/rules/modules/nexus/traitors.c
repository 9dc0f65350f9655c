/* The Nexus Cards that change Traitor Cards. */
#include "rules/common/traitors.h"
#include "rules/modules/nexus/playing.h"
#include "rules/rules.h"

enum { SECRET_ALLY_DRAWS = 2 };

static List cards_to_return(Judgment *j, Faction holder, const List *held, int count, Rule rule)
{
    Ask *q = question(j, holder, QUESTION_RETURN_TRAITORS,
                      SAY(rule,
                          count == 1 ? "which Traitor Card [1:does|do] {1} shuffle into the deck?"
                                     : "which {0} Traitor Cards [1:does|do] {1} shuffle into the deck?",
                          NUMBER(count), FACTION(holder)));
    for (unsigned picks = 0; picks < 1U << held->count; picks++) {
        Terms option = {0};
        for (int i = 0; i < held->count; i++)
            if (picks >> i & 1)
                list_add(&option.traitors, held->items[i]);
        if (option.traitors.count == count)
            offer_terms(q, &option);
    }
    if (!traitor_cards(j, holder))
        assume(j, &facts_of(j, holder)->traitors,
               NOTE("{0} [0:holds|hold] the Traitor Cards that {0:it} [0:returns|return]", FACTION(holder)));
    if (!traitor_cards(j, holder) || list_has(held, LEADER_UNKNOWN))
        accept_any(q);
    const List returned = ask(q)->terms.traitors;
    require(j, returned.count == count,
            SAY(rule, "{0} must return exactly {1} Traitor [1:Card|Cards]", FACTION(holder), NUMBER(count)));
    for (int i = 0; !traitor_cards(j, holder) && i < returned.count; i++)
        require(j, returned.items[i] == LEADER_UNKNOWN || might_hold_traitor(j, holder, returned.items[i]),
                SAY(rule, "{0} cannot return a Traitor Card that lies elsewhere", FACTION(holder)));
    return returned;
}

static void exchange_traitors(Judgment *j, Faction holder, int count, Rule rule)
{
    List drawn = {0};
    for (int i = 0; i < count; i++)
        list_add(&drawn, deal_traitor(j, holder, rule));
    const List *held = traitor_cards(j, holder);
    const List returned = cards_to_return(j, holder, held ? held : &drawn, count, rule);
    for (int i = 0; i < count; i++)
        give_back_traitor(j, holder, returned.items[i], rule);
    headline(j, NOTE("{0} [0:draws|draw] {1} Traitor [1:Card|Cards], and [0:shuffles|shuffle] {1} back",
                     FACTION(holder), NUMBER(count)));
}

void play_harkonnen_cunning(Judgment *j, const Terms *terms)
{
    if (!nexus_played(j, terms->by, RULE_NEXUS_HARKONNEN_CUNNING))
        prevent(j, NOTE("a Karama stops Harkonnen's Nexus Card"));
    exchange_traitors(j, terms->by, 1, RULE_NEXUS_HARKONNEN_CUNNING);
}

void play_harkonnen_secret_ally(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_NEXUS_HARKONNEN_SECRET_ALLY;
    require_phase(j, PHASE_MENTAT_PAUSE, rule);
    nexus_played(j, terms->by, rule);
    exchange_traitors(j, terms->by, SECRET_ALLY_DRAWS, rule);
}

/* The old cards go back only after the new are drawn, so that they cannot come again. */
void play_tleilaxu_cunning(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_NEXUS_TLEILAXU_CUNNING;
    const List revealed = facts_of(j, TLEILAXU)->revealed_face_dancers;
    require(j, revealed.count, SAY(rule, "the Tleilaxu have no revealed Face Dancer to replace"));
    nexus_played(j, terms->by, rule);
    say(j, SAY(rule, "the Tleilaxu put aside {0}", LISTED(VOCABULARY_LEADER, revealed)));
    for (int i = 0; i < revealed.count; i++)
        deal_traitor(j, TLEILAXU, rule);
    amend(j, UNDER(rule))->factions[TLEILAXU].revealed_face_dancers = (List){0};
    for (int i = 0; i < revealed.count; i++)
        return_traitor(j, revealed.items[i],
                       SAY(rule, "only now is the card of {0} shuffled into the Traitor Deck",
                           LEADER(revealed.items[i])));
    headline(j, NOTE("the Tleilaxu replace {0} revealed Face [0:Dancer|Dancers]", NUMBER(revealed.count)));
}

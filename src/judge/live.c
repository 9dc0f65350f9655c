#include "judge/live.h"

#include "judge/facts.h"
#include "judge/state.h"

bool is_live(const Judgment *j)
{
    return j->proposal->live;
}

bool is_awaited(const Judgment *j, Faction who, Question which)
{
    const Action *action = current_action(j);
    for (size_t i = 0; i < action->choice_count; i++)
        if (action->choices[i].key.who == who && action->choices[i].key.question == which)
            return false;
    return is_live(j) && !j->proposal->pass;
}

void hold_window(Ask *q)
{
    offer(q, REPLY_PASS);
    insist(q);
    ask(q);
}

void feign_question(Judgment *j, Faction who, Question which, const Say *text)
{
    if (!is_live(j))
        return;
    if (peek_claim(j, who, which))
        audit_excused(j);
    hold_window(question(j, who, which, text));
}

/* A pile that a Nullentropy Box has been through is no longer known to all. */
static bool is_seen_to_be_gone(const Position *position, Card card)
{
    const Pile *discards = &position->decks.treachery_discard;
    const bool searched = pile_index(discards, CARD_NULLENTROPY_BOX) >= 0;
    const FactionFacts *richese = &position->factions[RICHESE];
    return (searched ? 0 : pile_copies(discards, card)) +
               (richese->special_karama_used ? 0 : list_copies(&richese->cache, card)) +
               list_copies(&position->decks.treachery_removed, card) >=
           card_copies_in(position, card);
}

void hold_card_window(Judgment *j, Faction who, Question which, Card card, const Say *text)
{
    if (!is_awaited(j, who, which) || is_seen_to_be_gone(now(j), card))
        return;
    const FactionFacts *facts = facts_of(j, who);
    Ask *q = question(j, who, which, text);
    if (!facts->hand_known || list_has(&facts->hand, card) || list_has(&facts->hand, CARD_UNKNOWN))
        offer(q, REPLY_USE);
    hold_window(q);
}

void wait_for_plans(Judgment *j, FactionSet sides)
{
    if (!sides)
        return;
    stop_if_illegal(j);
    audit_excused(j);
    j->out->pending =
        (Pending){.say = *SAY(RULE_BATTLE_PLAN, "play waits for a Battle Plan from {0}", FACTIONS(sides)),
                  .plans = sides};
    stop(j, VERDICT_PENDING);
}

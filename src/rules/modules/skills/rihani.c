/* The Rihani Decipherer's look into the Traitor Deck. */
#include "rules/common/traitors.h"
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"

static List draw_two(Judgment *j)
{
    List drawn = {0};
    list_add(&drawn, draw_traitor(j, RULE_SKILL_RIHANI_DECIPHERER));
    list_add(&drawn, draw_traitor(j, RULE_SKILL_RIHANI_DECIPHERER));
    return drawn;
}

static Arg as_seen_by(Faction faction, List cards)
{
    const bool unnamed = list_copies(&cards, LEADER_UNKNOWN) == cards.count;
    return unnamed ? WORDS("in secret") : secret(set_of(faction), LISTED(VOCABULARY_LEADER, cards));
}

static void shuffle_back(Judgment *j, const List *cards)
{
    for (int i = 0; i < cards->count; i++)
        return_traitor(j, cards->items[i], UNDER(RULE_SKILL_RIHANI_DECIPHERER));
}

static void peek(Judgment *j, Faction faction)
{
    /* The cards are random ones, so whatever was known of the deck's order is lost first. */
    Decks *decks = &amend(j, UNDER(NO_RULE))->decks;
    if (!decks->traitor_shuffled) {
        decks->traitor = (Pile){0};
        decks->traitor_known = false;
    }
    const List seen = draw_two(j);
    say(j, SAY(RULE_SKILL_RIHANI_DECIPHERER,
               "{0's} Rihani Decipherer looks at 2 random Traitor Cards, {1}, and the deck is shuffled",
               FACTION(faction), as_seen_by(faction, seen)));
    shuffle_back(j, &seen);
}

/* An unknown hand gives one unknown card. */
static List never_called(const Judgment *j, Faction faction)
{
    const FactionFacts *facts = facts_of(j, faction);
    List cards = traitor_cards(j, faction) ? *traitor_cards(j, faction) : (List){1, {LEADER_UNKNOWN}};
    for (int i = 0; i < facts->called_traitors.count; i++)
        list_remove(&cards, facts->called_traitors.items[i]);
    for (int i = 0; i < facts->traitors_set_aside.count; i++)
        list_remove(&cards, facts->traitors_set_aside.items[i]);
    return cards;
}

static Leader choose_return(Judgment *j, Faction faction)
{
    const List cards = never_called(j, faction);
    const Answer *named = peek_claim(j, faction, QUESTION_RIHANI_RETURN);
    Ask *q = question(j, faction, QUESTION_RIHANI_RETURN,
                      SAY(RULE_SKILL_RIHANI_DECIPHERER,
                          "which card that {0:it} [0:has|have] never called [0:does|do] {0} give up?",
                          FACTION(faction)));
    for (int i = 0; i < cards.count; i++)
        offer_value(q, cards.items[i]);
    if (named && might_hold_traitor(j, faction, named->terms.leader) &&
        !list_has(&facts_of(j, faction)->called_traitors, named->terms.leader))
        accept_any(q);
    return ask(q)->terms.leader;
}

static void exchange(Judgment *j, Faction faction)
{
    const Rule rule = RULE_SKILL_RIHANI_DECIPHERER;
    List drawn = draw_two(j);
    say(j,
        SAY(rule, "{0} [0:draws|draw] 2 Traitor Cards, {1}", FACTION(faction), as_seen_by(faction, drawn)));
    Ask *q = question(j, faction, QUESTION_RIHANI_KEEP,
                      SAY(rule, "which of them [0:does|do] {0} keep?", FACTION(faction)));
    offer_value(q, drawn.items[0]);
    offer_value(q, drawn.items[1]);
    offer(q, REPLY_PASS);
    const Leader kept = ask(q)->terms.leader;
    if (kept) {
        const Leader old = choose_return(j, faction);
        swap_traitor_card(j, faction, old, kept,
                          SAY(rule,
                              "{0} [0:keeps|keep] {1}, and [0:shows|show] and [0:shuffles|shuffle] back {2}",
                              FACTION(faction), secret(set_of(faction), LEADER(kept)), LEADER(old)));
        list_remove(&drawn, kept);
        list_add(&drawn, old);
    }
    shuffle_back(j, &drawn);
}

void rihani_decipherer(Judgment *j, const Battle *battle)
{
    const Rule rule = RULE_SKILL_RIHANI_DECIPHERER;
    const Side *side = battle->winner;
    if (side && has_standing_half(side, SKILL_RIHANI_DECIPHERER))
        peek(j, side->faction);
    if (!side || !has_battle_half(side, SKILL_RIHANI_DECIPHERER))
        return;
    if (!never_called(j, side->faction).count)
        decline(j, side->faction, QUESTION_RIHANI, NO_FACTION,
                SAY(rule, "{0} [0:has|have] no uncalled Traitor Card to exchange", FACTION(side->faction)));
    else if (wishes(
                 j, side->faction, QUESTION_RIHANI, NO_FACTION, REPLY_USE,
                 SAY(rule, "[0:does|do] {0} draw 2 Traitor Cards, to exchange one?", FACTION(side->faction))))
        exchange(j, side->faction);
}

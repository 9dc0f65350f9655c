/* The Intrigue deal: each player picks one of two factions. */
#include "rules/phases/setup/setup.h"
#include "rules/rules.h"

enum { DEALT_TO_EACH = 2 };

static Faction deal_faction(Judgment *j, FactionSet *left, int player)
{
    Ask *q = question(j, NO_FACTION, QUESTION_CHANCE_FACTION,
                      SAY(RULE_EXPANSION_INTRIGUE, "which faction is player {0} dealt?", NUMBER(player)));
    EACH_IN_SET (faction, *left) {
        offer_value(q, faction);
    }
    const Faction dealt = ask(q)->terms.faction;
    *left &= (FactionSet)~set_of(dealt);
    return dealt;
}

static Faction pick_faction(Judgment *j, FactionSet *left, int player)
{
    const Faction first = deal_faction(j, left, player), second = deal_faction(j, left, player);
    Ask *q = question(
        j, NO_FACTION, QUESTION_TABLE_FACTION,
        SAY(RULE_EXPANSION_INTRIGUE, "which of the two factions does player {0} pick?", NUMBER(player)));
    offer_value(q, first);
    offer_value(q, second);
    const Faction picked = ask(q)->terms.faction;
    say(j, SAY(RULE_EXPANSION_INTRIGUE, "player {0} is dealt two factions, and picks {1}", NUMBER(player),
               FACTION(picked)));
    return picked;
}

void deal_factions(Judgment *j, const Terms *terms)
{
    const FactionSet all = (FactionSet)((1U << FACTION_COUNT) - 2);
    FactionSet left = terms->factions.count ? set_from_list(&terms->factions) : all, picked = 0;
    if (!terms->intrigue && terms->factions.count)
        bad_case(j, &terms->factions, NOTE("`factions` is what the Intrigue deal draws from"),
                 "add `intrigue`, the number of players; or list these under `players`");
    if (!terms->intrigue)
        return;
    if (now(j)->players_known)
        bad_case(j, &now(j)->players, NOTE("the Intrigue deal decides who plays"),
                 "leave `players` out; `factions` in the action narrows the deal");
    require(j, set_size(left) >= DEALT_TO_EACH * terms->intrigue,
            SAY(RULE_EXPANSION_INTRIGUE, "{0} players need {1} factions to be dealt from, not {2}",
                NUMBER(terms->intrigue), NUMBER(DEALT_TO_EACH * terms->intrigue), NUMBER(set_size(left))));
    for (int player = 1; player <= terms->intrigue; player++)
        picked |= set_of(pick_faction(j, &left, player));
    Position *position = amend(j, SAY(RULE_EXPANSION_INTRIGUE, "the picks are all shown at once"));
    position->players = set_as_list(picked);
    EACH_IN_SET (faction, all & ~picked) {
        position->factions[faction].seat = 0;
    }
}

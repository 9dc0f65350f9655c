/* Karama and Betrayal against the advantages that are used before the plans are revealed. */
#include "rules/phases/battle/stages.h"

bool is_opposed(const Judgment *j, Faction owner, Rule rule)
{
    return karama_is_aimed_at(j, rule) || is_cancelled(j, owner, rule);
}

bool battle_advantage(Judgment *j, Faction owner, Rule rule)
{
    if (advantage(j, owner, rule))
        return true;
    say(j, SAY(RULES(RULE_CARD_KARAMA_TIMING, rule), "the Karama comes before the plans are revealed, so "
                                                     "this battle is fought without that advantage"));
    return false;
}

bool may_serve(const Judgment *j, const Side *side, Faction owner)
{
    return side->faction == owner || allied(j, side->faction, owner);
}

bool serves(Judgment *j, const Side *side, Faction owner, Rule own, Rule lent)
{
    return battle_advantage(j, owner, own) && (side->faction == owner || battle_advantage(j, owner, lent));
}

bool betrayed(Judgment *j, Rule effect, bool announced)
{
    EACH_PLAYER (holder, now(j)) {
        if ((announced || facts_of(j, holder)->nexus_card_known) && nexus_played(j, holder, effect))
            return true;
    }
    return false;
}

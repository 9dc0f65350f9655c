/* The last side to enter a territory is the aggressor there. */
#include "rules/phases/battle/powers.h"
#include "rules/variant/parts.h"

#define AGGRESSOR RULE_DUNE_FOR_THREE_AGGRESSOR

void note_entry(Judgment *j, Faction side, Territory territory)
{
    const Entrants was = now(j)->entered[territory];
    if (territory == TERRITORY_POLAR_SINK || set_size(factions_in(now(j), territory)) < 2 || was.last == side)
        return;
    amend(j, SAY(AGGRESSOR, "{0} is now the last to have entered {1}, and so would be the aggressor there",
                 FACTION(side), TERRITORY(territory)))
        ->entered[territory] = (Entrants){side, was.last};
}

void settle_entrants(Judgment *j)
{
    EACH_TERRITORY (territory) {
        const Entrants was = now(j)->entered[territory];
        if (!was.last)
            continue;
        const FactionSet present = factions_in(now(j), territory);
        const Faction last = set_has(present, was.last) ? was.last : NO_FACTION;
        const Faction before = set_has(present, was.before) ? was.before : NO_FACTION;
        note_entrants(j, territory,
                      set_size(present) < 2 ? (Entrants){0}
                      : last                ? (Entrants){last, before}
                                            : (Entrants){before, NO_FACTION});
    }
}

static Faction announce(Judgment *j, const Battle *battle, Faction aggressor)
{
    if (aggressor)
        say(j, SAY(AGGRESSOR, "{0} entered {1} later, and so is the aggressor whatever the storm order",
                   FACTION(aggressor), TERRITORY(battle->territory)));
    return aggressor;
}

Faction last_to_enter(Judgment *j, const Battle *battle, Faction stated)
{
    const Entrants *entrants = &now(j)->entered[battle->territory];
    const FactionSet pair = set_of(battle->sides[0].faction) | set_of(battle->sides[1].faction);
    const Faction later = set_has(pair, entrants->last) ? entrants->last : entrants->before;
    if (later && stated && stated != later)
        refuse(j, SAY(AGGRESSOR, "{0} entered {1} after {2}, which therefore cannot be the aggressor",
                      FACTION(later), TERRITORY(battle->territory), FACTION(stated)));
    return announce(j, battle, later ? later : stated);
}

Faction ask_last_to_enter(Judgment *j, const Battle *battle)
{
    Ask *q = question(j, NO_FACTION, QUESTION_TABLE_LAST_TO_ENTER,
                      SAY(AGGRESSOR, "which of the two entered {0} last?", TERRITORY(battle->territory)));
    offer_value(q, battle->sides[0].faction);
    offer_value(q, battle->sides[1].faction);
    return announce(j, battle, ask(q)->terms.faction);
}

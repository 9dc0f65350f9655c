/* Extortion, from its revealing to the Mentat Pause. */
#include "rules/factions/moritani/terror.h"
#include "rules/rules.h"

enum { EXTORTED = 5, RANSOM = 3 };

void reveal_extortion(Judgment *j)
{
    const Rule rule = RULE_MORITANI_TERROR_EXTORTION;
    pay_in_front_of_shield(
        j, BANK, MORITANI, EXTORTED,
        SAY(rule,
            "the Bank puts {0} spice in front of Moritani's shield, where it waits with the token "
            "for the Mentat Pause",
            NUMBER(EXTORTED)));
    amend(j, UNDER(rule))->factions[MORITANI].extortion_pending = true;
    headline(j, NOTE("Moritani's Extortion puts {0} spice in front of its shield", NUMBER(EXTORTED)));
}

static void collect_extorted_spice(Judgment *j)
{
    const Rule rule = RULE_MORITANI_TERROR_EXTORTION;
    if (facts_of(j, MORITANI)->spice_pending < EXTORTED)
        return;
    pay(j, BANK, MORITANI, EXTORTED,
        SAY(rule, "Moritani collects the {0} spice of its Extortion", NUMBER(EXTORTED)));
    return_to_bank(j, MORITANI, IN_FRONT_OF_SHIELD, EXTORTED, UNDER(rule));
}

static bool would_pay(Judgment *j, Faction faction)
{
    const Rule rule = RULE_MORITANI_EXTORTION_RETURN;
    const FactionFacts *facts = facts_of(j, faction);
    if (facts->spice_known && facts->spice < RANSOM) {
        rule_out(j, faction, QUESTION_EXTORTION, NO_FACTION,
                 SAY(rule, "{0} [0:lacks|lack] the {1} spice to buy off Extortion", FACTION(faction),
                     NUMBER(RANSOM)));
        return false;
    }
    return wishes(j, faction, QUESTION_EXTORTION, NO_FACTION, REPLY_PAY,
                  SAY(rule, "[0:does|do] {0} pay Moritani {1} spice to put Extortion out of the game?",
                      FACTION(faction), NUMBER(RANSOM)));
}

/* Where the storm order is not known all are asked, and it is needed only if several would pay. */
static Faction first_to_pay(Judgment *j)
{
    const FactionSet others = players_of(now(j)) & (FactionSet)~set_of(MORITANI);
    const List stated = storm_order_of(now(j));
    const bool ordered = (set_from_list(&stated) & others) == others;
    const List asked = ordered ? in_storm_order(j, others) : set_as_list(others);
    if (!now(j)->players_known && !now(j)->order.count)
        assume(j, &now(j)->players, NOTE("no faction that the case leaves out would buy off Extortion"));
    rule_out(j, MORITANI, QUESTION_EXTORTION, NO_FACTION,
             SAY(RULE_MORITANI_EXTORTION_RETURN, "only another faction can buy off Moritani's Extortion"));
    FactionSet willing = 0;
    for (int i = 0; i < asked.count && !(ordered && willing); i++)
        if (would_pay(j, asked.items[i]))
            willing |= set_of(asked.items[i]);
    return in_storm_order(j, willing).items[0];
}

bool extortion_is_bought_off(Judgment *j)
{
    const Rule rule = RULE_MORITANI_EXTORTION_RETURN;
    collect_extorted_spice(j);
    const Faction payer = first_to_pay(j);
    if (payer)
        pay(j, payer, MORITANI, RANSOM,
            SAY(rule, "{0} [0:pays|pay] Moritani {1} spice, which puts Extortion out of the game",
                FACTION(payer), NUMBER(RANSOM)));
    else
        say(j, SAY(rule, "nobody pays {0} spice, so Extortion returns to Moritani's supply", NUMBER(RANSOM)));
    FactionFacts *moritani = &amend(j, UNDER(rule))->factions[MORITANI];
    moritani->extortion_pending = false;
    if (!payer && moritani->terror_supply_known)
        list_include(&moritani->terror_supply, TERROR_EXTORTION);
    return payer != NO_FACTION;
}

void settle_extortion(Judgment *j)
{
    if (facts_of(j, MORITANI)->extortion_pending)
        extortion_is_bought_off(j);
}

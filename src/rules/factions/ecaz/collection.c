#include "rules/factions/ecaz/collection.h"

#include "rules/rules.h"

void ecaz_divides_spice(Judgment *j, Territory territory, FactionSet collectors, Takings *haul)
{
    const Rule rule = RULE_ECAZ_OCCUPY_SPICE;
    const Faction partner = ally(j, ECAZ);
    const int total = haul->spice[ECAZ] + haul->spice[partner];
    if (!set_has(collectors, ECAZ) || !set_has(collectors, partner) || !total)
        return;
    Ask *q = question(j, ECAZ, QUESTION_SPLIT,
                      SAY(rule, "how much of the {0} spice from {1} do Ecaz and {2} agree that Ecaz gets?",
                          NUMBER(total), TERRITORY(territory), FACTION(partner)));
    offer(q, REPLY_PASS);
    for (int share = 0; share <= total; share++)
        offer_value(q, share);
    const Answer *named = peek_claim(j, ECAZ, QUESTION_SPLIT);
    if (named && named->terms.spice > total)
        forbid_value(q, named->terms.spice,
                     SAY(rule, "Ecaz cannot have {0} spice from {1}, where the two collected only {2}",
                         NUMBER(named->terms.spice), TERRITORY(territory), NUMBER(total)));
    const Answer *agreed = ask(q);
    haul->spice[ECAZ] = agreed->word ? total / 2 : agreed->terms.spice;
    haul->spice[partner] = total - haul->spice[ECAZ];
    say(j, SAY(rule, "{0}, the {1} spice is divided {2} to Ecaz and {3} to {4}",
               WORDS(agreed->word ? "with no agreement" : "as agreed"), NUMBER(total),
               NUMBER(haul->spice[ECAZ]), NUMBER(haul->spice[partner]), FACTION(partner)));
}

static bool shares(const Judgment *j, Faction faction, Territory stronghold)
{
    return faction == ECAZ && set_has(occupants_of(now(j), stronghold), ally(j, ECAZ));
}

bool ecaz_income_is_stopped(Judgment *j, Faction faction, Territory stronghold)
{
    const Rule rule = RULE_ECAZ_COLLECTION;
    if (!shares(j, faction, stronghold) || advantage(j, ECAZ, rule))
        return false;
    say(j, SAY(rule, "Ecaz gets no income from {0}, which it shares with its ally", TERRITORY(stronghold)));
    return true;
}

void ecaz_explain_income(Judgment *j, Faction faction, Territory stronghold)
{
    if (shares(j, faction, stronghold))
        say(j, SAY(RULE_ECAZ_COLLECTION, "Ecaz shares {0} with its ally, and each is paid in full",
                   TERRITORY(stronghold)));
}

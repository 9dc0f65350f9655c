#include "rules/common/spending.h"

#include "rules/rules.h"

bool declare_card(Judgment *j, Spending *spending)
{
    spending->declared = true;
    check_choam_may_cash(j, spending);
    return !kull_wahad_stops(j, spending);
}

bool spend_card(Judgment *j, Spending *spending, const Say *why)
{
    if (!spending->declared && !declare_card(j, spending))
        return false;
    put_on_discard_pile(j, spending->by, spending->card, why);
    ecaz_poison_income(j, spending);
    return true;
}

void discard(Judgment *j, Faction faction, Card card, const Say *why)
{
    spend_card(j, &(Spending){.way = WAY_PLAY, .by = faction, .card = card}, why);
}

void discard_unplayed(Judgment *j, Faction faction, Card card, const Say *why)
{
    spend_card(j, &(Spending){.way = WAY_DISCARD, .by = faction, .card = card}, why);
}

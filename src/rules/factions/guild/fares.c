/* Who receives the price of a shipment. */
#include "rules/factions/guild/shipping.h"
#include "rules/modules/homeworlds/state.h"
#include "rules/modules/nexus/playing.h"
#include "rules/modules/skills/bureaucrat.h"
#include "rules/modules/skills/spice_banker.h"
#include "rules/rules.h"

typedef struct Share {
    Faction payer;
    int amount;
    Rule rule;
    bool for_guild;
} Share;

static bool guild_has_claim(Judgment *j, const Shipment *shipment)
{
    if (!playing(j, GUILD)) {
        assume_absent(j, GUILD);
        return false;
    }
    if (shipment->discount == RULE_CARD_KARAMA_SHIPMENT) {
        say(j, SAY(RULES(RULE_CARD_KARAMA_SHIPMENT, RULE_GUILD_PAYMENT),
                   "a shipment bought with a Karama pays the Guild nothing"));
        return false;
    }
    const bool is_ordinary_invasion =
        shipment->end == END_HOMEWORLD && shipment->licence != RULE_HOMEWORLD_JUNCTION_HIGH;
    return !is_ordinary_invasion || shipment->by == GUILD ||
           reading(j, RULING_HOMEWORLD_SHIPMENT_PAYEE) == READING_GUILD;
}

/* `withheld_part` is what Low Junction costs the Guild of the whole fare, and is used up share by share. */
static void pay_guild(Judgment *j, const Share *share, int *withheld_part)
{
    const int diverted = share->amount < *withheld_part ? share->amount : *withheld_part;
    *withheld_part -= diverted;
    pay(j, share->payer, GUILD, share->amount - diverted, CITE(RULE_GUILD_PAYMENT, share->rule));
    if (diverted && occupier_of(j, TERRITORY_JUNCTION))
        pay_occupier(j, TERRITORY_JUNCTION, share->payer, diverted,
                     SAY(RULE_HOMEWORLD_JUNCTION_OCCUPIED,
                         "{0} [0:pays|pay] the other {1} to {2}, the Occupier of Junction",
                         FACTION(share->payer), NUMBER(diverted),
                         FACTION(occupier_of(j, TERRITORY_JUNCTION))));
    else if (diverted)
        pay(j, share->payer, BANK, diverted,
            SAY(RULE_HOMEWORLD_JUNCTION_LOW, "Junction is Low, so {0} [0:pays|pay] the other {1} to the Bank",
                FACTION(share->payer), NUMBER(diverted)));
}

void hand_over_fare(Judgment *j, const Shipment *shipment, int own_share, int ally_share)
{
    const Faction by = shipment->by, partner = ally(j, by);
    Share shares[] = {{partner, ally_share, RULE_SHIPMENT_ALLY_PAYS, false},
                      {by, own_share, RULE_SHIPMENT_COST, false}};
    const Faction betrayer = nexus_betrayal(j, RULE_NEXUS_GUILD_BETRAYAL);
    if (!betrayer && guild_has_claim(j, shipment)) {
        shares[0].for_guild = ally_share && partner != GUILD &&
                              (by != GUILD || reading(j, RULING_ALLY_FUNDS_GUILD_SHIPMENT) == READING_GUILD);
        shares[1].for_guild = by != GUILD;
    }
    int due = (shares[0].for_guild ? ally_share : 0) + (shares[1].for_guild ? own_share : 0);
    if (due && !advantage(j, GUILD, RULE_GUILD_PAYMENT))
        due = 0;
    int withheld_part = due && homeworld_is_low(j, TERRITORY_JUNCTION) ? due / 2 : 0;
    const int guild_receives = due - withheld_part;
    for (int i = COUNT_OF(shares) - 1; i >= 0; i--) {
        const Share *share = &shares[i];
        if (betrayer)
            pay(j, share->payer, betrayer, share->amount, CITE(RULE_NEXUS_GUILD_BETRAYAL, share->rule));
        else if (due && share->for_guild)
            pay_guild(j, share, &withheld_part);
        else
            pay(j, share->payer, BANK, share->amount,
                CITE(share->rule, by == GUILD && share->payer != GUILD ? RULE_GUILD_PAYMENT : NO_RULE));
    }
    const int whole = own_share + ally_share;
    bureaucrat_diverts(j, by, betrayer ? betrayer : GUILD, betrayer ? whole : guild_receives);
    spice_banker_earns(j, by, BANK, betrayer ? 0 : whole - due);
}

/* The Emperor is paid for the Treachery Cards that others buy. */
#include "rules/modules/homeworlds/state.h"
#include "rules/modules/skills/bureaucrat.h"
#include "rules/modules/skills/spice_banker.h"
#include "rules/phases/bidding/purchase.h"
#include "rules/rules.h"
#include "rules/variant/variant.h"

Faction card_payee(Judgment *j, Faction buyer)
{
    const Faction emperor = player_of(now(j), EMPEROR);
    const Rule rule = rule_in_force(j, RULE_EMPEROR_PAYMENT);
    if (!playing(j, emperor)) {
        assume_absent(j, EMPEROR);
        return BANK;
    }
    if (buyer == emperor) {
        say(j, SAY(rule, "{0's} own purchases are paid to the Bank", FACTION(emperor)));
        return BANK;
    }
    return advantage(j, emperor, rule) ? emperor : BANK;
}

/* What the Emperor does not keep. */
static int kaitain_share(Judgment *j, int amount)
{
    const int half = amount / 2;
    const Faction occupier = occupier_of(j, TERRITORY_KAITAIN);
    if (occupier)
        pay_occupier(
            j, TERRITORY_KAITAIN, EMPEROR, half,
            SAY(RULE_HOMEWORLD_KAITAIN_OCCUPIED,
                "{0} [0:occupies|occupy] Kaitain and [0:takes|take] {1} of the {2}, half rounded down",
                FACTION(occupier), NUMBER(half), NUMBER(amount)));
    else if (homeworld_is_low(j, TERRITORY_KAITAIN))
        pay(j, EMPEROR, BANK, half,
            SAY(RULE_HOMEWORLD_KAITAIN_LOW,
                "Kaitain is Low, so the Emperor keeps only {0} of the {1}, half rounded up, and the Bank has "
                "{2}",
                NUMBER(amount - half), NUMBER(amount), NUMBER(half)));
    else
        return 0;
    return half;
}

void emperor_was_paid(Judgment *j, Faction buyer, int amount)
{
    bureaucrat_diverts(j, buyer, EMPEROR, amount - kaitain_share(j, amount));
}

void pay_for_card(Judgment *j, Faction buyer, int price, Rule why)
{
    const Faction payee = card_payee(j, buyer);
    pay(j, buyer, payee, price, CITE(why, payee ? RULE_EMPEROR_PAYMENT : NO_RULE));
    spice_banker_earns(j, buyer, payee, price);
    if (payee)
        emperor_was_paid(j, buyer, price);
}

/* The price of a shipment, and who pays whom. */
#include "rules/phases/movement/powers.h"
#include "rules/rules.h"

enum { STRONGHOLD_RATE = 1, OPEN_GROUND_RATE = 2 };

static bool is_free(const Shipment *shipment)
{
    return shipment->licence == RULE_FREMEN_SHIPMENT;
}

static bool lands_in_location(const Shipment *shipment)
{
    return terrain_of(territory_of(shipment->to)) == TERRAIN_LOCATION;
}

static int rate_of(const Shipment *shipment)
{
    const bool cheap = shipment->end != END_ARRAKIS || is_stronghold(territory_of(shipment->to)) ||
                       lands_in_location(shipment);
    return cheap ? STRONGHOLD_RATE : OPEN_GROUND_RATE;
}

static int price_of(const Shipment *shipment)
{
    const int full = is_free(shipment) ? 0 : shipment->paid_for * rate_of(shipment);
    return shipment->discount ? (full + 1) / 2 : full;
}

/* The price of an ally's No-Field is printed as a figure, which under one reading a Karama cannot change. */
static bool karama_lowers_price(Judgment *j, const Shipment *shipment)
{
    return shipment->licence != RULE_RICHESE_ALLY_NO_FIELD ||
           reading(j, RULING_NO_FIELD_KARAMA_PRICE) == READING_KARAMA_RATE;
}

void check_fare(Judgment *j, Shipment *shipment)
{
    const Terms *terms = shipment->terms;
    const Faction partner = ally(j, shipment->by);
    if (!is_free(shipment))
        shipment->discount = guild_rate(j, shipment);
    if (terms->karama) {
        require(j, shipment->off_planet && shipment->end != END_RESERVES,
                SAY(RULE_CARD_KARAMA_SHIPMENT,
                    "a Karama buys only a shipment from off-planet, and gives no new kind of shipment"));
        require(j,
                shipment->end != END_HOMEWORLD ||
                    reading(j, RULING_KARAMA_HOMEWORLD_SHIPMENT) == READING_ALLOWED,
                SAY(RULE_CARD_KARAMA_SHIPMENT, "a Karama buys only a shipment onto Arrakis"));
        if (karama_lowers_price(j, shipment))
            shipment->discount = RULE_CARD_KARAMA_SHIPMENT;
    }
    const int price = price_of(shipment);
    if (terms->ally_pays) {
        require(j, partner,
                SAY(RULE_SHIPMENT_ALLY_PAYS, "{0} [0:has|have] no ally to pay for {0:its} shipment",
                    FACTION(shipment->by)));
        require(j, terms->ally_pays <= price || karama_is_aimed_at(j, shipment->discount),
                SAY(RULE_SHIPMENT_ALLY_PAYS, "an ally may pay no more than the price, which is {0} spice",
                    NUMBER(price)));
        require_spice(j, partner, terms->ally_pays, RULE_SHIPMENT_ALLY_PAYS);
    }
    const int own = price - (partner ? terms->ally_pays : 0);
    require(j, can_afford(j, shipment->by, own),
            SAY(RULES(RULE_SHIPMENT_COST, shipment->discount),
                "the shipment costs {0} {1} spice, and {0:it} [0:has|have] only {2}", FACTION(shipment->by),
                NUMBER(own), secret(set_of(shipment->by), NUMBER(facts_of(j, shipment->by)->spice))));
}

/* Settles whether the discount stands. */
static void claim_discount(Judgment *j, Shipment *shipment)
{
    const Faction player = shipment->terms->karama;
    if (player &&
        spend_karama(j, player,
                     SAY(RULE_CARD_KARAMA_SHIPMENT,
                         "{0} [0:plays|play] a Karama to buy the shipment at Guild rates",
                         FACTION(player))) &&
        karama_lowers_price(j, shipment))
        return;
    const Rule lost = player ? NO_RULE : shipment->discount;
    shipment->discount = is_free(shipment) ? NO_RULE : use_guild_rate(j, shipment);
    if (can_afford(j, shipment->by, price_of(shipment) - shipment->terms->ally_pays))
        return;
    const bool retaken = may_retake_shipment(j, shipment->by);
    say(j, SAY(RULE_CARD_KARAMA_RETAKE, "at the full price of {0} spice {1} cannot afford it, and {2}",
               NUMBER(price_of(shipment)), FACTION(shipment->by),
               WORDS(retaken ? "may choose another shipment" : "may make no other")));
    if (lost)
        remember_cancelled(j, GUILD, lost, SPAN_PHASE);
    prevent(j, NOTE("without the discount {0} cannot afford the shipment, so nothing is shipped",
                    FACTION(shipment->by)));
}

static void explain_price(Judgment *j, const Shipment *shipment)
{
    const int rate = rate_of(shipment), full = shipment->paid_for * rate;
    const Arg count = NUMBER(shipment->paid_for);
    if (shipment->end == END_RESERVES)
        say(j, SAY(shipment->licence, "at {0} spice a force, returning {1} costs {2}", NUMBER(rate), count,
                   NUMBER(full)));
    else if (shipment->end == END_HOMEWORLD)
        say(j, SAY(RULE_HOMEWORLD_SHIPMENT, "at {0} spice a force to a Homeworld, shipping {1} costs {2}",
                   NUMBER(rate), count, NUMBER(full)));
    else
        say(j, SAY(RULES(RULE_SHIPMENT_COST, lands_in_location(shipment) ? RULE_DISCOVERY_SHIPMENT : NO_RULE),
                   "at {0} spice a force {1}, shipping {2} costs {3}", NUMBER(rate),
                   WORDS(lands_in_location(shipment) ? "into a location"
                         : rate == STRONGHOLD_RATE   ? "into a stronghold"
                                                     : "outside a stronghold"),
                   count, NUMBER(full)));
    if (shipment->discount)
        say(j, SAY(shipment->discount, "half of that, rounded up, is {0}", NUMBER(price_of(shipment))));
}

void pay_fare(Judgment *j, Shipment *shipment)
{
    claim_discount(j, shipment);
    if (is_free(shipment))
        return;
    explain_price(j, shipment);
    const int price = price_of(shipment), from_ally = shipment->terms->ally_pays;
    require(j, from_ally <= price,
            SAY(RULE_SHIPMENT_ALLY_PAYS, "an ally may pay no more than the price, which is {0} spice",
                NUMBER(price)));
    hand_over_fare(j, shipment, price - from_ally, from_ally);
}

/* The Spacing Guild. */
#include "rules/entry/powers.h"
#include "rules/phases/mentat_pause/powers.h"
#include "rules/phases/movement/powers.h"
#include "rules/phases/movement/turns.h"
#include "rules/rules.h"

/* The Guild takes its turn to ship and move when it likes. */

/* Whether the Guild's choice of turn lets `faction` act while it is the turn of `due`. */
bool guild_changes_order(Judgment *j, Faction faction, Faction due)
{
    if (has_begun_turn(j, due) || faction == now(j)->this_phase.going_last)
        return false;
    if (faction == GUILD && due == now(j)->this_phase.going_first)
        return advanced(j) && reading(j, RULING_SAPHO_FIRST_GUILD) == READING_GUILD_MAY_PRECEDE;
    return (faction == GUILD || (due == GUILD && faction == next_to_ship(j, set_of(due)))) && advanced(j);
}

void guild_chooses_turn(Judgment *j, Faction faction, Faction due)
{
    if (!due && faction == GUILD && karama_is_aimed_at(j, RULE_GUILD_TURN_ORDER) && advanced(j))
        advantage_required(j, GUILD, RULE_GUILD_TURN_ORDER);
    if (!due || due == faction)
        return;
    advantage_required(j, GUILD, RULE_GUILD_TURN_ORDER);
    amend(j, faction == GUILD
                 ? SAY(RULE_GUILD_TURN_ORDER, "the Guild takes its turn now, ahead of {0}", FACTION(due))
                 : SAY(RULE_GUILD_TURN_ORDER, "the Guild waits, and lets {0} go first", FACTION(faction)))
        ->this_phase.acting = faction;
}

/* The Guild's powers over shipments, and those who borrow them. */

#define SECRET_ALLY RULE_NEXUS_GUILD_SECRET_ALLY
#define JUNCTION RULE_HOMEWORLD_JUNCTION_HIGH

Rule guild_licence(Judgment *j, const Shipment *shipment)
{
    const Faction by = shipment->by;
    if (by == GUILD)
        return shipment->end == END_RESERVES ? RULE_GUILD_RETURN_SHIPMENT : RULE_GUILD_CROSS_SHIPMENT;
    if (peek_claim(j, GUILD, QUESTION_JUNCTION))
        return JUNCTION;
    if (allied(j, by, GUILD) && shipment->end == END_ARRAKIS)
        return RULE_GUILD_ALLIANCE_CROSS_SHIPMENT;
    const bool reaches =
        shipment->end == END_ARRAKIS || (shipment->end == END_RESERVES && shipment->start == END_ARRAKIS);
    if (!reaches || !nexus_is_claimed(j, by, SECRET_ALLY))
        return NO_RULE;
    if (shipment->start == END_RESERVES && reading(j, RULING_GUILD_SECRET_ALLY_FREMEN) == READING_USUAL_REACH)
        return NO_RULE;
    const bool to_own_world = shipment->end == END_RESERVES && module(j, MODULE_HOMEWORLDS) &&
                              reading(j, RULING_SHIPMENT_HOME) == READING_TO_HOMEWORLD;
    return to_own_world ? NO_RULE : SECRET_ALLY;
}

void require_guild_licence(Judgment *j, Shipment *shipment)
{
    const Arg by = FACTION(shipment->by);
    shipment->licence = guild_licence(j, shipment);
    if (shipment->licence)
        return;
    if (shipment->end == END_ARRAKIS)
        violate(
            j, SAY(RULES(RULE_SHIPMENT_RESERVES, RULE_GUILD_CROSS_SHIPMENT),
                   "{0} cannot ship forces that are on the board; only the Guild and its ally may cross-ship",
                   by));
    else
        violate(j, SAY(RULES(RULE_SHIPMENT_RESERVES,
                             allied(j, shipment->by, GUILD) ? RULE_GUILD_ALLIANCE_CROSS_SHIPMENT
                                                            : RULE_GUILD_RETURN_SHIPMENT,
                             module(j, MODULE_HOMEWORLDS) ? RULE_HOMEWORLD_OWN_WORLD : NO_RULE),
                       "{0} cannot ship back to reserves; only the Guild itself may", by));
}

bool guild_may_ship_again(const Judgment *j, const Shipment *shipment)
{
    return shipment->by == GUILD && nexus_is_claimed(j, GUILD, RULE_NEXUS_GUILD_CUNNING);
}

/* The extra shipment follows the Guild's own shipment and move, so both are then gone. */
static void ship_again(Judgment *j)
{
    if (!nexus_played(j, GUILD, RULE_NEXUS_GUILD_CUNNING))
        prevent(j, NOTE("a Karama stops the Guild's extra shipment"));
    TurnFacts *turn = &amend(j, SAY(RULE_NEXUS_GUILD_CUNNING,
                                    "the Guild makes one more shipment, and can move again only with Hajr"))
                           ->factions[GUILD]
                           .this_turn;
    turn->shipped_twice = true;
    if (turn->moves == 0)
        turn->moves = 1;
}

static void use_junction(Judgment *j, const Shipment *shipment)
{
    require_in_play(j, JUNCTION);
    require(j, !module(j, MODULE_HOMEWORLDS) || homeworld_is_high(j, TERRITORY_JUNCTION),
            SAY(JUNCTION, "the Guild can offer a cross-shipment only while Junction is High"));
    stop_if_illegal(j);
    say(j,
        SAY(JUNCTION, "Junction is High, and the Guild offers {0} a cross-shipment", FACTION(shipment->by)));
}

void use_guild_licence(Judgment *j, const Shipment *shipment)
{
    const Rule licence = shipment->licence;
    if (guild_may_ship_again(j, shipment))
        ship_again(j);
    if (licence == JUNCTION)
        use_junction(j, shipment);
    if (shipment->by == GUILD && shipment->start == END_ARRAKIS) {
        advantage_required(j, GUILD, RULE_GUILD_SHIPMENT_TYPES);
        advantage_required(
            j, GUILD, shipment->end == END_RESERVES ? RULE_GUILD_RETURN_SHIPMENT : RULE_GUILD_CROSS_SHIPMENT);
        say(j,
            SAY(RULE_GUILD_SHIPMENT_TYPES, "the Guild may use its shipment to lift forces from the board"));
    } else if (licence == RULE_GUILD_ALLIANCE_CROSS_SHIPMENT) {
        advantage_required(j, GUILD, licence);
        say(j, SAY(licence, "as the Guild's ally, {0} may cross-ship", FACTION(shipment->by)));
    }
}

static Rule rate_on_offer(Judgment *j, const Shipment *shipment)
{
    const Answer *junction = peek_claim(j, GUILD, QUESTION_JUNCTION);
    if (shipment->by == GUILD && !inherits(j, RULE_GUILD_HALF_PRICE))
        return NO_RULE;
    if (shipment->licence == JUNCTION && junction)
        return junction->word == REPLY_HALF_PRICE ? JUNCTION : NO_RULE;
    if (shipment->by == GUILD) {
        const bool carried = shipment->licence == RULE_RICHESE_ALLY_NO_FIELD;
        return carried && reading(j, RULING_NO_FIELD_GUILD_ALLY) == READING_FULL_PRICE
                   ? NO_RULE
                   : RULE_GUILD_HALF_PRICE;
    }
    if (allied(j, shipment->by, GUILD))
        return shipment->end == END_HOMEWORLD &&
                       reading(j, RULING_GUILD_ALLY_HOMEWORLD_PRICE) == READING_FULL_PRICE
                   ? NO_RULE
                   : RULE_GUILD_ALLIANCE_HALF_PRICE;
    return nexus_is_claimed(j, shipment->by, SECRET_ALLY) ? SECRET_ALLY : NO_RULE;
}

static Rule rate_after_karama(Judgment *j, const Shipment *shipment)
{
    const bool unchanged = shipment->by == GUILD && shipment->end == END_RESERVES &&
                           reading(j, RULING_GUILD_FULL_PRICE_RETURN) == READING_UNCHANGED;
    return unchanged ? RULE_GUILD_RETURN_SHIPMENT : NO_RULE;
}

Rule guild_rate(Judgment *j, const Shipment *shipment)
{
    const Rule rate = rate_on_offer(j, shipment);
    return is_cancelled(j, GUILD, rate) ? rate_after_karama(j, shipment) : rate;
}

Rule use_guild_rate(Judgment *j, const Shipment *shipment)
{
    const Rule rate = rate_on_offer(j, shipment);
    if (rate == SECRET_ALLY)
        nexus_required(j, shipment->by, rate);
    return !rate || advantage(j, GUILD, rate) ? rate : rate_after_karama(j, shipment);
}

bool may_ship_after_stop(Judgment *j, const Shipment *shipment)
{
    return facts_of(j, shipment->by)->this_turn.shipment_stopped && shipment->start == END_ARRAKIS &&
           reading(j, RULING_GUILD_STOPPED_SHIPMENT) == READING_MAY_CROSS_SHIP;
}

void ship_after_stop(Judgment *j, Faction by)
{
    if (facts_of(j, by)->this_turn.shipment_stopped)
        amend(j, SAY(RULE_GUILD_SPECIAL_KARAMA, "{0's} stopped shipment leaves it free to cross-ship",
                     FACTION(by)))
            ->factions[by]
            .this_turn.shipment_stopped = false;
}

bool guild_stops(Judgment *j, const Passage *passage)
{
    const Rule rule = RULE_GUILD_SPECIAL_KARAMA;
    const Faction by = passage->by;
    const ChoiceKey key = {.who = GUILD, .question = QUESTION_SPECIAL_KARAMA};
    const Answer *claim = peek_claim(j, key.who, key.question);
    if (!claim || (claim->terms.faction && claim->terms.faction != by))
        return false;
    if (!binds(j, passage->way, CHECK_GUILD_KARAMA))
        excuse(j, passage->way, CHECK_GUILD_KARAMA, key, rule, "the Guild's power cannot stop {0}");
    else if (!passage->off_planet || by == GUILD)
        rule_out(j, key.who, key.question, NO_FACTION,
                 SAY(RULES(rule, by == FREMEN ? RULE_FREMEN_RESERVES : NO_RULE),
                     "the Guild's power stops only another faction's shipment from off-planet"));
    else if (current_phase(j) != PHASE_SHIPMENT_AND_MOVEMENT)
        rule_out(j, key.who, key.question, NO_FACTION,
                 SAY(rule, "the Guild can stop a shipment only during Shipment and Movement"));
    else
        return special_karama(j, GUILD, rule);
    return false;
}

_Noreturn void lose_shipment_to_guild(Judgment *j, const Shipment *shipment)
{
    const Faction by = shipment->by, buyer = shipment->terms->karama;
    if (buyer && reading(j, RULING_STOPPED_SHIPMENT_KARAMA) == READING_SPENT)
        spend_karama(j, buyer,
                     SAY(RULE_CARD_KARAMA_SHIPMENT, "{0's} Karama for the price is spent all the same",
                         FACTION(buyer)));
    else if (buyer)
        say(j, SAY(RULE_CARD_KARAMA_SHIPMENT, "{0} [0:keeps|keep] the Karama offered for the price",
                   FACTION(buyer)));
    TurnFacts *turn = &amend(j, SAY(RULES(RULE_GUILD_SPECIAL_KARAMA, RULE_ENTRY_NOT_AN_ENTRY),
                                    "the shipment is stopped: nothing lands, nothing is paid and nobody "
                                    "reacts; {0} may still move",
                                    FACTION(by)))
                           ->factions[by]
                           .this_turn;
    turn->shipped = turn->shipment_stopped = true;
    prevent(j, NOTE("the Guild stops {0's} shipment with its special Karama power", FACTION(by)));
}

/* Who receives the price of a shipment. */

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
    if (shipment->licence == JUNCTION && reading(j, RULING_JUNCTION_PAYEE) == READING_BANK)
        return false;
    return shipment->end != END_HOMEWORLD || shipment->by == GUILD ||
           reading(j, RULING_HOMEWORLD_SHIPMENT_PAYEE) == READING_GUILD;
}

void hand_over_fare(Judgment *j, const Shipment *shipment, int own_share, int ally_share)
{
    const Faction by = shipment->by, partner = ally(j, by);
    Share shares[] = {{partner, ally_share, RULE_SHIPMENT_ALLY_PAYS, false},
                      {by, own_share, RULE_SHIPMENT_COST, false}};
    if (shipment->licence == JUNCTION)
        claimed(j, GUILD, QUESTION_JUNCTION);
    const Faction betrayer = nexus_betrayal(j, RULE_NEXUS_GUILD_BETRAYAL);
    if (!betrayer && guild_has_claim(j, shipment)) {
        shares[0].for_guild = ally_share && partner != GUILD &&
                              (by != GUILD || reading(j, RULING_ALLY_FUNDS_GUILD_SHIPMENT) == READING_GUILD);
        shares[1].for_guild = by != GUILD;
    }
    const int income = shares[0].for_guild * ally_share + shares[1].for_guild * own_share;
    const bool due = income && advantage(j, GUILD, RULE_GUILD_PAYMENT);
    Payment fare = {.way = WAY_FARE, .by = by};
    for (int i = COUNT_OF(shares) - 1; i >= 0; i--) {
        const Share *share = &shares[i];
        if (betrayer)
            pay_part(j, &fare, share->payer, betrayer, share->amount,
                     share->payer == betrayer
                         ? SAY(RULES(RULE_NEXUS_GUILD_BETRAYAL, share->rule),
                               "{0} [0:pays|pay] {1} spice, and [0:takes|take] it straight back",
                               FACTION(betrayer), NUMBER(share->amount))
                         : CITE(RULE_NEXUS_GUILD_BETRAYAL, share->rule));
        else if (due && share->for_guild)
            pay_part(j, &fare, share->payer, GUILD, share->amount, CITE(RULE_GUILD_PAYMENT, share->rule));
        else
            pay_part(j, &fare, share->payer, BANK, share->amount,
                     CITE(share->rule, by == GUILD && share->payer != GUILD ? RULE_GUILD_PAYMENT : NO_RULE));
    }
    close_payment(j, &fare);
    if (!due)
        occupier_after_karama(j, TERRITORY_JUNCTION, income);
}

/* The Guild wins if nobody else has by the end of the last turn. */

bool guild_special_victory(Judgment *j)
{
    if (!playing(j, GUILD))
        return false;
    say(j, SAY(RULES(RULE_GUILD_SPECIAL_VICTORY, RULE_VICTORY_LAST_TURN),
               "nobody has won, which is the Guild's special victory"));
    return true;
}

/* Richese's No-Fields. */
#include "rules/entry/entry.h"
#include "rules/entry/powers.h"
#include "rules/phases/battle/powers.h"
#include "rules/phases/collection/powers.h"
#include "rules/phases/movement/powers.h"

/* A No-Field token on the board. */

static int value_of(Judgment *j, Place place, NoField token)
{
    if (token != NO_FIELD_UNKNOWN)
        return no_field_info(token)->value;
    Ask *q =
        question(j, NO_FACTION, QUESTION_TABLE_NO_FIELD,
                 SAY(RULE_RICHESE_NO_FIELD_REVEAL, "what is the No-Field token in {0} worth?", PLACE(place)));
    for (NoField each = 1; each != NO_FIELD_UNKNOWN; each++)
        offer_value(q, each);
    return no_field_info(ask(q)->terms.no_field)->value;
}

void reveal_no_field(Judgment *j, Place place, Rule rule)
{
    const NoField token = forces_at(j, RICHESE, place).no_field;
    if (!token)
        return;
    const int value = value_of(j, place, token), reserves = forces_at(j, RICHESE, PLACE_RESERVES).regular;
    const Group forces = regulars(value < reserves ? value : reserves);
    Position *position = amend(
        j, SAY(rule, "the No-Field token in {0} is revealed as a {1}, and brings {2} from Richese's reserves",
               PLACE(place), NUMBER(value), FORCES(RICHESE, forces)));
    position->board[place].forces[RICHESE].no_field = NO_NO_FIELD;
    for (NoField each = 1; each != NO_FIELD_UNKNOWN; each++)
        if (no_field_info(each)->value == value && !is_homeworld(territory_of(place)))
            position->factions[RICHESE].last_no_field = each;
    place_forces(j, WAY_NO_FIELD_REVEAL, RICHESE, PLACE_RESERVES, place, forces, UNDER(rule));
}

void reveal_no_field_in(Judgment *j, Territory territory, Rule rule)
{
    EACH_PLACE_OF (place, territory) {
        reveal_no_field(j, place, rule);
    }
}

void reveal_no_fields(Judgment *j, const Battle *battle, Side *side)
{
    if (!set_has(members_of(side), RICHESE))
        return;
    EACH_PLACE_OF (place, battle->territory) {
        if (!forces_at(j, RICHESE, place).no_field ||
            (!battle->spans_storm && front_of(j, place) != battle->front))
            continue;
        const Group before = forces_at(j, RICHESE, place);
        side->reserves_behind_no_field = group_tokens(forces_at(j, RICHESE, PLACE_RESERVES));
        reveal_no_field(j, place, RULE_RICHESE_NO_FIELD_BATTLE);
        side->no_field_place = place;
        side->no_field_forces = regulars(forces_at(j, RICHESE, place).regular - before.regular);
    }
}

void check_no_field_dial(Judgment *j, const Side *side)
{
    if (!side->no_field_place || side->owner != RICHESE)
        return;
    const Ways ways = ways_to_dial(&side->army, side->plan->dial, side->plan->spice);
    require(j,
            !ways.count || fewest_tokens(&ways) <= side->reserves_behind_no_field ||
                reading(j, RULING_NO_FIELD_DIAL_CAP) == READING_TOKEN_ONLY,
            SAY(RULE_RICHESE_NO_FIELD_BATTLE,
                "with a No-Field in the battle, Richese cannot dial more forces than the {0} in its reserves",
                NUMBER(side->reserves_behind_no_field)));
}

void check_no_field_question(Judgment *j, Faction asker, const PlanQuestion *plan)
{
    const Place place = no_field_place(now(j));
    const bool asks_dial = plan->dial_known || plan->dial_at_least_known || plan->dial_at_most_known;
    if (asker == ATREIDES && asks_dial && place && (!plan->in || plan->in == territory_of(place)))
        require(j, reading(j, RULING_TRUTHTRANCE_NO_FIELD) == READING_MAY_ASK,
                SAY(RULE_RICHESE_NO_FIELD_BATTLE, "Atreides cannot ask about the dial of a No-Field"));
}

void explain_no_field_harvest(Judgment *j, Group forces)
{
    if (forces.no_field)
        say(j, SAY(RULE_RICHESE_NO_FIELD_PRESENCE,
                   "the No-Field token collects as one force, whatever its value"));
}

/* Shipping and moving under a No-Field. */

enum { MOST_FOR_THE_PRICE_OF_ONE = 5 };

static NoField token_of(const Shipment *shipment)
{
    return shipment->start == END_RESERVES ? shipment->terms->forces.no_field : NO_NO_FIELD;
}

/* After the Cunning two tokens have been shipped at once: `last` face down, and the paired one face up. */
static bool was_just_shipped(Judgment *j, NoField token, NoField last)
{
    const NoField paired = facts_of(j, RICHESE)->paired_no_field;
    if (!paired)
        return token == last;
    /* The ruling is raised for any token, or a view could tell which this is. */
    const Reading barred = reading(j, RULING_CUNNING_LAST_NO_FIELD);
    return (token == last && barred != READING_SHOWN_TOKEN) ||
           (token == paired && barred != READING_HIDDEN_TOKEN);
}

static void check_token_free(Judgment *j, NoField token)
{
    const Place place = no_field_place(now(j));
    const NoField last =
        place ? now(j)->board[place].forces[RICHESE].no_field : facts_of(j, RICHESE)->last_no_field;
    require(j, token == NO_FIELD_UNKNOWN || !was_just_shipped(j, token, last),
            SAY(RULE_RICHESE_NO_FIELD_TOKENS, "the same No-Field token cannot be shipped twice running"));
}

static void require_no_token_out(Judgment *j)
{
    const Place place = no_field_place(now(j));
    require(
        j, !place,
        SAY(RULE_RICHESE_NO_FIELD_TOKENS, "the No-Field token in {0} must be revealed first", PLACE(place)));
}

static void check_own_token(Judgment *j, const Shipment *shipment)
{
    require_no_token_out(j);
    const int beside = group_tokens(shipment->from.forces) - smuggler_applies(j, shipment);
    require(
        j, beside <= 0 || homeworld_is_high(j, TERRITORY_RICHESE),
        SAY(RULE_RICHESE_NO_FIELD, "ordinary forces cannot come in the same shipment as a No-Field token"));
}

/* With them the one that a Smuggler adds, which `paid_for` then counts. */
static Group forces_behind_token(Judgment *j, Shipment *shipment)
{
    const Group reserves = forces_at(j, shipment->by, PLACE_RESERVES);
    const int value = no_field_info(token_of(shipment))->value;
    const int count = value < group_tokens(reserves) ? value : group_tokens(reserves);
    Group named = shipment->from.forces;
    named.no_field = NO_NO_FIELD;
    if (named.regular + named.advisors == 0 && named.elite <= count) {
        named.regular =
            (uint8_t)(count - named.elite < reserves.regular ? count - named.elite : reserves.regular);
        named.elite = (uint8_t)(count - named.regular);
    }
    const bool smuggled = group_tokens(named) == count + 1 && smuggler_applies(j, shipment);
    shipment->paid_for = 1 + smuggled;
    require(j, !smuggled || reading(j, RULING_SMUGGLER_ALLY_NO_FIELD) == READING_ADDS_ONE,
            SAY(RULE_SKILL_SMUGGLER, "a Smuggler adds no force to a borrowed No-Field"));
    require(j, group_tokens(named) == count + smuggled,
            SAY(RULE_RICHESE_ALLY_NO_FIELD, "this token lands exactly {0} [0:force|forces]", NUMBER(count)));
    return named;
}

static void require_value(Judgment *j, const Group *lent)
{
    if (lent->no_field == NO_FIELD_UNKNOWN)
        bad_case(j, lent, NOTE("an ally's No-Field is revealed as it lands"), "give its value: 0, 3 or 5");
}

static void check_ally_token(Judgment *j, Shipment *shipment)
{
    const Rule rule = RULE_RICHESE_ALLY_NO_FIELD;
    if (!allied(j, shipment->by, RICHESE))
        refuse(j, SAY(RULES(RULE_RICHESE_NO_FIELD, rule),
                      "only Richese and its ally can ship under a No-Field"));
    require_value(j, &shipment->terms->forces);
    require(j, shipment->by != FREMEN || reading(j, RULING_NO_FIELD_FREMEN_ALLY) == READING_ALLOWED,
            SAY(rule, "Fremen reserves are not off-planet, so they cannot use a No-Field token"));
    shipment->licence = rule;
    shipment->off_planet = true;
    shipment->from = departure_from(PLACE_RESERVES, forces_behind_token(j, shipment));
}

static NoField token_returned(const Shipment *shipment)
{
    return shipment->end == END_RESERVES ? shipment->from.forces.no_field : NO_NO_FIELD;
}

void check_no_field_shipment(Judgment *j, Shipment *shipment)
{
    require(j, !token_returned(shipment) || reading(j, RULING_NO_FIELD_SHIPPED_HOME) == READING_AS_ONE_FORCE,
            SAY(RULE_RICHESE_NO_FIELD_PRESENCE,
                "a No-Field must be revealed before its forces can go back to reserves"));
    if (!token_of(shipment))
        return;
    check_token_free(j, token_of(shipment));
    if (shipment->by != RICHESE) {
        check_ally_token(j, shipment);
        return;
    }
    check_own_token(j, shipment);
    shipment->licence = RULE_RICHESE_NO_FIELD;
}

/* The advantage that a shipment under a token uses. At some tables a loan begins by revealing the old token.
 */
static Rule begin_no_field(Judgment *j, Faction shipper)
{
    if (shipper == RICHESE)
        return RULE_RICHESE_NO_FIELD;
    if (no_field_place(now(j)) && reading(j, RULING_OLD_NO_FIELD_REVEAL) == READING_ON_OFFER)
        reveal_earlier_no_field(j);
    return RULE_RICHESE_ALLY_NO_FIELD;
}

void use_no_field(Judgment *j, const Shipment *shipment)
{
    if (!token_of(shipment))
        return;
    const Rule rule = begin_no_field(j, shipment->by);
    advantage_required(j, RICHESE, rule);
    say(j, SAY(rule, "a No-Field token is priced as one force"));
    if (shipment->by == RICHESE && shipment->paid_for > 1)
        say(j, SAY(RULE_HOMEWORLD_RICHESE_HIGH,
                   "the Richese Homeworld is High, so ordinary forces may come with it at the usual price"));
}

static NoField second_token(Judgment *j, const Shipment *shipment)
{
    const Rule rule = RULE_NEXUS_RICHESE_CUNNING;
    const Answer *answer = nexus_played(j, RICHESE, rule);
    if (!answer)
        return NO_NO_FIELD;
    const NoField token = answer->terms.no_field;
    if (!token || token == NO_FIELD_UNKNOWN)
        bad_case(j, &answer->terms, NOTE("the card needs the token that is revealed at once"),
                 "write `richese.nexus_card: {no_field: 3}`");
    require(j,
            token != token_of(shipment) && !was_just_shipped(j, token, facts_of(j, RICHESE)->last_no_field),
            SAY(RULES(rule, RULE_RICHESE_NO_FIELD_TOKENS),
                "the second token must differ from the first, and from the one last shipped"));
    const int value = no_field_info(token)->value, reserves = forces_at(j, RICHESE, PLACE_RESERVES).regular;
    const Group forces = regulars(value < reserves ? value : reserves);
    place_forces(j, WAY_NO_FIELD_REVEAL, RICHESE, PLACE_RESERVES, shipment->to, forces,
                 SAY(rule, "a second token, the {0}, comes free and is revealed at once, landing {1}",
                     NUMBER(value), FORCES(RICHESE, forces)));
    return token;
}

void note_no_field_shipped(Judgment *j, NoField token, NoField paired)
{
    if (!token)
        return;
    FactionFacts *facts = &amend(j, UNDER(RULE_RICHESE_NO_FIELD_TOKENS))->factions[RICHESE];
    facts->last_no_field = token;
    facts->paired_no_field = paired;
}

void reveal_earlier_no_field(Judgment *j)
{
    if (no_field_place(now(j)))
        reveal_no_field(j, no_field_place(now(j)), RULE_RICHESE_ALLY_NO_FIELD);
}

void no_field_landed(Judgment *j, const Shipment *shipment)
{
    const NoField token = token_of(shipment);
    if (!token) {
        note_no_field_shipped(j, token_returned(shipment), facts_of(j, RICHESE)->paired_no_field);
        return;
    }
    if (shipment->by != RICHESE)
        reveal_earlier_no_field(j);
    note_no_field_shipped(j, token, shipment->by == RICHESE ? second_token(j, shipment) : NO_NO_FIELD);
}

Group ambassador_cargo(Judgment *j, Faction beneficiary, const Group *named)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_GUILD;
    if (!named->no_field)
        return *named;
    const bool lent = allied(j, beneficiary, RICHESE);
    const Reading use =
        lent || beneficiary == RICHESE ? reading(j, RULING_AMBASSADOR_NO_FIELD) : READING_FORCES_ONLY;
    if (use == READING_FORCES_ONLY || (lent && use != READING_TOKEN_LENT))
        refuse(j, SAY(rule, "a No-Field token cannot stand in for these forces"));
    require(j, !group_tokens(*named), SAY(rule, "the token takes the place of all the forces"));
    check_token_free(j, named->no_field);
    if (!lent) {
        require_no_token_out(j);
        return *named;
    }
    require_value(j, named);
    return regulars(
        least(no_field_info(named->no_field)->value, forces_at(j, beneficiary, PLACE_RESERVES).regular));
}

bool use_no_field_for_ambassador(Judgment *j, Faction beneficiary, NoField token)
{
    return !token || advantage(j, RICHESE, begin_no_field(j, beneficiary));
}

bool carries_grounded_no_field(Judgment *j, const Passage *passage, Say *why)
{
    if (!passage->from.forces.no_field || !homeworld_is_low(j, TERRITORY_RICHESE))
        return false;
    *why = *NOTE("while its Homeworld is Low, Richese may not move a No-Field token");
    return true;
}

static bool claims_five_for_one(const Judgment *j, Faction by)
{
    return facts_of(j, by)->nexus_card == RICHESE && nexus_is_claimed(j, by, RULE_NEXUS_RICHESE_SECRET_ALLY);
}

bool five_for_one_carries_fremen(Judgment *j)
{
    return claims_five_for_one(j, FREMEN) &&
           reading(j, RULING_RICHESE_SECRET_ALLY_FREMEN) == READING_ANYWHERE;
}

void five_for_one(Judgment *j, Shipment *shipment)
{
    const Rule rule = RULE_NEXUS_RICHESE_SECRET_ALLY;
    if (!claims_five_for_one(j, shipment->by))
        return;
    if (reading(j, RULING_NEXUS_RICHESE_SECRET_ALLY) == READING_REPLACE_CARD)
        refuse(j, SAY(rule, "the Richese card replaces a Treachery Card bought in Bidding, and does nothing "
                            "for a shipment"));
    const bool sixth = shipment->paid_for == MOST_FOR_THE_PRICE_OF_ONE + 1 && smuggler_applies(j, shipment) &&
                       reading(j, RULING_SMUGGLER_SECRET_ALLY) == READING_SIXTH_FORCE;
    require(j, shipment->start == END_RESERVES && shipment->paid_for - sixth <= MOST_FOR_THE_PRICE_OF_ONE,
            SAY(rule, "the card ships up to {0} forces from reserves", NUMBER(MOST_FOR_THE_PRICE_OF_ONE)));
    nexus_required(j, shipment->by, rule);
    say(j, SAY(RULES(rule, sixth ? RULE_SKILL_SMUGGLER : NO_RULE), "the shipment is priced as one force"));
    shipment->paid_for = 1;
}

void judge_reveal_no_field(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_RICHESE_NO_FIELD_REVEAL;
    const Place place = no_field_place(now(j));
    require(j, !terms->by || terms->by == RICHESE,
            SAY(rule, "only Richese may choose to reveal its No-Field token"));
    require(j, place && (!terms->in || territory_of(terms->in) == territory_of(place)),
            SAY(rule, "there is no No-Field token there to reveal"));
    if (!now(j)->phase)
        assume(j, &now(j)->phase, NOTE("the Battle phase has not yet begun this turn"));
    require(j, now(j)->phase < PHASE_BATTLE,
            SAY(rule, "Richese may choose to reveal its token only before the Battle phase"));
    stop_if_illegal(j);
    const int before = forces_at(j, RICHESE, place).regular;
    reveal_no_field(j, place, rule);
    if (playing(j, MORITANI))
        rule_out(j, MORITANI, QUESTION_TERROR, NO_FACTION,
                 SAY(RULES(RULE_MORITANI_TERROR_TRIGGER, RULE_ENTRY_NOT_AN_ENTRY),
                     "revealing a No-Field sets off no Terror token"));
    headline(j, NOTE("Richese reveals its No-Field token in {0}", PLACE(place)));
    no_field_forces_appear(j, place, regulars(forces_at(j, RICHESE, place).regular - before));
}

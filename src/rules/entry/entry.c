/* The order of the reactions to an entry. Each reaction lives with its faction. */
#include "rules/entry/powers.h"
#include "rules/phases/movement/access.h"
#include "rules/rules.h"

static bool has_token_reaction(const Arrival *arrival)
{
    return arrival->ambassador || arrival->terror;
}

static bool has_reaction(const Arrival *arrival)
{
    return has_token_reaction(arrival) || arrival->intrusion || arrival->advisor;
}

static Arrival note_arrival(Judgment *j, const Entry *entry)
{
    Arrival arrival = {
        .entry = *entry,
        .territory = territory_of(entry->to),
        .ecaz_ally = ally(j, ECAZ),
        .moritani_ally = ally(j, MORITANI),
        .entrant_ally = ally(j, entry->by),
        .room_for_moritani = !is_full(j, MORITANI, territory_of(entry->to)),
    };
    arrival.intrusion = allows_intrusion(j, entry);
    arrival.ambassador = ambassador_set_off(j, entry);
    arrival.terror = sets_off_terror(j, entry);
    arrival.advisor = earns_advisor(j, entry);
    return arrival;
}

static bool ambassador_goes_first(Judgment *j)
{
    const Ruling ruling = RULING_AMBASSADOR_TERROR_ORDER;
    const Reading order = reading(j, ruling);
    const bool by_storm = order == READING_STORM_ORDER;
    const bool ecaz_first = by_storm ? precedes(j, ECAZ, MORITANI) : order == READING_AMBASSADOR_FIRST;
    say(j,
        resting_on(ruling,
                   SAY(RULES(RULE_ENTRY_BOTH_TOKENS, RULE_ENTRY_ORDER),
                       "the entry sets off both an Ambassador and a Terror token, and {0}{1} chooses first",
                       FACTION(ecaz_first ? ECAZ : MORITANI),
                       WORDS(by_storm ? ", being earlier in storm order," : ""))));
    return ecaz_first;
}

static void resolve_tokens(Judgment *j, const Arrival *arrival, bool with_terror)
{
    const bool ambassador_first = arrival->ambassador && (!with_terror || ambassador_goes_first(j));
    if (ambassador_first)
        offer_ambassador(j, arrival);
    if (with_terror)
        offer_terror(j, arrival);
    if (arrival->ambassador && !ambassador_first)
        offer_ambassador(j, arrival);
}

static Reading reaction_order(Judgment *j, const Arrival *arrival)
{
    const Ruling ruling = RULING_ARRIVAL_REACTION_ORDER;
    if (!has_token_reaction(arrival) || (!arrival->intrusion && !arrival->advisor))
        return READING_INTRUSION_TOKENS_ADVISOR;
    const Reading order = reading(j, ruling);
    const char *intrusion = order == READING_TOKENS_INTRUSION_ADVISOR ? "after" : "before";
    const char *advisor = order == READING_INTRUSION_ADVISOR_TOKENS ? "before" : "after";
    const char *text = !arrival->advisor ? "the Bene Gesserit decide on Intrusion {0} any token is used"
                       : !arrival->intrusion
                           ? "the Bene Gesserit decide on their spiritual advisor {1} any token is used"
                           : "the Bene Gesserit decide on Intrusion {0} any token is used, "
                             "and on their spiritual advisor {1}";
    say(j, resting_on(ruling, SAY(RULE_ENTRY_ORDER, text, WORDS(intrusion), WORDS(advisor))));
    return order;
}

/* The advisor's own arrival, which earns nothing if none is sent. */
static Arrival land_advisor(Judgment *j, const Arrival *arrival)
{
    Entry entry;
    if (!arrival->advisor || !send_advisor(j, arrival, &entry))
        return (Arrival){0};
    const Arrival own = note_arrival(j, &entry);
    if (has_reaction(&own))
        say(j, SAY(RULE_ENTRY_ADVISOR, "that is an entry of its own, with the Bene Gesserit as the entrant"));
    return own;
}

/* Outside the entrant's own turn, the ruling only decides whether Terror comes after the other reactions. */
static bool terror_is_deferred(Judgment *j, const Arrival *arrival)
{
    const bool own_turn = arrival->entry.on_own_turn;
    if (!arrival->terror || !(own_turn || arrival->ambassador || arrival->intrusion || arrival->advisor))
        return false;
    const bool deferred = reading(j, RULING_TERROR_INTERRUPTS_TURN) == READING_AFTER_TURN;
    if (own_turn && !deferred)
        say(j, routine(SAY(RULE_ENTRY_INTERRUPTS,
                           "{0's} turn waits while Moritani decides about its Terror token",
                           FACTION(arrival->entry.by))));
    else if (!own_turn)
        say(j, SAY(RULE_ENTRY_INTERRUPTS, deferred
                                              ? "this entry has no turn to finish, so Terror comes last"
                                              : "Terror takes its usual place among this entry's reactions"));
    return deferred;
}

static void react(Judgment *j, const Arrival *arrival)
{
    if (!has_reaction(arrival))
        return;
    const bool terror_waits = terror_is_deferred(j, arrival);
    const Reading order = reaction_order(j, arrival);
    Arrival advisor = {0};
    if (order != READING_TOKENS_INTRUSION_ADVISOR)
        offer_intrusion(j, arrival);
    if (order == READING_INTRUSION_ADVISOR_TOKENS)
        advisor = land_advisor(j, arrival);
    resolve_tokens(j, arrival, arrival->terror && !terror_waits);
    if (order == READING_TOKENS_INTRUSION_ADVISOR)
        offer_intrusion(j, arrival);
    if (order != READING_INTRUSION_ADVISOR_TOKENS)
        advisor = land_advisor(j, arrival);
    react(j, &advisor);
    if (terror_waits && arrival->entry.on_own_turn)
        put_off_terror(j, arrival);
    else if (terror_waits)
        offer_terror(j, arrival);
}

static void explain_no_entry(Judgment *j, const Entry *entry)
{
    const Territory territory = territory_of(entry->to);
    const Say *why =
        SAY(RULE_ENTRY_NOT_AN_ENTRY, "changing sector within {0} is not an entry, so nobody reacts",
            TERRITORY(territory));
    const bool has_fighters = entry->by != BENE_GESSERIT && now(j)->game == GAME_ADVANCED &&
                              group_fighters(forces_in(now(j), BENE_GESSERIT, territory));
    if (has_fighters || terror_in(j, territory).count)
        say(j, why);
    rule_out(j, BENE_GESSERIT, QUESTION_INTRUSION, entry->by, why);
    rule_out(j, MORITANI, QUESTION_TERROR, entry->by, why);
}

static void explain_timing(Judgment *j, const Arrival *arrival)
{
    const Entry *entry = &arrival->entry;
    const bool nested = way_info(entry->way)->nested;
    if (!has_token_reaction(arrival) && !arrival->intrusion) {
        if (nested)
            say(j, UNDER(RULE_ENTRY_NESTED));
        return;
    }
    if (nested)
        say(j, SAY(RULES(RULE_ENTRY_NESTED, RULE_ENTRY_DEFINITION),
                   "that is a new entry, by {0}, and is played out before the earlier one goes on",
                   FACTION(entry->by)));
    else if (way_info(entry->way)->travel != TRAVEL_SHIPMENT)
        say(j, UNDER(RULE_ENTRY_DEFINITION));
    else if (entry->by == FREMEN && place_info(entry->to)->sector &&
             place_info(entry->to)->sector == now(j)->storm)
        say(j,
            SAY(RULES(RULE_ENTRY_STORM_LOSSES, RULE_ENTRY_DEFINITION),
                "the storm is dealt with before anyone reacts, and the Fremen have entered {0} whatever it "
                "cost them",
                TERRITORY(arrival->territory)));
    else
        say(j, routine(SAY(RULES(RULE_ENTRY_PAYMENT, RULE_ENTRY_DEFINITION),
                           "with the shipment settled, {0} [0:has|have] entered {1}, and others may react",
                           FACTION(entry->by), TERRITORY(arrival->territory))));
}

void arrive(Judgment *j, const Entry *entry)
{
    if (entry->to == PLACE_RESERVES) {
        earns_advisor(j, entry);
        return;
    }
    if (territory_of(entry->from) == territory_of(entry->to)) {
        explain_no_entry(j, entry);
        return;
    }
    const Arrival arrival = note_arrival(j, entry);
    const bool may_be_lent = entry->way == WAY_ALLY_NO_FIELD || entry->way == WAY_GUILD_AMBASSADOR;
    if (may_be_lent && !group_size(entry->forces) && has_reaction(&arrival) &&
        reading(j, RULING_ALLY_EMPTY_NO_FIELD) == READING_NO_ENTRY) {
        say(j, SAY(RULE_RICHESE_ALLY_NO_FIELD, "no force has landed, so nobody reacts"));
        rule_out_reactions(j, "an ally's empty No-Field");
        return;
    }
    explain_timing(j, &arrival);
    react(j, &arrival);
}

void no_field_forces_appear(Judgment *j, Place place, Group forces)
{
    const Territory territory = territory_of(place);
    if (!group_size(forces) || !now(j)->board[whole_of(territory)].ambassador ||
        reading(j, RULING_AMBASSADOR_HIDDEN_FORCES) == READING_AS_TERROR) {
        decline(j, ECAZ, QUESTION_AMBASSADOR, RICHESE,
                SAY(RULES(RULE_ENTRY_NOT_AN_ENTRY, RULE_RICHESE_NO_FIELD_REVEAL),
                    "that is neither a shipment nor a move, so nobody reacts"));
        return;
    }
    Arrival arrival = {.entry = {.by = RICHESE, .way = WAY_NO_FIELD, .to = place, .forces = forces},
                       .territory = territory,
                       .ecaz_ally = ally(j, ECAZ),
                       .entrant_ally = ally(j, RICHESE)};
    arrival.ambassador = ambassador_set_off(j, &arrival.entry);
    react(j, &arrival);
}

void rule_out_reactions(Judgment *j, const char *deed)
{
    const char *text = "{0} is not an entry, so it sets off no {1}";
    rule_out(j, ECAZ, QUESTION_AMBASSADOR, NO_FACTION,
             SAY(RULES(RULE_ENTRY_NOT_AN_ENTRY, RULE_ECAZ_AMBASSADOR_TRIGGER), text, WORDS(deed),
                 WORDS("Ambassador")));
    rule_out(j, MORITANI, QUESTION_TERROR, NO_FACTION,
             SAY(RULES(RULE_ENTRY_NOT_AN_ENTRY, RULE_MORITANI_TERROR_TRIGGER), text, WORDS(deed),
                 WORDS("Terror token")));
}

void raise_waiting_reactions(Judgment *j, Faction entrant)
{
    for (Place place; (place = take_waiting_terror(j, entrant));) {
        const Arrival arrival = {
            .entry = {.by = entrant, .to = place},
            .territory = territory_of(place),
            .terror = true,
            .entrant_ally = ally(j, entrant),
            .moritani_ally = ally(j, MORITANI),
            .room_for_moritani = !is_full(j, MORITANI, territory_of(place)),
        };
        offer_terror(j, &arrival);
    }
}

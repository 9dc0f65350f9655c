/* What may keep forces from leaving one place or landing in another. */
#include "rules/entry/passage.h"
#include "rules/entry/powers.h"
#include "rules/phases/movement/access.h"
#include "rules/rules.h"

/* Whether the passage meets the restriction. If so `why` is the refusal, should the way not be exempt. */
typedef bool (*Meets)(Judgment *j, const Passage *passage, Say *why);

typedef struct Restriction {
    Check check;
    Meets meets;
    Rule of_shipments, of_others; /* the general rule, where `why` does not cite it */
    const char *spared;           /* what is said of a way that a ruling exempts */
} Restriction;

static bool is_shipment(const Passage *passage)
{
    return way_info(passage->way)->travel == TRAVEL_SHIPMENT;
}

static bool has_two_origins(Judgment *j, const Passage *passage, Say *why)
{
    (void)j;
    const Departure *from = &passage->from;
    for (int i = 1; i < from->count; i++) {
        if (territory_of(from->places[i]) == territory_of(from->places[0]))
            continue;
        *why = *NOTE("{0} starts in one territory, not in both {1} and {2}",
                     WORDS(way_info(passage->way)->called), TERRITORY(from->territory),
                     TERRITORY(territory_of(from->places[i])));
        return true;
    }
    return false;
}

static bool location_is_closed(Judgment *j, Place location)
{
    const Place site = now(j)->board[location].within;
    if (!storm_touches(j, territory_of(site)) || (!lacks_sector(site) && !in_storm(j, site)))
        return false;
    if (reading(j, RULING_DISCOVERY_LOCATION_STORM) != READING_STAYS_OPEN)
        return in_storm(j, site);
    if (!was_cited(j, RULE_DISCOVERY_SHELTER))
        say(j, SAY(RULE_DISCOVERY_SHELTER, "the storm over {0} does not close {1}",
                   TERRITORY(territory_of(site)), PLACE(location)));
    return false;
}

static bool is_under_storm(Judgment *j, const Passage *passage, Check check, Place place, Say *why)
{
    /* Nothing is assumed or asked for a way to which it makes no difference. */
    if (is_always_exempt(passage->way, check))
        return now(j)->storm && place_info(place)->sector == now(j)->storm;
    const bool out = check == CHECK_STORM_OUT;
    const Arg doing = WORDS(is_shipment(passage) ? (out ? "be shipped out of" : "be shipped into")
                                                 : (out ? "move out of" : "move into"));
    if (terrain_of(territory_of(place)) == TERRAIN_LOCATION) {
        *why = *SAY(RULE_DISCOVERY_SHELTER, "{0} lies under the storm, and no forces may {1} the storm",
                    PLACE(place), doing);
        return location_is_closed(j, place);
    }
    if (place == PLACE_HIDDEN_MOBILE_STRONGHOLD)
        *why = *SAY(RULE_IXIANS_MOBILE_STRONGHOLD_STORM,
                    "{0} points into the storm, and no forces may {1} the storm", PLACE(place), doing);
    else
        *why = *NOTE("{0} lies under the storm in sector {1}, and no forces may {2} the storm",
                     TERRITORY(territory_of(place)), NUMBER(now(j)->storm), doing);
    return is_stormbound(j, place);
}

static bool leaves_storm(Judgment *j, const Passage *passage, Say *why)
{
    for (int i = 0; i < passage->from.count; i++)
        if (is_under_storm(j, passage, CHECK_STORM_OUT, passage->from.places[i], why))
            return true;
    return false;
}

static bool lands_in_storm(Judgment *j, const Passage *passage, Say *why)
{
    return is_under_storm(j, passage, CHECK_STORM_IN, passage->to, why);
}

static bool finds_no_room(Judgment *j, const Passage *passage, Say *why)
{
    const Territory to = territory_of(passage->to);
    const bool needs_room =
        passage->landing != STANCE_ADVISORS || is_always_exempt(passage->way, CHECK_OCCUPANCY);
    if (!enters(passage) || !needs_room || !is_full(j, passage->by, to))
        return false;
    *why = *SAY(terrain_of(to) == TERRAIN_LOCATION ? RULE_DISCOVERY_OCCUPANCY : NO_RULE,
                "{0} is full: {1} already have forces there", TERRITORY(to),
                FACTIONS(occupants_of(now(j), to) & (FactionSet)~set_of(passage->by)));
    return true;
}

static bool finds_ally(Judgment *j, const Passage *passage, Say *why)
{
    const Territory to = territory_of(passage->to);
    const Faction partner = ally(j, passage->by);
    if (!is_on_arrakis(passage->to) || !enters(passage) || passage->stops_over ||
        !meets_ally(j, passage->by, to))
        return false;
    const bool advisors = forces_in(now(j), partner, to).advisors || passage->landing == STANCE_ADVISORS;
    *why = *SAY(advisors ? RULE_BENE_GESSERIT_ADVISORS_AND_ALLIES : NO_RULE,
                "{0} may not stop in {1}, where {0:its} ally {2} [2:has|have] forces", FACTION(passage->by),
                TERRITORY(to), FACTION(partner));
    /* A Hajr in hand might have excused a first move, so this reason tells that there is none. */
    const FactionFacts *mover = facts_of(j, passage->by);
    if (passage->on_own_turn && !mover->this_turn.moves && mover->hand.count)
        privately(set_of(passage->by), why);
    return true;
}

static bool finds_aftermath(Judgment *j, const Passage *passage, Say *why)
{
    const Territory to = territory_of(passage->to);
    if (!enters(passage) || !has_aftermath(now(j), to))
        return false;
    *why = *SAY(has_aftermath(before_action(j), to) ? NO_RULE : RULE_ENTRY_REVALIDATION,
                "the Atomics Aftermath lies in {0}, so nobody may ship there", TERRITORY(to));
    return true;
}

static const Restriction RESTRICTIONS[] = {
    {CHECK_ONE_ORIGIN, has_two_origins, RULE_GUILD_CROSS_SHIPMENT, RULE_MOVEMENT_GROUP, NULL},
    {CHECK_STORM_OUT, leaves_storm, RULE_SHIPMENT_STORM, RULE_MOVEMENT_STORM,
     "{0} may start under the storm"},
    {CHECK_STORM_IN, lands_in_storm, RULE_SHIPMENT_STORM, RULE_MOVEMENT_STORM,
     "{0} may land under the storm"},
    {CHECK_OCCUPANCY, finds_no_room, RULE_SHIPMENT_OCCUPANCY, RULE_MOVEMENT_OCCUPANCY, NULL},
    {CHECK_ALLY, finds_ally, RULE_ALLIANCE_CONSTRAINT, RULE_ALLIANCE_CONSTRAINT,
     "{0} may land beside an ally"},
    {CHECK_AFTERMATH, finds_aftermath, RULE_MORITANI_AFTERMATH, RULE_MORITANI_AFTERMATH,
     "the Aftermath does not keep out {0}"},
    {CHECK_MOBILE_STRONGHOLD, reaches_mobile_stronghold, RULE_IXIANS_MOBILE_STRONGHOLD_ENTRY,
     RULE_IXIANS_MOBILE_STRONGHOLD_ENTRY, "{0} may go straight into the Hidden Mobile Stronghold"},
    {CHECK_BALISET, is_closed_by_baliset, RULE_CHOAM_BALISET, RULE_CHOAM_BALISET, NULL},
    {CHECK_LOW_RICHESE, carries_grounded_no_field, RULE_HOMEWORLD_RICHESE_LOW, RULE_HOMEWORLD_RICHESE_LOW,
     NULL},
    {CHECK_ALLYS_WORLD, reaches_allys_world, RULE_HOMEWORLD_ALLY_WORLD, RULE_HOMEWORLD_ALLY_WORLD, NULL},
    {CHECK_WORLD_CAPACITY, crowds_homeworld, RULE_HOMEWORLD_SHIPMENT, RULE_HOMEWORLD_SHIPMENT,
     "a Homeworld is no territory, so any number of factions may be there, allies too"},
    {CHECK_ADVISORS_OFF_WORLD, takes_advisors_off_world, RULE_HOMEWORLD_ADVISORS, RULE_HOMEWORLD_ADVISORS,
     NULL},
};

static Rule general_rule(const Restriction *restriction, const Passage *passage)
{
    return is_shipment(passage) ? restriction->of_shipments : restriction->of_others;
}

static bool bars(Judgment *j, const Restriction *restriction, Passage *passage, Say *why)
{
    if (!restriction->meets(j, passage, why))
        return false;
    if (!binds(j, passage->way, restriction->check)) {
        passage->spared |= 1U << restriction->check;
        return false;
    }
    const Rule general = general_rule(restriction, passage);
    const Rule cited[] = {general, passage->rule == general ? NO_RULE : passage->rule, why->rules[0]};
    for (size_t i = 0, count = 0; i < COUNT_OF(cited); i++)
        if (cited[i])
            why->rules[count++] = cited[i];
    if (!why->ruling)
        why->ruling = way_info(passage->way)->exempt[restriction->check].ruling;
    return true;
}

void check_restrictions(Judgment *j, Passage *passage)
{
    Say why;
    for (size_t i = 0; i < COUNT_OF(RESTRICTIONS); i++)
        if (bars(j, &RESTRICTIONS[i], passage, &why))
            violate(j, &why);
}

bool is_barred(Judgment *j, Passage passage, Say *why)
{
    for (size_t i = 0; i < COUNT_OF(RESTRICTIONS); i++)
        if (bars(j, &RESTRICTIONS[i], &passage, why))
            return true;
    return false;
}

void explain_exemptions(Judgment *j, const Passage *passage)
{
    for (const Restriction *each = RESTRICTIONS; each < RESTRICTIONS + COUNT_OF(RESTRICTIONS); each++) {
        const bool surprising =
            way_info(passage->way)->exempt[each->check].ruling || each->check == CHECK_AFTERMATH;
        if (!(passage->spared >> each->check & 1U) || !each->spared || !surprising)
            continue;
        const Say step = exemption_said(passage->way, each->check, general_rule(each, passage), each->spared);
        say(j, &step);
    }
}

void require_territories(Judgment *j, const Passage *passage)
{
    Place astray = is_on_arrakis(passage->to) ? NO_PLACE : passage->to;
    for (int i = 0; !astray && i < passage->from.count; i++)
        if (is_homeworld(territory_of(passage->from.places[i])))
            astray = passage->from.places[i];
    if (!astray)
        return;
    if (!binds(j, passage->way, CHECK_TERRITORIES)) {
        if (is_homeworld(territory_of(passage->to)))
            require_world_in_play(j, passage);
        return;
    }
    const Arg called = WORDS(way_info(passage->way)->called);
    if (astray == PLACE_RESERVES)
        refuse(j, SAY(passage->rule ? passage->rule : RULE_MOVEMENT_GROUP,
                      "{0} ends in a territory, and cannot take forces back to reserves", called));
    refuse(j, resting_on(way_info(passage->way)->exempt[CHECK_TERRITORIES].ruling,
                         SAY(RULES(RULE_HOMEWORLD_NOT_TERRITORY, passage->rule),
                             "{0} keeps to the territories of Arrakis, and {1} is a Homeworld", called,
                             PLACE(astray))));
}

#include "rules/factions/bene_gesserit/entry.h"
#include "rules/factions/bene_gesserit/stance.h"
#include "rules/factions/moritani/terror.h"
#include "rules/modules/homeworlds/state.h"
#include "rules/modules/tech_tokens.h"
#include "rules/phases/movement/access.h"
#include "rules/rules.h"

static bool no_advisor(Judgment *j, Faction shipper, bool expected, const Say *why)
{
    (expected ? decline : rule_out)(j, BENE_GESSERIT, QUESTION_ADVISOR, shipper, why);
    return false;
}

/* Whether the Bene Gesserit have a force that they may send. */
static bool can_send(Judgment *j, Faction shipper)
{
    const Rule rule = RULE_BENE_GESSERIT_SPIRITUAL_ADVISORS;
    if (homeworld_is_low(j, TERRITORY_WALLACH_IX))
        return no_advisor(j, shipper, true,
                          SAY(RULES(RULE_HOMEWORLD_WALLACH_IX_LOW, rule),
                              "Wallach IX is Low, so the Bene Gesserit may send no spiritual advisor"));
    if (!reserves_of(now(j), BENE_GESSERIT).regular)
        return no_advisor(j, shipper, true,
                          SAY(rule, "the Bene Gesserit have no reserves to send as a spiritual advisor"));
    return true;
}

bool earns_advisor(Judgment *j, const Entry *entry)
{
    const Rule rule = RULE_BENE_GESSERIT_SPIRITUAL_ADVISORS;
    const Faction by = entry->by;
    if (!playing(j, BENE_GESSERIT) || entry->kind == ENTRY_ADVISOR)
        return false;
    if (entry->kind != ENTRY_SHIPMENT)
        return no_advisor(j, by, false, SAY(rule, "only a shipment earns a spiritual advisor"));
    if (by == BENE_GESSERIT)
        return no_advisor(j, by, false, SAY(rule, "their own shipment earns the Bene Gesserit no advisor"));
    if (entry->to != PLACE_RESERVES && is_homeworld(territory_of(entry->to)))
        return no_advisor(j, by, true,
                          SAY(RULES(RULE_HOMEWORLD_ADVISORS, rule),
                              "a shipment to a Homeworld earns the Bene Gesserit no spiritual advisor"));
    if (!entry->from_off_planet)
        return no_advisor(j, by, true,
                          SAY(RULES(rule, by == FREMEN ? RULE_FREMEN_RESERVES : NO_RULE),
                              "these forces do not come from off-planet, so they earn the Bene Gesserit no "
                              "spiritual advisor"));
    return can_send(j, by);
}

static bool cannot_accompany(Ask *q, const Say *why)
{
    forbid(q, REPLY_ACCOMPANY, why);
    return false;
}

static bool may_accompany(Judgment *j, Ask *q, Territory territory)
{
    const Rule rule = RULE_BENE_GESSERIT_ACCOMPANY;
    if (!advanced(j))
        return cannot_accompany(q, SAY(RULES(rule, RULE_TURN_ADVANCED_GAME),
                                       "in the Basic game the free force can go only to the Polar Sink"));
    if (has_aftermath(now(j), territory))
        return cannot_accompany(
            q, SAY(RULES(RULE_MORITANI_AFTERMATH,
                         has_aftermath(before_action(j), territory) ? rule : RULE_ENTRY_REVALIDATION),
                   "no advisor can be shipped into the Aftermath in {0}", TERRITORY(territory)));
    if (territory == TERRITORY_POLAR_SINK)
        return true;
    if (meets_ally(j, BENE_GESSERIT, territory) &&
        reading(j, RULING_ADVISOR_ACCOMPANIES_ALLY) == READING_POLAR_SINK_ONLY)
        return cannot_accompany(
            q,
            SAY(RULES(RULE_BENE_GESSERIT_ADVISORS_AND_ALLIES, rule, RULE_ALLIANCE_CONSTRAINT),
                "the advisor may not land in {0}, where {1}, the Bene Gesserit's ally, [1:has|have] forces",
                TERRITORY(territory), FACTION(ally(j, BENE_GESSERIT))));
    if (stance_in(j, territory) == STANCE_FIGHTERS &&
        reading(j, RULING_ADVISOR_JOINS_FIGHTERS) == READING_POLAR_SINK_ONLY)
        return cannot_accompany(q, SAY(RULES(rule, RULE_BENE_GESSERIT_ONE_STANCE),
                                       "an advisor cannot join the Bene Gesserit fighters in {0}",
                                       TERRITORY(territory)));
    return true;
}

static void offer_polar_sink(Judgment *j, Ask *q)
{
    if (has_aftermath(now(j), TERRITORY_POLAR_SINK)) {
        const Say *why =
            SAY(RULE_MORITANI_AFTERMATH, "the Aftermath closes the Polar Sink to every shipment");
        forbid(q, REPLY_POLAR_SINK, why);
        forbid(q, REPLY_TWO_TO_POLAR_SINK, why);
        return;
    }
    offer(q, REPLY_POLAR_SINK);
    if (homeworld_is_high(j, TERRITORY_WALLACH_IX))
        offer(q, REPLY_TWO_TO_POLAR_SINK);
    else
        forbid(q, REPLY_TWO_TO_POLAR_SINK,
               SAY(RULE_HOMEWORLD_WALLACH_IX_HIGH, "only High Wallach IX lets the Bene Gesserit send two"));
}

static Reply choose_destination(Judgment *j, const Arrival *arrival)
{
    Ask *q = question_about(
        j, BENE_GESSERIT, QUESTION_ADVISOR, arrival->entry.by,
        SAY(RULE_BENE_GESSERIT_SPIRITUAL_ADVISORS,
            "{0} [0:has|have] shipped to {1}: do the Bene Gesserit send a free force, and where?",
            FACTION(arrival->entry.by), TERRITORY(arrival->territory)));
    offer_polar_sink(j, q);
    if (may_accompany(j, q, arrival->territory))
        offer(q, REPLY_ACCOMPANY);
    offer(q, REPLY_PASS);
    return ask(q)->word;
}

static Group send_to_polar_sink(Judgment *j, int count)
{
    const Group forces = regulars(count);
    move_forces(j, BENE_GESSERIT, PLACE_RESERVES, PLACE_POLAR_SINK, forces, NO_STANCE,
                SAY(RULES(RULE_BENE_GESSERIT_SPIRITUAL_ADVISORS,
                          count > 1 ? RULE_HOMEWORLD_WALLACH_IX_HIGH : NO_RULE),
                    "the Bene Gesserit send {0} from their reserves to the Polar Sink, free",
                    FORCES(BENE_GESSERIT, forces)));
    headline(j, NOTE("the Bene Gesserit send {0} to the Polar Sink", FORCES(BENE_GESSERIT, forces)));
    return forces;
}

static Group accompany(Judgment *j, const Arrival *arrival)
{
    const Rule rule = RULE_BENE_GESSERIT_ACCOMPANY;
    const Territory territory = arrival->territory;
    const Stance stance = stance_in(j, territory) == STANCE_FIGHTERS ? STANCE_FIGHTERS : STANCE_ADVISORS;
    const Group force = group_as(regulars(1), stance);
    const Faction partner = ally(j, BENE_GESSERIT);
    move_forces(j, BENE_GESSERIT, PLACE_RESERVES, arrival->entry.to, regulars(1), stance,
                SAY(RULES(rule, RULE_BENE_GESSERIT_SPIRITUAL_ADVISORS),
                    "the Bene Gesserit send {0} along with the shipment to {1}, free",
                    FORCES(BENE_GESSERIT, force), PLACE(arrival->entry.to)));
    if (territory == TERRITORY_HIDDEN_MOBILE_STRONGHOLD)
        say(j, UNDER(RULE_IXIANS_MOBILE_STRONGHOLD_ENTRY));
    if (set_has(factions_in(now(j), territory), partner))
        say(j, SAY(RULES(RULE_BENE_GESSERIT_ADVISORS_AND_ALLIES,
                         partner == ECAZ ? RULE_ECAZ_OCCUPY_BENE_GESSERIT : NO_RULE),
                   partner == ECAZ ? "it may stay beside their ally {0}"
                                   : "it stands beside their ally {0}, and the two will have to part",
                   FACTION(partner)));
    if (stance == STANCE_ADVISORS)
        list_include(&amend(j, UNDER(rule))->factions[BENE_GESSERIT].this_turn.stance_locked, territory);
    headline(j, NOTE("the Bene Gesserit send {0} along", FORCES(BENE_GESSERIT, force)));
    return force;
}

/* A Karama may name either rule, and stops the force whichever way it was to go. */
static bool is_sent(Judgment *j, Reply destination)
{
    const Rule rule = RULE_BENE_GESSERIT_SPIRITUAL_ADVISORS;
    if (destination != REPLY_PASS && advantage(j, BENE_GESSERIT, rule) &&
        (now(j)->game != GAME_ADVANCED || advantage(j, BENE_GESSERIT, RULE_BENE_GESSERIT_ACCOMPANY)))
        return true;
    say(j, SAY(rule, "the Bene Gesserit send no spiritual advisor for this shipment"));
    waive(j, rule);
    waive(j, RULE_BENE_GESSERIT_ACCOMPANY);
    if (destination == REPLY_ACCOMPANY)
        moot(j, MORITANI, QUESTION_TERROR);
    return false;
}

bool send_advisor(Judgment *j, const Arrival *arrival, Entry *sent)
{
    if (!can_send(j, arrival->entry.by)) {
        moot(j, BENE_GESSERIT, QUESTION_ADVISOR);
        return false;
    }
    const Reply destination = choose_destination(j, arrival);
    if (!is_sent(j, destination))
        return false;
    *sent =
        (Entry){.by = BENE_GESSERIT, .kind = ENTRY_ADVISOR, .from = PLACE_RESERVES, .from_off_planet = true};
    if (destination == REPLY_ACCOMPANY && arrival->territory != TERRITORY_POLAR_SINK) {
        sent->to = arrival->entry.to;
        sent->forces = accompany(j, arrival);
    } else {
        sent->to = PLACE_POLAR_SINK;
        sent->forces = send_to_polar_sink(j, destination == REPLY_TWO_TO_POLAR_SINK ? 2 : 1);
    }
    if (!group_size(forces_in(now(j), arrival->entry.by, arrival->territory)))
        say(j, SAY(RULE_ENTRY_ADVISOR, "the advisor may still come, although the forces whose shipment "
                                       "earned it have been destroyed"));
    heighliners_on_advisor(j);
    return true;
}

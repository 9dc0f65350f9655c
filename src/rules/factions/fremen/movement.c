#include "rules/factions/fremen/movement.h"

#include "rules/factions/fremen/nexus_rides.h"
#include "rules/factions/fremen/storm.h"
#include "rules/factions/guild/shipping.h"
#include "rules/modules/nexus/playing.h"
#include "rules/rules.h"
#include "rules/variant/variant.h"

enum { REACH_FROM_GREAT_FLAT = 2, FREMEN_RANGE = 2 };

static int distance_from_great_flat(const Judgment *j, Place place)
{
    return find_route(j, &(Traveller){.faction = FREMEN}, PLACE_THE_GREAT_FLAT, place).length;
}

bool fremen_licence(Judgment *j, Shipment *shipment)
{
    if (shipment->by != fremen_player(j) || shipment->start != END_RESERVES || shipment->licence)
        return shipment->licence;
    const int distance = distance_from_great_flat(j, shipment->to);
    shipment->licence = distance <= REACH_FROM_GREAT_FLAT ? RULE_FREMEN_SHIPMENT : guild_licence(j, shipment);
    if (!shipment->licence) {
        shipment->licence = RULE_FREMEN_SHIPMENT;
        violate(j,
                SAY(RULES(RULE_FREMEN_SHIPMENT, RULE_FREMEN_RESERVES),
                    "Fremen reserves arrive within {0} territories of the Great Flat and cannot pay to go "
                    "further; {1} is {2} away",
                    NUMBER(REACH_FROM_GREAT_FLAT), TERRITORY(territory_of(shipment->to)), NUMBER(distance)));
    }
    return true;
}

bool fremen_brave_storm(Judgment *j, const Shipment *shipment)
{
    return shipment->licence == RULE_FREMEN_SHIPMENT && in_storm(j, shipment->to) && advanced(j) &&
           inherits(j, RULE_FREMEN_STORM_SHIPMENT);
}

void fremen_landed(Judgment *j, const Shipment *shipment)
{
    if (shipment->licence != RULE_FREMEN_SHIPMENT)
        return;
    say(j, SAY(RULES(RULE_FREMEN_SHIPMENT, RULE_FREMEN_RESERVES),
               "they come from the far side of Arrakis, and pay nothing"));
    if (in_storm(j, shipment->to))
        fremen_arrive_in_storm(j, shipment->to, shipment->from.forces);
}

void fremen_range(Judgment *j, const Move *move, Range *range)
{
    if (move->by == FREMEN && !list_has(&now(j)->in_force, RULE_NEXUS_FREMEN_BETRAYAL))
        *range = (Range){FREMEN_RANGE, RULE_FREMEN_MOVEMENT, FREMEN, NO_RULE};
}

static void hold_to_one_territory(Judgment *j)
{
    const Rule rule = RULE_NEXUS_FREMEN_BETRAYAL;
    list_include(
        &amend(j, SAY(rule, "without ornithopters the Fremen move only one territory this turn"))->in_force,
        rule);
}

void play_fremen_betrayal(Judgment *j, const Terms *terms)
{
    const bool moving = during(j, PHASE_SHIPMENT_AND_MOVEMENT);
    nexus_played(j, terms->by, RULE_NEXUS_FREMEN_BETRAYAL);
    if (moving)
        hold_to_one_territory(j);
    else
        forbid_rides(j);
    headline(j, NOTE("{0's} Betrayal costs the Fremen {1} this turn", FACTION(terms->by),
                     WORDS(moving ? "their two-territory move" : "their worm rides")));
}

void fremen_range_betrayed(Judgment *j, Rule rule)
{
    if (rule != RULE_FREMEN_MOVEMENT || !nexus_betrayal(j, RULE_NEXUS_FREMEN_BETRAYAL))
        return;
    hold_to_one_territory(j);
    prevent(j, NOTE("a Betrayal holds the Fremen to one territory, so they may choose another move"));
}

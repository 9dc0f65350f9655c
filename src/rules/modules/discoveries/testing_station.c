#include "rules/modules/discoveries/testing_station.h"

#include "rules/rules.h"

static const Rule RULE = RULE_DISCOVERY_ECOLOGICAL_TESTING_STATION;

static FactionSet operators(const Judgment *j)
{
    return occupants_of(now(j), TERRITORY_ECOLOGICAL_TESTING_STATION);
}

static void decline_all(Judgment *j, const Say *why)
{
    say(j, why);
    EACH_IN_SET (faction, operators(j))
        rule_out(j, faction, QUESTION_TESTING_STATION, NO_FACTION, why);
}

static int adjusted_by(Judgment *j, Faction who, int distance)
{
    Ask *q = question(j, who, QUESTION_TESTING_STATION,
                      SAY(RULE, "[0:does|do] {0} make the storm's move of {1} one sector longer or shorter?",
                          FACTION(who), NUMBER(distance)));
    offer(q, REPLY_LONGER);
    if (distance > 0)
        offer(q, REPLY_SHORTER);
    offer(q, REPLY_PASS);
    const Reply word = ask(q)->word;
    if (word == REPLY_PASS)
        return distance;
    const int adjusted = distance + (word == REPLY_LONGER ? 1 : -1);
    say(j, SAY(RULE,
               "from the Ecological Testing Station, {0} [0:changes|change] the storm's move from {1} to {2}",
               FACTION(who), NUMBER(distance), NUMBER(adjusted)));
    return adjusted;
}

int testing_station_adjusts(Judgment *j, int distance)
{
    if (set_size(operators(j)) > 1 && reading(j, RULING_DISCOVERY_SHARED_LOCATION) == READING_SOLE_OCCUPANT) {
        decline_all(j, SAY(RULE, "{0} share the Ecological Testing Station, so neither may use it",
                           FACTIONS(operators(j))));
        return distance;
    }
    const List order = in_storm_order(j, operators(j));
    for (int i = 0; i < order.count; i++)
        distance = adjusted_by(j, order.items[i], distance);
    return distance;
}

void testing_station_is_overruled(Judgment *j)
{
    if (operators(j))
        decline_all(j,
                    SAY(RULE, "the Ecological Testing Station cannot alter a move set by Weather Control"));
}

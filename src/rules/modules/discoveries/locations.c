/* The locations that Discovery tokens reveal. */
#include "rules/entry/passage.h"
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"
#include "rules/phases/collection/powers.h"
#include "rules/phases/movement/landing.h"
#include "rules/phases/spice_blow/blow.h"
#include "rules/phases/storm/powers.h"

/* The free entry into a location, as the turn after its reveal begins. */

#define FIRST_ENTRY RULE_DISCOVERY_FIRST_ENTRY

void close_first_entry(Judgment *j)
{
    EACH_PLACE (place) {
        if (now(j)->board[place].newly_revealed)
            amend(j, SAY(FIRST_ENTRY, "the chance to enter {0} for free has passed", PLACE(place)))
                ->board[place]
                .newly_revealed = false;
    }
}

void judge_enter(Judgment *j, const Terms *terms)
{
    const Territory location = territory_of(terms->in);
    const PlaceFacts *facts = &now(j)->board[terms->in];
    if (terrain_of(location) != TERRAIN_LOCATION || !facts->within)
        refuse(j, SAY(RULES(FIRST_ENTRY, RULE_DISCOVERY_LOCATION), "{0} is not a revealed Discovery location",
                      PLACE(terms->in)));
    require(j, facts->newly_revealed,
            SAY(FIRST_ENTRY,
                "{0} is entered for free only as the turn after its reveal begins, before the storm moves",
                TERRITORY(location)));
    Terms group = *terms;
    if (!group.from.place && !group.from.count)
        group.from.place = whole_of(territory_of(facts->within));
    const Departure from = departure_of(j, terms->by, &group, FIRST_ENTRY);
    for (int i = 0; i < from.count; i++)
        require(j, territory_of(from.places[i]) == territory_of(facts->within),
                SAY(FIRST_ENTRY, "only forces in {0} may go in", TERRITORY(territory_of(facts->within))));
    require(j, !from.forces.advisors, SAY(FIRST_ENTRY, "advisors cannot go in"));

    const Say *step = SAY(FIRST_ENTRY, "{0} [0:puts|put] {1} inside {2}, for no spice and no move",
                          FACTION(terms->by), FORCES(terms->by, from.forces), TERRITORY(location));
    headline(j, step);
    pass_forces(j,
                &(Passage){.way = WAY_FIRST_ENTRY,
                           .by = terms->by,
                           .from = from,
                           .to = terms->in,
                           .rule = FIRST_ENTRY,
                           .step = step},
                STAGE_ENTERED);
}

/* The Cistern and the Orgiz Processing Station. */

enum { CISTERN_INCOME = 2, ORGIZ_CUT = 1 };

static FactionSet beneficiaries(Judgment *j, Territory location, Rule rule)
{
    const FactionSet occupants = occupants_of(now(j), location);
    if (set_size(occupants) < 2 || reading(j, RULING_DISCOVERY_SHARED_LOCATION) == READING_EACH_OCCUPANT)
        return occupants;
    say(j, SAY(rule, "{0} share {1}, so neither has its benefit", FACTIONS(occupants), TERRITORY(location)));
    return 0;
}

void cistern_income(Judgment *j, Collection *collection)
{
    const Rule rule = RULE_DISCOVERY_CISTERN;
    const FactionSet paid = beneficiaries(j, TERRITORY_CISTERN, rule);
    EACH_IN_SET (faction, paid) {
        collect_income(j, collection, faction, CISTERN_INCOME,
                       SAY(RULES(rule, RULE_EXPANSION_TURN_COLLECTION),
                           "the Bank pays {0} {1} spice for the Cistern", FACTION(faction),
                           NUMBER(CISTERN_INCOME)));
    }
}

/* Those who steal under this reading. Their order matters only if there is too little for all. */
static List thieves(Judgment *j, Reading under, int available)
{
    const Territory orgiz = TERRITORY_ORGIZ_PROCESSING_STATION;
    if (!occupants_of(now(j), orgiz) || reading(j, RULING_ORGIZ_THEFT) != under)
        return (List){0};
    const FactionSet all = beneficiaries(j, orgiz, RULE_DISCOVERY_ORGIZ_PROCESSING_STATION);
    return available < set_size(all) ? in_storm_order(j, all) : set_as_list(all);
}

/* What a thief is due from a pile of this size, of which it can reach `available`. */
static int cut_of(Judgment *j, Place place, int pile, int available)
{
    int largest = 0;
    EACH_ID (card, VOCABULARY_SPICE_CARD) {
        if (territory_on(card) == territory_of(place) && spice_card_info(card)->spice > largest)
            largest = spice_card_info(card)->spice;
    }
    const bool by_cards = largest && pile > largest && available > ORGIZ_CUT &&
                          reading(j, RULING_ORGIZ_STACKED_BLOWS) == READING_ONE_A_CARD;
    return least(ORGIZ_CUT * (by_cards ? (pile + largest - 1) / largest : 1), available);
}

void orgiz_skims_ground(Judgment *j, Place place, Collection *collection)
{
    const int pile = now(j)->board[place].spice;
    const List order = thieves(j, READING_FROM_GROUND, pile);
    for (int i = 0; i < order.count && now(j)->board[place].spice; i++) {
        const int cut = cut_of(j, place, pile, now(j)->board[place].spice);
        take_spice(j, place, order.items[i], cut,
                   SAY(RULE_DISCOVERY_ORGIZ_PROCESSING_STATION,
                       "from Orgiz, {0} [0:steals|steal] {2} spice off the ground in {1}",
                       FACTION(order.items[i]), PLACE(place), NUMBER(cut)));
        collection->total.spice[order.items[i]] += cut;
    }
}

void orgiz_robs_collectors(Judgment *j, Place place, bool together, Takings *taken, Collection *collection)
{
    int pile = now(j)->board[place].spice;
    EACH_FACTION (collector) {
        pile += taken->spice[collector];
    }
    EACH_FACTION (collector) {
        if (!taken->spice[collector])
            continue;
        const FactionSet robbed =
            set_of(collector) | (together && collector == ECAZ ? set_of(ally(j, ECAZ)) : 0);
        const List order = thieves(j, READING_FROM_COLLECTOR, taken->spice[collector]);
        for (int i = 0; i < order.count && taken->spice[collector]; i++) {
            if (set_has(robbed, order.items[i]))
                continue;
            const int cut = cut_of(j, place, pile, taken->spice[collector]);
            taken->spice[collector] -= cut;
            collect_income(j, collection, order.items[i], cut,
                           SAY(RULE_DISCOVERY_ORGIZ_PROCESSING_STATION,
                               "from Orgiz, {0} [0:steals|steal] {3} of the spice that {1} collected in {2}",
                               FACTION(order.items[i]), FACTIONS(robbed), PLACE(place), NUMBER(cut)));
        }
    }
}

/* The spice that Jacurutu Sietch pays a winner. */

void note_undialed_losses(Judgment *j, const Battle *battle, Side *loser)
{
    if (battle->territory != TERRITORY_JACURUTU_SIETCH)
        return;
    const Ways ways = ways_to_dial(&loser->army, loser->plan->dial, loser->plan->spice);
    if (!loser->dialed_is_named && !loser->dials_fewest && differ_in_tokens(&ways) &&
        reading(j, RULING_JACURUTU_DIALED_FORCES) == READING_FEWEST_TOKENS)
        loser->dials_fewest = RULE_DISCOVERY_JACURUTU_SIETCH;
    EACH_IN_SET (faction, members_of(loser)) {
        loser->undialed_lost += group_tokens(undialed_forces(j, battle, loser, faction));
    }
}

void jacurutu_income(Judgment *j, const Battle *battle)
{
    if (battle->territory == TERRITORY_JACURUTU_SIETCH && battle->winner)
        pay(j, BANK, battle->winner->faction, battle->loser->undialed_lost,
            SAY(RULE_DISCOVERY_JACURUTU_SIETCH,
                "Jacurutu Sietch pays {0} {1} spice, 1 for each opposing force lost without being dialed",
                FACTION(battle->winner->faction), NUMBER(battle->loser->undialed_lost)));
}

/* The Shrine lets its occupant play Karama and Truthtrance as each other. */

bool occupies_shrine(const Judgment *j, Faction faction)
{
    return set_has(occupants_of(now(j), TERRITORY_SHRINE), faction);
}

void use_shrine(Judgment *j, Faction faction, Card card, Card as)
{
    const Rule rule = RULE_DISCOVERY_SHRINE;
    if (!occupies_shrine(j, faction))
        refuse(j, SAY(RULES(rule, RULE_CARD_PLAY),
                      "{0} [0:does|do] not occupy the Shrine, and so cannot play {1} as {2}",
                      FACTION(faction), CARD(card), CARD(as)));
    stop_if_illegal(j);
    say(j, SAY(rule, "{0} [0:occupies|occupy] the Shrine, and so may play {1} as {2}", FACTION(faction),
               CARD(card), CARD(as)));
}

/* The Ecological Testing Station. */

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
    if (operators(j) && list_has(&now(j)->in_force, RULE_CARD_FAMILY_ATOMICS) &&
        reading(j, RULING_TESTING_STATION_ATOMICS) == READING_STATION_FIRST) {
        decline_all(j, SAY(RULES(RULE, RULE_CARD_FAMILY_ATOMICS),
                           "Family Atomics has been played, so the storm's distance is final"));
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

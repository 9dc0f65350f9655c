/* Collecting the spice that lies on the ground. */
#include "rules/phases/collection/powers.h"
#include "rules/phases/mentat_pause/victory.h"
#include "rules/rules.h"

enum { USUAL_RATE = 2, CITY_RATE = 3, CYBORG_RATE = 3 };

/* One faction's forces beside one pile of spice. */
typedef struct Crew {
    Group forces;
    Territory city; /* which raises their rate */
    int capacity;
} Crew;

static Territory city_of(Judgment *j, Faction faction)
{
    static const Territory CITIES[] = {TERRITORY_ARRAKEEN, TERRITORY_CARTHAG};
    for (size_t i = 0; i < COUNT_OF(CITIES); i++)
        if (controller_of(j, CITIES[i]) && set_has(occupants_of(now(j), CITIES[i]), faction))
            return CITIES[i];
    for (size_t i = 0; i < COUNT_OF(CITIES); i++)
        if (enjoys_stronghold(j, faction, CITIES[i], RULE_COLLECTION_SPICE))
            return CITIES[i];
    return NO_TERRITORY;
}

static Crew crew_at(Judgment *j, Faction faction, Place place)
{
    Crew crew = {.forces = forces_at(j, faction, place)};
    crew.forces.advisors = 0;
    const int cyborgs = faction == IXIANS ? crew.forces.elite : 0, others = group_size(crew.forces) - cyborgs;
    crew.city = others ? city_of(j, faction) : NO_TERRITORY;
    crew.capacity = cyborgs * CYBORG_RATE + others * (crew.city ? CITY_RATE : USUAL_RATE);
    return crew;
}

static void explain_rate(Judgment *j, Faction faction, const Crew *crew)
{
    if (crew->city) {
        const bool shared =
            set_has(occupants_of(now(j), crew->city), ally(j, faction)) && set_has(side_of(j, faction), ECAZ);
        say(j, SAY(RULES(RULE_COLLECTION_SPICE, shared ? RULE_ECAZ_OCCUPY_CITIES : NO_RULE),
                   "with forces in {0}, {1} [1:collects|collect] 3 spice a force", TERRITORY(crew->city),
                   FACTION(faction)));
    }
    explain_cyborg_harvest(j, faction, crew->forces);
    explain_no_field_harvest(j, crew->forces);
}

static FactionSet collectors_at(const Judgment *j, Place place)
{
    FactionSet collectors = 0;
    EACH_FACTION (faction) {
        collectors |= group_fighters(now(j)->board[place].forces[faction]) ? set_of(faction) : 0;
    }
    return collectors;
}

/* Rivals take turns only where there is too little for all. Ecaz and its ally are no rivals. */
static List harvest_order(Judgment *j, Place place, const Crew crews[])
{
    const FactionSet collectors = collectors_at(j, place);
    int wanted = 0;
    EACH_IN_SET (faction, collectors) {
        wanted += crews[faction].capacity;
    }
    if (set_size(collectors) < 2 || wanted <= now(j)->board[place].spice || collectors == side_of(j, ECAZ))
        return set_as_list(collectors);
    assume(j, &now(j)->board[place].spice,
           NOTE("{0}, who share too little spice in {1}, collect in storm order; no rule covers this",
                FACTIONS(collectors), PLACE(place)));
    return in_storm_order(j, collectors);
}

/* The spice is held in `haul` until it has been robbed and divided. */
static void gather(Judgment *j, Place place, Faction faction, const Crew *crew, Takings *haul)
{
    const int there = now(j)->board[place].spice, taken = crew->capacity < there ? crew->capacity : there;
    explain_rate(j, faction, crew);
    take_spice(j, place, BANK, taken,
               SAY(RULE_COLLECTION_SPICE,
                   "{0's} {1} can carry {2} spice, and [1:takes|take] {3} of the {4} in {5}",
                   FACTION(faction), FORCES(faction, crew->forces), NUMBER(crew->capacity), NUMBER(taken),
                   NUMBER(there), PLACE(place)));
    haul->spice[faction] += taken;
}

/* Ecaz and its ally load together, so that neither is left out for coming second. */
static void gather_together(Judgment *j, Place place, const Crew crews[], Takings *haul)
{
    const Faction partner = ally(j, ECAZ);
    const int there = now(j)->board[place].spice, capacity = crews[ECAZ].capacity + crews[partner].capacity;
    const int taken = capacity < there ? capacity : there;
    explain_rate(j, ECAZ, &crews[ECAZ]);
    explain_rate(j, partner, &crews[partner]);
    take_spice(j, place, BANK, taken,
               SAY(RULES(RULE_ECAZ_OCCUPY_SPICE, RULE_COLLECTION_SPICE),
                   "Ecaz and {0} can carry {1} + {2} spice, and together take {3} of the {4} in {5}",
                   FACTION(partner), NUMBER(crews[ECAZ].capacity), NUMBER(crews[partner].capacity),
                   NUMBER(taken), NUMBER(there), PLACE(place)));
    haul->spice[ECAZ] += taken;
}

static FactionSet harvest_place(Judgment *j, Place place, Takings *haul, Collection *collection)
{
    const FactionSet collectors = collectors_at(j, place), allies = side_of(j, ECAZ);
    const bool together = set_size(allies & collectors) == 2;
    Crew crews[FACTION_COUNT] = {0};
    Takings taken = {0};
    if (forces_at(j, BENE_GESSERIT, place).advisors)
        say(j, SAY(RULES(RULE_COLLECTION_SPICE, RULE_BENE_GESSERIT_ADVISORS),
                   "the advisors in {0} collect nothing", PLACE(place)));
    if (!collectors)
        return 0;
    orgiz_skims_ground(j, place, collection);
    EACH_IN_SET (faction, collectors) {
        crews[faction] = crew_at(j, faction, place);
    }
    const List order = harvest_order(j, place, crews);
    for (int i = 0; i < order.count && now(j)->board[place].spice; i++) {
        if (!together || !set_has(allies, order.items[i]))
            gather(j, place, order.items[i], &crews[order.items[i]], &taken);
        else if (!taken.spice[ECAZ])
            gather_together(j, place, crews, &taken);
    }
    orgiz_robs_collectors(j, place, together, &taken, collection);
    EACH_IN_SET (faction, collectors) {
        haul->spice[faction] += taken.spice[faction];
    }
    return collectors;
}

/* A sector that was left out matters when the spice has one and the forces do not, or the other way round. */
static void pin_sectors(Judgment *j, Territory territory)
{
    const Place whole = whole_of(territory);
    bool spice_placed = false, forces_placed = false;
    EACH_PLACE_OF (place, territory) {
        spice_placed |= place != whole && now(j)->board[place].spice;
        forces_placed |= place != whole && collectors_at(j, place);
    }
    if ((spice_placed && collectors_at(j, whole)) || (forces_placed && now(j)->board[whole].spice))
        pin_sector(j, whole);
}

static void explain_out_of_reach(Judgment *j, Territory territory)
{
    const Territory mobile = TERRITORY_HIDDEN_MOBILE_STRONGHOLD;
    EACH_PLACE_OF (place, territory) {
        EACH_IN_SET (faction, now(j)->board[place].spice ? 0 : collectors_at(j, place)) {
            say(j, SAY(RULE_COLLECTION_SECTOR,
                       "{0's} forces in {1} are not in the spice's sector, and collect nothing",
                       FACTION(faction), PLACE(place)));
        }
    }
    if (territory_of(now(j)->board[whole_of(mobile)].within) == territory && occupants_of(now(j), mobile))
        say(j,
            SAY(RULE_IXIANS_MOBILE_STRONGHOLD,
                "forces inside the Hidden Mobile Stronghold gather nothing from {0}", TERRITORY(territory)));
}

static void harvest_territory(Judgment *j, Territory territory, Collection *collection)
{
    Takings haul = {0};
    FactionSet collectors = 0;
    pin_sectors(j, territory);
    explain_out_of_reach(j, territory);
    EACH_PLACE_OF (place, territory) {
        if (now(j)->board[place].spice)
            collectors |= harvest_place(j, place, &haul, collection);
    }
    ecaz_divides_spice(j, territory, collectors, &haul);
    EACH_IN_SET (faction, collectors) {
        collect_income(j, collection, faction, haul.spice[faction], UNDER(RULE_COLLECTION_SPICE));
        collection->from_desert |= haul.spice[faction] && !is_stronghold(territory) ? set_of(faction) : 0;
    }
}

void harvest(Judgment *j, Collection *collection)
{
    EACH_TERRITORY (territory) {
        if (spice_in(now(j), territory))
            harvest_territory(j, territory, collection);
    }
}

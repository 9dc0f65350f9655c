/* What the storm destroys on its way. */
#include "rules/phases/storm/powers.h"
#include "rules/phases/storm/storm.h"
#include "rules/rules.h"

/* Which territories the storm can harm. */

bool is_exposed(Judgment *j, Territory territory)
{
    const Exposure exposure = territory_info(territory)->exposure;
    if (exposure != EXPOSURE_SHIELD_WALL)
        return exposure == EXPOSURE_EXPOSED;
    if (!now(j)->shield_wall)
        assume(j, &now(j)->shield_wall, NOTE("the Shield Wall is standing"));
    return now(j)->shield_wall == WALL_DESTROYED;
}

typedef struct Sweep {
    bool struck[SECTORS + 1];
    int left;          /* the starting sector, if the storm leaves anything there */
    Territory cloaked; /* where CHOAM's forces are safe */
} Sweep;

static bool holds_forces(const Judgment *j, Place place)
{
    return !bytes_are_zero(now(j)->board[place].forces, sizeof now(j)->board[place].forces);
}

static bool is_at_risk(Judgment *j, Place place)
{
    const PlaceFacts *facts = &now(j)->board[place];
    return facts->spice ||
           ((holds_forces(j, place) || facts->ambassador) && is_exposed(j, territory_of(place)));
}

/* Whether striking the sector could destroy anything. */
static bool is_worth_striking(Judgment *j, int sector)
{
    EACH_TERRITORY (territory) {
        const Place place = place_in(territory, sector);
        if (place && (is_at_risk(j, place) || is_at_risk(j, whole_of(territory))))
            return true;
    }
    return false;
}

static void mark_path(Sweep *sweep, int from, int distance)
{
    for (int step = 1; step <= distance; step++)
        sweep->struck[sector_after(from, step)] = true;
}

static Sweep first_sweep(Judgment *j, int from, int distance)
{
    Sweep sweep = {0};
    const int landing = sector_after(from, distance);
    bool matters = is_worth_striking(j, landing);
    for (int step = 1; step <= distance && !matters; step++)
        matters = is_worth_striking(j, sector_after(from, step));
    const Reading harm = matters ? reading(j, RULING_FIRST_STORM_LOSSES) : READING_LANDING_SECTOR;
    sweep.struck[landing] = harm == READING_LANDING_SECTOR;
    if (harm == READING_WHOLE_PATH)
        mark_path(&sweep, from, distance);
    if (matters)
        say(j, SAY(RULE_STORM_FIRST, "the first storm strikes {0}",
                   WORDS(harm == READING_NO_LOSSES    ? "nothing"
                         : harm == READING_WHOLE_PATH ? "every sector that it enters"
                                                      : "only the sector where it ends up")));
    return sweep;
}

static Sweep later_sweep(Judgment *j, int from, int distance)
{
    Sweep sweep = {0};
    mark_path(&sweep, from, distance);
    if (!is_worth_striking(j, from))
        return sweep;
    const Reading start = reading(j, RULING_STORM_STARTING_SECTOR);
    sweep.struck[from] = start == (distance ? READING_STRUCK_ON_LEAVING : READING_STRUCK_IF_STILL);
    sweep.left = distance ? from : 0;
    say(j, SAY(RULE_STORM_LOSSES, "sector {0}, where the storm already lay, is {1}", NUMBER(from),
               WORDS(sweep.struck[from] ? "struck again" : "spared")));
    return sweep;
}

static int sectors_struck(const Sweep *sweep, Territory territory)
{
    const TerritoryInfo *info = territory_info(territory);
    int count = 0;
    for (int i = 0; i < info->sectors_count; i++)
        count += sweep->struck[info->sectors[i]];
    return count;
}

/* Of a place that lacks its sector: whether every sector that it might mean is struck. */
static bool is_struck(const Sweep *sweep, Place place)
{
    const Territory territory = territory_of(place);
    if (lacks_sector(place))
        return sectors_struck(sweep, territory) == territory_info(territory)->sectors_count;
    return sweep->struck[place_info(place)->sector];
}

/* Asks for a sector that was left out, if forces live or die by it. */
static void settle_sector(Judgment *j, const Sweep *sweep, Territory territory)
{
    const Place whole = whole_of(territory);
    const bool spares_fremen = sweep->left && place_in(territory, sweep->left);
    if (lacks_sector(whole) && (!is_struck(sweep, whole) || spares_fremen) && holds_forces(j, whole) &&
        is_exposed(j, territory))
        pin_sector(j, whole);
}

/* Spice that still lacks its sector lies in a territory that has a marked one. */
static bool spice_is_struck(Judgment *j, const Sweep *sweep, Place place)
{
    const int marked = territory_info(territory_of(place))->blow_sector;
    if (is_struck(sweep, place) || !lacks_sector(place))
        return is_struck(sweep, place);
    assume(j, &now(j)->board[place].spice,
           NOTE("the spice in {0} lies in sector {1}, where it blows", PLACE(place), NUMBER(marked)));
    return sweep->struck[marked];
}

static void sweep_spice(Judgment *j, const Sweep *sweep, Territory territory)
{
    const Place whole = whole_of(territory);
    if (now(j)->board[whole].spice && !territory_info(territory)->blow_sector && !is_struck(sweep, whole))
        pin_sector(j, whole);
    EACH_PLACE_OF (place, territory) {
        const int spice = now(j)->board[place].spice;
        if (spice && spice_is_struck(j, sweep, place))
            take_spice(j, place, BANK, spice,
                       SAY(RULE_STORM_SPICE, "the {0} spice in {1} returns to the Bank", NUMBER(spice),
                           PLACE(place)));
    }
}

/* Behind a Shield Wall that fell only this turn, they have not yet had to survive the storm. */
static bool fremen_have_survived(const Judgment *j, const Sweep *sweep, Place place)
{
    const bool newly_exposed = territory_info(territory_of(place))->exposure == EXPOSURE_SHIELD_WALL &&
                               list_has(&now(j)->in_force, RULE_CARD_FAMILY_ATOMICS);
    return sweep->left && place_info(place)->sector == sweep->left && !newly_exposed;
}

static void strike_fremen(Judgment *j, const Sweep *sweep, const List *places)
{
    List caught = {0};
    for (int i = 0; i < places->count; i++) {
        if (fremen_have_survived(j, sweep, places->items[i]))
            say(j, SAY(RULE_FREMEN_STORM_LOSSES,
                       "the Fremen in {0} have survived this storm already, and are not halved again",
                       PLACE(places->items[i])));
        else
            list_append(&caught, places->items[i]);
    }
    fremen_weather_storm(j, &caught);
}

static List places_caught(const Judgment *j, const Sweep *sweep, Faction faction, Territory territory)
{
    List places = {0};
    EACH_PLACE_OF (place, territory) {
        if (is_struck(sweep, place) && group_size(now(j)->board[place].forces[faction]))
            list_append(&places, place);
    }
    return places;
}

static void cloak_choam(Judgment *j, const List *places, Territory territory)
{
    const Rule rule = RULE_CHOAM_JUBBA_CLOAK;
    if (places->count == 1 || reading(j, RULING_JUBBA_CLOAK_SECTORS) == READING_WHOLE_TERRITORY) {
        say(j, SAY(rule, "Jubba Cloak saves CHOAM's forces in {0}", TERRITORY(territory)));
        return;
    }
    Place saved = places->items[0];
    for (int i = 1; i < places->count; i++)
        if (group_size(forces_at(j, CHOAM, places->items[i])) > group_size(forces_at(j, CHOAM, saved)))
            saved = places->items[i];
    say(j, SAY(rule, "Jubba Cloak saves only CHOAM's forces in {0}", PLACE(saved)));
    for (int i = 0; i < places->count; i++)
        if (places->items[i] != saved)
            destroy_forces(j, CHOAM, places->items[i], RULE_STORM_LOSSES, "the storm");
}

static void strike_faction(Judgment *j, const Sweep *sweep, Faction faction, Territory territory)
{
    List places = places_caught(j, sweep, faction, territory);
    if (faction == CHOAM && sweep->cloaked == territory) {
        cloak_choam(j, &places, territory);
    } else if ((faction == FREMEN && advanced(j)) || fremen_outlast_atreides(j, faction, &places)) {
        strike_fremen(j, sweep, &places);
    } else {
        for (int i = 0; i < places.count; i++)
            destroy_forces(j, faction, places.items[i], RULE_STORM_LOSSES, "the storm");
    }
}

static FactionSet factions_caught(const Judgment *j, const Sweep *sweep, Territory territory)
{
    FactionSet caught = 0;
    EACH_IN_SET (faction, factions_in(now(j), territory)) {
        if (places_caught(j, sweep, faction, territory).count)
            caught |= set_of(faction);
    }
    return caught;
}

static void strike_territory(Judgment *j, const Sweep *sweep, Territory territory)
{
    settle_sector(j, sweep, territory);
    const FactionSet caught = factions_caught(j, sweep, territory);
    const PlaceFacts *facts = &now(j)->board[whole_of(territory)];
    const bool occupied = caught || facts->ambassador || facts->terror.count;
    if (occupied && is_exposed(j, territory)) {
        if (territory_info(territory)->exposure == EXPOSURE_SHIELD_WALL)
            say(j, SAY(RULE_STORM_SHELTER, "with the Shield Wall destroyed, {0} is open to the storm",
                       TERRITORY(territory)));
        EACH_IN_SET (faction, caught)
            strike_faction(j, sweep, faction, territory);
        return_ambassador(j, territory, RULE_STORM_LOSSES);
        terror_survives(j, territory);
    } else if (caught || facts->ambassador) {
        say(j, SAY(RULES(RULE_STORM_SHELTER, facts->ambassador ? RULE_ECAZ_AMBASSADOR_DESTROYED : NO_RULE),
                   "{0} is sheltered, and the storm harms nobody there", TERRITORY(territory)));
    }
    sweep_spice(j, sweep, territory);
    EACH_PLACE_OF (place, territory) {
        if (is_struck(sweep, place)) {
            explain_safe_within(j, place, "the storm");
            explain_stronghold_in_storm(j, place);
        }
    }
}

void storm_strikes(Judgment *j, int from, int distance)
{
    Sweep sweep = is_first_turn(j) ? first_sweep(j, from, distance) : later_sweep(j, from, distance);
    List caught = {0};
    EACH_TERRITORY (territory) {
        if (is_awaited(j, CHOAM, QUESTION_JUBBA_CLOAK) &&
            set_has(factions_caught(j, &sweep, territory), CHOAM) && is_exposed(j, territory))
            list_add(&caught, territory);
    }
    sweep.cloaked = jubba_cloak_claimed(j, &caught);
    bool met[TERRITORY_COUNT] = {false};
    for (int step = 0; step < SECTORS; step++) {
        const int sector = sector_after(from, step);
        EACH_TERRITORY (territory) {
            if (!sweep.struck[sector] || met[territory] || !place_in(territory, sector))
                continue;
            met[territory] = true;
            strike_territory(j, &sweep, territory);
        }
    }
}

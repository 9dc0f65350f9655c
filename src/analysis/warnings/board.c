/* Spice, forces and tokens where they could not have come to lie. */
#include "analysis/warnings/checks.h"

enum { STRONGHOLD_PLACES = 2 };

/* A place for the whole of a territory stands for any of its sectors. */
static bool spice_blows_in(Place place)
{
    const Territory territory = territory_of(place);
    const int sector = territory_info(territory)->blow_sector;
    if (sector && (lacks_sector(place) || place == place_in(territory, sector)))
        return true;
    for (SpiceCard card = 1; card < SPICE_CARD_COUNT; card++) {
        const Place blow = spice_card_info(card)->discovery_blow;
        if (blow && (place == blow || place == spice_card_info(card)->disputed_blow ||
                     place == whole_of(territory_of(blow))))
            return true;
    }
    return false;
}

static bool is_under_storm(const Position *position, Place place)
{
    return position->storm && place_info(place)->sector == position->storm;
}

static void check_spice(const Position *position, Place place, Warnings *warnings)
{
    const int spice = position->board[place].spice;
    if (!spice_blows_in(place))
        add_warning(warnings,
                    SAY(RULE_SPICE_BLOW_TERRITORY, "{0} spice lies in {1}, where no spice ever blows",
                        NUMBER(spice), PLACE(place)));
    else if (is_under_storm(position, place))
        add_warning(warnings, SAY(RULES(RULE_STORM_SPICE, RULE_SPICE_BLOW_STORM),
                                  "{0} spice lies in {1}, under the storm, which leaves none", NUMBER(spice),
                                  PLACE(place)));
}

/* Weather Control can hold it still for a turn. */
static bool may_be_first_storm(const Position *position)
{
    const int storms = position->turn - (position->phase == PHASE_STORM);
    const int held = pile_copies(&position->decks.treachery_discard, CARD_WEATHER_CONTROL);
    return position->turn && storms - held <= 1;
}

/* The Fremen lose only half, CHOAM may have worn the Jubba Cloak, and the first storm may have spared anyone.
 */
static void check_storm_victims(const Position *position, Place place, Warnings *warnings)
{
    if (may_be_first_storm(position))
        return;
    FactionSet caught = 0;
    EACH_PLAYER (faction, position) {
        if (group_size(position->board[place].forces[faction]))
            caught |= set_of(faction);
    }
    caught &= (FactionSet) ~(set_of(player_of(position, FREMEN)) | set_of(CHOAM));
    warn_if(warnings, caught,
            SAY(RULE_STORM_LOSSES,
                "{0} [0:has|have] forces in {1}, where the storm would have destroyed them", FACTIONS(caught),
                PLACE(place)));
}

/* Ecaz takes no place beside an ally, and may have had one. */
static void check_room(const Position *position, Territory stronghold, Warnings *warnings)
{
    const FactionSet occupants = occupants_of(position, stronghold);
    warn_if(warnings, set_size(occupants & (FactionSet)~set_of(ECAZ)) > STRONGHOLD_PLACES,
            SAY(RULE_MOVEMENT_OCCUPANCY, "{0} are all in {1}, which has room for two factions",
                FACTIONS(occupants), TERRITORY(stronghold)));
}

/* Moritani's Nexus Card lifts both limits, and High Grumman the second. */
static void check_terror(const Position *position, Place place, Warnings *warnings)
{
    const Rule rule = RULE_MORITANI_TERROR_PLACEMENT;
    const Territory territory = territory_of(place);
    const bool ordinary = is_ruled_out(position, MODULE_NEXUS_CARDS);
    warn_if(warnings,
            ordinary && (territory == TERRITORY_HIDDEN_MOBILE_STRONGHOLD || !is_stronghold(territory)),
            SAY(rule, "a Terror token lies in {0}, where none may be placed", TERRITORY(territory)));
    warn_if(warnings,
            ordinary && is_ruled_out(position, MODULE_HOMEWORLDS) && position->board[place].terror.count > 1,
            SAY(rule, "{0} holds more than one Terror token", TERRITORY(territory)));
}

void warn_of_board(const Position *position, Warnings *warnings)
{
    EACH_FILLED (index, position->board, sizeof(PlaceFacts), PLACE_COUNT) {
        const Place place = (Place)index;
        const Territory territory = territory_of(place);
        if (position->board[place].spice)
            check_spice(position, place, warnings);
        if (is_under_storm(position, place) && territory_info(territory)->exposure == EXPOSURE_EXPOSED)
            check_storm_victims(position, place, warnings);
        if (is_stronghold(territory) || terrain_of(territory) == TERRAIN_LOCATION)
            check_room(position, territory, warnings);
        if (position->board[place].terror.count)
            check_terror(position, place, warnings);
    }
}

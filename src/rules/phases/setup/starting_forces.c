/* Each faction's starting forces. Where there is a choice, a sound one is offered first. */
#include "rules/entry/passage.h"
#include "rules/phases/setup/powers.h"
#include "rules/phases/setup/setup.h"
#include "rules/rules.h"

Place starting_sector(Judgment *j, Place place)
{
    return lacks_sector(place)
               ? ask_sector(j, territory_of(place),
                            SAY(RULE_SETUP_SEQUENCE, "in which sector of {0} do they start?", PLACE(place)))
               : place;
}

void start_in(Judgment *j, Faction faction, Place place, Group forces, Rule rule)
{
    place_forces(j, WAY_SET_UP, faction, PLACE_RESERVES, place, forces,
                 SAY(rule, "{0} [0:starts|start] with {1} in {2}", FACTION(faction), FORCES(faction, forces),
                     PLACE(place)));
}

static void offer_sectors(Ask *q, Territory territory)
{
    EACH_PLACE_OF (place, territory) {
        if (!lacks_sector(place))
            offer_value(q, place);
    }
}

Place choose_start(Judgment *j, Faction faction, bool (*is_open)(const Judgment *, Territory), Rule rule,
                   const char *limit)
{
    Ask *q =
        question(j, faction, QUESTION_START, SAY(rule, "where [0:does|do] {0} start?", FACTION(faction)));
    for (int strongholds = 1; strongholds >= 0; strongholds--) {
        EACH_TERRITORY (territory) {
            if (is_on_map(territory) && is_open(j, territory) && is_stronghold(territory) == strongholds)
                offer_sectors(q, territory);
        }
    }
    accept_any(q);
    const Place place = ask(q)->terms.to;
    require(j, place != PLACE_RESERVES && is_on_map(territory_of(place)) && is_open(j, territory_of(place)),
            SAY(rule, "{0} must start in {1}, not in {2}", FACTION(faction), WORDS(limit), PLACE(place)));
    stop_if_illegal(j);
    return starting_sector(j, place);
}

static void place_printed_forces(Judgment *j, Faction faction)
{
    const FactionInfo *info = faction_info(faction);
    const Group forces = {.regular = (uint8_t)(info->starting_forces - info->starting_elite),
                          .elite = (uint8_t)info->starting_elite};
    if (faction == ECAZ)
        place_ecaz_forces(j, forces);
    else if (info->starts_in)
        start_in(j, faction, whole_of(info->starts_in), forces, info->setup);
    else if (!info->forces_to_place)
        say(j, SAY(info->setup, "{0} [0:starts|start] with all {0:its} forces in reserve", FACTION(faction)));
}

void place_starting_forces(Judgment *j)
{
    const bool sends_advisor = playing(j, BENE_GESSERIT) && advanced(j);
    EACH_PLAYER (faction, now(j)) {
        FactionFacts *facts = &amend(j, AHEAD(RULE_SETUP_SEQUENCE))->factions[faction];
        facts->reserves = forces_owned(now(j), faction);
        facts->reserves_known = true;
        if (faction != BENE_GESSERIT || !sends_advisor)
            place_printed_forces(j, faction);
    }
    if (playing(j, FREMEN))
        deploy_fremen(j);
    if (sends_advisor)
        place_first_advisor(j);
    if (playing(j, MORITANI))
        place_moritani_forces(j);
}

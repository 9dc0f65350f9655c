/* Each faction's starting forces. Where there is a choice, a sound one is offered first. */
#include "rules/phases/setup/setup.h"
#include "rules/rules.h"

static const Territory FREMEN_HOMES[] = {TERRITORY_SIETCH_TABR, TERRITORY_FALSE_WALL_SOUTH,
                                         TERRITORY_FALSE_WALL_WEST};

bool is_fremen_home(Territory territory)
{
    for (size_t i = 0; i < COUNT_OF(FREMEN_HOMES); i++)
        if (territory == FREMEN_HOMES[i])
            return true;
    return false;
}

Place starting_sector(Judgment *j, Place place)
{
    return lacks_sector(place)
               ? ask_sector(j, territory_of(place),
                            SAY(RULE_SETUP_SEQUENCE, "in which sector of {0} do they start?", PLACE(place)))
               : place;
}

void start_in(Judgment *j, Faction faction, Place place, Group forces, Rule rule)
{
    move_forces(j, faction, PLACE_RESERVES, place, forces, NO_STANCE,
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

/* Strongholds come first. The answer may leave its sector out. */
static Place choose_place(Judgment *j, Faction faction, bool (*is_open)(const Judgment *, Territory),
                          Rule rule, const char *limit)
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
    return starting_sector(j, place);
}

static bool is_anywhere(const Judgment *j, Territory territory)
{
    (void)j;
    return territory != NO_TERRITORY;
}

static bool is_empty(const Judgment *j, Territory territory)
{
    return !factions_in(now(j), territory);
}

static bool is_ecaz_home(const Judgment *j, Territory territory)
{
    (void)j;
    return territory == faction_info(ECAZ)->starts_in;
}

static void place_printed_forces(Judgment *j, Faction faction)
{
    const FactionInfo *info = faction_info(faction);
    const Group forces = {.regular = (uint8_t)(info->starting_forces - info->starting_elite),
                          .elite = (uint8_t)info->starting_elite};
    if (faction == ECAZ)
        start_in(j, ECAZ, choose_place(j, ECAZ, is_ecaz_home, RULE_ECAZ_SETUP, "the Imperial Basin"), forces,
                 RULE_ECAZ_SETUP);
    else if (info->starts_in)
        start_in(j, faction, whole_of(info->starts_in), forces, RULE_SETUP_SEQUENCE);
    else if (!info->forces_to_place)
        say(j, SAY(RULE_SETUP_SEQUENCE, "{0} [0:starts|start] with all {0:its} forces in reserve",
                   FACTION(faction)));
}

static const Terms *ask_deployment(Judgment *j, int left)
{
    const int fedaykin = forces_at(j, FREMEN, PLACE_RESERVES).elite,
              elite = fedaykin < left ? fedaykin : left;
    Ask *q = question(j, FREMEN, QUESTION_DEPLOY,
                      SAY(RULE_SETUP_SEQUENCE,
                          "the Fremen have {0} [0:force|forces] still to place: how many go where?",
                          NUMBER(left)));
    for (size_t i = 0; i < COUNT_OF(FREMEN_HOMES); i++) {
        const Place place = place_in(FREMEN_HOMES[i], territory_info(FREMEN_HOMES[i])->sectors[0]);
        offer_terms(q, &(Terms){.to = place,
                                .forces = {.regular = (uint8_t)(left - elite), .elite = (uint8_t)elite}});
        offer_terms(q, &(Terms){.to = place, .forces = regulars((left + 1) / 2)});
    }
    accept_any(q);
    return &ask(q)->terms;
}

static void deploy_fremen(Judgment *j)
{
    const Rule rule = RULE_SETUP_SEQUENCE;
    for (int left = faction_info(FREMEN)->forces_to_place; left > 0;) {
        const Terms *answer = ask_deployment(j, left);
        const Group forces = answer->forces_known ? answer->forces : regulars(left);
        require(j, is_fremen_home(territory_of(answer->to)),
                SAY(rule, "the Fremen start only in Sietch Tabr, False Wall South and False Wall West"));
        require(j,
                group_size(forces) && group_size(forces) <= left &&
                    group_size(forces) == forces.regular + forces.elite,
                SAY(rule, "the Fremen must place from 1 to {0} of their forces", NUMBER(left)));
        start_in(j, FREMEN, starting_sector(j, answer->to), forces, rule);
        say(j, UNDER(forces.elite ? RULE_FREMEN_FEDAYKIN : NO_RULE));
        left -= group_size(forces);
    }
}

static void place_first_advisor(Judgment *j)
{
    const Rule rule = RULE_BENE_GESSERIT_STARTING_ADVISOR;
    const Place place = choose_place(j, BENE_GESSERIT, is_anywhere, rule, "a territory of the map");
    const bool alone = is_empty(j, territory_of(place));
    move_forces(j, BENE_GESSERIT, PLACE_RESERVES, place,
                regulars(faction_info(BENE_GESSERIT)->starting_forces),
                alone ? STANCE_FIGHTERS : STANCE_ADVISORS,
                SAY(rule, "the Bene Gesserit start with 1 advisor in {0}{1}", PLACE(place),
                    WORDS(alone ? ", where it is alone and so becomes a fighter" : "")));
}

void place_starting_forces(Judgment *j)
{
    const bool sends_advisor = playing(j, BENE_GESSERIT) && advanced(j);
    EACH_PLAYER (faction, now(j)) {
        FactionFacts *facts = &amend(j, UNDER(NO_RULE))->factions[faction];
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
        start_in(j, MORITANI,
                 choose_place(j, MORITANI, is_empty, RULE_MORITANI_SETUP, "a territory that holds no forces"),
                 regulars(faction_info(MORITANI)->forces_to_place), RULE_MORITANI_SETUP);
}

/* How many of each card and token a position shows, wherever they lie. */
#ifndef MENTAT_TESTS_SELFPLAY_CHECKS_CENSUS_H
#define MENTAT_TESTS_SELFPLAY_CHECKS_CENSUS_H

#include "model/position.h"

typedef struct Census {
    int regular[FACTION_COUNT], elite[FACTION_COUNT];
    int no_fields;
    uint8_t cards[CARD_COUNT];
    uint8_t traitors[LEADER_COUNT];
    uint8_t spice_cards[SPICE_CARD_COUNT];
    uint8_t nexus_cards[FACTION_COUNT];
    uint8_t stronghold_cards[STRONGHOLD_CARD_COUNT];
    uint8_t skills[SKILL_COUNT];
    uint8_t ambassadors[AMBASSADOR_COUNT];
    uint8_t terror[TERROR_COUNT];
    uint8_t tech[TECH_COUNT];
    uint8_t discoveries[DISCOVERY_COUNT];
} Census;

Census take_census(const Position *position);

#endif

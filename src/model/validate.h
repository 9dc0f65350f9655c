/* Refuses a position that cannot be judged. One that is merely out of reach is for analysis/warnings.h. */
#ifndef MENTAT_MODEL_VALIDATE_H
#define MENTAT_MODEL_VALIDATE_H

#include "base/diagnostic.h"
#include "model/complete.h"

/* On failure: false, `culprit` set to the member at fault, and `error` filled but for its place. */
bool validate_position(const Position *position, const void **culprit, Diagnostic *error);

/* The position, and that whoever acts is playing. The case has been completed. */
bool validate_case(const Case *proposal, const void **culprit, Diagnostic *error);

/* The rest is what validate.c shares with variant_validate.c. */

/* The position under inspection, and what has been counted in it so far. */
typedef struct Inspection {
    const Position *position;
    const void **culprit;
    Diagnostic *error;
    int tokens[FACTION_COUNT], elite[FACTION_COUNT];
    const Group *last_group[FACTION_COUNT], *last_elite[FACTION_COUNT];
    uint8_t cards[CARD_COUNT], traitors[LEADER_COUNT], ambassadors[AMBASSADOR_COUNT], terror[TERROR_COUNT];
    uint8_t discoveries[DISCOVERY_COUNT], tech[TECH_COUNT], stronghold_cards[STRONGHOLD_CARD_COUNT];
    uint8_t nexus_cards[FACTION_COUNT], skills[SKILL_COUNT];
    int no_fields, aftermaths, terror_tokens;
    Faction seated[SECTORS + 1];
} Inspection;

/* Returns false, for the caller to return. `help` may be empty. */
bool reject(const Inspection *v, const void *culprit, const char *help, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Refuses what the variant cannot be combined with, and its keys in any other game. */
bool validate_variant(const Inspection *v, const Mentions *mentions);

#endif

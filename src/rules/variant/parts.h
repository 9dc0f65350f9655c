/* What the files of this folder share, by the file that holds it. */
#ifndef MENTAT_RULES_VARIANT_PARTS_H
#define MENTAT_RULES_VARIANT_PARTS_H

#include "model/variant.h"
#include "rules/phases/battle/battle.h"
#include "rules/phases/movement/landing.h"

#define POST(id) NAMED(VOCABULARY_POST, id)
#define LEADERS(list) LISTED(VOCABULARY_LEADER, list)

/* actions.c */
void require_variant(Judgment *j);
void settle_variant(Judgment *j);

/* advantages.c: spends a Karama on one of the variant's own uses. */
void spend_variant_karama(Judgment *j, Faction side, const Say *why);

/* The actions that the variant replaces. */
void variant_ship(Judgment *j, const Terms *terms);
void variant_move(Judgment *j, const Terms *terms);
void variant_battle(Judgment *j, const Terms *terms);
void variant_revive(Judgment *j, const Terms *terms);
void variant_play(Judgment *j, const Terms *terms);

/* revival.c */
void play_variant_ghola(Judgment *j, const Terms *terms);
void revive_by_variant_karama(Judgment *j, const Terms *terms);

/* leaders.c: alive, and at the side's command. */
bool serves_side(Judgment *j, Leader leader, Faction side);

/* Whether it could lead a battle there, as far as the position says. */
void require_could_lead(Judgment *j, Leader leader, Faction side, Territory territory, Rule rule);

/* The territory that it is stated to be in: for a prisoner, that of its guard. */
Territory territory_with(const Judgment *j, Leader leader);

/* Whether it counts as a sister, which Lady Jessica may not although the chart lists her. */
bool is_sister(Judgment *j, Leader leader);

bool has_just_died(const Judgment *j, Leader leader);

/* Whether the Atreides side's leaders leave the map for the south, and not for off-planet. */
bool withdraws_south(Judgment *j);

/* Where one of the side's leaders goes when it leaves the map or the Tanks. */
void send_off_map(Judgment *j, Leader leader, const char *verb);
void settle_leaders(Judgment *j);

/* prisoners.c */
void imprison(Judgment *j, Leader leader, Faction captor, Territory territory, const Say *why);
void find_guard(Judgment *j, Leader prisoner);
void guard_with_forces(Judgment *j, Leader prisoner, Territory territory);
void guard_with_leader(Judgment *j, Leader prisoner, Leader guard);
void pass_prisoners(Judgment *j, const Battle *battle);
void capture_beaten_leader(Judgment *j, const Battle *battle);
void guild_buys_leaders(Judgment *j, const Battle *battle);

/* tokens.c: the first notes the assumption where the kinds were left out. */
void assume_kinds(Judgment *j, Place place);
int choose_tokens(Judgment *j, const bool *possible, bool most_by_default, const Say *text);
void settle_tokens(Judgment *j);

/* aggressor.c */
void note_entry(Judgment *j, Faction side, Territory territory);
void settle_entrants(Judgment *j);
/* The aggressor, if the position or `stated` tells. */
Faction last_to_enter(Judgment *j, const Battle *battle, Faction stated);

/* kanly.c */
void kanly_before_battle(Judgment *j, const Battle *battle);
void war_at_nexus(Judgment *j);

/* paul.c: the Voice, Prescience and the Kwisatz Haderach. */
bool karama_silences_paul(Judgment *j, const Side *side);
void variant_prescience(Judgment *j, const Battle *battle, Side *side, bool silenced);
void paul_sees_whole_plan(Judgment *j, Side *side);
void variant_kwisatz_haderach(Judgment *j, const Battle *battle, Side *side, bool silenced);
void kwisatz_haderach_afterwards(Judgment *j, const Battle *battle, const Side *side);
int duel_strength(Judgment *j, Leader leader);

/* voice.c */
bool has_voice(Leader leader);
LeaderOrder variant_voice(Judgment *j, const Battle *battle, Side *side, bool silenced);

/* armies.c */
typedef struct Garrison {
    Group forces[PLACE_COUNT];
    uint8_t atreides_tokens[PLACE_COUNT];
} Garrison;
Garrison atreides_garrison(const Judgment *j, Territory territory);
void name_atreides_losses(Judgment *j, const Battle *battle, const Garrison *before);
/* Counts the Atreides side's two kinds of force, before any army is raised. */
void count_kinds(Judgment *j, Battle *battle);

/* victory.c */
Leader main_leader(Faction side);
bool is_eliminated(Judgment *j, Faction side);
void mourn_main_leaders(Judgment *j);

/* mixed_group.c */
int atreides_among(const Departure *departure);

#endif

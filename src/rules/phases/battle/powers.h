/* The powers that act in a battle, by the file that holds them. Each guards itself. */
#ifndef MENTAT_RULES_PHASES_BATTLE_POWERS_H
#define MENTAT_RULES_PHASES_BATTLE_POWERS_H

#include "rules/phases/battle/battle.h"

/* factions/atreides/prescience.c */
void use_prescience(Judgment *j, const Battle *battle, Side *side);
void put_prescience_questions(Judgment *j, const Battle *battle, Side *target, Faction seer, int allowed,
                              Rule rule);
void atreides_see_whole_plan(Judgment *j, Battle *battle);
void check_foreseen(Judgment *j, const Side *side);

/* factions/atreides/kwisatz_haderach.c */
void summon_kwisatz_haderach(Judgment *j, Side *side);
void check_kwisatz_haderach(Judgment *j, const Battle *battle, const Side *side);
void kwisatz_haderach_bonus(Judgment *j, Side *side);
void kwisatz_haderach_after_battle(Judgment *j, const Battle *battle, const Side *side, bool tied);
void count_atreides_losses(Judgment *j, Faction faction, int forces);
void free_kwisatz_haderach(Judgment *j);

/* factions/bene_gesserit/voice.c */
void use_voice(Judgment *j, Side *side);
void give_voice_order(Judgment *j, Side *target, Faction speaker, Rule rule);
void check_obedience(Judgment *j, const Side *side);
bool voice_forbids(Judgment *j, const Side *side, Card card, Slot slot);

/* factions/harkonnen/traitor_call.c */
bool harkonnen_call_stands(Judgment *j, const Side *side);

/* factions/harkonnen/capture.c */
void harkonnen_capture(Judgment *j, Battle *battle);
void return_used_captive(Judgment *j, const Battle *battle, const Side *side);

/* factions/ecaz/battle.c */
void ecaz_occupy(Judgment *j, const Battle *battle, Side *side);
int ecaz_special_karama(Judgment *j, const Side *side); /* what it adds to the dial, in halves */

/* factions/moritani/battle.c */
typedef struct CardOrders {
    List keep, discard;
} CardOrders;

CardOrders moritani_special_karama(Judgment *j, Battle *battle);
Card card_saved_by_moritani(Judgment *j, const Battle *battle, const Side *side);
void moritani_calls_traitor(Judgment *j, Faction caller);
void moritani_assassinate(Judgment *j, Battle *battle);

/* factions/ixians/battle.c: gives the losses after the exchange. */
Group suboid_exchange(Judgment *j, const Side *side, Group lost, Group survivors);

/* factions/tleilaxu/face_dancer_battle.c */
void tleilaxu_face_dancer(Judgment *j, Battle *battle);

/* factions/choam/battle.c */
void choam_supports_ally(Judgment *j, Side *side);
void choam_support_income(Judgment *j, Battle *battle);
void choam_audit(Judgment *j, Battle *battle);
void choam_secret_ally(Judgment *j, const Battle *battle);

/* cards/richese_battle.c */
void residual_poison(Judgment *j, const Battle *battle, const Side *side);
void juice_of_sapho(Judgment *j, Battle *battle);
void add_portable_snooper(Judgment *j, Side *side);
void count_undialed_tokens(Judgment *j, Battle *battle);

/* cards/slot_fillers.c */
void check_slot_fillers(Judgment *j, const Battle *battle, Side *side);
void reinforcements_bonus(Judgment *j, Side *side);
void pay_for_reinforcements(Judgment *j, const Battle *battle, Side *side);
void harass_and_withdraw(Judgment *j, const Battle *battle, Side *side);

/* modules/stronghold_cards/battle.c */
enum { ARRAKEEN_SUPPORT = 2 };

void claim_stronghold_advantage(Judgment *j, const Battle *battle, Side *side);
bool carthag_stops_poison(const Side *side);
void stronghold_income(Judgment *j, const Battle *battle, const Side *side);

/* modules/homeworlds/battle.c */
void note_homeworlds(Judgment *j, Battle *battle);
void native_bonus(Judgment *j, const Battle *battle, Side *side);
bool is_occupying_side(Judgment *j, Territory world, Faction faction);
void natives_caught_in_explosion(Judgment *j, Battle *battle);
void caladan_sends_force(Judgment *j, const Battle *battle);

/* modules/discoveries/jacurutu.c */
void note_undialed_losses(Judgment *j, const Battle *battle, Side *loser);
void jacurutu_income(Judgment *j, const Battle *battle);

/* modules/skills/battle_plan.c */
void ready_skills(Judgment *j, Side *side);
bool has_standing_half(const Side *side, Skill skill);
bool has_battle_half(const Side *side, Skill skill);
void mentat_question(Judgment *j, const Side *side);
void check_skills(Judgment *j, const Side *side);
void diplomat_defense(Judgment *j, Side *side);
void skill_bonuses(Judgment *j, Side *side);

/* modules/skills/battle_aftermath.c: the rescue gives what is still lost. */
void diplomat_retreat(Judgment *j, const Battle *battle, Side *side);
Group suk_graduate_rescue(Judgment *j, const Battle *battle, const Side *side, Group lost);
void smuggler_plunder(Judgment *j, const Battle *battle, const Side *side);
void sandmaster_spice(Judgment *j, const Battle *battle);

/* modules/skills/rihani.c */
void rihani_decipherer(Judgment *j, const Battle *battle);

#endif

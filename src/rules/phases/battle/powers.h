/* The powers that act in a battle, by the file that holds them. */
#ifndef MENTAT_RULES_PHASES_BATTLE_POWERS_H
#define MENTAT_RULES_PHASES_BATTLE_POWERS_H

#include "rules/phases/battle/battle.h"

/* factions/atreides.c */
void use_prescience(Judgment *j, const Battle *battle, Side *side);
void put_prescience_questions(Judgment *j, const Battle *battle, Side *target, Faction seer, int allowed,
                              Rule rule);
void atreides_see_whole_plan(Judgment *j, Battle *battle);
void show_foreseen(Judgment *j, const Side *side);
void hold_prescience_window(Judgment *j, const Battle *battle, const Side *side);
void check_foreseen(Judgment *j, const Side *side);
void summon_kwisatz_haderach(Judgment *j, Side *side);
void check_kwisatz_haderach(Judgment *j, const Battle *battle, const Side *side);
void kwisatz_haderach_bonus(Judgment *j, Side *side);
void kwisatz_haderach_after_battle(Judgment *j, const Battle *battle, const Side *side, bool tied);
int kwisatz_haderach_strength(const Side *side);
bool losses_may_awaken(Judgment *j, Faction faction);
void count_atreides_losses(Judgment *j, Faction faction, int forces);
void free_kwisatz_haderach(Judgment *j);

/* factions/bene_gesserit/voice.c */
void use_voice(Judgment *j, Side *side);
void hold_voice_window(Judgment *j, const Side *target, Faction speaker);
void give_voice_order(Judgment *j, Side *target, Faction speaker, Rule rule);
void check_obedience(Judgment *j, const Side *side);
/* For a plan that is only being considered. */
bool voice_allows(Judgment *j, const Side *side, const List *hand);
bool voice_forbids(Judgment *j, const Side *side, Card card, Slot slot);

/* factions/choam/choam.c */
void choam_supports_ally(Judgment *j, Side *side);
/* Takes its half out of what each side has paid the Bank. */
void choam_support_income(Judgment *j, const Battle *battle, Payment support[2]);
/* Whether Harkonnen's capture goes first, which matters only if its spice could buy off the audit. */
bool audit_awaits_capture(Judgment *j, const Battle *battle);
void choam_audit(Judgment *j, Battle *battle);
void choam_secret_ally(Judgment *j, const Battle *battle);

/* factions/ecaz/ecaz.c */
void ecaz_occupy(Judgment *j, const Battle *battle, Side *side);
int ecaz_special_karama(Judgment *j, const Side *side); /* what it adds to the dial, in halves */
Rule occupy_losses_rule(const Side *side);

/* factions/ecaz/vidal.c */
/* For a Battle Plan that names him: a violation if he has had his one battle of the turn. */
bool require_vidal_unspent(Judgment *j);
/* Whether the battle that he has just led ends his service. */
bool vidal_serves_one_battle(Judgment *j);
/* Once captures are settled, for the faction whose plan he led. Nothing if it has lost him meanwhile. */
void vidal_after_battle(Judgment *j, Faction user);

/* factions/emperor.c */
void raise_sardaukar(Levy *levy);

/* factions/fremen/fremen.c */
void raise_fedaykin(Levy *levy);

/* factions/harkonnen.c */
bool harkonnen_call_stands(Judgment *j, const Side *side);
void harkonnen_capture(Judgment *j, Battle *battle);
void return_used_captive(Judgment *j, const Battle *battle, Side *side);
void cite_harkonnen_call(Judgment *j, const Side *side, Faction caller);

/* factions/ixians/ixians.c */
/* Gives the losses after the exchange. */
Group suboid_exchange(Judgment *j, const Side *side, Faction faction, Group lost, Group survivors);
void raise_cyborgs(Levy *levy);

/* factions/moritani/moritani.c */
typedef struct CardOrders {
    List keep, discard;
} CardOrders;
CardOrders moritani_special_karama(Judgment *j, Battle *battle);
Card card_saved_by_moritani(Judgment *j, const Battle *battle, const Side *side);
void moritani_calls_traitor(Judgment *j, Faction caller);
void moritani_assassinate(Judgment *j, Battle *battle);

/* factions/richese/no_field.c */
void reveal_no_fields(Judgment *j, const Battle *battle, Side *side);
void check_no_field_dial(Judgment *j, const Side *side);
void check_no_field_question(Judgment *j, Faction asker, const PlanQuestion *plan);

/* factions/tleilaxu/face_dancers.c */
void tleilaxu_face_dancer(Judgment *j, Battle *battle);
void zoal_copies_foe(Judgment *j, Side *side);

/* cards/plan_commitments.c */
void announce_commitment(Judgment *j, const Commitment *given);
void check_commitments(Judgment *j, const Battle *battle, const Side *side);
void check_late_defense(Judgment *j, const Battle *battle, const Side *side, Card card);
void discharge_commitments(Judgment *j, const Battle *battle, const Side *side);

/* cards/richese_battle.c */
void residual_poison(Judgment *j, const Battle *battle, const Side *side);
void juice_of_sapho(Judgment *j, Battle *battle);
/* Whether skills and Carthag's card take the weapon to be of the kind of its attack. */
bool weapon_counts_by_attack(Judgment *j, const Side *side);
void add_portable_snooper(Judgment *j, const Battle *battle, Side *side);
void count_undialed_tokens(Judgment *j, Battle *battle);

/* cards/slot_fillers.c */
/* Whether the faction could play the card beside a dial of so many tokens; true of any other card. */
bool may_fill_slot(Judgment *j, const Battle *battle, Faction faction, Card card, int dialed);
void check_slot_fillers(Judgment *j, const Battle *battle, Side *side);
void reinforcements_bonus(Judgment *j, Side *side);
void pay_for_reinforcements(Judgment *j, const Battle *battle, Side *side);
bool withdraws_before_count(Judgment *j, const Side *side); /* under a Stone Burner */
void harass_and_withdraw(Judgment *j, const Battle *battle, Side *side);

/* modules/discoveries/locations.c */
void note_undialed_losses(Judgment *j, const Battle *battle, Side *loser);
void jacurutu_income(Judgment *j, const Battle *battle);

/* modules/homeworlds/effects.c */
void note_homeworlds(Judgment *j, Battle *battle);
void note_ecaz_before_losses(Judgment *j, Side *loser);
void native_bonus(Judgment *j, const Battle *battle, Side *side);
void natives_caught_in_explosion(Judgment *j, Battle *battle);
bool caladan_awaits_face_dancer(Judgment *j, const Battle *battle);
void caladan_sends_force(Judgment *j, const Battle *battle);

/* modules/homeworlds/state.c */
/* After the natives have lost a battle there, if the winner has a force left once all losses are taken. */
void homeworld_conquered(Judgment *j, Territory world, Faction winner);

/* modules/nexus/effects.c */
/* If Ecaz claims the card in this action: plays it, and gives whether it took effect. */
bool ecaz_cunning(Judgment *j);

/* modules/skills/battle.c */
void ready_skills(Judgment *j, Side *side);
void mentat_question(Judgment *j, const Side *side);
void check_skills(Judgment *j, const Side *side);
void diplomat_defense(Judgment *j, Side *side);
void skill_bonuses(Judgment *j, Side *side);
void diplomat_retreat(Judgment *j, const Battle *battle, Side *side);
/* Gives what is still lost. */
Group suk_graduate_rescue(Judgment *j, const Battle *battle, const Side *side, Faction faction, Group lost);
void smuggler_plunder(Judgment *j, const Battle *battle, const Side *side);
void sandmaster_spice(Judgment *j, const Battle *battle);
void rihani_decipherer(Judgment *j, const Battle *battle);

/* modules/stronghold_cards.c */
void claim_stronghold_advantage(Judgment *j, const Battle *battle, Side *side);
int paid_by_bank(const Side *side, int support);
bool carthag_stops_poison(Judgment *j, const Side *side);
void stronghold_income(Judgment *j, const Battle *battle, const Side *side);

/* modules/tech_tokens.c */
void capture_tech_token(Judgment *j, Faction winner, Faction loser);

/* variant/aggressor.c */
/* In the variant only: asks the table who the aggressor is. */
Faction ask_last_to_enter(Judgment *j, const Battle *battle);

/* variant/armies.c */
/* In the variant only. A preview plays no card and records no step. */
void raise_variant_army(Judgment *j, const Side *side, Army *army, bool preview);

#endif

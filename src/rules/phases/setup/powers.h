/* The powers that act at set-up, by the file that holds them. */
#ifndef MENTAT_RULES_PHASES_SETUP_POWERS_H
#define MENTAT_RULES_PHASES_SETUP_POWERS_H

#include "judge/judgment.h"

/* factions/bene_gesserit/bene_gesserit.c */
void make_prediction(Judgment *j);
void place_first_advisor(Judgment *j);

/* factions/ecaz/ambassadors.c */
/* The first draw. */
void fill_ambassador_supply(Judgment *j);

/* factions/ecaz/ecaz.c */
void place_ecaz_forces(Judgment *j, Group forces);
void set_aside_loyal_leader(Judgment *j);

/* factions/fremen/fremen.c */
bool is_fremen_home(Territory territory);
void deploy_fremen(Judgment *j);

/* factions/ixians/ixians.c */
void ixians_deal(Judgment *j);

/* factions/moritani/moritani.c */
void place_moritani_forces(Judgment *j);
void fill_terror_supply(Judgment *j);

/* factions/richese/auctions.c */
void fill_cache(Judgment *j);

/* factions/tleilaxu/face_dancers.c */
void draw_face_dancers(Judgment *j);

/* modules/homeworlds/state.c */
void set_up_homeworlds(Judgment *j);

/* modules/skills/skills.c */
/* One of the two cards drawn from those that no leader has; `first` is the other, once it is drawn. */
Skill draw_skill(Judgment *j, Faction by, Skill first, Rule why);

/* modules/tech_tokens.c */
void hand_out_tech_tokens(Judgment *j);

/* variant/setup.c */
/* In the variant only. */
void set_up_sides(Judgment *j);

#endif

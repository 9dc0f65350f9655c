/* The powers that act in the Spice Blow and Nexus, by the file that holds them. */
#ifndef MENTAT_RULES_PHASES_SPICE_BLOW_POWERS_H
#define MENTAT_RULES_PHASES_SPICE_BLOW_POWERS_H

#include "judge/judgment.h"

/* factions/fremen/worms.c */
/* A worm has appeared where no faction had forces. */
void note_riderless_worm(Judgment *j, bool great_maker);
/* Whether the faction's forces are spared: the Fremen's, their ally's, or by the Fremen Nexus Card. */
bool survives_worm(Judgment *j, Faction faction, Territory territory);
/* Whether the Fremen put a later worm of a blow on the board. */
bool fremen_place_worm(Judgment *j);
/* Their special Karama, claimed by a choice on a spice blow. */
void fremen_summon_claimed(Judgment *j);
/* Once the last blow is over. */
void open_summoned_nexus(Judgment *j);

/* cards/spice_blow_cards.c */
/* Whether someone plays Harvester on the territory card just turned. */
bool harvester_claimed(Judgment *j);
void turn_sandtrout(Judgment *j);

/* modules/discoveries/great_maker.c */
/* The vote on a Nexus and the ride from reserves, once the spice has blown. */
void great_maker_passes(Judgment *j);
void check_nexus_after_great_maker(Judgment *j);

/* modules/discoveries/tokens.c */
void discovery_destroys(Judgment *j, Territory territory);
void place_discovery_token(Judgment *j, SpiceCard card);

/* modules/nexus/cards.c */
/* As the Spice Blow and Nexus phase ends. */
void draw_nexus_cards(Judgment *j);

/* variant/actions.c */
/* An error if `wanted` is any module, in the variant. */
void variant_bars_module(Judgment *j, Module wanted, const void *culprit);

/* variant/tokens.c */
/* The Fremen forces in a territory, whoever plays them. */
int fremen_in(const Judgment *j, Territory territory);
/* Whether it has dealt with the faction's forces. */
bool variant_meets_worm(Judgment *j, Faction faction, Territory territory, Rule rule);

#endif

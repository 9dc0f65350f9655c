/* What several windows or owners ask of a faction, card, module or the variant, by the file that answers. */
#ifndef MENTAT_RULES_QUERIES_H
#define MENTAT_RULES_QUERIES_H

#include "judge/facts.h"
#include "model/variant.h"
#include "rules/common/payment.h"
#include "rules/common/spending.h"

/* factions/bene_gesserit/advisors.c */
/* NO_STANCE where they have no forces. */
Stance stance_in(const Judgment *j, Territory territory);
void lone_advisors_become_fighters(Judgment *j);

/* factions/bene_gesserit/bene_gesserit.c */
bool spend_worthless_as_karama(Judgment *j, Spending *spending);

/* factions/choam/choam.c */
void require_bribes_are_allowed(Judgment *j);
/* Notes what keeps CHOAM from turning the card into spice: High Tupile, or a Karama on its sale. */
void check_choam_may_cash(Judgment *j, const Spending *spending);
bool tupile_bars_cashing(Judgment *j, Faction faction, Card card);

/* factions/choam/worthless.c */
/* As a faction goes to play a Karama: whether CHOAM stops it. One that was barred earlier is refused. */
bool kull_wahad_stops(Judgment *j, const Spending *spending);

/* factions/ecaz/ambassadors.c */
/* Sends the Ambassador there, if any, back to supply. `why` is the storm's or the explosion's rule. */
void return_ambassador(Judgment *j, Territory territory, Rule why);

/* factions/ecaz/vidal.c */
/* How his holder came by him: as stated, or else the likeliest way. NO_CUSTODY if he is aside or dead. */
Custody vidal_custody(const Judgment *j);
/* With no holder he is set aside. */
void hand_vidal_to(Judgment *j, Faction holder, Custody custody, const Say *why);
/* When a captive would be given back. Nothing if he is not one. */
void release_captive_vidal(Judgment *j);
void vidal_alliance_ended(Judgment *j, Faction a, Faction b);

/* factions/emperor.c */
void emperor_gives_spice(Judgment *j, Faction by, Faction to, int amount);

/* factions/fremen/worms.c */
/* Plays the Betrayal if the case claims it, and gives whether rides are forbidden. */
bool rides_are_forbidden(Judgment *j);
/* If the case claims the Cunning, gives the Fremen in `from` a worm to ride. With no territory, asks them. */
void cunning_worm_ride(Judgment *j, Territory from);

/* factions/harkonnen.c */
/* If all five of the Harkonnen's own leaders are dead. kill_leader() calls it. */
void release_captives_if_leaderless(Judgment *j);

/* factions/moritani/moritani.c */
/* Moritani and its ally discard at random, if Atomics has left them over their limits. */
void enforce_atomics_limit(Judgment *j);
bool suffers_atomics(Judgment *j, Faction faction);

/* factions/moritani/terror_supply.c */
/* Over all the territory's sectors. */
List terror_in(const Judgment *j, Territory territory);
bool has_aftermath(const Position *position, Territory territory);
/* Says that the tokens there, if any, outlast a storm or an explosion. */
void terror_survives(Judgment *j, Territory territory);

/* factions/richese/auctions.c */
void richese_gives_card(Judgment *j, Faction by, Faction to, Card card);

/* factions/richese/no_field.c */
/* Turns the token in this place, if there is one, into forces from reserves. `rule` is why it is revealed. */
void reveal_no_field(Judgment *j, Place place, Rule rule);
void reveal_no_field_in(Judgment *j, Territory territory, Rule rule);

/* cards/amal.c */
/* For a phase that begins with something which Amal must precede. */
void amal_as_phase_begins(Judgment *j);

/* modules/discoveries/locations.c */
bool occupies_shrine(const Judgment *j, Faction faction);
/* The step, or the refusal, for playing `card` as if it were `as`. */
void use_shrine(Judgment *j, Faction faction, Card card, Card as);

/* modules/homeworlds/cuts.c */
bool homeworld_will_cut(Judgment *j, const Payment *payment);
void homeworlds_take_cuts(Judgment *j, Payment *payment);
/* A Karama has stopped the native faction's income from a payment of `price`. */
void occupier_after_karama(Judgment *j, Territory world, int price);
/* The Occupier who has been paid may hand part of it to its ally. */
void occupier_may_share(Judgment *j, Payment *payment);

/* modules/homeworlds/effects.c */
/* Once the card is discarded. Chemistry is poison only if it was played as a weapon. */
void ecaz_poison_income(Judgment *j, const Spending *spending);
Faction ecaz_occupier(Judgment *j);
/* Whether the faction is the Occupier of Ecaz or its ally. */
bool shares_ecaz_occupation(Judgment *j, Faction faction);
/* After any action, once Occupiers are settled: he goes to a new one, and aside when the occupation ends. */
void vidal_follows_occupation(Judgment *j);

/* modules/homeworlds/state.c */
#define EACH_HOMEWORLD(world) \
    for (Territory world = next_homeworld(0); world; (world) = next_homeworld(world))
Territory next_homeworld(int after);
/* The figures printed on its card. */
const HomeworldInfo *homeworld_card(Territory world);
/* Kaitain for the Emperor. */
Territory homeworld_of(Faction faction);
/* False without the module or the native faction, and for Salusa Secundus in the Basic game. */
bool homeworld_in_play(const Judgment *j, Territory world);
/* Whether its High effect applies, and whether its Low penalty does. Neither if it is not in play. */
bool homeworld_is_high(Judgment *j, Territory world);
bool homeworld_is_low(Judgment *j, Territory world);
bool has_low_bonuses(Judgment *j, Faction faction);
Faction occupier_of(Judgment *j, Territory world);
/* As last settled, or as the position before the action implies. */
Faction earlier_occupier(const Judgment *j, Territory world);
bool is_occupying_side(Judgment *j, Territory world, Faction faction);
/* The native faction's reserves that are on this world. */
Group natives_on(Judgment *j, Territory world);
/* Call before the reserves on this world ship or die. It matters only to the Emperor's two worlds. */
void natives_leave(Judgment *j, Territory world, Group forces);
/* For forces that have just been sent back to reserves. */
void house_emperor_forces(Judgment *j, Faction faction, Group returned);
/* Writes each change of side or of Occupier into the position. */
void settle_homeworlds(Judgment *j);

/* modules/nexus/cards.c */
/* The effect that the card of faction `card` has in the hands of `holder`; an error if it has none. */
Rule nexus_effect(Judgment *j, Faction holder, Faction card);
/* Whether `holder` claims a Nexus Card, by a choice or by `play`, that would have this effect. Spends
 * nothing. */
bool nexus_is_claimed(const Judgment *j, Faction holder, Rule effect);
/* If so, checks and discards the card, and gives the answer. NULL if not, or if a Karama stops the effect. */
const Answer *nexus_played(Judgment *j, Faction holder, Rule effect);
/* For an action that relies on the card: it is prevented if a Karama stops that. */
void nexus_required(Judgment *j, Faction holder, Rule effect);
bool karama_may_stop_nexus_card(Judgment *j, Rule effect);
/* The same for a Betrayal, which anyone may hold: who played it, or NO_FACTION. */
Faction nexus_betrayal(Judgment *j, Rule effect);
/* A claim of a card that the position does not name goes to the first effect that fits: says so. */
void note_unstated_nexus_cards(Judgment *j);
/* Explains each claim of a card that found no use. */
void audit_nexus_cards(Judgment *j);

/* modules/skills/skills.c */
bool bureaucrat_precedes_cut(Judgment *j, const Payment *payment);
void bureaucrat_diverts(Judgment *j, Payment *payment);
void spice_banker_earns(Judgment *j, const Payment *payment);
/* As the leader dies, or is taken by `captor`. */
void spice_banker_leaves(Judgment *j, Leader leader, Faction captor);

/* modules/tech_tokens.c */
Faction tech_holder(const Judgment *j, Tech tech);
/* The faction lacks the spice for something that it does as the Revival phase ends. */
void tech_income_may_come_early(Judgment *j, Faction faction);
/*
 * `by` has taken Charity, taken a force by free revival, or shipped from off-planet. Nothing happens outside
 * the token's phase, for the faction that it excepts, or a second time.
 */
void tech_triggered(Judgment *j, Tech tech, Faction by);

/* Dune for Three */

static inline bool in_variant(const Judgment *j)
{
    return is_variant(now(j));
}

/* The Fremen, or the side that has them. */
static inline Faction fremen_player(const Judgment *j)
{
    return player_of(now(j), FREMEN);
}

/* variant/actions.c */
typedef void (*ActionRule)(Judgment *j, const Terms *terms);
/* In the variant only: judges the action, by `ordinary` where the variant leaves it alone. */
void judge_in_variant(Judgment *j, const Action *action, ActionRule ordinary);

/* variant/advantages.c */
/* The rule that takes a printed one's place in this game, and the reverse. */
Rule rule_in_force(const Judgment *j, Rule printed);
Rule printed_rule(const Judgment *j, Rule rule);
/* The rule that gives a side its starting pieces and its hand limit. */
Rule setup_rule(Faction side);
/* The side that has one of the variant's own advantages; none for any other rule. */
Faction variant_owner(const Judgment *j, Rule rule);

/* Fedaykin and Sardaukar, which the variant has in its Basic game too. */
static inline bool is_variant_power(const Judgment *j, Rule rule)
{
    return in_variant(j) && (rule == RULE_FREMEN_FEDAYKIN || rule == RULE_EMPEROR_SARDAUKAR);
}

/* False only for a printed advantage that the variant never mentions, under the reading that drops those. */
bool inherits(Judgment *j, Rule advantage);
void require_inherited(Judgment *j, Rule advantage);
/* Whether a use of the variant's own has taken the place of the side's once-a-game power. */
bool variant_karama_is_spent(Judgment *j, Faction side);
/* Whether the Atreides may look at the next Spice Card. */
bool spice_seer_lives(Judgment *j);

/* phases/bidding/sale.c */
/* After any action: a violation if it has spent spice that a standing bid needs. */
void keep_bids_covered(Judgment *j);

/* phases/turn/occasions.c */
/* A Karama answers an attempt to use an advantage: a violation unless this phase has room left for one. */
void require_occasion(Judgment *j, Faction owner, Rule rule);
/* Whether this action was the shipment, move or battle in which the advantage would have served. */
bool occasion_is_over(const Judgment *j, Faction owner, Rule rule);

/* variant/leaders.c */
bool could_lead(Judgment *j, Leader leader, Faction side, Territory territory);

/* cards/juice_of_sapho.c */
/* The order of one round of decisions, once any of those in it has claimed the card; `span` names the round.
 */
List sapho_reorders(Judgment *j, List order, const char *span);
void sapho_for_truthtrance(Judgment *j, Faction asker);

/* cards/truthtrance.c */
/* Names each answer of this turn that is kept only as words. */
void recall_commitments(Judgment *j);

static inline bool answered_yes(const Commitment *given)
{
    return given->answer || !given->answer_known;
}

#endif

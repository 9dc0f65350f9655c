/* All that the ordinary rules know of Dune for Three. Each of these guards itself unless it says otherwise.
 */
#ifndef MENTAT_RULES_VARIANT_VARIANT_H
#define MENTAT_RULES_VARIANT_VARIANT_H

#include "judge/facts.h"
#include "model/variant.h"

static inline bool in_variant(const Judgment *j)
{
    return is_variant(now(j));
}

/* The Fremen, or the side that has them. */
static inline Faction fremen_player(const Judgment *j)
{
    return player_of(now(j), FREMEN);
}

/* actions.c, in the variant only: judges the action, by `ordinary` where the variant leaves it alone. */
typedef void (*ActionRule)(Judgment *j, const Terms *terms);
void judge_in_variant(Judgment *j, const Action *action, ActionRule ordinary);

/* advantages.c: the rule that takes a printed one's place in this game, and the reverse. */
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

/* tokens.c: the Fremen forces in a territory, whoever plays them. */
int fremen_in(const Judgment *j, Territory territory);

/* Whether it has dealt with the faction's forces. */
bool variant_meets_worm(Judgment *j, Faction faction, Territory territory, Rule rule);

/* Whether the storm has taken the Atreides tokens, and left in `places` Fremen who have their own rule. */
bool fremen_outlast_atreides(Judgment *j, Faction faction, List *places);

/* victory.c and setup.c, in the variant only. */
FactionSet variant_winners(Judgment *j);
void set_up_sides(Judgment *j);

/* An error if `wanted` is any module, in the variant. */
void variant_bars_module(Judgment *j, Module wanted, const void *culprit);

#endif

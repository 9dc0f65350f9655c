#include "rules/factions/fremen/nexus_rides.h"

#include "rules/modules/nexus/playing.h"
#include "rules/rules.h"

enum { MOST_RIDERLESS_WORMS = 9 };

void forbid_rides(Judgment *j)
{
    say(j, SAY(RULE_NEXUS_FREMEN_BETRAYAL, "the Fremen may ride no worm this turn"));
    remember_cancelled(j, FREMEN, RULE_FREMEN_WORM_RIDE, SPAN_TURN);
}

bool rides_are_forbidden(Judgment *j)
{
    if (!is_cancelled(j, FREMEN, RULE_FREMEN_WORM_RIDE) && nexus_betrayal(j, RULE_NEXUS_FREMEN_BETRAYAL))
        forbid_rides(j);
    return is_cancelled(j, FREMEN, RULE_FREMEN_WORM_RIDE);
}

void note_riderless_worm(Judgment *j)
{
    const bool matters = module(j, MODULE_NEXUS_CARDS) || facts_of(j, FREMEN)->nexus_card ||
                         peek_claim(j, FREMEN, QUESTION_NEXUS_CARD);
    if (matters && playing(j, FREMEN) && now(j)->this_phase.riderless_worms < MOST_RIDERLESS_WORMS)
        amend(j, UNDER(NO_RULE))->this_phase.riderless_worms++;
}

static bool has_riders(const Judgment *j, Territory territory)
{
    return terrain_of(territory) == TERRAIN_SAND && group_size(forces_in(now(j), FREMEN, territory));
}

static Territory ask_riders(Judgment *j)
{
    const Rule rule = RULE_NEXUS_FREMEN_CUNNING;
    Ask *q = question(j, FREMEN, QUESTION_RIDERS, SAY(rule, "from which sand territory do the Fremen ride?"));
    bool any = false;
    EACH_TERRITORY (territory) {
        if (has_riders(j, territory)) {
            offer_value(q, whole_of(territory));
            any = true;
        }
    }
    if (!any)
        refuse(j, SAY(rule, "the Fremen have no forces in a sand territory"));
    return territory_of(ask(q)->terms.in);
}

void cunning_worm_ride(Judgment *j, Territory from)
{
    const Rule rule = RULE_NEXUS_FREMEN_CUNNING;
    if (!nexus_is_claimed(j, FREMEN, rule))
        return;
    const PhaseFacts *phase = &now(j)->this_phase;
    const bool recorded = phase->worms_known;
    if (!recorded && !phase->riderless_worms)
        assume(j, &phase->worms, NOTE("a worm has appeared in a territory that held no forces"));
    require(j, !recorded || phase->riderless_worms,
            SAY(rule, "no worm has appeared in a territory that held no forces"));
    require(j, !from || terrain_of(from) == TERRAIN_SAND,
            SAY(rule, "the riders must be in a sand territory, which {0} is not", TERRITORY(from)));
    if (!nexus_played(j, FREMEN, rule))
        return;
    const Territory riders = from ? from : ask_riders(j);
    PhaseFacts *changed =
        &amend(j, SAY(rule, "the Fremen in {0} may ride the worm that found its own territory empty",
                      TERRITORY(riders)))
             ->this_phase;
    list_add(&changed->worms, riders);
    changed->worms_known = true;
    if (changed->riderless_worms)
        changed->riderless_worms--;
}

void play_fremen_cunning(Judgment *j, const Terms *terms)
{
    require_phase(j, PHASE_SPICE_BLOW, RULE_NEXUS_FREMEN_CUNNING);
    cunning_worm_ride(j, NO_TERRITORY);
    if (now(j)->this_phase.worms.count == before_action(j)->this_phase.worms.count)
        prevent(j, NOTE("a Karama stops the Fremen's Nexus Card"));
    headline(j, NOTE("{0} gain a worm ride with their Nexus Card", FACTION(terms->by)));
}

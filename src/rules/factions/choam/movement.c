#include "rules/factions/choam/movement.h"

#include "rules/factions/choam/worthless.h"
#include "rules/phases/movement/turns.h"
#include "rules/rules.h"

void check_not_closed(Judgment *j, const Move *move)
{
    const PhaseFacts *phase = &now(j)->this_phase;
    for (int i = 0; i < phase->closed_count; i++)
        require(j,
                phase->closed[i].faction != move->by || phase->closed[i].territory != territory_of(move->to),
                SAY(RULE_CHOAM_BALISET, "CHOAM's Baliset forbids {0} to move into {1} in this phase",
                    FACTION(move->by), TERRITORY(territory_of(move->to))));
}

static bool close_territory(Judgment *j, Faction faction, Territory territory)
{
    const Rule rule = RULE_CHOAM_BALISET;
    require(j, faction != CHOAM, SAY(rule, "Baliset is played against another faction"));
    require(j, set_has(occupants_of(now(j), territory), CHOAM),
            SAY(rule, "CHOAM does not occupy {0}", TERRITORY(territory)));
    require(j, now(j)->this_phase.closed_count < COUNT_OF(now(j)->this_phase.closed),
            SAY(rule, "Baliset has been played already"));
    if (!choam_plays_worthless(j, CARD_BALISET, rule))
        return false;
    PhaseFacts *phase = &amend(j, SAY(rule,
                                      "{0} may not move into {1} for the rest of the phase, but may still "
                                      "ship there or move elsewhere",
                                      FACTION(faction), TERRITORY(territory)))
                             ->this_phase;
    phase->closed[phase->closed_count++] = (Closure){faction, territory};
    return true;
}

void baliset_stops(Judgment *j, const Move *move)
{
    if (claimed(j, CHOAM, QUESTION_BALISET) && close_territory(j, move->by, territory_of(move->to)))
        prevent(j, NOTE("CHOAM's Baliset stops {0} from moving into {1}", FACTION(move->by),
                        TERRITORY(territory_of(move->to))));
}

static void check_player(Judgment *j, const Terms *terms, Rule rule)
{
    require(j, terms->by == CHOAM,
            SAY(RULES(RULE_CHOAM_WORTHLESS_EFFECTS, rule), "only CHOAM has a use for {0} outside a battle",
                CARD(terms->card)));
    require_phase(j, PHASE_SHIPMENT_AND_MOVEMENT, rule);
}

void play_baliset(Judgment *j, const Terms *terms)
{
    check_player(j, terms, RULE_CHOAM_BALISET);
    stop_if_illegal(j);
    if (!terms->faction || !terms->in)
        bad_case(j, NULL, NOTE("Baliset needs a `faction`, and the territory that it may not move `in`"),
                 NULL);
    if (!close_territory(j, terms->faction, territory_of(terms->in)))
        prevent(j, NOTE("a Karama stops CHOAM's Baliset"));
    headline(j, NOTE("CHOAM's Baliset closes {0} to {1's} moves", TERRITORY(territory_of(terms->in)),
                     FACTION(terms->faction)));
}

void play_kulon(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_CHOAM_KULON;
    check_player(j, terms, rule);
    check_turn(j, terms->by);
    take_turn(j, terms->by);
    if (!choam_plays_worthless(j, CARD_KULON, rule))
        prevent(j, NOTE("a Karama stops CHOAM's Kulon"));
    const Say *step = SAY(rule, "with Kulon, CHOAM's moves go one territory farther this turn");
    list_include(&amend(j, step)->in_force, rule);
    headline(j, step);
}

void kulon_range(const Judgment *j, const Move *move, int needed, Range *range)
{
    if (move->by != CHOAM || needed <= range->territories || !list_has(&now(j)->in_force, RULE_CHOAM_KULON))
        return;
    range->territories++;
    range->extended_by = RULE_CHOAM_KULON;
}

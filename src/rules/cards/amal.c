/* Amal: everyone loses half their spice as a phase begins. */
#include "rules/rules.h"

static void halve_all_spice(Judgment *j, Faction by)
{
    const Rule rule = RULE_CARD_AMAL;
    discard(j, by, CARD_AMAL, SAY(RULES(RULE_CARD_PLAY, rule), "{0} [0:plays|play] Amal", FACTION(by)));
    EACH_PLAYER (faction, now(j)) {
        const int held = spice_of(j, faction);
        const int lost = (held + 1) / 2;
        if (lost)
            pay(j, faction, BANK, lost,
                SAY(rule, "{0} [0:gives|give] the Bank {1} of {0:its} {2} spice, half rounded up",
                    FACTION(faction), secret(set_of(faction), NUMBER(lost)),
                    secret(set_of(faction), NUMBER(held))));
    }
}

void amal_as_phase_begins(Judgment *j)
{
    EACH_PLAYER (faction, now(j)) {
        if (claimed(j, faction, QUESTION_AMAL))
            halve_all_spice(j, faction);
    }
}

static bool has_acted(const TurnFacts *turn, Phase phase)
{
    switch (phase) {
    case PHASE_CHARITY:
        return turn->charity;
    case PHASE_REVIVAL:
        return group_size(turn->revived) || turn->revived_leader || turn->ambassadors_placed;
    case PHASE_SHIPMENT_AND_MOVEMENT:
        return turn->shipped || turn->moves;
    case PHASE_MENTAT_PAUSE:
        return turn->terror_placed;
    default:
        return false;
    }
}

static bool phase_is_under_way(const Judgment *j)
{
    const PhaseFacts *facts = &now(j)->this_phase;
    const Phase phase = current_phase(j);
    bool begun = facts->row_begun || facts->cache_sold || facts->black_market_held || facts->nexus_known ||
                 facts->finished.count || (facts->done && phase != PHASE_BIDDING);
    EACH_PLAYER (faction, now(j)) {
        begun |= has_acted(&facts_of(j, faction)->this_turn, phase);
    }
    EACH_LEADER (leader) {
        begun |= phase == PHASE_BATTLE && now(j)->leaders[leader].fought_in;
    }
    return begun || facts->auction_known;
}

void play_amal(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_CARD_AMAL;
    require_card(j, terms->by, CARD_AMAL, RULE_CARD_PLAY);
    if (!now(j)->phase)
        assume(j, &now(j)->phase, NOTE("a phase is just beginning"));
    require(j, !phase_is_under_way(j),
            SAY(rule, "Amal is played as a phase begins, and this one is under way"));
    require(j, now(j)->phase != PHASE_CHARITY || !playing(j, CHOAM),
            SAY(RULES(rule, RULE_CHOAM_CHARITY),
                "Amal comes before CHOAM's income; claim it with the choice `{0:id}.amal` on the `end-phase` "
                "that "
                "begins Charity",
                FACTION(terms->by)));
    assume(j, &now(j)->this_phase, routine(NOTE("nothing has happened yet in this phase")));
    halve_all_spice(j, terms->by);
    headline(j, NOTE("{0} [0:plays|play] Amal, and every faction loses half its spice", FACTION(terms->by)));
}

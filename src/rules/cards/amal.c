/* Amal: everyone loses half their spice as a phase begins. */
#include "rules/rules.h"

static void halve_all_spice(Judgment *j, Faction by)
{
    const Rule rule = RULE_CARD_AMAL;
    discard(j, by, CARD_AMAL, SAY(RULES(RULE_CARD_PLAY, rule), "{0} [0:plays|play] Amal", FACTION(by)));
    EACH_PLAYER (faction, now(j)) {
        const int held = spice_of(j, faction);
        const int lost = (held + 1) / 2;
        Payment payment = {.way = WAY_AMAL, .by = faction, .seen_by = set_of(faction)};
        if (lost)
            pay_part(j, &payment, faction, BANK, lost,
                     SAY(rule, "{0} [0:gives|give] the Bank {1} of {0:its} {2} spice, half rounded up",
                         FACTION(faction), secret(set_of(faction), NUMBER(lost)),
                         secret(set_of(faction), NUMBER(held))));
        close_payment(j, &payment);
    }
}

void amal_as_phase_begins(Judgment *j)
{
    EACH_PLAYER (faction, now(j)) {
        if (claimed(j, faction, QUESTION_AMAL))
            halve_all_spice(j, faction);
    }
}

void play_amal(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_CARD_AMAL;
    require_card(j, terms->by, CARD_AMAL, RULE_CARD_PLAY);
    require(j, now(j)->phase != PHASE_CHARITY || !playing(j, CHOAM),
            SAY(RULES(rule, RULE_CHOAM_CHARITY),
                "Amal comes before CHOAM's income; claim it as a choice when Charity is begun",
                FACTION(terms->by)));
    halve_all_spice(j, terms->by);
    headline(j, NOTE("{0} [0:plays|play] Amal, and every faction loses half its spice", FACTION(terms->by)));
}

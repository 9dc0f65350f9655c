/* The spice that a plan commits. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"

static int own_support(const Side *side)
{
    return side->plan->spice + side->card_support - side->bank_support - side->ally_support;
}

void check_support(Judgment *j, const Side *side)
{
    const Faction faction = side->faction;
    const int due = own_support(side) + side->plan->banker_spice;
    require(j, !side->plan->ally_pays || allied(j, faction, CHOAM),
            SAY(RULE_BATTLE_SPICE_PAYMENT, "only CHOAM, as an ally, may pay toward {0's} support",
                FACTION(faction)));
    require(j, own_support(side) >= 0,
            SAY(RULE_CHOAM_ALLY_SUPPORT, "CHOAM cannot pay {0} spice toward support that costs {1} {2}",
                NUMBER(side->ally_support), FACTION(faction),
                NUMBER(side->plan->spice - side->bank_support)));
    require_spice(j, CHOAM, side->ally_support, RULE_CHOAM_ALLY_SUPPORT);
    const Rule why = side->owner != faction ? RULE_ECAZ_OCCUPY_DIAL : NO_RULE;
    require(j, can_afford(j, faction, due),
            SAY(RULES(RULE_BATTLE_SPICE_PAYMENT, RULE_BATTLE_SPICE_SUPPORT, why),
                "{0} [0:commits|commit] {1} spice of {0:its} own, and [0:has|have] only {2}",
                FACTION(faction), NUMBER(due), secret(set_of(faction), NUMBER(facts_of(j, faction)->spice))));
}

static void pay_side(Judgment *j, const Side *side, Payment *support)
{
    const Arg who = FACTION(side->faction);
    const int own = own_support(side), banker = side->plan->banker_spice;
    if (side->bank_support)
        say(j, SAY(RULE_STRONGHOLD_CARDS_ARRAKEEN,
                   "for the Arrakeen card the Bank pays {0} spice of {1's} support",
                   NUMBER(side->bank_support), who));
    if (own)
        pay_part(j, support, side->faction, BANK, own,
                 routine(SAY(RULE_BATTLE_SPICE_PAYMENT, "{0} [0:pays|pay] the Bank {1} spice for support",
                             who, NUMBER(own))));
    if (side->ally_support)
        pay_part(j, support, CHOAM, BANK, side->ally_support,
                 SAY(RULE_CHOAM_ALLY_SUPPORT, "CHOAM pays the Bank {0} spice of {1's} support",
                     NUMBER(side->ally_support), who));
    if (banker)
        make_payment(j, WAY_BANK_FEE, side->faction, BANK, banker,
                     SAY(RULE_SKILL_SPICE_BANKER, "{0} [0:pays|pay] the Bank {1} spice for the Spice Banker",
                         who, NUMBER(banker)));
}

void pay_support(Judgment *j, Battle *battle)
{
    Payment support[] = {{.way = WAY_SUPPORT, .by = battle->sides[0].faction},
                         {.way = WAY_SUPPORT, .by = battle->sides[1].faction}};
    EACH_SIDE (side, battle) {
        const int committed = side->plan->spice + side->plan->banker_spice;
        if (!won_by_traitor(side))
            pay_side(j, side, &support[side - battle->sides]);
        else if (committed)
            say(j,
                SAY(RULES(RULE_BATTLE_SPICE_PAYMENT, RULE_BATTLE_TRAITOR),
                    "the {0} spice in {1's} plan is not spent", NUMBER(committed), FACTION(side->faction)));
    }
    choam_support_income(j, battle, support);
    close_payment(j, &support[0]);
    close_payment(j, &support[1]);
}

/* CHOAM's share in battles: support for its ally, its income, and the Auditor. */
#include "rules/modules/nexus/playing.h"
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"

void choam_supports_ally(Judgment *j, Side *side)
{
    const Rule rule = RULE_CHOAM_ALLY_SUPPORT;
    if (allied(j, side->faction, CHOAM) && now(j)->game == GAME_ADVANCED && battle_advantage(j, CHOAM, rule))
        side->ally_support = side->plan->ally_pays;
}

static int spice_from_others(const Side *side)
{
    return side->faction == CHOAM ? 0 : side->plan->spice - side->ally_support;
}

void choam_support_income(Judgment *j, Battle *battle)
{
    const Rule rule = RULE_CHOAM_SUPPORT_INCOME;
    const int first = spice_from_others(&battle->sides[0]), second = spice_from_others(&battle->sides[1]);
    if (!playing(j, CHOAM) || first + second == 0)
        return;
    if (battle->sides[0].caller || battle->sides[1].caller) {
        say(j, SAY(rule, "a traitor was revealed, so CHOAM gets none of the support spice"));
        waive(j, rule);
        return;
    }
    if (!advantage(j, CHOAM, rule))
        return;
    const bool pooled =
        first % 2 && second % 2 && reading(j, RULING_CHOAM_SUPPORT_ROUNDING) == READING_WHOLE_BATTLE;
    const int income = pooled ? (first + second) / 2 : first / 2 + second / 2;
    pay(j, BANK, CHOAM, income,
        SAY(rule,
            first && second && !pooled
                ? "CHOAM takes half of the {1} and of the {2} spice paid for support, each rounded down: {0}"
                : "CHOAM takes half of the {3} spice paid for support, rounded down: {0}",
            NUMBER(income), NUMBER(first), NUMBER(second), NUMBER(first + second)));
}

/* How many cards the Auditor may see; if none, says why. */
static int audit_size(Judgment *j, const Side *side)
{
    const Rule rule = RULE_CHOAM_AUDIT;
    if (side->foe->caller && reading(j, RULING_AUDITOR_TRAITOR) == READING_NO_AUDIT) {
        decline(j, CHOAM, QUESTION_AUDIT, NO_FACTION,
                SAY(rule, "the Auditor was a traitor, and makes no audit"));
        return 0;
    }
    const int cards = count_unplayed(j, side->foe, side->leader_died ? 1 : 2);
    if (!cards)
        decline(j, CHOAM, QUESTION_AUDIT, NO_FACTION,
                SAY(rule, "{0} [0:has|have] no unplayed card to audit", FACTION(side->foe->faction)));
    return cards;
}

void choam_audit(Judgment *j, Battle *battle)
{
    const Rule rule = RULE_CHOAM_AUDIT;
    const Side *side = side_led_by(battle, CHOAM);
    if (!side || side->leader != LEADER_AUDITOR)
        return;
    const Faction audited = side->foe->faction;
    const int cards = audit_size(j, side);
    if (!cards || stopped_unasked(j, CHOAM, rule, CHOAM, QUESTION_AUDIT) ||
        !wishes(j, CHOAM, QUESTION_AUDIT, NO_FACTION, REPLY_USE,
                SAY(rule, "does CHOAM audit {0} of {1's} cards?", NUMBER(cards), FACTION(audited)))) {
        waive(j, rule);
        moot(j, audited, QUESTION_AUDIT_FEE);
    } else if (!advantage(j, CHOAM, rule)) {
        moot(j, audited, QUESTION_AUDIT_FEE);
    } else if (can_afford(j, audited, cards) &&
               wishes(j, audited, QUESTION_AUDIT_FEE, NO_FACTION, REPLY_PAY,
                      SAY(rule, "[0:does|do] {0} pay {1} spice to call off the audit?", FACTION(audited),
                          NUMBER(cards)))) {
        pay(j, audited, CHOAM, cards,
            SAY(rule, "{0} [0:pays|pay] CHOAM {1} spice, and there is no audit", FACTION(audited),
                NUMBER(cards)));
    } else {
        show_unplayed(j, side->foe, CHOAM, cards, rule);
    }
}

void choam_secret_ally(Judgment *j, const Battle *battle)
{
    const Rule rule = RULE_NEXUS_CHOAM_SECRET_ALLY;
    if (battle->winner && nexus_played(j, battle->winner->faction, rule))
        show_unplayed(j, battle->loser, battle->winner->faction, 1, rule);
}

/* Tleilaxu Ghola and Recruits. */
#include "rules/phases/revival/powers.h"
#include "rules/phases/revival/returns.h"
#include "rules/rules.h"

enum { GHOLA_FORCES = 5 };

void play_tleilaxu_ghola(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_CARD_TLEILAXU_GHOLA;
    const FreeReturn offer = {terms->by, terms, rule, "with the Tleilaxu Ghola card", GHOLA_FORCES};
    require_card(j, terms->by, CARD_TLEILAXU_GHOLA, rule);
    check_free_return(j, &offer);
    discard(j, terms->by, CARD_TLEILAXU_GHOLA,
            SAY(rule, "{0} [0:plays|play] the Tleilaxu Ghola card, and [0:discards|discard] it",
                FACTION(terms->by)));
    make_free_return(j, &offer);
    if (terms->leader && current_phase(j) == PHASE_BATTLE)
        say(j, SAY(RULE_CARD_TLEILAXU_GHOLA_SAME_PHASE,
                   "no earlier battle ties {0}, who may fight a later one of this phase in any territory",
                   LEADER(terms->leader)));
    tleilaxu_earn_one(j, "the Tleilaxu Ghola card");
}

static FactionSet factions_that_revived(const Judgment *j)
{
    FactionSet revived = 0;
    EACH_PLAYER (faction, now(j)) {
        const TurnFacts *turn = &facts_of(j, faction)->this_turn;
        if (group_size(turn->revived) || turn->revived_by_emperor)
            revived |= set_of(faction);
    }
    return revived;
}

static void refund_revivals(Judgment *j, Faction faction)
{
    const int had_free = allowance_of(j, faction, 0).free_used;
    turn_notes(j, faction)->revivals_bought = 0;
    const int refund = (allowance_of(j, faction, 0).free_used - had_free) * USUAL_FORCE_PRICE;
    if (refund)
        pay(j, BANK, faction, refund,
            SAY(RULE_CARD_RECRUITS, "the Bank refunds {0} spice to {1}, for revivals that are now free",
                NUMBER(refund), FACTION(faction)));
}

void play_recruits(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_CARD_RECRUITS;
    const FactionSet earlier = factions_that_revived(j);
    if (terms->forces_known || terms->leader || terms->revive_kwisatz_haderach)
        bad_case(j, NULL, NOTE("Recruits itself revives nothing"), "follow it with a `revive` action");
    require_card(j, terms->by, CARD_RECRUITS, rule);
    const Reading late = earlier ? reading(j, RULING_RECRUITS_AFTER_REVIVALS) : READING_ANY_TIME;
    require(j, late != READING_BEFORE_REVIVALS,
            SAY(rule, "Recruits must come before any force is revived, and is too late for {0}",
                FACTIONS(earlier)));
    discard(j, terms->by, CARD_RECRUITS,
            SAY(RULES(rule, RULE_EXPANSION_TURN_REVIVAL),
                "{0} [0:plays|play] Recruits: this turn every faction's free revivals are doubled, and the "
                "limit is 7",
                FACTION(terms->by)));
    EACH_IN_SET (faction, earlier) {
        if (late == READING_PAID_COUNT)
            turn_notes(j, faction)->revivals_bought = 0;
        else
            settle_revivals_bought(j, faction);
    }
    list_include(&amend(j, UNDER(rule))->in_force, rule);
    if (late == READING_REFUNDED) {
        EACH_IN_SET (faction, earlier) {
            refund_revivals(j, faction);
        }
    } else if (earlier)
        say(j,
            SAY(rule, "nothing is refunded to {0}, who may go on up to the new numbers", FACTIONS(earlier)));
    headline(j, NOTE("{0} [0:plays|play] Recruits, which doubles everyone's free revivals this turn",
                     FACTION(terms->by)));
}

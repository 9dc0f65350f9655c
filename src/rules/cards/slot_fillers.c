/* Reinforcements and Harass & Withdraw. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"

enum { REINFORCEMENTS_COST = 3, REINFORCEMENTS_STRENGTH = 2 };

static bool plays(const Side *side, Card card)
{
    return side->defense == card || (side->weapon == card && !side->weapon_is_idle);
}

static void support_reinforcements(Judgment *j, Side *side)
{
    if (!advanced(j) || (side->faction == FREMEN && !side->army.ordinary.supported) ||
        reading(j, RULING_REINFORCEMENTS_SUPPORT) == READING_FREE)
        return;
    side->card_support = REINFORCEMENTS_STRENGTH;
    say(j, SAY(RULE_CARD_REINFORCEMENTS, "the {0} that Reinforcements adds need {0} more spice of support",
               NUMBER(REINFORCEMENTS_STRENGTH)));
}

/* On its own Homeworld the forces that a faction dials are among its reserves. */
static int spare_reserves(Judgment *j, const Battle *battle, Faction faction, int dialed)
{
    return group_tokens(forces_at(j, faction, PLACE_RESERVES)) - (is_native(battle, faction) ? dialed : 0);
}

bool may_fill_slot(Judgment *j, const Battle *battle, Faction faction, Card card, int dialed)
{
    if (card == CARD_REINFORCEMENTS)
        return spare_reserves(j, battle, faction, dialed) >= REINFORCEMENTS_COST;
    return card != CARD_HARASS_AND_WITHDRAW || !is_native(battle, faction);
}

void check_slot_fillers(Judgment *j, const Battle *battle, Side *side)
{
    const Faction faction = side->faction;
    require(j,
            !plays(side, CARD_HARASS_AND_WITHDRAW) ||
                may_fill_slot(j, battle, faction, CARD_HARASS_AND_WITHDRAW, 0),
            SAY(RULE_CARD_HARASS_AND_WITHDRAW, "{0} cannot play Harass & Withdraw on {0:its} own Homeworld",
                FACTION(faction)));
    if (!plays(side, CARD_REINFORCEMENTS))
        return;
    support_reinforcements(j, side);
    const Ways ways = ways_to_dial(&side->army, side->plan->dial, side->plan->spice);
    const int dialed = ways.count ? fewest_tokens(&ways) : 0;
    const int elsewhere = spare_reserves(j, battle, faction, group_tokens(troops_of(j, battle, faction)));
    side->held_back = REINFORCEMENTS_COST - least(elsewhere, REINFORCEMENTS_COST);
    require(j, may_fill_slot(j, battle, faction, CARD_REINFORCEMENTS, dialed),
            SAY(RULE_CARD_REINFORCEMENTS, "Reinforcements needs {0} {3} in reserve, and {1} [1:has|have] {2}",
                NUMBER(REINFORCEMENTS_COST), FACTION(faction),
                NUMBER(spare_reserves(j, battle, faction, dialed)),
                WORDS(is_native(battle, faction) ? "undialed forces" : "forces")));
}

void reinforcements_bonus(Judgment *j, Side *side)
{
    if (plays(side, CARD_REINFORCEMENTS))
        add_bonus(j, side, REINFORCEMENTS_STRENGTH * WHOLE,
                  SAY(RULE_CARD_REINFORCEMENTS, "Reinforcements adds {0} to {1's} dial",
                      NUMBER(REINFORCEMENTS_STRENGTH), FACTION(side->faction)));
}

static Group choose_reserves(Judgment *j, Faction faction, Group spare)
{
    const Group usual = ordinary_first(spare, REINFORCEMENTS_COST);
    Ask *q =
        question(j, faction, QUESTION_REINFORCEMENTS,
                 SAY(RULE_CARD_REINFORCEMENTS, "which {1} reserves [0:does|do] {0} lose to Reinforcements?",
                     FACTION(faction), NUMBER(REINFORCEMENTS_COST)));
    offer_mixes(q, spare, REINFORCEMENTS_COST);
    if (spare.regular && spare.elite && group_tokens(spare) > REINFORCEMENTS_COST)
        offer(q, REPLY_PASS);
    const Answer *answer = ask(q);
    return answer->word ? usual : answer->terms.forces;
}

/* The Emperor's reserves lie on two worlds. They leave the one that is not being fought over first. */
static void leave_homeworlds(Judgment *j, const Battle *battle, Faction faction, Group lost)
{
    if (faction != EMPEROR || !homeworld_in_play(j, TERRITORY_SALUSA_SECUNDUS))
        return;
    const bool on_kaitain = battle->territory == TERRITORY_KAITAIN;
    const Territory first = on_kaitain ? TERRITORY_SALUSA_SECUNDUS : TERRITORY_KAITAIN;
    const Group rest = group_minus(lost, natives_on(j, first));
    natives_leave(j, first, group_minus(lost, rest));
    natives_leave(j, on_kaitain ? TERRITORY_KAITAIN : TERRITORY_SALUSA_SECUNDUS, rest);
}

void pay_for_reinforcements(Judgment *j, const Battle *battle, Side *side)
{
    const Rule rule = RULE_CARD_REINFORCEMENTS;
    const Faction faction = side->faction;
    if (!plays(side, CARD_REINFORCEMENTS))
        return;
    if (won_by_traitor(side) && reading(j, RULING_REINFORCEMENTS_TRAITOR) == READING_CALLER_IS_SPARED) {
        say(j, SAY(rule, "having called a traitor, {0} [0:loses|lose] no reserves to Reinforcements",
                   FACTION(faction)));
        return;
    }
    if (battle->ending != ENDING_FOUGHT && side != battle->winner &&
        reading(j, RULING_REINFORCEMENTS_CUT_SHORT) == READING_SPARED) {
        say(j, SAY(rule, "no totals were compared, so {0} [0:loses|lose] no reserves to Reinforcements",
                   FACTION(faction)));
        return;
    }
    const Group dialed = is_native(battle, faction) ? dialed_forces(j, side) : (Group){0};
    const Group lost =
        choose_reserves(j, faction, group_minus(forces_at(j, faction, PLACE_RESERVES), dialed));
    amend(j, SAY(rule, "Reinforcements sends {0} from {1's} reserves to the Tanks", FORCES(faction, lost),
                 FACTION(faction)));
    leave_homeworlds(j, battle, faction, lost);
    kill_forces(j, faction, PLACE_RESERVES, lost, UNDER(rule));
    if (losses_may_awaken(j, faction) &&
        reading(j, RULING_REINFORCEMENTS_KWISATZ_HADERACH) == READING_COUNTED)
        count_atreides_losses(j, faction, group_tokens(lost));
}

bool withdraws_before_count(Judgment *j, const Side *side)
{
    if (!plays(side, CARD_HARASS_AND_WITHDRAW) || reading(j, RULING_HARASS_STONE_BURNER) == READING_COUNTED)
        return false;
    say(j, SAY(RULE_CARD_HARASS_AND_WITHDRAW, "{0's} undialed forces have withdrawn, and are not counted",
               FACTION(side->faction)));
    return true;
}

void harass_and_withdraw(Judgment *j, const Battle *battle, Side *side)
{
    const Rule rule = RULE_CARD_HARASS_AND_WITHDRAW;
    const Faction faction = side->faction;
    if (!plays(side, CARD_HARASS_AND_WITHDRAW))
        return;
    if (side->foe->caller) {
        say(j, SAY(rule, "a traitor was called, so none of {0's} forces withdraw", FACTION(faction)));
        return;
    }
    if (side->caller && reading(j, RULING_HARASS_OWN_TRAITOR) == READING_STAY) {
        say(j, SAY(rule, "having called a traitor, {0} [0:withdraws|withdraw] nothing", FACTION(faction)));
        return;
    }
    const Group undialed = undialed_forces(j, battle, side, faction);
    if (!group_size(undialed))
        say(j, SAY(rule, "{0} [0:has|have] no undialed forces to withdraw", FACTION(faction)));
    else if (battle->ending == ENDING_EXPLOSION &&
             reading(j, RULING_HARASS_EXPLOSION) == READING_EXPLOSION_FIRST)
        say(j, SAY(rule, "the explosion comes before {0's} forces can withdraw", FACTION(faction)));
    else
        move_troops(j, battle, faction, undialed, PLACE_RESERVES,
                    SAY(RULES(rule, side->partner ? RULE_CARD_HARASS_AND_WITHDRAW_ECAZ : NO_RULE),
                        "{0} [0:withdraws|withdraw] the undialed {1} to reserves", FACTION(faction),
                        FORCES(faction, undialed)));
}

/* The forces that each side loses. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"

static Ways ways_open_to(const Side *side)
{
    const Ways all = ways_to_dial(&side->army, side->plan->dial, side->plan->spice);
    Ways open = {0};
    const int most = side->dials_fewest ? fewest_tokens(&all)
                                        : side->army.ordinary.count + side->army.unpaid +
                                              side->army.special.count - side->held_back;
    for (int i = 0; i < all.count; i++)
        if (group_tokens(all.groups[i]) <= most)
            open.groups[open.count++] = all.groups[i];
    return open;
}

/* The forces' owner, unless only the faction that led them has named any. */
static Faction chooser_of_losses(const Judgment *j, const Side *side, const Ways *ways)
{
    const Answer *by_leader = peek_claim(j, side->faction, QUESTION_LOSSES);
    const bool delegated = !peek_claim(j, side->owner, QUESTION_LOSSES) && by_leader &&
                           ways_include(ways, by_leader->terms.forces);
    return delegated ? side->faction : side->owner;
}

static void check_named_losses(Judgment *j, const Side *side, const Ways *ways, Faction chooser)
{
    const Answer *named = peek_claim(j, chooser, QUESTION_LOSSES);
    if (!named || ways_include(ways, named->terms.forces))
        return;
    const char *text = advanced(j) ? "{0} cannot make up {1's} dial of {2} with {3} spice; {4} would"
                                   : "{0} cannot make up {1's} dial of {2}; {4} would";
    if (side->dials_fewest)
        text = side->dials_fewest == RULE_CARD_STONE_BURNER
                   ? "under a Stone Burner {1's} dial of {2} is made up of the fewest tokens, such as {4}, "
                     "not {0}"
                   : "{1's} dial of {2} is taken to be made up of the fewest tokens, such as {4}, not {0}";
    refuse(j, SAY(RULES(RULE_BATTLE_CHOOSING_LOSSES, side->dials_fewest), text,
                  FORCES(side->owner, named->terms.forces), FACTION(side->faction), HALVES(side->plan->dial),
                  NUMBER(side->plan->spice), FORCES(side->owner, ways->groups[0])));
}

Group dialed_forces(Judgment *j, Side *side)
{
    if (side->dialed_is_named)
        return side->dialed;
    const Ways ways = ways_open_to(side);
    const Faction chooser = chooser_of_losses(j, side, &ways);
    check_named_losses(j, side, &ways, chooser);
    Ask *q = question(j, chooser, QUESTION_LOSSES,
                      SAY(RULE_BATTLE_CHOOSING_LOSSES, "which of {0's} forces make up the dial of {1}?",
                          FACTION(side->owner), HALVES(side->plan->dial)));
    for (int i = 0; i < ways.count; i++)
        offer_terms(q, &(Terms){.forces = ways.groups[i], .forces_known = true});
    side->dialed = ask(q)->terms.forces;
    side->dialed_is_named = true;
    if (ways.count > 1)
        say(j, SAY(RULE_BATTLE_CHOOSING_LOSSES, "{0} [0:makes|make] up the dial of {1} with {2}",
                   FACTION(chooser), HALVES(side->plan->dial), FORCES(side->owner, side->dialed)));
    return side->dialed;
}

static Group committed(Judgment *j, Side *side, Faction faction)
{
    if (faction == side->owner)
        return dialed_forces(j, side);
    return regulars(faction == ECAZ ? side->ecaz_half : 0);
}

Group undialed_forces(Judgment *j, const Battle *battle, Side *side, Faction faction)
{
    const Group dialed = committed(j, side, faction);
    return group_minus(troops_of(j, battle, faction), dialed);
}

static void lose_everything(Judgment *j, const Battle *battle, const Side *side)
{
    const Rule rule = battle->ending == ENDING_FOUGHT    ? RULE_BATTLE_LOSSES
                      : battle->ending == ENDING_TRAITOR ? RULE_BATTLE_TRAITOR
                                                         : RULE_BATTLE_TWO_TRAITORS;
    EACH_IN_SET (faction, members_of(side)) {
        const Group all = troops_of(j, battle, faction);
        if (!group_size(all))
            continue;
        if (side->occupy_stopped && faction == side->partner &&
            reading(j, RULING_STOPPED_OCCUPY_DEFEAT) == READING_PARTNER_STAYS) {
            say(j, SAY(RULE_ECAZ_OCCUPY_CANCELLED, "{0} took no part, and [0:loses|lose] nothing",
                       FACTION(faction)));
            continue;
        }
        kill_troops(j, battle, faction, all,
                    SAY(RULES(rule, occupy_losses_rule(side)),
                        "{0} [0:loses|lose] all {0:its} forces in the battle: {1}", FACTION(faction),
                        FORCES(faction, all)));
        count_atreides_losses(j, faction, group_tokens(all));
    }
}

/* Why the number of forces lost is not the number dialed. */
static void explain_half_strength(Judgment *j, const Side *side, Group dialed)
{
    const Army *army = &side->army;
    const int needing =
        (army->ordinary.supported ? dialed.regular : 0) + (army->special.supported ? dialed.elite : 0);
    if (needing > side->plan->spice && !army->posing)
        say(j, SAY(RULE_BATTLE_SPICE_SUPPORT,
                   side->plan->spice
                       ? "a force without spice counts half, so a dial of {0} with {1} spice takes {2}"
                       : "a force without spice counts half, so a dial of {0} with no spice takes {2}",
                   HALVES(side->plan->dial), NUMBER(side->plan->spice), FORCES(side->owner, dialed)));
}

static void lose_dialed(Judgment *j, const Battle *battle, Side *side, Faction faction)
{
    Group lost = committed(j, side, faction);
    const int dialed = group_tokens(lost);
    if (faction == side->owner)
        explain_half_strength(j, side, lost);
    lost = suk_graduate_rescue(j, battle, side, faction, lost);
    lost = suboid_exchange(j, side, faction, lost, group_minus(troops_of(j, battle, faction), lost));
    const Group left = group_minus(troops_of(j, battle, faction), lost);
    const char *text = faction == side->owner
                           ? "{0} [0:loses|lose] {1} for the dial, and [0:has|have] {2} left there"
                           : "{0} loses the half that it added, {1}, and has {2} left there";
    if (!group_size(lost))
        text = "{0} [0:loses|lose] no forces";
    kill_troops(j, battle, faction, lost,
                SAY(RULES(RULE_BATTLE_LOSSES, occupy_losses_rule(side)), text, FACTION(faction),
                    FORCES(faction, lost), FORCES(faction, left)));
    const bool rescues_count = dialed > group_tokens(lost) && losses_may_awaken(j, faction) &&
                               reading(j, RULING_SUK_GRADUATE_KWISATZ_HADERACH) == READING_COUNTED;
    count_atreides_losses(j, faction, rescues_count ? dialed : group_tokens(lost));
}

static void winner_pays(Judgment *j, const Battle *battle, Side *winner)
{
    if (battle->ending == ENDING_TRAITOR) {
        say(j, SAY(RULES(RULE_BATTLE_TRAITOR, occupy_losses_rule(winner)),
                   "{0} [0:loses|lose] none of the forces dialed", FACTION(winner->faction)));
        return;
    }
    lose_dialed(j, battle, winner, winner->owner);
    if (winner->partner)
        lose_dialed(j, battle, winner, winner->owner == winner->faction ? winner->partner : winner->faction);
}

void take_losses(Judgment *j, Battle *battle)
{
    EACH_SIDE (side, battle) {
        pay_for_reinforcements(j, battle, side);
        harass_and_withdraw(j, battle, side);
    }
    if (battle->ending == ENDING_EXPLOSION) {
        destroy_territory(j, battle);
    } else if (!battle->winner) {
        lose_everything(j, battle, &battle->sides[0]);
        lose_everything(j, battle, &battle->sides[1]);
    } else {
        diplomat_retreat(j, battle, battle->loser);
        note_undialed_losses(j, battle, battle->loser);
        lose_everything(j, battle, battle->loser);
        note_ecaz_before_losses(j, battle->loser);
        winner_pays(j, battle, battle->winner);
    }
}

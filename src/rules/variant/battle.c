/* The action `battle` in Dune for Three: the ordinary stages, with the variant's own between them. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"
#include "rules/variant/parts.h"

#define WHO_LEADS RULE_DUNE_FOR_THREE_BATTLE_LEADER

/* Those that the side is known to have at hand, and has not been forbidden: as many as a list holds. */
static List leaders_at_hand(Judgment *j, const Battle *battle, Faction side, LeaderOrder order)
{
    List leaders = {0};
    EACH_LEADER (leader) {
        if (leaders.count < LIST_CAPACITY &&
            (side == GUILD || territory_with(j, leader) == battle->territory) &&
            (order.must || leader != order.leader) && could_lead(j, leader, side, battle->territory))
            list_add(&leaders, leader);
    }
    return leaders;
}

static void check_without_disc(Judgment *j, const Battle *battle, const Side *side, LeaderOrder order)
{
    const Faction faction = side->faction;
    const List at_hand = leaders_at_hand(j, battle, faction, order);
    if (faction == GUILD) {
        require(j, side->leader || !at_hand.count,
                SAY(RULES(RULE_BATTLE_LEADER_REQUIRED, RULE_DUNE_FOR_THREE_GUILD_LEADERS),
                    "the Guild must play a leader, and has {0}", secret(set_of(GUILD), LEADERS(at_hand))));
        if (!side->leader && !at_hand.count)
            require_no_cheap_hero(j, side);
        return;
    }
    if (!require(j, !at_hand.count,
                 SAY(WHO_LEADS, "{0} must play a leader who is with its forces in {1}, and has {2} there",
                     FACTION(faction), TERRITORY(battle->territory), LEADERS(at_hand))))
        return;
    EACH_LEADER (leader) {
        if (leader != order.leader && could_lead(j, leader, faction, battle->territory))
            assume(j, now(j)->leaders,
                   NOTE("{0} has no leader with its forces in {1}", FACTION(faction),
                        TERRITORY(battle->territory)));
    }
}

static void check_variant_leader(Judgment *j, const Battle *battle, const Side *side, LeaderOrder order)
{
    if (has_disc(side))
        require_could_lead(j, side->leader, side->faction, battle->territory,
                           side->faction == GUILD ? RULE_DUNE_FOR_THREE_GUILD_LEADERS : WHO_LEADS);
    else
        check_without_disc(j, battle, side, order);
    require(j, !order.leader || (side->leader == order.leader) == order.must,
            SAY(RULE_DUNE_FOR_THREE_VOICE, "the Voice told {0} {1} play {2}", FACTION(side->faction),
                WORDS(order.must ? "to" : "not to"), LEADER(order.leader)));
}

static void show_plan(Judgment *j, Side *side)
{
    reveal_plan(j, side);
    say(j, UNDER(side->faction == GUILD ? RULE_DUNE_FOR_THREE_GUILD_LEADERS : WHO_LEADS,
                 has_disc(side) ? RULE_DUNE_FOR_THREE_LEADERS : NO_RULE));
    if (has_disc(side) && is_prisoner(now(j), side->leader))
        say(j, SAY(RULE_DUNE_FOR_THREE_CAPTURE, "the prisoner {0} is a traitor, and so serves {1}",
                   LEADER(side->leader), FACTION(side->faction)));
    if (is_loyal(side->leader) && !side->safe_from_treason)
        side->safe_from_treason = RULE_DUNE_FOR_THREE_LOYAL_LEADERS;
}

/* In a live game a side shows its leader before the plans are made, if it means to use that leader's powers.
 */
static Leader leader_shown(Judgment *j, const Battle *battle, const Side *side)
{
    const Faction faction = side->faction;
    const bool awaited = !side->planned && is_awaited(j, faction, QUESTION_SHOWN_LEADER);
    if (!awaited && !peek_claim(j, faction, QUESTION_SHOWN_LEADER))
        return NO_LEADER;
    const List at_hand = leaders_at_hand(j, battle, faction, (LeaderOrder){0});
    Ask *q =
        question(j, faction, QUESTION_SHOWN_LEADER,
                 SAY(RULE_DUNE_FOR_THREE_VOICE,
                     "which leader [0:does|do] {0} show, to use the Voice or Prescience?", FACTION(faction)));
    for (int i = 0; i < at_hand.count; i++)
        if (has_voice(at_hand.items[i]))
            offer_value(q, at_hand.items[i]);
    offer(q, REPLY_PASS);
    const Leader leader = ask(q)->terms.leader;
    if (leader)
        say(j, SAY(RULE_DUNE_FOR_THREE_VOICE, "{0} is to lead for {1}", LEADER(leader), FACTION(faction)));
    return leader;
}

static void make_plans(Judgment *j, Battle *battle)
{
    Side *atreides = side_led_by(battle, ATREIDES);
    EACH_SIDE (side, battle) {
        end_seal(j);
        const Leader shown = side->leader = leader_shown(j, battle, side);
        seal(j, set_of(side->faction));
        if (side->planned)
            read_plan(j, side);
        require(j, !shown || side->leader == shown,
                SAY(RULE_DUNE_FOR_THREE_VOICE, "{0} showed {1}, who must lead", FACTION(side->faction),
                    LEADER(shown)));
        side->leader_value = leader_info(side->leader)->strength;
    }
    seal(j, set_of(ATREIDES));
    const bool silenced = karama_silences_paul(j, atreides);
    EACH_SIDE (side, battle) {
        seal(j, set_of(side->faction));
        side->foe->leader_order = variant_voice(j, battle, side, silenced && side == atreides);
    }
    seal(j, set_of(ATREIDES));
    variant_prescience(j, battle, atreides, silenced);
    paul_sees_whole_plan(j, atreides);
    end_seal(j);
    count_kinds(j, battle);
    EACH_SIDE (side, battle) {
        raise_army(j, battle, side);
    }
    EACH_PLANNED_SIDE (side, battle) {
        seal(j, set_of(side->faction));
        variant_kwisatz_haderach(j, battle, side, silenced);
        check_variant_leader(j, battle, side, side->leader_order);
        check_plan_details(j, battle, side);
    }
    gather_plans(j, battle);
    EACH_SIDE (side, battle) {
        show_plan(j, side);
    }
}

void variant_battle(Judgment *j, const Terms *terms)
{
    Battle battle = {0};
    muster(j, &battle, terms);
    battle.aggressor = last_to_enter(j, &battle, terms->aggressor);
    kanly_before_battle(j, &battle);
    make_plans(j, &battle);
    resolve_battle(j, &battle);
    const Garrison garrison = atreides_garrison(j, battle.territory);
    settle_accounts(j, &battle);
    name_atreides_losses(j, &battle, &garrison);
    kwisatz_haderach_afterwards(j, &battle, side_led_by(&battle, ATREIDES));
    pass_prisoners(j, &battle);
    capture_beaten_leader(j, &battle);
    guild_buys_leaders(j, &battle);
    close_battle(j, &battle);
}

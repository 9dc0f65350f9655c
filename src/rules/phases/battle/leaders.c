/* Leaders in a battle: who may be played, what each is worth, and what becomes of them. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"

static bool is_tied_elsewhere(const Judgment *j, Leader leader, Territory territory)
{
    const Territory fought_in = now(j)->leaders[leader].fought_in;
    return fought_in && fought_in != territory;
}

/* Ecaz and Moritani have one battle of Duke Vidal a turn, however it ends. */
static bool serves_once(const Judgment *j, Leader leader)
{
    const Custody custody = leader == LEADER_DUKE_VIDAL ? vidal_custody(j) : NO_CUSTODY;
    return custody == CUSTODY_AMBASSADOR || custody == CUSTODY_MORITANI || custody == CUSTODY_NEXUS_CARD;
}

static bool is_spent_vidal(const Judgment *j, Leader leader)
{
    return now(j)->leaders[leader].fought_in && serves_once(j, leader);
}

List available_leaders(const Judgment *j, Faction faction, Territory territory)
{
    const List living = living_leaders(j, faction);
    List available = {0};
    for (int i = 0; i < living.count; i++)
        if (!is_tied_elsewhere(j, living.items[i], territory) && !is_spent_vidal(j, living.items[i]))
            list_add(&available, living.items[i]);
    return available;
}

void require_no_cheap_hero(Judgment *j, const Side *side)
{
    const Faction faction = side->faction;
    if (voice_forbids(j, side, CARD_CHEAP_HERO, SLOT_LEADER))
        return;
    if (known_to_hold(j, faction, CARD_CHEAP_HERO))
        violate(j, SAY(RULES(RULE_BATTLE_LEADER_REQUIRED, RULE_CARD_CHEAP_HERO),
                       "with no leader available, {0} must play {0:its} Cheap Hero", FACTION(faction)));
    else if (!facts_of(j, faction)->hand_known || known_to_hold(j, faction, CARD_UNKNOWN))
        assume(j, &facts_of(j, faction)->hand, NOTE("{0} [0:holds|hold] no Cheap Hero", FACTION(faction)));
}

static void check_leaderless(Judgment *j, const Battle *battle, const Side *side)
{
    const Faction faction = side->faction;
    const List available = available_leaders(j, faction, battle->territory);
    if (require(j, !available.count,
                SAY(RULE_BATTLE_LEADER_REQUIRED, "{0} must play a leader, and [0:has|have] {1}",
                    FACTION(faction), secret(set_of(faction), LISTED(VOCABULARY_LEADER, available)))))
        require_no_cheap_hero(j, side);
}

static void check_control(Judgment *j, const Side *side)
{
    const Leader leader = side->leader;
    const Rule custom = leader == LEADER_DUKE_VIDAL ? RULE_VIDAL_DISC
                        : side->partner             ? RULE_ECAZ_OCCUPY_FIGHTER
                                                    : NO_RULE;
    if (leader_info(leader)->advanced_only)
        require_in_play(j, RULE_CHOAM_AUDITOR);
    if (now(j)->leaders[leader].in_tanks)
        violate(j, SAY(RULE_BATTLE_LEADER_REQUIRED, "{0} cannot play {1}, who is in the Tanks",
                       FACTION(side->faction), LEADER(leader)));
    else
        require(j, leader_holder(now(j), leader) == side->faction,
                SAY(RULES(RULE_BATTLE_LEADER_REQUIRED, custom), "{0} [0:does|do] not control {1}",
                    FACTION(side->faction), LEADER(leader)));
}

void check_leader(Judgment *j, const Battle *battle, const Side *side)
{
    if (!side->leader)
        check_leaderless(j, battle, side);
    if (!has_disc(side))
        return;
    check_control(j, side);
    require(j, !is_tied_elsewhere(j, side->leader, battle->territory),
            SAY(RULE_BATTLE_LEADER_ONE_TERRITORY, "{0} has already fought in {1} this turn",
                LEADER(side->leader), TERRITORY(now(j)->leaders[side->leader].fought_in)));
    if (side->leader == LEADER_DUKE_VIDAL)
        require_vidal_unspent(j);
}

void slay_leader(Judgment *j, Side *side, const Say *why)
{
    if (side->leader_died || !has_disc(side))
        say(j, why);
    else
        kill_leader(j, side->leader, why);
    side->leader_died = true;
}

void pay_for_leaders(Judgment *j, const Battle *battle)
{
    const Side *winner = battle->winner;
    for (const Side *side = battle->sides; winner && side < battle->sides + 2; side++) {
        if (!side->leader_died || !has_disc(side))
            continue;
        if (battle->ending == ENDING_FOUGHT && either_attacks(battle, ATTACK_ARTILLERY)) {
            say(j, SAY(RULE_CARD_ARTILLERY_STRIKE, "after an Artillery Strike nobody is paid for {0}",
                       LEADER(side->leader)));
            continue;
        }
        const Rule rule = battle->ending == ENDING_TRAITOR ? RULE_BATTLE_TRAITOR : RULE_BATTLE_LEADER_BOUNTY;
        pay(j, BANK, winner->faction, side->leader_value,
            SAY(RULES(rule, side->leader == LEADER_DUKE_VIDAL ? RULE_VIDAL_DEATH : NO_RULE),
                "the Bank pays {0} {1} spice for {2}", FACTION(winner->faction), NUMBER(side->leader_value),
                LEADER(side->leader)));
    }
}

void tie_leader(Judgment *j, const Battle *battle, const Side *side)
{
    const bool untied = has_disc(side) && !side->leader_died && !now(j)->leaders[side->leader].fought_in;
    const bool released = won_by_traitor(side) && (untied || side->kwisatz_haderach) &&
                          !serves_once(j, side->leader) &&
                          reading(j, RULING_TRAITOR_CALLER_LEADER) == READING_RELEASED;
    if (untied && released)
        say(j, SAY(RULES(RULE_BATTLE_TRAITOR, RULE_BATTLE_LEADER_ONE_TERRITORY),
                   "{0} is still free to fight elsewhere", LEADER(side->leader)));
    else if (untied)
        amend(j, routine(SAY(RULE_BATTLE_LEADER_ONE_TERRITORY,
                             "{0} survives, and can fight in no other territory this turn",
                             LEADER(side->leader))))
            ->leaders[side->leader]
            .fought_in = battle->territory;
    kwisatz_haderach_after_battle(j, battle, side, !released);
}

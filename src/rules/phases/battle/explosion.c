/* A Lasgun meets a Shield. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"

static const Side *shielded_side(const Battle *battle)
{
    for (const Side *side = battle->sides; side < battle->sides + 2; side++)
        if (card_info(side->defense)->is_shield)
            return side;
    return NULL;
}

bool explodes(const Battle *battle)
{
    return either_attacks(battle, ATTACK_LASGUN) && shielded_side(battle);
}

static void kill_earlier_leaders(Judgment *j, Territory territory)
{
    EACH_LEADER (leader) {
        if (now(j)->leaders[leader].fought_in != territory || now(j)->leaders[leader].in_tanks ||
            !leader_holder(now(j), leader))
            continue;
        if (reading(j, RULING_EXPLOSION_EARLIER_LEADERS) == READING_KILLED)
            kill_leader(
                j, leader,
                SAY(RULE_BATTLE_LASGUN_SHIELD, "{0}, who fought here earlier, dies too", LEADER(leader)));
        else
            say(j,
                SAY(RULE_BATTLE_LASGUN_SHIELD, "{0}, who fought here earlier, is unharmed", LEADER(leader)));
    }
}

void detonate(Judgment *j, Battle *battle)
{
    const Card shield = shielded_side(battle)->defense;
    battle->ending = ENDING_EXPLOSION;
    say(j,
        SAY(RULES(RULE_BATTLE_LASGUN_SHIELD, RULE_CARD_LASGUN, battle_rule_of(shield)),
            "{0} sets off the Lasgun, and {1} explodes: both sides lose, and nobody is paid for the leaders",
            CARD(shield), TERRITORY(battle->territory)));
    EACH_SIDE (side, battle) {
        if (has_disc(side))
            slay_leader(j, side,
                        SAY(RULE_BATTLE_LASGUN_SHIELD, "{0} dies in the explosion", LEADER(side->leader)));
        side->leader_died = true;
    }
    kill_earlier_leaders(j, battle->territory);
    headline(j, SAY(RULE_BATTLE_LASGUN_SHIELD, "a Lasgun and a Shield explode {3} {0}: {1} and {2} both lose",
                    ground_of(battle), FACTION(battle->sides[0].faction), FACTION(battle->sides[1].faction),
                    in_or_on(battle)));
}

void destroy_territory(Judgment *j, Battle *battle)
{
    const Territory territory = battle->territory;
    const FactionSet fighting = members_of(&battle->sides[0]) | members_of(&battle->sides[1]);
    natives_caught_in_explosion(j, battle);
    reveal_no_field_in(j, territory, RULE_RICHESE_NO_FIELD_LOSSES);
    EACH_FACTION (faction) {
        const bool advisors = forces_in(now(j), faction, territory).advisors;
        const Group lost = kill_all_forces(
            j, faction, territory,
            CITE(RULE_BATTLE_LASGUN_SHIELD, advisors ? RULE_BENE_GESSERIT_ADVISOR_LOSSES : NO_RULE));
        if (set_has(fighting, faction))
            count_atreides_losses(j, faction, group_tokens(lost));
    }
    destroy_spice_in(j, territory, RULE_BATTLE_LASGUN_SHIELD);
    return_ambassador(j, territory, RULE_BATTLE_LASGUN_SHIELD);
    terror_survives(j, territory);
}

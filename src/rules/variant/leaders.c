/* Whom each leader serves, and where it is. */
#include "rules/variant/parts.h"

bool serves_side(Judgment *j, Leader leader, Faction side)
{
    if (is_dead(j, leader) || leader_holder(now(j), leader) != side)
        return false;
    if (!is_prisoner(now(j), leader))
        return true;
    /* The ruling comes first, or citing it would tell who holds the Traitor Card. */
    if (is_loyal(leader) || reading(j, RULING_THREE_PRISONER_SERVICE) != READING_TRAITORS_SERVE)
        return false;
    if (!traitor_cards(j, side))
        assume(j, &facts_of(j, side)->traitors,
               NOTE("{0} [0:does|do] not hold the Traitor Card of {0:its} prisoner {1}", FACTION(side),
                    LEADER(leader)));
    return is_known_traitor(j, side, leader);
}

static Post post_of(const Judgment *j, Leader leader)
{
    const Leader guard = leader_facts(j, leader)->guard;
    return leader_facts(j, guard ? guard : leader)->at;
}

Territory territory_with(const Judgment *j, Leader leader)
{
    return territory_at(post_of(j, leader));
}

static bool is_elsewhere(const Judgment *j, Leader leader, Faction side, Territory territory)
{
    return side != GUILD && post_of(j, leader) && post_of(j, leader) != post_in(territory);
}

static bool fought_elsewhere(const Judgment *j, Leader leader, Territory territory)
{
    return leader_facts(j, leader)->fought_in && leader_facts(j, leader)->fought_in != territory;
}

bool could_lead(Judgment *j, Leader leader, Faction side, Territory territory)
{
    return !is_elsewhere(j, leader, side, territory) && !fought_elsewhere(j, leader, territory) &&
           serves_side(j, leader, side);
}

bool has_just_died(const Judgment *j, Leader leader)
{
    return is_dead(j, leader) && !before_action(j)->leaders[leader].in_tanks;
}

static bool require_service(Judgment *j, Leader leader, Faction side, Rule rule)
{
    if (serves_side(j, leader, side))
        return true;
    if (is_dead(j, leader))
        return violate(j,
                       SAY(RULES(rule, has_just_died(j, leader) ? RULE_DUNE_FOR_THREE_KANLY_RESULT : NO_RULE),
                           "{0} is in the Tanks", LEADER(leader)));
    if (leader_holder(now(j), leader) != side)
        return violate(j, SAY(RULES(rule, is_prisoner(now(j), leader) ? RULE_DUNE_FOR_THREE_CAPTURE
                                                                      : RULE_DUNE_FOR_THREE_LEADERS),
                              "{0} does not serve {1}", LEADER(leader), FACTION(side)));
    if (!facts_of(j, side)->traitors_known)
        assume(j, &facts_of(j, side)->traitors,
               NOTE("{0} is not one of {1's} traitors", LEADER(leader), FACTION(side)));
    return violate(j, SAY(RULE_DUNE_FOR_THREE_CAPTURE, "{0} is a prisoner, and does not fight for {1}",
                          LEADER(leader), FACTION(side)));
}

void require_could_lead(Judgment *j, Leader leader, Faction side, Territory territory, Rule rule)
{
    if (!require_service(j, leader, side, rule))
        return;
    if (side != GUILD && !post_of(j, leader))
        assume(j, &leader_facts(j, leader)->at,
               routine(NOTE("{0} is with the forces in {1}", LEADER(leader), TERRITORY(territory))));
    require(j, !is_elsewhere(j, leader, side, territory),
            SAY(RULES(rule, RULE_DUNE_FOR_THREE_LEADER_PLACES), "{0} is {3}{1}, not with the forces in {2}",
                LEADER(leader), POST(post_of(j, leader)), TERRITORY(territory),
                WORDS(post_of(j, leader) == POST_OFF_PLANET ? "" : "in ")));
    require(j, !fought_elsewhere(j, leader, territory),
            SAY(RULE_BATTLE_LEADER_ONE_TERRITORY, "{0} has already fought in {1} this turn", LEADER(leader),
                TERRITORY(leader_facts(j, leader)->fought_in)));
}

bool is_sister(Judgment *j, Leader leader)
{
    return is_listed_sister(leader) &&
           (leader != LEADER_LADY_JESSICA || reading(j, RULING_THREE_JESSICA_SISTER) == READING_SISTER);
}

bool withdraws_south(Judgment *j)
{
    return reading(j, RULING_THREE_LEADER_TRAVEL) == READING_SOUTH_ONLY;
}

void send_off_map(Judgment *j, Leader leader, const char *verb)
{
    const Faction side = leader_holder(now(j), leader);
    if (side == GUILD) {
        amend(j, UNDER(RULE_DUNE_FOR_THREE_GUILD_LEADERS))->leaders[leader].at = NO_POST;
        return;
    }
    const Post post = side == ATREIDES && withdraws_south(j) ? POST_SOUTH : POST_OFF_PLANET;
    amend(j, SAY(RULES(RULE_DUNE_FOR_THREE_LEADER_PLACES,
                       side == ATREIDES ? RULE_DUNE_FOR_THREE_LEADER_TRAVEL : NO_RULE),
                 "{0} {1} {3}{2}", LEADER(leader), WORDS(verb), POST(post),
                 WORDS(post == POST_SOUTH ? "to " : "")))
        ->leaders[leader]
        .at = post;
}

static bool is_stranded(const Judgment *j, Leader leader)
{
    const Territory territory = territory_at(leader_facts(j, leader)->at);
    const Faction side = territory ? leader_holder(now(j), leader) : NO_FACTION;
    if (!territory || group_size(forces_in(now(j), side, territory)))
        return false;
    return facts_of(j, side)->reserves_known || group_size(facts_of(j, side)->tanks) ||
           group_size(forces_on_board(now(j), side));
}

static bool has_lost_guard(const Judgment *j, Leader prisoner)
{
    const Leader guard = leader_facts(j, prisoner)->guard;
    if (!guard)
        return is_stranded(j, prisoner);
    return is_dead(j, guard) || leader_holder(now(j), guard) != leader_holder(now(j), prisoner) ||
           leader_facts(j, guard)->at == POST_OFF_PLANET;
}

void settle_leaders(Judgment *j)
{
    EACH_LEADER (leader) {
        if (is_dead(j, leader)) {
            forget_post(j, leader);
        } else if (!is_prisoner(now(j), leader) && is_stranded(j, leader)) {
            send_off_map(j, leader, "has no forces left to be with, and withdraws");
        }
    }
    EACH_LEADER (leader) {
        if (is_prisoner(now(j), leader) && has_lost_guard(j, leader))
            find_guard(j, leader);
    }
}

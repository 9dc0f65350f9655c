/* The action `assign`. */
#include "rules/phases/movement/turns.h"
#include "rules/variant/parts.h"

static void check_travel(Judgment *j, Leader leader, Post to)
{
    const Post stated = leader_facts(j, leader)->at, from = stated ? stated : starting_post(leader);
    if (territory_at(to) || from == to)
        return;
    if (!stated)
        assume(j, &leader_facts(j, leader)->at, NOTE("{0} is still where the game began", LEADER(leader)));
    if (to == POST_OFF_PLANET)
        require(j, !withdraws_south(j),
                SAY(RULE_DUNE_FOR_THREE_LEADER_TRAVEL,
                    "{0} has come to Arrakis, and may withdraw to the south but never go off-planet",
                    LEADER(leader)));
    else if (territory_at(from))
        require(j, withdraws_south(j),
                SAY(RULE_DUNE_FOR_THREE_LEADER_TRAVEL,
                    "{0} has come north, and leaves the map only for off-planet", LEADER(leader)));
}

static void check_assignment(Judgment *j, Faction side, Leader leader, const Terms *terms)
{
    const Post to = terms->posts[leader];
    const Rule rule = RULE_DUNE_FOR_THREE_LEADER_REASSIGNMENT;
    if (to && terms->guards[leader])
        bad_case(j, &terms->guards[leader], NOTE("{0} is given both a place and a guard", LEADER(leader)),
                 "name the prisoner under `leaders` or under `guards`");
    if (!require(j, !is_dead(j, leader) && leader_holder(now(j), leader) == side,
                 SAY(rule, "{0} is not a living leader or prisoner of {1}", LEADER(leader), FACTION(side))))
        return;
    if (territory_at(to)) {
        presume_forces(j, side, whole_of(territory_at(to)), regulars(1));
        require(j, group_size(forces_in(now(j), side, territory_at(to))) > 0,
                SAY(RULES(rule, RULE_DUNE_FOR_THREE_LEADER_PLACES),
                    "{0} has no forces in {1} for {2} to join", FACTION(side), POST(to), LEADER(leader)));
    }
    if (is_prisoner(now(j), leader)) {
        require(j, !to || territory_at(to),
                SAY(RULE_DUNE_FOR_THREE_PRISONERS, "the prisoner {0} must be kept on the planet, under guard",
                    LEADER(leader)));
        return;
    }
    require(j, to,
            SAY(RULE_DUNE_FOR_THREE_PRISONERS, "{0} is no prisoner, and needs no guard", LEADER(leader)));
    require(j, side != GUILD,
            SAY(RULE_DUNE_FOR_THREE_GUILD_LEADERS, "the Guild does not attach its leaders to forces"));
    if (to && side == ATREIDES)
        check_travel(j, leader, to);
}

static void post_leader(Judgment *j, Faction side, Leader leader, Post to)
{
    const char *text = territory_at(to)   ? "{0} joins the forces in {1}"
                       : to == POST_SOUTH ? "{0} goes to {1}"
                                          : "{0} goes {1}";
    const bool travels = side == ATREIDES && !territory_at(to);
    amend(j, SAY(RULES(RULE_DUNE_FOR_THREE_LEADER_REASSIGNMENT,
                       travels ? RULE_DUNE_FOR_THREE_LEADER_TRAVEL : RULE_DUNE_FOR_THREE_LEADER_PLACES),
                 text, LEADER(leader), POST(to)))
        ->leaders[leader]
        .at = to;
}

void judge_assign(Judgment *j, const Terms *terms)
{
    const Faction side = terms->by;
    int count = 0;
    require_variant(j);
    check_turn(j, side);
    if (list_has(&now(j)->this_phase.finished, side) ||
        (now(j)->phase && now(j)->phase != PHASE_SHIPMENT_AND_MOVEMENT))
        refuse(j, SAY(RULE_DUNE_FOR_THREE_LEADER_REASSIGNMENT,
                      "a side reassigns its leaders only after its own moves, before it finishes"));
    EACH_ID (leader, VOCABULARY_LEADER) {
        if (terms->posts[leader] || terms->guards[leader]) {
            check_assignment(j, side, leader, terms);
            count++;
        }
    }
    if (!count)
        bad_case(j, NULL, NOTE("the action names no leader"), "write `leaders: {stilgar: sietch-tabr}`");
    take_turn(j, side);
    EACH_LEADER (leader) {
        if (terms->posts[leader] && !is_prisoner(now(j), leader))
            post_leader(j, side, leader, terms->posts[leader]);
    }
    EACH_LEADER (leader) {
        if (terms->guards[leader])
            guard_with_leader(j, leader, terms->guards[leader]);
        else if (terms->posts[leader] && is_prisoner(now(j), leader))
            guard_with_forces(j, leader, territory_at(terms->posts[leader]));
    }
    amend(j, UNDER(RULE_DUNE_FOR_THREE_LEADER_REASSIGNMENT))->factions[side].this_turn.assigned = true;
    headline(j, NOTE("{0} reassigns {1} [1:leader|leaders]", FACTION(side), NUMBER(count)));
}

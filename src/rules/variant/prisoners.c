/* Leaders who change hands: prisoners, their guards, and the Guild's purchases. */
#include "rules/variant/parts.h"

#define PRISONERS RULE_DUNE_FOR_THREE_PRISONERS
#define CAPTURE RULE_DUNE_FOR_THREE_CAPTURE
#define PURCHASE RULE_DUNE_FOR_THREE_GUILD_BUYS_LEADERS

static void set_guard(Judgment *j, Leader prisoner, Territory territory, Leader guard, const Say *why)
{
    LeaderFacts *facts = &amend(j, why)->leaders[prisoner];
    facts->at = post_in(territory);
    facts->guard = guard;
}

void guard_with_forces(Judgment *j, Leader prisoner, Territory territory)
{
    const Faction captor = leader_holder(now(j), prisoner);
    require(j, is_on_map(territory) && group_size(forces_in(now(j), captor, territory)) > 0,
            SAY(PRISONERS, "{0} has no forces there to guard {1}", FACTION(captor), LEADER(prisoner)));
    set_guard(j, prisoner, territory, NO_LEADER,
              SAY(PRISONERS, "{0's} forces in {1} guard {2}", FACTION(captor), TERRITORY(territory),
                  LEADER(prisoner)));
}

static bool could_guard(const Judgment *j, Leader guard, Faction captor)
{
    return leader_holder(now(j), guard) == captor && !is_dead(j, guard) && !is_prisoner(now(j), guard) &&
           leader_facts(j, guard)->at != POST_OFF_PLANET;
}

void guard_with_leader(Judgment *j, Leader prisoner, Leader guard)
{
    const Faction captor = leader_holder(now(j), prisoner);
    require(j, could_guard(j, guard, captor),
            SAY(PRISONERS, "{0} is not a leader of {1} on the planet, and cannot guard {2}", LEADER(guard),
                FACTION(captor), LEADER(prisoner)));
    if (captor != GUILD && !leader_facts(j, guard)->at)
        assume(j, &leader_facts(j, guard)->at, NOTE("{0} is on the planet", LEADER(guard)));
    set_guard(j, prisoner, NO_TERRITORY, guard,
              SAY(PRISONERS, "{0} guards {1}", LEADER(guard), LEADER(prisoner)));
}

void find_guard(Judgment *j, Leader prisoner)
{
    const Faction captor = leader_holder(now(j), prisoner);
    Ask *q =
        question(j, captor, QUESTION_GUARD, SAY(PRISONERS, "who guards the prisoner {0}?", LEADER(prisoner)));
    Territory first = NO_TERRITORY;
    EACH_TERRITORY (territory) {
        if (!group_size(forces_in(now(j), captor, territory)))
            continue;
        offer_terms(q, &(Terms){.in = whole_of(territory)});
        first = first ? first : territory;
    }
    EACH_LEADER (guard) {
        if (could_guard(j, guard, captor) && (captor == GUILD || leader_facts(j, guard)->at))
            offer_terms(q, &(Terms){.leader = guard});
    }
    offer(q, REPLY_PASS);
    if (peek_claim(j, captor, QUESTION_GUARD))
        accept_any(q);
    const Terms *named = &ask(q)->terms;
    if (named->leader && named->in)
        bad_case(j, named, NOTE("a prisoner has one guard"), "give either `in` or `leader`");
    if (named->leader)
        guard_with_leader(j, prisoner, named->leader);
    else if (named->in || first)
        guard_with_forces(j, prisoner, named->in ? territory_of(named->in) : first);
    else
        set_guard(j, prisoner, NO_TERRITORY, NO_LEADER,
                  SAY(PRISONERS,
                      "{0} has no forces on the map to guard {1}, and names a guard by assigning one",
                      FACTION(captor), LEADER(prisoner)));
}

void imprison(Judgment *j, Leader leader, Faction captor, Territory territory, const Say *why)
{
    LeaderFacts *facts = &amend(j, why)->leaders[leader];
    facts->held_by = captor;
    facts->prisoner = true;
    if (territory && group_size(forces_in(now(j), captor, territory)))
        guard_with_forces(j, leader, territory);
    else
        find_guard(j, leader);
}

/* One who reaches its own side is free again. */
static void hand_to_winner(Judgment *j, const Battle *battle, Leader leader, const Say *why)
{
    const Faction winner = battle->winner->faction;
    if (leader_home(now(j), leader) != winner) {
        imprison(j, leader, winner, battle->territory, why);
        return;
    }
    say(j, why);
    LeaderFacts *facts =
        &amend(j, SAY(PRISONERS, "{0} is back with {1}, and free", LEADER(leader), FACTION(winner)))
             ->leaders[leader];
    facts->held_by = NO_FACTION;
    facts->prisoner = false;
    facts->guard = NO_LEADER;
    facts->at = winner == GUILD ? NO_POST : post_in(battle->territory);
}

static bool guard_was_beaten(Judgment *j, const Battle *battle, Leader prisoner)
{
    const LeaderFacts *facts = leader_facts(j, prisoner);
    const Leader led = battle->loser->leader;
    if (territory_with(j, prisoner) == battle->territory || (led && (facts->guard == led || prisoner == led)))
        return true;
    if (!facts->at && !facts->guard)
        assume(j, &facts->at, NOTE("the prisoner {0} is kept somewhere else", LEADER(prisoner)));
    return false;
}

void pass_prisoners(Judgment *j, const Battle *battle)
{
    EACH_LEADER (leader) {
        if (battle->winner && is_prisoner(now(j), leader) &&
            leader_holder(now(j), leader) == battle->loser->faction && guard_was_beaten(j, battle, leader))
            hand_to_winner(j, battle, leader,
                           SAY(PRISONERS, "the guard of {0} is beaten, so the prisoner passes to {1}",
                               LEADER(leader), FACTION(battle->winner->faction)));
    }
}

static void forgo(Judgment *j, Faction side, Question which, Rule rule, const Say *why)
{
    rule_out(j, side, which, NO_FACTION, why);
    waive(j, rule);
    waive(j, printed_rule(j, rule));
}

void capture_beaten_leader(Judgment *j, const Battle *battle)
{
    const Side *loser = battle->loser;
    if (!loser || battle->winner->faction != HARKONNEN || !has_disc(loser) || loser->leader_died ||
        leader_holder(now(j), loser->leader) == HARKONNEN) {
        forgo(j, HARKONNEN, QUESTION_CAPTURE, CAPTURE,
              SAY(CAPTURE, "Harkonnen captures only a leader who has fought against it, lost and lived"));
        return;
    }
    if (!advantage(j, HARKONNEN, CAPTURE)) {
        say(j, SAY(CAPTURE, "no leader is captured"));
        moot(j, HARKONNEN, QUESTION_CAPTURE);
        return;
    }
    Ask *q = question(j, HARKONNEN, QUESTION_CAPTURE,
                      SAY(CAPTURE, "does Harkonnen take {0} prisoner?", LEADER(loser->leader)));
    offer(q, REPLY_KEEP);
    offer(q, REPLY_PASS);
    forbid(q, REPLY_KILL, SAY(CAPTURE, "in Dune for Three no prisoner is killed for spice"));
    forbid(q, REPLY_DRAW, SAY(CAPTURE, "nothing is drawn: the prisoner is the leader who fought"));
    if (ask(q)->word != REPLY_KEEP)
        return;
    const Say *step = SAY(CAPTURE, "Harkonnen takes {0} prisoner", LEADER(loser->leader));
    hand_to_winner(j, battle, loser->leader, step);
    headline(j, step);
}

static bool is_abandoned(Judgment *j, const Battle *battle, const Side *side, Leader leader)
{
    if (leader_holder(now(j), leader) != side->faction || is_dead(j, leader) || is_prisoner(now(j), leader) ||
        (leader != side->leader && territory_with(j, leader) != battle->territory) ||
        group_size(forces_in(now(j), side->faction, battle->territory)))
        return false;
    return side != battle->winner || reading(j, RULING_THREE_ABANDONED_LEADERS) == READING_NO_FORCES_LEFT;
}

static int price_of(const List *leaders)
{
    int price = 0;
    for (int i = 0; i < leaders->count; i++)
        price += leader_value(leaders->items[i]);
    return price;
}

static bool names_another(const Answer *named, const Pile *abandoned)
{
    for (int i = 0; named && i < named->terms.leader_list.count; i++)
        if (pile_index(abandoned, named->terms.leader_list.items[i]) < 0)
            return true;
    return false;
}

/* A capture or a traitor can make the offer for a leader moot, and leave that for the others standing. */
static List still_abandoned(Judgment *j, const List *named, const Pile *abandoned, bool overtaken)
{
    List rest = {0};
    for (int i = 0; i < named->count; i++) {
        const Say *absent = SAY(PURCHASE, "{0} has not been abandoned here", LEADER(named->items[i]));
        if (pile_index(abandoned, named->items[i]) >= 0)
            list_append(&rest, named->items[i]);
        else if (overtaken)
            say(j, absent);
        else
            violate(j, absent);
    }
    return rest;
}

static List choose_purchases(Judgment *j, const Pile *abandoned)
{
    List all = {0};
    for (int i = 0; i < abandoned->count; i++)
        list_add(&all, abandoned->items[i]);
    Ask *q = question(j, GUILD, QUESTION_ABANDONED,
                      SAY(PURCHASE, "{0} [0:is|are] abandoned: whom does the Guild buy?", LEADERS(all)));
    const FactionFacts *purse = facts_of(j, GUILD);
    for (int i = 0; i < abandoned->count; i++)
        if (!purse->spice_known || leader_value(abandoned->items[i]) <= purse->spice)
            offer_value(q, abandoned->items[i]);
    if (all.count > 1 && (!purse->spice_known || price_of(&all) <= purse->spice))
        offer_terms(q, &(Terms){.leader_list = all});
    offer(q, REPLY_PASS);
    if (all.count > 1 || peek_claim(j, GUILD, QUESTION_ABANDONED))
        accept_any(q);
    const bool overtaken = names_another(peek_claim(j, GUILD, QUESTION_ABANDONED), abandoned) &&
                           answer_was_overtaken(j, GUILD, QUESTION_ABANDONED);
    const List bought = still_abandoned(j, &ask(q)->terms.leader_list, abandoned, overtaken);
    require_spice(j, GUILD, price_of(&bought), PURCHASE);
    return bought;
}

void guild_buys_leaders(Judgment *j, const Battle *battle)
{
    Pile abandoned = {0};
    const bool open = !is_stronghold(battle->territory) && battle->sides[0].faction != GUILD &&
                      battle->sides[1].faction != GUILD && !facts_of(j, GUILD)->eliminated;
    EACH_LEADER (leader) {
        if (open && (is_abandoned(j, battle, &battle->sides[0], leader) ||
                     is_abandoned(j, battle, &battle->sides[1], leader)))
            pile_append(&abandoned, leader);
    }
    if (!abandoned.count) {
        forgo(j, GUILD, QUESTION_ABANDONED, PURCHASE,
              SAY(PURCHASE, open
                                ? "this battle has left no leader abandoned"
                                : "the Guild buys leaders only after the other two sides have fought outside "
                                  "a stronghold"));
        return;
    }
    if (!advantage(j, GUILD, PURCHASE)) {
        moot(j, GUILD, QUESTION_ABANDONED);
        return;
    }
    const List bought = choose_purchases(j, &abandoned);
    for (int i = 0; i < bought.count; i++) {
        const Leader leader = bought.items[i];
        make_payment(j, WAY_BANK_FEE, GUILD, BANK, leader_value(leader),
                     SAY(PURCHASE,
                         "the Guild pays the Bank {0} spice for the abandoned {1}, who now serves it",
                         NUMBER(leader_value(leader)), LEADER(leader)));
        LeaderFacts *facts = &amend(j, UNDER(PURCHASE))->leaders[leader];
        facts->held_by = GUILD;
        facts->at = NO_POST;
    }
    if (bought.count)
        headline(j, NOTE("the Guild buys {0}", LEADERS(bought)));
}

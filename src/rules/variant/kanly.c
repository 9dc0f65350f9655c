/*
 * The kanly and the War of Assassins. No source gives the card play of a duel, so this rules on who may duel
 * and on what follows, and the table says who died.
 */
#include "rules/variant/parts.h"

#define KANLY RULE_DUNE_FOR_THREE_KANLY
#define WAR RULE_KANLY_WAR_OF_ASSASSINS

typedef struct Duel {
    Territory territory; /* none at a Nexus */
    FactionSet sides;
    bool war;
    const Terms *battle; /* the plans, where the duel is part of the action `battle` */
    Pile able[FACTION_COUNT];
    Leader duelists[FACTION_COUNT];
    int strengths[FACTION_COUNT];
} Duel;

/* Whether Lady Jessica is a sister is asked only when she would face one. */
static bool may_meet(Judgment *j, const Duel *duel, Leader a, Leader b)
{
    return duel->war || !is_listed_sister(b) || !is_sister(j, a) || !is_sister(j, b);
}

static bool has_opponent(Judgment *j, const Duel *duel, Faction side, Leader leader)
{
    EACH_IN_SET (foe, duel->sides & ~set_of(side)) {
        const Pile *able = &duel->able[foe];
        for (int i = 0; i < able->count; i++)
            if ((!duel->duelists[foe] || duel->duelists[foe] == able->items[i]) &&
                may_meet(j, duel, leader, able->items[i]))
                return true;
    }
    return false;
}

static bool has_pair(Judgment *j, const Duel *duel)
{
    EACH_IN_SET (side, duel->sides) {
        for (int i = 0; i < duel->able[side].count; i++)
            if (has_opponent(j, duel, side, duel->able[side].items[i]))
                return true;
    }
    return false;
}

/* A plan without a leader disc shows that no leader of unstated place is there. */
static bool is_at_hand(Judgment *j, const Duel *duel, Faction side, Leader leader)
{
    const bool leaderless = duel->battle && duel->battle->plans_known[side] && side != GUILD &&
                            !leader_info(duel->battle->plans[side].leader)->disc &&
                            !peek_claim(j, side, QUESTION_DUELIST);
    return could_lead(j, leader, side, duel->territory) && (!leaderless || territory_with(j, leader));
}

/* Gives whether the duel can be fought. */
static bool find_able(Judgment *j, Duel *duel)
{
    Pile near[FACTION_COUNT] = {0};
    bool differs = false;
    EACH_LEADER (leader) {
        const Faction side = leader_holder(now(j), leader);
        if (!set_has(duel->sides, side) || !serves_side(j, leader, side))
            continue;
        pile_append(&duel->able[side], leader);
        if (!duel->territory || is_at_hand(j, duel, side, leader))
            pile_append(&near[side], leader);
        else
            differs = true;
    }
    if (!has_pair(j, duel))
        return false;
    if (!differs || reading(j, RULING_THREE_DUELISTS) == READING_ANY_LEADER)
        return true;
    EACH_IN_SET (side, duel->sides) {
        duel->able[side] = near[side];
    }
    return has_pair(j, duel);
}

static void choose_duelist(Judgment *j, Duel *duel, Faction side)
{
    const Rule rule = duel->war ? WAR : KANLY;
    const Answer *named = peek_claim(j, side, QUESTION_DUELIST);
    const Pile *able = &duel->able[side];
    Ask *q =
        question(j, side, QUESTION_DUELIST, SAY(rule, "which leader does {0} send to duel?", FACTION(side)));
    if (named && pile_index(able, named->terms.leader) < 0)
        refuse(j, SAY(rule, "{0} is not one of the leaders that {1} can send to this duel",
                      LEADER(named->terms.leader), FACTION(side)));
    if (named && !has_opponent(j, duel, side, named->terms.leader))
        refuse(j, SAY(RULE_DUNE_FOR_THREE_KANLY_SISTERS,
                      "{0} would face another Bene Gesserit, and sisters may not duel each other",
                      LEADER(named->terms.leader)));
    for (int i = 0; i < able->count; i++)
        if (named ? able->items[i] == named->terms.leader : has_opponent(j, duel, side, able->items[i]))
            offer_value(q, able->items[i]);
    const Leader leader = duel->duelists[side] = ask(q)->terms.leader;
    if (duel->territory && side != GUILD && !leader_facts(j, leader)->at && !leader_facts(j, leader)->guard)
        assume(j, &leader_facts(j, leader)->at,
               routine(NOTE("{0} is with the forces in {1}", LEADER(leader), TERRITORY(duel->territory))));
    say(j, SAY(RULES(rule, RULE_KANLY_DUEL), "{0} sends {1} to the arena", FACTION(side), LEADER(leader)));
    duel->strengths[side] = duel_strength(j, leader);
}

static const Terms *name_second(Judgment *j, const Duel *duel)
{
    const Rule rule = RULE_KANLY_SECONDS;
    const Faction third = set_next(variant_sides() & ~duel->sides, 0);
    const Answer *answer = duel->war ? NULL : claimed(j, third, QUESTION_SECOND);
    if (!answer)
        return NULL;
    const Terms *second = &answer->terms;
    if (!second->leader || !second->backs)
        bad_case(j, answer, NOTE("a second needs a leader and a side"),
                 "write `{leader: LEADER, backs: SIDE}`");
    require(j, serves_side(j, second->leader, third),
            SAY(rule, "{0} is not a living leader of {1}", LEADER(second->leader), FACTION(third)));
    require(j, set_has(duel->sides, second->backs),
            SAY(rule, "a second stands for one of the duelists, {0}", FACTIONS(duel->sides)));
    stop_if_illegal(j);
    say(j, SAY(RULES(rule, KANLY), "{0} need not take a side, but sends {1} as {2's} second", FACTION(third),
               LEADER(second->leader), FACTION(second->backs)));
    return second;
}

static List all_duelists(const Duel *duel)
{
    List leaders = {0};
    EACH_IN_SET (side, duel->sides) {
        if (duel->duelists[side])
            list_add(&leaders, duel->duelists[side]);
    }
    return leaders;
}

/* Whether a duelist can leave a kanly alive, or both can fall, is not known, so the table's word stands. */
static List ask_who_died(Judgment *j, const Duel *duel)
{
    const List all = all_duelists(duel);
    const Rule rule = RULE_KANLY_RESULT;
    Ask *q =
        question(j, NO_FACTION, QUESTION_TABLE_DIED,
                 SAY(RULES(rule, RULE_KANLY_UNSOURCED),
                     "no source gives the card play of a duel, so the table fights it out: who of {0} died?",
                     LEADERS(all)));
    for (int i = 0; i < all.count; i++) {
        Terms outcome = {.leader_list = all};
        list_remove(&outcome.leader_list, all.items[i]);
        offer_terms(q, &outcome);
    }
    if (duel->war)
        forbid(q, REPLY_NOBODY, SAY(WAR, "only one leader comes out of a War of Assassins alive"));
    else
        offer(q, REPLY_NOBODY);
    if (peek_claim(j, NO_FACTION, QUESTION_TABLE_DIED))
        accept_any(q);
    const List dead = ask(q)->terms.leader_list;
    for (int i = 0; i < dead.count; i++)
        require(j, list_has(&all, dead.items[i]),
                SAY(rule, "{0} was not in the duel", LEADER(dead.items[i])));
    require(j, !duel->war || dead.count == all.count - 1,
            SAY(WAR, "exactly one leader comes out of a War of Assassins alive"));
    return dead;
}

/* Gives the side whose duelist alone survived, if there is one. */
static Faction bury(Judgment *j, const Duel *duel, const List *dead)
{
    Faction survivor = NO_FACTION;
    int bounty = 0;
    amend(j,
          SAY(RULES(RULE_KANLY_RESULT, RULE_KANLY_UNSOURCED),
              "no source gives the card play of a duel, so it is not judged; the table reports that {0} died",
              dead->count ? LEADERS(*dead) : WORDS("nobody")));
    EACH_IN_SET (side, duel->sides) {
        const Leader leader = duel->duelists[side];
        if (!list_has(dead, leader)) {
            survivor = leader ? side : survivor;
            continue;
        }
        bounty += duel->strengths[side];
        kill_leader(j, leader, CITE(RULE_KANLY_DUEL, RULE_KANLY_RESULT));
    }
    if (!survivor || !dead->count)
        return NO_FACTION;
    if (reading(j, RULING_KANLY_SPICE) == READING_AS_IN_BATTLE)
        pay(j, BANK, survivor, bounty, CITE(RULE_KANLY_RESULT));
    else
        say(j, SAY(RULE_KANLY_RESULT, "{0} wins the duel, and collects no spice", FACTION(survivor)));
    return survivor;
}

static void settle_second(Judgment *j, const Duel *duel, const Terms *second, Faction winner)
{
    const Rule rule = RULE_KANLY_SECONDS;
    const Leader leader = second->leader;
    if (second->backs == winner)
        pay(j, BANK, leader_holder(now(j), leader), leader_value(leader),
            SAY(rule, "{0} seconded the winner, and earns {1} {2} spice", LEADER(leader),
                FACTION(leader_holder(now(j), leader)), NUMBER(leader_value(leader))));
    else if (is_dead(j, duel->duelists[second->backs]))
        kill_leader(j, leader, SAY(rule, "{0} seconded a loser, and dies too", LEADER(leader)));
    else
        say(j, SAY(rule, "the duel had no winner and no loser, so {0} is taken back", LEADER(leader)));
}

/* Whether a prisoner could have duelled turns on its captor's Traitor Cards. */
static const Say *told_to_captors(Judgment *j, const Duel *duel, Say *why)
{
    EACH_LEADER (leader) {
        const Faction captor = leader_holder(now(j), leader);
        if (is_prisoner(now(j), leader) && set_has(duel->sides, captor))
            privately(why->audience.limited ? why->audience.seen_by & set_of(captor) : set_of(captor), why);
    }
    return why;
}

static void call_off(Judgment *j, const Duel *duel)
{
    bool all_have_leaders = true;
    EACH_IN_SET (side, duel->sides) {
        all_have_leaders &= duel->able[side].count > 0;
    }
    Say *why = all_have_leaders ? SAY(RULES(KANLY, RULE_DUNE_FOR_THREE_KANLY_SISTERS),
                                      "only Bene Gesserit could duel here, and they may not face each "
                                      "other, so there is no kanly")
                                : SAY(KANLY, "no two sides have a leader to send, so there is no duel");
    say(j, why);
    EACH_PLAYER (side, now(j)) {
        if (peek_claim(j, side, QUESTION_DUELIST))
            refuse(j, told_to_captors(j, duel, why));
        moot(j, side, QUESTION_SECOND);
    }
}

/* Gives whether it took place. */
static bool fight(Judgment *j, Duel *duel)
{
    if (!find_able(j, duel)) {
        call_off(j, duel);
        return false;
    }
    if (duel->territory)
        say(j, duel->war
                   ? SAY(RULES(KANLY, WAR), "all three sides meet in {0}, so a War of Assassins comes first",
                         TERRITORY(duel->territory))
                   : SAY(RULES(KANLY, RULE_KANLY_DECLARATION),
                         "the battle in {0} calls a kanly between {1}, which neither may refuse",
                         TERRITORY(duel->territory), FACTIONS(duel->sides)));
    EACH_IN_SET (side, duel->sides) {
        if (duel->able[side].count)
            choose_duelist(j, duel, side);
    }
    const Terms *second = name_second(j, duel);
    const List dead = ask_who_died(j, duel);
    const Faction winner = bury(j, duel, &dead);
    if (second)
        settle_second(j, duel, second, winner);
    headline(j, NOTE(dead.count ? "by the table's report, {0} [0:dies|die] in the {1}"
                                : "by the table's report, nobody dies in the {1}",
                     LEADERS(dead), WORDS(duel->war ? "War of Assassins" : "kanly")));
    if (duel->territory)
        say(j, SAY(RULE_DUNE_FOR_THREE_KANLY_RESULT,
                   "the duel decides nothing of the battle, which must still be fought"));
    return true;
}

static bool kanly_is_over(const Judgment *j, Territory territory)
{
    return list_has(&now(j)->this_phase.kanly_fought, territory);
}

void kanly_before_battle(Judgment *j, const Battle *battle)
{
    const Territory territory = battle->territory;
    if (kanly_is_over(j, territory)) {
        list_remove(&amend(j, routine(SAY(RULES(KANLY, RULE_DUNE_FOR_THREE_KANLY_RESULT),
                                          "the kanly is over, and changes no total in the battle")))
                         ->this_phase.kanly_fought,
                    territory);
        return;
    }
    const FactionSet sides = fighters_on(j, territory, battle->front);
    fight(j, &(Duel){.territory = territory,
                     .sides = sides,
                     .war = sides == variant_sides(),
                     .battle = &current_action(j)->terms});
    for (const Side *side = battle->sides; side < battle->sides + 2; side++) {
        if (has_just_died(j, main_leader(side->faction)) && is_eliminated(j, side->faction)) {
            settle_variant(j);
            prevent(j, NOTE("{0} is out of the game, so the battle is not fought", FACTION(side->faction)));
        }
    }
}

void judge_kanly(Judgment *j, const Terms *terms)
{
    require_variant(j);
    const Territory territory = territory_of(terms->in);
    const FactionSet sides = territory ? combatants_in(j, territory) : 0;
    if (!sides)
        refuse(j, SAY(RULES(RULE_KANLY_DECLARATION, KANLY),
                      "only a battle calls a kanly, and none is due in {0}", PLACE(terms->in)));
    require(
        j, !terms->by || set_has(sides, terms->by),
        SAY(RULE_KANLY_DECLARATION, "{0} has no battle in {1}", FACTION(terms->by), TERRITORY(territory)));
    require(j, !kanly_is_over(j, territory),
            SAY(KANLY, "the kanly in {0} is over, and the battle comes next", TERRITORY(territory)));
    const Faction acting = now(j)->this_phase.acting;
    require(j, !acting || set_has(sides, acting) || !set_has(combatants(j), acting),
            SAY(RULE_BATTLE_AGGRESSOR, "{0} must fight all its battles before this one", FACTION(acting)));
    stop_if_illegal(j);
    if (!fight(j, &(Duel){.territory = territory, .sides = sides, .war = sides == variant_sides()}))
        headline(j, NOTE("no kanly can be fought in {0}, so the battle comes next", TERRITORY(territory)));
    list_add(&PHASE_NOTE(j, kanly_fought), territory);
}

void war_at_nexus(Judgment *j)
{
    Duel duel = {.war = true};
    say(j, SAY(RULE_DUNE_FOR_THREE_SIDES, "the three sides are fixed, so this Nexus changes no alliance"));
    if (reading(j, RULING_KANLY_WAR_AT_NEXUS) == READING_NO_WAR) {
        say(j, SAY(WAR, "nor does it bring a War of Assassins"));
        return;
    }
    EACH_PLAYER (side, now(j)) {
        duel.sides |= facts_of(j, side)->eliminated ? 0 : set_of(side);
    }
    say(j, SAY(WAR, "it brings a War of Assassins"));
    fight(j, &duel);
}

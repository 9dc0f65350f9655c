/* Harkonnen. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"
#include "rules/phases/bidding/powers.h"
#include "rules/phases/revival/cycle.h"
#include "rules/phases/revival/powers.h"

/* Harkonnen's free card with each purchase. */

static void occupier_draws(Judgment *j, Faction occupier)
{
    const Rule rule = RULE_HOMEWORLD_GIEDI_PRIME_OCCUPIED;
    Ask *q =
        question(j, occupier, QUESTION_EXTRA_CARD,
                 SAY(rule, "[0:does|do] {0} or {0:its} ally take Harkonnen's free card?", FACTION(occupier)));
    bool has_room = false;
    EACH_IN_SET (faction, set_of(occupier) | set_of(ally(j, occupier))) {
        if (hand_is_full(j, faction))
            continue;
        offer_value(q, faction);
        has_room = true;
    }
    if (!has_room) {
        say(j,
            SAY(rule,
                "{0} [0:occupies|occupy] Giedi Prime, but nobody on {0:its} side has room for the free card",
                FACTION(occupier)));
        waive(j, RULE_HARKONNEN_EXTRA_CARD);
        return;
    }
    if (!advantage(j, HARKONNEN, RULE_HARKONNEN_EXTRA_CARD))
        return;
    const Faction receiver = ask(q)->terms.faction;
    say(j, SAY(RULES(rule, RULE_HARKONNEN_EXTRA_CARD),
               "{0} [0:occupies|occupy] Giedi Prime, so Harkonnen's free card goes to {1}", FACTION(occupier),
               FACTION(receiver)));
    draw_card(j, receiver, rule);
}

void harkonnen_extra_card(Judgment *j, Faction buyer)
{
    const Rule rule = rule_in_force(j, RULE_HARKONNEN_EXTRA_CARD);
    if (buyer != HARKONNEN)
        return;
    const Faction occupier = occupier_of(j, TERRITORY_GIEDI_PRIME);
    if (occupier) {
        occupier_draws(j, occupier);
    } else if (hand_is_full(j, HARKONNEN)) {
        say(j, SAY(RULES(rule, in_variant(j) ? setup_rule(buyer) : RULE_HARKONNEN_HAND_LIMIT),
                   "that purchase has filled Harkonnen's hand, so no free card comes with it"));
        waive(j, rule);
    } else if (advantage(j, HARKONNEN, rule)) {
        say(j, SAY(rule, "a free card comes with each of Harkonnen's purchases"));
        draw_card(j, HARKONNEN, rule);
    }
}

/* Harkonnen's special Karama: take cards from a hand unseen, and give back as many. */

enum { MOST_TO_TAKE = 4 };

static bool may_take(Judgment *j, int count)
{
    return count <= MOST_TO_TAKE || reading(j, RULING_HARKONNEN_SWAP_SIZE) == READING_WHOLE_HAND;
}

static const Terms *ask_for_victim(Judgment *j)
{
    Ask *q = question(j, HARKONNEN, QUESTION_SWAP,
                      SAY(RULE_HARKONNEN_SPECIAL_KARAMA, "whose cards does Harkonnen take, and how many?"));
    EACH_IN_SET (faction, players_of(now(j)) & ~set_of(HARKONNEN)) {
        const FactionFacts *facts = facts_of(j, faction);
        for (int count = 1;
             count <= (facts->hand_known ? facts->hand.count : 1) && (given_answer(q) || may_take(j, count));
             count++)
            offer_terms(q, &(Terms){.faction = faction, .card_count = (int16_t)count});
    }
    accept_any(q);
    return &ask(q)->terms;
}

static void check_swap(Judgment *j, Faction victim, int count)
{
    const Rule rule = RULE_HARKONNEN_SPECIAL_KARAMA;
    if (!victim || victim == HARKONNEN || !taken_as_playing(j, victim))
        refuse(j, SAY(rule, "Harkonnen must name another faction in the game"));
    const FactionFacts *facts = facts_of(j, victim);
    const int most = facts->hand_known ? facts->hand.count : usual_hand_limit(now(j), victim) + 1;
    require(j, count > 0, SAY(rule, "Harkonnen must take at least one card; say how many"));
    require(j, count > most || may_take(j, count),
            SAY(rule, "Harkonnen may take up to {0} cards, not {1}", NUMBER(MOST_TO_TAKE), NUMBER(count)));
    require(j, count <= most,
            SAY(rule, "{0} [0:does|do] not hold {1} [1:card|cards]", FACTION(victim), NUMBER(count)));
    if (!facts->hand_known)
        assume(j, &facts->hand,
               NOTE("{0} [0:holds|hold] at least {1} [1:card|cards]", FACTION(victim), NUMBER(count)));
}

/* They stay out of the hand until some have been given back, since no list need then hold both. */
static List take_cards(Judgment *j, Faction victim, int count)
{
    const Rule rule = RULE_HARKONNEN_SPECIAL_KARAMA;
    const List *hand = &facts_of(j, victim)->hand;
    List taken = {0};
    for (int left = count; left > 0; left--) {
        const Card card =
            left == hand->count && !list_has(hand, CARD_UNKNOWN)
                ? hand->items[0]
                : random_card(j, victim,
                              SAY(rule, "which card does Harkonnen take unseen from {0}?", FACTION(victim)));
        remove_card(j, victim, card,
                    SAY(rule, "Harkonnen takes {0} from {1}",
                        secret(set_of(HARKONNEN) | set_of(victim), CARD(card)), FACTION(victim)));
        list_add(&taken, card);
    }
    return taken;
}

static List cards_to_give_back(Judgment *j, Faction victim, const List *taken)
{
    const List *hand = &facts_of(j, HARKONNEN)->hand;
    Ask *q = question(j, HARKONNEN, QUESTION_GIVE_BACK,
                      SAY(RULE_HARKONNEN_SPECIAL_KARAMA, "Harkonnen must give {0} {1} [1:card|cards]: which?",
                          FACTION(victim), NUMBER(taken->count)));
    offer_terms(q, &(Terms){.cards = *taken});
    for (int first = 0; first + taken->count <= hand->count; first++) {
        Terms example = {0};
        for (int i = 0; i < taken->count; i++)
            list_add(&example.cards, hand->items[first + i]);
        offer_terms(q, &example);
    }
    accept_any(q);
    return ask(q)->terms.cards;
}

static void exchange(Judgment *j, Faction victim, List kept, const List *returned)
{
    const Rule rule = RULE_HARKONNEN_SPECIAL_KARAMA;
    for (int i = 0; i < returned->count; i++) {
        const Card card = returned->items[i];
        if (list_remove(&kept, card))
            gain_card(j, HARKONNEN, card, UNDER(rule));
        else if (!known_to_hold(j, HARKONNEN, card) && list_remove(&kept, CARD_UNKNOWN))
            gain_card(j, HARKONNEN, CARD_UNKNOWN, UNDER(rule));
        give_card(j, HARKONNEN, victim, card, CITE(rule));
    }
    for (int i = 0; i < kept.count; i++)
        gain_card(j, HARKONNEN, kept.items[i], UNDER(rule));
}

void play_harkonnen_special_karama(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_HARKONNEN_SPECIAL_KARAMA;
    const Terms *claim = &special_karama_required(j, terms->by, rule)->terms;
    const Terms *swap = claim->faction ? claim : ask_for_victim(j);
    const Faction victim = swap->faction;
    check_swap(j, victim, swap->card_count);
    const List taken = take_cards(j, victim, swap->card_count);
    const List returned = cards_to_give_back(j, victim, &taken);
    require(j, returned.count == taken.count,
            SAY(rule, "Harkonnen took {0} [0:card|cards] and must give back as many, not {1}",
                NUMBER(taken.count), NUMBER(returned.count)));
    exchange(j, victim, taken, &returned);
    headline(j, NOTE("Harkonnen takes {0} [0:card|cards] from {1} and gives back as many",
                     NUMBER(taken.count), FACTION(victim)));
}

/* What can undo a traitor that Harkonnen has called: a Karama, in its ally's battle, or a Betrayal. */

bool harkonnen_call_stands(Judgment *j, const Side *side)
{
    const Rule rule = RULE_NEXUS_HARKONNEN_BETRAYAL;
    const Leader leader = side->foe->leader;
    if (side->faction != HARKONNEN && !advantage(j, HARKONNEN, RULE_HARKONNEN_ALLIANCE)) {
        say(j, SAY(RULE_HARKONNEN_ALLIANCE, "the call is void, and Harkonnen keeps the Traitor Card"));
        return false;
    }
    if (!betrayed(j, rule, true))
        return true;
    swap_traitor_card(j, HARKONNEN, leader, NO_LEADER,
                      SAY(rule,
                          "the call is cancelled: the card goes back into the Traitor Deck, and Harkonnen "
                          "will draw another in the Mentat Pause"));
    return_traitor(j, leader, UNDER(rule));
    FactionFacts *facts = &amend(j, UNDER(rule))->factions[HARKONNEN];
    list_remove(&facts->called_traitors, leader);
    facts->traitors_due++;
    return false;
}

void cite_harkonnen_call(Judgment *j, const Side *side, Faction caller)
{
    if (caller == HARKONNEN)
        say(j, UNDER(caller == side->faction ? rule_in_force(j, RULE_HARKONNEN_TRAITORS)
                                             : RULE_HARKONNEN_ALLIANCE));
}

/* Taking a leader captive, and letting captives go. */

/* A leader that the Harkonnen kill on capture lies face down, as if it had died twice. */
static void execute_leader(Judgment *j, Leader leader, const Say *why)
{
    send_to_tanks(j, leader, why);
    LeaderFacts *facts =
        &amend(j, UNDER(leader == LEADER_DUKE_VIDAL ? RULE_VIDAL_CAPTURE : RULE_HARKONNEN_CAPTURE_KILL))
             ->leaders[leader];
    facts->face_down = true;
    facts->executed = leader != LEADER_DUKE_VIDAL && !in_variant(j);
    facts->deaths = (int16_t)deaths_of(j, leader);
}

/* Into the Harkonnen's hands, and back to the faction that it was taken from; Duke Vidal goes aside. */
static void capture_leader(Judgment *j, Leader leader, const Say *why)
{
    const bool ghola = is_ghola(j, leader);
    LeaderFacts *facts = &amend(j, why)->leaders[leader];
    facts->held_by = HARKONNEN;
    facts->previous_holder = ghola ? TLEILAXU : NO_FACTION;
    if (leader != LEADER_DUKE_VIDAL)
        return;
    facts = &amend(j, UNDER(RULE_VIDAL_CAPTURE))->leaders[leader];
    facts->on_loan = false;
    facts->gained_by = CUSTODY_CAPTURE;
}

static void return_captive(Judgment *j, Leader leader, const Say *why)
{
    if (leader == LEADER_DUKE_VIDAL) {
        release_captive_vidal(j);
        return;
    }
    const bool ghola = is_ghola(j, leader);
    const FactionSet informed = captive_known_to(now(j), leader);
    if (!ghola)
        keep_revival_open(j, leader_info(leader)->faction);
    LeaderFacts *facts = &amend(j, why)->leaders[leader];
    facts->held_by = ghola ? TLEILAXU : NO_FACTION;
    facts->previous_holder = NO_FACTION;
    if (ghola)
        say(j, privately(informed, SAY(RULE_TLEILAXU_GHOLAS_CUSTODY,
                                       "as a ghola, {0} goes back to the Tleilaxu", LEADER(leader))));
}

static bool harkonnen_is_leaderless(Judgment *j)
{
    bool any_ghola = false, any_captive = false;
    EACH_OF_FIVE (leader, HARKONNEN) {
        if (!is_dead(j, leader) && !is_ghola(j, leader))
            return false;
        any_ghola |= !is_dead(j, leader);
    }
    EACH_LEADER (leader) {
        any_captive |= is_captive(j, leader);
    }
    if (!any_ghola || !any_captive || reading(j, RULING_CAPTIVES_AND_GHOLAS) == READING_GHOLAS_COUNT)
        return true;
    say(j, SAY(RULE_HARKONNEN_CAPTIVES_RELEASED,
               "a Harkonnen leader lives on as a ghola, so no captive is released"));
    return false;
}

/* A skilled leader is seen to go, with its card. */
static Arg captive_name(Judgment *j, Leader leader, FactionSet informed)
{
    return leader_facts(j, leader)->skill ? LEADER(leader) : secret(informed, LEADER(leader));
}

void release_captives_if_leaderless(Judgment *j)
{
    if (!harkonnen_is_leaderless(j))
        return;
    EACH_LEADER (leader) {
        if (!is_captive(j, leader))
            continue;
        say(j, SAY(RULE_HARKONNEN_CAPTIVES_RELEASED,
                   "Harkonnen has lost all five of its leaders, so {0} is released",
                   captive_name(j, leader, captive_known_to(now(j), leader))));
        return_captive(j, leader, UNDER(RULE_HARKONNEN_CAPTIVES_RELEASED));
    }
}

bool require_no_captive(Judgment *j, Leader leader, Rule rule)
{
    return require(j, !is_captive(j, leader),
                   privately(captive_known_to(now(j), leader),
                             SAY(RULES(RULE_HARKONNEN_CAPTIVES_AND_REVIVAL, rule),
                                 "{0} is a living captive, and not in the Tanks", LEADER(leader))));
}

/* Capturing a leader after a win, and giving back a captive who has fought. */

enum { SPICE_FOR_KILLING = 2 };

static List capturable(const Judgment *j, const Battle *battle)
{
    const List living = living_leaders(j, battle->loser->faction);
    List found = {0};
    for (int i = 0; i < living.count; i++) {
        const Territory tied = now(j)->leaders[living.items[i]].fought_in;
        if (living.items[i] != LEADER_AUDITOR && (!tied || tied == battle->territory))
            list_add(&found, living.items[i]);
    }
    return found;
}

/* Whether the winner's leader is a captive who would now go back to the loser. */
static bool beat_own_faction(const Judgment *j, const Battle *battle)
{
    const Leader leader = battle->winner->leader;
    return has_disc(battle->winner) && leader != LEADER_DUKE_VIDAL && is_captive(j, leader) &&
           (is_ghola(j, leader) ? TLEILAXU : leader_info(leader)->faction) == battle->loser->faction;
}

/* Two leaders change hands as the battle ends, and it is not said whether before the draw or after. */
static List leaders_in_draw(Judgment *j, Battle *battle)
{
    if (beat_own_faction(j, battle) && reading(j, RULING_CAPTIVE_RECAPTURE) == READING_RETURNED_FIRST)
        return_used_captive(j, battle, battle->winner);
    List leaders = capturable(j, battle);
    if (battle->loser->leader == LEADER_DUKE_VIDAL && list_has(&leaders, LEADER_DUKE_VIDAL) &&
        vidal_serves_one_battle(j) &&
        reading(j, RULING_VIDAL_CAPTURE_AFTER_BATTLE) == READING_SET_ASIDE_FIRST) {
        say(j, SAY(RULE_VIDAL_CAPTURE, "Duke Vidal has had his one battle, and is not in the draw"));
        list_remove(&leaders, LEADER_DUKE_VIDAL);
    }
    return leaders;
}

static Reply ask_fate(Judgment *j, const Say *text, bool drawn)
{
    Ask *q = question(j, HARKONNEN, QUESTION_CAPTURE, text);
    offer(q, REPLY_KEEP);
    offer(q, REPLY_KILL);
    if (!drawn) {
        offer(q, REPLY_DRAW);
        offer(q, REPLY_PASS);
    }
    return ask(q)->word;
}

static Leader draw_leader(Judgment *j, Faction loser, const List *leaders)
{
    const Rule rule = RULE_HARKONNEN_CAPTURE;
    Ask *q = question(j, NO_FACTION, QUESTION_CHANCE_LEADER,
                      privately(set_of(HARKONNEN) | set_of(loser),
                                SAY(rule, "which of {0's} leaders does Harkonnen draw?", FACTION(loser))));
    offer_each(q, leaders->items, leaders->count);
    forbid_value(q, LEADER_AUDITOR, SAY(RULES(rule, RULE_CHOAM_AUDITOR), "the Auditor is never captured"));
    const Answer *named = peek_claim(j, NO_FACTION, QUESTION_CHANCE_LEADER);
    if (named && !list_has(leaders, named->terms.leader))
        forbid_value(
            q, named->terms.leader,
            SAY(rule,
                "{0} is not in the draw, which is among {1's} living leaders who have not fought elsewhere",
                LEADER(named->terms.leader), FACTION(loser)));
    return ask(q)->terms.leader;
}

static void take_leader(Judgment *j, Faction loser, Leader leader, Reply fate)
{
    const FactionSet informed = set_of(HARKONNEN) | set_of(loser);
    const Arg name = secret(informed, LEADER(leader));
    if (fate == REPLY_DRAW)
        fate = ask_fate(j, SAY(RULE_HARKONNEN_CAPTURE, "does Harkonnen keep {0}, or kill for 2 spice?", name),
                        true);
    if (fate == REPLY_KILL) {
        execute_leader(j, leader,
                       SAY(RULES(RULE_HARKONNEN_CAPTURE, RULE_HARKONNEN_CAPTURE_KILL),
                           "Harkonnen captures and kills {0}, who lies face down in the Tanks", name));
        pay(j, BANK, HARKONNEN, SPICE_FOR_KILLING, CITE(RULE_HARKONNEN_CAPTURE_KILL));
        return;
    }
    capture_leader(j, leader,
                   SAY(RULES(RULE_HARKONNEN_CAPTURE, RULE_HARKONNEN_CAPTIVE),
                       "Harkonnen captures {0} from {1}, to use in one battle",
                       captive_name(j, leader, informed), FACTION(loser)));
    if (now(j)->leaders[leader].skill)
        say(j, SAY(RULE_LEADER_SKILLS_CAPTURE, "the skill card goes with the captive, for all to see"));
    spice_banker_leaves(j, leader, HARKONNEN);
    release_captives_if_leaderless(j);
}

static bool has_chance_to_capture(Judgment *j, const Battle *battle)
{
    const Rule rule = RULE_HARKONNEN_CAPTURE;
    if (!battle->winner || battle->winner->faction != HARKONNEN) {
        const bool for_ally = battle->winner && battle->winner->caller == HARKONNEN;
        rule_out(j, HARKONNEN, QUESTION_CAPTURE, NO_FACTION,
                 SAY(RULES(rule, for_ally ? RULE_HARKONNEN_ALLIANCE : NO_RULE),
                     "Harkonnen captures a leader only after a battle that it wins itself"));
        return false;
    }
    if (!advanced(j)) {
        rule_out(j, HARKONNEN, QUESTION_CAPTURE, NO_FACTION,
                 SAY(RULES(rule, RULE_TURN_ADVANCED_GAME), "capturing leaders belongs to the Advanced game"));
        return false;
    }
    return true;
}

void harkonnen_capture(Judgment *j, Battle *battle)
{
    const Rule rule = RULE_HARKONNEN_CAPTURE;
    const bool passes = !peek_claim(j, HARKONNEN, QUESTION_CAPTURE);
    if (!has_chance_to_capture(j, battle) || (passes && withheld(j, HARKONNEN, QUESTION_CAPTURE))) {
        waive(j, rule);
        return;
    }
    const Faction loser = battle->loser->faction;
    const List leaders = leaders_in_draw(j, battle);
    if (!leaders.count) {
        decline(j, HARKONNEN, QUESTION_CAPTURE, NO_FACTION,
                SAY(rule, "{0} [0:has|have] no leader that Harkonnen could capture", FACTION(loser)));
        waive(j, rule);
        return;
    }
    if (!advantage(j, HARKONNEN, rule)) {
        say(j, SAY(rule, "no leader is captured"));
        moot(j, HARKONNEN, QUESTION_CAPTURE);
        return;
    }
    const Reply fate = ask_fate(
        j, SAY(rule, "does Harkonnen draw one of {0's} leaders, to keep or to kill?", FACTION(loser)), false);
    if (fate != REPLY_PASS)
        take_leader(j, loser, draw_leader(j, loser, &leaders), fate);
}

void return_used_captive(Judgment *j, const Battle *battle, Side *side)
{
    const Rule rule = RULE_HARKONNEN_CAPTIVE;
    if (side->faction != HARKONNEN || side->captive_returned || !has_disc(side) ||
        !is_captive(j, side->leader))
        return;
    if (battle->ending == ENDING_TRAITOR && reading(j, RULING_CAPTIVE_AFTER_TRAITOR_WIN) == READING_KEPT) {
        say(j, SAY(rule, "a win by treachery does not use up a captive, so Harkonnen keeps {0}",
                   LEADER(side->leader)));
        return;
    }
    say(j, SAY(rule, "the captive {0} has had one battle, and is given back", LEADER(side->leader)));
    return_captive(j, side->leader, UNDER(rule));
    side->captive_returned = true;
}

/* Moritani, but for placing and revealing its Terror tokens. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"
#include "rules/phases/mentat_pause/powers.h"
#include "rules/phases/setup/powers.h"
#include "rules/phases/setup/setup.h"

/* What Moritani starts with. */

static bool is_empty(const Judgment *j, Territory territory)
{
    return !factions_in(now(j), territory);
}

void place_moritani_forces(Judgment *j)
{
    start_in(j, MORITANI,
             choose_start(j, MORITANI, is_empty, RULE_MORITANI_SETUP, "a territory that holds no forces"),
             regulars(faction_info(MORITANI)->forces_to_place), RULE_MORITANI_SETUP);
}

void fill_terror_supply(Judgment *j)
{
    FactionFacts *facts =
        &amend(j, SAY(RULE_MORITANI_SETUP, "Moritani hides its 6 Terror tokens in its supply"))
             ->factions[MORITANI];
    facts->terror_supply_known = true;
    for (int token = 1; token < TERROR_UNKNOWN; token++)
        list_add(&facts->terror_supply, (Id)token);
}

/* What Moritani and its ally do after a defeat. */

static List ordered_cards(Judgment *j, const Side *opponent, List *played, const List *named)
{
    List found = {0};
    for (int i = 0; i < named->count; i++) {
        const Card card = matching_card(played, named->items[i]);
        if (!list_remove(played, card))
            refuse(j, SAY(RULE_MORITANI_SPECIAL_KARAMA,
                          "{0} is not among {1's} played cards that are left to name", CARD(named->items[i]),
                          FACTION(opponent->faction)));
        list_add(&found, card);
    }
    return found;
}

CardOrders moritani_special_karama(Judgment *j, Battle *battle)
{
    const Rule rule = RULE_MORITANI_SPECIAL_KARAMA;
    const Side *side = side_led_by(battle, MORITANI);
    CardOrders orders = {0};
    if (!side || side == battle->winner) {
        rule_out(j, MORITANI, QUESTION_SPECIAL_KARAMA, NO_FACTION,
                 SAY(rule, "Moritani's special Karama is for a battle that it has fought and lost"));
        return orders;
    }
    const Answer *answer = special_karama(j, MORITANI, rule);
    if (!answer)
        return orders;
    if (!answer->terms.must_keep.count && !answer->terms.must_discard.count)
        bad_case(j, answer, NOTE("Moritani's special Karama names no card"),
                 "write `{keep: [CARDS], discard: [CARDS]}`");
    List played = side->foe->cards;
    orders.keep = ordered_cards(j, side->foe, &played, &answer->terms.must_keep);
    orders.discard = ordered_cards(j, side->foe, &played, &answer->terms.must_discard);
    for (int i = 0; i < orders.keep.count; i++)
        require(j,
                victor_may_keep(j, side->foe, orders.keep.items[i]) ||
                    reading(j, RULING_MORITANI_KARAMA_SPENT_CARD) == READING_ANY_CARD,
                SAY(rule, "Moritani cannot make {0} keep {1}, which even a winner must discard",
                    FACTION(side->foe->faction), CARD(orders.keep.items[i])));
    return orders;
}

static bool loser_may_keep(Judgment *j, const Side *side, Card card)
{
    return winner_may_keep(j, side, card) ||
           (side->foe->caller && caller_may_keep(j, card) &&
            reading(j, RULING_MORITANI_KEEP_AFTER_TRAITOR) == READING_AS_CALLER);
}

static Card choose_card_to_keep(Judgment *j, const Side *side, Rule rule)
{
    const Answer *named = peek_claim(j, side->faction, QUESTION_KEEP);
    const Card wanted = named ? matching_card(&side->cards, named->terms.card) : NO_CARD;
    Ask *q =
        question(j, side->faction, QUESTION_KEEP,
                 SAY(rule, "which of {0:its} played cards [0:does|do] {0} keep?", FACTION(side->faction)));
    if (named && !wanted)
        refuse(j, SAY(rule, "{0} cannot keep {1}, which was not in {0:its} plan", FACTION(side->faction),
                      CARD(named->terms.card)));
    bool any_to_keep = false;
    for (int i = 0; i < side->cards.count; i++) {
        const Card card = side->cards.items[i];
        const bool keepable = loser_may_keep(j, side, card);
        any_to_keep |= keepable;
        if (keepable)
            offer_value(q, named && card == wanted ? named->terms.card : card);
        else
            forbid_value(q, card,
                         SAY(rule, "{0} cannot keep {1}, which even a winner must discard",
                             FACTION(side->faction), CARD(card)));
    }
    /* Playing the Nexus Card is already the decision to keep something. */
    if (rule == RULE_MORITANI_ALLIANCE || !any_to_keep)
        offer(q, REPLY_PASS);
    return matching_card(&side->cards, ask(q)->terms.card);
}

Card card_saved_by_moritani(Judgment *j, const Battle *battle, const Side *side)
{
    const bool as_ally = allied(j, side->faction, MORITANI);
    const Rule rule = as_ally ? RULE_MORITANI_ALLIANCE : RULE_NEXUS_MORITANI_SECRET_ALLY;
    if (!side->cards.count || (!as_ally && !nexus_is_claimed(j, side->faction, rule)))
        return NO_CARD;
    if (!battle->winner) {
        decline(j, side->faction, QUESTION_KEEP, NO_FACTION,
                SAY(rule, "nobody won, so {0} can keep no card", FACTION(side->faction)));
        return NO_CARD;
    }
    if (!as_ally && !nexus_played(j, side->faction, rule))
        return NO_CARD;
    const Card card = choose_card_to_keep(j, side, rule);
    if (!card)
        waive(j, rule);
    if (!card || (as_ally && !advantage(j, MORITANI, rule)))
        return NO_CARD;
    say(j, SAY(rule, "although beaten, {0} [0:keeps|keep] {1}", FACTION(side->faction), CARD(card)));
    return card;
}

void moritani_calls_traitor(Judgment *j, Faction caller)
{
    if (caller == MORITANI && !facts_of(j, MORITANI)->assassinate_lost && advanced(j))
        amend(j, SAY(RULE_MORITANI_ASSASSINATE_LIMITS,
                     "by calling a traitor Moritani loses Assassinate Leaders for good"))
            ->factions[MORITANI]
            .assassinate_lost = true;
}

static const char *obstacle_in(const Battle *battle)
{
    if (!battle->loser || battle->loser->faction != MORITANI)
        return "Moritani can assassinate only after losing a battle to another faction";
    if (battle->ending == ENDING_TRAITOR)
        return "a traitor was called, so Moritani cannot assassinate";
    if (!has_disc(battle->winner) || battle->winner->leader_died)
        return "the winner has no surviving leader disc in the battle, so Moritani cannot assassinate";
    return NULL;
}

static bool may_assassinate(Judgment *j, const Battle *battle)
{
    const Rule rule = RULE_MORITANI_ASSASSINATE, limits = RULE_MORITANI_ASSASSINATE_LIMITS;
    const FactionFacts *facts = facts_of(j, MORITANI);
    const bool beaten = battle->loser && battle->loser->faction == MORITANI;
    if (!beaten)
        rule_out(j, MORITANI, QUESTION_ASSASSINATE, NO_FACTION, SAY(rule, obstacle_in(battle)));
    else if (!advanced(j))
        rule_out(
            j, MORITANI, QUESTION_ASSASSINATE, NO_FACTION,
            SAY(RULES(rule, RULE_TURN_ADVANCED_GAME), "Assassinate Leaders belongs to the Advanced game"));
    else if (facts->assassinate_lost)
        decline(j, MORITANI, QUESTION_ASSASSINATE, NO_FACTION,
                SAY(limits, "Moritani has called a traitor, and so can no longer assassinate"));
    else if (list_has(&facts->assassinated, battle->winner->faction))
        decline(j, MORITANI, QUESTION_ASSASSINATE, NO_FACTION,
                SAY(limits, "Moritani has already used Assassinate Leaders against {0}",
                    FACTION(battle->winner->faction)));
    else if (battle->ending == ENDING_TRAITOR)
        prohibit(j, MORITANI, QUESTION_ASSASSINATE, SAY(rule, obstacle_in(battle)));
    else if (obstacle_in(battle))
        decline(j, MORITANI, QUESTION_ASSASSINATE, NO_FACTION, SAY(rule, obstacle_in(battle)));
    else
        return true;
    return false;
}

/* A captive or a ghola belongs to one faction and serves another. */
static bool is_leader_of(Judgment *j, Leader leader, Faction winner)
{
    const Faction own = leader_info(leader)->faction;
    const bool away = !is_dead(j, leader) && (is_captive(j, leader) || is_ghola(j, leader));
    const bool serves_winner = away ? leader_holder(now(j), leader) == winner : own == winner;
    const Answer *named = peek_claim(j, MORITANI, QUESTION_ASSASSINATE);
    const bool in_mind = named ? named->terms.leader == leader : might_hold_traitor(j, MORITANI, leader);
    if (serves_winner == (own == winner) || own == MORITANI || !in_mind)
        return own == winner;
    const bool by_faction = reading(j, RULING_ASSASSINATE_CAPTIVE) == READING_BY_FACTION;
    /* The step carries the ruling, which would tell of both the captive and Moritani's Traitor Card. */
    if (is_captive(j, leader))
        say(j, privately(0, SAY(RULE_MORITANI_ASSASSINATE, "the captive {0} counts as a leader of {1}",
                                LEADER(leader), FACTION(by_faction ? own : leader_holder(now(j), leader)))));
    return by_faction ? own == winner : serves_winner;
}

static Leader choose_victim(Judgment *j, const Side *winner)
{
    const Rule rule = RULE_MORITANI_ASSASSINATE;
    Ask *q = question(j, MORITANI, QUESTION_ASSASSINATE,
                      SAY(rule, "does Moritani show the Traitor Card of another of {0's} leaders?",
                          FACTION(winner->faction)));
    EACH_LEADER (leader) {
        if (!leader_is_in_game(j, leader) || !is_leader_of(j, leader, winner->faction))
            forbid_value(q, leader,
                         SAY(rule, "{0} is not a leader of {1}", LEADER(leader), FACTION(winner->faction)));
        else if (leader == winner->leader)
            forbid_value(q, leader,
                         SAY(rule, "the target must be a leader other than {0}, who won", LEADER(leader)));
        else if (!leader_info(leader)->traitor_card || !might_hold_traitor(j, MORITANI, leader))
            forbid_value(q, leader,
                         SAY(rule, "Moritani does not hold a Traitor Card for {0}", LEADER(leader)));
        else
            offer_value(q, leader);
    }
    offer(q, REPLY_PASS);
    insist(q);
    return ask(q)->terms.leader;
}

void moritani_assassinate(Judgment *j, Battle *battle)
{
    const Rule rule = RULE_MORITANI_ASSASSINATE;
    const Leader victim = may_assassinate(j, battle) ? choose_victim(j, battle->winner) : NO_LEADER;
    if (!victim)
        return;
    if (!is_known_traitor(j, MORITANI, victim))
        assume(j, &facts_of(j, MORITANI)->traitors,
               NOTE("Moritani holds the Traitor Card for {0}", LEADER(victim)));
    swap_traitor_card(j, MORITANI, victim, victim,
                      SAY(rule, "Moritani shows the Traitor Card for {0}", LEADER(victim)));
    if (is_dead(j, victim)) {
        say(j, SAY(rule, "{0} is in the Tanks already, so nothing is paid", LEADER(victim)));
    } else {
        kill_leader(j, victim, SAY(rule, "{0} is assassinated", LEADER(victim)));
        pay(j, BANK, MORITANI, leader_value(victim),
            CITE(rule, victim == LEADER_ZOAL ? RULE_TLEILAXU_ZOAL : NO_RULE));
        headline(j, NOTE("Moritani assassinates {0}", LEADER(victim)));
    }
    FactionFacts *facts =
        &amend(j, SAY(RULE_MORITANI_ASSASSINATE_LIMITS,
                      "that was its one use against {0}; the card is replaced in the Mentat Pause",
                      FACTION(battle->winner->faction)))
             ->factions[MORITANI];
    list_include(&facts->assassinated, battle->winner->faction);
    list_include(&facts->traitors_set_aside, victim);
    facts->traitor_owed = true;
}

/* Moritani's new traitor, after it has used Assassinate Leaders. */

/* Where the position does not say which card was shown, it is one of a faction that has been hit. */
static Leader card_shown(const Judgment *j)
{
    const FactionFacts *facts = facts_of(j, MORITANI);
    Leader likely = facts->traitors.count == 1 ? facts->traitors.items[0] : NO_LEADER;
    for (int i = 0; i < facts->traitors.count; i++) {
        const Leader card = facts->traitors.items[i];
        if (list_has(&facts->traitors_set_aside, card))
            return card;
        if (list_has(&facts->assassinated, leader_info(card)->faction))
            likely = card;
    }
    return likely;
}

void moritani_replaces_traitor(Judgment *j)
{
    const Rule rule = RULE_MORITANI_ASSASSINATE_REPLACEMENT;
    if (!facts_of(j, MORITANI)->traitor_owed)
        return;
    const Leader shown = card_shown(j);
    FactionFacts *facts = &amend(j, SAY(RULES(rule, RULE_EXPANSION_TURN_MENTAT_PAUSE),
                                        "Moritani lays the Traitor Card that it showed face up, out of play"))
                               ->factions[MORITANI];
    facts->traitor_owed = false;
    if (list_remove(&facts->traitors, shown) && shown != LEADER_UNKNOWN)
        list_include(&facts->traitors_set_aside, shown);
    deal_traitor(j, MORITANI, rule);
}

/* Atomics lowers the hand limit of Moritani and its ally. */

static bool atomics_went_off(const Judgment *j)
{
    EACH_PLACE (place) {
        if (now(j)->board[place].aftermath)
            return true;
    }
    return facts_of(j, MORITANI)->atomics_known;
}

bool suffers_atomics(Judgment *j, Faction faction)
{
    const FactionFacts *moritani = facts_of(j, MORITANI);
    const bool allied_now = allied(j, faction, MORITANI);
    const bool allied_then = moritani->atomics_known ? moritani->atomics.ally == faction : allied_now;
    const bool unconcerned = moritani->atomics_known && faction != MORITANI && !allied_now && !allied_then;
    if (unconcerned || !is_playing(now(j), MORITANI) || !atomics_went_off(j))
        return false;
    if (faction == MORITANI)
        return true;
    if (reading(j, RULING_ATOMICS_ALLY_HAND_LIMIT) == READING_CURRENT_ALLY)
        return allied_now;
    if (!moritani->atomics_known)
        assume(j, &moritani->atomics,
               NOTE(allied_then ? "{0} [0:was|were] Moritani's ally when Atomics went off"
                                : "{0} [0:was|were] not Moritani's ally when Atomics went off",
                    FACTION(faction)));
    return allied_then;
}

static void discard_for_atomics(Judgment *j, Faction faction)
{
    const Rule rule = RULE_MORITANI_ATOMICS_HAND_LIMIT;
    if (!faction || !holds_more_than(j, faction, usual_hand_limit(now(j), faction) - 1))
        return;
    while (suffers_atomics(j, faction) && excess_cards(j, faction) > 0) {
        const Card card = random_card(
            j, faction, SAY(rule, "which card [0:does|do] {0} lose at random?", FACTION(faction)));
        discard_unplayed(j, faction, card,
                         SAY(rule, "Atomics has cut {0's} hand limit to {1}, so {2} is discarded at random",
                             FACTION(faction), NUMBER(hand_limit(j, faction)), CARD(card)));
    }
}

void enforce_atomics_limit(Judgment *j)
{
    if (!atomics_went_off(j))
        return;
    discard_for_atomics(j, MORITANI);
    discard_for_atomics(j, ally(j, MORITANI));
}

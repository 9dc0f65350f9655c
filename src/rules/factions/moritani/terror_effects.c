/* What each Terror token does when it is revealed. */
#include "rules/entry/passage.h"
#include "rules/entry/tokens.h"
#include "rules/factions/moritani/parts.h"
#include "rules/phases/mentat_pause/powers.h"
#include "rules/phases/movement/access.h"
#include "rules/rules.h"

/* Extortion, from its revealing to the Mentat Pause. */

enum { EXTORTED = 5, RANSOM = 3 };

static void reveal_extortion(Judgment *j)
{
    const Rule rule = RULE_MORITANI_TERROR_EXTORTION;
    pay_in_front_of_shield(
        j, BANK, MORITANI, EXTORTED,
        SAY(rule,
            "the Bank puts {0} spice in front of Moritani's shield, where it waits with the token "
            "for the Mentat Pause",
            NUMBER(EXTORTED)));
    amend(j, UNDER(rule))->factions[MORITANI].extortion_pending = true;
    headline(j, NOTE("Moritani's Extortion puts {0} spice in front of its shield", NUMBER(EXTORTED)));
}

static void collect_extorted_spice(Judgment *j)
{
    const Rule rule = RULE_MORITANI_TERROR_EXTORTION;
    if (facts_of(j, MORITANI)->spice_pending < EXTORTED)
        return;
    pay(j, BANK, MORITANI, EXTORTED,
        SAY(rule, "Moritani collects the {0} spice of its Extortion", NUMBER(EXTORTED)));
    return_to_bank(j, MORITANI, IN_FRONT_OF_SHIELD, EXTORTED, UNDER(rule));
}

static bool would_pay(Judgment *j, Faction faction)
{
    const Rule rule = RULE_MORITANI_EXTORTION_RETURN;
    const FactionFacts *facts = facts_of(j, faction);
    const Say *text = SAY(rule, "[0:does|do] {0} pay Moritani {1} spice to put Extortion out of the game?",
                          FACTION(faction), NUMBER(RANSOM));
    if (facts->spice_known && facts->spice < RANSOM) {
        rule_out(j, faction, QUESTION_EXTORTION, NO_FACTION,
                 SAY(rule, "{0} [0:lacks|lack] the {1} spice to buy off Extortion", FACTION(faction),
                     NUMBER(RANSOM)));
        feign_question(j, faction, QUESTION_EXTORTION, text);
        return false;
    }
    return wishes(j, faction, QUESTION_EXTORTION, NO_FACTION, REPLY_PAY, text);
}

/* Where the storm order is not known all are asked, and it is needed only if several would pay. */
static Faction first_to_pay(Judgment *j)
{
    const bool itself = peek_claim(j, MORITANI, QUESTION_EXTORTION) &&
                        reading(j, RULING_EXTORTION_OWN_PAYMENT) == READING_ALLOWED;
    const FactionSet others = players_of(now(j)) & (FactionSet)~set_of(itself ? NO_FACTION : MORITANI);
    const List stated = storm_order_of(now(j));
    bool ordered = (set_from_list(&stated) & others) == others;
    EACH_IN_SET (faction, others)
        ordered |= peek_claim(j, faction, QUESTION_TURN_ORDER) != NULL;
    const List asked = ordered ? sapho_reorders(j, in_storm_order(j, others), "in answering Extortion")
                               : set_as_list(others);
    if (!now(j)->players_known && !now(j)->order.count)
        assume(j, &now(j)->players, NOTE("no faction that the case leaves out would buy off Extortion"));
    if (!itself)
        rule_out(
            j, MORITANI, QUESTION_EXTORTION, NO_FACTION,
            SAY(RULE_MORITANI_EXTORTION_RETURN, "only another faction can buy off Moritani's Extortion"));
    FactionSet willing = 0;
    for (int i = 0; i < asked.count && !(ordered && willing); i++)
        if (would_pay(j, asked.items[i]))
            willing |= set_of(asked.items[i]);
    return in_storm_order(j, willing).items[0];
}

bool extortion_is_bought_off(Judgment *j)
{
    const Rule rule = RULE_MORITANI_EXTORTION_RETURN;
    collect_extorted_spice(j);
    const Faction payer = first_to_pay(j);
    if (payer == MORITANI)
        say(j, SAY(rule, "Moritani pays itself, which puts Extortion out of the game"));
    else if (payer)
        make_payment(j, WAY_BUYING_OFF, payer, MORITANI, RANSOM,
                     SAY(rule, "{0} [0:pays|pay] Moritani {1} spice, which puts Extortion out of the game",
                         FACTION(payer), NUMBER(RANSOM)));
    else
        say(j, SAY(rule, "nobody pays {0} spice, so Extortion returns to Moritani's supply", NUMBER(RANSOM)));
    FactionFacts *moritani = &amend(j, UNDER(rule))->factions[MORITANI];
    moritani->extortion_pending = false;
    if (!payer && moritani->terror_supply_known)
        list_include(&moritani->terror_supply, TERROR_EXTORTION);
    return payer != NO_FACTION;
}

void settle_extortion(Judgment *j)
{
    if (facts_of(j, MORITANI)->extortion_pending)
        extortion_is_bought_off(j);
}

enum { SNEAK_ATTACK_FORCES = 5 };

static List leaders_in_draw(Judgment *j, Faction victim)
{
    const List held = living_leaders(j, victim);
    List own_held = {0};
    for (int i = 0; i < held.count; i++)
        if (leader_info(held.items[i])->faction == victim && held.items[i] != LEADER_DUKE_VIDAL)
            list_add(&own_held, held.items[i]);
    List own = own_held;
    EACH_OF_FIVE (leader, victim) {
        if (!is_dead(j, leader) && leader_holder(now(j), leader) != victim)
            list_add(&own, leader);
    }
    if (own_held.count == held.count && own.count == held.count)
        return held;
    const Reading pool = reading(j, RULING_ASSASSINATION_TOKEN_DRAW);
    return pool == READING_ALL_HELD ? held : pool == READING_OWN_HELD ? own_held : own;
}

static void assassination(Judgment *j, Faction victim)
{
    const Rule rule = RULE_MORITANI_TERROR_ASSASSINATION;
    const List leaders = leaders_in_draw(j, victim);
    if (!leaders.count) {
        say(j, SAY(rule, "{0} [0:has|have] no living leader, so the token is spent for nothing",
                   FACTION(victim)));
        return;
    }
    Ask *q = question(j, NO_FACTION, QUESTION_CHANCE_LEADER,
                      SAY(rule, "which of {0's} living leaders is drawn?", FACTION(victim)));
    offer_each(q, leaders.items, leaders.count);
    const Answer *named = peek_claim(j, NO_FACTION, QUESTION_CHANCE_LEADER);
    if (named && !list_has(&leaders, named->terms.leader))
        forbid_value(q, named->terms.leader,
                     SAY(rule, "{0} is not among the living leaders of {1} that are in the draw",
                         LEADER(named->terms.leader), FACTION(victim)));
    const Leader leader = ask(q)->terms.leader;
    kill_leader(
        j, leader,
        SAY(rule, "{0} is drawn from {1's} leaders and goes to the Tanks", LEADER(leader), FACTION(victim)));
    pay(j, BANK, MORITANI, leader_value(leader),
        SAY(rule, "the Bank pays Moritani {0} spice for {1}", NUMBER(leader_value(leader)), LEADER(leader)));
    headline(j,
             NOTE("Moritani assassinates {0} for {1} spice", LEADER(leader), NUMBER(leader_value(leader))));
}

static void atomics(Judgment *j, const Arrival *arrival)
{
    const Rule rule = RULE_MORITANI_TERROR_ATOMICS;
    const Territory territory = arrival->territory;
    const Faction partner = ally(j, MORITANI);
    reveal_no_field_in(j, territory, rule);
    EACH_FACTION (faction) {
        if (kill_all_forces(j, faction, territory, CITE(rule)).advisors)
            say(j, UNDER(RULE_BENE_GESSERIT_ADVISOR_LOSSES));
    }
    say(j, SAY(RULE_ENTRY_NO_REFUND, "{0's} entry stays used, and nothing paid for it comes back",
               FACTION(arrival->entry.by)));
    return_ambassador(j, territory, rule);
    terror_survives(j, territory);
    amend(j, SAY(RULES(rule, RULE_MORITANI_AFTERMATH),
                 "the Aftermath now lies in {0}, and nobody may ship there again", TERRITORY(territory)))
        ->board[whole_of(territory)]
        .aftermath = true;
    FactionFacts *moritani =
        &amend(j, SAY(RULE_MORITANI_ATOMICS_HAND_LIMIT, "from now on {0} may hold one Treachery Card fewer",
                      FACTIONS(set_of(MORITANI) | set_of(partner))))
             ->factions[MORITANI];
    moritani->atomics.turn = now(j)->turn;
    moritani->atomics.ally = partner;
    moritani->atomics_known = true;
    enforce_atomics_limit(j);
    headline(j, NOTE("Moritani's Atomics destroys every force in {0}", TERRITORY(territory)));
}

static void robbery(Judgment *j, Faction victim)
{
    const Rule rule = RULE_MORITANI_TERROR_ROBBERY;
    Ask *q = question(
        j, MORITANI, QUESTION_ROBBERY,
        SAY(rule, "does Moritani take half of {0's} spice, or the top Treachery Card?", FACTION(victim)));
    offer(q, REPLY_SPICE);
    offer(q, REPLY_CARD);
    if (ask(q)->word == REPLY_CARD) {
        draw_card(j, MORITANI, rule);
        discard_to_limit(j, MORITANI, rule);
        headline(j, NOTE("Moritani's Robbery takes a card from the deck"));
        return;
    }
    const int held = spice_of(j, victim), loot = (held + 1) / 2;
    const FactionSet both = set_of(MORITANI) | set_of(victim);
    Payment robbed = {.way = WAY_ROBBERY, .by = victim, .seen_by = both};
    pay_part(j, &robbed, victim, MORITANI, loot,
             SAY(rule, "Moritani takes half of {0's} {1} spice, rounded up: {2}", FACTION(victim),
                 secret(set_of(victim), NUMBER(held)), secret(both, NUMBER(loot))));
    close_payment(j, &robbed);
    headline(j, NOTE("Moritani robs {0} of {1} spice", FACTION(victim), secret(both, NUMBER(loot))));
}

static void hand_over_card(Judgment *j, Faction victim)
{
    const Rule rule = RULE_MORITANI_TERROR_SABOTAGE;
    const FactionFacts *moritani = facts_of(j, MORITANI);
    if (moritani->hand_known && !moritani->hand.count) {
        rule_out(j, MORITANI, QUESTION_GIVE, NO_FACTION, SAY(rule, "Moritani has no card to give"));
        return;
    }
    Ask *q = question(j, MORITANI, QUESTION_GIVE,
                      SAY(rule, "does Moritani hand {0} one of its own cards?", FACTION(victim)));
    offer_each(q, moritani->hand.items, moritani->hand.count);
    if (!moritani->hand_known)
        offer_value(q, CARD_UNKNOWN);
    if (!moritani->hand_known || peek_claim(j, MORITANI, QUESTION_GIVE))
        accept_any(q);
    offer(q, REPLY_PASS);
    const Answer *answer = ask(q);
    if (answer->word == REPLY_PASS)
        say(j, SAY(rule, "Moritani hands over no card"));
    else
        give_card(j, MORITANI, victim, answer->terms.card, CITE(rule));
}

static void sabotage(Judgment *j, Faction victim)
{
    const Rule rule = RULE_MORITANI_TERROR_SABOTAGE;
    const Card card = random_card(j, victim, SAY(rule, "which of {0's} cards is picked?", FACTION(victim)));
    if (card) {
        discard_unplayed(
            j, victim, card,
            SAY(rule, "{0} [0:discards|discard] {1}, picked at random", FACTION(victim), CARD(card)));
        headline(j, NOTE("Moritani's Sabotage costs {0} a card", FACTION(victim)));
    } else {
        say(j, SAY(rule, "{0} [0:has|have] no card to lose", FACTION(victim)));
        headline(j, NOTE("Moritani's Sabotage finds no card"));
    }
    hand_over_card(j, victim);
}

/* The sector that the case names, or else the entrant's, or else one that is clear of the storm. */
static Place point_of_attack(Judgment *j, const Arrival *arrival)
{
    const Answer *planned = peek_claim(j, MORITANI, QUESTION_SEND);
    if (planned && territory_of(planned->terms.to) == arrival->territory && !lacks_sector(planned->terms.to))
        return planned->terms.to;
    if (!storm_touches(j, arrival->territory))
        return arrival->entry.to;
    Place clear = arrival->entry.to;
    EACH_PLACE_OF (place, arrival->territory) {
        if (!lacks_sector(place) && !in_storm(j, place) && (lacks_sector(clear) || in_storm(j, clear)))
            clear = place;
    }
    return clear;
}

static void fail_to_attack(Judgment *j, const Arrival *arrival, const Say *reason)
{
    const Answer *planned = peek_claim(j, MORITANI, QUESTION_SEND);
    const bool newly = arrival->room_for_moritani && is_full(j, MORITANI, arrival->territory);
    say(j, reason);
    decline(j, MORITANI, QUESTION_SEND, NO_FACTION,
            SAY(RULES(RULE_MORITANI_TERROR_SNEAK_ATTACK, newly ? RULE_ENTRY_REVALIDATION : NO_RULE),
                "the Sneak Attack can send nobody to {0}; the token is spent all the same",
                TERRITORY(arrival->territory)));
    if (newly || (planned && !group_size(planned->terms.forces)))
        moot(j, MORITANI, QUESTION_SEND);
    if (newly)
        forgo_nested_entry(j);
    headline(j, NOTE("Moritani's Sneak Attack sends nobody"));
}

static Group choose_attackers(Judgment *j, Territory territory)
{
    const Rule rule = RULE_MORITANI_TERROR_SNEAK_ATTACK;
    Ask *q = question(j, MORITANI, QUESTION_SEND,
                      SAY(rule, "how many forces, up to {0}, does Moritani send to {1}?",
                          NUMBER(SNEAK_ATTACK_FORCES), TERRITORY(territory)));
    for (int count = 1; count <= SNEAK_ATTACK_FORCES && count <= reserves_of(now(j), MORITANI).regular;
         count++)
        offer_terms(q, &(Terms){.forces = regulars(count)});
    offer(q, REPLY_PASS);
    if (peek_claim(j, MORITANI, QUESTION_SEND))
        accept_any(q);
    const Answer *answer = ask(q);
    if (!answer->word && !answer->terms.forces_known)
        bad_case(j, &answer->terms.to, NOTE("this Sneak Attack names no `forces`"),
                 "answer {forces: N}, or pass");
    require(j, !answer->terms.to || territory_of(answer->terms.to) == territory,
            SAY(rule, "a Sneak Attack lands where the token lay, in {0}", TERRITORY(territory)));
    require(j, !answer->terms.forces.no_field,
            SAY(rule, "a No-Field token cannot stand in for these forces"));
    require_free_shipment(j, MORITANI, answer->terms.forces, SNEAK_ATTACK_FORCES, rule);
    return answer->terms.forces;
}

static void sneak_attack(Judgment *j, const Arrival *arrival)
{
    const Rule rule = RULE_MORITANI_TERROR_SNEAK_ATTACK;
    const Place to = point_of_attack(j, arrival);
    Passage passage = {.way = WAY_SNEAK_ATTACK,
                       .by = MORITANI,
                       .from = departure_from(PLACE_RESERVES, regulars(1)),
                       .to = to,
                       .rule = rule,
                       .off_planet = true};
    Say reason = *SAY(rule, "Moritani has no reserves");
    if (!reserves_of(now(j), MORITANI).regular || is_barred(j, passage, &reason)) {
        fail_to_attack(j, arrival, &reason);
        return;
    }
    const Group forces = choose_attackers(j, arrival->territory);
    if (!group_size(forces)) {
        say(j, SAY(rule, "Moritani sends nobody, and the token is spent all the same"));
        headline(j, NOTE("Moritani's Sneak Attack sends nobody"));
        return;
    }
    passage.from = departure_from(PLACE_RESERVES, forces);
    if (!pass_forces(j, &passage, STAGE_DECLARED)) {
        say(j, SAY(rule, "the Sneak Attack token is spent all the same"));
        return;
    }
    passage.step =
        SAY(rule, "Moritani's Sneak Attack lands {0} in {1}, free", FORCES(MORITANI, forces), PLACE(to));
    headline(j, passage.step);
    pass_forces(j, &passage, STAGE_ENTERED);
}

void apply_terror(Judgment *j, Terror token, const Arrival *arrival)
{
    switch (token) {
    case TERROR_ASSASSINATION:
        assassination(j, arrival->entry.by);
        break;
    case TERROR_ATOMICS:
        atomics(j, arrival);
        break;
    case TERROR_EXTORTION:
        reveal_extortion(j);
        break;
    case TERROR_ROBBERY:
        robbery(j, arrival->entry.by);
        break;
    case TERROR_SABOTAGE:
        sabotage(j, arrival->entry.by);
        break;
    case TERROR_SNEAK_ATTACK:
        sneak_attack(j, arrival);
        break;
    default:
        break;
    }
}

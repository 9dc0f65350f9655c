/* Leader Skills outside battle. */
#include "rules/entry/powers.h"
#include "rules/modules/skills/parts.h"
#include "rules/phases/movement/powers.h"
#include "rules/phases/revival/powers.h"
#include "rules/phases/setup/powers.h"
#include "rules/rules.h"

/* Who has a Leader Skill. Each skill's effect lives with the phase in which it is used. */

/* The living leader with this skill whom the faction holds, as a captive too; or NO_LEADER. */
static Leader skilled_leader(const Judgment *j, Faction faction, Skill skill)
{
    const Position *position = now(j);
    EACH_LEADER (leader) {
        const LeaderFacts *facts = &position->leaders[leader];
        if (facts->skill == skill && !facts->in_tanks && leader_holder(position, leader) == faction)
            return leader;
    }
    return NO_LEADER;
}

bool has_skill(Judgment *j, Faction faction, Skill skill)
{
    const Leader leader = skilled_leader(j, faction, skill);
    return leader && (faction != HARKONNEN || leader_info(leader)->faction == HARKONNEN);
}

static bool is_in_deck(const Judgment *j, Skill skill)
{
    EACH_LEADER (leader) {
        if (now(j)->leaders[leader].skill == skill)
            return false;
    }
    return true;
}

Skill draw_skill(Judgment *j, Faction by, Skill first, Rule why)
{
    Ask *q = question(j, NO_FACTION, QUESTION_CHANCE_NEW_SKILL,
                      SAY(why, "which skill card [0:does|do] {0} draw {1}?", FACTION(by),
                          WORDS(first ? "second" : "first")));
    EACH_ID (skill, VOCABULARY_SKILL) {
        if (skill != first && is_in_deck(j, skill))
            offer_value(q, skill);
    }
    return ask(q)->terms.new_skill;
}

/* The Bureaucrat's standing skill: once a phase, part of a large payment between others goes to the Bank. */

enum { LEAST_TO_DIVERT = 5, DIVERTED = 2 };

/* The first that the owner could tap: one of 5 or more, from one other faction to another. */
static Remittance payment_to_tap(Judgment *j, const Payment *payment, Faction owner)
{
    Remittance part = {0};
    EACH_FACTION (to) {
        if (!part.amount && to != owner)
            part = large_payment(j, payment, to, LEAST_TO_DIVERT, owner);
    }
    return part;
}

static void offer_to_divert(Judgment *j, Payment *payment, Faction owner)
{
    const Rule rule = RULE_SKILL_BUREAUCRAT;
    const ChoiceKey key = {.who = owner, .question = QUESTION_BUREAUCRAT};
    if (now(j)->this_phase.bureaucrat_used) {
        rule_out(j, owner, key.question, NO_FACTION,
                 SAY(rule, "the Bureaucrat has already acted in this phase"));
        return;
    }
    const Remittance part = payment_to_tap(j, payment, owner);
    /* A secret amount must not decide whether a ruling is consulted. */
    const bool may_be_large = part.amount || (payment->seen_by && !received_by(payment, BANK));
    if (may_be_large && !binds(j, payment->way, CHECK_BUREAUCRAT)) {
        excuse(j, payment->way, CHECK_BUREAUCRAT, key, rule, "{0} is no payment that the Bureaucrat can tap");
    } else if (!part.amount) {
        rule_out(j, owner, key.question, NO_FACTION,
                 SAY(rule, "the Bureaucrat acts only on a payment of 5 spice or more, from one other faction "
                           "to another"));
    } else if (wishes(j, owner, key.question, part.from, REPLY_USE,
                      SAY(rule, "does {0's} Bureaucrat send 2 of the {1} spice paid to {2} to the Bank?",
                          FACTION(owner), amount_of(payment, part.amount), FACTION(part.to)))) {
        hand_on(j, payment, part.to, BANK, DIVERTED,
                SAY(rule, "{0's} Bureaucrat sends {1} of the {2} spice to the Bank, so {3} [3:gets|get] {4}",
                    FACTION(owner), NUMBER(DIVERTED), amount_of(payment, part.amount), FACTION(part.to),
                    amount_of(payment, part.amount - DIVERTED)));
        PHASE_NOTE(j, bureaucrat_used) = true;
    }
}

bool bureaucrat_precedes_cut(Judgment *j, const Payment *payment)
{
    EACH_PLAYER (owner, now(j)) {
        if (has_skill(j, owner, SKILL_BUREAUCRAT) && homeworld_will_cut(j, payment))
            return reading(j, RULING_BUREAUCRAT_HOMEWORLD_ORDER) == READING_BUREAUCRAT_FIRST;
    }
    return false;
}

void bureaucrat_diverts(Judgment *j, Payment *payment)
{
    EACH_PLAYER (owner, now(j)) {
        if (has_skill(j, owner, SKILL_BUREAUCRAT))
            offer_to_divert(j, payment, owner);
    }
}

/* The Spice Banker's standing skill: once a phase, it earns from another faction's large payment to the Bank.
 */

enum { LEAST_TO_EARN = 4, EARNED = 1 };

static void earn_from(Judgment *j, const Payment *payment, Faction owner)
{
    const Rule rule = RULE_SKILL_SPICE_BANKER;
    const Remittance part = large_payment(j, payment, BANK, LEAST_TO_EARN, owner);
    const bool may_be_large = part.amount || (payment->seen_by && received_by(payment, BANK));
    if (!may_be_large || !binds(j, payment->way, CHECK_SPICE_BANKER) || !part.amount)
        return;
    pay_in_front_of_shield(j, BANK, owner, EARNED,
                           SAY(rule,
                               "that payment of {0} to the Bank earns {1's} Spice Banker {2} spice, which "
                               "waits in front of the shield",
                               amount_of(payment, part.amount), FACTION(owner), NUMBER(EARNED)));
    PHASE_NOTE(j, banker_paid) = true;
    TurnFacts *turn = turn_notes(j, owner);
    turn->banked = (int16_t)(turn->banked + EARNED);
    turn->banked_known = true;
}

void spice_banker_earns(Judgment *j, const Payment *payment)
{
    EACH_PLAYER (owner, now(j)) {
        if (!now(j)->this_phase.banker_paid && has_skill(j, owner, SKILL_SPICE_BANKER))
            earn_from(j, payment, owner);
    }
}

void spice_banker_leaves(Judgment *j, Leader leader, Faction captor)
{
    const Rule rule = RULE_SKILL_SPICE_BANKER;
    const Faction owner = leader_info(leader)->faction;
    if (now(j)->leaders[leader].skill != SKILL_SPICE_BANKER)
        return;
    const FactionFacts *facts = facts_of(j, owner);
    const bool counted = facts->this_turn.banked_known && facts->this_turn.banked < facts->spice_pending;
    const int waiting = counted ? facts->this_turn.banked : facts->spice_pending;
    const Reading fate = waiting ? reading(j, RULING_SPICE_BANKER_WAITING_SPICE) : READING_KEPT;
    if (fate == READING_KEPT)
        return;
    if (!facts->this_turn.banked_known)
        assume(j, &facts->this_turn.banked,
               NOTE("the Spice Banker earned all the spice in front of {0's} shield", FACTION(owner)));
    return_to_bank(j, owner, IN_FRONT_OF_SHIELD, waiting,
                   SAY(rule, "{0} [0:loses|lose] the {1} spice that the Spice Banker had waiting",
                       FACTION(owner), NUMBER(waiting)));
    if (captor && fate == READING_TO_CAPTOR)
        pay_in_front_of_shield(j, BANK, captor, waiting, CITE(rule));
    turn_notes(j, owner)->banked = 0;
    turn_notes(j, owner)->banked_known = true;
}

/* A new Leader Skill for a revived leader. */

/* Why the revival earns no draw; NULL if it earns one. */
static const char *bar_to_drawing(Judgment *j, Faction by, Leader revived)
{
    if (leader_info(revived)->faction != by)
        return "a ghola of another faction's leader earns none";
    if (revived == LEADER_AUDITOR)
        return "the Auditor cannot have one";
    EACH_LEADER (leader) {
        if (leader_info(leader)->faction == by && leader_facts(j, leader)->skill && !is_dead(j, leader) &&
            (!is_captive(j, leader) || reading(j, RULING_CAPTIVE_SKILL_REDRAW) == READING_STILL_HAS_ONE))
            return "the faction has a skill already";
    }
    if (revived == LEADER_DUKE_VIDAL && reading(j, RULING_VIDAL_REVIVAL_SKILL) == READING_NO_SKILL)
        return "he is not one of Ecaz's own five";
    return NULL;
}

void offer_skill_on_revival(Judgment *j, Faction by, Leader leader)
{
    const Rule rule = RULE_LEADER_SKILLS_REVIVAL;
    if (!module(j, MODULE_LEADER_SKILLS))
        return;
    const char *bar = bar_to_drawing(j, by, leader);
    if (bar) {
        decline(j, by, QUESTION_DRAW_SKILLS, NO_FACTION,
                SAY(rule, "no skill is drawn for {0}: {1}", LEADER(leader), WORDS(bar)));
        return;
    }
    if (!wishes(j, by, QUESTION_DRAW_SKILLS, NO_FACTION, REPLY_DRAW,
                SAY(rule, "[0:does|do] {0} draw two skill cards for {1}?", FACTION(by), LEADER(leader))))
        return;
    const Skill first = draw_skill(j, by, NO_SKILL, rule), second = draw_skill(j, by, first, rule);
    Ask *q = question(j, by, QUESTION_NEW_SKILL,
                      SAY(rule, "which of the two skills does {0} get?", LEADER(leader)));
    offer_value(q, first);
    offer_value(q, second);
    const Skill kept = ask(q)->terms.new_skill;
    amend(j, SAY(rule, "{0} gets the skill {1}, and the other card is shuffled back", LEADER(leader),
                 NAMED(VOCABULARY_SKILL, kept)))
        ->leaders[leader]
        .skill = kept;
}

/* Leader skills in shipment and movement. */

bool smuggler_applies(Judgment *j, const Shipment *shipment)
{
    return shipment->off_planet && shipment->end == END_ARRAKIS && shipment->paid_for > 1 &&
           !factions_in(now(j), territory_of(shipment->to)) && has_skill(j, shipment->by, SKILL_SMUGGLER);
}

bool planetologist_joins(Judgment *j, Faction faction, const Departure *from)
{
    return territories_left(from).count == 2 && has_skill(j, faction, SKILL_PLANETOLOGIST);
}

void planetologist_range(Judgment *j, const Move *move, int needed, Range *range)
{
    if (needed <= range->territories || range->territories >= RANGE_BY_AIR || move->joins ||
        !has_skill(j, move->by, SKILL_PLANETOLOGIST))
        return;
    range->territories++;
    range->extended_by = RULE_SKILL_PLANETOLOGIST;
}

Place choose_spice_pile(Judgment *j, Faction faction, Territory territory, Rule rule)
{
    List piles = {0};
    EACH_PLACE_OF (place, territory) {
        if (now(j)->board[place].spice)
            list_append(&piles, place);
    }
    if (piles.count < 2 || reading(j, RULING_SKILL_SPICE_PILE) == READING_SECTOR_ORDER)
        return piles.items[0];
    Ask *q = question(j, faction, QUESTION_SPICE_PILE,
                      SAY(rule, "which pile of spice in {0} [1:does|do] {1} pick?", TERRITORY(territory),
                          FACTION(faction)));
    offer_each(q, piles.items, piles.count);
    return ask(q)->terms.in;
}

static void take_one_spice(Judgment *j, Faction faction, Territory territory)
{
    const Rule rule = RULE_SKILL_SANDMASTER;
    if (!spice_in(now(j), territory) ||
        (list_has(&facts_of(j, faction)->this_turn.sandmaster_took, territory) &&
         reading(j, RULING_SANDMASTER_SECOND_MOVE) == READING_ONCE_A_TURN))
        return;
    take_spice(j, choose_spice_pile(j, faction, territory, rule), faction, 1,
               SAY(rule, "{0's} Sandmaster takes 1 spice from {1}", FACTION(faction), TERRITORY(territory)));
    list_include(&turn_notes(j, faction)->sandmaster_took, territory);
}

void sandmaster_aboard(Judgment *j, const Pile *route)
{
    List passed = {0};
    for (int i = 1; i < route->count && has_skill(j, IXIANS, SKILL_SANDMASTER); i++) {
        const Territory territory = territory_of(route->items[i]);
        if (territory != territory_of(route->items[0]) && spice_in(now(j), territory))
            list_include(&passed, territory);
    }
    if (passed.count && reading(j, RULING_SANDMASTER_MOBILE_STRONGHOLD) == READING_COLLECTS &&
        !withheld(j, IXIANS, QUESTION_SANDMASTER))
        for (int i = 0; i < passed.count; i++)
            take_one_spice(j, IXIANS, passed.items[i]);
}

void sandmaster_collects(Judgment *j, const Passage *passage)
{
    const Faction by = passage->by;
    List territories = passage->crossed;
    list_append(&territories, territory_of(passage->to));
    int spice = 0;
    for (int i = 0; i < territories.count; i++)
        spice += spice_in(now(j), territories.items[i]);
    if (!spice || !has_skill(j, by, SKILL_SANDMASTER))
        return;
    if (!binds(j, passage->way, CHECK_SANDMASTER))
        excuse(j, passage->way, CHECK_SANDMASTER, (ChoiceKey){.who = by, .question = QUESTION_SANDMASTER},
               RULE_SKILL_SANDMASTER, "a Sandmaster collects nothing on {0}");
    else if (!withheld(j, by, QUESTION_SANDMASTER))
        for (int i = 0; i < territories.count; i++)
            take_one_spice(j, by, territories.items[i]);
}

void smuggler_adds_one(Judgment *j, Shipment *shipment)
{
    shipment->smuggled = smuggler_applies(j, shipment);
    shipment->paid_for -= shipment->smuggled;
}

void explain_smuggling(Judgment *j, const Shipment *shipment)
{
    if (shipment->smuggled)
        say(j, SAY(RULE_SKILL_SMUGGLER,
                   "the territory is empty, so {0's} Smuggler brings one of the forces free",
                   FACTION(shipment->by)));
}

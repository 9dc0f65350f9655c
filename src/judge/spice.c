#include "judge/spice.h"

#include "judge/ask.h"
#include "judge/facts.h"
#include "judge/state.h"

/* The most that a position can state. */
enum { MOST_SPICE = 9999, MOST_ON_THE_GROUND = 999 };

bool can_afford(Judgment *j, Faction faction, int amount)
{
    const FactionFacts *facts = facts_of(j, faction);
    if (faction == BANK || amount <= 0)
        return true;
    if (!facts->spice_known)
        assume(j, &facts->spice, NOTE("{0} [0:has|have] enough spice to pay", FACTION(faction)));
    return !facts->spice_known || facts->spice >= amount;
}

bool require_spice(Judgment *j, Faction faction, int amount, Rule rule)
{
    return require(j, can_afford(j, faction, amount),
                   SAY(rule, "{0} must pay {1} spice and [0:has|have] only {2}", FACTION(faction),
                       NUMBER(amount), secret(set_of(faction), NUMBER(facts_of(j, faction)->spice))));
}

int spice_of(Judgment *j, Faction faction)
{
    const FactionFacts *facts = facts_of(j, faction);
    if (facts->spice_known)
        return facts->spice;
    const int gained = facts->spice - before_action(j)->factions[faction].spice;
    Ask *q = question_about(
        j, NO_FACTION, QUESTION_TABLE_SPICE, faction,
        SAY(RULE_SECRECY_HOLDINGS, "how much spice did {0} have before this action?", FACTION(faction)));
    offer_value(q, gained < 0 ? -gained : 0);
    accept_any(q);
    const Terms *answer = &ask(q)->terms;
    if (answer->spice + gained < 0)
        bad_case(
            j, &answer->spice,
            NOTE("{0} [0:has|have] already paid {1} spice in this action", FACTION(faction), NUMBER(-gained)),
            "give the amount held before the action began");
    supply_fact(j)->factions[faction].spice = (int16_t)(answer->spice + gained);
    supply_fact(j)->factions[faction].spice_known = true;
    return facts->spice;
}

static void add_spice(Judgment *j, int16_t *pile, int amount, int most)
{
    if (*pile + amount > most || *pile + amount < -most)
        bad_case(j, pile, NOTE("a position cannot hold more than {0} spice here", NUMBER(most)), NULL);
    *pile = (int16_t)(*pile + amount);
    Outcome *out = j->out;
    *ARENA_APPEND(&out->arena, out->ledger, out->ledger_count) =
        (LedgerEntry){(size_t)((char *)pile - (char *)&out->position), out->steps.count, amount};
}

static bool withdraw(Judgment *j, Faction from, int amount, const Say *why, const Say *wording)
{
    if (amount == 0 && !why->text)
        return false;
    stop_if_illegal(j);
    require_spice(j, from, amount, why->rules[0]);
    Position *position = amend_worded(j, why, wording);
    if (from != BANK)
        add_spice(j, &position->factions[from].spice, -amount, MOST_SPICE);
    return true;
}

void pay(Judgment *j, Faction from, Faction to, int amount, const Say *why)
{
    const Say *wording =
        NOTE("{0} [0:pays|pay] {1} spice to {2}", FACTION(from), NUMBER(amount), FACTION(to));
    if (withdraw(j, from, amount, why, wording) && to != BANK)
        add_spice(j, &supply_fact(j)->factions[to].spice, amount, MOST_SPICE);
}

void pay_in_front_of_shield(Judgment *j, Faction from, Faction to, int amount, const Say *why)
{
    const Say *wording = NOTE("{0} [0:puts|put] {1} spice in front of {2's} shield", FACTION(from),
                              NUMBER(amount), FACTION(to));
    if (withdraw(j, from, amount, why, wording))
        add_spice(j, &supply_fact(j)->factions[to].spice_pending, amount, MOST_SPICE);
}

void return_to_bank(Judgment *j, Faction from, ShieldSide side, int amount, const Say *why)
{
    FactionFacts *facts = &amend(j, why)->factions[from];
    add_spice(j, side == BEHIND_SHIELD ? &facts->spice : &facts->spice_pending, -amount, MOST_SPICE);
}

void place_spice(Judgment *j, Place place, int amount, const Say *why)
{
    Position *position =
        amend_worded(j, why, NOTE("the Bank puts {0} spice in {1}", NUMBER(amount), PLACE(place)));
    add_spice(j, &position->board[place].spice, amount, MOST_ON_THE_GROUND);
}

void take_spice(Judgment *j, Place place, Faction to, int amount, const Say *why)
{
    const int there = now(j)->board[place].spice;
    if (amount > there)
        refuse_under(j, why, NOTE("{0} holds only {1} spice", PLACE(place), NUMBER(there)));
    Position *position = amend_worded(
        j, why, NOTE("{0} [0:takes|take] {1} spice from {2}", FACTION(to), NUMBER(amount), PLACE(place)));
    add_spice(j, &position->board[place].spice, -amount, MOST_ON_THE_GROUND);
    if (to != BANK)
        add_spice(j, &position->factions[to].spice, amount, MOST_SPICE);
}

/* What each Ambassador does. The two that bring forces are in ambassador_forces.c. */
#include "rules/entry/tokens.h"
#include "rules/factions/ecaz/parts.h"
#include "rules/phases/bidding/powers.h"
#include "rules/phases/revival/cycle.h"
#include "rules/phases/revival/powers.h"
#include "rules/phases/revival/returns.h"
#include "rules/rules.h"

/* The Tleilaxu Ambassador's effect: a free revival, asked of the beneficiary as `WHO.revive`. */

enum { MOST_FORCES = 4 };

static bool has_ordinary_limits(Judgment *j)
{
    return reading(j, RULING_TLEILAXU_AMBASSADOR_LIMITS) == READING_ORDINARY_LIMITS;
}

static bool is_within_limits(Judgment *j, Faction by, Leader leader)
{
    return (!leader_facts(j, leader)->face_down && !facts_of(j, by)->this_turn.revived_leader) ||
           !has_ordinary_limits(j);
}

/* Gives how many were offered. */
static int offer_leaders(Judgment *j, Ask *q, Faction by)
{
    int offered = 0;
    EACH_LEADER (leader) {
        if (!is_dead(j, leader) || (leader_info(leader)->faction != by && by != TLEILAXU) ||
            owner_in_tanks(j, leader) != by || !is_within_limits(j, by, leader))
            continue;
        offer_terms(q, &(Terms){.leader = leader});
        offered++;
    }
    if (by == ATREIDES && facts_of(j, by)->kwisatz_haderach.in_tanks && is_within_limits(j, by, NO_LEADER)) {
        offer_terms(q, &(Terms){.revive_kwisatz_haderach = true});
        offered++;
    }
    return offered;
}

static const Answer *ask_what_returns(Judgment *j, Faction by)
{
    const Group most = revivable_forces(j, by, MOST_FORCES);
    const Answer *given = peek_claim(j, by, QUESTION_REVIVE);
    Ask *q = question(j, by, QUESTION_REVIVE,
                      SAY(RULE_ECAZ_AMBASSADOR_TLEILAXU,
                          "what [0:does|do] {0} revive: one leader, or up to {1} forces?", FACTION(by),
                          NUMBER(MOST_FORCES)));
    if (group_size(most))
        offer_terms(q, &(Terms){.forces = most});
    if (offer_leaders(j, q, by) || group_size(most) || given)
        accept_any(q);
    offer(q, REPLY_PASS);
    return ask(q);
}

static void revive_leader(Judgment *j, Faction by, const Terms *wanted)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_TLEILAXU;
    const Leader leader = wanted->leader;
    if (leader)
        require_own_dead_leader(j, by, leader, rule);
    else
        require_dead_kwisatz_haderach(j, by);
    const bool limited = has_ordinary_limits(j);
    if (limited) {
        require_leader_revival_unused(j, by, rule);
        require(
            j, !leader_facts(j, leader)->face_down,
            SAY(RULES(rule, RULE_REVIVAL_CYCLE), "{0} lies face down, and cannot come back", LEADER(leader)));
    }
    return_leader_named(j, by, wanted,
                        SAY(RULES(rule, leader == LEADER_DUKE_VIDAL ? RULE_VIDAL_REVIVAL_GHOLA : NO_RULE),
                            "{0} [0:revives|revive] {1} free, {2} {0:its} leader revival of the turn",
                            FACTION(by), revived_name(wanted), WORDS(limited ? "as" : "apart from")));
    if (limited)
        use_leader_revival(j, by);
}

static void revive_forces(Judgment *j, Faction by, Group forces)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_TLEILAXU;
    require(j, group_size(forces) <= MOST_FORCES,
            SAY(rule, "the Ambassador revives up to {0} forces, not {1}", NUMBER(MOST_FORCES),
                NUMBER(group_size(forces))));
    require_forces_revivable(j, by, forces, rule);
    const Say *step = SAY(rule, "{0} [0:revives|revive] {1} free", FACTION(by), FORCES(by, forces));
    const bool was_high = by == TLEILAXU && homeworld_is_high(j, TERRITORY_TLEILAX);
    if (current_phase(j) < PHASE_REVIVAL &&
        reading(j, RULING_TLEILAXU_AMBASSADOR_LIMITS) == READING_FORCES_COUNT)
        revive_counted_forces(j, by, forces, step);
    else
        revive_extra_forces(j, by, forces, step);
    tleilax_deploys_gift(j, by, forces, was_high);
}

static void tleilaxu_ambassador(Judgment *j, Faction beneficiary)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_TLEILAXU;
    const Terms *wanted = &ask_what_returns(j, beneficiary)->terms;
    const int kinds =
        (group_size(wanted->forces) > 0) + (wanted->leader != NO_LEADER) + wanted->revive_kwisatz_haderach;
    if (kinds > 1)
        refuse(j, SAY(rule, "the Ambassador revives either one leader or forces, and nothing besides"));
    if (!kinds) {
        say(j, SAY(RULES(rule, RULE_ECAZ_AMBASSADOR_NO_EFFECT),
                   "{0} [0:revives|revive] nothing, and the token counts as triggered all the same",
                   FACTION(beneficiary)));
        return;
    }
    if (group_size(wanted->forces))
        revive_forces(j, beneficiary, wanted->forces);
    else
        revive_leader(j, beneficiary, wanted);
    if (playing(j, TLEILAXU) && has_ordinary_limits(j))
        tleilaxu_earn_one(j, "the Ambassador's free revival");
}

enum { EMPEROR_GIFT = 5, CHOAM_PRICE = 3, RICHESE_PRICE = 3 };

static void atreides_ambassador(Judgment *j, const Embassy *embassy)
{
    const FactionFacts *entrant = facts_of(j, embassy->entrant);
    const FactionSet both = set_of(embassy->beneficiary) | set_of(embassy->entrant);
    say(j, SAY(RULE_ECAZ_AMBASSADOR_ATREIDES, "{0} [0:looks|look] at all {1's} Treachery Cards",
               FACTION(embassy->beneficiary), FACTION(embassy->entrant)));
    if (entrant->hand_known)
        say(j, privately(both, SAY(RULE_ECAZ_AMBASSADOR_ATREIDES, "{0} [0:sees|see] {1}",
                                   FACTION(embassy->beneficiary), CARDS(entrant->hand))));
    headline(j,
             NOTE("{0} [0:sees|see] {1's} hand", FACTION(embassy->beneficiary), FACTION(embassy->entrant)));
}

static void emperor_ambassador(Judgment *j, Faction beneficiary)
{
    pay(j, BANK, beneficiary, EMPEROR_GIFT, CITE(RULE_ECAZ_AMBASSADOR_EMPEROR));
    headline(j,
             NOTE("the Emperor Ambassador pays {0} {1} spice", FACTION(beneficiary), NUMBER(EMPEROR_GIFT)));
}

static void harkonnen_ambassador(Judgment *j, const Embassy *embassy)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_HARKONNEN;
    const FactionFacts *facts = facts_of(j, embassy->entrant);
    const bool dancers = embassy->entrant == TLEILAXU;
    const bool known = dancers ? facts->face_dancers_known : facts->traitors_known;
    const List *cards = dancers ? &facts->face_dancers : &facts->traitors;
    const char *kind = dancers ? "unrevealed Face Dancers" : "Traitor Cards";
    if (known && !cards->count) {
        say(j, SAY(RULES(RULE_ECAZ_AMBASSADOR_NO_EFFECT, rule), "{0} [0:has|have] no {1} to show",
                   FACTION(embassy->entrant), WORDS(kind)));
        return;
    }
    Ask *q = question(j, NO_FACTION, QUESTION_CHANCE_TRAITOR,
                      SAY(rule, "which of {0's} {1} is picked?", FACTION(embassy->entrant), WORDS(kind)));
    offer_each(q, cards->items, cards->count);
    if (!known)
        offer_value(q, LEADER_UNKNOWN);
    if ((!known || list_has(cards, LEADER_UNKNOWN)) && peek_claim(j, NO_FACTION, QUESTION_CHANCE_TRAITOR))
        accept_any(q);
    const Leader seen = ask(q)->terms.leader;
    say(j, SAY(rule, "{0} [0:sees|see] one of {1's} {2}, picked at random, and {1} [1:keeps|keep] it",
               FACTION(embassy->beneficiary), FACTION(embassy->entrant), WORDS(kind)));
    if (seen != LEADER_UNKNOWN)
        say(j, privately(set_of(embassy->beneficiary) | set_of(embassy->entrant),
                         SAY(rule, "the card shows {0}", LEADER(seen))));
    headline(j, NOTE("{0} [0:sees|see] one of {1's} {2}", FACTION(embassy->beneficiary),
                     FACTION(embassy->entrant), WORDS(kind)));
}

/* The question of what to discard, with each single one of `cards` on offer; NULL if the hand is empty. */
static Ask *discard_question(Judgment *j, Faction faction, const List *cards, const Say *text)
{
    const FactionFacts *facts = facts_of(j, faction);
    if (!holds_any(j, faction)) {
        decline(j, faction, QUESTION_DISCARD, NO_FACTION,
                SAY(RULES(RULE_ECAZ_AMBASSADOR_NO_EFFECT, text->rules[0]),
                    "{0} [0:has|have] no card to discard, so the Ambassador does nothing", FACTION(faction)));
        return NULL;
    }
    Ask *q = question(j, faction, QUESTION_DISCARD, text);
    offer_each(q, cards->items, cards->count);
    if (!facts->hand_known)
        offer_value(q, CARD_UNKNOWN);
    if (peek_claim(j, faction, QUESTION_DISCARD))
        accept_any(q);
    return q;
}

static void choam_ambassador(Judgment *j, Faction beneficiary)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_CHOAM;
    const List *hand = &facts_of(j, beneficiary)->hand;
    List cashable = {0};
    for (int i = 0; i < hand->count; i++)
        if (!tupile_bars_cashing(j, beneficiary, hand->items[i]))
            list_add(&cashable, hand->items[i]);
    Ask *q = discard_question(j, beneficiary, &cashable,
                              SAY(rule, "which cards [0:does|do] {0} discard, for {1} spice each?",
                                  FACTION(beneficiary), NUMBER(CHOAM_PRICE)));
    if (!q)
        return;
    if (cashable.count)
        offer_terms(q, &(Terms){.cards = cashable});
    offer(q, REPLY_PASS);
    accept_any(q);
    const List cards = ask(q)->terms.cards;
    for (int i = 0; i < cards.count; i++)
        spend_card(j, &(Spending){.way = WAY_CHOAM_AMBASSADOR, .by = beneficiary, .card = cards.items[i]},
                   CITE(rule));
    const int spice = cards.count * CHOAM_PRICE;
    pay(j, BANK, beneficiary, spice,
        SAY(rule, "{0} [0:has|have] discarded {1} [1:card|cards] at {2} spice each, so the Bank pays {3}",
            FACTION(beneficiary), NUMBER(cards.count), NUMBER(CHOAM_PRICE), NUMBER(spice)));
    headline(j, NOTE("the CHOAM Ambassador pays {0} {1} spice", FACTION(beneficiary), NUMBER(spice)));
}

static void ixian_ambassador(Judgment *j, Faction beneficiary)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_IXIANS;
    Ask *q = discard_question(
        j, beneficiary, &facts_of(j, beneficiary)->hand,
        SAY(rule, "which card [0:does|do] {0} discard before drawing?", FACTION(beneficiary)));
    if (!q)
        return;
    const List cards = ask(q)->terms.cards;
    if (cards.count != 1)
        refuse(j, SAY(rule, "the Ixian Ambassador exchanges exactly one card, not {0}", NUMBER(cards.count)));
    discard_unplayed(j, beneficiary, cards.items[0], CITE(rule));
    draw_card(j, beneficiary, rule);
    headline(j, NOTE("{0} [0:exchanges|exchange] a card through the Ixian Ambassador", FACTION(beneficiary)));
}

static void richese_ambassador(Judgment *j, Faction beneficiary)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_RICHESE;
    const bool full = hand_is_full(j, beneficiary);
    if (full || !can_afford(j, beneficiary, RICHESE_PRICE)) {
        say(j, SAY(RULES(RULE_ECAZ_AMBASSADOR_NO_EFFECT, rule),
                   "{0} [0:has|have] {1}, and so neither [0:pays|pay] nor [0:draws|draw]",
                   FACTION(beneficiary), WORDS(full ? "a full hand" : "too little spice")));
        return;
    }
    const bool emperor_sells = playing(j, EMPEROR) && beneficiary != EMPEROR;
    const bool purchase = (emperor_sells || beneficiary == HARKONNEN) &&
                          reading(j, RULING_RICHESE_AMBASSADOR_PURCHASE) == READING_PURCHASE;
    const bool pays = !keeps_price(j, beneficiary, RICHESE_PRICE, NO_LOT);
    if (pays && purchase)
        pay_for_card(j, WAY_AMBASSADOR_CARD, beneficiary, RICHESE_PRICE, rule);
    else if (pays)
        make_payment(j, WAY_AMBASSADOR_CARD, beneficiary, BANK, RICHESE_PRICE, CITE(rule));
    draw_card(j, beneficiary, rule);
    if (purchase)
        harkonnen_extra_card(j, beneficiary);
    headline(j, NOTE("{0} [0:pays|pay] {1} spice for a card through the Richese Ambassador",
                     FACTION(beneficiary), NUMBER(pays ? RICHESE_PRICE : 0)));
}

/* `given` is the case's answer, if any: the ruling matters only for that token. */
static bool may_be_copied(Judgment *j, Ambassador token, const Answer *given)
{
    if (token == AMBASSADOR_ECAZ || token == AMBASSADOR_BENE_GESSERIT ||
        list_has(&facts_of(j, ECAZ)->ambassadors.supply, token))
        return false;
    return !is_in_current_draw(j, token) ||
           ((!given || given->terms.ambassador == token) &&
            reading(j, RULING_AMBASSADOR_COPY_POOL) == READING_NOT_IN_SUPPLY);
}

static void bene_gesserit_ambassador(Judgment *j, const Embassy *embassy)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_BENE_GESSERIT;
    Ask *q = question(j, ECAZ, QUESTION_COPY, SAY(rule, "which undrawn Ambassador's effect does Ecaz copy?"));
    EACH_ID (token, VOCABULARY_AMBASSADOR) {
        if (!may_be_copied(j, token, given_answer(q)))
            forbid_value(q, token,
                         SAY(rule,
                             "only an Ambassador left out of Ecaz's draw can be copied, and {0} is not one",
                             AMBASSADOR(token)));
        else
            offer_value(q, token);
    }
    const Ambassador copied = ask(q)->terms.ambassador;
    if (!facts_of(j, ECAZ)->ambassadors_known)
        assume(j, &facts_of(j, ECAZ)->ambassadors,
               NOTE("{0} is not among the five that Ecaz drew", AMBASSADOR(copied)));
    say(j, SAY(rule, "it copies the effect of {0}, which {1}", AMBASSADOR(copied),
               WORDS(is_in_current_draw(j, copied) ? "has left the supply" : "Ecaz did not draw")));
    apply_ambassador(j, copied, embassy);
}

static bool alliance_is_open(Judgment *j, Ask *q, Faction entrant)
{
    const Faction taken = ally(j, ECAZ) ? ECAZ : ally(j, entrant) ? entrant : NO_FACTION;
    const bool newly = taken && ally_of(before_action(j), taken) != ally(j, taken);
    if (taken)
        forbid(q, REPLY_ALLIANCE,
               SAY(RULES(RULE_ECAZ_AMBASSADOR_ECAZ, RULE_ECAZ_AMBASSADOR_ALLIANCE,
                         newly ? RULE_ENTRY_SNAPSHOT : NO_RULE),
                   "the alliance needs both to be without an ally, and {0} [0:is|are] allied to {1}",
                   FACTION(taken), FACTION(ally(j, taken))));
    else if (!may_ally(j, ECAZ, entrant))
        forbid(q, REPLY_ALLIANCE,
               SAY(RULES(RULE_HOMEWORLD_ALLIANCE, RULE_ECAZ_AMBASSADOR_ECAZ),
                   "Ecaz and {0} cannot ally while one has forces on the other's Homeworld",
                   FACTION(entrant)));
    else
        return true;
    return false;
}

static void offer_alliance(Judgment *j, const Embassy *embassy)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_ALLIANCE;
    const Faction entrant = embassy->entrant;
    say(j, SAY(RULE_ECAZ_AMBASSADOR_ECAZ, "Ecaz offers {0} an alliance", FACTION(entrant)));
    if (accepts_alliance(j, entrant, ECAZ, rule)) {
        form_alliance(j, ECAZ, entrant,
                      SAY(RULES(rule, RULE_ENTRY_NO_REFUND),
                          "{0} [0:accepts|accept], and the two are allies from this moment",
                          FACTION(entrant)));
        headline(j, NOTE("{0} [0:becomes|become] Ecaz's ally", FACTION(entrant)));
        offer_vidal_loan(j, entrant);
        return;
    }
    const bool stays = reading(j, RULING_AMBASSADOR_REFUSAL_TOKEN) == READING_STAYS_IN_STRONGHOLD;
    const Say *refusal = SAY(rule, "{0} [0:refuses|refuse]; Ecaz gains nothing, and the token stays in {1}",
                             FACTION(entrant), stays ? TERRITORY(embassy->territory) : WORDS("its supply"));
    if (stays)
        put_ambassador(j, AMBASSADOR_ECAZ, embassy->territory, refusal);
    else
        say(j, refusal);
    moot(j, ECAZ, QUESTION_LOAN);
    headline(j, NOTE("{0} [0:refuses|refuse] Ecaz's alliance", FACTION(entrant)));
}

static void ecaz_ambassador(Judgment *j, const Embassy *embassy)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_ECAZ;
    Ask *q = question(
        j, ECAZ, QUESTION_OFFER,
        SAY(rule, "does Ecaz take Duke Vidal, or offer {0} an alliance?", FACTION(embassy->entrant)));
    const bool vidal = vidal_is_available(j), alliance = alliance_is_open(j, q, embassy->entrant);
    rule_out(j, ECAZ, QUESTION_LOAN, NO_FACTION,
             SAY(RULE_VIDAL_LOAN,
                 "Ecaz can lend Duke Vidal only to an entrant who has just accepted its alliance"));
    if (vidal) {
        offer(q, REPLY_VIDAL);
    } else {
        const Say why = vidal_out_of_reach(j);
        forbid(q, REPLY_VIDAL, &why);
    }
    if (alliance)
        offer(q, REPLY_ALLIANCE);
    if (!vidal && !alliance && !peek_claim(j, ECAZ, QUESTION_OFFER)) {
        say(j, SAY(RULES(RULE_ECAZ_AMBASSADOR_NO_EFFECT, rule),
                   "Ecaz can neither gain Duke Vidal nor offer an alliance, so the Ambassador does nothing"));
    } else if (ask(q)->word == REPLY_ALLIANCE) {
        offer_alliance(j, embassy);
    } else {
        const bool newly_allied = ally(j, embassy->entrant) != ally_of(before_action(j), embassy->entrant);
        say(j, SAY(RULES(rule, newly_allied ? RULE_ENTRY_SNAPSHOT : NO_RULE),
                   alliance ? "Ecaz picks Duke Vidal, and so offers no alliance"
                            : "no alliance can be offered, which leaves Duke Vidal"));
        gain_vidal_by_ambassador(j, embassy->beneficiary);
    }
}

void apply_ambassador(Judgment *j, Ambassador token, const Embassy *embassy)
{
    switch (token) {
    case AMBASSADOR_ATREIDES:
        atreides_ambassador(j, embassy);
        break;
    case AMBASSADOR_BENE_GESSERIT:
        bene_gesserit_ambassador(j, embassy);
        break;
    case AMBASSADOR_CHOAM:
        choam_ambassador(j, embassy->beneficiary);
        break;
    case AMBASSADOR_ECAZ:
        ecaz_ambassador(j, embassy);
        break;
    case AMBASSADOR_EMPEROR:
        emperor_ambassador(j, embassy->beneficiary);
        break;
    case AMBASSADOR_FREMEN:
        fremen_ambassador(j, embassy->beneficiary);
        break;
    case AMBASSADOR_GUILD:
        guild_ambassador(j, embassy->beneficiary);
        break;
    case AMBASSADOR_HARKONNEN:
        harkonnen_ambassador(j, embassy);
        break;
    case AMBASSADOR_IXIANS:
        ixian_ambassador(j, embassy->beneficiary);
        break;
    case AMBASSADOR_RICHESE:
        richese_ambassador(j, embassy->beneficiary);
        break;
    case AMBASSADOR_TLEILAXU:
        tleilaxu_ambassador(j, embassy->beneficiary);
        break;
    default:
        break;
    }
}

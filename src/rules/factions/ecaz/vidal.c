/* Who controls Duke Vidal while he lives. */
#include "rules/factions/ecaz/parts.h"
#include "rules/phases/battle/powers.h"
#include "rules/phases/movement/powers.h"
#include "rules/phases/turn/powers.h"

enum { BATTLES_FOR_VIDAL = 2 };

static const LeaderFacts *vidal(const Judgment *j)
{
    return leader_facts(j, LEADER_DUKE_VIDAL);
}

Custody vidal_custody(const Judgment *j)
{
    const Faction holder = vidal(j)->held_by, occupier = earlier_occupier(j, TERRITORY_ECAZ);
    if (!holder || vidal(j)->in_tanks)
        return NO_CUSTODY;
    if (vidal(j)->on_loan)
        return CUSTODY_LOAN;
    if (vidal(j)->gained_by)
        return vidal(j)->gained_by;
    if (occupier && (holder == occupier || allied(j, holder, occupier)))
        return CUSTODY_OCCUPATION;
    if (holder == HARKONNEN && !allied(j, HARKONNEN, ECAZ))
        return CUSTODY_CAPTURE;
    return holder == MORITANI ? CUSTODY_MORITANI : CUSTODY_AMBASSADOR;
}

void hand_vidal_to(Judgment *j, Faction holder, Custody custody, const Say *why)
{
    LeaderFacts *facts = &amend(j, why)->leaders[LEADER_DUKE_VIDAL];
    facts->previous_holder = custody == CUSTODY_LOAN ? facts->held_by : NO_FACTION;
    facts->held_by = holder;
    facts->gained_by = custody;
    facts->on_loan = custody == CUSTODY_LOAN;
}

static void set_aside(Judgment *j, const Say *why)
{
    hand_vidal_to(j, NO_FACTION, NO_CUSTODY, why);
}

static void assume_aside(Judgment *j)
{
    const LeaderFacts *facts = vidal(j);
    if (!facts->held_by && !facts->in_tanks && !facts->deaths &&
        !before_action(j)->leaders[LEADER_DUKE_VIDAL].held_by)
        assume(j, facts, NOTE("Duke Vidal is alive and set aside"));
}

/* What keeps him from the Ambassador, to follow "Duke Vidal is"; NULL if nothing does. */
static const char *out_of_reach(Judgment *j)
{
    const Faction holder = vidal(j)->held_by;
    if (vidal(j)->in_tanks)
        return "in the Tanks";
    if (vidal_custody(j) == CUSTODY_CAPTURE)
        return "a captive of the Harkonnen";
    if (holder == TLEILAXU && !vidal(j)->gained_by && !vidal(j)->on_loan && !allied(j, ECAZ, TLEILAXU))
        return "a ghola of the Tleilaxu";
    return ecaz_occupier(j) ? "bound to the Occupier of the Ecaz Homeworld" : NULL;
}

static Rule occupation_rule(Judgment *j)
{
    return ecaz_occupier(j) ? RULE_HOMEWORLD_ECAZ_OCCUPIED : NO_RULE;
}

bool vidal_is_available(Judgment *j)
{
    return !out_of_reach(j);
}

Say vidal_out_of_reach(Judgment *j)
{
    return *SAY(RULES(RULE_ECAZ_AMBASSADOR_ECAZ, RULE_VIDAL_ECAZ,
                      vidal(j)->in_tanks ? RULE_VIDAL_DEATH : occupation_rule(j)),
                "the Ambassador cannot gain Duke Vidal, who is {0}", WORDS(out_of_reach(j)));
}

static void take_vidal(Judgment *j, Faction taker, Custody custody, Rule rule)
{
    const Faction holder = vidal(j)->held_by;
    assume_aside(j);
    hand_vidal_to(j, taker, custody,
                  SAY(rule,
                      !holder ? "{0} [0:gains|gain] Duke Vidal, who was set aside"
                      : holder == taker
                          ? "{0} [0:has|have] Duke Vidal already, and now [0:holds|hold] him on these terms"
                          : "{0} [0:takes|take] Duke Vidal from {1}",
                      FACTION(taker), FACTION(holder)));
}

void gain_vidal_by_ambassador(Judgment *j, Faction beneficiary)
{
    if (beneficiary != ECAZ && reading(j, RULING_VIDAL_TO_STANDING_ALLY) == READING_LOAN_ONLY) {
        say(j, SAY(RULE_VIDAL_ECAZ, "Duke Vidal cannot go to an ally that Ecaz has already"));
        beneficiary = ECAZ;
    }
    take_vidal(j, beneficiary, CUSTODY_AMBASSADOR, RULE_VIDAL_ECAZ);
}

void offer_vidal_loan(Judgment *j, Faction borrower)
{
    const char *obstacle = out_of_reach(j);
    if (!obstacle && vidal(j)->held_by != ECAZ &&
        reading(j, RULING_VIDAL_LOAN_ORIGIN) == READING_ECAZ_MUST_CONTROL)
        obstacle = "not under its control";
    if (obstacle) {
        decline(j, ECAZ, QUESTION_LOAN, borrower,
                SAY(RULES(RULE_VIDAL_LOAN, occupation_rule(j)), "Ecaz cannot lend Duke Vidal, who is {0}",
                    WORDS(obstacle)));
        return;
    }
    assume_aside(j);
    if (!wishes(j, ECAZ, QUESTION_LOAN, borrower, REPLY_LEND,
                SAY(RULE_VIDAL_LOAN, "does Ecaz lend Duke Vidal to {0} for this turn?", FACTION(borrower)))) {
        say(j, SAY(RULE_VIDAL_LOAN, "Ecaz does not lend Duke Vidal, who stays where he is"));
        return;
    }
    hand_vidal_to(j, borrower, CUSTODY_LOAN,
                  SAY(RULE_VIDAL_LOAN, "Ecaz lends Duke Vidal to {0} for this turn", FACTION(borrower)));
}

/* Why Moritani's forces in a stronghold give it no battle that counts; NULL if they give it one. */
static const char *flaw_in_claim(Judgment *j, Territory stronghold)
{
    const FactionSet occupants = occupants_of(now(j), stronghold);
    if (!(occupants & ~set_of(MORITANI) & ~set_of(ally(j, MORITANI))))
        return "only advisors or its ally are with it there";
    if (set_has(occupants, ECAZ))
        return "Ecaz is in that battle";
    return in_storm(j, whole_of(stronghold)) ? "the storm prevents a battle there" : NULL;
}

static List strongholds_contested(Judgment *j)
{
    List contested = {0};
    EACH_TERRITORY (territory) {
        const FactionSet present = is_stronghold(territory) ? factions_in(now(j), territory) : 0;
        if (set_has(present, MORITANI) && set_size(present) > 1)
            list_add(&contested, territory);
    }
    return contested;
}

static bool moritani_qualifies(Judgment *j)
{
    const List contested = strongholds_contested(j);
    List battles = {0};
    for (int i = 0; contested.count >= BATTLES_FOR_VIDAL && i < contested.count; i++) {
        const char *flaw = flaw_in_claim(j, contested.items[i]);
        if (flaw)
            say(j, SAY(RULE_VIDAL_MORITANI, "{0} does not count toward Moritani's claim to Duke Vidal: {1}",
                       TERRITORY(contested.items[i]), WORDS(flaw)));
        else
            list_add(&battles, contested.items[i]);
    }
    if (battles.count >= BATTLES_FOR_VIDAL)
        say(j, SAY(RULE_VIDAL_MORITANI, "Moritani has battles to fight in {0} strongholds: {1}",
                   NUMBER(battles.count), LISTED(VOCABULARY_TERRITORY, battles)));
    else if (contested.count)
        say(j, SAY(RULE_VIDAL_MORITANI,
                   "Moritani needs battles in 2 strongholds to gain Duke Vidal, and has fewer"));
    return battles.count >= BATTLES_FOR_VIDAL;
}

static bool is_kept_from_moritani(Judgment *j)
{
    const Rule rule = RULE_VIDAL_MORITANI;
    if (vidal(j)->in_tanks)
        say(j,
            SAY(RULES(rule, RULE_VIDAL_DEATH), "Duke Vidal is in the Tanks, so Moritani does not gain him"));
    else if (vidal_custody(j) == CUSTODY_NEXUS_CARD || list_has(&now(j)->in_force, RULE_NEXUS_ECAZ_CUNNING))
        say(j, SAY(RULES(RULE_NEXUS_ECAZ_CUNNING, rule),
                   "Ecaz's Nexus Card keeps Duke Vidal from Moritani this turn"));
    else if (ecaz_occupier(j))
        say(j, SAY(RULES(RULE_HOMEWORLD_ECAZ_OCCUPIED, rule),
                   "Moritani cannot gain Duke Vidal while the Ecaz Homeworld is occupied"));
    else if (vidal_custody(j) == CUSTODY_CAPTURE &&
             reading(j, RULING_VIDAL_CAPTIVE_TAKEOVER) == READING_CAPTIVE_STAYS)
        say(j,
            SAY(RULES(RULE_VIDAL_CAPTURE, rule), "Duke Vidal is a captive, so Moritani does not gain him"));
    else
        return false;
    return true;
}

void moritani_gains_vidal(Judgment *j)
{
    const Rule rule = RULE_VIDAL_MORITANI;
    if (!playing(j, MORITANI) || !moritani_qualifies(j))
        return;
    if (is_kept_from_moritani(j)) {
        waive(j, rule);
        return;
    }
    if (!advantage(j, MORITANI, rule)) {
        say(j, SAY(rule, "Duke Vidal stays where he is"));
        return;
    }
    const bool lent = vidal_custody(j) == CUSTODY_LOAN;
    take_vidal(j, MORITANI, CUSTODY_MORITANI, rule);
    if (lent)
        say(j, SAY(RULE_VIDAL_LOAN, "that ends Ecaz's loan of him for good"));
}

bool vidal_serves_one_battle(Judgment *j)
{
    const Custody custody = vidal_custody(j);
    if (custody == CUSTODY_LOAN)
        return reading(j, RULING_VIDAL_LOAN_BATTLE_USE) == READING_ONE_BATTLE;
    return custody != CUSTODY_OCCUPATION && custody != CUSTODY_CAPTURE;
}

bool require_vidal_unspent(Judgment *j)
{
    if (!vidal(j)->fought_in)
        return true;
    const bool spent = vidal_custody(j) == CUSTODY_OCCUPATION
                           ? reading(j, RULING_VIDAL_OCCUPIER_BATTLES) == READING_ONE_BATTLE
                           : vidal_serves_one_battle(j);
    return require(j, !spent,
                   SAY(RULE_VIDAL_BATTLE, "Duke Vidal has had his one battle of this turn, in {0}",
                       TERRITORY(vidal(j)->fought_in)));
}

void vidal_after_battle(Judgment *j, Faction user)
{
    const Custody custody = vidal_custody(j);
    if (!custody || vidal(j)->held_by != user || custody == CUSTODY_CAPTURE)
        return;
    const Rule tenure = custody == CUSTODY_LOAN ? RULE_VIDAL_LOAN : NO_RULE;
    if (vidal_serves_one_battle(j))
        set_aside(j, SAY(RULES(RULE_VIDAL_BATTLE, tenure),
                         "Duke Vidal has fought his one battle for {0}, and is set aside", FACTION(user)));
    else
        say(j, SAY(tenure ? tenure : RULE_HOMEWORLD_ECAZ_OCCUPIED,
                   "{0} [0:keeps|keep] Duke Vidal until the {1} ends", FACTION(user),
                   WORDS(tenure ? "turn" : "occupation of the Ecaz Homeworld")));
}

void release_captive_vidal(Judgment *j)
{
    if (vidal_custody(j) != CUSTODY_CAPTURE)
        return;
    if (playing(j, ECAZ) && reading(j, RULING_VIDAL_CAPTIVE_RETURN) == READING_RETURNS_TO_ECAZ)
        hand_vidal_to(j, ECAZ, CUSTODY_AMBASSADOR,
                      SAY(RULE_VIDAL_CAPTURE, "Duke Vidal's captivity ends, and he goes to Ecaz"));
    else
        set_aside(j, SAY(RULE_VIDAL_CAPTURE, "Duke Vidal's captivity ends, and he is set aside"));
}

static void end_loan(Judgment *j, Rule rule)
{
    const Reading destination = reading(j, RULING_VIDAL_LOAN_EXPIRY);
    const Faction borrower = vidal(j)->held_by;
    if (destination == READING_RETURNS_TO_ECAZ ||
        (destination == READING_RETURNS_TO_PREVIOUS && vidal(j)->previous_holder == ECAZ))
        hand_vidal_to(j, ECAZ, CUSTODY_AMBASSADOR,
                      SAY(rule, "the loan to {0} runs out, and Duke Vidal goes to Ecaz", FACTION(borrower)));
    else
        set_aside(j, SAY(rule, "the loan to {0} runs out, and Duke Vidal is set aside", FACTION(borrower)));
}

void vidal_at_turn_end(Judgment *j)
{
    const Rule rule = RULE_VIDAL_TURN_END;
    const Custody custody = vidal_custody(j);
    const Faction holder = vidal(j)->held_by;
    if (custody == CUSTODY_LOAN)
        end_loan(j, rule);
    else if (custody == CUSTODY_NEXUS_CARD ||
             (holder == MORITANI && custody != CUSTODY_OCCUPATION && custody))
        set_aside(j, SAY(rule, "{0's} turn with Duke Vidal is over, and he is set aside", FACTION(holder)));
    else if (custody)
        say(j, SAY(rule, "Duke Vidal stays with {0} into the next turn", FACTION(holder)));
}

void vidal_alliance_ended(Judgment *j, Faction a, Faction b)
{
    const Faction partner = a == ECAZ ? b : a;
    if ((a != ECAZ && b != ECAZ) || vidal_custody(j) != CUSTODY_LOAN || vidal(j)->held_by != partner)
        return;
    if (reading(j, RULING_VIDAL_LOAN_ALLIANCE_BROKEN) == READING_LASTS_THE_TURN) {
        say(j, SAY(RULE_VIDAL_LOAN, "the loan outlasts the alliance: {0} [0:keeps|keep] Duke Vidal this turn",
                   FACTION(partner)));
        return;
    }
    say(j, SAY(RULE_VIDAL_LOAN, "the loan of Duke Vidal cannot outlast the alliance"));
    end_loan(j, RULE_VIDAL_LOAN);
}

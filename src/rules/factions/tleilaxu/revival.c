/* The Tleilaxu in the Revival phase. */
#include "rules/phases/revival/cycle.h"
#include "rules/phases/revival/powers.h"
#include "rules/phases/revival/returns.h"
#include "rules/rules.h"

/* The Tleilaxu's hold on everyone's revivals: limits, prices, income and their special Karama power. */

bool tleilaxu_limits_cancelled(const Judgment *j)
{
    return is_cancelled(j, TLEILAXU, RULE_TLEILAXU_UNLIMITED_REVIVAL) ||
           is_cancelled(j, TLEILAXU, RULE_TLEILAXU_REVIVAL_LIMIT);
}

static bool limit_was_raised(const Judgment *j, Faction faction)
{
    return facts_of(j, faction)->this_turn.revival_limit_raised ||
           list_has(&now(j)->in_force, RULE_TLEILAXU_REVIVAL_LIMIT);
}

void karama_on_revival_limits(Judgment *j, const Revival *revival)
{
    const Faction by = revival->by;
    if (!playing(j, TLEILAXU) || (by != TLEILAXU && by != FREMEN && !limit_was_raised(j, by)))
        return;
    advantage(j, TLEILAXU, RULE_TLEILAXU_UNLIMITED_REVIVAL);
    advantage(j, TLEILAXU, RULE_TLEILAXU_REVIVAL_LIMIT);
}

Rule rule_raising_limit(Judgment *j, Faction faction)
{
    if (!playing(j, TLEILAXU) && facts_of(j, faction)->this_turn.revival_limit_raised)
        return RULE_NEXUS_TLEILAXU_SECRET_ALLY;
    if (tleilaxu_limits_cancelled(j))
        return NO_RULE;
    if (limit_was_raised(j, faction))
        return RULE_TLEILAXU_REVIVAL_LIMIT;
    if (faction == FREMEN && playing(j, TLEILAXU) &&
        reading(j, RULING_FREMEN_FIVE_REVIVALS) == READING_PRESENCE_IS_ENOUGH)
        return RULE_TLEILAXU_FREMEN_REVIVAL;
    return NO_RULE;
}

void tleilaxu_raise_limit(Judgment *j, const Revival *revival)
{
    const Rule rule = RULE_TLEILAXU_REVIVAL_LIMIT;
    if (!claimed(j, TLEILAXU, QUESTION_REVIVAL_LIMIT))
        return;
    require(j, playing(j, TLEILAXU), SAY(rule, "the Tleilaxu are not in this game"));
    require(j, revival->by != TLEILAXU,
            SAY(rule, "the Tleilaxu raise other factions' limits, not their own"));
    require(j, !tleilaxu_limits_cancelled(j),
            SAY(RULES(rule, RULE_CARD_KARAMA),
                "a Karama has stopped the Tleilaxu from raising limits in this phase"));
    amend(j, SAY(rule, "the Tleilaxu raise {0's} revival limit for this phase", FACTION(revival->by)))
        ->factions[revival->by]
        .this_turn.revival_limit_raised = true;
}

static Rule discount_rule(const Judgment *j, Faction faction)
{
    if (faction == TLEILAXU)
        return RULE_TLEILAXU_REVIVAL_DISCOUNT;
    return allied(j, faction, TLEILAXU) ? RULE_TLEILAXU_ALLY_DISCOUNT : NO_RULE;
}

Rule discount_for(Judgment *j, Faction faction)
{
    const Rule rule = discount_rule(j, faction);
    if (rule != RULE_TLEILAXU_ALLY_DISCOUNT) {
        rule_out(j, TLEILAXU, QUESTION_REVIVAL_DISCOUNT, NO_FACTION,
                 SAY(RULE_TLEILAXU_ALLY_DISCOUNT, "the Tleilaxu can give half price only to their ally"));
    } else if (!claimed(j, TLEILAXU, QUESTION_REVIVAL_DISCOUNT) &&
               withheld(j, TLEILAXU, QUESTION_REVIVAL_DISCOUNT)) {
        say(j, SAY(rule, "the Tleilaxu withhold their ally's half price"));
        waive(j, rule);
        return NO_RULE;
    }
    return rule && !is_cancelled(j, TLEILAXU, rule) ? rule : NO_RULE;
}

void karama_on_discount(Judgment *j, Revival *revival)
{
    const Rule rule = discount_rule(j, revival->by);
    if (!rule || (!revival->discount && !is_cancelled(j, TLEILAXU, rule)) || advantage(j, TLEILAXU, rule))
        return;
    revival->discount = NO_RULE;
    say(j, SAY(rule, "this revival costs the full price"));
}

void explain_discount(Judgment *j, const Revival *revival, int full_price)
{
    if (revival->discount && full_price)
        say(j, SAY(revival->discount, "{0} half, rounded up: {1} spice becomes {2}",
                   WORDS(revival->by == TLEILAXU ? "the Tleilaxu pay" : "the Tleilaxu's ally pays"),
                   NUMBER(full_price), NUMBER(half_rounded_up(full_price))));
}

void assume_no_tleilaxu(Judgment *j)
{
    if (!playing(j, TLEILAXU))
        assume_absent(j, TLEILAXU);
}

Faction revival_payee(Judgment *j, bool another_faction_pays)
{
    if (another_faction_pays)
        assume_no_tleilaxu(j);
    return another_faction_pays && playing(j, TLEILAXU) &&
                   advantage(j, TLEILAXU, RULE_TLEILAXU_REVIVAL_INCOME)
               ? TLEILAXU
               : BANK;
}

void tleilaxu_earn_one(Judgment *j, const char *occasion)
{
    const Rule rule = RULE_TLEILAXU_FREE_REVIVAL_INCOME;
    if (playing(j, TLEILAXU) && advantage(j, TLEILAXU, rule))
        pay(j, BANK, TLEILAXU, 1, SAY(rule, "the Bank pays the Tleilaxu 1 spice for {0}", WORDS(occasion)));
}

void tleilaxu_earn_from_free_revival(Judgment *j, const Revival *revival)
{
    const Faction by = revival->by;
    const bool payment_was_stopped = revival->payee == BANK && was_cited(j, RULE_TLEILAXU_REVIVAL_INCOME);
    if (payment_was_stopped && reading(j, RULING_KARAMA_ON_REVIVAL_INCOME) == READING_BOTH) {
        say(j,
            SAY(RULE_TLEILAXU_FREE_REVIVAL_INCOME, "the Karama also stops the spice for the free revival"));
        waive(j, RULE_TLEILAXU_FREE_REVIVAL_INCOME);
        return;
    }
    if (by == TLEILAXU || !tleilax_began_low(j)) {
        tleilaxu_earn_one(j, "the free revival");
        return;
    }
    say(j, SAY(RULE_HOMEWORLD_TLEILAX_LOW,
               "Tleilax began the phase Low, so {0's} free revival earns the Tleilaxu nothing", FACTION(by)));
    waive(j, RULE_TLEILAXU_FREE_REVIVAL_INCOME);
}

static bool is_ordinary(Judgment *j, const Revival *revival)
{
    return group_size(revival->forces) || group_size(revival->terms->extra_forces) ||
           revives_leader(revival) || secret_ally_revives_free(j, revival);
}

/* The one force that a Low Homeworld revives in spite of the bar; else none. */
static Group spared_by_homeworld(Judgment *j, const Revival *revival)
{
    const TurnFacts *turn = &facts_of(j, revival->by)->this_turn;
    const Group one = revival->forces.regular ? regulars(1) : dearest_of(revival->forces, 1);
    const bool spared = group_size(one) && !group_size(turn->revived) && !turn->free_revival_denied &&
                        has_low_bonuses(j, revival->by) && !sardaukar_must_be_paid(j, revival->by, one) &&
                        reading(j, RULING_TLEILAXU_KARAMA_LOW_REVIVAL) == READING_ONE_RETURNS;
    return spared ? one : (Group){0};
}

void require_not_barred(Judgment *j, const Revival *revival)
{
    if (!facts_of(j, revival->by)->this_turn.revival_barred || !is_ordinary(j, revival))
        return;
    const bool only_one = group_size(revival->forces) == 1 && !group_size(revival->terms->extra_forces) &&
                          !revives_leader(revival);
    require(j, only_one && group_size(spared_by_homeworld(j, revival)),
            SAY(RULE_TLEILAXU_SPECIAL_KARAMA,
                "the Tleilaxu have barred {0} from ordinary revival for this turn", FACTION(revival->by)));
}

static Faction named_target(Judgment *j, const Answer *claim, Faction otherwise)
{
    if (!claim->word && !claim->terms.faction)
        bad_case(j, &claim->terms, NOTE("the Tleilaxu's special Karama power takes only a `faction`"),
                 "name one, or answer `use`");
    return claim->word ? otherwise : claim->terms.faction;
}

static bool bar(Judgment *j, Faction target)
{
    const Rule rule = RULE_TLEILAXU_SPECIAL_KARAMA;
    require(j, target != TLEILAXU,
            SAY(rule, "the Tleilaxu's special Karama power bars another faction, not themselves"));
    if (!special_karama(j, TLEILAXU, rule))
        return false;
    amend(j,
          SAY(rule, "{0} [0:is|are] barred from ordinary revival for the rest of the turn", FACTION(target)))
        ->factions[target]
        .this_turn.revival_barred = true;
    return true;
}

void tleilaxu_bar_revival(Judgment *j, const Revival *revival)
{
    const Answer *claim = peek_claim(j, TLEILAXU, QUESTION_SPECIAL_KARAMA);
    if (!claim)
        return;
    const Faction target = named_target(j, claim, revival->by);
    if (!bar(j, target) || target != revival->by || !is_ordinary(j, revival))
        return;
    const Revival spared = {.by = target,
                            .terms = &(Terms){.by = target},
                            .forces = spared_by_homeworld(j, revival),
                            .payment = revival->payment};
    const ForceBill bill = force_bill(j, &spared);
    revive_ordinary_forces(j, &spared, &bill);
    prevent(j, NOTE("the Tleilaxu's special Karama power stops {0's} revival{1}, and nothing is paid",
                    FACTION(target), WORDS(group_size(spared.forces) ? " of all but one force" : "")));
}

void play_tleilaxu_karama(Judgment *j, const Terms *terms)
{
    const Faction target = named_target(j, peek_claim(j, TLEILAXU, QUESTION_SPECIAL_KARAMA), terms->faction);
    if (!target)
        bad_case(j, &terms->card, NOTE("the Tleilaxu's special Karama power is not aimed at anyone"),
                 "add `faction: WHO`");
    if (!bar(j, target))
        prevent(j, NOTE("the Tleilaxu's Karama is stopped"));
    headline(j, NOTE("the Tleilaxu bar {0} from ordinary revival for this turn", FACTION(target)));
}

/* The leaders that the Tleilaxu revive: their own, gholas, and others' ahead of time for a price. */

enum { FULL_ROSTER = 5 };

static bool roster_is_full(const Judgment *j)
{
    List living = living_leaders(j, TLEILAXU);
    list_remove(&living, LEADER_DUKE_VIDAL);
    return living.count >= FULL_ROSTER;
}

static void require_not_denied(Judgment *j, const Revival *revival)
{
    const TurnFacts *turn = &facts_of(j, revival->by)->this_turn;
    const Leader leader = revival->terms->leader;
    require(j, leader ? !list_has(&turn->leaders_denied, leader) : !turn->kwisatz_haderach_denied,
            SAY(RULES(revival->leader_rule, RULE_CARD_KARAMA),
                "a Karama has stopped {0} from coming back this way in this turn",
                revived_name(revival->terms)));
}

static void check_ghola(Judgment *j, Revival *revival)
{
    const Rule rule = RULE_TLEILAXU_GHOLAS;
    const Leader leader = revival->terms->leader;
    revival->leader_rule = rule;
    revival->leader_price = leader_value(leader);
    require_in_play(j, rule);
    require(j, leader != LEADER_AUDITOR,
            SAY(RULES(rule, RULE_CHOAM_AUDITOR), "the Auditor can never be made a ghola"));
    if (!require(j, !roster_is_full(j),
                 SAY(rule, "the Tleilaxu have five living leaders, and may take no ghola")))
        assume_rest_alive(j, TLEILAXU);
    require_not_denied(j, revival);
}

void check_tleilaxu_leader(Judgment *j, Revival *revival)
{
    const Rule rule = RULE_TLEILAXU_UNLIMITED_REVIVAL;
    const Leader leader = revival->terms->leader;
    if (!require_dead(j, leader, RULE_REVIVAL_LEADER))
        return;
    if (owner_in_tanks(j, leader) != TLEILAXU) {
        check_ghola(j, revival);
        return;
    }
    revival->leader_rule = rule;
    revival->leader_price = leader_value(leader);
    if (!roster_is_full(j))
        return;
    require(j, !is_ghola(j, leader) && reading(j, RULING_TLEILAXU_SIXTH_LEADER) == READING_OWN_ALWAYS,
            SAY(RULES(rule, RULE_TLEILAXU_GHOLAS),
                "with their gholas the Tleilaxu have five living leaders, and may revive no more"));
}

bool asks_early_revival(const Judgment *j, const Revival *revival)
{
    return revival->terms->price_known && playing(j, TLEILAXU);
}

bool has_too_many_dead_for_early_revival(const Judgment *j, Faction faction)
{
    return dead_of_five(j, faction) + (faction == ECAZ && is_dead(j, LEADER_DUKE_VIDAL)) >= FULL_ROSTER;
}

void check_early_revival(Judgment *j, Revival *revival)
{
    const Rule rule = RULE_TLEILAXU_EARLY_REVIVAL;
    const Leader leader = revival->terms->leader;
    revival->leader_rule = rule;
    revival->leader_price = revival->terms->price;
    if (!leader || owner_in_tanks(j, leader) != TLEILAXU)
        require(
            j, !has_too_many_dead_for_early_revival(j, revival->by),
            SAY(rule,
                "early revival is for a faction with fewer than five dead leaders, and {0} [0:has|have] five",
                FACTION(revival->by)));
    require_not_denied(j, revival);
}

void explain_no_early_revival(Judgment *j, const Revival *revival)
{
    const Rule rule = RULE_TLEILAXU_EARLY_REVIVAL;
    assume_no_tleilaxu(j);
    if (revival->terms->price_known)
        violate(
            j, SAY(rule,
                   "only the Tleilaxu can name a price for an early revival, and they are not in this game"));
    else if (playing(j, TLEILAXU) && !has_too_many_dead_for_early_revival(j, revival->by))
        violate(j, SAY(rule, "an early revival needs the Tleilaxu's consent: give the price that they name"));
}

void karama_on_tleilaxu_leader(Judgment *j, const Revival *revival)
{
    const Rule rule = revival->leader_rule;
    if ((rule != RULE_TLEILAXU_GHOLAS && rule != RULE_TLEILAXU_EARLY_REVIVAL) || advantage(j, TLEILAXU, rule))
        return;
    TurnFacts *turn =
        &amend(j, SAY(RULES(rule, RULE_CARD_KARAMA_RETAKE),
                      "{0} cannot come back this way in this turn, and none of the revival happens",
                      revived_name(revival->terms)))
             ->factions[revival->by]
             .this_turn;
    if (revival->terms->leader)
        list_include(&turn->leaders_denied, revival->terms->leader);
    else
        turn->kwisatz_haderach_denied = true;
    prevent(j, NOTE("a Karama keeps {0} in the Tanks, and nothing is paid", revived_name(revival->terms)));
}

bool require_no_ghola(Judgment *j, Leader leader, Rule rule)
{
    return require(j, !is_ghola(j, leader),
                   SAY(RULES(RULE_TLEILAXU_GHOLAS_CUSTODY, rule),
                       "{0} lives as a ghola, and cannot be bought back or revived", LEADER(leader)));
}

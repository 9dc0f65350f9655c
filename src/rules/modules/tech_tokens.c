/* Tech Tokens: their income, their capture, and the set of three. */
#include "rules/entry/powers.h"
#include "rules/phases/battle/powers.h"
#include "rules/phases/mentat_pause/powers.h"
#include "rules/phases/revival/powers.h"
#include "rules/phases/setup/powers.h"
#include "rules/phases/storm/powers.h"
#include "rules/phases/turn/powers.h"

static const Faction EXCEPTED[TECH_COUNT] = {
    [TECH_AXLOTL_TANKS] = TLEILAXU,
    [TECH_HEIGHLINERS] = GUILD,
    [TECH_SPICE_PRODUCTION] = BENE_GESSERIT,
};

static Arg token(Tech tech)
{
    return NAMED(VOCABULARY_TECH, tech);
}

Faction tech_holder(const Judgment *j, Tech tech)
{
    EACH_PLAYER (faction, now(j)) {
        if (list_has(&facts_of(j, faction)->tech, tech))
            return faction;
    }
    return NO_FACTION;
}

static bool is_ready(const Judgment *j, Tech tech)
{
    const Phase phase = current_phase(j);
    return tech_holder(j, tech) && (!phase || phase == tech_info(tech)->phase) &&
           !list_has(&now(j)->this_phase.tech_triggered, tech);
}

void tech_triggered(Judgment *j, Tech tech, Faction by)
{
    if (!is_ready(j, tech))
        return;
    const Rule rule = tech_info(tech)->rule;
    const Faction holder = tech_holder(j, tech);
    if (by == EXCEPTED[tech]) {
        say(j, SAY(rule, "{0} [0:does|do] not set off the {1} token", FACTION(by), token(tech)));
        return;
    }
    Position *position =
        amend(j, SAY(RULES(rule, RULE_TECH_TOKENS_INCOME),
                     "this sets off the {0} token: {1} spice will wait on it for {2} until the phase ends",
                     token(tech), NUMBER(facts_of(j, holder)->tech.count), FACTION(holder)));
    list_add(&position->this_phase.tech_triggered, tech);
}

void axlotl_on_card_revival(Judgment *j, Faction by)
{
    if (by == TLEILAXU || !is_ready(j, TECH_AXLOTL_TANKS) || !during(j, PHASE_REVIVAL))
        return;
    if (reading(j, RULING_AXLOTL_CARD_REVIVAL) == READING_ANY_FREE_REVIVAL)
        tech_triggered(j, TECH_AXLOTL_TANKS, by);
    else
        say(j, SAY(RULE_TECH_TOKENS_AXLOTL_TANKS,
                   "this is not the free revival allowance, so it does not set off the Axlotl Tanks token"));
}

static List undealt_tokens(const Judgment *j)
{
    List tokens = {0};
    EACH_ID (tech, VOCABULARY_TECH) {
        if (!tech_holder(j, tech) && !playing(j, tech_info(tech)->starts_with))
            list_add(&tokens, tech);
    }
    return tokens;
}

void deal_tech_tokens(Judgment *j)
{
    const Rule rule = RULE_TECH_TOKENS_SETUP;
    if (!module(j, MODULE_TECH_TOKENS) || !undealt_tokens(j).count)
        return;
    const List order = in_storm_order(j, players_of(now(j)));
    for (int i = 0; i < order.count && undealt_tokens(j).count; i++) {
        const Faction faction = order.items[i];
        const List tokens = undealt_tokens(j);
        if (facts_of(j, faction)->tech.count)
            continue;
        Ask *q = question(j, NO_FACTION, QUESTION_CHANCE_TECH,
                          SAY(rule, "which Tech Token [0:is|are] {0} dealt?", FACTION(faction)));
        offer_each(q, tokens.items, tokens.count);
        const Tech tech = ask(q)->terms.tech;
        const Say *step = SAY(rule, "{0} [0:is|are] dealt the {1} token", FACTION(faction), token(tech));
        list_add(&amend(j, step)->factions[faction].tech, tech);
    }
}

void pay_tech_income(Judgment *j)
{
    const List triggered = now(j)->this_phase.tech_triggered;
    for (int i = 0; i < triggered.count; i++) {
        const Tech tech = triggered.items[i];
        const Faction holder = tech_holder(j, tech);
        const int income = facts_of(j, holder)->tech.count;
        if (holder)
            pay(j, BANK, holder, income,
                SAY(RULES(RULE_TECH_TOKENS_INCOME, tech_info(tech)->rule),
                    "the {0} token pays {1} {2} spice, 1 for each Tech Token held", token(tech),
                    FACTION(holder), NUMBER(income)));
    }
}

void tech_income_may_come_early(Judgment *j, Faction faction)
{
    if (!list_has(&now(j)->this_phase.tech_triggered, TECH_AXLOTL_TANKS) ||
        tech_holder(j, TECH_AXLOTL_TANKS) != faction ||
        reading(j, RULING_AXLOTL_BEFORE_AMBASSADORS) == READING_AMBASSADORS_FIRST)
        return;
    pay_tech_income(j);
    PHASE_NOTE(j, tech_triggered) = (List){0};
}

void capture_tech_token(Judgment *j, Faction winner, Faction loser)
{
    const Rule rule = RULE_TECH_TOKENS_CAPTURE;
    const List *held = &facts_of(j, loser)->tech;
    if (!held->count)
        return;
    Ask *q = question(
        j, winner, QUESTION_TECH_TOKEN,
        SAY(rule, "which of {0's} Tech Tokens [1:does|do] {1} take?", FACTION(loser), FACTION(winner)));
    offer_each(q, held->items, held->count);
    const Tech tech = ask(q)->terms.tech;
    Position *position = amend(j, SAY(rule, "{0} [0:takes|take] the {1} token from {2}", FACTION(winner),
                                      token(tech), FACTION(loser)));
    list_remove(&position->factions[loser].tech, tech);
    list_add(&position->factions[winner].tech, tech);
}

bool holds_all_tech(const Judgment *j, Faction faction)
{
    return facts_of(j, faction)->tech.count == TECH_COUNT - 1;
}

void hand_out_tech_tokens(Judgment *j)
{
    const Rule rule = RULE_TECH_TOKENS_SETUP;
    EACH_ID (tech, VOCABULARY_TECH) {
        const Faction owner = tech_info(tech)->starts_with;
        const Arg token = NAMED(VOCABULARY_TECH, (int)tech);
        if (playing(j, owner))
            list_add(&amend(j, SAY(rule, "{0} [0:starts|start] with the {1} token", FACTION(owner), token))
                          ->factions[owner]
                          .tech,
                     (Id)tech);
        else
            say(j, SAY(rule, "the {0} token is dealt after the first storm", token));
    }
}

void heighliners_on_passage(Judgment *j, const Passage *passage)
{
    if (!is_ready(j, TECH_HEIGHLINERS) || !binds(j, passage->way, CHECK_HEIGHLINERS))
        return;
    if (passage->off_planet && is_on_arrakis(passage->to)) {
        tech_triggered(j, TECH_HEIGHLINERS, passage->by);
    } else if (passage->by != GUILD && goes_to_homeworld(j, passage)) {
        tech_triggered(j, TECH_HEIGHLINERS, passage->by);
        say(j, UNDER(RULE_HOMEWORLD_HEIGHLINERS));
    }
}

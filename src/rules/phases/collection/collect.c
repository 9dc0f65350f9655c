/* The action `collect`: the whole Spice Collection phase. */
#include "rules/phases/collection/powers.h"
#include "rules/phases/mentat_pause/victory.h"
#include "rules/rules.h"

static const struct {
    Territory stronghold;
    int spice;
} INCOMES[] = {{TERRITORY_ARRAKEEN, 2}, {TERRITORY_CARTHAG, 2}, {TERRITORY_TUEKS_SIETCH, 1}};

void collect_income(Judgment *j, Collection *collection, Faction faction, int amount, const Say *why)
{
    pay(j, BANK, faction, amount, why);
    collection->total.spice[faction] += amount;
}

bool enjoys_stronghold(Judgment *j, Faction faction, Territory stronghold, Rule benefit)
{
    if (!set_has(occupants_of(now(j), stronghold), faction))
        return false;
    if (controller_of(j, stronghold) || reading(j, RULING_CONTESTED_STRONGHOLD_SPICE) == READING_BOTH)
        return true;
    say(j, SAY(benefit, "{0} [0:shares|share] {1} with an enemy, and [0:gains|gain] nothing by it",
               FACTION(faction), TERRITORY(stronghold)));
    return false;
}

static void stronghold_income(Judgment *j, Collection *collection, Territory stronghold, int spice)
{
    const Rule rule = RULE_COLLECTION_STRONGHOLD_INCOME;
    if (!factions_in(now(j), stronghold) || !advanced(j))
        return;
    EACH_IN_SET (faction, factions_in(now(j), stronghold)) {
        if (!group_fighters(forces_in(now(j), faction, stronghold)))
            say(j, SAY(RULES(rule, RULE_BENE_GESSERIT_ADVISORS), "the advisors in {0} earn no income",
                       TERRITORY(stronghold)));
        if (!enjoys_stronghold(j, faction, stronghold, rule) ||
            ecaz_income_is_stopped(j, faction, stronghold))
            continue;
        collect_income(j, collection, faction, spice,
                       SAY(rule, "the Bank pays {0} {1} spice for {2}", FACTION(faction), NUMBER(spice),
                           TERRITORY(stronghold)));
        ecaz_explain_income(j, faction, stronghold);
    }
}

static void sum_up(Judgment *j, const Collection *collection)
{
    FactionSet gainers = 0;
    int total = 0;
    EACH_PLAYER (faction, now(j)) {
        gainers |= collection->total.spice[faction] ? set_of(faction) : 0;
        total += collection->total.spice[faction];
    }
    if (!gainers) {
        say(j, SAY(RULE_COLLECTION_SPICE, "nobody has spice to collect"));
        headline(j, NOTE("nobody collects any spice"));
    } else if (set_size(gainers) > 3) {
        headline(j, NOTE("{0} collect {1} spice between them", FACTIONS(gainers), NUMBER(total)));
    } else {
        EACH_IN_SET (faction, gainers) {
            headline(j, NOTE("{0} [0:collects|collect] {1} spice", FACTION(faction),
                             NUMBER(collection->total.spice[faction])));
        }
    }
}

void judge_collect(Judgment *j, const Terms *terms)
{
    (void)terms;
    Collection collection = {0};
    harvest(j, &collection);
    for (size_t i = 0; i < COUNT_OF(INCOMES); i++)
        stronghold_income(j, &collection, INCOMES[i].stronghold, INCOMES[i].spice);
    cistern_income(j, &collection);
    occupation_income(j, &collection);
    reveal_discoveries(j, &collection);
    sell_worthless_by_nexus_card(j, &collection);
    southern_hemisphere_tribute(j, &collection);
    giedi_prime_bonus(j, &collection);
    sum_up(j, &collection);
    set_clock(j, MOMENT_COLLECTION_COLLECTED);
    /* With no phase stated, the next action would take `done` for that of its own phase. */
    PHASE_NOTE(j, done) = now(j)->phase != NO_PHASE;
}

#include "analysis/options/candidates.h"

/* No revival costs nearly so much more than it leaves its buyer poorer. */
enum { MOST_REBATE = 8 };

const ActionKind OPTION_KIND[OPTION_KINDS] = {DO_REVIVE, DO_SHIP, DO_MOVE, DO_BATTLE};

static void note_refusal(OptionSearch *search, const Outcome *outcome)
{
    const size_t broken = outcome->violations.count;
    if (outcome->verdict == VERDICT_ERROR && !search->refusal.text) {
        search->refusal = outcome->fault.cause;
        search->rules_broken = SIZE_MAX;
    } else if (broken && (!search->refusal.text || broken < search->rules_broken)) {
        search->refusal = outcome->violations.items[0].say;
        search->rules_broken = broken;
    }
}

bool try_candidate(OptionSearch *search, const Action *candidate)
{
    if (search->stopped)
        return false;
    if (probe_allows(&search->probe, candidate))
        return true;
    note_refusal(search, probe_outcome(&search->probe));
    return false;
}

static int spice_spent(const OptionSearch *search)
{
    const int spent = searched(search)->factions[search->by].spice -
                      probe_outcome(&search->probe)->position.factions[search->by].spice;
    return spent > 0 ? spent : 0;
}

int journey_price(OptionSearch *search, const Action *journey)
{
    return try_candidate(search, journey) ? spice_spent(search) : -1;
}

/* A revival can also earn its buyer spice, so its price is the least with which it is legal. */
static int revival_price(OptionSearch *search, const Action *revival)
{
    FactionFacts *facts = &search->probe.proposal.position.factions[search->by];
    const FactionFacts stated = *facts;
    const int spent = spice_spent(search);
    facts->spice_known = true;
    facts->spice = (int16_t)spent;
    while (facts->spice < spent + MOST_REBATE && !probe_allows(&search->probe, revival))
        facts->spice++;
    const int price = facts->spice;
    *facts = stated;
    probe_allows(&search->probe, revival);
    return price;
}

bool offer_candidate(OptionSearch *search, const Action *candidate)
{
    if (!try_candidate(search, candidate))
        return false;
    const int price = candidate->kind == DO_REVIVE ? revival_price(search, candidate)
                      : candidate->kind == DO_SHIP ? spice_spent(search)
                                                   : 0;
    search->stopped =
        !search->visit(&(Offer){candidate, probe_outcome(&search->probe), price}, search->context);
    return true;
}

/* One that needs the Tleilaxu's consent is offered at a price of 0, which stands for whatever they ask. */
static void offer_leader(OptionSearch *search, Action revival)
{
    if (offer_candidate(search, &revival) || !is_playing(searched(search), TLEILAXU))
        return;
    revival.terms.price_known = true;
    offer_candidate(search, &revival);
}

static void find_revivals(OptionSearch *search)
{
    const Faction by = search->by;
    const Group tanks = searched(search)->factions[by].tanks;
    for (int elite = 0; elite <= tanks.elite; elite++) {
        for (int regular = !elite; regular <= tanks.regular; regular++) {
            const Group forces = {.regular = (uint8_t)regular, .elite = (uint8_t)elite};
            offer_candidate(
                search, &(Action){DO_REVIVE, .terms = {.by = by, .forces = forces, .forces_known = true}});
        }
    }
    EACH_LEADER (leader) {
        if (searched(search)->leaders[leader].in_tanks)
            offer_leader(search, (Action){DO_REVIVE, .terms = {.by = by, .leader = leader}});
    }
    const Say refusal = search->refusal;
    if (by == ATREIDES)
        offer_leader(search, (Action){DO_REVIVE, .terms = {.by = by, .revive_kwisatz_haderach = true}});
    search->refusal = refusal;
}

static void begin_search(OptionSearch *search, const Case *proposal, Faction by, OfferVisitor visit,
                         void *context)
{
    probe_begin(&search->probe, proposal, &proposal->position);
    list_include(&search->probe.proposal.position.players, by);
    search->by = by;
    search->visit = visit;
    search->context = context;
    search->stopped = false;
    search->refusal = (Say){0};
}

const Action *battle_of(const Case *proposal, Faction by)
{
    const Action *action = proposal->action_count == 1 ? proposal->actions : NULL;
    return action && action->kind == DO_BATTLE && action->terms.in && set_has(sides_named(&action->terms), by)
               ? action
               : NULL;
}

void find_options(OptionSearch *search, const Case *proposal, Faction by, ActionKind kind, OfferVisitor visit,
                  void *context)
{
    begin_search(search, proposal, by, visit, context);
    if (kind == DO_SHIP)
        find_shipments(search);
    else if (kind == DO_MOVE)
        find_moves(search);
    else if (kind == DO_REVIVE)
        find_revivals(search);
    else if (kind == DO_BATTLE)
        find_plans(search, battle_of(proposal, by));
    else
        find_deeds(search, kind);
}

void find_plays(OptionSearch *search, const Case *proposal, Faction by, Play play, OfferVisitor visit,
                void *context)
{
    begin_search(search, proposal, by, visit, context);
    find_card_plays(search, play);
}

void find_battles(OptionSearch *search, const Case *proposal, Faction by, OfferVisitor visit, void *context)
{
    begin_search(search, proposal, by, visit, context);
    find_opponents(search);
}

void option_search_free(OptionSearch *search)
{
    probe_free(&search->probe);
}

#include "analysis/options.h"
#include "model/variant.h"
#include "selfplay/checks/checks.h"
#include "selfplay/player/guess.h"

enum { MOST_JUDGMENTS = 200, MOST_DIALED = 24, MOST_SUPPORT = 6 };

static bool keep_offer(const Offer *offer, void *context)
{
    Offers *offers = context;
    offers->items = arena_grow(&offers->arena, offers->items, offers->count, sizeof(Action));
    offers->items[offers->count++] = *offer->action;
    return true;
}

Offers gather_offers(const Case *proposal, Faction by, ActionKind kind)
{
    Offers offers = {.by = by, .kind = kind};
    OptionSearch search = {0};
    find_options(&search, proposal, by, kind, keep_offer, &offers);
    option_search_free(&search);
    return offers;
}

/* Whether some answers to the draft's questions carry it out. */
static bool can_end_legal(Inspector *inspector, int *judgments)
{
    const Outcome *outcome = judge_draft(inspector);
    if (outcome->verdict != VERDICT_PENDING)
        return outcome->verdict == VERDICT_LEGAL && !outcome->result.prevented;
    const size_t options = outcome->pending.option_count;
    for (size_t i = 0; i < options && ++*judgments < MOST_JUDGMENTS; i++) {
        if (i)
            judge_draft(inspector);
        draft_answer(&inspector->draft, 0,
                     &(Choice){outcome->pending.key, outcome->pending.options[i].answer});
        if (can_end_legal(inspector, judgments))
            return true;
        draft_retract(&inspector->draft, 0);
    }
    return false;
}

static bool is_legal(Inspector *inspector, const Case *proposal, const Action *action)
{
    int judgments = 0;
    draft_begin(&inspector->draft, proposal);
    inspector->draft.proposal.actions[0] = *action;
    inspector->draft.proposal.pass = true;
    inspector->draft.proposal.seeded = false;
    /* `options` says that its plans are those open if the kanly kills nobody. */
    if (action->kind == DO_BATTLE && is_variant(&proposal->position))
        list_include(&inspector->draft.proposal.position.this_phase.kanly_fought,
                     territory_of(action->terms.in));
    return can_end_legal(inspector, &judgments);
}

static void vary_journey(const Player *player, ActionKind kind, Terms *terms)
{
    Dice *dice = player->dice;
    Group present = own_facts(player)->reserves;
    terms->to = guess_place(player);
    if (kind == DO_MOVE ||
        (one_in(dice, 4) && group_size(forces_on_board(player->position, player->faction)))) {
        terms->from.place = guess_own_place(player);
        present = player->position->board[terms->from.place].forces[player->faction];
        if (one_in(dice, 2))
            terms->to = kind == DO_SHIP ? PLACE_RESERVES
                                        : guess_place_near(player, terms->from.place, 1 + roll(dice, 4));
    }
    terms->forces = pick_part(dice, present);
    if (!group_size(terms->forces) || one_in(dice, 8))
        terms->forces = group_plus(terms->forces, present.advisors ? (Group){.advisors = 1} : regulars(1));
    terms->forces_known = true;
}

static void vary_revival(const Player *player, Terms *terms)
{
    if (one_in(player->dice, 3)) {
        const Faction owner = (Faction)pick_listed(player->dice, &player->position->players);
        terms->leader = guess_own_leader(&(Player){player->dice, player->position, owner}, true);
    }
    if (terms->leader)
        return;
    terms->forces = pick_part(player->dice, own_facts(player)->tanks);
    terms->forces.regular += !group_size(terms->forces) || one_in(player->dice, 8);
    terms->forces_known = true;
}

/* The first plan offered has a leader and nothing else, and the others each vary one part of it. */
static void vary_plan(const Player *player, Plan *plan)
{
    Dice *dice = player->dice;
    if (one_in(dice, 2)) {
        plan->dial = (int16_t)(1 + roll(dice, MOST_DIALED));
        plan->spice = (int16_t)(player->position->game == GAME_ADVANCED ? roll(dice, MOST_SUPPORT) : 0);
    } else if (one_in(dice, 2)) {
        plan->weapon = (Card)pick_listed(dice, &own_facts(player)->hand);
        plan->defense = one_in(dice, 2) ? (Card)pick_listed(dice, &own_facts(player)->hand) : NO_CARD;
    } else {
        plan->leader = guess_own_leader(player, one_in(dice, 3));
    }
}

/* An action within the limits that `options` states for itself. */
static Action candidate(const Player *player, const Offers *offers)
{
    Action action = {offers->kind, .terms.by = offers->by};
    if (offers->kind == DO_BATTLE && offers->count) {
        action = offers->items[0];
        vary_plan(player, &action.terms.plans[offers->by]);
    } else if (offers->kind == DO_REVIVE) {
        vary_revival(player, &action.terms);
    } else if (offers->kind != DO_BATTLE) {
        vary_journey(player, offers->kind, &action.terms);
    }
    return action;
}

static bool is_offered(const Offers *offers, const Action *action)
{
    for (size_t i = 0; i < offers->count; i++)
        if (offers->items[i].terms.to == action->terms.to &&
            records_equal(&TERMS_RECORD, &offers->items[i].terms, &action->terms))
            return true;
    return false;
}

bool check_offers(Inspector *inspector, const Case *proposal, const Offers *offers)
{
    const Player player = {&inspector->dice, &proposal->position, offers->by};
    for (int i = 0; i < OFFERS_SAMPLED; i++) {
        const char *fault = NULL;
        const Action other = candidate(&player, offers);
        if (offers->count &&
            !is_legal(inspector, proposal, &offers->items[roll(player.dice, (int)offers->count)]))
            fault = "it is offered, and is not legal";
        else if (!is_offered(offers, &other) && is_legal(inspector, proposal, &other))
            fault = "it is legal, and is not offered";
        if (fault) {
            found(&inspector->finding, PROPERTY_OFFERS, &inspector->draft.proposal, "%s", fault);
            return found_in(&inspector->finding, &inspector->second);
        }
    }
    return true;
}

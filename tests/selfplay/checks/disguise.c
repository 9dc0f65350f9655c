#include "selfplay/checks/disguise.h"

#include "model/variant.h"
#include "selfplay/checks/checks.h"

enum { MOST_ADDED = 7 };

static void exchange(Id *a, Id *b)
{
    const Id kept = *a;
    *a = *b;
    *b = kept;
}

static void exchange_with_deck(Dice *dice, List *held, Pile *deck)
{
    if (!held->count || !deck->count)
        return;
    Id card = pick_listed(dice, held);
    list_remove(held, card);
    exchange(&card, &deck->items[roll(dice, deck->count)]);
    list_add(held, card);
}

static void shuffle(Dice *dice, Id *items, int count)
{
    for (int i = 1; i < count; i++)
        exchange(&items[i], &items[roll(dice, i + 1)]);
}

static void disguise_holding(Dice *dice, Secret secret, FactionFacts *facts, Decks *decks)
{
    if (secret == SECRET_SPICE && facts->spice_known && one_in(dice, 2))
        facts->spice = (int16_t)(facts->spice + 1 + roll(dice, MOST_ADDED));
    if (secret == SECRET_HAND && one_in(dice, 2))
        exchange_with_deck(dice, &facts->hand, &decks->treachery);
    if (secret == SECRET_TRAITORS)
        exchange_with_deck(dice, &facts->traitors, &decks->traitor);
    if (secret == SECRET_FACE_DANCERS)
        exchange_with_deck(dice, &facts->face_dancers, &decks->traitor);
    if (secret == SECRET_PREDICTION && facts->prediction_known)
        facts->prediction.turn = (int16_t)(1 + roll(dice, MOST_ADDED));
    if (secret == SECRET_STORM_CARD && facts->storm_card)
        facts->storm_card = (int16_t)(1 + roll(dice, 6));
    if (secret == SECRET_NEXUS_CARD && facts->nexus_card && decks->nexus_deck.count) {
        const Faction drawn = (Faction)pick_listed(dice, &decks->nexus_deck);
        list_remove(&decks->nexus_deck, drawn);
        list_add(&decks->nexus_deck, facts->nexus_card);
        facts->nexus_card = drawn;
    }
}

static void disguise_terror(Dice *dice, Position *position)
{
    List *supply = &position->factions[MORITANI].terror_supply;
    EACH_PLACE (place) {
        List *tokens = &position->board[place].terror;
        if (tokens->count != 1 || !supply->count)
            continue;
        const Id token = pick_listed(dice, supply);
        list_remove(supply, token);
        list_add(supply, tokens->items[0]);
        tokens->items[0] = token;
    }
}

static void disguise_no_field(Dice *dice, Position *position)
{
    EACH_PLACE (place) {
        Group *forces = &position->board[place].forces[RICHESE];
        if (forces->no_field)
            position->factions[RICHESE].last_no_field = forces->no_field =
                (NoField)pick_id(dice, VOCABULARY_NO_FIELD);
    }
}

/* Harkonnen holds another of that faction's leaders instead. */
static void disguise_captives(Position *position, Faction viewer)
{
    EACH_LEADER (captive) {
        const Faction owner = leader_info(captive)->faction;
        if (position->leaders[captive].held_by != HARKONNEN || position->leaders[captive].previous_holder ||
            position->leaders[captive].skill || captive == LEADER_DUKE_VIDAL || viewer == owner)
            continue;
        EACH_LEADER (other) {
            if (leader_info(other)->faction != owner || leader_info(other)->extra ||
                leader_info(other)->variant ||
                !bytes_are_zero(&position->leaders[other], sizeof(LeaderFacts)))
                continue;
            position->leaders[captive].held_by = NO_FACTION;
            position->leaders[other].held_by = HARKONNEN;
            return;
        }
    }
}

static void disguise_decks(Dice *dice, Position *position)
{
    shuffle(dice, position->decks.treachery.items, position->decks.treachery.count);
    if (!position->factions[ATREIDES].next_spice_card)
        shuffle(dice, position->decks.spice.items, position->decks.spice.count);
}

/* The last bid opens them all, and the sale then goes through or stops at a question. */
static void disguise_bids(Case *proposal, const Report *seen)
{
    Auction *auction = &proposal->position.this_phase.auction;
    const Outcome *outcome = &seen->outcome;
    const bool speaks = proposal->actions->kind == DO_BID || proposal->actions->kind == DO_PASS_BID;
    if (speaks && outcome->verdict != VERDICT_ILLEGAL &&
        outcome->position.this_phase.auction.spoken.count <= auction->spoken.count)
        return;
    for (int i = 0; i < auction->sealed_count; i++)
        if (auction->sealed[i].by != seen->viewer.faction)
            auction->sealed[i].price = auction->sealed[i].ally_pays = 0;
}

static void disguise_plans(Dice *dice, Terms *terms, Faction viewer)
{
    EACH_FACTION (faction) {
        if (!terms->plans_known[faction] || faction == viewer)
            continue;
        terms->plans[faction].dial = (int16_t)(2 * roll(dice, MOST_ADDED));
        terms->plans[faction].weapon = one_in(dice, 2) ? CARD_CHAUMAS : NO_CARD;
    }
}

/* There is no default, so a secret that is added to the catalogue must be thought about here. */
static void disguise_secret(Dice *dice, Secret secret, Case *proposal, const Report *seen)
{
    Position *position = &proposal->position;
    const Faction viewer = seen->viewer.faction;
    switch (secret) {
    case SECRET_SPICE:
    case SECRET_HAND:
    case SECRET_TRAITORS:
    case SECRET_FACE_DANCERS:
    case SECRET_NEXUS_CARD:
    case SECRET_PREDICTION:
    case SECRET_STORM_CARD:
        EACH_PLAYER (faction, position) {
            if (faction != viewer)
                disguise_holding(dice, secret, &position->factions[faction], &position->decks);
        }
        break;
    case SECRET_DECKS:
        disguise_decks(dice, position);
        break;
    case SECRET_ROW:
        shuffle(dice, position->this_phase.row.items, position->this_phase.row.count);
        break;
    case SECRET_SILENT_BID:
        disguise_bids(proposal, seen);
        break;
    case SECRET_CAPTIVE:
        if (viewer != HARKONNEN && !list_has(&position->modules, MODULE_DUNE_FOR_THREE))
            disguise_captives(position, viewer);
        break;
    case SECRET_TERROR:
        if (viewer != MORITANI)
            disguise_terror(dice, position);
        break;
    case SECRET_NO_FIELD:
        if (viewer != RICHESE)
            disguise_no_field(dice, position);
        break;
    case SECRET_PLAN:
        if (seen->outcome.verdict != VERDICT_LEGAL && !seen->outcome.plans_revealed)
            disguise_plans(dice, &proposal->actions->terms, viewer);
        break;
    /* These are only looked for in the view's position. */
    case SECRET_ECAZ_ANSWER:
    case SECRET_TUPILE_ANSWER:
    case SECRET_NEXT_SPICE_CARD:
    case SECRET_CARD_ON_AUCTION:
    case SECRET_CACHE:
    case SECRET_SEARCHED_DISCARDS:
    case SECRET_SEMUTA_CHANCE:
    case SECRET_DISCOVERY:
    /* These lie in an action's terms and answers, which cli/view_test.c varies. */
    case SECRET_STORM_DIAL:
    case SECRET_STARTING_PICK:
    case SECRET_DECISION:
    case SECRET_REFUSED_PLAY:
    case NO_SECRET:
        break;
    }
}

void disguise(Dice *dice, Case *proposal, const Report *seen)
{
    EACH_ID (secret, VOCABULARY_SECRET) {
        /* A Nexus Card that is played is no secret. */
        if (secret != SECRET_NEXUS_CARD || !outcome_cites(&seen->outcome, RULE_NEXUS_USE))
            disguise_secret(dice, (Secret)secret, proposal, seen);
    }
}

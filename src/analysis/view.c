#include "analysis/view.h"

#include <string.h>

/* In Dune for Three prisoners are kept in the open, and everyone sees who has Duke Vidal or a skill card. */
static bool was_taken_unseen(const Position *position, Leader leader)
{
    const LeaderFacts *facts = &position->leaders[leader];
    if (leader == LEADER_DUKE_VIDAL || facts->skill || list_has(&position->modules, MODULE_DUNE_FOR_THREE))
        return false;
    return facts->executed || (facts->held_by == HARKONNEN && !facts->in_tanks);
}

/* Some spots hold a secret only at times. */
static bool is_secret_now(const Position *position, const Spot *spot)
{
    switch (spot->secret) {
    case SECRET_CACHE:
        return position->factions[spot->holder].special_karama_used;
    case SECRET_SEARCHED_DISCARDS:
        return pile_index(&position->decks.treachery_discard, CARD_NULLENTROPY_BOX) >= 0;
    case SECRET_CAPTIVE:
        return was_taken_unseen(position, (Leader)spot->index);
    case SECRET_NO_FIELD:
        if (spot->field->type == FIELD_GROUP)
            return ((const Group *)spot_value(spot, position))->no_field;
        return spot->holder == RICHESE && no_field_place(position);
    default:
        return true;
    }
}

static bool scouts(Faction faction, const Spot *spot, const Position *position)
{
    const void *value = spot_value(spot, position);
    const Id sole = spot->field->type == FIELD_ID ? (Id)field_number(spot->field, value) : 0;
    const Ids tokens = spot->field->type == FIELD_ID ? (Ids){&sole, 1} : field_ids(spot->field, value);
    const DiscoveryPool pool = faction == FREMEN ? POOL_HIEREG : POOL_SMUGGLER;
    for (int i = 0; i < tokens.count; i++)
        if (discovery_info(tokens.items[i])->pool != pool)
            return false;
    return faction == FREMEN || faction == GUILD;
}

static bool is_knower(Faction faction, Knower knower, const Spot *spot, const Position *position)
{
    const Auction *auction = &position->this_phase.auction;
    switch (knower) {
    case KNOWER_HOLDER:
        return faction == spot->holder;
    case KNOWER_LOSER:
        return set_has(captive_known_to(position, (Leader)spot->index), faction);
    case KNOWER_PRESCIENT:
        return faction == ATREIDES && !auction->prescience_stopped;
    case KNOWER_CALADAN_OCCUPIER:
        return faction == position->board[whole_of(TERRITORY_CALADAN)].occupier;
    case KNOWER_SELLER:
        return faction == RICHESE && auction->lot == LOT_BLACK_MARKET;
    case KNOWER_BIDDER:
        return faction == auction->sealed[spot->index].by;
    case KNOWER_SCOUT:
        return scouts(faction, spot, position);
    case KNOWER_SEMUTA_HOLDER:
        return list_has(&position->factions[faction].hand, CARD_SEMUTA_DRUG);
    default:
        return faction == knower_info(knower)->faction;
    }
}

bool viewer_sees(Viewer viewer, const Spot *spot, const Position *position)
{
    if (!viewer.limited || !is_secret_now(position, spot))
        return true;
    const SecretInfo *info = secret_info(spot->secret);
    for (int i = 0; viewer.faction && i < info->known_to_count; i++)
        if (is_knower(viewer.faction, info->known_to[i], spot, position))
            return true;
    return false;
}

/* What lies face down outside a shield or a deck is seen to be there, and only its face is hidden. */
static void hide_value(const Field *field, void *record, size_t index)
{
    void *value = field_place(field, record, index);
    const bool in_sight = !field->unknown && field->of && field_is_stated(field, record, index);
    const Id back = in_sight ? vocabulary_find(field->of, "unknown") : 0;
    if (field->type == FIELD_GROUP) {
        ((Group *)value)->no_field = NO_FIELD_UNKNOWN;
    } else if (back && field->type == FIELD_ID) {
        field_set_number(field, value, back);
    } else if (back && field->type == FIELD_LIST) {
        List *list = value;
        for (int i = 0; i < list->count; i++)
            list->items[i] = back;
    } else {
        memset(value, 0, field->size);
        field_set_known(field, record, index, false);
    }
}

/* It is shown where it was. A killed one's earlier deaths are lost, so its fellows' would single it out. */
static void hide_captive(Position *position, Leader captive)
{
    LeaderFacts *facts = &position->leaders[captive];
    const bool ghola = facts->held_by == TLEILAXU || facts->previous_holder == TLEILAXU;
    facts->held_by = ghola ? TLEILAXU : NO_FACTION;
    facts->previous_holder = NO_FACTION;
    if (!facts->executed)
        return;
    facts->in_tanks = facts->face_down = facts->executed = false;
    EACH_LEADER (leader) {
        if (!position->leaders[leader].in_tanks &&
            leader_holder(position, leader) == leader_holder(position, captive))
            position->leaders[leader].deaths = 0;
    }
}

typedef struct Redaction {
    Viewer viewer;
    const Position *truth;
    Position *seen;
} Redaction;

static void redact_spot(const Spot *spot, void *context)
{
    const Redaction *redaction = context;
    if (viewer_sees(redaction->viewer, spot, redaction->truth))
        return;
    if (spot->secret == SECRET_CAPTIVE)
        hide_captive(redaction->seen, (Leader)spot->index);
    else
        hide_value(spot->field, (char *)redaction->seen + spot->record, spot->index);
}

static void drop_hidden_bids(Auction *auction)
{
    const int count = auction->sealed_count;
    auction->sealed_count = 0;
    for (int i = 0; i < count; i++) {
        const Bid bid = auction->sealed[i];
        memset(&auction->sealed[i], 0, sizeof bid); /* padding too, as records are compared by their bytes */
        if (bid.by)
            auction->sealed[auction->sealed_count++] = bid;
    }
}

/* During Bidding everyone must say how many cards they hold. */
static void show_hand_sizes(const Position *truth, Position *seen)
{
    EACH_FACTION (faction) {
        FactionFacts *facts = &seen->factions[faction];
        facts->hand_known = truth->factions[faction].hand_known;
        while (facts->hand.count < truth->factions[faction].hand.count)
            list_append(&facts->hand, CARD_UNKNOWN);
    }
}

void redact_position(Position *position, Viewer viewer)
{
    if (!viewer.limited)
        return;
    const Position truth = *position;
    each_spot(&truth, redact_spot, &(Redaction){viewer, &truth, position});
    drop_hidden_bids(&position->this_phase.auction);
    if (truth.phase == PHASE_BIDDING)
        show_hand_sizes(&truth, position);
}

bool viewer_sees_member(const Position *position, Viewer viewer, size_t offset)
{
    Spot spot;
    return !viewer.limited || !find_spot(offset, &spot) || viewer_sees(viewer, &spot, position);
}

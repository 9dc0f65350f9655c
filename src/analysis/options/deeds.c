/* Candidates for the actions that have few forms: a bid, an alliance, a token placed, a card played. */
#include "analysis/options/candidates.h"
#include "model/variant.h"

static void offer_terms(OptionSearch *search, ActionKind kind, Terms terms)
{
    terms.by = search->by;
    offer_candidate(search, &(Action){kind, .terms = terms});
}

/* Where its spice is not known, only the lowest. */
static void find_bids(OptionSearch *search)
{
    const FactionFacts *facts = &searched(search)->factions[search->by];
    const int lowest = searched(search)->this_phase.auction.highest.price + 1;
    for (int price = lowest; price <= (facts->spice_known ? facts->spice : lowest); price++)
        offer_terms(search, DO_BID, (Terms){.price = (int16_t)price, .price_known = true});
}

/* Only whole groups. */
static void find_rides(OptionSearch *search)
{
    const Position *position = searched(search);
    EACH_PLACE (from) {
        const Group riders = position->board[from].forces[search->by];
        if (!group_size(riders) ||
            (position->this_phase.worms_known && !list_has(&position->this_phase.worms, territory_of(from))))
            continue;
        EACH_PLACE (to) {
            if (is_destination(position, to))
                offer_terms(search, DO_RIDE,
                            (Terms){.from.place = from, .to = to, .forces = riders, .forces_known = true});
        }
    }
}

/* A token that is not known, or that lies on the board already, is left unnamed. */
static void find_tokens(OptionSearch *search, ActionKind kind, Place place)
{
    const FactionFacts *facts = &searched(search)->factions[search->by];
    const List *tokens = kind == DO_PLACE_AMBASSADOR ? &facts->ambassadors.supply
                         : kind == DO_REMOVE_TERROR  ? &searched(search)->board[place].terror
                                                     : &facts->terror_supply;
    for (int i = 0; i < tokens->count; i++)
        offer_terms(search, kind,
                    kind == DO_PLACE_AMBASSADOR ? (Terms){.in = place, .ambassador = tokens->items[i]}
                                                : (Terms){.in = place, .terror = tokens->items[i]});
    if (kind == DO_PLACE_AMBASSADOR && !facts->ambassadors_known)
        offer_terms(search, kind, (Terms){.in = place, .ambassador = AMBASSADOR_ECAZ});
    if (kind != DO_PLACE_AMBASSADOR && !tokens->count)
        offer_terms(search, kind, (Terms){.in = place});
    EACH_PLACE (from) {
        if (kind == DO_PLACE_TERROR && from != place && searched(search)->board[from].terror.count)
            offer_terms(search, kind, (Terms){.in = place, .from.place = from});
    }
}

static void find_in_territory(OptionSearch *search, ActionKind kind, Territory territory)
{
    const Position *position = searched(search);
    const Place place = whole_of(territory), around = position->board[place].within;
    const Group outside = around ? forces_in(position, search->by, territory_of(around)) : (Group){0};
    if (kind == DO_FLIP || kind == DO_KANLY) {
        if (set_has(factions_in(position, territory), search->by))
            offer_terms(search, kind,
                        (Terms){.in = place, .as = kind == DO_FLIP ? STANCE_FIGHTERS : NO_STANCE});
    } else if (kind == DO_ENTER) {
        if (group_size(outside))
            offer_terms(search, kind, (Terms){.in = place, .forces = outside, .forces_known = true});
    } else if (is_stronghold(territory)) {
        find_tokens(search, kind, place);
    }
}

/* The cards in a hand; where it is not known, a Worthless Card stands for them. */
static List cards_of(const OptionSearch *search, Faction faction)
{
    const FactionFacts *facts = &searched(search)->factions[faction];
    return facts->hand_known && !list_has(&facts->hand, CARD_UNKNOWN) ? facts->hand
                                                                      : (List){1, {CARD_WORTHLESS}};
}

/* A faction that knows its own cards and not its ally's has no swap to name. */
static void find_card_deals(OptionSearch *search, ActionKind kind)
{
    const List own = cards_of(search, search->by),
               theirs = cards_of(search, ally_of(searched(search), search->by));
    const bool alike = list_has(&own, CARD_WORTHLESS) == list_has(&theirs, CARD_WORTHLESS);
    for (int i = 0; i < own.count; i++) {
        if (kind == DO_SELL)
            offer_terms(search, kind, (Terms){.cards = {1, {own.items[i]}}});
        for (int k = 0; kind == DO_TRADE && alike && k < theirs.count; k++)
            offer_terms(search, kind, (Terms){.gives = own.items[i], .takes = theirs.items[k]});
    }
}

static void find_face_dancers(OptionSearch *search)
{
    const FactionFacts *facts = &searched(search)->factions[search->by];
    const List held = facts->face_dancers_known ? facts->face_dancers : (List){1, {LEADER_UNKNOWN}};
    for (int i = 0; search->by == TLEILAXU && i < held.count; i++)
        offer_terms(search, DO_SWAP_FACE_DANCER, (Terms){.leader = held.items[i]});
}

/* One leader at a time, to where its side has forces. */
static void find_postings(OptionSearch *search)
{
    const Position *position = searched(search);
    EACH_LEADER (leader) {
        if (!is_variant(position) || leader_holder(position, leader) != search->by)
            continue;
        EACH_TERRITORY (territory) {
            if (!set_has(factions_in(position, territory), search->by) ||
                position->leaders[leader].at == (Post)territory)
                continue;
            Terms terms = {0};
            terms.posts[leader] = (Post)territory;
            offer_terms(search, DO_ASSIGN, terms);
        }
    }
}

void find_deeds(OptionSearch *search, ActionKind kind)
{
    switch (kind) {
    case DO_BID:
        find_bids(search);
        break;
    case DO_RIDE:
        find_rides(search);
        break;
    case DO_SELL:
    case DO_TRADE:
        find_card_deals(search, kind);
        break;
    case DO_SWAP_FACE_DANCER:
        find_face_dancers(search);
        break;
    case DO_ASSIGN:
        find_postings(search);
        break;
    case DO_ALLY:
        EACH_PLAYER (other, searched(search))
            offer_terms(search, kind, (Terms){.with = other});
        break;
    case DO_INFLATION:
        EACH_ID (side, VOCABULARY_INFLATION)
            offer_terms(search, kind, (Terms){.inflation = (Inflation)side});
        break;
    case DO_MOVE_STRONGHOLD:
        EACH_PLACE (place)
            if (search->by == IXIANS && is_destination(searched(search), place))
                offer_terms(search, kind, (Terms){.to = place});
        break;
    case DO_CHARITY:
    case DO_BREAK_ALLIANCE:
        offer_terms(search, kind, (Terms){0});
        break;
    default:
        EACH_TERRITORY (territory)
            find_in_territory(search, kind, territory);
    }
}

void find_card_plays(OptionSearch *search, Play play)
{
    enum { FURTHEST_STORM = 10 };
    const PlayInfo *info = play_info(play);
    if (info->card && !card_copies_in(searched(search), info->card))
        return;
    if (info->card == CARD_WEATHER_CONTROL) {
        for (int sectors = 0; sectors <= FURTHEST_STORM; sectors++)
            offer_terms(search, DO_PLAY,
                        (Terms){.card = info->card, .sectors = (int16_t)sectors, .sectors_known = true});
    } else if (info->card) {
        offer_terms(search, DO_PLAY, (Terms){.card = info->card});
    } else {
        EACH_TERRITORY (territory) {
            Choice power = {{search->by, QUESTION_SPECIAL_KARAMA, .occurrence = 1},
                            {.terms.in = whole_of(territory)}};
            offer_candidate(search, &(Action){DO_PLAY, {.by = search->by, .card = CARD_KARAMA}, &power, 1});
        }
    }
}

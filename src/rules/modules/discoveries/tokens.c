/* Discovery tokens. */
#include "rules/phases/collection/powers.h"
#include "rules/phases/movement/powers.h"
#include "rules/phases/spice_blow/powers.h"
#include "rules/rules.h"

/* Looking at face-down Discovery tokens, and turning them up. */

static Arg token_name(Discovery token)
{
    return NAMED(VOCABULARY_DISCOVERY, token);
}

/* NO_TERRITORY for a token that is not a location. */
static Territory location_of(Discovery token)
{
    return vocabulary_find(VOCABULARY_TERRITORY, id_text(VOCABULARY_DISCOVERY, token));
}

static Arg face_seen(Faction by, Discovery token)
{
    return secret(set_of(by), token == DISCOVERY_UNKNOWN ? WORDS("its face") : token_name(token));
}

static List tokens_at(const Judgment *j, Place place)
{
    List tokens = now(j)->board[place].later_discoveries;
    if (now(j)->board[place].discovery)
        list_add(&tokens, now(j)->board[place].discovery);
    return tokens;
}

static bool has_left_pool(const Judgment *j, Discovery token)
{
    EACH_PLACE (place) {
        const PlaceFacts *facts = &now(j)->board[place];
        if (facts->discovery == token || list_has(&facts->later_discoveries, token))
            return true;
    }
    EACH_PLAYER (faction, now(j)) {
        if (token == DISCOVERY_ORNITHOPTER && facts_of(j, faction)->ornithopter_token)
            return true;
    }
    return list_has(&now(j)->decks.discoveries_spent, token) ||
           (location_of(token) && is_placed(now(j), location_of(token)));
}

/* The tokens of this type that are not known to be on the board, kept or spent. */
static List discovery_pool(const Judgment *j, DiscoveryPool pool)
{
    List tokens = {0};
    for (int token = 1; token < DISCOVERY_UNKNOWN; token++)
        if ((!pool || discovery_info(token)->pool == pool) && !has_left_pool(j, token))
            list_add(&tokens, token);
    return tokens;
}

/* A token's back shows its type, and each place is only ever given tokens of one. */
static DiscoveryPool pool_at(Territory territory, Discovery token)
{
    EACH_ID (card, VOCABULARY_SPICE_CARD) {
        if (token == DISCOVERY_UNKNOWN && territory_of(spice_card_info(card)->found_in) == territory)
            return spice_card_info(card)->found_pool;
    }
    return discovery_info(token)->pool;
}

static Discovery identify(Judgment *j, Place place, Discovery token)
{
    if (token != DISCOVERY_UNKNOWN)
        return token;
    const List pool = discovery_pool(j, pool_at(territory_of(place), token));
    Ask *q = question(j, NO_FACTION, QUESTION_CHANCE_DISCOVERY,
                      SAY(RULE_DISCOVERY_REVEAL, "which Discovery token lies in {0}?", PLACE(place)));
    offer_each(q, pool.items, pool.count);
    return ask(q)->terms.discovery;
}

static void lift_token(PlaceFacts *facts, Discovery token)
{
    if (facts->discovery == token) {
        facts->discovery = facts->later_discoveries.items[0];
        token = facts->discovery;
    }
    list_remove(&facts->later_discoveries, token);
}

static void found_location(Judgment *j, Faction finder, Place place, Territory location)
{
    PlaceFacts *facts =
        &amend(j, SAY(RULE_DISCOVERY_LOCATION,
                      "{0} is now a territory inside {1}; it is empty, and {2} [2:is|are] not in it",
                      TERRITORY(location), TERRITORY(territory_of(place)), FACTION(finder)))
             ->board[whole_of(location)];
    facts->within = place;
    facts->newly_revealed = true;
}

static void found_stash(Judgment *j, Faction finder, Discovery token, Collection *collection)
{
    const int spice = discovery_info(token)->spice;
    const Rule rule = spice ? RULE_DISCOVERY_SPICE_STASH : RULE_DISCOVERY_TREACHERY_CARD_STASH;
    if (spice) {
        collect_income(
            j, collection, finder, spice,
            SAY(rule, "{0} [0:takes|take] {1} spice from the Bank", FACTION(finder), NUMBER(spice)));
    } else {
        draw_card(j, finder, rule);
        discard_to_limit(j, finder, rule);
    }
    list_include(&amend(j, SAY(rule, "the token leaves the game"))->decks.discoveries_spent, token);
}

static void turn_up(Judgment *j, Faction finder, Place place, Discovery hidden, Collection *collection)
{
    const Discovery token = identify(j, place, hidden);
    const Say *step = SAY(RULES(RULE_DISCOVERY_REVEAL, RULE_EXPANSION_TURN_COLLECTION),
                          "{0} [0:reveals|reveal] the {1:name} token in {2}", FACTION(finder),
                          token_name(token), TERRITORY(territory_of(place)));
    lift_token(&amend(j, step)->board[place], hidden);
    headline(j, step);
    if (location_of(token)) {
        found_location(j, finder, place, location_of(token));
    } else if (token == DISCOVERY_ORNITHOPTER) {
        FactionFacts *facts = &amend(j, SAY(RULE_DISCOVERY_ORNITHOPTER,
                                            "{0} [0:keeps|keep] it, to use on a later turn", FACTION(finder)))
                                   ->factions[finder];
        facts->ornithopter_token = true;
    } else {
        found_stash(j, finder, token, collection);
    }
}

/* An unknown storm order matters only if two would reveal the token, so one who would is asked last. */
static List asking_order(Judgment *j, FactionSet finders)
{
    FactionSet keen = 0;
    EACH_IN_SET (finder, finders) {
        keen |= peek_claim(j, finder, QUESTION_DISCOVERY) ? set_of(finder) : 0;
    }
    const List stated = storm_order_of(now(j));
    if (set_size(keen) > 1 || (set_from_list(&stated) & finders) == finders)
        return in_storm_order(j, finders);
    List order = set_as_list(finders & (FactionSet)~keen);
    EACH_IN_SET (finder, keen) {
        list_append(&order, finder);
    }
    return order;
}

static void offer_token(Judgment *j, Place place, Discovery token, Collection *collection)
{
    const Rule rule = RULE_DISCOVERY_REVEAL;
    const Territory territory = territory_of(place);
    const FactionSet finders = occupants_of(now(j), territory);
    if (forces_in(now(j), BENE_GESSERIT, territory).advisors)
        decline(j, BENE_GESSERIT, QUESTION_DISCOVERY, NO_FACTION,
                SAY(rule, "the advisors in {0} cannot look at its Discovery token", TERRITORY(territory)));
    const List order = asking_order(j, finders);
    for (int i = 0; i < order.count; i++) {
        const Faction finder = order.items[i];
        say(j, SAY(rule, "{0} [0:looks|look] at the Discovery token in {1}, and [0:sees|see] {2}",
                   FACTION(finder), TERRITORY(territory), face_seen(finder, token)));
        if (wishes(j, finder, QUESTION_DISCOVERY, NO_FACTION, REPLY_REVEAL,
                   SAY(rule, "[0:does|do] {0} reveal the Discovery token in {1}?", FACTION(finder),
                       TERRITORY(territory)))) {
            turn_up(j, finder, place, token, collection);
            for (int later = i + 1; later < order.count; later++)
                moot(j, order.items[later], QUESTION_DISCOVERY);
            return;
        }
        say(j, SAY(rule, "{0} [0:leaves|leave] it face down", FACTION(finder)));
    }
}

void reveal_discoveries(Judgment *j, Collection *collection)
{
    EACH_PLACE (place) {
        const List tokens = tokens_at(j, place);
        for (int i = 0; i < tokens.count; i++)
            offer_token(j, place, tokens.items[i], collection);
    }
}

static int peek_at(Judgment *j, Faction by, Place place, DiscoveryPool allowed)
{
    const List tokens = tokens_at(j, place);
    const Territory territory = territory_of(place);
    for (int i = 0; i < tokens.count; i++) {
        const DiscoveryPool pool = pool_at(territory, tokens.items[i]);
        if (pool && pool != allowed)
            refuse(j, SAY(RULE_DISCOVERY_PEEK,
                          "the token in {0} is a {1} token, and {2} may look only at {3} tokens",
                          TERRITORY(territory), NAMED(VOCABULARY_DISCOVERY_POOL, pool), FACTION(by),
                          NAMED(VOCABULARY_DISCOVERY_POOL, allowed)));
        if (!pool)
            assume(j, &now(j)->board[place].discovery,
                   NOTE("the token in {0} is a {1} token", TERRITORY(territory),
                        NAMED(VOCABULARY_DISCOVERY_POOL, allowed)));
        say(j, SAY(RULE_DISCOVERY_PEEK,
                   "{0} [0:looks|look] at the token in {2}, and [0:sees|see] {1}; it stays face down",
                   FACTION(by), face_seen(by, tokens.items[i]), TERRITORY(territory)));
    }
    return tokens.count;
}

void judge_peek(Judgment *j, const Terms *terms)
{
    const Territory territory = territory_of(terms->in);
    int seen = 0;
    if (terms->by != FREMEN && terms->by != GUILD)
        refuse(j, SAY(RULES(RULE_DISCOVERY_PEEK, RULE_DISCOVERY_REVEAL),
                      "only the Fremen and the Guild may look at will; {0} must have forces there in Spice "
                      "Collection",
                      FACTION(terms->by)));
    EACH_PLACE_OF (place, territory) {
        seen += peek_at(j, terms->by, place, terms->by == FREMEN ? POOL_HIEREG : POOL_SMUGGLER);
    }
    require(j, seen,
            SAY(RULE_DISCOVERY_PEEK, "no Discovery token lies face down in {0}", TERRITORY(territory)));
    headline(j, NOTE("{0} [0:looks|look] at the Discovery token in {1}", FACTION(terms->by),
                     TERRITORY(territory)));
}

/* What a Discovery Spice Card does besides putting down spice. */

void discovery_destroys(Judgment *j, Territory territory)
{
    const Rule rule = RULE_DISCOVERY_BLOW;
    say(j, UNDER(RULE_EXPANSION_TURN_SPICE_BLOW));
    EACH_IN_SET (faction, factions_in(now(j), territory))
        destroy_forces_in(j, faction, territory, rule, "the Discovery blow");
    destroy_spice_in(j, territory, rule);
}

/* A token of unknown face belongs to the pool of the card that puts tokens where it lies. */
static int unseen_on_board(const Judgment *j, DiscoveryPool pool)
{
    int count = 0;
    EACH_ID (card, VOCABULARY_SPICE_CARD) {
        const SpiceCardInfo *info = spice_card_info(card);
        if (info->found_pool != pool)
            continue;
        EACH_PLACE_OF (place, territory_of(info->found_in)) {
            const PlaceFacts *facts = &now(j)->board[place];
            count += (facts->discovery == DISCOVERY_UNKNOWN) +
                     list_copies(&facts->later_discoveries, DISCOVERY_UNKNOWN);
        }
    }
    return count;
}

/* None if the pool is empty. */
static Discovery draw_token(Judgment *j, DiscoveryPool pool)
{
    const Arg name = NAMED(VOCABULARY_DISCOVERY_POOL, pool);
    const List left = discovery_pool(j, pool);
    if (left.count <= unseen_on_board(j, pool))
        return NO_DISCOVERY;
    const Answer *given = peek_claim(j, NO_FACTION, QUESTION_CHANCE_DISCOVERY);
    Ask *q =
        question(j, NO_FACTION, QUESTION_CHANCE_DISCOVERY,
                 SAY(RULE_DISCOVERY_PLACEMENT, "which {0:name} token is drawn, if anyone has looked?", name));
    offer_each(q, left.items, left.count);
    if (given && given->terms.discovery == DISCOVERY_UNKNOWN)
        offer_value(q, DISCOVERY_UNKNOWN);
    else if (given && !list_has(&left, given->terms.discovery))
        forbid_value(q, given->terms.discovery,
                     SAY(RULES(RULE_DISCOVERY_PLACEMENT, RULE_DISCOVERY_SETUP),
                         "that token is not in the {0:name} pool", name));
    return ask(q)->terms.discovery;
}

void place_discovery_token(Judgment *j, SpiceCard card)
{
    const Rule rule = RULE_DISCOVERY_PLACEMENT;
    const SpiceCardInfo *info = spice_card_info(card);
    const Arg pool = NAMED(VOCABULARY_DISCOVERY_POOL, info->found_pool);
    const Discovery token = draw_token(j, info->found_pool);
    if (!token) {
        say(j, SAY(rule, "the {0:name} pool is empty, so no token is placed", pool));
        return;
    }
    Position *position =
        amend(j, SAY(rule, "a {0:name} token is laid face down in {1}", pool, PLACE(info->found_in)));
    PlaceFacts *facts = &position->board[info->found_in];
    if (facts->discovery)
        list_add(&facts->later_discoveries, token);
    else
        facts->discovery = token;
}

/* The Ornithopter token, which a move claims with a choice. */

bool ornithopter_token_is_claimed(const Judgment *j, Faction faction)
{
    return peek_claim(j, faction, QUESTION_ORNITHOPTER);
}

void use_ornithopter_token(Judgment *j, const Move *move)
{
    const Rule rule = RULE_DISCOVERY_ORNITHOPTER;
    if (!claimed(j, move->by, QUESTION_ORNITHOPTER))
        return;
    require(j, facts_of(j, move->by)->ornithopter_token,
            SAY(rule, "{0} [0:does|do] not hold the Ornithopter token", FACTION(move->by)));
    amend(j, SAY(rule, "{0} [0:gives|give] up the Ornithopter token to move up to {1} territories",
                 FACTION(move->by), NUMBER(RANGE_BY_AIR)))
        ->factions[move->by]
        .ornithopter_token = false;
    list_include(&amend(j, UNDER(rule))->decks.discoveries_spent, DISCOVERY_ORNITHOPTER);
}

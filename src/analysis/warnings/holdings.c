/* Cards and leaders that a faction or a deck could not have come by. */
#include "analysis/warnings/checks.h"

/* Whoever occupies Tupile, or is allied to its occupier, may hold one more. */
static void check_hand(const Position *position, Faction faction, Warnings *warnings)
{
    const FactionFacts *facts = &position->factions[faction];
    const bool tupile = has_module(position, MODULE_HOMEWORLDS) && is_playing(position, CHOAM);
    const int limit = usual_hand_limit(position, faction) - facts->atomics_known;
    warn_if(warnings, facts->hand.count > limit + tupile,
            SAY(RULE_BIDDING_HAND_LIMIT, "{0} [0:holds|hold] {1} cards, and {0:its} hand limit is {2}",
                FACTION(faction), NUMBER(facts->hand.count), NUMBER(limit)));
    warn_if(warnings, facts->nexus_card && ally_of(position, faction),
            SAY(RULE_NEXUS_ALLIANCE, "{0} [0:has|have] both an ally and a Nexus Card", FACTION(faction)));
}

static void check_traitor_cards(const Position *position, const List *cards, Warnings *warnings)
{
    for (int i = 0; i < cards->count; i++) {
        const Leader leader = cards->items[i];
        const LeaderInfo *info = leader_info(leader);
        const bool left_out = !info->traitor_card || is_known_absent(position, info->faction) ||
                              leader == position->factions[ECAZ].loyal_leader;
        warn_if(warnings, leader != LEADER_UNKNOWN && left_out,
                SAY(RULE_SETUP_TRAITORS, "this game has no Traitor Card for {0}", LEADER(leader)));
    }
}

static void check_traitors(const Position *position, Faction faction, Warnings *warnings)
{
    const FactionFacts *facts = &position->factions[faction];
    const FactionInfo *info = faction_info(faction);
    warn_if(warnings, facts->traitors.count > info->traitors_kept,
            SAY(RULE_SETUP_TRAITORS, "{0} [0:holds|hold] {1} Traitor [1:Card|Cards], but [0:keeps|keep] {2}",
                FACTION(faction), NUMBER(facts->traitors.count),
                info->traitors_kept ? NUMBER(info->traitors_kept) : WORDS("Face Dancers instead")));
    warn_if(warnings, facts->face_dancers.count > info->face_dancers,
            SAY(RULE_TLEILAXU_FACE_DANCERS, "the Tleilaxu hold {0} Face Dancers, but keep {1}",
                NUMBER(facts->face_dancers.count), NUMBER(info->face_dancers)));
    check_traitor_cards(position, &facts->traitors, warnings);
    check_traitor_cards(position, &facts->face_dancers, warnings);
}

static void check_prediction(const Position *position, Warnings *warnings)
{
    const Prediction *prediction = &position->factions[BENE_GESSERIT].prediction;
    warn_if(warnings, prediction->faction == BENE_GESSERIT || is_known_absent(position, prediction->faction),
            SAY(RULE_BENE_GESSERIT_PREDICTION,
                "the prediction names {0}, and must name another faction in the game",
                FACTION(prediction->faction)));
    warn_if(warnings, prediction->turn > last_turn_of(position),
            SAY(RULE_BENE_GESSERIT_PREDICTION,
                "the prediction names turn {0}, but the game ends after turn {1}", NUMBER(prediction->turn),
                NUMBER(last_turn_of(position))));
}

static void check_leader(const Position *position, Leader leader, Warnings *warnings)
{
    const Faction holder = position->leaders[leader].held_by, owner = leader_info(leader)->faction;
    if (leader == LEADER_DUKE_VIDAL)
        return;
    warn_if(warnings, is_known_absent(position, owner),
            SAY(RULE_SETUP_SEQUENCE, "{0} is a leader of {1}, and {1:it} [1:is|are] not in the game",
                LEADER(leader), FACTION(owner)));
    warn_if(warnings, holder && holder != owner && holder != HARKONNEN && holder != TLEILAXU,
            SAY(RULES(RULE_HARKONNEN_CAPTURE, RULE_TLEILAXU_GHOLAS),
                "{0} [0:holds|hold] {1}, but only Harkonnen and the Tleilaxu take another faction's leaders",
                FACTION(holder), LEADER(leader)));
}

/* Which cards a game has is known only once its modules and its factions are. */
static void check_treachery_cards(const Position *position, Warnings *warnings)
{
    for (Card card = 1; card < CARD_COUNT; card++) {
        const int copies = card_copies_in(position, card);
        if (card_info(card)->stand_in || copies >= card_copies(card))
            continue;
        warn_if(warnings, copies_located(position, card) > copies,
                copies ? SAY(RULE_EXPANSION_MODULES, "this game has only {1} [1:copy|copies] of {0:name}",
                             CARD(card), NUMBER(copies))
                       : SAY(RULE_EXPANSION_MODULES, "{0:name} is not among this game's cards", CARD(card)));
    }
}

static void check_spice_cards(const Position *position, Warnings *warnings)
{
    const Decks *decks = &position->decks;
    for (SpiceCard card = 1; card < SPICE_CARD_COUNT; card++) {
        const int stated = pile_copies(&decks->spice, card) + pile_copies(&decks->spice_discard, card) +
                           pile_copies(&decks->spice_discard_b, card) +
                           list_copies(&decks->spice_set_aside, card) +
                           (card == SPICE_CARD_SANDTROUT && decks->sandtrout_waiting);
        const Module module = spice_card_module(card);
        const int copies = module && is_ruled_out(position, module) ? 0 : spice_card_copies(card);
        warn_if(warnings, card != SPICE_CARD_UNKNOWN && stated > copies,
                SAY(RULE_SETUP_SEQUENCE,
                    "the Spice Card {0:name} is listed {1} [1:time|times], and this game has {2}",
                    NAMED(VOCABULARY_SPICE_CARD, card), NUMBER(stated), NUMBER(copies)));
    }
}

void warn_of_holdings(const Position *position, Warnings *warnings)
{
    EACH_PLAYER (faction, position) {
        check_hand(position, faction, warnings);
    }
    check_prediction(position, warnings);
    check_spice_cards(position, warnings);
    if (position->modules_known && position->players_known)
        check_treachery_cards(position, warnings);
    /* Dune for Three shares out leaders and traitors in its own way, which validation covers. */
    if (is_variant(position))
        return;
    EACH_PLAYER (faction, position) {
        check_traitors(position, faction, warnings);
    }
    EACH_FILLED (leader, position->leaders, sizeof(LeaderFacts), LEADER_COUNT) {
        check_leader(position, (Leader)leader, warnings);
    }
}

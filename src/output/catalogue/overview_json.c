/* A component's figures or an overview as JSON. */
#include "output/catalogue/overview.h"

#include "analysis/components.h"
#include "model/authority.h"
#include "model/clock.h"

static json_t *put_named(json_t *parent, const char *key, Vocabulary vocabulary, size_t id)
{
    json_t *named = put_json_object(parent, key);
    put_json_id(named, "id", vocabulary, id);
    put_json_string(named, "name", name_of(vocabulary, id).printed);
    return named;
}

static void put_leader(json_t *parent, Leader leader)
{
    put_json_id(parent, "faction", VOCABULARY_FACTION, leader_info(leader)->faction);
    put_json_figure(parent, "strength", printed_strength(leader));
    put_json_figure(parent, "revival_cost", printed_revival_cost(leader));
    put_json_id(parent, "needs", VOCABULARY_NEED, need_of_leader(leader));
}

static void put_card(json_t *parent, Card card)
{
    put_json_id(parent, "category", VOCABULARY_CATEGORY, card_info(card)->category);
    json_t *stopped_by = put_json_array(parent, "stopped_by"), *stops = put_json_array(parent, "stops");
    EACH_ID (other, VOCABULARY_CARD) {
        if (saves_from((Card)other, card))
            put_named(stopped_by, NULL, VOCABULARY_CARD, other);
        if (saves_from(card, (Card)other))
            put_named(stops, NULL, VOCABULARY_CARD, other);
    }
    const Copies copies = copies_of(card);
    json_t *sets = put_json_array(parent, "copies");
    for (size_t i = 0; i < copies.count; i++) {
        json_t *set = put_json_object(sets, NULL);
        put_json_string(set, "in", copies.sets[i].name);
        put_json_number(set, "count", copies.sets[i].count);
    }
}

static void put_territory(json_t *parent, Territory territory)
{
    const TerritoryInfo *info = territory_info(territory);
    put_json_id(parent, "terrain", VOCABULARY_TERRAIN, info->terrain);
    json_t *sectors = put_json_array(parent, "sectors");
    for (int i = 0; i < info->sectors_count; i++)
        put_json_number(sectors, NULL, info->sectors[i]);
    put_json_id(parent, "storm", VOCABULARY_EXPOSURE, info->exposure);
    put_json_figure(parent, "spice_blow", info->blow_spice);
    put_json_figure(parent, "blow_sector", info->blow_sector);
    json_t *borders = put_json_array(parent, "borders");
    EACH_TERRITORY (other) {
        if (other != territory && territories_adjacent(territory, other))
            put_named(borders, NULL, VOCABULARY_TERRITORY, other);
    }
}

/* Without sources, which would make the Karama table several times as long: a rule's id gives them. */
static void put_listed_rules(json_t *parent, Overview overview, Faction faction)
{
    json_t *rules = put_json_array(parent, "rules");
    EACH_ID (rule, VOCABULARY_RULE) {
        if (!overview_lists(overview, faction, (Rule)rule))
            continue;
        const RuleInfo *info = rule_info((Rule)rule);
        json_t *entry = put_json_object(rules, NULL);
        put_json_id(entry, "id", VOCABULARY_RULE, rule);
        put_json_string(entry, "title", prose(info->title));
        if (overview == OVERVIEW_FACTION)
            put_json_string(entry, "text", prose(info->text));
        put_json_string(entry, "karama", prose(info->karama));
        put_json_id(entry, "karama_stops", VOCABULARY_STOPPED, info->karama_stops);
        put_json_flag(entry, "advanced", is_advanced_rule((Rule)rule));
    }
}

static void put_faction(json_t *parent, Faction faction)
{
    const FactionInfo *info = faction_info(faction);
    put_json_number(parent, "spice", info->spice);
    put_json_number(parent, "forces", info->forces);
    put_json_number(parent, "elite", info->elite);
    put_json_number(parent, "free_revival", info->free_revival);
    put_json_number(parent, "hand_limit", info->hand_limit);
    json_t *leaders = put_json_array(parent, "leaders");
    EACH_ID (leader, VOCABULARY_LEADER) {
        if (is_on_sheet((Leader)leader, faction))
            put_leader(put_named(leaders, NULL, VOCABULARY_LEADER, leader), (Leader)leader);
    }
    put_listed_rules(parent, OVERVIEW_FACTION, faction);
}

static void put_karama(json_t *parent, Faction only)
{
    json_t *factions = put_json_array(parent, "factions");
    EACH_FACTION (faction) {
        if (!only || faction == only)
            put_listed_rules(put_named(factions, NULL, VOCABULARY_FACTION, faction), OVERVIEW_KARAMA,
                             faction);
    }
}

static void put_turn(json_t *parent)
{
    json_t *steps = put_json_array(parent, "steps");
    EACH_ID (phase, VOCABULARY_PHASE) {
        put_named(steps, NULL, VOCABULARY_PHASE, phase);
    }
}

static void put_phase(json_t *parent, Phase phase)
{
    const Window window = moments_of(phase);
    json_t *steps = put_json_array(parent, "steps");
    for (Moment moment = window.first; moment <= window.last; moment++) {
        const MomentInfo *info = moment_info(moment);
        json_t *step = put_named(steps, NULL, VOCABULARY_MOMENT, moment);
        put_json_flag(step, "repeats", info->round);
        json_t *rules = put_json_array(step, "cites");
        for (int i = 0; i < info->rules_count; i++)
            put_json_id(rules, NULL, VOCABULARY_RULE, info->rules[i]);
    }
}

void put_json_overview(json_t *parent, const Hit *hit)
{
    Text words = {0};
    put_json_id(parent, "kind", VOCABULARY_OVERVIEW, hit->overview);
    put_json_id(parent, "id", overview_names(hit->overview), hit->about);
    word_overview_title(hit, &words);
    put_json_words(parent, "title", &words);
    word_overview(hit, &words);
    put_json_words(parent, "text", &words);
    switch (hit->overview) {
    case OVERVIEW_LEADER:
        put_leader(parent, (Leader)hit->about);
        break;
    case OVERVIEW_CARD:
        put_card(parent, (Card)hit->about);
        break;
    case OVERVIEW_TERRITORY:
        put_territory(parent, (Territory)hit->about);
        break;
    case OVERVIEW_FACTION:
        put_faction(parent, (Faction)hit->about);
        break;
    case OVERVIEW_KARAMA:
        put_karama(parent, (Faction)hit->about);
        break;
    case OVERVIEW_TURN:
        put_turn(parent);
        break;
    case OVERVIEW_PHASE:
        put_phase(parent, (Phase)hit->about);
        break;
    default:
        break;
    }
}

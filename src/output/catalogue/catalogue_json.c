#include "output/catalogue/catalogue_json.h"

#include "output/catalogue/citation.h"

void put_json_sources(json_t *parent, const Citation *sources, int count)
{
    json_t *array = put_json_array(parent, "sources");
    for (const Citation *citation = sources; citation < sources + count; citation++) {
        json_t *object = put_json_object(array, NULL);
        put_json_id(object, "source", VOCABULARY_SOURCE, citation->source);
        put_json_string(object, "title", prose(source_info(citation->source)->title));
        if (prose(citation->at) && *prose(citation->at))
            put_json_string(object, "at", prose(citation->at));
        if (citation->via)
            put_json_id(object, "via", VOCABULARY_SOURCE, citation->via);
    }
}

void put_json_rule_sources(json_t *parent, Rule rule)
{
    const RuleInfo *info = rule_info(rule);
    Text words = {0};
    word_best_source(rule, &words);
    put_json_words(parent, "best_source", &words);
    if (info->rests_on)
        put_json_id(parent, "rests_on", VOCABULARY_FOOTING, info->rests_on);
    put_json_sources(parent, info->sources, info->sources_count);
}

void put_json_rule(json_t *parent, Rule rule)
{
    const RuleInfo *info = rule_info(rule);
    put_json_id(parent, "id", VOCABULARY_RULE, rule);
    put_json_string(parent, "title", prose(info->title));
    put_json_string(parent, "text", prose(info->text));
    if (prose(info->karama) && *prose(info->karama))
        put_json_string(parent, "karama", prose(info->karama));
    if (info->karama_stops)
        put_json_id(parent, "karama_stops", VOCABULARY_STOPPED, info->karama_stops);
    json_t *needs = put_json_array(parent, "needs");
    for (int i = 0; i < info->needs_count; i++)
        put_json_id(needs, NULL, VOCABULARY_NEED, info->needs[i]);
    put_json_flag(parent, "judge", info->judge);
    put_json_rule_sources(parent, rule);
}

static void put_reading(json_t *parent, const ReadingInfo *reading)
{
    json_t *object = put_json_object(parent, NULL);
    put_json_id(object, "id", VOCABULARY_READING, reading->id);
    put_json_string(object, "text", prose(reading->text));
    json_t *held_by = put_json_array(object, "held_by");
    for (int i = 0; i < reading->held_by_count; i++)
        put_json_id(held_by, NULL, VOCABULARY_SOURCE, reading->held_by[i]);
}

void put_json_ruling(json_t *parent, Ruling ruling)
{
    const RulingInfo *info = ruling_info(ruling);
    put_json_id(parent, "id", VOCABULARY_RULING, ruling);
    put_json_string(parent, "question", prose(info->question));
    put_json_id(parent, "status", VOCABULARY_STATUS, info->status);
    if (info->open_in)
        put_json_id(parent, "open_in", VOCABULARY_GAME, info->open_in);
    put_json_string(parent, "gap", prose(info->gap));
    put_json_id(parent, "default", VOCABULARY_READING, info->by_default);
    put_json_string(parent, "basis", prose(info->basis));
    json_t *readings = put_json_array(parent, "readings");
    for (int i = 0; i < info->readings_count; i++)
        put_reading(readings, &info->readings[i]);
    json_t *touches = put_json_array(parent, "touches");
    for (int i = 0; i < info->touches_count; i++)
        put_json_id(touches, NULL, VOCABULARY_RULE, info->touches[i]);
    put_json_sources(parent, info->sources, info->sources_count);
}

#include "output/catalogue/catalogue_json.h"

#include "output/markup/json.h"

void put_json_sources(Text *out, const Citation *sources, int count)
{
    put_json_open(out, "sources", '[');
    for (const Citation *citation = sources; citation < sources + count; citation++) {
        put_json_open(out, NULL, '{');
        put_json_id(out, "source", VOCABULARY_SOURCE, citation->source);
        put_json_string(out, "title", source_info(citation->source)->title);
        if (citation->at && *citation->at)
            put_json_string(out, "at", citation->at);
        if (citation->via)
            put_json_id(out, "via", VOCABULARY_SOURCE, citation->via);
        text_add_char(out, '}');
    }
    text_add_char(out, ']');
}

void put_json_rule(Text *out, Rule rule)
{
    const RuleInfo *info = rule_info(rule);
    put_json_id(out, "id", VOCABULARY_RULE, rule);
    put_json_string(out, "title", info->title);
    put_json_string(out, "text", info->text);
    if (info->karama && *info->karama)
        put_json_string(out, "karama", info->karama);
    if (info->karama_stops)
        put_json_id(out, "karama_stops", VOCABULARY_STOPPED, info->karama_stops);
    put_json_open(out, "needs", '[');
    for (int i = 0; i < info->needs_count; i++)
        put_json_id(out, NULL, VOCABULARY_NEED, info->needs[i]);
    text_add_char(out, ']');
    put_json_flag(out, "judge", info->judge);
    put_json_sources(out, info->sources, info->sources_count);
}

static void put_reading(Text *out, const ReadingInfo *reading)
{
    put_json_open(out, NULL, '{');
    put_json_id(out, "id", VOCABULARY_READING, reading->id);
    put_json_string(out, "text", reading->text);
    put_json_open(out, "held_by", '[');
    for (int i = 0; i < reading->held_by_count; i++)
        put_json_id(out, NULL, VOCABULARY_SOURCE, reading->held_by[i]);
    text_add(out, "]}");
}

void put_json_ruling(Text *out, Ruling ruling)
{
    const RulingInfo *info = ruling_info(ruling);
    put_json_id(out, "id", VOCABULARY_RULING, ruling);
    put_json_string(out, "question", info->question);
    put_json_string(out, "gap", info->gap);
    put_json_id(out, "default", VOCABULARY_READING, info->by_default);
    put_json_string(out, "basis", info->basis);
    put_json_open(out, "readings", '[');
    for (int i = 0; i < info->readings_count; i++)
        put_reading(out, &info->readings[i]);
    text_add_char(out, ']');
    put_json_open(out, "touches", '[');
    for (int i = 0; i < info->touches_count; i++)
        put_json_id(out, NULL, VOCABULARY_RULE, info->touches[i]);
    text_add_char(out, ']');
    put_json_sources(out, info->sources, info->sources_count);
}

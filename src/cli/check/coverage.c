#include "cli/check/coverage.h"

#include "output/markup/json.h"

void coverage_add(Exercise *all, const Exercise *more)
{
    EACH_ID (rule, VOCABULARY_RULE) {
        all->cited[rule] |= more->cited[rule];
    }
    EACH_ID (ruling, VOCABULARY_RULING) {
        all->readings[ruling] |= more->readings[ruling];
    }
}

static bool is_uncited(const Exercise *all, size_t rule)
{
    return rule_info((Rule)rule)->judge && !all->cited[rule];
}

static bool is_unexercised(const Exercise *all, size_t ruling, int index)
{
    return !(all->readings[ruling] >> index & 1U);
}

static void write_uncited(const Exercise *all, Text *out)
{
    int judgeable = 0, uncited = 0;
    EACH_ID (rule, VOCABULARY_RULE) {
        judgeable += rule_info((Rule)rule)->judge;
        uncited += is_uncited(all, rule);
    }
    text_format(out, "Rules that no passing case cites: %d of %d\n", uncited, judgeable);
    EACH_ID (rule, VOCABULARY_RULE) {
        if (is_uncited(all, rule))
            text_format(out, "  %s\n", id_text(VOCABULARY_RULE, rule));
    }
}

static void write_unexercised(const Exercise *all, Text *out)
{
    int readings = 0, exercised = 0;
    EACH_ID (ruling, VOCABULARY_RULING) {
        readings += ruling_info((Ruling)ruling)->readings_count;
        exercised += __builtin_popcount(all->readings[ruling]);
    }
    text_format(out, "Readings that no passing case exercises: %d of %d\n", readings - exercised, readings);
    EACH_ID (ruling, VOCABULARY_RULING) {
        const RulingInfo *info = ruling_info((Ruling)ruling);
        for (int i = 0; i < info->readings_count; i++)
            if (is_unexercised(all, ruling, i))
                text_format(out, "  %s=%s\n", id_text(VOCABULARY_RULING, ruling),
                            id_text(VOCABULARY_READING, info->readings[i].id));
    }
}

void write_coverage(const Exercise *all, Text *out)
{
    write_uncited(all, out);
    text_add_char(out, '\n');
    write_unexercised(all, out);
    text_add_char(out, '\n');
}

void put_json_coverage(const Exercise *all, json_t *parent)
{
    json_t *uncited_rules = put_json_array(parent, "uncited_rules");
    EACH_ID (rule, VOCABULARY_RULE) {
        if (is_uncited(all, rule))
            put_json_id(uncited_rules, NULL, VOCABULARY_RULE, rule);
    }
    json_t *unexercised_readings = put_json_array(parent, "unexercised_readings");
    EACH_ID (ruling, VOCABULARY_RULING) {
        const RulingInfo *info = ruling_info((Ruling)ruling);
        for (int i = 0; i < info->readings_count; i++) {
            if (!is_unexercised(all, ruling, i))
                continue;
            json_t *object = put_json_object(unexercised_readings, NULL);
            put_json_id(object, "ruling", VOCABULARY_RULING, ruling);
            put_json_id(object, "reading", VOCABULARY_READING, info->readings[i].id);
        }
    }
}

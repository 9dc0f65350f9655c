#include "output/comparison/comparison.h"
#include "output/markup/json.h"
#include "output/values.h"
#include "output/verdict_json.h"

static void put_trial(Text *out, const Report *report, const Contrast *contrast, const Trial *trial)
{
    put_json_open(out, NULL, '{');
    put_json_open(out, "readings", '{');
    for (size_t i = 0; i < contrast->ruling_count; i++)
        put_json_id(out, id_text(VOCABULARY_RULING, contrast->rulings[i]), VOCABULARY_READING,
                    trial->readings[i]);
    text_add_char(out, '}');
    put_json_flag(out, "differs", trial->differs);
    put_json_summary(out, trial->outcome, report->proposal->action_count, report->viewer);
    if (trial->outcome->verdict == VERDICT_PENDING)
        put_json_pending(out, &trial->outcome->pending, report->viewer);
    text_add_char(out, '}');
}

static void put_fact(Text *out, const Contrast *contrast, const Change *fact, bool of_result)
{
    put_json_open(out, NULL, '{');
    const size_t start = begin_json_string(out, "path");
    text_add(out, of_result ? "result." : "");
    change_path(fact, out);
    end_json_string(out, start);
    put_json_open(out, "values", '[');
    for (size_t i = 0; i < contrast->trial_count; i++) {
        const Outcome *outcome = contrast->trials[i].outcome;
        int by;
        const Held held = held_at(fact, of_result ? (const void *)&outcome->result : &outcome->position, &by);
        put_json_key(out, NULL);
        if (outcome->verdict == VERDICT_ERROR)
            text_add(out, "null");
        else if (by || (!held.value && fact->relative))
            text_format(out, "{\"by\":%d}", by);
        else
            write_held(changed_field(fact), held, NOTATION_JSON, out);
    }
    text_add(out, "]}");
}

static void put_contrast(Text *out, const Report *report, const Contrast *contrast)
{
    put_json_open(out, NULL, '{');
    put_json_open(out, "rulings", '[');
    for (size_t i = 0; i < contrast->ruling_count; i++)
        put_json_id(out, NULL, VOCABULARY_RULING, contrast->rulings[i]);
    text_add_char(out, ']');
    put_json_flag(out, "consulted", contrast->consulted);
    put_json_decisive(out, contrast->decisive, report->viewer);
    put_json_open(out, "columns", '[');
    for (size_t i = 0; i < contrast->trial_count; i++)
        put_trial(out, report, contrast, &contrast->trials[i]);
    text_add_char(out, ']');
    put_json_open(out, "differences", '[');
    for (size_t i = 0; i < contrast->result_facts.count; i++)
        put_fact(out, contrast, &contrast->result_facts.items[i], true);
    for (size_t i = 0; i < contrast->position_facts.count; i++)
        put_fact(out, contrast, &contrast->position_facts.items[i], false);
    text_add(out, "]}");
}

void put_json_contrasts(Text *out, const Comparison *comparison)
{
    put_json_open(out, "comparisons", '[');
    for (size_t i = 0; i < comparison->count; i++)
        put_contrast(out, &comparison->report, &comparison->contrasts[i]);
    text_add_char(out, ']');
}

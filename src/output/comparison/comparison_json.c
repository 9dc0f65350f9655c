#include "output/comparison/comparison.h"
#include "output/markup/json.h"
#include "output/values.h"
#include "output/verdict_json.h"

static void put_trial(json_t *parent, const Report *report, const Contrast *contrast, const Trial *trial)
{
    json_t *object = put_json_object(parent, NULL);
    json_t *readings = put_json_object(object, "readings");
    for (size_t i = 0; i < contrast->ruling_count; i++)
        put_json_id(readings, id_text(VOCABULARY_RULING, contrast->rulings[i]), VOCABULARY_READING,
                    trial->readings[i]);
    put_json_flag(object, "differs", trial->differs);
    put_json_summary(object, trial->outcome, report->proposal->action_count, report->viewer);
    if (trial->outcome->verdict == VERDICT_PENDING)
        put_json_pending(object, &trial->outcome->pending, report->viewer);
}

static void put_fact(json_t *parent, const Contrast *contrast, const Change *fact, bool of_result)
{
    json_t *object = put_json_object(parent, NULL);
    Text words = {0};
    text_add(&words, of_result ? "result." : "");
    change_path(fact, &words);
    put_json_words(object, "path", &words);
    json_t *values = put_json_array(object, "values");
    for (size_t i = 0; i < contrast->trial_count; i++) {
        const Outcome *outcome = contrast->trials[i].outcome;
        int by;
        const Held held = held_at(fact, of_result ? (const void *)&outcome->result : &outcome->position, &by);
        if (outcome->verdict == VERDICT_ERROR)
            put_json_string(values, NULL, NULL);
        else if (by || (!held.value && fact->relative))
            put_json_number(put_json_object(values, NULL), "by", by);
        else
            put_json_held(values, NULL, changed_field(fact), held);
    }
}

static void put_contrast(json_t *parent, const Report *report, const Contrast *contrast)
{
    json_t *object = put_json_object(parent, NULL);
    json_t *rulings = put_json_array(object, "rulings");
    for (size_t i = 0; i < contrast->ruling_count; i++)
        put_json_id(rulings, NULL, VOCABULARY_RULING, contrast->rulings[i]);
    put_json_flag(object, "consulted", contrast->consulted);
    put_json_decisive(object, contrast->decisive, report->viewer);
    json_t *columns = put_json_array(object, "columns");
    for (size_t i = 0; i < contrast->trial_count; i++)
        put_trial(columns, report, contrast, &contrast->trials[i]);
    json_t *differences = put_json_array(object, "differences");
    for (size_t i = 0; i < contrast->result_facts.count; i++)
        put_fact(differences, contrast, &contrast->result_facts.items[i], true);
    for (size_t i = 0; i < contrast->position_facts.count; i++)
        put_fact(differences, contrast, &contrast->position_facts.items[i], false);
}

void put_json_contrasts(json_t *parent, const Comparison *comparison)
{
    json_t *comparisons = put_json_array(parent, "comparisons");
    for (size_t i = 0; i < comparison->count; i++)
        put_contrast(comparisons, &comparison->report, &comparison->contrasts[i]);
}

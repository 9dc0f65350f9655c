#include "selfplay/checks/checks.h"

/* Deliberately not outcomes_agree(), by which `decisive` is worked out. */
static bool ends_alike(const Outcome *a, const Outcome *b)
{
    return a->verdict == b->verdict &&
           (a->verdict != VERDICT_PENDING || choice_keys_equal(&a->pending.key, &b->pending.key)) &&
           records_equal(&RESULT_RECORD, &a->result, &b->result) &&
           records_equal(&POSITION_RECORD, &a->position, &b->position);
}

static bool changes_nothing(Inspector *inspector, const Report *report, const Consultation *consultation)
{
    const RulingInfo *info = ruling_info(consultation->ruling);
    Reading *chosen = &inspector->draft.proposal.readings.chosen[consultation->ruling];
    for (int i = 0; i < info->readings_count; i++) {
        *chosen = info->readings[i].id;
        if (*chosen != consultation->reading && !ends_alike(&report->outcome, judge_draft(inspector)))
            return found(&inspector->finding, PROPERTY_RULINGS, report->proposal,
                         "`%s` is not marked decisive, but `%s` changes the outcome",
                         id_text(VOCABULARY_RULING, consultation->ruling),
                         id_text(VOCABULARY_READING, *chosen));
    }
    *chosen = consultation->reading;
    return true;
}

bool check_rulings(Inspector *inspector, const Report *report)
{
    draft_begin(&inspector->draft, report->proposal);
    for (size_t i = 0; i < report->consultation_count; i++)
        if (!report->consultations[i].decisive && !report->consultations[i].settled &&
            !changes_nothing(inspector, report, &report->consultations[i]))
            return false;
    EACH_ID (ruling, VOCABULARY_RULING) {
        if (!report_consultation(report, (Ruling)ruling))
            inspector->draft.proposal.readings.chosen[ruling] =
                pick_reading(&inspector->dice, (Ruling)ruling);
    }
    return ends_alike(&report->outcome, judge_draft(inspector)) ||
           found(&inspector->finding, PROPERTY_RULINGS, report->proposal,
                 "a ruling that was not consulted changes the outcome");
}

#include "output/verdict_json.h"

#include "analysis/warnings.h"
#include "output/answer_words.h"
#include "output/assumptions.h"
#include "output/catalogue/catalogue_json.h"
#include "output/change_words.h"
#include "output/declined.h"
#include "output/marks.h"
#include "output/markup/json.h"
#include "output/sentence.h"
#include "output/suggestion.h"
#include "output/values.h"
#include "output/view_note.h"
#include "talk/wording.h"

enum { FORMAT_VERSION = 1 };

static void put_text(json_t *parent, const Say *say, Viewer viewer)
{
    Text words = {0};
    word_sentence(say, viewer, &words);
    put_json_words(parent, "text", &words);
}

static void put_cited_text(json_t *parent, const Say *say, Viewer viewer)
{
    put_text(parent, say, viewer);
    json_t *rules = put_json_array(parent, "rules");
    for (int i = 0; i < SAY_RULES; i++)
        if (say->rules[i])
            put_json_id(rules, NULL, VOCABULARY_RULE, say->rules[i]);
    if (say->ruling)
        put_json_id(parent, "ruling", VOCABULARY_RULING, say->ruling);
}

static void put_steps(json_t *parent, const char *key, const Steps *steps, const Report *report)
{
    json_t *array = put_json_array(parent, key);
    for (size_t i = 0; i < steps->count; i++) {
        json_t *object = put_json_object(array, NULL);
        put_cited_text(object, &steps->items[i].say, report->viewer);
        put_json_string(object, "mark", mark_id(step_mark(report, &steps->items[i])));
        if (report->proposal->action_count > 1)
            put_json_number(object, "action_index", (long)steps->items[i].action_index);
    }
}

static void put_choice_key(json_t *parent, const char *key, const ChoiceKey *choice)
{
    if (!choice->question) {
        put_json_string(parent, key, NULL);
        return;
    }
    Text words = {0};
    choice_key_text(choice, &words);
    put_json_words(parent, key, &words);
}

void put_json_pending(json_t *parent, const Pending *pending, Viewer viewer)
{
    json_t *object = put_json_object(parent, "pending");
    put_choice_key(object, "key", &pending->key);
    if (pending->key.who)
        put_json_id(object, "who", VOCABULARY_FACTION, pending->key.who);
    else
        put_json_id(object, "who", VOCABULARY_OUTSIDER, question_info(pending->key.question)->asked_of);
    put_cited_text(object, &pending->say, viewer);
    json_t *options = put_json_array(object, "options");
    for (size_t i = 0; i < pending->option_count; i++)
        put_json_answer(options, NULL, pending->key.question, &pending->options[i].answer);
    json_t *labels = put_json_array(object, "labels");
    json_t *sentences = put_json_array(object, "sentences");
    for (size_t i = 0; i < pending->option_count; i++) {
        Text words = {0};
        word_label(&pending->key, &pending->options[i].answer, &words);
        put_json_words(labels, NULL, &words);
        word_choice(&(Choice){pending->key, pending->options[i].answer}, &words);
        put_json_words(sentences, NULL, &words);
    }
    put_json_flag(object, "open_ended", pending->open_ended);
    put_json_flag(object, "secret", pending->secret);
}

void put_json_changes(json_t *parent, const Changes *changes)
{
    json_t *array = put_json_array(parent, "changes");
    for (size_t i = 0; i < changes->count; i++) {
        const Change *change = &changes->items[i];
        json_t *object = put_json_object(array, NULL);
        Text words = {0};
        change_path(change, &words);
        put_json_words(object, "path", &words);
        if (change->relative) {
            put_json_number(object, "by", change->by);
        } else {
            put_json_held(object, "from", changed_field(change), change->from);
            put_json_held(object, "to", changed_field(change), change->to);
        }
    }
}

/* A view may stop before the count, so it has only the steps to go by. */
static void put_totals(json_t *parent, const Report *report)
{
    const Outcome *outcome = &report->outcome;
    if (!outcome->totals[0].faction || outcome->verdict == VERDICT_ILLEGAL || report->viewer.limited)
        return;
    json_t *object = put_json_object(parent, "totals");
    for (const Total *total = outcome->totals; total < outcome->totals + 2; total++)
        put_json_halves(object, id_text(VOCABULARY_FACTION, total->faction), total->halves);
}

void put_json_summary(json_t *parent, const Outcome *outcome, size_t action_count, Viewer viewer)
{
    put_json_string(parent, "verdict", verdict_id(outcome->verdict));
    Text words = {0};
    word_summary(outcome, action_count, viewer, &words);
    put_json_words(parent, "summary", &words);
}

static void put_alternative(json_t *parent, const Alternative *alternative, const Report *report)
{
    json_t *object = put_json_object(parent, NULL);
    put_json_id(object, "reading", VOCABULARY_READING, alternative->reading);
    put_json_summary(object, alternative->outcome, report->proposal->action_count, report->viewer);
    put_json_flag(object, "differs", alternative->differs);
    put_json_changes(object, &alternative->changes);
}

void put_json_decisive(json_t *parent, bool decisive, Viewer viewer)
{
    if (viewer.limited)
        put_json_string(parent, "decisive", NULL);
    else
        put_json_flag(parent, "decisive", decisive);
}

static void put_consultation(json_t *parent, const Consultation *consultation, const Report *report)
{
    static const char *const SETTERS[] = {"default", "house", "case", "flag"};
    json_t *object = put_json_object(parent, NULL);
    put_json_id(object, "id", VOCABULARY_RULING, consultation->ruling);
    put_json_id(object, "reading", VOCABULARY_READING, consultation->reading);
    put_json_string(object, "set_by", SETTERS[consultation->set_by]);
    put_json_decisive(object, consultation->decisive, report->viewer);
    put_json_id(object, "status", VOCABULARY_STATUS, consultation->status);
    json_t *alternatives = put_json_array(object, "alternatives");
    for (size_t i = 0; i < consultation->alternative_count; i++)
        put_alternative(alternatives, &consultation->alternatives[i], report);
}

static void put_reversal(json_t *parent, const Reversal *reversal, const Report *report)
{
    const Say contrary = contrary_said(reversal->premise), typed = contrary_typed(reversal->premise);
    json_t *alternative = put_json_object(parent, "alternative");
    put_text(alternative, &contrary, ALL_SEEING);
    Text words = {0};
    word_clause(&typed, ALL_SEEING, &words);
    put_json_words(alternative, "fact", &words);
    put_json_summary(alternative, reversal->alternative.outcome, report->proposal->action_count,
                     report->viewer);
    put_json_changes(alternative, report->viewer.limited ? &(Changes){0} : &reversal->alternative.changes);
}

static void put_assumption(json_t *parent, const Assumption *assumption, const Reversal *reversal,
                           const Report *report)
{
    json_t *object = put_json_object(parent, NULL);
    put_json_assumption(object, assumption, report->viewer);
    if (assumption->premise.kind)
        put_json_decisive(object, reversal != NULL, reversal ? ALL_SEEING : report->viewer);
    else
        put_json_string(object, "decisive", NULL);
    if (reversal)
        put_reversal(object, reversal, report);
}

/* Those that decide the verdict come first, whether or not a rule had noted them. */
static void put_assumptions(json_t *parent, const Report *report)
{
    const Outcome *outcome = &report->outcome;
    json_t *assumptions = put_json_array(parent, "assumptions");
    for (size_t i = 0; i < report->reversal_count; i++) {
        const Reversal *reversal = &report->reversals[i];
        const Premise premise = reversal->premise;
        put_assumption(assumptions, &(Assumption){premise_said(premise), premise_offset(premise), premise},
                       reversal, report);
    }
    for (size_t i = 0; i < outcome->assumption_count; i++)
        if (!report_reverses(report, outcome->assumptions[i].premise))
            put_assumption(assumptions, &outcome->assumptions[i], NULL, report);
}

static void put_warnings(json_t *parent, const Report *report)
{
    Warnings warnings =
        find_warnings(&report->proposal->position, &report->proposal->readings, report->viewer);
    json_t *array = put_json_array(parent, "warnings");
    for (size_t i = 0; i < warnings.count; i++) {
        json_t *object = put_json_object(array, NULL);
        put_cited_text(object, &warnings.items[i], ALL_SEEING);
    }
    warnings_free(&warnings);
}

static void put_citations(json_t *parent, const Outcome *outcome)
{
    Cited cited;
    outcome_citations(outcome, &cited);
    json_t *citations = put_json_object(parent, "citations");
    for (size_t i = 0; i < cited.count; i++) {
        json_t *object = put_json_object(citations, id_text(VOCABULARY_RULE, cited.rules[i]));
        put_json_string(object, "title", prose(rule_info(cited.rules[i])->title));
        put_json_rule_sources(object, cited.rules[i]);
    }
}

void put_json_judgment(json_t *parent, const Report *report)
{
    const Outcome *outcome = &report->outcome;
    put_json_summary(parent, outcome, report->proposal->action_count, report->viewer);
    put_steps(parent, "steps", &outcome->steps, report);
    put_steps(parent, "violations", &outcome->violations, report);
    put_json_suggestion(parent, &report->suggestion);
    if (outcome->verdict == VERDICT_PENDING)
        put_json_pending(parent, &outcome->pending, report->viewer);
    if (outcome->verdict != VERDICT_LEGAL)
        put_json_number(parent, "action_index", (long)outcome->action_index);
    json_t *unused_choices = put_json_array(parent, "unused_choices");
    for (size_t i = 0; i < outcome->unused_count; i++)
        put_choice_key(unused_choices, NULL, &outcome->unused[i]);
    put_json_declined(parent, outcome, report->viewer);
    json_t *rulings = put_json_array(parent, "rulings");
    for (size_t i = 0; i < report->consultation_count; i++)
        put_consultation(rulings, &report->consultations[i], report);
    put_assumptions(parent, report);
    put_warnings(parent, report);
    put_json_result(parent, "result", &outcome->result);
    put_totals(parent, report);
    put_json_changes(parent, &report->changes);
    put_json_changed(parent, &report->changes);
    put_citations(parent, outcome);
    put_json_position(put_json_object(parent, "position"), &outcome->position);
}

/* The lists are there, empty, so that a filter such as `.steps[]` runs over a whole stream. */
static void put_error(json_t *parent, const Diagnostic *error)
{
    put_json_string(parent, "verdict", verdict_id(VERDICT_ERROR));
    put_json_string(parent, "summary", error->cause);
    static const char *const LISTS[] = {"steps",       "violations",       "unused_choices", "rulings",
                                        "assumptions", "declined_choices", "warnings",       "changes"};
    for (size_t i = 0; i < COUNT_OF(LISTS); i++)
        put_json_array(parent, LISTS[i]);
    put_json_object(parent, "citations");
    json_t *object = put_json_object(parent, "error");
    Text words = {0};
    text_format(&words, "%s%s%s", error->cause, error->help[0] ? "; " : "", error->help);
    put_json_words(object, "text", &words);
    put_json_string(object, "help", error->help[0] ? error->help : NULL);
    put_json_string(object, "file", error->file[0] ? error->file : NULL);
    put_json_figure(object, "line", error->line);
    put_json_figure(object, "column", error->column);
    put_json_figure(object, "length", error->column ? error->width : 0);
}

void put_json_heading(json_t *parent, const Case *proposal, Viewer viewer)
{
    put_json_number(parent, "format", FORMAT_VERSION);
    if (view_id(proposal, viewer))
        put_json_string(parent, "view", view_id(proposal, viewer));
    if (proposal && proposal->id)
        put_json_string(parent, "id", proposal->id);
    if (proposal && proposal->title)
        put_json_string(parent, "title", proposal->title);
    if (proposal && proposal->understood && !viewer.limited)
        put_json_string(parent, "understood", proposal->understood);
    if (proposal && proposal->note && !viewer.limited)
        put_json_string(parent, "note", proposal->note);
}

void write_verdict_json(const Report *report, Text *out)
{
    Guard line;
    json_t *root = begin_json_line(&line);
    put_json_heading(root, report->proposal, report->viewer);
    if (report->outcome.verdict == VERDICT_ERROR)
        put_error(root, &report->error);
    else
        put_json_judgment(root, report);
    end_json_line(&line, out);
}

#include "output/verdict_json.h"

#include "analysis/warnings.h"
#include "output/assumptions.h"
#include "output/catalogue/catalogue_json.h"
#include "output/declined.h"
#include "output/markup/json.h"
#include "output/sentence.h"
#include "output/suggestion.h"
#include "output/values.h"
#include "output/view_note.h"

enum { FORMAT_VERSION = 1 };

static void put_text(Text *out, const Say *say, Viewer viewer)
{
    const size_t start = begin_json_string(out, "text");
    word_sentence(say, viewer, out);
    end_json_string(out, start);
}

static void put_cited_text(Text *out, const Say *say, Viewer viewer)
{
    put_text(out, say, viewer);
    put_json_open(out, "rules", '[');
    for (int i = 0; i < SAY_RULES; i++)
        if (say->rules[i])
            put_json_id(out, NULL, VOCABULARY_RULE, say->rules[i]);
    text_add_char(out, ']');
    if (say->ruling)
        put_json_id(out, "ruling", VOCABULARY_RULING, say->ruling);
}

static void put_steps(Text *out, const char *key, const Steps *steps, const Report *report)
{
    put_json_open(out, key, '[');
    for (size_t i = 0; i < steps->count; i++) {
        put_json_open(out, NULL, '{');
        put_cited_text(out, &steps->items[i].say, report->viewer);
        if (report->proposal->action_count > 1)
            put_json_number(out, "action_index", (long)steps->items[i].action_index);
        text_add_char(out, '}');
    }
    text_add_char(out, ']');
}

static void put_choice_key(Text *out, const char *key, const ChoiceKey *choice)
{
    if (!choice->question) {
        put_json_string(out, key, NULL);
        return;
    }
    const size_t start = begin_json_string(out, key);
    choice_key_text(choice, out);
    end_json_string(out, start);
}

void put_json_pending(Text *out, const Pending *pending, Viewer viewer)
{
    put_json_open(out, "pending", '{');
    put_choice_key(out, "key", &pending->key);
    if (pending->key.who)
        put_json_id(out, "who", VOCABULARY_FACTION, pending->key.who);
    else
        put_json_id(out, "who", VOCABULARY_OUTSIDER, question_info(pending->key.question)->asked_of);
    put_cited_text(out, &pending->say, viewer);
    put_json_open(out, "options", '[');
    for (size_t i = 0; i < pending->option_count; i++) {
        put_json_key(out, NULL);
        write_answer(pending->key.question, &pending->options[i].answer, NOTATION_JSON, out);
    }
    text_add_char(out, ']');
    put_json_flag(out, "open_ended", pending->open_ended);
    put_json_flag(out, "secret", pending->secret);
    text_add_char(out, '}');
}

void put_json_changes(Text *out, const Changes *changes)
{
    put_json_open(out, "changes", '[');
    for (size_t i = 0; i < changes->count; i++) {
        const Change *change = &changes->items[i];
        put_json_open(out, NULL, '{');
        const size_t start = begin_json_string(out, "path");
        change_path(change, out);
        end_json_string(out, start);
        if (change->relative) {
            put_json_number(out, "by", change->by);
        } else {
            put_json_key(out, "from");
            write_held(changed_field(change), change->from, NOTATION_JSON, out);
            put_json_key(out, "to");
            write_held(changed_field(change), change->to, NOTATION_JSON, out);
        }
        text_add_char(out, '}');
    }
    text_add_char(out, ']');
}

void put_json_summary(Text *out, const Outcome *outcome, size_t action_count, Viewer viewer)
{
    put_json_string(out, "verdict", verdict_id(outcome->verdict));
    const size_t start = begin_json_string(out, "summary");
    word_summary(outcome, action_count, viewer, out);
    end_json_string(out, start);
}

static void put_alternative(Text *out, const Alternative *alternative, const Report *report)
{
    put_json_open(out, NULL, '{');
    put_json_id(out, "reading", VOCABULARY_READING, alternative->reading);
    put_json_summary(out, alternative->outcome, report->proposal->action_count, report->viewer);
    put_json_flag(out, "differs", alternative->differs);
    put_json_changes(out, &alternative->changes);
    text_add_char(out, '}');
}

void put_json_decisive(Text *out, bool decisive, Viewer viewer)
{
    if (viewer.limited)
        put_json_string(out, "decisive", NULL);
    else
        put_json_flag(out, "decisive", decisive);
}

static void put_consultation(Text *out, const Consultation *consultation, const Report *report)
{
    static const char *const SETTERS[] = {"default", "house", "case", "flag"};
    put_json_open(out, NULL, '{');
    put_json_id(out, "id", VOCABULARY_RULING, consultation->ruling);
    put_json_id(out, "reading", VOCABULARY_READING, consultation->reading);
    put_json_string(out, "set_by", SETTERS[consultation->set_by]);
    put_json_decisive(out, consultation->decisive, report->viewer);
    put_json_open(out, "alternatives", '[');
    for (size_t i = 0; i < consultation->alternative_count; i++)
        put_alternative(out, &consultation->alternatives[i], report);
    text_add(out, "]}");
}

static void put_reversal(Text *out, const Reversal *reversal, const Report *report)
{
    const Say contrary = contrary_said(reversal->premise), typed = contrary_typed(reversal->premise);
    put_json_open(out, "alternative", '{');
    put_text(out, &contrary, ALL_SEEING);
    const size_t start = begin_json_string(out, "fact");
    word_clause(&typed, ALL_SEEING, out);
    end_json_string(out, start);
    put_json_summary(out, reversal->alternative.outcome, report->proposal->action_count, ALL_SEEING);
    put_json_changes(out, &reversal->alternative.changes);
    text_add_char(out, '}');
}

static void put_assumption(Text *out, const Assumption *assumption, const Reversal *reversal,
                           const Report *report)
{
    open_json_assumption(out, assumption, report->viewer);
    if (assumption->premise.kind)
        put_json_decisive(out, reversal != NULL, report->viewer);
    else
        put_json_string(out, "decisive", NULL);
    if (reversal)
        put_reversal(out, reversal, report);
    text_add_char(out, '}');
}

static bool is_reversed(const Report *report, Premise premise)
{
    const Reversal *reversal = NULL;
    for (size_t i = 0; (reversal = report_reversal(report, i)); i++)
        if (premises_equal(reversal->premise, premise))
            return true;
    return false;
}

/* Those that decide the verdict come first, whether or not a rule had noted them. */
static void put_assumptions(Text *out, const Report *report)
{
    const Outcome *outcome = &report->outcome;
    const Reversal *reversal = NULL;
    put_json_open(out, "assumptions", '[');
    for (size_t i = 0; (reversal = report_reversal(report, i)); i++) {
        const Premise premise = reversal->premise;
        put_assumption(out, &(Assumption){premise_said(premise), premise_offset(premise), premise}, reversal,
                       report);
    }
    for (size_t i = 0; i < outcome->assumption_count; i++)
        if (!is_reversed(report, outcome->assumptions[i].premise))
            put_assumption(out, &outcome->assumptions[i], NULL, report);
    text_add_char(out, ']');
}

static void put_warnings(Text *out, const Report *report)
{
    Warnings warnings = find_warnings(&report->proposal->position, report->viewer);
    put_json_open(out, "warnings", '[');
    for (size_t i = 0; i < warnings.count; i++) {
        put_json_open(out, NULL, '{');
        put_cited_text(out, &warnings.items[i], ALL_SEEING);
        text_add_char(out, '}');
    }
    text_add_char(out, ']');
    warnings_free(&warnings);
}

static void put_citations(Text *out, const Outcome *outcome)
{
    Cited cited;
    outcome_citations(outcome, &cited);
    put_json_open(out, "citations", '{');
    for (size_t i = 0; i < cited.count; i++) {
        const RuleInfo *rule = rule_info(cited.rules[i]);
        put_json_open(out, id_text(VOCABULARY_RULE, cited.rules[i]), '{');
        put_json_string(out, "title", rule->title);
        put_json_sources(out, rule->sources, rule->sources_count);
        text_add_char(out, '}');
    }
    text_add_char(out, '}');
}

static void put_judgment(Text *out, const Report *report)
{
    const Outcome *outcome = &report->outcome;
    put_json_summary(out, outcome, report->proposal->action_count, report->viewer);
    put_steps(out, "steps", &outcome->steps, report);
    put_steps(out, "violations", &outcome->violations, report);
    put_json_suggestion(out, &report->suggestion);
    if (outcome->verdict == VERDICT_PENDING)
        put_json_pending(out, &outcome->pending, report->viewer);
    if (outcome->verdict != VERDICT_LEGAL)
        put_json_number(out, "action_index", (long)outcome->action_index);
    put_json_open(out, "unused_choices", '[');
    for (size_t i = 0; i < outcome->unused_count; i++)
        put_choice_key(out, NULL, &outcome->unused[i]);
    text_add_char(out, ']');
    put_json_declined(out, outcome, report->viewer);
    put_json_open(out, "rulings", '[');
    for (size_t i = 0; i < report->consultation_count; i++)
        put_consultation(out, &report->consultations[i], report);
    text_add_char(out, ']');
    put_assumptions(out, report);
    put_warnings(out, report);
    put_json_key(out, "result");
    write_result(&outcome->result, NOTATION_JSON, out);
    put_json_changes(out, &report->changes);
    put_citations(out, outcome);
    put_json_key(out, "position");
    write_position(&outcome->position, NOTATION_JSON, out);
}

static void put_coordinate(Text *out, const char *key, int number)
{
    if (number)
        put_json_number(out, key, number);
    else
        put_json_string(out, key, NULL);
}

/* The lists are there, empty, so that a filter such as `.steps[]` runs over a whole stream. */
static void put_error(Text *out, const Diagnostic *error)
{
    put_json_string(out, "verdict", verdict_id(VERDICT_ERROR));
    put_json_string(out, "summary", error->cause);
    text_add(out, ",\"steps\":[],\"violations\":[],\"unused_choices\":[],\"rulings\":[],\"assumptions\":[],"
                  "\"declined_choices\":[],\"warnings\":[],\"changes\":[],\"citations\":{}");
    put_json_open(out, "error", '{');
    const size_t start = begin_json_string(out, "text");
    text_format(out, "%s%s%s", error->cause, error->help[0] ? "; " : "", error->help);
    end_json_string(out, start);
    put_json_string(out, "file", error->file[0] ? error->file : NULL);
    put_coordinate(out, "line", error->line);
    put_coordinate(out, "column", error->column);
    text_add_char(out, '}');
}

void put_json_heading(Text *out, const Case *proposal, Viewer viewer)
{
    put_json_number(out, "format", FORMAT_VERSION);
    if (view_id(proposal, viewer))
        put_json_string(out, "view", view_id(proposal, viewer));
    if (proposal && proposal->id)
        put_json_string(out, "id", proposal->id);
    if (proposal && proposal->title)
        put_json_string(out, "title", proposal->title);
}

void write_verdict_json(const Report *report, Text *out)
{
    text_add_char(out, '{');
    put_json_heading(out, report->proposal, report->viewer);
    if (report->outcome.verdict == VERDICT_ERROR)
        put_error(out, &report->error);
    else
        put_judgment(out, report);
    text_add(out, "}\n");
}

#include "output/verdict_page.h"

#include <stdio.h>

#include "base/utf8.h"
#include "output/assumptions.h"
#include "output/catalogue/citation.h"
#include "output/cautions.h"
#include "output/change_words.h"
#include "output/declined.h"
#include "output/fact_words.h"
#include "output/question_page.h"
#include "output/sentence.h"
#include "output/suggestion.h"
#include "output/view_note.h"
#include "output/warnings.h"

enum { TITLE_LEVEL = 3, LABEL_SIZE = 32, LONGEST_POSTED_TITLE = 200 };

typedef struct Sheet {
    Page *page;
    Text *words;
    const Report *report;
    const Outcome *outcome;
    size_t action_count;
    Cited cited;
} Sheet;

Item verdict_item(Verdict verdict, int depth)
{
    static const char *const LABELS[] = {"LEGAL", "ILLEGAL", "ERROR", "PENDING"};
    static const Ink INKS[] = {INK_GREEN, INK_RED, INK_RED, INK_YELLOW};
    const int width = snprintf(NULL, 0, "%s  ", LABELS[verdict]);
    return (Item){.depth = depth, .label = LABELS[verdict], .label_width = width, .ink = INKS[verdict]};
}

const char *reading_label(const Consultation *consultation)
{
    if (consultation && consultation->status == STATUS_PRINT)
        return "House rule:";
    return consultation && consultation->set_by ? "Provisional, as chosen:" : "Provisional:";
}

void page_case_title(Page *page, const Case *proposal)
{
    if (!proposal || (!proposal->title && !proposal->id))
        return;
    if (proposal->title && proposal->id)
        text_format(&page->words, "%s (%s)", proposal->title, proposal->id);
    else
        text_add(&page->words, proposal->title ? proposal->title : proposal->id);
    if (page->markdown && page->words.length > LONGEST_POSTED_TITLE) {
        size_t end = LONGEST_POSTED_TITLE;
        while (end && !utf8_character_length(page->words.bytes + end, page->words.length - end))
            end--;
        text_cut(&page->words, end);
        text_add(&page->words, "…");
    }
    page_title(page, TITLE_LEVEL);
    page_gap(page);
}

void page_understood(Page *page, const Case *proposal, Viewer viewer)
{
    if (!proposal->understood || viewer.limited)
        return;
    text_add(&page->words, proposal->understood);
    page_item(page, (Item){.label = "Understood:", .faint = true, .run_in = true});
    page_gap(page);
}

void word_answer(const Outcome *outcome, size_t action_count, Viewer viewer, Text *out)
{
    if (action_count > 1 && outcome->verdict != VERDICT_LEGAL)
        text_format(out, "Action %zu of %zu: ", outcome->action_index + 1, action_count);
    word_summary(outcome, action_count, viewer, out);
}

void page_answer(Page *page, const Outcome *outcome, size_t action_count, Viewer viewer, int depth)
{
    word_answer(outcome, action_count, viewer, &page->words);
    page_item(page, verdict_item(outcome->verdict, depth));
}

static void word_numbers(const Sheet *sheet, const Say *say)
{
    const char *before = " ";
    for (int i = 0; i < SAY_RULES; i++) {
        if (say->rules[i]) {
            text_format(sheet->words, "%s[%d]", before, sheet->cited.number[say->rules[i]]);
            before = "";
        }
    }
}

/* Lays out the words that stand for `say` with its references, and under them the ruling that it rests on. */
static void finish_cited(const Sheet *sheet, const Say *say, Item item)
{
    word_numbers(sheet, say);
    page_item(sheet->page, item);
    if (say->ruling) {
        text_add(sheet->words, id_text(VOCABULARY_RULING, say->ruling));
        page_item(sheet->page, (Item){.depth = item.depth,
                                      .label = reading_label(report_consultation(sheet->report, say->ruling)),
                                      .ink = INK_YELLOW,
                                      .under = item.label_width});
    }
}

static void put_cited(const Sheet *sheet, const Say *say, Item item)
{
    word_sentence(say, sheet->report->viewer, sheet->words);
    finish_cited(sheet, say, item);
}

/* The answer is itself the first violation or the open question, so it carries their references. */
static void put_answer(const Sheet *sheet)
{
    static const Say UNCITED = {0};
    const Outcome *outcome = sheet->outcome;
    const Say *say = outcome->violations.count ? &outcome->violations.items[0].say : &UNCITED;
    word_answer(outcome, sheet->action_count, sheet->report->viewer, sheet->words);
    finish_cited(sheet, outcome->verdict == VERDICT_PENDING ? &outcome->pending.say : say,
                 verdict_item(outcome->verdict, 0));
}

static void put_caution(const Sheet *sheet)
{
    const int under = verdict_item(sheet->outcome->verdict, 0).label_width;
    page_reversals(sheet->page, sheet->report, under);
    page_warnings(sheet->page, &sheet->report->proposal->position, &sheet->report->proposal->readings,
                  sheet->report->viewer, under);
    size_t open = 0, house = 0;
    for (size_t i = 0; i < sheet->report->consultation_count; i++) {
        const Consultation *consultation = &sheet->report->consultations[i];
        *(consultation->status == STATUS_PRINT ? &house : &open) += consultation->decisive;
    }
    if (open)
        text_format(sheet->words, "This turns on %s that the published rules leave open: see below.",
                    open == 1 ? "a point" : "points");
    else if (house)
        text_add(sheet->words, "This turns on a house rule, against the printed answer: see below.");
    if (open || house)
        page_item(sheet->page, (Item){.under = under});
    page_declined(sheet->page, sheet->outcome, sheet->report->viewer, (Item){.under = under});
    page_unused(sheet->page, sheet->report, under);
}

static void put_violations(const Sheet *sheet)
{
    const Steps *violations = &sheet->outcome->violations;
    if (violations->count > 1)
        page_heading(sheet->page, "Also against the rules");
    for (size_t i = 1; i < violations->count; i++)
        put_cited(sheet, &violations->items[i].say, (Item){.depth = 1, .label_width = 2, .bullet = true});
}

void page_action_heading(Page *page, const Case *proposal, size_t index)
{
    const Action *action = &proposal->actions[index];
    Text heading = {0};
    text_format(&heading, "Action %zu: ", index + 1);
    word_id_plainly(id_text(VOCABULARY_ACTION_KIND, action->kind), &heading);
    if (action->terms.by)
        text_format(&heading, ", by %s", name_of(VOCABULARY_FACTION, action->terms.by).called);
    page_heading(page, text_chars(&heading));
    text_free(&heading);
}

static void put_steps(const Sheet *sheet)
{
    const Steps *steps = &sheet->outcome->steps;
    if (steps->count && sheet->action_count == 1) {
        const Verdict verdict = sheet->outcome->verdict;
        page_heading(sheet->page, verdict == VERDICT_LEGAL ? "What happens"
                                  : verdict == VERDICT_PENDING
                                      ? "So far"
                                      : "Up to that point (none of it takes effect)");
    }
    for (size_t i = 0; i < steps->count; i++) {
        const Step *step = &steps->items[i];
        if (sheet->action_count > 1 && (i == 0 || step->action_index != step[-1].action_index))
            page_action_heading(sheet->page, sheet->report->proposal, step->action_index);
        char label[LABEL_SIZE];
        const int width = snprintf(label, sizeof label, "%2zu.", i + 1);
        put_cited(sheet, &step->say, (Item){.depth = 1, .label = label, .label_width = width + 1});
    }
}

static void put_changes(const Sheet *sheet)
{
    const Changes *changes = &sheet->report->changes;
    bool any = false;
    for (size_t i = 0; i < changes->count; i++)
        any |= !is_bookkeeping(&changes->items[i]);
    if (!any)
        return;
    page_heading(sheet->page,
                 sheet->outcome->verdict == VERDICT_LEGAL ? "Changes" : "Changes by the earlier actions");
    page_changes(sheet->page, changes, 1, false);
}

static void put_result_changes(const Sheet *sheet, const Result *other, int depth)
{
    if (records_equal(&RESULT_RECORD, &sheet->outcome->result, other))
        return;
    word_record(&RESULT_RECORD, other, sheet->words);
    if (sheet->words->length)
        page_item(sheet->page, (Item){.depth = depth, .label = "Result:"});
}

static void put_alternative(const Sheet *sheet, Ruling ruling, const Alternative *alternative)
{
    Page *page = sheet->page;
    const Outcome *other = alternative->outcome;
    text_format(sheet->words, "Under %s: %s", id_text(VOCABULARY_READING, alternative->reading),
                prose(ruling_reading(ruling, alternative->reading)->text));
    page_item(page, (Item){.depth = 2, .bullet = true});
    page_answer(page, other, sheet->action_count, sheet->report->viewer, 3);
    if (other->verdict != VERDICT_LEGAL || sheet->outcome->verdict != VERDICT_LEGAL)
        return;
    put_result_changes(sheet, &other->result, 3);
    if (alternative->changes.count) {
        text_add(sheet->words, "Compared with the verdict above:");
        page_item(page, (Item){.depth = 3});
    }
    if (!page_changes(page, &alternative->changes, 4, false))
        page_changes(page, &alternative->changes, 4, true);
}

static void put_agreeing_readings(const Sheet *sheet, const Consultation *consultation)
{
    size_t count = 0, written = 0;
    for (size_t i = 0; i < consultation->alternative_count; i++)
        count += !consultation->alternatives[i].differs;
    if (!count)
        return;
    text_add(sheet->words, consultation->decisive ? "Under " : "It makes no difference here: under ");
    for (size_t i = 0; i < consultation->alternative_count; i++)
        if (!consultation->alternatives[i].differs)
            text_format(sheet->words, "%s%s", list_separator(written++, count, " or "),
                        id_text(VOCABULARY_READING, consultation->alternatives[i].reading));
    text_add(sheet->words, sheet->outcome->verdict == VERDICT_PENDING ? " the same question is open."
                                                                      : " the outcome is the same.");
    page_item(sheet->page, (Item){.depth = 2, .bullet = consultation->decisive});
}

static void put_consultation(const Sheet *sheet, const Consultation *consultation)
{
    static const char *const SETTERS[] = {"the default", "a house ruling", "set by the case",
                                          "set by --ruling"};
    const Ruling ruling = consultation->ruling;
    text_format(sheet->words, "%s = %s (%s)", id_text(VOCABULARY_RULING, ruling),
                id_text(VOCABULARY_READING, consultation->reading), SETTERS[consultation->set_by]);
    page_item(sheet->page,
              (Item){.depth = 1, .label = consultation->decisive ? "DECISIVE" : NULL, .ink = INK_YELLOW});
    text_add(sheet->words, prose(ruling_info(ruling)->question));
    word_answered(ruling, consultation->status, sheet->words);
    page_item(sheet->page, (Item){.depth = 2});
    if (consultation->settled || report_turns_on(sheet->report, consultation)) {
        text_format(sheet->words, "As judged: %s",
                    prose(ruling_reading(ruling, consultation->reading)->text));
        page_item(sheet->page, (Item){.depth = 2, .bullet = true});
    }
    if (consultation->settled)
        return;
    for (size_t i = 0; i < consultation->alternative_count; i++)
        if (consultation->alternatives[i].differs)
            put_alternative(sheet, ruling, &consultation->alternatives[i]);
    put_agreeing_readings(sheet, consultation);
}

static void put_consultations(const Sheet *sheet, bool in_print, const char *heading)
{
    const Report *report = sheet->report;
    size_t written = 0;
    for (int decisive = 1; decisive >= 0; decisive--) {
        for (size_t i = 0; i < report->consultation_count; i++) {
            const Consultation *consultation = &report->consultations[i];
            if (consultation->decisive != decisive || (consultation->status == STATUS_PRINT) != in_print)
                continue;
            if (!written++)
                page_heading(sheet->page, heading);
            put_consultation(sheet, consultation);
        }
    }
}

static void put_sources(const Sheet *sheet)
{
    if (sheet->cited.count)
        page_heading(sheet->page, "Sources");
    const int width = snprintf(NULL, 0, "[%zu] ", sheet->cited.count);
    for (size_t i = 0; i < sheet->cited.count; i++) {
        const RuleInfo *rule = rule_info(sheet->cited.rules[i]);
        char label[LABEL_SIZE];
        snprintf(label, sizeof label, "[%zu]", i + 1);
        text_format(sheet->words, "%s (%s)", prose(rule->title),
                    id_text(VOCABULARY_RULE, sheet->cited.rules[i]));
        page_item(sheet->page, (Item){.depth = 1, .label = label, .label_width = width, .ink = INK_BLUE});
        word_sources(sheet->cited.rules[i], " · ", sheet->words);
        page_item(sheet->page, (Item){.depth = 1, .under = width + 2, .faint = true});
    }
}

void page_verdict(Page *page, const Report *report)
{
    page_case_title(page, report->proposal);
    if (report->outcome.verdict == VERDICT_ERROR) {
        text_add(&page->words, report->error.cause);
        page_item(page, verdict_item(VERDICT_ERROR, 0));
        return;
    }
    Sheet sheet = {page,        &page->words, report, &report->outcome, report->proposal->action_count,
                   {.count = 0}};
    outcome_citations(sheet.outcome, &sheet.cited);
    page_understood(page, report->proposal, report->viewer);
    put_answer(&sheet);
    put_caution(&sheet);
    put_violations(&sheet);
    page_suggestion(page, report);
    page_question(page, report);
    put_steps(&sheet);
    put_changes(&sheet);
    page_assumptions(page, sheet.outcome->assumptions, sheet.outcome->assumption_count, report->viewer);
    put_consultations(&sheet, false, "Provisional rulings, where the published rules are silent");
    put_consultations(&sheet, true, "Points that the publisher has answered");
    put_sources(&sheet);
    page_view_note(page, report->viewer, "What another reading would change is left out too.");
}

#include "output/cautions.h"

#include <string.h>

#include "output/catalogue/citation.h"
#include "output/change_words.h"
#include "output/marks.h"
#include "output/sentence.h"
#include "output/verdict_page.h"

void page_reversals(Page *page, const Report *report, int under)
{
    for (size_t i = 0; i < report->reversal_count; i++) {
        const Reversal *reversal = &report->reversals[i];
        const Outcome *other = reversal->alternative.outcome;
        const Say contrary = contrary_said(reversal->premise), fact = contrary_typed(reversal->premise);
        word_clause(&contrary, ALL_SEEING, &page->words);
        if (other->verdict == report->outcome.verdict)
            text_add(&page->words, ", the winner changes. ");
        else
            text_format(&page->words, ", it is %s. ", verdict_item(other->verdict, 0).label);
        word_answer(other, report->proposal->action_count, report->viewer, &page->words);
        text_add(&page->words, " Add:");
        word_clause(&fact, ALL_SEEING, &page->typed);
        page_item(page, (Item){.label = "But if", .ink = INK_YELLOW, .under = under, .run_in = true});
    }
}

static bool has_clause(const Outcome *outcome, const Step *clause)
{
    for (size_t i = 0; i < outcome->headlines.count; i++) {
        const Step *own = &outcome->headlines.items[i];
        if (own->action_index == clause->action_index && read_the_same(&own->say, &clause->say, ALL_SEEING))
            return true;
    }
    return false;
}

/* Words the clauses of one legal answer that the other lacks, and counts them. */
static size_t word_own_clauses(const Outcome *outcome, const Outcome *other, Text *out)
{
    size_t count = 0;
    for (size_t i = 0; i < outcome->headlines.count; i++) {
        const Step *clause = &outcome->headlines.items[i];
        if (clause->action_index != outcome->action_index || has_clause(other, clause))
            continue;
        text_add(out, count++ ? "; " : "");
        word_clause(&clause->say, ALL_SEEING, out);
    }
    return count;
}

/* Only what differs: in the answer if it reads differently, and otherwise in the position. */
static void word_other_outcome(const Report *report, const Alternative *alternative, Text *out)
{
    const Outcome *ours = &report->outcome, *other = alternative->outcome;
    Text was = {0}, is = {0};
    const bool legal = ours->verdict == VERDICT_LEGAL && other->verdict == VERDICT_LEGAL;
    const size_t lost = legal ? word_own_clauses(ours, other, &was) : 0;
    const size_t gained = legal ? word_own_clauses(other, ours, &is) : 0;
    if (!legal || (lost && gained)) {
        if (other->verdict != ours->verdict)
            text_format(out, " makes it %s", verdict_item(other->verdict, 0).label);
        text_add(out, ": ");
        word_answer(other, report->proposal->action_count, report->viewer, out);
    } else if (gained) {
        text_format(out, " adds: %s.", text_chars(&is));
    } else if (lost) {
        text_format(out, " drops \"%s\".", text_chars(&was));
    } else if (alternative->changes.count) {
        word_changes(&alternative->changes, " changes: ", out);
    } else {
        text_add(out, " changes a detail of the result.");
    }
    text_free(&was);
    text_free(&is);
}

/* A reading opens with what it holds, and goes on to the consequences. */
static void word_gist(Ruling ruling, Reading reading, Text *out)
{
    enum { SHORTEST_GIST = 30 };
    const char *text = prose(ruling_reading(ruling, reading)->text);
    const char *end = strlen(text) > SHORTEST_GIST ? strstr(text + SHORTEST_GIST, ". ") : NULL;
    text_add_bytes(out, text, end ? (size_t)(end + 1 - text) : strlen(text));
}

static void put_other_reading(Page *page, const Report *report, Ruling ruling, const Alternative *alternative,
                              Item item)
{
    text_format(&page->typed, "--ruling %s=%s", id_text(VOCABULARY_RULING, ruling),
                id_text(VOCABULARY_READING, alternative->reading));
    text_add(&page->words, page->words.length ? " Another reading" : "another reading");
    word_other_outcome(report, alternative, &page->words);
    page_item(page, item);
}

void page_deciding_rulings(Page *page, const Report *report, int under)
{
    for (size_t i = 0; i < report->consultation_count; i++) {
        const Consultation *consultation = &report->consultations[i];
        const Ruling ruling = consultation->ruling;
        if (consultation->settled || !report_turns_on(report, consultation))
            continue;
        text_add(&page->words, prose(ruling_info(ruling)->question));
        word_answered(ruling, consultation->status, &page->words);
        if (report->viewer.limited) {
            text_add(&page->words, " As judged: ");
            word_gist(ruling, consultation->reading, &page->words);
        }
        Item item = {.label = reading_label(consultation), .ink = INK_YELLOW, .under = under, .run_in = true};
        for (size_t k = 0; k < consultation->alternative_count; k++) {
            if (!consultation->alternatives[k].differs)
                continue;
            put_other_reading(page, report, ruling, &consultation->alternatives[k], item);
            item.label = "Or";
        }
        if (page->words.length)
            page_item(page, item);
    }
}

void page_unused(Page *page, const Report *report, int under)
{
    for (size_t i = 0; i < report->outcome.unused_count; i++) {
        const ChoiceKey *unused = &report->outcome.unused[i];
        if (report->full)
            choice_key_text(unused, &page->typed);
        word_clause(
            NOTE(unused->who ? "{1's} answer to the {0} question." : "the answer to the {0} question.",
                 NAMED(VOCABULARY_QUESTION, unused->question), FACTION(unused->who)),
            ALL_SEEING, &page->words);
        page_item(page, (Item){.label = "Not needed:", .under = under, .run_in = true});
    }
}

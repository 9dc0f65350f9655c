#include "output/cautions.h"

#include <string.h>

#include "output/catalogue/citation.h"
#include "output/change_words.h"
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
        Text typed = {0};
        word_clause(&fact, ALL_SEEING, &typed);
        page_item(page, (Item){.label = "But if",
                               .ink = INK_YELLOW,
                               .under = under,
                               .run_in = true,
                               .typed = text_chars(&typed)});
        text_free(&typed);
    }
}

/* The other answer if it reads differently, and otherwise how the position would differ. */
static void word_other_outcome(const Report *report, const Alternative *alternative, Text *out)
{
    const Outcome *other = alternative->outcome;
    Text ours = {0}, theirs = {0};
    word_answer(&report->outcome, report->proposal->action_count, report->viewer, &ours);
    word_answer(other, report->proposal->action_count, report->viewer, &theirs);
    if (other->verdict != report->outcome.verdict)
        text_format(out, " Then it is %s. %s", verdict_item(other->verdict, 0).label, text_chars(&theirs));
    else if (strcmp(text_chars(&ours), text_chars(&theirs)) != 0)
        text_format(out, " Then: %s", text_chars(&theirs));
    else
        word_changes(&alternative->changes, " That would change: ", out);
    text_free(&ours);
    text_free(&theirs);
}

/* A reading opens with what it holds, and goes on to the consequences. */
static void word_gist(Ruling ruling, Reading reading, Text *out)
{
    enum { SHORTEST_GIST = 30 };
    const char *text = ruling_reading(ruling, reading)->text;
    const char *end = strlen(text) > SHORTEST_GIST ? strstr(text + SHORTEST_GIST, ". ") : NULL;
    text_add_bytes(out, text, end ? (size_t)(end + 1 - text) : strlen(text));
}

static void put_other_reading(Page *page, const Report *report, Ruling ruling, const Alternative *alternative,
                              int under)
{
    Text typed = {0};
    text_format(&typed, "--ruling %s=%s", id_text(VOCABULARY_RULING, ruling),
                id_text(VOCABULARY_READING, alternative->reading));
    word_gist(ruling, alternative->reading, &page->words);
    word_other_outcome(report, alternative, &page->words);
    page_item(page, (Item){.label = "If instead:",
                           .ink = INK_YELLOW,
                           .under = under,
                           .run_in = true,
                           .typed = text_chars(&typed)});
    text_free(&typed);
}

void page_deciding_rulings(Page *page, const Report *report, int under)
{
    for (size_t i = 0; i < report->consultation_count; i++) {
        const Consultation *consultation = &report->consultations[i];
        const Ruling ruling = consultation->ruling;
        if (consultation->settled || !report_turns_on(report, consultation))
            continue;
        text_add(&page->words, ruling_info(ruling)->question);
        word_answered(ruling, consultation->status, &page->words);
        if (report->viewer.limited) {
            text_add(&page->words, " As judged: ");
            word_gist(ruling, consultation->reading, &page->words);
        }
        page_item(
            page,
            (Item){.label = reading_label(consultation), .ink = INK_YELLOW, .under = under, .run_in = true});
        for (size_t k = 0; k < consultation->alternative_count; k++)
            if (consultation->alternatives[k].differs)
                put_other_reading(page, report, ruling, &consultation->alternatives[k], under);
    }
}

void page_unused(Page *page, const Report *report, int under)
{
    for (size_t i = 0; i < report->outcome.unused_count; i++) {
        const ChoiceKey *unused = &report->outcome.unused[i];
        Text key = {0};
        choice_key_text(unused, &key);
        word_clause(
            NOTE(unused->who ? "{1's} answer to the {0} question." : "the answer to the {0} question.",
                 NAMED(VOCABULARY_QUESTION, unused->question), FACTION(unused->who)),
            ALL_SEEING, &page->words);
        page_item(page, (Item){.label = "Not needed:",
                               .under = under,
                               .run_in = true,
                               .typed = report->full ? text_chars(&key) : NULL});
        text_free(&key);
    }
}

/* The verdict as it is first printed: the answer, what decided it, what would overturn it, and where to look.
 */
#include "output/verdict_page.h"

#include <string.h>

#include "base/utf8.h"
#include "output/assumptions.h"
#include "output/cautions.h"
#include "output/declined.h"
#include "output/footnotes.h"
#include "output/marks.h"
#include "output/question_page.h"
#include "output/sentence.h"
#include "output/suggestion.h"
#include "output/view_note.h"
#include "output/warnings.h"

enum { LONGEST_POST = 2000 };

typedef struct Digest {
    Page *page;
    const Report *report;
    size_t room; /* for so many steps */
    bool titled; /* the notes name their rules */
    size_t left_out;
    bool all_routine; /* so that there would be nothing to cite, and the steps are shown after all */
    Footnotes notes;
} Digest;

static bool is_all_routine(const Report *report)
{
    const Outcome *outcome = &report->outcome;
    for (size_t i = 0; i < outcome->steps.count; i++)
        if (step_mark(report, &outcome->steps.items[i]) != MARK_ROUTINE)
            return false;
    return outcome->verdict == VERDICT_LEGAL;
}

/* Ahead of a draw, what has happened already is more likely what was asked. */
static void word_so_far(const Report *report, Text *out)
{
    const Outcome *outcome = &report->outcome;
    if (outcome->verdict != VERDICT_PENDING || report->viewer.limited || !outcome->pending.key.question ||
        question_info(outcome->pending.key.question)->asked_of != OUTSIDER_CHANCE)
        return;
    for (size_t i = 0; i < outcome->headlines.count; i++) {
        if (outcome->headlines.items[i].action_index != outcome->action_index)
            continue;
        text_add(out, out->length ? "; " : "So far: ");
        word_clause(&outcome->headlines.items[i].say, ALL_SEEING, out);
    }
    text_add(out, out->length ? ". " : "");
}

static void put_answer(Digest *digest)
{
    const Report *report = digest->report;
    const Outcome *outcome = &report->outcome;
    References references = {0};
    if (outcome->verdict == VERDICT_PENDING)
        refer_to(&digest->notes, &outcome->pending.say, &references);
    else if (outcome->violations.count)
        refer_to(&digest->notes, &outcome->violations.items[0].say, &references);
    for (size_t i = 0; i < outcome->steps.count; i++)
        if (step_mark(report, &outcome->steps.items[i]) == MARK_HEADLINE)
            refer_to(&digest->notes, &outcome->steps.items[i].say, &references);
    word_so_far(report, &digest->page->words);
    word_answer(outcome, report->proposal->action_count, report->viewer, &digest->page->words);
    word_references(&digest->notes, &references, &digest->page->words);
    page_item(digest->page, verdict_item(outcome->verdict, 0));
}

static void put_cited(Digest *digest, const Say *say, Item item)
{
    References references = {0};
    refer_to(&digest->notes, say, &references);
    word_sentence(say, digest->report->viewer, &digest->page->words);
    word_references(&digest->notes, &references, &digest->page->words);
    page_item(digest->page, item);
}

static void put_under_answer(Digest *digest)
{
    const Report *report = digest->report;
    const Steps *violations = &report->outcome.violations;
    const int under = verdict_item(report->outcome.verdict, 0).label_width;
    for (size_t i = 1; i < violations->count; i++)
        put_cited(digest, &violations->items[i].say, (Item){.label = "Also:", .under = under});
    page_reversals(digest->page, report, under);
    page_deciding_rulings(digest->page, report, under);
    page_warnings(digest->page, &report->proposal->position, &report->proposal->readings, report->viewer,
                  under);
    page_declined(digest->page, &report->outcome, report->viewer, (Item){.under = under});
    page_unused(digest->page, report, under);
}

static void put_steps(Digest *digest)
{
    const Report *report = digest->report;
    const Outcome *outcome = &report->outcome;
    const Step *last = NULL;
    page_gap(digest->page);
    for (const Step *step = outcome->steps.items; step && step < outcome->steps.items + outcome->steps.count;
         step++) {
        if (!digest->all_routine && step_mark(report, step) != MARK_KEY)
            continue;
        if (!digest->room) {
            digest->left_out++;
            continue;
        }
        if (report->proposal->action_count > 1 && (!last || last->action_index != step->action_index))
            page_action_heading(digest->page, report->proposal, step->action_index);
        else if (!last && outcome->verdict == VERDICT_ILLEGAL)
            page_heading(digest->page, "Up to that point (none of it takes effect)");
        put_cited(digest, &step->say, (Item){.depth = 1, .bullet = true});
        digest->room--;
        last = step;
    }
    if (digest->left_out) {
        text_format(&digest->page->words, "%zu more %s not fit in one post.", digest->left_out,
                    digest->left_out == 1 ? "step does" : "steps do");
        page_item(digest->page, (Item){.depth = 1, .bullet = true});
    }
}

static void put_small_print(const Digest *digest)
{
    const Report *report = digest->report;
    Page *page = digest->page;
    page_gap(page);
    page_footnotes(page, &digest->notes, digest->titled);
    word_key_assumptions(report, &page->words);
    text_add(&page->words, page->words.length ? " " : "");
    text_add(&page->words, page->spoken ? "Type `full` for every step." : "--full shows every step.");
    page_item(page, (Item){.depth = !page->markdown, .faint = true});
    page_view_note(page, report->viewer, NULL);
}

static void put_digest(Page *page, const Report *report, size_t room, bool titled)
{
    Digest digest = {page, report, room, titled, .all_routine = is_all_routine(report)};
    page_case_title(page, report->proposal);
    page_understood(page, report->proposal, report->viewer);
    put_answer(&digest);
    put_under_answer(&digest);
    put_steps(&digest);
    page_suggestion(page, report);
    page_question(page, report);
    put_small_print(&digest);
}

static bool overflows(const Text *out, size_t start, size_t spare)
{
    return utf8_count(out->bytes + start, out->length - start) + spare > LONGEST_POST;
}

/* The last resort, where even the answer and what would overturn it are too long. */
static void drop_last_lines(Text *out, size_t start)
{
    static const char NOTICE[] = "\nThe rest does not fit in one post: --full shows it.\n";
    while (overflows(out, start, strlen(NOTICE))) {
        const char *end = memrchr(out->bytes + start, '\n', out->length - start - 1);
        text_cut(out, end ? (size_t)(end + 1 - out->bytes) : start);
    }
    text_add(out, NOTICE);
}

void page_short_verdict(Page *page, const Report *report)
{
    const size_t start = page->out->length;
    const bool started = page->started;
    size_t room = report->outcome.steps.count;
    put_digest(page, report, room, true);
    if (!page->markdown || report->proposal->action_count > 1)
        return;
    /* The titles of the rules go first, and then the last steps. */
    for (room++; room && overflows(page->out, start, 0);) {
        text_cut(page->out, start);
        page->started = started;
        put_digest(page, report, --room, false);
    }
    if (overflows(page->out, start, 0))
        drop_last_lines(page->out, start);
}

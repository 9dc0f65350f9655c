#include <string.h>

#include "model/authority.h"
#include "output/catalogue/citation.h"
#include "output/comparison/comparison.h"
#include "output/declined.h"
#include "output/fact_words.h"
#include "output/markup/sheet.h"
#include "output/sentence.h"
#include "output/values.h"
#include "output/verdict_page.h"
#include "output/view_note.h"

typedef struct Grid {
    const Comparison *comparison;
    const Contrast *contrast;
    Table table;
} Grid;

typedef void (*WordOutcome)(const Report *report, const Outcome *outcome, Text *out);

static void add_headings(Grid *grid)
{
    const Contrast *contrast = grid->contrast;
    for (size_t which = 0; which < contrast->ruling_count; which++)
        text_format(&grid->table.words, "%s%s", which ? " + " : "",
                    contrast->ruling_count > 1 ? id_text(VOCABULARY_RULING, contrast->rulings[which]) : "");
    end_cell(&grid->table);
    for (size_t i = 0; i < contrast->trial_count; i++) {
        for (size_t which = 0; which < contrast->ruling_count; which++)
            text_format(&grid->table.words, "%s%s", which ? " + " : "",
                        id_text(VOCABULARY_READING, contrast->trials[i].readings[which]));
        text_add(&grid->table.words, i == 0 ? " (in force)" : "");
        end_cell(&grid->table);
    }
}

static void word_verdict(const Report *report, const Outcome *outcome, Text *out)
{
    text_add(out, verdict_item(outcome->verdict, 0).label);
    if (outcome->verdict != VERDICT_LEGAL && report->proposal->action_count > 1)
        text_format(out, " at action %zu", outcome->action_index + 1);
}

static void word_open_key(const Report *report, const Outcome *outcome, Text *out)
{
    (void)report;
    if (outcome->verdict == VERDICT_PENDING)
        choice_key_text(&outcome->pending.key, out);
    else
        text_add(out, "none");
}

static void word_trial_summary(const Report *report, const Outcome *outcome, Text *out)
{
    word_summary(outcome, report->proposal->action_count, report->viewer, out);
}

/* The row is dropped again if all its cells are alike. */
static void add_outcome_row(Grid *grid, const char *label, WordOutcome word)
{
    const size_t start = grid->table.cells.count;
    text_add(&grid->table.words, label);
    end_cell(&grid->table);
    bool alike = true;
    for (size_t i = 0; i < grid->contrast->trial_count; i++) {
        word(&grid->comparison->report, grid->contrast->trials[i].outcome, &grid->table.words);
        end_cell(&grid->table);
        alike &= strcmp(grid->table.cells.items[start + 1],
                        grid->table.cells.items[grid->table.cells.count - 1]) == 0;
    }
    if (alike)
        grid->table.cells.count = start;
}

static void add_fact_row(Grid *grid, const Change *fact, bool of_result)
{
    word_fact(fact, &grid->table.words);
    capitalise(&grid->table.words, 0);
    end_cell(&grid->table);
    for (size_t i = 0; i < grid->contrast->trial_count; i++) {
        const Outcome *outcome = grid->contrast->trials[i].outcome;
        int by;
        const Held held = held_at(fact, of_result ? (const void *)&outcome->result : &outcome->position, &by);
        if (outcome->verdict == VERDICT_ERROR)
            text_add(&grid->table.words, "-");
        else if (by)
            text_format(&grid->table.words, "%s %d", by < 0 ? "down" : "up", by < 0 ? -by : by);
        else if (!held.value && fact->relative)
            text_add(&grid->table.words, "unchanged");
        else if (ties_to_battle(fact) && !held_is_absent(changed_field(fact), held))
            text_add(&grid->table.words, "the battle's territory");
        else
            word_fact_value(fact, held, &grid->table.words);
        end_cell(&grid->table);
    }
}

void page_contrast(Page *page, const Comparison *comparison, const Contrast *contrast)
{
    Grid grid = {.comparison = comparison, .contrast = contrast};
    add_headings(&grid);
    add_outcome_row(&grid, "Verdict", word_verdict);
    add_outcome_row(&grid, "Open question", word_open_key);
    add_outcome_row(&grid, "In short", word_trial_summary);
    for (size_t i = 0; i < contrast->result_facts.count; i++)
        add_fact_row(&grid, &contrast->result_facts.items[i], true);
    const Changes *facts = &contrast->position_facts;
    const size_t columns = contrast->trial_count + 1;
    /* Bookkeeping is shown only where nothing else tells the readings apart. */
    for (int bookkeeping = 0; bookkeeping == 0 || (bookkeeping == 1 && grid.table.cells.count == columns);
         bookkeeping++)
        for (size_t i = 0; i < facts->count; i++)
            if (is_bookkeeping(&facts->items[i]) == bookkeeping)
                add_fact_row(&grid, &facts->items[i], false);
    page_gap(page);
    page_table(page, grid.table.cells.items, grid.table.cells.count / columns, columns);
    text_free(&grid.table.words);
    arena_free(&grid.table.arena);
}

static void put_pair(Page *page, const Comparison *comparison, const Contrast *contrast)
{
    const char *first = id_text(VOCABULARY_RULING, contrast->rulings[0]);
    const char *second = id_text(VOCABULARY_RULING, contrast->rulings[1]);
    text_format(&page->words, "%s together with %s", first, second);
    page_title(page, 4);
    text_format(&page->words, "%s This matters under another reading of %s, in a way that it does not alone.",
                prose(ruling_info(contrast->rulings[1])->question), first);
    page_item(page, (Item){0});
    page_contrast(page, comparison, contrast);
}

static void put_single(Page *page, const Comparison *comparison, const Contrast *contrast)
{
    text_add(&page->words, id_text(VOCABULARY_RULING, contrast->rulings[0]));
    page_title(page, 4);
    text_add(&page->words, prose(ruling_info(contrast->rulings[0])->question));
    word_answered(contrast->rulings[0],
                  ruling_status(&comparison->report.proposal->position, contrast->rulings[0]), &page->words);
    page_item(page, (Item){0});
    if (contrast->decisive) {
        page_contrast(page, comparison, contrast);
        return;
    }
    if (comparison->report.viewer.limited)
        text_format(&page->words,
                    "Judged under %s. Another reading might reveal a secret, so this view shows none.",
                    id_text(VOCABULARY_READING, contrast->trials[0].readings[0]));
    else if (contrast->consulted)
        text_add(&page->words, "On its own it makes no difference: every reading has the same outcome.");
    else
        text_add(&page->words, "The case, as it stands, does not raise this point.");
    page_item(page, (Item){.depth = page->markdown ? 0 : 1});
}

void page_comparison(Page *page, const Comparison *comparison)
{
    const Report *report = &comparison->report;
    page_case_title(page, report->proposal);
    page_answer(page, &report->outcome, report->proposal->action_count, report->viewer, 0);
    page_declined(page, &report->outcome, report->viewer, (Item){.depth = 1});
    for (size_t i = 0; i < comparison->count; i++) {
        const Contrast *contrast = &comparison->contrasts[i];
        (contrast->ruling_count > 1 ? put_pair : put_single)(page, comparison, contrast);
    }
    if (!comparison->count) {
        page_gap(page);
        text_add(&page->words, report->viewer.limited ? "Nothing in this view rests on a provisional ruling."
                                                      : "The verdict rests on no provisional ruling.");
        page_item(page, (Item){0});
    }
    page_view_note(page, report->viewer, NULL);
}

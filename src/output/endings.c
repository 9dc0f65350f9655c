#include "output/endings.h"

#include <inttypes.h>

#include "output/assumptions.h"
#include "output/change_words.h"
#include "output/declined.h"
#include "output/markup/json.h"
#include "output/sentence.h"
#include "output/typed.h"
#include "output/values.h"
#include "output/verdict_json.h"
#include "output/verdict_page.h"
#include "output/view_note.h"

enum { TITLE_LEVEL = 4, MOST_WAYS_SHOWN = 3 };

static void word_odds(Odds odds, Text *out)
{
    text_format(out, "%" PRIu64 "/%" PRIu64, odds.chances, odds.out_of);
}

static void word_flags(const Survey *survey, const Fork *fork, Text *out)
{
    if (!fork)
        return;
    word_flags(survey, fork->before, out);
    text_add(out, fork->before ? " " : "");
    write_typed_choice(&fork->choice, survey->first_action + fork->action_index, survey->action_count, out);
}

static const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

static bool only_chance_decides(const Survey *survey)
{
    return survey->any_draw && !survey->any_decision;
}

static void put_overview(Page *page, const Survey *survey)
{
    const Explorer *explorer = &survey->explorer;
    if (!survey->any_draw && !survey->any_decision)
        text_add(&page->words, "There is no open question to follow, so there is one ending.");
    else
        text_format(&page->words, "%s%zu ending%s, by %zu path%s.%s", explorer->capped ? "At least " : "",
                    survey->ending_count, plural(survey->ending_count), explorer->path_count,
                    plural(explorer->path_count), only_chance_decides(survey) ? " Only chance decides." : "");
    page_item(page, (Item){0});
    if (explorer->capped) {
        text_format(&page->words,
                    "Stopped at the limit of %zu path%s, so endings may be missing and no odds are "
                    "given. Raise --limit, or narrow the case with --choose.",
                    explorer->limit, plural(explorer->limit));
        page_item(page, (Item){.label = "INCOMPLETE", .ink = INK_YELLOW});
    }
    for (size_t i = 0; i < survey->open_ended_count; i++) {
        choice_key_text(&survey->open_ended[i], &page->words);
        text_add(&page->words, " is open-ended: only examples of its answers were followed.");
        page_item(page, (Item){0});
    }
}

static void put_ways(Page *page, const Survey *survey, const Ending *ending)
{
    for (size_t i = 0; i < ending->way_count && i < MOST_WAYS_SHOWN && ending->ways[i].last; i++) {
        const Way *way = &ending->ways[i];
        text_add(&page->words, i ? "Or by" : "Reached by");
        if (survey->any_decision && odds_known(way->odds) && way->odds.out_of > 1) {
            text_add(&page->words, " (odds ");
            word_odds(way->odds, &page->words);
            text_add(&page->words, " once the choices are made)");
        }
        text_add_char(&page->words, ':');
        page_item(page, (Item){.depth = 1});
        word_flags(survey, way->last, &page->words);
        page_item(page, (Item){.depth = 2, .code = true});
    }
    if (ending->way_count > MOST_WAYS_SHOWN) {
        text_format(&page->words, "And by %zu more, which --json lists.",
                    ending->way_count - MOST_WAYS_SHOWN);
        page_item(page, (Item){.depth = 1});
    }
}

static void put_provisional(Page *page, const Report *report)
{
    for (size_t i = 0; i < report->consultation_count; i++) {
        const Consultation *consultation = &report->consultations[i];
        if (!consultation->decisive && !report->viewer.limited)
            continue;
        text_format(&page->words, "%s = %s", id_text(VOCABULARY_RULING, consultation->ruling),
                    id_text(VOCABULARY_READING, consultation->reading));
        page_item(page, (Item){.depth = 1, .label = "Provisional:", .ink = INK_YELLOW});
    }
}

static void put_ending(Page *page, Survey *survey, size_t index)
{
    const Ending *ending = &survey->endings[index];
    const Report *report = survey_report(survey, ending->ways[0].last);
    text_format(&page->words, "Ending %zu", index + 1);
    if (only_chance_decides(survey) && odds_known(ending->ways[0].odds)) {
        text_add(&page->words, ", odds ");
        word_odds(ending->ways[0].odds, &page->words);
    }
    page_title(page, TITLE_LEVEL);
    page_answer(page, &report->outcome, report->proposal->action_count, report->viewer, 1);
    page_declined(page, &report->outcome, report->viewer, 1);
    if (report->outcome.verdict != VERDICT_ERROR)
        page_changes(page, &report->changes, 2, false);
    put_provisional(page, report);
    put_ways(page, survey, ending);
}

void page_endings(Page *page, Survey *survey)
{
    const Viewer viewer = survey->explorer.viewer;
    page_case_title(page, &survey->start.proposal);
    put_overview(page, survey);
    for (size_t i = 0; i < survey->ending_count; i++)
        put_ending(page, survey, i);
    page_assumptions(page, survey->assumptions, survey->assumption_count, viewer);
    page_view_note(page, viewer,
                   "Only the open action is followed, and only as far as this viewer can tell: a secret may "
                   "bring another ending.");
}

static void put_json_odds(Text *out, Odds odds)
{
    if (!odds_known(odds)) {
        put_json_string(out, "odds", NULL);
        return;
    }
    const size_t start = begin_json_string(out, "odds");
    word_odds(odds, out);
    end_json_string(out, start);
}

static void put_json_forks(Text *out, const Survey *survey, const Fork *fork)
{
    if (!fork)
        return;
    put_json_forks(out, survey, fork->before);
    const size_t start = begin_json_string(out, NULL);
    write_choice_word(&fork->choice, survey->first_action + fork->action_index, survey->action_count, out);
    end_json_string(out, start);
}

static void put_json_way(Text *out, const Survey *survey, const Way *way)
{
    put_json_open(out, NULL, '{');
    put_json_open(out, "choose", '[');
    put_json_forks(out, survey, way->last);
    text_add_char(out, ']');
    put_json_odds(out, way->odds);
    text_add_char(out, '}');
}

static void put_json_ending(Text *out, Survey *survey, const Ending *ending)
{
    const Report *report = survey_report(survey, ending->ways[0].last);
    put_json_open(out, NULL, '{');
    put_json_summary(out, &report->outcome, report->proposal->action_count, report->viewer);
    put_json_declined(out, &report->outcome, report->viewer);
    put_json_odds(out, survey->any_decision ? (Odds){0} : ending->ways[0].odds);
    put_json_open(out, "ways", '[');
    for (size_t i = 0; i < ending->way_count; i++)
        put_json_way(out, survey, &ending->ways[i]);
    text_add_char(out, ']');
    put_json_open(out, "rulings", '[');
    for (size_t i = 0; i < report->consultation_count; i++) {
        put_json_open(out, NULL, '{');
        put_json_id(out, "id", VOCABULARY_RULING, report->consultations[i].ruling);
        put_json_id(out, "reading", VOCABULARY_READING, report->consultations[i].reading);
        put_json_decisive(out, report->consultations[i].decisive, report->viewer);
        text_add_char(out, '}');
    }
    text_add_char(out, ']');
    put_json_key(out, "result");
    write_result(&report->outcome.result, NOTATION_JSON, out);
    put_json_changes(out, &report->changes);
    text_add_char(out, '}');
}

void write_endings_json(Survey *survey, Text *out)
{
    text_add_char(out, '{');
    put_json_heading(out, &survey->start.proposal, survey->explorer.viewer);
    put_json_number(out, "paths", (long)survey->explorer.path_count);
    put_json_number(out, "limit", (long)survey->explorer.limit);
    put_json_flag(out, "capped", survey->explorer.capped);
    put_json_open(out, "open_ended", '[');
    for (size_t i = 0; i < survey->open_ended_count; i++) {
        const size_t start = begin_json_string(out, NULL);
        choice_key_text(&survey->open_ended[i], out);
        end_json_string(out, start);
    }
    text_add_char(out, ']');
    put_json_assumptions(out, survey->assumptions, survey->assumption_count, survey->explorer.viewer);
    put_json_open(out, "endings", '[');
    for (size_t i = 0; i < survey->ending_count; i++)
        put_json_ending(out, survey, &survey->endings[i]);
    text_add(out, "]}\n");
}

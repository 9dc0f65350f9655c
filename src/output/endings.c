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
        word_flags(survey, way->last, &page->typed);
        page_item(page, (Item){.depth = 2});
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
        if (!report_turns_on(report, consultation))
            continue;
        text_format(&page->words, "%s = %s", id_text(VOCABULARY_RULING, consultation->ruling),
                    id_text(VOCABULARY_READING, consultation->reading));
        page_item(page, (Item){.depth = 1, .label = reading_label(consultation), .ink = INK_YELLOW});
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
    page_declined(page, &report->outcome, report->viewer, (Item){.depth = 1});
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

static void put_json_odds(json_t *parent, Odds odds)
{
    if (!odds_known(odds)) {
        put_json_string(parent, "odds", NULL);
        return;
    }
    Text words = {0};
    word_odds(odds, &words);
    put_json_words(parent, "odds", &words);
}

static void put_json_forks(json_t *parent, const Survey *survey, const Fork *fork)
{
    if (!fork)
        return;
    put_json_forks(parent, survey, fork->before);
    Text words = {0};
    write_choice_word(&fork->choice, survey->first_action + fork->action_index, survey->action_count, &words);
    put_json_words(parent, NULL, &words);
}

static void put_json_way(json_t *parent, const Survey *survey, const Way *way)
{
    json_t *object = put_json_object(parent, NULL);
    json_t *choose = put_json_array(object, "choose");
    put_json_forks(choose, survey, way->last);
    put_json_odds(object, way->odds);
}

static void fill_json_ending(json_t *object, size_t index, void *context)
{
    Survey *survey = context;
    const Ending *ending = &survey->endings[index];
    const Report *report = survey_report(survey, ending->ways[0].last);
    put_json_summary(object, &report->outcome, report->proposal->action_count, report->viewer);
    put_json_declined(object, &report->outcome, report->viewer);
    put_json_odds(object, survey->any_decision ? (Odds){0} : ending->ways[0].odds);
    json_t *ways = put_json_array(object, "ways");
    for (size_t i = 0; i < ending->way_count; i++)
        put_json_way(ways, survey, &ending->ways[i]);
    json_t *rulings = put_json_array(object, "rulings");
    for (size_t i = 0; i < report->consultation_count; i++) {
        json_t *entry = put_json_object(rulings, NULL);
        put_json_id(entry, "id", VOCABULARY_RULING, report->consultations[i].ruling);
        put_json_id(entry, "reading", VOCABULARY_READING, report->consultations[i].reading);
        put_json_decisive(entry, report->consultations[i].decisive, report->viewer);
    }
    put_json_result(object, "result", &report->outcome.result);
    put_json_changes(object, &report->changes);
}

void write_endings_json(Survey *survey, Text *out)
{
    Guard line;
    json_t *root = begin_json_line(&line);
    put_json_heading(root, &survey->start.proposal, survey->explorer.viewer);
    put_json_number(root, "paths", (long)survey->explorer.path_count);
    put_json_number(root, "limit", (long)survey->explorer.limit);
    put_json_flag(root, "capped", survey->explorer.capped);
    json_t *open_ended = put_json_array(root, "open_ended");
    for (size_t i = 0; i < survey->open_ended_count; i++) {
        Text words = {0};
        choice_key_text(&survey->open_ended[i], &words);
        put_json_words(open_ended, NULL, &words);
    }
    put_json_assumptions(root, survey->assumptions, survey->assumption_count, survey->explorer.viewer);
    end_json_line_with_list(&line, "endings", survey->ending_count, fill_json_ending, survey, out);
}

#include "output/question_page.h"

#include "output/answer_words.h"
#include "output/sentence.h"
#include "output/typed.h"
#include "talk/wording.h"

enum { MOST_OPTIONS_LISTED = 6, MOST_NAMED = 10, NAMED_OF_MANY = 4 };

/* False for a word, and for any answer but a number. */
static bool number_of(const Pending *pending, size_t option, int *number)
{
    const TermKey term = question_info(pending->key.question)->value;
    const Answer *answer = &pending->options[option].answer;
    if (answer->word || !term || term_field(term)->type != FIELD_NUMBER)
        return false;
    *number = field_number(term_field(term), field_value(term_field(term), &answer->terms, 0));
    return true;
}

/* Words the options if their numbers run without a gap. */
static bool word_range(const Pending *pending, Text *out)
{
    int first = 0, count = 0, number = 0;
    for (size_t i = 0; i < pending->option_count; i++) {
        if (!number_of(pending, i, &number))
            continue;
        first = count ? first : number;
        if (number != first + count++)
            return false;
    }
    if (count > 1)
        text_format(out, "any number from %d to %d", first, first + count - 1);
    return count > 1;
}

static void word_names(const Pending *pending, size_t total, Text *out)
{
    const size_t named = total > MOST_NAMED ? NAMED_OF_MANY : total;
    size_t written = 0;
    for (const Option *option = pending->options; written < named; option++) {
        if (option->answer.word)
            continue;
        text_add(out, written++ ? "; " : "");
        word_label(&pending->key, &option->answer, out);
    }
    if (named < total)
        text_format(out, "; and %zu more", total - named);
}

void word_options_briefly(const Pending *pending, Text *out)
{
    const size_t start = out->length;
    size_t values = 0;
    for (size_t i = 0; i < pending->option_count; i++)
        values += !pending->options[i].answer.word;
    if (!word_range(pending, out))
        word_names(pending, values, out);
    for (size_t i = 0; i < pending->option_count; i++) {
        if (!pending->options[i].answer.word)
            continue;
        text_add(out, out->length > start ? "; or " : "");
        word_label(&pending->key, &pending->options[i].answer, out);
    }
}

static void word_asked(const Pending *pending, Text *out)
{
    const size_t start = out->length;
    const Faction who = pending->key.who;
    if (who)
        text_format(out, "%s %s%s.", name_of(VOCABULARY_FACTION, who).called,
                    faction_info(who)->plural ? "decide" : "decides", pending->secret ? ", in private" : "");
    else if (question_info(pending->key.question)->asked_of == OUTSIDER_CHANCE)
        text_add(out, "chance decides: say what was drawn, or let --seed N draw it.");
    else
        text_add(out, "the position does not say, so the table must.");
    capitalise(out, start);
}

static void put_option(Page *page, const Report *report, const Option *option, const char *label)
{
    const Outcome *outcome = &report->outcome;
    const Choice choice = {.key = outcome->pending.key, .answer = option->answer};
    write_typed_choice(&choice, outcome->action_index, report->proposal->action_count, &page->typed);
    word_choice(&choice, &page->words);
    page_item(page, (Item){.depth = 2, .label = label});
}

static void put_key(Page *page, const Pending *pending)
{
    choice_key_text(&pending->key, &page->typed);
    text_add(&page->words, " The answer goes under:");
    page_item(page, (Item){.depth = 1});
}

void page_question(Page *page, const Report *report)
{
    const Pending *pending = &report->outcome.pending;
    if (report->outcome.verdict != VERDICT_PENDING || !pending->key.question || page->spoken)
        return;
    if (report->full)
        page_heading(page, "To go on");
    else
        page_gap(page);
    word_asked(pending, &page->words);
    if (!pending->option_count) {
        put_key(page, pending);
        return;
    }
    const bool summed_up = !report->full && pending->option_count > MOST_OPTIONS_LISTED;
    text_add(&page->words,
             pending->open_ended ? " Judge again with an answer such as:" : " Judge again with one of:");
    if (summed_up) {
        text_add_char(&page->words, ' ');
        word_options_briefly(pending, &page->words);
        text_add_char(&page->words, '.');
    }
    page_item(page, (Item){.depth = 1});
    for (size_t i = 0; i < (summed_up ? 1 : pending->option_count); i++)
        put_option(page, report, &pending->options[i], summed_up ? "For example:" : NULL);
}

/* What one order gives: a post for the table, and one for each faction that learned more. */
#include <stdio.h>
#include <string.h>

#include "game/answers.h"
#include "game/print/print.h"
#include "output/verdict_json.h"
#include "output/verdict_page.h"
#include "output/view_note.h"

typedef struct Round {
    const Printing *printing;
    Referee *referee;
    Waiting before, now;
} Round;

/* A faction's post has what the table's lacks, and the moderator's what is in no other. */
static bool belongs_in(const Line *line, Hearers reader)
{
    if (reader == THE_MODERATOR)
        return line->news == THE_MODERATOR;
    return line->news & reader && (reader == THE_PUBLIC || !(line->news & THE_PUBLIC));
}

void page_line(Page *page, const Line *line, bool cited)
{
    text_add(&page->words, line->text);
    if (cited && line->rules)
        text_format(&page->words, " [%s]", line->rules);
    if (line->ruling)
        text_format(&page->words, " (Provisional: %s)", line->ruling);
    page_item(page, (Item){.depth = 1, .bullet = true});
}

static void page_news(Page *page, const LogEntry *entry, Hearers reader)
{
    const char *summary = line_for(&entry->summary, viewer_of(reader));
    if (reader == THE_PUBLIC) {
        char label[sizeof "[18446744073709551615]"];
        snprintf(label, sizeof label, "[%zu]", entry->number);
        text_add(&page->words, summary);
        page_item(page, (Item){.label = label});
    }
    for (const Line *line = entry->steps.items; line && line < entry->steps.items + entry->steps.count;
         line++)
        if (belongs_in(line, reader) &&
            (reader != THE_PUBLIC || line->ruling || (!line->minor && !strstr(summary, line->text))))
            page_line(page, line, false);
}

/* A secret question goes with its options to the one who is newly asked. */
static void page_questions(Page *page, const Round *round, Viewer viewer)
{
    for (const Wait *wait = round->now.items; wait && wait < round->now.items + round->now.count; wait++)
        if (viewer.faction && wait->who == viewer.faction && wait->pending.secret &&
            wait->subject.kind == ABOUT_QUESTION &&
            !wait_for(&round->before, &(Response){.subject = wait->subject}))
            page_wait(page, round->referee, wait, viewer);
}

/* On a terminal the answers come once, at the end, and the table is told only what is asked. */
static void page_post(Page *page, const Round *round, Hearers reader)
{
    Referee *referee = round->referee;
    for (size_t i = 0; i < referee->made_count; i++)
        page_news(page, &referee->made[i], reader);
    if (reader != THE_PUBLIC)
        page_questions(page, round, viewer_of(reader));
    else if (page->markdown)
        page_waiting(page, referee, &round->now, viewer_of(THE_PUBLIC));
    else if (hearer_of(round->printing->viewer) != THE_PUBLIC)
        page_prompts(page, referee, &round->now);
}

/* Empty unless there is one, and the viewer may read it. */
static Text post_for(const Round *round, Hearers reader, bool markdown)
{
    const Viewer viewer = round->printing->viewer;
    const Faction faction = viewer_of(reader).faction;
    Text post = {0};
    if ((viewer.limited && reader != THE_PUBLIC && reader != hearer_of(viewer)) ||
        (faction && !is_playing(&round->referee->state.game.position, faction)))
        return post;
    Page page = {.out = &post, markdown, !markdown && round->printing->colour};
    page_post(&page, round, reader);
    page_free(&page);
    return post;
}

/* It repeats the order, secrets and all. */
static const char *understood(const Printing *printing)
{
    return viewer_is(printing->viewer, printing->referee->speaker) ? printing->referee->understood : NULL;
}

static void write_posts_json(const Round *round)
{
    const Printing *printing = round->printing;
    Referee *referee = round->referee;
    Guard line;
    json_t *root = begin_json_line(&line);
    put_json_heading(root, &referee->state.game, printing->viewer);
    put_json_string(root, "verdict", verdict_id(referee->verdict));
    put_json_string(root, "summary", line_for(&referee->made[referee->judged].summary, printing->viewer));
    if (understood(printing))
        put_json_string(root, "understood", understood(printing));
    json_t *entries = put_json_array(root, "entries"), *posts = put_json_array(root, "posts");
    for (size_t i = 0; i < referee->made_count; i++)
        put_json_entry(put_json_object(entries, NULL), &referee->made[i], printing->viewer);
    EACH_HEARER(reader)
    {
        Text post = post_for(round, reader, true);
        if (!post.length)
            continue;
        json_t *object = put_json_object(posts, NULL);
        put_json_string(object, "to", hearer_name(reader));
        put_json_words(object, "markdown", &post);
    }
    put_json_status(root, referee, &round->now, printing->viewer);
    end_json_line(&line, printing->out);
}

static void page_posts(Page *page, const Round *round)
{
    EACH_HEARER(reader)
    {
        Text post = post_for(round, reader, page->markdown), heading = {0};
        if (!post.length)
            continue;
        word_readers(reader, &heading);
        if (page->markdown) {
            text_add(&page->words, text_chars(&heading));
            page_title(page, 2);
            page_gap(page);
        } else {
            page_heading(page, text_chars(&heading));
        }
        text_add(page->out, text_chars(&post));
        text_free(&heading);
        text_free(&post);
    }
}

void print_posts(const Printing *printing)
{
    Referee *referee = printing->referee;
    const Action *in_hand = action_in_hand(&referee->found);
    Round round = {printing, referee, .now = waiting_for_word(&referee->lookout, &referee->state)};
    if (in_hand && round.now.count && round.now.items[0].pending.secret)
        round.before = find_questions(&referee->lookout, &referee->found, in_hand);
    if (printing->format == FORMAT_JSON) {
        write_posts_json(&round);
        return;
    }
    Page page = page_for(printing);
    if (!page.markdown && understood(printing)) {
        text_add(&page.words, understood(printing));
        page_item(&page, (Item){.label = "Understood:"});
    }
    if (!page.markdown) {
        text_add(&page.words, line_for(&referee->made[referee->judged].summary, printing->viewer));
        page_item(&page, verdict_item(referee->verdict, 0));
    }
    page_posts(&page, &round);
    if (!page.markdown)
        page_waiting(&page, referee, &round.now, printing->viewer);
    page_view_note(&page, printing->viewer, NULL);
    page_free(&page);
}

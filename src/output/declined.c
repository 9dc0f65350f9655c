#include "output/declined.h"

#include "output/markup/json.h"
#include "output/sentence.h"

static bool is_shown(const Declined *declined, Viewer viewer)
{
    return !viewer.limited || !declined->secret || (viewer.faction && viewer.faction == declined->key.who);
}

/* As --choose takes it. */
static void word_key(const Declined *declined, Text *out)
{
    if (!declined->in_last_action)
        text_format(out, "%zu:", declined->action_index);
    choice_key_text(&declined->key, out);
}

bool word_declined(const Outcome *outcome, Viewer viewer, const char *before, Text *out)
{
    bool any = false;
    for (size_t i = 0; i < outcome->declined_count; i++) {
        if (!is_shown(&outcome->declined[i], viewer))
            continue;
        text_add(out, any ? ", " : before);
        word_key(&outcome->declined[i], out);
        any = true;
    }
    return any;
}

void page_declined(Page *page, const Outcome *outcome, Viewer viewer, Item item)
{
    item.label = "Declined for want of an answer:";
    item.run_in = true;
    for (size_t i = 0; i < outcome->declined_count; i++) {
        const Declined *declined = &outcome->declined[i];
        if (!is_shown(declined, viewer))
            continue;
        word_key(declined, &page->typed);
        if (viewer_among(viewer, declined->say.audience))
            word_sentence(&declined->say, viewer, &page->words);
        page_item(page, item);
    }
}

void put_json_declined(json_t *parent, const Outcome *outcome, Viewer viewer)
{
    json_t *declined_choices = put_json_array(parent, "declined_choices");
    for (size_t i = 0; i < outcome->declined_count; i++) {
        if (!is_shown(&outcome->declined[i], viewer))
            continue;
        Text words = {0};
        word_key(&outcome->declined[i], &words);
        put_json_words(declined_choices, NULL, &words);
    }
}

#include "output/suggestion.h"

#include "output/markup/json.h"
#include "output/sentence.h"
#include "output/typed.h"
#include "talk/wording.h"

static void word_suggestion(const Suggestion *suggestion, Text *out)
{
    static const char *const WORDING[] = {
        [SUGGEST_END_PHASE] = "go on to {0} first",
        [SUGGEST_EVENT] = "play it first; to skip it, name the phase to go on to",
        [SUGGEST_FEWER_FORCES] = "it is legal with {1}, and no more",
        [SUGGEST_OTHER_SECTOR] = "the forces may go to {2} instead",
        [SUGGEST_LOWER_DIAL] = "the highest dial below it that {3} can make with this plan is {4}",
    };
    const Terms *terms = &suggestion->action.terms;
    word_sentence(NOTE(WORDING[suggestion->kind], PHASE(terms->until), FORCES(terms->by, terms->forces),
                       PLACE(terms->to), FACTION(suggestion->dialer),
                       HALVES(terms->plans[suggestion->dialer].dial)),
                  ALL_SEEING, out);
}

void page_suggestion(Page *page, const Report *report)
{
    if (!report->suggestion.kind)
        return;
    page_gap(page);
    word_suggestion(&report->suggestion, &page->words);
    page_item(page,
              (Item){.depth = 1, .label = "The nearest legal action:", .ink = INK_BOLD, .run_in = true});
    word_action(&report->suggestion.action, &page->words);
    page_item(page, (Item){.depth = 2});
    if (!report->full && report->proposal->understood)
        return;
    if (report->invocation)
        text_format(&page->typed, "%s ", report->invocation);
    write_typed_action(&report->suggestion.action, &page->typed);
    page_item(page, (Item){.depth = 2});
}

void put_json_suggestion(json_t *parent, const Suggestion *suggestion)
{
    if (!suggestion->kind)
        return;
    json_t *object = put_json_object(parent, "suggestion");
    Text words = {0};
    word_suggestion(suggestion, &words);
    put_json_words(object, "text", &words);
    put_json_action(object, "action", &suggestion->action);
    write_typed_action(&suggestion->action, &words);
    put_json_words(object, "command", &words);
    word_action(&suggestion->action, &words);
    put_json_words(object, "sentence", &words);
}

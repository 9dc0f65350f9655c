#include "output/assumptions.h"

#include "output/marks.h"
#include "output/markup/json.h"
#include "output/sentence.h"

void page_assumptions(Page *page, const Assumption *assumptions, size_t count, Viewer viewer)
{
    if (count)
        page_heading(page, viewer.limited ? "Assumed, since it is unstated or secret"
                                          : "Assumed, since the case does not say");
    for (size_t i = 0; i < count; i++) {
        word_sentence(&assumptions[i].say, viewer, &page->words);
        page_item(page, (Item){.depth = 1, .bullet = true});
    }
}

void put_json_assumption(json_t *object, const Assumption *assumption, Viewer viewer)
{
    Text words = {0};
    word_sentence(&assumption->say, viewer, &words);
    put_json_words(object, "text", &words);
    record_path(&POSITION_RECORD, assumption->offset, &words);
    put_json_words(object, "path", &words);
    put_json_string(object, "mark", mark_id(assumption->say.mark));
}

void put_json_assumptions(json_t *parent, const Assumption *assumptions, size_t count, Viewer viewer)
{
    json_t *array = put_json_array(parent, "assumptions");
    for (size_t i = 0; i < count; i++)
        put_json_assumption(put_json_object(array, NULL), &assumptions[i], viewer);
}

#include "output/assumptions.h"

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

void open_json_assumption(Text *out, const Assumption *assumption, Viewer viewer)
{
    put_json_open(out, NULL, '{');
    size_t start = begin_json_string(out, "text");
    word_sentence(&assumption->say, viewer, out);
    end_json_string(out, start);
    start = begin_json_string(out, "path");
    record_path(&POSITION_RECORD, assumption->offset, out);
    end_json_string(out, start);
}

void put_json_assumptions(Text *out, const Assumption *assumptions, size_t count, Viewer viewer)
{
    put_json_open(out, "assumptions", '[');
    for (size_t i = 0; i < count; i++) {
        open_json_assumption(out, &assumptions[i], viewer);
        text_add_char(out, '}');
    }
    text_add_char(out, ']');
}

#include "output/warnings.h"

#include "output/sentence.h"

static void word_warning(const Say *warning, Text *out)
{
    text_add(out, "no game can reach this position: ");
    word_clause(warning, ALL_SEEING, out);
}

bool page_warnings(Page *page, const Position *position, const Readings *readings, Viewer viewer, int under)
{
    Warnings warnings = find_warnings(position, readings, viewer);
    const bool any = warnings.count > 0;
    for (size_t i = 0; i < warnings.count; i++) {
        word_warning(&warnings.items[i], &page->words);
        text_add_char(&page->words, '.');
        page_item(page, (Item){.label = "Warning:", .ink = INK_YELLOW, .under = under, .run_in = true});
    }
    warnings_free(&warnings);
    return any;
}

void word_warnings(const Position *position, const Readings *readings, Viewer viewer, Text *out)
{
    Warnings warnings = find_warnings(position, readings, viewer);
    for (size_t i = 0; i < warnings.count; i++) {
        text_add(out, " [");
        word_warning(&warnings.items[i], out);
        text_add_char(out, ']');
    }
    warnings_free(&warnings);
}

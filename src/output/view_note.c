#include "output/view_note.h"

const char *view_id(const Case *proposal, Viewer viewer)
{
    if (!viewer.limited)
        return proposal ? proposal->viewed : NULL;
    return viewer.faction ? id_text(VOCABULARY_FACTION, viewer.faction) : "public";
}

void word_view_note(Viewer viewer, const char *more, Text *out)
{
    if (viewer.limited)
        text_format(out, "As seen by %s: this view leaves out others' secrets.%s%s",
                    viewer.faction ? name_of(VOCABULARY_FACTION, viewer.faction).called : "the public",
                    more ? " " : "", more ? more : "");
}

void page_view_note(Page *page, Viewer viewer, const char *more)
{
    if (!viewer.limited)
        return;
    page_gap(page);
    word_view_note(viewer, more, &page->words);
    page_item(page, (Item){0});
}

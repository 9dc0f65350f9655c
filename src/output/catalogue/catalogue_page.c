#include "output/catalogue/catalogue_page.h"

#include "output/catalogue/citation.h"

static void put_status(Page *page, Ruling ruling, int depth)
{
    word_catalogue_status(ruling, &page->words);
    page_item(page, (Item){.depth = depth, .label = "Status:"});
}

void page_ruling_briefly(Page *page, Ruling ruling)
{
    const RulingInfo *info = ruling_info(ruling);
    page_heading(page, id_text(VOCABULARY_RULING, ruling));
    text_add(&page->words, prose(info->question));
    page_item(page, (Item){.depth = 1});
    if (info->status != STATUS_OPEN)
        put_status(page, ruling, 1);
    for (int i = 0; i < info->readings_count; i++)
        text_format(&page->words, "%s%s%s", i ? ", " : "", id_text(VOCABULARY_READING, info->readings[i].id),
                    info->readings[i].id == info->by_default ? " (default)" : "");
    page_item(page, (Item){.depth = 1, .label = "Readings:"});
}

bool only_house_rules(const RulingInfo *ruling)
{
    return ruling->status == STATUS_PRINT && !ruling->open_in;
}

static void put_reading(Page *page, const RulingInfo *ruling, const ReadingInfo *reading)
{
    text_add(&page->words, reading->id == ruling->by_default ? "(the default)"
                           : only_house_rules(ruling)        ? "(a house rule)"
                                                             : "");
    page_item(page, (Item){.depth = 1, .label = id_text(VOCABULARY_READING, reading->id), .ink = INK_BOLD});
    text_add(&page->words, prose(reading->text));
    page_item(page, (Item){.depth = 2});
    text_add(&page->words, reading->held_by_count ? "Held by: " : "Held by no source that was consulted");
    for (int i = 0; i < reading->held_by_count; i++)
        text_format(&page->words, "%s%s", i ? "; " : "", prose(source_info(reading->held_by[i])->title));
    text_add_char(&page->words, '.');
    page_item(page, (Item){.depth = 2});
}

static void put_passage(Page *page, const char *heading, const char *text)
{
    page_heading(page, heading);
    text_add(&page->words, text);
    page_item(page, (Item){.depth = page->markdown ? 0 : 1});
}

void page_ruling(Page *page, Ruling ruling, int title_level)
{
    const RulingInfo *info = ruling_info(ruling);
    text_add(&page->words, id_text(VOCABULARY_RULING, ruling));
    page_title(page, title_level);
    text_add(&page->words, prose(info->question));
    page_item(page, (Item){0});
    put_status(page, ruling, 0);
    put_passage(page, "What the sources say and leave unsaid", prose(info->gap));
    page_heading(page, "Readings");
    for (int i = 0; i < info->readings_count; i++)
        put_reading(page, info, &info->readings[i]);
    put_passage(page, "Why that default", prose(info->basis));
    page_heading(page, "Rules that it touches");
    for (int i = 0; i < info->touches_count; i++) {
        text_format(&page->words, "%s (%s)", prose(rule_info(info->touches[i])->title),
                    id_text(VOCABULARY_RULE, info->touches[i]));
        page_item(page, (Item){.depth = 1, .bullet = true});
    }
    page_heading(page, "Sources");
    for (int i = 0; i < info->sources_count; i++) {
        word_citation(&info->sources[i], &page->words);
        page_item(page, (Item){.depth = 1, .bullet = true});
    }
}

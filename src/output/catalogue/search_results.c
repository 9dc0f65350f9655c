#include "output/catalogue/search_results.h"

#include "output/catalogue/catalogue_json.h"
#include "output/catalogue/catalogue_page.h"
#include "output/catalogue/citation.h"
#include "output/markup/json.h"
#include "output/sentence.h"

enum { MOST_BY_NAME = 5, LABEL_WIDTH = 9 };

static void put_labelled(Page *page, const char *label)
{
    if (page->words.length)
        page_item(page, (Item){.depth = 1, .label = label, .label_width = LABEL_WIDTH, .ink = INK_BOLD});
}

static void put_sources(Page *page)
{
    page_item(page, (Item){.depth = 1, .label = "Sources:", .label_width = LABEL_WIDTH, .faint = true});
}

static void put_karama(Page *page, const RuleInfo *info)
{
    text_add(&page->words, info->karama ? info->karama : "");
    put_labelled(page, "Karama:");
}

static void put_rule(Page *page, Rule rule, bool karama_first)
{
    const RuleInfo *info = rule_info(rule);
    text_format(&page->words, "%s (%s)", info->title, id_text(VOCABULARY_RULE, rule));
    page_title(page, 2);
    if (karama_first)
        put_karama(page, info);
    text_add(&page->words, info->text);
    put_labelled(page, "Rule:");
    if (!karama_first)
        put_karama(page, info);
    for (int i = 0; i < info->needs_count; i++)
        text_format(&page->words, "%s%s", list_separator((size_t)i, (size_t)info->needs_count, " and "),
                    name_of(VOCABULARY_NEED, info->needs[i])->printed);
    put_labelled(page, "Needs:");
    EACH_ID (ruling, VOCABULARY_RULING) {
        if (ruling_touches((Ruling)ruling, rule))
            text_format(&page->words, "%s%s", page->words.length ? ", " : "",
                        id_text(VOCABULARY_RULING, ruling));
    }
    put_labelled(page, "Rulings:");
    word_sources(rule, "; ", &page->words);
    put_sources(page);
}

static const char *ruling_title(Ruling ruling)
{
    return ruling_info(ruling)->status == STATUS_PRINT ? "Answered in print" : "Provisional ruling";
}

static void put_ruling(Page *page, Ruling ruling)
{
    const RulingInfo *info = ruling_info(ruling);
    text_format(&page->words, "%s (%s)", ruling_title(ruling), id_text(VOCABULARY_RULING, ruling));
    page_title(page, 2);
    text_add(&page->words, info->question);
    put_labelled(page, info->status == STATUS_OPEN ? "Open:" : "Asked:");
    if (info->status != STATUS_OPEN)
        word_catalogue_status(ruling, &page->words);
    put_labelled(page, "Status:");
    for (int i = 0; i < info->readings_count; i++) {
        const ReadingInfo *reading = &info->readings[i];
        text_format(&page->words, "%s: %s", id_text(VOCABULARY_READING, reading->id), reading->text);
        put_labelled(page, reading->id == info->by_default ? "Default:"
                           : only_house_rules(info)        ? "House:"
                                                           : "Reading:");
    }
    for (int i = 0; i < info->touches_count; i++)
        text_format(&page->words, "%s%s", i ? ", " : "", id_text(VOCABULARY_RULE, info->touches[i]));
    put_labelled(page, "Rules:");
    for (int i = 0; i < info->sources_count; i++) {
        text_add(&page->words, i ? "; " : "");
        word_citation(&info->sources[i], &page->words);
    }
    put_sources(page);
}

static void put_strays(Page *page, const Search *search)
{
    for (size_t i = 0; i < search->stray_count; i++) {
        const Stray *stray = &search->strays[i];
        text_add(&page->words, page->words.length ? " " : "");
        if (stray->read_as)
            text_format(&page->words, "Reading `%s` as `%s`.", stray->typed, stray->read_as);
        else
            text_format(&page->words, "No rule has the word `%s`.", stray->typed);
    }
    if (page->words.length)
        page_item(page, (Item){.faint = true});
}

void page_search(Page *page, const Search *search, size_t in_full)
{
    put_strays(page, search);
    for (size_t i = 0; i < search->count && i < in_full + MOST_BY_NAME; i++) {
        const Hit *hit = &search->hits[i];
        if (i == in_full)
            page_heading(page, "See also");
        if (i >= in_full) {
            text_format(
                &page->words, "%s (%s)", hit->rule ? rule_info(hit->rule)->title : ruling_title(hit->ruling),
                hit->rule ? id_text(VOCABULARY_RULE, hit->rule) : id_text(VOCABULARY_RULING, hit->ruling));
            page_item(page, (Item){.depth = 1, .bullet = true});
        } else if (hit->rule) {
            put_rule(page, hit->rule, search->asks_karama);
        } else {
            put_ruling(page, hit->ruling);
        }
    }
}

void write_hit_json(const Hit *hit, Text *out)
{
    Guard line;
    json_t *root = begin_json_line(&line);
    put_json_string(root, "kind", hit->rule ? "rule" : "ruling");
    if (hit->rule) {
        put_json_rule(root, hit->rule);
        json_t *rulings = put_json_array(root, "rulings");
        EACH_ID (ruling, VOCABULARY_RULING) {
            if (ruling_touches((Ruling)ruling, hit->rule))
                put_json_id(rulings, NULL, VOCABULARY_RULING, ruling);
        }
    } else {
        put_json_ruling(root, hit->ruling);
    }
    end_json_line(&line, out);
}

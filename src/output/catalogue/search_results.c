#include "output/catalogue/search_results.h"

#include "model/authority.h"
#include "output/catalogue/catalogue_json.h"
#include "output/catalogue/catalogue_page.h"
#include "output/catalogue/citation.h"
#include "output/catalogue/overview.h"

enum { MOST_CORRECTIONS = 5, MOST_RULINGS = 3 };

static void put_citations(Page *page, const Citation *sources, int count)
{
    for (int i = 0; i < count; i++) {
        text_add(&page->words, i ? "; " : "");
        word_citation(&sources[i], &page->words);
    }
    page_sources(page);
}

static void put_rule_sources(Page *page, Rule rule, bool full)
{
    if (full)
        word_sources(rule, "; ", &page->words);
    else
        word_best_source(rule, &page->words);
    page_sources(page);
}

static void put_rulings(Page *page, Rule rule, bool full)
{
    size_t count = 0;
    EACH_ID (ruling, VOCABULARY_RULING) {
        if (LISTS(ruling_info((Ruling)ruling), touches, rule) && (++count <= MOST_RULINGS || full))
            text_format(&page->words, "%s%s", count > 1 ? ", " : "", id_text(VOCABULARY_RULING, ruling));
    }
    if (count > MOST_RULINGS && !full)
        text_format(&page->words, " and %zu more", count - MOST_RULINGS);
    page_labelled(page, "Rulings:");
}

static void put_karama(Page *page, const RuleInfo *info)
{
    text_add(&page->words, prose(info->karama) ? prose(info->karama) : "");
    page_labelled(page, "Karama:");
}

static void put_rule_text(Page *page, Rule rule, bool asks_karama, bool full)
{
    const RuleInfo *info = rule_info(rule);
    if (asks_karama)
        put_karama(page, info);
    text_add(&page->words, prose(info->text));
    page_labelled(page, "Rule:");
    if (full && !asks_karama)
        put_karama(page, info);
    for (int i = 0; i < info->needs_count; i++)
        text_format(&page->words, "%s%s", list_separator((size_t)i, (size_t)info->needs_count, " and "),
                    name_of(VOCABULARY_NEED, info->needs[i]).printed);
    page_labelled(page, "Needs:");
    put_rulings(page, rule, full);
}

static void put_ruling(Page *page, Ruling ruling, bool full)
{
    const RulingInfo *info = ruling_info(ruling);
    text_add(&page->words, prose(info->question));
    page_labelled(page, info->status == STATUS_OPEN ? "Open:" : "Asked:");
    if (info->status != STATUS_OPEN)
        word_catalogue_status(ruling, &page->words);
    page_labelled(page, "Status:");
    for (const ReadingInfo *reading = info->readings; reading < info->readings + info->readings_count;
         reading++) {
        const bool house = reading->id != info->by_default && only_house_rules(info);
        if (full || !house)
            text_format(&page->words, "%s: %s", id_text(VOCABULARY_READING, reading->id),
                        prose(reading->text));
        page_labelled(page, house ? "House:" : reading->id == info->by_default ? "Default:" : "Reading:");
    }
    for (int i = 0; i < info->touches_count; i++)
        text_format(&page->words, "%s%s", i ? ", " : "", id_text(VOCABULARY_RULE, info->touches[i]));
    page_labelled(page, "Rules:");
    if (full) {
        put_citations(page, info->sources, info->sources_count);
    } else {
        word_citation_briefly(ruling_best_source(ruling), &page->words);
        page_sources(page);
    }
}

/* A sheet, the Karama table and the list of phases say all that their rules would. */
static bool shows_rule(const Hit *hit)
{
    return hit->rule && hit->overview != OVERVIEW_FACTION && hit->overview != OVERVIEW_KARAMA &&
           hit->overview != OVERVIEW_TURN;
}

static void word_title(const Hit *hit, Text *out)
{
    if (hit->overview)
        word_overview_title(hit, out);
    else if (hit->rule)
        text_add(out, prose(rule_info(hit->rule)->title));
    else
        text_add(out, ruling_info(hit->ruling)->status == STATUS_PRINT ? "Answered in print"
                                                                       : "Provisional ruling");
    if (shows_rule(hit) || hit->ruling)
        text_format(out, " (%s)",
                    hit->rule ? id_text(VOCABULARY_RULE, hit->rule)
                              : id_text(VOCABULARY_RULING, hit->ruling));
}

static void put_hit(Page *page, const Hit *hit, bool asks_karama, bool full)
{
    word_title(hit, &page->words);
    page_title(page, 2);
    if (hit->overview)
        page_overview(page, hit);
    if (hit->ruling)
        put_ruling(page, hit->ruling, full);
    if (shows_rule(hit))
        put_rule_text(page, hit->rule, asks_karama, full);
    if (shows_rule(hit) || hit->overview == OVERVIEW_TURN)
        put_rule_sources(page, hit->rule, full);
    else if (overview_info(hit->overview)->sources_count)
        put_citations(page, overview_info(hit->overview)->sources,
                      overview_info(hit->overview)->sources_count);
}

static void name_hit(Page *page, const Hit *hit)
{
    if (hit->ruling)
        text_format(&page->words, "%s (%s)", prose(ruling_info(hit->ruling)->question),
                    id_text(VOCABULARY_RULING, hit->ruling));
    else
        word_title(hit, &page->words);
    page_item(page, (Item){.depth = 1, .bullet = true});
}

static void put_corrections(Page *page, const Search *search)
{
    for (size_t i = 0; i < search->correction_count && i < MOST_CORRECTIONS; i++)
        text_format(&page->words, "%sReading `%s` as `%s`.", i ? " " : "", search->corrections[i].typed.chars,
                    search->corrections[i].meant.chars);
    if (page->words.length)
        page_item(page, (Item){.faint = true});
}

void page_search(Page *page, const Search *search, size_t in_full)
{
    size_t shown = 0;
    put_corrections(page, search);
    for (const Hit *hit = search->hits; shown < search->count; shown++, hit++) {
        if (shown && shown >= in_full && !hit->overview)
            break;
        put_hit(page, hit, search->asks_karama, in_full || search->by_id);
    }
    if (shown < search->count)
        page_heading(page, "See also");
    for (size_t i = shown; i < search->count; i++)
        name_hit(page, &search->hits[i]);
}

static void put_json_hit(json_t *root, const Hit *hit)
{
    put_json_string(root, "kind", hit->rule ? "rule" : hit->ruling ? "ruling" : "overview");
    if (hit->ruling)
        put_json_ruling(root, hit->ruling);
    if (hit->rule) {
        put_json_rule(root, hit->rule);
        json_t *rulings = put_json_array(root, "rulings");
        EACH_ID (ruling, VOCABULARY_RULING) {
            if (LISTS(ruling_info((Ruling)ruling), touches, hit->rule))
                put_json_id(rulings, NULL, VOCABULARY_RULING, ruling);
        }
    }
    if (!hit->overview)
        return;
    json_t *overview = put_json_object(root, "overview");
    put_json_overview(overview, hit);
    /* Every line has these, so that a script need not tell an overview from a rule. */
    static const char *const COMMON[] = {"id", "title", "text"};
    for (size_t i = 0; i < COUNT_OF(COMMON) && !hit->rule; i++)
        put_json_string(root, COMMON[i], json_string_value(json_object_get(overview, COMMON[i])));
    if (!hit->rule)
        put_json_sources(root, overview_info(hit->overview)->sources,
                         overview_info(hit->overview)->sources_count);
}

void write_search_json(const Search *search, Text *out)
{
    for (size_t i = 0; i < search->count; i++) {
        Guard line;
        json_t *root = begin_json_line(&line);
        put_json_hit(root, &search->hits[i]);
        json_t *corrected = !i && search->correction_count ? put_json_object(root, "corrected") : NULL;
        for (size_t k = 0; corrected && k < search->correction_count; k++)
            put_json_string(corrected, search->corrections[k].typed.chars,
                            search->corrections[k].meant.chars);
        end_json_line(&line, out);
    }
}

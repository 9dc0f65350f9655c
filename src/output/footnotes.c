#include "output/footnotes.h"

#include <stdio.h>
#include <string.h>

#include "model/authority.h"
#include "output/catalogue/citation.h"

/* A rule's title names its card well enough, so all cards share a note. */
static bool is_on_a_card(Rule rule)
{
    return !rule_info(rule)->rests_on && rule_best_source(rule)->source == SOURCE_GF9_CARDS;
}

static bool share_a_source(Rule a, Rule b)
{
    if (is_on_a_card(a) && is_on_a_card(b))
        return true;
    const Citation x = best_source_briefly(a), y = best_source_briefly(b);
    return rule_info(a)->rests_on == rule_info(b)->rests_on && x.source == y.source && !x.via == !y.via &&
           strcmp(prose(x.at) ? prose(x.at) : "", prose(y.at) ? prose(y.at) : "") == 0;
}

static size_t note_for(Footnotes *notes, Rule rule)
{
    if (notes->number[rule])
        return notes->number[rule];
    size_t alike = 0;
    while (alike < notes->rule_count && !share_a_source(notes->rules[alike], rule))
        alike++;
    notes->number[rule] =
        alike < notes->rule_count ? notes->number[notes->rules[alike]] : (uint16_t)++notes->count;
    notes->rules[notes->rule_count++] = rule;
    return notes->number[rule];
}

void refer_to(Footnotes *notes, const Say *say, References *references)
{
    for (int i = 0; i < SAY_RULES; i++)
        if (say->rules[i])
            references->to[note_for(notes, say->rules[i])] = true;
}

void word_references(const Footnotes *notes, const References *references, Text *out)
{
    const size_t start = out->length;
    for (size_t note = 1; note <= notes->count; note++)
        if (references->to[note])
            text_format(out, "%s[%zu]", out->length > start ? "" : " ", note);
}

void page_footnotes(Page *page, const Footnotes *notes, bool titled)
{
    for (size_t note = 1; note <= notes->count; note++) {
        Rule cited = NO_RULE;
        for (const Rule *rule = notes->rules; rule < notes->rules + notes->rule_count; rule++) {
            if (notes->number[*rule] != note)
                continue;
            if (titled)
                text_format(&page->words, "%s%s", cited ? "; " : "", prose(rule_info(*rule)->title));
            cited = *rule;
        }
        text_add(&page->words, titled ? ": " : "");
        if (is_on_a_card(cited))
            word_citation_briefly(&(Citation){.source = SOURCE_GF9_CARDS}, &page->words);
        else
            word_best_source(cited, &page->words);
        char label[sizeof "[65535]"];
        snprintf(label, sizeof label, "[%hu]", notes->number[cited]);
        page_item(page, (Item){.depth = 1, .label = label, .ink = INK_BLUE, .faint = true});
    }
}

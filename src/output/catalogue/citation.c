#include "output/catalogue/citation.h"

#include "model/authority.h"
#include "model/vocabulary.h"

void word_citation(const Citation *citation, Text *out)
{
    text_add(out, prose(source_info(citation->source)->title));
    if (prose(citation->at))
        text_format(out, ", %s", prose(citation->at));
    if (citation->via)
        text_format(out, " (via %s)", prose(source_info(citation->via)->title));
}

void word_citation_briefly(const Citation *citation, Text *out)
{
    const SourceInfo *source = source_info(citation->source);
    text_add(out, prose(source->short_title) ? prose(source->short_title) : prose(source->title));
    if (prose(citation->at))
        text_format(out, "%s %s", source->pages ? "" : ":", prose(citation->at));
    if (citation->via)
        text_add(out, " (second hand)");
}

void word_sources(Rule rule, const char *separator, Text *out)
{
    const RuleInfo *info = rule_info(rule);
    if (info->rests_on)
        text_format(out, "(%s) ", prose(footing_info(info->rests_on)->says));
    for (int i = 0; i < info->sources_count; i++) {
        text_add(out, i ? separator : "");
        word_citation(&info->sources[i], out);
    }
}

Citation best_source_briefly(Rule rule)
{
    Citation citation = *rule_best_source(rule);
    const SourceInfo *source = source_info(citation.source);
    if (source->kind == SOURCE_KIND_AUDIT && source->binding)
        citation.at = (Prose){0};
    return citation;
}

void word_best_source(Rule rule, Text *out)
{
    if (rule_info(rule)->rests_on)
        text_format(out, "%s; see ", prose(footing_info(rule_info(rule)->rests_on)->says));
    const Citation citation = best_source_briefly(rule);
    word_citation_briefly(&citation, out);
}

static void word_status(Ruling ruling, Status status, Text *out)
{
    text_add(out, prose(status_info(status)->says));
    if (status == STATUS_PRINT) {
        text_add(out, ", ");
        word_citation_briefly(ruling_best_source(ruling), out);
    }
}

void word_answered(Ruling ruling, Status status, Text *out)
{
    if (status == STATUS_OPEN)
        return;
    text_add(out, " This is ");
    word_status(ruling, status, out);
    text_add_char(out, '.');
}

void word_catalogue_status(Ruling ruling, Text *out)
{
    const RulingInfo *info = ruling_info(ruling);
    word_status(ruling, info->status, out);
    if (info->open_in)
        text_format(out, "; open in the %s game", name_of(VOCABULARY_GAME, info->open_in).printed);
}

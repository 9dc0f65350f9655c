#include "output/assumptions.h"

#include <string.h>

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

static bool names_one_faction(const Say *say)
{
    return say->args[0].kind == ARG_ID && say->args[0].vocabulary == VOCABULARY_FACTION &&
           !say->args[1].kind && starts_with(say->text, "{0} [0:");
}

/* What is assumed alike of several factions is said once, with the first. False for the later ones. */
static bool gather_factions(const Outcome *outcome, size_t index, Say *said)
{
    if (!names_one_faction(said))
        return true;
    List factions = {0};
    for (size_t i = 0; i < outcome->assumption_count; i++) {
        const Assumption *other = &outcome->assumptions[i];
        if (strcmp(other->say.text, said->text) != 0 || other->premise.kind)
            continue;
        if (i < index)
            return false;
        list_include(&factions, (Id)other->say.args[0].number);
    }
    said->args[0] = LISTED(VOCABULARY_FACTION, factions);
    return true;
}

void word_key_assumptions(const Report *report, Text *out)
{
    const Outcome *outcome = &report->outcome;
    const size_t start = out->length;
    for (size_t i = 0; i < outcome->assumption_count; i++) {
        const Premise premise = outcome->assumptions[i].premise;
        Say said = outcome->assumptions[i].say;
        if (said.mark == MARK_ROUTINE ||
            (premise.kind ? report_reverses(report, premise) : !gather_factions(outcome, i, &said)))
            continue;
        text_add(out, out->length > start ? "; " : "Assumed: ");
        word_clause(&said, report->viewer, out);
    }
    text_add(out, out->length > start ? "." : "");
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

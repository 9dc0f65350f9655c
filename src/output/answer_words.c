#include "output/answer_words.h"

#include "output/fact_words.h"
#include "output/sentence.h"
#include "output/values.h"

/* Any other reads well as it is typed. */
static const char *const REPLIES[REPLY_COUNT] = {
    [REPLY_OFFER_ALLIANCE] = "offer an alliance",
    [REPLY_CANNOT_KNOW] = "cannot know",
    [REPLY_POLAR_SINK] = "one to the Polar Sink",
    [REPLY_TWO_TO_POLAR_SINK] = "two to the Polar Sink",
    [REPLY_VIDAL] = "take Duke Vidal",
    [REPLY_ALLIANCE] = "offer an alliance",
    [REPLY_FLIP] = "become advisors",
};

/* What stands before and after a value that would not speak for itself. */
static const struct {
    const char *before, *after;
} FRAMES[TERM_KEY_COUNT] = {
    [TERM_SECTOR] = {"sector ", ""},   [TERM_TURN] = {"turn ", ""}, [TERM_SPICE] = {"", " spice"},
    [TERM_FROM] = {"from ", ""},       [TERM_TO] = {"to ", ""},     [TERM_AS] = {"as ", ""},
    [TERM_DECK_END] = {"on the ", ""},
};

static void word_term(TermKey term, const Terms *terms, Faction owner, Text *out)
{
    const Field *field = term_field(term);
    text_add(out, FRAMES[term].before ? FRAMES[term].before : "");
    if (term == TERM_REVIVE_KWISATZ_HADERACH)
        text_add(out, "the Kwisatz Haderach");
    else
        word_value(field, owner, field_value(field, terms, 0), out);
    text_add(out, FRAMES[term].after ? FRAMES[term].after : "");
}

void word_label(const ChoiceKey *key, const Answer *answer, Text *out)
{
    const QuestionInfo *info = question_info(key->question);
    const size_t start = out->length;
    if (answer->word)
        text_add(out,
                 REPLIES[answer->word] ? REPLIES[answer->word] : id_text(VOCABULARY_REPLY, answer->word));
    else if (info->value)
        word_term(info->value, &answer->terms, key->who, out);
    for (int i = 0; !answer->word && i < info->fields_count; i++) {
        if (!record_has_field(term_field(info->fields[i]), &answer->terms))
            continue;
        text_add(out, out->length > start ? ", " : "");
        word_term(info->fields[i], &answer->terms, key->who, out);
    }
    capitalise(out, start);
}

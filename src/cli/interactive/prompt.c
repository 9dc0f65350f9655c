#include "cli/interactive/prompt.h"

#include <string.h>

#include "base/memory.h"
#include "output/answer_words.h"
#include "output/question_page.h"
#include "output/sentence.h"
#include "output/values.h"

enum { MOST_NUMBERED = 16 };

/* What an action is seldom judged without, although it does not always need it. */
static const struct {
    ActionKind kind;
    TermKey term;
    bool optional;
} USUAL[] = {
    {DO_SHIP, TERM_FORCES, false},  {DO_MOVE, TERM_FORCES, true},         {DO_RIDE, TERM_FORCES, true},
    {DO_REVIVE, TERM_FORCES, true}, {DO_REVIVE, TERM_LEADER, true},       {DO_STORM, TERM_SECTORS, true},
    {DO_BUY, TERM_PRICE, true},     {DO_PLAY, TERM_CARD, true},           {DO_END_PHASE, TERM_UNTIL, true},
    {DO_BATTLE, TERM_IN, true},     {DO_PLACE_TERROR, TERM_TERROR, true},
};

/* Any other term is asked for by its description. */
static const char *const QUESTIONS[TERM_KEY_COUNT] = {
    [TERM_BY] = "who does it?",
    [TERM_FROM] = "from where?",
    [TERM_TO] = "to where?",
    [TERM_IN] = "in which territory?",
    [TERM_FORCES] = "how many forces? With special ones among them, write it like {regular: 2, elite: 1}",
    [TERM_LEADER] = "which leader?",
    [TERM_SECTORS] = "how many sectors does the storm move?",
    [TERM_PRICE] = "for how much spice?",
    [TERM_CARD] = "which card?",
    [TERM_UNTIL] = "on to which phase?",
    [TERM_SPICE] = "how much spice?",
    [TERM_WITH] = "with whom?",
    [TERM_AMBASSADOR] = "which Ambassador?",
    [TERM_TERROR] = "which Terror token?",
};

const char *keep_text(CaseOptions *options, Text *text)
{
    const char *kept = arena_text(&options->arena, text_chars(text), text->length);
    text_free(text);
    *text = (Text){0};
    return kept;
}

static void offer_ids(CaseOptions *options, Prompt *prompt, Vocabulary vocabulary)
{
    Text label = {0};
    EACH_ID (id, vocabulary) {
        case_options_add(options, &prompt->answers, id_text(vocabulary, id));
        if (vocabulary == VOCABULARY_ACTION_KIND)
            word_id_plainly(id_text(vocabulary, id), &label);
        else
            text_add(&label, name_of(vocabulary, id)->printed);
        case_options_add(options, &prompt->labels, keep_text(options, &label));
    }
    if (vocabulary != VOCABULARY_ACTION_KIND && prompt->labels.count > MOST_NUMBERED)
        prompt->labels.count = 0;
}

static const char *answer_to(const Exchanges *past, const char *key)
{
    for (size_t i = 0; i < past->count; i++)
        if (strcmp(past->items[i].key, key) == 0)
            return past->items[i].answer;
    return NULL;
}

static bool is_settled(const CaseOptions *options, const Exchanges *past, const char *key)
{
    const Words *words = &options->overrides.action;
    const size_t length = strlen(key);
    for (size_t i = 1; i < words->count; i++)
        if (strncmp(words->items[i], key, length) == 0 && strchr("=.", words->items[i][length]))
            return true;
    return answer_to(past, key) != NULL;
}

static Prompt prompt_for_field(CaseOptions *options, const Field *field, const char *key, const Say *question,
                               bool optional)
{
    Text text = {0};
    word_sentence(question, ALL_SEEING, &text);
    Prompt prompt = {keep_text(options, &text), &options->overrides.action, key, .optional = optional};
    if (field->type == FIELD_ID || field->type == FIELD_ORIGIN)
        offer_ids(options, &prompt, field->type == FIELD_ID ? field->of : VOCABULARY_PLACE);
    return prompt;
}

static Prompt prompt_for_term(CaseOptions *options, TermKey term, bool optional)
{
    const Field *field = term_field(term);
    return prompt_for_field(options, field, field->key, NOTE(QUESTIONS[term] ? QUESTIONS[term] : field->doc),
                            optional);
}

static Prompt prompt_for_plan(CaseOptions *options, const Exchanges *past, const char *side)
{
    static const struct {
        const char *key, *question;
    } PARTS[] = {
        {"leader", "which leader [0:does|do] {0} play?"},
        {"dial", "what [0:does|do] {0} dial?"},
        {"spice", "how much spice [0:does|do] {0} pay for support, in the Advanced game?"},
        {"weapon", "which weapon [0:does|do] {0} play?"},
        {"defense", "which defense [0:does|do] {0} play?"},
    };
    const Arg who = FACTION(vocabulary_find(VOCABULARY_FACTION, side));
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        const Field *field = term_field(TERM_PLANS)->record->fields;
        while (strcmp(field->key, PARTS[i].key) != 0)
            field++;
        Text text = {0};
        text_format(&text, "plans.%s.%s", side, field->key);
        const char *key = keep_text(options, &text);
        if (!is_settled(options, past, key))
            return prompt_for_field(options, field, key, NOTE(PARTS[i].question, who),
                                    field->type != FIELD_HALVES);
    }
    return (Prompt){0};
}

static Prompt prompt_for_battle(CaseOptions *options, const Exchanges *past)
{
    const Prompt sides[] = {
        {"Who is the aggressor?", &options->overrides.action, "aggressor", .of = VOCABULARY_FACTION},
        {"Who is the other side?", NULL, "against", .of = VOCABULARY_FACTION},
    };
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        Prompt prompt = sides[i];
        const char *side = answer_to(past, prompt.key);
        if (side)
            prompt = prompt_for_plan(options, past, side);
        else
            offer_ids(options, &prompt, VOCABULARY_FACTION);
        if (prompt.text)
            return prompt;
    }
    return (Prompt){0};
}

Prompt prompt_for_action(CaseOptions *options, const Exchanges *past, bool building)
{
    Words *words = &options->overrides.action;
    if (!words->count && building) {
        Prompt prompt = {"What is the action?", words, "", .of = VOCABULARY_ACTION_KIND};
        offer_ids(options, &prompt, VOCABULARY_ACTION_KIND);
        return prompt;
    }
    const ActionKind kind =
        words->count ? (ActionKind)vocabulary_find(VOCABULARY_ACTION_KIND, words->items[0]) : 0;
    const ActionKindInfo *info = action_kind_info(kind);
    for (int i = 0; i < info->required_count; i++) {
        const Field *field = term_field(info->required[i]);
        if (!is_settled(options, past, field->key))
            return prompt_for_term(options, info->required[i], false);
    }
    for (size_t i = 0; building && i < COUNT_OF(USUAL); i++) {
        const Field *field = term_field(USUAL[i].term);
        if (USUAL[i].kind == kind && !is_settled(options, past, field->key))
            return prompt_for_term(options, USUAL[i].term, USUAL[i].optional);
    }
    return building && kind == DO_BATTLE ? prompt_for_battle(options, past) : (Prompt){0};
}

Prompt prompt_for_question(CaseOptions *options, const Report *report)
{
    const Pending *pending = &report->outcome.pending;
    Prompt prompt = {.list = &options->overrides.choices};
    Text text = {0};
    if (report->outcome.action_index + 1 < report->proposal->action_count)
        text_format(&text, "%zu:", report->outcome.action_index);
    choice_key_text(&pending->key, &text);
    prompt.key = keep_text(options, &text);
    word_sentence(&pending->say, report->viewer, &text);
    text_add(&text, pending->secret ? " This is decided in private." : "");
    const bool summed_up = pending->option_count > MOST_NUMBERED;
    if (summed_up) {
        text_add(&text, " Type one of: ");
        word_options_briefly(pending, &text);
        text_add_char(&text, '.');
    }
    if (pending->open_ended && pending->option_count)
        text_add(&text, " These are examples; other answers may be legal.");
    prompt.text = keep_text(options, &text);
    for (size_t i = 0; i < pending->option_count; i++) {
        write_answer(pending->key.question, &pending->options[i].answer, &text);
        case_options_add(options, &prompt.answers, keep_text(options, &text));
        if (summed_up)
            continue;
        word_label(&pending->key, &pending->options[i].answer, &text);
        case_options_add(options, &prompt.labels, keep_text(options, &text));
    }
    return prompt;
}

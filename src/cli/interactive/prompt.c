#include "cli/interactive/prompt.h"

#include <string.h>

#include "base/memory.h"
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

const char *keep_text(CaseOptions *options, Text *text)
{
    const char *kept = arena_text(&options->arena, text_chars(text), text->length);
    text_free(text);
    *text = (Text){0};
    return kept;
}

static void offer_ids(CaseOptions *options, Prompt *prompt, Vocabulary vocabulary)
{
    EACH_ID (id, vocabulary) {
        case_options_add(options, &prompt->answers, id_text(vocabulary, id));
    }
    prompt->numbered = prompt->answers.count <= MOST_NUMBERED;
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

static Prompt prompt_for_field(CaseOptions *options, const Field *field, const char *key, bool optional)
{
    Text text = {0};
    text_format(&text, "%s: %s", key, field->doc);
    if (field->type == FIELD_GROUP)
        text_add(&text, " A number, or a map such as {regular: 2, elite: 1}.");
    Prompt prompt = {keep_text(options, &text), &options->overrides.action, key, .optional = optional};
    if (field->type == FIELD_ID || field->type == FIELD_ORIGIN)
        offer_ids(options, &prompt, field->type == FIELD_ID ? field->of : VOCABULARY_PLACE);
    return prompt;
}

static Prompt prompt_for_plan(CaseOptions *options, const Exchanges *past, const char *side)
{
    static const char *const PARTS[] = {"leader", "dial", "spice", "weapon", "defense"};
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        const Field *field = term_field(TERM_PLANS)->record->fields;
        while (strcmp(field->key, PARTS[i]) != 0)
            field++;
        Text text = {0};
        text_format(&text, "plans.%s.%s", side, field->key);
        const char *key = keep_text(options, &text);
        if (!is_settled(options, past, key))
            return prompt_for_field(options, field, key, field->type != FIELD_HALVES);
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
        prompt.numbered = true;
        return prompt;
    }
    const ActionKind kind =
        words->count ? (ActionKind)vocabulary_find(VOCABULARY_ACTION_KIND, words->items[0]) : 0;
    const ActionKindInfo *info = action_kind_info(kind);
    for (int i = 0; i < info->required_count; i++) {
        const Field *field = term_field(info->required[i]);
        if (!is_settled(options, past, field->key))
            return prompt_for_field(options, field, field->key, false);
    }
    for (size_t i = 0; building && i < COUNT_OF(USUAL); i++) {
        const Field *field = term_field(USUAL[i].term);
        if (USUAL[i].kind == kind && !is_settled(options, past, field->key))
            return prompt_for_field(options, field, field->key, USUAL[i].optional);
    }
    return building && kind == DO_BATTLE ? prompt_for_battle(options, past) : (Prompt){0};
}

Prompt prompt_for_question(CaseOptions *options, const Report *report)
{
    const Pending *pending = &report->outcome.pending;
    Prompt prompt = {.list = &options->overrides.choices, .numbered = true};
    Text text = {0};
    if (report->outcome.action_index + 1 < report->proposal->action_count)
        text_format(&text, "%zu:", report->outcome.action_index);
    choice_key_text(&pending->key, &text);
    prompt.key = keep_text(options, &text);
    word_sentence(&pending->say, report->viewer, &text);
    text_format(&text, " (%s)%s", prompt.key, pending->secret ? " This is decided in private." : "");
    if (pending->open_ended && pending->option_count)
        text_add(&text, " These are examples; other answers may be legal.");
    prompt.text = keep_text(options, &text);
    for (size_t i = 0; i < pending->option_count; i++) {
        write_answer(pending->key.question, &pending->options[i].answer, &text);
        case_options_add(options, &prompt.answers, keep_text(options, &text));
    }
    return prompt;
}

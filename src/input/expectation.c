#include "input/expectation.h"

#include <string.h>

#include "base/name.h"
#include "input/choices.h"
#include "input/names.h"
#include "input/record.h"
#include "input/scalars.h"
#include "judge/outcome.h"

/* Those that may also stand under `never` come first. */
typedef enum ExpectWord {
    WORD_CITES,
    WORD_RULINGS,
    WORD_ASSUMES,
    GROUND_WORDS,
    WORD_VERDICT = GROUND_WORDS,
    WORD_POSITION,
    WORD_RESULT,
    WORD_PENDING,
    WORD_ERROR,
    WORD_VIOLATES,
    WORD_DECISIVE,
    WORD_READINGS,
    WORD_NEVER,
    WORD_OPTIONS,
    EXPECT_WORDS
} ExpectWord;

static const char *const WORDS[EXPECT_WORDS] = {"cites",    "rulings", "assumes", "verdict",  "position",
                                                "result",   "pending", "error",   "violates", "decisive",
                                                "readings", "never",   "options"};

static void add_fact(ExpectedFacts *facts, ExpectedFact *fact)
{
    *(facts->last ? &facts->last->next : &facts->first) = fact;
    facts->last = fact;
}

static ExpectedFact *new_fact(Intake *in, ExpectedFact model)
{
    return memcpy(arena_take(in->arena, sizeof model), &model, sizeof model);
}

/* A number's 0, a flag's `false` and a list's `[]` are values like any other. */
static bool means_absent(const Node *node, const Field *field, bool whole)
{
    if (node->kind != NODE_SCALAR)
        return node->kind == NODE_EMPTY ||
               (is_hollow(node) && (whole || !field->of || field->type == FIELD_ID));
    if (field->of && !whole && is_name_in(field->of, node))
        return false;
    if (field->unknown && says(node, "unknown"))
        return true;
    const bool is_number = !whole && (field->type == FIELD_NUMBER || field->type == FIELD_HALVES);
    return (says_none(node) && (whole || field->type != FIELD_LIST)) ||
           (!is_number && strcmp(node->text, "0") == 0);
}

static bool expect_record(Intake *in, Entry entry, const Record *record, const ExpectedFact *parent,
                          ExpectedFacts *facts);

/* `tanks` expects `in_tanks: true`, and nothing of the leader's other facts. */
static bool expect_word(Intake *in, Entry entry, const ExpectedFact *whole, ExpectedFacts *facts)
{
    void *value = field_place(whole->field, (char *)facts->values + whole->record_offset, whole->index);
    if (!read_value(in, entry, whole->field, value))
        return false;
    add_fact(facts,
             new_fact(in, (ExpectedFact){.parent = whole,
                                         .field = flag_for_word(whole->field->record, entry.value),
                                         .record_offset = (size_t)((char *)value - (char *)facts->values),
                                         .node = entry.value}));
    return true;
}

static bool expect_value(Intake *in, Entry entry, ExpectedFact *fact, ExpectedFacts *facts)
{
    const Field *field = fact->field;
    void *record = (char *)facts->values + fact->record_offset;
    const bool whole = field->rows || (field->by && !fact->index);
    if (field->record && !whole && entry.value->kind == NODE_MAP)
        return expect_record(in, entry, field->record, fact, facts);
    /* A case expects a few facts of a large record, so only those are cleared. */
    forget_field(field, record, fact->index);
    fact->absent = means_absent(entry.value, field, whole);
    if (field->record && !whole && !fact->absent)
        return expect_word(in, entry, fact, facts);
    add_fact(facts, fact);
    if (fact->absent)
        return true;
    return fact->index ? read_field_at(in, entry, field, record, fact->index)
                       : read_field(in, entry, field, record);
}

static bool expect_field(Intake *in, Entry entry, ExpectedFact model, ExpectedFacts *facts)
{
    if (!model.field->by || entry.value->kind != NODE_MAP)
        return expect_value(in, entry, new_fact(in, model), facts);
    bool *seen = arena_take(in->arena, field_extent(model.field));
    for (size_t i = 0; i < entry.value->count; i++) {
        Entry pair = entry_at(entry.value, i, entry.owner);
        Id id = 0;
        if (!read_map_key(in, &pair, model.field, seen, &id))
            return false;
        model.index = id;
        model.node = pair.key;
        if (!expect_value(in, pair, new_fact(in, model), facts))
            return false;
    }
    return true;
}

static bool expect_record(Intake *in, Entry entry, const Record *record, const ExpectedFact *parent,
                          ExpectedFacts *facts)
{
    const Keys keys = {.record = record, .name = entry.key->text};
    const size_t offset =
        parent ? parent->record_offset + parent->field->offset + parent->index * parent->field->size : 0;
    bool *seen = arena_take(in->arena, record->count);
    for (size_t i = 0; i < entry.value->count; i++) {
        const Entry pair = entry_at(entry.value, i, entry.owner);
        size_t index = 0;
        if (!keys_match(in, &keys, pair.key, seen, &index) || !check_owner(in, pair, &record->fields[index]))
            return false;
        const ExpectedFact model = {
            .parent = parent, .field = &record->fields[index], .record_offset = offset, .node = pair.key};
        if (!expect_field(in, pair, model, facts))
            return false;
    }
    return true;
}

static bool read_facts(Intake *in, Entry entry, const Record *record, ExpectedFacts *facts)
{
    if (!is_given(entry))
        return true;
    facts->values = arena_take_unzeroed(in->arena, record->size);
    return need_map(in, entry, "a map") && expect_record(in, entry, record, NULL, facts);
}

static bool read_id_list(Intake *in, Entry entry, Vocabulary vocabulary, ExpectedIds *ids)
{
    ids->count = is_given(entry) ? item_count(entry.value) : 0;
    ids->items = arena_take(in->arena, ids->count * sizeof *ids->items);
    for (size_t i = 0; i < ids->count; i++) {
        const Entry item = item_at(entry, i);
        ids->items[i].node = item.value;
        if (vocabulary && !read_id(in, item, vocabulary, NULL, &ids->items[i].id))
            return false;
        if (!vocabulary && (item.value->kind != NODE_SCALAR || !*item.value->text))
            return wrong_kind(in, item, "some words of an assumption");
    }
    return true;
}

static bool read_grounds(Intake *in, const Entry *words, ExpectedGrounds *grounds)
{
    return read_id_list(in, words[WORD_CITES], VOCABULARY_RULE, &grounds->cites) &&
           read_id_list(in, words[WORD_RULINGS], VOCABULARY_RULING, &grounds->rulings) &&
           read_id_list(in, words[WORD_ASSUMES], NO_VOCABULARY, &grounds->assumes);
}

static bool read_never(Intake *in, Entry entry, ExpectedGrounds *never)
{
    static const Keys KEYS = {.words = WORDS, .word_count = GROUND_WORDS, .kind = "`never`"};
    Entry words[GROUND_WORDS] = {0};
    return !is_given(entry) || (need_map(in, entry, "a map, such as {cites: [ecaz.occupy]}") &&
                                read_fields(in, &KEYS, entry, NULL, words) && read_grounds(in, words, never));
}

static bool read_ruling_key(Intake *in, Entry pair, bool *seen, Id *ruling)
{
    return read_map_key(in, &pair, &(Field){.by = VOCABULARY_RULING}, seen, ruling);
}

static bool read_decisive(Intake *in, Entry entry, ExpectedIds *ids)
{
    if (!is_given(entry))
        return true;
    if (!need_map(in, entry, "a map from rulings to `true` or `false`"))
        return false;
    bool seen[RULING_COUNT] = {0};
    ids->count = entry.value->count;
    ids->items = arena_take(in->arena, ids->count * sizeof *ids->items);
    for (size_t i = 0; i < ids->count; i++) {
        const Entry pair = entry_at(entry.value, i, NO_FACTION);
        ids->items[i].node = pair.key;
        if (!read_ruling_key(in, pair, seen, &ids->items[i].id) || !read_flag(in, pair, &ids->items[i].flag))
            return false;
    }
    return true;
}

static bool read_verdict(Intake *in, Entry entry, Expectation *expectation)
{
    if (!is_given(entry))
        return true;
    expectation->verdict_node = entry.value;
    for (expectation->verdict = VERDICT_LEGAL; expectation->verdict <= VERDICT_PENDING;
         expectation->verdict++)
        if (says(entry.value, verdict_id(expectation->verdict)))
            return true;
    return wrong_kind(in, entry, "`legal`, `illegal`, `pending` or `error`");
}

static bool read_pending(Intake *in, Entry entry, Expectation *expectation)
{
    if (!is_given(entry))
        return true;
    expectation->pending_node = entry.value;
    return entry.value->kind == NODE_SCALAR ? read_choice_key(in, entry.value, &expectation->pending)
                                            : wrong_kind(in, entry, "a key, such as moritani.terror");
}

static bool read_options(Intake *in, Entry entry, Expectation *expectation)
{
    if (!is_given(entry))
        return true;
    if (!expectation->pending_node)
        return wrong_kind(in, entry, "left out, unless `pending` names the question");
    ExpectedOptions *options = &expectation->options;
    options->node = entry.value;
    options->count = item_count(entry.value);
    options->items = arena_take(in->arena, options->count * sizeof *options->items);
    for (size_t i = 0; i < options->count; i++)
        if (!read_answer(in, item_at(entry, i), expectation->pending.question, &options->items[i]))
            return false;
    return true;
}

/* Naming a cause says that the verdict is an error. */
static bool read_cause(Intake *in, Entry entry, bool verdict_given, Expectation *expectation)
{
    if (!is_given(entry))
        return true;
    if (entry.value->kind != NODE_SCALAR || !*entry.value->text)
        return wrong_kind(in, entry, "some words of the error's cause");
    if (verdict_given && expectation->verdict != VERDICT_ERROR)
        return wrong_kind(in, entry, "left out, unless the verdict is `error`");
    expectation->verdict = VERDICT_ERROR;
    expectation->cause = entry.value;
    return true;
}

static bool read_whole(Intake *in, Entry entry, Expectation *expectation);

/* `*link` is the end of the chain of other expectations, and is moved on. */
static bool read_others(Intake *in, Entry entry, Ruling ruling, Expectation ***link)
{
    if (!need_map(in, entry, "a map from its readings to expectations"))
        return false;
    bool seen[READING_COUNT] = {0};
    for (size_t i = 0; i < entry.value->count; i++) {
        const Entry pair = entry_at(entry.value, i, NO_FACTION);
        Expectation *other = arena_take(in->arena, sizeof *other);
        other->ruling = ruling;
        if (!read_reading(in, (Entry){entry.key, pair.key, NO_FACTION}, ruling, &other->reading))
            return false;
        if (seen[other->reading])
            return given_twice(in, pair.key, id_text(VOCABULARY_READING, other->reading));
        seen[other->reading] = true;
        if (!read_whole(in, pair, other))
            return false;
        **link = other;
        *link = &other->next;
    }
    return true;
}

static bool read_readings(Intake *in, Entry entry, Expectation *expectation)
{
    if (!is_given(entry))
        return true;
    if (!need_map(in, entry, "a map by ruling"))
        return false;
    bool seen[RULING_COUNT] = {0};
    Expectation **link = &expectation->first_other;
    for (size_t i = 0; i < entry.value->count; i++) {
        const Entry pair = entry_at(entry.value, i, NO_FACTION);
        Id ruling = 0;
        if (!read_ruling_key(in, pair, seen, &ruling) || !read_others(in, pair, (Ruling)ruling, &link))
            return false;
    }
    return true;
}

static bool read_whole(Intake *in, Entry entry, Expectation *expectation)
{
    static const Keys KEYS = {.words = WORDS, .word_count = EXPECT_WORDS, .kind = "an expectation"};
    Entry words[EXPECT_WORDS] = {0};
    expectation->verdict_node = entry.key;
    return need_map(in, entry, "a map, such as {verdict: legal}") &&
           read_fields(in, &KEYS, entry, NULL, words) && read_verdict(in, words[WORD_VERDICT], expectation) &&
           read_cause(in, words[WORD_ERROR], is_given(words[WORD_VERDICT]), expectation) &&
           read_facts(in, words[WORD_POSITION], &POSITION_RECORD, &expectation->position) &&
           read_facts(in, words[WORD_RESULT], &RESULT_RECORD, &expectation->result) &&
           read_pending(in, words[WORD_PENDING], expectation) &&
           read_options(in, words[WORD_OPTIONS], expectation) &&
           read_grounds(in, words, &expectation->named) &&
           read_never(in, words[WORD_NEVER], &expectation->never) &&
           read_id_list(in, words[WORD_VIOLATES], VOCABULARY_RULE, &expectation->violates) &&
           read_decisive(in, words[WORD_DECISIVE], &expectation->decisive) &&
           read_readings(in, words[WORD_READINGS], expectation);
}

bool read_expectation(Intake *in, const Node *document, Expectation **expectation)
{
    *expectation = NULL;
    in->players_settled = true;
    /* It is usually written last. */
    for (size_t i = document && document->kind == NODE_MAP ? document->count : 0; i-- > 0;) {
        const Entry entry = entry_at(document, i, NO_FACTION);
        if (is_given(entry) && name_equal(entry.key->text, "expect")) {
            *expectation = arena_take(in->arena, sizeof **expectation);
            return read_whole(in, entry, *expectation);
        }
    }
    return true;
}

#include <string.h>

#include "output/catalogue/listings.h"
#include "output/schema/parts.h"
#include "output/schema/schema.h"

static json_t *terms_object(Schema schema, const TermKey *terms, int count)
{
    json_t *object = schema_object();
    for (int i = 0; i < count; i++)
        if (!IDS_HAVE(terms, i, terms[i]))
            schema_add_field(schema, object, term_field(terms[i]));
    return object;
}

static json_t *answer_schema(Schema schema, const QuestionInfo *info)
{
    json_t *words = schema_pack("[]");
    for (int i = 0; i < info->words_count; i++)
        put_json(words, NULL, json_string(id_text(VOCABULARY_REPLY, info->words[i])));
    put_json(words, NULL, json_null());
    json_t *answer = schema_pack("{s:o}", "enum", words);
    if (info->value)
        answer = schema_either(answer, schema_field(schema, term_field(info->value)));
    if (info->fields_count)
        answer = schema_either(answer, terms_object(schema, info->fields, info->fields_count));
    return schema_described(prose(info->about), answer);
}

/* The key, then perhaps the entrant, then perhaps a count. */
static void add_qualified_key(json_t *patterns, Question question, const char *factions, const char *name)
{
    Text key = {0}, pattern = {0};
    word_question_key(question, factions, &key);
    text_add_char(&pattern, '^');
    for (const char *at = text_chars(&key); *at; at++) {
        if (*at == '.')
            text_add_char(&pattern, '\\');
        text_add_char(&pattern, *at);
    }
    text_format(&pattern, "(\\.[a-z-]+)?(\\.[0-9]+)?$");
    put_json(patterns, text_chars(&pattern), schema_reference(name));
    text_free(&key);
    text_free(&pattern);
}

static json_t *choices_schema(Schema schema)
{
    json_t *choices = schema_object(), *patterns = schema_pack("{}");
    Text factions = {0}, name = {0}, key = {0};
    EACH_FACTION (faction) {
        text_format(&factions, "%c%s", factions.length ? '|' : '(', id_text(VOCABULARY_FACTION, faction));
    }
    text_add_char(&factions, ')');
    EACH_ID (question, VOCABULARY_QUESTION) {
        const QuestionInfo *info = question_info((Question)question);
        text_cut(&name, 0);
        text_format(&name, "answer-%s", id_text(VOCABULARY_QUESTION, question));
        put_json(schema.definitions, text_chars(&name), answer_schema(schema, info));
        add_qualified_key(patterns, (Question)question, text_chars(&factions), text_chars(&name));
        text_cut(&key, 0);
        word_question_key((Question)question, text_chars(&factions), &key);
        /* Editors complete only the keys that are listed. Twelve of each that anyone is asked would be too
         * many. */
        if (!strchr(text_chars(&key), '|'))
            put_json(json_object_get(choices, "properties"), text_chars(&key),
                     schema_reference(text_chars(&name)));
    }
    put_json(choices, "patternProperties", patterns);
    text_free(&factions);
    text_free(&name);
    text_free(&key);
    return choices;
}

static json_t *action_branch(Schema schema, ActionKind kind)
{
    const ActionKindInfo *info = action_kind_info(kind);
    json_t *action = terms_object(schema, info->fields, info->fields_count), *required = schema_pack("[]");
    schema_add(action, "do", prose(info->about), schema_type("string"));
    schema_add(action, "choices", "Answers to the questions that it raises, under WHO.QUESTION.",
               schema_reference("Choices"));
    for (int i = 0; i < info->required_count; i++)
        if (!term_field(info->required[i])->aliases[0])
            put_json(required, NULL, json_string(term_field(info->required[i])->key));
    put_json(action, "required", required);
    return schema_pack("{s:{s:{s:{s:s}}, s:[s]}, s:o}", "if", "properties", "do", "const",
                       id_text(VOCABULARY_ACTION_KIND, kind), "required", "do", "then", action);
}

static json_t *action_schema(Schema schema)
{
    json_t *branches = schema_pack("[]");
    EACH_ID (kind, VOCABULARY_ACTION_KIND) {
        put_json(branches, NULL, action_branch(schema, (ActionKind)kind));
    }
    json_t *kind = schema_described("What is done.", schema_id(schema, VOCABULARY_ACTION_KIND));
    json_t *sentence = schema_described("A sentence.", schema_pack("{s:s}", "pattern", "\\s"));
    return schema_pack("{s:{s:s}, s:o, s:{s:s, s:{s:o}, s:[s], s:o}}", "if", "type", "string", "then",
                       schema_either(schema_id(schema, VOCABULARY_ACTION_KIND), sentence), "else", "type",
                       "object", "properties", "do", kind, "required", "do", "allOf", branches);
}

static json_t *some_ids(Schema schema, Vocabulary vocabulary)
{
    return schema_either(schema_list(schema_id(schema, vocabulary)), schema_id(schema, vocabulary));
}

static json_t *add_grounds(Schema schema, json_t *object)
{
    schema_add(object, "cites", "Rules among those cited.", some_ids(schema, VOCABULARY_RULE));
    schema_add(object, "rulings", "Rulings among those consulted.", some_ids(schema, VOCABULARY_RULING));
    schema_add(object, "assumes", "Some words of each of several assumptions.",
               schema_pack("{s:[s, s], s:{s:s}}", "type", "string", "array", "items", "type", "string"));
    return object;
}

static json_t *expectation_schema(Schema schema)
{
    json_t *expect = schema_object();
    schema.dialect = AS_EXPECTED;
    schema_add(expect, "verdict", "The verdict.",
               schema_pack("{s:[s, s, s, s]}", "enum", "legal", "illegal", "pending", "error"));
    schema_add(expect, "position", "Facts of the position afterwards.",
               schema_record(schema, &POSITION_RECORD));
    schema_add(expect, "result", "Facts of the result.", schema_record(schema, &RESULT_RECORD));
    schema_add(expect, "pending", "The key of the open question.", schema_type("string"));
    schema_add(expect, "options", "All the answers that it offers.", schema_type("array"));
    schema_add(expect, "error", "Words that the text of the error must have.", schema_type("string"));
    add_grounds(schema, expect);
    schema_add(expect, "never", "What the verdict must not name.", add_grounds(schema, schema_object()));
    schema_add(expect, "violates", "Rules that must be among those broken.",
               some_ids(schema, VOCABULARY_RULE));
    schema_add(expect, "decisive", "Whether another reading of each ruling changes the outcome.",
               schema_map(schema, VOCABULARY_RULING, schema_type("boolean")));
    schema_add(expect, "readings", "What to expect under other readings.",
               schema_map(schema, VOCABULARY_RULING,
                          schema_map(schema, VOCABULARY_READING, schema_reference("Expectation"))));
    return expect;
}

/* Free text may be anything. */
#define ADD_CASE_KEY(name, key, value, about) \
    schema_add(root, key, about, values[CASE_KEY_##name] ? values[CASE_KEY_##name] : schema_pack("{}"));

void write_case_schema(Text *out)
{
    const Schema schema = schema_begin(AS_TYPED);
    json_t *root = schema_object();
    json_t *const values[CASE_KEY_COUNT] = {
        [CASE_KEY_ACTION] = schema_reference("Action"),
        [CASE_KEY_ACTIONS] = schema_list(schema_reference("Action")),
        [CASE_KEY_UNANSWERED] = schema_pack("{s:[s, s]}", "enum", "pass", "ask"),
        [CASE_KEY_EXPECT] = schema_reference("Expectation"),
        [CASE_KEY_ID] = schema_pack("{s:[s, s]}", "type", "string", "number"),
        [CASE_KEY_TITLE] = schema_pack("{s:[s, s]}", "type", "string", "number"),
        [CASE_KEY_VIEW] = schema_type("string"),
        [CASE_KEY_FORMAT] = schema_pack("{s:i}", "const", 1),
    };
    EACH_CASE_KEY(ADD_CASE_KEY)
    for (size_t i = 0; i < POSITION_RECORD.count; i++)
        schema_add_field(schema, root, &POSITION_RECORD.fields[i]);
    put_json(root, "not", schema_pack("{s:[s, s]}", "required", "action", "actions"));
    put_json(schema.definitions, "Action", action_schema(schema));
    put_json(schema.definitions, "Choices", choices_schema(schema));
    put_json(schema.definitions, "Expectation", expectation_schema(schema));
    schema_finish(schema, root, "A mentat case", out);
}

/* Objects other than the position and the result stay open, so that a later version may add members. */
#include "output/schema/parts.h"
#include "output/schema/schema.h"

static json_t *open_object(void)
{
    return schema_pack("{s:s, s:{}, s:[]}", "type", "object", "properties", "required");
}

static void require(json_t *object, const char *key, const char *description, json_t *value)
{
    schema_add(object, key, description, value);
    put_json(json_object_get(object, "required"), NULL, json_string(key));
}

static json_t *or_null(const char *type)
{
    return schema_pack("{s:[s, s]}", "type", type, "null");
}

static json_t *verdict_word(void)
{
    return schema_pack("{s:[s, s, s, s]}", "enum", "legal", "illegal", "error", "pending");
}

static json_t *mark_word(void)
{
    return schema_pack("{s:[s, s, s]}", "enum", "key", "headline", "routine");
}

static json_t *cited_text(Schema schema)
{
    json_t *step = open_object();
    require(step, "text", "One sentence.", schema_type("string"));
    require(step, "rules", "The rules that it rests on.", schema_list(schema_id(schema, VOCABULARY_RULE)));
    schema_add(step, "ruling", "The provisional ruling or house rule that it used.",
               schema_id(schema, VOCABULARY_RULING));
    schema_add(step, "mark", "Whether a short verdict shows it, has it in the summary, or leaves it out.",
               mark_word());
    schema_add(step, "action_index", "Which of several actions it belongs to, from 0.",
               schema_type("integer"));
    return step;
}

static json_t *pending_schema(Schema schema)
{
    json_t *pending = cited_text(schema);
    require(pending, "key", "The key to answer under; null where the viewer may not know it.",
            or_null("string"));
    require(pending, "who", "Who must answer.",
            schema_either(
                schema_either(schema_id(schema, VOCABULARY_FACTION), schema_id(schema, VOCABULARY_OUTSIDER)),
                schema_type("null")));
    require(pending, "options", "The answers, as they stand under `choices`.", schema_type("array"));
    require(pending, "labels", "Each option in a few words, in the same order.",
            schema_list(schema_type("string")));
    require(pending, "sentences", "Each option as a sentence that gives that answer.",
            schema_list(schema_type("string")));
    schema_add(pending, "open_ended", "The options are examples, and others may be legal.",
               schema_type("boolean"));
    require(pending, "secret", "Only the faction asked may know of the question.", schema_type("boolean"));
    return pending;
}

static json_t *changes_schema(void)
{
    json_t *change = open_object();
    require(change, "path", "A dotted path into the position.", schema_type("string"));
    schema_add(change, "from", "The value before; null if absent or unknown.", schema_pack("{}"));
    schema_add(change, "to", "The value afterwards.", schema_pack("{}"));
    schema_add(change, "by", "The difference, where the start was unknown.", schema_type("integer"));
    put_json(change, "oneOf",
             schema_pack("[{s:[s, s]}, {s:[s]}]", "required", "from", "to", "required", "by"));
    return schema_list(change);
}

static json_t *changed_schema(void)
{
    json_t *line = open_object();
    require(line, "subject", "A faction, leader or place; or the decks, or the game.", schema_type("string"));
    require(line, "text", "What became of it.", schema_type("string"));
    return schema_list(line);
}

static json_t *consultation_schema(Schema schema)
{
    json_t *other = open_object(), *ruling = open_object();
    require(other, "reading", "Another reading.", schema_id(schema, VOCABULARY_READING));
    require(other, "verdict", "The verdict under it.", verdict_word());
    require(other, "summary", "The answer under it.", schema_type("string"));
    schema_add(other, "differs", "Whether the outcome is another.", schema_type("boolean"));
    require(other, "changes", "From the verdict's position to this reading's.", changes_schema());
    require(ruling, "id", "The ruling.", schema_id(schema, VOCABULARY_RULING));
    require(ruling, "status", "Whether it has been answered, in this game.",
            schema_id(schema, VOCABULARY_STATUS));
    require(ruling, "reading", "The reading in force.", schema_id(schema, VOCABULARY_READING));
    require(ruling, "set_by", "Who chose it.",
            schema_pack("{s:[s, s, s, s]}", "enum", "default", "house", "case", "flag"));
    require(ruling, "decisive",
            "Another reading changes the outcome, and this one is no printed answer; null under --view.",
            or_null("boolean"));
    require(ruling, "alternatives", "The outcome under each other reading.", schema_list(other));
    return ruling;
}

static json_t *citations_schema(Schema schema)
{
    json_t *source = open_object(), *rule = open_object();
    require(source, "source", "The document.", schema_id(schema, VOCABULARY_SOURCE));
    require(source, "title", "Its title.", schema_type("string"));
    schema_add(source, "at", "The page or section.", schema_type("string"));
    schema_add(source, "via", "The document through which it is known.",
               schema_id(schema, VOCABULARY_SOURCE));
    require(rule, "title", "The rule's title.", schema_type("string"));
    require(rule, "best_source", "Where best to look it up, in a few words.", schema_type("string"));
    schema_add(rule, "rests_on", "What it stands on, if not a page or a card.",
               schema_id(schema, VOCABULARY_FOOTING));
    require(rule, "sources", "Where it is written.", schema_list(source));
    return schema_map(schema, VOCABULARY_RULE, rule);
}

static json_t *contrary_schema(void)
{
    json_t *contrary = open_object();
    require(contrary, "text", "The contrary, in words.", schema_type("string"));
    require(contrary, "fact", "The contrary, as a command line or --set states it.", schema_type("string"));
    require(contrary, "verdict", "The verdict with it.", verdict_word());
    require(contrary, "summary", "The answer with it.", schema_type("string"));
    require(contrary, "changes", "From the verdict's position to this one's.", changes_schema());
    return contrary;
}

static json_t *assumption_schema(void)
{
    json_t *assumption = open_object();
    require(assumption, "text", "What was assumed.", schema_type("string"));
    require(assumption, "path", "The fact that was left out.", schema_type("string"));
    require(assumption, "mark", "Whether a short verdict shows it or leaves it out.", mark_word());
    require(
        assumption, "decisive",
        "Its contrary changes the verdict or the winner; null where that was not tried, and under --view.",
        or_null("boolean"));
    schema_add(assumption, "alternative", "The outcome with the contrary of a decisive one.",
               contrary_schema());
    return assumption;
}

static json_t *suggestion_schema(void)
{
    json_t *suggestion = open_object();
    require(suggestion, "text", "The action, in words.", schema_type("string"));
    require(suggestion, "action", "The action, as a case has it.", schema_type("object"));
    require(suggestion, "sentence", "The action, as a sentence.", schema_type("string"));
    require(suggestion, "command", "The action, as a command line has it.", schema_type("string"));
    return suggestion;
}

static json_t *error_schema(void)
{
    json_t *error = open_object();
    require(error, "text", "The cause and the likely fix.", schema_type("string"));
    require(error, "help", "The likely fix alone.", or_null("string"));
    require(error, "file", "The file at fault.", or_null("string"));
    require(error, "line", "The line, from 1.", or_null("integer"));
    require(error, "column", "The column, from 1.", or_null("integer"));
    require(error, "length", "How many characters are at fault, from there.", or_null("integer"));
    return error;
}

static json_t *needed_for(const char *verdict, json_t *keys)
{
    return schema_pack("{s:{s:{s:{s:s}}}, s:{s:o}}", "if", "properties", "verdict", "const", verdict, "then",
                       "required", keys);
}

void write_verdict_schema(Text *out)
{
    const Schema schema = schema_begin(AS_PRINTED);
    json_t *root = open_object();
    require(root, "format", "The version of the format.", schema_pack("{s:i}", "const", 1));
    schema_add(root, "view", "Whose view this is: `public` or a faction.", schema_type("string"));
    schema_add(root, "id", "The case's id.", schema_type("string"));
    schema_add(root, "understood", "What the case's sentences were taken to say.", schema_type("string"));
    schema_add(root, "title", "The case's title.", schema_type("string"));
    schema_add(root, "note", "The case's note, but not in a view.", schema_type("string"));
    require(root, "verdict", "The verdict.", verdict_word());
    require(root, "summary", "The answer in one sentence.", schema_type("string"));
    require(root, "steps", "What happens, in order.", schema_list(cited_text(schema)));
    require(root, "violations", "The rules that the proposal breaks.", schema_list(cited_text(schema)));
    schema_add(root, "suggestion", "The nearest legal action.", suggestion_schema());
    schema_add(root, "pending", "The open question.", pending_schema(schema));
    schema_add(root, "action_index", "Which action was refused or is open, from 0.", schema_type("integer"));
    require(root, "unused_choices", "The keys of answers that were not needed.",
            schema_list(schema_type("string")));
    require(root, "declined_choices",
            "The keys of the open questions that were passed for want of an answer.",
            schema_list(schema_type("string")));
    require(root, "rulings", "The rulings consulted.", schema_list(consultation_schema(schema)));
    require(root, "assumptions", "What was left out and leant on.", schema_list(assumption_schema()));
    require(root, "warnings", "What no game could have reached in the case's position.",
            schema_list(cited_text(schema)));
    schema_add(root, "result", "Who won, and the like.", schema_record(schema, &RESULT_RECORD));
    schema_add(root, "totals", "Each side's total, by faction, in a battle that came to a count.",
               schema_pack("{s:s, s:o}", "type", "object", "additionalProperties", schema_type("number")));
    require(root, "changes", "What the action changed.", changes_schema());
    schema_add(root, "changed", "The same in words, without bookkeeping.", changed_schema());
    require(root, "citations", "Every rule cited.", citations_schema(schema));
    schema_add(root, "position", "Afterwards if legal; otherwise before the action.",
               schema_record(schema, &POSITION_RECORD));
    schema_add(root, "error", "What is wrong with the input.", error_schema());
    put_json(
        root, "allOf",
        schema_pack("[o, o, o, o]", needed_for("legal", schema_pack("[s, s]", "position", "result")),
                    needed_for("illegal", schema_pack("[s, s]", "position", "action_index")),
                    needed_for("pending", schema_pack("[s, s, s]", "position", "action_index", "pending")),
                    needed_for("error", schema_pack("[s]", "error"))));
    schema_finish(schema, root, "A mentat verdict", out);
}

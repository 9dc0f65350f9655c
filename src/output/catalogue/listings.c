#include "output/catalogue/listings.h"

#include "analysis/components.h"
#include "base/memory.h"
#include "output/catalogue/catalogue_json.h"

static void put_name(Sheet *sheet, Vocabulary vocabulary, Id id)
{
    sheet_id(sheet, "id", vocabulary, id);
    sheet_text(sheet, "name", name_of(vocabulary, id).printed);
}

static void put_figure(Sheet *sheet, const char *key, bool has, int value)
{
    if (has)
        sheet_number(sheet, key, value);
    else
        sheet_text(sheet, key, NULL);
}

static void put_faction(Sheet *sheet, Id id)
{
    const FactionInfo *info = faction_info((Faction)id);
    put_name(sheet, VOCABULARY_FACTION, id);
    sheet_number(sheet, "spice", info->spice);
    sheet_number(sheet, "forces", info->forces);
    sheet_number(sheet, "elite", info->elite);
    sheet_number(sheet, "free_revival", info->free_revival);
    sheet_number(sheet, "hand_limit", info->hand_limit);
    sheet_text(sheet, "elite_name",
               prose(info->elites_name) ? prose(info->elites_name) : prose(info->elite_name));
    sheet_text(sheet, "colour", prose(info->colour));
    sheet_end_row(sheet);
}

static void put_leader(Sheet *sheet, Id id)
{
    const LeaderInfo *info = leader_info((Leader)id);
    if (!info->disc)
        return;
    put_name(sheet, VOCABULARY_LEADER, id);
    sheet_id(sheet, "faction", VOCABULARY_FACTION, info->faction);
    put_figure(sheet, "strength", printed_strength((Leader)id), printed_strength((Leader)id));
    put_figure(sheet, "revival_cost", printed_revival_cost((Leader)id), printed_revival_cost((Leader)id));
    sheet_id(sheet, "needs", VOCABULARY_NEED, need_of_leader((Leader)id));
    sheet_end_row(sheet);
}

static void put_card(Sheet *sheet, Id id)
{
    const CardInfo *info = card_info((Card)id);
    if (info->stand_in)
        return;
    put_name(sheet, VOCABULARY_CARD, id);
    sheet_id(sheet, "category", VOCABULARY_CATEGORY, info->category);
    sheet_number(sheet, "base", info->base_copies);
    sheet_number(sheet, "ix_tleilaxu", info->ix_tleilaxu_copies);
    sheet_number(sheet, "richese", info->richese_copies);
    sheet_number(sheet, "ecaz_moritani", info->ecaz_moritani_copies);
    Text slots = {0};
    for (int i = 0; i < info->slots_count; i++)
        text_add_item(&slots, ", ", id_text(VOCABULARY_SLOT, info->slots[i]));
    sheet_list(sheet, "slots", &slots);
    sheet_end_row(sheet);
}

static void put_territory(Sheet *sheet, Id id)
{
    const TerritoryInfo *info = territory_info((Territory)id);
    Text items = {0};
    put_name(sheet, VOCABULARY_TERRITORY, id);
    sheet_id(sheet, "kind", VOCABULARY_TERRAIN, info->terrain);
    for (int i = 0; i < info->sectors_count; i++)
        text_format(&items, "%s%d", i ? ", " : "", info->sectors[i]);
    sheet_list(sheet, "sectors", &items);
    sheet_id(sheet, "storm", VOCABULARY_EXPOSURE, info->exposure);
    put_figure(sheet, "spice_blow", info->blow_spice, info->blow_spice);
    put_figure(sheet, "blow_sector", info->blow_spice, info->blow_sector);
    EACH_TERRITORY (other) {
        if (other != id && territories_adjacent((Territory)id, other))
            text_add_item(&items, ", ", id_text(VOCABULARY_TERRITORY, other));
    }
    sheet_list(sheet, "borders", &items);
    sheet_end_row(sheet);
}

/* The things that players name, as a picker or a completion would offer them. */
static void put_names(Sheet *sheet)
{
    static const struct {
        const char *kind;
        Vocabulary vocabulary;
    } KINDS[] = {
        {"faction", VOCABULARY_FACTION},
        {"leader", VOCABULARY_LEADER},
        {"card", VOCABULARY_CARD},
        {"territory", VOCABULARY_TERRITORY},
        {"place", VOCABULARY_PLACE},
        {"terror", VOCABULARY_TERROR},
        {"ambassador", VOCABULARY_AMBASSADOR},
        {"discovery", VOCABULARY_DISCOVERY},
        {"skill", VOCABULARY_SKILL},
        {"module", VOCABULARY_MODULE},
    };
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        EACH_ID (id, KINDS[i].vocabulary) {
            sheet_text(sheet, "kind", KINDS[i].kind);
            put_name(sheet, KINDS[i].vocabulary, (Id)id);
            sheet_end_row(sheet);
        }
    }
}

/* An action's or a question's fields are joined from several files, which may each name the same one. */
static void put_terms(Sheet *sheet, const char *key, const TermKey *terms, int count)
{
    Text items = {0};
    for (int i = 0; i < count; i++)
        if (!IDS_HAVE(terms, i, terms[i]))
            text_add_item(&items, ", ", term_field(terms[i])->key);
    sheet_list(sheet, key, &items);
}

static void put_action(Sheet *sheet, Id id)
{
    const ActionKindInfo *info = action_kind_info((ActionKind)id);
    sheet_id(sheet, "id", VOCABULARY_ACTION_KIND, id);
    sheet_id(sheet, "phase", VOCABULARY_PHASE, info->phase);
    put_terms(sheet, "required", info->required, info->required_count);
    put_terms(sheet, "fields", info->fields, info->fields_count);
    sheet_text(sheet, "about", prose(info->about));
    sheet_end_row(sheet);
}

static void word_id_kind(Vocabulary vocabulary, Text *out)
{
    enum { MOST_SPELT_OUT = 4 };
    const size_t count = VOCABULARY_TABLE[vocabulary].count - 1;
    if (count > MOST_SPELT_OUT)
        text_add(out, VOCABULARY_TABLE[vocabulary].noun);
    for (size_t id = 1; count <= MOST_SPELT_OUT && id <= count; id++)
        text_format(out, "%s%s", id > 1 ? " or " : "", id_text(vocabulary, id));
}

static void word_value_kind(const Field *field, Text *out)
{
    static const char *const KINDS[] = {[FIELD_FLAG] = "true or false",
                                        [FIELD_NUMBER] = "number",
                                        [FIELD_HALVES] = "number, halves allowed",
                                        [FIELD_ID] = "",
                                        [FIELD_LIST] = "list: ",
                                        [FIELD_PILE] = "list: ",
                                        [FIELD_GROUP] = "group",
                                        [FIELD_ORIGIN] = "place, or map of place: group",
                                        [FIELD_ALLIANCES] = "list of pairs of factions",
                                        [FIELD_TEXT] = "text",
                                        [FIELD_RECORD] = "map"};
    text_format(out, "%s%s", field->rows ? "list: " : "", KINDS[field->type]);
    if (field->type == FIELD_ID || field->type == FIELD_LIST || field->type == FIELD_PILE)
        word_id_kind(field->of, out);
    if (field->type == FIELD_NUMBER && field->min)
        text_format(out, ", %d to %d", field->min, field->max);
}

void word_question_key(Question question, const char *anyone, Text *out)
{
    const QuestionInfo *info = question_info(question);
    if (!info->asked_of)
        text_format(out, "%s.", info->only ? id_text(VOCABULARY_FACTION, info->only) : anyone);
    text_add(out, id_text(VOCABULARY_QUESTION, question));
}

static void put_question(Sheet *sheet, Id id)
{
    const QuestionInfo *info = question_info((Question)id);
    Text words = {0};
    word_question_key((Question)id, "WHO", &words);
    sheet_text(sheet, "key", text_chars(&words));
    text_cut(&words, 0);
    for (int i = 0; i < info->words_count; i++)
        text_add_item(&words, ", ", id_text(VOCABULARY_REPLY, info->words[i]));
    sheet_list(sheet, "words", &words);
    if (info->value && term_field(info->value)->by)
        text_format(&words, "by %s: ", VOCABULARY_TABLE[term_field(info->value)->by].noun);
    if (info->value)
        word_value_kind(term_field(info->value), &words);
    sheet_text(sheet, "value", info->value ? text_chars(&words) : NULL);
    put_terms(sheet, "fields", info->fields, info->fields_count);
    sheet_flag(sheet, "raised", !info->unraised);
    sheet_id(sheet, "rule", VOCABULARY_RULE, info->rule);
    sheet_text(sheet, "about", prose(info->about));
    sheet_end_row(sheet);
    text_free(&words);
}

static void add_step(const Field *field, Text *path)
{
    text_format(path, "%s%s", path->length ? "." : "", field->key);
    if (field->by)
        text_add_char(path, '.');
    for (const char *at = field->by ? VOCABULARY_TABLE[field->by].noun : ""; *at; at++)
        text_add_char(path, *at >= 'a' && *at <= 'z' ? (char)(*at - 'a' + 'A') : *at == ' ' ? '_' : *at);
}

static void put_key(Sheet *sheet, const char *part, const char *key, const char *value, Faction only,
                    const char *about)
{
    sheet_text(sheet, "in", part);
    sheet_text(sheet, "key", key);
    sheet_text(sheet, "value", value);
    sheet_id(sheet, "only", VOCABULARY_FACTION, only);
    sheet_text(sheet, "about", about);
    sheet_end_row(sheet);
}

#define PUT_CASE_KEY(name, key, value, about) put_key(sheet, "case", key, value, NO_FACTION, about);

static void put_keys_of(Sheet *sheet, const char *part, const Record *record, Text *path, Faction only)
{
    const size_t before = path->length;
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        Text kind = {0};
        add_step(field, path);
        word_value_kind(field, &kind);
        put_key(sheet, part, text_chars(path), text_chars(&kind), field->only ? field->only : only,
                prose(field->doc));
        if (field->record)
            put_keys_of(sheet, part, field->record, path, field->only ? field->only : only);
        text_cut(path, before);
        text_free(&kind);
    }
}

static void put_keys(Sheet *sheet)
{
    Text path = {0};
    put_keys_of(sheet, "position", &POSITION_RECORD, &path, NO_FACTION);
    EACH_CASE_KEY(PUT_CASE_KEY)
    put_key(sheet, "action", "do", "action", NO_FACTION, "Which action it is.");
    put_key(sheet, "action", "choices", "map", NO_FACTION, "Answers to the questions that it raises.");
    put_keys_of(sheet, "action", &TERMS_RECORD, &path, NO_FACTION);
    put_keys_of(sheet, "result", &RESULT_RECORD, &path, NO_FACTION);
    text_free(&path);
}

/* In JSON a rule or a ruling is given whole. */
static void put_rule(Sheet *sheet, Id id)
{
    sheet->bare = true;
    if (sheet->format == FORMAT_JSON) {
        Guard line;
        json_t *root = begin_json_line(&line);
        put_json_rule(root, (Rule)id);
        end_json_line(&line, sheet->out);
        return;
    }
    sheet_id(sheet, "id", VOCABULARY_RULE, id);
    sheet_text(sheet, "title", prose(rule_info((Rule)id)->title));
    sheet_end_row(sheet);
}

static void put_ruling(Sheet *sheet, Id id)
{
    sheet->bare = true;
    if (sheet->format == FORMAT_JSON) {
        Guard line;
        json_t *root = begin_json_line(&line);
        put_json_ruling(root, (Ruling)id);
        end_json_line(&line, sheet->out);
        return;
    }
    sheet_id(sheet, "id", VOCABULARY_RULING, id);
    sheet_text(sheet, "question", prose(ruling_info((Ruling)id)->question));
    sheet_end_row(sheet);
}

static void put_rules(Sheet *sheet, const char *key, const Rule *rules, int count)
{
    Text items = {0};
    for (int i = 0; i < count; i++)
        text_add_item(&items, ", ", id_text(VOCABULARY_RULE, rules[i]));
    sheet_list(sheet, key, &items);
}

static void put_secret(Sheet *sheet, Id id)
{
    const SecretInfo *info = secret_info((Secret)id);
    Text knowers = {0};
    sheet_id(sheet, "id", VOCABULARY_SECRET, id);
    sheet_text(sheet, "what", prose(info->what));
    for (int i = 0; i < info->known_to_count; i++)
        text_add_item(&knowers, ", ", name_of(VOCABULARY_KNOWER, info->known_to[i]).printed);
    sheet_list(sheet, "known_to", &knowers);
    sheet_text(sheet, "public_when", prose(info->until));
    put_rules(sheet, "rules", info->rules, info->rules_count);
    put_rules(sheet, "shown_by", info->shown_by, info->shown_by_count);
    sheet_end_row(sheet);
}

const Listing LISTINGS[LISTING_COUNT] = {
    {"factions", VOCABULARY_FACTION, put_faction, NULL},
    {"leaders", VOCABULARY_LEADER, put_leader, NULL},
    {"cards", VOCABULARY_CARD, put_card, NULL},
    {"places", VOCABULARY_TERRITORY, put_territory, NULL},
    {"names", .put_all = put_names},
    {"actions", VOCABULARY_ACTION_KIND, put_action, NULL},
    {"questions", VOCABULARY_QUESTION, put_question, NULL},
    {"keys", .put_all = put_keys},
    {"rules", VOCABULARY_RULE, put_rule, NULL},
    {"rulings", VOCABULARY_RULING, put_ruling, NULL},
    {"secrets", VOCABULARY_SECRET, put_secret, NULL},
};

void write_listing(const Listing *listing, Format format, Text *out)
{
    Sheet sheet = {.out = out, .format = format};
    if (listing->put_all) {
        listing->put_all(&sheet);
    } else {
        EACH_ID (id, listing->vocabulary) {
            listing->put_row(&sheet, (Id)id);
        }
    }
    sheet_finish(&sheet);
}

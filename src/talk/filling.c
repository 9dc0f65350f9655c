#include "talk/filling.h"

#include <ctype.h>
#include <string.h>

#include "talk/values.h"

static Id id_spelt(Vocabulary vocabulary, const char *id)
{
    return meaning_with_id(vocabulary, vocabulary_meanings(vocabulary, id), id);
}

bool is_value_for(Variable variable, const char *value)
{
    const VariableInfo *info = &GRAMMAR_VARIABLES[variable];
    if (info->takes == TAKES_TEXT)
        return *value == '"';
    if (info->takes != TAKES_NAME)
        return isdigit((unsigned char)*value) || (info->takes == TAKES_GROUP && strstr(value, "no_field: "));
    Values first = {.rest = value};
    return next_value(&first) && id_spelt(info->of, first.value);
}

static const char *after_brackets(const char *at)
{
    while (*at && *at != ']')
        at += *at == VARIABLE_MARK ? 2 : 1;
    return at + (*at != '\0');
}

bool can_fill(const char *wording, const char *const *values)
{
    for (const char *at = wording; *at && *at != ']';) {
        if (*at == VARIABLE_MARK && !values[marked_at(at)])
            return false;
        at = *at == '[' ? after_brackets(at) : at + (*at == VARIABLE_MARK ? 2 : 1);
    }
    return true;
}

static void word_place(Place place, Text *out)
{
    const Territory territory = territory_of(place);
    text_add(out, territory ? name_of(VOCABULARY_TERRITORY, territory).called : "reserves");
    if (faction_in(id_text(VOCABULARY_PLACE, place)))
        text_add(out, " Homeworld");
    if (territory && place != whole_of(territory))
        text_format(out, " (sector %d)", place_info(place)->sector);
}

static void word_name(Vocabulary vocabulary, const char *value, Arena *arena, Text *out)
{
    const Id id = id_spelt(vocabulary, value);
    const Tokens none = {.arena = arena};
    Attempt attempt = {.tokens = &none};
    if (vocabulary == VOCABULARY_PLACE) {
        word_place((Place)id, out);
    } else if (vocabulary == VOCABULARY_RULE) {
        const char *title = arena_format(arena, "\"%s\"", prose(rule_info((Rule)id)->title));
        text_add(out, trait_of(&attempt, TRAIT_RULE, title) ? title : arena_format(arena, "\"%s\"", value));
    } else if (vocabulary == VOCABULARY_NEXUS_CARD) {
        text_add(out, name_of(VOCABULARY_FACTION, nexus_card_info((NexusCard)id)->faction).printed);
    } else {
        text_add(out, name_of(vocabulary, id).called);
    }
}

static void word_count(int count, const char *one, const char *several, Text *out, size_t start)
{
    if (count)
        text_format(out, "%s%d %s", out->length > start ? " and " : "", count, count == 1 ? one : several);
}

static void word_group(Group group, const char *owner, Text *out)
{
    const FactionInfo *info = faction_info(faction_in(owner));
    const char *elite = prose(info->elite_name),
               *elites = prose(info->elites_name) ? prose(info->elites_name) : elite;
    const size_t start = out->length;
    word_count(group.regular, "force", "forces", out, start);
    word_count(group.elite, elite ? elite : "special force", elite ? elites : "special forces", out, start);
    word_count(group.advisors, "advisor", "advisors", out, start);
    text_add(out, group.no_field && out->length > start ? " and " : "");
    if (group.no_field == NO_FIELD_UNKNOWN)
        text_add(out, "a No-Field");
    else if (group.no_field)
        text_format(out, "a %s No-Field", id_text(VOCABULARY_NO_FIELD, group.no_field));
    text_add(out, out->length > start ? "" : "0 forces");
}

/* 0 unless they all are. */
static int unknown_cards(const char *cards)
{
    int count = 0;
    for (Values each = {.rest = cards}; next_value(&each); count++)
        if (strcmp(each.value, "unknown") != 0)
            return 0;
    return count;
}

static void word_value(Variable variable, const char *const *values, Arena *arena, Text *out)
{
    const VariableInfo *info = &GRAMMAR_VARIABLES[variable];
    if (info->takes == TAKES_GROUP) {
        word_group(group_in_value(values[variable]), values[VARIABLE_FACTION] ? NULL : values[VARIABLE_WHO],
                   out);
    } else if (info->takes != TAKES_NAME) {
        text_add(out, values[variable]);
    } else if (variable == VARIABLE_CARDS && unknown_cards(values[variable]) > 1) {
        text_format(out, "%d cards", unknown_cards(values[variable]));
    } else {
        for (Values each = {.rest = values[variable]}; next_value(&each);) {
            word_name(info->of, each.value, arena, out);
            text_add(out, !each.rest ? "" : is_several(each.rest) ? ", " : " and ");
        }
    }
}

/* `ship~` and `has/have` agree with the subject. Returns what follows the word. */
static const char *word_verb(const char *at, bool plural, Text *out)
{
    size_t length = 0;
    while (isalpha((unsigned char)at[length]))
        length++;
    if (at[length] == '/' && plural)
        return word_verb(at + length + 1, false, out);
    text_add_bytes(out, at, length);
    at += length;
    if (*at == '~' && !plural)
        text_add(out, strchr("sh", at[-1]) ? "es" : "s");
    while (*at == '~' || *at == '/' || isalpha((unsigned char)*at))
        at++;
    return at;
}

void fill_wording(const char *wording, const char *const *values, Arena *arena, Text *out)
{
    const char *who = values[VARIABLE_WHO];
    const bool plural = faction_info(faction_in(who))->plural;
    const size_t start = out->length;
    for (const char *at = wording; *at;) {
        const char *slot = strchr(at, VARIABLE_MARK);
        if (*at == '[' && !(slot && slot < after_brackets(at) && can_fill(at + 1, values))) {
            at = after_brackets(at);
        } else if (*at == VARIABLE_MARK) {
            word_value((Variable)marked_at(at), values, arena, out);
            at += 2;
        } else if (isalpha((unsigned char)*at)) {
            at = word_verb(at, plural, out);
        } else {
            const bool after_space = out->length > start && out->bytes[out->length - 1] == ' ';
            if (after_space && strchr(" ,", *at))
                text_cut(out, out->length - 1);
            if (!strchr("[]\\", *at) && (*at != ' ' || out->length > start))
                text_add_char(out, *at);
            at++;
        }
    }
    if (out->length > start && out->bytes[out->length - 1] == ' ')
        text_cut(out, out->length - 1);
}

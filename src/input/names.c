#include "input/names.h"

#include <ctype.h>
#include <string.h>

#include "base/english.h"
#include "base/memory.h"
#include "input/suggest.h"
#include "model/secrets.h"

enum { MOST_IDS_LISTED = 24 };

bool is_name_in(Vocabulary vocabulary, const Node *node)
{
    return vocabulary_meanings(vocabulary, node->text).count > 0;
}

bool name_means(Vocabulary vocabulary, const char *name, Id id)
{
    const Meanings meanings = vocabulary_meanings(vocabulary, name);
    for (size_t i = 0; i < meanings.count; i++)
        if (meanings.first[i].id == id)
            return true;
    return false;
}

/* The territory in a name such as `imperial-basin/12`; none unless the name ends in a number. */
static Territory territory_before_sector(const char *name, const char **sector)
{
    *sector = name + strlen(name);
    while (*sector > name && isdigit((unsigned char)(*sector)[-1]))
        (*sector)--;
    NameKey stem = name_key(name);
    const size_t digits = strlen(*sector), word = strlen("sector");
    size_t length = strlen(stem.chars);
    if (digits == 0 || digits >= length)
        return NO_TERRITORY;
    length -= digits;
    stem.chars[length] = '\0';
    if (length > word && strcmp(stem.chars + length - word, "sector") == 0)
        stem.chars[length - word] = '\0';
    return (Territory)vocabulary_find(VOCABULARY_TERRITORY, stem.chars);
}

static bool wrong_sector(Intake *in, const Node *name, Territory territory, const char *sector)
{
    const TerritoryInfo *info = territory_info(territory);
    const char *id = id_text(VOCABULARY_TERRITORY, territory);
    node_fault(name, in->error, "`%s` has no part in sector %.20s", id, sector);
    Text sectors = {0};
    for (size_t i = 0, count = (size_t)info->sectors_count; i < count; i++)
        text_format(&sectors, "%s%d", list_separator(i, count, " and "), info->sectors[i]);
    if (info->sectors_count)
        diagnostic_help(in->error, "it lies in sector%s %s", info->sectors_count > 1 ? "s" : "",
                        text_chars(&sectors));
    else
        diagnostic_help(in->error, "it has no sectors: write `%s`", id);
    text_free(&sectors);
    return false;
}

static bool help_with_other_vocabulary(Vocabulary wanted, const Node *name, Diagnostic *error)
{
    static const Vocabulary OTHERS[] = {
        VOCABULARY_FACTION, VOCABULARY_PLACE,  VOCABULARY_LEADER,    VOCABULARY_CARD,       VOCABULARY_TERROR,
        VOCABULARY_PHASE,   VOCABULARY_MODULE, VOCABULARY_GAME,      VOCABULARY_TECH,       VOCABULARY_SKILL,
        VOCABULARY_RULE,    VOCABULARY_RULING, VOCABULARY_DISCOVERY, VOCABULARY_ACTION_KIND};
    for (size_t i = 0; i < COUNT_OF(OTHERS); i++) {
        if (!is_name_in(OTHERS[i], name))
            continue;
        const char *is = VOCABULARY_TABLE[OTHERS[i]].noun, *needed = VOCABULARY_TABLE[wanted].noun;
        diagnostic_help(error, "`%.80s` is %s %s, and %s %s is needed here", name->text, article_for(is), is,
                        article_for(needed), needed);
        return true;
    }
    return false;
}

static void help_with_every_id(Vocabulary vocabulary, Diagnostic *error)
{
    const size_t count = VOCABULARY_TABLE[vocabulary].count - 1;
    static const struct {
        Vocabulary vocabulary;
        const char *name;
    } LISTS[] = {{VOCABULARY_RULE, "rules"},          {VOCABULARY_RULING, "rulings"},
                 {VOCABULARY_ACTION_KIND, "actions"}, {VOCABULARY_LEADER, "leaders"},
                 {VOCABULARY_CARD, "cards"},          {VOCABULARY_PLACE, "places"},
                 {VOCABULARY_TERRITORY, "places"}};
    for (size_t i = 0; i < COUNT_OF(LISTS); i++)
        if (LISTS[i].vocabulary == vocabulary)
            diagnostic_help(error, "`mentat list %s` names them all", LISTS[i].name);
    if (count > MOST_IDS_LISTED)
        return;
    Text ids = {0};
    EACH_ID (id, vocabulary) {
        add_alternative(&ids, id_text(vocabulary, id), id - 1, count);
    }
    diagnostic_help(error, "write %s", text_chars(&ids));
    text_free(&ids);
}

/* For those who give a count of cards, or say only that there is a traitor. */
static bool help_with_no_name(Vocabulary vocabulary, const Node *name, Diagnostic *error)
{
    if (vocabulary == VOCABULARY_CARD && is_digits(name->text))
        diagnostic_help(error, "name each card, or write `unknown` for each unseen one: [unknown, unknown]");
    else if (vocabulary == VOCABULARY_LEADER &&
             (name_equal(name->text, "true") || name_equal(name->text, "yes") ||
              name_equal(name->text, "call")))
        diagnostic_help(error, "name the leader; to call a traitor, use --choose FACTION.traitor=call");
    else
        return false;
    return true;
}

static bool unknown_name(Intake *in, const Node *name, Vocabulary vocabulary)
{
    const char *sector = NULL;
    const Territory territory =
        vocabulary == VOCABULARY_PLACE ? territory_before_sector(name->text, &sector) : NO_TERRITORY;
    if (territory)
        return wrong_sector(in, name, territory, sector);
    node_fault(name, in->error, "unknown %s `%.80s`", VOCABULARY_TABLE[vocabulary].noun, name->text);
    if (help_with_no_name(vocabulary, name, in->error))
        return false;
    Suggestions close = suggestions_for(name->text);
    suggestions_offer_ids(&close, vocabulary);
    if (!help_with_other_vocabulary(vocabulary, name, in->error)) {
        if (!suggestions_help(&close, in->error))
            help_with_every_id(vocabulary, in->error);
    } else if (close.count) {
        const Diagnostic other = *in->error;
        suggestions_help(&close, in->error);
        const Diagnostic nearest = *in->error;
        diagnostic_help(in->error, "%s; %s", other.help, nearest.help);
    }
    return false;
}

static bool ambiguous_name(Intake *in, const Node *name, Vocabulary vocabulary, Meanings meanings)
{
    Text ids = {0};
    for (size_t i = 0; i < meanings.count; i++)
        add_alternative(&ids, id_text(vocabulary, meanings.first[i].id), i, meanings.count);
    node_fault(name, in->error, "`%.80s` could be %s", name->text, text_chars(&ids));
    diagnostic_help(in->error, "write the %s's name in full", VOCABULARY_TABLE[vocabulary].noun);
    text_free(&ids);
    return false;
}

/* The one leader among the meanings who belongs to these factions. */
static Id leader_of(Meanings meanings, FactionSet factions, bool as_traitor)
{
    Id found = 0;
    for (size_t i = 0; i < meanings.count; i++) {
        const LeaderInfo *info = leader_info((Leader)meanings.first[i].id);
        if (!set_has(factions, info->faction) || (as_traitor && !info->traitor_card))
            continue;
        if (found)
            return 0;
        found = meanings.first[i].id;
    }
    return found;
}

static Id decide_leader(const Intake *in, Meanings meanings, Faction owner, const Field *field)
{
    /* The leaders that a faction keeps secret are Traitor Cards, which may be anyone's. */
    const bool as_traitor = field && secret_kept_in(field);
    const Id own = as_traitor ? 0 : leader_of(meanings, set_of(owner), false);
    return own ? own : leader_of(meanings, in->players, as_traitor);
}

bool read_id(Intake *in, Entry entry, Vocabulary vocabulary, const Field *field, Id *id)
{
    const Node *name = entry.value;
    *id = 0;
    if (name->kind != NODE_SCALAR)
        return wrong_kind(in, entry, arena_format(in->arena, "one %s", VOCABULARY_TABLE[vocabulary].noun));
    const Meanings meanings = vocabulary_meanings(vocabulary, name->text);
    if (meanings.count == 0)
        return unknown_name(in, name, vocabulary);
    *id = meanings.count == 1 ? meanings.first->id : meaning_with_id(vocabulary, meanings, name->text);
    for (size_t i = 0; !*id && field && field->prefer[i]; i++)
        *id = meaning_with_id(vocabulary, meanings, field->prefer[i]);
    if (!*id && vocabulary == VOCABULARY_LEADER) {
        *id = decide_leader(in, meanings, entry.owner, field);
        if (!*id && !in->players_settled) {
            in->postponed = true;
            return true;
        }
    }
    return *id || ambiguous_name(in, name, vocabulary, meanings);
}

bool read_key_id(Intake *in, Entry entry, Vocabulary vocabulary, Id *id)
{
    entry.value = entry.key;
    return read_id(in, entry, vocabulary, NULL, id);
}

bool read_reading(Intake *in, Entry entry, Ruling ruling, Reading *reading)
{
    const RulingInfo *info = ruling_info(ruling);
    if (entry.value->kind != NODE_SCALAR)
        return wrong_kind(in, entry, "one reading");
    for (int i = 0; i < info->readings_count; i++) {
        *reading = info->readings[i].id;
        if (name_means(VOCABULARY_READING, entry.value->text, *reading))
            return true;
    }
    node_fault(entry.value, in->error, "`%.80s` is not a reading of `%s`", entry.value->text,
               id_text(VOCABULARY_RULING, ruling));
    Suggestions close = suggestions_for(entry.value->text);
    Text all = {0};
    for (int i = 0; i < info->readings_count; i++) {
        const char *id = id_text(VOCABULARY_READING, info->readings[i].id);
        suggestions_offer(&close, id, id);
        add_alternative(&all, id, (size_t)i, (size_t)info->readings_count);
    }
    if (!suggestions_help(&close, in->error))
        diagnostic_help(in->error, "write %s", text_chars(&all));
    text_free(&all);
    return false;
}

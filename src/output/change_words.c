#include "output/change_words.h"

#include <string.h>

#include "base/utf8.h"
#include "model/variant.h"
#include "output/fact_words.h"
#include "output/sentence.h"
#include "output/values.h"

static void begin_clause(Text *out)
{
    text_add(out, out->length ? "; " : "");
}

static void word_count_change(const Change *change, const char *kind, int from, int to, Text *out)
{
    if (from == to)
        return;
    begin_clause(out);
    if (changed_field(change)->by == VOCABULARY_FACTION) {
        text_format(out, "%s %s", name_of(VOCABULARY_FACTION, fact_owner(change)).printed, kind);
    } else {
        text_format(out, "%s ", kind);
        word_fact_label(change, out);
    }
    text_format(out, " %d → %d", from, to);
}

static void word_group_change(const Change *change, Text *out)
{
    const Group from = *(const Group *)change->from.value, to = *(const Group *)change->to.value;
    const FactionInfo *owner = faction_info(elite_namesake(fact_owner(change)));
    const char *regular = from.advisors || to.advisors ? "fighters" : "forces";
    const char *elite = prose(owner->elites_name) ? prose(owner->elites_name) : prose(owner->elite_name);
    word_count_change(change, prose(owner->regulars_name) ? prose(owner->regulars_name) : regular,
                      from.regular, to.regular, out);
    word_count_change(change, elite ? elite : "special forces", from.elite, to.elite, out);
    word_count_change(change, "advisors", from.advisors, to.advisors, out);
    if (from.no_field != to.no_field) {
        begin_clause(out);
        word_forces(NO_FACTION, (Group){.no_field = to.no_field ? to.no_field : from.no_field}, out);
        text_add(out, to.no_field ? " is here" : " is gone");
    }
}

/* The items of `a` that `b` lacks, copy for copy. */
static Pile surplus(Ids a, Ids b)
{
    Pile rest = {0};
    for (int i = 0; i < a.count; i++)
        pile_append(&rest, a.items[i]);
    for (int i = 0; i < b.count; i++)
        if (pile_index(&rest, b.items[i]) >= 0)
            pile_take(&rest, pile_index(&rest, b.items[i]));
    return rest;
}

static bool is_token(const Change *change)
{
    const Vocabulary of = changed_field(change)->of;
    return change->path[0].field->by == VOCABULARY_PLACE &&
           (of == VOCABULARY_TERROR || of == VOCABULARY_AMBASSADOR || of == VOCABULARY_DISCOVERY);
}

static void word_items(const Change *change, Pile items, bool gained, Text *out)
{
    if (!items.count)
        return;
    begin_clause(out);
    if (!is_token(change)) {
        word_fact_label(change, out);
        text_add(out, gained ? " gains " : " loses ");
    }
    word_id_list(changed_field(change)->of, (Ids){items.items, items.count}, out);
    if (is_token(change))
        text_format(out, " %s %s", items.count == 1 ? "is" : "are", gained ? "here" : "gone");
}

/* Returns false if the items are the same, and only their order has changed. */
static bool word_items_change(const Change *change, Text *out)
{
    const Field *field = changed_field(change);
    const bool single = field->type == FIELD_ID;
    const Id old = single ? (Id)field_number(field, change->from.value) : 0;
    const Id new = single ? (Id)field_number(field, change->to.value) : 0;
    const Ids from = single ? (Ids){&old, old != 0} : field_ids(field, change->from.value);
    const Ids to = single ? (Ids){&new, new != 0} : field_ids(field, change->to.value);
    const size_t start = out->length;
    word_items(change, surplus(from, to), false, out);
    word_items(change, surplus(to, from), true, out);
    return out->length > start;
}

/* For the kinds that read better as what came and went. Returns false for any other. */
static bool word_difference(const Change *change, Text *out)
{
    const Field *field = changed_field(change);
    if (!change->from.value || !change->to.value || field->rows)
        return false;
    if (field->type == FIELD_GROUP) {
        word_group_change(change, out);
        return true;
    }
    if (ties_to_battle(change)) {
        begin_clause(out);
        text_add(out, held_is_absent(field, change->to) ? "free to fight elsewhere"
                                                        : "can fight nowhere else this turn");
        return true;
    }
    if (field->type == FIELD_FLAG && flag_phrase(field, true)) {
        begin_clause(out);
        text_add(out, flag_phrase(field, field_number(field, change->to.value) != 0));
        return true;
    }
    const bool unordered = field->type == FIELD_PILE ||
                           (field->type == FIELD_LIST && !field->ordered && fact_has_subject(change));
    return (unordered || is_token(change)) && word_items_change(change, out);
}

static void word_change(const Change *change, Text *out)
{
    if (word_difference(change, out))
        return;
    const Field *field = changed_field(change);
    begin_clause(out);
    word_fact_label(change, out);
    if (change->relative) {
        text_format(out, " %s %d", change->by < 0 ? "down" : "up", change->by < 0 ? -change->by : change->by);
    } else if (held_is_absent(field, change->from) || field->rows || field->type == FIELD_FLAG) {
        text_add(out, ": now ");
        word_fact_value(change, change->to, out);
    } else {
        text_add_char(out, ' ');
        word_fact_value(change, change->from, out);
        text_add(out, " → ");
        word_fact_value(change, change->to, out);
    }
}

static bool is_shown(const Change *change, bool with_bookkeeping)
{
    return with_bookkeeping || !is_bookkeeping(change);
}

static bool same_subject(const Change *a, const Change *b)
{
    return strcmp(fact_subject(a), fact_subject(b)) == 0;
}

/* Words, into an empty text, all that befell the next subject with anything to show. NULL after the last. */
static const char *word_next_subject(const Changes *changes, size_t *next, bool with_bookkeeping, Text *out)
{
    while (*next < changes->count) {
        const Change *change = &changes->items[(*next)++];
        if (is_shown(change, with_bookkeeping))
            word_change(change, out);
        if (out->length && (*next == changes->count || !same_subject(change, change + 1)))
            return fact_subject(change);
    }
    return NULL;
}

size_t page_changes(Page *page, const Changes *changes, int depth, bool with_bookkeeping)
{
    Item item = {.depth = depth};
    for (size_t i = 0; i < changes->count; i++) {
        const char *subject = fact_subject(&changes->items[i]);
        const int width = (int)utf8_count(subject, strlen(subject)) + 2;
        if (is_shown(&changes->items[i], with_bookkeeping) && width > item.label_width)
            item.label_width = width;
    }
    size_t lines = 0;
    for (size_t next = 0; (item.label = word_next_subject(changes, &next, with_bookkeeping, &page->words));
         lines++)
        page_item(page, item);
    return lines;
}

void word_changes(const Changes *changes, const char *before, Text *out)
{
    enum { MOST_SUBJECTS = 3 };
    bool only_bookkeeping = true;
    for (size_t i = 0; i < changes->count; i++)
        only_bookkeeping &= is_bookkeeping(&changes->items[i]);
    Text words = {0};
    const char *subject = NULL;
    size_t count = 0;
    for (size_t next = 0; (subject = word_next_subject(changes, &next, only_bookkeeping, &words)); count++) {
        if (count < MOST_SUBJECTS)
            text_format(out, "%s%s (%s)", count ? ", " : before, subject, text_chars(&words));
        text_cut(&words, 0);
    }
    text_add(out, count > MOST_SUBJECTS ? " and more." : count ? "." : "");
    text_free(&words);
}

void put_json_changed(json_t *parent, const Changes *changes)
{
    json_t *array = put_json_array(parent, "changed");
    Text words = {0};
    const char *subject = NULL;
    for (size_t next = 0; (subject = word_next_subject(changes, &next, false, &words));) {
        json_t *object = put_json_object(array, NULL);
        put_json_string(object, "subject", subject);
        put_json_words(object, "text", &words);
    }
}

#include "input/lists.h"

#include <string.h>

#include "input/names.h"
#include "input/scalars.h"

/* `a, b` without its brackets, as it is typed on a command line. */
static const Node *split_at_commas(Intake *in, const Node *scalar)
{
    Node *list = arena_take(in->arena, sizeof *list);
    *list = *scalar;
    list->kind = NODE_LIST;
    list->items = NULL;
    list->count = 0;
    for (const char *at = scalar->text; *at && list->count <= PILE_CAPACITY; at += strspn(at, ", ")) {
        const size_t length = strcspn(at, ",");
        list->items = (Node **)arena_grow(in->arena, (void *)list->items, list->count, sizeof(Node *));
        list->items[list->count++] = scalar_part(in, scalar, at, length);
        at += length;
    }
    return list;
}

static bool add_id(Intake *in, Entry item, const Field *field, Id id, void *value)
{
    bool added = false;
    if (field->type == FIELD_PILE)
        added = pile_append(value, id);
    else if (!field->repeats && list_has(value, id))
        return given_twice(in, item.value, id_text(field->of, id));
    else
        added = field->ordered ? list_append(value, id) : list_add(value, id);
    return added || node_fault(item.value, in->error, "`%.80s` holds at most %d items", item.key->text,
                               field->type == FIELD_PILE ? PILE_CAPACITY : LIST_CAPACITY);
}

bool read_ids(Intake *in, Entry entry, const Field *field, void *value)
{
    if (entry.value->kind == NODE_MAP && !is_hollow(entry.value))
        return wrong_kind(in, entry, "a list, such as [a, b]");
    if (entry.value->kind == NODE_SCALAR && !is_name_in(field->of, entry.value)) {
        if (says_none(entry.value))
            return true;
        if (strchr(entry.value->text, ','))
            entry.value = split_at_commas(in, entry.value);
    }
    for (size_t i = 0; i < item_count(entry.value); i++) {
        const Entry item = item_at(entry, i);
        Id id = 0;
        if (item.value->kind != NODE_SCALAR)
            return wrong_kind(in, item, "a name for each of its items");
        if (!read_id(in, item, field->of, field, &id) || (id && !add_id(in, item, field, id, value)))
            return false;
    }
    return true;
}

static bool read_alliance(Intake *in, Entry entry, Alliances *alliances)
{
    if (entry.value->kind != NODE_LIST || entry.value->count < 2) {
        node_fault(entry.value, in->error, "an alliance is a pair of factions");
        diagnostic_help(in->error, "write `alliances: [[atreides, fremen], [emperor, guild]]`");
        return false;
    }
    FactionSet members = 0;
    for (size_t i = 0; i < entry.value->count; i++) {
        const Entry ally = item_at(entry, i);
        Id member = 0;
        if (!read_id(in, ally, VOCABULARY_FACTION, NULL, &member))
            return false;
        const char *id = id_text(VOCABULARY_FACTION, member);
        if (set_size(alliance_of(alliances, (Faction)member)) > 1)
            return node_fault(ally.value, in->error, "`%s` is in two alliances, and may be in only one", id);
        if (set_has(members, (Faction)member))
            return node_fault(ally.value, in->error, "`%s` cannot be its own ally", id);
        members |= set_of((Faction)member);
        intake_mark(in, &alliances->ally[member], sizeof(Faction), ally);
    }
    set_alliance(alliances, members);
    return true;
}

bool read_alliances(Intake *in, Entry entry, Alliances *alliances)
{
    if (says_none(entry.value))
        return true;
    const Node *list = entry.value;
    if (list->kind == NODE_LIST && list->count && list->items[0]->kind == NODE_SCALAR)
        return read_alliance(in, entry, alliances);
    for (size_t i = 0; i < item_count(list); i++)
        if (!read_alliance(in, item_at(entry, i), alliances))
            return false;
    return true;
}

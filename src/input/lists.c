#include "input/lists.h"

#include <string.h>

#include "input/names.h"
#include "input/scalars.h"

const Node *split_at_commas(Intake *in, const Node *scalar)
{
    Node *list = node_at(in->arena, scalar, NODE_LIST, scalar->text);
    for (const char *at = scalar->text; *at && list->count <= PILE_CAPACITY; at += strspn(at, ", ")) {
        const size_t length = strcspn(at, ",");
        node_append(in->arena, list, scalar_part(in, scalar, at, length));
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

/* `hand: 4` is four cards that nobody has seen. */
static bool read_unseen_cards(Intake *in, Entry entry, List *hand)
{
    int count = 0;
    if (!read_number(in, entry, 0, LIST_CAPACITY, &count))
        return false;
    while (count-- > 0)
        list_add(hand, CARD_UNKNOWN);
    return true;
}

bool read_ids(Intake *in, Entry entry, const Field *field, void *value)
{
    if (entry.value->kind == NODE_MAP && !is_hollow(entry.value))
        return wrong_kind(in, entry, "a list, such as [a, b]");
    if (field_is_hand(field) && is_digits(entry.value->text))
        return read_unseen_cards(in, entry, value);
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

#include "input/signed_numbers.h"

#include "input/keys.h"
#include "input/paths.h"
#include "input/scalars.h"
#include "input/synonyms.h"

enum { LARGEST = 99999 };

/* A place in the document, and what the tables say of it. */
typedef struct Spot {
    const Node *key;
    const Node *old;      /* what stands there; NULL if nothing */
    const Field *field;   /* NULL at the top, and where the key is none that the tables have */
    const Record *record; /* whose keys come next, if any */
    bool by_id;           /* an id comes next, as after `factions` */
    bool stated_group;    /* it lies in a group that is stated, where what is left out is zero */
} Spot;

bool is_signed(const Node *value)
{
    return (value->text[0] == '+' || value->text[0] == '-') && value->text[1];
}

static bool is_stated(const Node *node)
{
    return node && node->kind != NODE_EMPTY && !says(node, "unknown");
}

static Spot step_to(Spot from, const Node *key)
{
    Spot to = {.key = key, .old = part_under(from.old, key->text)};
    if (from.by_id) {
        to.field = from.field;
    } else if (from.record) {
        to.field = keys_field_named(&(Keys){.record = from.record}, key->text);
        to.by_id = to.field && to.field->by;
    } else if (from.field && from.field->type == FIELD_GROUP && !same_key(key->text, "no_field")) {
        to.field = from.field;
        to.stated_group = is_stated(from.old);
    }
    to.record = to.field ? to.field->record : NULL;
    return to;
}

static bool old_halves(Intake *in, Spot spot, const Node *value, int *halves)
{
    if (is_stated(spot.old))
        return says(spot.old, "none") ||
               read_halves(in, (Entry){spot.key, spot.old, NO_FACTION}, 0, LARGEST, halves);
    if (spot.stated_group || (!spot.field->unknown && spot.field->min == 0))
        return true;
    node_fault(value, in->error, "the case does not say what `%.80s` is, so `%.40s` has nothing to change",
               spot.key->text, value->text);
    diagnostic_help(in->error, "give the whole amount, without a sign");
    return false;
}

static bool add_to_number(Intake *in, Spot spot, Node *value)
{
    int before = 0, change = 0;
    if (!read_halves(in, (Entry){spot.key, value, NO_FACTION}, -LARGEST, LARGEST, &change) ||
        !old_halves(in, spot, value, &before))
        return false;
    if (before + change < 0)
        return node_fault(value, in->error, "`%.80s` is %g, so %.40s would make it negative", spot.key->text,
                          before / 2.0, value->text);
    value->text = arena_format(in->arena, "%g", (before + change) / 2.0);
    return true;
}

/* A plain number of forces is the regular ones, and the others stay. */
static bool add_to_group(Intake *in, Spot spot, Node *value)
{
    Node *key = word_scalar(in->arena, "regular"),
         *regular = scalar_part(in, value, value->text, strlen(value->text));
    if (!add_to_number(in, step_to(spot, key), regular))
        return false;
    *value = *spot.old;
    node_put(in->arena, value, key, regular, same_key);
    return true;
}

static bool add_at(Intake *in, Spot spot, Node *value)
{
    for (size_t i = 0; value->kind == NODE_MAP && i < value->count; i++)
        if (!add_at(in, step_to(spot, value->keys[i]), value->items[i]))
            return false;
    if (!is_signed(value) || !spot.field || spot.by_id || spot.field->type == FIELD_TEXT)
        return true;
    const FieldType type = spot.field->type;
    if (type == FIELD_GROUP && spot.old && spot.old->kind == NODE_MAP)
        return add_to_group(in, spot, value);
    if (type == FIELD_GROUP || type == FIELD_NUMBER || type == FIELD_HALVES)
        return add_to_number(in, spot, value);
    node_fault(value, in->error, "`%.80s` is not a number, so a sign cannot add to it or take from it",
               spot.key->text);
    diagnostic_help(in->error, "give the whole of its new value");
    return false;
}

bool add_signed_numbers(Intake *in, const Record *record, const Node *map, const Node *steps, Node *value)
{
    if (value->kind != NODE_MAP && !is_signed(value))
        return true;
    Spot spot = {.old = map, .record = record};
    for (size_t i = 0; i < steps->count; i++)
        spot = step_to(spot, steps->items[i]);
    return add_at(in, spot, value);
}

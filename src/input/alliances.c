#include "input/alliances.h"

#include "input/lists.h"
#include "input/names.h"
#include "input/scalars.h"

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
    if (entry.value->kind == NODE_SCALAR)
        entry.value = split_at_commas(in, entry.value);
    const Node *list = entry.value;
    if (list->kind == NODE_LIST && list->count && list->items[0]->kind == NODE_SCALAR)
        return read_alliance(in, entry, alliances);
    for (size_t i = 0; i < item_count(list); i++)
        if (!read_alliance(in, item_at(entry, i), alliances))
            return false;
    return true;
}

void change_alliance(Alliances *alliances, Faction one, Faction other)
{
    const FactionSet pair = set_of(one) | set_of(other);
    if (set_size(pair) == 2 && (alliance_of(alliances, one) & pair) == pair)
        return;
    EACH_IN_SET (faction, pair) {
        set_alliance(alliances, alliance_of(alliances, faction) & ~set_of(faction));
        set_alliance(alliances, set_of(faction));
    }
    set_alliance(alliances, pair);
}

/* Adds a node to a list, if there is one, and returns it. */
static Node *add_node(Arena *arena, Node *list, const Node *here, const char *text)
{
    Node *node = arena_take(arena, sizeof *node);
    *node = (Node){.kind = *text ? NODE_SCALAR : NODE_LIST,
                   .text = text,
                   .source = here->source,
                   .start = here->start,
                   .length = here->length};
    if (!*text)
        node->items = (Node **)arena_take(arena, FACTION_COUNT * sizeof(Node *));
    if (list)
        list->items[list->count++] = node;
    return node;
}

Node *list_of_alliances(Arena *arena, const Node *here, const Alliances *alliances)
{
    Node *list = add_node(arena, NULL, here, "");
    EACH_FACTION (first) {
        const FactionSet alliance = alliance_led_by(alliances, first);
        Node *members = alliance ? add_node(arena, list, here, "") : NULL;
        EACH_IN_SET (member, alliance) {
            add_node(arena, members, here, id_text(VOCABULARY_FACTION, member));
        }
    }
    return list;
}

#include "input/alliances.h"

#include "input/lists.h"
#include "input/names.h"
#include "input/scalars.h"

bool refuse_own_ally(Intake *in, const Node *name, Faction faction)
{
    return node_fault(name, in->error, "`%s` cannot be its own ally", id_text(VOCABULARY_FACTION, faction));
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
            return refuse_own_ally(in, ally.value, (Faction)member);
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

Node *list_of_alliances(Arena *arena, const Node *here, const Alliances *alliances)
{
    Node *list = node_at(arena, here, NODE_LIST, "");
    EACH_FACTION (first) {
        Node *members = node_at(arena, here, NODE_LIST, "");
        EACH_IN_SET (member, alliance_led_by(alliances, first)) {
            node_append(arena, members,
                        node_at(arena, here, NODE_SCALAR, id_text(VOCABULARY_FACTION, member)));
        }
        if (members->count)
            node_append(arena, list, members);
    }
    return list;
}

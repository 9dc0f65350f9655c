#include "input/game_head.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "input/action.h"
#include "input/scalars.h"

bool unwrap_game(Intake *in, Node *root, const Node **record)
{
    size_t at = 0;
    while (at < root->count && strcmp(root->keys[at]->text, GAME_RECORD) != 0)
        at++;
    *record = at < root->count && root->items[at]->kind == NODE_MAP ? root->items[at] : NULL;
    if (!*record)
        return true;
    for (root->count--; at < root->count; at++) {
        root->keys[at] = root->keys[at + 1];
        root->items[at] = root->items[at + 1];
    }
    const Node *format = node_get(*record, "format");
    if (!format || strtol(format->text, NULL, 10) == GAME_FORMAT)
        return true;
    node_fault(format, in->error, "this mentat reads games of format %d, not `%.40s`", GAME_FORMAT,
               format->text);
    diagnostic_help(in->error, "a game in a later format needs a later mentat");
    return false;
}

bool read_game_seed(const Node *record, uint64_t *seed, Diagnostic *error)
{
    const Node *given = node_get(record, "seed");
    errno = 0;
    *seed = given ? strtoull(given->text, NULL, 10) : 0;
    return (given && is_digits(given->text) && !errno) ||
           node_fault(given ? given : record, error, "a game needs its `seed`, a whole number");
}

bool read_battle_in_hand(Intake *in, const Node *record, Case *proposal)
{
    const Node *in_hand = node_get(record, GAME_IN_HAND);
    if (!in_hand || !in_hand->count || proposal->action_count)
        return true;
    Action *action = arena_take(in->arena, sizeof *action);
    in->players = players_of(&proposal->position);
    in->players_settled = true;
    if (!read_action(in, item_at((Entry){in_hand, in_hand, NO_FACTION}, 0), action))
        return false;
    if (action->kind != DO_BATTLE)
        return true;
    proposal->actions = action;
    proposal->action_count = 1;
    proposal->live = proposal->seeded = true;
    return read_game_seed(record, &proposal->seed, in->error);
}

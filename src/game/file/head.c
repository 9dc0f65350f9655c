#include "game/file/head.h"

#include <inttypes.h>
#include <stdlib.h>

#include "game/file/game_file.h"
#include "input/action.h"
#include "input/game_head.h"
#include "input/names.h"
#include "input/record.h"
#include "input/scalars.h"
#include "output/case_file.h"

void write_head(const GameState *state, const Facts *facts, size_t entries, Text *out)
{
    text_format(out,
                "# A game of Dune on record, kept by `mentat game`. It shows every secret.\n"
                "# First comes the game as it stands, and then each entry as it was played.\n" GAME_RECORD
                ":\n"
                "  format: %d\n  seed: %" PRIu64 "\n  entries: %zu\n",
                GAME_FORMAT, state->game.seed, entries);
    write_facts(facts, GAME_RECORD, out);
    write_case_file_yaml(&state->game, &state->game.position, out);
}

Intake intake_for(const GameState *state, Arena *arena, Diagnostic *error)
{
    return (Intake){.arena = arena,
                    .error = error,
                    .players = players_of(&state->game.position),
                    .players_settled = true};
}

static bool read_in_hand(Intake *in, Entry list, GameState *state)
{
    state->in_hand_count = item_count(list.value);
    if (state->in_hand_count > MOST_IN_HAND)
        return wrong_kind(in, list, "one action or two");
    for (size_t i = 0; i < state->in_hand_count; i++)
        if (!read_action(in, item_at(list, i), &state->in_hand[i]))
            return false;
    return true;
}

static bool read_passed(Intake *in, Entry map, GameState *state)
{
    if (!need_map(in, map, "a map from occasions to factions"))
        return false;
    for (size_t i = 0; i < map.value->count; i++) {
        const Entry pair = entry_at(map.value, i, NO_FACTION);
        Id occasion = 0;
        List factions = {0};
        if (!read_key_id(in, pair, VOCABULARY_OCCASION, &occasion) ||
            !read_value(in, pair, term_field(TERM_FACTIONS), &factions))
            return false;
        state->passed[occasion] = set_from_list(&factions);
    }
    return true;
}

static bool read_standing(Intake *in, Entry map, GameState *state)
{
    if (!need_map(in, map, "a map from keys to answers"))
        return false;
    for (size_t i = 0; i < map.value->count; i++) {
        Response response;
        if (!read_response(in, entry_at(map.value, i, NO_FACTION), &response))
            return false;
        responses_add(&state->standing, &response, in->arena);
    }
    return true;
}

static bool read_member(Intake *in, Entry pair, GameState *state, int *entries)
{
    if (says(pair.key, GAME_IN_HAND))
        return read_in_hand(in, pair, state);
    if (says(pair.key, "passed"))
        return read_passed(in, pair, state);
    if (says(pair.key, "standing"))
        return read_standing(in, pair, state);
    if (says(pair.key, "entries"))
        return read_number(in, pair, 1, MOST_ENTRIES, entries);
    return says(pair.key, "format") || says(pair.key, "seed") ||
           node_fault(pair.key, in->error, "`%.80s` has no meaning under `" GAME_RECORD "`", pair.key->text);
}

bool read_head(CaseReader *reader, GameState *state, size_t *entries, Arena *arena, Diagnostic *error)
{
    const Case *game = NULL;
    if (case_reader_next(reader, &game, error) != READ_CASE)
        return false;
    const Node *record = case_reader_record(reader);
    *state = (GameState){.game = *game};
    state->game.live = state->game.seeded = true;
    state->game.pass = false;
    state->game.action_count = 0;
    Intake in = intake_for(state, arena, error);
    int count = 0;
    for (size_t i = 0; record && i < record->count; i++)
        if (!read_member(&in, entry_at(record, i, NO_FACTION), state, &count))
            return false;
    if (!entries)
        return true;
    *entries = (size_t)count;
    if (record && count)
        return read_game_seed(record, &state->game.seed, error);
    diagnose(error, "this is a position, and not a game on record");
    diagnostic_help(error, "begin a game from it with `mentat game start NEW-FILE --from THIS-FILE`");
    case_reader_locate(reader, NULL, error);
    return false;
}

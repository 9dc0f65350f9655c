/* What only a moderator does: beginning a game, taking orders back, and correcting the position. */
#include <string.h>

#include "analysis/warnings.h"
#include "game/play.h"
#include "model/clock.h"
#include "output/fact_words.h"
#include "output/position_yaml.h"
#include "output/sentence.h"

static void tell_warnings(Referee *referee, LogEntry *entry)
{
    Warnings warnings =
        find_warnings(&referee->state.game.position, &referee->state.game.readings, ALL_SEEING);
    Text words = {0};
    for (size_t i = 0; i < warnings.count; i++) {
        text_add(&words, "No game can reach this position. ");
        word_sentence(&warnings.items[i], ALL_SEEING, &words);
        tell_words(&entry->steps, entry->steps.count, THE_MODERATOR, &words, &referee->arena);
    }
    warnings_free(&warnings);
}

/* The game will play the blow. Without a clock, the judge would take a Nexus or a worm for granted first. */
static void start_clock(Position *position)
{
    if (event_unplayed(position) == DO_SPICE_BLOW && !moment_reached(position, PHASE_SPICE_BLOW))
        position->this_phase.moment = MOMENT_SPICE_BLOW_START;
}

bool start_game(Referee *referee, const Case *proposal)
{
    if (!game_file_claim(&referee->file, &referee->objection.error))
        return object_to_error(referee);
    Case *game = &referee->state.game;
    *game = (Case){.id = proposal->id,
                   .title = proposal->title,
                   .note = proposal->note,
                   .source = proposal->source,
                   .position = proposal->position,
                   .readings = proposal->readings,
                   .live = true,
                   .seeded = true,
                   .seed = proposal->seed};
    keep_readings(&game->readings, &game->position);
    game->position.game_known |= !proposal->action_count;
    start_clock(&game->position);
    referee->found = referee->state;
    tell_warnings(referee, add_note(referee, NOTE("the game is put on record")));
    if (proposal->action_count && !take_up(referee, proposal->actions[0]))
        return false;
    referee->verdict = VERDICT_LEGAL;
    return go_on(referee);
}

/* The first entry of the order that is so many back, passing over what has been taken back; 0 if none is. */
static bool find_order(Referee *referee, size_t orders, size_t *first, Lines *undone)
{
    for (*first = referee->file.entry_count; *first > 1; --*first) {
        LogEntry entry;
        if (!game_file_entry(&referee->file, *first, false, &entry, &referee->arena,
                             &referee->objection.error))
            return false;
        if (entry.takes_back)
            *first = entry.takes_back;
        if (entry.takes_back || entry.follows)
            continue;
        Text words = {0};
        for (size_t i = 0; i < entry.summary.count; i++) {
            text_format(&words, "Taken back, with all that followed from it: %s",
                        entry.summary.items[i].text);
            tell_words(undone, undone->count, entry.summary.items[i].to, &words, &referee->arena);
        }
        if (!--orders)
            return true;
    }
    *first = 0;
    return true;
}

bool undo_orders(Referee *referee, size_t orders)
{
    size_t first = 0;
    Lines undone = {0};
    if (!find_order(referee, orders, &first, &undone))
        return object_to_error(referee);
    if (!first)
        return object(referee, NOTE(orders == 1 ? "there is no order to take back"
                                                : "there are not so many orders to take back"));
    if (!game_file_rewind(&referee->file, first, &referee->state, &referee->objection.error))
        return object_to_error(referee);
    LogEntry *entry =
        add_note(referee, NOTE("the moderator takes the game back to where it stood after entry {0}",
                               NUMBER((int)first - 1)));
    entry->takes_back = first;
    entry->steps = undone;
    return true;
}

static void word_change(const Change *change, Text *out)
{
    word_fact(change, out);
    capitalise(out, 0);
    text_add(out, " was ");
    word_fact_value(change, change->from, out);
    text_add(out, ", and is now ");
    word_fact_value(change, change->to, out);
    text_add_char(out, '.');
}

static Lines tell_changes(Referee *referee, const Position *before)
{
    Lines lines = {0};
    Text words = {0};
    EACH_HEARER(bit)
    {
        Position from = *before, to = referee->state.game.position;
        redact_position(&from, viewer_of(bit));
        redact_position(&to, viewer_of(bit));
        const Changes changes = changes_between(&from, &to, &referee->arena);
        for (size_t i = 0; i < changes.count; i++) {
            word_change(&changes.items[i], &words);
            tell_words(&lines, 0, bit, &words, &referee->arena);
        }
    }
    return lines;
}

static bool restate(Referee *referee, Words facts)
{
    Case *game = &referee->state.game;
    Text position = {0};
    write_position_yaml(&game->position, &position);
    CaseReader *reader = game_file_reader(&referee->file, "the corrected position", &position,
                                          &(Overrides){.sets = facts, .action_optional = true});
    text_free(&position);
    const Case *corrected = NULL;
    if (case_reader_next(reader, &corrected, &referee->objection.error) != READ_CASE)
        return object_to_error(referee);
    if (records_equal(&POSITION_RECORD, &game->position, &corrected->position))
        return object(referee, NOTE("the position is so already"));
    game->position = corrected->position;
    start_clock(&game->position);
    game->readings = corrected->readings;
    return true;
}

bool correct_game(Referee *referee, Words facts, const char *why)
{
    GameState *state = &referee->state;
    const Position before = state->game.position;
    Action *action = state->in_hand_count ? &state->in_hand[state->in_hand_count - 1] : NULL;
    const Outcome *earlier = &referee->earlier;
    if (action)
        judge_in_game(state, action, &referee->earlier);
    if (!restate(referee, facts))
        return false;
    if (action && stands(earlier) &&
        (!still_stands(referee, action, earlier) ||
         (earlier->drawn_count && !bears_out(&referee->outcome, earlier, &referee->arena))))
        return object(
            referee,
            NOTE("`{0:id}` is under way, and could not go on as it began: finish it or `undo` it first",
                 NAMED(VOCABULARY_ACTION_KIND, action->kind)));
    LogEntry *entry = add_entry(referee, &before);
    Text words = {0};
    text_format(&words, "The moderator corrects the position: %s", why);
    tell_words(&entry->summary, 0, EVERYONE, &words, &referee->arena);
    entry->steps = tell_changes(referee, &before);
    tell_warnings(referee, entry);
    return go_on(referee);
}

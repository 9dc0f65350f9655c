#include "game/referee.h"

#include "base/memory.h"
#include "game/file/head.h"
#include "output/sentence.h"

Referee *referee_new(const char *path)
{
    Referee *referee = memory_zeroed(sizeof *referee);
    referee->file.path = path;
    referee->file.arena = referee->lookout.arena = &referee->arena;
    return referee;
}

void referee_free(Referee *referee)
{
    game_file_close(&referee->file);
    outcome_free(&referee->outcome);
    outcome_free(&referee->earlier);
    report_free(&referee->report);
    lookout_free(&referee->lookout);
    arena_free(&referee->arena);
    memory_free(referee);
}

Arg kept_words(Referee *referee, Text *words)
{
    return WORDS(arena_keep(&referee->arena, words));
}

static bool refuse_as(Referee *referee, Verdict verdict)
{
    referee->verdict = verdict;
    referee->state = referee->found;
    referee->made_count = 0;
    return false;
}

bool object(Referee *referee, const Say *reason)
{
    Text words = {0};
    word_sentence(reason, ALL_SEEING, &words);
    referee->objection.reason = kept_words(referee, &words).words;
    return refuse_as(referee, VERDICT_ILLEGAL);
}

bool object_to_error(Referee *referee)
{
    return refuse_as(referee, VERDICT_ERROR);
}

bool object_to_action(Referee *referee, const Action *action)
{
    Case *proposal = referee->objection.proposal = arena_take(&referee->arena, sizeof *proposal);
    *proposal = referee->state.game;
    proposal->id = proposal->title = NULL;
    proposal->understood = referee->understood;
    proposal->actions = arena_take(&referee->arena, sizeof *action);
    proposal->actions[0] = *action;
    proposal->action_count = 1;
    report_judge(&referee->report, proposal);
    return refuse_as(referee, referee->report.outcome.verdict);
}

bool referee_open(Referee *referee, bool to_write)
{
    if (!game_file_open(&referee->file, to_write, &referee->found, &referee->objection.error))
        return object_to_error(referee);
    referee->state = referee->found;
    return true;
}

LogEntry *add_entry(Referee *referee, const Position *before)
{
    Arena *arena = &referee->arena;
    const Facts now = facts_of_state(&referee->state, arena);
    if (!referee->made_count)
        referee->recorded = facts_of_state(&referee->found, arena);
    LogEntry *entry = ARENA_APPEND(arena, referee->made, referee->made_count);
    *entry = (LogEntry){.number = last_entry(referee),
                        .turn = before->turn,
                        .phase = before->phase ? id_text(VOCABULARY_PHASE, before->phase) : "",
                        .verdict = "",
                        .follows = referee->made_count > 1,
                        .was = facts_changed(&referee->recorded, &now, arena)};
    referee->recorded = now;
    return entry;
}

LogEntry *add_note(Referee *referee, const Say *note)
{
    LogEntry *entry = add_entry(referee, &referee->state.game.position);
    tell_say(&entry->summary, EVERYONE, note, &referee->arena);
    return entry;
}

bool require_last_entry(Referee *referee, size_t number)
{
    if (number == last_entry(referee))
        return true;
    referee->objection.stale = true;
    return object(referee, NOTE("this order is for after entry {0}, and the last entry is {1}",
                                NUMBER((int)number), NUMBER((int)last_entry(referee))));
}

bool referee_save(Referee *referee)
{
    Diagnostic *error = &referee->objection.error;
    if (last_entry(referee) > MOST_ENTRIES) {
        diagnose(error, "a game takes at most %d entries", MOST_ENTRIES);
        diagnostic_help(error, "go on in a new file, with `mentat game start NEW-FILE --from THIS-FILE`");
        return object_to_error(referee);
    }
    Text head = {0}, entries = {0};
    write_head(&referee->state, &referee->recorded, last_entry(referee), &head);
    for (size_t i = 0; i < referee->made_count; i++)
        write_entry(&referee->made[i], &entries);
    GameState again;
    size_t count = 0;
    const bool saved =
        read_head(game_file_reader(&referee->file, "", &head, &(Overrides){.action_optional = true}), &again,
                  &count, &referee->arena, error) &&
        game_file_save(&referee->file, &head, &entries, error);
    text_free(&head);
    text_free(&entries);
    return saved || object_to_error(referee);
}

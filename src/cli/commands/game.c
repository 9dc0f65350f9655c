/* mentat game: a game on record. */
#include <stdio.h>

#include "analysis/new_game.h"
#include "cli/cases.h"
#include "cli/game_call.h"
#include "cli/print.h"
#include "game/hearing.h"
#include "game/print/print.h"

/* A refusal goes back to whoever gave the order. */
static Viewer viewer_of_refusal(const GameCall *call)
{
    return call->order.speaker && !call->output.viewer.limited ? (Viewer){true, call->order.speaker}
                                                               : call->output.viewer;
}

static ExitStatus report_objection(const GameCall *call, Referee *referee, Text *out)
{
    print_objection(
        &(Printing){referee, viewer_of_refusal(call), call->output.format, stdout_wants_colour(), out});
    if (referee->verdict == VERDICT_ERROR)
        return reject_call(&(OutputOptions){.format = call->output.format}, &referee->objection.error);
    return EXIT_ILLEGAL;
}

/* The file is saved before anything is printed, so what has been acknowledged is on the disk. */
static ExitStatus conclude(const GameCall *call, Referee *referee, bool done, Text *out)
{
    if (!done || !referee_save(referee))
        return report_objection(call, referee, out);
    print_posts(&(Printing){referee, call->output.viewer, call->output.format, stdout_wants_colour(), out});
    return (ExitStatus)referee->verdict;
}

typedef struct Start {
    const GameCall *call;
    Referee *referee;
    Case *game; /* the one case, once it has been read */
} Start;

/* The seats go by the order in which the factions are named. All else is for the players to say. */
static Action seated(const GameCall *call, const Case *proposal, Arena *arena)
{
    Action set_up = without_choice(proposal->actions[0], proposal->actions[0].choice_count, arena);
    NewGame trial = {0};
    if (!call->set_up.intrigue)
        new_game_set_up(&trial, proposal, &call->set_up.factions);
    const Action *answered = trial.draft.proposal.actions;
    for (size_t i = set_up.choice_count; answered && i < answered->choice_count; i++)
        if (answered->choices[i].key.question == QUESTION_SEAT)
            set_up = with_choice(set_up, &answered->choices[i], arena);
    new_game_free(&trial);
    return set_up;
}

static const char *kept(const char *text, Arena *arena)
{
    return text ? arena_text(arena, text, strlen(text)) : NULL;
}

static ExitStatus take_start(const Hearing *hearing, void *context)
{
    Start *start = context;
    const Case *proposal = hearing->proposal;
    Arena *arena = &start->referee->arena;
    if (start->game || proposal->viewed) {
        Diagnostic error;
        diagnose(&error, start->game ? "a game starts from one position, and this file has several"
                                     : "this position is a view, which lacks the secrets that a game needs");
        diagnostic_file(&error, start->call->from);
        return reject_case(hearing, &error);
    }
    start->game = arena_take(arena, sizeof(Case));
    *start->game = (Case){.id = kept(proposal->id, arena),
                          .title = kept(proposal->title, arena),
                          .note = kept(proposal->note, arena),
                          .source = kept(proposal->source, arena),
                          .position = proposal->position,
                          .readings = proposal->readings,
                          .seed = proposal->seed};
    if (start->call->from && proposal->action_count) {
        fputs("note: the game starts from the position, and its action is not played\n", stderr);
    } else if (!start->call->from) {
        start->game->actions = arena_take(arena, sizeof(Action));
        start->game->actions[start->game->action_count++] = seated(start->call, proposal, arena);
    }
    return EXIT_LEGAL;
}

static ExitStatus start(GameCall *call, Referee *referee, Text *out)
{
    Start start = {call, referee, NULL};
    if (hear_cases(&call->cases, &call->output, take_start, &start) != EXIT_LEGAL)
        return EXIT_ERROR;
    return conclude(call, referee, start_game(referee, start.game), out);
}

static bool change(GameCall *call, Referee *referee)
{
    if (call->after && !require_last_entry(referee, call->after))
        return false;
    if (call->errand == GAME_UNDO)
        return undo_orders(referee, call->orders ? call->orders : 1);
    if (call->errand == GAME_CORRECT)
        return correct_game(referee, call->cases.overrides.sets, call->why);
    return hear_order(referee, &call->cases.overrides, viewer_of_refusal(call), &call->order) &&
           obey(referee, &call->order);
}

static bool look(const GameCall *call, Referee *referee, Text *out)
{
    const Printing printing = {referee, call->output.viewer, call->output.format, stdout_wants_colour(), out};
    if (call->errand == GAME_STATUS)
        print_status(&printing);
    else if (call->entry
                 ? !(printing.format == FORMAT_CASE ? print_entry_case : print_entry)(&printing, call->entry)
                 : !print_log(&printing))
        return object_to_error(referee);
    return true;
}

/* An error in the file may quote a secret. */
static ExitStatus report_quoting(const GameCall *call, Referee *referee, Text *out)
{
    if (viewer_of_refusal(call).limited && referee->verdict == VERDICT_ERROR &&
        referee->objection.error.excerpt[0])
        restrict_error(&referee->objection.error);
    text_cut(out, 0);
    return report_objection(call, referee, out);
}

static ExitStatus carry_out(GameCall *call, Referee *referee, Text *out)
{
    const bool looks = call->errand == GAME_STATUS || call->errand == GAME_LOG;
    if (call->errand == GAME_START)
        return start(call, referee, out);
    if (!referee_open(referee, !looks) || (looks && !look(call, referee, out)))
        return report_quoting(call, referee, out);
    if (looks)
        return EXIT_LEGAL;
    const bool done = change(call, referee);
    /* An error quotes the order, which is no secret only from whoever gave it. */
    const Viewer viewer = call->output.viewer;
    if (!done && referee->verdict == VERDICT_ERROR && !viewer_is(viewer, call->order.speaker))
        restrict_error(&referee->objection.error);
    return conclude(call, referee, done, out);
}

static ExitStatus run(int argc, char **argv)
{
    GameCall call = {.set_up.cases = &call.cases};
    parse_call(&GAME_SYNTAX, argc, argv, 0, (void *[]){&call, &call.cases, &call.output, &call.set_up});
    Referee *referee = referee_new(call.path);
    Text out = {0};
    const ExitStatus status = carry_out(&call, referee, &out);
    referee_free(referee);
    print_text(&out);
    case_options_free(&call.cases);
    return status;
}

const Command game_command = {"game", "Keep a game on record: what it waits for, its posts, and undo",
                              &GAME_SYNTAX, run, FORMAT_BIT(FORMAT_MARKDOWN) | FORMAT_BIT(FORMAT_CASE)};

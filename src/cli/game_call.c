#include "cli/game_call.h"

#include <string.h>

#include "base/memory.h"
#include "base/name.h"
#include "cli/print.h"
#include "cli/shorthand.h"

enum { OPTION_FROM = 0x300, OPTION_BY, OPTION_AFTER, OPTION_STANDING, OPTION_ENTRY, OPTION_WHY };
enum { LONGEST_REASON = 2000 };

static const char *const NAMES[ERRANDS] = {"start", "do", "answer", "status", "log", "undo", "correct"};

static error_t take_argument(const struct argp_state *state, GameCall *call, const char *word)
{
    if (!call->named)
        call->errand = (Errand)name_argument(state, "command of `game`", word, NAMES, ERRANDS);
    else if (!call->path)
        call->path = word;
    else if (call->errand == GAME_DO || call->errand == GAME_ANSWER)
        return ARGP_ERR_UNKNOWN;
    else if (call->errand == GAME_START)
        add_faction(state, &call->set_up, (Faction)id_argument(state, VOCABULARY_FACTION, word));
    else if (call->errand == GAME_CORRECT)
        case_options_add(&call->cases, &call->cases.overrides.sets, word);
    else if (call->errand == GAME_UNDO && !call->orders)
        call->orders = count_argument(state, "`undo`", word, MOST_ENTRIES);
    else
        usage_error(state, "`game %s` has no use for `%s`", NAMES[call->errand], word);
    call->named = true;
    return 0;
}

/* A flag that would be ignored may have been meant to hide or to guard something. */
static void check_flags(const struct argp_state *state, const GameCall *call)
{
    const Overrides *given = &call->cases.overrides;
    const SetUpOptions *game = &call->set_up;
    const bool starts = call->errand == GAME_START,
               orders = call->errand == GAME_DO || call->errand == GAME_ANSWER;
    const bool shapes = game->modules.count || game->lineup || game->intrigue || game->factions.count;
    const struct {
        bool given, fits;
        const char *flag;
    } flags[] = {
        {call->from != NULL, starts && !shapes, "--from"},
        {shapes, starts, "the options of `new`"},
        {given->seeded || given->rulings.count, starts, "--seed or --ruling, which are the game's own"},
        {given->pass, false, "--pass"},
        {given->choices.count > 0, orders || (starts && !call->from), "--choose"},
        {call->order.speaker != NO_FACTION, orders, "--by"},
        {call->order.standing, orders, "--standing"},
        {call->after > 0, orders || call->errand == GAME_UNDO || call->errand == GAME_CORRECT, "--after"},
        {call->entry > 0, call->errand == GAME_LOG, "--entry"},
        {call->why != NULL, call->errand == GAME_CORRECT, "--why"},
        {given->sets.count > 0, starts || orders || call->errand == GAME_CORRECT, "--set or --advanced"},
        {call->output.format == FORMAT_CASE, call->entry > 0, "--format case, which is for `log --entry N`"},
    };
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        if (flags[i].given && !flags[i].fits)
            usage_error(state, "this `game %s` has no use for %s", NAMES[call->errand], flags[i].flag);
}

static bool names_actor(Words words)
{
    for (size_t i = 0; i < words.count; i++)
        if (starts_with(words.items[i], "by="))
            return true;
    return false;
}

/* Words with no action before them are answers. */
static void finish_order(const struct argp_state *state, GameCall *call)
{
    CaseOptions *cases = &call->cases;
    Words *words = &cases->overrides.action;
    const bool spoken = cases->overrides.sentences.count > 0;
    if (cases->arguments.count == 1 && !spoken && !cases->overrides.choices.count &&
        !strchr(cases->arguments.items[0], '='))
        call->order.word = cases->arguments.items[0];
    else if (cases->files.count)
        usage_error(state, "`%s` is no action, and no KEY=ANSWER", cases->files.items[0]);
    if (call->order.word && name_equal(call->order.word, "pass")) {
        call->order.passes = true;
    } else if (!spoken && words->count && strchr(words->items[0], '=')) {
        for (size_t i = 0; i < words->count; i++)
            case_options_add(cases, &cases->overrides.choices, words->items[i]);
        words->count = 0;
        spell_out_shorthand(cases);
    } else if (!spoken && words->count && call->order.speaker && !names_actor(*words)) {
        case_options_add(
            cases, words,
            arena_format(&cases->arena, "by=%s", id_text(VOCABULARY_FACTION, call->order.speaker)));
    }
    if (!cases->arguments.count && !cases->overrides.choices.count)
        usage_error(state,
                    "give the order or the answer after the file; `mentat game status %s` says what is open",
                    call->path);
    if (call->order.standing && (words->count || spoken || call->order.word))
        usage_error(state, "a standing answer is KEY=ANSWER, such as `harkonnen.traitor=call`");
}

static void finish_call(const struct argp_state *state, GameCall *call)
{
    if (!call->path)
        usage_error(state, call->named ? "name the game's file"
                                       : "say what to do: start, do, answer, status, log, undo or correct");
    check_flags(state, call);
    if (call->from) {
        case_options_add(&call->cases, &call->cases.files, call->from);
        call->cases.overrides.action_optional = true;
        seed_at_random(state, &call->cases.overrides);
    } else if (call->errand == GAME_START) {
        finish_set_up_options(state, &call->set_up);
    } else if (call->errand == GAME_DO || call->errand == GAME_ANSWER) {
        finish_order(state, call);
    } else if (call->errand == GAME_CORRECT &&
               (!call->cases.overrides.sets.count || !call->why || !*call->why)) {
        usage_error(state, "a correction is PATH=VALUE, and --why with the reason that the table is told");
    } else if (call->why && strlen(call->why) > LONGEST_REASON) {
        usage_error(state, "--why takes at most %d bytes", LONGEST_REASON);
    }
}

static error_t parse(int key, char *argument, struct argp_state *state)
{
    GameCall *call = state->input;
    switch (key) {
    case OPTION_FROM:
        call->from = argument;
        return 0;
    case OPTION_BY:
        if (call->order.speaker)
            usage_error(state, "--by is given twice");
        call->order.speaker = (Faction)id_argument(state, VOCABULARY_FACTION, argument);
        return 0;
    case OPTION_AFTER:
        call->after = count_argument(state, "--after", argument, MOST_ENTRIES);
        return 0;
    case OPTION_STANDING:
        call->order.standing = true;
        return 0;
    case OPTION_ENTRY:
        call->entry = count_argument(state, "--entry", argument, MOST_ENTRIES);
        return 0;
    case OPTION_WHY:
        call->why = argument;
        return 0;
    case ARGP_KEY_ARG:
        return take_argument(state, call, argument);
    case ARGP_KEY_END:
        finish_call(state, call);
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp_option FLAGS[] = {
    {NULL, 0, NULL, 0, "Orders and history:", 1},
    {"by", OPTION_BY, "FACTION", 0, "The order is that player's own word, and can speak for nobody else", 0},
    {"after", OPTION_AFTER, "N", 0, "Refuse the order unless entry N is the last", 0},
    {"standing", OPTION_STANDING, NULL, 0, "Give this answer whenever it is asked for; KEY=ask withdraws it",
     0},
    {"entry", OPTION_ENTRY, "N", 0, "Give that entry in full; with --format case, the case behind it", 0},
    {"why", OPTION_WHY, "TEXT", 0, "The reason for a correction, which everyone is told", 0},
    {"from", OPTION_FROM, "POSITION", 0, "Start from the position in that file", 0},
    {0},
};

static const struct argp_child CHILDREN[] = {
    {&CASE_OPTIONS, 0, "Choices, and at the start chance and rulings:", 3},
    {&OUTPUT_OPTIONS, 0, "The output:", 4},
    {&SET_UP_OPTIONS, 0, "The game to start:", 2},
    {0},
};

const struct argp GAME_SYNTAX = {
    .options = FLAGS,
    .parser = parse,
    .args_doc = "start FILE FACTION...\ndo FILE ORDER\nanswer FILE KEY=ANSWER\nstatus FILE\nlog FILE\nundo "
                "FILE [N]\ncorrect FILE PATH=VALUE... --why TEXT",
    .doc = "Keep a game on record in FILE. It plays whatever needs no decision, says whom it waits for, and "
           "gives "
           "the posts for the table and for each player. The order `pass` passes for all who are waited for. "
           "`undo` takes back the last order, or the last N, with all that followed by itself.\v"
           "Examples:\n"
           "  mentat game start game.yaml atreides harkonnen fremen guild --advanced\n"
           "  mentat game status game.yaml\n"
           "  mentat game answer game.yaml atreides.storm_dial=2\n"
           "  mentat game do game.yaml \"The Guild ships 5 to Carthag\" --by guild --after 41\n"
           "  mentat game answer game.yaml harkonnen.traitor=call --standing\n"
           "  mentat game log game.yaml --view public\n"
           "  mentat game correct game.yaml guild.spice=+2 --why \"a fare was missed\"\n"
           "\n"
           "Exit status: 0 recorded, 1 illegal or stale, 2 error, 3 recorded and waiting for an answer.",
    .children = CHILDREN,
};

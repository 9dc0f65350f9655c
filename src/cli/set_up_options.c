#include "cli/set_up_options.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "cli/print.h"
#include "model/variant.h"

enum { OPTION_MODULE = 0x400, OPTION_LINEUP, OPTION_INTRIGUE };

void add_faction(const struct argp_state *state, SetUpOptions *request, Faction faction)
{
    if (list_has(&request->factions, faction))
        usage_error(state, "`%s` is named twice", id_text(VOCABULARY_FACTION, faction));
    list_append(&request->factions, faction);
}

static void add_lineup(const struct argp_state *state, SetUpOptions *request)
{
    const LineupInfo *lineup = lineup_info(request->lineup);
    if (request->factions.count || request->intrigue)
        usage_error(state, "a line-up names its own factions; leave out either it or the %s",
                    request->intrigue ? "Intrigue deal" : "factions");
    for (int i = 0; i < lineup->factions_count; i++)
        add_faction(state, request, lineup->factions[i]);
    for (int i = 0; i < lineup->modules_count; i++)
        list_include(&request->modules, lineup->modules[i]);
    if (list_has(&request->modules, MODULE_STRONGHOLD_CARDS))
        case_options_add(request->cases, &request->cases->overrides.sets, "game=advanced");
}

static void add_list(SetUpOptions *request, Words *words, const char *key, Vocabulary vocabulary,
                     const List *list)
{
    Text word = {0};
    if (!list->count)
        return;
    text_format(&word, "%s=[", key);
    for (int i = 0; i < list->count; i++)
        text_format(&word, "%s%s", i ? ", " : "", id_text(vocabulary, list->items[i]));
    text_add_char(&word, ']');
    case_options_add(request->cases, words, arena_keep(&request->cases->arena, &word));
}

static void compose_case(SetUpOptions *request)
{
    Overrides *overrides = &request->cases->overrides;
    case_options_add(request->cases, &overrides->action, "set-up");
    case_options_add(request->cases, &request->cases->arguments, "set-up");
    add_list(request, &overrides->sets, "modules", VOCABULARY_MODULE, &request->modules);
    if (request->intrigue) {
        case_options_add(request->cases, &overrides->action,
                         arena_format(&request->cases->arena, "intrigue=%s", request->intrigue));
        add_list(request, &overrides->action, "factions", VOCABULARY_FACTION, &request->factions);
    } else {
        add_list(request, &overrides->sets, "players", VOCABULARY_FACTION, &request->factions);
    }
}

void finish_set_up_options(const struct argp_state *state, SetUpOptions *request)
{
    if (request->lineup)
        add_lineup(state, request);
    if (!request->factions.count && list_has(&request->modules, MODULE_DUNE_FOR_THREE))
        request->factions = set_as_list(variant_sides());
    if (!request->factions.count && !request->intrigue)
        usage_error(state, "name the factions, such as `atreides harkonnen fremen`");
    compose_case(request);
    seed_at_random(state, &request->cases->overrides);
}

void seed_at_random(const struct argp_state *state, Overrides *overrides)
{
    if (!overrides->seeded && getentropy(&overrides->seed, sizeof overrides->seed) != 0)
        usage_error(state, "the system gives no randomness (%s), so --seed is needed", strerror(errno));
    overrides->seeded = true;
}

static error_t parse(int key, char *argument, struct argp_state *state)
{
    SetUpOptions *request = state->input;
    switch (key) {
    case OPTION_MODULE:
        list_include(&request->modules, id_argument(state, VOCABULARY_MODULE, argument));
        return 0;
    case OPTION_LINEUP:
        request->lineup = (Lineup)id_argument(state, VOCABULARY_LINEUP, argument);
        return 0;
    case OPTION_INTRIGUE:
        request->intrigue = argument;
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp_option FLAGS[] = {
    {"module", OPTION_MODULE, "MODULE", 0, "Add a module, such as homeworlds; may be repeated", 0},
    {"lineup", OPTION_LINEUP, "NAME", 0,
     "Take the factions and modules of a named line-up, such as landsraad", 0},
    {"intrigue", OPTION_INTRIGUE, "N", 0,
     "Deal two factions to each of N players, from those named or from all", 0},
    {0},
};

const struct argp SET_UP_OPTIONS = {.options = FLAGS, .parser = parse};

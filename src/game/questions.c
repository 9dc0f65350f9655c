/* What an action in hand waits for. */
#include <string.h>

#include "game/waiting.h"

/* The outcome's own memory is used again by the next judgment. */
static Say lasting(Lookout *lookout, Say say)
{
    for (int i = 0; i < SAY_ARGS; i++)
        if (say.args[i].kind == ARG_WORDS)
            say.args[i].words = arena_text(lookout->arena, say.args[i].words, strlen(say.args[i].words));
    return say;
}

Wait *add_wait(Lookout *lookout, Waiting *waiting, Subject subject, const Say *text)
{
    Wait *wait = ARENA_APPEND(lookout->arena, waiting->items, waiting->count);
    *wait = (Wait){subject, subject.key.who, .pending = {.key = subject.key, .say = lasting(lookout, *text)}};
    return wait;
}

FactionSet sharing_occasion(const Waiting *waiting)
{
    FactionSet factions = 0;
    for (size_t i = 0; waiting->count > 1 && i < waiting->count; i++)
        factions |= waiting->items[i].subject.kind == ABOUT_OCCASION ? set_of(waiting->items[i].who) : 0;
    return factions;
}

static void add_option(Lookout *lookout, Wait *wait, const Answer *answer)
{
    Pending *pending = &wait->pending;
    *ARENA_APPEND(lookout->arena, pending->options, pending->option_count) = (Option){*answer, 1};
    wait->optional |= answer->word == REPLY_PASS;
}

List open_sectors(Lookout *lookout, const GameState *state, Action *action, Place *to)
{
    const Place whole = *to;
    const TerritoryInfo *info = territory_info(territory_of(whole));
    Probe *probe = &lookout->search.probe;
    List open = {0};
    probe_begin(probe, &state->game, &state->game.position);
    for (int i = 0; i < info->sectors_count; i++) {
        *to = place_in(territory_of(whole), info->sectors[i]);
        if (probe_allows(probe, action))
            list_append(&open, (Id)info->sectors[i]);
    }
    *to = place_in(territory_of(whole), open.count ? open.items[0] : info->sectors[0]);
    return open;
}

static void ask_sector(Lookout *lookout, const GameState *state, Action action, Waiting *waiting)
{
    const List sectors = open_sectors(lookout, state, &action, &action.terms.to);
    if (!sectors.count)
        return;
    Wait *wait =
        add_wait(lookout, waiting, (Subject){.key = {.question = QUESTION_TABLE_SECTOR, .occurrence = 1}},
                 SAY(RULE_MOVEMENT_SECTORS, "to which sector of {0} do the forces go?",
                     TERRITORY(territory_of(action.terms.to))));
    wait->who = action.terms.by;
    for (int i = 0; i < sectors.count; i++)
        add_option(lookout, wait, &(Answer){.terms.sector = (int16_t)sectors.items[i]});
}

static const Wait *add_question(Lookout *lookout, const Action *leading, Waiting *waiting)
{
    const Pending *pending = &lookout->outcome.pending;
    Wait *wait = add_wait(lookout, waiting, (Subject){.key = pending->key}, &pending->say);
    wait->leading = *leading;
    wait->pending.open_ended = pending->open_ended;
    wait->pending.secret = pending->secret;
    if (pending->key.question == QUESTION_TABLE_SECTOR)
        wait->who = leading->terms.by;
    for (size_t i = 0; i < pending->option_count; i++)
        add_option(lookout, wait, &pending->options[i].answer);
    return wait;
}

/* A question that is put to several at once is open for the next too, whatever the first will answer. */
static void add_questions(Lookout *lookout, const GameState *state, Action leading, Waiting *waiting)
{
    const Outcome *outcome = &lookout->outcome;
    const Question which = outcome->pending.key.question;
    while (outcome->verdict == VERDICT_PENDING && outcome->pending.key.question == which) {
        const Wait *wait = add_question(lookout, &leading, waiting);
        if (!question_info(which)->together || waiting->count == FACTION_COUNT)
            return;
        const Answer stand_in =
            wait->optional ? (Answer){.word = REPLY_PASS} : wait->pending.options[0].answer;
        leading = with_choice(leading, &(Choice){wait->subject.key, stand_in}, lookout->arena);
        judge_in_game(state, &leading, &lookout->outcome);
    }
}

Waiting find_questions(Lookout *lookout, const GameState *state, const Action *action)
{
    Waiting waiting = {0};
    if (action->terms.to && lacks_sector(action->terms.to)) {
        ask_sector(lookout, state, *action, &waiting);
        return waiting;
    }
    judge_in_game(state, action, &lookout->outcome);
    if (lookout->outcome.verdict != VERDICT_PENDING)
        return waiting;
    const FactionSet planners = lookout->outcome.pending.plans;
    if (!planners)
        add_questions(lookout, state, *action, &waiting);
    EACH_IN_SET (side, planners) {
        add_wait(lookout, &waiting, (Subject){ABOUT_PLAN, .key.who = side},
                 SAY(RULE_BATTLE_PLAN, "what is {0's} Battle Plan against {1} in {2}?", FACTION(side),
                     FACTIONS(sides_named(&action->terms) & ~set_of(side)),
                     TERRITORY(territory_of(action->terms.in))))
            ->pending.secret = true;
    }
    return waiting;
}

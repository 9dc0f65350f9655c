#include "game/hearing.h"

#include <string.h>

#include "base/name.h"
#include "game/answers.h"
#include "game/file/head.h"
#include "game/replies.h"
#include "input/keys.h"
#include "input/oddities.h"
#include "input/paths.h"
#include "output/position_yaml.h"
#include "output/typed.h"

/* `atreides.plan.dial=3` and `atreides.dial=3` go into one map under `atreides.plan`. */
static bool gather_answer(Intake *in, const char *word, Node *answers)
{
    Node *key = NULL, *value = NULL;
    const Node *steps = read_word(in, word, &key, &value) ? path_steps(in, key) : NULL;
    if (!steps)
        return false;
    const Faction side = (Faction)vocabulary_find(VOCABULARY_FACTION, steps->items[0]->text);
    Node *part = steps->items[steps->count - 1];
    Node *map = answers;
    if (side && keys_field_named(&(Keys){.record = &PLAN_RECORD}, part->text) &&
        (steps->count == 2 || (steps->count == 3 && name_equal(steps->items[1]->text, "plan")))) {
        Text name = {0};
        write_subject(&(Subject){ABOUT_PLAN, .key.who = side}, &name);
        map = node_get(answers, name.bytes);
        if (!map || map->kind != NODE_MAP) {
            map = word_map(in->arena);
            node_put(in->arena, answers, word_scalar(in->arena, name.bytes), map, name_equal);
        }
        text_free(&name);
        key = part;
    }
    if (node_get(map, key->text))
        return given_twice(in, key, key->text);
    node_put(in->arena, map, key, value, name_equal);
    return true;
}

static bool hear_answers(Referee *referee, Words words, Order *order)
{
    Intake in = intake_for(&referee->state, &referee->arena, &referee->objection.error);
    Node *answers = word_map(in.arena);
    for (size_t i = 0; i < words.count; i++)
        if (!gather_answer(&in, words.items[i], answers))
            return object_to_error(referee);
    for (size_t i = 0; i < answers->count; i++) {
        Response response;
        if (!read_response(&in, entry_at(answers, i, NO_FACTION), &response))
            return object_to_error(referee);
        responses_add(&order->responses, &response, in.arena);
    }
    return true;
}

/* The action in hand without its answers and plans, for a sentence to add to. */
static Action outline_of(const Action *action)
{
    Action outline = {action->kind, .terms = action->terms};
    const FactionSet sides = action->kind == DO_BATTLE ? sides_named(&action->terms) : 0;
    if (sides)
        outline.terms.by = outline.terms.with = NO_FACTION;
    EACH_IN_SET (side, sides) {
        outline.terms.plans[side] = (Plan){0};
        outline.terms.plans_known[side] = true;
    }
    return outline;
}

/* Whether it adds answers or plans to the action in hand, and is no action of its own. */
static bool adds_to(const Action *heard, const Action *in_hand)
{
    if (!in_hand || heard->kind != in_hand->kind)
        return false;
    if (heard->kind != DO_BATTLE)
        return records_equal(&TERMS_RECORD, &heard->terms, &in_hand->terms);
    return !(sides_named(&heard->terms) & ~sides_named(&in_hand->terms)) &&
           (!heard->terms.in || territory_of(heard->terms.in) == territory_of(in_hand->terms.in));
}

static void take_additions(Referee *referee, const Action *heard, bool spoken, Order *order)
{
    for (size_t i = 0; i < heard->choice_count; i++)
        responses_add(&order->responses,
                      &(Response){.subject.key = heard->choices[i].key,
                                  .answer = heard->choices[i].answer,
                                  .any_time = spoken},
                      &referee->arena);
    EACH_FACTION (side) {
        const Plan *plan = &heard->terms.plans[side];
        if (heard->terms.plans_known[side] && !(spoken && bytes_are_zero(plan, sizeof *plan)))
            responses_add(&order->responses, &(Response){{ABOUT_PLAN, .key.who = side}, .plan = *plan},
                          &referee->arena);
    }
}

/* A side that a sentence only names has made no plan. */
static Action without_blank_plans(Action battle, Faction speaker)
{
    const FactionSet sides = battle.kind == DO_BATTLE ? sides_named(&battle.terms) : 0;
    EACH_IN_SET (side, sides) {
        battle.terms.plans_known[side] &= !bytes_are_zero(&battle.terms.plans[side], sizeof(Plan));
    }
    if (!sides || sides_named(&battle.terms) == sides)
        return battle;
    battle.terms.by = battle.terms.by           ? battle.terms.by
                      : set_has(sides, speaker) ? speaker
                                                : set_next(sides, 0);
    battle.terms.with = set_next(sides & ~set_of(battle.terms.by), 0);
    return battle;
}

/* In place of the whole action that they were read into. */
static const char *word_responses(Referee *referee, const Responses *responses)
{
    Text words = {0};
    for (const Response *each = responses->items; each && each < responses->items + responses->count;
         each++) {
        text_add(&words, words.length ? " " : "");
        word_answer_given(each, &words);
    }
    return kept_words(referee, &words).words;
}

static bool states_a_fact(Referee *referee)
{
    Diagnostic *error = &referee->objection.error;
    diagnose(error, "an order cannot state facts, and these are not the game's");
    diagnostic_help(error, "give the order alone, and one answer at a time; a moderator changes the position "
                           "with `mentat game correct`");
    return object_to_error(referee);
}

/* Naming a faction in a game whose `players` are not stated is no fact. */
static bool agree_on_facts(Position heard, const Position *before)
{
    heard.players = before->players;
    return records_equal(&POSITION_RECORD, &heard, before);
}

static const Case *read_typed(Referee *referee, const Text *scene, const Overrides *typed)
{
    const Case *heard = NULL;
    CaseReader *reader = game_file_reader(&referee->file, "the order", scene, typed);
    return case_reader_next(reader, &heard, &referee->objection.error) == READ_CASE ? heard : NULL;
}

/* All that the speaker is waited for; for the moderator, all that anyone is. */
static Waiting waits_of(Referee *referee, Faction speaker)
{
    Waiting waiting = waiting_for_word(&referee->lookout, &referee->state);
    size_t kept = 0;
    for (size_t i = 0; i < waiting.count; i++)
        if (!speaker || waiting.items[i].who == speaker)
            waiting.items[kept++] = waiting.items[i];
    waiting.count = kept;
    return waiting;
}

/* The grammar's own help is for the action in hand, and knows nothing of what that has asked. */
static void point_to_question(Referee *referee, const Waiting *waiting)
{
    Diagnostic *error = &referee->objection.error;
    if (waiting->count && waiting->items[0].subject.kind == ABOUT_QUESTION &&
        strstr(error->cause, "was not understood"))
        diagnostic_help(error, "the game waits for %s, and `mentat game status` gives the answers",
                        open_keys(referee, waiting).words);
}

/* It is read as said to each open question in turn, and must mean the same to all that it fits. */
static const Case *read_spoken(Referee *referee, Text *scene, Overrides typed, Faction speaker)
{
    const Case *before = read_typed(referee, scene, &(Overrides){.action_optional = true}), *found = NULL;
    const Waiting waiting = waits_of(referee, speaker);
    if (referee->state.in_hand_count) {
        const Action outline = outline_of(action_in_hand(&referee->state));
        text_add(scene, "action: ");
        write_action_flow(&outline, scene);
    }
    typed.in_parts = true;
    typed.speaker = waiting.count == 1 ? waiting.items[0].who : speaker;
    typed.open = &(ChoiceKey){0};
    for (size_t i = 0; before && (i == 0 || (i < waiting.count && typed.open->question)); i++) {
        if (i < waiting.count && waiting.items[i].subject.key.question)
            typed.open = &waiting.items[i].subject.key;
        const Case *heard = read_typed(referee, scene, &typed);
        if (heard && !agree_on_facts(heard->position, &before->position)) {
            states_a_fact(referee);
        } else if (heard && found && strcmp(heard->understood, found->understood) != 0) {
            diagnose(&referee->objection.error,
                     "several factions are waited for, and that could be from any of them");
            diagnostic_help(&referee->objection.error, "name the faction, or give it with --by");
            return NULL;
        } else if (heard) {
            found = heard;
        }
    }
    if (!found)
        point_to_question(referee, &waiting);
    return found;
}

static const Case *read_in_scene(Referee *referee, const Overrides *typed, Viewer viewer, Faction speaker)
{
    Position seen = referee->state.game.position;
    redact_position(&seen, viewer);
    Text scene = {0};
    write_position_yaml(&seen, &scene);
    const Case *heard = typed->sentences.count ? read_spoken(referee, &scene, *typed, speaker)
                                               : read_typed(referee, &scene, typed);
    text_free(&scene);
    return heard;
}

/* `pass` is also the name of a pass in an auction, which is one of the things that it stands for here. */
static bool hear_pass(Referee *referee, Order *order)
{
    const Faction by = order->actions->terms.by;
    if (order->action_count > 1 || order->actions->kind != DO_PASS_BID || order->actions->choice_count)
        return true;
    if (order->speaker && by != order->speaker)
        return object(referee, NOTE("{0} cannot speak for {1}", FACTION(order->speaker), FACTION(by)));
    referee->understood = NULL;
    *order = (Order){.speaker = by, .passes = true};
    return true;
}

static bool hear_actions(Referee *referee, const Overrides *typed, Viewer viewer, Order *order)
{
    const Case *heard = read_in_scene(referee, typed, viewer, order->speaker);
    if (!heard)
        return object_to_error(referee);
    Position *position = &referee->state.game.position;
    if (!position->players_known)
        position->players = heard->position.players;
    referee->understood = heard->understood;
    referee->speaker = order->speaker;
    if (heard->action_count == 1 && adds_to(heard->actions, action_in_hand(&referee->state))) {
        take_additions(referee, heard->actions, typed->sentences.count > 0, order);
        referee->understood = heard->understood ? word_responses(referee, &order->responses) : NULL;
        referee->objection.stale = !order->responses.count;
        return order->responses.count ||
               object(referee, NOTE("`{0:id}` has begun already, and this adds nothing to it",
                                    NAMED(VOCABULARY_ACTION_KIND, heard->actions->kind)));
    }
    Action *actions = arena_take(&referee->arena, heard->action_count * sizeof *actions);
    for (size_t i = 0; i < heard->action_count; i++)
        actions[i] =
            heard->understood ? without_blank_plans(heard->actions[i], order->speaker) : heard->actions[i];
    order->actions = actions;
    order->action_count = heard->action_count;
    return hear_pass(referee, order);
}

/* One word answers the one thing that is open, unless it is an action and no question is. */
static bool hear_word(Referee *referee, const Overrides *typed, Viewer viewer, Order *order)
{
    const Waiting waiting = waits_of(referee, order->speaker);
    const Wait *wait = waiting.items;
    const size_t count = waiting.count;
    if (typed->action.count && (count != 1 || wait->subject.kind != ABOUT_QUESTION))
        return hear_actions(referee, typed, viewer, order);
    Text word = {0};
    if (count != 1) {
        diagnose(&referee->objection.error, "`%.80s` is no action, and %s", order->word,
                 count ? "more than one question is open" : "no question is open for it to answer");
        diagnostic_help(&referee->objection.error,
                        "write KEY=ANSWER, with a key that `mentat game status` gives");
        return object_to_error(referee);
    }
    write_subject(&wait->subject, &word);
    text_format(&word, "=%s", order->word);
    const char *answer = kept_words(referee, &word).words;
    return hear_answers(referee, (Words){&answer, 1}, order);
}

bool hear_order(Referee *referee, const Overrides *typed, Viewer viewer, Order *order)
{
    if (typed->sets.count)
        return states_a_fact(referee);
    if (order->passes)
        return true;
    const char *said = typed->sentences.count == 1 ? typed->sentences.items[0] : order->word;
    if (said && !typed->choices.count && !typed->action.count) {
        const Waiting waiting = waiting_for_word(&referee->lookout, &referee->state);
        if (hear_reply(said, &waiting, order, &referee->arena))
            return true;
    }
    if (order->word)
        return hear_word(referee, typed, viewer, order);
    if (typed->action.count || typed->sentences.count)
        return hear_actions(referee, typed, viewer, order);
    return hear_answers(referee, typed->choices, order);
}

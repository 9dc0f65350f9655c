/* What a game waits for between actions, by the catalogue's list of occasions. */
#include "game/waiting.h"
#include "model/variant.h"

enum { MOST_EXAMPLES = 6, MOST_JOURNEYS = 1 };

/* The first few offers of each search. */
typedef struct Sample {
    Lookout *lookout;
    Subject subject;
    Responses found;
    size_t most, taken;
    bool more;
} Sample;

static bool has_kanly(const Responses *found, Place place)
{
    for (size_t i = 0; i < found->count; i++)
        if (found->items[i].deed->kind == DO_KANLY && found->items[i].deed->terms.in == place)
            return true;
    return false;
}

static bool take_offer(const Offer *offer, void *context)
{
    Sample *sample = context;
    Arena *arena = sample->lookout->arena;
    if (offer->action->kind == DO_BATTLE && has_kanly(&sample->found, offer->action->terms.in))
        return true;
    if (sample->taken++ == sample->most) {
        sample->more = true;
        return false;
    }
    Action *deed = arena_take(arena, sizeof *deed);
    *deed = without_choice(*offer->action, offer->action->choice_count, arena);
    responses_add(&sample->found, &(Response){sample->subject, .deed = deed}, arena);
    return true;
}

/* In the position that the lookout sees. With a `most` of 0 it only finds out whether there is `more`. */
static Sample sample_deeds(Lookout *lookout, Occasion occasion, Faction who, size_t most)
{
    const OccasionInfo *info = occasion_info(occasion);
    Sample sample = {lookout, {ABOUT_OCCASION, {.who = who}, occasion}, .most = most};
    for (int i = 0; i < info->deeds_count && (most || !sample.more); i++) {
        const ActionKind kind = info->deeds[i];
        sample.taken = 0;
        sample.most = most && (kind == DO_SHIP || kind == DO_MOVE) ? MOST_JOURNEYS : most;
        if (kind == DO_BATTLE)
            find_battles(&lookout->search, &lookout->seen, who, take_offer, &sample);
        else
            find_options(&lookout->search, &lookout->seen, who, kind, take_offer, &sample);
    }
    for (int i = 0; i < info->plays_count && (most || !sample.more); i++) {
        sample.taken = 0;
        find_plays(&lookout->search, &lookout->seen, who, info->plays[i], take_offer, &sample);
    }
    return sample;
}

/* As a faction sees it, or with none as the table does. Without the seed, so that no draw decides. */
static void look_as(Lookout *lookout, const GameState *state, Faction faction)
{
    lookout->seen = state->game;
    lookout->seen.seeded = false;
    redact_position(&lookout->seen.position, (Viewer){true, faction});
}

static bool is_allowed(Lookout *lookout, const GameState *state, ActionKind kind, Faction by)
{
    judge_in_game(state, &(Action){kind, .terms.by = by}, &lookout->outcome);
    return lookout->outcome.verdict == VERDICT_LEGAL || lookout->outcome.verdict == VERDICT_PENDING;
}

static FactionSet those_due(Lookout *lookout, const GameState *state, Occasion occasion)
{
    const OccasionInfo *info = occasion_info(occasion);
    const Position *position = &state->game.position;
    const Faction acting = position->this_phase.acting;
    FactionSet due = players_of(position);
    if (info->only)
        due &= set_of(player_of(position, info->only));
    if (info->in_turn && acting && !set_has(state->passed[occasion], acting))
        return set_of(acting);
    due &= (FactionSet)~state->passed[occasion];
    EACH_IN_SET (faction, due) {
        if (info->pass && !is_allowed(lookout, state, info->pass, faction))
            due &= (FactionSet)~set_of(faction);
    }
    return due;
}

static bool may_yield(Lookout *lookout, const GameState *state, Occasion occasion, Faction who)
{
    const OccasionInfo *info = occasion_info(occasion);
    if (who != info->yields || who != state->game.position.this_phase.acting)
        return false;
    EACH_PLAYER (other, &state->game.position) {
        if (other != who && is_allowed(lookout, state, info->pass, other))
            return true;
    }
    return false;
}

/* Which captive was killed is secret, and with it whose leaders are all dead, so everyone is asked to revive.
 */
static bool might_act(Lookout *lookout, const GameState *state, Occasion occasion, Faction who)
{
    EACH_LEADER (leader) {
        if (occasion == OCCASION_REVIVAL && state->game.position.leaders[leader].executed)
            return true;
    }
    return sample_deeds(lookout, occasion, who, 0).more;
}

/* NULL where the standing answer comes to a pass. */
static const Action *standing_deed(Lookout *lookout, const GameState *state, const Response *standing)
{
    if (standing->wish == WISH_PASS)
        return NULL;
    look_as(lookout, state, standing->subject.key.who);
    const Responses found =
        sample_deeds(lookout, standing->subject.occasion, standing->subject.key.who, 1).found;
    look_as(lookout, state, NO_FACTION);
    const Action *deed = found.count ? found.items[0].deed : NULL;
    return deed && (standing->wish == WISH_TAKE || deed->terms.price <= standing->answer.terms.price) ? deed
                                                                                                      : NULL;
}

/* Where there is no passing, a sole choice is no decision. */
static const Action *sole_deed(Lookout *lookout, Occasion occasion, Faction who)
{
    const Responses found = sample_deeds(lookout, occasion, who, 2).found;
    return found.count == 1 ? found.items[0].deed : NULL;
}

static void consider_faction(Lookout *lookout, const GameState *state, Occasion occasion, Faction who,
                             Waiting *waiting)
{
    const OccasionInfo *info = occasion_info(occasion);
    const Subject subject = {ABOUT_OCCASION, {.who = who}, occasion};
    const Response *standing = standing_for(state, &subject);
    const bool able = might_act(lookout, state, occasion, who);
    const bool decided = standing && standing->wish != WISH_WAIT && !info->forced;
    const Action *deed = NULL;
    if (able && decided)
        deed = standing_deed(lookout, state, standing);
    else if (able && info->forced && who == state->game.position.this_phase.acting)
        deed = sole_deed(lookout, occasion, who);
    if (deed) {
        waiting->due = *deed;
    } else if (able && !decided) {
        Wait *wait = add_wait(lookout, waiting, subject, NOTE(prose(info->asks), FACTION(who)));
        wait->optional = !info->forced;
        wait->may_yield = may_yield(lookout, state, occasion, who);
    } else if (info->pass && is_allowed(lookout, state, info->pass, who)) {
        waiting->due = (Action){info->pass, .terms.by = who};
    } else if (info->pass) {
        add_wait(lookout, waiting, subject, NOTE(prose(info->asks), FACTION(who)));
    }
}

static void consider(Lookout *lookout, const GameState *state, Occasion occasion, Waiting *waiting)
{
    const OccasionInfo *info = occasion_info(occasion);
    if (info->event) {
        if (is_allowed(lookout, state, info->event, NO_FACTION))
            waiting->due.kind = info->event;
        return;
    }
    const FactionSet due = those_due(lookout, state, occasion);
    for (Faction who = set_next(due, 0); who && !waiting->due.kind; who = set_next(due, who))
        consider_faction(lookout, state, occasion, who, waiting);
    if (waiting->due.kind)
        waiting->count = 0;
    const Response *standing = waiting->count == 1 ? standing_for(state, &waiting->items[0].subject) : NULL;
    if (standing && waiting->items[0].may_yield) {
        GameState yielded = *state;
        yielded.passed[occasion] |= set_of(info->yields);
        *waiting = (Waiting){0};
        consider(lookout, &yielded, occasion, waiting);
    }
}

/* The reason may name a secret, so it is for the moderator alone. */
static void stall(Lookout *lookout, Waiting *waiting, const Say *why)
{
    Wait *wait = add_wait(lookout, waiting, (Subject){.kind = ABOUT_GOING_ON}, why);
    wait->optional = wait->pending.secret = true;
}

Waiting find_waiting(Lookout *lookout, const GameState *state)
{
    const Position *position = &state->game.position;
    const Outcome *last = &lookout->outcome;
    Waiting waiting = {0};
    if (state->in_hand_count) {
        waiting = find_questions(lookout, state, action_in_hand(state));
        if (!waiting.count)
            stall(lookout, &waiting,
                  NOTE("the action in hand asks nothing more: `pass` carries it out, or drops it if it is no "
                       "longer legal"));
        return waiting;
    }
    if (position->winners.count || !position->phase)
        return waiting;
    look_as(lookout, state, NO_FACTION);
    for (Occasion occasion = 1; occasion < OCCASION_COUNT && !waiting.count && !waiting.due.kind; occasion++)
        if (!occasion_info(occasion)->phase || occasion_info(occasion)->phase == position->phase)
            consider(lookout, state, occasion, &waiting);
    if (!waiting.count && !waiting.due.kind)
        stall(lookout, &waiting,
              last->violations.count ? &last->violations.items[0].say : &last->fault.cause);
    return waiting;
}

Waiting waiting_for_word(Lookout *lookout, const GameState *state)
{
    Waiting waiting = find_waiting(lookout, state);
    if (waiting.due.kind)
        stall(lookout, &waiting,
              NOTE("`{0:id}` is due, and `pass` goes on to it",
                   NAMED(VOCABULARY_ACTION_KIND, waiting.due.kind)));
    return waiting;
}

static bool take_plan(const Offer *offer, void *context)
{
    Sample *sample = context;
    const Plan *plan = &offer->action->terms.plans[sample->subject.key.who];
    if (!plan->dial)
        responses_add(&sample->found, &(Response){sample->subject, .plan = *plan}, sample->lookout->arena);
    return !plan->dial && sample->found.count < MOST_EXAMPLES;
}

static Sample sample_answers(Lookout *lookout, const GameState *state, const Wait *wait)
{
    Sample sample = {lookout, wait->subject, .more = wait->pending.open_ended};
    if (wait->subject.kind == ABOUT_PLAN) {
        Action battle = *action_in_hand(state);
        lookout->seen = state->game;
        lookout->seen.actions = &battle;
        lookout->seen.action_count = 1;
        find_options(&lookout->search, &lookout->seen, wait->who, DO_BATTLE, take_plan, &sample);
        lookout->seen.actions = NULL;
        sample.more = true;
    } else if (wait->subject.kind == ABOUT_OCCASION) {
        look_as(lookout, state, wait->who);
        sample = sample_deeds(lookout, wait->subject.occasion, wait->who, MOST_EXAMPLES);
    }
    for (size_t i = 0; i < wait->pending.option_count; i++)
        responses_add(&sample.found, &(Response){wait->subject, .answer = wait->pending.options[i].answer},
                      lookout->arena);
    return sample;
}

Responses find_answers(Lookout *lookout, const GameState *state, const Wait *wait, bool *more)
{
    Sample sample = sample_answers(lookout, state, wait);
    for (Response *each = sample.found.items; each && each < sample.found.items + sample.found.count; each++)
        if (each->deed && each->deed->kind == DO_BID)
            *each = (Response){wait->subject, WISH_BID, .answer.terms.price = each->deed->terms.price};
    if (wait->may_yield)
        responses_add(&sample.found, &(Response){wait->subject, .wish = WISH_WAIT}, lookout->arena);
    if (wait->optional && wait->subject.kind != ABOUT_QUESTION)
        responses_add(&sample.found, &(Response){wait->subject, .wish = WISH_PASS}, lookout->arena);
    *more = sample.more;
    return sample.found;
}

void lookout_free(Lookout *lookout)
{
    outcome_free(&lookout->outcome);
    option_search_free(&lookout->search);
}

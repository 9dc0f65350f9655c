#include "game/play.h"

#include "output/sentence.h"
#include "output/typed.h"
#include "talk/wording.h"

/* Past this the game waits for a word, so that standing answers cannot fill a file in one command. */
enum { MOST_UNPROMPTED = 500 };

bool settle_claims(Referee *referee, Action *action, const Outcome *earlier)
{
    Outcome *outcome = &referee->outcome;
    judge_in_game(&referee->state, action, outcome);
    for (size_t i = 0; !stands(outcome) && earlier && i + 1 < action->choice_count; i++) {
        const Choice *choice = &action->choices[i];
        if (!question_info(choice->key.question)->unraised || choice->answer.word == REPLY_PASS)
            continue;
        const Action rest = without_choice(*action, i, &referee->arena);
        judge_in_game(&referee->state, &rest, outcome);
        const bool asked_again = outcome->verdict == VERDICT_PENDING &&
                                 outcome->pending.key.who == choice->key.who &&
                                 outcome->pending.key.question == choice->key.question;
        if (stands(outcome) && !asked_again && bears_out(outcome, earlier, &referee->arena))
            *action = rest;
        else
            outcome->verdict = VERDICT_ILLEGAL;
    }
    return stands(outcome);
}

/* A standing answer that is not on offer comes to a pass, where nothing else is. */
static const Answer *standing_answer(Referee *referee, const Wait *wait)
{
    const Response *standing = standing_for(&referee->state, &wait->subject);
    if (!standing || wait->subject.kind != ABOUT_QUESTION || !wait->subject.key.who)
        return NULL;
    const Action trial =
        with_choice(wait->leading, &(Choice){wait->subject.key, standing->answer}, &referee->arena);
    judge_in_game(&referee->state, &trial, &referee->outcome);
    if (stands(&referee->outcome))
        return &standing->answer;
    return wait->optional && wait->pending.option_count == 1 ? &wait->pending.options[0].answer : NULL;
}

static Action with_standing_answers(Referee *referee, Action action)
{
    while (referee->state.standing.count && action.choice_count < MOST_UNPROMPTED) {
        const Waiting waiting = find_questions(&referee->lookout, &referee->state, &action);
        const Answer *answer = NULL;
        size_t i = 0;
        while (i < waiting.count && !(answer = standing_answer(referee, &waiting.items[i])))
            i++;
        if (!answer)
            break;
        action = with_choice(action, &(Choice){waiting.items[i].subject.key, *answer}, &referee->arena);
    }
    return action;
}

/* A pass lasts until the phase's next event, and one that lets another go first until that turn is over. */
static void forget_passes(GameState *state, ActionKind done)
{
    bool event = false;
    EACH_ID (occasion, VOCABULARY_OCCASION) {
        event |= occasion_info((Occasion)occasion)->event == done;
    }
    EACH_ID (occasion, VOCABULARY_OCCASION) {
        if (event || occasion_info((Occasion)occasion)->pass == done)
            state->passed[occasion] = 0;
    }
}

static void forget_limits(GameState *state, Arena *arena)
{
    const Responses all = state->standing;
    for (size_t i = 0; !state->game.position.this_phase.auction_known && i < all.count; i++)
        if (all.items[i].wish == WISH_BID)
            set_standing(state, &(Response){all.items[i].subject, .wish = WISH_ASK}, arena);
}

/* With its draws, so that it can be judged again without the seed. */
static const char *action_played(Referee *referee, Action action)
{
    const Outcome *outcome = &referee->outcome;
    Choice *all = arena_take(&referee->arena, (action.choice_count + outcome->drawn_count + 1) * sizeof *all);
    for (size_t i = 0; i < action.choice_count + outcome->drawn_count; i++)
        all[i] = i < action.choice_count ? action.choices[i] : outcome->drawn[i - action.choice_count];
    action.choices = all;
    action.choice_count += outcome->drawn_count;
    Text words = {0};
    write_action_flow(&action, &words);
    return kept_words(referee, &words).words;
}

/* What another reading would change may turn on a secret, so only the moderator is told. */
static void tell_decisive_rulings(Referee *referee, Action action, Lines *steps)
{
    if (!referee->outcome.consulted_count)
        return;
    Case proposal = referee->state.game;
    proposal.actions = &action;
    proposal.action_count = 1;
    report_judge(&referee->report, &proposal);
    for (size_t i = 0; i < referee->report.consultation_count; i++) {
        const Consultation *consulted = &referee->report.consultations[i];
        if (consulted->decisive && consulted->set_by == SET_BY_DEFAULT)
            tell_say(steps, THE_MODERATOR,
                     NOTE("another reading of `{0:id}` would change this",
                          NAMED(VOCABULARY_RULING, consulted->ruling)),
                     &referee->arena);
    }
}

/* An entry that leaves its action waiting keeps only what it added. */
static void keep_news(Lines *steps)
{
    size_t kept = 0;
    for (size_t i = 0; i < steps->count; i++) {
        steps->items[i].to = steps->items[i].news;
        if (steps->items[i].news)
            steps->items[kept++] = steps->items[i];
    }
    steps->count = kept;
}

Arg kind_in_words(Referee *referee, ActionKind kind)
{
    Text words = {0};
    word_id_plainly(id_text(VOCABULARY_ACTION_KIND, kind), &words);
    return kept_words(referee, &words);
}

/* In the order's own words, if the table may hear them. A battle's first step names its sides and no plan. */
static Lines tell_beginning(Referee *referee, const Action *action, const Lines *steps)
{
    Lines summary = {0};
    Text words = {0};
    text_add(&words, "Under way: ");
    if (action->kind == DO_BATTLE && steps->count && steps->items[0].to == EVERYONE)
        text_add(&words, steps->items[0].text);
    else if (action->kind == DO_BATTLE || has_hidden_terms(action, &referee->state.game.position))
        word_sentence(NOTE("{0}", kind_in_words(referee, action->kind)), ALL_SEEING, &words);
    else
        word_action(&(Action){action->kind, .terms = action->terms}, &words);
    tell_words(&summary, 0, EVERYONE, &words, &referee->arena);
    return summary;
}

bool carry_forward(Referee *referee, Action action, const Outcome *earlier, const Lines *summary)
{
    GameState *state = &referee->state;
    Outcome *outcome = &referee->outcome;
    action = with_standing_answers(referee, action);
    if (!settle_claims(referee, &action, earlier))
        return object_to_action(referee, &action);
    const Position before = state->game.position;
    Lines steps = tell_steps(outcome, earlier, &state->game.readings, &referee->arena);
    state->in_hand[state->in_hand_count - 1] = action;
    if (outcome->verdict == VERDICT_LEGAL) {
        tell_decisive_rulings(referee, action, &steps);
        state->in_hand_count--;
        state->game.position = outcome->position;
        forget_passes(state, action.kind);
        forget_limits(state, &referee->arena);
    } else {
        keep_news(&steps);
    }
    LogEntry *entry = add_entry(referee, &before);
    entry->verdict = outcome->verdict == VERDICT_LEGAL ? "legal" : "pending";
    entry->action = action_played(referee, action);
    entry->steps = steps;
    entry->summary = outcome->verdict == VERDICT_LEGAL ? tell_headlines(outcome, &referee->arena)
                     : summary                         ? *summary
                                                       : tell_beginning(referee, &action, &steps);
    referee->verdict = outcome->verdict;
    return true;
}

bool still_stands(Referee *referee, Action *action, const Outcome *earlier)
{
    const FactionSet sides = earlier->pending.plans ? sides_named(&action->terms) : 0;
    if (!settle_claims(referee, action, earlier)) {
        EACH_IN_SET (side, sides) {
            action->terms.plans[side] = (Plan){0};
            action->terms.plans_known[side] = false;
        }
        judge_in_game(&referee->state, action, &referee->outcome);
    }
    return stands(&referee->outcome);
}

/* It comes before the action in hand, so it must leave what has been told of that as it is. */
static bool may_break_in(Referee *referee, const Action *action)
{
    GameState *state = &referee->state;
    Action broken = *action_in_hand(state);
    Probe *probe = &referee->lookout.search.probe;
    judge_in_game(state, &broken, &referee->earlier);
    probe_begin(probe, &state->game, &state->game.position);
    if (!probe_allows(probe, action))
        return true;
    const Position before = state->game.position;
    state->game.position = probe_outcome(probe)->position;
    const bool harmless = still_stands(referee, &broken, &referee->earlier) &&
                          bears_out(&referee->outcome, &referee->earlier, &referee->arena);
    state->game.position = before;
    if (harmless)
        state->in_hand[0] = broken;
    return harmless || object(referee, NOTE("that would change what has happened so far in `{0:id}`, so it "
                                            "must wait until that is over",
                                            NAMED(VOCABULARY_ACTION_KIND, broken.kind)));
}

/* Nothing has happened yet, so there is nothing to tell but that the forces are on their way. */
static bool await_sector(Referee *referee, const Action *action)
{
    LogEntry *entry =
        add_note(referee, NOTE("{0} [0:sends|send] forces to {1}, and [0:is|are] to name the sector",
                               FACTION(action->terms.by), PLACE(action->terms.to)));
    entry->verdict = "pending";
    referee->verdict = VERDICT_PENDING;
    return true;
}

bool take_up(Referee *referee, Action action)
{
    GameState *state = &referee->state;
    if (state->in_hand_count && !may_break_in(referee, &action))
        return false;
    const Place to = action.terms.to;
    const bool unsettled =
        to && lacks_sector(to) && open_sectors(&referee->lookout, state, &action, &action.terms.to).count > 1;
    if (unsettled)
        action.terms.to = to;
    state->in_hand[state->in_hand_count++] = action;
    return unsettled ? await_sector(referee, &action) : carry_forward(referee, action, NULL, NULL);
}

bool go_on(Referee *referee)
{
    const Verdict verdict = referee->verdict;
    referee->judged = referee->made_count ? referee->made_count - 1 : 0;
    for (int played = 0; played < MOST_UNPROMPTED && !referee->state.in_hand_count; played++) {
        const Waiting waiting = find_waiting(&referee->lookout, &referee->state);
        if (!waiting.due.kind)
            break;
        if (!take_up(referee, waiting.due))
            return false;
    }
    referee->verdict = verdict;
    return true;
}

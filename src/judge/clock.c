#include "judge/clock.h"

#include "judge/facts.h"
#include "judge/notes.h"
#include "judge/state.h"

static Phase phase_of(Moment moment)
{
    return moment_info(moment)->phase;
}

static Arg named(Moment moment)
{
    return NAMED(VOCABULARY_MOMENT, moment);
}

Moment moment_before(const Judgment *j, Phase phase)
{
    if (j->action.began_phase)
        return phase == now(j)->phase ? moments_of(phase).first : NO_MOMENT;
    return moment_reached(before_action(j), phase);
}

bool is_past(const Judgment *j, Moment moment)
{
    return moment_before(j, phase_of(moment)) > moment;
}

bool require_phase(Judgment *j, Phase phase, Rule rule)
{
    if (!now(j)->phase)
        assume(j, &now(j)->phase, routine(NOTE("it is {0}", PHASE(phase))));
    return require(j, !now(j)->phase || now(j)->phase == phase,
                   SAY(RULES(rule ? rule : RULE_TURN_SEQUENCE, rule ? RULE_TURN_SEQUENCE : NO_RULE),
                       phase > now(j)->phase
                           ? "that belongs to {0}, and this is {1}; end the phases up to it first"
                           : "that belongs to {0}, which is over for this turn: this is {1}",
                       PHASE(phase), PHASE(now(j)->phase)));
}

/* A play is named by its card, and anything else by the moment that it has missed. */
static Arg named_for(Rule rule, Moment missed)
{
    EACH_ID (play, VOCABULARY_PLAY) {
        if (play_info(play)->rule == rule && play_info(play)->card)
            return CARD(play_info(play)->card);
    }
    return named(missed);
}

static bool require_open(Judgment *j, Window window, Rule rule)
{
    const Moment reached = moment_before(j, phase_of(window.last));
    if (reached <= window.last)
        return true;
    const char *since = prose(moment_info(reached)->since);
    /* Bids begin with the Black Market, but it is the auctions that a late one has missed. */
    const Moment missed = window.first == MOMENT_BIDDING_BLACK_MARKET ? window.last : window.first;
    Say late = *SAY(rule,
                    since && *since ? "it is too late for {0}: {2}"
                                    : "it is too late for {0}: play has gone on to {1}",
                    named_for(rule, missed), named(reached), WORDS(since));
    const Rule grounds[] = {moment_info(missed)->rules[0], moment_info(reached)->rules[0],
                            RULE_TURN_SEQUENCE};
    for (int i = 0, count = rule != NO_RULE; i < 3; i++)
        if (!say_cites(&late, grounds[i]))
            late.rules[count++] = grounds[i];
    return violate(j, &late);
}

bool require_not_past(Judgment *j, Moment moment, Rule rule)
{
    return require_open(j, (Window){moment, moment}, rule);
}

void set_clock(Judgment *j, Moment moment)
{
    PHASE_NOTE(j, moment) = moment;
}

void start_clock(Judgment *j, Phase phase)
{
    j->action.began_phase = true;
    set_clock(j, moments_of(phase).first);
}

/* A round comes again for the next faction or battle, so the clock waits at its start. */
static void advance_to(Judgment *j, Moment moment)
{
    const Moment reached = moment_reached(now(j), phase_of(moment));
    set_clock(j, reached > round_start(moment) ? reached : round_start(moment));
}

bool act_at(Judgment *j, Moment moment, Rule rule)
{
    advance_to(j, moment);
    return require_not_past(j, moment, rule);
}

static void assume_moment(Judgment *j, Window window, Rule rule)
{
    const Window phase = moments_of(phase_of(window.first));
    /* Little but the phase's own end could have closed it, and the case would have said so. */
    const bool lasts = window.last + 1 >= phase.last || moment_info(window.last)->round;
    /* Of the phase's one event, `done` says whether it is over. */
    const bool is_event = window.first == MOMENT_STORM_MOVE || window.first == MOMENT_SPICE_BLOW_CARDS ||
                          window.first == MOMENT_COLLECTION_SPICE;
    if (is_event || stated_moment(before_action(j), phase_of(window.first)))
        return;
    if (window.first == phase.last)
        assume(j, &now(j)->this_phase.moment, routine(NOTE("the phase is ending")));
    else if (!lasts)
        assume(j, &now(j)->this_phase.moment,
               NOTE("it is not yet too late for {0}", named_for(rule, window.first)));
}

bool time_deed(Judgment *j, Deed deed, Rule rule)
{
    if (moment_lists(MOMENT_ANY_TIME, deed))
        return true;
    Window window = window_of(deed, NO_PHASE);
    if (phase_of(window.first) == phase_of(window.last)) {
        if (!require_phase(j, phase_of(window.first), rule))
            return false;
    } else if (current_phase(j)) {
        window = window_of(deed, current_phase(j));
        require_phase(j, current_phase(j), rule);
    } else {
        const bool begins = window.first == moments_of(phase_of(window.first)).first;
        assume(j, &now(j)->phase,
               routine(NOTE(begins ? "a phase is just beginning" : "the phase is ending")));
        return true;
    }
    if (require_open(j, window, rule))
        assume_moment(j, window, rule);
    advance_to(j, window.first);
    return true;
}

static void time_claim(Judgment *j, Phase phase, Deed claim, Rule rule)
{
    const Moment last = window_of(claim, phase).last;
    if (moment_info(last)->round)
        require_not_past(j, last, rule);
}

void time_claims(Judgment *j)
{
    const Action *action = current_action(j);
    const Phase phase = action_kind_info(action->kind)->phase;
    if (!phase || !moment_info(moment_before(j, phase))->round)
        return;
    for (const Choice *choice = action->choices; choice && choice < action->choices + action->choice_count;
         choice++) {
        const Question which = choice->key.question;
        const List *stopped = &choice->answer.terms.rules;
        if (choice->answer.word != REPLY_PASS)
            time_claim(j, phase, (Deed){DEED_CLAIM, which}, question_info(which)->rule);
        for (int i = 0; i < stopped->count; i++)
            time_claim(j, phase, (Deed){DEED_ADVANTAGE, stopped->items[i]}, RULE_CARD_KARAMA_TIMING);
    }
}

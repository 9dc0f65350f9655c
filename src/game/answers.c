#include "game/answers.h"

#include "base/memory.h"
#include "game/play.h"
#include "model/clock.h"
#include "output/sentence.h"

const Wait *wait_for(const Waiting *waiting, const Response *response)
{
    for (size_t i = 0; i < waiting->count; i++)
        if ((response->any_time ? subjects_alike : subjects_equal)(&waiting->items[i].subject,
                                                                   &response->subject))
            return &waiting->items[i];
    return NULL;
}

static Arg key_of(Referee *referee, const Subject *subject)
{
    Text words = {0};
    write_subject(subject, &words);
    return kept_words(referee, &words);
}

Arg open_keys(Referee *referee, const Waiting *waiting)
{
    Text words = {0};
    const FactionSet factions = sharing_occasion(waiting);
    if (factions) {
        word_clause(NOTE("{0} to act or pass on `{1:id}`", some_players(&referee->state, factions),
                         NAMED(VOCABULARY_OCCASION, waiting->items[0].subject.occasion)),
                    ALL_SEEING, &words);
        return kept_words(referee, &words);
    }
    for (size_t i = 0; i < waiting->count; i++)
        text_format(&words, "%s`%s`", list_separator(i, waiting->count, " and "),
                    key_of(referee, &waiting->items[i].subject).words);
    text_add(&words, waiting->count ? "" : "nothing");
    return kept_words(referee, &words);
}

bool object_as_closed(Referee *referee, const Waiting *waiting, const Subject *subject)
{
    referee->objection.stale = true;
    return object(referee, NOTE("`{0}` is not open: the game waits for {1}", key_of(referee, subject),
                                open_keys(referee, waiting)));
}

/* Others learn only that the answer has come, unless it is a pass in the open. The steps tell the rest. */
static Lines tell_answer(Referee *referee, const Response *response, const char *deed, bool secret)
{
    const Faction who = response->subject.key.who;
    const bool open = !who || (!secret && response->answer.word == REPLY_PASS);
    const Hearers knowing = open ? EVERYONE : set_of(who) | THE_MODERATOR;
    Text words = {0};
    Lines lines = {0};
    word_answer_given(response, &words);
    tell_words(&lines, 0, knowing, &words, &referee->arena);
    tell_say(&lines, EVERYONE & ~knowing, NOTE(deed, FACTION(who)), &referee->arena);
    return lines;
}

/* There is no asking within an answer, so one that leaves a choice of sectors is sent back. */
static bool settle_sector(Referee *referee, Action *trial)
{
    Place *to = &trial->choices[trial->choice_count - 1].answer.terms.to;
    if (!*to || !lacks_sector(*to))
        return true;
    const List sectors = open_sectors(&referee->lookout, &referee->state, trial, to);
    return sectors.count < 2 || object(referee, NOTE("{0} lies in several sectors: say which, as in `{1:id}`",
                                                     TERRITORY(territory_of(*to)), PLACE(*to)));
}

static bool answer_question(Referee *referee, const Wait *wait, Response response)
{
    Action action = *action_in_hand(&referee->state);
    response.subject = wait->subject;
    Action trial = with_choice(wait->leading, &(Choice){wait->subject.key, response.answer}, &referee->arena);
    if (!settle_sector(referee, &trial))
        return false;
    const Choice choice = trial.choices[trial.choice_count - 1];
    if (!settle_claims(referee, &trial, &referee->earlier))
        return object_to_action(referee, &trial);
    const Lines summary = tell_answer(referee, &response, "{0} [0:has|have] answered", wait->pending.secret);
    return carry_forward(referee, with_choice(action, &choice, &referee->arena), &referee->earlier, &summary);
}

static bool answer_sector(Referee *referee, const Response *response)
{
    Action action = *action_in_hand(&referee->state);
    const Territory territory = territory_of(action.terms.to);
    action.terms.to = place_in(territory, response->answer.terms.sector);
    if (action.terms.to)
        return carry_forward(referee, action, NULL, NULL);
    return object(referee, NOTE("no part of {0} lies in sector {1}", TERRITORY(territory),
                                NUMBER(response->answer.terms.sector)));
}

/* What Prescience has shown of a plan is among what has been told, so that part cannot change. */
static bool seal_plan(Referee *referee, const Response *response, bool first)
{
    Action battle = *action_in_hand(&referee->state);
    const Faction side = response->subject.key.who;
    battle.terms.plans[side] = response->plan;
    battle.terms.plans_known[side] = true;
    judge_in_game(&referee->state, &battle, &referee->outcome);
    if (!stands(&referee->outcome) && !referee->outcome.plans_revealed)
        return object_to_action(referee, &battle);
    if (!first && !bears_out(&referee->outcome, &referee->earlier, &referee->arena))
        return object(
            referee, NOTE("what has been shown of {0's} plan must be played as it was shown", FACTION(side)));
    const Lines summary =
        tell_answer(referee, response,
                    first ? "{0} [0:has|have] sealed a plan" : "{0} [0:has|have] sealed another plan", true);
    return carry_forward(referee, battle, &referee->earlier, &summary);
}

static bool belongs_before_reveal(Question which)
{
    const Moment last = window_of((Deed){DEED_CLAIM, which}, PHASE_BATTLE).last;
    return last && last < MOMENT_BATTLE_REVEAL;
}

/* Before a battle's plans are revealed, a Karama or a Nexus Card may undo the power that it answers. */
static bool make_claim(Referee *referee, const Response *response)
{
    const Outcome *earlier = &referee->earlier;
    const ChoiceKey *key = &response->subject.key;
    Action action =
        with_choice(*action_in_hand(&referee->state), &(Choice){*key, response->answer}, &referee->arena);
    const bool before_plans = action.kind == DO_BATTLE && !earlier->plans_revealed;
    const bool retorts =
        before_plans && (key->question == QUESTION_KARAMA || key->question == QUESTION_NEXUS_CARD);
    if (before_plans && key->question == QUESTION_SPECIAL_KARAMA && key->who == ATREIDES) {
        action.terms.plans[ATREIDES] = (Plan){0};
        action.terms.plans_known[ATREIDES] = false;
    }
    if (!settle_sector(referee, &action))
        return false;
    if (!still_stands(referee, &action, earlier))
        return object_to_action(referee, &action);
    if ((earlier->plans_revealed && belongs_before_reveal(key->question)) ||
        (!retorts && !bears_out(&referee->outcome, earlier, &referee->arena))) {
        referee->objection.stale = true;
        return object(referee, NOTE("the time for `{0}` has passed", key_of(referee, &response->subject)));
    }
    const Lines summary = tell_answer(referee, response, "a private entry", true);
    return carry_forward(referee, action, earlier, &summary);
}

/* The benefits that are given unasked, so that a `pass` says something though nobody has asked for it. */
static bool can_be_withheld(Question which)
{
    static const Question GIVEN[] = {
        QUESTION_SANDMASTER,   QUESTION_PLANETOLOGIST,    QUESTION_PLUNDER,     QUESTION_FREE_SUBOIDS,
        QUESTION_SHARE,        QUESTION_STRONGHOLD_SPICE, QUESTION_BENEFICIARY, QUESTION_REVIVAL_DISCOUNT,
        QUESTION_FREE_REVIVAL, QUESTION_PROTECT};
    return IDS_HAVE(GIVEN, COUNT_OF(GIVEN), which);
}

/* A question that is put to another faction is that faction's alone. */
static bool is_claim(const Waiting *waiting, const Action *action, const Response *response)
{
    const ChoiceKey *key = &response->subject.key;
    return response->subject.kind == ABOUT_QUESTION && question_info(key->question)->unraised &&
           choice_index(action, key) == action->choice_count &&
           !(waiting->count && waiting->items[0].subject.key.question == key->question) &&
           (response->answer.word != REPLY_PASS || can_be_withheld(key->question));
}

bool take_answer(Referee *referee, const Waiting *waiting, const Response *response)
{
    const Subject *subject = &response->subject;
    const Action *action = action_in_hand(&referee->state);
    const Wait *wait = wait_for(waiting, response);
    if (action && action->terms.to && lacks_sector(action->terms.to))
        return wait ? answer_sector(referee, response) : object_as_closed(referee, waiting, subject);
    if (!action)
        return object_as_closed(referee, waiting, subject);
    judge_in_game(&referee->state, action, &referee->earlier);
    referee->objection.plans_revealed = referee->earlier.plans_revealed;
    if (subject->kind == ABOUT_PLAN &&
        (wait || (referee->earlier.pending.plans && action->terms.plans_known[subject->key.who])))
        return seal_plan(referee, response, wait != NULL);
    if (wait)
        return answer_question(referee, wait, *response);
    if (is_claim(waiting, action, response))
        return make_claim(referee, response);
    return object_as_closed(referee, waiting, subject);
}

#include "game/answers.h"

#include "game/play.h"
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
    if (waiting->count > 1 && waiting->items[0].subject.kind == ABOUT_OCCASION) {
        FactionSet factions = 0;
        for (size_t i = 0; i < waiting->count; i++)
            factions |= set_of(waiting->items[i].who);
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
    const Hearers knowing = who ? set_of(who) | THE_MODERATOR : EVERYONE;
    const Arg by = who ? FACTION(who) : WORDS("the table"), key = key_of(referee, &response->subject);
    Text words = {0};
    Lines lines = {0};
    if (!secret && response->answer.word == REPLY_PASS) {
        tell_say(&lines, EVERYONE, NOTE("{0} [0:passes|pass] on `{1}`", by, key), &referee->arena);
        return lines;
    }
    write_response(response, &words);
    tell_say(&lines, knowing,
             NOTE(who ? "{0} [0:answers|answer] `{1}={2}`" : "{0} answers `{1}={2}`", by, key,
                  kept_words(referee, &words)),
             &referee->arena);
    tell_say(&lines, EVERYONE & ~knowing, NOTE(deed, by, key), &referee->arena);
    return lines;
}

/* There is no asking within an answer, so one that leaves a choice of sectors is sent back. */
static bool settle_sector(Referee *referee, Action *trial)
{
    Place *to = &trial->choices[trial->choice_count - 1].answer.terms.to;
    if (!*to || !lacks_sector(*to))
        return true;
    const Territory territory = territory_of(*to);
    const List sectors = open_sectors(&referee->lookout, &referee->state, trial, to);
    *to = place_in(territory, sectors.count ? sectors.items[0] : territory_info(territory)->sectors[0]);
    return sectors.count < 2 || object(referee, NOTE("{0} lies in several sectors: say which, as in `{1:id}`",
                                                     TERRITORY(territory), PLACE(*to)));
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
    const Lines summary =
        tell_answer(referee, &response, "{0} [0:has|have] answered `{1}`", wait->pending.secret);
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

static bool is_answered(const Action *action, const ChoiceKey *key)
{
    for (size_t i = 0; i < action->choice_count; i++)
        if (choice_keys_equal(&action->choices[i].key, key))
            return true;
    return false;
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
    if (!retorts && !bears_out(&referee->outcome, earlier, &referee->arena)) {
        referee->objection.stale = true;
        return object(referee, NOTE("the time for `{0}` has passed", key_of(referee, &response->subject)));
    }
    const Lines summary = tell_answer(referee, response, "a private entry", true);
    return carry_forward(referee, action, earlier, &summary);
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
    if (subject->kind == ABOUT_QUESTION && question_info(subject->key.question)->unraised &&
        !is_answered(action, &subject->key))
        return make_claim(referee, response);
    return object_as_closed(referee, waiting, subject);
}

/* Whose order it may be, and whether its time has come. */
#include "game/answers.h"
#include "game/play.h"

/* Whether some occasion is for it, or the game plays it; otherwise it may come at any time. */
static bool has_its_time(ActionKind kind)
{
    return action_kind_info(kind)->phase || kind == DO_END_PHASE || kind == DO_SET_UP;
}

static bool speaks_for(Referee *referee, Faction speaker, Faction who)
{
    return !speaker || who == speaker ||
           object(referee,
                  who ? NOTE("{0} cannot speak for {1}", FACTION(speaker), FACTION(who))
                      : NOTE("only the moderator can speak for the table, and not {0}", FACTION(speaker)));
}

/* A player may not hurry others: by going on to a later occasion, or by taking a turn that is not yet given
 * up. */
static bool is_in_time(const Waiting *waiting, Faction speaker, const Action *action)
{
    const Occasion open = waiting->count ? waiting->items[0].subject.occasion : NO_OCCASION;
    if (!has_its_time(action->kind))
        return true;
    const OccasionInfo *info = occasion_info(open);
    if (!open || (!LISTS(info, deeds, action->kind) && info->pass != action->kind))
        return false;
    return !info->in_turn || speaker == info->yields ||
           wait_for(waiting, &(Response){.subject = {ABOUT_OCCASION, {.who = speaker}, open}});
}

static bool may_order(Referee *referee, const Waiting *waiting, Faction speaker, const Action *action)
{
    const Position *position = &referee->state.game.position;
    const bool names_ally = action->kind == DO_BATTLE && are_allied(position, speaker, action->terms.by);
    if (action->terms.by && !names_ally && !speaks_for(referee, speaker, action->terms.by))
        return false;
    for (size_t i = 0; i < action->choice_count; i++)
        if (!speaks_for(referee, speaker, action->choices[i].key.who))
            return false;
    EACH_FACTION (side) {
        if (action->terms.plans_known[side] && !speaks_for(referee, speaker, side))
            return false;
    }
    const bool broken_into = referee->state.in_hand_count &&
                             (has_its_time(action->kind) || referee->state.in_hand_count == MOST_IN_HAND);
    const Phase phase = action_kind_info(action->kind)->phase;
    const bool out_of_phase = phase && position->phase && phase != position->phase && waiting->count;
    if (broken_into || out_of_phase || (speaker && position->phase && !is_in_time(waiting, speaker, action)))
        return object(referee,
                      NOTE("this is not the time for `{0:id}`: the game waits for {1}",
                           NAMED(VOCABULARY_ACTION_KIND, action->kind), open_keys(referee, waiting)));
    return true;
}

/* An action that nobody's answer could save is refused before anyone is asked. */
static bool could_be_legal(Referee *referee, const Action *action)
{
    referee->state.game.pass = true;
    judge_in_game(&referee->state, action, &referee->outcome);
    const bool sound = stands(&referee->outcome) || object_to_action(referee, action);
    referee->state.game.pass = false;
    return sound;
}

/* The moderator's word is enough that all who must agree have done so. */
static Action vouched_for(Referee *referee, Action action)
{
    for (const Outcome *outcome = &referee->outcome;;) {
        judge_in_game(&referee->state, &action, &referee->outcome);
        if (outcome->verdict != VERDICT_PENDING || outcome->pending.key.question != QUESTION_CONSENT)
            return action;
        action =
            with_choice(action, &(Choice){outcome->pending.key, {.word = REPLY_ACCEPT}}, &referee->arena);
    }
}

static bool respond(Referee *referee, Faction speaker, const Response *response);

/* A battle that comes with one plan is begun, and the plan is then an answer like any other. */
static bool begin_battle(Referee *referee, Faction speaker, Action battle)
{
    const FactionSet sides = sides_named(&battle.terms);
    Response plan = {0};
    int plans = 0;
    EACH_IN_SET (side, sides) {
        plans += battle.terms.plans_known[side];
        if (battle.terms.plans_known[side])
            plan = (Response){{ABOUT_PLAN, .key.who = side}, .plan = battle.terms.plans[side]};
    }
    if (plans != 1)
        return take_up(referee, battle);
    const Faction side = plan.subject.key.who;
    battle.terms.plans[side] = (Plan){0};
    battle.terms.plans_known[side] = false;
    battle.terms.by = battle.terms.by ? battle.terms.by : set_next(sides & ~set_of(battle.terms.with), 0);
    battle.terms.with = set_next(sides & ~set_of(battle.terms.by), 0);
    return take_up(referee, battle) && respond(referee, speaker, &plan);
}

/* A battle may be named by its territory or its opponent alone, if that leaves one of those on offer. */
static void complete_battle(Referee *referee, const Waiting *waiting, Action *battle)
{
    const FactionSet named = sides_named(&battle->terms);
    const Action *found = NULL;
    size_t count = 0;
    bool more = false;
    const Responses offers = waiting->count == 1
                                 ? find_answers(&referee->lookout, &referee->state, waiting->items, &more)
                                 : (Responses){0};
    for (size_t i = 0; i < offers.count; i++) {
        const Action *offer = offers.items[i].deed;
        if (offer && offer->kind == DO_BATTLE && !(named & ~sides_named(&offer->terms)) &&
            (!battle->terms.in || territory_of(battle->terms.in) == territory_of(offer->terms.in))) {
            found = offer;
            count++;
        }
    }
    if (count != 1 || !found)
        return;
    battle->terms.in = battle->terms.in ? battle->terms.in : found->terms.in;
    battle->terms.by = found->terms.by;
    battle->terms.with = found->terms.with;
}

static bool act(Referee *referee, Faction speaker, Action action)
{
    const Waiting waiting = speaker || action.kind == DO_BATTLE || referee->state.in_hand_count ||
                                    action_kind_info(action.kind)->phase != referee->state.game.position.phase
                                ? find_waiting(&referee->lookout, &referee->state)
                                : (Waiting){0};
    if (!may_order(referee, &waiting, speaker, &action))
        return false;
    if (action.kind == DO_BATTLE)
        complete_battle(referee, &waiting, &action);
    if (!speaker)
        action = vouched_for(referee, action);
    if (!(action.terms.to && lacks_sector(action.terms.to)) && !could_be_legal(referee, &action))
        return false;
    return action.kind == DO_BATTLE ? begin_battle(referee, speaker, action) : take_up(referee, action);
}

/* What was in hand may no longer be legal, under a later release. */
static bool resume(Referee *referee)
{
    GameState *state = &referee->state;
    const Action *action = action_in_hand(state);
    if (!action)
        return find_waiting(&referee->lookout, state).due.kind ||
               object(referee,
                      NOTE("the game cannot go on from here: put it right with `undo` or `correct`"));
    judge_in_game(state, action, &referee->outcome);
    if (referee->outcome.verdict == VERDICT_LEGAL)
        return carry_forward(referee, *action, NULL, NULL);
    state->in_hand_count--;
    add_note(referee, NOTE("the order to {0} is no longer legal, and is dropped",
                           kind_in_words(referee, action->kind)));
    return true;
}

static bool pass_occasion(Referee *referee, Occasion occasion, FactionSet passing)
{
    referee->state.passed[occasion] |= passing;
    referee->verdict = VERDICT_LEGAL;
    add_note(referee, NOTE(occasion_info(occasion)->in_turn ? "{0} [0:lets|let] the next faction go first"
                                                            : "{0} [0:passes|pass]",
                           some_players(&referee->state, passing)));
    return true;
}

static bool take_occasion(Referee *referee, const Wait *wait, const Response *response)
{
    const Occasion occasion = wait->subject.occasion;
    const OccasionInfo *info = occasion_info(occasion);
    const Faction who = wait->who;
    bool more = false;
    const Responses offers = response->wish == WISH_TAKE
                                 ? find_answers(&referee->lookout, &referee->state, wait, &more)
                                 : (Responses){0};
    response = offers.count ? offers.items : response;
    const Action *deed = response->deed;
    if (deed)
        return act(referee, who, *deed);
    if (response->wish == WISH_BID && response->answer.terms.price)
        return act(
            referee, who,
            (Action){DO_BID,
                     .terms = {.by = who, .price = response->answer.terms.price, .price_known = true}});
    const bool passes = response->wish == WISH_PASS || response->wish == WISH_BID;
    if (passes && info->pass)
        return act(referee, who, (Action){info->pass, .terms.by = who});
    if ((passes && wait->optional) || (response->wish == WISH_WAIT && wait->may_yield))
        return pass_occasion(referee, occasion, set_of(who));
    return object(referee, NOTE("that is not open to {0} here", FACTION(who)));
}

static bool respond(Referee *referee, Faction speaker, const Response *response)
{
    const Waiting waiting = waiting_for_word(&referee->lookout, &referee->state);
    const Wait *wait = wait_for(&waiting, response);
    const SubjectKind kind = response->subject.kind;
    if (!speaks_for(referee, speaker, wait ? wait->who : response->subject.key.who))
        return false;
    if (response->wish == WISH_ASK)
        return object(referee, NOTE("`ask` withdraws a standing answer, and needs --standing"));
    if (kind == ABOUT_QUESTION || kind == ABOUT_PLAN)
        return take_answer(referee, &waiting, response);
    if (!wait)
        return object_as_closed(referee, &waiting, &response->subject);
    return kind == ABOUT_OCCASION ? take_occasion(referee, wait, response) : resume(referee);
}

/* Only for what was open when the word was given. */
static bool pass_all(Referee *referee, Faction speaker)
{
    const Waiting waiting = waiting_for_word(&referee->lookout, &referee->state);
    FactionSet passing = 0;
    size_t count = 0;
    for (const Wait *wait = waiting.items; wait && wait < waiting.items + waiting.count; wait++) {
        const Response pass = {wait->subject, WISH_PASS, .answer.word = REPLY_PASS};
        if (!wait->optional || (speaker && wait->who != speaker))
            continue;
        const Waiting still = count++ ? waiting_for_word(&referee->lookout, &referee->state) : waiting;
        if (wait->subject.kind == ABOUT_OCCASION && !occasion_info(wait->subject.occasion)->pass)
            passing |= set_of(wait->who);
        else if (wait_for(&still, &pass) && !respond(referee, speaker, &pass))
            return false;
    }
    if (passing)
        return pass_occasion(referee, waiting.items[0].subject.occasion, passing);
    referee->objection.stale = !count;
    return count ||
           object(referee, NOTE(speaker ? "{1} [1:has|have] nothing to pass on: the game waits for {0}"
                                        : "there is nothing to pass on: the game waits for {0}",
                                open_keys(referee, &waiting), FACTION(speaker)));
}

static bool can_stand(Referee *referee, const Response *response)
{
    const Subject *subject = &response->subject;
    if (!subject->key.who || subject->kind == ABOUT_PLAN || response->deed ||
        occasion_info(subject->occasion)->forced)
        return object(referee, NOTE("a standing answer is a faction's answer to a question, or `pass`, "
                                    "`take`, `wait` or the most to bid"));
    if (!is_playing(&referee->state.game.position, subject->key.who))
        return object(referee, NOTE("{0} [0:is|are] not in this game", FACTION(subject->key.who)));
    return response->wish != WISH_BID || referee->state.game.position.this_phase.auction_known ||
           object(referee, NOTE("a standing bid is for the card that is up, and none is"));
}

static bool leave_standing(Referee *referee, Faction speaker, const Response *response)
{
    GameState *state = &referee->state;
    const Faction who = response->subject.key.who;
    if (!can_stand(referee, response) || !speaks_for(referee, speaker, who))
        return false;
    set_standing(state, response, &referee->arena);
    Text words = {0};
    write_subject(&response->subject, &words);
    text_add_char(&words, '=');
    write_response(response, &words);
    LogEntry *entry =
        add_note(referee, privately(set_of(who), NOTE(response->wish == WISH_ASK
                                                          ? "{0} [0:is|are] to be asked again: `{1}`"
                                                          : "{0} [0:leaves|leave] a standing answer: `{1}`",
                                                      FACTION(who), kept_words(referee, &words))));
    tell_say(&entry->summary, EVERYONE & ~(set_of(who) | THE_MODERATOR), NOTE("a private entry"),
             &referee->arena);
    const Waiting waiting = waiting_for_word(&referee->lookout, &referee->state);
    Response open = *response;
    open.any_time = true;
    if (response->subject.kind == ABOUT_QUESTION && response->wish != WISH_ASK && wait_for(&waiting, &open)) {
        judge_in_game(state, action_in_hand(state), &referee->earlier);
        Lines summary = {0};
        tell_say(&summary, EVERYONE, NOTE("standing answers are taken"), &referee->arena);
        if (!carry_forward(referee, *action_in_hand(state), &referee->earlier, &summary))
            return false;
    }
    referee->verdict = VERDICT_LEGAL;
    return true;
}

bool obey(Referee *referee, const Order *order)
{
    const Position *position = &referee->state.game.position;
    if (order->speaker && position->players_known && !is_playing(position, order->speaker))
        return object(referee, NOTE("{0} [0:is|are] not in this game", FACTION(order->speaker)));
    if (order->passes && !pass_all(referee, order->speaker))
        return false;
    for (size_t i = 0; i < order->action_count; i++)
        if (!act(referee, order->speaker, order->actions[i]))
            return false;
    for (size_t i = 0; i < order->responses.count; i++)
        if (!(order->standing ? leave_standing : respond)(referee, order->speaker,
                                                          &order->responses.items[i]))
            return false;
    return go_on(referee);
}

#include "selfplay/match.h"

#include "analysis/options.h"
#include "base/memory.h"
#include "model/validate.h"
#include "rules/judge.h"
#include "selfplay/player/propose.h"

/* Set-up asks the most: one question for each card, where chance is asked. */
enum { MOST_QUESTIONS = 250, CLAIM_ODDS = 3, INVENTION_ODDS = 3 };

const Sampling USUAL_SAMPLING = {
    .round_trip = 20, .set_up_questions = 100, .rulings = 10, .unseeded = 20, .offers = 400};

static bool is_due(Match *match, int one_action_in, Property property)
{
    const bool due = !match->inspector.finding.found && one_in(&match->inspector.dice, one_action_in);
    match->tally->checked[property] += due;
    return due;
}

static void judge_attempt(Match *match, Attempt *attempt)
{
    const Case *proposal = &attempt->draft.proposal;
    judge(proposal, &proposal->readings, NULL, &attempt->outcome);
    match->tally->verdicts[attempt->outcome.verdict]++;
    if (attempt->outcome.verdict != VERDICT_LEGAL && is_due(match, 1, PROPERTY_STANDSTILL))
        check_standstill(&match->inspector, proposal, &attempt->outcome);
}

/* Where the options are only examples, an answer of the player's own is tried first. */
static void answer(Match *match, Dice *dice, Attempt *attempt)
{
    const Outcome *outcome = &attempt->outcome;
    const Pending *pending = &outcome->pending;
    /* The first option is seldom `pass`, and a bolder player reaches more of the rules. */
    const int pick = one_in(dice, 3) ? 0 : roll(dice, (int)pending->option_count);
    const Choice offered = {pending->key, pending->options[pick].answer};
    if (pending->open_ended && offered.key.who && one_in(dice, INVENTION_ODDS)) {
        const Player player = {dice, &match->table.position, offered.key.who};
        draft_answer(&attempt->draft, 0, &(Choice){offered.key, guess_answer(&player, offered.key.question)});
        judge_attempt(match, attempt);
        if (outcome->verdict == VERDICT_LEGAL || outcome->verdict == VERDICT_PENDING)
            return;
        draft_retract(&attempt->draft, 0);
    }
    draft_answer(&attempt->draft, 0, &offered);
    judge_attempt(match, attempt);
}

/* Answers questions until there is a verdict. */
static bool play_out(Match *match, Dice *dice, Attempt *attempt)
{
    Inspector *inspector = &match->inspector;
    const Outcome *outcome = &attempt->outcome;
    judge_attempt(match, attempt);
    for (int asked = 0; outcome->verdict == VERDICT_PENDING && !inspector->finding.found; asked++) {
        if (asked == MOST_QUESTIONS)
            return found(&inspector->finding, PROPERTY_PROGRESS, &attempt->draft.proposal,
                         "the questions never end");
        const bool dealing =
            attempt->draft.proposal.actions[0].kind == DO_SET_UP && outcome->pending.option_count;
        if (is_due(match, dealing ? match->sampling->set_up_questions : 1, PROPERTY_QUESTIONS) &&
            !check_question(inspector, &attempt->draft.proposal, outcome))
            return false;
        if (!dealing && is_due(match, 1, PROPERTY_SAME_GAME) &&
            !check_same_game(inspector, &attempt->draft.proposal, outcome))
            return false;
        answer(match, dice, attempt);
    }
    const Action *action = &attempt->draft.proposal.actions[0];
    for (size_t i = 0; i < action->choice_count && outcome->verdict == VERDICT_LEGAL; i++)
        match->tally->answered[action->choices[i].key.question]++;
    return outcome->verdict == VERDICT_LEGAL && !inspector->finding.found;
}

/* A seed's draws depend on the whole position, so only an unseeded case can be compared with a variation. */
static void inspect_unseeded(Match *match, const Case *seeded)
{
    Inspector *inspector = &match->inspector;
    Attempt *attempt = &match->unseeded;
    const Case *proposal = &attempt->draft.proposal;
    draft_begin(&attempt->draft, seeded);
    attempt->draft.proposal.seeded = false;
    play_out(match, &inspector->dice, attempt);
    if (attempt->outcome.verdict == VERDICT_ERROR)
        return;
    for (int i = 0; i < FACTS_OMITTED && is_due(match, 1, PROPERTY_OMISSION); i++)
        check_omission(inspector, proposal, &attempt->outcome, pick_fact(&inspector->dice, proposal));
    if (!is_due(match, 1, PROPERTY_SECRECY))
        return;
    const Faction viewer = (Faction)pick_listed(&inspector->dice, &proposal->position.players);
    report_judge(&match->report, proposal);
    report_restrict(&match->report, (Viewer){true, one_in(&inspector->dice, 4) ? NO_FACTION : viewer});
    check_secrecy(inspector, proposal, &match->report);
}

static void inspect_offers(Match *match, const Case *proposal)
{
    const Action *action = &proposal->actions[0];
    for (int i = 0; i < OPTION_KINDS; i++) {
        if (OPTION_KIND[i] != action->kind || !is_due(match, match->sampling->offers, PROPERTY_OFFERS))
            continue;
        Faction by = action->terms.by;
        while (!by || (action->kind == DO_BATTLE && !action->terms.plans_known[by]))
            by = (Faction)pick_listed(&match->inspector.dice, &proposal->position.players);
        Offers offers = gather_offers(proposal, by, action->kind);
        check_offers(&match->inspector, proposal, &offers);
        arena_free(&offers.arena);
    }
}

/* Tries each reaction that was passed up, and one that is never asked for, against the answers given. */
static void inspect_moot(Match *match, const Case *proposal, const Outcome *outcome)
{
    Inspector *inspector = &match->inspector;
    const Action *action = proposal->actions;
    const Player player = {&inspector->dice, &proposal->position, action->terms.by};
    Choice reaction;
    if (!action->choice_count || action->kind == DO_SET_UP)
        return;
    if (propose_claim(&player, action, outcome, &reaction) && reaction.answer.word != REPLY_PASS &&
        is_due(match, 1, PROPERTY_MOOT))
        check_moot(inspector, proposal, outcome, &reaction);
    for (size_t i = 0; i < action->choice_count; i++) {
        const QuestionInfo *info = question_info(action->choices[i].key.question);
        reaction =
            (Choice){action->choices[i].key, {.word = info->words_count ? info->words[0] : REPLY_PASS}};
        if (action->choices[i].answer.word == REPLY_PASS && reaction.answer.word != REPLY_PASS &&
            is_due(match, 1, PROPERTY_MOOT))
            check_moot(inspector, proposal, outcome, &reaction);
    }
}

static void inspect_legal(Match *match, const Case *proposal, const Outcome *outcome)
{
    Inspector *inspector = &match->inspector;
    const void *culprit = NULL;
    Diagnostic error;
    if (is_due(match, 1, PROPERTY_CONSERVATION) && check_conservation(inspector, proposal, outcome) &&
        !validate_position(&outcome->position, &culprit, &error))
        found(&inspector->finding, PROPERTY_CONSERVATION, proposal, "the position afterwards is refused: %s",
              error.cause);
    if (is_due(match, 1, PROPERTY_WARNINGS))
        check_no_warning(inspector, proposal, outcome);
    if (is_due(match, 1, PROPERTY_SPICE))
        check_spice(inspector, proposal, outcome);
    if (is_due(match, match->sampling->round_trip, PROPERTY_ROUND_TRIP))
        check_round_trip(inspector, proposal, outcome);
    inspect_moot(match, proposal, outcome);
    if (is_due(match, match->sampling->round_trip, PROPERTY_WORDING))
        check_wording(inspector, proposal, &proposal->actions[0]);
}

static void inspect(Match *match, const Attempt *attempt)
{
    if (is_due(match, 1, PROPERTY_SENTENCES))
        check_sentences(&match->inspector, &attempt->draft.proposal, &attempt->outcome);
    const Case *proposal = &attempt->draft.proposal;
    if (attempt->outcome.verdict == VERDICT_ERROR)
        return;
    if (attempt->outcome.verdict == VERDICT_LEGAL)
        inspect_legal(match, proposal, &attempt->outcome);
    if (is_due(match, match->sampling->rulings, PROPERTY_RULINGS)) {
        report_judge(&match->report, proposal);
        check_rulings(&match->inspector, &match->report);
    }
    if (!match->inspector.finding.found && one_in(&match->inspector.dice, match->sampling->unseeded))
        inspect_unseeded(match, proposal);
    inspect_offers(match, proposal);
}

static void count(Tally *tally, const Attempt *attempt)
{
    const Action *action = &attempt->draft.proposal.actions[0];
    const Outcome *outcome = &attempt->outcome;
    const Steps *steps = outcome->verdict == VERDICT_LEGAL ? &outcome->steps : &outcome->violations;
    for (size_t i = 0; i < steps->count; i++)
        for (int k = 0; k < SAY_RULES; k++)
            tally->cited[steps->items[i].say.rules[k]]++;
    if (outcome->verdict != VERDICT_LEGAL)
        return;
    tally->played[action->kind]++;
}

static bool play_with_claim(Match *match, const Action *action, bool legal_without)
{
    const Player player = {&match->dice, &match->table.position, action->terms.by};
    Choice claim;
    if (action->kind == DO_SET_UP || !one_in(&match->dice, action->kind == DO_PLAY ? 1 : CLAIM_ODDS) ||
        !propose_claim(&player, action, legal_without ? &match->plain.outcome : NULL, &claim))
        return false;
    draft_begin(&match->claimed.draft, &match->table);
    draft_answer(&match->claimed.draft, 0, &claim);
    return play_out(match, &match->dice, &match->claimed);
}

bool try_action(Match *match, Action action)
{
    if (match->inspector.finding.found)
        return false;
    match->table.actions = &action;
    match->table.action_count = 1;
    draft_begin(&match->plain.draft, &match->table);
    const bool legal = play_out(match, &match->dice, &match->plain);
    const Attempt *kept = play_with_claim(match, &action, legal) ? &match->claimed : &match->plain;
    match->table.actions = NULL;
    match->table.action_count = 0;
    count(match->tally, kept);
    inspect(match, kept);
    if (kept->outcome.verdict != VERDICT_LEGAL)
        return false;
    match->table.position = kept->outcome.position;
    return true;
}

Match *match_begin(uint64_t seed, const Sampling *sampling, Tally *tally)
{
    Match *match = memory_zeroed(sizeof *match);
    match->dice.state = hash_bytes(1, &seed, sizeof seed);
    match->inspector.dice.state = hash_bytes(2, &seed, sizeof seed);
    match->sampling = sampling;
    match->tally = tally;
    propose_table(&match->dice, &match->table);
    match->table.seeded = true;
    match->table.seed = seed;
    return match;
}

void match_free(Match *match)
{
    Attempt *attempts[] = {&match->plain, &match->claimed, &match->unseeded};
    for (size_t i = 0; i < COUNT_OF(attempts); i++) {
        draft_free(&attempts[i]->draft);
        outcome_free(&attempts[i]->outcome);
    }
    inspector_free(&match->inspector);
    report_free(&match->report);
    memory_free(match);
}

Finding play_game(uint64_t seed, const Sampling *sampling, Tally *tally)
{
    Match *match = match_begin(seed, sampling, tally);
    if (try_action(match, (Action){.kind = DO_SET_UP})) {
        play_turns(match);
    } else if (!match->inspector.finding.found) {
        found(&match->inspector.finding, PROPERTY_PROGRESS, &match->plain.draft.proposal,
              "the game cannot begin");
        found_in(&match->inspector.finding, &match->plain.outcome);
    }
    const Finding finding = match->inspector.finding;
    match->inspector.finding = (Finding){0};
    tally->games++;
    tally->games_won += match->table.position.winners.count > 0;
    tally->turns += match->table.position.turn;
    tally->failed[finding.property] += finding.found;
    match_free(match);
    return finding;
}

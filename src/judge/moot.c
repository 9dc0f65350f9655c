/* Whether an event made a claim moot: the action is judged again with that event left out. */
#include <string.h>

#include "base/guard.h"
#include "judge/ask.h"
#include "judge/state.h"

/* A draw may have hundreds of options, each with further questions behind it. */
enum { MOST_TRIALS = 200, MOST_ANSWERS_ADDED = 8 };

typedef struct Trial {
    Judgment j;
    Case proposal;
    Action action; /* its first choice is the claim */
    Outcome outcome;
    Arena arena;
    int left;
    bool ran;
    bool consulted[RULING_COUNT]; /* by any of its judgments */
} Trial;

static void release(void *trial)
{
    outcome_free(&((Trial *)trial)->outcome);
    arena_free(&((Trial *)trial)->arena);
}

/* Whether the claim is met, and allowed, for some answers to the questions that are then open. */
static bool meets_claim(Trial *trial, int added)
{
    trial->left--;
    trial->ran = true;
    run_actions(&trial->j);
    for (size_t i = 0; i < trial->outcome.consulted_count; i++)
        trial->consulted[trial->outcome.consulted[i]] = true;
    const ActionState *state = &trial->j.action;
    if (state->uses[0].used)
        return trial->outcome.verdict != VERDICT_ILLEGAL || state->last_used != 0;
    const Pending open = trial->outcome.pending;
    if (trial->outcome.verdict != VERDICT_PENDING || added == MOST_ANSWERS_ADDED)
        return false;
    const size_t size = open.option_count * sizeof(Option);
    const Option *options = memcpy(arena_take(&trial->arena, size), open.options, size);
    bool met = false;
    for (size_t i = 0; i < open.option_count && !met && trial->left > 0; i++) {
        trial->action.choices[trial->action.choice_count++] = (Choice){open.key, options[i].answer};
        met = meets_claim(trial, added + 1);
        trial->action.choice_count--;
    }
    return met;
}

/* A reaction, a draw or another faction's decision. What the table states was so all along. */
static bool is_event(const Judgment *j, size_t index, size_t claim)
{
    const Choice *choices = current_action(j)->choices, *choice = &choices[index];
    const QuestionInfo *info = question_info(choice->key.question);
    return index != claim && j->action.uses[index].used && choice->answer.word != REPLY_PASS &&
           info->asked_of != OUTSIDER_TABLE && (info->claim || choice->key.who != choices[claim].key.who);
}

/* What a trial takes back. */
typedef struct Undoing {
    size_t claim;
    size_t event;   /* the index of a choice; that of the claim for every reaction, and a seed's draws */
    Reply instead;  /* another answer for that event, in place of none */
    bool unmet_too; /* every reaction includes those that never came up */
} Undoing;

static bool is_undone(const Judgment *j, Undoing undoing, size_t index)
{
    if (undoing.event != undoing.claim)
        return index == undoing.event && !undoing.instead;
    return question_info(current_action(j)->choices[index].key.question)->claim &&
           (is_event(j, index, undoing.claim) || (undoing.unmet_too && !j->action.uses[index].used));
}

static bool is_met_without(Trial *trial, const Judgment *j, Undoing undoing)
{
    const Action *action = current_action(j);
    trial->action.choice_count = 1;
    for (size_t i = 0; i < action->choice_count; i++) {
        if (i == undoing.claim || is_undone(j, undoing, i))
            continue;
        Choice *kept = &trial->action.choices[trial->action.choice_count++];
        *kept = action->choices[i];
        if (i == undoing.event)
            kept->answer = (Answer){.word = undoing.instead};
    }
    trial->proposal.seeded = j->proposal->seeded && undoing.event != undoing.claim;
    trial->left = MOST_TRIALS;
    return meets_claim(trial, 0);
}

/* Nobody is asked for a claim such as Junction's price, so its other answers are tried here. */
static bool is_met_otherwise(Trial *trial, const Judgment *j, size_t claim, size_t event)
{
    const Choice *choice = &current_action(j)->choices[event];
    const QuestionInfo *info = question_info(choice->key.question);
    for (int i = 0; info->claim && i < info->words_count; i++)
        if (info->words[i] != choice->answer.word && info->words[i] != REPLY_PASS &&
            is_met_without(trial, j, (Undoing){claim, event, .instead = info->words[i]}))
            return true;
    return false;
}

static bool find_event(Trial *trial, const Judgment *j, size_t claim)
{
    const size_t count = current_action(j)->choice_count;
    bool any = j->proposal->seeded, unmet = false;
    for (size_t i = 0; i < count; i++) {
        unmet |= i != claim && !j->action.uses[i].used;
        if (!is_event(j, i, claim))
            continue;
        if (is_met_without(trial, j, (Undoing){claim, .event = i}) || is_met_otherwise(trial, j, claim, i))
            return true;
        any = true;
    }
    return any && (is_met_without(trial, j, (Undoing){claim, .event = claim}) ||
                   (unmet && is_met_without(trial, j, (Undoing){claim, claim, .unmet_too = true})));
}

/* Another reading could spoil the one trial that met the claim, or let any of those that failed meet it. */
static void take_over_rulings(Judgment *j, const Trial *trial, bool met)
{
    EACH_ID (ruling, VOCABULARY_RULING) {
        if (trial->consulted[ruling] && (!met || was_consulted(&trial->outcome, (Ruling)ruling)))
            note_consulted(j->out, (Ruling)ruling);
    }
}

bool was_made_moot(Judgment *j, const Choice *choice, Rule stopped)
{
    const Action *action = current_action(j);
    Trial *trial = arena_take(&j->out->arena, sizeof *trial);
    trial->action = *action;
    trial->action.choices =
        arena_take(&j->out->arena, (action->choice_count + MOST_ANSWERS_ADDED) * sizeof(Choice));
    trial->action.choices[0] = *choice;
    if (stopped)
        trial->action.choices[0].answer.terms.rules = (List){1, {stopped}};
    trial->proposal.position = *j->before;
    trial->proposal.actions = &trial->action;
    trial->proposal.action_count = 1;
    trial->proposal.pass = true;
    trial->proposal.seed = j->proposal->seed;
    trial->j = (Judgment){.proposal = &trial->proposal,
                          .readings = j->readings,
                          .out = &trial->outcome,
                          .rules = j->rules,
                          .is_trial = true};
    Guard guard;
    guard_begin(&guard, release, trial);
    const bool moot = find_event(trial, j, (size_t)(choice - action->choices));
    take_over_rulings(j, trial, moot);
    /* With other secrets, some trial might have met the claim. */
    j->out->turned_on_the_unseen |= !moot && trial->ran;
    guard_finish(&guard);
    return moot;
}

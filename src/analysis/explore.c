#include "analysis/explore.h"

#include "base/memory.h"
#include "rules/judge.h"

/* Bounds the recursion; no real case raises nearly so many questions. */
enum { MOST_QUESTIONS = 256 };

typedef struct Walk {
    Explorer *explorer;
    PathVisitor visit;
    void *context;
} Walk;

static bool follow(const Walk *walk, const Fork *last, Odds odds, int depth);

/* A fork for each option of the open question. They outlast the outcome, into which each is judged. */
static const Fork *forks_after(Explorer *explorer, const Fork *last)
{
    const Pending *open = &explorer->outcome.pending;
    const bool drawn = question_info(open->key.question)->asked_of == OUTSIDER_CHANCE;
    uint64_t tickets = 0;
    for (size_t i = 0; i < open->option_count; i++)
        tickets += (uint64_t)open->options[i].weight;
    Fork *forks = arena_take_unzeroed(&explorer->arena, open->option_count * sizeof *forks);
    for (size_t i = 0; i < open->option_count; i++) {
        const Odds share = open->open_ended ? (Odds){0} : (Odds){(uint64_t)open->options[i].weight, tickets};
        forks[i] = (Fork){.before = last,
                          .choice = {open->key, open->options[i].answer},
                          .action_index = explorer->outcome.action_index,
                          .first_action = explorer->draft.proposal.first_action,
                          .odds = drawn ? share : CERTAIN,
                          .drawn = drawn,
                          .open_ended = open->open_ended};
    }
    return forks;
}

static bool follow_options(const Walk *walk, const Fork *last, Odds odds, int depth)
{
    Explorer *explorer = walk->explorer;
    const size_t count = explorer->outcome.pending.option_count;
    const Fork *forks = forks_after(explorer, last);
    bool going = true;
    for (const Fork *fork = forks; going && fork < forks + count; fork++) {
        draft_answer(&explorer->draft, fork->action_index, &fork->choice);
        going = follow(walk, fork, odds_times(odds, fork->odds), depth + 1);
        draft_retract(&explorer->draft, fork->action_index);
    }
    return going;
}

/* No answer to the open action can alter those before it, so its paths start from what they left. */
static bool follow_from_open_action(const Walk *walk, const Fork *last, Odds odds, int depth)
{
    Explorer *explorer = walk->explorer;
    Case *proposal = &explorer->draft.proposal;
    if (explorer->leap)
        explorer->leap(&explorer->outcome, walk->context);
    Position *start = memory_resize(NULL, sizeof *start);
    *start = proposal->position;
    const size_t first_action = proposal->first_action;
    proposal->position = explorer->outcome.position;
    proposal->first_action = explorer->outcome.action_index;
    const bool going = follow_options(walk, last, odds, depth);
    proposal->position = *start;
    memory_free(start);
    proposal->first_action = first_action;
    return going;
}

static bool follow(const Walk *walk, const Fork *last, Odds odds, int depth)
{
    Explorer *explorer = walk->explorer;
    explorer->capped = explorer->limit && explorer->path_count == explorer->limit;
    if (explorer->capped)
        return false;
    const Case *proposal = &explorer->draft.proposal;
    const Outcome *outcome = &explorer->outcome;
    judge(proposal, &proposal->readings, NULL, &explorer->outcome);
    if (outcome->verdict == VERDICT_PENDING && outcome->pending.option_count && depth < MOST_QUESTIONS &&
        !is_hidden_from(explorer->viewer, &outcome->pending)) {
        const bool leaps = outcome->action_index > proposal->first_action && !outcome->order_guessed;
        return (leaps ? follow_from_open_action : follow_options)(walk, last, odds, depth);
    }
    explorer->path_count++;
    return walk->visit(&(Path){last, odds, &explorer->outcome}, walk->context);
}

void explore(Explorer *explorer, const Case *proposal, PathVisitor visit, void *context)
{
    arena_clear(&explorer->arena);
    explorer->path_count = 0;
    draft_begin(&explorer->draft, proposal);
    explorer->draft.proposal.asks_all = true;
    follow(&(Walk){explorer, visit, context}, NULL, CERTAIN, 0);
}

void explorer_free(Explorer *explorer)
{
    draft_free(&explorer->draft);
    outcome_free(&explorer->outcome);
    arena_free(&explorer->arena);
}

#include "analysis/explore.h"

#include "rules/judge.h"

/* Bounds the recursion; no real case raises nearly so many questions. */
enum { MOST_QUESTIONS = 256 };

typedef struct Walk {
    Explorer *explorer;
    PathVisitor visit;
    void *context;
} Walk;

static bool follow(const Walk *walk, const Fork *last, Odds odds, int depth);

/* The question is copied, since each answer is judged into the outcome that holds it. */
static Pending question_to_follow(Explorer *explorer)
{
    const Pending *open = &explorer->outcome.pending;
    Pending copy = *open;
    copy.options = arena_take(&explorer->arena, (open->option_count + 1) * sizeof(Option));
    for (size_t i = 0; i < open->option_count; i++)
        copy.options[i] = open->options[i];
    return copy;
}

static Odds odds_of_option(const Pending *question, size_t index)
{
    uint64_t tickets = 0;
    for (size_t i = 0; i < question->option_count; i++)
        tickets += (uint64_t)question->options[i].weight;
    return question->open_ended ? (Odds){0} : (Odds){(uint64_t)question->options[index].weight, tickets};
}

static bool follow_options(const Walk *walk, const Pending *question, const Fork *last, Odds odds, int depth)
{
    Explorer *explorer = walk->explorer;
    const size_t action_index = explorer->outcome.action_index;
    const bool drawn = question_info(question->key.question)->asked_of == OUTSIDER_CHANCE;
    bool going = true;
    for (size_t i = 0; going && i < question->option_count; i++) {
        Fork *fork = arena_take(&explorer->arena, sizeof *fork);
        *fork = (Fork){
            last, {question->key, question->options[i].answer}, action_index, drawn, question->open_ended};
        draft_answer(&explorer->draft, action_index, &fork->choice);
        going = follow(walk, fork, drawn ? odds_times(odds, odds_of_option(question, i)) : odds, depth + 1);
        draft_retract(&explorer->draft, action_index);
    }
    return going;
}

static bool follow(const Walk *walk, const Fork *last, Odds odds, int depth)
{
    Explorer *explorer = walk->explorer;
    explorer->capped = explorer->limit && explorer->path_count == explorer->limit;
    if (explorer->capped)
        return false;
    const Case *proposal = &explorer->draft.proposal;
    judge(proposal, &proposal->readings, NULL, &explorer->outcome);
    if (explorer->outcome.verdict == VERDICT_PENDING && depth < MOST_QUESTIONS &&
        !is_hidden_from(explorer->viewer, &explorer->outcome.pending)) {
        const Pending question = question_to_follow(explorer);
        if (question.option_count)
            return follow_options(walk, &question, last, odds, depth);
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

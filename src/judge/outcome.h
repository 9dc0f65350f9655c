/* What one judgment of a case found. */
#ifndef MENTAT_JUDGE_OUTCOME_H
#define MENTAT_JUDGE_OUTCOME_H

#include "base/arena.h"
#include "judge/premise.h"

/* Each has the value of its exit status. */
typedef enum Verdict { VERDICT_LEGAL, VERDICT_ILLEGAL, VERDICT_ERROR, VERDICT_PENDING } Verdict;

typedef struct Step {
    Say say;
    size_t action_index;
} Step;

typedef struct Steps {
    Step *items;
    size_t count;
} Steps;

typedef struct Assumption {
    Say say;
    size_t offset;   /* in a Position, of what was left out */
    Premise premise; /* zero unless it is one */
} Assumption;

/* A change to one pile of spice. */
typedef struct LedgerEntry {
    size_t offset; /* in a Position, of the pile */
    size_t steps;  /* how many there were by then: the last of them accounts for it */
    int amount;
} LedgerEntry;

/* What a choice was used for, so that a judgment under another reading puts it to the same use. */
typedef struct Binding {
    Faction about;       /* the entrant that it answered for */
    bool asked, unasked; /* of a draw: it answered a question; it named a card that nobody asked about */
} Binding;

typedef struct Option {
    Answer answer;
    int weight; /* in a draw, how many of the equally likely tickets are this one */
} Option;

typedef struct Pending {
    ChoiceKey key;
    Say say;
    Option *options;
    size_t option_count;
    bool open_ended; /* the options are examples, and other answers may be legal */
    bool secret;
    FactionSet plans; /* in place of a question: the sides of a live battle that are to make a plan */
} Pending;

/* A question that had no answer, and was passed because the case says so of all such. */
typedef struct Declined {
    ChoiceKey key;
    size_t action_index;
    bool in_last_action, secret;
    Say say;
} Declined;

typedef struct Fault {
    Say cause;
    const char *help;    /* may be NULL */
    const void *culprit; /* the member of the Case that is at fault, for the reader to locate */
} Fault;

enum { MOST_WAYS = 64, MOST_CHECKS = 32 };

/* What one side of a battle came to. */
typedef struct Total {
    Faction faction;
    int halves;
} Total;

/* Zero is ready for use; one outcome can be judged into many times. Release it with outcome_free(). */
typedef struct Outcome {
    Verdict verdict;
    Position position;         /* afterwards if legal; otherwise before the action at `action_index` */
    Result result;             /* of the last action judged */
    size_t action_index;       /* the last one judged */
    bool plans_revealed;       /* in that action */
    bool turned_on_the_unseen; /* that action named a draw, or left a claim that a secret might have made moot
                                */
    const Position *when_refused; /* as far as it had got; NULL if it had taken no step */
    bool order_guessed; /* for an earlier action, so that what comes later may yet call it into question */
    Total totals[2];    /* of that action, if it is a battle that came to a count */
    Steps steps, violations;
    Steps headlines; /* of a legal verdict: clauses that sum up each action, to be joined by semicolons */
    Assumption *assumptions;
    size_t assumption_count;
    LedgerEntry *ledger;
    size_t ledger_count;
    Pending pending;
    Fault fault;
    ChoiceKey *unused;
    size_t unused_count;
    Declined *declined;
    size_t declined_count;
    Choice *drawn; /* by the seed */
    size_t drawn_count;
    Ruling consulted[RULING_COUNT];
    size_t consulted_count;
    uint32_t checks_met[MOST_WAYS]; /* by each way of rules/common/ways.h: a bit for each check */
    FactionSet factions_missed;     /* looked for and taken to be absent, where `players` is left out */
    unsigned modules_missed;        /* the same for `modules`: a bit for each */
    Binding *bindings;              /* for each choice of each action in turn */
    Arena arena;                    /* holds all the arrays above */
} Outcome;

static inline bool was_consulted(const Outcome *outcome, Ruling ruling)
{
    return IDS_HAVE(outcome->consulted, outcome->consulted_count, ruling);
}

/* The same verdict, open question, result and position: what a player would call the same outcome. */
bool outcomes_agree(const Outcome *a, const Outcome *b);

/*
 * Both are final, agree, and give the same answer in the same words; and neither shows anybody a secret from
 * step `first` on, since that leaves no trace in the position.
 */
bool outcomes_tell_the_same(const Outcome *a, const Outcome *b, size_t first);

/* Both are final, and have the same violations or headlines to the byte. Padding may hide that they do. */
bool summaries_are_identical(const Outcome *a, const Outcome *b);

void outcome_free(Outcome *outcome);

/* `legal`, `illegal`, `error` or `pending`. */
const char *verdict_id(Verdict verdict);

#endif

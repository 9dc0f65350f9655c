/* Plays a range of seeds on several cores, and prints what was played and what was found. */
#include <argp.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "soak/summary.h"

enum { MOST_JOBS = 64 };

typedef struct Soak {
    long first, games, jobs;
    bool verbose;
    Sampling sampling;
    atomic_long started;
} Soak;

typedef struct Worker {
    pthread_t thread;
    Soak *soak;
    Tally tally;
    Finding finding; /* its first */
    long seed;       /* of that game */
} Worker;

static const struct argp_option OPTIONS[] = {
    {"first", 'f', "SEED", 0, "The first game's seed (1)", 0},
    {"games", 'g', "N", 0, "How many games to play (100)", 0},
    {"jobs", 'j', "N", 0, "How many to play at once (1)", 0},
    {"thorough", 't', NULL, 0, "Sample nothing: check every property on every action", 0},
    {"secrets", 's', "N", 0, "Check views and omitted facts on one action in N (20)", 0},
    {"verbose", 'v', NULL, 0, "List the rules never cited and the questions never answered", 0},
    {0},
};

static long positive(const char *word, long most, const struct argp_state *state)
{
    char *end = NULL;
    const long number = strtol(word, &end, 10);
    if (*end || number < 1 || number > most)
        argp_error(state, "`%s` is not a number from 1 to %ld", word, most);
    return number;
}

static error_t take_option(int key, char *word, struct argp_state *state)
{
    Soak *soak = state->input;
    if (key == 'f')
        soak->first = positive(word, INT32_MAX, state);
    else if (key == 'g')
        soak->games = positive(word, INT32_MAX, state);
    else if (key == 'j')
        soak->jobs = positive(word, MOST_JOBS, state);
    else if (key == 't')
        soak->sampling = (Sampling){1, 1, 1, 1, 1};
    else if (key == 's')
        soak->sampling.unseeded = (int)positive(word, INT32_MAX, state);
    else if (key == 'v')
        soak->verbose = true;
    else
        return ARGP_ERR_UNKNOWN;
    return 0;
}

static void *work(void *context)
{
    Worker *worker = context;
    Soak *soak = worker->soak;
    for (long game; (game = soak->started++) < soak->games;) {
        const long seed = soak->first + game;
        Finding finding = play_game((uint64_t)seed, &soak->sampling, &worker->tally);
        if (finding.found)
            printf("seed %ld: %s: %s\n", seed, PROPERTY_NAME[finding.property], text_chars(&finding.what));
        if (finding.found && !worker->finding.found) {
            worker->finding = finding;
            worker->seed = seed;
        } else {
            finding_free(&finding);
        }
    }
    return NULL;
}

/* Gives whether every game was clean. */
static bool report(const Soak *soak, Worker *workers)
{
    Tally total = {0};
    const Worker *first = NULL;
    for (const Worker *worker = workers; worker < workers + soak->jobs; worker++) {
        tally_add(&total, &worker->tally);
        if (worker->finding.found && (!first || worker->seed < first->seed))
            first = worker;
    }
    print_summary(&total, &soak->sampling, soak->verbose);
    if (first)
        printf("\nThe first failure, in the game of seed %ld:\n---\n%s", first->seed,
               text_chars(&first->finding.example));
    for (long i = 0; i < soak->jobs; i++)
        finding_free(&workers[i].finding);
    return !first;
}

int main(int argc, char **argv)
{
    Soak soak = {.first = 1, .games = 100, .jobs = 1, .sampling = USUAL_SAMPLING};
    const struct argp parser = {OPTIONS, take_option,
                                .doc = "Play random games of Dune, and check the judge."};
    argp_parse(&parser, argc, argv, 0, NULL, &soak);
    setvbuf(stdout, NULL, _IOLBF, 0);
    Worker *workers = memory_zeroed((size_t)soak.jobs * sizeof *workers);
    for (long i = 0; i < soak.jobs; i++) {
        workers[i].soak = &soak;
        if (pthread_create(&workers[i].thread, NULL, work, &workers[i]) != 0) {
            fputs("soak: cannot start a thread; try fewer --jobs\n", stderr);
            exit(2);
        }
    }
    for (long i = 0; i < soak.jobs; i++)
        pthread_join(workers[i].thread, NULL);
    const bool clean = report(&soak, workers);
    memory_free(workers);
    return !clean;
}

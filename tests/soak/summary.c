#include "soak/summary.h"

#include <stdio.h>
#include <string.h>

#include "selfplay/checks/checks.h"

void tally_add(Tally *total, const Tally *more)
{
    long sums[sizeof(Tally) / sizeof(long)], terms[sizeof(Tally) / sizeof(long)];
    memcpy(sums, total, sizeof sums);
    memcpy(terms, more, sizeof terms);
    for (size_t i = 0; i < sizeof(Tally) / sizeof(long); i++)
        sums[i] += terms[i];
    memcpy(total, sums, sizeof sums);
}

static void print_reach(const char *what, Vocabulary vocabulary, const long *counts, bool list_missed)
{
    size_t reached = 0;
    EACH_ID (id, vocabulary) {
        reached += counts[id] > 0;
    }
    const size_t all = VOCABULARY_TABLE[vocabulary].count - 1;
    printf("%s: %zu of %zu%s", what, reached, all, list_missed && reached < all ? "; not" : "");
    EACH_ID (id, vocabulary) {
        if (list_missed && !counts[id])
            printf(" %s", id_text(vocabulary, id));
    }
    putchar('\n');
}

static void print_actions(const Tally *tally)
{
    long actions = 0;
    EACH_ID (kind, VOCABULARY_ACTION_KIND) {
        actions += tally->played[kind];
    }
    printf("actions played: %ld", actions);
    EACH_ID (kind, VOCABULARY_ACTION_KIND) {
        printf("%s%s %ld", kind % 6 == 1 ? "\n  " : ", ", id_text(VOCABULARY_ACTION_KIND, kind),
               tally->played[kind]);
    }
    putchar('\n');
}

static void print_checks(const Tally *tally, const Sampling *sampling)
{
    printf("%-14s %12s %8s\n", "property", "checked", "failed");
    for (int property = 0; property < PROPERTY_COUNT; property++)
        printf("%-14s %12ld %8ld\n", PROPERTY_NAME[property], tally->checked[property],
               tally->failed[property]);
    printf("sampled: round-trip 1 in %d legal actions; questions of set-up 1 in %d;\n"
           "  rulings 1 in %d actions tried; omission (%d facts) and view 1 in %d actions tried;\n"
           "  options (%d offered, %d others) 1 in %d shipments, moves, revivals and battles tried\n",
           sampling->round_trip, sampling->set_up_questions, sampling->rulings, FACTS_OMITTED,
           sampling->unseeded, OFFERS_SAMPLED, OFFERS_SAMPLED, sampling->offers);
}

void print_summary(const Tally *tally, const Sampling *sampling, bool verbose)
{
    const long *verdicts = tally->verdicts;
    printf("games: %ld, of which %ld were played to a win, in %ld turns\n", tally->games, tally->games_won,
           tally->turns);
    print_actions(tally);
    printf("verdicts: %ld legal, %ld illegal, %ld pending, %ld errors (proposals with terms that make no "
           "sense)\n",
           verdicts[VERDICT_LEGAL], verdicts[VERDICT_ILLEGAL], verdicts[VERDICT_PENDING],
           verdicts[VERDICT_ERROR]);
    print_reach("rules cited", VOCABULARY_RULE, tally->cited, verbose);
    print_reach("questions answered", VOCABULARY_QUESTION, tally->answered, verbose);
    print_checks(tally, sampling);
}

#include "analysis/explore/odds.h"

static uint64_t common_factor(uint64_t a, uint64_t b)
{
    while (b) {
        const uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static Odds lowest_terms(Odds odds)
{
    const uint64_t factor = common_factor(odds.chances, odds.out_of);
    return odds.out_of && factor ? (Odds){odds.chances / factor, odds.out_of / factor} : (Odds){0};
}

Odds odds_times(Odds a, Odds b)
{
    Odds product;
    if (__builtin_mul_overflow(a.chances, b.chances, &product.chances) ||
        __builtin_mul_overflow(a.out_of, b.out_of, &product.out_of))
        return (Odds){0};
    return lowest_terms(product);
}

Odds odds_plus(Odds a, Odds b)
{
    if (!odds_known(a) || !odds_known(b))
        return (Odds){0};
    const uint64_t factor = common_factor(a.out_of, b.out_of);
    Odds sum;
    if (__builtin_mul_overflow(a.out_of / factor, b.out_of, &sum.out_of) ||
        __builtin_add_overflow(a.chances * (b.out_of / factor), b.chances * (a.out_of / factor),
                               &sum.chances))
        return (Odds){0};
    return lowest_terms(sum);
}

#ifndef MENTAT_TESTS_BENCH_CPU_TIME_H
#define MENTAT_TESTS_BENCH_CPU_TIME_H

#include <time.h>

static inline double cpu_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

#endif

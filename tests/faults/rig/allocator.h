/* Stands in for malloc() throughout a process, its libraries included, and fails on request. */
#ifndef MENTAT_TESTS_FAULTS_RIG_ALLOCATOR_H
#define MENTAT_TESTS_FAULTS_RIG_ALLOCATOR_H

typedef struct Allocator {
    long requests; /* so far */
    long doomed;   /* the request that fails, from 1; 0 for none */
    long live;     /* blocks not yet freed */
} Allocator;

/* Volatile, as a compiler takes it that malloc() changes no variable. */
extern volatile Allocator allocator;

#endif

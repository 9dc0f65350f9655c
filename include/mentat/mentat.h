/*
 * libmentat: a rules judge for the board game Dune. Cases go in as YAML or JSON text, and verdicts come out
 * as the JSON that `mentat judge --json` prints.
 *
 *     char *verdicts;
 *     MentatStatus status = mentat_judge(text, strlen(text), NULL, &verdicts);
 *     if (status != MENTAT_OUT_OF_MEMORY)
 *         fputs(verdicts, stdout);
 *     mentat_free(verdicts);
 *
 * It reads no file and no environment variable, prints nothing, and never ends the program. Threads may call
 * it at once. It uses jansson with whatever allocator the program has given it, and never changes that.
 */
#ifndef MENTAT_MENTAT_H
#define MENTAT_MENTAT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The first four are the exit statuses of `mentat judge`. */
typedef enum MentatStatus {
    MENTAT_LEGAL = 0,
    MENTAT_ILLEGAL = 1,
    MENTAT_ERROR = 2,
    MENTAT_PENDING = 3,
    MENTAT_OUT_OF_MEMORY = -1
} MentatStatus;

/* Zero is every default. The strings are borrowed for the length of the call. */
typedef struct MentatOptions {
    const char *name; /* what an error calls the text, in place of a file's name */
    const char *view; /* "public" or a faction: show only what that viewer may know */
    bool pass;        /* decline every optional reaction that has no answer */
    bool seeded;      /* make the random draws that have no answer, from `seed` */
    uint64_t seed;
} MentatOptions;

/*
 * Judges each case in the `length` bytes of `text`, which is only borrowed. `options` may be NULL.
 *
 * `*verdicts` gets one line of JSON a case, as a string that the caller frees with mentat_free(). Bad input
 * is an `error` verdict there. The status is the highest among the cases, and MENTAT_ERROR outranks them all.
 * If memory runs out, the status says so and `*verdicts` is NULL: never a part of the answer.
 */
MentatStatus mentat_judge(const char *text, size_t length, const MentatOptions *options, char **verdicts);

/* Accepts NULL. */
void mentat_free(char *verdicts);

/* Such as "1.0.0". Borrowed, and valid for ever. */
const char *mentat_version(void);

#ifdef __cplusplus
}
#endif

#endif

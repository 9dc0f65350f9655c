/* Judges standard input through libmentat, failing each allocation in turn. Prints whatever goes wrong. */
#include <mentat/mentat.h>
#include <stdio.h>
#include <string.h>

#include "allocator.h"

static char text[1 << 16];

/* NULL if nothing is. */
static const char *what_is_wrong(long doomed, MentatStatus right_status, const char *right)
{
    const long live = allocator.live;
    char *verdicts = NULL;
    allocator.requests = 0;
    allocator.doomed = doomed;
    const MentatStatus status = mentat_judge(text, strlen(text), NULL, &verdicts);
    allocator.doomed = 0;
    const bool whole = verdicts ? status == right_status && strcmp(verdicts, right) == 0
                                : status == MENTAT_OUT_OF_MEMORY && doomed;
    mentat_free(verdicts);
    if (!whole)
        return "a wrong answer";
    return allocator.live == live ? NULL : "a leak";
}

int main(void)
{
    char *right = NULL;
    if (fread(text, 1, sizeof text - 1, stdin) == 0)
        return 1;
    allocator.requests = 0;
    const MentatStatus status = mentat_judge(text, strlen(text), NULL, &right);
    const long total = allocator.requests;
    int faults = 0;
    /* It ends with none failed, to show that the library has recovered. */
    for (long doomed = total; doomed >= 0; doomed--) {
        const char *wrong = what_is_wrong(doomed, status, right);
        if (wrong)
            faults += printf("%s when allocation %ld of %ld fails\n", wrong, doomed, total) > 0;
    }
    mentat_free(right);
    return faults > 0 || total == 0;
}

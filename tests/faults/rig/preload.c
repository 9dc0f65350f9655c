/*
 * For LD_PRELOAD. Fails the allocation that RIG_FAIL numbers. At exit, writes to the file RIG_REPORT how many
 * were asked for and the peak of resident memory in KiB.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "allocator.h"

__attribute__((constructor)) static void begin(void)
{
    const char *doomed = getenv("RIG_FAIL");
    allocator.doomed = doomed ? strtol(doomed, NULL, 10) : 0;
}

/* getrusage() would count the parent's memory from before the exec. */
static long peak_kib(void)
{
    static const char LABEL[] = "VmHWM:";
    FILE *status = fopen("/proc/self/status", "r");
    long peak = 0;
    for (char line[256]; status && fgets(line, sizeof line, status);)
        if (strncmp(line, LABEL, strlen(LABEL)) == 0)
            peak = strtol(line + strlen(LABEL), NULL, 10);
    if (status)
        fclose(status);
    return peak;
}

__attribute__((destructor)) static void end(void)
{
    const long requests = allocator.requests;
    const char *path = getenv("RIG_REPORT");
    FILE *report = path ? fopen(path, "w") : NULL;
    if (!report)
        return;
    fprintf(report, "%ld %ld\n", requests, peak_kib());
    fclose(report);
}

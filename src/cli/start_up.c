/* Most of a short run is page faults. Asking for the first pages of the heap and stack at once is cheaper. */
#include <malloc.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#if defined(__GLIBC__) && defined(MADV_POPULATE_WRITE)

/* About what one judgment touches. */
enum { HEAP_BYTES = 256 * 1024, STACK_BYTES = 96 * 1024, HEAP_STEP = 1024 * 1024 };

/* Only a hint: where it fails, the pages come one at a time. */
static void populate(char *start, size_t size)
{
    const size_t into_page = (uintptr_t)start % (size_t)getpagesize();
    madvise(start - into_page, size, MADV_POPULATE_WRITE);
}

__attribute__((constructor)) static void prepare_memory(void)
{
    /* What one case frees is kept for the next, rather than returned and faulted in again. */
    mallopt(M_TOP_PAD, HEAP_STEP);
    mallopt(M_TRIM_THRESHOLD, 4 * HEAP_STEP);
    mallopt(M_MMAP_THRESHOLD, HEAP_STEP / 4);
    char *first = malloc(1);
    if (first)
        populate(first, HEAP_BYTES);
    free(first);
    populate((char *)__builtin_frame_address(0) - STACK_BYTES, STACK_BYTES);
}

#endif

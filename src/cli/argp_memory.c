/* When memory runs out, argp_parse() fails without a word. The linker sends every call through here. */
#include <argp.h>
#include <errno.h>

#include "base/memory.h"

typedef error_t Parse(const struct argp *syntax, int argc, char **argv, unsigned flags, int *end,
                      void *input);

Parse parse_unchecked __asm__("__real_argp_parse");
Parse parse_checked __asm__("__wrap_argp_parse");

error_t parse_checked(const struct argp *syntax, int argc, char **argv, unsigned flags, int *end, void *input)
{
    const error_t failure = parse_unchecked(syntax, argc, argv, flags, end, input);
    if (failure == ENOMEM)
        memory_exhausted();
    return failure;
}

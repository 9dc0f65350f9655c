#include "output/markup/colour.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool wants_colour(int descriptor)
{
    const char *forbidden = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return !(forbidden && *forbidden) && !(terminal && strcmp(terminal, "dumb") == 0) && isatty(descriptor);
}

void set_ink(Text *out, bool colour, Ink ink)
{
    static const char *const CODES[] = {
        [INK_PLAIN] = "\033[0m",    [INK_BOLD] = "\033[1m",   [INK_FAINT] = "\033[2m",
        [INK_GREEN] = "\033[1;32m", [INK_RED] = "\033[1;31m", [INK_YELLOW] = "\033[1;33m",
        [INK_BLUE] = "\033[1;34m",
    };
    if (colour)
        text_add(out, CODES[ink]);
}

void add_inked(Text *out, bool colour, Ink ink, const char *words)
{
    set_ink(out, colour && ink, ink);
    text_add(out, words);
    set_ink(out, colour && ink, INK_PLAIN);
}

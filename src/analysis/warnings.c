#include "analysis/warnings.h"

#include "analysis/warnings/checks.h"

void add_warning(Warnings *warnings, const Say *warning)
{
    *ARENA_APPEND(&warnings->arena, warnings->items, warnings->count) = *warning;
}

Warnings find_warnings(const Position *position, const Readings *readings, Viewer viewer)
{
    Position seen = *position;
    if (viewer.limited)
        redact_position(&seen, viewer);
    keep_readings(readings, &seen);
    Warnings warnings = {0};
    warn_of_game(&seen, &warnings);
    warn_of_board(&seen, &warnings);
    warn_of_holdings(&seen, &warnings);
    return warnings;
}

void warnings_free(Warnings *warnings)
{
    arena_free(&warnings->arena);
}

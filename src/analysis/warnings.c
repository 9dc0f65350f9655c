#include "analysis/warnings.h"

#include "analysis/warnings/checks.h"

void add_warning(Warnings *warnings, const Say *warning)
{
    *ARENA_APPEND(&warnings->arena, warnings->items, warnings->count) = *warning;
}

static Warnings warnings_of(const Position *position, const Readings *readings)
{
    Warnings warnings = {0};
    warn_of_game(position, readings, &warnings);
    warn_of_board(position, &warnings);
    warn_of_holdings(position, &warnings);
    return warnings;
}

Warnings find_warnings(const Position *position, const Readings *readings, Viewer viewer)
{
    if (!viewer.limited)
        return warnings_of(position, readings);
    Position seen = *position;
    redact_position(&seen, viewer);
    return warnings_of(&seen, readings);
}

void warnings_free(Warnings *warnings)
{
    arena_free(&warnings->arena);
}

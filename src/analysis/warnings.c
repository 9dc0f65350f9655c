#include "analysis/warnings.h"

#include "analysis/warnings/checks.h"

void add_warning(Warnings *warnings, const Say *warning)
{
    *ARENA_APPEND(&warnings->arena, warnings->items, warnings->count) = *warning;
}

static Warnings warnings_of(const Position *position)
{
    Warnings warnings = {0};
    warn_of_game(position, &warnings);
    warn_of_board(position, &warnings);
    warn_of_holdings(position, &warnings);
    return warnings;
}

static Warnings warnings_as_seen(const Position *position, Viewer viewer)
{
    Position seen = *position;
    redact_position(&seen, viewer);
    return warnings_of(&seen);
}

Warnings find_warnings(const Position *position, Viewer viewer)
{
    return viewer.limited ? warnings_as_seen(position, viewer) : warnings_of(position);
}

void warnings_free(Warnings *warnings)
{
    arena_free(&warnings->arena);
}

"""Checks the direction of the includes under a source folder, as docs/architecture.md gives it."""

import re
import sys
from pathlib import Path

# A folder includes itself and those of a lower rank.
RANKS = {
    "base": 0,
    "generate": 1,
    "model": 1,
    "judge": 2,
    "talk": 2,
    "rules": 3,
    "analysis": 4,
    "input": 5,
    "output": 5,
    "game": 6,
    "cli": 7,
    "library": 7,
}
GENERATED_OR_PUBLIC = ("catalogue/", "examples.inc", "mentat/")
OWNERS = ("rules/factions/", "rules/modules/", "rules/cards/", "rules/variant/")
GROUNDWORK = ("rules/common/", "rules/queries.h", "rules/rules.h")
INCLUDE = re.compile(r'\s*#\s*include\s*(["<])([^">]+)')


def top_of(path: str) -> str:
    return path.split("/")[0]


def is_private(header: str) -> bool:
    return header.startswith(OWNERS) or header == "judge/state.h"


def objection(source: str, header: str) -> str | None:
    """Why `source` may not include `header`, if it may not."""
    here, there = top_of(source), top_of(header)
    if there not in RANKS or ".." in header:
        return "name a header by its path from src/, in a folder that has a rank"
    if here not in RANKS:
        return f"{here}/ needs a rank in {Path(__file__).name}"
    if here != there and (RANKS[there] >= RANKS[here] or there == "generate"):
        return f"{there}/ does not lie below {here}/"
    if is_private(header) and Path(header).parent != Path(source).parent:
        return "that header is private to its folder"
    if source.startswith(GROUNDWORK) and there == "rules" and not header.startswith(GROUNDWORK):
        return "what every window uses includes no window"
    return None


def faults(root: Path) -> list[str]:
    found = []
    for path in sorted(root.rglob("*.[ch]")):
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            include = INCLUDE.match(line)
            if not include or include[2].startswith(GENERATED_OR_PUBLIC):
                continue
            if include[1] == "<" and top_of(include[2]) not in RANKS:
                continue
            why = objection(path.relative_to(root).as_posix(), include[2])
            if why:
                found.append(f"{path}:{number}: error: includes {include[2]}: {why}")
    return found


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1]))) or 0)

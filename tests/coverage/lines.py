"""Reports the line coverage of a folder of C sources from the counts that a gcov build has left."""

import argparse
import json
import subprocess
import sys
from pathlib import Path

WORST_SHOWN = 10

Reached = dict[int, bool]  # by line number


def read_counts(objects: Path, folder: Path) -> dict[Path, Reached]:
    """Starts from the sources, so that a file never run counts in full and a deleted one not at all."""
    compiled = [str(objects / source.with_suffix(".o")) for source in sorted(folder.rglob("*.c"))]
    gcov = subprocess.run(["gcov", "--json-format", "--stdout", *compiled], capture_output=True, text=True)
    if gcov.returncode != 0:
        sys.exit(f"gcov failed:\n{gcov.stderr}")
    files: dict[Path, Reached] = {}
    for report in gcov.stdout.splitlines():
        for file in json.loads(report)["files"]:
            path = Path(file["file"])
            if not path.is_relative_to(folder):
                continue
            for line in file["lines"]:
                reached = files.setdefault(path, {})
                number = line["line_number"]
                reached[number] = reached.get(number, False) or line["count"] > 0
    return files


def missed_lines(reached: Reached) -> list[int]:
    return sorted(number for number, was_reached in reached.items() if not was_reached)


def print_missed(files: dict[Path, Reached]) -> None:
    for path, reached in sorted(files.items()):
        text = path.read_text().splitlines()
        for number in missed_lines(reached):
            print(f"{path}:{number}: {text[number - 1].strip()}")


def print_worst(files: dict[Path, Reached]) -> None:
    ranked = sorted(files, key=lambda path: (-len(missed_lines(files[path])), path))
    for path in ranked[:WORST_SHOWN]:
        if missed := len(missed_lines(files[path])):
            print(f"  {missed:4} of {len(files[path]):3} lines missed in {path}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("objects", type=Path, help="the objects folder of the gcov build")
    parser.add_argument("folder", type=Path, help="the sources to report on")
    parser.add_argument("--floor", type=float, required=True, help="fail under this percentage")
    parser.add_argument("--missed", action="store_true", help="list every line that was not reached")
    arguments = parser.parse_args()

    files = read_counts(arguments.objects, arguments.folder)
    total = sum(len(reached) for reached in files.values())
    if total == 0:
        sys.exit(f"{arguments.objects} holds no counts for {arguments.folder}")
    hit = sum(sum(reached.values()) for reached in files.values())
    if arguments.missed:
        print_missed(files)
    print_worst(files)
    print(f"{arguments.folder}: {hit} of {total} lines reached, {100 * hit / total:.2f}%")
    if 100 * hit < arguments.floor * total:
        print(f"That is under {arguments.floor:g}%. `make coverage MISSED=1` lists the lines.", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())

#!/usr/bin/python3
"""Run the examples of Markdown pages, and compare what they print.

    run_examples.py PAGE...

A block marked `console` holds commands, each after `$ ` and followed by its output, in which a line of `...`
stands for any lines. A block marked `yaml NAME` is saved as that file first. Each page runs in a folder of its
own, with $MENTAT on the path as `mentat` and the project's positions at hand.
"""
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator

BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*[\\|]\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def matches(expected: str, printed: str) -> bool:
    pattern = "".join(r"(?:.*\n)*?" if line.strip() == "..." else re.escape(line) + "\n"
                      for line in expected.splitlines())
    return re.fullmatch(pattern, printed) is not None


def run(command: str, folder: Path) -> str:
    environment = {"PATH": f"{folder / 'bin'}:{os.environ['PATH']}", "LC_ALL": "C.UTF-8"}
    return subprocess.run(["bash", "-c", command], cwd=folder, env=environment, text=True, encoding="utf-8",
                          stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          timeout=120).stdout


def results(page: Path, folder: Path) -> Iterator[tuple[str, str, bool]]:
    (folder / "bin").mkdir()
    (folder / "bin" / "mentat").symlink_to(Path(os.environ["MENTAT"]).resolve())
    (folder / "positions").symlink_to(Path("positions").resolve())
    for kind, name, body in BLOCK.findall(page.read_text(encoding="utf-8")):
        if name:
            (folder / name).write_text(body, encoding="utf-8")
        for command, expected in COMMAND.findall(body) if kind == "console" else []:
            printed = run(command, folder)
            yield command, printed, matches(expected, printed)


def main(pages: list[str]) -> int:
    passed = failed = 0
    for page in pages:
        with tempfile.TemporaryDirectory() as folder:
            for command, printed, holds in results(Path(page), Path(folder)):
                passed, failed = passed + holds, failed + (not holds)
                if not holds:
                    print(f"{page}: this prints something else\n$ {command}\n{printed}")
    print(f"examples: {passed} passed, {failed} failed")
    return 0 if passed and not failed else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

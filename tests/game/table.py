"""A game's file, as a bot reaches it: through the commands of `mentat game` alone."""

import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

Json = dict[str, Any]


class Finding(Exception):
    """Something that a game on record must never do."""


def mentat(*words: str, given: str = "") -> subprocess.CompletedProcess[str]:
    done = subprocess.run([os.environ["MENTAT"], *words], input=given, capture_output=True, text=True,
                          encoding="utf-8", check=False, env={})
    if done.returncode not in (0, 1, 2, 3) or "Sanitizer" in done.stderr or "runtime error" in done.stderr:
        raise Finding(f"{words} ended with {done.returncode}: {done.stderr}")
    return done


class Table:
    def __init__(self, path: Path) -> None:
        self.path = path

    def run(self, command: str, *words: str) -> subprocess.CompletedProcess[str]:
        return mentat("game", command, str(self.path), *words)

    def ask(self, command: str, *words: str) -> Json:
        reply: Json = json.loads(self.run(command, *words, "--json").stdout)
        return reply

    def options(self, who: str, kind: str) -> list[Json]:
        listed = mentat("options", str(self.path), f"by={who}", kind, "--view", who, "--json")
        found: list[Json] = json.loads(listed.stdout)[kind]
        return found

    def position(self) -> Json:
        shown: Json = json.loads(mentat("show", str(self.path), "--json").stdout)
        return shown

    def twin(self) -> "Table":
        return Table(Path(shutil.copy(self.path, self.path.with_suffix(".twin"))))

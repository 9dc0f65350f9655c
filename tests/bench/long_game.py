"""Long games for the benchmark, played through `mentat game`."""

import json
import random
import re
import subprocess
from pathlib import Path
from typing import Any

FACTIONS = ["atreides", "bene-gesserit", "emperor", "fremen", "guild", "harkonnen"]


def game(mentat: Path, *words: str | Path) -> Any:
    return json.loads(subprocess.run([mentat, "game", *words, "--json"], capture_output=True, check=False).stdout)


def play(mentat: Path, path: Path, entries: int, seed: int) -> None:
    """Random options of six Advanced players, up to that many entries and then to the start of a turn to ship."""
    dice = random.Random(seed)
    path.unlink(missing_ok=True)
    status = game(mentat, "start", path, *FACTIONS, "--advanced", "--seed", str(seed), "--set", "last_turn=99")
    while True:
        if not status["waiting"]:
            status = game(mentat, "undo", path, "20")
        wait = status["waiting"][0]
        if status["entry"] >= entries and wait["key"].endswith(".movement") and "ship" in wait["options"][0]:
            return
        status = game(mentat, "answer", path, f"{wait['key']}={dice.choice(wait['options'])}")


def lengthen(source: Path, path: Path, times: int) -> None:
    """The same history over and over: playing it out would take minutes, and no command judges it."""
    head, *entries = source.read_text(encoding="utf-8").removesuffix("...\n").split("\n---\nentry: ")
    bodies = [entry.rstrip("\n").partition("\n")[2] for entry in entries] * times
    head = re.sub(r"(?m)^  entries: \d+", f"  entries: {len(bodies)}", head)
    history = "".join(f"\n---\nentry: {number}\n{body}" for number, body in enumerate(bodies, 1))
    path.write_text(f"{head}{history}\n...\n", encoding="utf-8")


def commands(mentat: Path, path: Path) -> dict[str, list[str]]:
    """What is timed, without the file."""
    wait = game(mentat, "status", path)["waiting"][0]
    return {
        "status": ["status"],
        "do": ["do", wait["labels"][0]],
        "undo": ["undo"],
        "log": ["log"],
        "log --json": ["log", "--json"],
        "case of entry 2": ["log", "--entry", "2", "--format", "case"],
    }

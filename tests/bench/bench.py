"""Measures mentat beside its floors, and fails if a ratio is over its budget.

Usage: bench.py BUILD_FOLDER ROUNDS
"""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

import long_game
import yaml

Json = dict[str, Any]

STREAM_LENGTH = 2000
STARTS_A_ROUND = 40
PENDING = 3
MOST_MEGABYTES = 64


@dataclass
class Contest:
    name: str
    budget: float
    rounds: int
    subject: Callable[[], float]
    floor: Callable[[], float]


def cpu_seconds(*command: str | Path) -> float:
    """The user and system time of one whole process, which must succeed or leave a question open."""
    quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    _, status, usage = os.wait4(os.posix_spawn(command[0], command, {}, file_actions=quiet), 0)
    if os.waitstatus_to_exitcode(status) not in (0, PENDING):
        sys.exit(f"failed: {' '.join(map(str, command[:4]))}")
    return usage.ru_utime + usage.ru_stime


def printed_number(*command: str | Path) -> float:
    return float(subprocess.run(command, capture_output=True, check=True).stdout)


def whole_board_cases(mentat: Path) -> Iterator[tuple[Json, Json]]:
    """Each action of each recorded game, in the whole position that it was played in, and its verdict."""
    for path in sorted(Path("positions/games").glob("*.yaml")):
        for game in yaml.safe_load_all(path.read_text(encoding="utf-8")):
            position = {key: game[key] for key in game if key not in ("actions", "expect", "title", "note")}
            for action in game["actions"]:
                case = {**position, "unanswered": game.get("unanswered", "ask"), "action": action}
                answer = subprocess.run([mentat, "judge", "--json", "-"], input=json.dumps(case).encode(),
                                        stdout=subprocess.PIPE, env={}, check=True)
                verdict = json.loads(answer.stdout)
                yield case, verdict
                position = verdict["position"]


def write_stream(mentat: Path, folder: Path) -> int:
    """Writes the cases once and as a long stream, and their verdicts. Returns the stream's length."""
    cases, verdicts = zip(*whole_board_cases(mentat))
    lines = "".join(json.dumps(case, separators=(",", ":")) + "\n" for case in cases)
    repeats = -(-STREAM_LENGTH // len(cases))
    (folder / "cases.jsonl").write_text(lines, encoding="utf-8")
    (folder / "stream.jsonl").write_text(lines * repeats, encoding="utf-8")
    (folder / "verdicts.json").write_text(json.dumps(verdicts), encoding="utf-8")
    return len(cases) * repeats


def game_contests(mentat: Path, folder: Path, rounds: int) -> Iterator[Contest]:
    """Each command runs on a fresh copy of its game."""
    short, long, copy = folder / "game.yaml", folder / "long-game.yaml", folder / "game-copy.yaml"
    long_game.play(mentat, short, 1000)
    long_game.lengthen(short, long, 10)

    def timing(source: Path, words: list[str]) -> Callable[[], float]:
        return lambda: cpu_seconds(mentat, "game", words[0], shutil.copy(source, copy), *words[1:])

    for source, entries, budget in ((short, "1,000", 10), (long, "10,000", 100)):
        for name, words in long_game.commands(mentat, source).items():
            yield Contest(f"game {name}, {entries}", budget, rounds, timing(source, words),
                          lambda: cpu_seconds(mentat, "judge", "positions/demo.yaml"))


def game_fits_in_memory(mentat: Path, folder: Path) -> bool:
    """Under a limit on all that the process maps, which is more than it touches."""
    source, copy = folder / "long-game.yaml", folder / "game-copy.yaml"
    limited = ["sh", "-c", f'ulimit -v {MOST_MEGABYTES * 1024}; exec "$@"', "sh", str(mentat), "game"]
    fits = all(subprocess.run([*limited, words[0], shutil.copy(source, copy), *words[1:]], stdout=subprocess.DEVNULL,
                              check=False).returncode in (0, PENDING)
               for words in long_game.commands(mentat, source).values())
    print(f"a game of 10,000 entries {'fits' if fits else 'DOES NOT FIT'} in {MOST_MEGABYTES} MB")
    return fits


def within_budget(contest: Contest) -> bool:
    """Each round times both sides back to back, so that a slow spell of the machine falls on both."""
    pairs = []
    for number in range(contest.rounds):
        if number % 2:
            pairs.append((contest.subject(), contest.floor()))
        else:
            pairs.append((contest.floor(), contest.subject())[::-1])
    ratio = median(subject / floor for subject, floor in pairs)
    subject, floor = (1000 * median(times) for times in zip(*pairs))
    mark = "" if ratio <= contest.budget else "  OVER"
    print(f"{contest.name:<32}{subject:>9.2f} ms{floor:>9.2f} ms{ratio:>8.2f}{contest.budget:>8.1f}{mark}")
    return ratio <= contest.budget


def main(build: Path, rounds: int) -> int:
    mentat, folder = build / "mentat", build / "bench"
    length = write_stream(mentat, folder)
    stream, files = folder / "stream.jsonl", sorted(Path("positions").rglob("*.yaml"))
    contests = [
        Contest("one judgment, start to exit", 2, rounds * STARTS_A_ROUND,
                lambda: cpu_seconds(mentat, "judge", "positions/demo.yaml"),
                lambda: cpu_seconds(folder / "empty_floor")),
        Contest("one sentence, start to exit", 2, rounds * STARTS_A_ROUND,
                lambda: cpu_seconds(mentat, "Hark attacks with Feyd, dial 3; Atreides has Duncan, 7 and a shield"),
                lambda: cpu_seconds(folder / "empty_floor")),
        Contest("one question, start to exit", 2, rounds * STARTS_A_ROUND,
                lambda: cpu_seconds(mentat, "rule", "can my ally pay for a card if I have no spice left"),
                lambda: cpu_seconds(folder / "empty_floor")),
        Contest(f"judge --json, {length} cases", 1.5, rounds,
                lambda: cpu_seconds(mentat, "judge", "--json", stream),
                lambda: printed_number(folder / "jansson_floor", stream, folder / "verdicts.json")),
        Contest(f"check, {len(files)} files", 3, rounds,
                lambda: cpu_seconds(mentat, "check", "positions"),
                lambda: cpu_seconds(folder / "yaml_floor", *files)),
        *game_contests(mentat, folder, rounds),
    ]
    print(f"{'':<32}{'mentat':>12}{'floor':>12}{'ratio':>8}{'budget':>8}")
    held = [within_budget(contest) for contest in contests] + [game_fits_in_memory(mentat, folder)]
    for work, inputs, meaning in (
        ("judge", [folder / "cases.jsonl"], "judgments a second, without I/O"),
        ("report", [folder / "cases.jsonl"], "the same, with changes and every other reading"),
        ("explore", sorted(Path("positions/entry").glob("*.yaml")), "endings a second in explore"),
    ):
        print(f"{median(printed_number(folder / 'rates', work, *inputs) for _ in range(5)):>10,.0f} {meaning}")
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), int(sys.argv[2])))

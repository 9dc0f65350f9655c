"""Timing a job beside its floor, and weighing one."""

import os
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median

Word = str | Path
Timer = Callable[[], float]

ERROR = 2
NAME_WIDTH = 44


@dataclass
class Contest:
    name: str
    budget: float
    rounds: int
    subject: Timer
    floor: Timer


def cpu_seconds(*command: Word) -> float:
    """The user and system time of one whole process, which must give an answer."""
    quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    _, status, usage = os.wait4(os.posix_spawn(command[0], command, {}, file_actions=quiet), 0)
    if not os.WIFEXITED(status) or os.WEXITSTATUS(status) == ERROR:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    return usage.ru_utime + usage.ru_stime


def printed_number(*command: Word) -> float:
    return float(subprocess.run(command, capture_output=True, check=True).stdout)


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
    print(f"{contest.name:<{NAME_WIDTH}}{subject:>9.2f} ms{floor:>9.2f} ms{ratio:>8.2f}{contest.budget:>8.1f}{mark}")
    return ratio <= contest.budget


def within_memory(build: Path, name: str, megabytes: int | None, *words: Word) -> bool:
    """The peak of resident memory, as the tests' rig reports it. Without a budget it is only shown."""
    report = build / "bench/memory"
    rig = {"LD_PRELOAD": str(build.resolve() / "rig/preload.so"), "RIG_REPORT": str(report)}
    report.unlink(missing_ok=True)
    if subprocess.run([build / "mentat", *words], stdout=subprocess.DEVNULL, env=rig, check=False).returncode == ERROR:
        sys.exit(f"failed: {' '.join(map(str, words))}")
    peak = int(report.read_text(encoding="utf-8").split()[1]) * 1024 / 1e6
    fits = megabytes is None or peak <= megabytes
    print(f"{name:<{NAME_WIDTH}}{peak:>9.1f} MB{megabytes or '':>28}{'' if fits else '  OVER'}")
    return fits

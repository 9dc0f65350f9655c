"""Plants small faults in a copy of src/rules, one at a time, and counts those that the positions notice."""

import argparse
import random
import shlex
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from faults import Fault, faults_in

RULES = Path("src/rules")
TRANSCRIPT = "tests/transcript"
PATIENCE = 10  # times as long as the sound program takes, before a run counts as stuck


class Outcome(Enum):
    FAILED = "caught"
    CRASHED = "caught (crash)"
    STUCK = "caught (stuck)"
    RETOLD = "transcript"
    MISSED = "MISSED"


@dataclass
class Scratch:
    """A copy of the sources, objects and positions, so that the working tree is free during a run."""

    folder: Path
    compiler: list[str]
    linker: list[str]
    libraries: list[str]

    def fill(self, objects: list[Path]) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        for tree in ("src", "positions", TRANSCRIPT):
            shutil.copytree(tree, self.folder / tree)
        # The planted object comes before the archive, whose sound one is then never pulled in.
        parts = [str(shutil.copy(path, self.folder / f"{index}{path.suffix}")) for index, path in enumerate(objects)]
        self.libraries = parts + self.libraries
        self.compiler.insert(self.compiler.index("-Isrc"), f"-I{self.folder}/src")

    def text_of(self, path: Path) -> str:
        return (self.folder / path).read_text()

    def build(self, path: Path, text: str, errors: int | None = subprocess.DEVNULL) -> bool:
        """Makes the program with `text` in place of one file. False if that does not compile."""
        source = (self.folder / path).with_suffix(".planted")
        source.write_text(text)
        planted = str(self.folder / "planted.o")
        command = [*self.compiler, "-O0", "-w", "-Werror=implicit", "-c", "-o", planted, "-x", "c", str(source)]
        if subprocess.run(command, stderr=errors).returncode != 0:
            return False
        link = [*self.linker, "-o", str(self.folder / "mentat"), planted, *self.libraries]
        return subprocess.run(link, stderr=errors).returncode == 0

    def check(self, seconds: float | None) -> Outcome:
        command = [str(self.folder / "mentat"), "check", str(self.folder / "positions")]
        try:
            run = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=seconds)
        except subprocess.TimeoutExpired:
            return Outcome.STUCK
        if run.returncode < 0:
            return Outcome.CRASHED
        if run.returncode:
            return Outcome.FAILED
        return Outcome.MISSED if self.keeps_transcript() else Outcome.RETOLD

    def keeps_transcript(self) -> bool:
        command = [sys.executable, f"{TRANSCRIPT}/transcribe.py", "--check", "./mentat", "positions", TRANSCRIPT]
        return subprocess.run(command, cwd=self.folder, capture_output=True).returncode == 0


def time_sound_program(scratch: Scratch, path: Path) -> float:
    """Without this check, a broken build or a failing position would seem to catch every fault."""
    if not scratch.build(path, scratch.text_of(path), errors=None):
        sys.exit(f"{path} does not build even without a fault.")
    start = time.monotonic()
    if scratch.check(None) is not Outcome.MISSED:
        sys.exit("The positions or their transcript fail even without a fault.")
    return time.monotonic() - start


def report(fault: Fault, text: str, outcome: Outcome) -> None:
    line = fault.line_in(text)
    print(f"{outcome.value:15} {fault.path}:{line}: {fault.kind}")
    if outcome in (Outcome.MISSED, Outcome.RETOLD):
        print(f"    - {text.splitlines()[line - 1].strip()}")
        print(f"    + {fault.planted_in(text).splitlines()[line - 1].strip()}")
    sys.stdout.flush()


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("objects", type=Path, nargs="+", help="the objects and the archive of the sound program")
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--count", type=int, required=True)
    parser.add_argument("--scratch", type=Path, required=True, help="a folder to work in; it is emptied first")
    parser.add_argument("--compile", type=shlex.split, required=True, help="the compiler and its flags")
    parser.add_argument("--link", type=shlex.split, required=True, help="the linker and its flags")
    parser.add_argument("--libraries", type=shlex.split, required=True)
    return parser.parse_args()


def main() -> None:
    arguments = read_arguments()
    scratch = Scratch(arguments.scratch, arguments.compile, arguments.link, arguments.libraries)
    scratch.fill(arguments.objects)
    faults = [fault for path in sorted(RULES.rglob("*.c")) for fault in faults_in(path, scratch.text_of(path))]
    random.Random(arguments.seed).shuffle(faults)
    seconds = 5 + PATIENCE * time_sound_program(scratch, faults[0].path)

    outcomes: list[Outcome] = []
    for fault in faults:
        if len(outcomes) >= arguments.count:
            break
        text = scratch.text_of(fault.path)
        if scratch.build(fault.path, fault.planted_in(text)):
            outcomes.append(scratch.check(seconds))
            report(fault, text, outcomes[-1])
    noticed = len(outcomes) - outcomes.count(Outcome.MISSED)
    caught = noticed - outcomes.count(Outcome.RETOLD)
    print(f"Seed {arguments.seed}, {len(outcomes)} faults drawn from {len(faults)}: expectations catch {caught} "
          f"({caught / len(outcomes):.0%}), and with the transcript {noticed} ({noticed / len(outcomes):.0%}).")


if __name__ == "__main__":
    main()

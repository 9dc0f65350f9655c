"""Measures mentat beside its floors, and fails if a figure is over its budget.

Usage: bench.py BUILD_FOLDER ROUNDS SEED
"""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import inputs
import long_game
from contest import NAME_WIDTH, Contest, Timer, Word, cpu_seconds, printed_number, within_budget, within_memory

PENDING = 3
STARTS_A_ROUND = 10
VERDICT_BUDGET, COMMAND_BUDGET, STREAM_BUDGET, CHECK_BUDGET, SAME_TIME = 2, 10, 1.5, 3, 1.1
STREAM_MEGABYTES, EXPLORE_MEGABYTES, GAME_MEGABYTES = 16, 32, 64

VERDICTS: dict[str, list[Word]] = {
    "judge, the demo": ["judge", "positions/demo.yaml"],
    "judge, in words": ["judge", "ship", "by=guild", "to=arrakeen", "forces=6", "storm=3"],
    "a sentence": ["Fremen move 3 from Sietch Tabr to the Great Flat"],
    "a sentence, a battle": ["Hark attacks with Feyd, dial 3; Atreides has Duncan, 7 and a shield"],
    "rule, a question": ["rule", "can my ally pay for a card if I have no spice left"],
    "rule, a faction's sheet": ["rule", "tleilaxu"],
}
OTHER_COMMANDS: list[list[Word]] = [
    ["new", *long_game.FACTIONS, "--advanced"], ["example", "battle"], ["list", "rules"], ["rulings"], ["schema"],
    ["manual"], ["completions", "bash"],
]


@dataclass
class Bench:
    build: Path
    rounds: int

    @property
    def mentat(self) -> Path:
        return self.build / "mentat"

    @property
    def folder(self) -> Path:
        return self.build / "bench"

    def timer(self, *words: Word) -> Timer:
        return lambda: cpu_seconds(self.mentat, *words)

    def against_empty(self, name: str, budget: int, subject: Timer) -> Contest:
        rounds = self.rounds * (STARTS_A_ROUND if budget == VERDICT_BUDGET else 1)
        return Contest(name, budget, rounds, subject, lambda: cpu_seconds(self.folder / "empty_floor"))

    def fresh_game(self, source: Path, words: list[str]) -> list[Word]:
        return ["game", words[0], shutil.copy(source, self.folder / "game-copy.yaml"), *words[1:]]


def plain_contests(bench: Bench) -> Iterator[Contest]:
    for name, words in VERDICTS.items():
        yield bench.against_empty(name, VERDICT_BUDGET, bench.timer(*words))
    for words in OTHER_COMMANDS:
        yield bench.against_empty(str(words[0]), COMMAND_BUDGET, bench.timer(*words))


def sample_contests(bench: Bench, sample: inputs.Sample) -> Iterator[Contest]:
    """Ten times the input has ten times the budget."""
    jobs: list[tuple[str, int, list[Word]]] = [
        ("judge", VERDICT_BUDGET, ["judge", sample.cases]),
        ("judge --json", VERDICT_BUDGET, ["judge", sample.cases, "--json"]),
        ("a sentence", VERDICT_BUDGET, ["judge", sample.cases, f"{sample.by} ships 2 to the Polar Sink"]),
        ("check", COMMAND_BUDGET, ["check", sample.checked]),
        ("compare", COMMAND_BUDGET, ["compare", sample.cases]),
        ("explore", COMMAND_BUDGET, ["explore", sample.cases]),
        ("options", COMMAND_BUDGET, ["options", sample.cases, f"by={sample.by}"]),
        ("show", COMMAND_BUDGET, ["show", sample.cases]),
    ]
    if sample.scale == 1:
        jobs.append(("show --svg", COMMAND_BUDGET, ["show", sample.cases, "--svg"]))
    for name, budget, words in jobs:
        yield bench.against_empty(f"{name}, {sample.name}", budget * sample.scale, bench.timer(*words))
    yield bench.against_empty(f"the library, {sample.name}", VERDICT_BUDGET * sample.scale,
                              lambda: cpu_seconds(bench.folder / "library", sample.cases))


def options_contests(bench: Bench, sample: inputs.Sample) -> Iterator[Contest]:
    """What a faction may do turns on its spice and its forces, so each is asked, at the start of its turn."""
    for faction in long_game.FACTIONS:
        turn = ["--set", f"this_phase={{acting: {faction}}}", "--set", f"factions.{faction}.this_turn={{}}"]
        yield bench.against_empty(f"options of {faction}, {sample.name}", COMMAND_BUDGET,
                                  bench.timer("options", sample.cases, f"by={faction}", *turn))


def stream_contests(bench: Bench, stream: inputs.Stream) -> Iterator[Contest]:
    def floor() -> float:
        return printed_number(bench.folder / "jansson_floor", stream.cases, stream.verdicts)

    yield Contest(f"judge --json, {stream.name} cases", STREAM_BUDGET, bench.rounds,
                  bench.timer("judge", "--json", stream.cases), floor)
    yield Contest(f"the library, {stream.name} cases", STREAM_BUDGET, bench.rounds,
                  lambda: cpu_seconds(bench.folder / "library", stream.cases), floor)


def check_contest(bench: Bench) -> Contest:
    files = sorted(Path("positions").rglob("*.yaml"))
    return Contest(f"check, {len(files)} files", CHECK_BUDGET, bench.rounds, bench.timer("check", "positions"),
                   lambda: cpu_seconds(bench.folder / "yaml_floor", *files))


def explore_contests(bench: Bench) -> Iterator[Contest]:
    """The earlier actions are read and judged on the way to the first ending, and must cost the others nothing."""
    def after(rounds: int) -> Path:
        return inputs.write_yaml(bench.folder / f"draw-{rounds}.yaml",
                                 {**inputs.NEW_DRAW, "actions": inputs.BRIBES * rounds + inputs.NEW_DRAW["actions"]})

    # Each ending lists what the bribes changed, so the short case has two of them.
    early, late = after(1), after(495)

    def first(case: Path) -> Timer:
        return bench.timer("explore", case, "--limit", "1")

    def others(case: Path) -> Timer:
        return lambda: bench.timer("explore", case)() - first(case)()

    yield Contest("explore, first ending after 990 actions", SAME_TIME, bench.rounds, first(late),
                  bench.timer("judge", late, "--format", "brief"))
    yield Contest("explore, the other 252", SAME_TIME, bench.rounds, others(late), others(early))


def game_contests(bench: Bench, game: Path, entries: str, budget: int) -> Iterator[Contest]:
    """Each command runs on a fresh copy of its game."""
    def timer(words: list[str]) -> Timer:
        return lambda: cpu_seconds(bench.mentat, *bench.fresh_game(game, words))

    for name, words in long_game.commands(bench.mentat, game).items():
        yield bench.against_empty(f"game {name}, {entries} entries", budget, timer(words))


def game_fits_in_memory(bench: Bench, game: Path) -> bool:
    """Under a limit on all that the process maps, which is more than it touches."""
    limited: list[Word] = ["sh", "-c", f'ulimit -v {GAME_MEGABYTES * 1024}; exec "$@"', "sh", bench.mentat]
    fits = all(subprocess.run([*limited, *bench.fresh_game(game, words)], stdout=subprocess.DEVNULL,
                              check=False).returncode in (0, PENDING)
               for words in long_game.commands(bench.mentat, game).values())
    print(f"a game of 10,000 entries {'fits' if fits else 'DOES NOT FIT'} in {GAME_MEGABYTES} MB")
    return fits


def memory_holds(bench: Bench, stream: inputs.Stream, long: Path) -> list[bool]:
    set_up = inputs.write_yaml(bench.folder / "set-up.yaml", inputs.SET_UP)
    return [
        within_memory(bench.build, f"judge --json, {stream.name} cases", STREAM_MEGABYTES, "judge", "--json",
                      stream.cases),
        within_memory(bench.build, "explore --json, a set-up", EXPLORE_MEGABYTES, "explore", "--json", set_up),
        within_memory(bench.build, "the same, --limit 20000", None, "explore", "--json", set_up, "--limit", "20000"),
        game_fits_in_memory(bench, long),
    ]


def print_rates(bench: Bench, stream: inputs.Stream) -> None:
    for work, files, meaning in (
        ("judge", [stream.cases], "judgments a second, without I/O"),
        ("report", [stream.cases], "the same, with changes and every other reading"),
        ("explore", sorted(Path("positions/entry").glob("*.yaml")), "endings a second in explore"),
    ):
        print(f"{median(printed_number(bench.folder / 'rates', work, *files) for _ in range(3)):>10,.0f} {meaning}")


def main(bench: Bench, seed: int) -> int:
    mentat, folder = bench.mentat, bench.folder
    short, long = folder / "game.yaml", folder / "long-game.yaml"
    long_game.play(mentat, short, 1000, seed)
    long_game.lengthen(short, long, inputs.TENFOLD)
    played = inputs.played_cases(mentat, short)
    samples = inputs.write_samples(mentat, folder, played)
    streams = [inputs.write_stream(mentat, folder, "played", played),
               inputs.write_stream(mentat, folder, "recorded", list(inputs.recorded_cases(mentat)))]
    contests = [
        *plain_contests(bench),
        *(contest for sample in samples for contest in sample_contests(bench, sample)),
        *options_contests(bench, samples[1]),
        *(contest for stream in streams for contest in stream_contests(bench, stream)),
        check_contest(bench),
        *explore_contests(bench),
        *game_contests(bench, short, "1,000", COMMAND_BUDGET),
        *game_contests(bench, long, "10,000", COMMAND_BUDGET * inputs.TENFOLD),
    ]
    print(f"{'':<{NAME_WIDTH}}{'mentat':>12}{'floor':>12}{'ratio':>8}{'budget':>8}")
    held = [within_budget(contest) for contest in contests] + memory_holds(bench, streams[0], long)
    print_rates(bench, streams[0])
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main(Bench(Path(sys.argv[1]), int(sys.argv[2])), int(sys.argv[3])))

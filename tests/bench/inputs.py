"""The inputs. Those of the mid-game come from a game played at random, so a new seed gives new ones."""

import json
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import long_game
import yaml
from contest import Word

Json = dict[str, Any]

STREAM_LENGTH = 2000
MID_GAME = 500
TENFOLD = 10

SKETCH: Json = {
    "storm": 11,
    "factions": {"harkonnen": {"spice": 7}},
    "board": {"carthag": {"terror": ["robbery"]}},
    "action": {"do": "ship", "by": "harkonnen", "to": "carthag", "forces": 4},
}

# The last of Ecaz's five Ambassadors is met, so five more are drawn: 253 endings.
NEW_DRAW: Json = {
    "factions": {"ecaz": {"ambassadors": {"supply": ["ecaz"], "used": ["choam", "guild", "ixians", "richese"]}},
                 "emperor": {"spice": 900}, "fremen": {"spice": 900}},
    "board": {"tueks-sietch": {"ambassador": "emperor"}},
    "actions": [{"do": "ship", "by": "atreides", "to": "tueks-sietch", "forces": 2}],
}
BRIBES = [{"do": "bribe", "by": by, "to": to, "spice": 1} for by, to in [("emperor", "fremen"), ("fremen", "emperor")]]
SET_UP: Json = {"game": "advanced", "players": long_game.FACTIONS, "action": {"do": "set-up"}}


@dataclass
class Sample:
    """Cases in which a faction ships, as a file with the actions and as one with what they come to."""
    name: str
    scale: int
    cases: Path
    checked: Path
    by: str


@dataclass
class Stream:
    name: str
    cases: Path
    verdicts: Path


def output(mentat: Path, *words: Word, given: str = "") -> str:
    return subprocess.run([mentat, *words], input=given, stdout=subprocess.PIPE, env={}, text=True, check=False).stdout


def write_yaml(path: Path, *cases: Json) -> Path:
    path.write_text(yaml.safe_dump_all(cases, default_flow_style=None, sort_keys=False), encoding="utf-8")
    return path


def verdicts_on(mentat: Path, cases: list[Json]) -> list[Json]:
    lines = output(mentat, "judge", "--json", "-", given="\n".join(map(json.dumps, cases))).splitlines()
    return [json.loads(line) for line in lines]


def recorded_cases(mentat: Path) -> Iterator[Json]:
    """Each action of each game in positions/games, in the whole position that it was played in."""
    for path in sorted(Path("positions/games").glob("*.yaml")):
        for game in yaml.safe_load_all(path.read_text(encoding="utf-8")):
            position = {key: game[key] for key in game if key not in ("actions", "expect", "title", "note")}
            for action in game["actions"]:
                case = {**position, "unanswered": game.get("unanswered", "ask"), "action": action}
                yield case
                position = verdicts_on(mentat, [case])[0]["position"]


def played_cases(mentat: Path, game: Path) -> list[Json]:
    """The same for a game on record, from its middle on. A battle that still awaits a plan is no whole case."""
    entries = range(MID_GAME, long_game.game(mentat, "status", game)["entry"] + 1)
    texts = (output(mentat, "game", "log", game, "--entry", str(entry), "--format", "case") for entry in entries)
    cases = [case for text in texts if (case := yaml.load(text, yaml.CSafeLoader)) and "action" in case]
    return [case for case, verdict in zip(cases, verdicts_on(mentat, cases)) if verdict["verdict"] != "error"]


def write_stream(mentat: Path, folder: Path, name: str, cases: list[Json]) -> Stream:
    repeats = -(-STREAM_LENGTH // len(cases))
    stream = Stream(f"{len(cases) * repeats} {name}", folder / f"{name}.jsonl", folder / f"{name}-verdicts.json")
    lines = "".join(json.dumps(case, separators=(",", ":")) + "\n" for case in cases)
    stream.cases.write_text(lines * repeats, encoding="utf-8")
    stream.verdicts.write_text(json.dumps(verdicts_on(mentat, cases)), encoding="utf-8")
    return stream


def write_sample(mentat: Path, folder: Path, name: str, cases: list[Json]) -> Sample:
    checked = [{**case, "expect": {"verdict": verdict["verdict"]}}
               for case, verdict in zip(cases, verdicts_on(mentat, cases))]
    return Sample(name, len(cases), write_yaml(folder / f"{name}.yaml", *cases),
                  write_yaml(folder / f"{name}-checked.yaml", *checked), cases[0]["action"]["by"])


def write_samples(mentat: Path, folder: Path, played: list[Json]) -> list[Sample]:
    """A position cannot be ten times as large, so the largest sample is ten of them."""
    shipments = [case for case in played if case["action"]["do"] == "ship"]
    ten = [shipments[i % len(shipments)] for i in range(TENFOLD)]
    return [write_sample(mentat, folder, name, cases)
            for name, cases in (("small", [SKETCH]), ("mid-game", ten[:1]), ("tenfold", ten))]

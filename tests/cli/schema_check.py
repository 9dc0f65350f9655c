"""Checks mentat's schemas with a real validator, and prints each fault.

Usage: schema_check.py MENTAT POSITIONS cases|verdicts|mistakes
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from jsonschema import Draft7Validator
from jsonschema.exceptions import best_match

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
VERDICTS_A_FILE = 4
SHIP = {"do": "ship", "by": "emperor", "to": "carthag", "forces": 5}
MISTAKES: list[dict[str, Any]] = [
    {"strom": 4},
    {"storm": 19},
    {"storm": "far"},
    {"factions": {"emperor": {"spcie": 1}}},
    {"factions": {"emporer": {}}},
    {"factions": {"emperor": {"hand": ["lasgnu"]}}},
    {"board": {"carthag/12": {}}},
    {"rulings": {"ambassador-terror-order": "after-turn"}},
    {"action": {**SHIP, "do": "shpi"}},
    {"action": {**SHIP, "to": "carthage-x"}},
    {"action": {**SHIP, "plans": {}}},
    {"action": {"do": "ship", "by": "emperor"}},
    {"action": {**SHIP, "choices": {"ecaz.ambassador": "reveal"}}},
    {"action": {**SHIP, "choices": {"guild.terror": "reveal"}}},
    {"expect": {"verdict": "legal", "cites": ["no.such.rule"]}},
]


def run(mentat: str, *words: str, text: str = "") -> str:
    return subprocess.run([mentat, *words], input=text, capture_output=True, text=True, check=False).stdout


def validator(mentat: str, name: str) -> Draft7Validator:
    return Draft7Validator(json.loads(run(mentat, "schema", name)))


def faults(schema: Draft7Validator, document: Any, where: object) -> Iterator[str]:
    error = best_match(schema.iter_errors(document))
    if error:
        yield f"{where}: {document.get('title')}: {list(error.absolute_path)}: {error.message[:200]}"


def check_cases(mentat: str, files: list[Path]) -> Iterator[str]:
    schema = validator(mentat, "case")
    for file in files:
        for case in yaml.load_all(file.read_text(encoding="utf-8"), LOADER):
            if case and case.get("expect", {}).get("verdict") != "error":
                yield from faults(schema, case, file)


def check_verdicts(mentat: str, files: list[Path]) -> Iterator[str]:
    schema = validator(mentat, "verdict")
    lines = run(mentat, "judge", "--json", "-", text="strom: 4\n").splitlines()
    for view in ([], ["--view", "public"]):
        every = run(mentat, "judge", "--json", *view, *map(str, files)).splitlines()
        lines += every[:: max(1, len(every) // (VERDICTS_A_FILE * len(files)))]
    verdicts = [json.loads(line) for line in lines]
    for verdict in verdicts:
        yield from faults(schema, verdict, "a verdict")
    for kind in {"legal", "illegal", "pending", "error"} - {verdict["verdict"] for verdict in verdicts}:
        yield f"no verdict was {kind}"
    legal = next(verdict for verdict in verdicts if verdict["verdict"] == "legal")
    for wrong in ({"verdict": "pending"}, {"position": {"strom": 4}}, {"steps": [{"text": "", "rules": ["x"]}]}):
        if schema.is_valid({**legal, **wrong}):
            yield f"a verdict with {wrong} passed"


def check_mistakes(mentat: str, _: list[Path]) -> Iterator[str]:
    schema = validator(mentat, "case")
    Draft7Validator.check_schema(schema.schema)
    Draft7Validator.check_schema(validator(mentat, "verdict").schema)
    yield from faults(schema, {"storm": 4, "action": SHIP}, "a sound case")
    yield from faults(schema, {"storm": "4", "action": {**SHIP, "forces": "5"}}, "numbers in quotes")
    yield from (f"{case} passed" for case in MISTAKES if schema.is_valid(case))


def main() -> int:
    mentat, folder, part = sys.argv[1:]
    check = {"cases": check_cases, "verdicts": check_verdicts, "mistakes": check_mistakes}[part]
    files = sorted(Path(folder).rglob("*.yaml"))
    found = list(check(mentat, files)) if files else [f"no cases in {folder}"]
    print("\n".join(found))
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())

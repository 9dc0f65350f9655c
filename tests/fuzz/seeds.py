"""Makes the fuzzers' first inputs from the positions, and their dictionary from the catalogue.

Usage: seeds.py POSITIONS_FOLDER GENERATED_TABLES SENTENCES OUTPUT_FOLDER
"""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

Case = dict[str, Any]

PROSE = ("expect", "title", "note", "source")
SYNTAX = ["---", "...", "<<: *a", "&a ", "*a", "!!str ", "```yaml", "\ufeff", "\r\n", "\\ud83d", ": |", "0.5"]
FLAGS = ["--pass", "--seed=1", "--view=public", "--view=emperor", "--format=markdown", "--set=", "--ruling="]


def cases_under(folder: Path) -> Iterator[Case]:
    for path in sorted(folder.rglob("*.yaml")):
        documents = yaml.load_all(path.read_text(encoding="utf-8"), yaml.CSafeLoader)
        yield from (document for document in documents if isinstance(document, dict))


def as_yaml(value: object, flow: bool | None = None) -> str:
    return str(yaml.dump(value, Dumper=yaml.CSafeDumper, default_flow_style=flow, sort_keys=False, width=999))


def words_of(path: str, value: object) -> Iterator[str]:
    if isinstance(value, dict) and value:
        for key, inner in value.items():
            yield from words_of(f"{path}.{key}" if path else str(key), inner)
    else:
        yield f"{path}={as_yaml([value], flow=True).strip()[1:-1]}"


def as_command_line(case: Case, facts_as_words: bool) -> str:
    """A word to a line, then a blank line and the file."""
    position = {key: value for key, value in case.items() if key != "action"}
    action = dict(case["action"])
    choices = action.pop("choices", None) or {}
    words = [str(action.pop("do", "")), *(words_of("", action) if action else [])]
    words += [f"--choose={key}={as_yaml([answer], flow=True).strip()[1:-1]}" for key, answer in choices.items()]
    words += [f"--ruling={key}={reading}" for key, reading in position.pop("rulings", {}).items()]
    if facts_as_words:
        return "\n".join(words + [f"--set={word}" for word in words_of("", position)])
    return "\n".join(words) + "\n\n" + as_yaml(position)


def write_seeds(cases: Iterator[Case], output: Path) -> None:
    for target in ("cases", "words"):
        (output / target).mkdir(parents=True)
    for number, whole in enumerate(cases):
        bare = {key: value for key, value in whole.items() if key not in PROSE}
        case = whole if number % 25 == 0 else bare
        text = json.dumps(case) if number % 10 == 0 else as_yaml(case)
        (output / "cases" / str(number)).write_text(text, encoding="utf-8")
        if isinstance(case.get("action"), dict):
            line = FLAGS[number % 5] + "\n" + as_command_line(bare, number % 2 == 0)
            (output / "words" / str(number)).write_text(line, encoding="utf-8")


def write_sentences(examples: Path, output: Path) -> None:
    """Every fourth follows the one before it, as an amendment would."""
    (output / "sentences").mkdir()
    lines = [line.replace("\\n", "\n") for line in examples.read_text(encoding="utf-8").splitlines()]
    sentences = [line for line in lines if line[:1] not in ("", " ", "#")]
    for number, sentence in enumerate(sentences):
        text = f"{sentences[number - 1]}\n\n{sentence}" if number % 4 == 0 else sentence
        (output / "sentences" / str(number)).write_text(text, encoding="utf-8")


def write_dictionary(tables: Path, output: Path) -> None:
    names = set(re.findall(r'"([a-z][a-z0-9_./-]{1,60})"', tables.read_text(encoding="utf-8")))
    entries = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in sorted(names) + SYNTAX + FLAGS)
    (output / "dictionary").write_text("".join(f'"{entry}"\n' for entry in entries), encoding="ascii")


if __name__ == "__main__":
    positions, generated_tables, sentence_file, output_folder = map(Path, sys.argv[1:])
    write_seeds(cases_under(positions), output_folder)
    write_sentences(sentence_file, output_folder)
    write_dictionary(generated_tables, output_folder)

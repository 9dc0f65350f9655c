"""Writes what the verdict on each position says, a file for each topic, so that a diff shows what a change did."""

import argparse
import difflib
import json
import subprocess
import sys
from itertools import islice
from pathlib import Path
from typing import Any, Iterator

Map = dict[str, Any]
DIFF_LINES = 20


def cited(line: Map) -> str:
    ruling = [f"ruling {line['ruling']}"] if line.get("ruling") else []
    return f"{line['text']} [{', '.join([*line.get('rules', []), *ruling])}]"


def outcome(verdict: Map) -> str:
    said = verdict["error"]["text"] if "error" in verdict else verdict["summary"]
    return f"{verdict['verdict'].upper()}  {said}"


def question(pending: Map) -> Iterator[str]:
    yield f"asks {pending['key']}: {cited(pending)}"
    yield f"  {'such as' if pending.get('open_ended') else 'one of'} {json.dumps(pending['options'])}"


def rulings(verdict: Map) -> Iterator[str]:
    for ruling in verdict.get("rulings", []):
        yield f"reads {ruling['id']}={ruling['reading']}"
        for other in ruling["alternatives"]:
            if other["differs"]:
                yield f"  under {other['reading']}: {outcome(other)}"


def explanation(verdict: Map) -> Iterator[str]:
    yield from (f"warns: {warning['text']}" for warning in verdict.get("warnings", []))
    yield from (f"- {cited(step)}" for step in verdict.get("steps", []))
    yield from (f"x {cited(violation)}" for violation in verdict.get("violations", []))
    if verdict.get("pending"):
        yield from question(verdict["pending"])
    for assumption in verdict.get("assumptions", []):
        yield f"assumes{' (decisive)' if assumption.get('decisive') else ''}: {assumption['text']}"
    yield from rulings(verdict)
    if verdict.get("unused_choices"):
        yield f"leaves unused: {', '.join(verdict['unused_choices'])}"
    if verdict.get("suggestion"):
        yield f"suggests: {json.dumps(verdict['suggestion'])}"


def transcript(mentat: Path, topic: Path) -> str:
    run = subprocess.run([mentat.resolve(), "judge", "--json", topic], stdout=subprocess.PIPE, env={}, timeout=60,
                         stderr=subprocess.DEVNULL, check=False)
    if run.returncode not in range(4) or not run.stdout:
        sys.exit(f"{topic}: the judge ended with status {run.returncode}")
    verdicts = map(json.loads, run.stdout.splitlines())
    return "\n".join(f"# {verdict.get('title', 'Untitled')}\n{outcome(verdict)}\n"
                     + "".join(f"  {line}\n" for line in explanation(verdict)) for verdict in verdicts)


def transcripts(mentat: Path, positions: Path) -> dict[str, str]:
    """By the name of its file: positions/battle/voice.yaml is battle.voice.txt."""
    return {".".join(topic.relative_to(positions).with_suffix(".txt").parts): transcript(mentat, topic)
            for topic in sorted(positions.rglob("*.yaml"))}


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mentat", type=Path)
    parser.add_argument("positions", type=Path)
    parser.add_argument("folder", type=Path, help="where the transcript is kept")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if it is stale")
    return parser.parse_args()


def main() -> int:
    arguments = read_arguments()
    fresh = transcripts(arguments.mentat, arguments.positions)
    stored = {path.name: path.read_text(encoding="utf-8") for path in arguments.folder.glob("*.txt")}
    stale = sorted(name for name in fresh.keys() | stored.keys() if fresh.get(name) != stored.get(name))
    for name in stale:
        path = arguments.folder / name
        if arguments.check:
            old, new = (texts.get(name, "").splitlines(keepends=True) for texts in (stored, fresh))
            sys.stdout.writelines(islice(difflib.unified_diff(old, new, str(path), "now", n=1), DIFF_LINES))
        elif name in fresh:
            path.write_text(fresh[name], encoding="utf-8")
        else:
            path.unlink()
    if arguments.check and stale:
        sys.exit("The transcript is stale: run `make transcript`, and read its diff.")
    return 0


if __name__ == "__main__":
    sys.exit(main())

"""Checks what is printed for every position: no raw key in any words, and no post too long for Discord."""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any, Iterator

Map = dict[str, Any]
LONGEST_POST = 2000
# Backticks, snake_case, a dotted path, KEY=VALUE, a map, a place with its sector, or a hyphenated id.
RAW = re.compile(r"`|\w_\w|[a-z]\.[a-z]|\w=\S|[{}]|[a-z]/\d|(?<![\w-])[a-z]+(?:-[a-z]+)+")
ENGLISH = re.compile(r"\b(once-a-game|off-planet|set-up|face-(down|up)|yes-or-no|cross-ship\w*|treachery\.online)")
DISPUTES = ["Atreides ships 2 to Carthag, Robbery is in Carthag", "Atreides ships 2 to Carthag, Assassination is there",
            "Hark ships 4 to the Basin with 7 spice", "Vidal is dead. Ecaz revives him", "Emperor ships 5 to Old Gap",
            "Hark attacks with Feyd, dial 3; Atreides has Duncan, 6 and a shield", "Hark attacks with Feyd, dial 3"]
NOT_ON_DISCORD = re.compile(r"^(\||---|####)|(?<!\\)<\w", re.MULTILINE)


def is_raw(words: str) -> bool:
    return bool(RAW.search(ENGLISH.sub("", words)))


def run(mentat: str, *words: str, given: str = "") -> subprocess.CompletedProcess[str]:
    done = subprocess.run([mentat, *words], input=given, capture_output=True, encoding="utf-8", env={}, timeout=120,
                          check=False)
    if done.returncode < 0 or "Sanitizer" in done.stderr:
        sys.exit(f"mentat {words[0]} crashed, and the rest of its words went unread:\n{done.stderr[-2000:]}")
    return done


def sentences(verdict: Map) -> Iterator[str]:
    yield verdict["summary"]
    for part in ("steps", "violations", "assumptions", "warnings", "changed"):
        yield from (line["text"] for line in verdict[part])
    yield from verdict.get("pending", {}).get("labels", [])
    yield from verdict.get("pending", {}).get("sentences", [])
    yield from (verdict["suggestion"][part] for part in ("text", "sentence") if "suggestion" in verdict)


def shown(mentat: str, verdicts: list[Map]) -> list[str]:
    """`show` of each position afterwards. Rulings are put in the catalogue's own prose, between quotes."""
    positions = "\n".join(json.dumps(verdict["position"]) for verdict in verdicts)
    page = run(mentat, "show", "-", "--format", "markdown", given=positions).stdout
    return [re.sub(r'"[^"]*"', "", line) for line in page.splitlines() if line != "```"]


def prompts(mentat: str) -> Iterator[str]:
    """What -i says to each dispute, told to take the first option. Its hints quote what to type."""
    for dispute in DISPUTES:
        dialogue = run(mentat, "judge", "-i", "--json", given=dispute + "\n1" * 3).stderr
        for paragraph in dialogue.split("\nTo repeat")[0].split("\n\n")[1:]:
            said = re.split(r"^(?:error:|help:)", paragraph, flags=re.MULTILINE)[0]
            yield re.sub(r"`full`|^> .*", "", said)


def posts(mentat: str, topics: list[str], verdicts: list[Map]) -> Iterator[str]:
    page = run(mentat, "judge", "--format", "markdown", *topics).stdout
    each = re.split(r"\n(?=### )", page)
    assert len(each) == len(verdicts), "every position needs a title"
    for post, verdict in zip(each, verdicts):
        several = any("action_index" in line for line in verdict["steps"] + verdict["violations"])
        if NOT_ON_DISCORD.search(post) or (len(post) > LONGEST_POST and not several):
            yield f"not fit to post: {verdict['title']}"


def main(mentat: str, positions: str) -> int:
    topics = sorted(map(str, Path(positions).rglob("*.yaml")))
    verdicts = [json.loads(line) for line in run(mentat, "judge", "--json", *topics).stdout.splitlines()]
    judged = [verdict for verdict in verdicts if verdict["verdict"] != "error"]
    kinds = {"verdict": {words for verdict in judged for words in sentences(verdict)},
             "show": set(shown(mentat, judged)), "prompt": set(prompts(mentat))}
    faults = [f"raw in a {kind}: {words}" for kind, all_words in kinds.items() for words in sorted(all_words)
              if is_raw(words)]
    faults += [f"no {kind} was read" for kind, all_words in kinds.items() if not all_words]
    faults += posts(mentat, topics, judged)
    print(*faults, f"wording: {sum(map(len, kinds.values()))} lines read, {len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

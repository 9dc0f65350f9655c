"""Plays whole games through `mentat game`, and checks them as they go.

Usage: selfplay.py TURNS FIRST_SEED GAMES, with the program in $MENTAT. The seed picks the line-up.
"""

import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import checks
from player import answers
from table import Finding, Json, Table

LINEUPS = [
    "atreides bene-gesserit emperor fremen guild harkonnen --advanced",
    "ixians tleilaxu choam richese ecaz moritani --advanced --module ix-tleilaxu-cards",
    "--module dune-for-three",
    "atreides harkonnen fremen",
    "ecaz moritani fremen guild emperor --advanced --module homeworlds --module nexus-cards --module discoveries",
    "atreides richese choam tleilaxu bene-gesserit --advanced --module leader-skills --module tech-tokens "
    "--module stronghold-cards",
    "--intrigue 4",
]
MOST_ORDERS = 5000


class Match:
    def __init__(self, table: Table, seed: int, tally: Counter[str]) -> None:
        self.table, self.dice, self.tally = table, random.Random(seed), tally

    def chance(self, one_in: int) -> bool:
        return self.dice.randrange(one_in) == 0

    def check_before(self, wait: Json, order: list[str], tries: list[str]) -> None:
        in_battle = wait["key"].split(".")[1] in ("plan", "traitor", "face_dancer", "assassinate")
        if self.chance(3 if in_battle else 25) and wait["who"] != "table" and self.table.position().get("turn"):
            self.tally["secrets varied"] += checks.check_waiting_tells_nothing(self.table, order, wait["who"])
            checks.check_others_see_no_options(self.table, self.dice.choice(["public", wait["who"]]))
        if wait["key"].endswith(".plan") and self.chance(2):
            others = [who for who in self.table.position()["players"] if who != wait["who"]]
            viewers = ["public", *self.dice.sample(others, 2)]
            self.tally["plans varied"] += checks.check_plan_is_sealed(self.table, wait["key"], tries, viewers)

    def check_after(self, reply: Json) -> None:
        checks.check_posts(reply)
        for entry in reply["entries"]:
            if entry["verdict"] == "legal" and self.chance(3 if entry["phase"] == "battle" else 15):
                checks.check_case(self.table, entry)
                self.tally["cases judged again"] += 1

    def take_turn(self, status: Json) -> Json:
        named = self.dice.choice(status["waiting"])
        speaks = [] if named["who"] == "table" else ["--by", named["who"]]
        own = self.table.ask("status", *(["--view", named["who"]] if speaks else []))
        wait = next(each for each in own["waiting"] if each["key"] == named["key"])
        checks.expect(wait["key"] != "table.go_on" and bool(wait["options"]), "the game is stuck", wait)
        tries = answers(self.table, wait, self.dice)
        self.check_before(wait, ["answer", f"{wait['key']}={tries[-1]}", *speaks], tries)
        before = Table(self.table.twin().path) if self.chance(25) else None
        for answer in tries:
            order = ["answer", f"{wait['key']}={answer}", *speaks]
            reply = self.table.ask(*order, "--after", str(own["entry"]))
            self.tally["orders"] += 1
            if reply["verdict"] in ("legal", "pending"):
                break
            self.tally["refused"] += 1
        else:
            raise Finding(f"an option is refused: {order}\n{reply['summary']}")
        self.tally[wait["key"].split(".")[1]] += 0
        if before:
            checks.check_undo(before, order, self.table)
            self.tally["orders undone"] += 1
        self.check_after(reply)
        return reply

    def play(self, status: Json) -> None:
        for _ in range(MOST_ORDERS):
            if not status["waiting"]:
                checks.expect(bool(status["winners"]), "the game waits for nobody, and nobody has won")
                return
            status = self.take_turn(status)
        raise Finding("the game does not end")


def main(turns: int, first_seed: int, games: int) -> int:
    tally: Counter[str] = Counter()
    failures = 0
    for seed in range(first_seed, first_seed + games):
        with tempfile.TemporaryDirectory() as folder:
            table, lineup = Table(Path(folder, "game.yaml")), LINEUPS[seed % len(LINEUPS)]
            try:
                Match(table, seed, tally).play(
                    table.ask("start", *lineup.split(), "--seed", str(seed), "--set", f"last_turn={turns}"))
            except Finding as finding:
                kept = Path(tempfile.gettempdir(), f"mentat-game-{seed}.yaml")
                kept.write_bytes(table.path.read_bytes())
                print(f"seed {seed}, {lineup}, kept as {kept}:\n{str(finding)[:3000]}")
                failures += 1
    counts = ", ".join(f"{count} {what}" for what, count in tally.items() if count)
    print(f"games on record: {games - failures} of {games} played out; {counts}; "
          f"{sum(not count for count in tally.values())} kinds of key")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))

"""What must hold of a game on record, checked from outside as it is played."""

import json
import re

from table import Finding, Json, Table, mentat


def expect(holds: bool, what: str, *details: object) -> None:
    if not holds:
        raise Finding("\n".join([what, *map(str, details)]))


def check_posts(reply: Json) -> None:
    """The posts in a reply are the table's, and at most one for anyone else."""
    readers = [post["to"] for post in reply["posts"]]
    expect(readers[0] == "public" and len(set(readers)) == len(readers), "the posts are not one each", readers)


def check_others_see_no_options(table: Table, viewer: str) -> None:
    for wait in table.ask("status", "--view", viewer)["waiting"]:
        expect(wait["who"] == viewer or not wait["options"], f"{viewer} sees another's options", wait)


def check_case(table: Table, entry: Json) -> None:
    """The case behind an entry, judged without the game or its seed, ends as the entry did."""
    case = table.run("log", "--entry", str(entry["entry"]), "--format", "case").stdout
    verdict = json.loads(mentat("judge", "-", "--json", given=case).stdout)
    expect(verdict["summary"] == entry["summary"], "the case behind an entry ends otherwise", entry, verdict["summary"])


def check_undo(before: Table, order: list[str], table: Table) -> None:
    """An undo restores the position and the waiting, and the same order then has the same effect."""
    position, waiting, after = before.position(), before.ask("status")["waiting"], table.position()
    before.ask(*order)
    expect(before.ask("undo")["waiting"] == waiting and before.position() == position, "an undo is not exact", order)
    before.ask(*order)
    expect(before.position() == after, "the same order has another effect", order)


def other_secrets(position: Json, spared: str) -> list[str]:
    """Corrections that move the traitors and hands of all but one faction round, and add to their spice."""
    held = {who: facts for who, facts in position["factions"].items() if who != spared}
    words = [f"factions.{who}.spice=+7" for who in held]
    for key in ("traitors", "hand"):
        lists = {who: facts[key] for who, facts in held.items() if facts.get(key) and not facts.get("called_traitors")}
        cards = [card for each in lists.values() for card in each][::-1]
        words += [f"factions.{who}.{key}={json.dumps([cards.pop(0) for _ in each])}" for who, each in lists.items()]
    return words


def check_waiting_tells_nothing(table: Table, order: list[str], who: str) -> bool:
    """With others' secrets changed, the table waits for the same, before the order and after. True if compared."""
    twin, control = table.twin(), table.ask("status", "--view", "public")["waiting"]
    changed = twin.ask("correct", *other_secrets(table.position(), who), "--why", "a test", "--view", "public")
    if changed["verdict"] != "legal" or len(changed["entries"]) > 1:
        return False
    if any(wait["key"].endswith(".plan") for wait in control) and changed["waiting"] != control:
        return False  # a sealed plan has lost its cards
    expect(changed["waiting"] == control, "the waiting turns on a secret", control, changed["waiting"])
    other = twin.ask(*order, "--view", "public")
    same = table.twin().ask(*order, "--view", "public")
    told = [[(entry["summary"], entry["steps"]) for entry in reply.get("entries", [])] for reply in (same, other)]
    shared = min(len(each) for each in told)
    alike = [entry[1][:1] for entry in told[0][:shared]] == [entry[1][:1] for entry in told[1][:shared]]
    one_waits = {same["verdict"], other["verdict"]} == {"legal", "pending"}
    if shared and alike and (told[0] == told[1] or one_waits):
        expect(same["waiting"] == other["waiting"], "what is waited for next turns on a secret", order, same, other)
    return True


def check_plan_is_sealed(table: Table, key: str, plans: list[str], viewers: list[str]) -> bool:
    """Two different plans look the same to all who are not shown a part of them. True if compared."""
    seen = []
    for plan in plans:
        twin = table.twin()
        reply = twin.ask("answer", f"{key}={plan}")
        if reply["verdict"] != "pending" or not any(wait["key"].endswith(".plan") for wait in reply["waiting"]):
            return False
        seers = [post["to"] for post in reply["posts"] if re.search(r" shows? (its|their) ", post["markdown"])]
        last = str(reply["entry"])
        seen.append([reply["posts"][0]] + [
            (twin.run("status", "--view", viewer).stdout, twin.run("log", "--view", viewer).stdout,
             twin.run("log", "--entry", last, "--view", viewer).stdout,
             twin.run("log", "--entry", last, "--view", viewer, "--format", "case").stdout)
            for viewer in viewers if viewer == "public" or viewer not in seers])
    expect(seen[0] == seen[-1], "a sealed plan shows", key, plans)
    return True

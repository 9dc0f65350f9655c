"""A player who knows only what `status` and `options` show it."""

import json
import random

from table import Json, Table


def plan(table: Table, who: str, dice: random.Random) -> Json:
    parts = table.options(who, "battle")[0]
    made = {**parts["plainest"], **dice.choice(parts["dials"])}
    made["leader"] = dice.choice(parts["leaders"])
    if "voice" not in parts or "must" not in parts["voice"]:
        slot = dice.choice(["weapon", "defense"])
        made[slot] = dice.choice([None, *(card for card in parts[slot + "s"] if card not in parts[f"paired_{slot}s"])])
    return {key: value for key, value in made.items() if value}


def journey(table: Table, who: str, kind: str, dice: random.Random) -> Json | None:
    """Strongholds are favoured, so that there are battles."""
    passages = table.options(who, kind)
    if not passages:
        return None
    passage = dice.choice(passages)
    towns = [place for place in passage["to"] if place.startswith(("arrakeen", "carthag", "tuek", "sietch-tabr"))]
    deed = {"do": kind, "by": who, "to": dice.choice(towns if towns and dice.random() < 0.8 else passage["to"])}
    if passage["from"] != "reserves":
        deed["from"] = passage["from"]
    if not isinstance(passage["from"], dict):
        most = passage["most"]
        regular = most if isinstance(most, int) else most.get("regular", 0)
        deed["forces"] = dice.randint(1, regular) if regular and dice.random() < 0.7 else most
    return {**deed, "as": passage["as"]} if "as" in passage else deed


def answers(table: Table, wait: Json, dice: random.Random) -> list[str]:
    """What to try, in order. The last is one of the options that `status` gave."""
    who, subject = wait["who"], wait["key"].split(".")[1]
    given = dice.choice(wait["options"])
    if subject == "plan":
        return [json.dumps(plan(table, who, dice)), given]
    if subject == "movement" and dice.random() < 0.85:
        deed = journey(table, who, "ship", dice) or journey(table, who, "move", dice)
        return [json.dumps(deed), given] if deed else [given]
    if subject in ("bid", "nexus", "phase_end") and dice.random() < 0.6:
        return ["pass"]
    return [wait["options"][0] if subject in ("bid", "traitor") else given]

"""Writes src/model/fields/english.yaml: the English words that lie a slip away from a name.

    tests/talk/english.py WORD_LIST

Run it after adding names. WORD_LIST is /usr/share/dict/american-english-large, from Debian's wamerican-large.
"""

import re
import sys
import textwrap
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[2]
NAMED = {"factions", "leaders", "main_leaders", "territories", "mobile", "tokens", "homeworlds", "treachery_cards",
         "stand_ins", "terror_tokens"}
HEAD = """\
# English words that are never taken for a slip in a name. tests/talk/english.py picks them from a word list.

speech:
  english: >-
"""


def names_in(node, named=False):
    if isinstance(node, list):
        for item in node:
            yield from names_in(item, named)
    elif isinstance(node, dict):
        if named:
            yield from (node.get("name", ""), *node.get("aliases", []))
        for key, value in node.items():
            yield from names_in(value, key in NAMED)


def slips(a, b):
    rows = [list(range(len(b) + 1))]
    for i in range(1, len(a) + 1):
        row = [i]
        for k in range(1, len(b) + 1):
            row.append(min(row[-1] + 1, rows[-1][k] + 1, rows[-1][k - 1] + (a[i - 1] != b[k - 1])))
            if i > 1 and k > 1 and a[i - 1] == b[k - 2] and a[i - 2] == b[k - 1]:
                row[-1] = min(row[-1], rows[-2][k - 2] + 1)
        rows.append(row)
    return rows[-1][-1]


def is_near(word, names):
    most = 1 if len(word) < 8 else 2
    return any(name[0] == word[0] and abs(len(name) - len(word)) <= most and slips(word, name) <= most
               for name in names)


def main():
    texts = [name for path in ROOT.glob("rulings/components/*.yaml")
             for name in names_in(yaml.safe_load(path.read_text()))]
    texts += yaml.safe_load((ROOT / "src/model/fields/speech.yaml").read_text())["speech"]["misspelt_words"]
    texts += ["Cheap Hero Heroine Unknown leader Terror token"]
    names = {re.sub("[^a-z]", "", word) for text in texts for word in re.split("[ -]", str(text).lower())} - {""}
    words = {word for word in Path(sys.argv[1]).read_text().split() if re.fullmatch("[a-z]{4,}", word)} - names
    near = sorted(word for word in words if is_near(word, names))
    body = textwrap.fill(" ".join(near), 118, initial_indent="    ", subsequent_indent="    ")
    (ROOT / "src/model/fields/english.yaml").write_text(HEAD + body + "\n")


if __name__ == "__main__":
    main()

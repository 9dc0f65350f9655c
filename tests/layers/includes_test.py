"""The check of includes passes what the architecture allows, and fails on each thing that it forbids."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ALLOWED = [
    ("rules/phases/storm/storm.c", '"rules/phases/storm/powers.h"'),
    ("rules/common/hands.c", '"rules/queries.h"'),
    ("rules/factions/ecaz/vidal.c", '"rules/factions/ecaz/parts.h"'),
    ("rules/factions/guild.c", '"rules/phases/movement/turns.h"'),
    ("cli/main.c", '"base/text.h"'),
    ("base/text.c", "<sys/types.h>"),
]
FORBIDDEN = [
    ("model/board.c", '"judge/say.h"', "does not lie below"),
    ("model/board.c", "<judge/say.h>", "does not lie below"),
    ("input/reader.c", '"output/verdict.h"', "does not lie below"),
    ("cli/main.c", '"generate/data.h"', "does not lie below"),
    ("rules/phases/storm/storm.c", '"rules/factions/fremen/parts.h"', "private"),
    ("rules/phases/storm/powers.h", '"rules/modules/skills/parts.h"', "private"),
    ("rules/entry/entry.c", '"rules/variant/parts.h"', "private"),
    ("rules/common/hands.c", '"rules/variant/parts.h"', "private"),
    ("rules/factions/guild.c", '"rules/factions/ecaz/parts.h"', "private"),
    ("rules/judge.c", '"judge/state.h"', "private"),
    ("rules/common/hands.c", '"rules/phases/bidding/bidding.h"', "no window"),
    ("rules/queries.h", '"rules/entry/entry.h"', "no window"),
    ("rules/common/hands.c", '"rules/common/../variant/parts.h"', "path from src/"),
    ("rules/common/hands.c", '"hands.h"', "path from src/"),
    ("attic/old.c", '"base/text.h"', "needs a rank"),
]


def check(source, header):
    with tempfile.TemporaryDirectory() as root:
        path = Path(root, source)
        path.parent.mkdir(parents=True)
        path.write_text(f"/* A file. */\n#include {header}\n")
        command = [sys.executable, Path(__file__).with_name("includes.py"), root]
        return subprocess.run(command, capture_output=True, text=True, check=False)


class Includes(unittest.TestCase):
    def test_allowed(self):
        for source, header in ALLOWED:
            with self.subTest(source=source, header=header):
                self.assertEqual(check(source, header).returncode, 0)

    def test_forbidden(self):
        for source, header, reason in FORBIDDEN:
            with self.subTest(source=source, header=header):
                run = check(source, header)
                self.assertEqual(run.returncode, 1)
                self.assertIn(f"{source}:2: error", run.stderr)
                self.assertIn(reason, run.stderr)


if __name__ == "__main__":
    unittest.main()

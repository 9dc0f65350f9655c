"""Finds the places in a C file where a small fault can be planted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

NOT_CODE = re.compile(r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|^#(?:\\\n|[^\n])*""", re.S | re.M)
WORDING = re.compile(r"\b(?:SAY|headline)\(")
GUARD = re.compile(r"\bif \(")
OPERAND_END = re.compile(r"&&|\|\||[,;?:]")

# The kind of fault, what to look for, and what to put in its place. Formatted code spaces its binary operators.
SWAPS = [
    ("flipped comparison", r"(?<=\s)==(?=\s)", "!="),
    ("flipped comparison", r"(?<=\s)!=(?=\s)", "=="),
    ("moved boundary", r"(?<=\s)<(?=\s)", "<="),
    ("moved boundary", r"(?<=\s)<=(?=\s)", "<"),
    ("moved boundary", r"(?<=\s)>(?=\s)", ">="),
    ("moved boundary", r"(?<=\s)>=(?=\s)", ">"),
    ("wrong connective", r"&&", "||"),
    ("wrong connective", r"\|\|", "&&"),
    ("wrong sign", r"(?<=\s)\+(?==?\s)", "-"),
    ("wrong sign", r"(?<=\s)-(?==?\s)", "+"),
    ("wrong rounding", r"\bhalf_rounded_up\(", "half_rounded_up(-1 + "),
    ("wrong rounding", r" \+ 1(?=\) / 2\b)", ""),
]


@dataclass(frozen=True)
class Fault:
    path: Path
    kind: str
    start: int
    end: int
    replacement: str

    def planted_in(self, text: str) -> str:
        return text[:self.start] + self.replacement + text[self.end:]

    def line_in(self, text: str) -> int:
        return text.count("\n", 0, self.start) + 1


def closing_bracket(code: str, inside: int) -> int:
    """Where the bracket that is open at `inside` closes."""
    depth = 0
    for at in range(inside, len(code)):
        depth += (code[at] in "([{") - (code[at] in ")]}")
        if depth < 0:
            return at
    return len(code)


def deciding_code(text: str) -> str:
    """The text with all that decides nothing blanked: comments, strings, and what only fills in a sentence."""
    code = NOT_CODE.sub(lambda match: " " * len(match[0]), text)
    for call in WORDING.finditer(code):
        end = closing_bracket(code, call.end())
        code = code[: call.end()] + " " * (end - call.end()) + code[end:]
    return code


def operand_end(code: str, start: int, connective: str) -> int:
    """Where the right-hand operand of `&&` or `||` ends."""
    at = start
    while at < len(code) and code[at] not in ")]}":
        stop = OPERAND_END.match(code, at)
        if stop and (stop[0], connective) != ("&&", "||"):
            break
        at = closing_bracket(code, at + 1) + 1 if code[at] in "([{" else at + 1
    return at


def faults_in(path: Path, text: str) -> Iterator[Fault]:
    code = deciding_code(text)
    for kind, pattern, replacement in SWAPS:
        for match in re.finditer(pattern, code):
            yield Fault(path, kind, match.start(), match.end(), replacement)
    for match in re.finditer(r"&&|\|\|", code):
        yield Fault(path, "dropped condition", match.start(), operand_end(code, match.end(), match[0]), "")
    for match in GUARD.finditer(code):
        yield Fault(path, "dropped branch", match.end(), closing_bracket(code, match.end()), "false")
    for match in re.finditer(r"(?<![\w.])[1-9]\d*\b", code):
        yield Fault(path, "constant off by one", match.start(), match.end(), str(int(match[0]) + 1))
    for match in re.finditer(r"[\w.>-]+(?= / 2\b)", code):
        yield Fault(path, "wrong rounding", match.start(), match.end(), f"({match[0]} + 1)")

"""Set the words that Tesseract found back on a terminal's grid.

Tesseract drops indentation, and takes the room beside a narrow sign for a space.
"""

from __future__ import annotations

from itertools import pairwise
from statistics import median
from typing import NamedTuple

from condorbot.regex import regex

SHORTEST_MEASURED = 5
NARROWEST_TERMINAL = 78
_WORD_LEVEL = "5"
# A terminal's zero has a dot or a slash in it.
_ZERO = regex(r"(?<![^\s(=])@(?![^\s),.])|(?<![A-Za-z_]\d)(?<=[\d:/.])@(?=[\d:/.]|\s|$)")
_SPLIT_NAME = regex(r"(?<=[A-Z])(?: _(?!CONDOR)|_ )(?=[A-Z])")
# Tesseract reads `&&` as one sign.
_COMPARES = regex(r" (?:==|=[?!]=|[<>]=?) ")
_STAMPED = regex(r".{0,40}\d\d:\d\d")


class _Word(NamedTuple):
    left: int
    right: int
    text: str


def screen_text(table: str) -> str:
    """`table` is Tesseract's TSV."""
    rows = _rows(table)
    long = [word for row in rows for word in row if len(word.text) >= SHORTEST_MEASURED]
    gaps = [after.left - word.right for row in rows for word, after in pairwise(row)]
    pitch = median((word.right - word.left) / len(word.text) for word in long) if long else 0
    if pitch and gaps and median(gaps) >= pitch:
        lines = _unwrapped(rows, pitch)
    else:  # Only in a fixed-width font is a space as wide as a letter.
        lines = [" ".join(word.text for word in row) for row in rows]
    lines = [line.replace(" & ", " && ") if _COMPARES.search(line) else line for line in lines]
    return _ZERO.sub("0", _SPLIT_NAME.sub("_", "\n".join(lines)))


def _rows(table: str) -> list[list[_Word]]:
    rows: dict[tuple[str, ...], list[_Word]] = {}
    for line in table.splitlines():
        level, *place, _, left, _, width, _, _, text = line.split("\t")
        if level == _WORD_LEVEL and text.strip():
            word = _Word(int(left), int(left) + int(width), text.strip())
            rows.setdefault(tuple(place), []).append(word)
    return list(rows.values())


def _unwrapped(rows: list[list[_Word]], pitch: float) -> list[str]:
    """A log line that reaches the last column goes on in the next row, unless that has a time."""
    margin, edge = min(row[0].left for row in rows), max(row[-1].right for row in rows)
    lines: list[str] = []
    runs_on = False
    for row in rows:
        line = _on_grid(row, margin, pitch)
        if runs_on and not (_STAMPED.match(line) or line.startswith(("  ", "..."))):
            line = lines.pop() + line
        lines.append(line)
        is_full = edge - row[-1].right < 0.6 * pitch and len(line) >= NARROWEST_TERMINAL
        runs_on = is_full and bool(_STAMPED.match(line))
    return lines


def _on_grid(row: list[_Word], margin: int, pitch: float) -> str:
    line = " " * int((row[0].left - margin) / pitch + 0.3) + row[0].text
    for before, word in pairwise(row):
        line += " " * int((word.left - before.right) / pitch + 0.2) + word.text
    return line

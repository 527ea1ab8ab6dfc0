"""Find what mail and other programs put before and after each line of a paste.

A prefix is learnt from a line where HTCondor's own time stamp shows its end, or from what a run
of lines has in common, and is then looked for on the lines around it.
"""

from __future__ import annotations

import re
from itertools import compress, count, filterfalse, pairwise
from typing import NamedTuple

from condorbot.paste import prefixes
from condorbot.paste.prefixes import Prefix
from condorbot.paste.shapes import shapes_of
from condorbot.paste.suffixes import shared_suffix
from condorbot.regex import regex

_QUOTING = regex(r" {0,3}>(?!=)(?: {0,2}>(?!=))*+ ?", re.ASCII)
# Lines that plainly have no prefix: most of any large paste.
_BARE = regex(
    r"\d\d/\d\d[/ ][\d ]*\d:\d\d:|\d{3} \(\d+\.|\t(?!\d\d/)|\.\.\.$|[A-Za-z_][\w.]* += "
    r"| *\d+\.\d+ +\w+ +\d+/",
    re.ASCII,
)
_QUOTED = r'(?:[^"\\]++|\\.|""(?!,|$))*+'
# Each takes a regular expression to be compiled.
_MOST_PREFIXES = 300
_SAMPLE = 5000


class Margin(NamedTuple):
    """A row's own text runs from `start` to `end`; mail's quoting ends at `quoting`."""

    start: int
    end: int
    quoting: int = 0
    prefix: Prefix | None = None
    is_string: bool = False


def find_margins(rows: list[str]) -> dict[int, Margin]:
    """By the index of the row; rows that have none are left out."""
    margins = _outermost(rows)
    relayed = [index for index, each in margins.items() if each.prefix and each.prefix.is_learnt]
    if relayed:
        # What was passed on may have had a prefix already.
        bodies = [""] * len(rows)
        for index in relayed:
            bodies[index] = rows[index][margins[index].start : margins[index].end]
        for index, inner in _outermost(bodies).items():
            outer = margins[index]
            margins[index] = outer._replace(
                start=outer.start + inner.start, end=outer.start + inner.end
            )
    return margins


def _outermost(rows: list[str]) -> dict[int, Margin]:
    margins: dict[int, Margin] = {}
    texts = rows.copy()
    for index in [index for index, row in enumerate(rows) if ">" in row and ">" in row[:4]]:
        if quote := _QUOTING.match(rows[index]):
            texts[index] = rows[index][quote.end() :]
            margins[index] = Margin(quote.end(), len(rows[index]), quote.end())
    finder = _Finder(texts)
    finder.find()
    for index, own in finder.margins.items():
        shift = margins[index].start if index in margins else 0
        margins[index] = (
            Margin(own.start + shift, own.end + shift, shift, *own[3:]) if shift else own
        )
    return margins


def _places(shapes: list[str], wanted: set[str]) -> list[int]:
    return [*compress(count(), map(wanted.__contains__, shapes))] if wanted else []


class _Finder:
    def __init__(self, rows: list[str]) -> None:
        self.rows = rows
        self.margins: dict[int, Margin] = {}
        self.known: dict[str, Prefix] = {}
        # In double-spaced mail, one blank line ends nothing.
        sample = [bool(row.strip()) for row in rows[:200]]
        self.step = 1 if any(a and b for a, b in pairwise(sample)) else 2

    def find(self) -> None:
        shapes, bare = shapes_of(self.rows), _BARE.match
        odd = {shape for shape in set(shapes) if len(shape) > 2 and not bare(shape)}
        doubtful = _places(shapes, odd)
        stamped = _places(shapes, set(filter(prefixes.may_have_stamp, odd)))
        # A prefix spreads both ways, so in a large paste a sample of the rows finds it.
        sample = doubtful[:_SAMPLE] + doubtful[_SAMPLE :: len(doubtful) // _SAMPLE + 1]
        for learn, indexes in ((self._from_stamp, stamped), (self._from_run, sample)):
            for index in indexes:
                if index not in self.margins and (prefix := learn(index)):
                    self._spread(index, prefix)
        well_known: dict[str, Prefix | None] = {}
        for index in filterfalse(self.margins.__contains__, doubtful):
            if (shape := shapes[index]) not in well_known:
                well_known[shape] = prefixes.well_known(self.rows[index])
            if prefix := well_known[shape]:
                self._take(index, prefix)
        self._find_suffixes()

    def _run(self, index: int, most: int) -> list[str]:
        run = self.rows[index : index + most * self.step : self.step]
        return run[: run.index("")] if "" in run else run

    def _from_stamp(self, index: int) -> Prefix | None:
        head = prefixes.before_stamp(self._run(index, 2))
        return self._learnt(prefixes.like(head)) if head else None

    def _from_run(self, index: int) -> Prefix | None:
        return self._learnt(prefixes.in_common(self._run(index, 12)))

    def _learnt(self, prefix: Prefix | None) -> Prefix | None:
        if not prefix:
            return None
        if len(self.known) >= _MOST_PREFIXES:
            return self.known.get(prefix.pattern)
        return self.known.setdefault(prefix.pattern, prefix)

    def _spread(self, origin: int, prefix: Prefix) -> None:
        if not self._take(origin, prefix):
            return
        for step, limit in ((1, len(self.rows)), (-1, -1)):
            blanks, width = 0, self.margins[origin].start
            for index in range(origin + step, limit, step):
                if not self.rows[index]:
                    blanks += 1
                    if blanks >= self.step and (prefix.is_slight or blanks > 3):
                        break
                elif index in self.margins or not self._take(index, prefix, width):
                    break
                else:
                    blanks, width = 0, self.margins[index].start

    def _take(self, index: int, prefix: Prefix, width: int = 0) -> bool:
        row = self.rows[index]
        if not (head := regex(prefix.pattern, re.ASCII).match(row)):
            return False
        start, end = head.end(), len(row)
        # A number that begins a sentence is not the next line number.
        if prefix.is_slight and width and abs(start - width) > 1:
            return False
        is_string = row[start - 1] in "\"'"
        if is_string and (
            string := regex(_QUOTED.replace('"', row[start - 1]), re.ASCII).match(row, start)
        ):
            end = string.end()
            if row.startswith('":', end):
                return False
            end -= 4 if row.endswith("\\r\\n", start, end) else 2 * row.endswith("\\n", start, end)
        elif row[-1] in "|`" and row.lstrip().startswith(row[-1]):
            end = max(start, len(row[:-1].rstrip(" ")))
        self.margins[index] = Margin(start, end, 0, prefix, is_string)
        return True

    def _find_suffixes(self) -> None:
        rows, step = self.rows, self.step
        firsts = [0, *(index + 1 for index, row in enumerate(rows[:5000]) if not row)]
        # The asker's words may stand directly above.
        for first in sorted({first + skip for first in firsts for skip in (0, 1, 2)}):
            margin = self.margins.get(first)
            if first >= len(rows) or (margin and margin.end < len(rows[first])):
                continue
            if pattern := shared_suffix(self._run(first, 6)):
                self._take_suffixes(range(first, len(rows), step), regex(pattern, re.ASCII))

    def _take_suffixes(self, indexes: range, suffix: re.Pattern[str]) -> None:
        for index in indexes:
            row = self.rows[index]
            margin = self.margins.get(index, Margin(0, len(row)))
            if not (found := suffix.search(row, max(margin.start, len(row) - 200))):
                return
            if not margin.is_string:
                self.margins[index] = margin._replace(end=len(row[: found.start()].rstrip(" ")))

"""The paste as numbered rows, with its evidence marked and each code explained where it stands."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from condorbot.model import Answer, Code
from condorbot.replies.outline import outline
from condorbot.replies.text import line_ranges

MOST_ROWS = 500
CONTEXT = 3
MOST_WRAPS = 6
LONGEST_ROW = 2000


class Place(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}" if self.file else f"line {self.line}"


@dataclass(frozen=True, slots=True)
class Row:
    """`pieces` is the line, cut round its codes. `explains` has those first seen on this line.

    `number` runs on through all the files, and `place` has the number within its own.
    """

    number: int
    place: Place
    pieces: tuple[tuple[str, Code | None], ...]
    evidence: bool
    explains: tuple[Code, ...]


@dataclass(frozen=True, slots=True)
class Gap:
    lines: int


def listing(answer: Answer) -> list[Row | Gap]:
    lines = answer.masked.rstrip().split("\n")
    proof = {n for each in outline(answer).evidence for n in range(each.line, each.last_line + 1)}
    codes: dict[int, list[Code]] = defaultdict(list)
    explained: dict[int, list[Code]] = defaultdict(list)
    for code in answer.codes:
        starts = {*code.lines[:MOST_ROWS], *proof.intersection(code.lines)}
        numbers = {_line_with(code, start, lines) for start in starts}
        for number in numbers:
            codes[number].append(code)
        if numbers:
            explained[min(proof & numbers or numbers)].append(code)
    linked = [
        *sorted(proof),
        *explained,
        *(first for _, first in answer.files),
        *(moment.line for moment in answer.timeline),
        *(number for note in answer.check.notes for number in note.lines[:1]),
    ]
    rows: list[Row | Gap] = []
    last = 0
    for number in _shown(len(lines), linked):
        if number > last + 1:
            rows.append(Gap(number - last - 1))
        pieces = _pieces(lines[number - 1].rstrip("\r"), codes[number])
        rows.append(
            Row(number, place(answer, number), pieces, number in proof, tuple(explained[number]))
        )
        last = number
    return [*rows, Gap(len(lines) - last)] if last < len(lines) else rows


def place(answer: Answer, number: int) -> Place:
    before = bisect_right(answer.files, number, key=lambda file: file[1])
    name, first = answer.files[before - 1] if before else ("", 1)
    return Place(name, number - first + 1)


def unread_ranges(answer: Answer) -> list[str]:
    places = (place(answer, number) for number in answer.check.unread_lines)
    return [
        f"{file} {span}".lstrip()
        for file, within in groupby(places, lambda each: each.file)
        for span in line_ranges([each.line for each in within])
    ]


def _line_with(code: Code, start: int, lines: list[str]) -> int:
    """The engine gives the start of a wrapped line, and the number may be further down it."""
    wrapped = enumerate(lines[start - 1 : start + MOST_WRAPS], start)
    return next((number for number, line in wrapped if _found(code, line)), start)


def _shown(count: int, linked: Iterable[int]) -> list[int]:
    """Every line of a short paste; of a long one, its ends and what the page points to."""
    if count <= MOST_ROWS:
        return list(range(1, count + 1))
    centres = [*linked, 1, count]
    nearest_first = sorted(range(-CONTEXT, CONTEXT + 1), key=abs)
    wanted = dict.fromkeys(centre + offset for offset in nearest_first for centre in centres)
    return sorted([number for number in wanted if 1 <= number <= count][:MOST_ROWS])


def _pieces(line: str, codes: list[Code]) -> tuple[tuple[str, Code | None], ...]:
    if len(line) > LONGEST_ROW:
        line = f"{line[:LONGEST_ROW]} … ({len(line) - LONGEST_ROW:,} more characters)"
    pieces: list[tuple[str, Code | None]] = []
    done = 0
    for start, end, code in sorted(_places(line, codes), key=lambda place: place[0]):
        if start >= done:
            pieces += [(line[done:start], None), (line[start:end], code)]
            done = end
    return (*pieces, (line[done:], None))


def _places(line: str, codes: list[Code]) -> Iterable[tuple[int, int, Code]]:
    """A number is marked only if it is there just once, or the mark might be on the wrong one."""
    for code in codes:
        if len(found := _found(code, line)) == 1:
            yield found[0].start(), found[0].end(), code


def _found(code: Code, line: str) -> list[re.Match[str]]:
    """Where the number stands alone, and is no part of a time, a date, a name or a job id."""
    written = re.escape(code.written or str(code.value))
    alone = rf"(?<![\w./-])(?<!\d:){written}(?![\w/]|[.:-]\d)"
    return list(re.finditer(alone, line[:LONGEST_ROW]))

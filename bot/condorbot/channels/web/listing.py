"""The paste as numbered rows, with its evidence marked and each code explained where it stands."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from condorbot.model import Answer, Code
from condorbot.replies.outline import outline

MOST_ROWS = 500
CONTEXT = 3
LONGEST_ROW = 2000


@dataclass(frozen=True, slots=True)
class Row:
    """`pieces` is the line, cut round its codes. `explains` has those first seen on this line."""

    number: int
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
        for number in code.lines:
            codes[number].append(code)
        if code.lines:
            explained[min(proof.intersection(code.lines) or code.lines)].append(code)
    linked = [
        *sorted(proof),
        *explained,
        *(moment.line for moment in answer.timeline),
        *(number for note in answer.check.notes for number in note.lines[:1]),
    ]
    rows: list[Row | Gap] = []
    last = 0
    for number in _shown(len(lines), linked):
        if number > last + 1:
            rows.append(Gap(number - last - 1))
        pieces = _pieces(lines[number - 1].rstrip("\r"), codes[number])
        rows.append(Row(number, pieces, number in proof, tuple(explained[number])))
        last = number
    return [*rows, Gap(len(lines) - last)] if last < len(lines) else rows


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
    """A number is marked only if it stands alone and just once, or the mark might be wrong."""
    for code in codes:
        written = re.escape(code.written or str(code.value))
        found = list(re.finditer(rf"(?<![\w./-])(?<!\d:){written}(?![\w/]|[.:-]\d)", line))
        if len(found) == 1:
            yield found[0].start(), found[0].end(), code

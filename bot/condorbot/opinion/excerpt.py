"""Cut a masked paste to the lines that matter, keeping their numbers."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from condorbot.model import Answer
from condorbot.paste import abridge_arguments

LONGEST_LINE = 2000
AROUND = 3
ENDS = 12
MOST_ALARMS = 60
# What a line's number and its line break cost.
_OVERHEAD = 8
_ALARM = re.compile(
    r"error|fail|denied|refus|cannot|can't|unable|abort|except|fatal|warn|\bheld\b|timed out", re.I
)


class Section(NamedTuple):
    """One part of the paste, from line `first` to line `last`."""

    name: str
    role: str
    newest: bool
    first: int
    last: int

    @property
    def numbers(self) -> range:
        return range(self.first, self.last + 1)


class Excerpt:
    """`lines` has, by number, all of the paste that a model gets to see."""

    def __init__(self, answer: Answer, characters: int) -> None:
        self._answer, self._rows = answer, answer.masked.split("\n")
        self.sections = sections_of(answer, len(self._rows))
        self.lines: dict[int, str] = {}
        for number in self._by_importance():
            if number in self.lines or not 0 < number <= len(self._rows):
                continue
            if text := _shortened(self._rows[number - 1]):
                characters -= len(text) + _OVERHEAD
                if characters < 0:
                    break
                self.lines[number] = text

    def section_of(self, number: int) -> Section:
        return next(section for section in self.sections if number in section.numbers)

    def shown(self, section: Section) -> list[int]:
        return sorted(number for number in self.lines if number in section.numbers)

    def has_text_in(self, numbers: range) -> bool:
        return any(self._rows[number - 1].strip() for number in numbers)

    def _by_importance(self) -> Iterator[int]:
        answer = self._answer
        newest_first = sorted(self.sections, key=lambda each: (not each.newest, bool(each.name)))
        proving = [
            number
            for finding in answer.findings[:3]
            for row in finding.evidence
            for number in range(row.line, row.last_line + 1)[:ENDS]
        ]
        yield from proving[:AROUND]
        for section in newest_first[:2]:
            yield from (*section.numbers[:2], *section.numbers[-4:])
        yield from proving
        yield from (number for code in answer.codes for number in code.lines[:2])
        yield from _around(proving)
        for section in newest_first:
            yield from (*section.numbers[:ENDS], *section.numbers[-ENDS:])
        alarms = list(islice(self._alarms(), MOST_ALARMS))
        yield from alarms
        yield from (moment.line for moment in answer.timeline)
        yield from _around(alarms)
        for section in newest_first:
            yield from reversed(section.numbers)

    def _alarms(self) -> Iterator[int]:
        """The last of each kind first, since a log repeats itself and ends with what stopped it."""
        seen = set()
        for number in range(len(self._rows), 0, -1):
            row = self._rows[number - 1][:LONGEST_LINE]
            if _ALARM.search(row) and (kind := re.sub(r"\d+", "", row)) not in seen:
                seen.add(kind)
                yield number


def sections_of(answer: Answer, lines: int) -> list[Section]:
    newest = max(turn for role, turn in answer.senders)
    ends = [first - 1 for _, first in answer.files[1:]] + [lines]
    return [
        Section(name, role, turn == newest and role != "bot", first, last)
        for (name, first), (role, turn), last in zip(
            answer.files, answer.senders, ends, strict=True
        )
    ]


def _around(numbers: list[int]) -> Iterator[int]:
    for distance in range(1, AROUND + 1):
        yield from (number + step for number in numbers for step in (distance, -distance))


def _shortened(row: str) -> str:
    # A carriage return, or the like, would let the paste begin a line of the prompt.
    text = abridge_arguments(" ".join(row[:LONGEST_LINE].rstrip().splitlines()))
    return f"{text} [...]" if text and len(row) > LONGEST_LINE else text

"""What the checks find, put into the knowledge's words."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from condorbot.catalog.lint_tables import lint_checks
from condorbot.catalog.wording import Worded, fill
from condorbot.regex import regex

_CONTROL = regex(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Place(NamedTuple):
    """A line, with any that continue it joined on."""

    file: str
    line: int
    text: str


@dataclass(frozen=True, slots=True)
class Problem:
    """`text` is the line, and `fix` what to write, or "" if no one line mends it.

    HTCondor refuses an `error`. It accepts a `warning`, and then does not do what was meant.
    """

    file: str
    line: int
    id: str
    severity: str
    why: str
    text: str
    fix: str


class Report:
    """Keeps each check's first problem on a line, with the fields that worded it."""

    def __init__(self) -> None:
        self.fields: dict[Problem, dict[str, str]] = {}
        self._seen: set[tuple[str, int, str]] = set()

    def add(self, check_id: str, place: Place, /, **fields: str) -> None:
        if (key := (place.file, place.line, check_id)) in self._seen:
            return
        self._seen.add(key)
        check = lint_checks()[check_id]
        why = fill(check.why, fields)
        fix = fill(check.fix, {name: Worded(value) for name, value in fields.items()})
        file, why, text, fix = map(printable, (place.file, why, place.text, fix))
        self.fields[Problem(file, place.line, check_id, check.severity, why, text, fix)] = fields

    @property
    def problems(self) -> list[Problem]:
        files = {file: n for n, file in enumerate(dict.fromkeys(p.file for p in self.fields))}
        return sorted(self.fields, key=lambda problem: (files[problem.file], problem.line))


def printable(text: str) -> str:
    return _CONTROL.sub("?", text)

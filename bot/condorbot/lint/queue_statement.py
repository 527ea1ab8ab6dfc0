"""The forms of `queue`, and the jobs that each makes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from condorbot.lint.disk import Disk, named_rows
from condorbot.lint.expressions import is_expression, is_name, tokens_of
from condorbot.lint.macros import UNKNOWN, Macros
from condorbot.lint.problems import Place, Report
from condorbot.lint.rows import without_comment
from condorbot.regex import regex

QUEUE = regex(r"(?i)(?:queue|iter(?:ate|at|a)?)(?:\s+|$)")
_KEYWORD = regex(r"(?i)(?<![^\s,])(in|from|matching)(?![^\s(\[])")
# condor_submit reads the variables backwards, and takes a digit only after a letter.
_VARIABLES_BACKWARDS = regex(r"(?:\d*+[A-Za-z]|[\s,_.])*+")
_QUALIFIERS = regex(
    r"(?i)(?:\s*+(?:\[[-\d: ]*+\]|(?:files|dirs|any)(?=\s)|table\b(?:\([^()]*\))?))*+"
)
_SEPARATOR = regex(r"\s*,\s*|\s+")
_DIGIT_AFTER_MARK = regex(r"(?<=[A-Za-z])[_.]+(?=\d)|(?<=\w)-(?=[A-Za-z])")


class Queue(NamedTuple):
    """`each` is the number of jobs for an item. It and `items` are None where we cannot tell."""

    place: Place
    each: int | None = None
    variables: tuple[str, ...] = ()
    items: list[str] | None = None

    def jobs(self, most: int, first: int | None) -> list[dict[str, str]]:
        """The variables of its first jobs, of which the very first has the number `first`."""
        if not self.each or (self.variables and not self.items):
            return [dict.fromkeys(self.variables, UNKNOWN)]
        steps = ((item, step) for item in self.items or [""] for step in range(self.each))
        jobs = []
        for number, (item, step) in enumerate(islice(steps, most)):
            values = (
                _SEPARATOR.split(item, len(self.variables) - 1) if self.variables[1:] else [item]
            )
            values += [""] * len(self.variables)
            process = UNKNOWN if first is None else str(first + number)
            numbers = {"process": process, "procid": process, "step": str(step)}
            jobs.append(numbers | dict(zip(self.variables, values, strict=False)))
        return jobs

    @property
    def total(self) -> int | None:
        if self.each is None or not self.variables:
            return self.each
        return None if self.items is None else self.each * len(self.items)


def read_queue(
    place: Place, below: Iterator[Place], macros: Macros, disk: Disk, report: Report
) -> Queue:
    """A list in brackets takes its lines from `below`."""
    bare = without_comment(place.text)
    if bare != place.text:
        report.add("comment-after-value", place, fixed=bare)
    written = QUEUE.sub("", bare, 1) if QUEUE.match(bare) else bare[len("queue") :]
    arguments = macros.expand(written, {})
    keyword = _KEYWORD.search(arguments)
    if not keyword:
        if UNKNOWN in arguments:
            return Queue(place, None, (UNKNOWN,) if tokens_of(arguments)[1:] else ())
        return Queue(place, _count(arguments, place, report))
    head, tail = arguments[: keyword.start()], arguments[keyword.end() :]
    split = len(head) - _end_of(_VARIABLES_BACKWARDS, head[::-1])
    count, variables = head[:split].strip(), head[split:].replace(",", " ").lower().split()
    if _DIGIT_AFTER_MARK.search(head):
        fixed = _DIGIT_AFTER_MARK.sub("", head) + arguments[keyword.start() :]
        report.add("queue-variable", place, fixed="" if "$" in written else f"queue {fixed}")
        count, variables = "", head.replace(",", " ").lower().split()
    each = None if UNKNOWN in count else _count(count, place, report)
    qualified = _end_of(_QUALIFIERS, tail)
    items = _items(keyword[1].lower(), tail[qualified:].strip(), place, below, disk, report)
    if qualified and "table" in tail[:qualified].lower():
        macros.is_partial = True
        variables.append(UNKNOWN)
    return Queue(place, each, tuple(variables or ["item"]), None if qualified else items)


def _end_of(pattern: re.Pattern[str], text: str) -> int:
    found = pattern.match(text)
    return found.end() if found else 0


def _count(text: str, place: Place, report: Report) -> int | None:
    if not text or (text.isascii() and text.isdigit() and len(text) < 10):
        return int(text or 1)
    tokens = tokens_of(text)
    names = [token for token in tokens if is_name(token) or token[0] == '"']
    if not is_expression(text) or (names and "(" not in tokens) or tokens[0] == "-":
        numbers = [token for token in tokens if token.isdigit()]
        simple = len(numbers) == 1 and len(tokens) <= 2 and tokens[0] != "-"
        report.add("bad-queue", place, fixed=f"queue {numbers[0]}" if simple else "")
    return None


def _items(
    keyword: str, source: str, place: Place, below: Iterator[Place], disk: Disk, report: Report
) -> list[str] | None:
    if source.startswith("(") and source.endswith(")"):
        lines = [source[1:-1].strip()]
    elif source.startswith("("):
        lines = [source[1:].strip()]
        for row in below:
            if row.text.startswith(")"):
                break
            lines.append(row.text if not row.text.startswith("#") else "")
        else:
            report.add("unclosed-block", place, closer=")")
            return None
    elif keyword == "from":
        return _listed_in(source, place, disk, report)
    else:
        lines = [source]
    if keyword == "matching" or any(UNKNOWN in line for line in lines):
        return None
    if keyword == "in":
        lines = " ".join(lines).replace(",", " ").split()
    return list(filter(None, lines))


def _listed_in(name: str, place: Place, disk: Disk, report: Report) -> list[str] | None:
    if not name:
        report.add("bad-queue", place)
    if name in ("", "-") or name.endswith("|") or UNKNOWN in name:
        return None
    if disk.lacks(name):
        report.add("file-missing", place, file=name)
    rows = named_rows(disk.find(name), Report())
    return None if rows is None else [row.text for row in rows if row.text[:1] not in "#"]

"""Read a submit description as condor_submit does, and report the lines that it cannot read."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from condorbot.catalog import load_knowledge
from condorbot.lint.disk import Disk, named_rows
from condorbot.lint.expressions import is_expression, tokens_of
from condorbot.lint.macros import UNKNOWN, Macros, Setting, key_of
from condorbot.lint.problems import Place, Report
from condorbot.lint.queue_statement import QUEUE, Queue, read_queue
from condorbot.paste.secrets import MASK
from condorbot.regex import regex

MOST_INCLUDED = 50
ASSIGNMENT = regex(r"([^\s=:]++)\s*+(=|(?<=\s)@=|(?<=\s)\+[,;&|]{0,2}=)\s*+(.*)")
BRANCH = regex(r"(?i)(if|elif|else|endif)(?:\s++(.*))?$")
DIRECTIVE = regex(r"(?i)@?(include|use|error|warning)\b([^:=]*+):\s*+(.*)")
_NAME = regex(r"[-+]\S+|[A-Za-z0-9_./\0]+")
_NO_EQUALS = regex(r"(\+?\w++)(?:\s*+:|\s)\s*+([^=\s].*)")
_NAME_IN_PIECES = regex(r"(\+\s*+)?(\w++(?:[- ]\w++)*+)\s*+:?=\s*+(.*)")
_SQUEEZED_QUEUE = regex(r"(?i)queue\s*+[=:(]?\s*+(\d*+)\)?;?")
_COMPARISON = regex(r"[=!<>]=|[<>]|&&|\|\|")
_TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


@dataclass(slots=True)
class _Branch:
    """Whether this arm is `taken`, and whether an `earlier` one was; None if we cannot tell."""

    place: Place
    taken: bool | None
    earlier: bool | None = False
    is_last: bool = False


class SubmitReader:
    """`macros` is as it stands at the statement that was yielded last."""

    def __init__(self, macros: Macros, disk: Disk, report: Report) -> None:
        self.macros, self.disk, self.report = macros, disk, report
        self.commands = load_knowledge().names("submit-commands")
        self._branches: list[_Branch] = []
        self._included = 0

    @property
    def is_certain(self) -> bool:
        """Whether condor_submit surely reads the present line."""
        return not self._branches or self._branches[-1].taken is True

    def statements(self, rows: Iterable[Place]) -> Iterator[Setting | Queue]:
        lines, outer = self._joined(iter(rows)), len(self._branches)
        for place in lines:
            if branch := BRANCH.match(place.text):
                self._branch(branch[1].lower(), branch[2] or "", place, outer)
            elif not self._branches or self._branches[-1].taken is not False:
                yield from self._statement(place, lines)
        for unclosed in self._branches[outer:]:
            self.report.add("unclosed-block", unclosed.place, closer="endif")
        del self._branches[outer:]

    def _joined(self, rows: Iterator[Place]) -> Iterator[Place]:
        for first in rows:
            if not first.text or first.text[0] == "#":
                continue
            row, pieces = first, [first.text]
            while pieces[-1].endswith("\\") and (below := next(rows, None)):
                pieces[-1] = pieces[-1][:-1]
                if self._is_statement(below.text):
                    self.report.add("stray-backslash", row, fixed=row.text[:-1].rstrip())
                    yield first._replace(text="".join(pieces).strip())
                    first, pieces = below, []
                # Of a comment amid continued lines, only the last character is kept.
                comment = below.text.startswith("#")
                pieces.append(below.text if not comment else "\\" * below.text.endswith("\\"))
                row = below
            if text := "".join(pieces).strip():
                yield first._replace(text=text)

    def _is_statement(self, text: str) -> bool:
        name, equals, value = text.partition(" = ")
        if equals and name.strip().lower() in self.commands:
            return not value.endswith(("\\", '"', "]", ";"))
        return text.lower().rstrip("0123456789 ") == "queue"

    def _statement(self, place: Place, below: Iterator[Place]) -> Iterator[Setting | Queue]:
        text = place.text
        assignment = ASSIGNMENT.match(text)
        squeezed = _SQUEEZED_QUEUE.fullmatch(text)
        if squeezed and not QUEUE.match(text):
            self.report.add("bad-queue", place, fixed=f"queue {squeezed[1]}".strip())
            yield Queue(place)
        elif QUEUE.match(text) and not (assignment and text[0] in "iI"):
            yield read_queue(place, below, self.macros, self.disk, self.report)
        elif assignment and _NAME.fullmatch(self.macros.expand(assignment[1], {})):
            yield self._assign(assignment[1], assignment[2], assignment[3], place, below)
        elif directive := DIRECTIVE.match(text):
            yield from self._direct(directive[1].lower(), directive[2].lower(), directive[3], place)
        elif MASK not in text:
            name, value = self._meant(text)
            self.report.add("unreadable-line", place, fixed=f"{name} = {value}" if name else "")
            if name:
                self.macros.given[key_of(name)] = UNKNOWN

    def _meant(self, text: str) -> tuple[str, str]:
        if pieces := _NAME_IN_PIECES.match(text):
            name = pieces[2].replace("-", "_").replace(" ", "_")
            if pieces[1] or name.lower() in self.commands or " " not in pieces[2]:
                return f"+{name}" if pieces[1] else name, pieces[3]
        if (bare := _NO_EQUALS.match(text)) and (
            text[0] == "+" or bare[1].lower() in self.commands
        ):
            return bare[1], bare[2]
        return "", ""

    def _assign(
        self, name: str, operator: str, value: str, place: Place, below: Iterator[Place]
    ) -> Setting:
        if operator == "@=":
            closer, lines = f"@{value}", []
            for row in below:
                if row.text == closer:
                    break
                lines.append(row.text)
            else:
                self.report.add("unclosed-block", place, closer=closer)
                self.macros.is_partial = True
            value = " ".join(lines)
        elif operator != "=" and self.macros.raw(key_of(name)):
            value = f"$({name}) {operator[1:-1]} {value}"
        if "$" in name:
            name = self.macros.expand(name, {})
            self.macros.is_partial |= UNKNOWN in name
        return self.macros.define(name, value, place, certain=self.is_certain)

    def _direct(
        self, word: str, options: str, target: str, place: Place
    ) -> Iterator[Setting | Queue]:
        if word in ("error", "warning"):
            return
        name = self.macros.expand(target, {})
        is_command = name.endswith("|") or "command" in options or "output" in options
        rows = None
        if word == "include" and not is_command and UNKNOWN not in name:
            if self.disk.lacks(name) and "ifexist" not in options and self.is_certain:
                self.report.add("file-missing", place, file=name)
            self._included += 1
            path = self.disk.find(name)
            if path and os.path.realpath(path) == os.path.realpath(place.file):
                self.report.add("includes-itself", place, file=name)
            elif self._included <= MOST_INCLUDED:
                rows = named_rows(path, self.report)
        self.macros.is_partial |= rows is None
        yield from self.statements(rows or ())

    def _branch(self, word: str, condition: str, place: Place, outer: int) -> None:
        branches = self._branches
        if word == "if":
            branches.append(_Branch(place, False))
        elif len(branches) == outer or (word != "endif" and branches[-1].is_last):
            self.report.add("stray-branch", place, word=word)
            return
        if word == "endif":
            branches.pop()
            return
        branch, around = branches[-1], branches[-2].taken if branches[1:] else True
        if branch.earlier is not True and branch.taken is not False:
            branch.earlier = branch.taken
        branch.is_last = word == "else"
        if (
            around is False
            or branch.earlier
            or (holds := branch.is_last or self._holds(condition, place)) is False
        ):
            branch.taken = False
        else:
            branch.taken = True if holds and around and branch.earlier is False else None

    def _holds(self, condition: str, place: Place) -> bool | None:
        text = self.macros.expand(condition, {}).lower()
        compares = _COMPARISON.search(condition) and "$INT(" not in condition
        if compares and "version" not in text and is_expression(text.replace(UNKNOWN, "x")):
            simple = len(tokens_of(text)) == 3 and '"' not in text
            self.report.add("bad-condition", place, test=condition if simple else "")
        return _TRUTH.get(text)

"""Which of the numbers in a record can change what the knowledge makes of it?

Those that a pattern spells out, and those in a field on which a cause turns. The rest are ids,
times and amounts. Numbers are known by their order in the record. The names of hosts, sockets and
users vary just as freely, so where HTCondor's syntax marks them they count as numbers.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import accumulate

from condorbot.catalog import Catalog
from condorbot.catalog.entries import PART, Message
from condorbot.catalog.matcher import Matcher
from condorbot.catalog.patterns import Pattern, lower
from condorbot.facts.matching import REASON_NAME
from condorbot.facts.observation import Observation

# Beginning with one set of characters lets `re` skip all others quickly.
NUMERAL = re.compile(
    rb"[\d@=>](?:(?<=\d)(?:x[\da-f]+|\d*)"
    rb"|(?:(?<=\d@)|(?<=alias=)|(?<=sock=))([\w.-]*\w)"
    rb"|(?<=>) for ([\w.@-]*\w)(?=[,:)]| in |$))"
)
_DIGIT = re.compile(r"\d")
_NAME_OR_DIGIT = re.compile(r"(\{[a-z_][a-z0-9_]*(?:\}|:(?! )))|\d")
_SIZE_FIELD = re.compile(r"(?:memory|disk)_(?:used|limit|request)")
MOST_REMEMBERED = 20000

Spans = list[tuple[int, int]]


def spans_in(text: bytes) -> Spans:
    return [found.span(found.lastindex or 0) for found in NUMERAL.finditer(text)]


def _numerals_in(text: bytes) -> list[bytes]:
    return [text[start:end] for start, end in spans_in(text)]


@dataclass(slots=True)
class Numerals:
    """`sizes` are fields that count only by how they compare."""

    deciding: set[int] = field(default_factory=set)
    sizes: dict[str, int] = field(default_factory=dict)

    def comparisons(self) -> Iterator[tuple[int, int]]:
        """Each amount used, with its limit."""
        for resource in ("memory", "disk"):
            used = self.sizes.get(f"{resource}_used")
            limit = self.sizes.get(f"{resource}_limit", self.sizes.get(f"{resource}_request"))
            if used is not None and limit is not None:
                yield used, limit


class NumeralFinder:
    """Matches lines and patterns with all their digits made 0, which finds all that could fit."""

    def __init__(self, catalog: Catalog, deciding_fields: Collection[str]) -> None:
        self._deciding_fields = deciding_fields
        self._causes = list(catalog.causes.values())
        owners = [
            (message, zeroed(pattern))
            for message in catalog.messages
            for pattern in message.patterns
            if _has_digits(pattern)
            or any(name in deciding_fields or _SIZE_FIELD.match(name) for name in pattern.fields)
        ]
        self._matcher = Matcher([(owner, [owner[1]]) for owner in owners])
        self._remembered: dict[str, list[tuple[Message, Numerals]]] = {}
        self._companions: dict[Message, set[str] | None] = {}

    def in_record(self, data: bytes, seen: Observation) -> Numerals | None:
        """None if the record's lines were so repaired that their numbers cannot be traced."""
        record = seen.record
        lines = [*record.lines, *(pair.line for pair in record.attributes)]
        by_line = [self._in_line(_DIGIT.sub("0", line.text)) for line in lines]
        names = seen.names.union(*(message.facts for row in by_line for message, _ in row))
        written = [_numerals_in(line) for line in data.split(b"\n")]
        before = [0, *accumulate(map(len, written))]
        found = Numerals(set() if record.event is None or record.attributes else {0})
        for pair in record.attributes:
            if pair.name == "EventTypeNumber" or REASON_NAME.match(pair.name):
                found.deciding.update(range(before[pair.line.number - 1], before[pair.line.last]))
        for line, candidates in zip(lines, by_line, strict=True):
            if not (
                counting := [own for message, own in candidates if self._counts(message, names)]
            ):
                continue
            numbers = _numerals_in(line.text.encode())
            whole = [number for row in written[line.number - 1 : line.last] for number in row]
            if whole[-len(numbers) :] != numbers:
                return None
            first = before[line.last] - len(numbers)
            for own in counting:
                found.deciding |= {first + place for place in own.deciding}
                for name, place in own.sizes.items():
                    if record.event is None or found.sizes.setdefault(name, first + place) < first:
                        found.deciding.add(first + place)
        return found

    def turns_on_numbers(self, text: str, names: set[str]) -> bool:
        """Whether other numbers could change the facts of this line, in a record with `names`."""
        return any(
            self._counts(message, names) for message, _ in self._in_line(_DIGIT.sub("0", text))
        )

    def _counts(self, message: Message, names: set[str]) -> bool:
        """A part, such as a 404 that any pid could begin with, counts only beside certain facts."""
        if PART not in message.facts or any(pattern.fields for pattern in message.patterns):
            return True
        if message not in self._companions:
            self._companions[message] = self._facts_qualified_by(set(message.facts) - {PART})
        companions = self._companions[message]
        return companions is None or not companions.isdisjoint(names)

    def _facts_qualified_by(self, parts: set[str]) -> set[str] | None:
        """None if the parts count wherever they stand."""
        qualified: set[str] = set()
        for cause in self._causes:
            if not parts.isdisjoint(cause.when + cause.needs + cause.unless):
                return None
            if not parts.isdisjoint(cause.with_ + cause.without):
                qualified.update(cause.when)
        return qualified

    def _in_line(self, text: str) -> list[tuple[Message, Numerals]]:
        if (found := self._remembered.get(text)) is None:
            owners = self._matcher.matches(text) if "0" in text else ()
            found = [
                (message, self._in_match(pattern, text)) for (message, pattern), _, _ in owners
            ]
            if len(self._remembered) < MOST_REMEMBERED:
                self._remembered[text] = found
        return found

    def _in_match(self, pattern: Pattern, text: str) -> Numerals:
        found = Numerals()
        spans = spans_in(text.encode("ascii", "replace"))
        for match in pattern.regex.finditer(lower(text)):
            for name, start, end in self._stretches(pattern, match):
                inside = [n for n, span in enumerate(spans) if span[0] < end and start < span[1]]
                if name not in self._deciding_fields and _is_size(name, text[start:end]):
                    found.sizes.setdefault(name, inside[0])
                else:
                    found.deciding.update(inside)
        return found

    def _stretches(self, pattern: Pattern, match: re.Match[str]) -> Iterator[tuple[str, int, int]]:
        for name in pattern.fields:
            if name in self._deciding_fields or _SIZE_FIELD.match(name):
                yield name, *match.span(name)
        matched = match[0].lower()
        for fixed in {text.lower() for text in pattern.fixed_texts if "0" in text}:
            at = -1
            while (at := matched.find(fixed, at + 1)) >= 0:
                yield "", match.start() + at, match.start() + at + len(fixed)


def _is_size(name: str, value: str) -> bool:
    return bool(_SIZE_FIELD.match(name)) and value.isdecimal()


def _has_digits(pattern: Pattern) -> bool:
    return bool(_DIGIT.search(pattern.source) and _DIGIT.search("".join(pattern.fixed_texts)))


def zeroed(pattern: Pattern) -> Pattern:
    """The pattern for lines whose digits are all 0."""
    if not _has_digits(pattern):
        return pattern
    return Pattern(_NAME_OR_DIGIT.sub(lambda found: found[1] or "0", pattern.source))

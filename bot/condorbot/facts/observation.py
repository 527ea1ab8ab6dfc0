"""A record together with what the knowledge recognises in it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from operator import or_

from condorbot.catalog.catalog import Match
from condorbot.catalog.entries import MENTION, NOTABLE, PART, SUSPICIOUS, Message
from condorbot.model import Confidence
from condorbot.paste import Line
from condorbot.readers import Record
from condorbot.speakers.credit import credit, credit_of_own_words

ALARMS = frozenset({SUSPICIOUS, NOTABLE})
# The weight of a message that a line only resembles.
RESEMBLED = -1
NO_NAMES: frozenset[str] = frozenset()
# Fields are shared between lines, and never changed in place.
_NO_FIELDS: dict[str, str] = {}


@lru_cache(maxsize=4096)
def with_names(names: frozenset[str], more: frozenset[str] | tuple[str, ...]) -> frozenset[str]:
    """The thousands of jobs in a paste share a few sets, which would else fill its memory."""
    return names.union(more)


@lru_cache(maxsize=4096)
def _names_of(facts: tuple[tuple[str, ...], ...]) -> frozenset[str]:
    return NO_NAMES.union(*facts)


class Fact:
    """`message` is None for a fact that Python worked out. `weight` is its fixed text's length."""

    __slots__ = ("fields", "line", "message", "names", "weight")

    def __init__(
        self,
        names: tuple[str, ...],
        fields: dict[str, str],
        line: Line,
        message: Message | None = None,
        weight: int = 0,
    ) -> None:
        self.names, self.fields, self.line = names, fields, line
        self.message, self.weight = message, weight

    @property
    def phase(self) -> str:
        return self.message.phase if self.message else ""

    @property
    def is_telling(self) -> bool:
        """Whether this is a whole message, which says what happened."""
        return self.message is not None and self.message.telling

    @property
    def is_native(self) -> bool:
        """Whether only HTCondor would print this."""
        return self.message is not None and not self.message.generic and PART not in self.names

    @property
    def is_context(self) -> bool:
        return self.message is not None and self.message.context


@lru_cache(maxsize=4096)
def credit_of(message: Message | None, weight: int, speaker: str) -> Confidence | None:
    """How far a fact counts on a line of that speaker; None if not at all."""
    if message is None or PART in message.facts or MENTION in message.facts:
        return "certain"
    if weight == RESEMBLED:
        return "possible"
    if message.generic:
        return credit(speaker, message.speakers, weight)
    return credit_of_own_words(speaker, message.speakers)


class Observation:
    """`fields` merges those of all its facts, the first value winning.

    `past` marks what an ad remembers of a run before the present one, and `survived` an error
    after which the program went on; it says that it `recovered` from one. `alarms` are lines
    that sound like faults beside a known message: no facts, but worth quoting. `others` are
    jobs of which nothing is known but the same, and `more_rows` counts those with no id.
    """

    __slots__ = (
        "alarms", "facts", "fields", "more_rows", "names", "others", "past", "record", "recovered",
        "survived",
    )  # fmt: skip

    def __init__(self, record: Record, *, past: bool = False) -> None:
        self.record, self.past = record, past
        self.survived = self.recovered = False
        self.facts: list[Fact] = []
        self.names = NO_NAMES
        self.fields = _NO_FIELDS
        self.alarms: tuple[Fact, ...] = ()
        self.others: Sequence[str] = ()
        self.more_rows = 0

    def add(self, fact: Fact) -> None:
        self.facts.append(fact)
        self.names = with_names(self.names, fact.names)
        if fact.fields:
            self.fields = fact.fields | self.fields if self.fields else fact.fields

    def add_matches(self, matches: Iterable[Match], line: Line) -> None:
        facts, names, merged = self.facts, self.names, self.fields
        for message, pattern, fields in matches:
            facts.append(Fact(message.facts, fields, line, message, pattern.weight))
            names = with_names(names, message.facts)
            if fields:
                merged = fields | merged if merged else fields
        self.names, self.fields = names, merged

    def derive(self, name: str, line: Line, /, **fields: str) -> None:
        self.add(Fact((name,), fields, line))

    def fact(self, name: str) -> Fact | None:
        return next((fact for fact in self.facts if name in fact.names), None)

    def repeated_in(self, row: Record) -> Observation:
        """The same facts, on the one line of another row."""
        seen, line = Observation(row), row.lines[0]
        seen.facts = [Fact(f.names, f.fields, line, f.message, f.weight) for f in self.facts]
        seen.names, seen.fields = self.names, self.fields
        return seen

    def with_only(self, facts: list[Fact]) -> Observation:
        rest = Observation(self.record, past=self.past)
        rest.facts = list(facts)
        rest.names = _names_of(tuple([fact.names for fact in facts]))
        if with_fields := [fact.fields for fact in facts if fact.fields]:
            rest.fields = reduce(or_, reversed(with_fields))
        return rest

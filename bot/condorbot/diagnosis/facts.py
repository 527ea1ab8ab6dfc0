"""A record together with what the knowledge recognises in it."""

from __future__ import annotations

from dataclasses import dataclass, field

from condorbot.catalog.entries import MENTION, PART, Message
from condorbot.paste import Line
from condorbot.readers import Record

SUSPICIOUS = "suspicious"  # sounds like a fault
NOTABLE = "notable"  # sounds as if it might matter
ALARMS = frozenset({SUSPICIOUS, NOTABLE})
READ_BY_ENGINE = ("started", "ended", "stopping", "error-text", "told-to-stop")
_SLIGHT = ALARMS | {PART, MENTION}


@dataclass(slots=True)
class Fact:
    """`message` is None for a fact that Python worked out."""

    names: tuple[str, ...]
    fields: dict[str, str]
    line: Line
    message: Message | None = None
    weight: int = 0

    @property
    def phase(self) -> str:
        return self.message.phase if self.message else ""

    @property
    def is_telling(self) -> bool:
        """Whether this is a whole message, which says what happened."""
        return (
            self.message is not None
            and _SLIGHT.isdisjoint(self.names)
            and self.names[0] != "where-it-ran"
        )

    @property
    def is_native(self) -> bool:
        """Whether only HTCondor would print this."""
        return self.message is not None and not self.message.generic and PART not in self.names

    @property
    def is_context(self) -> bool:
        return self.message.context if self.message else "context" in self.names


@dataclass(slots=True, eq=False)
class Observation:
    """`fields` merges those of all its facts, the first value winning.

    `past` marks what an ad remembers of a run before the present one. `alarms` are lines that
    sound like faults beside a known message: no facts, but worth quoting.
    """

    record: Record
    facts: list[Fact] = field(default_factory=list)
    names: set[str] = field(default_factory=set)
    fields: dict[str, str] = field(default_factory=dict)
    past: bool = False
    alarms: list[Fact] = field(default_factory=list)

    def add(self, fact: Fact) -> None:
        self.facts.append(fact)
        self.names.update(fact.names)
        for name, value in fact.fields.items():
            self.fields.setdefault(name, value)

    def derive(self, name: str, line: Line, /, **fields: str) -> None:
        self.add(Fact((name,), fields, line))

    def fact(self, name: str) -> Fact | None:
        return next((fact for fact in self.facts if name in fact.names), None)

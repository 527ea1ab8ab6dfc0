"""The kinds of entry that knowledge files hold. docs/knowledge.md explains each key."""

from __future__ import annotations

from dataclasses import dataclass

from condorbot.catalog.patterns import Pattern
from condorbot.model import Confidence, Step

CATEGORIES = (
    "success", "job-error", "job-crash", "job-environment", "executable", "memory", "disk",
    "time-limit", "input-transfer", "output-transfer", "file-access", "job-policy", "user-action",
    "eviction", "disconnect", "claim", "no-match", "auth", "credential", "network",
    "daemon-failure", "config", "submit-error", "container", "dag", "grid", "lookup",
    "undetermined",
)  # fmt: skip

# How much of the story a cause tells. A remark is never the answer, only added to it.
RANKS = {
    "root": 90,
    "cause": 70,
    "general": 60,
    "outcome": 50,
    "success": 42,
    "hint": 40,
    "guess": 35,
    "symptom": 30,
    "routine": 20,
    "harmless": 10,
    "remark": 0,
}


@dataclass(slots=True, eq=False)
class Message:
    """Turns a line into the fact `facts[0]`, which also counts as the rest of `facts`."""

    facts: tuple[str, ...]
    patterns: tuple[Pattern, ...]
    examples: tuple[str, ...]
    near_misses: tuple[str, ...]
    place: str
    sets: dict[str, str]
    log: str = ""
    phase: str = ""
    label: str = ""
    context: bool = False
    generic: bool = False


@dataclass(slots=True, eq=False)
class Cause:
    """Conditions on one record (`when` to `where`), on its run (`needs`, `unless`), and wording."""

    id: str
    category: str
    confidence: Confidence
    rank: str
    when: tuple[str, ...]
    with_: tuple[str, ...]
    without: tuple[str, ...]
    where: dict[str, tuple[str, ...]]
    needs: tuple[str, ...]
    unless: tuple[str, ...]
    shows: tuple[str, ...]
    explains: tuple[str, ...]
    beside: tuple[str, ...]
    code: str
    summary: str
    explanation: tuple[str, ...]
    steps: tuple[Step, ...]
    release: str
    links: tuple[str, ...]
    examples: tuple[str, ...]
    near_misses: tuple[str, ...]
    place: str
    local: bool

    @property
    def specificity(self) -> int:
        """A site's own cause goes before any built-in one of its rank."""
        return len(self.with_) + len(self.where) + len(self.needs) + 100 * self.local


@dataclass(frozen=True, slots=True)
class Advice:
    """A site's additions to a cause."""

    cause: str
    explanation: tuple[str, ...]
    steps: tuple[Step, ...]
    links: tuple[str, ...]
    place: str


@dataclass(slots=True, eq=False)
class Topic:
    """Something that people ask about, or suspect, in words."""

    id: str
    patterns: tuple[Pattern, ...]
    facts: tuple[str, ...]
    categories: tuple[str, ...]
    ruled_out: str
    not_shown: str
    summary: str
    explanation: tuple[str, ...]
    steps: tuple[Step, ...]
    links: tuple[str, ...]
    examples: tuple[str, ...]
    place: str

    @property
    def explains_how(self) -> bool:
        """Whether this answers a question about using HTCondor, not about a fault."""
        return self.id.startswith("how-")


@dataclass(frozen=True, slots=True)
class CodeEntry:
    kind: str
    value: int
    meaning: str
    name: str = ""
    aliases: tuple[str, ...] = ()
    detail: str = ""
    versions: str = ""
    category: str = ""
    steps: tuple[Step, ...] = ()
    under: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class CodeKind:
    """`reported_as` is the kind in an Answer; `owner` is set where a number is often misread."""

    id: str
    label: str
    reported_as: str
    owner: str
    unknown: str


@dataclass(frozen=True, slots=True)
class Cue:
    """Words just `before` a number, and elsewhere in its sentence, that pick its table."""

    before: tuple[str, ...]
    about: tuple[str, ...]
    kinds: tuple[str, ...]
    ambiguous: bool
    stands_alone: bool


@dataclass(frozen=True, slots=True)
class Term:
    name: str
    kind: str
    aliases: tuple[str, ...]
    meaning: str
    detail: str
    steps: tuple[Step, ...]
    link: str


@dataclass(frozen=True, slots=True)
class Route:
    """A way in which configuration lets a running job be stopped."""

    id: str
    title: str
    knob: str
    default: str
    closed_by: tuple[str, ...]
    constant_closes: bool
    close_with: str
    fact: str

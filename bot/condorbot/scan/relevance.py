"""What the knowledge can turn on: which words, numbers, fields and facts. It is kept compiled."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from condorbot.catalog import Catalog
from condorbot.catalog.entries import ANNOUNCES, PART, RANKS, Cause, Message
from condorbot.catalog.matcher import Matcher
from condorbot.catalog.patterns import Pattern
from condorbot.speakers.names import DAEMON, role_of

WORD = re.compile(rb"[a-z0\x80-\xff]+")
JOINT = re.compile(rb"(?<![a-z])(?=([a-z]*)([_-])([a-z]*))")
SIZE_FIELD = re.compile(r"(?:memory|disk)_(?:used|limit|request)")
# Fields from which facts.codes works out others or by which jobs are grouped, and the facts and
# roles that shape a history.
_READ_BY_CODE = ("reason_code", "reason_subcode", "os_error", "wait_status", "exception")
_SHAPE_HISTORIES = ("slot-reused", "told-to-stop", "started", "ended", ANNOUNCES)
_ROLES = ("forgives-node", "mends-earlier-runs")
_DIGIT = re.compile(r"\d")
_NAME_OR_DIGIT = re.compile(r"(\{[a-z_][a-z0-9_]*(?:\}|:(?! )))|\d")


class Numbered(NamedTuple):
    """A pattern in which numbers count, for lines whose digits are all 0.

    A part, such as a 404 that any pid could begin with, counts only `beside` certain facts.
    """

    pattern: Pattern
    facts: tuple[str, ...]
    beside: frozenset[str] | None


class Relevance:
    """`words` are the patterns' words and joints (`job_queue`, `condor_`), with digits made 0."""

    def __init__(self, catalog: Catalog) -> None:
        causes = [cause for cause in catalog.causes.values() if cause.rank != "remark"]
        # Whether a field has any value at all goes by the wording.
        valued = {name for c in causes for name, wanted in c.where.items() if {*wanted} - {"any"}}
        self.fields = {*_READ_BY_CODE, *catalog.kinds_by_field, *valued}
        weighty = [c for c in causes if RANKS[c.rank] >= RANKS["symptom"] or c.explains]
        logged = catalog.derived_facts.union(*(m.facts for m in catalog.messages if _is_logged(m)))
        # A hint about a tool's output may be ruled out by any routine line, which fill logs.
        likely = [c for c in weighty if RANKS[c.rank] >= RANKS["outcome"] or logged & {*c.when}]
        self.facts = set(_SHAPE_HISTORIES).union(
            *(catalog.roles[role] for role in _ROLES),
            *(cause.when + cause.needs + cause.shows for cause in weighty),
            *(cause.unless for cause in likely),
        )
        patterns = [(m, pattern) for m in catalog.messages for pattern in m.patterns]
        text = " ".join(text for _, pattern in patterns for text in pattern.fixed_texts)
        zeroed = _DIGIT.sub("0", text).encode().lower()
        words = {*WORD.findall(zeroed), *map(b"".join, JOINT.findall(zeroed))}
        self.words = words | {word.strip(b"0") for word in words}
        numbered = [
            Numbered(_zeroed(pattern), message.facts, _beside(message, catalog.causes.values()))
            for message, pattern in patterns
            if _DIGIT.search("".join(pattern.fixed_texts)) or any(map(self.counts, pattern.fields))
        ]
        self.numbered = Matcher([(owner, [owner.pattern]) for owner in numbered])

    def counts(self, field: str) -> bool:
        return field in self.fields or bool(SIZE_FIELD.match(field))


def relevance_in(catalog: Catalog) -> Relevance:
    return catalog.compiled_from_rules("scan", lambda: Relevance(catalog), __file__)


def _is_logged(message: Message) -> bool:
    return not message.speakers or DAEMON in map(role_of, message.speakers)


def _zeroed(pattern: Pattern) -> Pattern:
    return Pattern(_NAME_OR_DIGIT.sub(lambda found: found[1] or "0", pattern.source))


def _beside(message: Message, causes: Iterable[Cause]) -> frozenset[str] | None:
    if PART not in message.facts or any(pattern.fields for pattern in message.patterns):
        return None
    parts, qualified = set(message.facts) - {PART}, set[str]()
    for cause in causes:
        if not parts.isdisjoint(cause.when + cause.needs + cause.unless):
            return None
        if not parts.isdisjoint(cause.with_ + cause.without):
            qualified.update(cause.when)
    return frozenset(qualified)

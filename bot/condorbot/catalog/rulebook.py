"""The messages and causes of one folder, indexed for the engine."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from condorbot.catalog.compiled import Shelf
from condorbot.catalog.entries import Cause, Message
from condorbot.catalog.matcher import Matcher
from condorbot.catalog.patterns import Pattern
from condorbot.regex import regex

_ATTRIBUTE_PATTERN = regex(r"\^(\w+) = ")


class RuleBook:
    """Patterns that begin `^Name = ` are kept by that name in lower case; the rest are for lines.

    `renamed` gives the cause that a retired id now stands for.
    """

    def __init__(self, messages: Sequence[Message], causes: Mapping[str, Cause]) -> None:
        self.messages = Shelf(dict(enumerate(messages)))
        self.causes = Shelf(causes)
        self.renamed = {old: cause.id for cause in causes.values() for old in cause.was}
        self.facts = " ".join({fact for message in messages for fact in message.facts})
        self.line_matcher = Matcher(
            (index, [p for p in message.patterns if not _ATTRIBUTE_PATTERN.match(p.source)])
            for index, message in enumerate(messages)
        )
        by_attribute: dict[str, list[tuple[int, Pattern]]] = {}
        for index, message in enumerate(messages):
            for pattern in message.patterns:
                if named := _ATTRIBUTE_PATTERN.match(pattern.source):
                    by_attribute.setdefault(named[1].lower(), []).append((index, pattern))
        self.attribute_patterns = Shelf(by_attribute)
        # One text for each fact, which loads faster than a list.
        self.causes_by_fact: dict[str, str] = {}
        for cause in causes.values():
            for fact in cause.when:
                self.causes_by_fact[fact] = f"{self.causes_by_fact.get(fact, '')} {cause.id}"

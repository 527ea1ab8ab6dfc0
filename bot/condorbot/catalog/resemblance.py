"""Find the message that a line most resembles: one cut short, retyped, or from another release."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise

from condorbot.catalog.entries import Message
from condorbot.catalog.patterns import Pattern
from condorbot.regex import regex

# Of a message's pairs of words, weighed by their rarity: the share that a line must have, and
# how much that must come to.
LEAST_SHARE = 0.5
LEAST_WEIGHT = 17.0
_WORD = regex(r"[a-z][a-z0-9_]*")


class Resemblances:
    """Holds each message by its number."""

    def __init__(self, messages: Mapping[int, Message]) -> None:
        # The system's words for an error say nothing of whose message holds them.
        common = {
            pair
            for message in messages.values()
            if "error-text" in message.facts
            for pattern in message.patterns
            for text in pattern.fixed_texts
            for pair in _pairs(text)
        }
        wordings = [
            (number, [pair for pair in pairs if pair not in common])
            for number, message in messages.items()
            if message.telling and not message.generic and not message.phase
            for pattern in message.patterns
            for pairs in _wordings(pattern)
        ]
        uses = Counter(pair for _, pairs in wordings for pair in pairs)
        self._count = len(wordings)
        self._owners = [number for number, _ in wordings]
        self._totals = [sum(self._rarity(uses[pair]) for pair in pairs) for _, pairs in wordings]
        # One text for each pair, which loads faster than a list.
        self._having: dict[str, str] = {}
        for index, (_, pairs) in enumerate(wordings):
            for pair in pairs:
                self._having[pair] = f"{self._having.get(pair, '')} {index}"

    def _rarity(self, uses: int) -> float:
        return math.log(self._count / uses)

    def nearest(self, text: str) -> int | None:
        shared: dict[int, float] = {}
        for pair in _pairs(text):
            indexes = self._having.get(pair, "").split()
            for index in map(int, indexes):
                shared[index] = shared.get(index, 0) + self._rarity(len(indexes))
        close = [
            (weight * weight / self._totals[index], -index)
            for index, weight in shared.items()
            if weight >= max(LEAST_WEIGHT, LEAST_SHARE * self._totals[index])
        ]
        return self._owners[-max(close)[1]] if close else None


def _pairs(text: str) -> list[str]:
    return sorted({f"{one} {other}" for one, other in pairwise(_WORD.findall(text.lower()))})


def _wordings(pattern: Pattern) -> Iterator[list[str]]:
    """One for each alternative of the choice that says most."""
    fixed = [texts[0] for texts in pattern.required_texts if len(texts) == 1]
    choices = [texts for texts in pattern.required_texts if len(texts) > 1]
    for chosen in max(choices, key=lambda texts: max(map(len, texts)), default=[""]):
        yield sorted({pair for text in (*fixed, chosen) for pair in _pairs(text)})

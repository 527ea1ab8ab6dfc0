"""An inverted index of entries, and how well each fits a query.

An entry earns a word's weight as BM25 would give it, and more for neighbouring words and for the
one of its phrasings that the query repeats best.
"""

from __future__ import annotations

import heapq
import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from condorbot.catalog.compiled import Shelf
from condorbot.catalog.vocabulary import Vocabulary, Word, pairs_in, tokens_in

TITLE, PHRASING, LEAD, BODY = 2.0, 1.0, 0.8, 0.3
SATURATION = 1.0
LENGTH_MATTERS = 0.4
SYNONYM = 1.0
OWN_WORD = 0.6
PAIR = 0.3
BEST_PHRASING = 0.2
COVERAGE = 0.7
SHORTLIST = 15
_STRENGTHS = 256


class Document(NamedTuple):
    """`lead` is the gist. In a page that has no `phrasings`, it is all the text."""

    kind: str
    id: str
    title: str
    phrasings: Sequence[str] = ()
    lead: str = ""
    body: str = ""


class Sought(NamedTuple):
    """A word of a query. One that is only `context` helps to choose, but need not be covered."""

    word: Word
    emphasis: float = 1.0
    context: bool = False


class Query(NamedTuple):
    words: list[Sought]
    pairs: dict[str, float]


class Hit(NamedTuple):
    """`coverage` is the share of the query that the entry has. `echo` is the share of its best
    phrasing that the query has. `local` marks the site's own.
    """

    kind: str
    id: str
    score: float
    coverage: float
    echo: float
    local: bool = False


class Index:
    def __init__(self, documents: Iterable[Document], vocabulary: Vocabulary) -> None:
        self._names: list[tuple[str, str]] = []
        counts: list[dict[str, float]] = []
        phrasings: list[list[tuple[Word, ...]]] = []
        for document in documents:
            texts = (document.title, *document.phrasings)
            said = [vocabulary.words(tokens_in(text)) for text in texts]
            self._names.append((document.kind, document.id))
            counts.append(_counts(document, said, vocabulary))
            phrasings.append([tuple(dict.fromkeys(words)) for words in said if words])
        self._postings = _postings(counts)
        self._phrasings = Shelf(dict(enumerate(phrasings)))

    def __contains__(self, key: str) -> bool:
        return key in self._postings

    def weight(self, key: str) -> float:
        """From near 0 for a word that every entry dwells on, to 1 for one that none has."""
        mass = sum(entry % _STRENGTHS for entry in self._entries(key)) / _STRENGTHS
        return math.log((len(self._names) + 2) / (mass + 1)) / math.log(len(self._names) + 2)

    def hits(self, query: Query, weights: Weights, limit: int) -> Iterator[Hit]:
        scores: dict[int, float] = defaultdict(float)
        covered: dict[int, float] = defaultdict(float)
        counted: set[str] = set()
        whole = 0.0
        for word, emphasis, context in query.words:
            share = 0.0 if context else emphasis * weights[word.stem]
            whole += share
            for number, (earned, strength) in self._earned(word, weights, counted).items():
                scores[number] += emphasis * earned
                covered[number] += share * min(1.0, 2.5 * strength)
            counted.update(word.senses[:1])
        for pair, emphasis in query.pairs.items():
            weight = PAIR * emphasis * weights[pair] / _STRENGTHS
            for entry in self._entries(pair):
                scores[entry // _STRENGTHS] += weight * (entry % _STRENGTHS)
        asked = {key: each.emphasis for each in reversed(query.words) for key in _keys(each.word)}
        for number in heapq.nlargest(max(limit, SHORTLIST), scores, key=scores.__getitem__):
            phrasings = self._phrasings[number]
            bonus, echo = max((_fit(each, asked, weights) for each in phrasings), default=(0, 0))
            coverage = covered[number] / (whole or 1)
            score = scores[number] + BEST_PHRASING * bonus
            score *= (0.1 + coverage) ** COVERAGE
            yield Hit(*self._names[number], score, coverage, echo)

    def _earned(
        self, word: Word, weights: Weights, counted: Container[str]
    ) -> dict[int, tuple[float, float]]:
        """For each entry, by the word itself and by its best sense, unless that is `counted`."""
        best: dict[int, tuple[float, float]] = {}
        for sense in word.senses:
            weight = 0.0 if sense in counted else SYNONYM * weights[sense]
            for entry in self._entries(sense):
                number, strength = entry // _STRENGTHS, entry % _STRENGTHS / _STRENGTHS
                best[number] = max(best.get(number, (0, 0)), (weight * strength, strength))
        weight = weights[word.stem] * (OWN_WORD if word.senses else 1)
        for entry in self._entries(word.stem):
            number, strength = entry // _STRENGTHS, entry % _STRENGTHS / _STRENGTHS
            earned, strongest = best.get(number, (0, 0))
            best[number] = earned + weight * strength, max(strongest, strength)
        return best

    def _entries(self, key: str) -> Sequence[int]:
        return memoryview(self._postings.get(key, b"")).cast("I")


class Weights(dict[str, float]):
    """How much each stem, sense and pair tells, going by one index."""

    def __init__(self, index: Index) -> None:
        self._index = index

    def __missing__(self, key: str) -> float:
        return self.setdefault(key, self._index.weight(key))


def _keys(word: Word) -> tuple[str, ...]:
    return (word.stem, *word.senses)


def _fit(
    phrasing: Sequence[Word], asked: Mapping[str, float], weights: Mapping[str, float]
) -> tuple[float, float]:
    """What a phrasing earns, and the share of it that was asked."""
    earned = matched = whole = 0.0
    for word in phrasing:
        weight = weights[word.stem]
        whole += weight
        if word.stem in asked:
            earned, matched = earned + weight * asked[word.stem], matched + weight
        elif shared := [weights[sense] * asked[sense] for sense in word.senses if sense in asked]:
            earned, matched = earned + SYNONYM * max(shared), matched + SYNONYM * weight
    echo = matched / whole if whole > 0 else 0.0
    return earned * echo, echo


def _counts(
    document: Document, said: Sequence[Sequence[Word]], vocabulary: Vocabulary
) -> dict[str, float]:
    counts = {key: LEAD * min(count, 3) for key, count in vocabulary.counts(document.lead).items()}
    for key in vocabulary.counts(document.body):
        counts[key] = counts.get(key, 0) + BODY
    for position, words in enumerate(said):
        for key in {*(key for word in words for key in _keys(word)), *pairs_in(words)}:
            counts[key] = counts.get(key, 0) + (PHRASING if position else TITLE)
    return counts


def _postings(counts: Sequence[Mapping[str, float]]) -> dict[str, bytes]:
    """Each entry that has a key, as its number and, in the lowest byte, the key's strength."""
    lengths = [sum(each.values()) for each in counts]
    usual = sum(lengths) / len(lengths) if any(lengths) else 1
    found: dict[str, list[int]] = defaultdict(list)
    for number, (each, length) in enumerate(zip(counts, lengths, strict=True)):
        half = SATURATION * (1 - LENGTH_MATTERS + LENGTH_MATTERS * length / usual)
        entry = {
            count: number * _STRENGTHS + int(_STRENGTHS * count / (count + half))
            for count in Counter(each.values())
        }
        for key, count in each.items():
            found[key].append(entry[count])
    return {key: array("I", entries).tobytes() for key, entries in found.items()}

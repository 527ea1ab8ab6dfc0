"""Match the lines of a long paste once for each shape, with the same result as one by one."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from condorbot.catalog import Catalog
from condorbot.catalog.catalog import Match
from condorbot.catalog.patterns import lower
from condorbot.paste.shapes import FEW_LINES, MOST_SHAPES, shape_of
from condorbot.regex import regex

_DIGIT = regex(r"\d")
# What a line matched, with the place of each field that was read from it.
_Template = list[tuple[Match, list[tuple[str, slice]]]]


class _Numbered(NamedTuple):
    """A pattern's texts that hold a digit, by their shapes, and the shapes that it requires."""

    texts: list[tuple[bytes, str]]
    required: list[list[bytes]]


class ShapeMatcher:
    """Lines of one shape match alike if the patterns' own numbers stand in the same places."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._calls = 0
        self._met: set[int] = set()
        self._numbers: dict[bytes, set[str]] = {}
        self._templates: dict[tuple[object, ...], _Template] = {}

    def matches(self, text: str, *, anywhere: bool = False) -> list[Match]:
        """As the catalog's."""
        self._calls += 1
        key = self._key(text, anywhere=anywhere) if self._calls > FEW_LINES else None
        template = self._templates.get(key) if key else None
        if template is not None:
            return _filled(template, text)
        matches = self._catalog.matches(text, anywhere=anywhere)
        if key and len(self._templates) < 2 * MOST_SHAPES:
            self._templates[key] = [(match, _places(match, text)) for match in matches]
        return matches

    def _key(self, text: str, *, anywhere: bool) -> tuple[object, ...] | None:
        shape = shape_of(text)
        if (numbers := self._numbers.get(shape)) is None:
            # A shape is studied when it comes a second time.
            if hash(shape) not in self._met or len(self._numbers) >= MOST_SHAPES:
                self._met.add(hash(shape))
                return None
            numbers = self._numbers[shape] = _possible_numbers(text, self._catalog)
        key: tuple[object, ...] = shape, anywhere
        lowered = lower(text) if numbers else ""
        for number in numbers:
            at = -1
            while (at := lowered.find(number, at + 1)) >= 0:
                key += number, at
        return key


def _filled(template: _Template, text: str) -> list[Match]:
    matches = []
    for match, places in template:
        if places:
            fields = match[2].copy()
            for name, at in places:
                fields[name] = text[at]
            match = Match(match[0], match[1], fields)
        matches.append(match)
    return matches


def _places(match: Match, text: str) -> list[tuple[str, slice]]:
    places = match.pattern.places_in(text) if match.fields else {}
    return [(name, at) for name, at in places.items() if name not in match.message.sets]


def _possible_numbers(text: str, catalog: Catalog) -> set[str]:
    """The patterns' texts with a digit that could count in some line of this one's shape."""
    shape = shape_of(lower(text))
    return {
        number
        for texts, required in _numbered_patterns(catalog)
        for its_shape, number in texts
        if its_shape in shape and all(any(map(shape.__contains__, each)) for each in required)
    }


@lru_cache(maxsize=4)
def _numbered_patterns(catalog: Catalog) -> list[_Numbered]:
    return catalog.compiled_from_rules("numbered", lambda: _find_numbered(catalog), __file__)


def _find_numbered(catalog: Catalog) -> list[_Numbered]:
    return [
        _Numbered(
            [(shape_of(text), text) for text in texts],
            [list(map(shape_of, choices)) for choices in pattern.required_texts],
        )
        for message in catalog.messages
        for pattern in message.patterns
        if _DIGIT.search(pattern.source) and (texts := pattern.numbered_texts)
    ]

"""Which parts of a record vary freely, and which of them can change what it means?

A *variable* is a number, or a name with a word that the knowledge lacks: a host, user, file or
node. Variables are known by their order in the record. Those *decide* that a pattern spells out,
or that are in a field on which a cause turns.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate

from condorbot.catalog.patterns import Pattern, lower
from condorbot.facts.matching import REASON_NAME
from condorbot.facts.observation import Observation
from condorbot.scan.blocks import zeroed
from condorbot.scan.memo import Memo
from condorbot.scan.relevance import JOINT, SIZE_FIELD, WORD, Numbered, Relevance

_IN_NAMES = bytes(byte for byte in range(256) if byte > 127 or chr(byte).isalnum()) + b"_-"
_PUNCTUATION = bytes(byte * (byte not in _IN_NAMES) for byte in range(256))
_NAMES = bytes(byte * (byte in _IN_NAMES) for byte in range(256))
# As numbers, they are found in a tenth of the time.
_LINE_FEED, _AMPERSAND = b"\n&"
_HEXADECIMAL = re.compile(rb"(?=.*0)(?:0x)?[0a-f]+")
_POINTER = re.compile(rb"0x[0a-f]{12}")
_SOCKET = re.compile(rb"sock=[a-z]+0*_0\w*")
_VARIABLE = re.compile(rb"00*|11*")
_RUN = re.compile(rb"(?<=0)0+|(?<=1)1+")
_SPACES = re.compile(rb"  +")
_ZEROS = re.compile("00*")
_DIGIT = re.compile(r"\d")

Span = tuple[int, int]
Spans = list[Span]


def _blank_socket(found: re.Match[bytes]) -> bytes:
    return b"sock=".ljust(len(found[0]), b"1")


def spans_in(blank: bytes) -> Spans:
    return list(map(re.Match.span, _VARIABLE.finditer(blank)))


def overlapping(spans: Spans, start: int, end: int) -> list[int]:
    return [n for n, span in enumerate(spans) if span[0] < end and start < span[1]]


@dataclass(slots=True)
class Deciders:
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


class Variables:
    """Matches lines and patterns with all their digits made 0, which finds all that could fit."""

    def __init__(self, relevance: Relevance) -> None:
        self._relevance = relevance
        # Records are made of lines, and lines of words, that have mostly been seen before.
        self._blank_line = Memo(self.blank).__getitem__
        self._blank_word = Memo(self._each_without_names).__getitem__
        self._blank_name = Memo(self._without_names).__getitem__
        self._outline_line = Memo(self.outline).__getitem__
        self._outline_word = Memo(partial(_RUN.sub, b"")).__getitem__
        self._in_line = Memo(self._candidates).__getitem__

    def blank(self, shape: bytes) -> bytes:
        """The shape with each byte of a name made 1."""
        if shape.find(b"0x") >= 0:
            # A backtrace is full of pointers, and each would be new.
            shape = _POINTER.sub(b"1" * 14, shape)
        if _LINE_FEED in shape:
            return b"\n".join(map(self._blank_line, shape.split(b"\n")))
        return b" ".join(map(self._blank_word, shape.split(b" ")))

    def outline(self, blank: bytes) -> bytes:
        """The blank with each variable, and each run of spaces, one byte long."""
        if _LINE_FEED in blank:
            return b"\n".join(map(self._outline_line, blank.split(b"\n")))
        return b" ".join(map(self._outline_word, _SPACES.sub(b" ", blank).split(b" ")))

    def _each_without_names(self, word: bytes) -> bytes:
        # Little of a daemon's address is ever new, but its socket's name ends in random letters.
        if socket := _SOCKET.search(word):
            before, after = word[: socket.start()], word[socket.end() :]
            return self._blank_word(before) + _blank_socket(socket) + self._blank_word(after)
        if _AMPERSAND in word:
            return b"&".join(map(self._blank_word, word.split(b"&")))
        names = b"\0".join(map(self._blank_name, word.translate(_NAMES).split(b"\0")))
        # Laying the one over the other is far quicker than splitting at a regular expression.
        both = int.from_bytes(names) | int.from_bytes(word.translate(_PUNCTUATION))
        return both.to_bytes(len(word))

    def _without_names(self, text: bytes) -> bytes:
        known = all(map(self._is_known, WORD.findall(text.lower())))
        if known and not text.isupper():
            # In `run_data_1` each word is known, but no pattern joins them so.
            joints = (
                (a + by + b, a + by, by + b) for a, by, b in JOINT.findall(text.lower()) if a and b
            )
            known = not any(map(self._relevance.words.isdisjoint, joints))
        return text if known else b"1" * len(text)

    def _is_known(self, word: bytes) -> bool:
        words, letters = self._relevance.words, word.strip(b"0")
        return (
            word in words or not letters or (letters in words and not _HEXADECIMAL.fullmatch(word))
        )

    def _spans(self, text: bytes) -> Spans:
        return spans_in(self.blank(zeroed(text)))

    def deciders(self, data: bytes, seen: Observation) -> Deciders | None:
        """None if the record's lines were so repaired that their variables cannot be traced."""
        record = seen.record
        lines = [*record.lines, *(pair.line for pair in record.attributes)]
        by_line = [self._in_line(_DIGIT.sub("0", line.text)) for line in lines]
        names = seen.names.union(*(owner.facts for row in by_line for owner, _ in row))
        written = [self._values(line) for line in data.split(b"\n")]
        before = [0, *accumulate(map(len, written))]
        found = Deciders(set() if record.event is None or record.attributes else {0})
        for pair in record.attributes:
            if pair.name == "EventTypeNumber" or REASON_NAME.match(pair.name):
                own = self._numbers(data, before[pair.line.number - 1], before[pair.line.last])
                found.deciding.update(own)
        for line, candidates in zip(lines, by_line, strict=True):
            if not (counting := [its for owner, its in candidates if _counts(owner, names)]):
                continue
            values = self._values(line.text.encode())
            whole = [value for row in written[line.number - 1 : line.last] for value in row]
            if whole[len(whole) - len(values) :] != values:
                return None
            first = before[line.last] - len(values)
            for its in counting:
                found.deciding |= {first + place for place in its.deciding}
                for name, place in its.sizes.items():
                    if record.event is None or found.sizes.setdefault(name, first + place) < first:
                        found.deciding.add(first + place)
        return found

    def _values(self, text: bytes) -> list[bytes]:
        return [text[start:end] for start, end in self._spans(text)]

    def _numbers(self, data: bytes, first: int, after: int) -> list[int]:
        values = self._values(data)
        return [n for n in range(first, after) if values[n].isdigit()]

    def turns_on_numbers(self, text: str, names: frozenset[str]) -> bool:
        """Whether other numbers could change the facts of this line, in a record with `names`."""
        return any(_counts(owner, names) for owner, _ in self._in_line(_DIGIT.sub("0", text)))

    def _candidates(self, text: str) -> list[tuple[Numbered, Deciders]]:
        matches = self._relevance.numbered.matches(text)
        return [(owner, self._in_matches(pattern, text)) for owner, pattern, _ in matches]

    def _in_matches(self, pattern: Pattern, text: str) -> Deciders:
        found, spans, data = Deciders(), self._spans(text.encode()), text.encode()
        for name, *ends in self._stretches(pattern, lower(text)):
            start, end = (len(text[:at].encode()) for at in ends)
            inside = overlapping(spans, start, end)
            is_size = SIZE_FIELD.match(name) and name not in self._relevance.fields
            if is_size and data[start:end].isdigit() and spans[inside[0]] == (start, end):
                found.sizes.setdefault(name, inside[0])
            else:
                found.deciding.update(inside)
        return found

    def _stretches(self, pattern: Pattern, text: str) -> Iterator[tuple[str, int, int]]:
        for match in pattern.regex.finditer(text):
            for name in filter(self._relevance.counts, pattern.fields):
                yield name, *match.span(name)
            for number in _ZEROS.finditer(text, *match.span()):
                # The pattern spells a number out if other digits in its place would not fit.
                start, end = number.span()
                other = f"{text[:start]}{'1' * (end - start)}{text[end:]}"
                again = pattern.regex.match(other, match.start())
                if not again or again.span() != match.span():
                    yield "", start, end


def _counts(owner: Numbered, names: frozenset[str]) -> bool:
    return owner.beside is None or not owner.beside.isdisjoint(names)

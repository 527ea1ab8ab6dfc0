"""Find words that no person made up: keys and tokens of any maker, known or not."""

from __future__ import annotations

import re
import string
from collections.abc import Iterable, Iterator
from functools import cache

from ahocorasick_rs import BytesAhoCorasick, Implementation

from condorbot.regex import regex

SHORTEST = 16
# Of the neighbouring characters in a random word, four in five are odd; in a name, one in four.
_RANDOM = 0.56
_CHUNK = 1 << 16
_SAMPLE = 80
# After each letter, those that commonly follow it in English.
_FOLLOWERS = (
    "abcdegilmnprstuvxy baeloruy cacehiklortu daeiosu eacdefglmnpqrstvwx faeilortu gaehiru "
    "haeiot iabcdefglmnoprstvz jo kei ladeilostuy mabeimopu nacdefginostuv obcdflmnoprstuvw "
    "paeloprtu qu racdegimnorstuvy scehiopstuy taehiorstuy uabcelmnprst vaei waehio xeipt yps ze"
)
# Digits become 0, so that a log has few different words to judge.
_KEPT = (string.ascii_letters + "+/_-\n").encode()
_WORDS = bytes(byte if byte in _KEPT else 48 if 48 <= byte <= 57 else 32 for byte in range(256))
_ANY_WORD = b" " * 33 + b"x" * 223

_HEX = regex(r"[0-9a-f]{32,}|[0-9A-F]{32,}", re.ASCII)
_PATH = regex(
    r"(?:^|/)(?:[a-z][a-z0_-]{2,}|[A-Z][a-z]{3,})/|^[a-z0]*/[a-z0_-]*/|^[a-z]{2,}/", re.ASCII
)
_NAMES_A_HASH = regex(
    r"(?i)(?:sha-?\d*(?:sum)?|md5\w*|hash|digest|checksum|commit|revision"
    r"|container|image|docker|blob|layer|etag|jti|file|fingerprint|expected|got|(?<!claim)(?<!val)id)"
    r"(?![a-z])(?!.*(?:token|key|secret|passw))[^=\n]{0,24}=? ?\W{0,3}$",
    re.ASCII,
)
_FILE_OR_HOST = regex(r"(?:\.[a-z][a-z0-9]{0,9})+(?![\w-])", re.ASCII)


def oddness(word: str) -> float:
    """The share of neighbouring letters and digits that a name would not have."""
    pairs = regex(r"(?=([A-Za-z0-9]{2}))", re.ASCII).findall(word[:_SAMPLE])
    return 1 - sum(map(_usual_pairs().__contains__, pairs)) / len(pairs) if pairs else 0


@cache
def _usual_pairs() -> frozenset[str]:
    small = [each[0] + letter for each in _FOLLOWERS.split() for letter in each[1:]]
    numbers = (f"{number:02}" for number in range(100))
    return frozenset([*small, *map(str.upper, small), *map(str.title, small), *numbers])


def random_words(text: str, known: Iterable[tuple[int, int]] = ()) -> Iterator[tuple[int, int]]:
    """The start and end of each. Paths, file names and hashes that are called so are spared.

    Words that lie wholly within a `known` secret need no judging.
    """
    lines = bytearray(_shapes(text))
    words = lines.replace(b"\n", b" ")
    for start, end in known:
        first, last = words.find(b" ", max(start - 1, 0), end), words.rfind(b" ", start, end + 1)
        if 0 <= first < last:
            words[first:last] = lines[first:last] = b" " * (last - first)
    shapes = words.decode()
    verdicts: dict[str, bool] = {}
    start = 0
    while start < len(shapes):
        end = shapes.find(" ", start + _CHUNK) + 1 or len(shapes)
        chunk = f"{shapes[start:end]} "
        long = _long_words(lines[start:end].decode())
        verdicts |= {word: _may_be_random(word) for word in long - verdicts.keys()}
        if heads := list({f" {word[:SHORTEST]}".encode() for word in long if verdicts[word]}):
            search = BytesAhoCorasick(heads, implementation=Implementation.NoncontiguousNFA)
            for _, at, _ in search.find_matches_as_indexes(f" {chunk}".encode()):
                word = chunk[at : chunk.index(" ", at)]
                if verdicts[word]:
                    yield from _in_context(text, word, start + at, start + at + len(word))
        start = end


def long_words(text: str) -> int:
    """How many different ones `random_words` has to judge."""
    return len(_long_words(_shapes(text).decode()))


def most_long_words(text: str) -> int:
    """No fewer than `long_words`, and far quicker to count."""
    return _shapes(text).translate(_ANY_WORD).count(b"x" * SHORTEST)


def _long_words(shapes: str) -> set[str]:
    different = " ".join(set(shapes.split("\n")))
    return {word for word in set(different.split()) if len(word) >= SHORTEST}


def _shapes(text: str) -> bytes:
    return text.encode("ascii", "replace").translate(_WORDS)


def _may_be_random(shape: str) -> bool:
    if shape.startswith("_Z"):  # a C++ name in a stack dump
        return False
    pieces = _pieces(shape)
    return _is_random(shape) or any(
        _is_random(piece) or (len(piece) >= 32 and _HEX.search(piece))
        for piece in pieces
        if len(piece) >= 20
    )


def _pieces(shape: str) -> list[str]:
    return shape.replace("_", "/").replace("-", "/").split("/")


def _is_random(shape: str) -> bool:
    sample = shape[:200]
    if len(set(sample)) < 8:
        return False
    if len(regex("[A-Z]+", re.ASCII).findall(sample)) < 2 or sample.isupper():
        # Names of pods and scratch folders are in one case too, but their random pieces are short.
        sample = max(_pieces(sample), key=len)
        if len(sample) >= 24 and len(regex("[A-Za-z]0+[A-Za-z]", re.ASCII).findall(sample)) >= 3:
            return oddness(sample) >= 0.3
        return len(sample) >= 20 and oddness(sample) >= _RANDOM - 0.1 * (len(sample) >= 28)
    return len("".join(_pieces(sample))) >= SHORTEST - 1 and oddness(sample) >= _RANDOM


def _is_path(shape: str) -> bool:
    """Base64 has slashes too."""
    if "/" not in shape or not _PATH.search(shape):
        return False
    return shape.islower() or oddness(shape[:40]) <= _RANDOM + 0.1


def _in_context(text: str, shape: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    before = text[max(0, start - 200) : start]
    if _is_path(shape):
        if "://" in before.rpartition(" ")[2]:
            for piece in regex(r"[\w-]{20,}+(?!\.[a-z])", re.ASCII).finditer(text, start, end + 2):
                if not piece[0].islower() and _is_random(_shapes(piece[0]).decode()):
                    yield piece.start(), min(end, piece.end())
    elif _FILE_OR_HOST.match(text, end) and len(shape) < 40:
        return
    elif hexadecimal := _HEX.search(text, start, end):
        lead = before[-60:] + text[start : hexadecimal.start()]
        if not hexadecimal[0].isdigit() and not _NAMES_A_HASH.search(lead):
            yield hexadecimal.span()
    elif shape.strip("0abcdef") and not before.lower().endswith("sha256:"):
        yield start, end

"""The codes in free text, each with its likely readings. The words around one pick its table."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from condorbot.catalog import Catalog, numbers
from condorbot.catalog.entries import CodeEntry, Cue
from condorbot.facts.codes import subcode_kind
from condorbot.facts.spelling import intended
from condorbot.regex import regex

MOST_NUMBERS = 6
MOST_READINGS = 4
# In a text this short, a sentence of only a number and words such as "status" is a question.
BRIEF = 300
_NUMBER = regex(
    r"(?i)(?<![\w./@+-])(?<!\d:)(?<!\d,)(0x[0-9a-f]{1,8}|c0{3}[0-9a-f]{4}|-?\d{1,10})(?:'?s)?"
    r"(?![\w/%@-]|[.:,]\d)"
)
_GLUED = regex(r"(?i)\b(exit|code|status|sig|signal|errno|hold|rc|err|error)-?(?=\d+\b(?!\.\w))")
_HOLD_PAIR = regex(
    r"(?i)(\bh[oe]ld[a-z :=(]{0,24}\d{1,2})(?: ?/ ?|,|, (?=\d+\))|[.:](?=\d\b|\d{3}\b))(?=\d)"
)
_WORD = regex(r"[a-z]+")
_NEXT_WORDS = regex(r"[\"'`)*]* ?[a-z]+\b(?: [a-z]+\b)?")
_LIST_GAP = regex(r"(?i)[\s,/&\"'`]*(?:and|or|vs\.?|versus|then|and then|und|et|y)?[\s\"'`]*")
_WINDOWS = Cue((), (), (), ("ntstatus",), False, True)


class Sentence(NamedTuple):
    """`undenied` is the text less what it denies, where that differs."""

    text: str
    line: int
    undenied: str | None = None


class TypedNumber(NamedTuple):
    """`readings` is empty for a number that no table has; `sure` if the words left no choice.

    One that a program `printed` was not asked about.
    """

    written: str
    value: int
    line: int
    sentence: str
    readings: tuple[CodeEntry, ...]
    sure: bool
    kinds: tuple[str, ...]
    printed: bool


def typed_numbers(
    sentences: Sequence[Sentence], catalog: Catalog, *, in_context: bool, printed: bool = False
) -> list[TypedNumber]:
    """Out of context, and in lines that a program `printed`, a number needs a plain cue."""
    found: dict[tuple[int, tuple[str, ...]], TypedNumber] = {}
    brief = not printed and sum(len(sentence.text) for sentence in sentences) <= BRIEF
    under = ""
    for sentence in sentences:
        text = sentence.text if sentence.undenied is None else sentence.undenied
        for written, value, cue in _cued(text, catalog, brief=brief, loosely=not printed):
            if not (in_context or cue.stands_alone):
                continue
            kinds = cue.kinds
            if kinds == ("subcode",) and under:
                kinds = (subcode_kind(catalog, under, value) or "subcode",)
            readings = _readings(catalog, cue, kinds, value, under)
            if printed and not (
                readings and value and (kinds[0] == "job-exit" or not cue.ambiguous)
            ):
                continue
            if readings and readings[0].kind in ("hold", "vacate"):
                under = str(value)
            number = TypedNumber(
                written,
                value,
                sentence.line,
                sentence.text[:BRIEF],
                readings,
                not cue.ambiguous,
                kinds,
                printed,
            )
            found.setdefault((value, kinds), number)
            if len(found) == MOST_NUMBERS:
                return list(found.values())
    return list(found.values())


def _cued(
    text: str, catalog: Catalog, *, brief: bool, loosely: bool
) -> Iterator[tuple[str, int, Cue]]:
    if not any(map(str.isdigit, text)):
        return
    text = text.replace("$?", " rc ")
    text = _HOLD_PAIR.sub(r"\1 subcode ", _GLUED.sub(r"\1 ", _unaccented(text)))
    matches = list(_NUMBER.finditer(text))
    if not matches:
        return
    plain = _vocabulary(catalog)
    about = set(_words(_NUMBER.sub(" ", text), catalog))
    terse = brief and about <= plain | _fillers(catalog)
    cue, end = None, 0
    for match in matches:
        gap, end, written = text[end : match.start()], match.end(), match[1]
        value = int(written) if written.lstrip("-").isdecimal() else int(written, 16)
        following = _NEXT_WORDS.match(text[end : end + 40].lower())
        after = _words(following[0], catalog) if following else []
        if after and after[0] in catalog.names("unit-words") and not written.startswith("00"):
            cue = None
            continue
        if not (cue and _LIST_GAP.fullmatch(gap)):
            before = _words(gap[-80:], catalog)
            if before and before[-1] in catalog.names("numbered-words"):
                cue = None
                continue
            cue = _cue_before(before, about, catalog, mend=loosely)
            if not cue and loosely:
                # As in "Fedora 20", a number may belong to the word before it.
                free = not before or before[-1] in plain or before[-1] in _fillers(catalog)
                alone = terse and match is matches[0]
                cue = _cue_around(value, after, about if free else set(), catalog, terse=alone)
        if _is_windows_status(written, value, catalog, cued=cue is not None):
            yield written, value, _WINDOWS
        elif cue:
            yield written, value, cue


def _cue_before(words: list[str], about: set[str], catalog: Catalog, *, mend: bool) -> Cue | None:
    while words and words[-1] in catalog.names("linking-words"):
        words = words[:-1]
    if mend and (found := _cue_before(words, about, catalog, mend=False)) and not found.ambiguous:
        return found
    if mend:
        known = catalog.names("question-words")
        words = [word if word in known else _mended(word, catalog) for word in words[-3:]]
    ending = f" {' '.join(words)}"
    return next(
        (
            cue
            for cue in catalog.cues
            if any(ending.endswith(f" {phrase}") for phrase in cue.before)
            and not (cue.about and about.isdisjoint(cue.about))
        ),
        None,
    )


def _cue_around(
    value: int, after: list[str], about: set[str], catalog: Catalog, *, terse: bool
) -> Cue | None:
    """For a number with no cue before it: as in "an 007 event", or "lots of 108s from shadows"."""
    for words in (after, after[:1]) if after and after[0] in _vocabulary(catalog) else ():
        if cue := _cue_before(words, about, catalog, mend=False):
            return cue
    counts_something = after and after[0] not in _fillers(catalog)
    for cue in () if counts_something else catalog.cues:
        if (
            not about.isdisjoint(cue.near)
            and value > 2
            and numbers.known(catalog, cue.kinds[0], value)
        ):
            return cue
    bare = terse or after[:1] in (["mean"], ["means"])
    return next((cue for cue in catalog.cues if bare and not cue.before and not cue.near), None)


def _is_windows_status(written: str, value: int, catalog: Catalog, *, cued: bool) -> bool:
    if not numbers.is_ntstatus(value):
        return False
    listed = numbers.described(catalog, "ntstatus", value).name
    return bool(listed or cued or value < 0 or not written.isdecimal())


def _unaccented(text: str) -> str:
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def _words(text: str, catalog: Catalog) -> list[str]:
    spellings = catalog.spellings
    return [
        part for word in _WORD.findall(text.lower()) for part in spellings.get(word, word).split()
    ]


def _mended(word: str, catalog: Catalog) -> str:
    """Only long words: a short one is a slip away from many an ordinary word."""
    vocabulary = _vocabulary(catalog)
    return (len(word) > 5 and word not in vocabulary and intended(word, vocabulary)) or word


@lru_cache(maxsize=4)
def _fillers(catalog: Catalog) -> frozenset[str]:
    return frozenset({*catalog.names("question-words"), *catalog.names("linking-words")})


@lru_cache(maxsize=4)
def _vocabulary(catalog: Catalog) -> frozenset[str]:
    return frozenset(word for cue in catalog.cues for words in cue.before for word in words.split())


def _readings(
    catalog: Catalog, cue: Cue, kinds: tuple[str, ...], value: int, under: str
) -> tuple[CodeEntry, ...]:
    readings = [
        entry
        for kind in kinds
        if (entry := numbers.known(catalog, kind, value, under))
        and not (kind == "wait-status" and value < 256 and len(kinds) > 1)
    ]
    if cue.ambiguous:
        return tuple(readings[:MOST_READINGS])
    if kinds[0] == "job-exit" and 0 <= value <= numbers.HIGHEST_EXIT_CODE:
        return (numbers.described(catalog, "job-exit", value),)
    if not readings:
        return ()
    first = readings[0]
    parts = numbers.split_wait_status(value) if first.kind == "wait-status" else None
    if parts and parts[0] == "exit" and kinds[0] != "wait-status":
        return first, numbers.described(catalog, kinds[0], parts[1])
    return (first,)

"""Which numbers in a sentence are codes, and which cue from cues.yaml picks the table of each."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from condorbot.catalog import Catalog, numbers
from condorbot.catalog.entries import Cue
from condorbot.facts.number_wording import unaccented, wordings
from condorbot.facts.spelling import intended
from condorbot.regex import regex

# Every table has these, and people count to them far more often than they cite them.
TOO_SMALL_TO_GUESS = 2
MOST_PLACES = 60
_VERBS = ("is", "was")
_NUMBER = regex(
    r"(?ia)(?<![\w./@+-])(?<!\d:)(?<!\d,)(0x[0-9a-f]{1,8}|c0{3}[0-9a-f]{4}|-?\d{1,10})(?:'?s)?"
    r"(?![\w/%@-]|[.:,]\d)"
)
_EVENT = regex(r"0[0-4]\d")
_WORD = regex(r"[a-z]+")
_NAME = regex(r"[a-z_]{3,}")
_NEXT_WORDS = regex(r"[\"'`)*]* ?[a-z]+\b(?: [a-z]+\b)?")
_ENDS_IN_A_WORD = regex(r"[A-Za-z] $")
_JOINS = regex(r"(?i)[,/&>\u2192]|\b(?:and|or|vs|versus|then|to|und|et|y)\b|^[ \"'`]*$")
_FOREIGN_LETTER = regex(r"[^\W\x00-\x7f]")
# What follows a count: "3 jobs", "3 failed", "3 have".
_COUNTED = regex(r"(?!depending)[a-z]+(?:[^su]s|ed|ing)|have|had|got|were|held|job")


# A number as written, its value, and its cue.
_Cued = tuple[str, int, Cue]


class _Place(NamedTuple):
    """A number, the words `before` and `after` it, and all those of its sentence.

    It is `loose` unless it may belong to the word before it, as in "Fedora 20".
    """

    written: str
    value: int
    before: list[str]
    after: list[str]
    about: set[str]
    loose: bool
    is_first: bool
    begins_a_clause: bool
    goes_on_a_list: bool


def cued_numbers(text: str, catalog: Catalog, brief: str, *, loosely: bool) -> list[_Cued]:
    """`brief` is the whole message, if it is short. Read `loosely`, a number needs no cue."""

    def known(found: list[_Cued]) -> int:
        return sum(bool(numbers.known(catalog, cue.kinds[0], value)) for _, value, cue in found)

    readings = [[*_cued(each, catalog, brief, loosely=loosely)] for each in wordings(text)]
    return max(readings, key=known, default=[])


def _cued(text: str, catalog: Catalog, brief: str, *, loosely: bool) -> Iterator[_Cued]:
    places = list(_places(text, catalog))
    led = [_cue_before(place, catalog, mend=loosely) for place in places]
    cue, earlier = None, set[int]()
    for position, place in enumerate(places):
        written, value = place.written, place.value
        if not (cue and place.goes_on_a_list):
            cue = _only("wait-status") if value and value / 256 in earlier else led[position]
            if loosely and (not cue or cue.ambiguous or _is_unlisted(cue, value, catalog)):
                cue = _cue_of_name(place, brief or text, catalog) or cue
            if loosely and not cue:
                later = [each for each in led[position + 1 :] if each]
                terse = bool(brief) and place.about <= _vocabulary(catalog) | _fillers(catalog)
                alone = terse and place.is_first and not later
                # Once a message has its code, other numbers need a reason to be taken for one.
                cue = _cue_around(place, "" if earlier else brief, catalog, alone=alone)
                if cue and later and (cue.ambiguous or cue in later):
                    cue = None
        earlier |= {value} if cue and not cue.values else set()
        if _is_windows_status(written, value, catalog, cued=cue is not None):
            yield written, value, _only("ntstatus", stands_alone=True)
        elif cue:
            yield written, value, cue


def _places(text: str, catalog: Catalog) -> Iterator[_Place]:
    """Of the numbers that are neither amounts nor the names of things."""
    about = set(_words(_NUMBER.sub(" ", text), catalog))
    end, names_a_thing, passed_over = 0, False, False
    for match in islice(_NUMBER.finditer(text), MOST_PLACES):
        gap, first, end, written = text[end : match.start()], not end, match.end(), match[1]
        following = _NEXT_WORDS.match(text[end : end + 40].lower())
        before = _words(gap[-80:], catalog)
        after = _words(following[0] if following else "", catalog)
        word_before, word_after = "".join(before[-1:]), "".join(after[:1])
        is_amount = word_after in catalog.names("unit-words") and not _EVENT.fullmatch(written)
        names_a_thing = word_before in catalog.names("numbered-words") or (
            names_a_thing and gap == " and "
        )
        if not (is_amount or names_a_thing):
            attached = bool(before and _ENDS_IN_A_WORD.search(gap[-2:]))
            after_a_comma = gap.endswith(", ") and word_after != "subcode"
            is_subject = _COUNTED.fullmatch(word_after) or (gap == ", " and word_after in _VERBS)
            yield _Place(
                written,
                int(written) if written.lstrip("-").isdecimal() else int(written, 16),
                before,
                after,
                about,
                loose=not attached or word_before in _vocabulary(catalog) | _fillers(catalog),
                is_first=first,
                begins_a_clause=after_a_comma and _modifies(after, catalog),
                goes_on_a_list=not (passed_over or is_subject)
                and _goes_on_listing(gap, before, catalog),
            )
        passed_over = is_amount or names_a_thing


def _is_unlisted(cue: Cue, value: int, catalog: Catalog) -> bool:
    """A program may exit with any code."""
    listed = (kind == "job-exit" or numbers.known(catalog, kind, value) for kind in cue.kinds)
    return cue.kinds != ("subcode",) and not any(listed)


def _goes_on_listing(gap: str, words: list[str], catalog: Catalog) -> bool:
    linking = catalog.names("linking-words")
    joined = len(words) < 4 and _JOINS.search(gap) and not _FOREIGN_LETTER.search(gap)
    return bool(joined) and all(word in linking for word in words)


def _modifies(after: list[str], catalog: Catalog) -> bool:
    return bool(after) and after[0] not in _fillers(catalog)


def _cue_before(place: _Place, catalog: Catalog, *, mend: bool) -> Cue | None:
    words = [] if place.begins_a_clause else place.before
    while words and words[-1] in catalog.names("linking-words"):
        words = words[:-1]
    found = _cue_ending(words, place, catalog)
    if not mend or (found and not found.ambiguous):
        return found
    known = catalog.names("question-words")
    mended = [word if word in known else _mended(word, catalog) for word in words[-3:]]
    return _cue_ending(mended, place, catalog)


def _cue_ending(words: list[str], place: _Place, catalog: Catalog) -> Cue | None:
    ending = f" {' '.join(words)}"
    fitting = [
        cue
        for cue in catalog.cues
        if any(ending.endswith(f" {phrase}") for phrase in cue.before)
        and not (cue.about and place.about.isdisjoint(cue.about))
        and not (cue.about and _is_a_daemons(cue) and _is_the_programs(place, catalog))
    ]
    if not fitting or not fitting[0].about:
        return next(iter(fitting), None)
    # Of several things that the sentence names, the number is the nearest one's.
    nearest = (cue for word in reversed(place.before) for cue in fitting if word in cue.about)
    found = next(nearest, fitting[0])
    return found if found.kinds[0] in ("hold", "vacate") else fitting[0]


def _is_a_daemons(cue: Cue) -> bool:
    return cue.kinds[0].endswith("-exit") and cue.kinds[0] != "job-exit"


def _is_the_programs(place: _Place, catalog: Catalog) -> bool:
    """As in "my job exits 1 and the shadow says nothing": the last one named before it ended."""
    owners = (
        cue
        for word in reversed(place.before)
        for cue in catalog.cues
        if word in cue.about and cue.kinds[0].endswith("-exit") and not cue.ambiguous
    )
    owner = next(owners, None)
    usual = numbers.known(catalog, "job-exit", place.value)
    return bool(owner and usual and not _is_a_daemons(owner))


def _cue_of_name(place: _Place, text: str, catalog: Catalog) -> Cue | None:
    """The number's own name or words, as in "ENOSPC 28", or three digits in a log, settles it."""
    names = _NAME.findall(text.lower())
    if _EVENT.fullmatch(place.written) and any("log" in name for name in names):
        return _only("event")
    for name in names:
        for entry in catalog.codes_by_name.get(name, ()):
            # "Idle" and "held" are names too, but mostly stand beside a count.
            if entry.value == place.value and entry.kind != "job-status":
                return _only(entry.kind)
    error = numbers.known(catalog, "errno", place.value)
    opening = " ".join(_WORD.findall(error.meaning.lower())[:2]) if error else ""
    return _only("errno") if " " in opening and opening in text.lower() else None


def _cue_around(place: _Place, brief: str, catalog: Catalog, *, alone: bool) -> Cue | None:
    """For a number with no cue before it: as in "an 007 event", or "lots of 108s from shadows"."""
    after, value = place.after, place.value
    modifies = _modifies(after, catalog)
    is_noun = after and not after[0].endswith(("ed", "ing", "held", "job"))
    if is_noun and after[0] in _vocabulary(catalog):
        for words in (after, after[:1]):
            cue = _cue_ending(words, place, catalog)
            if cue and any(numbers.known(catalog, kind, value) for kind in cue.kinds):
                return cue
    bare = catalog.cues[-1] if alone or after[:1] in (["mean"], ["means"]) else None
    if modifies and _COUNTED.fullmatch(after[0]):
        return bare
    message = set(_words(unaccented(brief), catalog))
    free = place.loose and not modifies
    unaided = (cue for cue in catalog.cues if value in cue.values and not cue.near)
    famous = next(unaided, None) if brief else None
    if not free and message.isdisjoint(_subjects(catalog)):
        famous = None
    if value > TOO_SMALL_TO_GUESS and (famous or free):
        for about in (place.about, message):
            for cue in catalog.cues:
                is_near = not about.isdisjoint(cue.near) and (value in cue.values or not cue.values)
                if is_near and numbers.known(catalog, cue.kinds[0], value):
                    return cue
    return bare or famous


def _only(kind: str, *, stands_alone: bool = False) -> Cue:
    return Cue((), (), (), (), (kind,), stands_alone=stands_alone)


def _is_windows_status(written: str, value: int, catalog: Catalog, *, cued: bool) -> bool:
    if not numbers.is_ntstatus(value):
        return False
    listed = numbers.described(catalog, "ntstatus", value).name
    return bool(listed or cued or value < 0 or not written.isdecimal())


def _words(text: str, catalog: Catalog) -> list[str]:
    spellings = catalog.spellings
    return [
        part for word in _WORD.findall(text.lower()) for part in spellings.get(word, word).split()
    ]


def _mended(word: str, catalog: Catalog) -> str:
    """Only long words: a short one is a slip away from many an ordinary word."""
    vocabulary = _vocabulary(catalog)
    meant = intended(word, vocabulary) if len(word) > 5 and word not in vocabulary else ""
    # People seldom slip at the first letter, and "sending" is no "ending".
    return meant if meant[:1] == word[:1] else word


@lru_cache(maxsize=4)
def _fillers(catalog: Catalog) -> frozenset[str]:
    return frozenset({*catalog.names("question-words"), *catalog.names("linking-words")})


@lru_cache(maxsize=4)
def _vocabulary(catalog: Catalog) -> frozenset[str]:
    return frozenset(word for cue in catalog.cues for words in cue.before for word in words.split())


@lru_cache(maxsize=4)
def _subjects(catalog: Catalog) -> frozenset[str]:
    """Words that show a message to be about something that ran."""
    about = {word for cue in catalog.cues for word in cue.about}
    return (_vocabulary(catalog) | about).difference(catalog.names("linking-words"))

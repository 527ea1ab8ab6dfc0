"""The codes in free text, each with its likely readings."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from condorbot.catalog import Catalog, numbers
from condorbot.catalog.entries import CodeEntry, Cue
from condorbot.facts.codes import subcode_kind
from condorbot.facts.cues import cued_numbers

MOST_NUMBERS = 6
MOST_READINGS = 4
FIRST_OF_THE_SHADOW = 100
# In a text this short, every word bears on every number.
BRIEF = 300
_TRANSFER = "13"


class Sentence(NamedTuple):
    """`undenied` is the text less what it denies, where that differs."""

    text: str
    line: int
    undenied: str | None = None


class TypedNumber(NamedTuple):
    """`readings` is empty for a number that no table has; `sure` if the words left no choice.

    One that a program `printed` was not asked about, and one that is `guessed` from its value
    alone may be no code at all.
    """

    written: str
    value: int
    line: int
    sentence: str
    readings: tuple[CodeEntry, ...]
    sure: bool
    kinds: tuple[str, ...]
    printed: bool
    guessed: bool


def typed_numbers(
    sentences: Sequence[Sentence],
    catalog: Catalog,
    *,
    in_context: bool,
    printed: bool = False,
    under: str = "",
) -> list[TypedNumber]:
    """Out of context, and in lines that a program `printed`, a number needs a plain cue.

    A subcode goes with the hold code before it, or else with `under`.
    """
    found: dict[tuple[int, tuple[str, ...]], TypedNumber] = {}
    whole = "" if printed else " ".join(sentence.text for sentence in sentences)
    brief = whole if len(whole) <= BRIEF else ""
    for sentence in sentences:
        text = sentence.text if sentence.undenied is None else sentence.undenied
        for written, value, cue in cued_numbers(text, catalog, brief, loosely=not printed):
            if not (in_context or cue.stands_alone):
                continue
            kinds = cue.kinds
            if kinds == ("subcode",):
                under = under or (_TRANSFER if "transfer" in text.lower() else "")
                if under:
                    kinds = (subcode_kind(catalog, under, value) or "subcode",)
                elif value > 0 and not (value > 100 and numbers.known(catalog, "subcode", value)):
                    # Most holds that have a subcode put an errno there.
                    kinds, cue = ("errno", "subcode"), cue._replace(ambiguous=True)
            readings = _readings(catalog, cue, kinds, value, under)
            if printed and not (readings and value and (cue.printed or not cue.ambiguous)):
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
                bool(cue.values),
            )
            found.setdefault((value, kinds), number)
            if len(found) == MOST_NUMBERS:
                return _settled(found.values())
    return _settled(found.values())


def _settled(found: Collection[TypedNumber]) -> list[TypedNumber]:
    """A guess gives way to any other number, and a doubtful reading to a sure one of the same."""
    sure = {number.value for number in found if number.sure}
    cued = [number for number in found if not number.guessed] or found
    return [number for number in cued if number.sure or number.value not in sure]


def _readings(
    catalog: Catalog, cue: Cue, kinds: tuple[str, ...], value: int, under: str
) -> tuple[CodeEntry, ...]:
    readings = [
        entry
        for kind in kinds
        if (entry := numbers.known(catalog, kind, value, under))
        and not (kind == "wait-status" and value < 256 and len(kinds) > 1 and cue.ambiguous)
    ]
    if kinds[0] == "job-exit" and 0 <= value <= numbers.HIGHEST_EXIT_CODE:
        own = numbers.described(catalog, "job-exit", value)
        if not cue.ambiguous:
            return (own,)
        # Programs choose small codes often, and those from 100 up seldom.
        if value < FIRST_OF_THE_SHADOW or not readings:
            readings = list(dict.fromkeys([own, *readings]))
    if cue.ambiguous:
        return tuple(readings[:MOST_READINGS])
    if not readings:
        return ()
    first = readings[0]
    parts = numbers.split_wait_status(value) if first.kind == "wait-status" else None
    if parts and parts[0] == "exit" and kinds[0] != "wait-status":
        return first, numbers.described(catalog, kinds[0], parts[1])
    return (first,)

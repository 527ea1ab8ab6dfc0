"""The numbers in a question, each with its likely readings. The words around it pick the table."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from condorbot.catalog import Catalog, numbers
from condorbot.catalog.entries import CodeEntry, Cue
from condorbot.diagnosis.codes import subcode_kind
from condorbot.diagnosis.question import Question

MOST_NUMBERS = 6
MOST_READINGS = 4
# In a text this short, a sentence of only a number and words such as "status" is a question.
BRIEF = 300
_NUMBER = re.compile(
    r"(?i)(?<![\w./@+-])(?<!\d:)(0x[0-9a-f]{1,8}|c0{3}[0-9a-f]{4}|-?\d{1,10})(?![\w/%@-]|[.:,]\d)"
    r"(?! ?(?:[kmgt]i?b|jobs|times|sec|min|hour|day|core|cpu|node|slot|machine|of\b))"
)
_WORD = re.compile(r"[a-z]+")
_LINKING = frozenset({
    "is", "was", "of", "a", "an", "the", "number", "no", "equals", "with", "to",
    "gives", "shows", "says", "prints", "reports", "me", "as", "now", "being",
})  # fmt: skip
_LIST_GAP = re.compile(r"(?i)[\s,/\"']*(?:and|or|vs\.?|versus|then|and then)?[\s\"']*")


@dataclass(frozen=True, slots=True)
class AskedNumber:
    """`readings` is empty for a number that no table has; `sure` if the words left no choice."""

    written: str
    value: int
    line: int
    sentence: str
    readings: tuple[CodeEntry, ...]
    sure: bool
    kinds: tuple[str, ...]


def asked_numbers(question: Question, catalog: Catalog, *, in_context: bool) -> list[AskedNumber]:
    found: dict[tuple[int, tuple[str, ...]], AskedNumber] = {}
    if not _NUMBER.search(question.text):
        return []
    plain = {word for cue in catalog.cues for words in cue.before for word in words.split()}
    plain |= catalog.names("question-words").keys()
    brief = not question.foreign and len(question.text) <= BRIEF
    under = ""
    for sentence in question.sentences:
        terse = brief and plain.issuperset(_WORD.findall(_NUMBER.sub("", sentence).lower()))
        for match, cue in _cued(sentence, catalog, terse=terse):
            written = match[1]
            value = int(written) if written.lstrip("-").isdecimal() else int(written, 16)
            if numbers.is_ntstatus(value) and numbers.known(catalog, "ntstatus", value):
                listed = numbers.described(catalog, "ntstatus", value).name
                if listed or cue or value < 0 or not written.isdecimal():
                    cue = Cue((), (), ("ntstatus",), False, bool(listed))
            if cue is None or not (
                in_context or terse or (cue.stands_alone and not question.foreign)
            ):
                continue
            kinds = cue.kinds
            if kinds == ("subcode",) and under:
                kinds = (subcode_kind(catalog, under, value) or "subcode",)
            readings = _readings(catalog, cue, kinds, value, under)
            if readings and readings[0].kind in ("hold", "vacate"):
                under = str(value)
            asked = AskedNumber(
                written,
                value,
                question.lines[sentence],
                sentence[:BRIEF],
                readings,
                not cue.ambiguous,
                kinds,
            )
            found.setdefault((value, kinds), asked)
            if len(found) == MOST_NUMBERS:
                return list(found.values())
    return list(found.values())


def _cued(
    sentence: str, catalog: Catalog, *, terse: bool
) -> Iterator[tuple[re.Match[str], Cue | None]]:
    about = set(_WORD.findall(sentence.lower()))
    cue, end = None, 0
    for match in _NUMBER.finditer(sentence):
        gap, end = sentence[end : match.start()], match.end()
        if not (cue and _LIST_GAP.fullmatch(gap)):
            words = _WORD.findall(gap[-80:].lower())
            while words and words[-1] in _LINKING:
                words.pop()
            bare = terse or re.match(r"(?i)[\"']? (?:mean|exit|status|code|error)", sentence[end:])
            cue = next(
                (c for c in catalog.cues if _fits(c, f" {' '.join(words)}", about, bool(bare))),
                None,
            )
        yield match, cue


def _fits(cue: Cue, before: str, about: set[str], bare: bool) -> bool:
    if cue.about and about.isdisjoint(cue.about):
        return False
    return any(before.endswith(f" {words}") for words in cue.before) if cue.before else bare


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

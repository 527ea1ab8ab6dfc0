"""Whether what a model says of a number agrees with our tables."""

from __future__ import annotations

import re
from collections.abc import Sequence

from condorbot.catalog import Catalog, numbers
from condorbot.catalog.entries import CodeEntry
from condorbot.facts.typed_numbers import Sentence, typed_numbers
from condorbot.model import Code

_DEFINES = r"(?: \([^()]*\))?,? (?:which )?(?:means|indicates|stands for|signifies)\b([^;]*)"
_DENIES = re.compile(r"\b(?:not|shadow|starter|rather)\b|n't", re.IGNORECASE)
_NAME = re.compile(r"\b[A-Z][A-Za-z_\d]*[A-Z][A-Za-z_\d]+\b")
# Words that every code's meaning has, and so prove no agreement.
_COMMON = frozenset(
    {"that", "this", "with", "from", "your", "job'", "jobs", "htco", "were", "beca"}
)
_NOT_THE_JOBS = ("shadow-exit", "daemon-exit")


def misstated_code(sentence: str, read: Sequence[Code], catalog: Catalog) -> str:
    """The number that the sentence gets wrong, if any. `read` are the codes in the paste."""
    named = [
        entry
        for name in _NAME.findall(sentence)
        for entry in catalog.codes_by_name.get(name.lower(), ())
    ]
    for typed in typed_numbers([Sentence(sentence, 0)], catalog, in_context=True):
        kinds = {code.kind for code in read if code.value == typed.value}
        taken_for_the_jobs = typed.kinds[0] == "job-exit" and kinds and kinds <= set(_NOT_THE_JOBS)
        if taken_for_the_jobs and not _DENIES.search(sentence):
            return typed.written
        if not typed.sure:
            continue
        if not typed.readings and not kinds and typed.kinds[0] != "subcode":
            return typed.written
        for entry in typed.readings[:1]:
            if _misnamed(entry, named, sentence) or _misdefined(entry, sentence, catalog):
                return typed.written
    return next((str(entry.value) for entry in named if _misnumbered(entry, named, sentence)), "")


def _misnamed(entry: CodeEntry, named: list[CodeEntry], sentence: str) -> bool:
    """A name from the same table stands beside the number, and its own number nowhere."""
    values = {other.value for other in named if other.kind == entry.kind}
    written = set(re.findall(r"-?\d+", sentence))
    unexplained = {value for value in values if str(value) not in written}
    return bool(unexplained) and entry.value not in values and not _DENIES.search(sentence)


def _misnumbered(entry: CodeEntry, named: list[CodeEntry], sentence: str) -> bool:
    """As in "SIGKILL (15)" and "115 (JOB_KILLED)". A shell adds 128 to a signal."""
    name = re.escape(entry.name)
    pairs = re.findall(rf"\b{name} \((\d+)\)|(?<![\w.-])(\d+) \({name}\)", sentence)
    values = {other.value for other in named if other.name == entry.name}
    if entry.kind == "signal":
        values.add(entry.value + numbers.SHELL_SIGNAL_BASE)
    return any(int(after or before) not in values for after, before in pairs)


def _misdefined(entry: CodeEntry, sentence: str, catalog: Catalog) -> bool:
    """A definition that has no word in common with the table's. A program's own code is its own."""
    defined = re.search(rf"\b{entry.value}{_DEFINES}", sentence)
    if not defined or entry.kind in ("job-exit", "subcode") or _DENIES.search(sentence):
        return False
    ours = f"{numbers.title(catalog, entry)} {entry.meaning} {entry.detail} {entry.category}"
    said = _stems(defined[1])
    return bool(said) and said.isdisjoint(_stems(ours))


def _stems(text: str) -> set[str]:
    return {word[:4] for word in re.findall(r"[a-z']{4,}", text.lower())} - _COMMON

"""Choose how much of a mail to answer: the newest question, and the history that bears on it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from condorbot.channels.mail.trimming import changes_topic, joined, without_courtesies
from condorbot.model import Answer

LONGEST_TERSE = 2_000
FEW_WORDS = 6

Engine = Callable[[str], Answer]


@dataclass(frozen=True, slots=True)
class Newest:
    """What the writer has added to the thread."""

    topic: str
    words: str
    files: str


def focused(newest: Newest, whole: str, engine: Engine) -> str:
    """The whole thread, unless that would answer an older question than the one now asked."""
    new = joined([newest.topic, newest.words, newest.files])
    if not new or (new == whole and len(whole) > 2 * LONGEST_TERSE):
        return whole
    has_history = new != whole
    new, alone = _clearest(new, newest, engine)
    if not has_history or (not _is_settled(alone) and changes_topic(new)):
        return new
    if not alone.findings:
        return whole
    together = engine(whole)
    return whole if _worth(together) >= _worth(alone) and _bears_on(together, alone) else new


def _clearest(new: str, newest: Newest, engine: Engine) -> tuple[str, Answer]:
    """The engine reads a short text more closely, which "Hi" or "Help" must not prevent."""
    words = without_courtesies(newest.words) if len(newest.words) <= LONGEST_TERSE else newest.words
    pieces = [words, newest.files, newest.topic] if len(words.split()) <= FEW_WORDS else [words]
    core, rest = (newest.files, newest.topic + words) if newest.files else (words, newest.topic)
    best = engine(new)
    for piece in pieces:
        may_overrule = piece == core and not any(map(str.isdigit, rest))
        if 0 < len(piece) <= LONGEST_TERSE and (may_overrule or not best.findings):
            bare = engine(piece)
            if _worth(bare) > _worth(best) or (
                _is_settled(bare) and bare.findings[0].cause != best.findings[0].cause
            ):
                new, best = piece, bare
    return new, best


def _is_settled(answer: Answer) -> bool:
    return bool(answer.findings) and answer.findings[0].confident


def _worth(answer: Answer) -> int:
    return bool(answer.findings) + _is_settled(answer)


def _bears_on(together: Answer, alone: Answer) -> bool:
    first, asked = together.findings[0], alone.findings[0]
    jobs = {*asked.jobs, *alone.check.jobs}
    if jobs and first.jobs:
        return not jobs.isdisjoint(first.jobs) and not _is_overtaken(together, alone)
    if asked.category == "lookup":
        return _shows_asked_code(together, alone)
    if asked.confident:
        return False
    return not alone.check.usable or _cites_new_lines(together, alone)


def _cites_new_lines(together: Answer, alone: Answer) -> bool:
    lines, new = together.masked.split("\n"), set(alone.masked.split("\n"))
    return any(lines[each.line - 1] in new for each in together.findings[0].evidence)


def _is_overtaken(together: Answer, alone: Answer) -> bool:
    """The same job has failed anew, and the thread's finding rests on the old lines alone."""
    asked, first = alone.findings[0], together.findings[0]
    if not asked.confident or asked.category == "lookup" or asked.cause == first.cause:
        return False
    return {line.text for line in asked.evidence}.isdisjoint(line.text for line in first.evidence)


def _shows_asked_code(together: Answer, alone: Answer) -> bool:
    asked = {code.value for code in alone.codes}
    cited = {line.line for line in together.findings[0].evidence}
    return together.findings[0].category != "lookup" and any(
        code.value in asked and not cited.isdisjoint(code.lines) for code in together.codes
    )

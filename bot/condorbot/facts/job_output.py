"""Which lines are a program's output, and which of them did not end its run."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import groupby

from condorbot.catalog import Catalog
from condorbot.catalog.entries import PROGRAM_CATEGORIES
from condorbot.facts.observation import ALARMS, Fact, Observation
from condorbot.facts.survey import MOST_UNKNOWN, Survey
from condorbot.readers import Kind, Record
from condorbot.speakers.introductions import hints_at_a_job
from condorbot.speakers.names import ASKER, JOB, OTHER

MOST_LINES_APART, FEW_WORDS = 30, 6


def credit_by_hints(survey: Survey, catalog: Catalog) -> None:
    """Give a job the unknown errors of nobody's, where the words around them suggest it."""
    unknown = [
        seen.record
        for seen in survey.observations
        if not seen.record.speaker
        and seen.record.kind == Kind.OUTPUT
        and not ALARMS.isdisjoint(seen.names)
    ]
    if not unknown or any(
        seen.names & catalog.roles["shows-a-submitter"] for seen in survey.observations
    ):
        return
    spoken = [words.record for words in survey.words]
    starts = [record.first_line.number for record in spoken]
    for record in unknown[-MOST_UNKNOWN:]:
        first = bisect_left(starts, record.first_line.number)
        after = bisect_right(starts, record.lines[-1].number)
        above = reversed(spoken[max(first - MOST_LINES_APART, 0) : first])
        below = spoken[after : after + MOST_LINES_APART]
        if _hinted(record, above, below=False) or _hinted(record, below, below=True):
            for each in (record, *spoken[first:after]):
                each.speaker = each.speaker or JOB


def _hinted(record: Record, nearest_first: Iterable[Record], *, below: bool) -> bool:
    for other in nearest_first:
        if other.part is not record.part or other.kind == Kind.PROMPT:
            break
        text = other.first_line.text
        is_words = other.kind == Kind.PROSE or text[-1] == ":" or text.count(" ") < FEW_WORDS
        if is_words and hints_at_a_job(text, below=below):
            return True
        if other.speaker == ASKER:
            break
    return False


def mark_survived(observations: Sequence[Observation], catalog: Catalog) -> None:
    printed = (seen for seen in observations if seen.record.speaker in (JOB, OTHER, ""))
    for _, passage in groupby(printed, lambda seen: seen.record.passage):
        _mark_passage(list(passage), catalog)


def _mark_passage(passage: list[Observation], catalog: Catalog) -> None:
    def has(seen: Observation, role: str) -> bool:
        return not seen.names.isdisjoint(catalog.roles[role])

    for seen in passage:
        warned = {f.line.number for f in seen.facts if f.names[0] in catalog.roles["warns"]}
        telling = {fact.line.number for fact in seen.facts if fact.is_telling}
        seen.survived = bool(warned) and warned >= telling
    recoveries = [index for index, seen in enumerate(passage) if has(seen, "recovers")]
    for seen in passage[: recoveries[-1] + 1] if recoveries else ():
        seen.recovered = True
    starts = [index for index, seen in enumerate(passage) if has(seen, "begins-last-words")]
    # One exception that was raised while another was handled is part of the same failure.
    # The paste may begin after the first one's heading.
    while starts and any(has(s, "chains-errors") for s in passage[[0, *starts][-2] : starts[-1]]):
        starts.pop()
    if starts and not any(has(seen, "echoes-an-error") for seen in passage[starts[-1] :]):
        for seen in passage[: starts[-1]]:
            seen.survived = True


def without_echoes(observations: list[Observation], catalog: Catalog) -> list[Observation]:
    """Once HTCondor has said how a job ended, its words in that job's own output are mere text."""
    own = [seen for seen in observations if seen.record.speaker == JOB]
    if not own or not any("ended" in s.names and s.record.speaker != JOB for s in observations):
        return observations

    def counts(fact: Fact) -> bool:
        if fact.message is None or fact.message.generic or JOB in fact.message.speakers:
            return fact.message is not None
        cause = catalog.causes.get(fact.message.cause)
        return not fact.is_native or bool(cause and cause.category in PROGRAM_CATEGORIES)

    echoing = {s for s in own if any(fact.is_native and not counts(fact) for fact in s.facts)}
    return [s.with_only(list(filter(counts, s.facts))) if s in echoing else s for s in observations]

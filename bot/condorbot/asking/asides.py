"""Output that the asker shows without its being their trouble: an example, or an old failure."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from condorbot.asking.question import Question, intents_of
from condorbot.catalog import Catalog
from condorbot.facts.observation import Observation
from condorbot.facts.survey import Survey
from condorbot.readers import Kind
from condorbot.readers.prose import sentences_in

MOST_LEAD_INS = 20


class Sorted(NamedTuple):
    """What `happened` to the asker, and what they have only `supposed`."""

    happened: list[Observation]
    supposed: list[Observation]


def sort_out(survey: Survey, question: Question, catalog: Catalog) -> Sorted:
    """As things stand at the question's turn."""
    observed = survey.repeats.among(survey.observations, [*question.jobs, *question.earlier_jobs])
    earlier = [seen for seen in observed if seen.record.part.turn < question.turn]
    new = [seen for seen in observed if seen.record.part.turn == question.turn]
    supposed = [seen for seen in survey.supposed if seen.record.part.turn == question.turn]
    if "hypothetical" in question.intents and "own-case" not in question.intents:
        # A line with a time or a job's id was printed for somebody.
        real = any(seen.record.time or seen.record.job for seen in new)
        supposed, new = (supposed, new) if real else (supposed + new, [])
    if not question.intents.isdisjoint(("example", "bygone")):
        own = _not_introduced_as_asides(new, survey, catalog)
        if any(fact.is_telling for seen in own for fact in seen.facts):
            new = own
    if "own-case" in question.intents:
        new = _less_quoted_history(new)
    return Sorted(earlier + new, supposed)


def _less_quoted_history(observations: list[Observation]) -> list[Observation]:
    """Below a quoted mail, "but now" and a job's new fault leave the quoted one in the past."""
    holds = (seen.record for seen in observations if seen.record.job and "held" in seen.names)
    depth = min((record.first_line.depth for record in holds), default=None)
    if depth is None:
        return observations
    return [s for s in observations if s.record.job or s.record.first_line.depth <= depth]


def _not_introduced_as_asides(
    observations: Sequence[Observation], survey: Survey, catalog: Catalog
) -> list[Observation]:
    """An aside runs from the words that bring it in to the asker's next."""
    lines = [
        words.record.lines[0]
        for words in survey.words
        if words.record.kind == Kind.PROSE and not words.recognised
    ][:MOST_LEAD_INS]
    starts = [line.number for line in lines]
    aside = [False, *(_brings_in_an_aside(line.text, catalog) for line in lines)]
    return [s for s in observations if not aside[bisect_right(starts, s.record.first_line.number)]]


def _brings_in_an_aside(text: str, catalog: Catalog) -> bool:
    intents = intents_of(sentences_in(text)[-1], catalog)
    return "own-case" not in intents and not intents.isdisjoint(("example", "bygone"))

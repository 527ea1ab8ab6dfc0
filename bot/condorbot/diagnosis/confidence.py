"""How sure a finding is: the lowest of what its rule, its speaker and its rivals allow."""

from __future__ import annotations

from collections.abc import Iterator

from condorbot.catalog.entries import RANKS
from condorbot.diagnosis.ranking import Candidate
from condorbot.model import Confidence, lowest
from condorbot.readers import Kind
from condorbot.speakers.names import ASKER, JOB, OTHER
from condorbot.speakers.stance import words_around_quotations


def confidence_of(candidate: Candidate, *, release_known: bool) -> Confidence:
    return lowest(*_limits(candidate, release_known=release_known))


def _limits(candidate: Candidate, *, release_known: bool) -> Iterator[Confidence]:
    cause = candidate.cause
    tells_the_story = RANKS[cause.rank] >= RANKS["success"] or cause.category == "success"
    yield cause.confidence or ("certain" if tells_the_story or cause.local else "possible")
    yield candidate.holding.credit
    if candidate.was_survived or _may_not_have_stopped_a_job(candidate):
        yield "possible"
    record = candidate.observation.record
    if record.kind == Kind.PROSE and record.speaker in (ASKER, "") and _is_only_quoted(candidate):
        yield "possible"
    from_picture = record.part.form == "picture"
    if from_picture or candidate.rival or (cause.fixed_in and not release_known):
        yield "likely"


def _is_only_quoted(candidate: Candidate) -> bool:
    fact = candidate.holding.fact
    patterns = fact.message.patterns if fact.message else ()
    around = words_around_quotations(fact.line.text)
    return bool(around and patterns) and all(each.fields_in(around) is None for each in patterns)


def _may_not_have_stopped_a_job(candidate: Candidate) -> bool:
    """A program's error that may be from the asker's own prompt, or from a job that succeeded."""
    message = candidate.holding.fact.message
    if not (message and message.generic and JOB in message.speakers):
        return False
    speaker, run = candidate.observation.record.speaker, candidate.run
    # Any program raises exceptions, and the script that submits as often as the job.
    anybodys = not speaker and candidate.cause.rank == "outcome" and "ended" not in run.names
    return run.succeeded or (not candidate.history.job and (speaker == OTHER or anybodys))
